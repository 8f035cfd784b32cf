"""Loads the C library that came in the wheel."""

from __future__ import annotations

import ctypes
import os
from typing import Any, Callable

_PATH = os.path.join(os.path.dirname(os.path.abspath(__file__)), "libsnisnet.so")
_MAY_BLOCK = ("_new", "_service", "_free")

_giving_up_the_gil = ctypes.CDLL(_PATH)
# Beside a busy thread, getting the GIL back takes 5 ms: too long to pay for every message.
_keeping_the_gil = ctypes.PyDLL(_PATH)


def bind(name: str, result: type[Any] | None, *parameters: type[Any]) -> Callable[..., Any]:
    """One function of the library."""
    function = (_giving_up_the_gil if name.endswith(_MAY_BLOCK) else _keeping_the_gil)[name]
    function.restype, function.argtypes = result, parameters
    return function
