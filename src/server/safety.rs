//! Keeps the original client alive: it trusts every value that it is sent. What can be made safe
//! without changing its meaning is; the rest is refused with the reason.

use std::f64::consts::TAU;
use std::fmt::Display;

use crate::protocol::*;
use crate::text::{is_unprintable, shortened};
use crate::{Error, Result};

pub(super) const MOST_NEBULAE: usize = 20;
pub(super) const MOST_DECK_OBJECTS: usize = 200;
pub(super) const LAST_DISPLAY_MODE: u8 = SCREEN_DAMCON;
const LAST_SUBCLASS: u8 = 6;
const LAST_SOUND: u16 = 11;
/// Three seconds. The client's whole window is blank meanwhile.
const MOST_LIMBO_FRAMES: u16 = 90;
/// Bytes of a comms line, less its NUL.
const COMMS_LIMIT: usize = 98;
const TOP_SPEED: f64 = 2_000_000.0;

fn at_most<T: PartialOrd + Display>(what: &str, value: T, most: T) -> Result<()> {
    if value > most {
        return Err(Error::invalid(format_args!("{what} is {value}; the limit is {most}")));
    }
    Ok(())
}

/// The same direction, from 0 up to a full turn.
fn wrapped(what: &str, radians: f64) -> Result<f64> {
    match radians {
        0.0..TAU => Ok(radians),
        // `rem_euclid` rounds a tiny negative angle up to a full turn.
        _ if radians.is_finite() => Ok(radians.rem_euclid(TAU) % TAU),
        _ => Err(Error::invalid(format_args!("{what} is {radians}"))),
    }
}

fn safe_ship(ship: &Ship) -> Result<Ship> {
    Ok(Ship {
        heading: wrapped("heading", ship.heading)?,
        gun_heading: wrapped("gun_heading", ship.gun_heading)?,
        sci_heading: wrapped("sci_heading", ship.sci_heading)?,
        sci_beam_width: wrapped("sci_beam_width", ship.sci_beam_width)?,
        ..*ship
    })
}

fn encode_in_range(message: &Message) -> Result<ShortFrame> {
    let encoded = ShortFrame::encode(message);
    match encoded.frame().overflowed_field() {
        Some(Field { name, kind: FieldKind::Signed(scale), .. }) => Err(Error::invalid(
            format_args!("{name} of {} is not a number within {scale} of 0", message.layout()),
        )),
        _ => Ok(encoded),
    }
}

/// The wire form of an object's update.
pub(super) fn encode_update(update: &Message) -> Result<ShortFrame> {
    match update {
        Message::UpdateShip(ship) => encode_in_range(&Message::UpdateShip(safe_ship(ship)?)),
        Message::UpdateShip2(ship) => encode_in_range(&Message::UpdateShip2(safe_ship(ship)?)),
        Message::EconUpdateShip(ship) => {
            if !(0.0..=TOP_SPEED).contains(&ship.speed) {
                let speed = ship.speed;
                return Err(Error::invalid(format_args!("speed is {speed}, not 0 to {TOP_SPEED}")));
            }
            let heading = wrapped("heading", ship.heading)?;
            encode_in_range(&Message::EconUpdateShip(ComputerShip { heading, ..*ship }))
        }
        Message::DamconObjUpdate(object) => {
            at_most("the deck object's type", object.r#type, DECK_SHIELD_SYSTEM)?;
            let heading = wrapped("heading", object.heading)?;
            encode_in_range(&Message::DamconObjUpdate(DeckObject { heading, ..*object }))
        }
        Message::DamconSocketUpdate(socket) => {
            at_most("the socket's system", socket.system.into(), DECK_SHIELD_SYSTEM)?;
            let socket = DeckSocket { r#type: DECK_SOCKET, ..*socket };
            encode_in_range(&Message::DamconSocketUpdate(socket))
        }
        _ => encode_in_range(update),
    }
}

/// A crew's ship as other crews may know it: where it is and whether it lives.
pub(super) fn seen_from_outside(ship: &Ship) -> Ship {
    let Ship { id, alive, x, y, vx, vy, heading, .. } = *ship;
    Ship { id, alive, x, y, vx, vy, heading, ..Ship::default() }
}

pub(super) fn safe_science(science: &Science) -> Result<Science> {
    at_most("subclass", science.subclass, LAST_SUBCLASS)?;
    let name = printable(crate::text::until_nul(&science.name));
    let name = crate::text::padded("name", shortened(&name, MAX_NAME_LENGTH), MAX_NAME_LENGTH)?;
    Ok(Science { name, ..*science })
}

/// The wire form of a one-off message of fixed length.
pub(super) fn encode_event(event: &Message) -> Result<ShortFrame> {
    match event {
        Message::PlaySound(sound) => at_most("sound", sound.sound, LAST_SOUND)?,
        Message::WarpLimbo(limbo) => at_most("frames", limbo.frames, MOST_LIMBO_FRAMES)?,
        Message::RoleOnscreen(screen) => {
            at_most("display_mode", screen.display_mode, LAST_DISPLAY_MODE)?;
        }
        Message::SciSelectTarget(_)
        | Message::SciSelectCoords(_)
        | Message::UpdateRespawnTime(_)
        | Message::Noop => {}
        _ => {
            let layout = event.layout();
            let why = match layout.opcode {
                opcode::ID_CLIENT_SHIP | opcode::UPDATE_NETSTATS => "the server sends it itself",
                opcode::DELETE_OBJECT => "delete the object instead",
                _ if layout.direction == Direction::ToServer => "only a client sends it",
                _ => "it describes an object, so set the object instead",
            };
            return Err(Error::invalid(format_args!("cannot send {layout}: {why}")));
        }
    }
    encode_in_range(event)
}

/// The wire form of a comms line: bounded, printable and ending in a NUL.
pub(super) fn comms_line(text: &[u8]) -> Vec<u8> {
    let line = [shortened(&printable(text), COMMS_LIMIT), b"\0"].concat();
    Message::CommsTransmission(Comms::new(&line)).to_bytes()
}

/// UTF-8 with a space for each control character and a question mark for each broken sequence.
fn printable(text: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(text).replace(is_unprintable, " ");
    text.replace(char::REPLACEMENT_CHARACTER, "?").into_bytes()
}
