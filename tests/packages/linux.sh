# linux.sh PLATFORM: installs that platform's wheel and Debian package from DIST, on a system with no
# Rust, and plays with each. `test_packages` in .ci/common.sh runs this in namespaces of its own.
#
# For another processor, FOREIGN_ROOT holds Debian's C library and Python for it.
STAGE=/usr
source tests/install/common.sh
[[ $$ == 1 ]] || fail "this installs packages: run it through .ci/package or .ci/platforms"
set -E
trap 'echo "FAILED $0, line $LINENO: $BASH_COMMAND" >&2' ERR
unset PKG_CONFIG_PATH
PATH=/usr/sbin:/usr/bin:/sbin:/bin

# The version that the manual promises.
glibc=$(cat README.md docs/*.md | tr '\n' ' ' | grep -oP 'glibc \K[0-9.]+(?= or later)' | sort -u) &&
    [[ $glibc =~ ^[0-9.]+$ ]] || fail 'the manual must give one version as "glibc VERSION or later"'
case $1 in
x86_64) gnu=x86_64-linux-gnu debian=amd64 machine=x86_64 emulator= ;;
aarch64) gnu=aarch64-linux-gnu debian=arm64 machine=aarch64 emulator=qemu-aarch64 ;;
armv7) gnu=arm-linux-gnueabihf debian=armhf machine=armv7l emulator=qemu-arm ;;
esac
# Without --foreground, timeout would pass each signal on twice.
run="timeout --foreground 300 ${emulator:+$emulator -L $FOREIGN_ROOT}"
python=${emulator:+$FOREIGN_ROOT}/usr/bin/python3.11
tag=manylinux_${glibc/./_}_$machine
wheel=$(echo "$DIST"/snisnet-*-py3-none-$tag.whl) deb=$(echo "$DIST"/snisnet_*_$debian.deb)

# Whatever is written to the system's folders from here on is lost when this script ends.
mount -t tmpfs tmpfs "$OUT"
mount -t tmpfs tmpfs /run
for folder in usr etc var; do
    mkdir -p "$OUT/$folder"/{upper,work}
    mount -t overlay overlay "/$folder" \
        -o "lowerdir=/$folder,upperdir=$OUT/$folder/upper,workdir=$OUT/$folder/work"
done
rm -f /usr/bin/{cargo,rustc}
ip link set lo up

# play TOOL PYTHON: the tool hosts a game, in which a console and then Python move the throttle.
play() {
    local tool="$run $1" address
    # Otherwise `await` could read what the last game wrote.
    rm -f "$OUT"/{server,console}.log
    $tool serve --bind 127.0.0.1 --port 0 --name Demo &>"$OUT/server.log" &
    server=$!
    await "$OUT/server.log" 'Ctrl-C stops it'
    address=$(grep -om 1 '127.0.0.1:[0-9]*' "$OUT/server.log")
    $tool console "$address" --ship Kite --only throttle <<<'throttle 77' >"$OUT/console.log" &
    local console=$!
    await "$OUT/console.log" '"throttle":77'
    $run "$2" tests/packages/lever.py "$address" 42 >"$OUT/module"
    await "$OUT/console.log" '"throttle":42'
    kill $console
    wait $console
}

stop_playing() {
    kill $server
    wait $server || fail "the server did not stop cleanly: $(cat "$OUT/server.log")"
}

# has_notices FILE...
has_notices() {
    grep -q 'The snisnet authors' "$@" && grep -q '^subtle .*BSD-3-Clause' "$@" ||
        fail "$* lack a licence notice"
}

[[ -f $wheel ]] || fail "no wheel has the tag $tag: $(ls "$DIST")"
"$PYTHON" -m auditwheel show "$wheel" | xargs >"$OUT/audit"
grep -q "consistent with the following platform tag: $tag\." "$OUT/audit" ||
    fail "auditwheel says: $(cat "$OUT/audit")"

# That processor's own Python runs pip, which so decides whether the tag suits it.
$run "$python" -m venv --without-pip "$OUT/venv"
PYTHONPATH=/usr/lib/python3/dist-packages $run "$OUT/venv/bin/python" -m pip install --quiet \
    --no-index --no-cache-dir --no-compile "$wheel"
has_notices "$OUT"/venv/lib/*/site-packages/snisnet-*.dist-info/licenses/*
play "$OUT/venv/bin/snisnet" "$OUT/venv/bin/python"
grep -q "^$OUT/venv/" "$OUT/module" || fail "Python used $(cat "$OUT/module")"
stop_playing
echo "packages: ${wheel##*/} passed"

[[ $(dpkg-deb --field "$deb" Depends) == "libc6 (>= $glibc),"* ]] || fail "$deb needs another glibc"
# Another processor's C library is in FOREIGN_ROOT, where dpkg does not see it.
dpkg --add-architecture "$debian"
dpkg ${emulator:+--force-depends} --install "$deb" &>"$OUT/dpkg.log" || fail "$(cat "$OUT/dpkg.log")"
has_notices /usr/share/doc/snisnet/copyright
man snisnet | grep -- --allow-remote-networks >/dev/null || fail "there is no man page"
systemd-analyze verify /usr/lib/systemd/system/snisnet*.service
if [[ -n $emulator ]]; then
    # The kernel of a Raspberry Pi 5 has pages of 16 KiB.
    for alignment in $(readelf -lW /usr/bin/snisnet /usr/lib/$gnu/libsnisnet.so | awk '/LOAD/ { print $NF }'); do
        ((alignment >= 16384)) || fail "a segment is aligned to $alignment bytes"
    done
    export PKG_CONFIG_LIBDIR=/usr/lib/$gnu/pkgconfig PKG_CONFIG_SYSTEM_LIBRARY_PATH=/usr/lib/$gnu
    # That Python would look for the system's modules under FOREIGN_ROOT.
    export PYTHONPATH=/usr/lib/python3/dist-packages
fi
flags=$(pkg-config --cflags --libs snisnet | xargs)
[[ $flags == -lsnisnet ]] || fail "pkg-config gives $flags"
$gnu-gcc $STRICT /usr/share/doc/snisnet/examples/demo2013.c $flags -o "$OUT/demo"

play /usr/bin/snisnet "$python"
grep -q ^/usr/lib/python3/dist-packages/ "$OUT/module" || fail "Python used $(cat "$OUT/module")"
$run "$OUT/demo" Demo >"$OUT/demo.log"
grep -q 'All ahead' "$OUT/demo.log" || fail "the C program said: $(cat "$OUT/demo.log")"
stop_playing

dpkg --purge snisnet &>"$OUT/dpkg.log" || fail "$(cat "$OUT/dpkg.log")"
left=$(find "$OUT/usr/upper" -printf '%P\n' | sed -n '/snisnet/Ip')
[[ -z $left ]] || fail "dpkg left $left"
echo "packages: ${deb##*/} passed"
