#!/bin/sh
# Makes one gallery in three shards under GNU parallel. With its --sshlogin, they could be on three machines.
# Usage: sharded.sh DIR [seeds and picture options]
set -eu
dir=${1:?name a folder for the gallery}
shift
shards=$(mktemp -d)
trap 'rm -rf "$shards"' EXIT

parallel --quote --halt now,fail=1 harbour batch "$@" --jobs 1 --shard {}/3 "$shards/{}" ::: 1 2 3

# Collect the shards, and let one more run write the index and the manifest.
mkdir -p "$dir"
cp -R "$shards"/*/* "$dir"
harbour batch "$@" --resume "$dir"
