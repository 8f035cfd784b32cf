//! A crew's damage-control deck: seven systems, their sockets, and the robot that drives among them.

use super::helm::{ROBOT_SPEED, ROBOT_TURN, Rate};
use super::ignore_if_gone;
use super::space::{Point, turn_between, turned};
use crate::Result;
use crate::bridge::snis001::*;

const PORT: f64 = -400.0;
const STARBOARD: f64 = 133.0;
const SYSTEMS: [(u32, Point); 7] = [
    (DECK_WARP_DRIVE, Point { x: PORT, y: -540.0 }),
    (DECK_SENSOR_ARRAY, Point { x: PORT, y: -180.0 }),
    (DECK_COMMUNICATIONS, Point { x: PORT, y: 180.0 }),
    (DECK_NAVIGATION, Point { x: STARBOARD, y: -540.0 }),
    (DECK_PHASER_BANK, Point { x: STARBOARD, y: -180.0 }),
    (DECK_TORPEDO_SYSTEM, Point { x: STARBOARD, y: 180.0 }),
    (DECK_SHIELD_SYSTEM, Point { x: PORT, y: 540.0 }),
];
/// The sockets' offsets from a system on the port side. To starboard they are mirrored about
/// `SOCKET_AXIS`.
const SOCKETS: [(f64, f64); 5] =
    [(20.0, -65.0), (160.0, -65.0), (205.0, 0.0), (160.0, 65.0), (20.0, 65.0)];
const SOCKET_AXIS: f64 = 105.0;
const WALLS: Point = Point { x: 350.0, y: 850.0 };
/// The speed that the robot slows to if it hits something at more than `BUMP_SPEED`.
const CRAWL: f64 = 25.0 / 5.5;
const BUMP_SPEED: f64 = 5.0;
/// A move or a turn smaller than this is not worth sending.
const NOTICEABLE: f64 = 0.05;

/// Puts the systems and their sockets on a new crew's deck.
pub(super) fn add_systems(server: &mut Server, ship_id: u32) -> Result<()> {
    for (system, Point { x, y }) in SYSTEMS {
        let object = DeckObject { r#type: system, x, y, ..DeckObject::default() };
        server.add_object(&Message::DamconObjUpdate(object), Some(ship_id))?;
        for (part, (across, along)) in (0..).zip(SOCKETS) {
            let across = if x == PORT { across } else { 2.0 * SOCKET_AXIS - across };
            let (x, y, system) = (x + across, y + along, system as u8);
            let socket = DeckSocket { x, y, system, part, ..DeckSocket::default() };
            server.add_object(&Message::DamconSocketUpdate(socket), Some(ship_id))?;
        }
    }
    Ok(())
}

fn is_blocked(point: Point) -> bool {
    let inside = |offset: Point| offset.x > -25.0 && offset.x < 295.0 && offset.y.abs() < 115.0;
    SYSTEMS.iter().any(|&(_, system)| inside(point - system))
}

#[derive(Debug)]
pub(super) struct Robot {
    id: u32,
    position: Point,
    heading: f64,
    /// The robot's speed, which is positive when it drives forward. On the wire the sign is the
    /// opposite.
    speed: f64,
    wanted_heading: f64,
    pub(super) wanted_speed: Rate,
    pub(super) turn: Rate,
    /// The position and wanted heading that the crew last saw.
    shown: (Point, f64),
}

impl Robot {
    pub(super) fn new(id: u32) -> Self {
        Self {
            id,
            position: Point::default(),
            heading: 0.0,
            speed: 0.0,
            wanted_heading: 0.0,
            wanted_speed: Rate::new(&ROBOT_SPEED),
            turn: Rate::new(&ROBOT_TURN),
            shown: Default::default(),
        }
    }

    pub(super) fn advance(&mut self, server: &mut Server) {
        self.wanted_heading = turned(self.wanted_heading, self.turn.spend());
        self.drive();
        self.steer();
        self.accelerate();
        self.keep_off_walls();
        self.report(server);
    }

    fn drive(&mut self) {
        let next = self.position + Point::clockwise_from_up(self.heading) * self.speed;
        if is_blocked(next) {
            self.speed = 0.0;
            self.bump();
        } else {
            self.position = next;
        }
    }

    fn steer(&mut self) {
        let sharpest = 100_f64.to_radians() / self.speed.abs();
        let turn = turn_between(self.heading, self.wanted_heading).clamp(-sharpest, sharpest);
        self.heading = turned(self.heading, turn);
        let drag = 1.0 - 0.4 * turn.sin().abs();
        self.speed *= drag;
        self.wanted_speed.value *= drag;
    }

    fn accelerate(&mut self) {
        let wanted = self.wanted_speed.value;
        let most = if self.speed.abs() > wanted.abs() { 5.0 } else { 3.5 };
        self.speed += (wanted - self.speed).clamp(-most, most);
    }

    fn keep_off_walls(&mut self) {
        if !self.position.is_within(WALLS.x, WALLS.y) {
            self.position.x = self.position.x.clamp(-WALLS.x, WALLS.x);
            self.position.y = self.position.y.clamp(-WALLS.y, WALLS.y);
            self.speed *= 0.4;
            self.bump();
        }
    }

    fn bump(&mut self) {
        if self.wanted_speed.value.abs() > BUMP_SPEED {
            self.wanted_speed.value = CRAWL.copysign(self.wanted_speed.value);
        }
    }

    fn report(&mut self, server: &mut Server) {
        let (Point { x, y }, heading) = (self.position, self.wanted_heading);
        let has_moved = !(self.position - self.shown.0).is_within(NOTICEABLE, NOTICEABLE);
        if has_moved || turn_between(self.shown.1, heading).abs() > NOTICEABLE {
            self.shown = (self.position, heading);
            let (id, velocity) = (self.id, -self.speed);
            let robot = DeckObject { id, ship_id: 0, r#type: DECK_ROBOT, x, y, velocity, heading };
            ignore_if_gone(server.set_object(&Message::DamconObjUpdate(robot)));
        }
    }
}
