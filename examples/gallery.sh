#!/bin/sh
# Draws the towns of a spreadsheet as a gallery. Run again, it draws only the rows that are new.
# Usage: gallery.sh DIR [picture options]
set -eu
dir=${1:?name a folder for the gallery}
shift

harbour batch --seeds "$(dirname "$0")/towns.csv" --format svg,png --resume "$@" "$dir"
