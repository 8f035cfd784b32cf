//! Keeps the original client alive: it trusts every value that it is sent.

use std::f64::consts::TAU;

use super::*;
use crate::bridge::safety::{at_most, wrapped};
use crate::protocol::{FieldKind, FieldValue, Sender};
use crate::text::{shortened, until_nul};

type Raw = <Message as Typed>::Raw;

/// What the game's own server sends. The client's whole window is blank meanwhile.
const MOST_LIMBO_FRAMES: u16 = 150;
const MOST_SPARKS: u16 = 1000;
const MOST_SPARK_FRAMES: u16 = 300;
/// Bytes in a line of a description, which the client copies to its stack.
const DESCRIPTION_WIDTH: usize = 79;
/// A title and ten choices.
const MENU_LINES: usize = 11;
/// The client cuts a longer one, and so opens another file.
const LONGEST_SKYBOX: usize = 100;
/// The last heading that is still below a full turn in the client's single precision.
const LAST_HEADING: f64 = TAU - 1e-5;
/// A ship is often faster than the field for its docking speed holds.
const FULL_GAUGE: f64 = 999_999.0;
const NO_TURN: [f32; 4] = [1.0, 0.0, 0.0, 0.0];

/// A decoded message, and the wire integers with which it is encoded as it came.
#[derive(Clone, Debug)]
pub struct Exact {
    pub(super) typed: Message,
    pub(super) raw: Raw,
}

impl Exact {
    /// Fails for a frame of another protocol.
    pub fn of(frame: Frame) -> Result<Self> {
        PROTOCOL.check_own(frame.layout())?;
        Message::decode(frame.layout(), frame.bytes(), |typed, raw, _| Self { typed, raw })
            .ok_or_else(|| Error::invalid(format_args!("{} is not whole", frame.layout())))
    }
}

impl From<Message> for Exact {
    fn from(typed: Message) -> Self {
        Self { typed, raw: Raw::default() }
    }
}

impl Outgoing for Exact {
    fn row(&self) -> &'static Layout {
        self.typed.layout()
    }

    fn encode_safely(&self) -> Result<OwnedFrame> {
        self.typed.relay_safely(&self.raw)
    }

    fn encode_for_strangers(&self) -> Result<OwnedFrame> {
        self.typed.relay_for_strangers(&self.raw)
    }
}

impl Outgoing for Message {
    fn row(&self) -> &'static Layout {
        self.layout()
    }

    fn encode_safely(&self) -> Result<OwnedFrame> {
        self.relay_safely(&Raw::default())
    }

    fn encode_for_strangers(&self) -> Result<OwnedFrame> {
        self.relay_for_strangers(&Raw::default())
    }
}

impl Message {
    /// [`Outgoing::encode_safely`], reusing `raw` where it still applies.
    pub(crate) fn relay_safely(&self, raw: &Raw) -> Result<OwnedFrame> {
        check_values(self)?;
        /// The same message, with its quaternions made rotations and any other fields replaced.
        macro_rules! mended {
            ($variant:ident, $body:ident, $($turn:ident),* $(; $($field:ident: $value:expr),+)?) => {{
                let mut safe = *$body;
                $(safe.$turn = rotation(stringify!($turn), safe.$turn)?;)*
                $($(safe.$field = $value;)+)?
                Self::$variant(safe).relay(raw)?
            }};
        }
        let mut frame = match self {
            Self::UpdateShip(it) => mended!(
                UpdateShip, it, orientation, sciball_orientation, weap_orientation, antenna_orientation;
                sci_heading: heading("sci_heading", it.sci_heading)?,
                sci_beam_width: it.sci_beam_width.clamp(0.0, LAST_HEADING),
                docking_speed: it.docking_speed.clamp(-FULL_GAUGE, FULL_GAUGE),
                // Navigation reads past an array on its stack to label the arrow of an aim.
                antenna_aim_x: 0.0, antenna_aim_y: 0.0, antenna_aim_z: 0.0
            ),
            Self::EconUpdateShip(it) => mended!(EconUpdateShip, it, orientation),
            Self::EconUpdateShipDebugAi(it) => mended!(EconUpdateShipDebugAi, it, orientation),
            Self::UpdateStarbase(it) => mended!(UpdateStarbase, it, orientation),
            Self::UpdatePlanet(it) => mended!(UpdatePlanet, it, orientation),
            Self::UpdateNebula(it) => mended!(UpdateNebula, it, spin, base_orientation),
            Self::UpdateWarpgate(it) => mended!(UpdateWarpgate, it, orientation),
            Self::UpdateSpacemonster(it) => mended!(UpdateSpacemonster, it, orientation),
            Self::UpdateBlock(it) => mended!(UpdateBlock, it, orientation),
            Self::UpdateTurret(it) => mended!(UpdateTurret, it, orientation, base_orientation),
            Self::UpdateLaser(it) => mended!(UpdateLaser, it, orientation),
            Self::UpdateMissile(it) => mended!(UpdateMissile, it, orientation),
            Self::DamconObjUpdate(it) => {
                mended!(DamconObjUpdate, it,; heading: heading("heading", it.heading)?)
            }
            Self::DamconSocketUpdate(it) => {
                mended!(DamconSocketUpdate, it,; deck_type: deck_type::SOCKET.into())
            }
            Self::DamconPartUpdate(it) => mended!(
                DamconPartUpdate, it,;
                deck_type: deck_type::PART.into(), heading: heading("heading", it.heading)?
            ),
            // An empty hold is never sent: it ends the patch.
            Self::UpdateShipCargoInfo(Cargo { bay_count: 0, .. }) => return self.relay(raw),
            _ => self.relay(raw)?,
        };
        frame.frame().check_ranges()?;
        frame.frame().check_scales()?;
        mend_text(&mut frame).map(|()| frame)
    }

    /// Of a crew's ship: where it is, and what can be seen of it.
    pub(crate) fn relay_for_strangers(&self, raw: &Raw) -> Result<OwnedFrame> {
        let Self::UpdateShip(ship) = self else { return self.relay_safely(raw) };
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
        Self::UpdateShip(outside).relay_safely(raw)
    }
}

/// All zeros, as in a struct that was only cleared, is no turn.
#[inline]
fn rotation(what: &str, turn: [f32; 4]) -> Result<[f32; 4]> {
    let square: f64 = turn.iter().map(|&part| f64::from(part).powi(2)).sum();
    match square {
        // A part above 1 would wrap on the wire.
        0.999..1.001 => Ok(turn.map(|part| part.clamp(-1.0, 1.0))),
        0.0 => Ok(NO_TURN),
        _ if square.is_finite() => Ok(turn.map(|part| (f64::from(part) / square.sqrt()) as f32)),
        _ => Err(Error::invalid(format_args!("{what} is {turn:?}, which is no rotation"))),
    }
}

fn heading(what: &str, radians: f64) -> Result<f64> {
    wrapped(what, radians).map(|it| if it > LAST_HEADING { 0.0 } else { it })
}

/// What the ranges in the table do not say.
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
            at_most("spark_count", explosion.spark_count, MOST_SPARKS)?;
            at_most("spark_time", explosion.spark_time, MOST_SPARK_FRAMES)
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
            at_most("frames", limbo.frames, MOST_LIMBO_FRAMES)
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

/// The bytes of a message's one text, up to any NUL, and how many it may have.
fn text_of(frame: Frame<'_>) -> Option<(&[u8], usize)> {
    frame.fields().find_map(|(field, value)| match (field.kind, value) {
        (FieldKind::Text(room) | FieldKind::Padded { size: room, .. }, FieldValue::Text(text)) => {
            Some((until_nul(text), room - usize::from(field.ends_in_nul)))
        }
        _ => None,
    })
}

fn mend_text(frame: &mut OwnedFrame) -> Result<()> {
    let layout = frame.layout();
    if matches!(layout.meaning.effect, crate::protocol::Effect::Update(_))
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

/// Brings a client's request within the ranges of the table, or returns false.
pub(super) fn tidy_request(request: &mut OwnedFrame) -> bool {
    // The original client asks for the next camera by adding one.
    let wrapped = match Message::of(request.frame()) {
        Some(Message::CycleMainscreenPointOfView(it)) => {
            Message::CycleMainscreenPointOfView(MainCamera { camera: it.camera % 3 })
        }
        Some(Message::CycleNavPointOfView(it)) => {
            Message::CycleNavPointOfView(NavCamera { camera: it.camera % 5 })
        }
        Some(Message::SciDetails(ScienceView { mode: 5.. })) => {
            Message::SciDetails(ScienceView::default())
        }
        Some(Message::Enscript(_)) => {
            return text_of(request.frame())
                .is_some_and(|(it, _)| text::check_path(it, true).is_ok());
        }
        _ => return request.frame().check_ranges().and(request.frame().check_scales()).is_ok(),
    };
    wrapped.to_frame().map(|frame| *request = frame).is_ok()
}
