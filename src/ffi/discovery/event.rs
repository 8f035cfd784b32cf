//! What a handle reports.

use std::ffi::c_char;
use std::net::SocketAddr;

use super::handle::snisnet_discovery;
use crate::ffi::base::{snisnet_address, snisnet_status};
use crate::ffi::boundary::{Growable, SizedOutput, c_text, field_offsets, output, with};
use crate::net::discovery::Problems;
use crate::sslp::{Change, Event};

/// Event: a search has heard of a service for the first time.
pub const SNISNET_DISCOVERY_FOUND: u32 = 1;
/// Event: a service that was found has a new name.
pub const SNISNET_DISCOVERY_RENAMED: u32 = 2;
/// Event: a service that was found said goodbye, fell silent, lost its link, or gave up its place
/// in a full search.
pub const SNISNET_DISCOVERY_LOST: u32 = 3;
/// Event: a search's first answers are in, so a dialog can stop its spinner. The search goes on.
pub const SNISNET_DISCOVERY_SETTLED: u32 = 4;
/// Event: the set of problems has changed. The log has the details.
pub const SNISNET_DISCOVERY_PROBLEMS: u32 = 5;

/// Problem: another program will not share the port. Searches work, but miss announcements;
/// services are broadcast at intervals.
pub const SNISNET_PROBLEM_PORT_TAKEN: u32 = 1;
/// Problem: no interface that was chosen is up and able to send.
pub const SNISNET_PROBLEM_NOTHING_SENT: u32 = 2;
/// Problem: all interfaces were chosen, and none but loopback is up and able to send.
pub const SNISNET_PROBLEM_NO_LAN: u32 = 4;
/// Problem: a broadcast on some interface, or a packet to an added host, could not be sent.
pub const SNISNET_PROBLEM_SEND_FAILED: u32 = 8;
/// Problem: a search has `max_known` services, and has turned one away or put one out.
pub const SNISNET_PROBLEM_FULL: u32 = 16;

/// Something that happened. Fields that do not apply to its kind are zero.
#[repr(C)]
pub struct snisnet_discovery_event {
    /// Set this to `sizeof(snisnet_discovery_event)`.
    pub struct_size: u32,
    /// SNISNET_DISCOVERY_FOUND, _RENAMED, _LOST, _SETTLED or _PROBLEMS. Ignore any other.
    pub kind: u32,
    /// Names the service from found to lost. Its search never uses the number again.
    pub instance: u64,
    /// The id that snisnet_discovery_find() gave.
    pub search: u32,
    /// For SNISNET_DISCOVERY_PROBLEMS, the flags of all present problems.
    pub problems: u32,
    /// Where to connect. It is no proof that anything listens there.
    pub address: snisnet_address,
    /// The type that the search is for, NUL-terminated.
    pub service_type: [c_char; 36],
    /// The service's name, NUL-terminated. A stranger wrote it: it may not be UTF-8 or printable.
    pub name: [c_char; 36],
}

// SAFETY: it is `repr(C)`, starts with its size, and holds only integers.
unsafe impl Growable for snisnet_discovery_event {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, kind, instance, search, problems, address, service_type, name,
    };
}

const BLANK: snisnet_discovery_event = snisnet_discovery_event {
    struct_size: 0,
    kind: 0,
    instance: 0,
    search: 0,
    problems: 0,
    address: snisnet_address::NONE,
    service_type: [0; 36],
    name: [0; 36],
};

impl From<Event> for snisnet_discovery_event {
    fn from(Event { search, kind, change }: Event) -> Self {
        let base = Self { search, service_type: c_text(kind.as_bytes()), ..BLANK };
        let (kind, instance) = match change {
            Change::Found(instance) => (SNISNET_DISCOVERY_FOUND, instance),
            Change::Renamed(instance) => (SNISNET_DISCOVERY_RENAMED, instance),
            Change::Lost(instance) => (SNISNET_DISCOVERY_LOST, instance),
            Change::Settled => return Self { kind: SNISNET_DISCOVERY_SETTLED, ..base },
        };
        let address = SocketAddr::from(instance.address).into();
        Self {
            kind,
            instance: instance.id,
            address,
            name: c_text(instance.name.as_bytes()),
            ..base
        }
    }
}

impl From<Problems> for snisnet_discovery_event {
    fn from(problems: Problems) -> Self {
        Self { kind: SNISNET_DISCOVERY_PROBLEMS, problems: flags(problems), ..BLANK }
    }
}

fn flags(problems: Problems) -> u32 {
    let flag = |present, flag| if present { flag } else { 0 };
    flag(problems.port_taken, SNISNET_PROBLEM_PORT_TAKEN)
        | flag(problems.nothing_sent, SNISNET_PROBLEM_NOTHING_SENT)
        | flag(problems.no_lan, SNISNET_PROBLEM_NO_LAN)
        | flag(problems.send_failed, SNISNET_PROBLEM_SEND_FAILED)
        | flag(problems.full, SNISNET_PROBLEM_FULL)
}

/// Takes the next event, or returns SNISNET_AGAIN.
///
/// Ownership: the event is a copy, with no pointers. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_next_event(
    discovery: *mut snisnet_discovery,
    event: *mut snisnet_discovery_event,
) -> snisnet_status {
    // SAFETY: the caller passes NULL or valid pointers.
    unsafe {
        with(discovery, |event_loop| {
            let (out, driver) = (SizedOutput::new("event", event)?, &mut event_loop.driver);
            let problems = driver.poll_problems().map(Into::into);
            Ok(problems.or_else(|| driver.poll_event().map(Into::into)).map(|next| out.write(next)))
        })
    }
}

/// Lists what a search knows now: call it with `index` 0, 1, 2 and so on until it returns
/// SNISNET_AGAIN. Each service comes as a SNISNET_DISCOVERY_FOUND event with its latest name. The
/// order holds until the next call that services or changes the handle.
///
/// Ownership: the event is a copy, with no pointers. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_known(
    discovery: *const snisnet_discovery,
    search: u32,
    index: usize,
    event: *mut snisnet_discovery_event,
) -> snisnet_status {
    // SAFETY: the caller passes NULL or valid pointers.
    unsafe {
        with(discovery, |event_loop| {
            let out = SizedOutput::new("event", event)?;
            Ok(event_loop.driver.known(search, index)?.map(|known| out.write(known.into())))
        })
    }
}

/// Gives the flags of what does not work at present, such as SNISNET_PROBLEM_PORT_TAKEN, or 0.
/// Each clears by itself when its cause has gone.
///
/// Ownership: nothing is kept. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_discovery_problems(
    discovery: *const snisnet_discovery,
    problems: *mut u32,
) -> snisnet_status {
    // SAFETY: the caller passes NULL or valid pointers.
    unsafe {
        with(discovery, |event_loop| {
            output("problems", problems)?.write(flags(event_loop.driver.problems()));
            Ok(())
        })
    }
}
