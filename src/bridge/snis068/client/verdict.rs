//! Telling when a login can no longer be refused, and who else is aboard.
//!
//! The original server makes any ship that it lacks and starts play at once. It then asks its
//! multiverse about the ship. Seconds later it either refuses the login, or silently replaces the
//! ship with the multiverse's saved copy. No message says "accepted", so the station works that out
//! from the age of the ship and of the server.

use crate::bridge::snis068::Ship;

/// The multiverse answers within 5 s. Time is counted in ticks, so that it does not run out while a
/// refusal is waiting to be read.
const TICKS_TO_VERDICT: u32 = 60;
/// A server that has just started takes up to 10 s to find its multiverse.
const TICKS_TO_FIND_MULTIVERSE: u32 = 110;
/// The server saves its accepted ships this often.
const SAVE_PERIOD_TICKS: u32 = 100;
/// A ship's `rpm` starts at 0 and gains 10 in each tick, so a ship with this much is a second old.
const RPM_AFTER_A_SECOND: u8 = 100;

/// What one connection has shown about the standing of its ship.
#[derive(Debug, Default)]
pub(super) struct Verdict {
    /// The server is one of snisnet's, which has no multiverse and accepts a login at once.
    pub(super) is_snisnet: bool,
    /// Whether somebody was aboard before this station, once that has been shown.
    pub(super) had_crew: Option<bool>,
    /// Whether the server's console line said that somebody was aboard. The original server can be
    /// wrong about it, since it miscounts once an earlier crew has left.
    pub(super) announced_crew: Option<bool>,
    /// Whether another station has been aboard, before this one or since.
    pub(super) has_crewmates: bool,
    /// The multiverse has replaced the ship with its saved copy.
    pub(super) is_restored: bool,
    /// The ticks since the time for a refusal ended, once it has.
    ticks_since_verdict: Option<u32>,
    /// The ship is at least this many ticks old.
    least_age: u32,
    previous: Option<Ship>,
}

impl Verdict {
    /// Whether the time for a refusal is over.
    pub(super) fn is_given(&self) -> bool {
        self.is_snisnet || self.ticks_since_verdict.is_some()
    }

    /// Whether a ship that this login created has been saved.
    pub(super) fn is_saved(&self) -> bool {
        self.is_snisnet || self.ticks_since_verdict.is_some_and(|ticks| ticks > SAVE_PERIOD_TICKS)
    }

    /// Reads a line of the game master's console, in which the server announces each login. The
    /// first line about the own ship is about this station, and later ones are about crewmates.
    pub(super) fn read_console_line(&mut self, line: &[u8], ship_id: u32) {
        if ship_named_in(line) != Some(ship_id) {
            return;
        }
        let openings = [(&b"NEW BRIDGE "[..], false), (b"CREW MEMBER ", true)];
        let Some((rest, joins_crew)) = openings
            .into_iter()
            .find_map(|(start, joins)| Some((line.strip_prefix(start)?, joins)))
        else {
            return;
        };
        self.has_crewmates |= joins_crew;
        if self.announced_crew.is_none() {
            self.announced_crew = Some(joins_crew);
            // The original server says "JOINED" here.
            self.is_snisnet = rest.starts_with(b"ACCEPTED");
            if self.is_snisnet || joins_crew {
                self.had_crew = Some(joins_crew);
            }
        }
    }

    /// Notes the end of the server's tick number `tick`. `ship` decodes the own ship's update.
    pub(super) fn end_tick(&mut self, tick: u32, ship: impl FnOnce() -> Option<Ship>) {
        if let Some(ticks) = &mut self.ticks_since_verdict {
            *ticks = ticks.saturating_add(1);
        }
        if self.is_given() {
            return;
        }
        self.least_age += 1;
        if let Some(ship) = ship() {
            self.observe(ship, tick);
        }
        let is_overdue = self.least_age >= TICKS_TO_VERDICT
            && tick >= TICKS_TO_FIND_MULTIVERSE + TICKS_TO_VERDICT;
        if self.is_restored || is_overdue {
            self.ticks_since_verdict = Some(0);
        }
    }

    /// A ship's `temp` starts at 0 and changes by at most 1 in a tick. So the ship is at least that
    /// many ticks old, unless the value came from a saved copy, and a jump shows that it did.
    fn observe(&mut self, ship: Ship, tick: u32) {
        self.least_age = self.least_age.max(ship.temp.into());
        self.is_restored |= u32::from(ship.temp) > tick;
        match self.previous.replace(ship) {
            None => {
                // A ship lasts only while somebody is aboard, so one that is not new has a crew.
                let had_crew = ship.rpm >= RPM_AFTER_A_SECOND || self.had_crew == Some(true);
                self.had_crew = Some(had_crew);
                self.has_crewmates |= had_crew;
            }
            // A respawn resets the ship too.
            Some(previous) if previous.alive != 0 => {
                let elapsed = ship.timestamp.saturating_sub(previous.timestamp);
                self.is_restored |= u32::from(ship.temp.abs_diff(previous.temp)) > elapsed.max(1)
                    || ship.fuel > previous.fuel;
            }
            Some(_) => {}
        }
    }
}

/// The id at the end of a console line that ends in ", SHIP 123".
fn ship_named_in(line: &[u8]) -> Option<u32> {
    let line = line.trim_ascii_end();
    let (words, id) = line.split_at(line.iter().rposition(|byte| !byte.is_ascii_digit())? + 1);
    str::from_utf8(id).ok()?.parse().ok().filter(|_| words.ends_with(b", SHIP "))
}
