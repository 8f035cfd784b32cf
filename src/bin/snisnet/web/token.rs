//! The random token in the link, which is the only thing that admits a page.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use snisnet::net::random_seed;
use snisnet::{Error, Result};
use subtle::ConstantTimeEq;

/// Thirty-two characters that are hard to confuse, since a link is sometimes typed on a television.
const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
/// A new token has the least length, which holds 80 random bits.
const LENGTHS: RangeInclusive<usize> = 16..=64;

/// A token. It has only characters that need no escaping in a URL or in HTML.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn random() -> Result<Self> {
        let character = |byte: &u8| char::from(ALPHABET[usize::from(*byte) % ALPHABET.len()]);
        Ok(Self(random_seed()?.iter().take(*LENGTHS.start()).map(character).collect()))
    }

    /// Reads the token in a file. If there is no such file, it is made with a new token, readable
    /// only by its owner.
    pub fn kept_in(path: &Path) -> Result<Self> {
        let failed = |cause| Error::io(format_args!("cannot use the token file {path:?}"), &cause);
        let mut text = Vec::new();
        match File::open(path) {
            Ok(file) => file.take(1024).read_to_end(&mut text).map_err(failed)?,
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                let token = Self::random()?;
                return token.save(path).map(|()| token).map_err(failed);
            }
            Err(cause) => return Err(failed(cause)),
        };
        Self::parse(&String::from_utf8_lossy(&text)).ok_or_else(|| {
            Error::invalid(format_args!(
                "the token file {path:?} must hold {} to {} letters, digits, - or _; \
                 remove it to get a new token",
                LENGTHS.start(),
                LENGTHS.end()
            ))
        })
    }

    pub fn parse(text: &str) -> Option<Self> {
        let token = text.trim_start_matches('\u{feff}').trim();
        let is_plain = token.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
        (is_plain && LENGTHS.contains(&token.len())).then(|| Self(token.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Compares in a time that does not depend on how much of a guess is right.
    pub fn matches(&self, guess: &str) -> bool {
        self.0.as_bytes().ct_eq(guess.as_bytes()).into()
    }

    fn save(&self, path: &Path) -> io::Result<()> {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        writeln!(options.write(true).create_new(true).open(path)?, "{}", self.0)
    }
}
