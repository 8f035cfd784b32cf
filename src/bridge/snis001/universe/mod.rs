//! The built-in simulation: the game that SNIS001 was made for. It uses only the calls that an
//! application has. README.md, in this folder, has the rules of the game.
//!
//! Speeds are units per tick. The same seed and the same events give the same world.

mod combat;
mod computer_ship;
mod damage;
mod deck;
mod helm;
mod player_ship;
mod reactor;
mod rng;
mod scenery;
mod shots;
mod space;
mod targets;
mod text;

use std::collections::BTreeMap;

use crate::bridge::Policy;
use crate::bridge::snis001::{Comms, DEMON_ATTACK, Message, ROLE_SOUND, Server, Sound, opcode};
use crate::protocol::{CText, Typed};
use crate::server::{Audience, Event, Request, Simulation};
use crate::{Error, ErrorKind, Result};
use computer_ship::ComputerShip;
use player_ship::PlayerShip;
use rng::Rng;
use scenery::Starbase;
use shots::Shots;
use space::Point;

/// How many computer ships a standard game starts with.
pub const COMPUTER_SHIPS: usize = 50;

/// The state of the built-in game: everything in space and on every deck.
#[derive(Debug)]
pub struct Universe {
    rng: Rng,
    tick: u64,
    /// The positions of the nebulae and planets, by id.
    landmarks: BTreeMap<u32, Point>,
    starbases: BTreeMap<u32, Starbase>,
    computer_ships: BTreeMap<u32, ComputerShip>,
    players: BTreeMap<u32, PlayerShip>,
    shots: Shots,
}

impl Universe {
    /// Fills an empty server with a game of the standard size.
    pub fn standard(server: &mut Server, seed: u32) -> Result<Self> {
        let limits = &server.bridge.core.limits;
        let (limit, name) = (limits.max_objects, limits.naming.of("max_objects"));
        Self::new(server, seed.into(), COMPUTER_SHIPS)
            .map_err(|_| Error::invalid(format_args!("{name} is {limit}, but a new game has 85")))
    }

    /// Fills an empty server with a new game.
    pub fn new(server: &mut Server, seed: u64, computer_ships: usize) -> Result<Self> {
        let mut universe = Self {
            rng: Rng::new(seed),
            tick: 0,
            landmarks: BTreeMap::new(),
            starbases: BTreeMap::new(),
            computer_ships: BTreeMap::new(),
            players: BTreeMap::new(),
            shots: Shots::default(),
        };
        universe.place_scenery(server)?;
        for _ in 0..computer_ships {
            let ship = ComputerShip::new(server, &mut universe.rng)?;
            universe.computer_ships.insert(ship.id(), ship);
        }
        Ok(universe)
    }

    fn spawn_ship(&mut self, server: &mut Server, ship_id: u32, name: &[u8]) {
        // A crew can be gone before its event is taken.
        if let Some(robot_id) = server.bridge.robot_of(ship_id) {
            let name = CText::new(name).bytes;
            let ship = PlayerShip::new(server, &mut self.rng, ship_id, robot_id, name);
            self.players.insert(ship_id, ship);
        }
    }

    fn advance(&mut self, server: &mut Server) {
        self.tick += 1;
        for starbase in self.starbases.values() {
            starbase.advance(server, &mut self.rng, self.tick);
        }
        self.fly_computer_ships(server);
        for ship in self.players.values_mut() {
            ship.advance(server, &mut self.rng);
        }
        self.fly_shots(server);
        self.shots.fade_blasts(server, self.tick);
        for ship in self.players.values() {
            ship.report_countdown(server);
        }
    }

    fn handle_request(&mut self, server: &mut Server, request: &Request) {
        let Some(message) = Message::of(request.frame()) else { return };
        if let Message::DemonCommand(order) = &message {
            if order.command == DEMON_ATTACK {
                let attackers = &order.attackers[..order.n_attackers.into()];
                self.order_attack(attackers, &order.victims[..order.n_victims.into()]);
            }
        } else if let Some(ship) = self.players.get_mut(&request.crew_id) {
            ship.handle_request(server, &mut self.rng, &mut self.shots, &message);
        }
    }

    /// Where an object of any kind is, if it exists and lives.
    fn locate(&self, id: u32) -> Option<Point> {
        (self.starbases.get(&id).map(|starbase| starbase.position))
            .or_else(|| self.players.get(&id)?.living_position())
            .or_else(|| self.computer_ships.get(&id)?.living_position())
            .or_else(|| self.landmarks.get(&id).copied())
            .or_else(|| self.shots.locate(id))
    }
}

impl Simulation<Server> for Universe {
    fn handle(&mut self, server: &mut Server, event: &Event) -> bool {
        match event {
            Event::Tick if server.bridge.core.clock.is_paused => {}
            // During a pause sliders still move, but steering, firing and warping are ignored.
            Event::Request(request)
                if server.bridge.core.clock.is_paused
                    && Policy::of(request.frame().layout()).needs_life => {}
            Event::Tick => self.advance(server),
            Event::CrewFormed { crew_id, name, .. } => self.spawn_ship(server, *crew_id, name),
            Event::CrewGone { crew_id, .. } => drop(self.players.remove(crew_id)),
            Event::Request(request) => self.handle_request(server, request),
            Event::ClientJoined(_) | Event::ClientLeft(..) | Event::ObjectExpired(_) => {}
        }
        match event {
            Event::Tick => false,
            // If the server does not relay comms, the application gets them, because otherwise
            // nobody would.
            Event::Request(request) => {
                request.frame().layout().opcode == opcode::COMMS_TRANSMISSION
                    && !server.bridge.config.relay_comms
            }
            _ => true,
        }
    }
}

/// Ignores the result of a call that can fail only because its subject has just gone. That is a crew
/// whose event is still in the queue, or an object that the application has deleted.
fn ignore_if_gone<T>(outcome: Result<T>) {
    if let Err(error) = outcome {
        debug_assert_eq!(error.kind(), ErrorKind::NotFound, "{error}");
    }
}

fn play_sound(server: &mut Server, ship_id: u32, sound: u16) {
    let speakers = Audience::Roles { crew_id: ship_id, roles: ROLE_SOUND };
    ignore_if_gone(server.send(speakers, &Message::PlaySound(Sound { sound })));
}

fn broadcast(server: &mut Server, lines: impl IntoIterator<Item = String>) {
    for line in lines {
        let line = Message::CommsTransmission(Comms::new(line.as_bytes()));
        ignore_if_gone(server.send(Audience::Everyone, &line));
    }
}
