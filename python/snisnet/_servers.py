"""Finding game servers, with the same search that a client makes."""

from __future__ import annotations

import asyncio
import ctypes
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass

from . import _abi
from ._convert import c_number, c_text, printable, sized
from ._deadline import Deadline
from ._error import check
from ._threads import call_blocking

# The search runs in steps this long, so that it can be interrupted or cancelled.
_STEP_MS = 20


@dataclass(frozen=True)
class Server:
    """A game server. Its texts are safe to print."""

    name: str
    """For the original SNIS068 server, the name of its solar system."""
    host: str
    port: int
    protocol: str
    """Such as "SNIS068". A lobby may list one that snisnet does not speak."""
    is_replay: bool = False
    """Whether the server plays a recording."""


def search_config(
    lobby: str | None, loopback_only: bool, sslp_port: int | None
) -> _abi.snisnet_client_config:
    """A client's default settings, with these places to search."""
    config = _abi.snisnet_client_config()
    check(_abi.snisnet_client_config_init(config, ctypes.sizeof(config)))
    if lobby is not None:
        config.lobby_host = c_text("lobby", lobby)
    config.loopback_only = bool(loopback_only)
    config.sslp_port = c_number("sslp_port", sslp_port or 0, 65535)
    return config


def find(
    timeout: float = 2.5,
    *,
    lobby: str | None = None,
    loopback_only: bool = False,
    sslp_port: int | None = None,
) -> list[Server]:
    """The servers that are found within `timeout` seconds, the newest protocol first.

    It asks by SSLP, in the lobby on this machine, in those that announce themselves (which they do
    every 2 s) and in `lobby`. Only a failure of that last one is an error.
    """
    steps, servers = _search(timeout, search_config(lobby, loopback_only, sslp_port)), []
    try:
        while (found := call_blocking(lambda: next(steps, None))) is not None:
            servers = found
    finally:
        # Under gevent, an interrupted step is still running. The search then ends with that step.
        with suppress(ValueError):
            steps.close()
    return servers


async def find_async(
    timeout: float = 2.5,
    *,
    lobby: str | None = None,
    loopback_only: bool = False,
    sslp_port: int | None = None,
) -> list[Server]:
    """`find` for asyncio."""
    steps, servers = _search(timeout, search_config(lobby, loopback_only, sslp_port)), []
    # Each step has a thread, so that a search that is cancelled ends with its step.
    while (found := await asyncio.to_thread(next, steps, None)) is not None:
        servers = found
    return servers


def _search(
    timeout: float, config: _abi.snisnet_client_config
) -> Generator[list[Server], None, None]:
    """Yields the servers that are known after each step."""
    deadline, finder = Deadline(timeout), ctypes.c_void_p()
    try:
        check(_abi.snisnet_finder_new(config, ctypes.byref(finder)))
        while deadline.left():
            check(_abi.snisnet_finder_service(finder, _STEP_MS))
            check(_abi.snisnet_finder_status(finder))
            yield _servers_of(finder)
    finally:
        _abi.snisnet_finder_free(finder)


def _servers_of(finder: ctypes.c_void_p) -> list[Server]:
    servers: list[Server] = []
    game = sized(_abi.snisnet_found_game)
    while check(_abi.snisnet_finder_get_game(finder, len(servers), game)):
        name, protocol, address = printable(game.name), printable(game.protocol), game.address
        servers.append(
            Server(name, address.host.decode(), address.port, protocol, bool(game.is_replay))
        )
    servers.sort(key=lambda server: (server.name, server.port))
    return sorted(servers, key=lambda server: server.protocol, reverse=True)
