"""A C client, and the thread that keeps it serviced."""

from __future__ import annotations

import collections
import copy
import ctypes
import logging
import os
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, Callable, TypeVar

from . import _abi, _process, events
from ._convert import label, lines, optional, printable, sized
from ._deadline import Deadline
from ._error import Error, check, failure
from ._handle import SharedHandle
from ._message import Message, from_c
from ._threads import new_wakeup, start_thread
from .errors import ClosedError, StateError

T = TypeVar("T")

MOST_EVENTS = 10_000
# On Windows, Ctrl-C does not end a wait for a lock, so a long wait is made of short ones.
_LONGEST_WAIT_SECONDS = 0.2

# The class for each event of the library that has only a reason.
_NOTICES: dict[int, Callable[[str], events.Event]] = {
    _abi.SNISNET_CLIENT_LOST: events.Lost,
    _abi.SNISNET_CLIENT_MOVING: events.Moving,
    _abi.SNISNET_CLIENT_WAITING: events.Waiting,
    _abi.SNISNET_CLIENT_COMMAND_FAILED: events.CommandFailed,
}

_log = logging.getLogger("snisnet")


class Connection:
    """The connection's thread makes the C client, services it and frees it.

    Any thread may read the public attributes. Nothing here refers to the `Client`, so the garbage
    collector can tell when the program has dropped it.
    """

    def __init__(self, config: _abi.snisnet_client_config, messages: Iterable[type[Message]]):
        self.info = sized(_abi.snisnet_client_info)
        # The ship as it was last seen, or None until the client is first aboard.
        self.ship: _abi.snisnet_ship_state | None = None
        self.is_aboard = False
        self.events: collections.deque[events.Event] = collections.deque(maxlen=MOST_EVENTS)
        self.events_dropped = 0
        # Whether the program has asked to close the connection.
        self.is_closed = False
        # Why the connection has ended, if it ended by itself.
        self.ending: Exception | None = None

        self._handle = SharedHandle()
        self._thread_id: int | None = None
        self._is_freed = False
        # True while the thread looks up a host name or logs a lost connection. Either can take any
        # time, and there is no server to leave then, so `close` does not wait for the thread.
        self._is_busy_offline = True
        self._listeners: set[Callable[[], object]] = set()
        self._messages = {kind._code: kind for kind in messages}
        self._next_event = (
            _abi.snisnet_client_next_event if messages else _abi.snisnet_client_next_happening
        )
        _process.add(self)
        start_thread(lambda: self._run(config))

    def use(self, action: Callable[[ctypes.c_void_p], T]) -> T:
        """Calls `action` with the handle, or raises the reason why the connection is over."""

        def checked(handle: ctypes.c_void_p) -> T:
            self.check_open()
            return action(handle)

        self.check_open()
        if self.ship is None:
            raise not_joined()
        return self._handle.borrow(checked)

    def check_open(self) -> None:
        """Raises the reason why the connection is over, if it is."""
        if self.is_closed:
            raise ClosedError("the client has been closed")
        if self.ending is not None:
            # Raising the stored exception would share one traceback between all threads.
            raise copy.copy(self.ending)

    def start_closing(self) -> None:
        """Asks the thread to leave the server. It never waits, so a finalizer may call it."""
        self.is_closed = True
        self._handle.wake()

    def has_left(self) -> bool | None:
        """After `start_closing`: True once there is nothing more to wait for, and else None."""
        # In these cases the thread cannot go on before the caller returns, if ever.
        would_deadlock = (
            threading.get_ident() == self._thread_id
            or self._handle.is_held_by_this_thread()
            or sys.is_finalizing()
        )
        return self._is_freed or self._is_busy_offline or would_deadlock or None

    def close(self) -> None:
        """Waits until the thread has left the server. If it is interrupted, the thread goes on."""
        self.start_closing()
        # While the interpreter shuts down, the modules that a wait needs may be gone.
        if not self.has_left():
            self.wait(self.has_left, Deadline(None))

    def wait(self, poll: Callable[[], T | None], deadline: Deadline) -> T | None:
        """Blocks until `poll` returns something other than None, or until the deadline."""
        wakeup = new_wakeup()
        with self.listening(wakeup.notify):
            while (found := poll()) is None and deadline.left():
                wakeup.wait(min(deadline.left(), _LONGEST_WAIT_SECONDS))
        return found

    @contextmanager
    def listening(self, listener: Callable[[], object]) -> Iterator[None]:
        """Has the connection's thread call `listener` whenever an attribute may have changed."""
        self._listeners.add(listener)
        try:
            yield
        finally:
            self._listeners.discard(listener)

    def pause_for_fork(self, locks: ExitStack) -> None:
        """Keeps the C client unchanged until `locks` is closed, so that a child can free it."""
        self._handle.hold(locks)

    def abandon_in_forked_child(self) -> None:
        """Ends the child's copy of the connection, without disturbing the parent's."""
        self._handle.free_in_forked_child()
        self.events.clear()
        self.is_aboard, self._is_freed = False, True
        self.ending = StateError(
            f"this client belongs to the parent process ({os.getppid()}); "
            "a forked child must make its own"
        )

    def _notify(self) -> None:
        for listener in self._listeners.copy():
            listener()

    def _run(self, config: _abi.snisnet_client_config) -> None:
        self._thread_id = threading.get_ident()
        try:
            self._handle.set(_open(config))
            self._is_busy_offline = False
            while not self.is_closed:
                news = self._handle.borrow_for_service(self._service)
                self._notify()
                self._log_problems(news)
        except Exception as error:
            self.ending, self.is_aboard = error, False
            if not isinstance(error, Error):
                raise
        finally:
            # Waits for events end now, since freeing can take a while.
            self._notify()
            self._handle.free()
            self._is_freed = True
            _process.remove(self)
            self._notify()

    def _service(self, handle: ctypes.c_void_p) -> list[events.Event | Exception]:
        """Waits for the network or a wake-up, and publishes and returns what has happened."""
        check(_abi.snisnet_client_service(handle, -1))
        news = list(self._take_events(handle))
        self._publish(handle, news)
        return news

    def _log_problems(self, news: list[events.Event | Exception]) -> None:
        """The handle must not be held here: a log handler may be slow, or wait for a lock."""
        for event in news:
            if isinstance(event, events.CommandFailed):
                _log.warning("%s", event.reason)
            elif isinstance(event, (events.Lost, events.Waiting)):
                self._is_busy_offline = not self.is_aboard
                self._notify()
                advice = "; trying again" if isinstance(event, events.Lost) else ""
                _log.warning("%s%s", event.reason, advice)
                self._is_busy_offline = False

    def _take_events(self, handle: ctypes.c_void_p) -> Iterator[events.Event | Exception]:
        event = sized(_abi.snisnet_client_event)
        while check(self._next_event(handle, event)):
            if event.kind == _abi.SNISNET_CLIENT_MESSAGE:
                yield from self._meanings(event)
            elif event.kind == _abi.SNISNET_CLIENT_ENDED:
                yield failure(event.status, event.reason)
            elif event.kind in _NOTICES:
                yield _NOTICES[event.kind](printable(event.reason))

    def _meanings(self, event: Any) -> Iterator[events.Event]:
        if event.happening:
            parts = () if event.body is None else (label(event.sender), printable(event.body))
            yield events._HAPPENINGS[event.happening](event.value, _happening_text(event), *parts)
        message = (event.message_068 or event.message).contents
        kind = self._messages.get(message.type if event.message_068 else message.opcode)
        if kind is not None:
            yield from_c(kind, message)

    def _publish(self, handle: ctypes.c_void_p, news: list[events.Event | Exception]) -> None:
        """Publishes the ship, and only then the events, so that it is never older than they are."""
        info, ship = sized(_abi.snisnet_client_info), sized(_abi.snisnet_ship_state)
        check(_abi.snisnet_client_get_info(handle, info))
        has_ship = check(_abi.snisnet_client_get_ship(handle, ship))
        was_cut_off = any(isinstance(event, (events.Lost, events.Moving)) for event in news)
        had_joined, was_aboard = self.ship is not None, self.is_aboard and not was_cut_off

        self.is_aboard = has_ship and (had_joined or bool(info.accepted and info.world_complete))
        if optional(info.ship_id) is not None:
            self.info = info
        if self.is_aboard:
            self.ship = ship
        for event in news:
            if isinstance(event, Exception):
                raise event
            if had_joined or not isinstance(event, (events.Lost, events.Moving, events.Waiting)):
                self._queue(event)
        if had_joined and self.is_aboard and not was_aboard:
            self._queue(events.Back())

    def _queue(self, event: events.Event) -> None:
        self.events_dropped += len(self.events) == MOST_EVENTS
        self.events.append(event)


def _happening_text(event: Any) -> str:
    """Only a mission's text has several lines. A line break in any other text is escaped."""
    if event.happening == _abi.SNISNET_HAPPENING_SCREEN_TEXT:
        return lines(event.text)
    return printable(event.text)


def not_joined() -> StateError:
    return StateError("the client has not joined yet: await it, or use `async with`")


def _open(config: _abi.snisnet_client_config) -> ctypes.c_void_p:
    handle = ctypes.c_void_p()
    check(_abi.snisnet_client_new(config, ctypes.byref(handle)))
    return handle
