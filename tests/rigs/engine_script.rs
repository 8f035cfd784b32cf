//! Runs arbitrary bytes as a script for an application and its clients, beside a simple model of
//! the world. Every tick that reaches a client must be exactly what its crew could see at that
//! tick, and every message must arrive once and in order. The clients' links lose, delay, repeat and
//! reorder packets, also in bursts, and the clients stall, lose UDP and change their addresses.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use snisnet::ErrorKind;
use snisnet::engine::{Delivery, Payload, PoorLink, ServerConfig};
use snisnet::server::{Audience, ClientId, GameServer, Limits};

use super::engine::{Rig, View, config, mirrored, title};

const CREWS: [&str; 3] = ["Auk", "Brent", "Čap"];
const SEATS: usize = 6;
/// How many past ticks the model keeps. A client that falls further behind has been dropped, and
/// what it still reads is not compared.
const REMEMBERED_TICKS: usize = 200;
const DELIVERIES: [Delivery; 3] = [Delivery::Reliable, Delivery::Transfer, Delivery::Unreliable];

#[derive(Clone)]
struct Modelled {
    kind: u32,
    data: Vec<u8>,
    is_seen_by: [bool; CREWS.len()],
}

type World = BTreeMap<u32, Modelled>;

/// The messages that are on their way in one direction, for each of [`DELIVERIES`].
#[derive(Default)]
struct Pending([VecDeque<(u32, Vec<u8>)>; 3]);

/// A message's number says how it is delivered.
fn delivery_index(number: u32) -> usize {
    [0, 0, 1, 2][number as usize % 4]
}

impl Pending {
    fn push(&mut self, number: u32, data: Vec<u8>) {
        self.0[delivery_index(number)].push_back((number, data));
    }

    /// Fails unless the message is the next of its sort, or follows unreliable ones that were lost.
    fn take(&mut self, message: (u32, Vec<u8>)) {
        let index = delivery_index(message.0);
        if DELIVERIES[index] == Delivery::Unreliable {
            self.0[index].retain(|(number, _)| *number >= message.0);
        }
        assert!(self.0[index].pop_front() == Some(message), "a message is out of order");
    }

    fn has_only_unreliable(&self) -> bool {
        self.0[0].is_empty() && self.0[1].is_empty()
    }
}

struct Seat {
    id: ClientId,
    crew: usize,
    owed: Pending,
    asked: Pending,
}

#[derive(Debug, Default)]
pub struct Tally {
    pub ticks_compared: usize,
    /// Those of the ticks that came while UDP was in use, on a link that was losing datagrams.
    pub lossy_ticks_compared: usize,
    pub messages_compared: usize,
    pub resumptions: u32,
    pub dropped: usize,
}

pub struct Game {
    pub rig: Rig,
    pub tally: Tally,
    crews: [u32; CREWS.len()],
    seats: [Option<Seat>; SEATS],
    world: World,
    history: BTreeMap<u64, World>,
    serial: u32,
}

impl Game {
    pub fn new() -> Self {
        let limits = Limits {
            max_objects: 40,
            max_events: 16,
            max_queued_bytes: 60_000,
            stall_timeout: Duration::from_secs(3),
            ..Limits::default()
        };
        let mut rig = Rig::with(
            ServerConfig { longest_request: 70_000, ..ServerConfig::new(title()) },
            limits,
        );
        let crews = CREWS.map(|name| {
            let key = rig.server.crew_key(name.as_bytes(), b"").unwrap();
            rig.server.add_crew(name.as_bytes(), key, rig.now).unwrap()
        });
        let (tally, seats, world, history) = Default::default();
        Self { rig, tally, crews, seats, world, history, serial: 0 }
    }

    pub fn play(&mut self, script: &[u8]) {
        for step in script.chunks_exact(3) {
            let (which, amount) = (usize::from(step[1]), usize::from(step[2]));
            match step[0] % 32 {
                action @ 0..14 => self.change_world(action, which, amount),
                14..18 => self.send(which, amount),
                action @ 18..24 => self.act(action, which, amount),
                _ => self.tick(),
            }
        }
    }

    /// Lifts the limits on the network, so that every remaining client catches up.
    pub fn settle(&mut self) {
        for peer in self.rig.network.peers.values_mut() {
            peer.is_paused = false;
            peer.client.simulate(PoorLink::default()).unwrap();
        }
        for wire in self.rig.network.wires.values_mut() {
            wire.rate = None;
        }
        for _ in 0..100 {
            self.tick();
        }
        for seat in self.seats.iter().flatten() {
            assert!(
                seat.owed.has_only_unreliable() && seat.asked.has_only_unreliable(),
                "a message was lost"
            );
            assert!(mirrored(&self.rig.peer(seat.id).client) == view(&self.world, seat.crew));
        }
    }

    /// Ends every connection and every object, so that whatever memory is still held has leaked.
    pub fn clear(&mut self) {
        for seat in std::mem::take(&mut self.seats).into_iter().flatten() {
            self.rig.forget(seat.id);
            self.rig.server.handle_closed(seat.id, None, self.rig.now);
        }
        for id in std::mem::take(&mut self.world).into_keys() {
            self.rig.server.core.world.remove(id).unwrap();
        }
        // Clients that have vanished are given up meanwhile.
        for _ in 0..80 {
            self.tick();
        }
        self.history.clear();
        while self.rig.server.core.log.pop().is_some() {}
    }

    /// A message's number and bytes. Most are short, and some are long enough to be sent in several
    /// parts.
    fn bytes(&mut self, amount: usize) -> (u32, Vec<u8>) {
        self.serial += 1;
        let length = if amount < 250 { amount % 60 } else { (amount - 249) * 8192 + amount % 2 };
        (
            self.serial,
            self.serial.to_le_bytes().into_iter().chain([7]).cycle().take(length).collect(),
        )
    }

    fn change_world(&mut self, action: u8, which: usize, amount: usize) {
        let (kind, mut data) = self.bytes(amount % 250);
        if which.is_multiple_of(16) {
            // This takes several datagrams.
            data = data.repeat(50);
        }
        let crew = Some(amount % 4).filter(|&crew| crew < CREWS.len());
        let (server, ship_id) = (&mut self.rig.server, crew.map(|crew| self.crews[crew]));
        let is_meant = |each| crew.is_none_or(|crew| crew == each);
        let chosen = self.world.keys().copied().nth(which % self.world.len().max(1));
        match (action, chosen) {
            (0..3, _) | (_, None) => {
                if let Ok(id) = server.add_object(Payload { number: kind, data: &data }, ship_id) {
                    self.world
                        .insert(id, Modelled { kind, data, is_seen_by: [0, 1, 2].map(is_meant) });
                }
            }
            (3..5, Some(id)) => {
                server.core.world.remove(id).unwrap();
                self.world.remove(&id);
            }
            (5..9, Some(id)) => {
                let old = &mut self.world.get_mut(&id).unwrap().data;
                if action < 8 && !old.is_empty() {
                    // A few bytes change, and perhaps change back.
                    for at in [amount, amount + 1, which * amount] {
                        let length = old.len();
                        old[at % length] ^= 1;
                    }
                } else {
                    *old = data;
                }
                server.set_object(id, old).unwrap();
            }
            (_, Some(id)) => {
                let shows = action < 12;
                server.set_visible(id, ship_id, shows).unwrap();
                for (crew, is_seen) in
                    self.world.get_mut(&id).unwrap().is_seen_by.iter_mut().enumerate()
                {
                    *is_seen = if is_meant(crew) { shows } else { *is_seen };
                }
            }
        }
    }

    fn send(&mut self, which: usize, amount: usize) {
        let ((number, data), ship_id) = (self.bytes(amount), self.crews[which / 4 % CREWS.len()]);
        let audience = match (which % 4, &self.seats[which / 4 % SEATS]) {
            (0, _) => Audience::Crew(ship_id),
            (1, _) => Audience::Roles { crew_id: ship_id, roles: 1 },
            (2, Some(seat)) => Audience::Client(seat.id),
            _ => Audience::Everyone,
        };
        let hears = self.seats.each_ref().map(|seat| {
            let client = seat.as_ref().and_then(|seat| self.rig.server.core.client(seat.id).ok());
            client.is_some_and(|client| match audience {
                Audience::Crew(_) => client.crew_id == ship_id,
                Audience::Roles { .. } => client.crew_id == ship_id && client.roles & 1 != 0,
                Audience::Client(id) => client.id == id,
                _ => true,
            })
        });
        let message = Payload { number, data: &data };
        match self.rig.server.send(audience, message, DELIVERIES[delivery_index(number)]) {
            Ok(()) => {
                let hearers = self.seats.iter_mut().zip(hears).filter(|(_, hears)| *hears);
                for seat in hearers.flat_map(|(seat, _)| seat) {
                    seat.owed.push(number, data.clone());
                }
            }
            Err(cause) => assert!(
                matches!(cause.kind(), ErrorKind::Limit | ErrorKind::NotFound) || data.len() > 1024
            ),
        }
    }

    fn act(&mut self, action: u8, which: usize, amount: usize) {
        let (number, data) = self.bytes(amount);
        let place = &mut self.seats[which % SEATS];
        let Some(seat) = place else {
            let crew = amount % CREWS.len();
            let id = self.rig.connect(&config(CREWS[crew], "", number % 4));
            return *place =
                Some(Seat { id, crew, owed: Pending::default(), asked: Pending::default() });
        };
        let (id, now, peer) = (seat.id, self.rig.now, self.rig.peer(seat.id));
        match (action, amount) {
            (18, 0..16) => peer.is_paused = true,
            (18, 16..128) => peer.is_paused = false,
            (18, _) => {
                self.rig.wire(id).rate = (amount < 170).then_some(amount.saturating_sub(140) * 100)
            }
            (19, 0..128) => drop(peer.client.set_roles(number % 4)),
            (19, _) => peer.client.simulate(poor_link(which, amount)).unwrap(),
            (20, 0..4) => {
                self.rig.forget(id);
                self.rig.server.handle_closed(id, None, now);
                *place = None;
            }
            (20, 4..6) => {
                self.rig.forget(id);
                *place = None;
            }
            (20, 6..10) => drop(self.rig.server.core.kick(id, b"out", now)),
            (20, 10..14) => {
                self.rig.server.handle_bytes(id, &super::engine::frame(which as u8 / 8, &data), now)
            }
            (20, 14..40) if peer.client.core.connection.crew_id.is_some() => {
                self.rig.change_address(id)
            }
            _ => {
                if peer.send(number, &data, DELIVERIES[delivery_index(number)]).is_ok() {
                    seat.asked.push(number, data);
                }
            }
        }
    }

    fn tick(&mut self) {
        self.rig.tick();
        self.history.insert(self.rig.server.core.clock.tick, self.world.clone());
        if self.history.len() > REMEMBERED_TICKS {
            self.history.pop_first();
        }
        self.tally.dropped += self
            .rig
            .left
            .drain(..)
            .filter(|(_, why)| matches!(why.kind(), ErrorKind::Timeout | ErrorKind::Limit))
            .count();
        for (id, number, data) in self.rig.requests.drain(..) {
            if let Some(seat) = self.seats.iter_mut().flatten().find(|it| it.id == id) {
                seat.asked.take((number, data));
                self.tally.messages_compared += 1;
            }
        }
        self.rig.network.strays.clear();
        for place in &mut self.seats {
            let Some(seat) = place else { continue };
            let peer = self.rig.peer(seat.id);
            let link = peer.client.link_quality();
            let oldest = self.history.keys().next().copied().unwrap_or_default();
            for (tick, seen) in peer.ticks.drain(..).filter(|&(tick, _)| tick >= oldest) {
                assert!(seen == view(&self.history[&tick], seat.crew), "tick {tick} is wrong");
                self.tally.ticks_compared += 1;
                self.tally.lossy_ticks_compared +=
                    usize::from(link.uses_udp && link.receive_loss > 0.0);
            }
            peer.message_ticks.clear();
            for message in peer.messages.drain(..) {
                seat.owed.take(message);
                self.tally.messages_compared += 1;
            }
            if let Some(reason) = peer.client.core.ended() {
                assert!(!reason.to_string().contains("is malformed"), "{reason}");
                self.tally.resumptions += link.resumptions;
                self.rig.forget(seat.id);
                *place = None;
            }
        }
    }
}

fn poor_link(which: usize, amount: usize) -> PoorLink {
    PoorLink {
        loss: [0.0, 0.02, 0.1, 0.3][amount % 4],
        burst_length: [1, 4][amount / 4 % 2],
        duplication: [0.0, 0.2][amount / 8 % 2],
        delay: Duration::from_millis([0, 15, 120][which / 8 % 3]),
        jitter: Duration::from_millis([0, 150][amount / 16 % 2]),
        blocks_udp: which >= 230,
    }
}

fn view(world: &World, crew: usize) -> View {
    let seen = world.iter().filter(|(_, object)| object.is_seen_by[crew]);
    seen.map(|(&id, object)| (id, (object.kind, object.data.clone()))).collect()
}
