#!/bin/sh
# Trunk runs this after each build. It tells the service worker which files make up the site,
# and gives it a version that changes whenever one of them does.
set -eu
cd "$TRUNK_STAGING_DIR"

files=$(find . -type f ! -name worker.js | sort)
version=$(find . -type f | sort | xargs cat | cksum | tr ' ' -)
list=$(echo "$files" | sed 's/.*/"&"/' | paste -s -d , -)

sed -e "s|^const VERSION = .*|const VERSION = \"$version\";|" \
    -e "s|^const FILES = .*|const FILES = [$list];|" worker.js >worker.stamped
mv worker.stamped worker.js
