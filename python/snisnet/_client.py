"""The client whose waits block."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Callable, TypeVar

from ._deadline import Deadline
from ._event import Event
from ._state import ShipState
from ._station import Station

Self = TypeVar("Self", bound="Client")


class Client(Station):
    """One station of one crew. Making it waits until it is aboard and has the whole world.

    A thread of its own keeps it up to date, and any thread may use it. Once the connection is
    over, whatever needs it raises the reason.
    """

    def _started(self) -> None:
        try:
            self._connection.wait(self._joined, Deadline(None))
        except BaseException:
            self.close()
            raise

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Sends what is queued, and waits until the client has left. Loops over it then end.

        If the wait is interrupted, the client still leaves in the background.
        """
        self._connection.close()

    def updates(self, interval: float = 0.1) -> Iterator[ShipState]:
        """The ship every `interval` seconds, changed or not. It pauses while not `connected`."""
        with self._until_closed():
            while ship := self._connection.wait(self._ship_if_connected, Deadline(None)):
                pause = Deadline(interval, "interval")
                yield ship
                self._connection.wait(self._connection.check_open, pause)

    def events(self, timeout: float | None = None) -> Iterator[Event]:
        """Each event since the join, once, for `timeout` seconds. 0 gives those that are there."""
        deadline = Deadline(timeout)
        with self._until_closed():
            while deadline.left() and (event := self._connection.wait(self._next_event, deadline)):
                yield event
            yield from self._present_events()

    def wait_until(
        self, condition: Callable[[ShipState], object], timeout: float | None = None
    ) -> ShipState:
        """The ship, as soon as `condition` is true of it. Raises `TimedOutError` if too late."""
        deadline = Deadline(timeout)
        ship = self._connection.wait(lambda: self._ship_if(condition), deadline)
        if ship is None:
            raise deadline.missed()
        return ship
