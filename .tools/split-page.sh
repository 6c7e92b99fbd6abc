#!/bin/sh
# Trunk runs this after each build. It cuts the page's wasm in two at src/web/features.rs, and puts
# the parts in place of the whole that Trunk made.
set -eu

target=$(cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')
cd "$TRUNK_STAGING_DIR"
rm page-*

wasm-split-cli --out-name page "$target/wasm32-unknown-unknown/page/page.wasm" .
# The second part is linked to the first through the exports that are kept here.
wasm-bindgen --target web --keep-lld-exports --no-demangle --no-typescript --out-dir . page.wasm
rm page.wasm

for part in page_bg.wasm split_*.wasm; do
    sh "$TRUNK_SOURCE_DIR/.tools/shrink.sh" "$part"
done
