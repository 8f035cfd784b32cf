# The examples, built as their comments say, play together on loopback; and so does Python.
source tests/install/common.sh

$CC $STRICT examples/helm.c $(pkg-config --cflags snisnet) $(shared_libs) -lm -o "$OUT/helm"
$CC $STRICT examples/demo2013.c $(pkg-config --cflags snisnet) $(shared_libs) -o "$OUT/demo2013"
build_example salvage

if have cmake "building freighter with CMake"; then
    CXXFLAGS=$STRICT cmake -S examples/freighter -B "$OUT/freighter" -DCMAKE_PREFIX_PATH="$STAGE" >/dev/null
    MAKEFLAGS= cmake --build "$OUT/freighter" >/dev/null
else
    mkdir -p "$OUT/freighter"
    $CXX -std=c++17 $STRICT examples/freighter/*.cpp $(pkg-config --cflags snisnet) $(shared_libs) \
        -o "$OUT/freighter/freighter"
fi
"$OUT/freighter/freighter" --demo >"$OUT/freighter.log" || fail "freighter: $(cat "$OUT/freighter.log")"

for part in host player; do
    $CXX -std=c++17 $STRICT examples/tug/$part.cpp $(pkg-config --cflags snisnet) $(shared_libs) -o "$OUT/$part"
done
"$OUT/host" 127.0.0.1 2>"$OUT/tug.log" &
tug=$!
trap 'kill $tug' EXIT
await "$OUT/tug.log" '^on port'
said=$(timeout 120 "$OUT/player" 127.0.0.1 "$(sed -n 's/^on port //p' "$OUT/tug.log")")
[[ $said == "the rope is at "*"East wins" ]] || fail "the tug of war said: $said"
kill $tug

"$OUT/salvage" 127.0.0.1 >"$OUT/salvage.log" 2>&1 &
salvage=$!
trap 'kill $salvage' EXIT
await "$OUT/salvage.log" '^Salvage is on port'
port=$(sed -n 's/^Salvage is on port //p' "$OUT/salvage.log")

# The keys that a player would press, each once the screen shows what the last one did.
play() {
    await "$OUT/screen" 'FLY OVER THE WRECKS'
    await "$OUT/screen" 'at (50000, 37500)  heading 0 '
    printf '++++'
    await "$OUT/screen" '|[ .@o]*o[ .@o]*|' # a wreck on the radar
    printf d
    await "$OUT/screen" 'heading 6 .*range 1000'
    printf q
}
play | timeout 120 "$OUT/helm" "127.0.0.1:$port" Kestrel >"$OUT/screen"

timeout 120 "$OUT/demo2013" Salvage >"$OUT/demo2013.log" || fail "demo2013 did not fly"

if have python3 "the ctypes bot"; then
    said=$(LD_LIBRARY_PATH=$STAGE/lib timeout 120 python3 tests/install/ctypes_bot.py 127.0.0.1 "$port")
    [[ $said == "ship "*" is at (50000, 37500)" ]] || fail "the ctypes bot said: $said"
fi

trap - EXIT
kill $salvage
wait $salvage || fail "salvage did not stop cleanly"
