//! The name, password and roles with which a client logs in, in any protocol.

use std::fmt;

use subtle::ConstantTimeEq;

/// A client's login. The name and the password together identify a crew.
#[derive(Clone, Debug, Default)]
pub struct Login {
    /// The crew's name.
    pub name: Vec<u8>,
    /// The crew's password.
    pub password: Password,
    /// A bit for each role that the client plays.
    pub roles: u32,
}

impl Login {
    /// Makes a login without checking it. Each protocol has its own rules for names and passwords.
    pub fn new(name: &[u8], password: &[u8], roles: u32) -> Self {
        Self { name: name.into(), password: Password(password.into()), roles }
    }
}

/// A password. It is compared in constant time, and its `Debug` output hides it.
#[derive(Clone, Default)]
pub struct Password(pub Vec<u8>);

impl PartialEq for Password {
    fn eq(&self, other: &Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("(a password)")
    }
}
