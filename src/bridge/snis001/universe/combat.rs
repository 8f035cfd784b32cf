//! How shots fly, and what they hit.

use std::mem;

use super::damage::Weapon;
use super::targets::{REACH, Targets};
use super::{Point, Universe, ignore_if_gone, play_sound};
use crate::bridge::snis001::Server;
use crate::bridge::snis001::{self, Message, SOUND_EXPLOSION, SOUND_TORPEDO};

const TORPEDO_RADIUS: f64 = 150.0;
const TORPEDO_ARMED_FROM_MOVE: u8 = 4;

impl Weapon {
    pub(super) fn speed(self) -> f64 {
        match self {
            Self::Torpedo => 45.0,
            Self::Laser { .. } => REACH,
        }
    }

    fn range_in_moves(self) -> u8 {
        match self {
            Self::Torpedo => 20,
            Self::Laser { .. } => 30,
        }
    }
}

#[derive(Debug)]
pub(super) struct Shot {
    pub(super) id: u32,
    pub(super) position: Point,
    velocity: Point,
    weapon: Weapon,
    pub(super) shooter: u32,
    moves: u8,
}

impl Shot {
    /// Makes a shot, which has no id until it is added to the world.
    pub(super) fn new(weapon: Weapon, shooter: u32, position: Point, aim: Point) -> Self {
        Self { id: 0, position, velocity: aim * weapon.speed(), weapon, shooter, moves: 0 }
    }

    fn touches(&self, target: Point) -> bool {
        let offset = target - self.position;
        match self.weapon {
            Weapon::Torpedo => {
                self.moves >= TORPEDO_ARMED_FROM_MOVE && offset.length() <= TORPEDO_RADIUS
            }
            Weapon::Laser { .. } => offset.is_within(self.velocity.x.abs(), self.velocity.y.abs()),
        }
    }

    #[inline]
    pub(super) fn update(&self) -> Message {
        let (Point { x, y }, Point { x: vx, y: vy }) = (self.position, self.velocity);
        let shot = snis001::Shot { id: self.id, ship_id: self.shooter, x, y, vx, vy };
        match self.weapon {
            Weapon::Torpedo => Message::UpdateTorpedo(shot),
            Weapon::Laser { .. } => Message::UpdateLaser(shot),
        }
    }
}

impl Universe {
    pub(super) fn fly_shots(&mut self, server: &mut Server) {
        let starbases = self.starbases.iter().map(|(&id, starbase)| (id, starbase.position));
        let computer_ships = self
            .computer_ships
            .iter()
            .filter_map(|(&id, ship)| Some((id, ship.living_position()?)));
        let players =
            self.players.iter().filter_map(|(&id, ship)| Some((id, ship.living_position()?)));
        let targets = Targets::new(starbases.chain(computer_ships).chain(players));

        let mut shots = mem::take(&mut self.shots.flying);
        shots.retain_mut(|shot| {
            shot.position += shot.velocity;
            shot.moves += 1;
            let mut is_spent = shot.moves == shot.weapon.range_in_moves();
            for (id, position) in targets.near(shot.position) {
                if id != shot.shooter && shot.touches(position) {
                    is_spent |= self.strike(server, shot, id, position);
                }
            }
            ignore_if_gone(if is_spent {
                server.bridge.delete_object(shot.id)
            } else {
                server.set_object(&shot.update())
            });
            !is_spent
        });
        self.shots.flying = shots;
    }

    /// Applies a shot to the object `id`. Returns false if that object is already gone.
    fn strike(&mut self, server: &mut Server, shot: &Shot, id: u32, position: Point) -> bool {
        if let Some(starbase) = self.starbases.get_mut(&id) {
            starbase.take_hit(self.tick);
            return true;
        }
        if self.locate(id).is_none() {
            return false;
        }
        let killed = match (self.players.get_mut(&id), self.computer_ships.get_mut(&id)) {
            (Some(ship), _) => ship.take_hit(server, &mut self.rng, shot.weapon),
            (_, Some(ship)) => ship.take_hit(server, &mut self.rng, shot.weapon),
            (None, None) => return false,
        };
        let (size, sound) = if killed { (50, SOUND_EXPLOSION) } else { (5, SOUND_TORPEDO) };
        for crew in [id, shot.shooter].into_iter().filter(|id| self.players.contains_key(id)) {
            play_sound(server, crew, sound);
        }
        self.shots.explode(server, &mut self.rng, position, size, self.tick);
        true
    }
}
