# shellcheck shell=bash
# What the ports share. Sourcing it moves to the project's top, and brings tools/needs.sh.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
# shellcheck source=tools/needs.sh
source tools/needs.sh

mkdir -p "${CARGO_TARGET_DIR:-target}/dist"
target_dir=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)
# Where the packages go.
# shellcheck disable=SC2034
dist_dir=$target_dir/dist
# Where downloads stay. Several checkouts can share one.
cache_dir=${ABALONE_CACHE:-$target_dir/cache}

cross_command=(cargo)

# cross_cargo ARGUMENTS: cargo, with what need_rust_target or need_rust_source has provided.
# It builds in target/ports/, because unstable flags would make the desktop's build start again.
cross_cargo() {
    CARGO_TARGET_DIR=$target_dir/ports "${cross_command[@]}" "$@"
}

# need_rust_target TRIPLE CRATES: that target's standard library, from rustup, or else CRATES from source.
need_rust_target() {
    cross_command=(cargo)
    [[ -d $(rustc --print target-libdir --target "$1") ]] || by_rustup target add "$1" || need_rust_source "$2"
}

# need_rust_source CRATES: has cross_cargo build those crates of the standard library, such as core,alloc.
need_rust_source() {
    local library=lib/rustlib/src/rust/library version prefix
    cross_command=(env RUSTC_BOOTSTRAP=1)
    if [[ ! -d $(rustc --print sysroot)/$library ]] && ! by_rustup component add rust-src; then
        version=$(rustc --version | cut -d' ' -f2)
        prefix=$cache_dir/rust-src-$version
        from_conda_forge "$prefix" "rust-src=$version"
        # Internal to cargo, and known to work with 1.95.
        cross_command+=("__CARGO_TESTS_ONLY_SRC_ROOT=$prefix/$library")
    fi
    # As a variable and not as -Z, so that it reaches clippy too.
    cross_command+=("CARGO_UNSTABLE_BUILD_STD=$1" cargo)
}

by_rustup() {
    has rustup && rustup "$@" >/dev/null 2>&1
}

# from_conda_forge FOLDER PACKAGE: installs it there, once.
from_conda_forge() {
    [[ -e $1/complete ]] && return
    if ! has micromamba; then
        echo "rustup cannot fetch what this port needs. conda-forge has it ($2): install micromamba, and try again." >&2
        exit 1
    fi
    mkdir -p "$(dirname "$1")"
    (
        flock 9
        [[ -e $1/complete ]] && exit
        echo "Installing $2 from conda-forge" >&2
        rm -rf "$1"
        micromamba create --quiet --yes --no-deps --prefix "$1" --channel conda-forge "$2" >&2
        touch "$1/complete"
    ) 9>"$1.lock"
}

# copy_manual FOLDER: the README, the licence and the pages that the README links to.
copy_manual() {
    mkdir -p "$1"
    cp -r README.md CHANGELOG.md LICENSE docs "$1"
}

# copy_page FOLDER: the page, which the program serves to a friend's browser. Cargo builds it once for all packages.
copy_page() {
    tools/ports/web/dist >/dev/null
    install -D -m 644 "$dist_dir/abalone94.html" "$1/abalone94.html"
}

# test_package PREFIX FOLDER: runs those tests of tests/all/program/window/packages.rs on an unpacked package.
test_package() {
    local report=$target_dir/$1.log
    mkdir -p "$target_dir/screenshots"
    ABALONE_PACKAGE=$2 ABALONE_SCREENSHOTS=$target_dir/screenshots \
        cargo test --locked --test all -- --ignored "packages::$1" | tee "$report"
    # A name that matches no test would pass.
    grep -q '^test result: ok\. [1-9]' "$report"
}
