//! A server of an engine's own game and its clients, on a simulated clock and network.

use std::collections::BTreeMap;
use std::time::Instant;

use snisnet::Error;
use snisnet::client::Disconnect;
use snisnet::client::{self, Change, Client};
use snisnet::engine::{
    self, ClientConfig, EngineClient, Message, Payload, Server, ServerConfig, Title,
};
use snisnet::protocol::{Frame, Login, Typed};
use snisnet::server::{Audience, ClientId, Event, GameServer, Limits, Transport};

/// Each object's kind and bytes, by id.
pub type View = BTreeMap<u32, (u32, Vec<u8>)>;

pub fn title() -> Title {
    Title::new(b"Tug", b"1.0").unwrap()
}

pub fn config() -> ClientConfig {
    ClientConfig::new(title(), Login::default())
}

pub fn client(config: &ClientConfig, crew: &str, password: &str, roles: u32) -> EngineClient {
    let login = Login::new(crew.as_bytes(), password.as_bytes(), roles);
    EngineClient::new(&ClientConfig { login, ..config.clone() }).unwrap()
}

pub fn owned(frame: Frame) -> (u32, Vec<u8>) {
    Payload::of(frame).map(|it| (it.number, it.data.into())).unwrap()
}

pub fn mirrored(client: &EngineClient) -> View {
    client.mirror().starting_at(0).map(|(id, object)| (id, owned(object.update()))).collect()
}

/// A frame, made without the library.
pub fn frame(kind: u8, body: &[u8]) -> Vec<u8> {
    [&[kind][..], &(body.len() as u32).to_be_bytes(), body].concat()
}

pub struct Peer {
    pub client: EngineClient,
    /// The bytes that the network takes in each round, if that is limited, and how many are left in
    /// this round.
    pub rate: Option<usize>,
    room: usize,
    pub inbound: Vec<u8>,
    pub is_closed: bool,
    /// The world as the client's events describe it: now, and as it was at each tick.
    view: View,
    pub ticks: Vec<(u64, View)>,
    pub messages: Vec<(u32, Vec<u8>)>,
}

impl Peer {
    fn read(&mut self, now: Instant) {
        self.client.handle_bytes(&std::mem::take(&mut self.inbound), now);
        if self.is_closed {
            self.client.handle_disconnect(Disconnect::Closed, Instant::now());
        }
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
                    Message::FromHost(_) => self.messages.push(owned(frame)),
                    Message::Tick(tick) => self.ticks.push((tick.tick, self.view.clone())),
                    _ => {}
                },
                _ => {}
            }
        }
        assert!(mirrored(&self.client) == self.view, "the mirror and the events differ");
    }
}

#[derive(Default)]
pub struct Network(pub BTreeMap<ClientId, Peer>);

impl Transport for Network {
    fn write(&mut self, id: ClientId, bytes: &[u8]) -> usize {
        let Some(peer) = self.0.get_mut(&id) else { return bytes.len() };
        let count = bytes.len().min(peer.room);
        peer.room -= count;
        peer.inbound.extend(&bytes[..count]);
        count
    }

    fn close(&mut self, id: ClientId, last: Vec<u8>) {
        if let Some(peer) = self.0.get_mut(&id) {
            peer.inbound.extend(last);
            peer.is_closed = true;
        }
    }
}

pub struct Rig {
    pub server: Server,
    pub network: Network,
    pub now: Instant,
    pub requests: Vec<(ClientId, u32, Vec<u8>)>,
    pub left: Vec<(ClientId, Error)>,
}

impl Rig {
    pub fn new() -> Self {
        Self::with(
            ServerConfig::new(title()),
            Limits { max_queued_bytes: 4 << 20, ..Limits::default() },
        )
    }

    /// Makes a server whose random seed is the bytes 0 to 31.
    pub fn with(settings: ServerConfig, limits: Limits) -> Self {
        let (seed, now) = (std::array::from_fn(|at| at as u8), Instant::now());
        let server = Server::new(settings, limits, seed, now).unwrap();
        Self { server, network: Network::default(), now, requests: Vec::new(), left: Vec::new() }
    }

    pub fn peer(&mut self, id: ClientId) -> &mut Peer {
        self.network.0.get_mut(&id).unwrap()
    }

    pub fn connect(&mut self, client: EngineClient) -> ClientId {
        let id = self.server.core.accept("127.0.0.1:1".parse().unwrap(), self.now);
        let (inbound, view, ticks, messages) = Default::default();
        let (rate, room, is_closed) = (None, usize::MAX, false);
        self.network
            .0
            .insert(id, Peer { client, rate, room, inbound, is_closed, view, ticks, messages });
        id
    }

    pub fn join(&mut self, crew: &str, roles: u32) -> ClientId {
        let id = self.connect(client(&config(), crew, "", roles));
        (0..3).for_each(|_| self.round());
        id
    }

    pub fn send(&mut self, audience: Audience, number: u32, data: &[u8]) -> snisnet::Result<()> {
        self.server.send(audience, Payload { number, data })
    }

    /// Runs one round: the clients' bytes go to the server, it takes its events, and its bytes come
    /// back.
    pub fn round(&mut self) {
        for (&id, peer) in &mut self.network.0 {
            peer.room = peer.rate.unwrap_or(usize::MAX);
            self.server.core.handle_writable(id);
            if self.server.core.wants_bytes(id) {
                let count = peer.client.core.unsent().len().min(64 << 10);
                self.server.handle_bytes(id, &peer.client.core.unsent()[..count], self.now);
                peer.client.core.handle_sent(count);
            }
        }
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
        self.server.transmit(&mut self.network, self.now);
        self.network.0.values_mut().for_each(|peer| peer.read(self.now));
    }

    pub fn tick(&mut self) {
        self.now += self.server.core.clock.period;
        self.server.handle_timeout(self.now);
        self.round();
    }
}
