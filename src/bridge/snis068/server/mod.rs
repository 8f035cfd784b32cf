//! A server for SNIS068 clients, and all that it does for them without a simulation.

mod clock_sync;
mod comms;
mod controls;
mod flow;
mod login;
mod new_ship;
mod objects;
mod playback;
mod render_budget;
mod requests;
mod safety;
mod screens;
mod send;
mod text;
mod voice;
mod waypoints;

pub(super) use login::effective_roles;

use std::collections::BTreeMap;
use std::time::Instant;

pub(super) use playback::Recordings;

use super::*;
use crate::bridge::server::{Bridge, BridgeServer, Config, Interest, SafeMessage, check_room};
use crate::protocol::{AsExact, CText, Frame, Layout, Login, OwnedFrame, States, Typed};
use crate::rate_limiter::RateLimiter;
use crate::server::{
    Audience, Batch, ClientId, ClientInfo, Core, CrewKey, Event, GameServer, IdSequence, Input,
    Profile, Request, SnapshotId, Transport,
};
use crate::{Error, ErrorKind, Result};
use clock_sync::{ClientClock, Trailer};
use controls::Presets;
use flow::Flows;
use render_budget::RenderBudget;
use voice::VoiceSlots;

type Exact = crate::protocol::Exact<Message>;
type Raw = <Message as Typed>::Raw;

/// The horizon is the longest range of the science station.
const DEFAULT_INTEREST: Interest = Interest { near: 30_000.0, horizon: 200_000.0, far_ticks: 20 };

/// An SNIS068 server without sockets or a simulation.
#[derive(Debug)]
pub struct Server {
    /// The part that every generation shares.
    pub bridge: Bridge,
    ids: IdSequence,
    /// By the id of their ship.
    crews: BTreeMap<u32, Crew>,
    clients: BTreeMap<ClientId, Client>,
    /// The sky, the stars and the buttons that were sent to every crew. New crews get them too.
    scenery: States,
    render_budget: RenderBudget,
    /// The speakers who are heard outside their own crews.
    on_air: VoiceSlots,
}

/// What this generation stores for each crew.
#[derive(Debug)]
struct Crew {
    presets: Presets,
    power_flows: Flows,
    coolant_flows: Flows,
    /// The station that its projectors show.
    on_screen: u8,
    /// The application has selected a target, which the crew may not have been sent yet.
    has_new_target: bool,
    /// The comms channel that it is tuned to.
    channel: u32,
    voice_slots: VoiceSlots,
}

/// What this generation stores for each client that has logged in.
#[derive(Debug)]
struct Client {
    /// The faction that it asked for, if its ship is new.
    faction: u8,
    clock: ClientClock,
    voice_rate: RateLimiter,
    /// It has changed a control that is part of UPDATE_SHIP.
    awaits_ship: bool,
    /// The first snapshot before which it may be sent an extra UPDATE_SHIP again.
    next_extra_ship: SnapshotId,
}

impl Server {
    /// A server with an empty world.
    pub fn new(config: Config, now: Instant) -> Result<Self> {
        let mut bridge = Bridge::new(&PROTOCOL, config, now)?;
        // The server that was recorded has already left out what was far away.
        let unlimited =
            Interest { near: f64::INFINITY, horizon: f64::INFINITY, ..DEFAULT_INTEREST };
        bridge.set_interest(if bridge.is_replay() { unlimited } else { DEFAULT_INTEREST })?;
        let (ids, crews, clients, scenery, render_budget, on_air) = Default::default();
        Ok(Self { bridge, ids, crews, clients, scenery, render_budget, on_air })
    }

    fn welcome(&mut self, client: &ClientInfo, transport: &mut dyn Transport, now: Instant) {
        let (mut out, trailer) = (Batch::default(), Trailer::new(&self.bridge, true, now));
        let Some(Client { clock, .. }) = self.clients.get_mut(&client.id) else { return };
        out.push_typed(&Message::IdClientShip(Welcome { ship_id: client.crew_id }));
        if let Ok(line) = login::acceptance_line(&self.bridge.core, client.crew_id) {
            out.push(line.frame());
        }
        trailer.write_clock_samples(clock, &mut out);
        self.bridge.write_world(client, &mut out);
        if let Some(crew) = self.crews.get(&client.crew_id) {
            crew.write_screens(client, &mut out);
        }
        trailer.write(clock, &mut out);
        self.bridge.core.welcome(client.id, out, transport);
    }

    /// A client interpolates between the last four updates of its ship, and they must span three
    /// ticks. So an extra UPDATE_SHIP is sent in at most every other tick.
    fn answer_settings(&mut self, now: Instant) {
        let snapshot = self.bridge.core.world.next_snapshot();
        while let Some((id, ship_id)) = self.bridge.next_awaiting_answer(now) {
            if let Some(client) = self.clients.get_mut(&id)
                && std::mem::take(&mut client.awaits_ship)
                && snapshot >= client.next_extra_ship
            {
                client.next_extra_ship = snapshot + 2;
                self.bridge.send_own_ship(id, ship_id);
            }
            self.bridge.send_own_ship_patches(id, ship_id);
        }
    }

    fn send_snapshots(&mut self, transport: &mut dyn Transport, now: Instant) {
        let trailer = Trailer::new(&self.bridge, self.bridge.are_statistics_due(), now);
        self.render_budget.ration_sparks(&mut self.bridge);
        for (&ship_id, crew) in &mut self.crews {
            crew.refresh_screens(&mut self.bridge, ship_id);
        }
        self.bridge.send_snapshots(transport, now, |id, out| {
            if let Some(client) = self.clients.get_mut(&id) {
                trailer.write(&mut client.clock, out);
            }
        });
    }

    fn close_connections(&mut self, transport: &mut dyn Transport) {
        while let Some(mut closed) = self.bridge.poll_closed() {
            let ClientInfo { id, crew_id, .. } = closed.client;
            self.release_voice_slots(id, crew_id);
            self.clients.remove(&id);
            if !closed.was_playing
                && let Some(refusal) = login::refusal(&closed.reason)
            {
                closed.last_bytes.extend_from_slice(refusal.bytes());
            }
            transport.close(id, closed.last_bytes);
        }
    }
}

/// Encodes a message safely, and sends it to a whole crew.
fn send_to_crew(bridge: &mut Bridge, ship_id: u32, message: &Message) -> Result<()> {
    bridge.send(Audience::Crew(ship_id), message.encode_safely(&Raw::default())?.frame());
    Ok(())
}

impl GameServer for Server {
    fn core(&self) -> &Core {
        &self.bridge.core
    }

    fn core_mut(&mut self) -> &mut Core {
        &mut self.bridge.core
    }

    fn profile(&self) -> Profile {
        self.bridge.profile()
    }

    fn handle_input(&mut self, now: Instant) {
        while let Some(input) = self.bridge.core.poll_input(now) {
            match input {
                Input::Request(request) => self.handle_request(request, now),
                Input::Handshake(id, message) => {
                    if let Err(error) = self.log_in(id, message.frame(), now) {
                        self.bridge.core.disconnect(id, error, now);
                    }
                }
            }
        }
    }

    fn poll_event(&mut self) -> Option<Event> {
        let event = self.bridge.poll_event()?;
        match &event {
            // A failure removes the crew, and is reported by the events that follow.
            Event::CrewFormed { crew_id, .. } => _ = self.spawn_ship(*crew_id),
            Event::CrewGone { crew_id, .. } if self.bridge.own_ship(*crew_id).is_none() => {
                self.crews.remove(crew_id);
            }
            Event::Request(request) => self.apply_request(request),
            _ => {}
        }
        Some(event)
    }

    fn transmit(&mut self, transport: &mut dyn Transport, now: Instant) {
        while let Some(client) = self.bridge.core.next_newcomer() {
            self.welcome(&client, transport, now);
        }
        self.handle_input(now);
        self.answer_settings(now);
        self.bridge.core.flush_urgent(transport);
        if self.bridge.prepare_snapshot() {
            self.send_snapshots(transport, now);
        }
        self.close_connections(transport);
    }

    fn crew_key(&self, name: &[u8], password: &[u8]) -> Result<CrewKey> {
        login::checked_names(name, password, ROLE_ALL).map(|login| CrewKey::of(&login))
    }

    fn add_crew(&mut self, name: &[u8], key: CrewKey, now: Instant) -> Result<u32> {
        self.crew_key(name, b"")?;
        let ship_id = self.bridge.add_crew(name, key, now, || self.ids.allocate())?;
        self.spawn_ship(ship_id).map(|()| ship_id)
    }
}

impl BridgeServer for Server {
    fn bridge(&self) -> &Bridge {
        &self.bridge
    }

    fn bridge_mut(&mut self) -> &mut Bridge {
        &mut self.bridge
    }

    fn add_frame(&mut self, update: Frame, crew: Option<u32>) -> Result<u32> {
        self.add_object(&Exact::of(update)?, crew)
    }

    fn set_frame(&mut self, change: Frame) -> Result<()> {
        self.set_object(&Exact::of(change)?)
    }

    fn send_frame(&mut self, audience: Audience, message: Frame) -> Result<()> {
        self.send(audience, &Exact::of(message)?)
    }
}
