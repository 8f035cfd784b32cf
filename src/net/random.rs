//! The operating system's random source, which seeds the state machines that do no I/O.

use crate::{Error, ErrorKind, Result};

/// Returns cryptographically secure random bytes.
pub fn random_seed() -> Result<[u8; 32]> {
    let mut seed = [0; 32];
    let failed = |cause| Error::new(ErrorKind::System, format_args!("no random bytes: {cause}"));
    getrandom::fill(&mut seed).map(|()| seed).map_err(failed)
}
