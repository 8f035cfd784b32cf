//! The client's half of the handshake: a version tag, then a login.

use super::{Login, MAX_NAME_LENGTH, Message};
use crate::text::{padded, until_nul};
use crate::{Error, Result};

/// What a client sends first. It is also the SSLP type of a game server.
pub const VERSION_TAG: &[u8; 7] = b"SNIS001";

/// A ship's name or a password as a server accepts it. The error never quotes the text.
fn checked_name(what: &str, text: &[u8]) -> Result<[u8; 20]> {
    match text.iter().position(|byte| !byte.is_ascii_alphanumeric()) {
        None => padded(what, text, MAX_NAME_LENGTH),
        Some(_) => {
            Err(Error::invalid(format_args!("{what} may hold only ASCII letters and digits")))
        }
    }
}

impl Login {
    /// A login that a server will accept.
    pub fn new(ship_name: &[u8], password: &[u8], roles: u32) -> Result<Self> {
        Ok(Self {
            role: roles,
            shipname: checked_name("the ship name", ship_name)?,
            password: checked_name("the password", password)?,
        })
    }

    /// A received login as the original server reads it: the last byte of each name is ignored,
    /// as is everything after a NUL.
    pub fn checked(&self) -> Result<Self> {
        let [name, password] =
            [&self.shipname, &self.password].map(|field| until_nul(&field[..MAX_NAME_LENGTH]));
        Self::new(name, password, self.role)
    }

    /// Everything that a client sends before it is answered.
    pub fn handshake(&self) -> Vec<u8> {
        [VERSION_TAG.as_slice(), &Message::UpdatePlayer(*self).to_bytes()].concat()
    }
}
