# What every step starts with.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Tests that `make test` may skip are required here.
export SNISNET_REQUIRE_ALL_TESTS=1
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
export CARGO_INCREMENTAL=0

MINIMUM_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# conda-forge has no macOS standard library for the minimum version.
MACOS_RUST=1.90
TOOLCHAINS=${SNISNET_TOOLCHAINS:-${XDG_CACHE_HOME:-$HOME/.cache}/snisnet}

MINIMUM_PYTHON=$(sed -n 's/^requires-python = ">=\(.*\)"/\1/p' pyproject.toml)
# The environment in which `prepare` puts Python's linters and test tools.
export PYTHON=$TOOLCHAINS/python/bin/python

# with_rust VERSION COMMAND...: runs it with a toolchain from `prepare`, in a build folder of its own.
with_rust() {
    PATH=$TOOLCHAINS/rust-$1/bin:$PATH CARGO_TARGET_DIR=$CARGO_TARGET_DIR/rust-$1 "${@:2}"
}

# type_check VERSION TARGET: the library and the tool compile without a warning.
type_check() {
    RUSTFLAGS='-D warnings' with_rust "$1" cargo check --locked --target "$2"
}
