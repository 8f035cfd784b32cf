//! Accepting connections.

use std::io;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use mio::net::TcpListener;
use mio::{Interest, Token};
use socket2::{Domain, Socket, Type};

use super::Stream;
use crate::net::{Io, Ready};
use crate::{Error, ErrorKind, Result};

/// How long a listener waits after `accept` fails.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
/// After this many failures in a row, the fault must lie with the listener and not with the waiting
/// connections.
const MAX_RETRIES: usize = 64;

/// The error that Windows gives for a port that is reserved, as Hyper-V's are, or bound for
/// exclusive use.
const WSAEACCES: i32 = 10013;
/// The errors that mean a lack of descriptors or memory.
#[cfg(unix)]
const SHORTAGES: [i32; 4] = [libc::EMFILE, libc::ENFILE, libc::ENOBUFS, libc::ENOMEM];
/// WSAEMFILE and WSAENOBUFS.
#[cfg(windows)]
const SHORTAGES: [i32; 2] = [10024, 10055];

/// A listening socket. When descriptors run out, it pauses and tries again.
#[derive(Debug)]
pub struct Listener {
    socket: TcpListener,
    token: Token,
    address: SocketAddr,
    /// When to call `accept` next, or `None` while no connection is waiting.
    due: Option<Instant>,
}

impl Listener {
    /// How many connections can wait to be accepted.
    pub const BACKLOG: usize = 1024;

    /// Listens at `address`. A restarted server can bind the port again at once, and `::` accepts
    /// IPv4 too.
    pub fn bind(io: &mut Io, address: SocketAddr) -> Result<Self> {
        let mut open = || {
            let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
            // On Windows the option would let a second server take a port that is in use.
            socket.set_reuse_address(cfg!(unix))?;
            if address.is_ipv6() {
                socket.set_only_v6(false)?;
            }
            socket.set_nonblocking(true)?;
            socket.bind(&address.into())?;
            socket.listen(Self::BACKLOG as i32)?;
            let mut socket = TcpListener::from_std(socket.into());
            let token = io.register(&mut socket, Interest::READABLE)?;
            Ok(Self { address: socket.local_addr()?, socket, token, due: None })
        };
        open().map_err(|cause| cannot_listen(address, &cause))
    }

    /// The address that it listens on. If port 0 was requested, it has the port that the system
    /// chose.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Records that a connection is waiting, if `ready` is for this socket.
    pub fn on_ready(&mut self, ready: Ready, now: Instant) {
        if ready.token == self.token {
            self.assume_ready(now);
        }
    }

    /// Makes the next [`Listener::accept`] try the socket, whatever the poller has reported.
    pub fn assume_ready(&mut self, now: Instant) {
        self.due.get_or_insert(now);
    }

    /// Ends the pause after a shortage. Call it when a descriptor has been freed.
    pub fn resume(&mut self, now: Instant) {
        self.due = Some(now);
    }

    /// When [`Listener::accept`] should next be called.
    pub fn deadline(&self) -> Option<Instant> {
        self.due
    }

    /// Accepts one waiting connection. After an error, the listener pauses before it tries again.
    ///
    /// The error is [`ErrorKind::Limit`] if, and only if, descriptors or memory have run out, so
    /// that closing another connection would help.
    pub fn accept(&mut self, io: &mut Io, now: Instant) -> Result<Option<(Stream, SocketAddr)>> {
        if self.due.is_none_or(|due| due > now) {
            return Ok(None);
        }
        let accepted = accept_with_retries(|| {
            let (socket, from) = self.socket.accept()?;
            let ip = from.ip().to_canonical();
            let from = if ip.is_ipv4() { SocketAddr::new(ip, from.port()) } else { from };
            Ok((Stream::accepted(io, socket, from)?, from))
        });
        match accepted {
            Ok(Some(_)) => {}
            Ok(None) => self.due = None,
            Err(_) => self.due = Some(now + ACCEPT_PAUSE),
        }
        accepted
    }
}

fn cannot_listen(address: SocketAddr, cause: &io::Error) -> Error {
    let error = Error::io(format_args!("cannot listen on {address}"), cause);
    let is_taken = cause.raw_os_error() == Some(WSAEACCES);
    if is_taken { Error::new(ErrorKind::AddressInUse, error) } else { error }
}

/// Retries `accept` after errors that concern only one waiting connection. accept(2) lists eight of
/// those for Linux and warns that there are more, so every error but a shortage is treated as one.
fn accept_with_retries<T>(mut accept: impl FnMut() -> io::Result<T>) -> Result<Option<T>> {
    const FAILED: &str = "cannot accept a connection";
    let mut retries = 0;
    loop {
        match accept() {
            Ok(accepted) => return Ok(Some(accepted)),
            Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => return Ok(None),
            Err(cause) if cause.raw_os_error().is_some_and(|code| SHORTAGES.contains(&code)) => {
                return Err(Error::new(ErrorKind::Limit, format_args!("{FAILED}: {cause}")));
            }
            Err(cause) if retries == MAX_RETRIES => return Err(Error::io(FAILED, &cause)),
            Err(_) => retries += 1,
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use libc::*;

    use super::{ErrorKind, Result, WSAEACCES, accept_with_retries, cannot_listen, io};

    fn after(errors: impl IntoIterator<Item = i32>) -> Result<Option<()>> {
        let mut errors = errors.into_iter().map(io::Error::from_raw_os_error);
        accept_with_retries(|| errors.next().map_or(Ok(()), Err))
    }

    #[test]
    fn errors_that_concern_one_connection_are_retried() {
        let network = [ENETDOWN, EPROTO, ENOPROTOOPT, EHOSTDOWN, ENONET, EHOSTUNREACH];
        let others = [EOPNOTSUPP, ENETUNREACH, ECONNABORTED, EINTR, EPERM, ETIMEDOUT];
        assert_eq!(after(network.into_iter().chain(others)), Ok(Some(())));
        assert_eq!(after([EPROTO, EAGAIN]), Ok(None));
    }

    #[test]
    fn a_port_that_windows_refuses_is_in_use() {
        let failure = |code| cannot_listen(([0; 4], 1).into(), &io::Error::from_raw_os_error(code));
        assert_eq!(failure(WSAEACCES).kind(), ErrorKind::AddressInUse);
        assert_eq!(failure(EACCES).kind(), ErrorKind::System);
    }

    #[test]
    fn only_a_shortage_is_a_limit() {
        for code in [EMFILE, ENFILE, ENOBUFS, ENOMEM] {
            assert_eq!(after([code]).unwrap_err().kind(), ErrorKind::Limit);
        }
        assert_eq!(after(std::iter::repeat(EPERM)).unwrap_err().kind(), ErrorKind::System);
    }
}
