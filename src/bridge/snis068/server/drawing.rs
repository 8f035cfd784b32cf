//! A client's 5000 places for things to draw, which objects share with sparks. If it finds none for
//! a block or a turret it disconnects, and for another object it may crash later.

use std::collections::VecDeque;

use super::*;
use crate::bridge::kind;
use crate::protocol::Effect;

/// Less some for the sun and the own ship's parts.
const PLACES: usize = 4700;
/// What sparks leave for the objects that come while they fly.
const HEADROOM: usize = 300;
/// Peers decide how many crews there are, and must not be able to crowd out the simulation.
const CREWS_COUNTED: usize = 50;
/// A client makes this many times the sparks of a large explosion that is near.
const SPARK_FACTOR: usize = 5;
/// An explosion of more sparks than this is large.
const MOST_SMALL_SPARKS: usize = 40;
/// Sparks last for frames, so on a client that draws slowly they pile up beyond any estimate. An
/// explosion therefore gets no sparks beyond this total.
const MOST_SPARKS: usize = 1500;
/// The places of a hit on a shield, and its frames.
const HIT: (usize, u16) = (2, 60);
/// The same for a jump: a glow at each end, and 20 sparks that last from 45 to 90 frames.
const JUMP: (usize, u16) = (22, 68);
/// Those who are not sent an explosion within this many passes are spared its sparks.
const FRESH_PASSES: Pass = 3;
/// Objects change their class and catch fire, so they are counted again after this many passes.
const COUNT_LIFETIME: Pass = 10;
/// The thrusters of each ship class. A client draws a plume and a flare for each.
const THRUSTERS: [usize; 23] =
    [3, 1, 4, 3, 3, 1, 1, 3, 2, 2, 1, 2, 1, 5, 2, 3, 3, 5, 3, 3, 3, 4, 3];
/// A crew's ship may be of any class.
const CREW_SHIP: usize = 11;
/// A burning object gets a spark in every frame, which lasts for up to ten.
const FLAMES: usize = 10;
/// A block or a turret burns when its health is this low.
const BURNING_HEALTH: u8 = 100;

/// An estimate of what a client is drawing.
#[derive(Debug, Default)]
pub(super) struct Drawing {
    /// The places of objects other than crews' ships, some perhaps deleted since they were counted.
    objects: usize,
    /// The pass in which `objects` was last counted.
    counted: Pass,
    /// The places of sparks, and the last pass that they can last to.
    sparks: Vec<(usize, Pass)>,
    /// Each explosion's id, and the pass that made it.
    fresh: VecDeque<(u32, Pass)>,
}

/// The places of an object, with its thrusters, flames, rings, lightning, tentacles or ports.
fn places_for(update: Frame) -> usize {
    let Effect::Update(kind) = update.layout().meaning.effect else { return 0 };
    let flames = |health| if health <= BURNING_HEALTH { FLAMES } else { 0 };
    match *kind {
        kind::COMPUTER_SHIP | kind::BLOCK | kind::TURRET => match Message::of(update) {
            Some(Message::EconUpdateShip(ship)) => {
                THRUSTERS.get(usize::from(ship.ship_class)).map_or(CREW_SHIP, |count| 1 + 2 * count)
            }
            Some(Message::UpdateBlock(block)) => 3 + flames(block.health),
            Some(Message::UpdateTurret(turret)) => 2 + flames(turret.health),
            _ => CREW_SHIP,
        },
        kind::SPACEMONSTER => 36,
        kind::SHIP => CREW_SHIP,
        kind::WARP_CORE => 3 + FLAMES,
        kind::PLANET => 6,
        kind::STARBASE => 5,
        kind::MISSILE => 3,
        kind::WARPGATE | kind::LASERBEAM | kind::TRACTORBEAM => 2,
        _ => usize::from(!kind.is_on_deck()),
    }
}

fn no_room(what: &Layout) -> Error {
    let cause = format!("a client may have no room to draw {what}: it has {PLACES} places");
    Error::new(ErrorKind::Limit, cause)
}

impl Drawing {
    /// The free places, counted again if the count is old or they seem to be fewer than `wanted`.
    fn room(&mut self, session: &Session, wanted: usize) -> usize {
        let crews = session.crews().len().min(CREWS_COUNTED) * CREW_SHIP;
        let sparks = self.spark_places();
        let is_old = session.pass() >= self.counted + COUNT_LIFETIME;
        if is_old || self.objects + crews + sparks + wanted > PLACES {
            let objects = session
                .objects_from(0)
                .filter(|&(id, it)| *it.kind != kind::SHIP || session.crew(id).is_err());
            self.objects = objects.map(|(_, it)| places_for(it.update())).sum();
            self.counted = session.pass();
        }
        PLACES.saturating_sub(self.objects + crews + sparks)
    }

    fn spark_places(&self) -> usize {
        self.sparks.iter().map(|&(places, _)| places).sum()
    }

    /// As many of `wanted` places as sparks can have.
    fn room_for_sparks(&mut self, session: &Session, wanted: usize) -> usize {
        wanted.min(self.room(session, wanted + HEADROOM).saturating_sub(HEADROOM))
    }

    /// Sparks last for frames, and a slow client draws only one in a tick.
    fn light(&mut self, session: &Session, places: usize, frames: u16) {
        self.sparks.push((places, session.pass() + FRESH_PASSES + Pass::from(frames)));
    }

    pub(super) fn add_object(&mut self, session: &Session, id: u32, update: Frame) -> Result<()> {
        let places = places_for(update);
        if self.room(session, places) < places {
            return Err(no_room(update.layout()));
        }
        self.objects += places;
        if update.layout().code == code::UPDATE_EXPLOSION {
            self.fresh.push_back((id, session.pass()));
        }
        Ok(())
    }

    pub(super) fn add_flash(&mut self, session: &Session, event: &Layout) -> Result<()> {
        let (places, frames) = if event.code == code::DETONATE { HIT } else { JUMP };
        if self.room_for_sparks(session, places) < places {
            return Err(no_room(event));
        }
        self.light(session, places, frames);
        Ok(())
    }

    /// A new explosion gets the sparks that there is room for. An old one has none, since it goes
    /// off whenever a client first hears of it.
    pub(super) fn ration_sparks(&mut self, session: &mut Session) {
        let pass = session.pass();
        self.sparks.retain(|&(_, end)| end >= pass);
        for (id, made) in std::mem::take(&mut self.fresh) {
            let kept = objects::kept(session, id, &layout::UPDATE_EXPLOSION).map(Exact::of);
            let Some(Ok(mut update)) = kept else { continue };
            let Message::UpdateExplosion(explosion) = &mut update.typed else { continue };
            if made == pass {
                let count = usize::from(explosion.spark_count);
                let factor = if count > MOST_SMALL_SPARKS { SPARK_FACTOR } else { 1 };
                let allowed = MOST_SPARKS.saturating_sub(self.spark_places());
                let places = self.room_for_sparks(session, allowed.min(count * factor));
                explosion.spark_count = (places / factor) as u16;
                // Each lasts for up to twice the time given.
                self.light(session, places, explosion.spark_time * 2);
            }
            match made + FRESH_PASSES > pass {
                true => self.fresh.push_back((id, made)),
                false => explosion.spark_count = 0,
            }
            _ = session.set(&update);
        }
    }
}
