# What make says and does for a user whose Rust is missing or too old, as root's often is.
source tests/install/common.sh

printf '#!/bin/sh\necho "rustc 1.63.0"\n' >"$OUT/old"
chmod +x "$OUT/old"

# refuses PATTERN ARGUMENT...
refuses() {
    ! $MAKE -s "${@:2}" PREFIX="$OUT/prefix" &>"$OUT/said" || fail "make ${*:2} succeeded"
    grep -q "$1" "$OUT/said" || fail "make ${*:2} said: $(cat "$OUT/said")"
}

for goal in all demo test install dist; do
    refuses 'needs Rust 1\.[0-9]* or later.*not on PATH' $goal CARGO="$OUT/none" CARGO_TARGET_DIR="$OUT/empty"
    grep -q rustup "$OUT/said" || fail "make $goal does not say how to get Rust"
    refuses 'is version 1.63.0' $goal RUSTC="$OUT/old" CARGO_TARGET_DIR="$OUT/empty"
done

# What another user has built is installed, but not as if it had other features.
refuses 'other features' install CARGO="$OUT/none" FEATURES=
$MAKE -s install CARGO="$OUT/old" RUSTC="$OUT/none" PREFIX="$OUT/prefix"
[[ -f $OUT/prefix/lib/systemd/system/snisnet.service && -x $OUT/prefix/bin/snisnet ]] ||
    fail "without Rust, the tool is not installed"
rm -r "$OUT/prefix"
