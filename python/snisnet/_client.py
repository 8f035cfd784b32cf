"""The client whose waits block."""

from __future__ import annotations

import contextlib
import queue
from collections.abc import Iterator
from typing import Callable, TypeVar

from ._deadline import Deadline
from ._event import Event
from ._state import ShipState
from ._station import Station

T = TypeVar("T")
Self = TypeVar("Self", bound="Client")

# On Windows, Ctrl-C does not end a wait for a lock.
_LONGEST_NAP = 0.2


class Client(Station):
    """One station of one crew. Making it waits until the ship is there and the crew accepted.

    A thread of its own keeps it up to date, and any thread may use it. Once the connection is
    over, whatever needs it raises the reason.
    """

    def _started(self) -> None:
        try:
            self._wait(self._joined, Deadline(None))
        except BaseException:
            self.close()
            raise

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Sends what is queued and leaves, within 100 ms. Loops over this client then end."""
        self._connection.close()

    def updates(self, interval: float = 0.1) -> Iterator[ShipState]:
        """The ship every `interval` seconds, changed or not. It pauses while not `connected`."""
        with self._until_closed():
            while ship := self._wait(self._ship_if_connected, Deadline(None)):
                pause = Deadline(interval)
                yield ship
                self._wait(self._connection.check_open, pause)

    def events(self, timeout: float | None = None) -> Iterator[Event]:
        """Each event since the join, once, for `timeout` seconds. 0 gives those that are there."""
        deadline = Deadline(timeout)
        with self._until_closed():
            while deadline.left() and (event := self._wait(self._next_event, deadline)):
                yield event
            yield from self._present_events()

    def wait_until(
        self, condition: Callable[[ShipState], object], timeout: float | None = None
    ) -> ShipState:
        """The ship, as soon as `condition` is true of it. Raises `TimedOutError` if too late."""
        deadline = Deadline(timeout)
        ship = self._wait(lambda: self._ship_if(condition), deadline)
        if ship is None:
            raise deadline.missed()
        return ship

    def _wait(self, look: Callable[[], T | None], deadline: Deadline) -> T | None:
        # Unlike an Event, it may be told by a signal handler that closes the client.
        changes: queue.SimpleQueue[None] = queue.SimpleQueue()
        with self._connection.telling(lambda: changes.put(None)):
            while (found := look()) is None and deadline.left():
                with contextlib.suppress(queue.Empty):
                    changes.get(timeout=min(deadline.left(), _LONGEST_NAP))
                while not changes.empty():
                    changes.get()
        return found
