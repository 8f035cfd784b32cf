//! A server for SNIS001 clients.

mod ids;
mod playback;
mod safety;

use std::f64::consts::FRAC_PI_4;
use std::time::Instant;

use super::*;
use crate::bridge::server::{Bridge, BridgeServer, Config, SafeMessage, Statistics, check_room};
use crate::bridge::{Policy, kind};
use crate::protocol::{AsExact, Exact, Frame, Login, OwnedFrame, Typed};
use crate::server::{
    Audience, Batch, ClientId, Core, CrewKey, Event, GameServer, Input, Profile, Request, Transport,
};
use crate::text::padded;
use crate::{Error, ErrorKind, Result};
use ids::Ids;
pub(super) use playback::Recordings;

/// The game's own client has room for this many nebulae, and never reuses a deleted one's place.
const MAX_NEBULAE: usize = 20;

/// An SNIS001 server without sockets or a simulation.
#[derive(Debug)]
pub struct Server {
    /// The part that every generation shares.
    pub bridge: Bridge,
    ids: Ids,
    nebulae_made: usize,
}

impl Server {
    /// A server with an empty world.
    pub fn new(config: Config, now: Instant) -> Result<Self> {
        Ok(Self {
            bridge: Bridge::new(&PROTOCOL, config, now)?,
            ids: Ids::new(now),
            nebulae_made: 0,
        })
    }

    /// Makes an object from its first update, whose id is ignored, and returns its new id. With
    /// `crew`, only the crew of that ship sees the object, and it is deleted with that crew.
    pub fn add_object(&mut self, update: &impl AsExact<Message>, crew: Option<u32>) -> Result<u32> {
        let (update, raw) = update.as_exact();
        let update = update.encode_safely(&raw)?;
        let kind = self.bridge.check_new_object(update.frame(), crew)?;
        if *kind == kind::NEBULA {
            let what = "nebulae, counting deleted ones as a client does";
            check_room(self.nebulae_made, MAX_NEBULAE, what)?;
            self.nebulae_made += 1;
        }
        self.bridge.add_object(update, crew, || self.ids.allocate(kind))
    }

    /// Applies an update or a patch to the object that it names.
    pub fn set_object(&mut self, change: &impl AsExact<Message>) -> Result<()> {
        let (change, raw) = change.as_exact();
        self.bridge.set_object(change, &raw)
    }

    /// Sends an event, or a state that stays true for a crew.
    pub fn send(&mut self, audience: Audience, message: &impl AsExact<Message>) -> Result<()> {
        let (message, raw) = message.as_exact();
        // A replay passes on the scans that the recorded crew asked for.
        let is_recorded_scan = self.bridge.is_replay() && matches!(message, Message::ShipSdata(_));
        self.bridge.check_send(audience, message.layout(), is_recorded_scan)?;
        self.bridge.send(audience, message.encode_safely(&raw)?.frame());
        Ok(())
    }

    fn log_in(&mut self, id: ClientId, message: Frame, now: Instant) -> Result<()> {
        let Some(Message::UpdatePlayer(hello)) = Message::of(message) else { return Ok(()) };
        let login = hello.checked().map_err(|cause| Error::new(ErrorKind::Protocol, cause));
        self.bridge.log_in(id, login, hello.role, now, |ip| self.ids.allocate_for_crew(ip, now))
    }

    /// Gives a new crew the least that its clients can run on: a ship at the origin, and a robot.
    fn spawn_ship(&mut self, id: u32) -> Result<()> {
        self.bridge.spawn_ship(id, |bridge| {
            let ship = Ship { id, alive: 1, sci_beam_width: FRAC_PI_4, ..Ship::default() };
            let robot = DeckObject { r#type: DECK_ROBOT, ..DeckObject::default() };
            let updates = (&Message::UpdateShip(ship), &Message::DamconObjUpdate(robot));
            bridge.add_ship_and_robot(id, updates, || self.ids.allocate(&kind::DECK_OBJECT))?;
            let name = padded("the ship name", &bridge.core.crew(id)?.name, MAX_NAME_LENGTH)?;
            let science = Message::ShipSdata(Science { id, name, ..Science::default() });
            bridge.set_object(&science, &Default::default())
        })
    }

    fn handle_request(&mut self, request: Request, now: Instant) {
        if !self.bridge.authorise(&request, request.roles & ROLE_DEMON != 0, now) {
            return;
        }
        let (frame, layout) = (request.frame(), request.frame().layout());
        if Policy::of(layout).echo.is_some() {
            // A request for a screen that does not exist is echoed as one for the main screen.
            let fallback = frame.check_ranges().is_err().then(|| OwnedFrame::zeroed(layout));
            self.bridge.echo(&request, fallback.as_ref().map_or(frame, OwnedFrame::frame));
        }
        if matches!(layout.code, opcode::REQUEST_SHIP_SDATA | opcode::COMMS_TRANSMISSION) {
            match Message::of(frame) {
                Some(Message::RequestShipSdata(Target { id })) => {
                    self.answer_scan(&request, id, now)
                }
                Some(Message::CommsTransmission(comms)) => self.relay_comms(&request, &comms),
                _ => {}
            }
        }
        self.bridge.enqueue_request(request);
    }

    /// The answer goes to the whole crew, or only to the sender if the crew is over its limit.
    fn answer_scan(&mut self, request: &Request, id: u32, now: Instant) {
        // An object can be deleted while the request is on its way, which is nobody's fault.
        if !self.core().world.get(id).is_some_and(|it| it.is_visible_to(request.crew_id)) {
            return;
        }
        let science = match self.bridge.stored(id, &layout::SHIP_SDATA) {
            Some(stored) => Ok(stored.into()),
            None if self.bridge.is_replay() => return,
            None => Message::ShipSdata(Science { id, ..Science::default() }).to_frame(),
        };
        let audience = if self.bridge.take_echo(request.crew_id, now) {
            Audience::Crew(request.crew_id)
        } else {
            Audience::Client(request.client)
        };
        if let Ok(science) = science {
            self.bridge.send(audience, science.frame());
        }
    }

    fn relay_comms(&mut self, request: &Request, comms: &Comms) {
        if self.bridge.config.relay_comms && !comms.line().is_empty() {
            let line = Comms::new(&[&request.name[..], b": ", comms.line()].concat());
            if let Ok(line) = Message::CommsTransmission(line).encode_safely(&Default::default()) {
                self.bridge.send(Audience::Everyone, line.frame());
            }
        }
    }

    fn netstats(&self, now: Instant) -> Message {
        let Statistics { bytes_sent, bytes_received, elapsed_seconds } =
            self.bridge.statistics(now);
        Message::UpdateNetstats(Netstats { bytes_sent, bytes_received, elapsed_seconds })
    }
}

impl GameServer for Server {
    fn core(&self) -> &Core {
        &self.bridge.core
    }

    fn core_mut(&mut self) -> &mut Core {
        &mut self.bridge.core
    }

    fn profile(&self) -> Profile {
        self.bridge.profile()
    }

    fn handle_input(&mut self, now: Instant) {
        while let Some(input) = self.bridge.core.poll_input(now) {
            match input {
                Input::Request(request) => self.handle_request(request, now),
                Input::Handshake(id, message) => {
                    if let Err(error) = self.log_in(id, message.frame(), now) {
                        self.bridge.core.disconnect(id, error, now);
                    }
                }
            }
        }
    }

    fn poll_event(&mut self) -> Option<Event> {
        let event = self.bridge.poll_event()?;
        if let Event::CrewFormed { crew_id, .. } = event {
            // A failure removes the crew, and is reported by the events that follow.
            _ = self.spawn_ship(crew_id);
        }
        Some(event)
    }

    fn transmit(&mut self, transport: &mut dyn Transport, now: Instant) {
        while let Some(client) = self.bridge.core.next_newcomer() {
            let mut welcome = Batch::default();
            welcome.push_typed(&Message::IdClientShip(Welcome { ship_id: client.crew_id }));
            self.bridge.write_world(&client, &mut welcome);
            welcome.push_typed(&self.netstats(now));
            self.bridge.core.welcome(client.id, welcome, transport);
        }
        self.handle_input(now);
        // The ship's SHIP_SDATA is not sent with it, because that would mark the end of a tick.
        while let Some((id, ship_id)) = self.bridge.next_awaiting_answer(now) {
            self.bridge.send_own_ship(id, ship_id);
        }
        self.bridge.core.flush_urgent(transport);
        if self.bridge.prepare_snapshot() {
            let mut trailer = Batch::default();
            if self.bridge.are_statistics_due() {
                trailer.push_typed(&self.netstats(now));
            }
            self.bridge.send_snapshots(transport, now, |_, out| out.extend(&trailer));
        }
        while let Some(closed) = self.bridge.poll_closed() {
            transport.close(closed.client.id, closed.last_bytes);
        }
    }

    fn crew_key(&self, name: &[u8], password: &[u8]) -> Result<CrewKey> {
        Hello::new(&Login::new(name, password, 0))?.checked().map(|login| CrewKey::of(&login))
    }

    fn add_crew(&mut self, name: &[u8], key: CrewKey, now: Instant) -> Result<u32> {
        self.crew_key(name, b"")?;
        let ship_id = self.bridge.add_crew(name, key, now, || self.ids.allocate(&kind::SHIP))?;
        self.spawn_ship(ship_id).map(|()| ship_id)
    }
}

impl BridgeServer for Server {
    fn bridge(&self) -> &Bridge {
        &self.bridge
    }

    fn bridge_mut(&mut self) -> &mut Bridge {
        &mut self.bridge
    }

    fn add_frame(&mut self, update: Frame, crew: Option<u32>) -> Result<u32> {
        self.add_object(&Exact::of(update)?, crew)
    }

    fn set_frame(&mut self, change: Frame) -> Result<()> {
        self.set_object(&Exact::of(change)?)
    }

    fn send_frame(&mut self, audience: Audience, message: Frame) -> Result<()> {
        self.send(audience, &Exact::of(message)?)
    }
}
