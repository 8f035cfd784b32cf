"""Checked conversions to and from C. ctypes would silently wrap numbers and truncate texts."""

from __future__ import annotations

import ctypes
import math
import operator
import re
from typing import TypeVar

from .errors import InvalidArgumentError

Struct = TypeVar("Struct", bound=ctypes.Structure)

_NO_ID = _UINT32_MAX = 0xFFFF_FFFF
# Control characters, and those that change the direction of text.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


def sized(struct: type[Struct]) -> Struct:
    """A zeroed struct with its `struct_size` set, for the library to fill."""
    return struct(struct_size=ctypes.sizeof(struct))


def printable(text: bytes) -> str:
    """Decodes a peer's text, and escapes whatever is unprintable or not UTF-8."""
    decoded = text.decode(errors="backslashreplace")
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], decoded)


def label(text: bytes) -> str | None:
    return printable(text) or None


def lines(text: bytes) -> str:
    """Like `printable`, for a text whose line breaks are to stay."""
    return "\n".join(map(printable, text.split(b"\n")))


def measure(number: float) -> float | None:
    return None if math.isnan(number) else number


def optional(number: int) -> int | None:
    return None if number == _NO_ID else number


def c_text(name: str, text: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"{name} must be a str, not {type(text).__name__}")
    if "\0" in text:
        raise InvalidArgumentError(f"{name} contains a NUL")
    try:
        return text.encode(errors="surrogateescape")
    except UnicodeEncodeError:
        raise InvalidArgumentError(f"{name} contains half of a surrogate pair") from None


def c_number(name: str, number: int, maximum: int = _UINT32_MAX) -> int:
    if not hasattr(number, "__index__"):
        raise TypeError(f"{name} must be an int, not {type(number).__name__}")
    if not 0 <= number <= maximum:
        raise InvalidArgumentError(f"{name} is {number}; it must be from 0 to {maximum}")
    return operator.index(number)


def real_number(name: str, number: float) -> float:
    """`number` as a float, which may be infinite but not NaN."""
    if not hasattr(number, "__float__"):
        raise TypeError(f"{name} must be a number, not {type(number).__name__}")
    if math.isnan(number):
        raise InvalidArgumentError(f"{name} is not a number (NaN)")
    return float(number)


def c_milliseconds(name: str, seconds: float | None) -> int:
    """Converts a time limit to milliseconds. None becomes 0, which means no limit."""
    if seconds is None or real_number(name, seconds) * 1000 > _UINT32_MAX:
        return 0
    if not seconds > 0:
        raise InvalidArgumentError(f"{name} is {seconds}; it must be over 0 seconds, or None")
    return math.ceil(seconds * 1000)


def level(fraction: float) -> int:
    """Converts a lever's position, clamped to between 0 and 1, to a level from 0 to 255."""
    return round(255 * min(max(real_number("fraction", fraction), 0), 1))
