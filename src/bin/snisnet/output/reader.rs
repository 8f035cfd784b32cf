//! Noticing that standard output's reader has gone, without writing to it.

/// Has another thread call `action` when the pipe, socket or terminal closes. A file has no reader,
/// and cannot be watched.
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

    // Without the thread, the next write still finds out.
    let _ = thread::Builder::new().spawn(move || wait().map(|()| action()));
}

/// Windows tells only a program that writes.
#[cfg(not(unix))]
pub fn when_reader_goes(_action: fn()) {}
