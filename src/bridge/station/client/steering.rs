//! Sending the nudges that a station's sticks and dials call for.

use super::Station;
use crate::bridge::station::pending::Pending;
use crate::bridge::station::ship::ShipState;
use crate::bridge::station::steering::{Dial, Moment, Stick};
use crate::protocol::OwnedFrame;
use crate::{Error, ErrorKind, Result};

impl Station {
    /// Lets go of every stick, as a deflection of 0 does.
    pub fn release_sticks(&mut self) {
        self.steering.release_sticks();
    }

    pub(super) fn hold_stick(&mut self, stick: &'static Stick, deflection: f64) -> Result<()> {
        if self.ship_id().is_none() && deflection != 0.0 {
            let message = "the station has not joined, and a stick is not kept for later";
            return Err(Error::new(ErrorKind::State, message));
        }
        self.steering.hold(stick, deflection);
        self.steer(false);
        Ok(())
    }

    pub(super) fn turn_dial(&mut self, dial: &'static Dial, goal: f64, command: Pending) {
        self.steering.turn(dial, goal, command);
        self.steer(false);
    }

    pub(super) fn steer_for_new_tick(&mut self) {
        self.steer(true);
        for command in self.steering.take_overdue_turns() {
            let fate = "was given up: the control did not settle there in 10 seconds";
            command.report(&mut self.core.events, ErrorKind::Timeout, fate);
        }
    }

    fn steer(&mut self, is_new_tick: bool) {
        if self.steering.is_idle() {
            return;
        }
        let (ship, gun_can_dip) = (self.steerable_ship(), self.status().gun_can_dip);
        let moment = ship.as_ref().map(|ship| Moment { ship, is_new_tick, gun_can_dip });
        let requests = self.steering.advance(moment.as_ref(), is_new_tick);
        self.send_if_room(requests);
    }

    /// The own ship, if it would obey a nudge.
    fn steerable_ship(&self) -> Option<ShipState> {
        let status = self.status();
        self.ship().filter(|it| it.alive.is_on() && (status.takes_commands || status.has_crewmates))
    }

    /// Queues requests that the station makes by itself. They are dropped if the server has stopped
    /// reading, since later ticks make up for them.
    pub(super) fn send_if_room(&mut self, requests: Vec<OwnedFrame>) {
        if !requests.is_empty() {
            let _ = self.send_all(requests);
        }
    }
}
