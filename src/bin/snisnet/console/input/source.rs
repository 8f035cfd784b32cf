//! Reading standard input, and working out what a read of no bytes means.
//!
//! For a file or a pipe it is the end. For a FIFO it means that no writer has it open at present. For a serial
//! port it means either that the port has been unplugged, or, if the port has VMIN 0, nothing at all.

use std::io::{self, IsTerminal, Read};
use std::thread;
use std::time::Duration;

use same_file::Handle;
use snisnet::{Error, ErrorKind};

pub const PORT_LOST: &str = "the input's serial port or terminal has been unplugged or closed";

/// The longest wait before another read, for where the system does not tell us of new input.
const RETRY_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix tells a FIFO or a socket from a file"))]
enum Kind {
    /// A file or an unnamed pipe, which ends for good.
    File,
    Fifo,
    Socket,
    /// A serial port or a terminal.
    Port,
}

/// The outcome of one read.
pub enum Arrival {
    /// This many bytes were read.
    Bytes(usize),
    /// There is nothing to read yet.
    Nothing,
    /// A FIFO's writer has finished. Another writer may open it later.
    WriterClosed,
    /// A file or an unnamed pipe has been read to its end.
    EndOfFile,
    /// A socket's other end has closed, whether or not it had finished.
    PeerClosed,
    /// Nothing more can be read.
    Failed(Error),
}

/// Standard input.
pub struct Source {
    kind: Kind,
    /// `None` if the system cannot watch this input.
    poller: Option<system::Poller>,
}

impl Source {
    pub fn new() -> Self {
        let kind = if is_live_port() { Kind::Port } else { system::kind().unwrap_or(Kind::File) };
        Self { kind, poller: system::Poller::new().ok() }
    }

    /// Whether the input is a two-way link to a device or a program that may answer our output.
    pub fn is_link(&self) -> bool {
        matches!(self.kind, Kind::Port | Kind::Socket)
    }

    /// Reads once. This waits for bytes only if the input was opened to do so.
    pub fn read(&mut self, buffer: &mut [u8]) -> Arrival {
        use io::ErrorKind::{Interrupted, WouldBlock};
        match (io::stdin().read(buffer), self.kind) {
            (Ok(count @ 1..), _) => Arrival::Bytes(count),
            (Err(cause), _) if matches!(cause.kind(), WouldBlock | Interrupted) => Arrival::Nothing,
            (Ok(0), Kind::File) => Arrival::EndOfFile,
            (Ok(0), Kind::Fifo) => Arrival::WriterClosed,
            (Ok(0), Kind::Socket) => Arrival::PeerClosed,
            (Ok(0), Kind::Port) if is_live_port() => Arrival::Nothing,
            (_, Kind::Port) => Arrival::Failed(Error::new(ErrorKind::Closed, PORT_LOST)),
            (Err(cause), _) => Arrival::Failed(Error::io("cannot read the input", &cause)),
        }
    }

    /// Waits until another read is worth trying.
    pub fn wait(&mut self) {
        if self.poller.as_mut().is_none_or(|poller| poller.wait(RETRY_INTERVAL).is_err()) {
            thread::sleep(RETRY_INTERVAL);
        }
    }
}

/// Whether standard input is a serial port or a terminal. One that has been unplugged no longer is.
pub fn is_live_port() -> bool {
    io::stdin().is_terminal()
}

/// Whether standard input and standard output are one serial port or terminal.
pub fn port_is_output_too() -> bool {
    is_live_port()
        && matches!((Handle::stdin(), Handle::stdout()), (Ok(input), Ok(output)) if input == output)
}

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io;
    use std::os::fd::OwnedFd;
    use std::os::unix::fs::{FileTypeExt, MetadataExt};
    use std::time::Duration;

    use mio::unix::SourceFd;
    use mio::{Events, Interest, Poll, Token};

    use super::{Handle, Kind};

    /// The kind of standard input, if it is a FIFO or a socket.
    pub fn kind() -> Option<Kind> {
        let input = Handle::stdin().ok()?.as_file().metadata().ok()?;
        if input.file_type().is_fifo() {
            return (device_of_unnamed_pipes() != Some(input.dev())).then_some(Kind::Fifo);
        }
        input.file_type().is_socket().then_some(Kind::Socket)
    }

    /// An unnamed pipe has the file type of a FIFO, but is on a device of the system's own.
    fn device_of_unnamed_pipes() -> Option<u64> {
        let (reader, _) = io::pipe().ok()?;
        Some(File::from(OwnedFd::from(reader)).metadata().ok()?.dev())
    }

    /// Reports only changes, so a FIFO that stays without a writer does not wake it again.
    pub struct Poller(Poll);

    impl Poller {
        pub fn new() -> io::Result<Self> {
            let (poll, stdin) = (Poll::new()?, &mut SourceFd(&libc::STDIN_FILENO));
            poll.registry().register(stdin, Token(0), Interest::READABLE)?;
            Ok(Self(poll))
        }

        pub fn wait(&mut self, timeout: Duration) -> io::Result<()> {
            self.0.poll(&mut Events::with_capacity(1), Some(timeout))
        }
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;
    use std::time::Duration;

    pub fn kind() -> Option<super::Kind> {
        None
    }

    /// Standard input cannot be polled here.
    pub enum Poller {}

    impl Poller {
        pub fn new() -> io::Result<Self> {
            Err(io::ErrorKind::Unsupported.into())
        }

        pub fn wait(&mut self, _timeout: Duration) -> io::Result<()> {
            match *self {}
        }
    }
}
