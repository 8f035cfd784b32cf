//! Standard input, read on a thread so that it never holds up the network.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};
use std::{mem, thread};

use mio::Waker;
use snisnet::bridge::station::command;
use snisnet::{Error, Result};

use crate::instruction::Instruction;

/// Twice what the longest message takes as JSON.
const MOST_LINE_BYTES: usize = 16 * 1024;
/// Past this, the writer waits.
pub const MOST_WAITING_LINES: usize = 1024;

/// A line that is neither blank nor a comment.
pub struct Line {
    /// From 1.
    pub number: u64,
    pub instruction: Result<Instruction>,
}

/// Starts reading. Each line wakes the loop.
pub fn start(waker: Arc<Waker>) -> Result<Receiver<Line>> {
    let (sender, lines) = sync_channel(MOST_WAITING_LINES);
    let deliver = move |line| sender.send(line).is_ok() && waker.wake().is_ok();
    let reader = thread::Builder::new().spawn(|| read(io::stdin().lock(), deliver));
    reader.map(|_| lines).map_err(|cause| Error::io("cannot start a thread", &cause))
}

/// A line ends in LF, in CRLF, or in the lone CR of a serial terminal.
fn read(input: impl io::BufRead, mut deliver: impl FnMut(Line) -> bool) {
    let (mut line, mut number, mut previous) = (Vec::new(), 0, 0);
    for byte in Read::bytes(input).chain([Ok(b'\n')]) {
        let byte = match byte {
            Ok(byte) => byte,
            Err(cause) => {
                let instruction = Err(Error::io("cannot read the input", &cause));
                deliver(Line { number: number + 1, instruction });
                return;
            }
        };
        match (mem::replace(&mut previous, byte), byte) {
            (b'\r', b'\n') => {}
            (_, b'\r' | b'\n') => {
                number += 1;
                if parse(&line).is_some_and(|instruction| !deliver(Line { number, instruction })) {
                    return;
                }
                line.clear();
            }
            _ if line.len() <= MOST_LINE_BYTES => line.push(byte),
            _ => {}
        }
    }
}

fn parse(line: &[u8]) -> Option<Result<Instruction>> {
    let lossy = String::from_utf8_lossy(line);
    let text = command::content(&lossy)?;
    Some(if line.len() > MOST_LINE_BYTES {
        Err(Error::invalid(format_args!("the line is longer than {MOST_LINE_BYTES} bytes")))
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
        let long = format!("say {}\n", "x".repeat(MOST_LINE_BYTES));
        let input = [
            b"\xef\xbb\xbfengage\r\n\r\n# caf\xe9\rengage\n",
            long.as_bytes(),
            b"say \xe9\nengage",
        ];
        let mut seen = Vec::new();
        read(&input.concat()[..], |line| {
            seen.push((line.number, line.instruction.is_ok()));
            true
        });
        assert_eq!(seen, [(1, true), (4, true), (5, false), (6, false), (7, true)]);
    }
}
