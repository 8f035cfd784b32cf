import asyncio
import socket
import subprocess
import sys

import pytest

import snisnet
from servers import PATIENCE, longer_and_longer, reserved_port, skip_unless_required


@pytest.mark.parametrize("way", ["lobby", "sslp"])
def test_either_way_alone_finds_it(served, way, request):
    search = dict(served.search)
    if way == "lobby":
        search["sslp_port"] = reserved_port(socket.SOCK_DGRAM)
    else:
        silent_lobby = socket.create_server(("127.0.0.1", 0))
        request.addfinalizer(silent_lobby.close)
        search["lobby"] = f"127.0.0.1:{silent_lobby.getsockname()[1]}"
    wanted = snisnet.Server("Test game", "127.0.0.1", served.port, "SNIS001")
    assert any(wanted in snisnet.find(it, **search) for it in longer_and_longer())
    searches = (snisnet.find_async(it, **search) for it in longer_and_longer())
    assert any(wanted in asyncio.run(each) for each in searches)


def test_a_lobby_that_was_asked_for_must_answer(served):
    with pytest.raises(snisnet.errors.RefusedError):
        snisnet.find(PATIENCE, **{**served.search, "lobby": f"127.0.0.1:{reserved_port()}"})


@pytest.mark.parametrize("server", ["any", "test GAME", "127.0.0.1"])
def test_a_client_finds_its_server(served, server):
    with snisnet.Client(server, ship="Alpha", join_timeout=PATIENCE, **served.search) as client:
        assert client.address == ("127.0.0.1", served.port)


NAMESPACE = ["unshare", "--map-root-user", "--net", "sh", "-ec"]
LAN = """
ip link set lo up; ip link add lan0 type veth peer name lan1
ip address add 10.9.0.1/24 broadcast + dev lan0; ip link set lan0 up; ip link set lan1 up
"""
FINDER = f"""
import snisnet
found = next(filter(None, (snisnet.find() for _ in range({PATIENCE // 3}))))
with snisnet.Client("orion", ship="Alpha", join_timeout={PATIENCE}) as client:
    print(*(server.host for server in found), client.address[0])
"""


def test_with_no_settings_it_hears_a_lobby_on_the_lan():
    if subprocess.run(["env", *NAMESPACE, LAN], capture_output=True).returncode:
        skip_unless_required("it cannot make a network namespace")
    serve = "snisnet serve --bind 10.9.0.1 --no-advertise --name Orion >&2 & trap 'kill $!' EXIT"
    command = [*NAMESPACE, f'{LAN}{serve}\n"$0" -c "$1"', sys.executable, FINDER]
    assert subprocess.check_output(command, text=True) == "10.9.0.1 10.9.0.1\n"
