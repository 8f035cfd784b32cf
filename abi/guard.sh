#!/usr/bin/env bash
# guard.sh check | update | freeze, on the copy installed in STAGE. See CONTRIBUTING.md.
source tests/install/common.sh

# The C headers as one file without comments. The first three are those that the others need.
flatten() {
    local folder=$STAGE/include/snisnet
    printf '%s\n' "$folder"/{base,messages,server}.h "$folder"/*.h | awk '!seen[$0]++' | xargs cat |
        sed -E -e '/#include <snisnet/d' -e 's| *//.*||' -e 's| */\*.*\*/||' -e '\|/\*|,\|\*/|d' |
        sed '/^ *$/d'
}

# layout HEADER [COMPILER FLAG...]
layout() {
    awk -f abi/describe.awk "$1" >"$OUT/describe.c"
    $CC -std=gnu11 "${@:2}" -include "$1" "$OUT/describe.c" -o "$OUT/describe"
    "$OUT/describe" | sort
}

# 32-bit x86 aligns 64-bit fields to 4 bytes; ARM and Windows, like -malign-double, to 8.
check_padding_on_32_bits() {
    [[ $($CC -dumpmachine) == x86_64* ]] || { skip "32-bit padding" "it needs an x86 compiler"; return; }
    local header=$STAGE/include/snisnet/snisnet.h
    awk -f abi/describe.awk "$OUT/current.h" | grep -v '^    printf' >"$OUT/padding.c"
    grep -q _Static_assert "$OUT/padding.c" || fail "no growing struct was found"
    for alignment in -mno-align-double -malign-double; do
        $CC -m32 $alignment -ffreestanding -fsyntax-only -I"$STAGE/include" -include "$header" \
            "$OUT/padding.c"
    done
}

# An application's compiler options must change neither a struct nor how a function is called.
check_compiler_options() {
    layout "$OUT/current.h" -fpack-struct=1 | diff - "$OUT/layout.txt" | { ! grep 'struct snisnet_'; } ||
        fail "-fpack-struct=1 changes a struct"
    [[ $($CC -dumpmachine) == x86_64* ]] || { skip "calling conventions" "it needs an x86 compiler"; return; }
    local symbol
    for symbol in $(grep -o '^snisnet_[a-z0-9_]*' "$OUT/symbols.txt"); do
        echo "__typeof__($symbol) __attribute__((cdecl)) *call_$symbol = $symbol;"
    done | $CC -m32 -mrtd -ffreestanding -fsyntax-only $STRICT -I"$STAGE/include" \
        -include snisnet/snisnet.h -x c - || fail "-mrtd changes a function's calling convention"
}

# lost OLD NEW: prints the lines of OLD that NEW lacks. A struct with a struct_size may become
# larger.
lost() {
    awk 'NR == FNR { now[$0]; if ($1 == "growing") size[$3] = $5; next }
         !($0 in now) && !($1 == "growing" && size[$3] + 0 > $5 + 0)' "$2" "$1"
}

# compare WHAT OLD NEW: fails on a break.
compare() {
    lost "$2" "$3" >"$OUT/lost.txt"
    [[ -s $OUT/lost.txt ]] || return 0
    sed 's/^/  was: /' "$OUT/lost.txt"
    comm -13 "$2" "$3" | sed 's/^/  now: /'
    fail "ABI BREAK against $1: programs that are already built would stop working"
}

check() {
    for release in abi/released/*.h; do
        layout "$release" >"$OUT/released.txt"
        compare "$release" "$OUT/released.txt" "$OUT/layout.txt"
        $CC $STRICT -include "$release" abi/released/program.c $(shared_libs) -o "$OUT/program"
        timeout 120 "$OUT/program"
    done
    for list in symbols.txt layout.txt; do
        compare "abi/$list" "abi/$list" "$OUT/$list"
        comm -13 "abi/$list" "$OUT/$list" | sed 's/^/  new: /' | { ! grep .; } ||
            fail "ABI ADDITION, which harms no existing program: record it with make abi-update"
    done
    echo "abi: $(wc -l <abi/symbols.txt) symbols and $(wc -l <abi/layout.txt) facts hold"
}

if [[ $(uname -s) != Linux || $(getconf LONG_BIT) != 64 ]]; then
    skip abi "the lists are for 64-bit Linux"
    exit
fi
flatten >"$OUT/current.h"
exported_symbols >"$OUT/symbols.txt"
layout "$OUT/current.h" >"$OUT/layout.txt"
check_padding_on_32_bits
check_compiler_options

case $1 in
check) check ;;
update) cp "$OUT/symbols.txt" "$OUT/layout.txt" abi ;;
freeze)
    frozen=abi/released/$(pkg-config --modversion snisnet).h
    [[ ! -e $frozen ]] || fail "$frozen exists: set a new version in Cargo.toml first"
    cp "$OUT/current.h" "$frozen"
    ;;
esac
