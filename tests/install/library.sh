# The shared library: its names, needs and exports, and that it can be unloaded.
source tests/install/common.sh

version=$(pkg-config --modversion snisnet)
soname=libsnisnet.so.${version%%.*}
library=$STAGE/lib/libsnisnet.so.$version

[[ $(dynamic SONAME "$library") == "$soname" ]] || fail "the soname is not $soname"
[[ $(readlink "$STAGE/lib/libsnisnet.so") == "$soname" ]] || fail "libsnisnet.so is no link to $soname"
[[ $(readlink "$STAGE/lib/$soname") == "${library##*/}" ]] || fail "$soname is no link to the library"

if dynamic NEEDED "$library" | grep -vE '^(lib(c|m|dl|rt|util|pthread|gcc_s)\.so|ld-)'; then
    fail "the library needs more than the C runtime"
fi

# A call through an unprefixed name would reach the program's function instead of ours. The variable
# is meant to be shared, and a function for 2013 goes on to one that its callers cannot name.
exported_symbols | grep -v '^snisnet_\|^ssgl_logfile$' |
    grep -vxFf <(exported_symbols | sed -n '/^packed_buffer/s/_2013$//p') >"$OUT/replaceable"
objdump -R "$library" | awk '{ sub(/@.*/, "", $3); print $3 }' >"$OUT/looked-up"
grep -qx malloc "$OUT/looked-up" || fail "the library's relocations were not read"
if grep -xFf "$OUT/replaceable" "$OUT/looked-up"; then
    fail "the library calls these by a name that a program may take"
fi

# What the linker had to find for the C tests, which a mere mention in their source would not show.
untested=$(comm -23 <(exported_symbols) \
    <(nm -D "$C_TESTS"/*.shared | awk '{ print $NF }' | sort -u))
[[ -z $untested ]] || fail "no C test uses: $untested"

$CC $STRICT tests/install/reload.c $(pkg-config --cflags snisnet) -ldl -o "$OUT/reload"
timeout 120 "$OUT/reload" "$library"

echo '#[no_mangle] pub extern "C" fn other() { println!() }' |
    rustc - --crate-type staticlib -o "$OUT/other.a"
$CC $STRICT tests/install/consumer/main.c -u other "$STAGE/lib/libsnisnet.a" "$OUT/other.a" \
    $(pkg-config --cflags --static --libs snisnet | sed 's/-lsnisnet//') -o "$OUT/both" ||
    fail "the static library does not link beside another Rust library"
"$OUT/both" >/dev/null
