//! Ships that fly themselves: each flies to a spot near its victim, and fires from there.

use std::mem;

use super::combat::Shot;
use super::damage::{Hull, Weapon, random_science};
use super::space::{Point, turn_between, turned};
use super::{Rng, Universe, broadcast, ignore_if_gone, text};
use crate::Result;
use crate::bridge::snis001::Server;
use crate::bridge::snis001::{self, Message, NO_ID, Science};

/// The top speed of each class: cruiser, destroyer, freighter, tanker, transport, battlestar,
/// starship.
const TOP_SPEEDS: [f64; 7] = [10.0, 15.0, 8.0, 7.5, 9.0, 11.0, 1.0];
const ARRIVAL_DISTANCE: f64 = 400.0;
const SHARPEST_TURN: f64 = 5_f64.to_radians();
/// The chance, in each tick that a ship is at its firing position, that it fires a torpedo, fires a
/// laser, or taunts.
const AGGRESSION: f64 = 0.025;

#[derive(Debug)]
pub(super) struct ComputerShip {
    hull: Hull,
    position: Point,
    heading: f64,
    speed: f64,
    wanted_heading: f64,
    wanted_speed: f64,
    victim: Option<u32>,
    /// The position from which the ship wants to fire, relative to its victim.
    spot: Point,
    /// The victims that a game master has ordered the ship to attack. An order lasts until another
    /// replaces it.
    order: Option<Vec<u32>>,
}

impl ComputerShip {
    pub(super) fn new(server: &mut Server, rng: &mut Rng) -> Result<Self> {
        let heading = rng.roll(360).to_radians();
        let subclass = rng.byte(TOP_SPEEDS.len() as u32);
        let id = server.add_object(&Message::EconUpdateShip(Default::default()), None)?;
        let mut ship = Self {
            hull: Hull::new(Science { subclass, ..random_science(id, rng) }),
            position: Point::random_on_lattice(rng),
            heading,
            speed: 0.0,
            wanted_heading: heading,
            wanted_speed: 0.0,
            victim: None,
            spot: Point::default(),
            order: None,
        };
        ship.hull.report_shields(server);
        ship.report(server);
        Ok(ship)
    }

    pub(super) fn id(&self) -> u32 {
        self.hull.science.id
    }

    pub(super) fn living_position(&self) -> Option<Point> {
        (!self.hull.is_destroyed()).then_some(self.position)
    }

    /// Applies a hit, and returns whether it destroyed the ship.
    pub(super) fn take_hit(&mut self, server: &mut Server, rng: &mut Rng, by: Weapon) -> bool {
        self.hull.take_hit(server, rng, by);
        self.report(server);
        self.hull.is_destroyed()
    }

    fn choose(&mut self, victim: Option<u32>, rng: &mut Rng) {
        self.victim = victim;
        self.spot = Point { x: rng.roll(2000) - 1000.0, y: rng.roll(2000) - 1000.0 };
    }

    /// Sets the wanted course, and returns whether the ship has reached its spot.
    fn plot_course(&mut self, victim: Point, rng: &mut Rng) -> bool {
        if rng.chance(0.01) {
            let bearing = rng.roll(360).to_radians();
            self.spot = Point::clockwise_from_right(bearing) * (300.0 + rng.roll(700));
        }
        let way = victim + self.spot - self.position;
        let has_arrived = way.is_within(ARRIVAL_DISTANCE, ARRIVAL_DISTANCE);
        let top_speed = TOP_SPEEDS[usize::from(self.hull.science.subclass)];
        (self.wanted_heading, self.wanted_speed) = if has_arrived {
            ((victim - self.position).bearing(), 0.0)
        } else {
            (way.bearing(), top_speed.min(way.length() + rng.roll(5)))
        };
        has_arrived
    }

    fn fly(&mut self, rng: &mut Rng) {
        let error = turn_between(self.heading, self.wanted_heading);
        let turn = match error.abs() {
            size if size > SHARPEST_TURN => SHARPEST_TURN.copysign(error),
            size if size < 1_f64.to_radians() => error,
            _ => 0.8 * error,
        };
        self.heading = turned(self.heading, turn);
        self.speed += 0.3 * (self.wanted_speed - self.speed);
        if (self.wanted_speed - self.speed).abs() < 2.0 {
            self.speed = self.wanted_speed;
        }
        let step = Point::clockwise_from_right(self.heading) * self.speed;
        self.position = (self.position + step).contained(rng);
    }

    fn aim(&self, rng: &mut Rng, victim: Point) -> Option<Shot> {
        let weapons = [Weapon::Torpedo, Weapon::Laser { wavelength: 0 }];
        let weapon = weapons.into_iter().find(|_| rng.chance(AGGRESSION))?;
        let aim = Point::clockwise_from_right((victim - self.position).bearing());
        Some(Shot::new(weapon, self.id(), self.position, aim))
    }

    fn report(&self, server: &mut Server) {
        ignore_if_gone(server.set_object(&Message::EconUpdateShip(snis001::ComputerShip {
            id: self.id(),
            alive: (!self.hull.is_destroyed()).into(),
            x: self.position.x,
            y: self.position.y,
            speed: self.speed,
            heading: self.heading,
            victim: self.victim.unwrap_or(NO_ID),
        })));
    }
}

impl Universe {
    pub(super) fn order_attack(&mut self, attackers: &[u32], victims: &[u32]) {
        for id in attackers {
            if let Some(ship) = self.computer_ships.get_mut(id) {
                let others = victims.iter().filter(|&victim| victim != id);
                (ship.order, ship.victim) = (Some(others.copied().collect()), None);
            }
        }
    }

    pub(super) fn fly_computer_ships(&mut self, server: &mut Server) {
        // A wreck stays for one tick, so that clients are sent the damage that destroyed it.
        self.computer_ships.retain(|&id, ship| {
            if ship.hull.is_destroyed() {
                ignore_if_gone(server.bridge.delete_object(id));
            }
            !ship.hull.is_destroyed()
        });
        for id in self.computer_ships.keys().copied().collect::<Vec<_>>() {
            let victim = self.review_victim(id);
            let Self { computer_ships, players, shots, rng, .. } = self;
            let Some(ship) = computer_ships.get_mut(&id) else { continue };
            if let Some((victim_id, position)) = victim
                && ship.plot_course(position, rng)
            {
                if let Some(shot) = ship.aim(rng, position) {
                    shots.fire(server, rng, shot);
                }
                if players.contains_key(&victim_id) && rng.chance(AGGRESSION) {
                    broadcast(server, text::taunt(rng, &ship.hull.science.name));
                }
            }
            ship.fly(rng);
            ship.report(server);
        }
    }

    /// Chooses a new victim for a ship if it needs one, and returns the victim and its position.
    fn review_victim(&mut self, id: u32) -> Option<(u32, Point)> {
        let ship = self.computer_ships.get_mut(&id)?;
        let (from, victim, mut order) = (ship.position, ship.victim, mem::take(&mut ship.order));
        let current = victim.and_then(|victim| match order {
            Some(_) => Some((victim, self.locate(victim)?)),
            // A ship that has no order waits for its dead victim to respawn.
            None => {
                let player = self.players.get(&victim).map(|player| player.position());
                Some((victim, player.or_else(|| self.locate(victim))?))
            }
        });
        let keeps = current.is_some() && !(order.is_some() && self.rng.chance(0.05));
        let chosen = match &mut order {
            _ if keeps => current,
            Some(victims) => {
                victims.retain(|&victim| self.locate(victim).is_some());
                self.nearest(from, victims.iter())
            }
            None => self.nearest(from, self.starbases.keys().chain(self.players.keys())),
        };
        let ship = self.computer_ships.get_mut(&id)?;
        ship.order = order;
        if !keeps {
            ship.choose(chosen.map(|(victim, _)| victim), &mut self.rng);
        }
        chosen
    }

    fn nearest<'a>(&self, from: Point, ids: impl Iterator<Item = &'a u32>) -> Option<(u32, Point)> {
        let living = ids.filter_map(|&id| Some((id, self.locate(id)?)));
        living.min_by(|(_, a), (_, b)| (*a - from).length().total_cmp(&(*b - from).length()))
    }
}
