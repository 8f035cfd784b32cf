//! Reading the client's mirror of the world.

use std::ffi::c_char;

use super::{snisnet_client, with_client};
use crate::bridge::snis001::{self, Message, Ship as snisnet_ship};
use crate::bridge::station::ship::ShipState as snisnet_ship_state;
use crate::bridge::{Game, Summary};
use crate::client::{Client, Object};
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{Growable, SizedOutput, c_text, field_offsets, output, snisnet_message};
use crate::protocol::{Effect, Frame, Layout, Typed};
use crate::text::until_nul;
use crate::{Error, ErrorKind, Result};

/// Every kind of SNIS001 that is in space, not on the deck.
#[allow(dead_code)] // Only C uses it.
pub const SNISNET_KINDS_IN_SPACE: u32 = 0x0FF;
/// The same for any protocol.
#[allow(dead_code)] // Only C uses it.
pub const SNISNET_KINDS_OFF_DECK: u32 = 0xFFFFF8FF;

/// What objects of every kind have in common. snisnet_client_get_message() has the rest.
#[repr(C)]
pub struct snisnet_object {
    /// Set this to `sizeof(snisnet_object)`.
    pub struct_size: u32,
    /// It is never used for another object.
    pub id: u32,
    /// One SNISNET_KIND_ bit.
    pub kind: u32,
    /// 0 for a destroyed ship, else 1.
    pub alive: u32,
    /// Grows to the right of a map.
    pub x: f64,
    /// Up in SNIS068. In SNIS001, and on a deck, it grows down the screen.
    pub y: f64,
    /// Units per tick; there are ten ticks a second. In SNIS068, from the last two updates.
    pub vx: f64,
    /// Units per tick.
    pub vy: f64,
    /// Radians clockwise from up, for every kind: on a map, the nose points along (sin h, -cos h).
    pub heading: f64,
    /// A nebula's, and in SNIS068 a planet's or a black hole's. Otherwise 0.
    pub radius: f64,
    /// Who fired a laser or a torpedo, or where a beam starts. Otherwise SNISNET_NO_ID.
    pub shooter: u32,
    /// "" until it is scanned, which in SNIS001 takes SNISNET_OP_REQUEST_SHIP_SDATA. A stranger
    /// wrote it.
    pub name: [c_char; 20],
    /// Grows down a map in SNIS068. Otherwise 0.
    pub z: f64,
    /// Units per tick.
    pub vz: f64,
    /// In SNIS068, the turn from its own axes to the world's, as a unit quaternion: w, x, y, z. Its
    /// nose is its +x, and its top its +y. For a kind that has none, no turn.
    pub orientation: [f64; 4],
    /// In SNIS068, the tick of its last update.
    pub timestamp: u32,
    /// Where a beam ends. Otherwise SNISNET_NO_ID.
    pub target: u32,
}

// SAFETY: `repr(C)`, `struct_size` first, and only numbers.
unsafe impl Growable for snisnet_object {
    const FIELD_OFFSETS: &[usize] = field_offsets! {
        struct_size, id, kind, alive, x, y, vx, vy, heading, radius, shooter, name, z, vz,
        orientation, timestamp, target,
    };
}
// SAFETY: the same.
unsafe impl Growable for snisnet_ship_state {
    const FIELD_OFFSETS: &[usize] = Self::OFFSETS;
}

fn game(client: &Client) -> Result<&'static Game> {
    let protocol = client.protocol();
    let own =
        || Error::invalid(format_args!("the objects of {protocol} are only bytes to snisnet"));
    Game::of(protocol).ok_or_else(own)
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

pub(in crate::ffi) fn find(client: &Client, id: u32) -> Result<&Object> {
    let unknown = || Error::new(ErrorKind::NotFound, format_args!("there is no object {id}"));
    client.mirror().get(id).ok_or_else(unknown)
}

/// An object's update if `code` is 0 or that of its update, and otherwise its patch of that code.
pub(crate) fn latest(client: &Client, id: u32, code: u32) -> Result<Option<Frame<'_>>> {
    let object = find(client, id)?;
    let update = object.update().layout();
    let is_patch =
        |row: &&Layout| row.meaning.is_also_patch || matches!(row.meaning.effect, Effect::Patch);
    match client.protocol().layout(code).filter(is_patch) {
        _ if code == 0 || code == update.code => Ok(Some(object.update())),
        Some(patch) => Ok(object.patch(&[patch])),
        None => {
            Err(Error::invalid(format_args!("object {id} is described by {update}, not by {code}")))
        }
    }
}

/// Reads the own ship and its crew's state as of the last service, under the same names in SNIS001
/// and SNIS068. Returns SNISNET_AGAIN until the ship has arrived.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_ship(
    client: *const snisnet_client,
    ship: *mut snisnet_ship_state,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_client(client, |client| {
            let out = SizedOutput::new("ship", ship)?;
            Ok((game(client)?.ship)(client).map(|ship| out.write(ship)))
        })
    }
}

/// Reads the own ship as SNIS001 sends it, or returns SNISNET_AGAIN until it has arrived.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_own_ship(
    client: *const snisnet_client,
    ship: *mut snisnet_ship,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_client(client, |client| {
            let out = output("ship", ship)?;
            crate::ffi::base::check_speaks(
                &snis001::PROTOCOL,
                client.protocol(),
                "snisnet_client_get_ship",
            )?;
            Ok(match client.own_ship().and_then(|ship| Message::of(ship.update())) {
                Some(Message::UpdateShip(ship)) => Some(_ = out.write(ship)),
                _ => None,
            })
        })
    }
}

/// Looks an object up, or gives SNISNET_ERR_NOT_FOUND.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_object(
    client: *const snisnet_client,
    id: u32,
    object: *mut snisnet_object,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_client(client, |client| {
            let out = SizedOutput::new("object", object)?;
            let summarise = game(client)?.summarise;
            find(client, id).map(|it| out.write(describe(id, it, summarise(it))))
        })
    }
}

/// The same, with the pose that it had at `time`, in SNIS068. A picture is smooth at 1.5 ticks
/// before the `time` of snisnet_client_get_info(). The last four updates are kept, and the motion
/// of the last two is carried on for as long again as lay between them.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_object_at(
    client: *const snisnet_client,
    id: u32,
    time: f64,
    object: *mut snisnet_object,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_client(client, |client| {
            let (out, protocol) = (SizedOutput::new("object", object)?, client.protocol());
            let timeless = || Error::invalid(format_args!("{protocol} has no timestamps"));
            let summarise_at = game(client)?.summarise_at.ok_or_else(timeless)?;
            if time.is_nan() {
                return Err(Error::invalid("time is not a number"));
            }
            find(client, id).map(|it| out.write(describe(id, it, summarise_at(it, time))))
        })
    }
}

/// Steps through the objects whose kind is among the SNISNET_KIND_ bits of `kinds`, in order of
/// id. Start with `*cursor` at 0; SNISNET_AGAIN is the end. Servicing on the way does no harm.
///
/// Ownership: it is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_next_object(
    client: *const snisnet_client,
    kinds: u32,
    cursor: *mut u64,
    object: *mut snisnet_object,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid, and the cursor is initialised.
    unsafe {
        with_client(client, |client| {
            let cursor = output("cursor", cursor)?.assume_init_mut();
            let out = SizedOutput::new("object", object)?;
            let summarise = game(client)?.summarise;
            let Ok(first_id) = u32::try_from(*cursor) else { return Ok(None) };
            let mut rest = client.mirror().starting_at(first_id);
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
/// Ownership: it is a copy. Threads: one at a time per handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snisnet_client_get_message(
    client: *const snisnet_client,
    id: u32,
    opcode: u32,
    message: *mut snisnet_message,
) -> snisnet_status {
    // SAFETY: the caller's pointers are NULL or valid.
    unsafe {
        with_client(client, |client| {
            let out = output("message", message)?;
            crate::ffi::base::check_speaks(
                &snis001::PROTOCOL,
                client.protocol(),
                "snisnet_068_client_get_message",
            )?;
            latest(client, id, opcode)?.map(|it| snisnet_message::store(it, out)).transpose()
        })
    }
}
