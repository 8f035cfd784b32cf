import subprocess
import sys

from servers import PATIENCE, require_module

PROGRAM = f"""
import sys, snisnet
with snisnet.Client(sys.argv[1], ship="Alpha", join_timeout={PATIENCE}) as client:
    client.throttle(42)
print(snisnet.__file__)
"""


def test_a_frozen_program_has_the_library(served, client, tmp_path):
    require_module("PyInstaller")
    (tmp_path / "lever.py").write_text(PROGRAM)
    subprocess.run([sys.executable, "-m", "PyInstaller", "lever.py"], cwd=tmp_path, check=True)
    bundle = tmp_path / "dist/lever"
    printed = subprocess.check_output([bundle / "lever", served.address], text=True)
    assert printed.startswith(str(bundle))
    client.wait_until(lambda ship: ship.throttle == 42, PATIENCE)
