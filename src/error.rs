//! The error that crosses module boundaries: a kind for programs, a sentence for people.

use std::{fmt, io};

/// What went wrong, as far as a program would act on it. Each kind is one C status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The caller passed something unusable.
    InvalidArgument,
    /// The caller's buffer cannot hold the result.
    BufferTooSmall,
    /// Bytes that the protocol does not allow.
    Protocol,
    /// A stream ended inside a message.
    Truncated,
    /// A configured or inherent limit was reached.
    Limit,
    /// No such client, crew, object, service or search.
    NotFound,
    /// The call makes no sense in the handle's present state.
    State,
    /// The operating system failed for a reason that has no kind of its own.
    System,
    /// Another program holds the port.
    AddressInUse,
    /// A host name has no address.
    Resolve,
    /// Nothing listens at the address.
    Refused,
    /// No route leads to the address.
    Unreachable,
    /// The peer did not answer in time.
    Timeout,
    /// The server closed the connection during the handshake.
    Rejected,
    /// An established connection ended.
    Closed,
    /// This platform lacks the facility.
    Unsupported,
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
