"""The time at which a wait gives up."""

from __future__ import annotations

import math
import time

from ._convert import real_number
from .errors import TimedOutError


class Deadline:
    def __init__(self, seconds: float | None, name: str = "timeout") -> None:
        """`seconds` is None for no limit. `name` is what an error message calls it."""
        self._seconds = math.inf if seconds is None else real_number(name, seconds)
        self._end = time.monotonic() + self._seconds

    def left(self) -> float:
        return max(self._end - time.monotonic(), 0)

    def missed(self) -> TimedOutError:
        return TimedOutError(f"the condition did not hold within {self._seconds:g} s")
