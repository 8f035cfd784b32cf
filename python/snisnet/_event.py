"""The base class of events, and the events that concern the connection."""

from __future__ import annotations

from dataclasses import dataclass


class Event:
    """The base class of what `Client.events` yields. A later release may add subclasses."""


@dataclass(frozen=True)
class Lost(Event):
    """With `reconnect=True`: the connection was lost, and the client is reconnecting."""

    reason: str


@dataclass(frozen=True)
class Moving(Event):
    """The server has redirected the client, as at a warp gate, and it is joining again."""

    reason: str


@dataclass(frozen=True)
class Back(Event):
    """The client has rejoined after `Lost` or `Moving`, so the ship can be read and commanded
    again. All object ids have changed.
    """


@dataclass(frozen=True)
class Waiting(Event):
    """After `Lost` or `Moving`: the client has found its game, and is waiting for the crew."""

    reason: str


@dataclass(frozen=True)
class CommandFailed(Event):
    """A command that returned True was not carried out after all, or may not have been."""

    reason: str
    """It quotes the command, and gives the cause."""
