# shellcheck shell=bash
# How cargo builds for DOS. Sourcing it brings tools/ports/common.sh too.

# shellcheck source=tools/ports/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

# need_both_programs: builds the package and the desktop's program, and tells the scripts of tests/ where they are.
need_both_programs() {
    need_to_build
    need 'has dosbox' dosbox dosbox dosbox
    need 'has python3' python3 python3 python
    need 'has pngtopnm' netpbm netpbm-progs netpbm
    need_a_desktop
    tools/ports/dos/dist
    cargo build --locked
    export ABALONE=$target_dir/debug/abalone PACKAGE=$dist_dir/abalone94-dos.zip FLOPPY=$dist_dir/abalone94-dos.img
    export FAILURES=$target_dir/ports/dos-failures
    rm -rf "$FAILURES"
}

# dos_cargo COMMAND [ARGUMENTS]: that command of cargo, on the program for DOS.
dos_cargo() {
    need_rust_source core,alloc
    # The linker writes the image as it stands in memory, with the header of start/stub.s first.
    local flags="-Clink-arg=-Ttools/ports/dos/start/layout.ld -Clink-arg=--oformat=binary"
    flags+=" -Clink-arg=--icf=all -Clink-arg=-O2 -Zfmt-debug=none"
    # Built for speed, the program would not fit a PC of 4 MB. So all is built for size but the searches and the
    # drawing, which are marked `optimize(speed)`. The last crate sets how far the link may optimise those.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=z RUSTFLAGS="$flags --cfg for_size" \
        cross_cargo -Zjson-target-spec -Zprofile-rustflags -Zbuild-std-features=optimize_for_size "$1" \
        --config profile.release.package.abalone94-dos.opt-level=3 \
        --config 'profile.release.package.abalone94.rustflags=["-Zlocation-detail=none"]' \
        --target tools/ports/dos/i386-dos.json --locked --release --package abalone94-dos --features dos "${@:2}"
}
