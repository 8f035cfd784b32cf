//! Splitting the input into numbered lines, and parsing each.

use std::mem;

use snisnet::bridge::station::command;
use snisnet::{Error, Result};

use crate::instruction::Instruction;

/// The longest line of input. It is twice the length of the longest message as JSON.
const MAX_LINE_BYTES: usize = 16 * 1024;

/// Collects bytes into lines. A line ends in LF, in CRLF, or in the lone CR of a serial terminal.
#[derive(Default)]
pub struct Splitter {
    /// The unfinished line. Of a line that is too long, only the start is kept.
    line: Vec<u8>,
    finished_lines: u64,
    previous_byte: u8,
}

impl Splitter {
    /// Adds a byte. If that ends a line, returns the line's number and its text.
    pub fn push(&mut self, byte: u8) -> Option<(u64, Vec<u8>)> {
        match (mem::replace(&mut self.previous_byte, byte), byte) {
            (b'\r', b'\n') => {}
            (_, b'\r' | b'\n') => {
                self.finished_lines += 1;
                return Some((self.finished_lines, mem::take(&mut self.line)));
            }
            _ if self.line.len() <= MAX_LINE_BYTES => self.line.push(byte),
            _ => {}
        }
        None
    }

    /// Whether a line has begun and not ended.
    pub fn is_inside_line(&self) -> bool {
        !self.line.is_empty()
    }

    /// The number of the line that the next byte belongs to.
    pub fn line_number(&self) -> u64 {
        self.finished_lines + 1
    }
}

/// Returns `None` for a blank line or a comment.
pub fn parse(line: &[u8]) -> Option<Result<Instruction>> {
    let lossy = String::from_utf8_lossy(line);
    let text = command::content(&lossy)?;
    Some(if line.len() > MAX_LINE_BYTES {
        Err(Error::invalid(format_args!("the line is longer than {MAX_LINE_BYTES} bytes")))
    } else if line.contains(&0) {
        Err(Error::invalid("the line has a NUL byte, as UTF-16 does: save it as UTF-8"))
    } else if str::from_utf8(line).is_err() {
        Err(Error::invalid(
            "the line is not UTF-8 text: check the file's encoding, or the baud rate",
        ))
    } else {
        text.parse()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_numbered_however_they_end_and_a_bad_one_spoils_no_other() {
        let long = format!("say {}\n", "x".repeat(MAX_LINE_BYTES));
        let input = [
            b"\xef\xbb\xbfengage\r\n\r\n# caf\xe9\rengage\n",
            long.as_bytes(),
            b"say \xe9\nengage\nenga",
        ];
        let mut splitter = Splitter::default();
        let lines = input.concat().into_iter().filter_map(|byte| splitter.push(byte));
        let seen: Vec<_> =
            lines.filter_map(|(number, text)| Some((number, parse(&text)?.is_ok()))).collect();
        assert_eq!(seen, [(1, true), (4, true), (5, false), (6, false), (7, true)]);
        assert!(splitter.is_inside_line() && splitter.line_number() == 8);
    }
}
