# shellcheck shell=bash
# What it takes to build for Windows. Sourced after tools/ports/common.sh.

triple=x86_64-pc-windows-gnu
mingw=x86_64-w64-mingw32

need "has $mingw-gcc" gcc-mingw-w64-x86-64-win32 'mingw64-gcc mingw64-winpthreads-static' mingw-w64-gcc
need 'has zip' zip zip zip
need 'has python3' python3 python3 python
need_to_build
install_missing
need_rust_target $triple std,panic_unwind
