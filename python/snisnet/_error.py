"""Statuses as exceptions."""

from __future__ import annotations

from typing import ClassVar

from . import _abi


class Error(Exception):
    """Any failure of snisnet's. `snisnet.errors` has a subclass for each kind."""

    status: ClassVar[int]
    """Its SNISNET_ERR_ number in C."""


def failure(status: int, reason: bytes) -> Error:
    kind = next(kind for kind in Error.__subclasses__() if kind.status == status)
    return kind(reason.decode(errors="replace"))


def check(status: int) -> bool:
    """Raises a failure. Otherwise true for SNISNET_OK, and false for SNISNET_AGAIN."""
    if status < 0:
        raise failure(status, _abi.snisnet_last_error())
    return status == _abi.SNISNET_OK
