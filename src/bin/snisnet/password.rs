//! Where a crew's password comes from: a flag, a file or the environment.
//!
//! In Space Nerds In Space a password that differs by one byte names another ship, and the server
//! cannot say which was meant. So a stray byte must be removed or reported here. No error quotes
//! the password.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use snisnet::{Error, Result};

const VARIABLE: &str = "SNISNET_PASSWORD";
/// Far more than any password, and little enough for a file that has no end.
const MAX_LINE_BYTES: usize = 1024;

#[derive(Args)]
pub struct PasswordFlags {
    /// That crew's password [default: $SNISNET_PASSWORD, or none]
    #[arg(long)]
    password: Option<String>,
    /// Take the password from the first line of this file
    #[arg(long, value_name = "FILE", conflicts_with = "password")]
    password_file: Option<PathBuf>,
}

impl PasswordFlags {
    /// The password, which is empty if none was given.
    pub fn read(&self) -> Result<Vec<u8>> {
        match (&self.password, &self.password_file) {
            (Some(password), _) => Ok(without_line_end(password.clone().into())),
            (None, Some(path)) => from_file(path),
            (None, None) => {
                let value = std::env::var_os(VARIABLE).unwrap_or_default();
                Ok(without_line_end(value.into_encoded_bytes()))
            }
        }
    }
}

/// A script or an environment file that was saved on Windows leaves a CR at the end of a value.
fn without_line_end(mut value: Vec<u8>) -> Vec<u8> {
    while value.pop_if(|byte| is_line_end(*byte)).is_some() {}
    value
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

fn from_file(path: &Path) -> Result<Vec<u8>> {
    let line = File::open(path).and_then(|file| first_line(BufReader::new(file)));
    let line = line.map_err(|cause| Error::io(format_args!("cannot read {path:?}"), &cause))?;
    match password_in(&line) {
        Ok(password) => Ok(password.into()),
        Err(fault) => Err(Error::invalid(format_args!("the password file {path:?} {fault}"))),
    }
}

/// Reads no further than the end of the line, because the file may be a pipe that stays open.
fn first_line(file: impl BufRead) -> io::Result<Vec<u8>> {
    let bytes = Read::bytes(file).take(MAX_LINE_BYTES + 1);
    bytes.take_while(|byte| !byte.as_ref().is_ok_and(|byte| is_line_end(*byte))).collect()
}

/// The password on a file's first line, or what is wrong with the file.
fn password_in(line: &[u8]) -> Result<&str, String> {
    if line.len() > MAX_LINE_BYTES {
        return Err(format!("has more than {MAX_LINE_BYTES} bytes on its first line"));
    }
    let text = str::from_utf8(line).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or("is not UTF-8 text (it may be UTF-16): save it as UTF-8")?;
    let password = text.trim_start_matches('\u{feff}');
    if password.is_empty() {
        let advice = "put the password there, or leave out --password-file if the ship has none";
        return Err(format!("has nothing on its first line: {advice}"));
    }
    // A password may contain spaces, so removing these could also choose the wrong ship.
    if password.trim() != password {
        let side = if password.trim_end() == password { "start" } else { "end" };
        return Err(format!(
            "has a space or a tab at the {side} of its first line: remove it, or use {VARIABLE} \
             if it is part of the password"
        ));
    }
    Ok(password)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(file: &[u8]) -> Result<String, String> {
        password_in(&first_line(file).unwrap()).map(String::from)
    }

    #[test]
    fn line_ends_and_a_byte_order_mark_are_no_part_of_the_password() {
        for file in ["a b", "a b\n", "a b\r", "a b\r\r\n", "a b\rmore\r", "\u{feff}a b\r\n\0"] {
            assert_eq!(read(file.as_bytes()).as_deref(), Ok("a b"), "{file:?}");
        }
        assert_eq!(without_line_end(b" a b \r\n".into()), b" a b ");
    }

    #[test]
    fn a_doubtful_file_is_refused_with_the_cause_and_without_the_password() {
        let cases: [(&[u8], &str); 10] = [
            (b"", "nothing on its first line"),
            (b"\xef\xbb\xbf\r\n", "nothing on its first line"),
            (b"\nxyz\n", "nothing on its first line"),
            (b"xyz \r\n", "at the end"),
            ("xyz\u{a0}".as_bytes(), "at the end"),
            (b"\txyz\n", "at the start"),
            (b"\xff\xfex\0y\0z\0\r\0\n\0", "UTF-16"),
            (b"x\0y\0z\0", "UTF-16"),
            (b"xyz\xe9", "not UTF-8"),
            (&[b'x'; 2000], "more than 1024 bytes"),
        ];
        for (file, cause) in cases {
            let fault = read(file).unwrap_err();
            assert!(fault.contains(cause) && !fault.contains("xyz"), "{fault}");
        }
    }
}
