#!/bin/sh
# Usage: install.sh build|test. Installs whichever tools are missing, and says what it does.
#
# Tools go into $ARBITER_TOOLS, which the Makefile puts on the PATH and all clones share. Only
# Rust itself, Node.js and the browser may come from the system's own installers.
set -eu

TOOLS=${ARBITER_TOOLS:?run this through make}
TRUNK_VERSION=0.21.14
# The oldest Rust for which conda-forge has the wasm target.
CONDA_RUST=1.96.0
WASM=wasm32-unknown-unknown
JS=tests/browser

say() { echo "==> $*"; }
has() { command -v "$1" >/dev/null 2>&1; }
give_up() {
    echo "Could not install $1. Please install it, then run make again." >&2
    exit 1
}

# from_conda PACKAGE PROGRAM...
from_conda() {
    has micromamba || return 1
    package=$1
    shift
    say "Installing $package from conda-forge"
    home="$TOOLS/conda/${package%%[=<>]*}"
    micromamba create --quiet --yes --prefix "$home" --channel conda-forge "$package" || return 1
    for program; do ln -sf "$home/bin/$program" "$TOOLS/bin/"; done
}

# from_system PACKAGE...
from_system() {
    if has apt-get; then
        say "Installing $* with apt-get"
        sudo=
        [ "$(id -u)" = 0 ] || sudo=sudo
        $sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
    elif has brew; then
        say "Installing $1 with Homebrew"
        brew install "$1"
    else
        return 1
    fi
}

# from_source CRATE VERSION [OPTION...]
from_source() {
    crate=$1 version=$2
    shift 2
    say "Building $crate $version, which takes a few minutes"
    cargo install --quiet --force --root "$TOOLS" --version "$version" "$crate" "$@"
}

has_wasm_target() {
    has rustc && [ -d "$(rustc --print sysroot 2>/dev/null)/lib/rustlib/$WASM" ]
}

rust() {
    has cc || from_system build-essential || give_up "a C compiler, which Rust links with"
    has_wasm_target && return
    if ! has rustup && ! has micromamba; then
        say "Installing Rust with rustup"
        curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
    fi
    if has rustup; then
        say "Adding the wasm target with rustup"
        rustup target add "$WASM" && has_wasm_target && return
    fi
    has micromamba || give_up "Rust with the $WASM target"
    say "Installing Rust $CONDA_RUST with the wasm target from conda-forge"
    micromamba create --quiet --yes --prefix "$TOOLS/rust" --channel conda-forge \
        "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST"
    hash -r
}

build_tools() {
    rust
    has trunk || from_conda "trunk=$TRUNK_VERSION" trunk || from_source trunk "$TRUNK_VERSION" --locked
    has wasm-opt || from_conda "binaryen>=121" wasm-opt || wasm_opt_from_npm ||
        say "No wasm-opt: Trunk will download its own"
    # It must be the very version of the library.
    bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
    [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
        from_source wasm-bindgen-cli "$bindgen" --bin wasm-bindgen
}

# Binaryen's own package, for systems whose packaged version is too old.
wasm_opt_from_npm() {
    has npm || return 1
    say "Installing binaryen from npm"
    npm install --silent --prefix "$TOOLS/npm" binaryen@121 &&
        ln -sf "$TOOLS/npm/node_modules/.bin/wasm-opt" "$TOOLS/bin/"
}

actionlint_from_go() {
    has go || return 1
    say "Building actionlint"
    GOBIN="$TOOLS/bin" go install github.com/rhysd/actionlint/cmd/actionlint@latest
}

# from_pypi PROGRAM
from_pypi() {
    say "Installing $1 from PyPI"
    python3 -m venv "$TOOLS/python" || { from_system python3-venv && python3 -m venv "$TOOLS/python"; } || return 1
    "$TOOLS/python/bin/pip" install --quiet "$1" && ln -sf "$TOOLS/python/bin/$1" "$TOOLS/bin/"
}

test_tools() {
    if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
        say "Adding clippy and rustfmt with rustup"
        rustup component add clippy rustfmt || give_up "clippy and rustfmt"
    fi
    has npm || from_conda nodejs node npm npx || from_system nodejs npm || give_up "Node.js 20"
    has shellcheck || from_conda shellcheck shellcheck || from_system shellcheck || give_up shellcheck
    has actionlint || from_conda actionlint actionlint || actionlint_from_go ||
        { from_system golang-go && actionlint_from_go; } || give_up actionlint
    for linter in ruff mypy; do
        "$linter" --version >/dev/null 2>&1 || from_pypi "$linter" || give_up "$linter"
    done
    if ! cmp -s "$JS/package-lock.json" "$JS/node_modules/.installed"; then
        say "Installing the JavaScript test tools"
        npm ci --prefix "$JS" --no-audit --no-fund
        cp "$JS/package-lock.json" "$JS/node_modules/.installed"
    fi
    if ! node tests/browser/support/chromium.js; then
        say "Installing Chromium"
        if grep -qx 'ID=debian' /etc/os-release 2>/dev/null; then
            from_system chromium
        else
            playwright install --with-deps chromium
        fi
    fi
}

mkdir -p "$TOOLS/bin"
build_tools
[ "$1" = build ] || test_tools
