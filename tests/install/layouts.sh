# Installs as packagers do, moves the result, builds against it, and uninstalls it.
source tests/install/common.sh

# check_program FILE shared|static
check_program() {
    [[ $("$1") == "$(pkg-config --modversion snisnet)" ]] || fail "$1 does not run"
    local linkage=static
    [[ $(dynamic NEEDED "$1") != *libsnisnet* ]] || linkage=shared
    [[ $linkage == "$2" ]] || fail "$1 is $linkage"
}

use_pkg_config() {
    local build="$CC $STRICT tests/install/consumer/main.c $(pkg-config --cflags snisnet)"
    $build $(shared_libs) -o "$1/shared"
    check_program "$1/shared" shared
    # With only the compiler's unwinder, Libs.private alone must supply what any part of the archive needs.
    $build -nodefaultlibs -Wl,--no-as-needed -lgcc_s $(exported_symbols | sed 's/^/-u /') \
        $(pkg-config --static --libs snisnet | sed 's/-lsnisnet/-l:libsnisnet.a/') -o "$1/static"
    check_program "$1/static" static
}

use_cmake() {
    cmake -S tests/install/consumer -B "$1" -Dsnisnet_DIR="$2/cmake/snisnet" >/dev/null
    MAKEFLAGS= cmake --build "$1" >/dev/null
    check_program "$1/shared" shared
    check_program "$1/static" static
}

# uninstall ROOT SETTING...
uninstall() {
    $MAKE -s --no-print-directory DESTDIR="$1" "${@:2}" uninstall
    left=$(find "$1" ! -type d -o -name snisnet)
    [[ -z $left ]] || fail "make uninstall left $left"
    rm -r "$1"
}

# try NAME BINDIR INCLUDEDIR LIBDIR: each is absolute, or relative to the private prefix /opt/game.
try() {
    local root=$OUT/$1/root moved=$OUT/$1/moved places=() folder
    local settings=(PREFIX=/opt/game BINDIR="$2" INCLUDEDIR="$3" LIBDIR="$4")
    for folder in "${@:2}"; do
        [[ $folder == /* ]] || folder=/opt/game/$folder
        places+=("$folder")
    done
    local bin=${places[0]} include=${places[1]} lib=${places[2]}
    $MAKE -s --no-print-directory DESTDIR="$root" "${settings[@]}" -o all install
    ! grep -rIF "$root" "$root" || fail "DESTDIR is in the installed files"
    mv "$root" "$moved"
    export PKG_CONFIG_PATH=$moved$lib/pkgconfig
    [[ -x $moved$bin/snisnet && -f $moved$include/snisnet/base.h && -f $moved$lib/libsnisnet.a ]] ||
        fail "${settings[*]} is not obeyed"
    grep -qF "ExecStart=\"$bin/snisnet\"" "$moved/opt/game/lib/systemd/system/snisnet.service" ||
        fail "with BINDIR=$2, the unit does not lead to the tool"
    [[ $(pkg-config --variable=includedir snisnet) -ef $moved$include ]] ||
        fail "with ${settings[*]}, snisnet.pc does not lead to the headers"

    use_pkg_config "$OUT/$1"
    if have cmake "the CMake package"; then use_cmake "$OUT/$1/cmake" "$moved$lib"; fi

    mv "$moved" "$root"
    uninstall "$root" "${settings[@]}"
    rm -r "${OUT:?}/$1"
}

# try_system PREFIX LIBDIR FLAGS: pkg-config gives these flags, where /usr is the system's own.
try_system() {
    local root=$OUT/system settings=(PREFIX="$1" BINDIR=bin INCLUDEDIR=include LIBDIR="$2")
    $MAKE -s --no-print-directory DESTDIR="$root" "${settings[@]}" -o all install
    flags=$(PKG_CONFIG_PATH=$(dirname "$(find "$root" -name snisnet.pc)") \
        PKG_CONFIG_SYSTEM_INCLUDE_PATH=/usr/include PKG_CONFIG_SYSTEM_LIBRARY_PATH=/usr/lib64 \
        pkg-config --cflags --libs snisnet | xargs)
    [[ $flags == "$3" ]] || fail "with ${settings[*]}, pkg-config gives $flags"
    uninstall "$root" "${settings[@]}"
}

try relative bin include lib64
try multilevel 'games/r&d' include/x86_64-linux-gnu lib/x86_64-linux-gnu
try absolute /opt/tools /opt/headers /opt/libraries/game
try_system /usr /usr/lib64 -lsnisnet
try_system /usr/local/ lib '-I/usr/local/include -L/usr/local/lib -lsnisnet'
