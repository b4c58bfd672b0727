#!/bin/sh
# A sprite sheet of a town's buildings: a column for each, and a row for each of four sides, all at one scale.
# Usage: sprites.sh SEED SHEET.png. It needs ImageMagick.
set -eu
seed=${1:?usage: sprites.sh SEED SHEET.png} sheet=${2:?usage: sprites.sh SEED SHEET.png}
sprites=$(mktemp -d)
trap 'rm -r "$sprites"' EXIT

# The scene has each object on a line, and a building has a door.
ids=$(harbour render --seed="$seed" --format json - | sed -n '/"door"/s/.*"id":"\([^"]*\)".*/\1/p')
for id in $ids; do
    for az in 180 270 360 450; do
        harbour render --seed="$seed" --only "$id" --az "$az" --scale 48 --size 208x224 "$sprites/$az-$id.png"
    done
done
montage "$sprites"/*.png -background none -tile x4 -geometry +0+0 "$sheet"
