"""The end of a wait."""

from __future__ import annotations

import math
import time

from .errors import InvalidArgumentError, TimedOutError


class Deadline:
    def __init__(self, seconds: float | None) -> None:
        if seconds is not None and math.isnan(seconds):
            raise InvalidArgumentError("the time is not a number")
        self._seconds = math.inf if seconds is None else seconds
        self._end = time.monotonic() + self._seconds

    def left(self) -> float:
        return max(self._end - time.monotonic(), 0)

    def missed(self) -> TimedOutError:
        return TimedOutError(f"the condition did not hold within {self._seconds:g} s")
