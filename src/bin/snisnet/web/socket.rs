//! A page's WebSocket, with limits on all that the page can make the gateway read or hold.

use std::io::{self, Read, Write};
use std::time::{Duration, Instant};

use snisnet::net::tcp::{Received, Stream};
use snisnet::rate_limiter::RateLimiter;
use tungstenite::protocol::frame::coding::CloseCode;
use tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tungstenite::{Error, Message, Utf8Bytes, WebSocket};

/// The longest command is a line for comms of 255 bytes, which JSON's escapes can make longer.
const MAX_MESSAGE_BYTES: usize = 2048;
/// The most that waits here for a page that does not read. It is several whole states.
const MAX_UNSENT_BYTES: usize = 512 << 10;
/// Each read of the socket and each message counts, so that empty fragments count too.
const READ_PERIOD: Duration = Duration::from_millis(4);
const READ_BURST: u32 = 500;

/// Why a page's connection ends, in words for the host's log and for the page.
pub type Farewell = &'static str;

const LEFT: Farewell = "it closed";
const TOO_FAST: Farewell = "it sent too much";

/// The server's end of a WebSocket that carries text.
pub struct Socket {
    inner: WebSocket<Metered>,
    has_unsent: bool,
}

impl Socket {
    /// Takes over a stream on which the opening handshake is done.
    pub fn new(stream: Stream, now: Instant) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(MAX_MESSAGE_BYTES)
            .write_buffer_size(0)
            .max_write_buffer_size(MAX_UNSENT_BYTES)
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .max_frame_size(Some(MAX_MESSAGE_BYTES));
        let reads = RateLimiter::one_every(READ_PERIOD, READ_BURST, now);
        let metered = Metered { stream, reads, now };
        let inner = WebSocket::from_raw_socket(metered, Role::Server, Some(config));
        Self { inner, has_unsent: false }
    }

    pub fn stream(&self) -> &Stream {
        &self.inner.get_ref().stream
    }

    pub fn stream_mut(&mut self) -> &mut Stream {
        &mut self.inner.get_mut().stream
    }

    /// Whether there is something to read, or room for something that waits to be sent.
    pub fn has_work(&self) -> bool {
        self.stream().is_readable() || self.has_unsent && self.stream().is_writable()
    }

    /// Whether the kernel has not yet taken all that was sent.
    pub fn has_unsent(&self) -> bool {
        self.has_unsent
    }

    /// Takes the next text. Call it until it returns `None`, since more may be buffered.
    pub fn receive(&mut self, now: Instant) -> Result<Option<Utf8Bytes>, Farewell> {
        self.inner.get_mut().now = now;
        while let Some(message) = unless_blocked(self.inner.read())? {
            match message {
                _ if !self.inner.get_mut().reads.take(now) => return Err(TOO_FAST),
                Message::Text(text) => return Ok(Some(text)),
                Message::Close(_) => return Err(LEFT),
                Message::Binary(_) => return Err("it sent a message that is not text"),
                Message::Ping(_) | Message::Pong(_) | Message::Frame(_) => {}
            }
        }
        Ok(None)
    }

    pub fn send(&mut self, text: Utf8Bytes) -> Result<(), Farewell> {
        self.has_unsent = unless_blocked(self.inner.send(Message::Text(text)))?.is_none();
        Ok(())
    }

    pub fn flush(&mut self) -> Result<(), Farewell> {
        self.has_unsent = unless_blocked(self.inner.flush())?.is_none();
        Ok(())
    }

    /// Tells the page why it is closed, if it still reads, and hands the stream back.
    pub fn close(mut self, code: CloseCode, reason: Farewell) -> Stream {
        let _ = self.inner.close(Some(CloseFrame { code, reason: reason.into() }));
        self.inner.into_inner().stream
    }
}

fn unless_blocked<T>(outcome: tungstenite::Result<T>) -> Result<Option<T>, Farewell> {
    use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(Error::Io(cause)) if cause.kind() == io::ErrorKind::WouldBlock => Ok(None),
        Err(Error::Io(cause)) if cause.kind() == io::ErrorKind::QuotaExceeded => Err(TOO_FAST),
        Err(Error::Io(_) | Error::ConnectionClosed | Error::AlreadyClosed) => Err(LEFT),
        Err(Error::Protocol(ResetWithoutClosingHandshake)) => Err(LEFT),
        Err(Error::Capacity(_)) => Err("it sent a message that is too long"),
        Err(Error::WriteBufferFull(_)) => Err("it does not read"),
        Err(_) => Err("it broke the WebSocket protocol"),
    }
}

/// A stream as tungstenite needs it, which fails once it has been read too often.
struct Metered {
    stream: Stream,
    reads: RateLimiter,
    now: Instant,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.stream.read(buffer)? {
            Received::Bytes(count) if self.reads.take(self.now) => Ok(count),
            Received::Bytes(_) => Err(io::ErrorKind::QuotaExceeded.into()),
            Received::Nothing => Err(io::ErrorKind::WouldBlock.into()),
            Received::End => Ok(0),
        }
    }
}

impl Write for Metered {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.stream.write(bytes) {
            0 if self.stream.is_broken() => Err(io::ErrorKind::BrokenPipe.into()),
            0 => Err(io::ErrorKind::WouldBlock.into()),
            count => Ok(count),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
