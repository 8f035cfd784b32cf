#!/bin/sh
# seal.sh SHARED ARCHIVE SEALED COMPILER...: makes the static library that programs link.
#
# Cargo's archive offers all of Rust's runtime, whose sqrt and cbrt would replace the C library's,
# and clashes with any other Rust library. The sealed one is a single object with only the shared
# library's exports. Those without our prefix are weak, so that a program's own take their place.
set -eu
shared=$1 archive=$2 sealed=$3
shift 3
[ -f "$sealed" ] && [ "$sealed" -nt "$archive" ] && [ "$sealed" -nt "$0" ] && exit
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The compiler is asked for its target's binutils. Three things are removed: section groups, which
# the linker would merge by name with another library's; bitcode, which no longer matches the
# symbols; and the imports of discarded code, which ld leaves as strong references that could make
# another library fail to link.
seal() {
    "$("$@" -print-prog-name=nm)" -D --defined-only "$shared" >"$work/symbols" &&
        awk '$2 ~ /[TDB]/ { print $3 }' "$work/symbols" >"$work/exports" &&
        "$@" -r -nostdlib -Wl,--gc-sections $(sed 's/^/-Wl,-u,/' "$work/exports") "$archive" \
            -o "$work/snisnet.o" &&
        "$("$@" -print-prog-name=readelf)" -sW "$work/snisnet.o" >"$work/symbols" &&
        awk '$7 == "UND" { print $8 }' "$work/symbols" >"$work/imports" &&
        "$("$@" -print-prog-name=objcopy)" --keep-global-symbols="$work/exports" \
            --strip-unneeded-symbols="$work/imports" \
            $(sed '/^snisnet_/d; s/^/--weaken-symbol=/' "$work/exports") \
            -R .group -R .llvmbc -R .llvmcmd "$work/snisnet.o" &&
        "$("$@" -print-prog-name=ar)" crs "$work/sealed.a" "$work/snisnet.o"
}

if seal "$@"; then
    mv "$work/sealed.a" "$sealed"
else
    echo "warning: $* and its binutils cannot seal libsnisnet.a; it exports Rust's runtime too" >&2
    # The copy keeps the archive's time, so that the next build tries again.
    cp -p "$archive" "$sealed"
fi
