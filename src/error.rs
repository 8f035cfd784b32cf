//! The error that crosses module boundaries: a kind for programs, a sentence for people.

use std::ffi::CStr;
use std::{fmt, io};

macro_rules! error_kinds {
    ($(#[doc = $meaning:literal] $kind:ident = $status:literal, $summary:literal;)*) => {
        /// What went wrong, as far as a program would act on it. Its number is its C status.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ErrorKind {
            $(#[doc = $meaning] $kind = $status,)*
        }

        impl ErrorKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// A few words, such as "connection refused".
            pub fn summary(self) -> &'static CStr {
                match self {
                    $(Self::$kind => $summary,)*
                }
            }

            /// The comment on its `SNISNET_ERR_` macro.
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
    /// The buffer cannot hold the result. The needed length is reported.
    BufferTooSmall = -2, c"buffer too small";
    /// Bytes that the protocol does not allow.
    Protocol = -3, c"protocol error";
    /// A stream ended inside a message.
    Truncated = -4, c"truncated stream";
    /// A configured or inherent limit was reached.
    Limit = -5, c"limit reached";
    /// No such client, crew, object, service or search.
    NotFound = -6, c"not found";
    /// The call makes no sense in the handle's present state.
    State = -7, c"wrong state";
    /// The operating system failed for a reason that has no status of its own.
    System = -8, c"system error";
    /// Another program holds the port.
    AddressInUse = -9, c"address in use";
    /// A host name has no address.
    Resolve = -10, c"unknown host";
    /// Nothing listens at the address.
    Refused = -11, c"connection refused";
    /// No route leads to the address.
    Unreachable = -12, c"unreachable";
    /// The peer did not answer in time.
    Timeout = -13, c"timed out";
    /// The server closed the connection during the handshake.
    Rejected = -14, c"handshake rejected";
    /// An established connection ended.
    Closed = -15, c"connection closed";
    /// This platform lacks the facility.
    Unsupported = -16, c"not supported here";
    /// A bug in snisnet. The handle now accepts only its _free function.
    Panic = -17, c"internal error";
    /// The server has no room for another client or ship.
    Full = -18, c"server full";
    /// The ship that was to be created exists already.
    ShipExists = -19, c"ship exists";
    /// No ship has the name and the password that were to be joined.
    NoSuchShip = -20, c"no such ship";
    /// The server speaks another protocol, or another version of it.
    WrongVersion = -21, c"wrong version";
    /// The server's password is not the one given.
    WrongPassword = -22, c"wrong password";
    /// The server hosts another game.
    WrongGame = -23, c"wrong game";
    /// The host has sent this client away.
    Kicked = -24, c"kicked";
    /// A crew has that name, and another password.
    WrongCrewPassword = -25, c"wrong crew password";
}

/// A failure, with a message that names its cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

/// Boxed, so that a `Result` travels in registers and the path of success stays short.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
}

/// The result of anything that can fail with an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// An error of any kind.
    #[cold]
    pub fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self(Box::new(Details { kind, message: message.to_string() }))
    }

    /// The caller passed something unusable.
    #[cold]
    pub fn invalid(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::InvalidArgument, message)
    }

    /// A system call failed. `failed` reads like "cannot listen on 127.0.0.1:80".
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

    /// What a program would act on.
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
