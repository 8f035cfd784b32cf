//! Lines for the host's log. They wait here so that no host code runs in the middle of ours.

use std::collections::VecDeque;
use std::fmt::Display;

/// The oldest lines give way beyond this many, so a log that nobody reads stays small.
const MOST_LINES: usize = 1024;

/// How much a line matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Ordinary life, such as a client joining.
    Info,
    /// Something does not work, and the rest carries on.
    Warning,
}

/// Lines that the host has not taken yet.
#[derive(Debug, Default)]
pub struct Log {
    lines: VecDeque<(Level, String)>,
    /// Whether the host reads the log, so that a new line is worth ending a wait for.
    pub watched: bool,
}

impl Log {
    /// Notes an ordinary event.
    pub fn info(&mut self, line: impl Display) {
        self.push(Level::Info, line.to_string());
    }

    /// Notes something that does not work.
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

    pub(crate) fn has_news(&self) -> bool {
        self.watched && !self.lines.is_empty()
    }

    fn push(&mut self, level: Level, line: String) {
        if self.lines.len() == MOST_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back((level, line));
    }
}
