#!/usr/bin/env bash
# dist.sh FOLDER PLATFORM...: builds the packages of each platform into the folder. `make dist` calls
# this, and passes its own variables, such as PROFILE, on to the makes that run here.
set -euo pipefail
shopt -s inherit_errexit
umask 022
mkdir -p "$1"
out=$(realpath "$1")
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "make dist: $1" >&2
    exit 1
}

# need PROGRAM DEBIAN_PACKAGE
need() { command -v "$1" >/dev/null || fail "$1 is missing. On Debian, install $2."; }

# choose PLATFORM: sets its names for Rust, GCC, Debian and pip, and checks that it can be built.
choose() {
    case $1 in
    x86_64) target=x86_64-unknown-linux-gnu gnu=x86_64-linux-gnu debian=amd64 machine=x86_64 ;;
    aarch64) target=aarch64-unknown-linux-gnu gnu=aarch64-linux-gnu debian=arm64 machine=aarch64 ;;
    armv7) target=armv7-unknown-linux-gnueabihf gnu=arm-linux-gnueabihf debian=armhf machine=armv7l ;;
    windows) target=x86_64-pc-windows-gnu gnu=x86_64-w64-mingw32 ;;
    *) fail "PLATFORMS may have x86_64, aarch64, armv7 and windows, but has $1." ;;
    esac
    if [[ $1 == windows ]]; then
        need "$gnu-gcc" gcc-mingw-w64-x86-64
        need zip zip
    else
        need "$gnu-gcc" "gcc-${gnu/_/-}"
        need dpkg-deb dpkg
        need unzip unzip
        "$PYTHON" -m pip --version >/dev/null || fail "pip is missing. On Debian, install python3-pip."
    fi

    # This machine's own platform shares the build that a plain `make` makes.
    make=("$MAKE" -s TARGET=)
    if [[ $target != "$HOST" ]]; then
        local linker=CARGO_TARGET_${target//-/_}_LINKER
        linker=${linker^^}
        make=(env "$linker=${!linker:-$gnu-gcc}" "$MAKE" -s TARGET="$target")
    fi
    "${make[@]}" rust
}

# install_into DESTDIR PREFIX LIBDIR: installs what is built, and strips the programs.
install_into() {
    "${make[@]}" -o all install DESTDIR="$1" PREFIX="$2" BINDIR=bin INCLUDEDIR=include LIBDIR="$3"
    find "$1$2" -type f -perm -u+x -exec "$gnu-strip" --strip-unneeded {} +
}

# copy_manual FOLDER: whoever has a package may have no checkout.
copy_manual() {
    tar -c --exclude __pycache__ README.md CHANGELOG.md CONTRIBUTING.md docs examples |
        tar -x -C "$1" --no-same-owner --no-same-permissions
}

# oldest_glibc FILE...: prints the oldest version of glibc that has all that the files import.
oldest_glibc() {
    local foreign
    foreign=$(readelf -d "$@" | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p' |
        sed -E '/^(lib(c|m|dl|rt|util|pthread|gcc_s)\.so|ld-linux)/d')
    [[ -z $foreign ]] || fail "the packages cannot depend on $foreign."
    readelf -V "$@" | sed -n 's/.*Name: GLIBC_\([0-9]*\.[0-9]*\).*/\1/p' | sort -V | tail -n 1 | grep . ||
        fail "the build does not use glibc."
}

make_wheel() {
    local prefix=$work/$target/wheel
    install_into "" "$prefix" lib
    glibc=$(oldest_glibc "$prefix/bin/snisnet" "$prefix/lib/libsnisnet.so")
    local tag=manylinux_${glibc/./_}_$machine
    SNISNET_WHEEL_PREFIX=$prefix SNISNET_WHEEL_PLATFORM=$tag \
        "$PYTHON" -m pip wheel --quiet --disable-pip-version-check --wheel-dir "$out" .
    wheel=$out/snisnet-$VERSION-py3-none-$tag.whl
    echo "$wheel"
}

# One package holds everything, so that there is one file to fetch. It follows make_wheel.
make_deb() {
    local root=$work/$target/deb
    local usr=$root/usr
    install_into "$root" /usr "lib/$gnu"
    chmod 644 "$usr/lib/$gnu/libsnisnet.so.$VERSION"
    gzip -9n "$usr/share/man/man1/snisnet.1"
    mv "$usr/share/zsh/site-functions" "$usr/share/zsh/vendor-completions"

    local doc=$usr/share/doc/snisnet
    copy_manual "$doc"
    # Slim systems keep only this file of a package's documents.
    { cat "$doc/LICENSE" && echo && cat "$doc/THIRD-PARTY.txt"; } >"$doc/copyright"

    # Debian's own Python gets the module, which loads the system's library.
    local python=$usr/lib/python3/dist-packages
    mkdir -p "$python"
    unzip -q "$wheel" -d "$python" 'snisnet/*' '*/METADATA' '*/entry_points.txt'
    ln -sf "../../../$gnu/libsnisnet.so.${VERSION%%.*}" "$python/snisnet/libsnisnet.so"

    local control=$root/DEBIAN size
    size=$(du -sk "$usr" | cut -f 1)
    mkdir "$control"
    sed -e "s/@VERSION@/$VERSION/" -e "s/@ARCHITECTURE@/$debian/" -e "s/@GLIBC@/$glibc/" \
        -e "s/@SIZE@/$size/" packaging/debian/control.in >"$control/control"
    echo "libsnisnet ${VERSION%%.*} snisnet (>= $VERSION)" >"$control/shlibs"
    echo "activate-noawait ldconfig" >"$control/triggers"
    install packaging/debian/{postinst,prerm,postrm} "$control"
    [[ $debian != armhf ]] || install packaging/debian/preinst-armhf "$control/preinst"
    (cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum) >"$control/md5sums"

    local deb=$out/snisnet_${VERSION}_$debian.deb
    dpkg-deb --root-owner-group -Zxz -z3 --build "$root" "$deb" >/dev/null
    echo "$deb"
}

make_zip() {
    local name=snisnet-$VERSION-windows-x86_64
    local doc=$work/$name/share/doc/snisnet runtime=/usr/share/doc/mingw-w64-common/copyright
    install_into "" "$work/$name" lib
    copy_manual "$doc"
    # MinGW's start-up code is linked into the tool and the DLL.
    [[ -f $runtime ]] || fail "MinGW's licence notices are not in $runtime."
    cp "$runtime" "$doc/THIRD-PARTY-mingw.txt"
    rm -f "$out/$name.zip"
    (cd "$work" && zip -qr "$out/$name.zip" "$name")
    echo "$out/$name.zip"
}

# Whatever is missing is reported before the first long build.
for platform; do choose "$platform"; done

for platform; do
    choose "$platform"
    "${make[@]}" all
    if [[ $platform == windows ]]; then
        make_zip
    else
        make_wheel
        make_deb
    fi
done
