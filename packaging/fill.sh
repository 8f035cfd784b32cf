#!/bin/sh
# fill.sh FOLDER TEMPLATE...: writes each template into the folder, without its suffix .in.
# `make install` calls this, with its folders and the libraries' names in the environment.
set -eu
folder=$1
shift

# relative FROM TO: the path from one installed folder to another: up to a common parent, then down.
relative() {
    parent=$(cd "$DESTDIR$1/" && pwd -P) to=$(cd "$DESTDIR$2/" && pwd -P) path=
    parent=${parent%/}/ to=${to%/}/
    while [ "${to#"$parent"}" = "$to" ]; do
        parent=${parent%/*/}/ path=../$path
    done
    path=$path${to#"$parent"} && path=${path%/}
    echo "${path:-.}"
}

# plain FOLDER: its absolute path in a .pc file.
plain() {
    case $1 in
    "$prefix"/*) echo "\${prefix}${1#"$prefix"}" ;;
    *) echo "$1" ;;
    esac
}

# pkg-config leaves out the system's own folders only if they are spelt plainly. Under any other
# prefix the paths are relative, so that the installed tree can be moved.
case $prefix in
'' | /usr | /usr/local)
    pc_prefix=$prefix pc_libdir=$(plain "$libdir") pc_includedir=$(plain "$includedir")
    ;;
*)
    pc_prefix=\${pcfiledir}/../$(relative "$libdir" "$prefix") pc_libdir=\${pcfiledir}/..
    pc_includedir=\${prefix}/$(relative "$prefix" "$includedir")
    ;;
esac

# define NAME VALUE: prints the sed command that replaces @NAME@.
define() { printf 's|@%s@|%s|g\n' "$1" "$(printf '%s\n' "$2" | sed 's/[\\|&]/\\&/g')"; }

script=$(
    define VERSION "$VERSION"
    define MAJOR "${VERSION%%.*}"
    define BINDIR "$bindir"
    define PC_PREFIX "$pc_prefix"
    define PC_LIBDIR "$pc_libdir"
    define PC_INCLUDEDIR "$pc_includedir"
    define LIB_TO_BIN "$(relative "$libdir" "$bindir")"
    define LIB_TO_INCLUDE "$(relative "$libdir" "$includedir")"
    define SHARED_FILE "$SHARED_FILE"
    define SONAME "$SONAME"
    define IMPORT_LIBRARY "$IMPORT_LIBRARY"
    define ARCHIVE "$ARCHIVE"
    define SYSTEM_LIBS "$(cat "$BUILT/system-libs.txt")"
    define POINTER_SIZE $(($(sed -n 's/^target_pointer_width="\(.*\)"/\1/p' "$BUILT/cfg.txt") / 8))
    echo '/^@SANDBOX@$/r packaging/systemd/sandbox.conf'
    echo '/^@SANDBOX@$/d'
)

for template; do
    file=$folder/$(basename "$template" .in)
    sed "$script" "$template" >"$file"
    chmod 644 "$file"
done
