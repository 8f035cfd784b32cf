import importlib.metadata
import os
import subprocess
import sys

import pytest

from servers import CHECKOUT


def test_the_wheel_has_the_licence_notices():
    notices = {file.name: file for file in importlib.metadata.files("snisnet")}
    assert "The snisnet authors" in notices["LICENSE"].read_text()
    assert "\nsubtle " in notices["THIRD-PARTY.txt"].read_text()


@pytest.mark.parametrize(
    ("program", "cause"), [(None, "not on PATH"), ("echo cargo 1.9.0", "is version 1.9.0")]
)
def test_pip_says_how_to_get_rust(tmp_path, program, cause):
    cargo = tmp_path / "cargo"
    if program:
        cargo.write_text(f"#!/bin/sh\n{program}\n")
        cargo.chmod(0o755)
    command = [sys.executable, "-m", "pip", "wheel", "--no-build-isolation", CHECKOUT]
    environment = {**os.environ, "CARGO": str(cargo), "PIP_QUIET": "0"}
    ended = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert ended.returncode != 0
    assert cause in ended.stderr
    assert "rustup" in ended.stderr
