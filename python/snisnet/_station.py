"""The methods of a client that never wait, and so are the same with and without asyncio."""

from __future__ import annotations

import abc
import ctypes
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Callable, Literal, NoReturn, TypeVar

from . import _abi, _state
from ._commands import Commands
from ._connection import Connection, not_joined
from ._convert import c_milliseconds, c_number, c_text, real_number, sized
from ._error import check
from ._event import Event
from ._message import GENERATIONS, M, Message, from_c, to_c
from ._servers import Server, search_config
from ._state import (
    Cipher,
    Contact,
    Deck,
    Display,
    Kind,
    Mission,
    Object,
    Scan,
    ShipState,
    Star,
    Stats,
    Waypoint,
)
from .errors import ClosedError, InvalidArgumentError, NotFoundError, StateError

T = TypeVar("T")

_JOIN_MODES: dict[object, int] = {
    None: _abi.SNISNET_WAIT_FOR_CREW,
    "if_missing": _abi.SNISNET_JOIN_OR_CREATE,
    False: _abi.SNISNET_ONLY_JOIN,
    True: _abi.SNISNET_ONLY_CREATE,
}


class Station(Commands):
    def __init__(
        self,
        server: str | Server = "any",
        *,
        ship: str,
        password: str = "",
        reconnect: bool = False,
        protocol: Literal["SNIS068", "SNIS001"] | None = None,
        create: bool | Literal["if_missing"] | None = None,
        faction: int | None = None,
        roles: int | None = None,
        messages: Iterable[type[Message]] = (),
        merge_settings: bool = True,
        join_timeout: float | None = 5,
        silence_timeout: float | None = 10,
        lobby: str | None = None,
        loopback_only: bool = False,
        sslp_port: int | None = None,
    ) -> None:
        """Joins a crew.

        Args:
            server: "HOST:PORT", a host, a server's name, one that `find` gave, or "any".
            ship: Clients with the same ship and password are one crew.
            password: It travels in clear.
            reconnect: Whether to keep trying, from the start and after any loss.
            protocol: None takes whichever the server speaks.
            create: None waits for the ship's crew, and in SNIS068 never creates the ship.
                "if_missing" creates the ship if there is none. True only creates it, and False
                only joins it, even with nobody aboard.
            faction: The side of a new ship in SNIS068. None lets the server choose.
            roles: The protocol's role bits, which choose what the server sends. None is all.
            messages: The classes of `snis068` and `snis001` that are to be events too.
            merge_settings: Whether a newer value replaces a setting that has not been sent yet.
            join_timeout: Seconds for finding the server, and as many for its handshake.
            silence_timeout: Seconds for which the server may then send nothing.
            lobby: "HOST[:PORT]" of a lobby to ask, besides those that are found.
            loopback_only: Whether to look only on this machine, and broadcast nothing.
            sslp_port: SSLP's UDP port, if not the usual one.
        """
        config = search_config(lobby, loopback_only, sslp_port)
        if isinstance(server, Server):
            config.host = c_text("host", server.host)
            config.port = c_number("port", server.port, 65535)
        else:
            config.server = c_text("server", server)
        config.ship_name, config.password = c_text("ship", ship), c_text("password", password)
        config.protocol = _protocol_number(protocol)
        if create not in (None, False, True, "if_missing"):
            raise TypeError(f"create must be True, False, None or 'if_missing', not {create!r}")
        config.join = _JOIN_MODES[create]
        if faction is not None:
            config.faction = c_number("faction", faction)
        if roles is not None:
            config.roles = c_number("roles", roles)
        config.reconnect, config.merge_settings = bool(reconnect), bool(merge_settings)
        config.keep_settings = True
        config.join_timeout_ms = c_milliseconds("join_timeout", join_timeout)
        config.silence_timeout_ms = c_milliseconds("silence_timeout", silence_timeout)
        if not isinstance(messages, Iterable):
            raise TypeError(f"messages must be a list of message classes, not {messages!r}")
        self._ship_name = ship
        self._connection = Connection(config, [_message_class(kind) for kind in messages])
        self._started()

    @abc.abstractmethod
    def _started(self) -> None: ...

    def __repr__(self) -> str:
        name = f"snisnet.{type(self).__name__}"
        if not hasattr(self, "_connection"):
            return f"<{name}, not started>"
        connection = self._connection
        if connection.is_closed or connection.ending is not None:
            state = "closed" if connection.is_closed else "ended"
        elif connection.is_aboard:
            state = "connected to {} port {}".format(*self.address)
        else:
            state = "joining"
        return f"<{name} of ship {self._ship_name!r}, {state}>"

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            "a snisnet client cannot be pickled or copied, since it holds a connection; "
            "make another with the same ship and password"
        )

    def __del__(self) -> None:
        # There is no connection if __init__ refused an argument.
        connection = getattr(self, "_connection", None)
        if connection is not None and not connection.is_closed and connection.ending is None:
            message = f"unclosed {self!r}"
            connection.start_closing()
            warnings.warn(message, ResourceWarning, stacklevel=2, source=self)

    @property
    def ship(self) -> ShipState:
        """The own ship now, or while not `connected` as it was last seen."""
        self._connection.check_open()
        if self._connection.ship is None:
            raise not_joined()
        return _state.read_ship_state(self._connection.ship)

    @property
    def connected(self) -> bool:
        """False from `Lost` or `Moving` until `Back`, and at the end."""
        return self._connection.is_aboard and not self._connection.is_closed

    @property
    def protocol(self) -> str:
        """Which generation the server is of: "SNIS068" or "SNIS001"."""
        if self._connection.ship is None:
            raise not_joined()
        number = self._connection.info.protocol
        return next(tag for tag, each in GENERATIONS.items() if each.number == number)

    @property
    def address(self) -> tuple[str, int]:
        """The host and the port of the server that was last joined."""
        if self._connection.ship is None:
            raise not_joined()
        address = self._connection.info.address
        return address.host.decode(), address.port

    @property
    def time(self) -> float:
        """The server's time, in ticks as an object's `timestamp` is, or 0 if it is not known."""
        info = sized(_abi.snisnet_client_info)
        self._call(_abi.snisnet_client_get_info, info)
        return float(info.time)

    @property
    def world_complete(self) -> bool:
        """Whether `objects` has every object. That takes two seconds after a `Back`."""
        return self.connected and bool(self._connection.info.world_complete)

    @property
    def stats(self) -> Stats:
        """The counters, with the round-trip time."""
        stats = sized(_abi.snisnet_client_stats)
        self._call(_abi.snisnet_client_get_stats, stats)
        stats.events_dropped += self._connection.events_dropped
        return _state.read_client_stats(stats)

    def contacts(self, displays: Display = Display.ALL) -> list[Contact]:
        """What these displays show, nearest first, within the limits of the game's sensors."""
        get, bits = _abi.snisnet_client_get_contacts, c_number("displays", displays)
        return self._list(get, _abi.snisnet_contact, _state.read_contact, bits)

    def waypoints(self) -> list[Waypoint]:
        """The crew's waypoints, each with the way to it."""
        get = _abi.snisnet_client_get_waypoints
        return self._list(get, _abi.snisnet_waypoint, _state.read_waypoint)

    def stars(self) -> list[Star]:
        """The solar systems on the star map, in order of name."""
        return self._list(_abi.snisnet_client_get_stars, _abi.snisnet_star, _state.read_star)

    def get_scan(self, id: int) -> Scan | None:
        """What science can show of a scanned contact, of its selection, or of the own ship."""
        scan = sized(_abi.snisnet_scan)
        exists = self._look_up(_abi.snisnet_client_get_scan, c_number("id", id), scan)
        return _state.read_scan(scan) if exists else None

    def get_deck(self) -> Deck | None:
        """The repair deck, with its robot, sockets and parts."""
        deck = sized(_abi.snisnet_deck)
        return _state.read_deck(deck) if self._call(_abi.snisnet_client_get_deck, deck) else None

    def get_mission(self) -> Mission | None:
        """A mission's text, menu and buttons. SNIS001 has none."""
        mission = sized(_abi.snisnet_mission)
        exists = self._call(_abi.snisnet_client_get_mission, mission)
        return _state.read_mission(mission) if exists else None

    def get_cipher(self) -> Cipher | None:
        """The message that the crew is to decipher, if there is one."""
        cipher = sized(_abi.snisnet_cipher)
        exists = self._call(_abi.snisnet_client_get_cipher, cipher)
        return _state.read_cipher(cipher) if exists else None

    def objects(self, kinds: Kind | None = None) -> list[Object]:
        """The objects of these kinds, or of all that are in space, in order of id."""
        bits = _abi.SNISNET_KINDS_OFF_DECK if kinds is None else c_number("kinds", kinds)

        def collect(handle: ctypes.c_void_p) -> list[Object]:
            found, cursor, each = [], ctypes.c_uint64(), sized(_abi.snisnet_object)
            while check(_abi.snisnet_client_next_object(handle, bits, cursor, each)):
                found.append(_state.read_object(each))
            return found

        return self._connection.use(collect)

    def get_object(self, id: int, *, at: float | None = None) -> Object | None:
        """One object, if it exists. In SNIS068, `at` gives its pose at a recent `time`."""
        found, id = sized(_abi.snisnet_object), c_number("id", id)
        if at is None:
            exists = self._look_up(_abi.snisnet_client_get_object, id, found)
        else:
            at = real_number("at", at)
            exists = self._look_up(_abi.snisnet_client_get_object_at, id, at, found)
        return _state.read_object(found) if exists else None

    def latest(self, kind: type[M], id: int | None = None) -> M | None:
        """The latest message of this class about an object, by default the own ship."""
        generation = GENERATIONS[self._checked(kind)._protocol]
        id = self._connection.info.ship_id if id is None else c_number("id", id)
        message = generation.struct()
        try:
            has_come = self._look_up(generation.get_message, id, kind._code, message)
        except InvalidArgumentError:
            # The library names messages as C does, and the caller knows them as classes.
            found = self.get_object(id)
            what = f"object {id}" if found is None else f"object {id}, a Kind.{found.kind.name}"
            raise InvalidArgumentError(f"no {kind.__name__} is kept for {what}") from None
        return from_c(kind, message) if has_come else None

    def crew_state(self, kind: type[M]) -> list[M]:
        """In SNIS068, the messages of this class that hold for the crew until they are replaced."""
        code = self._checked(kind)._code
        if self.protocol == "SNIS001":
            raise InvalidArgumentError(
                "crew_state() is only for SNIS068; the server speaks SNIS001"
            )

        def collect(handle: ctypes.c_void_p) -> list[M]:
            found: list[M] = []
            each = _abi.snisnet_068_message()
            while check(_abi.snisnet_068_client_get_state(handle, code, len(found), each)):
                found.append(from_c(kind, each))
            return found

        return self._connection.use(collect)

    def command(self, text: str) -> bool:
        """Sends a command in a player's words, such as "throttle 80%". It never waits.

        Returns False for an action that cannot be taken now, because the client is between
        connections or the ship is destroyed. A setting is kept until it can be sent. If a command
        comes to nothing after all, a `CommandFailed` event says so.
        """
        words = c_text("the command", text)
        return self._request(lambda handle: _abi.snisnet_client_command(handle, words))

    def send(self, message: Message) -> bool:
        """Sends any request of the server's protocol, and fills in the own ship's id.

        Returns False, having sent nothing, while the client is between connections.
        """
        if not isinstance(message, Message):
            raise TypeError(
                f"send() takes a message of snisnet.snis068 or snisnet.snis001, not {message!r}; "
                "command() takes a text"
            )
        send = GENERATIONS[self._checked(type(message))._protocol].send
        connection = self._connection
        return self._request(lambda handle: send(handle, to_c(message, connection.info.ship_id)))

    def _call(self, function: Callable[..., int], *arguments: object) -> bool:
        return self._connection.use(lambda handle: check(function(handle, *arguments)))

    def _list(
        self,
        function: Callable[..., int],
        struct: type[ctypes.Structure],
        read: Callable[[Any], T],
        *arguments: object,
    ) -> list[T]:
        """Calls a function that fills an array: first for the count, and then for the items."""

        def collect(handle: ctypes.c_void_p) -> list[T]:
            count = ctypes.c_size_t()
            check(function(handle, *arguments, None, 0, count))
            items = (struct * max(count.value, 1))(sized(struct))
            check(function(handle, *arguments, items, len(items), count))
            return [read(item) for item in items[: count.value]]

        return self._connection.use(collect)

    def _look_up(self, function: Callable[..., int], *arguments: object) -> bool:
        def attempt(handle: ctypes.c_void_p) -> bool:
            status = function(handle, *arguments)
            return status != NotFoundError.status and check(status)

        return self._connection.use(attempt)

    def _request(self, queue: Callable[[ctypes.c_void_p], int]) -> bool:
        def attempt(handle: ctypes.c_void_p) -> bool:
            status = queue(handle)
            return status != StateError.status and check(status)

        return self._connection.use(attempt)

    def _checked(self, kind: type[M]) -> type[M]:
        if _message_class(kind)._protocol != self.protocol:
            raise InvalidArgumentError(
                f"{kind.__name__} is of {kind._protocol}, and the server speaks {self.protocol}"
            )
        return kind

    @contextmanager
    def _until_closed(self) -> Iterator[None]:
        """Ends a loop quietly if it was the program that closed the client."""
        try:
            yield
        except ClosedError:
            if not self._connection.is_closed:
                raise

    def _present_events(self) -> Iterator[Event]:
        """Those that are queued now, so that a flood cannot hold a loop past its time."""
        for _ in range(len(self._connection.events) or 1):
            if (event := self._next_event()) is not None:
                yield event

    # The conditions that a client waits for. Each returns None until it is met.

    def _joined(self) -> bool | None:
        if self._connection.ship is not None:
            return True
        self._connection.check_open()
        return None

    def _next_event(self) -> Event | None:
        # Read first: the last events are queued before the ending is.
        ending = self._connection.ending
        try:
            return self._connection.events.popleft()
        except IndexError:
            if ending is not None or self._connection.is_closed:
                self._connection.check_open()
            return None

    def _ship_if(self, condition: Callable[[ShipState], object]) -> ShipState | None:
        ship = self.ship
        return ship if self.connected and condition(ship) else None

    def _ship_if_connected(self) -> ShipState | None:
        return self._ship_if(lambda _: True)


def _protocol_number(protocol: str | None) -> int:
    if protocol is None:
        return _abi.SNISNET_PROTOCOL_ANY
    if not isinstance(protocol, str) or protocol.upper() not in GENERATIONS:
        known = " or ".join(GENERATIONS)
        raise InvalidArgumentError(f"protocol is {protocol!r}; it must be {known}")
    return GENERATIONS[protocol.upper()].number


def _message_class(kind: type[M]) -> type[M]:
    if not (isinstance(kind, type) and issubclass(kind, Message)) or kind is Message:
        raise TypeError(f"{kind!r} is not a message class of snisnet.snis068 or snisnet.snis001")
    return kind
