# The examples and the demo, built through pkg-config and CMake, and played on loopback.
source tests/windows/wine.sh

# build_project FOLDER
build_project() {
    CC=$CC CXX=$CXX CFLAGS=$STRICT CXXFLAGS=$STRICT cmake -S "$1" -B "$OUT/${1##*/}.build" \
        -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_PREFIX_PATH="$STAGE" \
        -DCMAKE_RUNTIME_OUTPUT_DIRECTORY="$OUT" >/dev/null
    MAKEFLAGS= cmake --build "$OUT/${1##*/}.build" -j "$(nproc)" >/dev/null
}

# port_of NAME: waits for a server to print its port.
port_of() {
    await "$OUT/$1" 'on port [0-9]*[[:cntrl:]]'
    sed -n 's/.*on port \([0-9]*\).*/\1/p' "$OUT/$1"
}

# MSVC is not available here, so clang compiles the headers in MSVC mode, with the Windows SDK's
# macros defined.
for header in "$STAGE"/include/snisnet/*.h; do
    clang --target=x86_64-pc-windows-msvc -ffreestanding -std=c99 -pedantic $STRICT \
        -I"$STAGE/include" -fsyntax-only -x c - <<<"#include <snisnet/${header##*/}>"
done
$CXX -std=c++17 $STRICT -I"$STAGE/include" -fsyntax-only -include windows.h -x c++ - \
    <<<'#include <snisnet/snisnet.hpp>'

# The helm example is left out, because it needs a Unix terminal.
for example in $(grep -L '<termios.h>' examples/*.c); do
    $CC $STRICT "$example" $(pkg-config --cflags --libs snisnet) -o "$OUT/$(basename "$example" .c)"
done
for part in host player; do
    $CXX -std=c++17 $STRICT examples/tug/$part.cpp $(pkg-config --cflags --libs snisnet) -o "$OUT/$part"
done
for project in examples/*/CMakeLists.txt tests/install/consumer/CMakeLists.txt; do
    build_project "${project%/*}"
done

version=$(pkg-config --modversion snisnet)
for folder in "$OUT" "$SUBPROJECT"; do
    prints "^$version" wine64 "$folder/shared.exe"
    WINEPATH= prints "^$version" wine64 "$folder/static.exe"
done

prints '^found 127.0.0.1:7777 Kite' wine64 "$OUT/discovery.exe" Kite --loopback

start server wine64 "$TOOL" serve --bind 127.0.0.1 --port 0 --no-lobby --name Demo
prints 'comms hears "Petrel: All ahead' wine64 "$OUT/demo2013.exe" Demo
interrupt server

start patrol wine64 "$OUT/patrol.exe" 127.0.0.1
prints 'comms sees the ship' wine64 "$OUT/demo.exe" Patrol
prints '^Arrived at starbase' wine64 "$OUT/pilot.exe" Kite secret 127.0.0.1
interrupt patrol

prints . wine64 "$OUT/freighter.exe" --demo

start tug wine64 "$OUT/host.exe" 127.0.0.1
prints 'East wins' wine64 "$OUT/player.exe" 127.0.0.1 "$(port_of tug)"

start salvage wine64 "$OUT/salvage.exe" 127.0.0.1
start watcher wine64 "$TOOL" watch "127.0.0.1:$(port_of salvage)"
await "$OUT/watcher" 'FLY OVER THE WRECKS'
interrupt watcher
interrupt salvage
