"""Loads the C library that came in the wheel."""

from __future__ import annotations

import ctypes
import os
from typing import Any, Callable

_PATH = os.path.join(os.path.dirname(os.path.abspath(__file__)), "libsnisnet.so")
_MAY_BLOCK = ("_new", "_service", "_free")

_releasing_the_gil = ctypes.CDLL(_PATH)
# Calls that never block keep the GIL. While another thread is busy, getting it back takes 5 ms,
# which is too slow for every message.
_keeping_the_gil = ctypes.PyDLL(_PATH)


def bind(name: str, result: type[Any] | None, *parameters: type[Any]) -> Callable[..., Any]:
    """Returns a function of the library, with its result and parameter types set."""
    function = (_releasing_the_gil if name.endswith(_MAY_BLOCK) else _keeping_the_gil)[name]
    function.restype, function.argtypes = result, parameters
    return function
