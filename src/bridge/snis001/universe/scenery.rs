//! The objects that never move: nebulae, starbases and planets.

use super::damage::random_science;
use super::{Point, Rng, Universe, broadcast, text};
use crate::Result;
use crate::bridge::snis001::Server;
use crate::bridge::snis001::{Message, Nebula, Place, Science};

const NEBULAE: usize = 20;
const STARBASES: usize = 5;
const PLANETS: usize = 10;
const TICKS_BETWEEN_CALLS: u64 = 2000;

/// A starbase, which is unarmed and cannot be destroyed.
#[derive(Debug)]
pub(super) struct Starbase {
    pub(super) position: Point,
    name: [u8; 20],
    first_call: Option<u64>,
}

impl Starbase {
    /// Notes a hit. After the first one, the starbase sends distress calls for the rest of the
    /// game.
    pub(super) fn take_hit(&mut self, tick: u64) {
        self.first_call.get_or_insert(tick + 1);
    }

    pub(super) fn advance(&self, server: &mut Server, rng: &mut Rng, tick: u64) {
        if self.first_call.is_some_and(|first| (tick - first).is_multiple_of(TICKS_BETWEEN_CALLS)) {
            broadcast(server, text::distress_call(rng, &self.name, self.position));
        }
    }
}

impl Universe {
    pub(super) fn place_scenery(&mut self, server: &mut Server) -> Result<()> {
        for _ in 0..NEBULAE {
            let radius = 200.0 + self.rng.roll(5000);
            let nebula = |Place { id, x, y }| Message::UpdateNebula(Nebula { id, x, y, radius });
            let (Science { id, .. }, position) = self.place(server, nebula)?;
            self.landmarks.insert(id, position);
        }
        for _ in 0..STARBASES {
            let (Science { id, name, .. }, position) =
                self.place(server, Message::UpdateStarbase)?;
            self.starbases.insert(id, Starbase { position, name, first_call: None });
        }
        for _ in 0..PLANETS {
            let (Science { id, name, .. }, position) = self.place(server, Message::UpdatePlanet)?;
            let unshielded = Science { id, name, ..Science::default() };
            server.set_object(&Message::ShipSdata(unshielded))?;
            self.landmarks.insert(id, position);
        }
        Ok(())
    }

    fn place(
        &mut self,
        server: &mut Server,
        update: impl Fn(Place) -> Message,
    ) -> Result<(Science, Point)> {
        let position = Point::random_on_lattice(&mut self.rng);
        let id = server.add_object(&update(Place { id: 0, x: position.x, y: position.y }), None)?;
        let science = random_science(id, &mut self.rng);
        server.set_object(&Message::ShipSdata(science))?;
        Ok((science, position))
    }
}
