//! The state of a running game: what a protocol's rules may read, and the messages they may send.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use super::connection::{Connection, Stage};
use super::world::World;
use super::{Audience, ClientId, ClientInfo, Clock, Crew, Limits, Pass, Request, Traffic};
use crate::id_map::IdMap;
use crate::protocol::{Effect, Frame, Login, Protocol};
use crate::{Error, ErrorKind, Result};

/// A server's clients, crews and objects.
#[derive(Debug)]
pub struct Session {
    /// What it speaks.
    pub protocol: &'static Protocol,
    /// What finders show.
    pub name: Vec<u8>,
    /// How much peers may use.
    pub limits: Limits,
    /// Where it is in time.
    pub clock: Clock,
    pub(super) connections: IdMap<ClientId, Connection>,
    /// Those with something to send that does not wait for the tick.
    pub(super) urgent: BTreeSet<ClientId>,
    /// Those whose lane may have something to send.
    pub(super) busy_lanes: Vec<ClientId>,
    /// By the id of their ship.
    pub(super) crews: BTreeMap<u32, Crew>,
    pub(super) world: World,
    /// Objects other than crews' ships and decks.
    pub(super) objects_in_space: usize,
    /// That of the connections that have ended.
    pub(super) past_traffic: Traffic,
}

impl Session {
    pub(super) fn new(protocol: &'static Protocol, clock: Clock, limits: Limits) -> Self {
        Self {
            protocol,
            name: Vec::new(),
            limits,
            clock,
            connections: IdMap::default(),
            urgent: BTreeSet::new(),
            busy_lanes: Vec::new(),
            crews: BTreeMap::new(),
            world: World::new(),
            objects_in_space: 0,
            past_traffic: Traffic::default(),
        }
    }

    /// The pass that changes are now being collected for.
    pub fn pass(&self) -> Pass {
        self.world.pass
    }

    /// The crew of a ship.
    pub fn crew(&self, ship_id: u32) -> Result<&Crew> {
        let none = || Error::new(ErrorKind::NotFound, format_args!("no crew has ship {ship_id}"));
        self.crews.get(&ship_id).ok_or_else(none)
    }

    /// Every crew, those with no client included, by the id of its ship.
    pub fn crews(&self) -> impl ExactSizeIterator<Item = (u32, &Crew)> + Clone {
        self.crews.iter().map(|(&ship_id, crew)| (ship_id, crew))
    }

    /// The ship of the crew that has a login's name and password.
    pub fn crew_of(&self, login: &Login) -> Option<u32> {
        self.crews().find(|(_, crew)| crew.accepts(login)).map(|(ship_id, _)| ship_id)
    }

    /// A client that has logged in.
    pub fn client(&self, id: ClientId) -> Result<&ClientInfo> {
        self.joined(id).map(|connection| &connection.info)
    }

    /// Every client that has logged in, by id.
    pub fn clients(&self) -> impl Iterator<Item = &ClientInfo> {
        self.clients_from(ClientId(0))
    }

    /// The same, from `first` on.
    pub fn clients_from(&self, first: ClientId) -> impl Iterator<Item = &ClientInfo> {
        let rest = self.connections.starting_at(first).map(|(_, each)| each);
        rest.filter(|each| each.has_logged_in()).map(|each| &each.info)
    }

    /// The counters of a client that has logged in.
    pub fn client_traffic(&self, id: ClientId) -> Result<Traffic> {
        self.joined(id).map(Connection::traffic)
    }

    /// The traffic of all connections since the start.
    pub fn traffic(&self) -> Traffic {
        let mut total = self.past_traffic;
        self.connections.iter().for_each(|(_, connection)| total.add(connection.traffic()));
        total
    }

    /// Queues a message as it is. It is never merged with another. It leaves after the next
    /// tick's updates, or at once if its row is prompt; a state is also kept for latecomers.
    pub fn deliver(&mut self, audience: Audience, message: Frame) {
        let meaning = &message.layout().meaning;
        let (ships, roles) = match audience.crews() {
            Ok(crews) => crews,
            Err(id) => {
                let connection = self.connections.get_mut(&id);
                return connection.into_iter().for_each(|it| queue(it, message, &mut self.urgent));
            }
        };
        for crew in self.crews.range_mut(ships).map(|(_, crew)| crew) {
            if meaning.effect == Effect::State {
                crew.states.set(message);
            }
            for id in &crew.members {
                if let Some(connection) = self.connections.get_mut(id)
                    && roles.is_none_or(|roles| roles & connection.info.roles != 0)
                {
                    queue(connection, message, &mut self.urgent);
                }
            }
        }
    }

    /// Queues the answer to a request for its sender, and for its crewmates while the crew's
    /// allowance for that lasts.
    pub fn answer_crew(&mut self, request: &Request, answer: Frame, now: Instant) {
        let is_shared = self.take_echo(request.ship_id, now);
        let crew = Audience::Crew(request.ship_id);
        self.deliver(if is_shared { crew } else { Audience::Client(request.client) }, answer);
    }

    /// Answers a peer that only had a question. It is then closed, and is no news for the log.
    pub fn answer_and_close(&mut self, id: ClientId, answer: Frame) {
        self.deliver(Audience::Client(id), answer);
        self.connections.change(id, |connection| connection.only_asked = true);
    }

    /// Spends one of the messages that a crew's clients may cause for each other.
    pub fn take_echo(&mut self, ship_id: u32, now: Instant) -> bool {
        self.crews.get_mut(&ship_id).is_some_and(|crew| crew.echoes.take(now))
    }

    fn joined(&self, id: ClientId) -> Result<&Connection> {
        let joined = self.connections.get(&id).filter(|found| found.has_logged_in());
        joined.ok_or_else(|| Error::new(ErrorKind::NotFound, format_args!("there is no {id}")))
    }
}

fn queue(connection: &mut Connection, message: Frame, urgent: &mut BTreeSet<ClientId>) {
    if !crate::bridge::Policy::of(message.layout()).is_urgent
        && !crate::engine::PROTOCOL.owns(message.layout())
    {
        return connection.queued.push(message);
    }
    connection.prompt.push(message);
    // A newcomer's wait until it has been welcomed.
    if connection.stage != Stage::Announced {
        urgent.insert(connection.info.id);
    }
}
