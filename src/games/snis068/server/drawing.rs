//! A client's 5000 places for things to draw, which objects share with sparks. It disconnects when
//! it finds none for a new block or turret.

use std::collections::VecDeque;

use super::*;
use crate::games::kind;
use crate::protocol::Kind;

/// Less some for the sun, the own ship's parts, and the flashes of hits and jumps.
const PLACES: usize = 4500;
/// A client makes this many times the sparks of an explosion that is near.
const SPARK_FACTOR: usize = 5;
/// Those who are not sent an explosion within this many passes are spared its sparks.
const FRESH_PASSES: Pass = 3;

/// The explosions whose sparks may still be flying.
#[derive(Debug, Default)]
pub(super) struct Sparks {
    /// Each explosion's id, and the pass that made it.
    fresh: VecDeque<(u32, Pass)>,
    /// How many, and the last pass that they can last to.
    flying: Vec<(usize, Pass)>,
}

/// With its flames, rings, tentacles or ports.
fn places_for(kind: &Kind) -> usize {
    match *kind {
        kind::SPACEMONSTER => 100,
        kind::LASERBEAM | kind::TRACTORBEAM => 25,
        kind::SHIP | kind::COMPUTER_SHIP | kind::MISSILE | kind::STARBASE => 11,
        kind::PLANET | kind::BLOCK | kind::TURRET | kind::WARPGATE | kind::FLARE => 3,
        _ => usize::from(!kind.is_on_deck),
    }
}

impl Sparks {
    pub(super) fn check_room(&self, session: &Session, update: Frame) -> Result<()> {
        if ![code::UPDATE_BLOCK, code::UPDATE_TURRET].contains(&update.layout().code) {
            return Ok(());
        }
        let objects: usize = session.objects_from(0).map(|(_, it)| places_for(it.kind)).sum();
        let sparks: usize = self.flying.iter().map(|&(count, _)| count).sum();
        if objects + sparks >= PLACES {
            let cause = format!(
                "a client may have no room to draw another block or turret: objects can take \
                 {objects} of its {PLACES} places, and sparks {sparks}"
            );
            return Err(Error::new(ErrorKind::Limit, cause));
        }
        Ok(())
    }

    pub(super) fn note(&mut self, session: &Session, id: u32, update: Frame) {
        if let Some(Message::UpdateExplosion(explosion)) = &Message::of(update) {
            // Sparks last for frames, and a slow client draws only one in a tick.
            let end = session.pass() + FRESH_PASSES + Pass::from(explosion.spark_time);
            self.flying.push((usize::from(explosion.spark_count) * SPARK_FACTOR + 1, end));
            self.fresh.push_back((id, session.pass()));
        }
    }

    /// An explosion goes off whenever a client first hears of it, so an old one has no sparks.
    pub(super) fn fade(&mut self, session: &mut Session) {
        let pass = session.pass();
        self.flying.retain(|&(_, end)| end >= pass);
        while let Some(&(id, _)) =
            self.fresh.front().filter(|(_, made)| made + FRESH_PASSES <= pass)
        {
            self.fresh.pop_front();
            if let Some(Ok(mut old)) =
                objects::kept(session, id, &layout::UPDATE_EXPLOSION).map(Exact::of)
                && let Message::UpdateExplosion(explosion) = &mut old.typed
            {
                explosion.spark_count = 0;
                _ = session.set(&old);
            }
        }
    }
}
