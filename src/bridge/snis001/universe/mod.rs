//! The built-in simulation: the game of 2013. It uses only the calls that any engine has.
//!
//! Speeds are units per tick. The same seed and the same events give the same world.

mod combat;
mod computer_ship;
mod crossfire;
mod damage;
mod deck;
mod dice;
mod helm;
mod player_ship;
mod prose;
mod reactor;
mod scenery;
mod space;
mod targets;

use std::collections::BTreeMap;

use crate::bridge::Policy;
use crate::bridge::snis001::{Comms, DEMON_ATTACK, Message, ROLE_SOUND, Sound, opcode, robot_of};
use crate::protocol::{CText, Typed};
use crate::server::{Audience, Event, Request, Server, Simulation};
use crate::{Error, ErrorKind, Result};
use computer_ship::ComputerShip;
use crossfire::Crossfire;
use dice::Dice;
use player_ship::PlayerShip;
use scenery::Starbase;
use space::Point;

/// How many computer ships the game of 2013 starts with.
pub const COMPUTER_SHIPS: usize = 50;

/// Everything in space, and on every deck.
#[derive(Debug)]
pub struct Universe {
    dice: Dice,
    tick: u64,
    /// Nebulae and planets.
    landmarks: BTreeMap<u32, Point>,
    starbases: BTreeMap<u32, Starbase>,
    computer_ships: BTreeMap<u32, ComputerShip>,
    players: BTreeMap<u32, PlayerShip>,
    crossfire: Crossfire,
}

impl Universe {
    /// The game of 2013, as a host runs it.
    pub fn usual(server: &mut Server, seed: u32) -> Result<Box<dyn Simulation>> {
        let most = server.limits.max_objects;
        let too_few =
            |_| Error::invalid(format_args!("max_objects is {most}, but a new game has 85"));
        Ok(Box::new(Self::new(server, seed.into(), COMPUTER_SHIPS).map_err(too_few)?))
    }

    /// Fills an empty server with a new game.
    pub fn new(server: &mut Server, seed: u64, computer_ships: usize) -> Result<Self> {
        let mut universe = Self {
            dice: Dice::new(seed),
            tick: 0,
            landmarks: BTreeMap::new(),
            starbases: BTreeMap::new(),
            computer_ships: BTreeMap::new(),
            players: BTreeMap::new(),
            crossfire: Crossfire::default(),
        };
        universe.place_scenery(server)?;
        for _ in 0..computer_ships {
            let ship = ComputerShip::new(server, &mut universe.dice)?;
            universe.computer_ships.insert(ship.id(), ship);
        }
        Ok(universe)
    }

    fn launch(&mut self, server: &mut Server, ship_id: u32, name: &[u8]) {
        // A crew can be gone before its event is taken.
        if let Some(robot_id) = robot_of(server, ship_id) {
            let name = CText::new(name).bytes;
            let ship = PlayerShip::new(server, &mut self.dice, ship_id, robot_id, name);
            self.players.insert(ship_id, ship);
        }
    }

    fn advance(&mut self, server: &mut Server) {
        self.tick += 1;
        for starbase in self.starbases.values() {
            starbase.advance(server, &mut self.dice, self.tick);
        }
        self.fly_computer_ships(server);
        for ship in self.players.values_mut() {
            ship.advance(server, &mut self.dice);
        }
        self.fly_shots(server);
        self.crossfire.fade_blasts(server, self.tick);
        self.players.values().for_each(|ship| ship.report_countdown(server));
    }

    fn obey(&mut self, server: &mut Server, request: &Request) {
        let Some(message) = Message::of(request.frame()) else { return };
        if let Message::DemonCommand(order) = &message {
            if order.command == DEMON_ATTACK {
                let attackers = &order.attackers[..order.n_attackers.into()];
                self.order_attack(attackers, &order.victims[..order.n_victims.into()]);
            }
        } else if let Some(ship) = self.players.get_mut(&request.ship_id) {
            ship.obey(server, &mut self.dice, &mut self.crossfire, &message);
        }
    }

    /// Where an object of any kind is, if it exists and lives.
    fn locate(&self, id: u32) -> Option<Point> {
        (self.starbases.get(&id).map(|starbase| starbase.position))
            .or_else(|| self.players.get(&id)?.living_position())
            .or_else(|| self.computer_ships.get(&id)?.living_position())
            .or_else(|| self.landmarks.get(&id).copied())
            .or_else(|| self.crossfire.locate(id))
    }
}

impl Simulation for Universe {
    fn handle(&mut self, server: &mut Server, event: &Event) -> bool {
        match event {
            Event::Tick if server.clock.is_paused => {}
            // Sliders still move. Steering, firing and warping would move the world.
            Event::Request(request)
                if server.clock.is_paused && Policy::of(request.frame().layout()).needs_life => {}
            Event::Tick => self.advance(server),
            Event::CrewFormed { ship_id, name, .. } => self.launch(server, *ship_id, name),
            Event::CrewGone { ship_id, .. } => drop(self.players.remove(ship_id)),
            Event::Request(request) => self.obey(server, request),
            Event::ClientJoined(_) | Event::ClientLeft(..) | Event::ObjectExpired(_) => {}
        }
        match event {
            Event::Tick => false,
            // Comms that the server does not relay would otherwise reach nobody.
            Event::Request(request) => {
                request.frame().layout().opcode == opcode::COMMS_TRANSMISSION
                    && !server.limits.relay_comms
            }
            _ => true,
        }
    }

    fn acts_only_at_ticks(&self) -> bool {
        true
    }
}

/// For calls that fail only because their subject has just gone: a crew whose event is still in
/// the queue, or an object that the host has deleted.
fn unless_gone<T>(outcome: Result<T>) {
    if let Err(error) = outcome {
        debug_assert_eq!(error.kind(), ErrorKind::NotFound, "{error}");
    }
}

fn play_sound(server: &mut Server, ship_id: u32, sound: u16) {
    let speakers = Audience::Roles { ship_id, roles: ROLE_SOUND };
    unless_gone(server.send(speakers, &Message::PlaySound(Sound { sound })));
}

fn broadcast(server: &mut Server, lines: impl IntoIterator<Item = String>) {
    for line in lines {
        let line = Message::CommsTransmission(Comms::new(line.as_bytes()));
        unless_gone(server.send(Audience::Everyone, &line));
    }
}
