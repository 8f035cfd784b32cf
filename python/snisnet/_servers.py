"""Finding game servers, by SSLP and in lobbies."""

from __future__ import annotations

import asyncio
import ctypes
import re
import socket
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import Any

from . import _abi
from ._convert import c_number, c_text, printable, sized
from ._deadline import Deadline
from ._error import check, failure
from ._message import GENERATIONS
from ._threads import call_blocking
from .errors import InvalidArgumentError

_ADDRESS = re.compile(r"(?:\[(?P<bracketed>.+)\]|(?P<plain>[^:]+))(?::(?P<port>.*))?")
_ROUND_MS = 20
# No LAN has this many.
_MOST_LOBBIES = 32
_THIS_MACHINE = b"127.0.0.1"


@dataclass(frozen=True)
class Server:
    """A game server. Its texts are safe to print."""

    name: str
    """For today's game, the name of its solar system."""
    host: str
    port: int
    protocol: str
    """Such as "SNIS068". A lobby may list one that snisnet does not speak."""


def split_address(name: str, address: str) -> tuple[bytes, int]:
    """The host, and the port or else 0."""
    c_text(name, address)
    address = address.strip()
    parts = _ADDRESS.fullmatch(address)
    if parts is None or (parts["plain"] and address.count(":") > 1):
        if not address:
            raise InvalidArgumentError(f"{name} is empty")
        return c_text(name, address), 0
    port = parts["port"]
    if port is not None and not (port.isdecimal() and 0 < int(port) < 2**16):
        raise InvalidArgumentError(f"the port of {name} is {port!r}; it must be from 1 to 65535")
    return c_text(name, parts["bracketed"] or parts["plain"]), int(port or 0)


def find(
    timeout: float = 2.5,
    *,
    lobby: str | None = None,
    loopback_only: bool = False,
    sslp_port: int | None = None,
) -> list[Server]:
    """The servers that show within `timeout` seconds, today's first.

    It asks by SSLP, and in the lobby on this machine, in those that announce themselves (which
    they do every 2 s) and in `lobby`. Only that one's failure is an error.
    """
    rounds, servers = _search(timeout, lobby, loopback_only, sslp_port), []
    try:
        while (found := call_blocking(lambda: next(rounds, None))) is not None:
            servers += found
    finally:
        # Under gevent, an interrupted round is still running. The search then ends with it.
        with suppress(ValueError):
            rounds.close()
    return _in_order(servers)


async def find_async(
    timeout: float = 2.5,
    *,
    lobby: str | None = None,
    loopback_only: bool = False,
    sslp_port: int | None = None,
) -> list[Server]:
    """`find` for asyncio."""
    # A thread for each round, so that a search that is cancelled ends with its round.
    rounds, servers = _search(timeout, lobby, loopback_only, sslp_port), []
    while (found := await asyncio.to_thread(next, rounds, None)) is not None:
        servers += found
    return _in_order(servers)


def _in_order(servers: list[Server]) -> list[Server]:
    """Each once, though both SSLP and a lobby know of it."""
    distinct = {(server.host, server.port): server for server in servers}
    return sorted(distinct.values(), key=lambda it: (it.protocol != "SNIS068", it.name, it.port))


def _search(
    timeout: float, lobby: str | None, loopback_only: bool, sslp_port: int | None
) -> Generator[list[Server], None, None]:
    """The news of each round."""
    deadline = Deadline(timeout)
    given, port = (None, 0) if lobby is None else split_address("lobby", lobby)
    port = port or _abi.SNISNET_LOBBY_PORT
    with ExitStack() as stack:
        discovery = _start_sslp(stack, loopback_only, sslp_port)
        queries = {host: _ask(stack, host, port) for host in {given, _THIS_MACHINE} if host}
        lookout = None if loopback_only else _listen(stack, port)
        while deadline.left():
            for host in _announcers(lookout) if lookout else ():
                if host not in queries and len(queries) < _MOST_LOBBIES:
                    queries[host] = _ask(stack, host, port)
            found = list(_advertised(discovery))
            for host, query in queries.items():
                found += _listed(query, host, is_required=host == given)
            yield found


def _open(
    stack: ExitStack, new: Callable[..., int], free: Callable[..., None], config: ctypes.Structure
) -> ctypes.c_void_p:
    handle = ctypes.c_void_p()
    stack.callback(free, handle)
    check(new(config, ctypes.byref(handle)))
    return handle


def _start_sslp(stack: ExitStack, loopback_only: bool, port: int | None) -> ctypes.c_void_p:
    config = _abi.snisnet_discovery_config()
    check(_abi.snisnet_discovery_config_init(config, ctypes.sizeof(config)))
    config.loopback_only = bool(loopback_only)
    config.port = c_number("sslp_port", port or config.port, 65535)
    discovery = _open(stack, _abi.snisnet_discovery_new, _abi.snisnet_discovery_free, config)
    for tag in GENERATIONS:
        check(_abi.snisnet_discovery_find(discovery, tag.encode(), 0, 0, None))
    return discovery


def _advertised(discovery: ctypes.c_void_p) -> Iterator[Server]:
    check(_abi.snisnet_discovery_service(discovery, _ROUND_MS))
    event = sized(_abi.snisnet_discovery_event)
    while check(_abi.snisnet_discovery_next_event(discovery, event)):
        if event.kind == _abi.SNISNET_DISCOVERY_FOUND:
            host, port = event.address.host.decode(), event.address.port
            yield Server(printable(event.name), host, port, printable(event.service_type))


def _listen(stack: ExitStack, port: int) -> socket.socket | None:
    """A socket for lobbies' announcements, beside any of the game's clients on this machine."""
    lookout = stack.enter_context(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
    lookout.setblocking(False)
    lookout.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    if sys.platform == "darwin":
        lookout.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    try:
        lookout.bind(("", port))
    except OSError:
        return None
    return lookout


def _announcers(lookout: socket.socket) -> Iterator[bytes]:
    """A lobby is where its announcement came from, so what that says does not matter."""
    with suppress(OSError):
        for _ in range(_MOST_LOBBIES):
            _, (host, _) = lookout.recvfrom(64)
            yield host.encode()


def _ask(stack: ExitStack, host: bytes, port: int) -> ctypes.c_void_p:
    config = _abi.snisnet_lobby_query_config()
    check(_abi.snisnet_lobby_query_config_init(config, ctypes.sizeof(config)))
    config.lobby_host, config.lobby_port, config.game_type = host, port, b"SNIS"
    return _open(stack, _abi.snisnet_lobby_query_new, _abi.snisnet_lobby_query_free, config)


def _listed(query: ctypes.c_void_p, lobby: bytes, *, is_required: bool) -> Iterator[Server]:
    check(_abi.snisnet_lobby_query_service(query, 0))
    event = sized(_abi.snisnet_lobby_event)
    while check(_abi.snisnet_lobby_query_next_event(query, event)):
        if event.kind == _abi.SNISNET_LOBBY_LISTED:
            yield _server(event.entry, lobby)
        elif event.kind == _abi.SNISNET_LOBBY_FAILED and is_required:
            raise failure(event.status, event.reason)


def _server(entry: Any, lobby: bytes) -> Server:
    if entry.version == _abi.SNISNET_SSGL_V1:
        name, host, protocol = entry.instance, entry.address.host, b"SNIS001"
    else:
        name, host = entry.location or entry.instance, entry.real_address.host
        protocol = entry.protocol
    # "Here" is the lobby's machine.
    if host == b"0.0.0.0" or (host.startswith(b"127.") and not lobby.startswith(b"127.")):
        host = lobby
    return Server(printable(name), printable(host), entry.address.port, printable(protocol))
