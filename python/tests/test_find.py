import asyncio
import socket

import pytest

import snisnet
from servers import PATIENCE, eventually, free_port
from snisnet._servers import split_address


@pytest.mark.parametrize("way", ["lobby", "sslp"])
def test_either_way_alone_finds_it(served, way, request):
    search = dict(served.search)
    if way == "lobby":
        search["sslp_port"] = free_port(socket.SOCK_DGRAM)
    else:
        silent_lobby = socket.create_server(("127.0.0.1", 0))
        request.addfinalizer(silent_lobby.close)
        search["lobby"] = f"127.0.0.1:{silent_lobby.getsockname()[1]}"
    wanted = snisnet.Server("Test game", "127.0.0.1", served.port, "SNIS001")
    eventually(lambda: wanted in snisnet.find(0.2, **search))
    eventually(lambda: wanted in asyncio.run(snisnet.find_async(0.2, **search)))


def test_a_lobby_that_was_asked_for_must_answer(served):
    with pytest.raises(snisnet.errors.RefusedError):
        snisnet.find(PATIENCE, **{**served.search, "lobby": f"127.0.0.1:{free_port()}"})


@pytest.mark.parametrize("server", ["any", "test GAME", "127.0.0.1"])
def test_a_client_finds_its_server(served, server):
    with snisnet.Client(server, ship="Alpha", join_timeout=PATIENCE, **served.search) as client:
        assert client.address == ("127.0.0.1", served.port)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (" pi.local:80\r\n", (b"pi.local", 80)),
        ("[::1]:80", (b"::1", 80)),
        ("[::1]", (b"::1", 0)),
        ("fe80::1", (b"fe80::1", 0)),
        ("::1", (b"::1", 0)),
    ],
)
def test_addresses_as_people_write_them(text, parts):
    assert split_address("server", text) == parts
