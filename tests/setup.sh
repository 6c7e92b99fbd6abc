#!/bin/sh
# Runs .tools/install.sh on made-up machines, whose tools are stubs that only note what they are
# asked to do.
set -eu

root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
split=$(sed -n 's/^SPLIT=//p' .tools/install.sh)
passed=0

# stub FILE SCRIPT
stub() {
    mkdir -p "$(dirname "$1")"
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# toolchain FOLDER VERSION
toolchain() {
    mkdir -p "$1/lib/rustlib/wasm32-unknown-unknown"
    stub "$1/bin/rustc" "if [ \$1 = --print ]; then echo '$1'; else echo 'rustc $2 (0a1b 2026)'; fi"
    stub "$1/bin/cargo" "echo \"cargo \$*\" >>'$log'; echo 'cargo $2'"
}

# splitter FOLDER VERSION: what `cargo install` leaves there.
splitter() {
    stub "$1/bin/wasm-split-cli" "exit 2"
    echo "\"wasm_split_cli_support $2 (registry)\" = [\"wasm-split-cli\"]" >"$1/.crates.toml"
}

# A machine that has everything, and no network.
machine() {
    name=$1 home=$(mktemp -d "$root/XXXXXX")
    bin=$home/bin log=$home/log
    toolchain "$home" 1.100.0
    for program in sh sed sort head cut mkdir rm ln find tar gzip dirname cat chmod uname grep cp; do
        ln -s "$(command -v "$program")" "$bin/"
    done
    for program in cc npm cmp shellcheck actionlint ruff mypy; do stub "$bin/$program" true; done
    stub "$bin/node" "echo v24.1.0"
    stub "$bin/trunk" "echo trunk 0.21.14"
    stub "$bin/wasm-opt" "echo 'wasm-opt version 123 (version_123)'"
    stub "$bin/wasm-bindgen" "echo wasm-bindgen $bindgen"
    splitter "$home/tools" "$split"
    stub "$bin/curl" "exit 6"
}

# release PATH-IN-ARCHIVE VERSION: what any download now gives.
release() {
    stub "$home/release/$1" "echo $2"
    stub "$home/release/$(dirname "$1")/npm" true
    stub "$bin/curl" "echo \"curl \$*\" >>'$log'; tar -czf - -C '$home/release' ${1%%/*}"
}

set_up() {
    : >"$log"
    ARBITER_TOOLS=$home/tools PATH=$home/tools/bin:$home/tools/rust/bin:$bin \
        sh .tools/install.sh test >>"$log" 2>&1 || echo failed >>"$log"
}

fail() {
    echo "$name: $1" >&2
    cat "$log" >&2
    exit 1
}
said() { grep -q -e "$1" "$log" || fail "no \"$1\" in:"; }
never_said() { ! grep -q -e "$1" "$log" || fail "\"$1\" in:"; }

# A second run finds all in place.
is_settled() {
    never_said failed
    set_up
    never_said "==>"
    passed=$((passed + 1))
}

machine "wasm-bindgen is downloaded, not compiled"
stub "$bin/wasm-bindgen" "echo wasm-bindgen 0.2.1"
release "any/wasm-bindgen" "wasm-bindgen $bindgen"
set_up
said "releases/download/$bindgen/wasm-bindgen-$bindgen-"
never_said "cargo install"
is_settled

machine "a download of another version is not believed"
rm "$bin/wasm-bindgen"
release "any/wasm-bindgen" "wasm-bindgen ${bindgen}1"
set_up
said "cargo install .* wasm-bindgen-cli"
said "Could not install wasm-bindgen $bindgen"
passed=$((passed + 1))

for lack in missing outdated; do
    machine "wasm-split-cli is built if it is $lack"
    splitter "$home/tools" 0.1.0
    [ $lack = outdated ] || rm -r "$home/tools"
    splitter "$home/built" "$split"
    stub "$bin/cargo" "echo \"cargo \$*\" >>'$log'; echo 'cargo 1.100.0'
[ \$1 != install ] || cp -R '$home/built/.' '$home/tools'"
    set_up
    said "cargo install .* $split wasm_split_cli_support --features build-binary"
    is_settled
done

for old in "wasm-opt 108 121" "trunk 0.9.20 0.21.14" "node 18.19.0 22.12.0"; do
    # shellcheck disable=SC2086 # Three words.
    set -- $old
    machine "$1 $2 is too old"
    stub "$bin/$1" "echo $1 version $2"
    set_up
    said "Could not install .* or later"
    release "any/bin/$1" "$1 $3"
    set_up
    is_settled
done

machine "a system's rustc does not hide rustup's"
toolchain "$home" 1.63.0
toolchain "$home/rustup" 1.99.0
stub "$bin/rustup" "case \$1 in
default) echo 'stable (default)' ;; which) echo '$home/rustup/bin/rustc' ;; run) echo '$home/rustup' ;;
esac"
set_up
said "Using rustup's Rust"
is_settled

machine "a download that does not run gives way to Homebrew"
rm "$bin/node"
release "any/bin/node" "; exit 1"
stub "$home/node" "echo v24.1.0"
stub "$bin/brew" "ln -s '$home/node' '$bin'"
set_up
is_settled

machine "Homebrew is asked for actionlint itself"
rm "$bin/actionlint"
stub "$bin/brew" "echo \"brew \$*\" >>'$log'; ln -s '$bin/cc' '$bin'/\$2"
set_up
said "brew install actionlint"
is_settled

echo "set-up: $passed passed"
