"""Servers on loopback: the tool's, and one that plays a capture of today's game."""

import contextlib
import json
import re
import socket
import subprocess
import threading
import time
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
CAPTURES = CHECKOUT / "tests/data/snis068"
# Only ever reached by a test that fails.
PATIENCE = 60


def free_port(kind=socket.SOCK_STREAM):
    with socket.socket(type=kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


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
        self.lobby_port, self.sslp_port = free_port(), free_port(socket.SOCK_DGRAM)
        self.search = {
            "lobby": f"127.0.0.1:{self.lobby_port}",
            "sslp_port": self.sslp_port,
            "loopback_only": True,
        }
        self.start()

    def start(self, name="Test game"):
        command = ["snisnet", "serve", "--bind=127.0.0.1", "--port=0", "--seed=1", f"--name={name}"]
        command += [f"--lobby-port={self.lobby_port}", f"--sslp-port={self.sslp_port}"]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())[1])
        self.address = f"127.0.0.1:{self.port}"

    def stop(self):
        with self.process:
            self.process.terminate()


class Playback:
    """Sends one client the bytes that the real server once sent, and keeps what comes back."""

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
