//! The console's standard input, which may be a file, a pipe, a FIFO, a socket or a serial port.
//!
//! A thread reads it, so that waiting for a line never holds up the network.

mod feedback;
mod lines;
mod source;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;
use std::time::Instant;

use mio::Waker;
use snisnet::{Error, ErrorKind, Result};

use crate::instruction::Instruction;
use feedback::FeedbackFilter;
use lines::Splitter;
use source::{Arrival, Source};

/// With this many lines waiting to be taken, the thread stops reading, and so the program that
/// writes them waits.
pub const MOST_WAITING_LINES: usize = 1024;

/// A line that is neither blank nor a comment, or the loss of the input.
pub struct Line {
    /// The line's number, counted from 1.
    pub number: u64,
    /// What the line asks for, or why it cannot be obeyed.
    pub instruction: Result<Instruction>,
}

/// The lines of standard input, as they arrive.
pub struct Input {
    pub lines: Receiver<Line>,
    /// Whether standard input and standard output are one serial port or terminal.
    port_is_output_too: bool,
}

impl Input {
    /// Starts the thread. It wakes the event loop after each line.
    pub fn start(waker: Arc<Waker>) -> Result<Self> {
        let (sender, lines) = sync_channel(MOST_WAITING_LINES);
        let (source, port_is_output_too) = (Source::new(), source::port_is_output_too());
        let send = move |line| sender.send(line).is_ok() && waker.wake().is_ok();
        thread::Builder::new()
            .spawn(|| read_lines(source, send))
            .map_err(|cause| Error::io("cannot start a thread", &cause))?;
        Ok(Self { lines, port_is_output_too })
    }

    /// Call this when the console stops. It fails if one port carried both the input and the output
    /// and has been unplugged, so that a service manager knows to start the console again.
    pub fn finish(self) -> Result<()> {
        if self.port_is_output_too && !source::is_live_port() {
            return Err(Error::new(ErrorKind::Closed, source::PORT_LOST));
        }
        Ok(())
    }
}

/// Reads until the input is over, or until `send` returns false.
fn read_lines(mut source: Source, mut send: impl FnMut(Line) -> bool) {
    let (mut splitter, mut filter) = (Splitter::default(), FeedbackFilter::new(source.is_link()));
    let mut buffer = [0; 8192];
    loop {
        let arrival = source.read(&mut buffer);
        let bytes = match &arrival {
            Arrival::Bytes(count) => &buffer[..*count],
            // The last line of a file or a pipe needs no line end.
            Arrival::WriterClosed | Arrival::EndOfFile if splitter.is_inside_line() => b"\n",
            _ => &[][..],
        };
        for &byte in bytes {
            let Some((number, text)) = splitter.push(byte) else { continue };
            let Some(instruction) = lines::parse(&text) else { continue };
            if filter.admits(&text, instruction.is_ok(), Instant::now())
                && !send(Line { number, instruction })
            {
                return;
            }
        }
        match arrival {
            Arrival::Bytes(_) => {}
            Arrival::Nothing | Arrival::WriterClosed => source.wait(),
            Arrival::EndOfFile => return,
            Arrival::PeerClosed if !splitter.is_inside_line() => return,
            Arrival::PeerClosed => {
                let cause = Error::new(ErrorKind::Closed, "the input's connection has closed");
                send(loss(&splitter, &cause));
                return;
            }
            Arrival::Failed(cause) => {
                send(loss(&splitter, &cause));
                return;
            }
        }
    }
}

/// The report that no more input will come. An unfinished line is never obeyed, because the start
/// of `throttle 200` is a valid command too.
fn loss(splitter: &Splitter, cause: &Error) -> Line {
    let number = splitter.line_number();
    let unfinished =
        if splitter.is_inside_line() { "; this line was cut short, and is ignored" } else { "" };
    Line { number, instruction: Err(Error::new(cause.kind(), format_args!("{cause}{unfinished}"))) }
}
