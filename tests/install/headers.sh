# Every header compiles by itself, in the oldest language that it promises.
source tests/install/common.sh

# compile HEADER COMPILER FLAG...
compile() {
    printf '#include <snisnet/%s>\n#include <snisnet/%s>\nint main(void) { return 0; }\n' "$1" "$1" |
        $2 "${@:3}" -pedantic $STRICT $(pkg-config --cflags snisnet) -fsyntax-only - ||
        fail "$1 with ${*:2}"
}

for path in "$STAGE"/include/snisnet/*.h; do
    header=${path##*/}
    compile "$header" "$CC" -x c -std=c99
    compile "$header" "$CXX" -x c++ -std=c++11
    if grep -q SNISNET_2013 "$path"; then
        compile "$header" "$CC" -x c -std=c99 $(pkg-config --cflags snisnet-2013)
    fi
done
compile snisnet.hpp "$CXX" -x c++ -std=c++17
compile own.hpp "$CXX" -x c++ -std=c++17 -fno-exceptions -fno-rtti
compile snisnet.hpp "$CXX" -x c++ -std=c++17 -fno-exceptions -fno-rtti
# Macros of Xlib, Windows, Qt and Unreal Engine, which an engine may have defined first.
# The standard headers come before them, since those need not survive such macros.
grep -h '^#include <[a-z_]*>' "$STAGE"/include/snisnet/*.hpp >"$OUT/macros.h"
cat >>"$OUT/macros.h" <<'END'
#define Status int
#define Bool int
#define None 0L
#define True 1
#define False 0
#define Success 0
#define Always 2
#define min(a, b) !
#define max(a, b) !
#define near
#define far
#define interface struct
#define small char
#define signals public
#define slots
#define emit
#define check(condition) !
#define verify(condition) !
END
compile own.hpp "$CXX" -x c++ -std=c++17 -include "$OUT/macros.h"
# aleph_one.hpp needs the application's IPaddress type first; c-tests/sslp_*.cpp compile it.

generated_from_compat=$(cd include/snisnet && grep -l 'Generated from src/compat' * | xargs)
[[ $generated_from_compat == "$COMPAT_HEADERS" ]] ||
    fail "the Makefile's COMPAT_HEADERS should be: $generated_from_compat"
