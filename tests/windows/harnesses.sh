# The portable C tests: all with the DLL, and those of the client with the static library too.
source tests/windows/wine.sh

harnesses() { make -s -C c-tests -j "$(nproc)" STAGE="$STAGE" OUT="$OUT" CC=$CC CXX=$CXX RUN=wine64 "$@"; }

harnesses LINKAGES=shared
harnesses LINKAGES=static ONLY=client
