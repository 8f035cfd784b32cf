//! The events and problems that a discovery handle reports.

use std::ffi::c_char;
use std::net::SocketAddr;

use super::handle::snisnet_discovery;
use crate::ffi::base::{snisnet_address, snisnet_status};
use crate::ffi::boundary::{Growable, SizedOutput, c_text, field_offsets, output, with};
use crate::net::discovery::Problems;
use crate::sslp::{Change, Event};

/// Event: a search has found a new service.
pub const SNISNET_DISCOVERY_FOUND: u32 = 1;
/// Event: a service that was found has a new name.
pub const SNISNET_DISCOVERY_RENAMED: u32 = 2;
/// Event: a service that was found is gone. It sent LOST, stopped answering, was on an interface
/// that went down, or was evicted from a full search.
pub const SNISNET_DISCOVERY_LOST: u32 = 3;
/// Event: a search has run for `settle_ms`, so the first answers are in and a dialog can stop its
/// spinner. The search continues.
pub const SNISNET_DISCOVERY_SETTLED: u32 = 4;
/// Event: the set of problems has changed. The log has the details.
pub const SNISNET_DISCOVERY_PROBLEMS: u32 = 5;

/// Problem: another program has bound the SSLP port and does not share it. Searches still work, but
/// miss announcements. Services cannot hear FIND, so they are broadcast at intervals.
pub const SNISNET_PROBLEM_PORT_TAKEN: u32 = 1;
/// Problem: none of the selected interfaces is up and able to send.
pub const SNISNET_PROBLEM_NOTHING_SENT: u32 = 2;
/// Problem: the handle is set to use all interfaces, but only loopback is up and able to send.
pub const SNISNET_PROBLEM_NO_LAN: u32 = 4;
/// Problem: a broadcast on some interface, or a packet to a host that was given to
/// snisnet_discovery_add_host(), could not be sent.
pub const SNISNET_PROBLEM_SEND_FAILED: u32 = 8;
/// Problem: a search has reached `max_known` services, and has ignored or evicted one.
pub const SNISNET_PROBLEM_FULL: u32 = 16;

/// A discovery event. Fields that do not apply to its kind are zero.
#[repr(C)]
pub struct snisnet_discovery_event {
    /// Set this to `sizeof(snisnet_discovery_event)`.
    pub struct_size: u32,
    /// The kind of event: SNISNET_DISCOVERY_FOUND, _RENAMED, _LOST, _SETTLED or _PROBLEMS. Ignore
    /// any other kind, since later versions may add some.
    pub kind: u32,
    /// Identifies the service, from its FOUND event to its LOST event. A search never reuses a
    /// number.
    pub instance: u64,
    /// The id of the search, from snisnet_discovery_find().
    pub search: u32,
    /// For SNISNET_DISCOVERY_PROBLEMS, the SNISNET_PROBLEM_ flags of all current problems.
    pub problems: u32,
    /// The address at which to connect to the service. Nothing guarantees that it listens there.
    pub address: snisnet_address,
    /// The service type that the search looks for, NUL-terminated.
    pub service_type: [c_char; 36],
    /// The service's name, NUL-terminated. It comes from the network, so it may not be UTF-8 or
    /// safe to print.
    pub name: [c_char; 36],
}

// SAFETY: it is `repr(C)`, starts with its size, and holds only integers.
unsafe impl Growable for snisnet_discovery_event {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, kind, instance, search, problems, address, service_type, name,
    };
}

const EMPTY_EVENT: snisnet_discovery_event = snisnet_discovery_event {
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
        let base = Self { search, service_type: c_text(kind.as_bytes()), ..EMPTY_EVENT };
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
        Self { kind: SNISNET_DISCOVERY_PROBLEMS, problems: flags(problems), ..EMPTY_EVENT }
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

/// Takes the next event, or returns SNISNET_AGAIN if there is none.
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

/// Lists the services that a search currently knows. Call it with `index` 0, 1, 2 and so on, until
/// it returns SNISNET_AGAIN. Each service is given as a SNISNET_DISCOVERY_FOUND event with its
/// latest name. The order stays the same until the handle is next serviced or changed.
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

/// Stores the SNISNET_PROBLEM_ flags of the current problems in `problems`, or 0 if there are none.
/// Each flag clears by itself when its cause has gone.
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
