"""The events that are about the connection."""

from __future__ import annotations

from dataclasses import dataclass


class Event:
    """Anything that `Client.events` gives. A later release may add kinds."""


@dataclass(frozen=True)
class Lost(Event):
    """With `reconnect`: there is no connection, and the client is trying to make one."""

    reason: str


@dataclass(frozen=True)
class Moving(Event):
    """The client has left in order to join again, as it does at a warp gate."""

    reason: str


@dataclass(frozen=True)
class Back(Event):
    """After `Lost` or `Moving`, the ship can be read and commanded again. All ids are new."""
