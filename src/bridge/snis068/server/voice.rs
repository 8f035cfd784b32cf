//! Speech between clients. A crew has four talking sticks, and four speakers at a time can be heard
//! beyond their own crews.

use std::time::Duration;

use super::*;

/// A holder who has been silent for this long gives way to anyone who asks.
const PATIENCE: Duration = Duration::from_secs(2);
/// Twice what speech needs.
const PACKETS_PER_SECOND: u32 = 50;

#[derive(Debug, Default)]
pub(super) struct Sticks([Option<Holder>; 4]);

#[derive(Debug)]
struct Holder {
    client: ClientId,
    last_heard: Instant,
}

impl Sticks {
    fn held_by(&self, client: ClientId) -> Option<usize> {
        self.0.iter().position(|stick| stick.as_ref().is_some_and(|it| it.client == client))
    }

    pub(super) fn is_held(&self, client: ClientId) -> bool {
        self.held_by(client).is_some()
    }

    /// The number of the stick that a client holds, or now gets.
    fn take(&mut self, client: ClientId, now: Instant) -> Option<u16> {
        let is_idle = |it: &Holder| now.duration_since(it.last_heard) >= PATIENCE;
        let number = (self.held_by(client))
            .or_else(|| self.0.iter().position(Option::is_none))
            .or_else(|| self.0.iter().position(|stick| stick.as_ref().is_some_and(is_idle)))?;
        self.0[number] = Some(Holder { client, last_heard: now });
        Some(number as u16)
    }

    fn release(&mut self, client: ClientId) {
        self.held_by(client).into_iter().for_each(|number| self.0[number] = None);
    }
}

/// There is no message for no.
pub(super) fn grant(session: &mut Session, bridge: &mut Bridge, client: ClientId, now: Instant) {
    if bridge.sticks.take(client, now).is_some() {
        let grant = OwnedFrame::zeroed(&layout::TALKING_STICK_GRANT);
        session.deliver(Audience::Client(client), grant.frame());
    }
}

impl ServerRules {
    pub(super) fn silence(&mut self, client: ClientId, ship_id: u32) {
        self.bridges.entry(ship_id).and_modify(|bridge| bridge.sticks.release(client));
        self.on_air.release(client);
    }

    /// Late speech is worth nothing, so a listener who is behind misses it.
    pub(super) fn relay_voice(
        &mut self,
        session: &mut Session,
        &Request { client, ship_id, .. }: &Request,
        voice: &Voice,
        now: Instant,
    ) {
        let (Some(station), Some(bridge)) =
            (self.stations.get_mut(&client), self.bridges.get_mut(&ship_id))
        else {
            return;
        };
        let breath =
            station.breath.get_or_insert_with(|| RateLimiter::per_second(PACKETS_PER_SECOND, now));
        let Some(own) = bridge.sticks.take(client, now).filter(|_| breath.take(now)) else {
            return;
        };
        let on_air = Some(voice.destination)
            .filter(|&destination| destination != voice_destination::CREW)
            .and_then(|_| self.on_air.take(client, now));
        let crews = match (on_air, voice.destination) {
            (None, _) => vec![ship_id],
            (Some(_), voice_destination::CHANNEL) => self.tuned_to(ship_id).collect(),
            (Some(_), _) => crews_of(session, Audience::Everyone),
        };
        let voice = Message::OpusAudioData(Voice { audio_chain: on_air.unwrap_or(own), ..*voice });
        let Ok(voice) = voice.to_frame() else { return };
        let members = crews.iter().flat_map(|&id| session.crew(id)).flat_map(|crew| &crew.members);
        let listeners = members.copied().filter(|&id| id != client && session.is_keeping_up(id));
        for id in listeners.collect::<Vec<_>>() {
            session.deliver(Audience::Client(id), voice.frame());
        }
    }
}
