//! The start of the last read on each descriptor, for the game to print after a protocol error.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};

use once_cell::sync::Lazy;
use parking_lot::Mutex;

use super::report::HexLines;

const DESCRIPTORS: usize = 100;
const BYTES_KEPT: usize = 100;

static ENABLED: AtomicBool = AtomicBool::new(false);

/// Each descriptor has its own lock, so that the server's reader threads never wait for one
/// another.
static READS: Lazy<[Mutex<Vec<u8>>; DESCRIPTORS]> =
    Lazy::new(|| std::array::from_fn(|_| Mutex::new(Vec::with_capacity(BYTES_KEPT))));

pub(super) fn enable(enabled: bool) {
    ENABLED.store(enabled, Ordering::Relaxed);
}

/// Stores the start of a read. An empty read leaves the previous one in place.
pub(super) fn record(socket: c_int, bytes: &[u8]) {
    if let Some(slot) = slot(socket).filter(|_| !bytes.is_empty()) {
        bytes[..bytes.len().min(BYTES_KEPT)].clone_into(&mut slot.lock());
    }
}

/// The last read on `socket` in hexadecimal, or `None` if its reads are not being recorded.
pub(super) fn describe(socket: c_int) -> Option<String> {
    let bytes = slot(socket)?.lock();
    Some(format!("last read on socket {socket}: {} bytes\n{}", bytes.len(), HexLines(&bytes)))
}

fn slot(socket: c_int) -> Option<&'static Mutex<Vec<u8>>> {
    let index = usize::try_from(socket).ok().filter(|_| ENABLED.load(Ordering::Relaxed))?;
    READS.get(index)
}
