//! One connection.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr};

use mio::net::TcpStream;
use mio::{Interest, Token};

use crate::net::{Io, Ready};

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
    /// Why sending failed, which is told only after the input that came before it.
    failure: Option<io::Error>,
}

impl Stream {
    /// Starts connecting. [`Stream::is_connected`] tells how it went.
    pub fn connect(io: &mut Io, address: SocketAddr) -> io::Result<Self> {
        Self::watch(io, TcpStream::connect(address)?, address)
    }

    pub(super) fn accepted(io: &mut Io, socket: TcpStream, peer: SocketAddr) -> io::Result<Self> {
        let mut stream = Self::watch(io, socket, peer)?;
        stream.establish();
        stream.assume_ready();
        Ok(stream)
    }

    fn watch(io: &mut Io, mut socket: TcpStream, peer: SocketAddr) -> io::Result<Self> {
        let token = io.register(&mut socket, Interest::READABLE | Interest::WRITABLE)?;
        let (readable, writable, closed) = (false, false, false);
        Ok(Self { socket, token, peer, readable, writable, closed, failure: None })
    }

    fn establish(&self) {
        // Fails only for a connection that has been reset, whose input is still worth reading.
        let _ = self.socket.set_nodelay(true);
    }

    /// Whether [`Stream::connect`] has finished, or the reason that it failed. A connection that
    /// was accepted and has already been dropped counts as made: reading tells the rest.
    pub fn is_connected(&mut self) -> io::Result<bool> {
        use io::ErrorKind::{BrokenPipe, ConnectionReset};
        // Windows names the peer from the start, so there only the poller can tell.
        if cfg!(windows) && !self.writable {
            return Ok(false);
        }
        match self.socket.take_error()? {
            Some(cause) if matches!(cause.kind(), BrokenPipe | ConnectionReset) => self.fail(cause),
            Some(cause) => return Err(cause),
            None if self.closed || self.socket.peer_addr().is_ok() => {
                self.establish();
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

    /// Makes the next read ask the kernel, whatever the poller has said.
    pub fn assume_readable(&mut self) {
        self.readable = true;
    }

    /// Makes the next read and the next write ask the kernel. A time limit is judged after this,
    /// since the poller's news may be older than the clock.
    pub fn assume_ready(&mut self) {
        (self.readable, self.writable) = (true, true);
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
        self.writable && !self.is_broken()
    }

    /// Whether sending has failed. Input may still be waiting.
    pub fn is_broken(&self) -> bool {
        self.failure.is_some()
    }

    /// Reads once, into a buffer that is not empty. Every failure of the connection shows here,
    /// after all that the peer sent before it.
    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<Received> {
        if !self.readable {
            return Ok(Received::Nothing);
        }
        match self.socket.read(buffer) {
            Ok(0) => match &self.failure {
                // A broken pipe is what writing to a peer that has closed in order comes to.
                Some(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
                    Err(io::Error::new(cause.kind(), cause.to_string()))
                }
                _ => Ok(Received::End),
            },
            Ok(count) => {
                // epoll(7): a short read has emptied the socket, which saves a call. The end of
                // the stream may be behind it, though, and other pollers need `WouldBlock`.
                self.readable = count == buffer.len() || self.closed || !cfg!(target_os = "linux");
                Ok(Received::Bytes(count))
            }
            Err(cause) => Self::stalled(cause, &mut self.readable).map(|()| Received::Nothing),
        }
    }

    /// Writes as much as the kernel takes, which may be nothing. After a failure it takes nothing
    /// more, and [`Stream::read`] gives the waiting input and then the reason.
    pub fn write(&mut self, bytes: &[u8]) -> usize {
        let mut written = 0;
        while self.is_writable() && written < bytes.len() {
            match self.socket.write(&bytes[written..]) {
                Ok(count) => written += count,
                Err(cause) => {
                    if let Err(cause) = Self::stalled(cause, &mut self.writable) {
                        self.fail(cause);
                    }
                }
            }
        }
        written
    }

    /// Closes at once, which resets the connection if input is unread or more comes. To end in
    /// order, give it to a [`Closing`](super::Closing) or call [`Stream::finish`].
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

    fn stalled(cause: io::Error, ready: &mut bool) -> io::Result<()> {
        match cause.kind() {
            io::ErrorKind::WouldBlock => *ready = false,
            io::ErrorKind::Interrupted => {}
            _ => return Err(cause),
        }
        Ok(())
    }
}
