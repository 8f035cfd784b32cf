//! Reading the client's mirror of the world.

use std::ffi::c_char;

use super::{snisnet_client, with_client};
use crate::client::{Client, Object, Placement};
use crate::ffi::base::snisnet_status;
use crate::ffi::boundary::{Growable, SizedOutput, c_text, output, snisnet_message};
use crate::protocol::{Message, ObjectKind, Ship as snisnet_ship, opcode};
use crate::text::until_nul;
use crate::{Error, ErrorKind, Result};

/// Kind: a crew's ship, the own one included.
pub const SNISNET_KIND_SHIP: u32 = 0x001;
/// Kind: a ship that the server flies.
pub const SNISNET_KIND_COMPUTER_SHIP: u32 = 0x002;
/// Kind: a starbase.
pub const SNISNET_KIND_STARBASE: u32 = 0x004;
/// Kind: a planet.
pub const SNISNET_KIND_PLANET: u32 = 0x008;
/// Kind: a nebula.
pub const SNISNET_KIND_NEBULA: u32 = 0x010;
/// Kind: a phaser shot.
pub const SNISNET_KIND_LASER: u32 = 0x020;
/// Kind: a torpedo.
pub const SNISNET_KIND_TORPEDO: u32 = 0x040;
/// Kind: an explosion.
pub const SNISNET_KIND_EXPLOSION: u32 = 0x080;
/// Kind: the robot or a system on the own deck, in the deck's coordinates.
pub const SNISNET_KIND_DECK_OBJECT: u32 = 0x100;
/// Kind: a socket on the own deck, in the deck's coordinates.
pub const SNISNET_KIND_DECK_SOCKET: u32 = 0x200;
/// Every kind that is in space, not on the deck.
#[allow(dead_code)] // Only C uses it.
pub const SNISNET_KINDS_IN_SPACE: u32 = 0x0FF;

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
    /// Grows to the right.
    pub x: f64,
    /// Grows down the screen.
    pub y: f64,
    /// Units per tick; there are ten ticks a second.
    pub vx: f64,
    /// Units per tick.
    pub vy: f64,
    /// Radians clockwise from up, for every kind: the nose points along (sin h, -cos h).
    pub heading: f64,
    /// A nebula's. Otherwise 0.
    pub radius: f64,
    /// Who fired a laser or a torpedo. Otherwise SNISNET_NO_ID.
    pub shooter: u32,
    /// "" until SNISNET_OP_REQUEST_SHIP_SDATA is answered. A stranger wrote it.
    pub name: [c_char; 20],
}

// SAFETY: `repr(C)`, `struct_size` first, and only numbers.
unsafe impl Growable for snisnet_object {}

fn kind_bit(kind: ObjectKind) -> u32 {
    match kind {
        ObjectKind::Ship => SNISNET_KIND_SHIP,
        ObjectKind::ComputerShip => SNISNET_KIND_COMPUTER_SHIP,
        ObjectKind::Starbase => SNISNET_KIND_STARBASE,
        ObjectKind::Planet => SNISNET_KIND_PLANET,
        ObjectKind::Nebula => SNISNET_KIND_NEBULA,
        ObjectKind::Laser => SNISNET_KIND_LASER,
        ObjectKind::Torpedo => SNISNET_KIND_TORPEDO,
        ObjectKind::Explosion => SNISNET_KIND_EXPLOSION,
        ObjectKind::DeckObject => SNISNET_KIND_DECK_OBJECT,
        ObjectKind::DeckSocket => SNISNET_KIND_DECK_SOCKET,
    }
}

fn summary(id: u32, object: &Object) -> snisnet_object {
    let Placement { position: [x, y], velocity: [vx, vy], heading, radius, alive, shooter } =
        object.placement();
    let name = match object.science.map(|science| science.frame().message()) {
        Some(Message::ShipSdata(science)) => c_text(until_nul(&science.name)),
        _ => c_text(b""),
    };
    let (kind, alive) = (kind_bit(object.kind), alive.into());
    snisnet_object { struct_size: 0, id, kind, alive, x, y, vx, vy, heading, radius, shooter, name }
}

fn find(client: &Client, id: u32) -> Result<&Object> {
    let unknown = || Error::new(ErrorKind::NotFound, format_args!("there is no object {id}"));
    client.mirror().get(id).ok_or_else(unknown)
}

/// Reads the own ship as of the last service, or returns SNISNET_AGAIN until it has arrived.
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
            Ok(client.own_ship().map(|ship| _ = out.write(ship)))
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
            find(client, id).map(|object| out.write(summary(id, object)))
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
            let Ok(first_id) = u32::try_from(*cursor) else { return Ok(None) };
            let mut rest = client.mirror().starting_at(first_id);
            Ok(rest.find(|(_, object)| kind_bit(object.kind) & kinds != 0).map(|(id, object)| {
                *cursor = u64::from(id) + 1;
                out.write(summary(id, object));
            }))
        })
    }
}

/// Reads the latest message about an object: its update if `opcode` is 0, or else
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
            let (out, object) = (output("message", message)?, find(client, id)?);
            let update = object.update.frame().layout();
            let latest = match u16::try_from(opcode) {
                Ok(asked) if asked == 0 || asked == update.opcode => Some(object.update),
                Ok(opcode::SHIP_SDATA) => object.science,
                Ok(opcode::UPDATE_DAMAGE) => object.damage,
                _ => {
                    let wrong = format!("object {id} is described by {update}, not by {opcode}");
                    return Err(Error::invalid(wrong));
                }
            };
            Ok(latest.map(|latest| _ = snisnet_message::decode(latest.bytes(), out)))
        })
    }
}
