//! A server for an engine's own protocol.

mod handshake;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use smallvec::SmallVec;

use super::*;
use crate::protocol::Password;
use crate::server::{
    Audience, Batch, Changes, ClientId, ClientInfo, Core, CrewKey, Event, Flush, GameServer,
    IdSequence, Input, Limits, Priority, Profile, Request, Transport, View,
};

const MAX_TICK_RATE: u32 = 120;
/// An application that services the server once a frame must still take in long messages quickly.
const READ_SIZE: usize = 64 * 1024;

/// The settings of an engine's server.
#[derive(Clone, Debug)]
pub struct ServerConfig {
    /// The game and its version.
    pub title: Title,
    /// The server's password, as typed. It may be empty.
    pub password: Password,
    /// Ticks a second, from 1 to 120.
    pub tick_rate: u32,
    /// The most bytes in a client's message.
    pub longest_request: usize,
}

impl ServerConfig {
    /// The default for `tick_rate`.
    pub const TICK_RATE: u32 = 20;
    /// The default for `longest_request`.
    pub const LONGEST_REQUEST: usize = 1 << 20;

    /// The default settings for a game.
    pub fn new(title: Title) -> Self {
        let (tick_rate, longest_request) = (Self::TICK_RATE, Self::LONGEST_REQUEST);
        Self { title, password: Password::default(), tick_rate, longest_request }
    }
}

/// An engine's server, without sockets.
#[derive(Debug)]
pub struct Server {
    /// The connections, the crews and the objects.
    pub core: Core,
    /// The application's values for browsers to show.
    pub values: Values,
    config: ServerConfig,
    /// Derived from the server's password, if it has one.
    key: Option<Password>,
    /// The secret from which nonces and the server's id are derived.
    seed: Password,
    /// The application's words for some causes of refusal.
    refusals: Vec<(ErrorKind, String)>,
    ids: IdSequence,
    /// The long messages that have partly arrived.
    incomplete: BTreeMap<ClientId, Parts>,
}

impl Server {
    /// A server with an empty world. `seed` must be random, and new for each server.
    pub fn new(config: ServerConfig, limits: Limits, seed: [u8; 32], now: Instant) -> Result<Self> {
        let ServerConfig { title, ref password, tick_rate, longest_request } = config;
        if !(1..=MAX_TICK_RATE).contains(&tick_rate) {
            let message = format!("tick_rate is {tick_rate}, not 1 to {MAX_TICK_RATE}");
            return Err(Error::invalid(message));
        }
        check_size("longest message", longest_request, LONGEST_MESSAGE)?;
        let tick_period = Duration::from_secs(1) / tick_rate;
        Ok(Self {
            core: Core::new(&PROTOCOL, tick_period, Flush::AtOnce, limits, now)?,
            values: Values::default(),
            key: (!password.0.is_empty()).then(|| title.server_key(&password.0)),
            config,
            seed: Password(seed.into()),
            refusals: Vec::new(),
            ids: IdSequence::default(),
            incomplete: BTreeMap::new(),
        })
    }

    /// Makes an object, and returns its id. With `crew`, only that crew sees the object at first, and
    /// it is deleted with that crew.
    pub fn add_object(&mut self, object: Payload, crew: Option<u32>) -> Result<u32> {
        let state = object.to_frame(&layout::OBJECT, "object", LONGEST_OBJECT)?;
        if let Some(crew_id) = crew {
            self.core.crew(crew_id)?;
        }
        self.core.world.check_room()?;
        let id = self.ids.allocate()?;
        self.core.world.insert(id, state, crew, true).map(|_| id)
    }

    /// Replaces an object's data. Nothing is sent if the data is the same.
    #[inline]
    pub fn set_object(&mut self, id: u32, data: &[u8]) -> Result<()> {
        check_size("object", data.len(), LONGEST_OBJECT)?;
        let mut object = self.core.world.edit(id)?;
        if object.get().state().rest() != data {
            object.state_mut().set_rest(data);
        }
        Ok(())
    }

    /// Sends a reliable message to every client in `audience`, or fails and sends it to none.
    ///
    /// It fails if they all have over `max_queued_bytes` waiting, because then the sender is too fast.
    /// If only some have, those are too slow, and any that is twice as far behind is disconnected.
    pub fn send(&mut self, audience: Audience, message: Payload) -> Result<()> {
        let (message, core) = (message.to_message()?, &mut self.core);
        core.check_audience(audience)?;
        let clients: SmallVec<[(ClientId, usize); 8]> =
            core.clients_in(audience).map(|id| (id, core.reliable_bytes(id))).collect();
        let limit = core.limits.max_queued_bytes;
        if !clients.is_empty() && clients.iter().all(|&(_, queued)| queued > limit) {
            let why = format!("over {limit} bytes, which is max_queued_bytes, wait to be sent");
            return Err(Error::new(ErrorKind::Limit, why));
        }
        let mut pieces = Vec::<Arc<[u8]>>::new();
        if message.bytes().len() > PART_SIZE {
            split(message.frame(), |piece| pieces.push(piece.into()));
        }
        for (id, queued) in clients {
            if queued / 2 > limit {
                let why = format!("it is not keeping up, and over twice {limit} bytes wait");
                core.disconnect(id, Error::new(ErrorKind::Limit, why), core.clock.tick_began);
            } else if pieces.is_empty() {
                core.send(Audience::Client(id), message.frame(), Priority::Normal);
            } else {
                core.send_pieces(id, &pieces);
            }
        }
        Ok(())
    }

    /// Changes a client's roles, and tells the client.
    pub fn set_roles(&mut self, id: ClientId, roles: u32) -> Result<()> {
        self.core.client(id)?;
        self.core.set_roles(id, roles);
        self.send_urgent(id, &roles_frame(roles));
        Ok(())
    }

    fn send_urgent(&mut self, id: ClientId, message: &OwnedFrame) {
        self.core.send(Audience::Client(id), message.frame(), Priority::Urgent);
    }

    fn handle_request(&mut self, request: Request) -> Result<()> {
        let mut parts = self.incomplete.remove(&request.client).unwrap_or_default();
        let whole = parts.join(request.message, self.config.longest_request)?;
        if !parts.is_empty() {
            self.incomplete.insert(request.client, parts);
        }
        let Some(message) = whole else { return Ok(()) };
        if !message.layout().handling.is_reserved {
            self.core.push_event(Event::Request(Request { message, ..request }));
        } else if let Some(Message::Ping(token)) = Message::of(message.frame()) {
            self.send_urgent(request.client, &framed(Message::Pong(token)));
        }
        Ok(())
    }

    fn welcome(&mut self, client: &ClientInfo, transport: &mut dyn Transport) {
        let mut out = Batch::default();
        out.push_typed(&Message::Welcome(Welcome {
            crew_id: client.crew_id,
            client: client.id.0,
            roles: client.roles,
            tick_rate: self.config.tick_rate,
            longest_message: self.config.longest_request as u32,
            ..Welcome::default()
        }));
        let view = View { crew_id: client.crew_id, baseline: 0 };
        self.core.world.write_objects(view, &mut out, |_, object, _, out| out.push(object.state()));
        out.push(self.tick_frame().frame());
        self.core.welcome(client.id, out, transport);
    }

    fn send_snapshots(&mut self, transport: &mut dyn Transport, now: Instant) {
        let (recipients, tick) = (self.core.begin_snapshot(now), self.tick_frame());
        let mut changes = Changes::new(&self.core.world);
        for (_, object) in self.core.world.changed() {
            changes
                .add(object, changes.baseline(), None, |since, out| object.write_since(since, out));
        }
        let mut out = Batch::default();
        for group in recipients.chunk_by(|a, b| a.view == b.view) {
            let (view, world) = (group[0].view, &self.core.world);
            out.clear();
            if view.baseline == changes.baseline() {
                changes.write(world, view.crew_id, &mut out);
            } else {
                world.write_view(view, &mut out, |_, it, since, out| it.write_since(since, out));
            }
            out.push(tick.frame());
            for recipient in group {
                self.core.send_snapshot(recipient.id, &out, transport);
            }
        }
        self.core.finish_snapshot();
    }

    fn tick_frame(&self) -> OwnedFrame {
        let clock = &self.core.clock;
        let time_us = (clock.tick_began - clock.started).as_micros() as u64;
        framed(Message::Tick(Tick { tick: clock.tick, time_us, ..Tick::default() }))
    }
}

impl GameServer for Server {
    fn core(&self) -> &Core {
        &self.core
    }

    fn core_mut(&mut self) -> &mut Core {
        &mut self.core
    }

    fn profile(&self) -> Profile {
        Profile {
            service_type: self.config.title.game.text().into(),
            nickname: crate::lobby::SNISNET_NICKNAME,
            read_size: READ_SIZE,
            shortest_urgent_request: 1,
        }
    }

    fn handle_input(&mut self, now: Instant) {
        while let Some(input) = self.core.poll_input(now) {
            let (id, outcome) = match input {
                Input::Request(request) => (request.client, self.handle_request(request)),
                Input::Handshake(id, message) => {
                    (id, self.handle_handshake(id, message.frame(), now))
                }
            };
            if let Err(error) = outcome {
                self.core.disconnect(id, error, now);
            }
        }
    }

    /// A client's roles change only as the application takes that request, so the application can
    /// overrule them before they count. Each request has the roles that its sender has at that time.
    fn poll_event(&mut self) -> Option<Event> {
        loop {
            let mut event = self.core.poll_event()?;
            if let Event::Request(request) = &mut event {
                if let Some(roles) = roles_in(request.frame()) {
                    request.roles = roles;
                    // This fails only if the sender has left, and then there is nothing to change.
                    _ = self.set_roles(request.client, roles);
                }
                match self.core.client(request.client) {
                    Ok(sender) => request.roles = sender.roles,
                    Err(_) if self.core.crew(request.crew_id).is_err() => continue,
                    Err(_) => {}
                }
            }
            return Some(event);
        }
    }

    fn transmit(&mut self, transport: &mut dyn Transport, now: Instant) {
        while let Some(client) = self.core.next_newcomer() {
            self.welcome(&client, transport);
        }
        self.handle_input(now);
        self.core.flush_urgent(transport);
        if self.core.is_snapshot_due() {
            self.send_snapshots(transport, now);
        }
        self.core.flush_reliable(transport);
        while let Some(mut closed) = self.core.poll_closed() {
            self.incomplete.remove(&closed.client.id);
            if let Some(goodbye) = self.goodbye(&closed.reason) {
                closed.last_bytes.extend_from_slice(goodbye.bytes());
            }
            transport.close(closed.client.id, closed.last_bytes);
        }
    }

    fn crew_key(&self, name: &[u8], password: &[u8]) -> Result<CrewKey> {
        self.config.title.login(name, password, 0).map(|login| CrewKey::of(&login))
    }

    fn add_crew(&mut self, name: &[u8], key: CrewKey, now: Instant) -> Result<u32> {
        auth::crew_name(name)?;
        self.core.add_crew(name, key, now, || self.ids.allocate())
    }
}
