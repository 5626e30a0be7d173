# shellcheck shell=bash
# What this port's scripts share. Sourcing it moves to the project's top, and installs the page's tools.

# shellcheck source=tools/ports/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"
web=tools/ports/web

need 'has node' nodejs nodejs nodejs
need 'has npm' npm npm npm
install_missing

# They stay out of the sources, where the other linters would find their scripts.
packages=$cache_dir/web-$(cksum <$web/package-lock.json | cut -d' ' -f1)
if [[ ! -e $packages/complete ]]; then
    mkdir -p "$packages"
    cp $web/package{,-lock}.json "$packages"
    (cd "$packages" && npm ci --ignore-scripts --no-audit --no-fund --loglevel error >&2)
    touch "$packages/complete"
fi
ln -sfn "$packages/node_modules" $web/node_modules

# for_wasm COMMAND ARGUMENTS: that command of cargo, on the module that the page holds.
for_wasm() {
    need_to_build
    need_rust_target wasm32-unknown-unknown std,panic_abort
    # The search recurses deeply, and a panic's message must not name the builder's home.
    local flags=(-Ctarget-feature=+simd128 -Clink-arg=-zstack-size=8388608 "--remap-path-prefix=$HOME=~")
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") cross_cargo "$1" \
        --locked --lib --no-default-features --features web --target wasm32-unknown-unknown "${@:2}"
}

need_chromium() {
    need "[[ -n \${CHROMIUM:-} ]] || has chromium || has chromium-browser" chromium chromium chromium
    install_missing
    CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v chromium-browser)}
    export CHROMIUM
}

need_other_browsers() {
    need "[[ -n \${FIREFOX:-} ]] || has firefox-esr || has firefox" firefox-esr firefox firefox
    need 'has WebKitWebDriver' webkit2gtk-driver webkitgtk6.0 webkitgtk-6.0
    need 'has Xvfb' xvfb xorg-x11-server-Xvfb xorg-server-xvfb
    install_missing
    FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox)}
    export FIREFOX
}
