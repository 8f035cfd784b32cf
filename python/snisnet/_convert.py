"""Python's values to C's and back. ctypes alone would wrap numbers and cut texts in silence."""

from __future__ import annotations

import ctypes
import math
import operator
import re
from typing import TypeVar

from .errors import InvalidArgumentError

Struct = TypeVar("Struct", bound=ctypes.Structure)

_NO_ID = _MOST = 0xFFFF_FFFF
# What a terminal would act on, or reorder a line around.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


def sized(struct: type[Struct]) -> Struct:
    """An empty struct for the library to fill."""
    return struct(struct_size=ctypes.sizeof(struct))


def printable(text: bytes) -> str:
    """A peer's text, with an escape for whatever is unprintable or not UTF-8."""
    decoded = text.decode(errors="backslashreplace")
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], decoded)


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


def c_number(name: str, number: int, most: int = _MOST) -> int:
    if not hasattr(number, "__index__"):
        raise TypeError(f"{name} must be an int, not {type(number).__name__}")
    if not 0 <= number <= most:
        raise InvalidArgumentError(f"{name} is {number}; it must be from 0 to {most}")
    return operator.index(number)


def real_number(name: str, number: float) -> float:
    """`number` as a float, which may be infinite but not NaN."""
    if not hasattr(number, "__float__"):
        raise TypeError(f"{name} must be a number, not {type(number).__name__}")
    if math.isnan(number):
        raise InvalidArgumentError(f"{name} is not a number (NaN)")
    return float(number)


def c_milliseconds(name: str, seconds: float | None) -> int:
    """A time limit, of which 0 is none."""
    if seconds is None or real_number(name, seconds) * 1000 > _MOST:
        return 0
    if not seconds > 0:
        raise InvalidArgumentError(f"{name} is {seconds}; it must be over 0 seconds, or None")
    return math.ceil(seconds * 1000)


def level(fraction: float) -> int:
    """The level, from 0 to 255, of a lever at `fraction` of its travel, or beyond either end."""
    return round(255 * min(max(real_number("fraction", fraction), 0), 1))
