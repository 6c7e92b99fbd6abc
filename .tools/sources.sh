# shellcheck shell=sh
# Where install.sh gets tools from, and how it knows that one will do. Each from_ function fails
# if its source is out of reach.

say() { echo "==> $*"; }
has() { command -v "$1" >/dev/null 2>&1; }
runs() { "$1" --version >/dev/null 2>&1; }
have_curl() { has curl || from_apt curl ca-certificates; }
fetch() { curl --proto '=https' --fail --silent --show-error --location --connect-timeout 10 "$1"; }

# by_system LINUX MACOS, and by_cpu INTEL ARM: the word for this machine.
by_system() { if [ "$(uname -s)" = Darwin ]; then echo "$2"; else echo "$1"; fi; }
by_cpu() { if [ "$(uname -m)" = x86_64 ]; then echo "$1"; else echo "$2"; fi; }
# shellcheck disable=SC2034 # For install.sh.
CPU=$(by_cpu x86_64 aarch64)

version_of() { "$1" --version 2>/dev/null | sed -n '1s/^[^0-9]*\([0-9][0-9.]*\).*/\1/p'; }
is_exactly() { [ "$(version_of "$2")" = "$1" ]; }

# is_at_least VERSION PROGRAM
is_at_least() {
    lower=$(printf '%s\n' "$1" "$(version_of "$2")" | sort -t . -k 1,1n -k 2,2n -k 3,3n | head -n 1)
    [ "$lower" = "$1" ]
}

# ensure WHAT CHECK SOURCE...: tries each source in turn until the check holds.
ensure() {
    what=$1 check=$2
    shift 2
    for source; do
        $check && return
        $source || true
        hash -r
    done
    $check && return
    echo "Could not install $what. Please install it, then run make again." >&2
    exit 1
}

# from_conda PACKAGE PROGRAM...
from_conda() {
    has micromamba || return 1
    say "Installing $1 from conda-forge"
    home="$TOOLS/conda/${1%%[=<>]*}"
    rm -rf "$home"
    micromamba create --quiet --yes --prefix "$home" --channel conda-forge "$1" || return 1
    shift
    for program; do ln -sf "$home/bin/$program" "$TOOLS/bin/"; done
}

# from_release ARCHIVE PROGRAM...: its makers' own build.
from_release() {
    have_curl || return 1
    say "Downloading $1"
    home="$TOOLS/releases/$2"
    rm -rf "$home" && mkdir -p "$home"
    fetch "$1" >"$home.tar.gz" && tar -xzf "$home.tar.gz" -C "$home" && rm "$home.tar.gz" || return 1
    shift
    for program; do
        found=$(find "$home" -maxdepth 3 -name "$program" ! -type d | head -n 1)
        ln -sf "${found:-$home/$program}" "$TOOLS/bin/$program"
    done
    # A build that does not run here must not hide what the next source installs.
    runs "$TOOLS/bin/$1" || for program; do rm "$TOOLS/bin/$program"; done
}

# from_source CRATE VERSION [OPTION...]
from_source() {
    crate=$1 version=$2
    shift 2
    say "Building $crate $version, which takes a few minutes"
    cargo install --quiet --force --root "$TOOLS" --version "$version" "$crate" "$@"
}

# from_npm PACKAGE PROGRAM
from_npm() {
    has npm || return 1
    say "Installing $1 from npm"
    npm install --silent --prefix "$TOOLS/npm" "$1" &&
        ln -sf "$TOOLS/npm/node_modules/.bin/$2" "$TOOLS/bin/"
}

from_pypi() {
    say "Installing $1 from PyPI"
    python3 -m venv "$TOOLS/python" ||
        { from_apt python3-venv && python3 -m venv "$TOOLS/python"; } || return 1
    "$TOOLS/python/bin/pip" install --quiet "$1" && ln -sf "$TOOLS/python/bin/$1" "$TOOLS/bin/"
}

from_brew() {
    has brew || return 1
    say "Installing $1 with Homebrew"
    brew install "$1"
}

from_apt() {
    has apt-get || return 1
    say "Installing $* with apt-get"
    sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}
