# Generated from src/bridge/station/happening.rs by `make generate`.
"""What happens to a crew, in the same terms for both generations. Every text is safe to print."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Callable

from ._event import Back as Back
from ._event import CommandFailed as CommandFailed
from ._event import Event as Event
from ._event import Lost as Lost
from ._event import Moving as Moving
from ._event import Waiting as Waiting


@dataclass(frozen=True)
class Hit(Event):
    """The ship was hit. The value is the damage of its worst system now, from 0 to 255."""

    damage: int


@dataclass(frozen=True)
class Death(Event):
    """The ship was destroyed."""


@dataclass(frozen=True)
class Respawn(Event):
    """The destroyed ship has returned."""


@dataclass(frozen=True)
class RedAlert(Event):
    """Red alert was switched on (1) or off (0). It also goes off when the ship is destroyed. Only
    in SNIS068.
    """

    on: bool


@dataclass(frozen=True)
class Comms(Event):
    """The text was heard on comms. The sender is who said it, if the line tells, and the body is
    the rest.
    """

    text: str
    sender: str | None = field(default=None, compare=False)
    body: str = field(default="", compare=False)


@dataclass(frozen=True)
class Speech(Event):
    """The ship's computer spoke the text. Only in SNIS068."""

    text: str


@dataclass(frozen=True)
class WarpCountdown(Event):
    """The warp drive was engaged, and the jump comes in 8.5 s. Only in SNIS068."""


@dataclass(frozen=True)
class WarpFailed(Event):
    """The warp drive was engaged with too little charge. Only in SNIS068."""


@dataclass(frozen=True)
class Warp(Event):
    """The ship has jumped. The value is how long the screens are blank, in milliseconds."""

    milliseconds: int


@dataclass(frozen=True)
class Wormhole(Event):
    """The ship has fallen into a wormhole. The value is how long the screens are blank, in
    milliseconds. Only in SNIS068.
    """

    milliseconds: int


@dataclass(frozen=True)
class Proximity(Event):
    """The ship is about to run into something. Only in SNIS068."""


@dataclass(frozen=True)
class Collision(Event):
    """The ship has run into something. Only in SNIS068."""


@dataclass(frozen=True)
class Friction(Event):
    """The ship is burning in a planet's atmosphere. Only in SNIS068."""


@dataclass(frozen=True)
class Reboot(Event):
    """Damage makes the stations' screens show a reboot. Only in SNIS068."""


@dataclass(frozen=True)
class Sound(Event):
    """A sound is played. The value is its number, and the text its name, such as LASER_FIRE."""

    sound: int
    text: str


@dataclass(frozen=True)
class ScreenText(Event):
    """A mission puts the text on the main screen. Only in SNIS068."""

    text: str


_HAPPENINGS: dict[int, Callable[..., Event]] = {
    1: lambda value, text, *parts: Hit(value),
    2: lambda value, text, *parts: Death(),
    3: lambda value, text, *parts: Respawn(),
    4: lambda value, text, *parts: RedAlert(bool(value)),
    5: lambda value, text, *parts: Comms(text, *parts),
    6: lambda value, text, *parts: Speech(text),
    7: lambda value, text, *parts: WarpCountdown(),
    8: lambda value, text, *parts: WarpFailed(),
    9: lambda value, text, *parts: Warp(value),
    10: lambda value, text, *parts: Wormhole(value),
    11: lambda value, text, *parts: Proximity(),
    12: lambda value, text, *parts: Collision(),
    13: lambda value, text, *parts: Friction(),
    14: lambda value, text, *parts: Reboot(),
    15: lambda value, text, *parts: Sound(value, text),
    16: lambda value, text, *parts: ScreenText(text),
}
