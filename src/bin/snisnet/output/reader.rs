//! Detecting that standard output's reader has gone, without writing anything.

/// Starts a thread that calls `action` when standard output's pipe, socket or terminal is closed.
/// It does nothing if standard output is a file.
#[cfg(unix)]
pub fn when_reader_goes(action: fn()) {
    use std::{io, thread};

    use mio::unix::SourceFd;
    use mio::{Events, Interest, Poll, Token};

    fn wait() -> io::Result<()> {
        let (mut poll, mut events) = (Poll::new()?, Events::with_capacity(1));
        let stream = &mut SourceFd(&libc::STDOUT_FILENO);
        poll.registry().register(stream, Token(0), Interest::WRITABLE)?;
        while !events.iter().any(|event| event.is_write_closed()) {
            match poll.poll(&mut events, None) {
                Err(cause) if cause.kind() != io::ErrorKind::Interrupted => return Err(cause),
                _ => {}
            }
        }
        Ok(())
    }

    // If the thread cannot start, the next write still detects it.
    let _ = thread::Builder::new().spawn(move || wait().map(|()| action()));
}

/// On Windows only a write can detect it.
#[cfg(not(unix))]
pub fn when_reader_goes(_action: fn()) {}
