//! Recognising a crew without storing its password.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use crate::protocol::Login;
use crate::{Error, Result};

const NAME_BYTES: usize = 4;
const SECRET_BYTES: usize = 16;
const BYTES: usize = NAME_BYTES + SECRET_BYTES;

/// A hash of a crew's name and password. Applications save it, so the algorithm must never change.
///
/// It starts with a hash of the name alone, so that a key given with the wrong name is detected.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub struct CrewKey([u8; BYTES]);

impl CrewKey {
    /// The key of the crew that a login is for.
    pub fn of(login: &Login) -> Self {
        let named = hash_of_name(&login.name);
        let secret = Sha256::new_with_prefix(named).chain_update(&login.password.0).finalize();
        let mut key = [0; BYTES];
        key[..NAME_BYTES].copy_from_slice(&named[..NAME_BYTES]);
        key[NAME_BYTES..].copy_from_slice(&secret[..SECRET_BYTES]);
        Self(key)
    }

    /// Whether this is the key of a crew with exactly this name.
    pub fn is_for(&self, name: &[u8]) -> bool {
        self.0[..NAME_BYTES] == hash_of_name(name)[..NAME_BYTES]
    }
}

fn hash_of_name(name: &[u8]) -> [u8; 32] {
    Sha256::new_with_prefix("snisnet crew key:").chain_update(name).finalize().into()
}

impl PartialEq for CrewKey {
    fn eq(&self, other: &Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

impl fmt::Display for CrewKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl FromStr for CrewKey {
    type Err = Error;

    /// The error never quotes the text, which may be a password in the wrong place.
    fn from_str(text: &str) -> Result<Self> {
        let mut key = [0; BYTES];
        hex::decode_to_slice(text.trim(), &mut key).map_err(|_| {
            Error::invalid(format_args!("a crew's key is {} hexadecimal digits", 2 * BYTES))
        })?;
        Ok(Self(key))
    }
}
