"""Turns the statuses of the C API into exceptions."""

from __future__ import annotations

from typing import ClassVar

from . import _abi


class Error(Exception):
    """The base class of snisnet's exceptions. `snisnet.errors` has a subclass for each kind."""

    status: ClassVar[int]
    """The matching SNISNET_ERR_ status of the C API."""


def failure(status: int, reason: bytes) -> Error:
    kind = next(kind for kind in Error.__subclasses__() if kind.status == status)
    return kind(reason.decode(errors="replace"))


def check(status: int) -> bool:
    """Raises if `status` is negative. Returns True for SNISNET_OK, and False for SNISNET_AGAIN."""
    if status < 0:
        raise failure(status, _abi.snisnet_last_error())
    return status == _abi.SNISNET_OK
