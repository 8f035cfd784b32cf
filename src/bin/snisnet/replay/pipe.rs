//! Reading a pipe without blocking the server while the writer is silent.

use std::collections::VecDeque;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::Duration;

const PIECE: usize = 64 * 1024;
/// How long a read waits for the thread: long enough for it to refill, and short beside a tick.
const READ_TIMEOUT: Duration = Duration::from_millis(5);

/// A pipe that a thread reads. The thread stays at most a few pieces ahead, after which the pipe's
/// writer has to wait.
#[derive(Debug)]
pub struct Pipe {
    pieces: Receiver<io::Result<Vec<u8>>>,
    unread: VecDeque<u8>,
}

impl Pipe {
    /// Yields `head`, which was already read from the pipe, and then `rest`.
    pub fn new(head: Vec<u8>, mut rest: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, pieces) = sync_channel(4);
        thread::Builder::new().spawn(move || {
            let mut piece = vec![0; PIECE];
            loop {
                let read = rest.read(&mut piece).map(|count| piece[..count].to_vec());
                if read.as_ref().is_ok_and(Vec::is_empty) || sender.send(read).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self { pieces, unread: head.into() })
    }
}

impl Read for Pipe {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            match self.pieces.recv_timeout(READ_TIMEOUT) {
                Ok(piece) => self.unread = piece?.into(),
                Err(RecvTimeoutError::Timeout) => return Err(io::ErrorKind::WouldBlock.into()),
                Err(RecvTimeoutError::Disconnected) => {}
            }
        }
        self.unread.read(into)
    }
}

impl Seek for Pipe {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::NotSeekable.into())
    }
}
