# What the Windows tests share. .ci/windows runs each in network, process and mount namespaces of
# its own, with a copy of snisnet for Windows in STAGE.
source tests/install/common.sh
[[ $$ == 1 ]] || fail "this changes the network: run it through .ci/windows"

CC=x86_64-w64-mingw32-gcc CXX=x86_64-w64-mingw32-g++
TOOL=$STAGE/bin/snisnet.exe
PATH=/usr/lib/wine:$PATH
export WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=
export WINEPATH=$STAGE/bin
for runtime in libstdc++-6.dll libwinpthread-1.dll; do
    WINEPATH+=";$(dirname "$(realpath "$($CXX -print-file-name=$runtime)")")"
done

# Wine reads about the interfaces there.
mount -t sysfs sysfs /sys
ip link set lo up

prng=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [[ ! -f $prng ]]; then
    wine64 wineboot --init
    wineserver --wait
    $CC $STRICT -shared tests/windows/prng.c -o "$prng"
fi
# Wine binds every socket itself. Without the right to use low ports, a test can be refused one.
setpriv --bounding-set -net_bind_service wineserver --persistent
# Wine's services would otherwise hold the first program's output open.
wine64 wineboot &>/dev/null

# start NAME COMMAND...: runs it in the background, with its output in $OUT/NAME.
declare -A started
start() {
    # The file is emptied before the program starts, or `await` could read what an earlier program
    # of that name wrote.
    : >"$OUT/$1"
    "${@:2}" <&0 &>"$OUT/$1" &
    started[$1]=$!
}

# interrupt NAME: presses Ctrl-C, after which the program must exit cleanly.
interrupt() {
    kill -INT "${started[$1]}"
    timeout 60 tail --pid "${started[$1]}" -s 0.1 -f /dev/null && wait "${started[$1]}" ||
        fail "$1 did not stop cleanly: $(tail "$OUT/$1")"
}

# prints PATTERN COMMAND...: checks that the command succeeds and prints a matching line.
prints() {
    timeout 120 "${@:2}" &>"$OUT/printed" && grep -q "$1" "$OUT/printed" ||
        fail "wanted \"$1\" from ${*:2}: $(tail -n 30 "$OUT/printed")"
}
