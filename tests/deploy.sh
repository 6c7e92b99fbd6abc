#!/bin/sh
# Runs .tools/is-newest.sh in a clone that main then leaves behind.
set -eu

script=$PWD/.tools/is-newest.sh
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT

push() {
    git -C "$root/origin" -c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false \
        commit --quiet --allow-empty --message "$1"
}

git init --quiet --initial-branch main "$root/origin"
push first
git clone --quiet "$root/origin" "$root/run"
cd "$root/run"
[ "$(sh "$script")" = true ]
push second
[ "$(sh "$script")" = false ]
rm -rf "$root/origin"
if sh "$script" 2>/dev/null; then exit 1; fi
echo "Only the newest commit is deployed."
