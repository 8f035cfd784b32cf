//! Reading the client's mirror of the world.

use std::ffi::c_char;

use super::{snisnet_client, with_station};
use crate::bridge::Summary;
use crate::bridge::snis001::{self, Message, Ship as snisnet_ship};
use crate::bridge::station::Station;
use crate::bridge::station::ship::ShipState as snisnet_ship_state;
use crate::client::{Mirror, Object};
use crate::ffi::base::{check_speaks, snisnet_status};
use crate::ffi::boundary::{Growable, SizedOutput, c_text, field_offsets, output, snisnet_message};
use crate::protocol::{Effect, Frame, Layout, Typed};
use crate::text::until_nul;
use crate::{Error, ErrorKind, Result};

/// Every kind of object in SNIS001 that is in space, and not on a ship's repair deck.
#[allow(dead_code)] // Only C uses it.
pub const SNISNET_KINDS_IN_SPACE: u32 = 0x0FF;
/// Every kind of object in any generation that is in space, and not on a ship's repair deck.
#[allow(dead_code)] // Only C uses it.
pub const SNISNET_KINDS_OFF_DECK: u32 = 0xFFFFF8FF;

/// What objects of every kind have in common. snisnet_client_get_message() has the rest.
#[repr(C)]
pub struct snisnet_object {
    /// Set this to `sizeof(snisnet_object)`.
    pub struct_size: u32,
    /// The object's id, which its server never uses for another object.
    pub id: u32,
    /// The object's kind: one SNISNET_KIND_ bit.
    pub kind: u32,
    /// Whether the object is alive. Only a destroyed ship is not.
    pub alive: u32,
    /// The x coordinate in world units. It grows to the right of a map.
    pub x: f64,
    /// The y coordinate in world units. In SNIS068 it is the height. In SNIS001, and on a repair
    /// deck, it grows down the screen.
    pub y: f64,
    /// The velocity along x, in world units per tick. There are ten ticks a second. In SNIS068 it
    /// comes from the last two updates, and is 0 until there have been two.
    pub vx: f64,
    /// The velocity along y, in world units per tick.
    pub vy: f64,
    /// Where the nose points on a map, in radians clockwise from up: along (sin h, -cos h).
    pub heading: f64,
    /// The radius of a nebula in world units, and in SNIS068 also of a planet or a black hole.
    /// Otherwise 0.
    pub radius: f64,
    /// The id of the ship that fired a laser or a torpedo, or at which a beam starts. Otherwise
    /// SNISNET_NO_ID.
    pub shooter: u32,
    /// The object's name. It is "" until the object is scanned, which in SNIS001 takes
    /// SNISNET_OP_REQUEST_SHIP_SDATA. Another player may have chosen it.
    pub name: [c_char; 20],
    /// In SNIS068, the z coordinate in world units, which grows down a map. Otherwise 0.
    pub z: f64,
    /// The velocity along z, in world units per tick.
    pub vz: f64,
    /// In SNIS068, the rotation from the object's axes to the world's, as the unit quaternion w, x, y,
    /// z. The nose is the object's +x, and the top its +y. It is 1, 0, 0, 0 for a kind that has none.
    pub orientation: [f64; 4],
    /// In SNIS068, the tick of the object's last update. Otherwise 0.
    pub timestamp: u32,
    /// The id of the object at which a beam ends. Otherwise SNISNET_NO_ID.
    pub target: u32,
}

// SAFETY: `repr(C)`, `struct_size` first, and only numbers.
unsafe impl Growable for snisnet_object {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, id, kind, alive, x, y, vx, vy, heading, radius, shooter, name, z, vz,
        orientation, timestamp, target,
    };
}
// SAFETY: `repr(C)`, `struct_size` first, and only numbers.
unsafe impl Growable for snisnet_ship_state {
    const FIELD_OFFSETS: &[usize] = Self::OFFSETS;
}

fn describe(id: u32, object: &Object, summary: Summary) -> snisnet_object {
    let Summary { position: [x, y, z], velocity: [vx, vy, vz], .. } = summary;
    snisnet_object {
        struct_size: 0,
        id,
        kind: object.kind.bit,
        alive: summary.alive.into(),
        x,
        y,
        vx,
        vy,
        heading: summary.heading,
        radius: summary.radius,
        shooter: summary.shooter,
        name: c_text(until_nul(&summary.name)),
        z,
        vz,
        orientation: summary.orientation,
        timestamp: summary.stamp,
        target: summary.target,
    }
}

pub(in crate::ffi) fn find(mirror: &Mirror, id: u32) -> Result<&Object> {
    let unknown = || Error::new(ErrorKind::NotFound, format_args!("there is no object {id}"));
    mirror.get(id).ok_or_else(unknown)
}

/// The object's latest update if `code` is 0 or that update's code, and otherwise its latest patch
/// with that code.
pub(crate) fn latest(station: &Station, id: u32, code: u32) -> Result<Option<Frame<'_>>> {
    let object = find(station.mirror(), id)?;
    let update = object.update().layout();
    let is_patch =
        |row: &&Layout| row.handling.is_also_patch || matches!(row.handling.effect, Effect::Patch);
    match station.protocol().layout(code).filter(is_patch) {
        _ if code == 0 || code == update.code => Ok(Some(object.update())),
        Some(patch) => Ok(object.patch(&[patch])),
        None => {
            Err(Error::invalid(format_args!("object {id} is described by {update}, not by {code}")))
        }
    }
}

/// Reads the own ship and its crew's state as of the last service, under the same names in SNIS001
/// and SNIS068. Returns SNISNET_AGAIN until the server has described the ship, which in SNIS068
/// takes two ticks, and while the client is only looking whether its crew is there.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_ship(
    client: *const snisnet_client,
    ship: *mut snisnet_ship_state,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_station(client, |station| {
            let out = SizedOutput::new("ship", ship)?;
            Ok(station.ship().map(|ship| out.write(ship)))
        })
    }
}

/// Reads the own ship as SNIS001 sends it, or returns SNISNET_AGAIN until it has arrived.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_own_ship(
    client: *const snisnet_client,
    ship: *mut snisnet_ship,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_station(client, |station| {
            let out = output("ship", ship)?;
            check_speaks(&snis001::PROTOCOL, station.protocol(), "snisnet_client_get_ship")?;
            Ok(match station.own_ship().and_then(|ship| Message::of(ship.update())) {
                Some(Message::UpdateShip(ship)) => Some(_ = out.write(ship)),
                _ => None,
            })
        })
    }
}

/// Looks an object up, or fails with SNISNET_ERR_NOT_FOUND.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_object(
    client: *const snisnet_client,
    id: u32,
    object: *mut snisnet_object,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_station(client, |station| {
            let out = SizedOutput::new("object", object)?;
            let summarise = station.game().summarise;
            find(station.mirror(), id).map(|it| out.write(describe(id, it, summarise(it))))
        })
    }
}

/// Like snisnet_client_get_object(), with the position and orientation that the object had at
/// `time`, in ticks. Only in SNIS068. For smooth motion, ask for 1.5 ticks before the `time` of
/// snisnet_client_get_info(). The last four updates are interpolated. Past the last one, the motion
/// goes on for as long as the gap between the last two.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_object_at(
    client: *const snisnet_client,
    id: u32,
    time: f64,
    object: *mut snisnet_object,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_station(client, |station| {
            let (out, protocol) = (SizedOutput::new("object", object)?, station.protocol());
            let timeless = || Error::invalid(format_args!("{protocol} has no timestamps"));
            let summarise_at = station.game().summarise_at.ok_or_else(timeless)?;
            if time.is_nan() {
                return Err(Error::invalid("time is not a number"));
            }
            find(station.mirror(), id).map(|it| out.write(describe(id, it, summarise_at(it, time))))
        })
    }
}

/// Steps through the objects whose kind is among the SNISNET_KIND_ bits of `kinds`, in order of
/// id. Start with `*cursor` at 0; SNISNET_AGAIN is the end. The client may be serviced between
/// two steps.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_next_object(
    client: *const snisnet_client,
    kinds: u32,
    cursor: *mut u64,
    object: *mut snisnet_object,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid, and the cursor is initialised.
    unsafe {
        with_station(client, |station| {
            let cursor = output("cursor", cursor)?.assume_init_mut();
            let out = SizedOutput::new("object", object)?;
            let summarise = station.game().summarise;
            let Ok(first_id) = u32::try_from(*cursor) else { return Ok(None) };
            let mut rest = station.mirror().starting_at(first_id);
            Ok(rest.find(|(_, object)| object.kind.bit & kinds != 0).map(|(id, object)| {
                *cursor = u64::from(id) + 1;
                out.write(describe(id, object, summarise(object)));
            }))
        })
    }
}

/// Reads the latest message of SNIS001 about an object: its update if `opcode` is 0, or else
/// SNISNET_OP_SHIP_SDATA or SNISNET_OP_UPDATE_DAMAGE. Returns SNISNET_AGAIN if none has come.
///
/// Ownership: the result is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_message(
    client: *const snisnet_client,
    id: u32,
    opcode: u32,
    message: *mut snisnet_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_station(client, |station| {
            let out = output("message", message)?;
            check_speaks(&snis001::PROTOCOL, station.protocol(), "snisnet_068_client_get_message")?;
            latest(station, id, opcode)?.map(|it| snisnet_message::store(it, out)).transpose()
        })
    }
}
