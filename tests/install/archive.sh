# The static library: it exports what the shared one does, and gives way to a program's own names.
source tests/install/common.sh

archive=$STAGE/lib/libsnisnet.a
# defined: each global symbol's binding and name. It reads any machine's objects.
defined() {
    readelf -sW "$@" | awk '$5 ~ /GLOBAL|WEAK|UNIQUE/ && $7 != "UND" { print $5, $8 }' | sort -u
}

defined --use-dynamic "$STAGE/lib/libsnisnet.so" | sed '/ snisnet_/!s/^GLOBAL/WEAK/' | sort >"$OUT/wanted"
grep -q snisnet_version "$OUT/wanted" || fail "the shared library's exports were not read"
defined "$archive" | diff "$OUT/wanted" - >"$OUT/difference" ||
    fail "libsnisnet.a has other exports: $(head "$OUT/difference")"

# A call through such a name would reach the program's function instead of ours. The variable is
# meant to be shared, and a function for 2013 goes on to one that its callers cannot name.
sed -n '/ssgl_logfile/d; s/^WEAK //p' "$OUT/wanted" |
    grep -vxFf <(sed -n 's/^WEAK \(packed_buffer.*\)_2013$/\1/p' "$OUT/wanted") >"$OUT/replaceable"
if readelf -rW "$archive" | awk '/^Relocation section/ { code = $3 ~ /\.text/ } code { print $5 }' |
    sort -u | grep -xFf "$OUT/replaceable"; then
    fail "the library calls these by a name that a program may take"
fi
