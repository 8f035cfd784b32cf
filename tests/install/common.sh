# What the install tests and the ABI guard share. They run from the root of the repository, with a
# copy of snisnet installed in STAGE and a folder of their own in OUT.
set -euo pipefail
export LC_ALL=C PKG_CONFIG_PATH=$STAGE/lib/pkgconfig
STRICT='-Wall -Wextra -Werror'
rm -rf "${OUT:?}"
mkdir -p "$OUT"

fail() {
    echo "FAILED $0: $1" >&2
    exit 1
}

# skip WHAT WHY: reports a test that this machine cannot run. CI sets SNISNET_REQUIRE_ALL_TESTS,
# which makes that a failure.
skip() {
    echo "SKIPPED $1: $2" >&2
    [[ -z ${SNISNET_REQUIRE_ALL_TESTS+set} ]] || exit 1
}

# have PROGRAM WHAT: whether the program is there. If not, WHAT is skipped.
have() {
    command -v "$1" >/dev/null && return
    skip "$2" "$1 is not installed"
    return 1
}

# await FILE PATTERN: waits until the file has a line that matches. The time limit only ends a hang.
await() {
    local give_up=$((SECONDS + 60))
    until grep -qs "$2" "$1"; do
        ((SECONDS < give_up)) || fail "no \"$2\" in: $(tail -n 30 "$1")"
        sleep 0.1
    done
}

shared_libs() { echo "$(pkg-config --libs snisnet) -Wl,-rpath,$(pkg-config --variable=libdir snisnet)"; }

exported_symbols() { nm -D --defined-only "$STAGE/lib/libsnisnet.so" | awk '{ print $3 }' | sort; }

# dynamic TAG FILE: the values of one kind of entry in an ELF file's dynamic section.
dynamic() { readelf -d "$2" | sed -n "s/.*($1).*\[\(.*\)\]/\1/p"; }

# build_example NAME: makes $OUT/NAME from the C++ example of that name, with CMake if there is one.
build_example() {
    if have cmake "building $1 with CMake"; then
        CXXFLAGS=$STRICT cmake -S "examples/$1" -B "$OUT" -DCMAKE_PREFIX_PATH="$STAGE" >/dev/null
        MAKEFLAGS= cmake --build "$OUT" >/dev/null
    else
        $CXX -std=c++17 $STRICT "examples/$1"/*.cpp $(pkg-config --cflags snisnet) $(shared_libs) \
            -o "$OUT/$1"
    fi
}
