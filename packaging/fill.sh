#!/bin/sh
# Writes the pkg-config and CMake files from their templates. `make install` calls this, with the
# libraries' names in the environment. The files use relative paths, so that an installed tree can
# be moved.
set -eu
prefix=$(cd "$1" && pwd -P) libdir=$(cd "$2" && pwd -P)
version=$3 built=$4
shift 4
system_libs=$(cat "$built/system-libs.txt")
pointer_size=$(($(sed -n 's/^target_pointer_width="\(.*\)"/\1/p' "$built/cfg.txt") / 8))

# The relative path from the library directory to the prefix: up to a common parent, then down.
parent=$libdir/ up=.
while [ "${prefix#"$parent"}" = "$prefix" ] && [ "$prefix/" != "$parent" ]; do
    parent=${parent%/*/}/ up=$up/..
done
down=$prefix/ && down=${down#"$parent"}
lib_to_prefix=$up/$down && lib_to_prefix=${lib_to_prefix#./}

for file; do
    case $file in
    *.pc) template=$file.in ;;
    *) template=packaging/${file##*/}.in ;;
    esac
    sed -e "s|@VERSION@|$version|" -e "s|@MAJOR@|${version%%.*}|" \
        -e "s|@LIB_TO_PREFIX@|${lib_to_prefix%/}|" -e "s|@SYSTEM_LIBS@|$system_libs|" \
        -e "s|@SHARED_FILE@|$SHARED_FILE|" -e "s|@SONAME@|$SONAME|" \
        -e "s|@IMPORT_LIBRARY@|$IMPORT_LIBRARY|" -e "s|@ARCHIVE@|$ARCHIVE|" \
        -e "s|@POINTER_SIZE@|$pointer_size|g" "$template" >"$libdir/$file"
    chmod 644 "$libdir/$file"
done
