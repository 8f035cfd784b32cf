# Generated from src/error.rs by `make generate`.
"""An exception for each way of failing. Its text names the cause, and is safe to print."""

from __future__ import annotations

from ._error import Error


class InvalidArgumentError(Error, ValueError):
    """An argument is NULL, too long or out of range."""

    status = -1


class BufferTooSmallError(Error):
    """The buffer cannot hold the result. The needed length is reported."""

    status = -2


class ProtocolError(Error):
    """Bytes that the protocol does not allow."""

    status = -3


class TruncatedError(Error, ConnectionError):
    """A stream ended inside a message."""

    status = -4


class LimitError(Error):
    """A configured or inherent limit was reached."""

    status = -5


class NotFoundError(Error):
    """No such client, crew, object, service or search."""

    status = -6


class StateError(Error):
    """The call makes no sense in the handle's present state."""

    status = -7


class OperatingSystemError(Error, OSError):
    """The operating system failed for a reason that has no status of its own."""

    status = -8


class AddressInUseError(Error):
    """Another program holds the port."""

    status = -9


class ResolveError(Error):
    """A host name has no address."""

    status = -10


class RefusedError(Error, ConnectionError):
    """Nothing listens at the address."""

    status = -11


class UnreachableError(Error, ConnectionError):
    """No route leads to the address."""

    status = -12


class TimedOutError(Error, TimeoutError):
    """The peer did not answer in time."""

    status = -13


class RejectedError(Error, ConnectionError):
    """The server closed the connection during the handshake."""

    status = -14


class ClosedError(Error, ConnectionError):
    """An established connection ended."""

    status = -15


class UnsupportedError(Error):
    """This platform lacks the facility."""

    status = -16


class PanicError(Error):
    """A bug in snisnet. The handle now accepts only its _free function."""

    status = -17


class FullError(Error):
    """The server has no room for another client or ship."""

    status = -18


class ShipExistsError(Error):
    """The ship that was to be created exists already."""

    status = -19


class NoSuchShipError(Error):
    """No ship has the name and the password that were to be joined."""

    status = -20


class WrongVersionError(Error):
    """The server speaks another protocol, or another version of it."""

    status = -21


class WrongPasswordError(Error):
    """The server's password is not the one given."""

    status = -22


class WrongGameError(Error):
    """The server hosts another game."""

    status = -23


class KickedError(Error):
    """The host has sent this client away."""

    status = -24


class WrongCrewPasswordError(Error):
    """A crew has that name, and another password."""

    status = -25
