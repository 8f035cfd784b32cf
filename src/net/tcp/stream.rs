//! One non-blocking TCP connection.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr};

use mio::net::TcpStream;
use mio::{Interest, Token};

use crate::net::{Io, Ready};

/// The result of a read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Received {
    /// This many bytes were read, at least one.
    Bytes(usize),
    /// No data is available yet.
    Nothing,
    /// The peer has closed the connection.
    End,
}

/// A connection that remembers its readiness, so that its owner may stop reading at any point.
///
/// It never raises SIGPIPE. On Apple's systems that takes an option, which mio sets before it
/// connects, and which an accepted socket inherits from socket2's listener.
#[derive(Debug)]
pub struct Stream {
    pub(super) socket: TcpStream,
    token: Token,
    peer: SocketAddr,
    readable: bool,
    writable: bool,
    closed: bool,
    /// Why sending failed. It is reported only after the waiting input has been read.
    failure: Option<io::Error>,
}

impl Stream {
    /// Starts connecting. [`Stream::is_connected`] gives the result.
    pub fn connect(io: &mut Io, address: SocketAddr) -> io::Result<Self> {
        Self::register(io, TcpStream::connect(address)?, address)
    }

    pub(super) fn accepted(io: &mut Io, socket: TcpStream, peer: SocketAddr) -> io::Result<Self> {
        let mut stream = Self::register(io, socket, peer)?;
        stream.disable_nagle();
        stream.assume_ready();
        Ok(stream)
    }

    fn register(io: &mut Io, mut socket: TcpStream, peer: SocketAddr) -> io::Result<Self> {
        let token = io.register(&mut socket, Interest::READABLE | Interest::WRITABLE)?;
        let (readable, writable, closed) = (false, false, false);
        Ok(Self { socket, token, peer, readable, writable, closed, failure: None })
    }

    fn disable_nagle(&self) {
        // This fails only for a connection that has been reset, whose input is still worth reading.
        let _ = self.socket.set_nodelay(true);
    }

    /// Returns whether [`Stream::connect`] has finished, or the reason why it failed. A connection
    /// that the peer accepted and then closed counts as connected, and a read reports the rest.
    pub fn is_connected(&mut self) -> io::Result<bool> {
        use io::ErrorKind::{BrokenPipe, ConnectionReset};
        // On Windows `peer_addr` succeeds while still connecting, so only the poller can tell.
        if cfg!(windows) && !self.writable {
            return Ok(false);
        }
        match self.socket.take_error()? {
            Some(cause) if matches!(cause.kind(), BrokenPipe | ConnectionReset) => self.fail(cause),
            Some(cause) => return Err(cause),
            None if self.closed || self.socket.peer_addr().is_ok() => {
                self.disable_nagle();
                self.writable = true;
            }
            None => return Ok(false),
        }
        Ok(true)
    }

    /// The other end's address.
    pub fn peer(&self) -> SocketAddr {
        self.peer
    }

    /// The token under which the poller reports this stream.
    pub fn token(&self) -> Token {
        self.token
    }

    /// This end's address.
    pub fn local_address(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }

    /// Makes the next read try the socket, whatever the poller has reported.
    pub fn assume_readable(&mut self) {
        self.readable = true;
    }

    /// Makes the next read and the next write try the socket. Do this before enforcing a time
    /// limit, since data may have arrived after the last poll.
    pub fn assume_ready(&mut self) {
        (self.readable, self.writable) = (true, true);
    }

    /// Records the socket's readiness, if `ready` is for this stream.
    pub fn on_ready(&mut self, ready: Ready) {
        if ready.token == self.token {
            self.readable |= ready.readable;
            self.writable |= ready.writable;
            self.closed |= ready.closed;
        }
    }

    /// Whether a read may return data, the end of the stream or an error.
    pub fn is_readable(&self) -> bool {
        self.readable
    }

    /// Whether a write may make progress.
    pub fn is_writable(&self) -> bool {
        self.writable && !self.is_broken()
    }

    /// Whether sending has failed. Input may still be waiting.
    pub fn is_broken(&self) -> bool {
        self.failure.is_some()
    }

    /// Reads once into `buffer`, which must not be empty. Every failure of the connection is
    /// reported here, after all the data that the peer sent before it.
    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<Received> {
        if !self.readable {
            return Ok(Received::Nothing);
        }
        match self.socket.read(buffer) {
            Ok(0) => match &self.failure {
                // Writing to a peer that has closed gracefully gives a broken pipe, so that is a
                // normal end.
                Some(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
                    Err(io::Error::new(cause.kind(), cause.to_string()))
                }
                _ => Ok(Received::End),
            },
            Ok(count) => {
                // According to epoll(7), a short read means that the socket is empty, which saves a
                // system call. But the end of the stream may still follow, and other pollers need a
                // read that returns `WouldBlock`.
                self.readable = count == buffer.len() || self.closed || !cfg!(target_os = "linux");
                Ok(Received::Bytes(count))
            }
            Err(cause) => {
                Self::check_transient(cause, &mut self.readable).map(|()| Received::Nothing)
            }
        }
    }

    /// Writes as much as the kernel accepts, which may be nothing, and returns the number of bytes.
    /// After a failure it writes nothing more, and [`Stream::read`] returns the waiting input and
    /// then the error.
    pub fn write(&mut self, bytes: &[u8]) -> usize {
        let mut written = 0;
        while self.is_writable() && written < bytes.len() {
            match self.socket.write(&bytes[written..]) {
                Ok(count) => written += count,
                Err(cause) => {
                    if let Err(cause) = Self::check_transient(cause, &mut self.writable) {
                        self.fail(cause);
                    }
                }
            }
        }
        written
    }

    /// Closes at once, which resets the connection if input is unread or more arrives. To close
    /// gracefully, give the stream to a [`Closing`](super::Closing) or call [`Stream::finish`].
    pub fn close(mut self, io: &mut Io) {
        io.deregister(&mut self.socket);
    }

    pub(super) fn stop_sending(&mut self) {
        if let Err(cause) = self.socket.shutdown(Shutdown::Write) {
            self.fail(cause);
        }
    }

    fn fail(&mut self, cause: io::Error) {
        self.failure.get_or_insert(cause);
        (self.readable, self.closed) = (true, true);
    }

    /// Clears `ready` after `WouldBlock`, ignores an interruption, and returns any other error.
    fn check_transient(cause: io::Error, ready: &mut bool) -> io::Result<()> {
        match cause.kind() {
            io::ErrorKind::WouldBlock => *ready = false,
            io::ErrorKind::Interrupted => {}
            _ => return Err(cause),
        }
        Ok(())
    }
}
