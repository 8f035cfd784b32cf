//! What the crew's screens show besides the own ship.

use super::{snisnet_client, with_station};
use crate::bridge::station::contact::{
    Contact as snisnet_contact, Displays, Waypoint as snisnet_waypoint,
};
use crate::bridge::station::deck::Deck as snisnet_deck;
use crate::bridge::station::mission::{Cipher as snisnet_cipher, Mission as snisnet_mission};
use crate::bridge::station::scan::Scan as snisnet_scan;
use crate::bridge::station::star_map::Star as snisnet_star;
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{Growable, SizedArray, SizedOutput};
use crate::{Error, ErrorKind};

macro_rules! growable {
    ($($readings:ty),+) => {$(
        // SAFETY: a struct of readings is `repr(C)`, has no padding, and holds only numbers. Each of
        // these starts with `struct_size`.
        unsafe impl Growable for $readings {
            const FIELD_OFFSETS: &[usize] = Self::OFFSETS;
        }
    )+};
}

growable!(
    snisnet_contact,
    snisnet_waypoint,
    snisnet_scan,
    snisnet_deck,
    snisnet_mission,
    snisnet_cipher,
    snisnet_star
);

/// Lists what any of the SNISNET_DISPLAY_ bits in `displays` shows, nearest first, within the limits
/// of the game's sensors. A contact tells only what those displays do.
///
/// Set `struct_size` in the first of `contacts`. The nearest `capacity` are written, and `*count`
/// becomes the number that there are, which may be more. `contacts` may be NULL if `capacity` is 0.
///
/// A SNIS001 server sends a scan only when asked. From the first call on, the
/// client therefore asks for the scans that the game's science station would.
///
/// Ownership: the results are copies. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_contacts(
    client: *const snisnet_client,
    displays: u32,
    contacts: *mut snisnet_contact,
    capacity: usize,
    count: *mut usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_station(client, |station| {
            let out = SizedArray::new("contacts", contacts, capacity, count)?;
            if displays == 0 || displays & !Displays::ALL.0 != 0 {
                let message =
                    format!("displays is {displays:#X}; it must be SNISNET_DISPLAY_ bits");
                return Err(Error::invalid(message));
            }
            out.write(station.contacts(Displays(displays)));
            Ok(())
        })
    }
}

/// Lists the crew's waypoints in the order of their rows, each with the way to it. The array is
/// filled as by snisnet_client_get_contacts().
///
/// Ownership: the results are copies. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_waypoints(
    client: *const snisnet_client,
    waypoints: *mut snisnet_waypoint,
    capacity: usize,
    count: *mut usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_station(client, |station| {
            SizedArray::new("waypoints", waypoints, capacity, count)
                .map(|out| out.write(station.waypoints()))
        })
    }
}

/// Lists the solar systems on the star map, in order of name. The array is filled as by
/// snisnet_client_get_contacts().
///
/// Ownership: the results are copies. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_stars(
    client: *const snisnet_client,
    stars: *mut snisnet_star,
    capacity: usize,
    count: *mut usize,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_station(client, |station| {
            SizedArray::new("stars", stars, capacity, count).map(|out| out.write(station.stars()))
        })
    }
}

/// Reads what science can show of an object: a contact that is scanned, the selection if it ever
/// was, or the own ship. For any other id it fails with SNISNET_ERR_NOT_FOUND.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_scan(
    client: *const snisnet_client,
    id: u32,
    scan: *mut snisnet_scan,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_station(client, |station| {
            let out = SizedOutput::new("scan", scan)?;
            let unscanned =
                || Error::new(ErrorKind::NotFound, format_args!("object {id} is not scanned"));
            station.scan(id).map(|scan| out.write(scan)).ok_or_else(unscanned)
        })
    }
}

/// Reads the repair deck, or returns SNISNET_AGAIN until the server has sent it.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_deck(
    client: *const snisnet_client,
    deck: *mut snisnet_deck,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_station(client, |station| {
            let out = SizedOutput::new("deck", deck)?;
            Ok(station.deck().map(|deck| out.write(deck)))
        })
    }
}

/// Reads a mission's text, menu and buttons. Returns SNISNET_AGAIN while the client is not joined,
/// and in SNIS001, which has no missions.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_mission(
    client: *const snisnet_client,
    mission: *mut snisnet_mission,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_station(client, |station| {
            let out = SizedOutput::new("mission", mission)?;
            Ok(station.mission().map(|mission| out.write(mission)))
        })
    }
}

/// Reads the message that the crew is to decipher, or returns SNISNET_AGAIN if there is none.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_cipher(
    client: *const snisnet_client,
    cipher: *mut snisnet_cipher,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_station(client, |station| {
            let out = SizedOutput::new("cipher", cipher)?;
            Ok(station.cipher().map(|cipher| out.write(cipher)))
        })
    }
}
