//! A crew's ship: its controls, its motion, its death and its return.

use super::combat::Shot;
use super::damage::{Hull, Weapon, random_science};
use super::deck::{self, Robot};
use super::helm::{self, Rate, SHIP_SPEED, SHIP_TURN, TURRET_TURN};
use super::shots::Shots;
use super::space::{Point, turned};
use super::{Rng, ignore_if_gone, play_sound, reactor};
use crate::bridge::snis001::*;
use crate::server::Audience;

const NARROWEST_BEAM: f64 = 5_f64.to_radians();
const WIDEST_BEAM: f64 = 85_f64.to_radians();
const TUBES: u8 = 2;
const LOADING_TICKS: u8 = 40;
const LONGEST_JUMP: f64 = 50_000.0;
/// A jump blanks the screens for this many frames, which is half a second.
const LIMBO_FRAMES: u16 = 15;
const RESPAWN_TICKS: u16 = 300;

#[derive(Debug)]
pub(super) struct PlayerShip {
    /// The update that the crew is sent. It holds most of the ship's state.
    gauges: Ship,
    hull: Hull,
    robot: Robot,
    speed: Rate,
    turn: Rate,
    gun_turn: Rate,
    beam_turn: Rate,
    loaded: u8,
    ticks_to_load: u8,
    ticks_to_respawn: u16,
}

impl PlayerShip {
    pub(super) fn new(
        server: &mut Server,
        rng: &mut Rng,
        id: u32,
        robot_id: u32,
        name: [u8; 20],
    ) -> Self {
        let mut ship = Self {
            gauges: Ship { id, ..Ship::default() },
            hull: Hull::new(Science { name, ..random_science(id, rng) }),
            robot: Robot::new(robot_id),
            speed: Rate::new(&SHIP_SPEED),
            turn: Rate::new(&SHIP_TURN),
            gun_turn: Rate::new(&TURRET_TURN),
            beam_turn: Rate::new(&TURRET_TURN),
            loaded: 0,
            ticks_to_load: 0,
            ticks_to_respawn: 0,
        };
        ship.spawn(rng);
        ship.report(server);
        ship.hull.report_shields(server);
        ignore_if_gone(deck::add_systems(server, id));
        ship
    }

    pub(super) fn position(&self) -> Point {
        Point { x: self.gauges.x, y: self.gauges.y }
    }

    pub(super) fn living_position(&self) -> Option<Point> {
        (self.gauges.alive != 0).then(|| self.position())
    }

    pub(super) fn handle_request(
        &mut self,
        server: &mut Server,
        rng: &mut Rng,
        shots: &mut Shots,
        request: &Message,
    ) {
        let gauges = &mut self.gauges;
        match *request {
            Message::RequestYaw(nudge) => self.turn.nudge(nudge),
            Message::RequestThrust(nudge) => self.speed.nudge(nudge),
            Message::RequestGunYaw(nudge) => self.gun_turn.nudge(nudge),
            Message::RequestSciYaw(nudge) => self.beam_turn.nudge(nudge),
            Message::RequestRobotYaw(nudge) => self.robot.turn.nudge(nudge),
            Message::RequestRobotThrust(nudge) => self.robot.wanted_speed.nudge(nudge),
            Message::RequestSciBeamWidth(nudge) => {
                let width = gauges.sci_beam_width + helm::sign(nudge).to_radians();
                gauges.sci_beam_width = width.clamp(NARROWEST_BEAM, WIDEST_BEAM);
            }
            Message::RequestThrottle(to) => gauges.throttle = to.value,
            Message::RequestManeuveringPower(to) => gauges.pwr_maneuvering = to.value,
            Message::RequestWarpPower(to) => gauges.pwr_warp = to.value,
            Message::RequestImpulsePower(to) => gauges.pwr_impulse = to.value,
            Message::RequestShieldsPower(to) => gauges.pwr_shields = to.value,
            Message::RequestCommsPower(to) => gauges.pwr_comms = to.value,
            Message::RequestSensorsPower(to) => gauges.pwr_sensors = to.value,
            Message::RequestPhaserBanksPower(to) => gauges.pwr_phaserbanks = to.value,
            Message::RequestSciZoom(to) => gauges.scizoom = to.value,
            Message::RequestLaserWavelength(to) => gauges.phaser_wavelength = to.value,
            Message::RequestWarpDrive(to) => {
                gauges.requested_warpdrive = to.value;
                reactor::cap_requests(gauges);
            }
            Message::RequestShield(to) => {
                gauges.requested_shield = to.value;
                reactor::cap_requests(gauges);
            }
            Message::EngageWarp(_) => self.jump(server, rng),
            Message::LoadTorpedo => self.load(),
            Message::RequestTorpedo => self.fire_torpedo(server, rng, shots),
            Message::RequestLaser => self.fire_phaser(server, rng, shots),
            _ => {}
        }
        self.report(server);
    }

    pub(super) fn advance(&mut self, server: &mut Server, rng: &mut Rng) {
        if self.gauges.alive != 0 {
            self.fly(rng);
            if self.ticks_to_load > 0 {
                self.ticks_to_load -= 1;
                self.loaded += u8::from(self.ticks_to_load == 0);
            }
            let strength = self.hull.science.shield_strength;
            reactor::advance(&mut self.gauges, &mut self.hull.science.shield_strength, rng);
            if self.hull.science.shield_strength != strength {
                self.hull.report_shields(server);
            }
        } else {
            self.ticks_to_respawn -= 1;
            if self.ticks_to_respawn == 0 {
                self.spawn(rng);
                self.hull.repair(server);
            }
        }
        self.report(server);
        self.robot.advance(server);
    }

    /// Applies a hit, and returns whether it destroyed the ship.
    pub(super) fn take_hit(&mut self, server: &mut Server, rng: &mut Rng, by: Weapon) -> bool {
        self.hull.take_hit(server, rng, by);
        if self.hull.is_destroyed() {
            (self.gauges.alive, self.ticks_to_respawn) = (0, RESPAWN_TICKS);
            self.report(server);
        }
        self.hull.is_destroyed()
    }

    pub(super) fn report_countdown(&self, server: &mut Server) {
        if self.gauges.alive == 0 {
            let countdown = Respawn { seconds: (self.ticks_to_respawn / 10) as u8 };
            let crew = Audience::Crew(self.gauges.id);
            ignore_if_gone(server.send(crew, &Message::UpdateRespawnTime(countdown)));
        }
    }

    /// Puts the ship at a random place as new. The crew's settings and its loaded tubes survive a death.
    fn spawn(&mut self, rng: &mut Rng) {
        let Point { x, y } = Point::random(rng);
        self.speed.value = 0.0;
        self.gauges = Ship {
            alive: 1,
            x,
            y,
            vx: 0.0,
            vy: 0.0,
            heading: 0.0,
            gun_heading: 0.0,
            sci_beam_width: WIDEST_BEAM,
            scizoom: 128,
            torpedoes: 1000,
            fuel: u32::MAX,
            rpm: 0,
            temp: 0,
            power: 0,
            ..self.gauges
        };
    }

    fn fly(&mut self, rng: &mut Rng) {
        let step = Point::clockwise_from_up(self.gauges.heading) * self.speed.spend();
        self.shift(step, rng);
        let gauges = &mut self.gauges;
        (gauges.vx, gauges.vy) = (step.x, step.y);
        gauges.heading = turned(gauges.heading, self.turn.spend());
        gauges.gun_heading = turned(gauges.gun_heading, self.gun_turn.spend());
        gauges.sci_heading = turned(gauges.sci_heading, self.beam_turn.spend());
    }

    fn shift(&mut self, by: Point, rng: &mut Rng) {
        let Point { x, y } = (self.position() + by).contained(rng);
        (self.gauges.x, self.gauges.y) = (x, y);
    }

    fn jump(&mut self, server: &mut Server, rng: &mut Rng) {
        let distance = LONGEST_JUMP * f64::from(self.gauges.warpdrive) / 255.0;
        self.shift(Point::clockwise_from_up(self.gauges.heading) * distance, rng);
        let limbo = Message::WarpLimbo(WarpLimbo { frames: LIMBO_FRAMES });
        ignore_if_gone(server.send(Audience::Crew(self.gauges.id), &limbo));
    }

    fn load(&mut self) {
        if self.ticks_to_load == 0 && self.loaded < TUBES && self.gauges.torpedoes > 0 {
            self.gauges.torpedoes -= 1;
            self.ticks_to_load = LOADING_TICKS;
        }
    }

    fn fire_torpedo(&mut self, server: &mut Server, rng: &mut Rng, shots: &mut Shots) {
        let aim = Point::clockwise_from_up(self.gauges.gun_heading);
        let shot = Shot::new(Weapon::Torpedo, self.gauges.id, self.position(), aim);
        if self.loaded > 0 && shots.fire(server, rng, shot) {
            self.loaded -= 1;
            play_sound(server, self.gauges.id, SOUND_TORPEDO);
        }
    }

    fn fire_phaser(&mut self, server: &mut Server, rng: &mut Rng, shots: &mut Shots) {
        let laser = Weapon::Laser { wavelength: self.gauges.phaser_wavelength };
        let aim = Point::clockwise_from_up(self.gauges.gun_heading);
        let muzzle = self.position() + aim * laser.speed();
        if shots.fire(server, rng, Shot::new(laser, self.gauges.id, muzzle, aim)) {
            self.gauges.phaser_charge = 0;
            play_sound(server, self.gauges.id, SOUND_PHASER);
        }
    }

    fn report(&self, server: &mut Server) {
        let tubes = self.loaded << 4 | u8::from(self.ticks_to_load > 0);
        ignore_if_gone(server.set_object(&Message::UpdateShip(Ship { tubes, ..self.gauges })));
    }
}
