#!/bin/sh
# Makes the pictures in the README and the docs: examples/showcase.sh DIR. It needs ImageMagick and Inkscape.
set -eu
out=${1:?usage: showcase.sh DIR}
tiles=$(mktemp -d)
trap 'rm -r "$tiles"' EXIT

count=10
tile() {
    count=$((count + 1))
    harbour render --size 600 --lod near "$@" "$tiles/$count.png"
}

harbour render --series 2 --seed brine --size 1600x720 --title harbour --subtitle "A town from any seed" "$out/town.png"

for seed in tide wharf gull kelp salt keel rope tern; do tile --series 2 --seed "$seed"; done
for time in dawn noon dusk night; do tile --series 2 --seed 15 --time "$time"; done
montage "$tiles"/*.png -tile 4x -geometry 480x360+2+2 -quality 88 "$out/sheet.jpg"

rm "$tiles"/*
for seed in $(seq 8); do tile --series 2 --seed "$seed"; done
montage "$tiles"/*.png -tile 4x -geometry 270x203+2+2 -quality 80 "$out/gallery.jpg"

rm "$tiles"/*
tile --seed foo
tile --seed foo --lighthouse pharos-plum
harbour diff "$tiles"/*.png --tolerance 24 --report "$tiles/report" || [ $? = 1 ]
montage "$tiles"/*.png "$tiles"/report/*/*-difference.png -tile 3x -geometry 360x270+2+2 -quality 80 "$out/diff.jpg"
rm -r "$tiles/report"

harbour render --seed foo --boards -2,-1:2,2 --size 4000 - --format png |
    convert - -gravity center -crop 100x66%+0+100 +repage -resize 2000 -quality 88 "$out/coast.jpg"

# The cookbook's, made smaller.
job() {
    name=$1 width=$2
    shift 2
    harbour render "$@" --format png - | convert - -resize "$width" -quality 80 "$out/$name.jpg"
}
job card 800 --seed my-post --size 1200x630 --align right --title "Why our builds got slow"
job banner 1000 --seed octocat --size 1500x500 --frame fill
job strip 1000 --seed octocat --az 135 --boards -1,0:1,0 --size 1500x500
job snow 700 --series 2 --seed keel --theme japanese --weather snow --event festival --time dusk
job gift 700 --seed Margaret --name "Port Margaret" --season winter --landmark church --title "{name}" --size a3

rm "$tiles"/*
for user in 42 43 44 45 46 47 48 49; do harbour render --seed "user$user" --size 128x128 --frame icon "$tiles/$user.png"; done
montage "$tiles"/*.png -tile 8x -geometry +2+2 -quality 85 "$out/icons.jpg"

rm "$tiles"/*
harbour animate --series 2 --seed tern --size 560 --fps 15 "$out/life.gif"
film() { harbour animate --size 540 --lod near --seconds 4 --fps 1 "$@"; }
film --seed foo --motion turn --az 200 "$tiles/1-%d.png"
film --seed foo --motion day "$tiles/2-%d.png"
harbour city new "$tiles/town.json" --seed foo
film --city "$tiles/town.json" --motion grow --ticks 1200 --auto "$tiles/3-%d.png"
montage "$tiles"/*.png -tile 4x -geometry 270x203+2+2 -quality 80 "$out/motions.jpg"

rm "$tiles"/*
for object in lighthouse market crane basilica fort; do tile --seed foo --only $object --size 200x200; done
montage "$tiles"/*.png -tile 5x -geometry +2+2 -quality 85 "$out/sprites.jpg"

rm "$tiles"/*
for palette in delft sepia riso poster woodblock sorbet; do tile --seed foo --palette $palette; done
montage "$tiles"/*.png -tile 3x -geometry 360x270+2+2 -quality 80 "$out/palettes.jpg"

rm "$tiles"/*
harbour render --seed foo --layers "$tiles/all.svg"
for layer in water ground shadows objects; do
    inkscape --export-id=$layer --export-id-only --export-area-page -w 720 -o "$tiles/$layer.png" "$tiles/all.svg"
done
convert "$tiles/water.png" "$tiles/ground.png" -flatten "$tiles/1.jpg"
convert "$tiles/shadows.png" -flatten "$tiles/2.jpg"
convert "$tiles/objects.png" -flatten "$tiles/3.jpg"
montage "$tiles"/*.jpg -tile 3x -geometry 360x270+2+2 -quality 80 "$out/layers.jpg"

for style in hatch line; do
    harbour render --seed foo --style $style --size a3 --format png - |
        convert - -scale 1300 -colorspace Gray +dither -colors 8 "$out/$style.png"
done
