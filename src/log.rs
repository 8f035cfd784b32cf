//! Log lines for the application. They are queued, so that the application's log function never
//! runs in the middle of the library's work.

use std::collections::VecDeque;
use std::fmt::Display;

use crate::text::Naming;

/// Beyond this many lines the oldest are dropped, so a log that nobody reads stays small.
const MAX_LINES: usize = 1024;

/// The severity of a log line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// A routine event, such as a client joining.
    Info,
    /// Something has failed, but the handle keeps working.
    Warning,
}

/// The log lines that the application has not taken yet.
#[derive(Debug, Default)]
pub struct Log {
    lines: VecDeque<(Level, String)>,
    /// Whether the application reads the log. If it does, a new line ends the event loop's wait.
    pub watched: bool,
    /// How the drivers that share this log spell a setting in their messages.
    pub naming: Naming,
}

impl Log {
    /// Logs a routine event.
    pub fn info(&mut self, line: impl Display) {
        self.push(Level::Info, line.to_string());
    }

    /// Logs a failure.
    pub fn warn(&mut self, line: impl Display) {
        self.push(Level::Warning, line.to_string());
    }

    /// Takes the oldest line.
    pub fn pop(&mut self) -> Option<(Level, String)> {
        self.lines.pop_front()
    }

    /// Moves another log's lines to this one.
    pub(crate) fn absorb(&mut self, other: &mut Self) {
        while let Some((level, line)) = other.pop() {
            self.push(level, line);
        }
    }

    pub(crate) fn has_lines_to_deliver(&self) -> bool {
        self.watched && !self.lines.is_empty()
    }

    fn push(&mut self, level: Level, line: String) {
        if self.lines.len() == MAX_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back((level, line));
    }
}
