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

# try NAME LIBDIR PLACE: PLACE is where that LIBDIR should put the libraries.
try() {
    local root=$OUT/$1/root moved=$OUT/$1/moved
    local settings=(-s --no-print-directory DESTDIR="$root" PREFIX=/opt/game LIBDIR="$2")
    $MAKE "${settings[@]}" -o all install
    mv "$root" "$moved"
    export PKG_CONFIG_PATH=$moved$3/pkgconfig
    [[ -x $moved/opt/game/bin/snisnet && -f $moved$3/libsnisnet.a ]] || fail "LIBDIR=$2 is not obeyed"
    [[ $(pkg-config --variable=includedir snisnet) -ef $moved/opt/game/include ]] ||
        fail "with LIBDIR=$2, snisnet.pc does not lead to the headers"

    use_pkg_config "$OUT/$1"
    if have cmake "the CMake package"; then use_cmake "$OUT/$1/cmake" "$moved$3"; fi

    mv "$moved" "$root"
    $MAKE "${settings[@]}" uninstall
    left=$(find "$root" ! -type d -o -name snisnet)
    [[ -z $left ]] || fail "make uninstall left $left"
    rm -r "${OUT:?}/$1"
}

try relative lib64 /opt/game/lib64
try multilevel lib/x86_64-linux-gnu /opt/game/lib/x86_64-linux-gnu
try absolute /opt/libraries/game /opt/libraries/game
