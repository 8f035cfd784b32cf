//! A queue of output that a background thread writes, so that a slow reader does not block the
//! program.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{mem, thread};

/// Linux writes this many bytes to a pipe atomically, so exiting early never leaves half a line.
const CHUNK: usize = 4096;
/// The maximum size of the results that wait in the queue.
pub const MAX_RESULT_BYTES: usize = 64 << 20;
/// The maximum size of the log lines that wait in the queue.
const MAX_LOG_BYTES: usize = 1 << 20;
/// How long to wait for a stalled reader, when the queue is full or the program is stopping.
const GRACE: Duration = Duration::from_secs(1);

/// The kind of output, which decides what happens when the queue is full.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Results must not be lost, so the command fails.
    Result,
    /// Log lines are dropped and counted.
    Log,
}

/// What the writing thread has to report.
#[derive(Debug, PartialEq, Eq)]
pub enum Notice {
    /// Results cannot be written any more.
    Failed,
    /// The reader has caught up, after this many log lines were dropped.
    Dropped(usize),
}

/// Why results were not all written.
#[derive(Clone, Debug)]
pub enum WriteError {
    /// Writing to the stream failed.
    Failed(Arc<io::Error>),
    /// The reader did not read them in time.
    Unread { bytes: usize },
}

#[derive(Default)]
struct State {
    chunks: VecDeque<(Kind, Vec<u8>)>,
    /// Bytes that are queued or being written, by [`Kind`].
    backlog: [usize; 2],
    /// The number of log lines dropped since the last [`Notice::Dropped`].
    dropped: usize,
    /// Whether the thread is writing a chunk or delivering a notice.
    is_busy: bool,
    failure: Option<Arc<io::Error>>,
    /// When [`Spool::hurry`] was first called.
    stopping_since: Option<Instant>,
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

    /// Records the outcome of writing a chunk.
    fn finish_write(
        &mut self,
        kind: Kind,
        chunk: &[u8],
        outcome: io::Result<()>,
    ) -> Option<Notice> {
        self.backlog[kind as usize] -= chunk.len();
        match (outcome, kind) {
            (Ok(()), _) => (self.dropped > 0 && self.backlog[Kind::Log as usize] == 0)
                .then(|| Notice::Dropped(mem::take(&mut self.dropped))),
            // Keep trying with later lines, since a full disk may have room again.
            (Err(_), Kind::Log) => {
                self.dropped += chunk.iter().filter(|&&byte| byte == b'\n').count();
                None
            }
            // Drop all later results too, or the output would have an unnoticed gap.
            (Err(cause), Kind::Result) => {
                self.failure = Some(Arc::new(cause));
                self.chunks.retain(|(kind, _)| *kind != Kind::Result);
                self.backlog[Kind::Result as usize] = 0;
                Some(Notice::Failed)
            }
        }
    }

    fn check(&self) -> Result<(), WriteError> {
        self.failure.clone().map(WriteError::Failed).map_or(Ok(()), Err)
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

/// The output that waits for one stream, in order.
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
        thread::Builder::new().spawn(move || shared.run_writer(stream, notify))?;
        Ok(spool)
    }

    /// Queues results. If the queue is full, it waits for as long as the reader makes progress, and
    /// fails once the reader stalls.
    pub fn result(&self, bytes: &[u8]) -> Result<(), WriteError> {
        let mut state = self.lock();
        while state.backlog[Kind::Result as usize] > MAX_RESULT_BYTES
            && state.stopping_since.is_none()
        {
            let before = state.backlog;
            state = self.wait(state, GRACE);
            if state.backlog == before && state.stopping_since.is_none() {
                return Err(WriteError::Unread { bytes: before[Kind::Result as usize] });
            }
        }
        state.check()?;
        self.queue(state, Kind::Result, bytes);
        Ok(())
    }

    /// Queues a line of log without waiting. Returns false if it had to be dropped.
    pub fn log(&self, line: &[u8]) -> bool {
        let mut state = self.lock();
        if state.backlog[Kind::Log as usize] > MAX_LOG_BYTES {
            state.dropped += 1;
            return false;
        }
        self.queue(state, Kind::Log, line);
        true
    }

    pub fn has_failed(&self) -> bool {
        self.lock().failure.is_some()
    }

    /// Limits every wait for the reader to [`GRACE`], including a wait that has begun.
    pub fn hurry(&self) {
        self.lock().stopping_since.get_or_insert_with(Instant::now);
        self.changed.notify_all();
    }

    /// Waits until everything is written, or for at most [`GRACE`] after [`Spool::hurry`].
    pub fn flush(&self) -> Result<(), WriteError> {
        let (mut state, began) = (self.lock(), Instant::now());
        while state.is_busy || !state.chunks.is_empty() {
            let waited =
                state.stopping_since.map_or(Duration::ZERO, |since| since.max(began).elapsed());
            let Some(left) = GRACE.checked_sub(waited) else { break };
            state = self.wait(state, left);
        }
        match state.backlog[Kind::Result as usize] {
            0 => state.check(),
            bytes => Err(WriteError::Unread { bytes }),
        }
    }

    /// Whether any log line is still queued, or was dropped without a notice.
    pub fn is_log_incomplete(&self) -> bool {
        let state = self.lock();
        state.dropped > 0 || state.backlog[Kind::Log as usize] > 0
    }

    fn queue(&self, mut state: MutexGuard<State>, kind: Kind, bytes: &[u8]) {
        // The thread needs waking only if it is idle.
        if state.chunks.is_empty() && !state.is_busy {
            self.changed.notify_all();
        }
        state.push(kind, bytes);
    }

    fn run_writer(&self, mut stream: impl Write, notify: impl Fn(Notice)) {
        loop {
            let (kind, chunk) = self.next_chunk();
            let outcome = Blocking(&mut stream).write_and_flush(&chunk);
            let notice = self.lock().finish_write(kind, &chunk, outcome);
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

    /// Waits until the reader makes progress, [`Spool::hurry`] is called, or `timeout` has passed.
    fn wait<'a>(&self, state: MutexGuard<'a, State>, timeout: Duration) -> MutexGuard<'a, State> {
        let progress = |state: &State| (state.backlog, state.is_busy, state.stopping_since);
        let before = progress(&state);
        let waited = self.changed.wait_timeout_while(state, timeout, |now| progress(now) == before);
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
