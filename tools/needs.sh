# shellcheck shell=bash
# Installs what is missing. Sourced by the other tools.

has() { command -v "$1" >/dev/null; }
has_library() { PATH=$PATH:/sbin ldconfig -p | grep -F "$1" >/dev/null; }

missing=()

# need 'CHECK' DEBIAN FEDORA ARCH: notes the packages of this system, unless the check passes.
need() {
    eval "$1" 2>/dev/null && return
    local names=$2
    if has dnf; then names=$3; elif has pacman; then names=$4; fi
    read -ra names <<<"$names"
    missing+=("${names[@]}")
}

install_missing() {
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    local as_root=(env)
    ((EUID == 0)) || as_root=(sudo env)
    if has apt-get; then
        "${as_root[@]}" apt-get update -qq || true
        "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}"
    elif has dnf; then
        "${as_root[@]}" dnf install -y "${missing[@]}"
    elif has pacman; then
        "${as_root[@]}" pacman -S --needed --noconfirm "${missing[@]}"
    else
        echo "No package manager that we know. Install the like of these Debian packages: ${missing[*]}"
        exit 1
    fi >&2
    missing=()
}

need_to_build() {
    PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    if [[ $OSTYPE == linux* ]]; then
        need 'has cc' build-essential gcc base-devel
        need 'has pkg-config' pkg-config pkgconf pkgconf
        need 'pkg-config --exists alsa' libasound2-dev alsa-lib-devel alsa-lib
        need 'has_library libX11.so.6' libx11-6 libX11 libx11
        need 'has_library libXcursor.so.1' libxcursor1 libXcursor libxcursor
        need 'has cargo || has curl' 'curl ca-certificates' curl curl
        install_missing
    fi
    if ! has cargo; then
        echo "Installing Rust with rustup" >&2
        curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path >&2
    fi
}

need_a_desktop() {
    need 'has Xvfb' xvfb xorg-x11-server-Xvfb xorg-server-xvfb
    need 'has xdotool' xdotool xdotool xdotool
    need 'has setxkbmap' x11-xkb-utils setxkbmap xorg-setxkbmap
    need 'has xwininfo && has xprop' x11-utils 'xwininfo xprop' 'xorg-xwininfo xorg-xprop'
    need 'has xrandr' x11-xserver-utils xrandr xorg-xrandr
    need 'has_library libXinerama.so.1' libxinerama1 libXinerama libxinerama
    need 'has xclip' xclip xclip xclip
    need 'has openbox' openbox openbox openbox
    install_missing
}

# need_linters FOLDER: ruff and mypy in its bin/, and actionlint in its conda/bin/. The versions are fixed, so
# that a new lint cannot stop a release.
need_linters() {
    local from_pypi=(ruff==0.17.8 mypy==2.5.0 py-rattler==0.30.0) actionlint=actionlint==1.7.12
    local versions="${from_pypi[*]} $actionlint"
    [[ -e $1/versions && $(<"$1/versions") == "$versions" ]] && return
    need 'python3 -c "import ensurepip"' python3-venv python3 python
    install_missing
    python3 -m venv --clear "$1"
    "$1/bin/pip" install --quiet "${from_pypi[@]}"
    # Debian has no actionlint, but conda-forge has. rattler is conda's installer as a library.
    "$1/bin/python" - "$actionlint" "$1/conda" <<'PYTHON'
import asyncio, os, sys, rattler

async def install(package, folder):
    found = await rattler.solve(["conda-forge"], [package], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(found, os.path.abspath(folder), show_progress=False)

asyncio.run(install(*sys.argv[1:]))
os._exit(0)  # An orderly exit can abort, since rattler's threads may still call into Python.
PYTHON
    echo "$versions" >"$1/versions"
}
