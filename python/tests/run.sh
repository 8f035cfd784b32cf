#!/usr/bin/env bash
# Builds a wheel, and tests it in a new virtual environment outside the checkout. If PYTHON lacks
# the test tools, they are first installed into a virtual environment in TOOLS. Called by
# `make test-python`.
source tests/install/common.sh

export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_QUIET=1

# has_tools PYTHON: whether it has the required packages, in versions that will do. With no index,
# pip can install nothing.
has_tools() { required | "$1" -m pip --isolated install --no-index -r /dev/stdin &>/dev/null; }
required() { sed '/^# Optional/,$d' python/requirements.txt; }

install_tools() {
    echo "Installing python/requirements.txt into $1"
    "$PYTHON" -m venv --clear "$1" || return
    # The optional packages have no wheels for some processors, and may fail to compile there.
    "$1/bin/python" -m pip install -r python/requirements.txt ||
        required | "$1/bin/python" -m pip install -r /dev/stdin
}

have "$PYTHON" "the Python tests" || exit 0
if ! "$PYTHON" -c 'import ensurepip' 2>/dev/null; then
    skip "the Python tests" "$PYTHON cannot make a virtual environment; on Debian, install python3-venv"
    exit 0
fi
if ! has_tools "$PYTHON"; then
    tools=$TOOLS/$("$PYTHON" -c 'import platform; print(platform.python_version())')
    if ! has_tools "$tools/bin/python" && ! install_tools "$tools"; then
        skip "the Python tests" "pip could not install python/requirements.txt"
        exit 0
    fi
    PYTHON=$tools/bin/python
fi

checkout=$PWD
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
export PIP_NO_INDEX=1 PYTHONDONTWRITEBYTECODE=1

# This wheel packs the installed copy. .ci/package tests one that builds its own.
SNISNET_WHEEL_PREFIX=$STAGE "$PYTHON" -m pip wheel --no-build-isolation --wheel-dir "$OUT" .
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
[[ -x $outside/venv/bin/snisnet ]] || fail "the wheel did not install the tool"
PATH=$outside/venv/bin:$PATH "$python" -m pytest -q "$checkout/python/tests" ${ONLY:+-k "$ONLY"}
