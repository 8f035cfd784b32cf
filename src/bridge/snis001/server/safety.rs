//! Refusing or correcting the values that would harm the game's own client, which trusts them all.

use super::ids::is_ship;
use crate::bridge::safety::{at_most, printable, wrapped};
use crate::bridge::server::SafeMessage;
use crate::bridge::snis001::*;
use crate::protocol::{Frame, Kind, OwnedFrame, Typed};
use crate::text::{padded, shortened, until_nul};
use crate::{Error, Result};

const LAST_SUBCLASS: u8 = 6;
const LAST_SOUND: u16 = 11;
/// The longest limbo, which is the blank screen during a warp jump: three seconds.
pub(super) const MAX_LIMBO_FRAMES: u16 = 90;
/// The most bytes in a line of comms, not counting its NUL.
const MAX_LINE_BYTES: usize = 98;
const TOP_SPEED: f64 = 2_000_000.0;

impl SafeMessage for Message {
    fn encode_safely(&self, raw: &Self::Raw) -> Result<OwnedFrame> {
        let encode = |message: &Self| {
            let frame = message.encode_exact(raw)?;
            frame.frame().check_scales().map(|()| frame)
        };
        match self {
            Self::UpdateShip(ship) => encode(&Self::UpdateShip(safe_ship(ship)?)),
            Self::UpdateShip2(ship) => encode(&Self::UpdateShip2(safe_ship(ship)?)),
            Self::EconUpdateShip(ship) => encode(&Self::EconUpdateShip(safe_computer_ship(ship)?)),
            Self::DamconObjUpdate(object) => {
                at_most("the deck object's type", object.r#type, DECK_SHIELD_SYSTEM)?;
                let heading = wrapped("heading", object.heading)?;
                encode(&Self::DamconObjUpdate(DeckObject { heading, ..*object }))
            }
            Self::DamconSocketUpdate(socket) => {
                at_most("the socket's system", socket.system.into(), DECK_SHIELD_SYSTEM)?;
                encode(&Self::DamconSocketUpdate(DeckSocket { r#type: DECK_SOCKET, ..*socket }))
            }
            Self::ShipSdata(science) => encode(&Self::ShipSdata(safe_science(science)?)),
            Self::CommsTransmission(comms) => {
                comms.check_length()?;
                let line = [shortened(&printable(comms.line()), MAX_LINE_BYTES), b"\0"].concat();
                OwnedFrame::with_bytes(self.layout(), &line)
            }
            _ => check_event(self).and_then(|()| encode(self)),
        }
    }

    /// Other crews learn only where the ship is, how it moves and whether it is alive.
    fn encode_for_strangers(&self, raw: &Self::Raw) -> Result<OwnedFrame> {
        let &Self::UpdateShip(Ship { id, alive, x, y, vx, vy, heading, .. }) = self else {
            return self.encode_safely(raw);
        };
        let outside = Ship { id, alive, x, y, vx, vy, heading, ..Ship::default() };
        Self::UpdateShip(outside).encode_safely(raw)
    }

    fn check_patch(patch: Frame, kind: &Kind) -> Result<()> {
        if patch.layout().code == opcode::UPDATE_DAMAGE && !is_ship(kind) {
            let id = patch.subject().unwrap_or(NO_ID);
            return Err(Error::invalid(format_args!("object {id} is not a ship")));
        }
        Ok(())
    }
}

fn check_event(event: &Message) -> Result<()> {
    match event {
        Message::PlaySound(sound) => at_most("sound", sound.sound, LAST_SOUND),
        Message::WarpLimbo(limbo) => at_most("frames", limbo.frames, MAX_LIMBO_FRAMES),
        Message::RoleOnscreen(screen) => {
            at_most("display_mode", screen.display_mode, SCREEN_DAMCON)
        }
        _ => Ok(()),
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

fn safe_computer_ship(ship: &ComputerShip) -> Result<ComputerShip> {
    let speed = ship.speed;
    if !(0.0..=TOP_SPEED).contains(&speed) {
        return Err(Error::invalid(format_args!("speed is {speed}, not 0 to {TOP_SPEED}")));
    }
    Ok(ComputerShip { heading: wrapped("heading", ship.heading)?, ..*ship })
}

fn safe_science(science: &Science) -> Result<Science> {
    at_most("subclass", science.subclass, LAST_SUBCLASS)?;
    let name = printable(until_nul(&science.name));
    let name = padded("name", shortened(&name, MAX_NAME_LENGTH), MAX_NAME_LENGTH)?;
    Ok(Science { name, ..*science })
}
