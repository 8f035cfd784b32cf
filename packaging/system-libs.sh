#!/bin/sh
# system-libs.sh RUSTC...: prints what a program must link beside a static Rust library.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
echo | "$@" - --crate-type staticlib -o "$work/empty.a" --print native-static-libs="$work/libs" \
    2>"$work/log" || { cat "$work/log" >&2; exit 1; }
# The compiler adds its own unwinder, and has no libgcc_s for a wholly static program.
# CMake would take MSVC's /defaultlib for a path.
sed -e 's/-lgcc_s *//' -e 's|/defaultlib|-defaultlib|' "$work/libs"
