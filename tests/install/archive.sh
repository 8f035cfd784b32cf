# The static library: it exports what the shared one does, and a program's own functions replace its
# unprefixed ones. STAGE may be for any processor.
source tests/install/common.sh

archive=$STAGE/lib/libsnisnet.a
# defined: each global symbol's binding and name.
defined() {
    readelf -sW "$@" | awk '$5 ~ /GLOBAL|WEAK|UNIQUE/ && $7 != "UND" { print $5, $8 }' | sort -u
}

defined --use-dynamic "$STAGE/lib/libsnisnet.so" | sed '/ snisnet_/!s/^GLOBAL/WEAK/' | sort >"$OUT/wanted"
grep -q snisnet_version "$OUT/wanted" || fail "the shared library's exports were not read"
defined "$archive" | diff "$OUT/wanted" - >"$OUT/difference" ||
    fail "libsnisnet.a has other exports: $(head "$OUT/difference")"
