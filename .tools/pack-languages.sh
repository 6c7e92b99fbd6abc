#!/bin/sh
# Trunk runs this after each build. It makes one file of each language's catalogue, and writes its
# loading messages into index.html, where boot.js finds them at once.
set -eu
cd "$TRUNK_STAGING_DIR"

for folder in "$TRUNK_SOURCE_DIR"/static/locales/*/; do
    code=$(basename "$folder")
    {
        printf '<script type="text/plain" class="loading-words" lang="%s">\n' "$code"
        grep '^loading' "$folder/loading.ftl"
        echo '</script>'
    } >>words.html
    sed -n "s|^loading-no-script = \(.*\)|<span lang=\"$code\">\1</span>|p" "$folder/loading.ftl" >>no-script.html
    # English is in the app. Hosts compress only kinds of file that they know.
    if [ "$code" != en ]; then
        # By its last line the page knows a whole file from one that was cut off.
        awk '!/^#/ && NF; END { print "# end" }' "$folder"/*.ftl >"locale-$code.txt"
    fi
done

sed -e '/id="catalogue"/r words.html' -e '/<noscript>/r no-script.html' index.html >index.new
mv index.new index.html
rm words.html no-script.html
