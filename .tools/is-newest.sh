#!/bin/sh
# Prints "true" if the commit that is checked out is still the newest on origin's main, or "false".
set -eu

newest=$(git ls-remote --exit-code origin refs/heads/main)
case $newest in
"$(git rev-parse HEAD)"*) echo true ;;
*) echo false ;;
esac
