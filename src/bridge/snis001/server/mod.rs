//! How a server behaves toward the client of 2013.

mod ids;
mod playback;
mod safety;

use std::f64::consts::FRAC_PI_4;
use std::fmt::Display;
use std::time::Instant;

use super::*;
use crate::bridge::kind;
use crate::bridge::replay::{self, EARLY_ID};
use crate::protocol::{Effect, Frame, Layout, Login, Protocol};
use crate::server::{
    Audience, Batch, ClientId, ClientInfo, Limits, Object, Outgoing, Pass, Request, Rules, Session,
};
use crate::text::padded;
use crate::{Error, ErrorKind};
use ids::Ids;
pub(super) use playback::Recordings;

/// The original client disconnects when it is told of more objects than this.
const CLIENT_TABLE: usize = 5000;
const MOST_NEBULAE: usize = 20;
const MOST_DECK_OBJECTS: usize = 200;
const PASSES_BETWEEN_NETSTATS: Pass = 16;

/// The rules for one server.
#[derive(Debug, Default)]
pub struct ServerRules {
    /// The ship that every client watches from, if this is a playback.
    recorded_ship: Option<u32>,
    ids: Ids,
    nebulae_made: usize,
    /// What ends the pass or the snapshot that is being sent.
    netstats: Option<Netstats>,
}

/// The robot that came with a crew.
pub fn robot_of(session: &Session, ship_id: u32) -> Option<u32> {
    let is_robot =
        |&id: &u32| session.object(id).is_ok_and(|it| deck_type(it.update()) == Some(DECK_ROBOT));
    session.crew(ship_id).ok()?.owned().find(is_robot)
}

impl Rules for ServerRules {
    fn protocol(&self) -> &'static Protocol {
        &PROTOCOL
    }

    fn check_limits(&self, limits: &Limits) -> Result<()> {
        limits.check_client_table(CLIENT_TABLE)
    }

    fn log_in(&mut self, _: &mut Session, _: ClientId, message: Frame) -> Result<Option<Login>> {
        let Some(Message::UpdatePlayer(hello)) = Message::of(message) else { return Ok(None) };
        if self.recorded_ship.is_some() {
            return Ok(Some(replay::viewer(hello.role)));
        }
        hello.checked().map(Some).map_err(|cause| Error::new(ErrorKind::Protocol, cause))
    }

    fn new_crew_id(&mut self) -> Result<u32> {
        self.recorded_ship.map_or_else(|| self.ids.allocate(&kind::SHIP), Ok)
    }

    fn spare_crew_id(&mut self) -> Result<u32> {
        self.recorded_ship.map_or_else(|| self.ids.allocate_large(), Ok)
    }

    fn login_for(&self, name: &[u8], password: &[u8]) -> Result<Login> {
        Hello::new(&Login::new(name, password, 0))?.checked()
    }

    fn launch(&mut self, session: &mut Session, id: u32) -> Result<()> {
        let ship = Ship { id, alive: 1, sci_beam_width: FRAC_PI_4, ..Ship::default() };
        session.insert_ship(id, &Message::UpdateShip(ship))?;
        let name = padded("the ship name", &session.crew(id)?.name, MAX_NAME_LENGTH)?;
        session.set(&Message::ShipSdata(Science { id, name, ..Science::default() }))?;
        let robot =
            Message::DamconObjUpdate(DeckObject { r#type: DECK_ROBOT, ..Default::default() });
        let robot_id = match self.recorded_ship {
            Some(_) => EARLY_ID,
            None => self.ids.allocate(&kind::DECK_OBJECT)?,
        };
        session.insert(robot_id, robot.to_frame()?, Some(id))
    }

    fn greet(&mut self, session: &Session, client: &ClientInfo, out: &mut Batch, now: Instant) {
        out.push_typed(&Message::IdClientShip(Welcome { ship_id: client.ship_id }));
        self.netstats = Some(netstats(session, now));
    }

    fn prepare_pass(&mut self, session: &mut Session, now: Instant) {
        let is_due = session.pass().is_multiple_of(PASSES_BETWEEN_NETSTATS);
        self.netstats = is_due.then(|| netstats(session, now));
    }

    fn end_pass(&mut self, _: &ClientInfo, _: bool, out: &mut Batch) {
        self.netstats.into_iter().for_each(|it| out.push_typed(&Message::UpdateNetstats(it)));
    }

    /// Any client can claim the role, so the claim counts only on a local network.
    fn has_authority(&self, session: &Session, request: &Request) -> bool {
        let is_local = session.client(request.client).is_ok_and(|client| !client.is_remote);
        is_local && session.limits.allow_game_master && request.roles & ROLE_DEMON != 0
    }

    fn tidy(&self, _: ClientId, _: u32, request: &mut OwnedFrame) -> bool {
        self.recorded_ship.is_none() || request.layout().code == opcode::REQUEST_SHIP_SDATA
    }

    fn echo(&self, request: Frame) -> Option<OwnedFrame> {
        // A screen that the client lacks is taken to be the main one.
        let is_safe = request.check_ranges().is_ok();
        Some(if is_safe { request.into() } else { OwnedFrame::zeroed(request.layout()) })
    }

    fn answer(&mut self, session: &mut Session, request: &Request, now: Instant) {
        match Message::of(request.frame()) {
            Some(Message::RequestShipSdata(Target { id })) => {
                // An object can go while the question is on its way; that is nobody's fault.
                let Some(object) = session.visible_object(request.ship_id, id) else { return };
                let science = match object.patch(&layout::SHIP_SDATA) {
                    Some(known) => Ok(known.into()),
                    None if self.recorded_ship.is_some() => return,
                    None => Message::ShipSdata(Science { id, ..Science::default() }).to_frame(),
                };
                science.iter().for_each(|it| session.answer_crew(request, it.frame(), now));
            }
            Some(Message::CommsTransmission(comms))
                if session.limits.relay_comms && !comms.line().is_empty() =>
            {
                let line = Comms::new(&[&request.name[..], b": ", comms.line()].concat());
                let line = Message::CommsTransmission(line).encode_safely();
                line.iter().for_each(|line| session.deliver(Audience::Everyone, line.frame()));
            }
            _ => {}
        }
    }

    /// Programs may take the science data that follows the own ship for the mark of a tick.
    fn is_answered_with_patches(&self) -> bool {
        false
    }

    fn new_object_id(
        &mut self,
        session: &Session,
        update: Frame,
        crew: Option<u32>,
    ) -> Result<u32> {
        let Effect::Update(kind) = update.layout().meaning.effect else {
            return Err(Error::invalid("only an update makes an object"));
        };
        if deck_type(update) == Some(DECK_ROBOT) {
            return Err(Error::invalid("a crew has one robot, which came with it"));
        } else if let Some(ship_id) = crew.filter(|_| kind.is_on_deck()) {
            room(session.deck_count(ship_id), MOST_DECK_OBJECTS, "objects on this deck")?;
        } else if *kind == kind::NEBULA {
            room(
                self.nebulae_made,
                MOST_NEBULAE,
                "nebulae, counting deleted ones as a client does",
            )?;
            self.nebulae_made += 1;
        }
        match self.recorded_ship {
            Some(_) => replay::own_id(session, update),
            None => self.ids.allocate(kind),
        }
    }

    fn sends_patch(&self, patch: &Layout) -> bool {
        self.recorded_ship.is_some() && patch.code == opcode::SHIP_SDATA
    }

    fn check_change(&self, object: &Object, change: Frame) -> Result<()> {
        let id = change.subject().unwrap_or(NO_ID);
        match change.layout().opcode {
            opcode::UPDATE_DAMAGE if !ids::is_ship(object.kind) => {
                Err(Error::invalid(format_args!("object {id} is not a ship")))
            }
            opcode::DAMCON_OBJ_UPDATE if deck_type(change) != deck_type(object.update()) => {
                Err(Object::another_kind(id))
            }
            _ => Ok(()),
        }
    }
}

fn deck_type(update: Frame) -> Option<u32> {
    match Message::of(update)? {
        Message::DamconObjUpdate(object) => Some(object.r#type),
        _ => None,
    }
}

fn room(used: usize, most: usize, what: impl Display) -> Result<()> {
    if used >= most {
        return Err(Error::new(ErrorKind::Limit, format_args!("there are already {most} {what}")));
    }
    Ok(())
}

fn netstats(session: &Session, now: Instant) -> Netstats {
    let (traffic, elapsed) = (session.traffic(), now.duration_since(session.clock.started));
    Netstats {
        bytes_sent: traffic.bytes_sent,
        bytes_received: traffic.bytes_received,
        elapsed_seconds: elapsed.as_secs().clamp(1, u32::MAX.into()) as u32,
    }
}
