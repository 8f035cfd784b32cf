//! How a server behaves toward today's client, and what it does that needs no simulation.

mod controls;
mod drawing;
mod launch;
mod login;
mod objects;
mod playback;
mod radio;
mod safety;
mod screens;
mod text;
mod timing;
mod voice;
mod waypoints;

use std::collections::BTreeMap;
use std::time::Instant;

pub use launch::robot_of;
pub(super) use playback::Recordings;
pub use safety::Exact;

use super::*;
use crate::protocol::{CText, Frame, Layout, Login, OwnedFrame, Protocol, States, Typed};
use crate::rate_limiter::RateLimiter;
use crate::server::{
    Audience, Batch, ClientId, ClientInfo, Interest, Limits, Outgoing, Pass, Request, Rules,
    Session,
};
use crate::{Error, ErrorKind, Result};
use controls::Presets;
use drawing::Drawing;
use timing::{Timing, Watch};
use voice::Sticks;

/// The original client disconnects when it is told of more objects than this.
const CLIENT_TABLE: usize = 5000;

/// The rules for one server.
#[derive(Debug, Default)]
pub struct ServerRules {
    /// The ship that every client watches from, if this is a playback.
    recorded_ship: Option<u32>,
    last_id: u32,
    bridges: BTreeMap<u32, Bridge>,
    stations: BTreeMap<ClientId, Station>,
    /// What has been said of the sky and the buttons to every crew, and so holds for new ones.
    scenery: States,
    drawing: Drawing,
    timing: Timing,
    /// The speakers that crews other than their own hear.
    on_air: Sticks,
}

/// What is kept for a crew, besides its objects and states.
#[derive(Debug)]
struct Bridge {
    presets: Presets,
    /// The station that its projectors show.
    on_screen: u8,
    /// The simulation has selected an object, which may be one that the crew is yet to be sent.
    has_new_target: bool,
    channel: u32,
    sticks: Sticks,
}

/// What is kept for a client that has logged in.
#[derive(Debug, Default)]
struct Station {
    /// The side that it asked for, for a new ship.
    faction: u8,
    is_welcomed: bool,
    watch: Watch,
    /// Its packets of speech.
    breath: Option<RateLimiter>,
    /// It has changed something that is in UPDATE_SHIP.
    awaits_ship: bool,
    /// The first pass in which it may be sent that between ticks again.
    next_early_ship: Pass,
}

impl ServerRules {
    /// Never 0, so that a forgotten id fails with one object as it would with two.
    fn new_id(&mut self) -> Result<u32> {
        if self.last_id == NO_ID - 1 {
            return Err(Error::new(ErrorKind::Limit, "every object id has been used"));
        }
        self.last_id += 1;
        Ok(self.last_id)
    }

    /// Does what the library does for a request, and returns whether there was any such thing.
    fn carry_out(
        &mut self,
        session: &mut Session,
        ship_id: u32,
        request: &Message,
    ) -> Result<bool> {
        let Some(bridge) = self.bridges.get_mut(&ship_id) else { return Ok(false) };
        match *request {
            Message::RoleOnscreen(wanted) => bridge.put_on_screen(session, ship_id, wanted)?,
            Message::SciSelectTarget(target) => waypoints::select(session, ship_id, target)?,
            Message::WaypointAdd(point) => waypoints::add(session, ship_id, point)?,
            Message::WaypointClear(row) => waypoints::remove(session, ship_id, row)?,
            Message::CipherGuess(KeyGuess { length, text, .. }) => {
                tell(session, ship_id, &Message::CipherKey(CipherKey { length, text }))?;
            }
            _ => return controls::apply(session, ship_id, &mut bridge.presets, request),
        }
        Ok(true)
    }
}

/// Sends a whole crew one message.
fn tell(session: &mut Session, ship_id: u32, message: &Message) -> Result<()> {
    message.encode_safely().map(|it| session.deliver(Audience::Crew(ship_id), it.frame()))
}

/// The crews that an audience is, or is part of.
fn crews_of(session: &Session, audience: Audience) -> Vec<u32> {
    match audience {
        Audience::Everyone | Audience::EveryCrew(_) => session.crews().map(|(id, _)| id).collect(),
        Audience::Crew(ship_id) | Audience::Roles { ship_id, .. } => vec![ship_id],
        Audience::Client(id) => session.client(id).iter().map(|it| it.ship_id).collect(),
    }
}

impl Rules for ServerRules {
    fn protocol(&self) -> &'static Protocol {
        &PROTOCOL
    }

    /// The horizon is the longest range of science.
    fn interest(&self) -> Option<Interest> {
        let usual = Interest { near: 30_000.0, horizon: 200_000.0, far_ticks: 20 };
        // A recording has been thinned already.
        let whole = Interest { near: f64::INFINITY, horizon: f64::INFINITY, ..usual };
        Some(if self.recorded_ship.is_some() { whole } else { usual })
    }

    fn check_limits(&self, limits: &Limits) -> Result<()> {
        limits.check_client_table(CLIENT_TABLE)
    }

    fn log_in(
        &mut self,
        session: &mut Session,
        id: ClientId,
        first: Frame,
    ) -> Result<Option<Login>> {
        let Some(Message::UpdatePlayer(hello)) = Message::of(first) else { return Ok(None) };
        let login = match self.recorded_ship {
            Some(_) => login::as_viewer(&hello),
            None => login::checked(session, &hello)?,
        };
        self.stations.insert(id, Station { faction: hello.faction, ..Station::default() });
        Ok(Some(login))
    }

    fn new_crew_id(&mut self) -> Result<u32> {
        self.recorded_ship.map_or_else(|| self.new_id(), Ok)
    }

    fn login_for(&self, name: &[u8], password: &[u8]) -> Result<Login> {
        login::named(name, password, ROLE_ALL)
    }

    fn launch(&mut self, session: &mut Session, ship_id: u32) -> Result<()> {
        let founder = session.crew(ship_id)?.members.first().and_then(|id| self.stations.get(id));
        let faction = founder.map_or(NONE, |station| station.faction);
        let robot_id = if self.recorded_ship.is_some() {
            crate::bridge::replay::EARLY_ID
        } else {
            self.new_id()?
        };
        let bridge = Bridge {
            presets: Presets::default(),
            on_screen: display_mode::MAINSCREEN,
            has_new_target: false,
            channel: ship_id,
            sticks: Sticks::default(),
        };
        self.bridges.insert(ship_id, bridge);
        launch::least_ship(session, ship_id, robot_id, faction)?;
        self.scenery.iter().for_each(|state| session.deliver(Audience::Crew(ship_id), state));
        Ok(())
    }

    fn greet(&mut self, session: &Session, client: &ClientInfo, out: &mut Batch, now: Instant) {
        out.push_typed(&Message::IdClientShip(Welcome { ship_id: client.ship_id }));
        login::announce(session, client).iter().for_each(|line| out.push(line.frame()));
        self.timing.read(session, true, now);
        if let Some(station) = self.stations.get_mut(&client.id) {
            station.is_welcomed = true;
            self.timing.set_watch(&mut station.watch, out);
        }
    }

    fn prepare_pass(&mut self, session: &mut Session, now: Instant) {
        self.timing.read(session, false, now);
        self.drawing.ration_sparks(session);
        for (&ship_id, bridge) in &mut self.bridges {
            bridge.refresh_screens(session, ship_id);
        }
    }

    fn end_pass(&mut self, client: &ClientInfo, is_first: bool, out: &mut Batch) {
        if let Some(bridge) = self.bridges.get(&client.ship_id).filter(|_| is_first) {
            bridge.brief(client, out);
        }
        if let Some(station) = self.stations.get_mut(&client.id) {
            self.timing.end_pass(&mut station.watch, out);
        }
    }

    fn tidy(&self, client: ClientId, ship_id: u32, request: &mut OwnedFrame) -> bool {
        let may_speak = || self.bridges.get(&ship_id).is_some_and(|it| it.sticks.is_held(client));
        (self.recorded_ship.is_none() || request.layout().meaning.is_reserved)
            && (request.layout().code != code::OPUS_AUDIO_DATA || may_speak())
            && safety::tidy_request(request)
    }

    fn echo(&self, request: Frame) -> Option<OwnedFrame> {
        // These two toggle on a client, so what is sent back depends on what it shows.
        let toggles = [code::ROLE_ONSCREEN, code::SCI_SELECT_TARGET];
        (!toggles.contains(&request.layout().code)).then(|| request.into())
    }

    fn answer(&mut self, session: &mut Session, request: &Request, now: Instant) {
        let (Some(station), Some(bridge)) =
            (self.stations.get_mut(&request.client), self.bridges.get_mut(&request.ship_id))
        else {
            return;
        };
        match &Message::of(request.frame()) {
            Some(Message::LatencyCheck(probe)) => station.watch.hear(session, probe, now),
            Some(Message::RequestUniverseTimestamp) => station.watch.forget(),
            Some(Message::TalkingStickRequest) => {
                voice::grant(session, bridge, request.client, now)
            }
            Some(Message::TalkingStickRelease) => self.silence(request.client, request.ship_id),
            Some(Message::OpusAudioData(voice)) => self.relay_voice(session, request, voice, now),
            Some(said @ (Message::CommsSay(_) | Message::DemonSay(_)))
                if session.limits.relay_comms =>
            {
                _ = self.transmit(session, request.ship_id, said);
            }
            _ => {}
        }
    }

    fn grant(&mut self, session: &mut Session, request: &Request) {
        let (ship_id, Some(asked)) = (request.ship_id, &Message::of(request.frame())) else {
            return;
        };
        let is_list = matches!(asked, Message::WaypointAdd(_) | Message::WaypointClear(_));
        // Each of these makes a message for every crewmate.
        let is_shared = is_list || matches!(asked, Message::CipherGuess(_));
        if is_shared && !session.take_echo(ship_id, session.clock.tick_began) {
            return;
        }
        let ship = |session: &Session| Some(OwnedFrame::from(session.crew(ship_id).ok()?.ship()?));
        let before = ship(session);
        // What cannot be done, such as an eleventh waypoint, is no fault of a client's.
        _ = self.carry_out(session, ship_id, asked);
        if let Some(station) = self.stations.get_mut(&request.client) {
            station.awaits_ship |= ship(session) != before;
        }
    }

    /// A client interpolates between the last four updates of its ship, and needs three ticks
    /// among them. So only every other pass may have one more.
    fn answers_with_update(&mut self, client: ClientId, pass: Pass) -> bool {
        let Some(station) = self.stations.get_mut(&client) else { return false };
        let is_due = std::mem::take(&mut station.awaits_ship) && pass >= station.next_early_ship;
        if is_due {
            station.next_early_ship = pass + 2;
        }
        is_due
    }

    fn dismiss(&mut self, client: &ClientInfo, reason: &Error, out: &mut Batch) {
        self.silence(client.id, client.ship_id);
        if !self.stations.remove(&client.id).is_some_and(|station| station.is_welcomed) {
            login::refusal(reason).iter().for_each(|refusal| out.push_typed(refusal));
        }
    }

    fn disband(&mut self, ship_id: u32) {
        self.bridges.remove(&ship_id);
    }

    fn new_object_id(
        &mut self,
        session: &Session,
        update: Frame,
        crew: Option<u32>,
    ) -> Result<u32> {
        objects::check_new(session, update, crew)?;
        let id = match self.recorded_ship {
            Some(_) => crate::bridge::replay::own_id(session, update)?,
            None => self.new_id()?,
        };
        self.drawing.add_object(session, id, update).map(|()| id)
    }

    fn set_object(&mut self, session: &mut Session, change: &dyn Outgoing) -> Result<()> {
        objects::set(session, change, self.recorded_ship.is_none())
    }

    fn sends_patch(&self, patch: &Layout) -> bool {
        [code::SHIP_SDATA, code::UPDATE_RESPAWN_TIME].contains(&patch.code)
    }

    fn send(&mut self, session: &mut Session, audience: Audience, message: Frame) -> Result<()> {
        self.send_in_context(session, audience, message)
    }

    fn overrule(&mut self, session: &mut Session, ship_id: u32, with: &dyn Outgoing) -> Result<()> {
        let (layout, mut frame) = (with.row(), with.encode_safely()?);
        let is_done = match layout.code {
            code::UPDATE_SHIP
            | code::UPDATE_POWER_DATA
            | code::UPDATE_COOLANT_DATA
            | code::DAMCON_OBJ_UPDATE => {
                return controls::replace(session, ship_id, &mut frame);
            }
            code::SET_SOLARSYSTEM => {
                session.deliver(Audience::Crew(ship_id), frame.frame());
                true
            }
            _ => match &Message::of(frame.frame()) {
                Some(said @ Message::CommsSay(_)) => return self.transmit(session, ship_id, said),
                Some(request) => self.carry_out(session, ship_id, request)?,
                None => false,
            },
        };
        let not_kept = || format!("{layout} is nothing that the library keeps for a crew");
        if is_done { Ok(()) } else { Err(Error::invalid(not_kept())) }
    }
}
