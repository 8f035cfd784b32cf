//! Refusing or correcting the values that would harm the game's own client, which trusts them all.

use std::f64::consts::TAU;

use super::*;
use crate::bridge::kind;
use crate::bridge::safety::{at_most, wrapped};
use crate::protocol::{Effect, FieldKind, FieldValue, Kind, Sender};
use crate::text::{shortened, until_nul};

/// The longest limbo, which is the blank screen during a jump. The game's own server sends this.
const MAX_LIMBO_FRAMES: u16 = 150;
const MAX_SPARKS: u16 = 1000;
const MAX_SPARK_FRAMES: u16 = 300;
/// The most bytes in a line of a description. The client copies each line to a buffer on its stack.
const DESCRIPTION_WIDTH: usize = 79;
/// A menu has a title and up to ten choices.
const MENU_LINES: usize = 11;
/// The client cuts a skybox's name that is longer than this, and so would open another file.
const LONGEST_SKYBOX: usize = 100;
/// The last heading that is still below a full turn in the client's single precision.
const LAST_HEADING: f64 = TAU - 1e-5;
/// The largest docking speed that the field holds. A ship often flies faster than this.
const FULL_GAUGE: f64 = 999_999.0;
const IDENTITY: [f32; 4] = [1.0, 0.0, 0.0, 0.0];

impl SafeMessage for Message {
    fn encode_safely(&self, raw: &Raw) -> Result<OwnedFrame> {
        check_values(self)?;
        /// Encodes the message with the named quaternions normalised, and with other fields replaced.
        macro_rules! corrected {
            ($variant:ident, $body:ident, $($turn:ident),* $(; $($field:ident: $value:expr),+)?) => {{
                let mut safe = *$body;
                $(safe.$turn = rotation(stringify!($turn), safe.$turn)?;)*
                $($(safe.$field = $value;)+)?
                Self::$variant(safe).encode_exact(raw)?
            }};
        }
        let mut frame = match self {
            Self::UpdateShip(it) => corrected!(
                UpdateShip, it, orientation, sciball_orientation, weap_orientation, antenna_orientation;
                sci_heading: heading("sci_heading", it.sci_heading)?,
                sci_beam_width: it.sci_beam_width.clamp(0.0, LAST_HEADING),
                docking_speed: it.docking_speed.clamp(-FULL_GAUGE, FULL_GAUGE),
                // For any other aim, the navigation screen reads past the end of an array.
                antenna_aim_x: 0.0, antenna_aim_y: 0.0, antenna_aim_z: 0.0
            ),
            Self::EconUpdateShip(it) => corrected!(EconUpdateShip, it, orientation),
            Self::EconUpdateShipDebugAi(it) => corrected!(EconUpdateShipDebugAi, it, orientation),
            Self::UpdateStarbase(it) => corrected!(UpdateStarbase, it, orientation),
            Self::UpdatePlanet(it) => corrected!(UpdatePlanet, it, orientation),
            Self::UpdateNebula(it) => corrected!(UpdateNebula, it, spin, base_orientation),
            Self::UpdateWarpgate(it) => corrected!(UpdateWarpgate, it, orientation),
            Self::UpdateSpacemonster(it) => corrected!(UpdateSpacemonster, it, orientation),
            Self::UpdateBlock(it) => corrected!(UpdateBlock, it, orientation),
            Self::UpdateTurret(it) => corrected!(UpdateTurret, it, orientation, base_orientation),
            Self::UpdateLaser(it) => corrected!(UpdateLaser, it, orientation),
            Self::UpdateMissile(it) => corrected!(UpdateMissile, it, orientation),
            Self::DamconObjUpdate(it) => {
                corrected!(DamconObjUpdate, it,; heading: heading("heading", it.heading)?)
            }
            Self::DamconSocketUpdate(it) => {
                corrected!(DamconSocketUpdate, it,; deck_type: deck_type::SOCKET.into())
            }
            Self::DamconPartUpdate(it) => corrected!(
                DamconPartUpdate, it,;
                deck_type: deck_type::PART.into(), heading: heading("heading", it.heading)?
            ),
            // An empty hold is out of range, but it is never sent: it only removes the patch.
            Self::UpdateShipCargoInfo(Cargo { bay_count: 0, .. }) => return self.encode_exact(raw),
            _ => self.encode_exact(raw)?,
        };
        frame.frame().check_ranges()?;
        frame.frame().check_scales()?;
        correct_text(&mut frame).map(|()| frame)
    }

    /// Other crews learn only where the ship is, and what can be seen from outside.
    fn encode_for_strangers(&self, raw: &Raw) -> Result<OwnedFrame> {
        let Self::UpdateShip(ship) = self else { return self.encode_safely(raw) };
        let Ship { id, alive, x, y, z, orientation, weap_orientation, ship_class, .. } = *ship;
        let outside = Ship {
            flags: ship.flags & (ship_flags::EXTERIOR_LIGHTS | ship_flags::RTS_MODE),
            rts_active_button: rts_button::NONE,
            viewpoint_object: id,
            ..Ship {
                id,
                alive,
                x,
                y,
                z,
                orientation,
                weap_orientation,
                ship_class,
                ..Ship::default()
            }
        };
        Self::UpdateShip(outside).encode_safely(raw)
    }

    /// A client writes a patch over whatever object has its id, without checking the kind.
    fn check_patch(patch: Frame, kind: &Kind) -> Result<()> {
        let layout = patch.layout();
        let (suits, needed) = match layout.code {
            code::UPDATE_POWER_DATA | code::UPDATE_COOLANT_DATA => {
                (*kind == kind::SHIP, "a crew's ship")
            }
            code::UPDATE_DAMAGE | code::SILENT_UPDATE_DAMAGE | code::UPDATE_SHIP_CARGO_INFO => {
                ([kind::SHIP, kind::COMPUTER_SHIP].contains(kind), "a ship")
            }
            code::UPDATE_ASTEROID_MINERALS => (*kind == kind::ASTEROID, "an asteroid"),
            code::UPDATE_PLANET_DESCRIPTION => (*kind == kind::PLANET, "a planet"),
            _ => (!kind.is_on_deck(), "in space"),
        };
        if !suits {
            let id = patch.subject().unwrap_or(NO_ID);
            return Err(Error::invalid(format_args!(
                "object {id} is not {needed}, as {layout} needs"
            )));
        }
        Ok(())
    }
}

/// Normalises a quaternion. All zeros, as in a struct that was only cleared, means no rotation.
#[inline]
fn rotation(what: &str, turn: [f32; 4]) -> Result<[f32; 4]> {
    let square: f64 = turn.iter().map(|&part| f64::from(part).powi(2)).sum();
    match square {
        // A part above 1 would wrap on the wire.
        0.999..1.001 => Ok(turn.map(|part| part.clamp(-1.0, 1.0))),
        0.0 => Ok(IDENTITY),
        _ if square.is_finite() => Ok(turn.map(|part| (f64::from(part) / square.sqrt()) as f32)),
        _ => Err(Error::invalid(format_args!("{what} is {turn:?}, which is no rotation"))),
    }
}

fn heading(what: &str, radians: f64) -> Result<f64> {
    wrapped(what, radians).map(|it| if it > LAST_HEADING { 0.0 } else { it })
}

/// Checks the limits that the table's ranges cannot express.
fn check_values(message: &Message) -> Result<()> {
    match message {
        Message::EconUpdateShip(ComputerShip { rts_order, .. })
        | Message::EconUpdateShipDebugAi(DebugShip { rts_order, .. })
            if *rts_order != NONE =>
        {
            at_most("rts_order", *rts_order, ai_mode::OUT_OF_FUEL)
        }
        Message::UpdateStarbase(Starbase { time_left_to_build: 1.., build_unit_type, .. })
        | Message::UpdatePlanet(Planet { time_left_to_build: 1.., build_unit_type, .. }) => {
            at_most("build_unit_type, while building,", *build_unit_type, rts_unit::RESUPPLY_SHIP)
        }
        Message::UpdateBlock(block) => at_most("shape", block.shape, block_shape::CAPSULE),
        Message::UpdateExplosion(explosion) => {
            at_most("spark_count", explosion.spark_count, MAX_SPARKS)?;
            at_most("spark_time", explosion.spark_time, MAX_SPARK_FRAMES)
        }
        Message::DamconObjUpdate(object) if object.deck_type != deck_type::ROBOT.into() => {
            at_most("deck_type of a system", object.deck_type, deck_type::REPAIR_STATION.into())
        }
        Message::DamconSocketUpdate(socket) => {
            at_most("system", socket.system, deck_type::REPAIR_STATION)
        }
        Message::DamconPartUpdate(part) => {
            at_most("system", part.system, deck_type::LIFE_SUPPORT)?;
            at_most("part", part.part, 2)
        }
        Message::WarpLimbo(limbo) | Message::WormholeLimbo(limbo) => {
            at_most("frames", limbo.frames, MAX_LIMBO_FRAMES)
        }
        Message::WaypointSelection(WaypointSelection { row }) if *row != NO_ID => {
            at_most("row", *row, MAX_WAYPOINTS as u32 - 1)
        }
        Message::ConsoleText(line) if line.color != color::DEFAULT => {
            at_most("color", line.color, color::LIGHT_AMBER)
        }
        Message::OpusAudioData(voice) => at_most("audio_chain", voice.audio_chain, 3),
        Message::PermitRoles(Roles { roles }) if roles & login::STATIONS == 0 => {
            Err(Error::invalid("roles has no station, and a client hangs looking for one"))
        }
        _ => Ok(()),
    }
}

/// A message's only text, up to any NUL, and the most bytes that it may have.
fn text_of(frame: Frame<'_>) -> Option<(&[u8], usize)> {
    frame.fields().find_map(|(field, value)| match (field.kind, value) {
        (FieldKind::Text(room) | FieldKind::Padded { size: room, .. }, FieldValue::Text(text)) => {
            Some((until_nul(text), room - usize::from(field.ends_in_nul)))
        }
        _ => None,
    })
}

fn correct_text(frame: &mut OwnedFrame) -> Result<()> {
    let layout = frame.layout();
    if matches!(layout.handling.effect, Effect::Update(_))
        || !layout.direction.allows(Sender::Server)
    {
        return Ok(());
    }
    let Some((text, room)) = text_of(frame.frame()) else { return Ok(()) };
    let safe = match layout.code {
        code::SET_SOLARSYSTEM => text::check_path(text, false).map(|()| text.to_vec())?,
        code::REQUEST_ONESHOT_SOUND => text::check_path(text, true).map(|()| text.to_vec())?,
        code::LOAD_SKYBOX => {
            at_most("the length of prefix", text.len(), LONGEST_SKYBOX)?;
            text::check_path(text, true).map(|()| text.to_vec())?
        }
        code::COMPUTER_SPEECH => text::speech(text),
        code::UPDATE_SCI_TEXT | code::UPDATE_PLANET_DESCRIPTION => {
            text::lines(text, DESCRIPTION_WIDTH, usize::MAX)
        }
        code::TEXTSCREEN_MENU => text::lines(text, room, MENU_LINES),
        code::TEXTSCREEN_TEXT | code::CONSOLE_TEXT => text::lines(text, room, usize::MAX),
        code::CIPHER_KEY => {
            let letter =
                |at| text.get(at).map(u8::to_ascii_uppercase).filter(u8::is_ascii_uppercase);
            (0..room).map(|at| letter(at).unwrap_or(b'_')).collect()
        }
        _ => text::printable(text),
    };
    frame.set_text(shortened(&safe, room))?;
    frame.frame().check_ranges()
}

/// A replacement for a request that the game's own client sends out of range. It asks for the next
/// camera or page by adding one.
pub(super) fn corrected_request(request: &Message) -> Option<OwnedFrame> {
    let corrected = match request {
        Message::CycleMainscreenPointOfView(it) => {
            Message::CycleMainscreenPointOfView(MainCamera { camera: it.camera % 3 })
        }
        Message::CycleNavPointOfView(it) => {
            Message::CycleNavPointOfView(NavCamera { camera: it.camera % 5 })
        }
        Message::SciDetails(ScienceView { mode: 5.. }) => {
            Message::SciDetails(ScienceView::default())
        }
        _ => return None,
    };
    corrected.to_frame().ok()
}

/// Whether a request is within the ranges of the table, and names no file outside the game's folder.
pub(super) fn is_valid_request(request: Frame) -> bool {
    if request.layout().code == code::ENSCRIPT {
        return text_of(request).is_some_and(|(name, _)| text::check_path(name, true).is_ok());
    }
    request.check_ranges().is_ok() && request.check_scales().is_ok()
}
