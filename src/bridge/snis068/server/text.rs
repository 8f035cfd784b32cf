//! Making text safe for a client to draw, to speak, or to open as a file.

pub(super) use crate::bridge::safety::printable;
use crate::text::{Printable, shortened};
use crate::{Error, Result};

/// The first `max_lines` lines, each printable and no longer than `width` bytes. Long lines are wrapped.
pub(super) fn lines(text: &[u8], width: usize, max_lines: usize) -> Vec<u8> {
    let mut folded = Vec::new();
    for line in text.split(|&byte| byte == b'\n').map(printable) {
        let mut rest = &line[..];
        while rest.len() > width {
            let fits = shortened(rest, width);
            let space = fits.iter().rposition(|&byte| byte == b' ').filter(|&at| at > 0);
            folded.push(fits[..space.unwrap_or(fits.len())].to_vec());
            rest = &rest[space.map_or(fits.len(), |at| at + 1)..];
        }
        folded.push(rest.to_vec());
    }
    let is_cut = folded.len() > max_lines;
    folded.truncate(max_lines);
    folded.extend(is_cut.then(Vec::new));
    folded.join(&b'\n')
}

/// A client passes speech through a shell to a program. So only words and simple punctuation are
/// kept, and the text never starts like a command-line option.
pub(super) fn speech(text: &[u8]) -> Vec<u8> {
    let mut words = Vec::new();
    for &byte in text {
        match byte {
            b'\'' => {}
            b'%' => words.extend(b" percent"),
            _ if byte.is_ascii_alphanumeric() || b".,:?!-".contains(&byte) => words.push(byte),
            _ => words.push(b' '),
        }
    }
    let start = words.iter().position(u8::is_ascii_alphanumeric).unwrap_or(words.len());
    words.split_off(start)
}

/// Refuses a file name that could lead out of the folder in which the client looks for it.
pub(super) fn check_path(path: &[u8], may_have_folders: bool) -> Result<()> {
    let is_plain = |part: &[u8]| {
        part.first().is_some_and(|first| !b".-".contains(first))
            && part.iter().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(byte))
    };
    if path.split(|&byte| may_have_folders && byte == b'/').all(is_plain) {
        return Ok(());
    }
    let folders = if may_have_folders { ", with \"/\" between folders" } else { "" };
    Err(Error::invalid(format_args!(
        "\"{}\" is not a plain file name: letters, digits, \"_\", and \".\" or \"-\" after the \
         first{folders}",
        Printable(path)
    )))
}
