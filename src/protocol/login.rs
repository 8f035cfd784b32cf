//! Who a client says that it is, in any protocol.

use std::fmt;

use subtle::ConstantTimeEq;

/// The name and the password together identify a crew.
#[derive(Clone, Debug, Default)]
pub struct Login {
    /// The ship's name.
    pub name: Vec<u8>,
    /// The crew's password.
    pub password: Password,
    /// A bit for each role that the client plays.
    pub roles: u32,
}

impl Login {
    /// Whether a protocol allows the name and the password is for its rules to say.
    pub fn new(name: &[u8], password: &[u8], roles: u32) -> Self {
        Self { name: name.into(), password: Password(password.into()), roles }
    }
}

/// Bytes that are compared in constant time, and cannot reach a log.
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
