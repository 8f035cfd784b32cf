import re
import subprocess
import sys

from servers import PATIENCE, require_module, skip_unless_required

NO_LIBPYTHON = r"Python (shared )?library.* not found|Python was built without a shared library"
PROGRAM = f"""
import sys, snisnet
with snisnet.Client(sys.argv[1], ship="Alpha", join_timeout={PATIENCE}) as client:
    client.throttle(42)
print(snisnet.__file__)
"""


def test_a_frozen_program_has_the_library(served, client, tmp_path):
    require_module("PyInstaller")
    (tmp_path / "lever.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "PyInstaller", "lever.py"]
    frozen = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    if frozen.returncode != 0 and re.search(NO_LIBPYTHON, frozen.stderr):
        skip_unless_required("PyInstaller needs Python's shared library")
    assert frozen.returncode == 0, frozen.stderr
    bundle = tmp_path / "dist/lever"
    printed = subprocess.check_output([bundle / "lever", served.address], text=True)
    assert printed.startswith(str(bundle))
    client.wait_until(lambda ship: ship.throttle == 42, PATIENCE)
