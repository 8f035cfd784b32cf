//! The requests that the library handles itself.
//!
//! Each is decoded once, at one of two moments. Talk and clock requests are answered as they arrive.
//! Controls are applied as the application takes them, so that whatever it does in reply is never
//! undone by an earlier request.

use super::*;
use crate::bridge::Policy;

/// Whether a request is decoded as it arrives, and so not when the application takes it.
fn is_handled_on_arrival(layout: &Layout) -> bool {
    matches!(
        layout.code,
        code::LATENCY_CHECK
            | code::REQUEST_UNIVERSE_TIMESTAMP
            | code::TALKING_STICK_REQUEST
            | code::TALKING_STICK_RELEASE
            | code::OPUS_AUDIO_DATA
            | code::COMMS_SAY
            | code::DEMON_SAY
            | code::CYCLE_MAINSCREEN_POINT_OF_VIEW
            | code::CYCLE_NAV_POINT_OF_VIEW
            | code::SCI_DETAILS
    )
}

impl Server {
    /// Checks a request that has just arrived, answers it if it can, and queues it.
    pub(super) fn handle_request(&mut self, mut request: Request, now: Instant) {
        let layout = request.frame().layout();
        let decoded =
            if is_handled_on_arrival(layout) { Message::of(request.frame()) } else { None };
        if let Some(corrected) = decoded.as_ref().and_then(safety::corrected_request) {
            request.message = corrected;
        }
        let may_speak = |crew: &Crew| crew.voice_slots.is_held_by(request.client);
        let is_muted = layout.code == code::OPUS_AUDIO_DATA
            && !self.crews.get(&request.crew_id).is_some_and(may_speak);
        if is_muted || !safety::is_valid_request(request.frame()) {
            return self.bridge.core.count_ignored_request(request.client);
        }
        if !self.bridge.authorise(&request, false, now) {
            return;
        }
        // A client toggles on these two, so what is sent back depends on what it shows now.
        if !matches!(layout.code, code::ROLE_ONSCREEN | code::SCI_SELECT_TARGET) {
            self.bridge.echo(&request, request.frame());
        }
        if let Some(message) = &decoded {
            self.answer(&request, message, now);
        }
        self.bridge.enqueue_request(request);
    }

    /// Applies a request that the application is about to take, if it is a control.
    pub(super) fn apply_request(&mut self, request: &Request) {
        let (layout, ship_id) = (request.frame().layout(), request.crew_id);
        let policy = Policy::of(layout);
        let is_control =
            layout.handling.is_setting || policy.is_answered_at_once || policy.echo.is_some();
        if !is_control || is_handled_on_arrival(layout) {
            return;
        }
        // Each of these causes a message for every crewmate.
        let is_shared =
            matches!(layout.code, code::WAYPOINT_ADD | code::WAYPOINT_CLEAR | code::CIPHER_GUESS);
        if is_shared && !self.bridge.take_echo(ship_id, self.bridge.core.clock.tick_began) {
            return;
        }
        let Some(message) = &Message::of(request.frame()) else { return };
        let before = self.bridge.own_ship(ship_id).map(OwnedFrame::from);
        // What cannot be done, such as adding an eleventh waypoint, is not the client's fault.
        _ = self.apply_control(ship_id, message);
        if let Some(client) = self.clients.get_mut(&request.client) {
            client.awaits_ship |=
                self.bridge.own_ship(ship_id) != before.as_ref().map(OwnedFrame::frame);
        }
    }

    /// Applies a control for a crew. Returns false if the message is no control that the library keeps.
    pub(super) fn apply_control(&mut self, ship_id: u32, message: &Message) -> Result<bool> {
        let Some(crew) = self.crews.get_mut(&ship_id) else { return Ok(false) };
        let bridge = &mut self.bridge;
        match *message {
            Message::RoleOnscreen(wanted) => crew.put_on_screen(bridge, ship_id, wanted)?,
            Message::SciSelectTarget(target) => waypoints::select(bridge, ship_id, target)?,
            Message::WaypointAdd(point) => waypoints::add(bridge, ship_id, point)?,
            Message::WaypointClear(row) => waypoints::remove(bridge, ship_id, row)?,
            Message::CipherGuess(KeyGuess { length, text, .. }) => {
                send_to_crew(bridge, ship_id, &Message::CipherKey(CipherKey { length, text }))?;
            }
            _ => return controls::apply(bridge, ship_id, crew, message),
        }
        Ok(true)
    }

    fn answer(&mut self, request: &Request, message: &Message, now: Instant) {
        let Some(client) = self.clients.get_mut(&request.client) else { return };
        match message {
            Message::LatencyCheck(probe) => {
                client.clock.handle_probe(probe, now - self.bridge.core.clock.started);
            }
            Message::RequestUniverseTimestamp => client.clock.invalidate(),
            Message::TalkingStickRequest => self.grant_voice_slot(request, now),
            Message::TalkingStickRelease => {
                self.release_voice_slots(request.client, request.crew_id)
            }
            Message::OpusAudioData(voice) => self.relay_voice(request, voice, now),
            Message::CommsSay(_) | Message::DemonSay(_) if self.bridge.config.relay_comms => {
                // A line that cannot be encoded is dropped, as a garbled one would be.
                _ = self.relay_comms(request.crew_id, message);
            }
            _ => {}
        }
    }
}
