"""The base classes of messages, and their conversion to and from C structs."""

from __future__ import annotations

import ctypes
from collections.abc import Collection
from dataclasses import dataclass, fields
from typing import Any, Callable, ClassVar, NamedTuple, TypeVar

from . import _abi
from ._convert import c_number, c_text, real_number
from ._event import Event
from .errors import InvalidArgumentError

R = TypeVar("R", bound="Record")


class Generation(NamedTuple):
    """The constant, the struct and the functions of the C API that belong to one protocol."""

    number: int
    struct: type[ctypes.Structure]
    selector: str
    send: Callable[..., int]
    get_message: Callable[..., int]


GENERATIONS = {
    "SNIS068": Generation(
        _abi.SNISNET_PROTOCOL_SNIS068,
        _abi.snisnet_068_message,
        "type",
        _abi.snisnet_068_client_send,
        _abi.snisnet_068_client_get_message,
    ),
    "SNIS001": Generation(
        _abi.SNISNET_PROTOCOL_SNIS001,
        _abi.snisnet_message,
        "opcode",
        _abi.snisnet_client_send,
        _abi.snisnet_client_get_message,
    ),
}

_records: dict[str, type[Record]] = {}


@dataclass(frozen=True)
class Record:
    """A group of fields: a message's body, or a struct within one."""

    # For a struct within a body, the name of its C type.
    _struct: ClassVar[str] = ""
    # Pairs of a list field and the C field that holds its length.
    _counts: ClassVar[tuple[tuple[str, str], ...]] = ()
    # The text fields whose length on the wire includes a terminating NUL.
    _sent_with_nul: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        if "_struct" in vars(cls):
            _records[cls._struct] = cls


class Message(Record, Event):
    """A message of either protocol. Its texts are unfiltered, so they may not be safe to print."""

    _protocol: ClassVar[str]
    _code: ClassVar[int]
    # The member of the C `body` union that holds this message.
    _member: ClassVar[str] = ""
    # The fields that are filled with the id of the crew's ship when the message is sent.
    _own_ship: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, protocol: str = "", code: int = 0) -> None:
        if protocol:
            cls._protocol, cls._code = protocol, code


M = TypeVar("M", bound=Message)


def from_c(kind: type[M], message: ctypes.Structure) -> M:
    return _read(kind, getattr(message.body, kind._member)) if kind._member else kind()


def to_c(message: Message, ship_id: int) -> ctypes.Structure:
    generation = GENERATIONS[message._protocol]
    struct = generation.struct(**{generation.selector: message._code})
    if message._member:
        body = getattr(struct.body, message._member)
        _write(message, body)
        for name in message._own_ship:
            setattr(body, name, ship_id)
    return struct


def _read(kind: type[R], struct: ctypes.Structure) -> R:
    values = {field.name: _value(getattr(struct, field.name)) for field in fields(kind)}
    for name, count in kind._counts:
        values[name] = values[name][: getattr(struct, count)]
    for field in fields(kind):
        if isinstance(field.default, bytes):
            values[field.name] = bytes(values[field.name])
    return kind(**values)


def _value(item: Any) -> Any:
    if isinstance(item, bytes):
        return item.decode(errors="backslashreplace")
    if isinstance(item, ctypes.Structure):
        return _read(_records[type(item).__name__], item)
    if isinstance(item, ctypes.Array):
        return tuple(map(_value, item) if issubclass(item._type_, ctypes.Structure) else item[:])
    return item


def _write(record: Record, struct: ctypes.Structure) -> None:
    ctypes_of = {name: ctype for name, ctype, *_ in struct._fields_}
    counts = dict(record._counts)
    for field in fields(record):
        name, value, ctype = field.name, getattr(record, field.name), ctypes_of[field.name]
        if issubclass(ctype, ctypes.Array):
            is_text = _is_text(ctype)
            value = c_text(name, value) if is_text else value
            if not isinstance(value, Collection):
                raise TypeError(f"{name} must be a sequence, not {type(value).__name__}")
            length = len(value) + (name in record._sent_with_nul)
            _check_length(name, length, ctype, is_fixed=not is_text and name not in counts)
            if name in counts:
                setattr(struct, counts[name], length)
            if not is_text:
                value = ctype(*(_item(name, item, ctype._type_) for item in value))
        else:
            value = _item(name, value, ctype)
        setattr(struct, name, value)


def _is_text(array: Any) -> bool:
    return array._type_ is ctypes.c_char


def _check_length(name: str, length: int, array: Any, *, is_fixed: bool) -> None:
    limit = array._length_ - _is_text(array)
    if length > limit or (is_fixed and length < limit):
        rule = "it must be" if is_fixed else "the limit is"
        raise InvalidArgumentError(f"{name} has length {length}; {rule} {limit}")


def _item(name: str, value: Any, ctype: Any) -> Any:
    if issubclass(ctype, ctypes.Structure):
        record = _records[ctype.__name__]
        if not isinstance(value, record):
            raise TypeError(f"{name} takes {record.__name__} values, not {type(value).__name__}")
        struct = ctype()
        _write(value, struct)
        return struct
    if ctype in (ctypes.c_float, ctypes.c_double):
        return real_number(name, value)
    return c_number(name, value, 256 ** ctypes.sizeof(ctype) - 1)
