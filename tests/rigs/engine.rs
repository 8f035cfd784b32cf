//! A server of an engine's own game and its clients, on a simulated clock and network.

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use snisnet::Error;
use snisnet::client::{self, Change, Client, Disconnect, Multipath, Resumption};
use snisnet::engine::{
    self, ClientConfig, Delivery, EngineClient, Message, Payload, Server, ServerConfig, Title,
};
use snisnet::protocol::{Frame, Login, Typed};
use snisnet::server::{Audience, ClientId, DatagramRoute, Event, GameServer, Limits, Transport};

/// Each object's kind and bytes, by id.
pub type View = BTreeMap<u32, (u32, Vec<u8>)>;

pub fn title() -> Title {
    Title::new(b"Tug", b"1.0").unwrap()
}

pub fn config(crew: &str, password: &str, roles: u32) -> ClientConfig {
    ClientConfig::new(title(), Login::new(crew.as_bytes(), password.as_bytes(), roles))
}

pub fn owned(frame: Frame) -> (u32, Vec<u8>) {
    Payload::of(frame).map(|it| (it.number, it.data.into())).unwrap()
}

pub fn mirrored(client: &EngineClient) -> View {
    client.mirror().starting_at(0).map(|(id, object)| (id, owned(object))).collect()
}

/// A frame, made without the library.
pub fn frame(kind: u8, body: &[u8]) -> Vec<u8> {
    [&[kind][..], &(body.len() as u32).to_be_bytes(), body].concat()
}

/// The server's end of a TCP connection.
#[derive(Default)]
pub struct Wire {
    /// What the server has written, and the other end has not read.
    pub bytes: Vec<u8>,
    pub is_closed: bool,
    /// What the network takes each round, if that is limited, and what is left of this round's.
    pub rate: Option<usize>,
    used: usize,
    /// Whether it loses everything, as after a change of the client's address.
    pub is_cut: bool,
}

/// A client, its place in the network, and what its application has seen.
pub struct Peer {
    pub client: EngineClient,
    pub address: SocketAddr,
    /// Whether its application has stopped servicing it.
    pub is_paused: bool,
    /// Whether it has no network at all.
    pub is_offline: bool,
    /// The bytes a second that its datagrams are limited to, behind a queue of any length.
    pub bandwidth: Option<u32>,
    /// Longer datagrams are dropped.
    pub max_datagram: usize,
    /// The datagrams for it, each with the time of its arrival, and those from it.
    pub incoming: VecDeque<(Instant, Vec<u8>)>,
    pub outgoing: Vec<Vec<u8>>,
    /// The connection on which it has asked to resume its session.
    spare: Option<ClientId>,

    /// The world as its events alone describe it, and as that was at each tick.
    view: View,
    tick: u64,
    pub ticks: Vec<(u64, View)>,
    pub messages: Vec<(u32, Vec<u8>)>,
    /// The tick that the mirror showed when each of those messages came.
    pub message_ticks: Vec<u64>,
}

impl Peer {
    pub fn send(&mut self, number: u32, data: &[u8], delivery: Delivery) -> snisnet::Result<()> {
        self.client.send(Payload { number, data }, delivery)
    }

    fn take_events(&mut self) {
        let tick_count = self.ticks.len();
        while let Some(event) = self.client.core.poll_event() {
            match event {
                client::Event::Object(change, update) => {
                    let (id, new) = (update.subject().unwrap(), owned(update));
                    match change {
                        Change::Appeared => assert_eq!(self.view.insert(id, new), None),
                        Change::Changed => {
                            assert_ne!(self.view.insert(id, new.clone()).unwrap(), new)
                        }
                        Change::Gone => assert_eq!(self.view.remove(&id), Some(new)),
                    }
                }
                client::Event::Message(frame) => match Message::of(frame).unwrap() {
                    Message::FromHost(_) => {
                        self.messages.push(owned(frame));
                        self.message_ticks.push(self.tick);
                    }
                    Message::Tick(tick) => {
                        assert!(std::mem::replace(&mut self.tick, tick.tick) < tick.tick);
                    }
                    _ => {}
                },
                client::Event::EndOfTick => self.ticks.push((self.tick, self.view.clone())),
                client::Event::Lost(_) => self.view.clear(),
                _ => {}
            }
        }
        let has_news = self.ticks.len() > tick_count;
        assert!(
            !has_news || mirrored(&self.client) == self.view,
            "the mirror and the events differ"
        );
    }
}

pub struct Network {
    pub wires: BTreeMap<ClientId, Wire>,
    pub peers: BTreeMap<ClientId, Peer>,
    /// The datagrams for addresses at which there is no peer.
    pub strays: Vec<(SocketAddr, Vec<u8>)>,
    /// If there is one, it collects every byte in both directions.
    pub tap: Option<Vec<u8>>,
    now: Instant,
}

impl Network {
    fn overhear(&mut self, bytes: &[u8]) {
        if let Some(tap) = &mut self.tap {
            tap.extend_from_slice(bytes);
        }
    }
}

impl Transport for Network {
    fn write(&mut self, id: ClientId, bytes: &[u8]) -> usize {
        let Some(wire) = self.wires.get_mut(&id).filter(|it| !it.is_cut) else {
            return bytes.len();
        };
        let count =
            wire.rate.map_or(bytes.len(), |rate| rate.saturating_sub(wire.used).min(bytes.len()));
        wire.used += count;
        wire.bytes.extend(&bytes[..count]);
        self.overhear(&bytes[..count]);
        count
    }

    fn close(&mut self, id: ClientId, last: Vec<u8>) {
        if let Some(wire) = self.wires.get_mut(&id).filter(|it| !it.is_cut) {
            wire.bytes.extend(last);
            wire.is_closed = true;
        }
    }

    fn swap(&mut self, first: ClientId, second: ClientId) {
        for (id, wire) in [(second, self.wires.remove(&first)), (first, self.wires.remove(&second))]
        {
            self.wires.extend(wire.map(|wire| (id, wire)));
        }
        if let Some(peer) = self.peers.get_mut(&first).filter(|peer| peer.spare == Some(second)) {
            peer.spare = Some(first);
            self.wires.remove(&second);
        }
    }

    fn send_datagrams(&mut self, route: DatagramRoute, datagrams: &[u8], size: usize) {
        assert!(size <= 1200 && datagrams.len().is_multiple_of(size));
        self.overhear(datagrams);
        let Some(peer) = self.peers.values_mut().find(|peer| peer.address == route.peer) else {
            return self.strays.extend(datagrams.chunks(size).map(|it| (route.peer, it.into())));
        };
        for datagram in
            datagrams.chunks(size).filter(|_| !peer.is_offline && size <= peer.max_datagram)
        {
            let start = peer.incoming.back().map_or(self.now, |&(last, _)| last.max(self.now));
            let time = peer.bandwidth.map(|rate| Duration::from_secs(size as u64) / rate);
            peer.incoming.push_back((start + time.unwrap_or_default(), datagram.into()));
        }
    }
}

pub struct Rig {
    pub server: Server,
    pub network: Network,
    pub now: Instant,
    pub requests: Vec<(ClientId, u32, Vec<u8>)>,
    pub left: Vec<(ClientId, Error)>,
    clients_made: u16,
}

impl Rig {
    pub fn new() -> Self {
        Self::ticking(ServerConfig::TICK_RATE)
    }

    pub fn ticking(tick_rate: u32) -> Self {
        Self::with(ServerConfig { tick_rate, ..ServerConfig::new(title()) }, Self::limits())
    }

    /// The limits that the C API gives an engine's game.
    pub fn limits() -> Limits {
        Limits { max_queued_bytes: 4 << 20, max_objects: 100_000, ..Limits::default() }
    }

    /// The seed is the bytes 0 to 31.
    pub fn with(settings: ServerConfig, limits: Limits) -> Self {
        let (seed, now) = (std::array::from_fn(|at| at as u8), Instant::now());
        let server = Server::new(settings, limits, seed, now).unwrap();
        let (wires, peers, strays, requests, left) = Default::default();
        let network = Network { wires, peers, strays, tap: None, now };
        Self { server, network, now, requests, left, clients_made: 0 }
    }

    pub fn peer(&mut self, id: ClientId) -> &mut Peer {
        self.network.peers.get_mut(&id).unwrap()
    }

    pub fn wire(&mut self, id: ClientId) -> &mut Wire {
        self.network.wires.get_mut(&id).unwrap()
    }

    /// A connection with no client behind it.
    pub fn dial(&mut self, address: SocketAddr) -> ClientId {
        let id = self.server.core.accept(address, self.now);
        self.network.wires.insert(id, Wire::default());
        id
    }

    pub fn connect(&mut self, config: &ClientConfig) -> ClientId {
        self.clients_made = self.clients_made.wrapping_add(1);
        let seed = std::array::from_fn(|at| self.clients_made.to_be_bytes()[at % 2]);
        self.connect_client(EngineClient::new(config, seed).unwrap())
    }

    pub fn connect_client(&mut self, client: EngineClient) -> ClientId {
        self.clients_made = self.clients_made.wrapping_add(1);
        let address = SocketAddr::from(([127, 0, 0, 1], self.clients_made));
        let (id, (incoming, outgoing, view, ticks, messages, message_ticks)) =
            (self.dial(address), Default::default());
        let peer = Peer {
            client,
            address,
            is_paused: false,
            is_offline: false,
            bandwidth: None,
            max_datagram: usize::MAX,
            incoming,
            outgoing,
            spare: None,
            view,
            tick: 0,
            ticks,
            messages,
            message_ticks,
        };
        self.network.peers.insert(id, peer);
        id
    }

    /// Forgets a client, as if its program had ended without a word.
    pub fn forget(&mut self, id: ClientId) -> Peer {
        self.network.wires.remove(&id);
        let peer = self.network.peers.remove(&id).unwrap();
        peer.spare.and_then(|spare| self.network.wires.remove(&spare));
        peer
    }

    /// Connects a client, and goes on until it has had a tick and UDP is in use.
    pub fn join(&mut self, crew: &str, roles: u32) -> ClientId {
        self.join_as(&config(crew, "", roles))
    }

    pub fn join_as(&mut self, config: &ClientConfig) -> ClientId {
        let id = self.connect(config);
        self.rounds(4);
        self.tick();
        self.round();
        id
    }

    /// Gives a client another address, and loses its TCP connection in silence.
    pub fn change_address(&mut self, id: ClientId) {
        let SocketAddr::V4(old) = self.peer(id).address else { unreachable!() };
        let ip = std::net::Ipv4Addr::from_bits(0x7f00_0000 | (old.ip().to_bits() + 1) & 0xffff);
        self.peer(id).address = (ip, old.port()).into();
        self.peer(id).incoming.clear();
        let is_closed = self.wire(id).is_closed;
        self.wire(id).is_cut = !is_closed;
    }

    pub fn send(&mut self, audience: Audience, number: u32, data: &[u8]) -> snisnet::Result<()> {
        self.server.send(audience, Payload { number, data }, Delivery::Reliable)
    }

    pub fn add_object(&mut self, data: &[u8]) -> u32 {
        self.server.add_object(Payload { number: 1, data }, None).unwrap()
    }

    /// The server reads, takes its events and sends. Then each client does the same.
    pub fn round(&mut self) {
        self.network.now = self.now;
        for (&id, wire) in &mut self.network.wires {
            if wire.rate.is_some() || wire.used > 0 {
                self.server.handle_writable(id);
            }
            wire.used = 0;
        }
        let ids = Vec::from_iter(self.network.peers.keys().copied());
        for &id in &ids {
            self.deliver_to_server(id);
        }
        self.server.handle_timeout(self.now);
        self.take_server_events();
        self.server.transmit(&mut self.network, self.now);
        for id in ids {
            self.service_client(id);
        }
    }

    pub fn rounds(&mut self, count: usize) {
        for _ in 0..count {
            self.round();
        }
    }

    pub fn tick(&mut self) {
        self.now = self.now.max(self.server.core.clock.tick_began + self.server.core.clock.period);
        self.round();
    }

    pub fn ticks(&mut self, count: usize) {
        for _ in 0..count {
            self.tick();
        }
    }

    /// Has a round each `step` for `duration`, and calls `simulate` before each tick.
    pub fn play(
        &mut self,
        duration: Duration,
        step: Duration,
        mut simulate: impl FnMut(&mut Self),
    ) {
        let end = self.now + duration;
        while self.now < end {
            self.now += step;
            if self.server.core.is_tick_due(self.now) {
                simulate(self);
            }
            self.round();
        }
    }

    /// Has a round each 5 ms until `is_done`, and returns how long that took. It fails after a minute.
    pub fn until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> Duration {
        let start = self.now;
        while !is_done(self) {
            assert!(self.now - start < Duration::from_secs(60), "it never happened");
            self.now += Duration::from_millis(5);
            self.round();
        }
        self.now - start
    }

    pub fn take_server_events(&mut self) {
        while let Some(event) = self.server.poll_event() {
            match event {
                Event::Request(request)
                    if request.frame().layout().code == engine::code::REQUEST =>
                {
                    let (number, data) = owned(request.frame());
                    self.requests.push((request.client, number, data));
                }
                Event::ClientLeft(client, reason) => self.left.push((client.id, reason)),
                _ => {}
            }
        }
    }

    fn deliver_to_server(&mut self, id: ClientId) {
        let (now, is_cut) = (self.now, self.wire(id).is_cut);
        let peer = self.network.peers.get_mut(&id).unwrap();
        let (route, is_offline) =
            (DatagramRoute { peer: peer.address, local_ip: None }, peer.is_offline);
        let may_send =
            !is_cut && !is_offline && peer.spare != Some(id) && self.server.wants_bytes(id);
        let count = if may_send { peer.client.core.unsent().len().min(256 << 10) } else { 0 };
        let bytes = peer.client.core.unsent()[..count].to_vec();
        peer.client.core.handle_sent(count);
        for datagram in std::mem::take(&mut peer.outgoing).iter().filter(|_| !is_offline) {
            self.network.overhear(datagram);
            self.server.handle_datagram(datagram, route, now, now);
        }
        if count > 0 {
            self.network.overhear(&bytes);
            self.server.handle_bytes(id, &bytes, now);
        }
    }

    /// Does what the driver does for a client.
    fn service_client(&mut self, id: ClientId) {
        let (now, Network { peers, wires, .. }) = (self.now, &mut self.network);
        let Some(peer) = peers.get_mut(&id).filter(|peer| !peer.is_paused) else { return };
        while peer.incoming.front().is_some_and(|&(arrival, _)| arrival <= now) {
            let (arrived, datagram) = peer.incoming.pop_front().unwrap();
            peer.client.handle_datagram(&datagram, arrived, now);
        }
        if let Some(spare) = peer.spare.filter(|_| !peer.is_offline) {
            let answer = std::mem::take(&mut wires.get_mut(&spare).unwrap().bytes);
            match peer.client.handle_resume_answer(&answer, now) {
                Resumption::Pending => {}
                Resumption::Accepted => peer.spare = None,
                Resumption::Refused => drop(peer.spare.take().and_then(|it| wires.remove(&it))),
            }
        }
        if let Some(wire) =
            wires.get_mut(&id).filter(|_| !peer.is_offline && peer.spare != Some(id))
        {
            peer.client.handle_bytes(&std::mem::take(&mut wire.bytes), now);
            if wire.is_closed {
                peer.client.handle_disconnect(Disconnect::Closed, now);
            }
        }
        peer.client.transmit(&mut |datagram| peer.outgoing.push(datagram.into()), now);
        peer.take_events();

        let client = &mut peer.client;
        let may_dial = peer.spare.is_none() && !peer.is_offline && client.core.is_connection_open();
        if may_dial && client.can_resume() && client.doubts_connection(now) {
            let (request, address) = (client.resume_request(), peer.address);
            let spare = self.dial(address);
            self.peer(id).spare = Some(spare);
            self.server.handle_bytes(spare, &request, now);
        }
    }
}
