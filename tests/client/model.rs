//! A model of how the original SNIS068 server treats one ship, on a simulated clock.

use std::time::{Duration, Instant};

use snisnet::bridge::snis068::*;
use snisnet::bridge::station::{Instruction, Station};
use snisnet::client::{Client, Disconnect};
use snisnet::protocol::{Sender, Typed};

use super::support::*;

/// The part of a ship that the multiverse saves.
#[derive(Clone, Copy)]
pub struct Saved {
    pub ship: Ship,
    pub power: Power,
}

pub struct Model {
    pub station: Station,
    pub now: Instant,
    /// The ticks since the server started.
    pub tick: u32,
    pub state: Saved,
    /// The names of the requests that the server has read, less those that a station sends unasked.
    pub requests: Vec<&'static str>,
}

impl Model {
    /// A server that has run for `tick` ticks, with a new ship.
    pub fn new(station: Station, tick: u32) -> Self {
        Self { station, now: Instant::now(), tick, state: new_ship(7), requests: Vec::new() }
    }

    /// A server on which a crew has played for a minute, and the station has then joined it.
    pub fn with_crew(station: Station) -> Self {
        let mut model = Self::new(station, 1000);
        model.pass_time(600);
        model.log_in(true);
        model.play(3);
        notices(&mut model.station);
        model
    }

    /// Takes the station's handshake and welcomes it. Returns whether it asked to create the ship.
    pub fn log_in(&mut self, has_crew: bool) -> bool {
        self.station.core.poll_next_connection();
        let (handshake, id) = (take_sent(&mut self.station), self.state.ship.id);
        let line = if has_crew { "CREW MEMBER JOINED BRIDGE 0" } else { "NEW BRIDGE JOINED 0" };
        let clock = ClockSample { sample: clock_sample::LAST, timestamp: self.tick, elapsed: 0.0 };
        self.send(&[
            welcome(id),
            console_line(&format!("{line}, SHIP {id}\n")),
            Message::UpdateUniverseTimestamp(clock),
        ]);
        handshake[9] == 1
    }

    pub fn send(&mut self, messages: &[Message]) {
        self.station.handle_bytes(&wire(messages), self.now);
    }

    /// Runs ticks of which the station hears nothing.
    pub fn pass_time(&mut self, ticks: u32) {
        for _ in 0..ticks {
            (self.now, self.tick) = (self.now + Duration::from_millis(100), self.tick + 1);
            let ship = &mut self.state.ship;
            ship.timestamp = self.tick;
            ship.rpm = (ship.rpm + 10).min(200);
            ship.temp = (ship.temp + (self.tick % 2) as u8).min(164);
            ship.fuel -= 100_000;
        }
    }

    /// Runs ticks in which the server reads the station's requests and sends the ship.
    pub fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            if !self.station.core.is_connection_open() {
                return;
            }
            self.read_requests();
            self.pass_time(1);
            let Saved { ship, power } = self.state;
            let power = Power { id: ship.id, ..power };
            self.send(&[
                Message::UpdateShip(ship),
                Message::UpdatePowerData(power),
                Message::LatencyCheck(Probe::default()),
            ]);
        }
    }

    /// Plays until the login is accepted, and returns how many ticks that took.
    pub fn play_until_accepted(&mut self) -> u32 {
        let is_accepted = |_: &u32| {
            self.play(1);
            self.station.status().is_accepted
        };
        (1..1000).find(is_accepted).unwrap()
    }

    pub fn drop_link(&mut self) {
        self.station.handle_disconnect(Disconnect::Closed, self.now);
    }

    /// Ends the connection, and starts the server again 3 s later with a new ship of the same id.
    pub fn restart(&mut self) {
        self.drop_link();
        self.now += Duration::from_secs(3);
        (self.tick, self.state) = (1, new_ship(self.state.ship.id));
    }

    /// Replaces the ship with the multiverse's copy.
    pub fn restore(&mut self, saved: Saved) {
        self.state = Saved { ship: Ship { id: self.state.ship.id, ..saved.ship }, ..saved };
    }

    pub fn command(&mut self, tag: u64, text: &str) -> snisnet::Result<()> {
        self.station.command(tag, Instruction::Command(text.parse().unwrap()))
    }

    pub fn throttle(&self) -> u8 {
        self.state.power.impulse.control
    }

    fn read_requests(&mut self) {
        let stream = [&capture("stations.c2s")[..56], &take_sent(&mut self.station)].concat();
        for request in frames(Sender::Client, &stream).into_iter().skip(1) {
            let layout = request.layout();
            if !layout.handling.is_reserved && !layout.handling.is_idle {
                self.requests.push(layout.name);
            }
            match Message::of(request.frame()).unwrap() {
                Message::SetThrottle(to) => self.state.power.impulse.control = to.value,
                Message::SetShieldsPwr(to) => self.state.power.shields.allocation = to.value,
                Message::ApplyEngineeringPreset(_) => self.state.power.shields.allocation = 99,
                echoed @ Message::RequestRedalert(_) => self.send(&[echoed]),
                _ => {}
            }
        }
    }
}

pub fn new_ship(id: u32) -> Saved {
    Saved {
        ship: Ship { id, alive: 1, fuel: u32::MAX, ..Ship::default() },
        power: Power::default(),
    }
}
