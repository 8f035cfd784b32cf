//! Putting a control back where this station set it, if a server has lost that setting.
//!
//! A setting belongs to the station from when the ship shows it until the ship shows something
//! else: a crewmate has moved the control, a preset has, or the ship has died. Only a setting that
//! still belongs to the station is restored, and only when the ship has been rebuilt without it.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::ship::ShipState;
use super::{Generation, Position, Status};
use crate::protocol::OwnedFrame;

/// A setting that has not changed for this many ticks is in every saved copy of the ship. The game
/// saves a ship every 100 ticks, and the multiverse writes it to disk some time later.
const TICKS_UNTIL_SAVED: u32 = 400;
/// An estimate of a server's uptime can be wrong by this much.
const CLOCK_ERROR: Duration = Duration::from_secs(2);

/// The settings that belong to a station.
#[derive(Debug, Default)]
pub(super) struct OwnedSettings {
    settings: Vec<Owned>,
    /// What was last known of the ship. It is set from a disconnection until the station has judged
    /// what became of its settings.
    last_seen: Option<LastSeen>,
}

#[derive(Debug)]
struct Owned {
    /// The tag of the command that made the setting.
    tag: u64,
    request: OwnedFrame,
    position: u32,
    /// The positions that the control has had lately, any of which a saved copy may have.
    recent: RangeInclusive<u32>,
    /// The ticks since the station last moved the control.
    age: u32,
}

#[derive(Clone, Copy, Debug)]
struct LastSeen {
    ship_id: u32,
    fuel: f64,
    at: Instant,
    /// How long the server had been running at that time.
    uptime: Duration,
}

/// How the ship on a new connection is related to the one that the station last saw.
#[derive(Clone, Copy, Debug)]
enum Continuity {
    /// It is the same ship. It has lost nothing, so any difference is a crewmate's doing.
    Same,
    /// It was rebuilt from a copy, which may be some seconds older than what the station saw.
    SavedCopy,
    /// It is a new ship, whose controls started at their initial positions.
    New,
}

impl Position {
    /// The position as a number, which for a switch is 0 or 1.
    pub(super) fn value(self) -> u32 {
        match self {
            Self::Level(level) => level,
            Self::Switch(state) => state.min(1),
        }
    }

    /// What [`Position::value`] becomes when the server obeys `request`.
    pub(super) fn after(self, request: &OwnedFrame) -> u32 {
        let wanted = request.bytes().last().copied().unwrap_or(0).into();
        match self {
            Self::Level(_) => wanted,
            Self::Switch(_) => Self::Switch(wanted).value(),
        }
    }
}

impl OwnedSettings {
    pub(super) fn is_empty(&self) -> bool {
        self.settings.is_empty()
    }

    /// Notes that `request` has moved its control from the position `before`.
    pub(super) fn claim(&mut self, tag: u64, request: OwnedFrame, before: Position) {
        let (code, position) = (request.layout().code, before.after(&request));
        let mut positions = vec![before.value(), position];
        for earlier in self.settings.extract_if(.., |owned| owned.request.layout().code == code) {
            if earlier.age < TICKS_UNTIL_SAVED {
                positions.extend([*earlier.recent.start(), *earlier.recent.end()]);
            }
        }
        positions.sort_unstable();
        let recent = positions[0]..=positions[positions.len() - 1];
        self.settings.push(Owned { tag, request, position, recent, age: 0 });
    }

    /// Gives up the settings that the ship no longer shows. `is_moving` tells, by a request's code,
    /// which controls the station itself is moving.
    pub(super) fn observe(
        &mut self,
        generation: &Generation,
        ship: &ShipState,
        elapsed_ticks: u32,
        is_moving: impl Fn(u32) -> bool,
    ) {
        if self.last_seen.is_some() {
            return;
        }
        self.settings.retain_mut(|owned| {
            owned.age = owned.age.saturating_add(elapsed_ticks);
            let is_shown = owned.position_in(generation, ship) == Some(owned.position);
            ship.alive.0 != 0 && (is_shown || is_moving(owned.request.layout().code))
        });
    }

    /// Notes the ship as it was when the connection ended. `last_heard` is when the server last
    /// sent anything.
    pub(super) fn handle_disconnect(
        &mut self,
        ship: &ShipState,
        status: &Status,
        last_heard: Instant,
    ) {
        if !self.is_empty() && self.last_seen.is_none() {
            let uptime = status.clock.map(|clock| clock.uptime_at(last_heard)).unwrap_or_default();
            self.last_seen =
                Some(LastSeen { ship_id: ship.id, fuel: ship.fuel, at: last_heard, uptime });
        }
    }

    /// After a reconnection, takes out the settings that the server has lost, with their tags. Call
    /// this only once the login is accepted. It waits until the server has told its time.
    pub(super) fn take_lost(
        &mut self,
        generation: &Generation,
        ship: &ShipState,
        status: &Status,
        now: Instant,
    ) -> Vec<(u64, OwnedFrame)> {
        let (Some(last), Some(clock)) = (self.last_seen, status.clock) else { return Vec::new() };
        self.last_seen = None;
        // A server that has restarted can give the ship its old id again.
        let margin = CLOCK_ERROR.min(last.uptime / 2);
        let has_restarted = clock.uptime_at(now) < now.duration_since(last.at) + margin;
        // A new ship has a full tank, and a saved copy about as much fuel as was last seen.
        let has_old_fuel = ship.fuel < f64::midpoint(last.fuel, 1.0);
        let continuity = if ship.id == last.ship_id && !has_restarted {
            Continuity::Same
        } else if status.may_be_saved_copy && has_old_fuel {
            Continuity::SavedCopy
        } else {
            Continuity::New
        };
        let new_ship = (generation.new_ship)();
        let is_lost = |owned: &mut Owned| {
            let shown = owned.position_in(generation, ship);
            let is_untouched = match continuity {
                Continuity::Same => false,
                Continuity::SavedCopy => {
                    owned.age < TICKS_UNTIL_SAVED
                        && shown.is_some_and(|it| owned.recent.contains(&it))
                }
                Continuity::New => {
                    let is_alone = status.had_crew == Some(false) && !status.has_crewmates;
                    is_alone || shown == owned.position_in(generation, &new_ship)
                }
            };
            is_untouched && shown != Some(owned.position)
        };
        self.settings.extract_if(.., is_lost).map(|owned| (owned.tag, owned.request)).collect()
    }
}

impl Owned {
    fn position_in(&self, generation: &Generation, ship: &ShipState) -> Option<u32> {
        (generation.read_control)(self.request.layout().code, ship).map(Position::value)
    }
}
