//! A mark on a login which means "join this ship, and never create it".
//!
//! A server with `create_on_join` creates the ship for a client that asks to join. A station that
//! only waits for its crew must not cause that. The mark is the login's last byte, where the
//! password's final NUL belongs. The original server overwrites that byte without reading it.

use crate::protocol::Frame;

const MARK: u8 = 1;

/// Marks a handshake, which ends with the login.
pub(super) fn make_strict(handshake: &mut [u8]) {
    if let Some(last) = handshake.last_mut() {
        *last = MARK;
    }
}

pub(super) fn is_strict(login: Frame) -> bool {
    login.bytes().last() == Some(&MARK)
}
