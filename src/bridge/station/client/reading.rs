//! What a station shows: the ship, its contacts, its deck, and what a mission has put up.

use super::Station;
use crate::bridge::station::command::Situation;
use crate::bridge::station::contact::{Contact, Displays, Waypoint};
use crate::bridge::station::deck::Deck;
use crate::bridge::station::mission::{Cipher, Mission};
use crate::bridge::station::scan::Scan;
use crate::bridge::station::ship::ShipState;
use crate::bridge::station::star_map::Star;
use crate::bridge::station::survey::{Surroundings, Survey};
use crate::protocol::OwnedFrame;

/// Scans are asked for in rounds this many ticks apart, which leaves time for the answers.
const TICKS_BETWEEN_SCAN_ROUNDS: u32 = 3;
const MAX_SCANS_PER_ROUND: usize = 16;

impl Station {
    /// The readings of the own ship, once the server has described it fully.
    pub fn ship(&self) -> Option<ShipState> {
        self.survey().map(|survey| survey.ship)
    }

    /// What any of `displays` shows, nearest first. A contact tells only what those displays do.
    ///
    /// A SNIS001 server sends a scan only when asked. From the first call on, the station therefore
    /// asks for the scans that the game's science station would.
    pub fn contacts(&self, displays: Displays) -> Vec<Contact> {
        self.scans.mark_as_wanted();
        self.survey().map(|survey| survey.contacts(displays)).unwrap_or_default()
    }

    /// One look around, for a caller that wants [`Station::contacts`] for several sets of displays.
    pub fn surroundings(&self) -> Option<Surroundings<'_>> {
        self.scans.mark_as_wanted();
        self.survey().map(Surroundings::new)
    }

    /// The crew's waypoints, in the order of their rows.
    pub fn waypoints(&self) -> Vec<Waypoint> {
        self.survey().map(|survey| survey.waypoints()).unwrap_or_default()
    }

    /// What science can show of an object: one whose scan it remembers, its selection if that was
    /// ever scanned, or the own ship.
    pub fn scan(&self, id: u32) -> Option<Scan> {
        self.survey()?.scan(id)
    }

    /// The repair deck, once the server has sent it.
    pub fn deck(&self) -> Option<Deck> {
        (self.game().station.deck)(self.mirror())
    }

    /// What a mission has put on the crew's screens, once joined to a game that has missions.
    pub fn mission(&self) -> Option<Mission> {
        self.ship_id().and_then(|_| self.sessions[0].1.mission(&self.core.connection))
    }

    /// The message that the crew is to decipher, if there is one.
    pub fn cipher(&self) -> Option<Cipher> {
        self.sessions[0].1.cipher(&self.core.connection)
    }

    /// The star map, in order of name.
    pub fn stars(&self) -> Vec<Star> {
        self.sessions[0].1.stars(&self.core.connection)
    }

    /// Call this when a tick has ended.
    pub(super) fn ask_for_scans(&mut self) {
        let is_due = self.status().ticks.is_multiple_of(TICKS_BETWEEN_SCAN_ROUNDS);
        if let Some(request) = self.game().station.sensors.scan_request
            && is_due
            && self.scans.is_wanted()
            && let Some(survey) = self.survey()
        {
            let wanted = survey.wanted_scans().take(MAX_SCANS_PER_ROUND);
            let requests =
                wanted.filter_map(|id| OwnedFrame::with_value(request, id).ok()).collect();
            self.send_if_room(requests);
        }
    }
}

impl Situation for Station {
    fn survey(&self) -> Option<Survey<'_>> {
        let ship = self.sessions[0].1.ship(&self.core.connection)?;
        let sensors = &self.game().station.sensors;
        Survey::new(ship, self.mirror(), sensors, &self.scans, self.status().ticks)
    }

    fn expected_position(&self, request: &OwnedFrame, survey: &Survey) -> Option<u32> {
        let (generation, code) = (self.game().station, request.layout().code);
        let shown = (generation.read_control)(code, &survey.ship)
            .or_else(|| (generation.read_echoed_switch)(code, &survey.ship))?;
        let round_trip = self.core.connection.round_trip.unwrap_or_default();
        let sent =
            self.recent.unconfirmed(code, self.status().ticks, round_trip, self.protocol().tick);
        Some(sent.map_or(shown.value(), |sent| shown.after(sent)))
    }
}
