# Generated from src/error.rs by `make generate`.
"""An exception class for each kind of failure. Its message names the cause, and is safe to print.
"""

from __future__ import annotations

from ._error import Error


class InvalidArgumentError(Error, ValueError):
    """An argument is NULL, too long or out of range."""

    status = -1


class BufferTooSmallError(Error):
    """The buffer is too small for the result. The call reports the length that is needed."""

    status = -2


class ProtocolError(Error):
    """A peer or a stream sent bytes that the protocol does not allow."""

    status = -3


class TruncatedError(Error, ConnectionError):
    """A stream ended in the middle of a message."""

    status = -4


class LimitError(Error):
    """A configured or built-in limit was reached."""

    status = -5


class NotFoundError(Error):
    """No client, crew, object, service or search has the given id."""

    status = -6


class StateError(Error):
    """The call is not allowed in the handle's current state."""

    status = -7


class OperatingSystemError(Error, OSError):
    """The operating system failed for a reason that has no status of its own."""

    status = -8


class AddressInUseError(Error):
    """Another program is using the port."""

    status = -9


class ResolveError(Error):
    """A host name could not be resolved to an IP address."""

    status = -10


class RefusedError(Error, ConnectionError):
    """Nothing is listening at the address."""

    status = -11


class UnreachableError(Error, ConnectionError):
    """There is no route to the address."""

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
    """This platform does not support the operation."""

    status = -16


class PanicError(Error):
    """There is a bug in snisnet. The handle now accepts only its _free function."""

    status = -17


class FullError(Error):
    """The server has no room for another client or ship."""

    status = -18


class ShipExistsError(Error):
    """The client asked to create a ship that exists already."""

    status = -19


class NoSuchShipError(Error):
    """The client asked to join a ship, and no ship has that name and password."""

    status = -20


class WrongVersionError(Error):
    """The server speaks another protocol, or another version of it."""

    status = -21


class WrongPasswordError(Error):
    """The client gave the wrong server password."""

    status = -22


class WrongGameError(Error):
    """The server runs a different game."""

    status = -23


class KickedError(Error):
    """The server has kicked this client."""

    status = -24


class WrongCrewPasswordError(Error):
    """A crew with that name exists, and has a different password."""

    status = -25


class AmbiguousError(Error):
    """Several games fit the server that was asked for. The message names them."""

    status = -26
