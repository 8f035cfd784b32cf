//! The client's half of the handshake: a version tag, then a login.

use super::{Hello, MAX_NAME_LENGTH, Message, PROTOCOL};
use crate::protocol::{Login, Typed};
use crate::text::{padded, until_nul};
use crate::{Error, Result};

/// Checks a ship's name or a password by the server's rules, and pads it. The error never quotes
/// the text.
fn checked_name(what: &str, text: &[u8]) -> Result<[u8; 20]> {
    if !text.iter().all(u8::is_ascii_alphanumeric) {
        let message = format!("{what} may hold only ASCII letters and digits in {PROTOCOL}");
        return Err(Error::invalid(message));
    }
    padded(what, text, MAX_NAME_LENGTH)
}

impl Hello {
    /// Makes the login message, or fails if a server would refuse its name or password.
    pub fn new(login: &Login) -> Result<Self> {
        Ok(Self {
            role: login.roles,
            shipname: checked_name("the ship name", &login.name)?,
            password: checked_name("the password", &login.password.0)?,
        })
    }

    /// A received login as the original server reads it: the last byte of each name is ignored,
    /// as is everything after a NUL.
    pub(super) fn checked(&self) -> Result<Login> {
        let [name, password] =
            [&self.shipname, &self.password].map(|field| until_nul(&field[..MAX_NAME_LENGTH]));
        let login = Login::new(name, password, self.role);
        Self::new(&login).map(|_| login)
    }

    /// The bytes that a client sends first: the version tag and the login.
    pub fn handshake(&self) -> Result<Vec<u8>> {
        Ok([PROTOCOL.tag.as_bytes(), Message::UpdatePlayer(*self).to_frame()?.bytes()].concat())
    }
}
