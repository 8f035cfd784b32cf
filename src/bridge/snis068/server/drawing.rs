//! A client's 5000 places for things to draw, which objects share with sparks. If it finds none for
//! a block or a turret it disconnects, and for another object it may crash later.

use std::collections::VecDeque;

use super::*;
use crate::bridge::kind;
use crate::protocol::{Effect, Kind};

/// Less some for the sun and the own ship's parts.
const PLACES: usize = 4700;
/// What sparks leave for the objects that come while they fly.
const HEADROOM: usize = 300;
/// Peers decide how many crews there are, and must not be able to crowd out the simulation.
const CREWS_COUNTED: usize = 50;
/// A client makes this many times the sparks of an explosion that is near.
const SPARK_FACTOR: usize = 5;
/// Sparks last for frames, so on a client that draws slowly they pile up beyond any estimate.
const MOST_SPARKS: usize = 1500;
/// The places of a hit on a shield, and its frames.
const HIT: (usize, u16) = (2, 60);
/// The same for a jump.
const JUMP: (usize, u16) = (22, 90);
/// Those who are not sent an explosion within this many passes are spared its sparks.
const FRESH_PASSES: Pass = 3;

/// An estimate of what a client is drawing.
#[derive(Debug, Default)]
pub(super) struct Drawing {
    /// The places of objects other than crews' ships, some perhaps deleted since they were counted.
    objects: usize,
    /// The places of sparks, and the last pass that they can last to.
    sparks: Vec<(usize, Pass)>,
    /// Each explosion's id, and the pass that made it.
    fresh: VecDeque<(u32, Pass)>,
}

/// With its flames, rings, lightning, tentacles or ports.
fn places_for(kind: &Kind) -> usize {
    match *kind {
        kind::SPACEMONSTER => 40,
        kind::LASERBEAM | kind::TRACTORBEAM => 25,
        // These can burn: the client gives each a spark in every frame, which lasts for up to ten.
        kind::BLOCK | kind::TURRET | kind::WARP_CORE => 13,
        kind::SHIP | kind::COMPUTER_SHIP | kind::MISSILE | kind::STARBASE => 11,
        kind::PLANET => 6,
        kind::WARPGATE | kind::FLARE => 3,
        _ => usize::from(!kind.is_on_deck),
    }
}

fn no_room(what: &Layout) -> Error {
    let cause = format!("a client may have no room to draw {what}: it has {PLACES} places");
    Error::new(ErrorKind::Limit, cause)
}

impl Drawing {
    /// The free places, counted afresh only if they seem to be fewer than `wanted`.
    fn room(&mut self, session: &Session, wanted: usize) -> usize {
        let crews = session.crews().len().min(CREWS_COUNTED) * places_for(&kind::SHIP);
        let sparks = self.spark_places();
        if self.objects + crews + sparks + wanted > PLACES {
            let objects = session
                .objects_from(0)
                .filter(|&(id, it)| *it.kind != kind::SHIP || session.crew(id).is_err());
            self.objects = objects.map(|(_, it)| places_for(it.kind)).sum();
        }
        PLACES.saturating_sub(self.objects + crews + sparks)
    }

    fn spark_places(&self) -> usize {
        self.sparks.iter().map(|&(places, _)| places).sum()
    }

    /// As many of `wanted` places as sparks can have.
    fn room_for_sparks(&mut self, session: &Session, wanted: usize) -> usize {
        let free = self.room(session, wanted + HEADROOM).saturating_sub(HEADROOM);
        wanted.min(free).min(MOST_SPARKS.saturating_sub(self.spark_places()))
    }

    /// Sparks last for frames, and a slow client draws only one in a tick.
    fn light(&mut self, session: &Session, places: usize, frames: u16) {
        self.sparks.push((places, session.pass() + FRESH_PASSES + Pass::from(frames)));
    }

    pub(super) fn add_object(&mut self, session: &Session, id: u32, update: &Layout) -> Result<()> {
        let Effect::Update(kind) = update.meaning.effect else { return Ok(()) };
        let places = places_for(kind);
        if self.room(session, places) < places {
            return Err(no_room(update));
        }
        self.objects += places;
        if *kind == kind::EXPLOSION {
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
                let wanted = usize::from(explosion.spark_count) * SPARK_FACTOR;
                let places = self.room_for_sparks(session, wanted);
                explosion.spark_count = (places / SPARK_FACTOR) as u16;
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
