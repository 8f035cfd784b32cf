# Patrol, built as its comment says, is found through its lobby and flown by the pilot, on loopback.
source tests/install/common.sh

$CC $STRICT examples/pilot.c $(pkg-config --cflags snisnet) $(shared_libs) -lm -o "$OUT/pilot"
$CC $STRICT examples/hello.c $(pkg-config --cflags snisnet) $(shared_libs) -o "$OUT/hello"
build_example patrol

lobby_port=$((20000 + RANDOM % 10000))
"$OUT/patrol" 127.0.0.1 0 $lobby_port >"$OUT/patrol.log" 2>&1 &
patrol=$!
trap 'kill $patrol' EXIT
await "$OUT/patrol.log" '^Patrol is on port'
"$STAGE/bin/snisnet" servers "127.0.0.1:$lobby_port" | grep -q 'SNIS068.*Patrol' || fail "it is not listed"

timeout 120 "$OUT/pilot" Kestrel secret 127.0.0.1 $lobby_port >"$OUT/pilot.log"
grep -q '^Making for starbase' "$OUT/pilot.log" && grep -q '^Arrived at starbase' "$OUT/pilot.log" ||
    fail "the pilot said: $(cat "$OUT/pilot.log")"

# A new ship's first update has it at its starting place. The login is one that the game's client sent.
port=$(sed -n 's/^Patrol is on port //p' "$OUT/patrol.log")
exec 3<>"/dev/tcp/127.0.0.1/$port"
head -c 56 tests/data/snis068/full.c2s.bin >&3
timeout 60 head -c 4000 <&3 >"$OUT/newcomer.bin"
exec 3<&-
"$STAGE/bin/snisnet" decode --json "$OUT/newcomer.bin" >"$OUT/newcomer.log" 2>&1 || true
grep '"name":"UPDATE_SHIP"' "$OUT/newcomer.log" >"$OUT/ships.log" || fail "no ship was sent"
! grep -q '"x":{"raw":0,' "$OUT/ships.log" || fail "a new ship was sent at the origin"

said=$(timeout 120 "$OUT/hello" "127.0.0.1:$port")
[[ $said == "The ship is moving." ]] || fail "hello said: $said"

trap - EXIT
kill $patrol
wait $patrol || fail "patrol did not stop cleanly"
