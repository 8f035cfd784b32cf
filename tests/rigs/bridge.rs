//! A server and its clients in memory, on a simulated clock. Everything that any client is sent
//! is checked against the rules of the original client.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use snisnet::bridge::server::{BridgeServer, Config};
use snisnet::bridge::snis001::universe::{COMPUTER_SHIPS, Universe};
use snisnet::bridge::snis001::*;
use snisnet::bridge::station::{Joining, Station};
use snisnet::bridge::{Game, Summary};
use snisnet::client::{self, Client};
use snisnet::protocol::{Kind, Login, OwnedFrame};
use snisnet::server::{ClientId, Event, Limits, Simulation, Transport};

use super::original_client::OriginalClient;
use super::original_client_068::OriginalClient068;
pub use super::snis001::{AsTyped, Wire};
use super::{snis001, snis068};

pub const TICK: Duration = Duration::from_millis(100);

pub struct Peer {
    pub client: Station,
    /// The bytes that the client's socket will still take, or `None` if there is no limit.
    pub room: Option<usize>,
    pub inbox: Vec<OwnedFrame>,
    pub is_closed: bool,
    /// Bytes on their way to the server.
    pub outbound: Vec<u8>,
    pub original: OriginalClient,
    pub original_068: OriginalClient068,
}

#[derive(Default)]
pub struct Network(pub BTreeMap<ClientId, Peer>);

impl Transport for Network {
    fn write(&mut self, id: ClientId, bytes: &[u8]) -> usize {
        let peer = self.0.get_mut(&id).expect("the server writes only to open connections");
        assert!(!peer.is_closed, "a write after the close");
        let count = peer.room.map_or(bytes.len(), |room| room.min(bytes.len()));
        peer.room = peer.room.map(|room| room - count);
        if peer.client.protocol() != &PROTOCOL {
            peer.original_068.read(&bytes[..count]);
        }
        peer.client.handle_bytes(&bytes[..count], Instant::now());
        while let Some(event) = peer.client.core.poll_event() {
            match event {
                client::Event::Ended(_) if peer.original_068.is_dismissed() => {}
                client::Event::Ended(reason) => panic!("the server's stream is broken: {reason}"),
                client::Event::Message(message) => {
                    if PROTOCOL.contains(message.layout()) {
                        peer.original.check(message);
                    }
                    peer.inbox.push(message.into());
                }
                _ => {}
            }
        }
        count
    }

    fn close(&mut self, id: ClientId, last: Vec<u8>) {
        if self.0.contains_key(&id) {
            self.write(id, &last);
        }
        if let Some(peer) = self.0.get_mut(&id) {
            assert!(!std::mem::replace(&mut peer.is_closed, true), "closed twice");
        }
    }
}

pub struct Rig<S = Server> {
    pub now: Instant,
    pub server: S,
    pub network: Network,
    /// Every event that the server has given, other than ticks.
    pub events: Vec<Event>,
    simulation: Option<Box<dyn Simulation<S>>>,
}

impl Rig {
    /// A SNIS001 server with no simulation, so that the test acts as the application.
    pub fn bare(limits: Limits) -> Self {
        Self::configured(Config::with_limits(limits))
    }

    pub fn configured(config: Config) -> Self {
        Self::new(|now| Server::new(config, now))
    }

    pub fn with_universe(limits: Limits, seed: u64, computer_ships: usize) -> Self {
        Self::bare(limits).simulating(seed, computer_ships)
    }

    /// Adds the built-in simulation.
    pub fn simulating(mut self, seed: u64, computer_ships: usize) -> Self {
        let universe = Universe::new(&mut self.server, seed, computer_ships).unwrap();
        self.simulation = Some(Box::new(universe));
        self
    }

    /// The game as `snisnet serve` runs it.
    pub fn game(seed: u64) -> Self {
        Self::with_universe(Limits::default(), seed, COMPUTER_SHIPS)
    }
}

impl<S: BridgeServer> Rig<S> {
    pub fn new(make_server: impl FnOnce(Instant) -> snisnet::Result<S>) -> Self {
        let (now, network) = (Instant::now(), Network::default());
        Self {
            now,
            server: make_server(now).unwrap(),
            network,
            events: Vec::new(),
            simulation: None,
        }
    }

    /// A connection that has sent nothing yet.
    pub fn connect_from(&mut self, address: SocketAddr) -> ClientId {
        let id = self.server.core_mut().accept(address, self.now);
        let game = Game::of(self.server.core().protocol).unwrap();
        let mut client = game.new_station(&Joining::default(), Default::default()).unwrap();
        client.core.handle_sent(client.core.unsent().len());
        let (inbox, outbound, original, original_068) = Default::default();
        let peer =
            Peer { client, room: None, inbox, is_closed: false, outbound, original, original_068 };
        self.network.0.insert(id, peer);
        id
    }

    pub fn connect(&mut self) -> ClientId {
        self.connect_from(([127, 0, 0, 1], 50_000).into())
    }

    pub fn join_as(&mut self, ship: &str, password: &str, roles: u32) -> ClientId {
        let id = self.connect();
        let core = self.server.core();
        let hello = if core.protocol == &PROTOCOL {
            handshake(ship, password, roles)
        } else {
            let crew = core.crew_of(&Login::new(ship.as_bytes(), password.as_bytes(), 0));
            snis068::handshake(ship, password, roles, crew.is_none(), u8::MAX)
        };
        self.send_bytes(id, &hello);
        id
    }

    pub fn join(&mut self, ship: &str) -> ClientId {
        self.join_as(ship, "secret", ROLE_ALL)
    }

    /// Joins from the address 192.0.2.`last_octet`.
    pub fn join_from(&mut self, last_octet: u8, ship: &str) -> ClientId {
        let id = self.connect_from(([192, 0, 2, last_octet], 50_000).into());
        self.send_bytes(id, &handshake(ship, "secret", ROLE_ALL));
        id
    }

    pub fn leave(&mut self, id: ClientId) {
        self.server.core_mut().handle_closed(id, None, self.now);
        self.settle();
    }

    pub fn peer(&mut self, id: ClientId) -> &mut Peer {
        self.network.0.get_mut(&id).unwrap()
    }

    pub fn send_bytes(&mut self, id: ClientId, bytes: &[u8]) {
        self.peer(id).outbound.extend(bytes);
        self.settle();
    }

    pub fn send(&mut self, id: ClientId, request: &impl Wire) {
        self.send_bytes(id, &request.wire());
    }

    pub fn request(&mut self, id: ClientId, opcode: u32, value: impl Into<u32>) {
        let client = &mut self.peer(id).client;
        client.request(opcode, value.into()).unwrap();
        let bytes = client.core.unsent().to_vec();
        client.core.handle_sent(bytes.len());
        self.send_bytes(id, &bytes);
    }

    pub fn set_room(&mut self, id: ClientId, room: Option<usize>) {
        self.peer(id).room = room;
        self.server.core_mut().handle_writable(id);
    }

    /// Hands the server's events to the simulation, without transmitting.
    pub fn simulate(&mut self) {
        while let Some(event) = self.server.poll_event() {
            if let Some(simulation) = &mut self.simulation {
                simulation.handle(&mut self.server, &event);
            }
            if !matches!(event, Event::Tick) {
                self.events.push(event);
            }
        }
    }

    /// Gives the server one read from each connection that it wants to hear from.
    fn feed(&mut self) -> bool {
        let mut has_fed = false;
        for (&id, peer) in &mut self.network.0 {
            if self.server.core().wants_bytes(id) && !peer.outbound.is_empty() {
                let count = peer.outbound.len().min(2048);
                self.server.handle_bytes(id, peer.outbound.drain(..count).as_slice(), self.now);
                has_fed = true;
            }
        }
        has_fed
    }

    /// Exchanges bytes and events until nothing more can happen without time passing.
    pub fn settle(&mut self) {
        loop {
            let is_busy = self.feed()
                || self.server.core().has_events()
                || self.server.core().poll_timeout(self.now) <= self.now;
            self.simulate();
            self.server.transmit(&mut self.network, self.now);
            if !is_busy {
                return;
            }
        }
    }

    /// Runs `count` ticks. The simulation does not act after the last snapshot, so mirrors can then
    /// be compared with the world.
    pub fn ticks(&mut self, count: usize) {
        for _ in 0..count {
            self.now += TICK;
            self.server.handle_timeout(self.now);
            self.simulate();
            self.server.transmit(&mut self.network, self.now);
            self.feed();
        }
    }

    /// Ticks until `done`, and returns how many ticks that took.
    pub fn ticks_until(&mut self, most: usize, mut done: impl FnMut(&mut Self) -> bool) -> usize {
        for count in 0..=most {
            if done(self) {
                return count;
            }
            self.ticks(1);
        }
        panic!("nothing happened in {most} ticks");
    }

    pub fn client(&self, id: ClientId) -> &Station {
        &self.network.0[&id].client
    }

    pub fn ship(&self, id: ClientId) -> Ship {
        snis001::own_ship(self.client(id)).expect("the client has its ship")
    }

    /// What a client knows of each object of one kind.
    pub fn objects(&self, id: ClientId, kind: Kind) -> Vec<(u32, Summary)> {
        let all =
            self.client(id).mirror().starting_at(0).filter(|(_, object)| *object.kind == kind);
        all.map(|(id, object)| (id, snis001::summary(object))).collect()
    }

    /// Takes the messages with one opcode out of a client's inbox.
    pub fn take(&mut self, id: ClientId, opcode: u32) -> Vec<Message> {
        let inbox = &mut self.peer(id).inbox;
        let taken = inbox.extract_if(.., |message| message.frame().layout().opcode == opcode);
        taken.map(|message| message.frame().typed()).collect()
    }

    /// Takes the comms that a client has heard.
    pub fn heard(&mut self, id: ClientId) -> Vec<String> {
        let line = |message| match message {
            Message::CommsTransmission(comms) => String::from_utf8(comms.line().into()).unwrap(),
            _ => unreachable!(),
        };
        self.take(id, opcode::COMMS_TRANSMISSION).into_iter().map(line).collect()
    }

    /// Why a client that had joined is gone.
    pub fn reason(&self, id: ClientId) -> Option<&snisnet::Error> {
        self.events.iter().find_map(|event| match event {
            Event::ClientLeft(client, reason) if client.id == id => Some(reason),
            _ => None,
        })
    }

    /// Panics unless a client's mirror holds exactly what the server says that its crew sees.
    pub fn assert_mirrored(&self, id: ClientId) {
        let client = self.client(id);
        let mirror = client.mirror().starting_at(0).map(|(id, object)| (id, object.update()));
        let (ship_id, bridge) = (client.ship_id().unwrap(), self.server.bridge());
        let visible = bridge.core.world.starting_at(0).filter(|(_, it)| it.is_visible_to(ship_id));
        let expected = visible.map(|(id, object)| {
            (id, if id == ship_id { bridge.own_ship(id).unwrap() } else { object.state() })
        });
        assert!(mirror.eq(expected), "{id} differs");
    }
}

/// A SNIS001 handshake. It is built without the library, so that a test can make an invalid one.
pub fn handshake(ship: &str, password: &str, roles: u32) -> Vec<u8> {
    let field = |text: &str| format!("{text:\0<20}").into_bytes();
    [&b"SNIS001\0\x68"[..], &roles.to_be_bytes(), &field(ship), &field(password)].concat()
}

pub fn say(text: &[u8]) -> Message {
    Message::CommsTransmission(Comms::new(text))
}

pub fn attack(attackers: &[u32], victims: &[u32]) -> Message {
    let (n_attackers, n_victims) = (attackers.len() as u8, victims.len() as u8);
    let mut order =
        DemonCommand { command: DEMON_ATTACK, n_attackers, n_victims, ..Default::default() };
    order.attackers[..attackers.len()].copy_from_slice(attackers);
    order.victims[..victims.len()].copy_from_slice(victims);
    Message::DemonCommand(order)
}
