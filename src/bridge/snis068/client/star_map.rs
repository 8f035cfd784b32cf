//! Collecting the stars that the server repeats, and working out the lanes between them.

use std::collections::BTreeMap;

use crate::bridge::snis068;
use crate::bridge::station::geometry::{Vector, length, minus};
use crate::bridge::station::reading::{Label, push};
use crate::bridge::station::star_map::Star;

/// The game's client holds this many.
const MAX_STARS: usize = 1000;
/// A star that the server has not repeated for this long has gone.
const LIFETIME_TICKS: u32 = 100;
/// Warp gates join the stars that are at most this far apart.
const LONGEST_LANE: f64 = 15.0;

/// The stars by their names in capitals, each with its position and the tick in which it was sent.
#[derive(Debug, Default)]
pub(super) struct StarMap(BTreeMap<[u8; 20], (Vector, u32)>);

impl StarMap {
    pub(super) fn add(&mut self, star: &snis068::Star, tick: u32) {
        let name = crate::text::padded("", star.name.text(), 20).unwrap_or_default();
        let name = name.map(|byte: u8| byte.to_ascii_uppercase());
        if self.0.len() < MAX_STARS || self.0.contains_key(&name) {
            self.0.insert(name, ([star.x, star.y, star.z], tick));
        }
    }

    pub(super) fn end_tick(&mut self, tick: u32) {
        self.0.retain(|_, (_, sent)| tick.wrapping_sub(*sent) <= LIFETIME_TICKS);
    }

    /// `here` is the name of the ship's solar system.
    pub(super) fn read(&self, here: &[u8]) -> Vec<Star> {
        let describe = |(index, (name, &(position, _))): (u32, (&[u8; 20], &(Vector, u32)))| {
            let mut star = Star { name: Label::new(name), position, ..Star::default() };
            star.here = star.name.text().eq_ignore_ascii_case(here).into();
            for (other, (place, _)) in (0..).zip(self.0.values()) {
                if other != index && length(minus(*place, position)) <= LONGEST_LANE {
                    push(&mut star.lanes, &mut star.lane_count, other);
                }
            }
            star
        };
        (0..).zip(&self.0).map(describe).collect()
    }
}
