//! Runs arbitrary bytes as a script for an application and its clients, beside a simple model of
//! the world. Every tick that reaches a client must be exactly what its crew could see at that
//! tick, and every message must arrive once and in order.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use snisnet::ErrorKind;
use snisnet::engine::{self, Payload, ServerConfig};
use snisnet::server::{Audience, ClientId, GameServer, Limits};

use super::engine::{Rig, View, title};

const CREWS: [&str; 3] = ["Auk", "Brent", "Čap"];
const SEATS: usize = 6;
/// How many past ticks the model keeps. A client that falls further behind has been dropped.
const REMEMBERED_TICKS: usize = 100;

#[derive(Clone)]
struct Modelled {
    kind: u32,
    data: Vec<u8>,
    is_seen_by: [bool; CREWS.len()],
}

type World = BTreeMap<u32, Modelled>;

struct Seat {
    id: ClientId,
    crew: usize,
    /// The messages that are on their way to this client, and from it.
    owed: VecDeque<(u32, Vec<u8>)>,
    asked: VecDeque<(u32, Vec<u8>)>,
    /// Whether the client has sent random bytes, which may happen to form a request.
    is_noisy: bool,
}

#[derive(Debug, Default)]
pub struct Tally {
    pub ticks_compared: usize,
    pub messages_compared: usize,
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
            stall_timeout: Duration::from_secs(2),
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
        self.rig.network.0.values_mut().for_each(|peer| peer.rate = None);
        (0..40).for_each(|_| self.tick());
        for seat in self.seats.iter().flatten().filter(|seat| !seat.is_noisy) {
            assert!(seat.owed.is_empty() && seat.asked.is_empty(), "a message was lost");
            assert!(
                super::engine::mirrored(&self.rig.peer(seat.id).client)
                    == view(&self.world, seat.crew)
            );
        }
    }

    /// Ends every connection and every object, so that whatever memory is still held has leaked.
    pub fn clear(&mut self) {
        let server = &mut self.rig.server;
        self.rig.network.0.keys().for_each(|&id| server.core.handle_closed(id, None, self.rig.now));
        std::mem::take(&mut self.world)
            .keys()
            .for_each(|&id| server.core.world.remove(id).unwrap());
        self.tick();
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
        let (kind, data) = self.bytes(amount % 250);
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
                server.set_object(id, &data).unwrap();
                self.world.get_mut(&id).unwrap().data = data;
            }
            (_, Some(id)) => {
                let shows = action < 12;
                if shows {
                    server.core.world.show(id, ship_id)
                } else {
                    server.core.world.hide(id, ship_id)
                }
                .unwrap();
                let is_seen_by = &mut self.world.get_mut(&id).unwrap().is_seen_by;
                (0..CREWS.len()).filter(|&it| is_meant(it)).for_each(|it| is_seen_by[it] = shows);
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
        match self.rig.send(audience, number, &data) {
            Ok(()) => {
                let hearers = self.seats.iter_mut().zip(hears).filter(|(_, hears)| *hears);
                hearers
                    .flat_map(|(seat, _)| seat)
                    .for_each(|it| it.owed.push_back((number, data.clone())));
            }
            Err(cause) => assert!(matches!(cause.kind(), ErrorKind::Limit | ErrorKind::NotFound)),
        }
    }

    fn act(&mut self, action: u8, which: usize, amount: usize) {
        let (number, data) = self.bytes(amount);
        let Some(seat) = &mut self.seats[which % SEATS] else {
            let crew = amount % CREWS.len();
            let client =
                super::engine::client(&super::engine::config(), CREWS[crew], "", number % 4);
            let (id, (owed, asked)) = (self.rig.connect(client), Default::default());
            return self.seats[which % SEATS] =
                Some(Seat { id, crew, owed, asked, is_noisy: false });
        };
        let (id, now, peer) = (seat.id, self.rig.now, self.rig.peer(seat.id));
        match (action, amount) {
            (18, _) => peer.rate = (amount < 160).then_some(amount.saturating_sub(30) * 40),
            (19, _) => drop(peer.client.send(engine::roles_frame(number % 4).frame())),
            (20, 0..8) => self.rig.server.core.handle_closed(id, None, now),
            (20, 8..16) => drop(self.rig.server.core.kick(id, b"out", now)),
            (20, 16..40) => {
                seat.is_noisy = true;
                self.rig.server.handle_bytes(
                    id,
                    &super::engine::frame(which as u8 / 8, &data),
                    now,
                );
            }
            _ => {
                let request = Payload { number, data: &data }.to_request().unwrap();
                seat.asked.extend(peer.client.send(request.frame()).ok().map(|()| (number, data)));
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
            if let Some(seat) =
                self.seats.iter_mut().flatten().find(|it| it.id == id && !it.is_noisy)
            {
                assert!(
                    seat.asked.pop_front() == Some((number, data)),
                    "a request is out of order"
                );
                self.tally.messages_compared += 1;
            }
        }
        for place in &mut self.seats {
            let Some(seat) = place else { continue };
            let peer = self.rig.peer(seat.id);
            for (tick, seen) in peer.ticks.drain(..) {
                assert!(seen == view(&self.history[&tick], seat.crew), "tick {tick} is wrong");
                self.tally.ticks_compared += 1;
            }
            for message in peer.messages.drain(..) {
                assert!(seat.owed.pop_front() == Some(message), "a message is out of order");
                self.tally.messages_compared += 1;
            }
            if peer.is_closed {
                self.rig.network.0.remove(&seat.id);
                *place = None;
            }
        }
    }
}

fn view(world: &World, crew: usize) -> View {
    let seen = world.iter().filter(|(_, object)| object.is_seen_by[crew]);
    seen.map(|(&id, object)| (id, (object.kind, object.data.clone()))).collect()
}
