"""Servers on loopback: `snisnet serve`, and one that plays back a SNIS068 capture."""

import atexit
import contextlib
import importlib.util
import json
import os
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
CAPTURES = CHECKOUT / "tests/data/snis068"
# A time limit in seconds that only a failing test reaches.
PATIENCE = 60
PATIENT_TIMEOUTS = {"join_timeout": PATIENCE, "silence_timeout": PATIENCE}

_reservations = contextlib.ExitStack()
atexit.register(_reservations.close)


def reserved_port(kind=socket.SOCK_STREAM):
    """A port at which nothing answers, unless a test starts a server there.

    It stays bound until the tests end, so the system gives it to no other program.
    """
    holder = _reservations.enter_context(socket.socket(type=kind))
    holder.bind(("127.0.0.1", 0))
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    if kind == socket.SOCK_DGRAM:
        # A connected socket takes no datagram that is meant for the server.
        holder.connect(holder.getsockname())
    return holder.getsockname()[1]


def skip_unless_required(reason):
    """Skips a test that this machine cannot run. CI sets the variable, and so must run it."""
    assert "SNISNET_REQUIRE_ALL_TESTS" not in os.environ, reason
    pytest.skip(reason)


def require_module(name):
    if importlib.util.find_spec(name) is None:
        skip_unless_required(f"{name} is not installed")


def run_script(served, script, first=""):
    """Runs a script in a new interpreter, where `join()` makes a client of the ship Alpha.

    The script must succeed with nothing on stderr, where exit handlers and threads report errors.
    """
    source = f"""{first}
import snisnet
SEARCH = {served.search!r}
def join():
    return snisnet.Client({served.address!r}, ship="Alpha", **{PATIENT_TIMEOUTS!r})
{script}"""
    command = [sys.executable, "-Walways::ResourceWarning", "-c", source]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (ended.returncode, ended.stderr) == (0, ""), ended.stderr


def longer_and_longer():
    """Times for searches, of which one is long enough however slow the machine is."""
    return (0.1 * 2**doublings for doublings in range(10))


def eventually(condition):
    give_up = time.monotonic() + PATIENCE
    while not (outcome := condition()):
        assert time.monotonic() < give_up
        time.sleep(0.01)
    return outcome


def expected(capture, side):
    return map(json.loads, (CAPTURES / f"{capture}.{side}.jsonl").read_text().splitlines())


def sent_by_the_real_client(capture, name, **fields):
    stream = (CAPTURES / f"{capture}.c2s.bin").read_bytes()
    for line in expected(capture, "c2s"):
        if line["name"] == name and fields.items() <= line["fields"].items():
            return stream[line["offset"] :][: line["length"]]
    raise LookupError(name)


class Served:
    """`snisnet serve`, with a lobby and an SSLP port of its own."""

    def __init__(self):
        self.lobby_port, self.sslp_port = reserved_port(), reserved_port(socket.SOCK_DGRAM)
        self.search = {
            "lobby": f"127.0.0.1:{self.lobby_port}",
            "sslp_port": self.sslp_port,
            "loopback_only": True,
        }
        self.start()

    def start(self, name="Test game"):
        """Starts the server, each time at a new port."""
        self.port = reserved_port()
        self.address = f"127.0.0.1:{self.port}"
        command = ["snisnet", "serve", "--bind=127.0.0.1", "--seed=1", f"--name={name}"]
        command += [f"--port={self.port}"]
        command += [f"--lobby-port={self.lobby_port}", f"--sslp-port={self.sslp_port}"]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        assert self.address in self.process.stdout.readline()

    def stop(self):
        with self.process:
            self.process.terminate()


class Playback:
    """Sends one client a capture from the real server, and records what the client sends."""

    def __init__(self, capture, edit=bytes):
        self.stream = edit((CAPTURES / f"{capture}.s2c.bin").read_bytes())
        self.received = b""
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self.listener.getsockname()[1]}"
        self.thread = threading.Thread(target=self.play, daemon=True)
        self.thread.start()

    def play(self):
        with self.listener:
            self.peer, _ = self.listener.accept()
        with self.peer, contextlib.suppress(ConnectionError):
            self.received = self.peer.recv(4096)
            self.peer.sendall(self.stream)
            while chunk := self.peer.recv(65536):
                self.received += chunk

    def everything_received(self):
        self.thread.join(PATIENCE)
        return self.received
