//! A queue in front of a stream, emptied by a thread of its own, so that nobody else waits for
//! the stream's reader.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{mem, thread};

/// Linux puts this much into a pipe whole or not at all, so giving up never leaves half a line.
const CHUNK: usize = 4096;
/// How far a reader may be behind with results.
pub const MOST_RESULT_BYTES: usize = 64 << 20;
/// How far a reader may be behind with a log.
const MOST_LOG_BYTES: usize = 1 << 20;
/// How long a reader is waited for, once it has to be.
const GRACE: Duration = Duration::from_secs(1);

/// What happens to bytes that find no room.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// The command fails.
    Result,
    /// They are dropped and counted.
    Log,
}

/// What the writing thread has to report.
#[derive(Debug, PartialEq, Eq)]
pub enum Notice {
    /// Results cannot be written any more.
    Failed,
    /// The reader has caught up, and has missed this many lines of log.
    Dropped(usize),
}

/// Why results were not all written.
#[derive(Clone, Debug)]
pub enum Loss {
    /// The stream refused them.
    Failed(Arc<io::Error>),
    /// The reader did not take them in time.
    Unread { bytes: usize },
}

#[derive(Default)]
struct State {
    chunks: VecDeque<(Kind, Vec<u8>)>,
    /// Bytes that are queued or being written, by [`Kind`].
    backlog: [usize; 2],
    /// Lines of log that were lost since that was last reported.
    dropped: usize,
    /// Whether the thread has a chunk, or a notice, in hand.
    is_busy: bool,
    failure: Option<Arc<io::Error>>,
    /// When the program was told to end.
    hurried: Option<Instant>,
}

impl State {
    fn push(&mut self, kind: Kind, bytes: &[u8]) {
        self.backlog[kind as usize] += bytes.len();
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            match self.chunks.back_mut() {
                Some((last, chunk)) if *last == kind && chunk.len() + line.len() <= CHUNK => {
                    chunk.extend_from_slice(line);
                }
                _ => self.chunks.push_back((kind, line.into())),
            }
        }
    }

    /// Accounts for a chunk that the stream has taken or refused.
    fn settle(&mut self, kind: Kind, chunk: &[u8], outcome: io::Result<()>) -> Option<Notice> {
        self.backlog[kind as usize] -= chunk.len();
        match (outcome, kind) {
            (Ok(()), _) => (self.dropped > 0 && self.backlog[Kind::Log as usize] == 0)
                .then(|| Notice::Dropped(mem::take(&mut self.dropped))),
            // A full disk may have room again for the next line.
            (Err(_), Kind::Log) => {
                self.dropped += chunk.iter().filter(|&&byte| byte == b'\n').count();
                None
            }
            // Later results would hide the gap.
            (Err(cause), Kind::Result) => {
                self.failure = Some(Arc::new(cause));
                self.chunks.retain(|(kind, _)| *kind != Kind::Result);
                self.backlog[Kind::Result as usize] = 0;
                Some(Notice::Failed)
            }
        }
    }

    fn check(&self) -> Result<(), Loss> {
        self.failure.clone().map(Loss::Failed).map_or(Ok(()), Err)
    }
}

/// Waits for room in a stream that was opened as non-blocking, as a serial port often is.
struct Blocking<W>(W);

impl<W: Write> Blocking<W> {
    fn write_and_flush(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.write_all(bytes)?;
        self.flush()
    }

    fn retry<T>(&mut self, call: impl Fn(&mut W) -> io::Result<T>) -> io::Result<T> {
        loop {
            match call(&mut self.0) {
                Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => {
                    thread::sleep(Duration::from_millis(10));
                }
                outcome => return outcome,
            }
        }
    }
}

impl<W: Write> Write for Blocking<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.retry(|stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.retry(W::flush)
    }
}

/// Lines on their way to one stream, in the order in which they were given.
#[derive(Default)]
pub struct Spool {
    state: Mutex<State>,
    changed: Condvar,
}

impl Spool {
    /// Starts the thread that writes to `stream` and calls `notify`.
    pub fn start(
        stream: impl Write + Send + 'static,
        notify: impl Fn(Notice) + Send + 'static,
    ) -> io::Result<Arc<Self>> {
        let spool = Arc::new(Self::default());
        let shared = Arc::clone(&spool);
        thread::Builder::new().spawn(move || shared.write_for_ever(stream, notify))?;
        Ok(spool)
    }

    /// Queues results. If too many are waiting, it keeps pace with a reader that still reads, and
    /// gives up on one that does not.
    pub fn result(&self, bytes: &[u8]) -> Result<(), Loss> {
        let mut state = self.lock();
        while state.backlog[Kind::Result as usize] > MOST_RESULT_BYTES && state.hurried.is_none() {
            let before = state.backlog;
            state = self.wait(state, GRACE);
            if state.backlog == before && state.hurried.is_none() {
                return Err(Loss::Unread { bytes: before[Kind::Result as usize] });
            }
        }
        state.check()?;
        self.queue(state, Kind::Result, bytes);
        Ok(())
    }

    /// Queues a line of log without waiting. Returns false if it had to be dropped.
    pub fn log(&self, line: &[u8]) -> bool {
        let mut state = self.lock();
        if state.backlog[Kind::Log as usize] > MOST_LOG_BYTES {
            state.dropped += 1;
            return false;
        }
        self.queue(state, Kind::Log, line);
        true
    }

    pub fn has_failed(&self) -> bool {
        self.lock().failure.is_some()
    }

    /// Puts a limit on every wait for the reader, also on one that has begun.
    pub fn hurry(&self) {
        self.lock().hurried.get_or_insert_with(Instant::now);
        self.changed.notify_all();
    }

    /// Waits until everything is written, or for a moment only after [`Spool::hurry`].
    pub fn flush(&self) -> Result<(), Loss> {
        let (mut state, began) = (self.lock(), Instant::now());
        while state.is_busy || !state.chunks.is_empty() {
            let waited = state.hurried.map_or(Duration::ZERO, |since| since.max(began).elapsed());
            let Some(left) = GRACE.checked_sub(waited) else { break };
            state = self.wait(state, left);
        }
        match state.backlog[Kind::Result as usize] {
            0 => state.check(),
            bytes => Err(Loss::Unread { bytes }),
        }
    }

    /// Whether any log has been lost without a notice, or is still waiting.
    pub fn is_log_incomplete(&self) -> bool {
        let state = self.lock();
        state.dropped > 0 || state.backlog[Kind::Log as usize] > 0
    }

    fn queue(&self, mut state: MutexGuard<State>, kind: Kind, bytes: &[u8]) {
        // Otherwise the thread is awake, or about to be.
        if state.chunks.is_empty() && !state.is_busy {
            self.changed.notify_all();
        }
        state.push(kind, bytes);
    }

    fn write_for_ever(&self, mut stream: impl Write, notify: impl Fn(Notice)) {
        loop {
            let (kind, chunk) = self.next_chunk();
            let outcome = Blocking(&mut stream).write_and_flush(&chunk);
            let notice = self.lock().settle(kind, &chunk, outcome);
            if let Some(notice) = notice {
                notify(notice);
            }
        }
    }

    fn next_chunk(&self) -> (Kind, Vec<u8>) {
        let mut state = self.lock();
        self.changed.notify_all();
        loop {
            let next = state.chunks.pop_front();
            state.is_busy = next.is_some();
            match next {
                Some(next) => return next,
                None => state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner),
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until the reader takes something, the spool is hurried, or `most` has passed.
    fn wait<'a>(&self, state: MutexGuard<'a, State>, most: Duration) -> MutexGuard<'a, State> {
        let progress = |state: &State| (state.backlog, state.is_busy, state.hurried);
        let before = progress(&state);
        let waited = self.changed.wait_timeout_while(state, most, |now| progress(now) == before);
        waited.unwrap_or_else(PoisonError::into_inner).0
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, PipeReader, Read};
    use std::sync::mpsc::{Receiver, channel};

    use super::*;

    fn piped() -> (Arc<Spool>, PipeReader, Receiver<Notice>) {
        let ((reader, writer), (sender, notices)) = (io::pipe().unwrap(), channel());
        (Spool::start(writer, move |notice| drop(sender.send(notice))).unwrap(), reader, notices)
    }

    #[test]
    fn every_line_of_log_is_written_in_order_or_counted() {
        let (spool, reader, notices) = piped();
        let lines = (0..30_000).map(|number| format!("{number:99}\n"));
        let kept: Vec<_> = lines.filter(|line| spool.log(line.as_bytes())).collect();
        for (read, kept) in BufReader::new(reader).lines().take(kept.len()).zip(&kept) {
            assert_eq!(read.unwrap(), kept.trim_end());
        }
        assert!(kept.len() < 20_000);
        assert_eq!(notices.recv(), Ok(Notice::Dropped(30_000 - kept.len())));
    }

    #[test]
    fn results_are_refused_past_the_limit_and_those_before_it_are_kept() {
        let (spool, reader, _) = piped();
        let block = vec![b'x'; 1 << 20];
        let taken = (0..100).take_while(|_| spool.result(&block).is_ok()).count();
        assert_eq!(taken, 65);
        let bytes = (taken * block.len()) as u64;
        assert_eq!(io::copy(&mut reader.take(bytes), &mut io::sink()).unwrap(), bytes);
        spool.flush().unwrap();
    }
}
