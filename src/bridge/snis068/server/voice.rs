//! Relaying speech between clients.
//!
//! A client must hold one of its crew's four slots to speak; the game calls a slot a talking stick.
//! Four speakers at a time can also be heard outside their own crews.

use std::time::Duration;

use super::*;

/// A speaker who has been silent for this long loses the slot to anyone who asks for it.
const MAX_SILENCE: Duration = Duration::from_secs(2);
/// The packets that each client may send, which is twice what speech needs.
pub(super) const PACKETS_PER_SECOND: u32 = 50;

#[derive(Debug, Default)]
pub(super) struct VoiceSlots([Option<Speaker>; 4]);

#[derive(Debug)]
struct Speaker {
    client: ClientId,
    last_heard: Instant,
}

impl VoiceSlots {
    pub(super) fn is_held_by(&self, client: ClientId) -> bool {
        self.slot_of(client).is_some()
    }

    fn slot_of(&self, client: ClientId) -> Option<usize> {
        self.0.iter().position(|slot| slot.as_ref().is_some_and(|it| it.client == client))
    }

    /// Returns the slot that a client holds or now gets, or `None` if all are in use.
    fn take(&mut self, client: ClientId, now: Instant) -> Option<u16> {
        let is_silent = |it: &Speaker| now - it.last_heard >= MAX_SILENCE;
        let slot = (self.slot_of(client))
            .or_else(|| self.0.iter().position(Option::is_none))
            .or_else(|| self.0.iter().position(|slot| slot.as_ref().is_some_and(is_silent)))?;
        self.0[slot] = Some(Speaker { client, last_heard: now });
        Some(slot as u16)
    }

    fn release(&mut self, client: ClientId) {
        if let Some(slot) = self.slot_of(client) {
            self.0[slot] = None;
        }
    }
}

impl Server {
    /// Grants a slot if one is free. The protocol cannot refuse, so a request that is denied gets
    /// no reply.
    pub(super) fn grant_voice_slot(&mut self, request: &Request, now: Instant) {
        let crew = self.crews.get_mut(&request.crew_id);
        if crew.and_then(|crew| crew.voice_slots.take(request.client, now)).is_some() {
            let grant = OwnedFrame::zeroed(&layout::TALKING_STICK_GRANT);
            self.bridge.send(Audience::Client(request.client), grant.frame());
        }
    }

    pub(super) fn release_voice_slots(&mut self, client: ClientId, ship_id: u32) {
        self.crews.entry(ship_id).and_modify(|crew| crew.voice_slots.release(client));
        self.on_air.release(client);
    }

    /// Relays a voice packet. Late speech is useless, so a listener who is behind does not get it.
    pub(super) fn relay_voice(&mut self, request: &Request, voice: &Voice, now: Instant) {
        let Request { client: speaker, crew_id: ship_id, .. } = *request;
        let (Some(client), Some(crew)) =
            (self.clients.get_mut(&speaker), self.crews.get_mut(&ship_id))
        else {
            return;
        };
        let crew_slot = crew.voice_slots.take(speaker, now);
        let Some(crew_slot) = crew_slot.filter(|_| client.voice_rate.take(now)) else { return };
        let is_for_others = voice.destination != voice_destination::CREW;
        let on_air_slot = is_for_others.then(|| self.on_air.take(speaker, now)).flatten();
        let audiences = match (on_air_slot, voice.destination) {
            (None, _) => vec![Audience::Crew(ship_id)],
            (Some(_), voice_destination::CHANNEL) => self.crews_that_hear(ship_id),
            (Some(_), _) => vec![Audience::Everyone],
        };
        let voice = Voice { audio_chain: on_air_slot.unwrap_or(crew_slot), ..*voice };
        let Ok(voice) = Message::OpusAudioData(voice).to_frame() else { return };
        let core = self.core();
        let in_range = audiences.into_iter().flat_map(|audience| core.clients_in(audience));
        let listeners = in_range.filter(|&id| id != speaker && core.is_keeping_up(id));
        for id in listeners.collect::<Vec<_>>() {
            self.bridge.send(Audience::Client(id), voice.frame());
        }
    }
}
