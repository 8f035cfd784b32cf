"""A C client, and the thread that keeps it serviced."""

from __future__ import annotations

import atexit
import collections
import ctypes
import logging
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Callable, TypeVar

from . import _abi, events
from ._convert import optional, printable, sized
from ._error import Error, check, failure
from ._message import Message, from_c
from .errors import ClosedError, ResolveError, StateError

T = TypeVar("T")

MOST_EVENTS = 10_000

_log = logging.getLogger("snisnet")


class Connection:
    """Any thread may read the public attributes, and only the connection's own sets them."""

    def __init__(self, config: _abi.snisnet_client_config, messages: Iterable[type[Message]]):
        self.info = sized(_abi.snisnet_client_info)
        # From the first acceptance on, the ship as it was last seen.
        self.ship: _abi.snisnet_ship_state | None = None
        self.is_aboard = False
        self.events: collections.deque[events.Event] = collections.deque(maxlen=MOST_EVENTS)
        self.events_dropped = 0
        self.is_closed = False
        self.ending: Exception | None = None

        self._handle = ctypes.c_void_p()
        # The thread holds `_in_use` while it waits in the library. Another takes `_turnstile`
        # and wakes it, and so cannot be overtaken. A signal handler may take both again.
        self._in_use, self._turnstile = threading.RLock(), threading.RLock()
        self._listeners: set[Callable[[], object]] = set()
        self._messages = {kind._code: kind for kind in messages}
        self._next_event = (
            _abi.snisnet_client_next_event if messages else _abi.snisnet_client_next_happening
        )
        # So that a script's last commands leave, though it never closes its client.
        atexit.register(self.close)
        threading.Thread(target=self._run, args=(config,), name="snisnet", daemon=True).start()

    def use(self, action: Callable[[ctypes.c_void_p], T]) -> T:
        """Lends the handle to `action`, unless the connection is over."""
        with self._turnstile:
            self.check_open()
            if self.ship is None:
                raise not_joined()
            _abi.snisnet_client_wake(self._handle)
            with self._in_use:
                self.check_open()
                return action(self._handle)

    def check_open(self) -> None:
        if self.is_closed:
            raise ClosedError("the client has been closed")
        if self.ending is not None:
            raise self.ending.with_traceback(None)

    def close(self) -> None:
        with self._turnstile:
            self.is_closed = True
            _abi.snisnet_client_wake(self._handle)
            with self._in_use:
                handle, self._handle.value = self._handle.value, None
                _abi.snisnet_client_free(handle)
        atexit.unregister(self.close)
        self._notify()

    @contextmanager
    def telling(self, listener: Callable[[], object]) -> Iterator[None]:
        """Calls `listener`, on any thread, whenever an attribute may have changed."""
        self._listeners.add(listener)
        try:
            yield
        finally:
            self._listeners.discard(listener)

    def _notify(self) -> None:
        for listener in self._listeners.copy():
            listener()

    def _run(self, config: _abi.snisnet_client_config) -> None:
        try:
            handle = _open(config)
            with self._turnstile:
                self._handle.value = handle.value
                if self.is_closed:
                    self.close()
            while self._serve():
                self._notify()
        except Exception as error:
            self.ending, self.is_aboard = error, False
            self._notify()
            if not isinstance(error, Error):
                raise

    def _serve(self) -> bool:
        with self._turnstile:
            pass
        with self._in_use:
            if self.is_closed:
                return False
            check(_abi.snisnet_client_service(self._handle, -1))
            news = list(self._take_events())
            self._look(news)
        # A log handler may be slow, or want a lock that a caller holds.
        for event in news:
            if isinstance(event, events.Lost):
                _log.warning("%s; trying again", event.reason)
        return True

    def _take_events(self) -> Iterator[events.Event | Exception]:
        event = sized(_abi.snisnet_client_event)
        while check(self._next_event(self._handle, event)):
            if event.kind == _abi.SNISNET_CLIENT_MESSAGE:
                yield from self._meanings(event)
            elif event.kind == _abi.SNISNET_CLIENT_LOST:
                yield events.Lost(printable(event.reason))
            elif event.kind == _abi.SNISNET_CLIENT_MOVING:
                yield events.Moving(printable(event.reason))
            elif event.kind == _abi.SNISNET_CLIENT_ENDED:
                yield failure(event.status, event.reason)

    def _meanings(self, event: Any) -> Iterator[events.Event]:
        if event.happening:
            yield events._HAPPENINGS[event.happening](event.value, printable(event.text))
        message = (event.message_068 or event.message).contents
        kind = self._messages.get(message.type if event.message_068 else message.opcode)
        if kind is not None:
            yield from_c(kind, message)

    def _look(self, news: list[events.Event | Exception]) -> None:
        """Publishes the ship, and only then the events, so that it is never older than they are."""
        info, ship = sized(_abi.snisnet_client_info), sized(_abi.snisnet_ship_state)
        check(_abi.snisnet_client_get_info(self._handle, info))
        has_ship = check(_abi.snisnet_client_get_ship(self._handle, ship))
        has_left = any(isinstance(event, (events.Lost, events.Moving)) for event in news)
        had_joined, was_aboard = self.ship is not None, self.is_aboard and not has_left

        self.is_aboard = has_ship and (had_joined or bool(info.accepted))
        if optional(info.ship_id) is not None:
            self.info = info
        if self.is_aboard:
            self.ship = ship
        for event in news:
            if isinstance(event, Exception):
                raise event
            if had_joined or not isinstance(event, (events.Lost, events.Moving)):
                self._queue(event)
        if had_joined and self.is_aboard and not was_aboard:
            self._queue(events.Back())

    def _queue(self, event: events.Event) -> None:
        self.events_dropped += len(self.events) == MOST_EVENTS
        self.events.append(event)


def not_joined() -> StateError:
    return StateError("the client has not joined yet: await it, or use `async with`")


def _open(config: _abi.snisnet_client_config) -> ctypes.c_void_p:
    handle = ctypes.c_void_p()
    try:
        check(_abi.snisnet_client_new(config, ctypes.byref(handle)))
    except ResolveError:
        if config.port or config.host is None:
            raise
        # A word with no port is a server's name unless a host has it.
        config.host, config.server_name = None, config.host
        check(_abi.snisnet_client_new(config, ctypes.byref(handle)))
    return handle
