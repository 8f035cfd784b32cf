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

use crate::protocol::{Comms, DEMON_ATTACK, Message, ROLE_SOUND, Sound};
use crate::server::{Audience, Event, Request, Server};
use crate::{ErrorKind, Result};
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

    /// Acts on one of the server's events.
    pub fn handle(&mut self, server: &mut Server, event: &Event) {
        match *event {
            Event::Tick => self.advance(server),
            Event::CrewFormed { ship_id, robot_id, name } => {
                let ship = PlayerShip::new(server, &mut self.dice, ship_id, robot_id, name);
                self.players.insert(ship_id, ship);
            }
            Event::CrewGone { ship_id, .. } => drop(self.players.remove(&ship_id)),
            Event::Request(ref request) => self.obey(server, request),
            Event::ClientJoined(_) | Event::ClientLeft(..) => {}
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
        let message = request.frame().message();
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
