#!/bin/sh
# Makes the pictures in the README and the docs: examples/showcase.sh DIR. It needs ImageMagick.
set -eu
out=${1:?usage: showcase.sh DIR}
tiles=$(mktemp -d)
trap 'rm -r "$tiles"' EXIT

count=10
tile() {
    count=$((count + 1))
    harbour render --size 600 --lod near "$@" "$tiles/$count.png"
}

harbour render --seed salt "$out/town.png"

for seed in 1 2 3 4 5 6 7 8; do tile --seed "$seed"; done
for time in dawn golden dusk night; do tile --seed keel --time "$time"; done
for az in 0 90 215 270; do tile --seed tide --az "$az"; done
montage "$tiles"/*.png -tile 4x -geometry 480x360+2+2 -quality 88 "$out/sheet.jpg"

harbour render --seed foo --boards -2,-1:2,2 --size 4000 - --format png |
    convert - -gravity center -crop 100x66%+0+100 +repage -resize 2000 -quality 88 "$out/coast.jpg"
