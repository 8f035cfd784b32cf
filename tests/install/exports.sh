# Every exported function is called by a C test. The linked programs in C_TESTS show that better
# than their sources do, in which a name may only be mentioned.
source tests/install/common.sh

[[ $(uname -s) == Linux ]] || { skip "the use of every export" "it reads ELF files"; exit; }
exported_symbols >"$OUT/exported"
grep -qx snisnet_version "$OUT/exported" || fail "the library's exports were not read"
untested=$(comm -23 "$OUT/exported" <(nm -D "$C_TESTS"/*.shared | awk '{ print $NF }' | sort -u))
[[ -z $untested ]] || fail "no C test uses: $untested"
