#!/bin/sh
# Usage: install.sh build|test|browsers. Installs whichever tools are missing or too old, and says
# what it does.
#
# Tools go into $ARBITER_TOOLS, which the Makefile puts first on the PATH and all clones share.
set -eu

TOOLS=${ARBITER_TOOLS:?run this through make}
NEED=$1
WASM=wasm32-unknown-unknown
JS=tests/browser

RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# The oldest Rust for which conda-forge has the wasm target.
CONDA_RUST=1.96.0
TRUNK=0.21.14
BINARYEN=121
# It must be the very version of the library.
BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
SPLIT=0.2.4
OLDEST_NODE=20.11
NODE=22.12.0
ACTIONLINT=1.7.12

# shellcheck source=.tools/sources.sh
. .tools/sources.sh

rust_is_fit() {
    is_at_least "$RUST" rustc && is_at_least "$RUST" cargo &&
        [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ] &&
        { [ "$NEED" != test ] || { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1; }
}

# The toolchain is linked in front of the PATH, where a system's own rustc would hide it.
rust_from_rustup() {
    if ! has rustup; then
        has micromamba && return 1
        have_curl || return 1
        say "Installing rustup"
        fetch https://sh.rustup.rs | sh -s -- -y --no-modify-path || return 1
    fi
    toolchain=$(rustup default 2>/dev/null | cut -d ' ' -f 1)
    if ! is_at_least "$RUST" "$(rustup which --toolchain "$toolchain" rustc 2>/dev/null)"; then
        toolchain=stable
        say "Installing the latest Rust with rustup"
        rustup toolchain install "$toolchain" --no-self-update || return 1
    fi
    say "Using rustup's Rust, with the wasm target"
    rustup target add --toolchain "$toolchain" "$WASM" || return 1
    [ "$NEED" != test ] || rustup component add --toolchain "$toolchain" clippy rustfmt || return 1
    rm -rf "$TOOLS/rust"
    ln -s "$(rustup run "$toolchain" rustc --print sysroot)" "$TOOLS/rust"
}

rust_from_conda() {
    has micromamba || return 1
    say "Installing Rust $CONDA_RUST with the wasm target from conda-forge"
    rm -rf "$TOOLS/rust"
    micromamba create --quiet --yes --prefix "$TOOLS/rust" --channel conda-forge \
        "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST"
}

# The program tells no version, but Cargo notes what it has installed.
splitter_is_fit() {
    has wasm-split-cli && grep -qsF "\"wasm_split_cli_support $SPLIT " "$TOOLS/.crates.toml"
}

build_tools() {
    ensure "a C compiler, which Rust links with" "has cc" "from_apt build-essential"
    ensure "Rust $RUST or later, with the $WASM target" rust_is_fit rust_from_rustup rust_from_conda

    releases=https://github.com/trunk-rs/trunk/releases/download
    ensure "Trunk $TRUNK or later" "is_at_least $TRUNK trunk" \
        "from_conda trunk=$TRUNK trunk" \
        "from_release $releases/v$TRUNK/trunk-$CPU-$(by_system unknown-linux-gnu apple-darwin).tar.gz trunk" \
        "from_source trunk $TRUNK --locked"

    releases=https://github.com/WebAssembly/binaryen/releases/download
    platform=$(by_system "$CPU-linux" "$(by_cpu x86_64 arm64)-macos")
    ensure "wasm-opt $BINARYEN or later" "is_at_least $BINARYEN wasm-opt" \
        "from_conda binaryen>=$BINARYEN wasm-opt" \
        "from_release $releases/version_$BINARYEN/binaryen-version_$BINARYEN-$platform.tar.gz wasm-opt" \
        "from_npm binaryen@$BINARYEN wasm-opt"

    releases=https://github.com/wasm-bindgen/wasm-bindgen/releases/download
    platform=$CPU-$(by_system "unknown-linux-$(by_cpu musl gnu)" apple-darwin)
    ensure "wasm-bindgen $BINDGEN" "is_exactly $BINDGEN wasm-bindgen" \
        "from_release $releases/$BINDGEN/wasm-bindgen-$BINDGEN-$platform.tar.gz wasm-bindgen" \
        "from_source wasm-bindgen-cli $BINDGEN --bin wasm-bindgen"

    ensure "wasm-split-cli $SPLIT" splitter_is_fit \
        "from_source wasm_split_cli_support $SPLIT --features build-binary"
}

node_is_fit() { is_at_least "$OLDEST_NODE" node && has npm; }

node_tools() {
    platform=$(by_system linux darwin)-$(by_cpu x64 arm64)
    ensure "Node.js $OLDEST_NODE or later, with npm" node_is_fit \
        "from_conda nodejs>=$OLDEST_NODE node npm npx" \
        "from_release https://nodejs.org/dist/v$NODE/node-v$NODE-$platform.tar.gz node npm npx" \
        "from_brew node" "from_apt nodejs npm"
    if ! cmp -s "$JS/package-lock.json" "$JS/node_modules/.installed"; then
        say "Installing the JavaScript test tools"
        npm ci --prefix "$JS" --no-audit --no-fund
        cp "$JS/package-lock.json" "$JS/node_modules/.installed"
    fi
}

# Ubuntu's package is only a pointer to a snap.
chromium_from_debian() { grep -qx 'ID=debian' /etc/os-release 2>/dev/null && from_apt chromium; }

test_tools() {
    ensure shellcheck "runs shellcheck" \
        "from_conda shellcheck shellcheck" "from_brew shellcheck" "from_apt shellcheck"
    releases=https://github.com/rhysd/actionlint/releases/download
    platform=$(by_system linux darwin)_$(by_cpu amd64 arm64)
    ensure actionlint "runs actionlint" "from_conda actionlint actionlint" "from_brew actionlint" \
        "from_release $releases/v$ACTIONLINT/actionlint_${ACTIONLINT}_$platform.tar.gz actionlint"
    ensure ruff "runs ruff" "from_pypi ruff"
    ensure mypy "runs mypy" "from_pypi mypy"
    ensure Chromium "node $JS/support/chromium.js" \
        chromium_from_debian "playwright install --with-deps chromium"
}

firefox_is_there() { runs firefox-esr || runs firefox; }

other_browsers() {
    ensure Firefox firefox_is_there "from_apt firefox-esr"
    ensure geckodriver "runs geckodriver" "from_conda geckodriver geckodriver" \
        "from_source geckodriver 0.36.0"
    ensure "WebKitGTK's driver" "has WebKitWebDriver" "from_apt webkit2gtk-driver"
    ensure Poppler "has pdftoppm" "from_apt poppler-utils"
    ensure Xvfb "has xvfb-run" "from_apt xvfb xauth"
}

mkdir -p "$TOOLS/bin"
build_tools
[ "$NEED" = build ] || node_tools
case $NEED in
test) test_tools ;;
browsers) other_browsers ;;
esac
