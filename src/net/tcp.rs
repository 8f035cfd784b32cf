//! Non-blocking TCP, as both the game and the lobby need it.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, ToSocketAddrs};
use std::time::{Duration, Instant};

use mio::net::{TcpListener, TcpStream};
use mio::{Interest, Token};
use socket2::{Domain, SockRef, Socket, Type};

use super::{Io, Ready};
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

const BACKLOG: i32 = 1024;
/// How long a listener rests after `accept` fails, most likely for want of descriptors.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// The addresses of a host name or numeric address. Blocks while a name is looked up.
pub fn resolve(host: &str, port: u16) -> Result<Vec<SocketAddr>> {
    if host.parse::<SocketAddr>().is_ok() {
        return Err(Error::invalid(format_args!(
            "the host \"{host}\" has a port; give that apart"
        )));
    }
    let bare = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')).unwrap_or(host);
    (bare, port).to_socket_addrs().map(Iterator::collect).map_err(|cause| {
        let host = Printable(host.as_bytes());
        Error::new(ErrorKind::Resolve, format_args!("cannot resolve \"{host}\": {cause}"))
    })
}

/// A listening socket that neither spins nor gives up when descriptors run out.
#[derive(Debug)]
pub struct Listener {
    socket: TcpListener,
    token: Token,
    address: SocketAddr,
    /// When `accept` is next worth calling; `None` while nobody is waiting.
    due: Option<Instant>,
}

impl Listener {
    /// Listens at `address`. A restart can take the port at once, and `::` takes IPv4 too.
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
            socket.listen(BACKLOG)?;
            let mut socket = TcpListener::from_std(socket.into());
            let token = io.register(&mut socket, Interest::READABLE)?;
            Ok(Self { address: socket.local_addr()?, socket, token, due: None })
        };
        open().map_err(|cause| Error::io(format_args!("cannot listen on {address}"), &cause))
    }

    /// Where it listens, with the port that the system chose if asked to.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Notes a caller, if `ready` is about this socket.
    pub fn on_ready(&mut self, ready: Ready, now: Instant) {
        if ready.token == self.token {
            self.due.get_or_insert(now);
        }
    }

    /// When [`Listener::accept`] should next be called.
    pub fn deadline(&self) -> Option<Instant> {
        self.due
    }

    /// Takes one waiting connection. After an error the listener rests, then tries again.
    pub fn accept(&mut self, io: &mut Io, now: Instant) -> Result<Option<(Stream, SocketAddr)>> {
        if self.due.is_none_or(|due| due > now) {
            return Ok(None);
        }
        match self.socket.accept() {
            // A connection that cannot be set up has already been reset by its peer.
            Ok((socket, from)) => Ok(Stream::watch(io, socket, true).ok().map(|stream| {
                let ip = from.ip().to_canonical();
                (stream, if ip.is_ipv4() { SocketAddr::new(ip, from.port()) } else { from })
            })),
            Err(cause) => match cause.kind() {
                io::ErrorKind::WouldBlock => {
                    self.due = None;
                    Ok(None)
                }
                io::ErrorKind::Interrupted | io::ErrorKind::ConnectionAborted => Ok(None),
                _ => {
                    self.due = Some(now + ACCEPT_PAUSE);
                    Err(Error::io("cannot accept a connection", &cause))
                }
            },
        }
    }
}

/// What a read brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Received {
    /// This many bytes, at least one.
    Bytes(usize),
    /// Nothing for now.
    Nothing,
    /// The peer has closed.
    End,
}

/// A connection that remembers its readiness, so that its owner may stop reading at any point.
/// It never raises SIGPIPE.
#[derive(Debug)]
pub struct Stream {
    socket: TcpStream,
    token: Token,
    readable: bool,
    writable: bool,
    closed: bool,
}

impl Stream {
    /// Starts connecting. [`Stream::is_connected`] tells how it went.
    pub fn connect(io: &mut Io, address: SocketAddr) -> io::Result<Self> {
        Self::watch(io, TcpStream::connect(address)?, false)
    }

    fn watch(io: &mut Io, mut socket: TcpStream, established: bool) -> io::Result<Self> {
        #[cfg(target_vendor = "apple")]
        SockRef::from(&socket).set_nosigpipe(true)?;
        if established {
            socket.set_nodelay(true)?;
        }
        let token = io.register(&mut socket, Interest::READABLE | Interest::WRITABLE)?;
        Ok(Self { socket, token, readable: established, writable: established, closed: false })
    }

    /// Whether [`Stream::connect`] has finished, or the reason that it failed.
    pub fn is_connected(&mut self) -> io::Result<bool> {
        if let Some(cause) = self.socket.take_error()? {
            return Err(cause);
        }
        let connected = self.closed || self.writable && self.socket.peer_addr().is_ok();
        if connected && !self.closed {
            self.socket.set_nodelay(true)?;
        }
        Ok(connected)
    }

    /// The token under which the poller reports this stream.
    pub fn token(&self) -> Token {
        self.token
    }

    /// This end's address.
    pub fn local_address(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }

    /// Caps what the kernel holds for a peer that does not read.
    pub fn limit_send_buffer(&self, bytes: usize) -> io::Result<()> {
        SockRef::from(&self.socket).set_send_buffer_size(bytes)
    }

    /// Asks the poller to keep quiet until this many bytes, or the end, can be read. Fewer can
    /// still be had after [`Stream::assume_readable`]. Where that fails, it only wakes more often.
    #[allow(unsafe_code, unused_variables)]
    pub fn report_from(&self, bytes: u8) {
        #[cfg(target_os = "linux")]
        {
            use std::os::fd::AsRawFd;
            let (socket, least) = (self.socket.as_raw_fd(), libc::c_int::from(bytes));
            let (value, size) = ((&raw const least).cast(), size_of_val(&least) as libc::socklen_t);
            // SAFETY: the pointer and the size describe `least`.
            unsafe { libc::setsockopt(socket, libc::SOL_SOCKET, libc::SO_RCVLOWAT, value, size) };
        }
    }

    /// Makes the next read ask the kernel, whatever the poller has said.
    pub fn assume_readable(&mut self) {
        self.readable = true;
    }

    /// Notes what the poller said, if it is about this stream.
    pub fn on_ready(&mut self, ready: Ready) {
        if ready.token == self.token {
            self.readable |= ready.readable;
            self.writable |= ready.writable;
            self.closed |= ready.closed;
        }
    }

    /// Whether a read may bring something.
    pub fn is_readable(&self) -> bool {
        self.readable
    }

    /// Whether a write may make progress.
    pub fn is_writable(&self) -> bool {
        self.writable
    }

    /// Reads once, into a buffer that is not empty.
    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<Received> {
        if !self.readable {
            return Ok(Received::Nothing);
        }
        match self.socket.read(buffer) {
            Ok(0) => Ok(Received::End),
            Ok(count) => {
                // epoll(7): a short read has emptied the socket, which saves a call. The end of
                // the stream may be behind it, though, and other pollers need `WouldBlock`.
                self.readable = count == buffer.len() || self.closed || !cfg!(target_os = "linux");
                Ok(Received::Bytes(count))
            }
            Err(cause) => Self::stalled(cause, &mut self.readable).map(|()| Received::Nothing),
        }
    }

    /// Writes as much as the kernel takes, which may be nothing.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut written = 0;
        while self.writable && written < bytes.len() {
            match self.socket.write(&bytes[written..]) {
                Ok(count) => written += count,
                Err(cause) => Self::stalled(cause, &mut self.writable)?,
            }
        }
        Ok(written)
    }

    /// Stops watching the stream and closes it.
    pub fn close(mut self, io: &mut Io) {
        io.deregister(&mut self.socket);
    }

    fn stalled(cause: io::Error, ready: &mut bool) -> io::Result<()> {
        match cause.kind() {
            io::ErrorKind::WouldBlock => *ready = false,
            io::ErrorKind::Interrupted => {}
            _ => return Err(cause),
        }
        Ok(())
    }
}
