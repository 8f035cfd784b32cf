//! The crate's error type. It has a kind for programs to act on, and a message for people to read.

use std::ffi::CStr;
use std::{fmt, io};

macro_rules! error_kinds {
    ($(#[doc = $meaning:literal] $kind:ident = $status:literal, $summary:literal;)*) => {
        /// The category of a failure. Its discriminant is its `snisnet_status` in the C API.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ErrorKind {
            $(#[doc = $meaning] $kind = $status,)*
        }

        impl ErrorKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// A short description, such as "connection refused".
            pub fn summary(self) -> &'static CStr {
                match self {
                    $(Self::$kind => $summary,)*
                }
            }

            /// The comment on this kind's `SNISNET_ERR_` macro in base.h.
            pub fn meaning(self) -> &'static str {
                match self {
                    $(Self::$kind => $meaning.trim(),)*
                }
            }
        }
    };
}

// `make generate` turns each row into a macro of base.h. A number is never reassigned.
error_kinds! {
    /// An argument is NULL, too long or out of range.
    InvalidArgument = -1, c"invalid argument";
    /// The buffer is too small for the result. The call reports the length that is needed.
    BufferTooSmall = -2, c"buffer too small";
    /// A peer or a stream sent bytes that the protocol does not allow.
    Protocol = -3, c"protocol error";
    /// A stream ended in the middle of a message.
    Truncated = -4, c"truncated stream";
    /// A configured or built-in limit was reached.
    Limit = -5, c"limit reached";
    /// No client, crew, object, service or search has the given id.
    NotFound = -6, c"not found";
    /// The call is not allowed in the handle's current state.
    State = -7, c"wrong state";
    /// The operating system failed for a reason that has no status of its own.
    System = -8, c"system error";
    /// Another program is using the port.
    AddressInUse = -9, c"address in use";
    /// A host name could not be resolved to an IP address.
    Resolve = -10, c"unknown host";
    /// Nothing is listening at the address.
    Refused = -11, c"connection refused";
    /// There is no route to the address.
    Unreachable = -12, c"unreachable";
    /// The peer did not answer in time.
    Timeout = -13, c"timed out";
    /// The server closed the connection during the handshake.
    Rejected = -14, c"handshake rejected";
    /// An established connection ended.
    Closed = -15, c"connection closed";
    /// This platform does not support the operation.
    Unsupported = -16, c"not supported here";
    /// There is a bug in snisnet. The handle now accepts only its _free function.
    Panic = -17, c"internal error";
    /// The server has no room for another client or ship.
    Full = -18, c"server full";
    /// The client asked to create a ship that exists already.
    ShipExists = -19, c"ship exists";
    /// The client asked to join a ship, and no ship has that name and password.
    NoSuchShip = -20, c"no such ship";
    /// The server speaks another protocol, or another version of it.
    WrongVersion = -21, c"wrong version";
    /// The client gave the wrong server password.
    WrongPassword = -22, c"wrong password";
    /// The server runs a different game.
    WrongGame = -23, c"wrong game";
    /// The server has kicked this client.
    Kicked = -24, c"kicked";
    /// A crew with that name exists, and has a different password.
    WrongCrewPassword = -25, c"wrong crew password";
    /// Several games fit the server that was asked for. The message names them.
    Ambiguous = -26, c"several games";
}

/// A failure, with a message that names its cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

/// These are boxed so that a `Result` fits in registers, which keeps successful calls fast.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
}

/// The result of anything that can fail with an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Makes an error of any kind.
    #[cold]
    pub fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self(Box::new(Details { kind, message: message.to_string() }))
    }

    /// Makes an error for an invalid argument.
    #[cold]
    pub fn invalid(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::InvalidArgument, message)
    }

    /// Makes an error for a failed system call. `failed` says what was attempted, as in "cannot
    /// listen on 127.0.0.1:80".
    #[cold]
    pub fn io(failed: impl fmt::Display, cause: &io::Error) -> Self {
        use io::ErrorKind as Io;
        let kind = match cause.kind() {
            Io::AddrInUse => ErrorKind::AddressInUse,
            Io::ConnectionRefused => ErrorKind::Refused,
            Io::HostUnreachable | Io::NetworkUnreachable | Io::NetworkDown => {
                ErrorKind::Unreachable
            }
            Io::TimedOut => ErrorKind::Timeout,
            Io::ConnectionReset | Io::ConnectionAborted | Io::BrokenPipe => ErrorKind::Closed,
            _ => ErrorKind::System,
        };
        Self::new(kind, format_args!("{failed}: {cause}"))
    }

    /// The category of the failure.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}
