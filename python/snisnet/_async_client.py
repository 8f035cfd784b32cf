"""The client whose waits are asyncio's."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import AsyncIterator, Generator
from typing import Any, Callable, TypeVar

from ._deadline import Deadline
from ._event import Event
from ._state import ShipState
from ._station import Station

T = TypeVar("T")
Self = TypeVar("Self", bound="AsyncClient")

# Far below the longest timer of any event loop.
_LONGEST_WAIT_SECONDS = 3600


class AsyncClient(Station):
    """`Client` for asyncio. Await it, or enter it with `async with`, to wait for the join.

    Commands and readings never wait, and so are not coroutines.
    """

    def _started(self) -> None:
        pass

    def __await__(self: Self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()

    async def __aenter__(self: Self) -> Self:
        try:
            await self._wait(self._joined, Deadline(None))
        except BaseException:
            await self.close()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Sends what is queued, and waits until the client has left. Loops over it then end.

        If the wait is cancelled, the client still leaves in the background.
        """
        self._connection.start_closing()
        await self._wait(self._connection.has_left, Deadline(None))

    async def updates(self, interval: float = 0.1) -> AsyncIterator[ShipState]:
        """The ship every `interval` seconds, changed or not. It pauses while not `connected`."""
        with self._until_closed():
            while ship := await self._wait(self._ship_if_connected, Deadline(None)):
                pause = Deadline(interval, "interval")
                yield ship
                await self._wait(self._connection.check_open, pause)

    async def events(self, timeout: float | None = None) -> AsyncIterator[Event]:
        """Each event since the join, once, for `timeout` seconds. 0 gives those that are there."""
        deadline = Deadline(timeout)
        with self._until_closed():
            while deadline.left() and (event := await self._wait(self._next_event, deadline)):
                yield event
            for event in self._present_events():
                yield event

    async def wait_until(
        self, condition: Callable[[ShipState], object], timeout: float | None = None
    ) -> ShipState:
        """The ship, as soon as `condition` is true of it. Raises `TimedOutError` if too late."""
        deadline = Deadline(timeout)
        ship = await self._wait(lambda: self._ship_if(condition), deadline)
        if ship is None:
            raise deadline.missed()
        return ship

    async def _wait(self, poll: Callable[[], T | None], deadline: Deadline) -> T | None:
        loop, changed = asyncio.get_running_loop(), asyncio.Event()

        def notify() -> None:
            # The loop may have been closed under a task that still waits.
            with contextlib.suppress(RuntimeError):
                loop.call_soon_threadsafe(changed.set)

        # A loop that never has to wait must still let other tasks run.
        await asyncio.sleep(0)
        with self._connection.listening(notify):
            while (found := poll()) is None and deadline.left():
                timer = loop.call_later(min(deadline.left(), _LONGEST_WAIT_SECONDS), changed.set)
                try:
                    await changed.wait()
                finally:
                    timer.cancel()
                changed.clear()
        return found
