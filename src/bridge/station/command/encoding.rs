//! The ways in which a generation can turn a command into requests.

use crate::bridge::station::geometry::{Vector, Viewpoint};
use crate::bridge::station::ship::ShipState;
use crate::bridge::station::steering::{Dial, Stick};
use crate::protocol::{Layout, OwnedFrame};
use crate::text::shortened;
use crate::{Error, Result};

/// The longest text that may be said at once, in bytes.
const MAX_TEXT_BYTES: usize = 255;

/// What a command becomes in one generation. A word whose index is past the end of a list is one
/// that the generation lacks.
#[derive(Debug)]
pub enum Encoding {
    /// This request, with the command's number if it has one.
    Row(&'static Layout),
    /// This request, with the value at the index of the command's word. `fine` adds 2 to the index.
    Values(&'static Layout, &'static [u8]),
    /// The request at the index of the command's word, with the number that follows the word.
    Rows(&'static [&'static Layout]),
    /// This request, whose text is this prefix and then the command's value.
    Text(&'static Layout, &'static str),
    /// The command's text, said on comms.
    Say,
    /// The requests that this function makes of the command's numbers. A word counts as its index.
    Built(fn(&[f64]) -> Result<Vec<OwnedFrame>>),
    /// The request that this function makes of the command's text.
    Parsed(fn(&str) -> Result<OwnedFrame>),
    /// This request, which flips the switch that the function reads. It is not sent if the switch
    /// is already as wanted.
    Flipped(&'static Layout, fn(&ShipState) -> bool),
    /// The request that this function makes of on, off, or `None` for toggle. It is for a switch
    /// that no station can read.
    Switched(fn(Option<bool>) -> Result<OwnedFrame>),
    /// The stick at the index of the command's word, or the only one, held at the command's number.
    Held(&'static [&'static Stick]),
    /// Nudges that turn this dial to the command's first number.
    Turned(&'static Dial),
    /// The command of this name, with the angles that the function gives for the way to an object.
    Toward(&'static str, fn(&Viewpoint, Vector) -> [f64; 2]),
}

/// How a generation carries text on comms. Its server puts the ship's name before each line, and
/// what does not fit after that is lost.
#[derive(Debug)]
pub struct Chat {
    /// The request that says one line.
    pub request: &'static Layout,
    /// How many bytes of a line the other players see, the ship's name included.
    pub line_bytes: usize,
    /// What the server puts between the ship's name and the text.
    pub separator: &'static str,
    /// A line that starts with this byte is an instruction to the server, and is not relayed.
    pub command_prefix: Option<u8>,
}

impl Chat {
    /// The requests that say `text`. A long text is broken into lines, between words if it can be.
    pub fn requests(&self, text: &[u8], ship_name: &[u8]) -> Result<Vec<OwnedFrame>> {
        if !(1..=MAX_TEXT_BYTES).contains(&text.len()) {
            return Err(Error::invalid(match text.len() {
                0 => "the text is empty, and the original server disconnects on that".into(),
                length => format!("the text is {length} bytes long; the limit is {MAX_TEXT_BYTES}"),
            }));
        }
        let is_command = |line: &[u8]| line.first().copied() == self.command_prefix;
        if is_command(text) {
            return Ok(vec![OwnedFrame::with_bytes(self.request, text)?]);
        }
        let room = self.line_bytes - self.separator.len() - ship_name.len();
        let (mut requests, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            // A space keeps the server from taking a later line for an instruction.
            let indent = if is_command(rest) { &b" "[..] } else { b"" };
            let line = first_line(rest, room - indent.len());
            requests.push(OwnedFrame::with_bytes(self.request, &[indent, line].concat())?);
            rest = rest[line.len()..].trim_ascii_start();
        }
        Ok(requests)
    }
}

/// The longest start of `text` that fits in `room` bytes and ends with a whole word. A word that is
/// longer than `room` is cut between two characters.
fn first_line(text: &[u8], room: usize) -> &[u8] {
    let Some(window) = text.get(..=room) else { return text };
    match window.iter().rposition(|&byte| byte == b' ') {
        Some(space @ 1..) => &text[..space],
        _ => Some(shortened(text, room)).filter(|line| !line.is_empty()).unwrap_or(&text[..room]),
    }
}
