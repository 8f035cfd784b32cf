//! How connections begin and end: handshakes, logins, kicks and disconnections.

use std::fmt::Display;
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use super::connection::{Connection, InputState, Stage};
use super::{ClientId, ClientInfo, Core, CrewKey, Event, Traffic};
use crate::fair_share::Shares;
use crate::protocol::Login;
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// Why a connection ends.
#[derive(Clone, Debug)]
pub enum CloseReason {
    /// The application has kicked the client, with these words.
    Kicked(Vec<u8>),
    /// The peer only asked about the server, and has its answer. This is not logged.
    Answered,
    /// Any other cause.
    Error(Error),
}

impl From<Error> for CloseReason {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl CloseReason {
    /// The reason as the log and [`Event::ClientLeft`] give it.
    pub fn to_error(&self) -> Error {
        match self {
            Self::Kicked(words) => {
                Error::new(ErrorKind::Rejected, format_args!("kicked: {}", Printable(words)))
            }
            Self::Answered => Error::new(ErrorKind::Closed, "it has its answer"),
            Self::Error(error) => error.clone(),
        }
    }
}

/// A connection that has ended. The game may add a goodbye, and then closes it.
#[derive(Debug)]
pub struct Closed {
    /// The client.
    pub client: ClientInfo,
    /// Why the connection ended.
    pub reason: CloseReason,
    /// Whether the client had been welcomed.
    pub was_playing: bool,
    /// What the client should still be sent.
    pub last_bytes: Vec<u8>,
}

pub(super) fn full(cause: impl Display) -> Error {
    Error::new(ErrorKind::Full, cause)
}

/// The IP address that holds over half of the `places`, if it could give one to `newcomer` and still
/// hold as many. Loopback is the application's own machine, and never gives way.
pub(super) fn monopolist(
    shares: &Shares<IpAddr>,
    places: usize,
    newcomer: Option<IpAddr>,
) -> Option<IpAddr> {
    let fair_share = (places / 2).max(newcomer.map_or(0, |ip| shares.held_by(ip)) + 1);
    let (peer_ip, held) = shares.largest()?;
    (held > fair_share && !peer_ip.is_loopback()).then_some(peer_ip)
}

impl Core {
    /// Adds a new connection. If `max_handshakes` is reached, another handshake is evicted.
    pub fn accept(&mut self, address: SocketAddr, now: Instant) -> ClientId {
        while let Some(id) = self.handshake_displaced_by(address.ip()) {
            self.evict_handshake(id, now);
        }
        self.last_client.0 += 1;
        let id = self.last_client;
        self.connections.insert(id, Connection::new(id, address, self, now));
        self.handshaking.insert(id);
        id
    }

    /// Notes that a new connection comes from outside every local and private network.
    pub fn mark_remote(&mut self, id: ClientId) {
        self.connections.change(id, |connection| connection.info.is_remote = true);
    }

    /// The connection that [`Core::accept`] would evict. A driver reads it first, in case its login
    /// has arrived.
    pub fn handshake_displaced_by(&self, newcomer: IpAddr) -> Option<ClientId> {
        let is_full = self.handshaking.len() >= self.limits.max_handshakes;
        is_full.then(|| self.handshake_to_evict(Some(newcomer))).flatten()
    }

    /// The oldest handshake of the IP address that has the most, counting one for `newcomer`.
    pub fn handshake_to_evict(&self, newcomer: Option<IpAddr>) -> Option<ClientId> {
        let handshakes = self.handshakes().map(|it| (it.info.address.ip(), it.info.id));
        Shares::count(handshakes.clone().map(|(ip, _)| ip).chain(newcomer)).evictee(handshakes)
    }

    /// Whether the IP address of a connection has another handshake in progress.
    pub fn has_other_handshakes(&self, id: ClientId) -> bool {
        let peer_ip = self.connections.get(&id).map(|it| it.info.address.ip());
        self.handshakes().any(|it| it.info.id != id && Some(it.info.address.ip()) == peer_ip)
    }

    /// Drops a connection to make room, unless it has logged in.
    pub fn evict_handshake(&mut self, id: ClientId, now: Instant) {
        if self.handshaking.contains(&id) {
            self.disconnect(id, full("it had not logged in, and its place was needed"), now);
        }
    }

    /// The connections that the next tick will end because they have not logged in. A driver reads
    /// them first.
    pub fn overdue_handshakes(&self, now: Instant) -> impl Iterator<Item = ClientId> {
        let timeout = self.limits.handshake_timeout;
        let late = self.handshakes().take_while(move |it| now - it.connected_at >= timeout);
        // A client is not to blame while we hold its input back.
        late.filter(|it| it.input == InputState::Flowing).map(|it| it.info.id)
    }

    /// Counts a login, or a step of one that is costly or tests a password, against an address's
    /// rate. The input of that address's handshakes waits while it is over the rate.
    pub fn count_login(&mut self, peer_ip: IpAddr, now: Instant) {
        self.logins.of(peer_ip, now).take(now);
    }

    /// Puts a client in the crew that its login names, and returns that crew's id. If there is no
    /// such crew, one is formed with the id that `new_crew_id` gives for the client's address.
    pub fn log_in(
        &mut self,
        id: ClientId,
        login: &Login,
        now: Instant,
        new_crew_id: impl FnOnce(IpAddr) -> Result<u32>,
    ) -> Result<u32> {
        let gone = || Error::new(ErrorKind::NotFound, format_args!("there is no {id}"));
        let address = self.connections.get(&id).ok_or_else(gone)?.info.address;
        let peer_ip = address.ip();
        self.count_login(peer_ip, now);
        self.make_room_for_client(peer_ip, now)?;
        let crew_id = match self.crew_of(login) {
            Some(crew_id) => crew_id,
            None => {
                let key = CrewKey::of(login);
                self.form_crew(&login.name, key, Some(peer_ip), now, || new_crew_id(peer_ip))?
            }
        };
        let both = self.crews.get_mut(&crew_id).zip(self.connections.get_mut(&id));
        let (crew, connection) = both.ok_or_else(gone)?;
        crew.members.push(id);
        (crew.peer_ip, crew.empty_since) = (peer_ip, None);
        connection.stage = Stage::Announced;
        let info = &mut connection.info;
        (info.crew_id, info.name, info.key) = (crew_id, crew.name.clone(), crew.key);
        info.roles = login.roles;
        let joined = Event::ClientJoined(info.clone());
        self.handshaking.remove(&id);
        self.push_event(joined);
        let line =
            format!("{id} at {address} joined \"{}\" (ship {crew_id})", Printable(&login.name));
        self.peer_log.info(&mut self.log, peer_ip, line, now);
        Ok(crew_id)
    }

    /// Whether an IP address has `max_clients_per_host` clients. Loopback has no such limit.
    pub fn is_address_full(&self, peer_ip: IpAddr) -> bool {
        let from_same_ip = self.clients().filter(|other| other.address.ip() == peer_ip).count();
        !peer_ip.is_loopback() && from_same_ip >= self.limits.max_clients_per_host
    }

    /// Makes room for one more client, by dropping the newest client of an IP address that has most
    /// of them. Returns whether there was such an address.
    pub fn evict_surplus_client(&mut self, newcomer: Option<IpAddr>, now: Instant) -> bool {
        let Some(id) = self.surplus_client(newcomer) else { return false };
        self.disconnect(id, full("its address had most of the places, and one was needed"), now);
        true
    }

    /// Notes that the peer has closed a connection, or that the connection has failed for `cause`.
    pub fn handle_closed(&mut self, id: ClientId, cause: Option<Error>, now: Instant) {
        let Some(connection) = self.connections.get(&id) else { return };
        let was_read_to_end = connection.input == InputState::Flowing;
        let truncation = connection.decoder.finish().err().filter(|_| was_read_to_end);
        let closed = || Error::new(ErrorKind::Closed, "it closed the connection");
        self.disconnect(id, cause.or(truncation).unwrap_or_else(closed), now);
    }

    /// Disconnects a client, and drops its requests that the application has not taken.
    pub fn kick(&mut self, id: ClientId, words: &[u8], now: Instant) -> Result<()> {
        self.client(id)?;
        self.events.retain(|event| !matches!(event, Event::Request(it) if it.client == id));
        self.disconnect(id, CloseReason::Kicked(words.into()), now);
        Ok(())
    }

    /// Ends every connection, because the server is shutting down.
    pub fn disconnect_all(&mut self, now: Instant) {
        for id in self.connections.iter().map(|(id, _)| id).collect::<Vec<_>>() {
            self.disconnect(id, Error::new(ErrorKind::Closed, "the server has shut down"), now);
        }
        self.peer_log.report(&mut self.log);
    }

    /// Ends a connection. The client still gets the messages that were queued for it, unless it had
    /// logged in and was never welcomed.
    pub fn disconnect(&mut self, id: ClientId, reason: impl Into<CloseReason>, now: Instant) {
        let Some(connection) = self.connections.remove(&id) else { return };
        let (reason, was_playing) = (reason.into(), connection.stage == Stage::Playing);
        self.past_traffic.add(Traffic { queued_bytes: 0, ..connection.traffic });
        self.playing_count -= usize::from(was_playing);
        self.handshaking.remove(&id);
        self.newcomers.remove(&id);
        self.urgent.remove(&id);
        if connection.input == InputState::AwaitingRoom {
            self.awaiting_room.retain(|&waiting| waiting != id);
        }

        let (address, error) = (connection.info.address, reason.to_error());
        if connection.has_logged_in() {
            let name = Printable(&connection.info.name);
            let line = format!("{id} at {address} left \"{name}\": {error}");
            self.peer_log.info(&mut self.log, address.ip(), line, now);
            self.push_event(Event::ClientLeft(connection.info.clone(), error));
            self.leave_crew(id, connection.info.crew_id, now);
        } else if !matches!(reason, CloseReason::Answered) {
            let line = format!("{address} did not join: {error}");
            self.peer_log.info(&mut self.log, address.ip(), line, now);
        }

        let was_refused = connection.is_newcomer();
        let Connection { info: client, unsent, mut reliable, .. } = connection;
        let mut last_bytes = Vec::from(unsent);
        if !was_refused {
            last_bytes.append(&mut reliable.urgent);
            last_bytes.append(&mut reliable.normal);
        }
        self.closed.push_back(Closed { client, reason, was_playing, last_bytes });
    }

    /// Takes a connection that has ended.
    pub fn poll_closed(&mut self) -> Option<Closed> {
        self.closed.pop_front()
    }

    /// A handshake cannot progress while the server is stopped, so that time is `excused`.
    pub(super) fn expire_handshakes(&mut self, excused: Duration, now: Instant) {
        for &id in &self.handshaking {
            self.connections.change(id, |it| it.connected_at = now.min(it.connected_at + excused));
        }
        let timeout = self.limits.handshake_timeout;
        for id in self.overdue_handshakes(now).collect::<Vec<_>>() {
            let error = Error::new(ErrorKind::Timeout, format_args!("no login in {timeout:?}"));
            self.disconnect(id, error, now);
        }
    }

    fn handshakes(&self) -> impl Iterator<Item = &Connection> + Clone {
        self.handshaking.iter().filter_map(|id| self.connections.get(id))
    }

    fn make_room_for_client(&mut self, peer_ip: IpAddr, now: Instant) -> Result<()> {
        let limit = self.limits.max_clients;
        let is_full = self.client_count() >= limit;
        if is_full && self.surplus_client(Some(peer_ip)).is_none() {
            let name = self.limits.naming.of("max_clients");
            return Err(full(format_args!("the server is full: {name} is {limit}")));
        }
        if self.is_address_full(peer_ip) {
            let limit = self.limits.max_clients_per_host;
            let name = self.limits.naming.of("max_clients_per_host");
            return Err(full(format_args!("{name} is {limit}")));
        }
        if is_full {
            self.evict_surplus_client(Some(peer_ip), now);
        }
        Ok(())
    }

    fn surplus_client(&self, newcomer: Option<IpAddr>) -> Option<ClientId> {
        let shares = Shares::count(self.clients().map(|client| client.address.ip()));
        let peer_ip = monopolist(&shares, self.client_count(), newcomer)?;
        self.clients().filter(|client| client.address.ip() == peer_ip).map(|it| it.id).last()
    }
}
