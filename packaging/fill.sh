#!/bin/sh
# Writes the pkg-config and CMake files from their templates, for `make install`, which gives
# the libraries' names in the environment.
# They find everything from their own place, so that an installed tree can be moved.
set -eu
prefix=$(cd "$1" && pwd -P) libdir=$(cd "$2" && pwd -P)
version=$3 built=$4
shift 4
system_libs=$(cat "$built/system-libs.txt")
pointer_size=$(($(sed -n 's/^target_pointer_width="\(.*\)"/\1/p' "$built/cfg.txt") / 8))

# The way from the library directory to the prefix: up to a common parent, then down.
parent=$libdir/ up=.
while [ "${prefix#"$parent"}" = "$prefix" ] && [ "$prefix/" != "$parent" ]; do
    parent=${parent%/*/}/ up=$up/..
done
down=$prefix/ && down=${down#"$parent"}
lib_to_prefix=$up/$down && lib_to_prefix=${lib_to_prefix#./}

for file; do
    sed -e "s|@VERSION@|$version|" -e "s|@MAJOR@|${version%%.*}|" \
        -e "s|@LIB_TO_PREFIX@|${lib_to_prefix%/}|" -e "s|@SYSTEM_LIBS@|$system_libs|" \
        -e "s|@SHARED_FILE@|$SHARED_FILE|" -e "s|@SONAME@|$SONAME|" \
        -e "s|@IMPORT_LIBRARY@|$IMPORT_LIBRARY|" -e "s|@ARCHIVE@|$ARCHIVE|" \
        -e "s|@POINTER_SIZE@|$pointer_size|g" "packaging/${file##*/}.in" >"$libdir/$file"
    chmod 644 "$libdir/$file"
done
