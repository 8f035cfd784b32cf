# The shared library: its file names, its dependencies and its exports, and that it can be unloaded.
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

# If the library called one of its own unprefixed exports by name, it would reach a program's
# function of that name. There are two exceptions: ssgl_logfile is meant to be shared, and each
# _2013 function calls one that a program of 2013 cannot define, because its Cflags rename it.
exported_symbols | grep -v '^snisnet_\|^ssgl_logfile$' |
    grep -vxFf <(exported_symbols | sed -n '/^packed_buffer/s/_2013$//p') >"$OUT/replaceable"
objdump -R "$library" | awk '{ sub(/@.*/, "", $3); print $3 }' >"$OUT/looked-up"
grep -qx malloc "$OUT/looked-up" || fail "the library's relocations were not read"
if grep -xFf "$OUT/replaceable" "$OUT/looked-up"; then
    fail "the library calls these by a name that a program may take"
fi

$CC $STRICT tests/install/reload.c $(pkg-config --cflags snisnet) -ldl -o "$OUT/reload"
timeout 120 "$OUT/reload" "$library"

echo '#[no_mangle] pub extern "C" fn other() { println!() }' |
    rustc - --crate-type staticlib -o "$OUT/other.a"
$CC $STRICT tests/install/consumer/main.c -u other "$STAGE/lib/libsnisnet.a" "$OUT/other.a" \
    $(pkg-config --cflags --static --libs snisnet | sed 's/-lsnisnet//') -o "$OUT/both" ||
    fail "the static library does not link beside another Rust library"
"$OUT/both" >/dev/null
