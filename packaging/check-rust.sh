#!/bin/sh
# check-rust.sh [TARGET]: fails with advice unless CARGO and RUSTC can build snisnet for the target.
set -eu
minimum=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)

refuse() {
    echo "snisnet needs Rust $minimum or later, and $1." >&2
    cat packaging/get-rust.txt >&2
    exit 1
}

for program in "$CARGO" "$RUSTC"; do
    said=$($program --version 2>/dev/null) || refuse "$program is not installed, or not on PATH"
    version=$(echo "$said" | cut -d ' ' -f 2)
    oldest=$(printf '%s\n' "$minimum" "$version" | sort -t . -k 1,1n -k 2,2n | head -n 1)
    [ "$oldest" = "$minimum" ] || refuse "$program is version $version"
done

if [ $# -gt 0 ] && [ ! -d "$($RUSTC --print target-libdir --target "$1")" ]; then
    echo "Rust's standard library for $1 is not installed. Run: rustup target add $1" >&2
    exit 1
fi
