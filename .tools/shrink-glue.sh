#!/bin/sh
# Trunk runs this after each build. wasm-bindgen joins the wasm to its JavaScript by long hashed
# names, which do not compress and stand in both files. This shortens them on both sides.
set -eu
[ "$TRUNK_PROFILE" = release ] && command -v wasm-opt >/dev/null || exit 0
cd "$TRUNK_STAGING_DIR"

wasm=$(echo page-*_bg.wasm)
glue=${wasm%_bg.wasm}.js

# wasm-opt prints a line "old => new" for each name, and calls the import module "a".
renames=$(wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int \
    --minify-imports-and-exports-and-modules "$wasm" -o "$wasm")
echo "$renames" | awk '{
    print "s/^ *" $1 ":/" $3 ":/"
    print "s/wasm\\." $1 "\\([^A-Za-z0-9_]\\)/wasm." $3 "\\1/g"
}' >renames.sed
sed -f renames.sed -e 's|"./page_bg.js":|a:|' "$glue" >short.js
mv short.js "$glue"
rm renames.sed

# Trunk's own minifier cannot parse these files, so at least indents and comments go.
for script in "$glue" boot-*.js; do
    sed -e 's/^ *//' -e '/^\/\//d' -e '/^\/\*.*\*\/$/d' -e '/^$/d' "$script" >short.js
    mv short.js "$script"
done
