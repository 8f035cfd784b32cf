//! A station's conversation with SNIS068 servers: answering the server, and following the login.

use std::time::{Duration, Instant};

use super::clock::{ClockSync, TickCounter};
use super::crew_state::CrewState;
use super::gauges::{self, FuelMeter};
use super::login::Logins;
use super::mission::{self, TextScreen};
use super::star_map::StarMap;
use super::verdict::Verdict;
use super::{happenings, requests, ship};
use crate::bridge::snis068::{Message, PROTOCOL, effective_roles, layout, role};
use crate::bridge::station::mission::{Cipher, Mission};
use crate::bridge::station::search::GameServers;
use crate::bridge::station::ship::ShipState;
use crate::bridge::station::star_map::Star;
use crate::bridge::station::{self, Departure, Joining, MAX_OBJECTS, Status};
use crate::bridge::{kind, mark};
use crate::client::{Choice, Connection, Disconnect, Event, Incoming, Mirror};
use crate::protocol::{Frame, Mark, OwnedFrame, Typed};
use crate::{Error, ErrorKind, Result};

/// Enough updates of each object to draw the world a tick and a half in the past, as the game does.
const HISTORY_LEN: usize = 4;
/// How often the server's clock is read again, since the two clocks drift apart.
const TICKS_BETWEEN_CLOCK_SYNCS: u32 = 300;
/// No message carries a velocity, so the ship is not fully known before its second update.
const TICKS_TO_DESCRIBE_SHIP: u32 = 2;

#[derive(Debug)]
struct Session {
    logins: Logins,
    ship_name: Vec<u8>,
    /// Whether the server tells a station with these roles what science selects.
    hears_selections: bool,
    verdict: Verdict,
    is_accepted: bool,
    clock: ClockSync,
    ticks: TickCounter,
    crew: CrewState,
    fuel: FuelMeter,
    screen: TextScreen,
    stars: StarMap,
}

pub(super) fn new(joining: &Joining) -> Result<Box<dyn station::Session>> {
    let roles = effective_roles(joining.login.roles);
    Ok(Box::new(Session {
        logins: Logins::new(joining)?,
        ship_name: joining.login.name.clone(),
        hears_selections: roles & (role::SCIENCE | role::NAVIGATION | role::WEAPONS) != 0,
        verdict: Verdict::default(),
        is_accepted: false,
        clock: ClockSync::default(),
        ticks: TickCounter::default(),
        crew: CrewState::default(),
        fuel: FuelMeter::default(),
        screen: TextScreen::default(),
        stars: StarMap::default(),
    }))
}

impl station::Session for Session {
    fn connect(&mut self) -> Connection {
        (self.verdict, self.is_accepted, self.clock, self.ticks) = Default::default();
        (self.fuel, self.screen, self.stars) = Default::default();
        self.crew = self.crew.after_reconnection();
        Connection::new(&PROTOCOL, self.logins.handshake(), Mirror::new(HISTORY_LEN, MAX_OBJECTS))
    }

    fn choose_server(&mut self, servers: &GameServers, now: Instant) -> Result<Choice> {
        // A crew that has been away may come back with red alert on or off.
        self.logins.choose_server(servers, now).inspect_err(|_| self.crew.red_alert = None)
    }

    fn handle_message(&mut self, incoming: Incoming, now: Instant) -> Result<(), Departure> {
        self.react(incoming, now).inspect_err(|departure| self.note(departure))
    }

    fn handle_disconnect(&mut self, cause: Disconnect, connection: &Connection) -> Departure {
        let departure = match (cause, connection.crew_id) {
            (Disconnect::NoAnswer(time), _) => self.logins.handle_no_answer(time),
            (Disconnect::Closed, None) => {
                let message = format!(
                    "the server closed the connection during the handshake: it does not speak \
                     {PROTOCOL}, it needs --allow-remote-networks for this address, or it refused \
                     this ship a moment ago"
                );
                Error::new(ErrorKind::Rejected, message).into()
            }
            (Disconnect::Closed, Some(_)) if !self.verdict.is_given() => {
                let message = "the server closed the connection soon after the login, which it may have refused";
                Error::new(ErrorKind::Closed, message).into()
            }
            (cause, _) => connection.error_for(cause).into(),
        };
        self.note(&departure);
        departure
    }

    fn status(&self, connection: &Connection) -> Status {
        let is_original = connection.crew_id.is_some() && !self.verdict.is_snisnet;
        Status {
            ticks: self.ticks.received,
            is_accepted: self.is_accepted,
            takes_commands: self.is_accepted
                || connection.crew_id.is_some() && self.logins.creates(),
            awaits_reset: is_original
                && own_update(connection).is_some_and(|ship| !ship.is_alive()),
            // The server drops a ship when its last station leaves. If the multiverse then sends
            // that ship's saved copy, the server disconnects from the multiverse.
            must_stay: is_original && !self.is_accepted && self.verdict.had_crew != Some(true),
            is_world_complete: self.ticks.is_world_complete(),
            had_crew: self.verdict.had_crew,
            has_crewmates: self.verdict.has_crewmates,
            may_be_saved_copy: is_original && !self.logins.creates(),
            gun_can_dip: self.verdict.is_snisnet,
            clock: connection.clock,
        }
    }

    fn prepare(&self, request: &mut OwnedFrame, connection: &Connection) -> Result<()> {
        requests::check_not_reserved(request.frame())?;
        // With any other id, the original server steers a stranger's ship or corrupts an object.
        request.set_word(mark::OWN_SHIP, connection.joined_crew()?);
        if let Some(Message::TextscreenChoice(answer)) = Message::of(request.frame()) {
            self.screen.check_choice(answer.choice)?;
        }
        requests::check_values(request.frame(), self.is_original())
    }

    fn ship(&self, connection: &Connection) -> Option<ShipState> {
        // While the station only looks for its crew, the ship is a blank one that nobody flies.
        let is_real = self.is_accepted || self.verdict.has_crewmates || !self.logins.needs_crew();
        let is_described = self.ticks.received >= TICKS_TO_DESCRIBE_SHIP;
        let mut ship = (is_real && is_described).then(|| ship::read(connection, &self.crew))??;
        self.fuel.add_to(&mut ship);
        Some(ship)
    }

    fn handle_request(&mut self, request: Frame) {
        if let Some(request) = Message::of(request) {
            self.screen.apply(&request);
        }
    }

    fn mission(&self, connection: &Connection) -> Option<Mission> {
        Some(mission::read(&self.screen, &connection.mirror))
    }

    fn cipher(&self, connection: &Connection) -> Option<Cipher> {
        mission::read_cipher(&connection.mirror)
    }

    fn stars(&self, connection: &Connection) -> Vec<Star> {
        self.stars.read(gauges::solar_system(&connection.mirror).text())
    }
}

impl Session {
    /// Whether the server is known to be the original. It announces each login straight after its
    /// welcome, as snisnet's does.
    fn is_original(&self) -> bool {
        !self.verdict.is_snisnet
            && (self.verdict.announced_crew.is_some() || self.ticks.received > 0)
    }

    fn note(&mut self, departure: &Departure) {
        match departure {
            Departure::Failed(_) => self.logins.handle_failure(),
            Departure::Waiting(_) => self.crew.red_alert = None,
            Departure::Moving(..) => {}
        }
    }

    fn react(&mut self, mut incoming: Incoming, now: Instant) -> Result<(), Departure> {
        let Some(message) = Message::of(incoming.message) else { return Ok(()) };
        let connection = &mut *incoming.connection;
        match &message {
            Message::IdClientShip(_) => {
                self.logins.handle_welcome();
                introduce(connection);
            }
            Message::LatencyCheck(_) => {
                self.end_tick(&mut incoming);
                self.check_verdict(&mut incoming, now)?;
            }
            Message::UpdateUniverseTimestamp(sample) => {
                self.clock.add(*sample, &mut connection.clock, now)
            }
            Message::UpdateNetstats(stats) if stats.latency != 0 => {
                connection.round_trip = Some(Duration::from_micros(stats.latency.into()));
            }
            Message::ConsoleText(line) => {
                if let Some(ship_id) = connection.crew_id {
                    self.verdict.read_console_line(line.text.text(), ship_id);
                    self.check_verdict(&mut incoming, now)?;
                }
            }
            Message::AddPlayerError(refusal) => {
                let saw_other_crews = has_other_crews(connection);
                return Err(self.logins.handle_refusal(
                    refusal.error,
                    &self.verdict,
                    saw_other_crews,
                    now,
                ));
            }
            Message::SwitchServer(destination) => {
                return Err(self.logins.handle_redirect(*destination, now));
            }
            Message::UpdateSolarsystemLocation(star) => self.stars.add(star, self.ticks.received),
            Message::CommsHeard(_) => {
                if let Some(line) = happenings::of(incoming.message) {
                    self.crew.hear(line, &self.ship_name);
                }
            }
            _ => {
                self.crew.apply(&message);
                self.screen.apply(&message);
            }
        }
        Ok(())
    }

    fn end_tick(&mut self, incoming: &mut Incoming) {
        let connection = &mut *incoming.connection;
        // The server measures the round trip by this echo.
        send_if_room(connection, incoming.message);
        incoming.events.push(Event::EndOfTick);
        let was_complete = self.ticks.is_world_complete();
        let ship = own_update(connection);
        self.ticks.end_tick(ship.and_then(|ship| ship.word(Mark::Stamp)).unwrap_or(0));
        let ship = match ship.and_then(Message::of) {
            Some(Message::UpdateShip(ship)) => Some(ship),
            _ => None,
        };
        self.verdict.end_tick(self.ticks.latest, || ship);
        if let Some(ship) = &ship {
            self.crew.end_tick(ship, &connection.mirror);
            self.fuel.end_tick(ship);
        }
        self.screen.end_tick();
        self.stars.end_tick(self.ticks.received);
        // A crew starts on the channel that has its ship's id for a number.
        if self.verdict.had_crew == Some(false) {
            self.crew.channel = self.crew.channel.or(connection.crew_id);
        }
        // A server of snisnet's tells a newcomer the crew's state.
        if self.verdict.is_snisnet || self.verdict.had_crew == Some(false) {
            self.crew.mark_as_complete(self.hears_selections);
        }
        if self.ticks.is_world_complete() && !was_complete {
            incoming.events.push(Event::WorldComplete);
        }
        if self.ticks.received.is_multiple_of(TICKS_BETWEEN_CLOCK_SYNCS) {
            ask_for_clock(connection);
        }
    }

    fn check_verdict(&mut self, incoming: &mut Incoming, now: Instant) -> Result<(), Departure> {
        let saw_other_crews = || has_other_crews(incoming.connection);
        if !self.is_accepted && self.logins.check_verdict(&self.verdict, saw_other_crews, now)? {
            self.is_accepted = true;
            incoming.events.push(Event::Accepted);
        }
        Ok(())
    }
}

fn own_update(connection: &Connection) -> Option<Frame<'_>> {
    Some(connection.mirror.get(connection.crew_id?)?.update())
}

fn has_other_crews(connection: &Connection) -> bool {
    let mut objects = connection.mirror.starting_at(0);
    objects.any(|(id, object)| *object.kind == kind::SHIP && Some(id) != connection.crew_id)
}

fn introduce(connection: &mut Connection) {
    ask_for_clock(connection);
    let build = format!("snisnet {}\0", crate::VERSION);
    if let Ok(build) = OwnedFrame::with_bytes(&layout::UPDATE_BUILD_INFO, build.as_bytes()) {
        send_if_room(connection, build.frame());
    }
}

fn ask_for_clock(connection: &mut Connection) {
    send_if_room(connection, OwnedFrame::zeroed(&layout::REQUEST_UNIVERSE_TIMESTAMP).frame());
}

/// Sends a message that the server can do without. It is dropped if the server has stopped reading.
fn send_if_room(connection: &mut Connection, message: Frame) {
    let _ = connection.outbox.push(message);
}
