//! The system's randomness, for cores that have none.

use crate::{Error, ErrorKind, Result};

/// Bytes that nobody can foresee.
pub fn random_seed() -> Result<[u8; 32]> {
    let mut seed = [0; 32];
    let failed = |cause| Error::new(ErrorKind::System, format_args!("no random bytes: {cause}"));
    getrandom::fill(&mut seed).map(|()| seed).map_err(failed)
}
