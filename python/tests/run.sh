#!/usr/bin/env bash
# Builds a wheel, and tests it in a new virtual environment outside the checkout. It downloads
# nothing. Called by `make test-python`.
source tests/install/common.sh

have "$PYTHON" "the Python tests" || exit 0
if ! "$PYTHON" -c 'import ensurepip, gpiozero, hatchling, pip, pytest' 2>/dev/null; then
    skip "the Python tests" "$PYTHON lacks venv, or what python/requirements.txt lists"
    exit 0
fi

checkout=$PWD
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_NO_INDEX=1 PIP_QUIET=1 PYTHONDONTWRITEBYTECODE=1

# The wheel gets the library in SNISNET_WHEEL_LIBRARY. .ci/package tests one that builds its own.
"$PYTHON" -m pip wheel --no-build-isolation --wheel-dir "$OUT" .
wheel=$(echo "$OUT"/snisnet-*.whl)
[[ $wheel == *-py3-none-* && $wheel != *-any.whl ]] || fail "$wheel has the wrong tags"

"$PYTHON" -m venv "$outside/venv"
python=$outside/venv/bin/python
"$python" -m pip install "$wheel"
tools=$("$PYTHON" -c 'import site; print(*site.getsitepackages(), site.getusersitepackages(), sep="\n")')
cd "$outside"
"$python" -I -c 'import snisnet, snisnet.snis001, snisnet.snis068'

# Only now does it get pytest, behind its own packages.
echo "$tools" >"$("$python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')/tools.pth"
PATH=$STAGE/bin:$PATH "$python" -m pytest -q "$checkout/python/tests" ${ONLY:+-k "$ONLY"}
