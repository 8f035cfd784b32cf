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

# `make test-programs` builds these two for this machine, and the later steps share them.
export XTASK=$CARGO_TARGET_DIR/debug/xtask
TEST_TOOL=$CARGO_TARGET_DIR/debug/snisnet

# Where the steps put their packages. Some are unoptimised, so these are not for release.
export DIST=$CARGO_TARGET_DIR/dist

# use_rust VERSION: switches to a toolchain from `prepare`. CMakeLists.txt sets RUSTC, and some crates
# are compiled again when it changes. Debugging information would be most of the time of linking.
use_rust() {
    export PATH=$TOOLCHAINS/rust-$1/bin:$PATH RUSTC=$TOOLCHAINS/rust-$1/bin/rustc
    export CARGO_PROFILE_DEV_DEBUG=false
}

# with_rust VERSION COMMAND...: runs it with that toolchain, in a build folder of its own.
with_rust() (
    use_rust "$1"
    CARGO_TARGET_DIR=$CARGO_TARGET_DIR/rust-$1 "${@:2}"
)

# make_dist PLATFORM SETTING...: builds that platform's packages into a folder of its own.
make_dist() {
    rm -rf "${DIST:?}/$1"
    make dist PLATFORMS="$1" DISTDIR="$DIST/$1" "${@:2}"
}

# isolated COMMAND...: nothing reaches the machine's network or mounts, and whatever the command
# starts ends with it.
isolated() { unshare --net --pid --fork --kill-child --mount-proc "$@" </dev/null; }

# test_packages PLATFORM: installs the wheel and the Debian package of make_dist, and uses them.
test_packages() {
    DIST=$DIST/$1 OUT=$CARGO_TARGET_DIR/packages FOREIGN_ROOT=$TOOLCHAINS/debian-$1 \
        isolated bash tests/packages/linux.sh "$1"
}

# type_check VERSION TARGET: the library and the tool compile without a warning.
type_check() {
    RUSTFLAGS='-D warnings' with_rust "$1" cargo check --locked --target "$2"
}
