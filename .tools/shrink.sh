#!/bin/sh
# Usage: shrink.sh WASM. Makes it small, in place. It gzips better if functions with one caller are
# not inlined, if those with like names stand together, and if data keeps its runs of zeros.
set -eu

wasm-opt "$1" -o "$1" --enable-bulk-memory --enable-nontrapping-float-to-int \
    -Oz --one-caller-inline-max-function-size 0 --reorder-functions-by-name --skip-pass memory-packing
