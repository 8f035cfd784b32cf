//! Coming and going: handshakes, logins and departures.

use std::fmt::Display;
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use super::addresses::hog;
use super::connection::{Connection, Input, Stage};
use super::{Batch, ClientId, CrewKey, Event, Server};
use crate::fair_share::Shares;
use crate::protocol::Login;
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

pub(super) fn full(cause: impl Display) -> Error {
    Error::new(ErrorKind::Full, cause)
}

impl Server {
    /// Takes on a new connection. If too many have not logged in, one of those is shed.
    pub fn accept(&mut self, address: SocketAddr, now: Instant) -> ClientId {
        while let Some(id) = self.displaced_by(address.ip()) {
            self.shed(id, now);
        }
        self.last_client.0 += 1;
        let id = self.last_client;
        let connection = Connection::new(id, address, &self.session, now);
        self.session.connections.insert(id, connection);
        self.handshaking.insert(id);
        id
    }

    /// Notes that a new connection comes from no local or private network.
    pub fn mark_remote(&mut self, id: ClientId) {
        self.session.connections.change(id, |connection| connection.info.is_remote = true);
    }

    /// The connection that [`Server::accept`] would shed. A driver reads it first, in case its
    /// login is waiting.
    pub fn displaced_by(&self, newcomer: IpAddr) -> Option<ClientId> {
        let is_full = self.handshaking.len() >= self.limits.max_handshakes;
        is_full.then(|| self.first_to_shed(Some(newcomer))).flatten()
    }

    /// Of the connections that have not logged in, the oldest of the address that has most.
    pub fn first_to_shed(&self, newcomer: Option<IpAddr>) -> Option<ClientId> {
        let waiting = self.handshaking.iter().filter_map(|id| self.connections.get(id));
        let waiting = waiting.map(|each| (each.info.address.ip(), each.info.id));
        Shares::count(waiting.clone().map(|(ip, _)| ip).chain(newcomer)).evictee(waiting)
    }

    /// Whether another connection from the same address has not logged in either.
    pub fn has_company(&self, id: ClientId) -> bool {
        let host = |id| self.connections.get(id).map(|each| each.info.address.ip());
        self.handshaking.iter().any(|other| *other != id && host(other) == host(&id))
    }

    /// Drops a connection to make room, unless it has logged in.
    pub fn shed(&mut self, id: ClientId, now: Instant) {
        if self.handshaking.contains(&id) {
            self.end(id, full("it had not logged in, and its place was needed"), now);
        }
    }

    /// The connections that the next tick ends for want of a login. A driver reads them first.
    pub fn overdue(&self, now: Instant) -> impl Iterator<Item = ClientId> {
        let waiting = self.handshaking.iter().filter_map(|id| self.connections.get(id));
        let timeout = self.limits.handshake_timeout;
        let late = waiting.take_while(move |each| now.duration_since(each.connected) >= timeout);
        // One whose input we are holding back is not the one that is late.
        late.filter(|each| each.input == Input::Flowing).map(|each| each.info.id)
    }

    /// Notes that a connection has ended: cleanly, or for `cause`.
    pub fn handle_closed(&mut self, id: ClientId, cause: Option<Error>, now: Instant) {
        let Some(connection) = self.connections.get(&id) else { return };
        let cut_short =
            connection.decoder.finish().err().filter(|_| connection.input == Input::Flowing);
        let closed = || Error::new(ErrorKind::Closed, "it closed the connection");
        self.end(id, cause.or(cut_short).unwrap_or_else(closed), now);
    }

    /// Disconnects a client, and forgets its requests that the simulation has not taken. If it
    /// has been welcomed, it still gets the messages that it was sent.
    pub fn kick(&mut self, id: ClientId, reason: &[u8], now: Instant) -> Result<()> {
        self.client(id)?;
        self.events.retain(|event| !matches!(event, Event::Request(asked) if asked.client == id));
        let reason = Error::new(ErrorKind::Rejected, format_args!("kicked: {}", Printable(reason)));
        self.end(id, reason, now);
        Ok(())
    }

    pub(super) fn log_in(&mut self, id: ClientId, login: &Login, now: Instant) -> Result<()> {
        let Some(address) = self.connections.get(&id).map(|it| it.info.address) else {
            return Ok(());
        };
        self.addresses.count_login(address.ip(), now);
        self.make_room_for_client(address.ip(), now)?;
        let ship_id = match self.crew_of(login) {
            Some(ship_id) => ship_id,
            None => self.form_crew(&login.name, CrewKey::of(login), Some(address.ip()), now)?,
        };
        if let (Some(crew), Some(connection)) =
            (self.session.crews.get_mut(&ship_id), self.session.connections.get_mut(&id))
        {
            crew.members.push(id);
            (crew.address, crew.empty_since) = (address.ip(), None);
            connection.stage = Stage::Announced;
            let info = &mut connection.info;
            (info.ship_id, info.name, info.roles) = (ship_id, crew.name.clone(), login.roles);
            info.key = crew.key;
            self.handshaking.remove(&id);
            self.events.push_back(Event::ClientJoined(info.clone()));
            let name = Printable(&login.name);
            let line = format!("{id} at {address} joined \"{name}\" (ship {ship_id})");
            self.addresses.log(&mut self.log, address.ip(), line, now);
        }
        Ok(())
    }

    fn make_room_for_client(&mut self, host: IpAddr, now: Instant) -> Result<()> {
        let most = self.limits.max_clients;
        let is_full = self.client_count() >= most;
        if is_full && self.surplus_client(most, Some(host)).is_none() {
            return Err(full(format_args!("the server is full: max_clients is {most}")));
        }
        let most = self.limits.max_clients_per_host;
        let neighbours = self.clients().filter(|other| other.address.ip() == host).count();
        if !host.is_loopback() && neighbours >= most {
            return Err(full(format_args!("max_clients_per_host is {most}")));
        }
        if is_full {
            self.shed_surplus_client(Some(host), now);
        }
        Ok(())
    }

    /// The newest client of an address that has taken most of so many places.
    fn surplus_client(&self, places: usize, newcomer: Option<IpAddr>) -> Option<ClientId> {
        let hog = hog(&Shares::count(self.clients().map(|it| it.address.ip())), places, newcomer)?;
        self.clients().filter(|client| client.address.ip() == hog).map(|client| client.id).last()
    }

    /// For when there is room for no more clients: drops one, if its address has most of them.
    pub fn shed_surplus_client(&mut self, newcomer: Option<IpAddr>, now: Instant) -> bool {
        let reason = || full("its address had most of the places, and one was needed");
        let surplus = self.surplus_client(self.client_count(), newcomer);
        surplus.map(|id| self.end(id, reason(), now)).is_some()
    }

    /// The simulation has heard of a client, so it gets its snapshot unless it is kicked first.
    pub(super) fn admit(&mut self, id: ClientId) {
        if let Some(connection) = self.session.connections.get_mut(&id) {
            connection.stage = Stage::Admitted;
            self.session.urgent.insert(id);
        }
    }

    pub(super) fn end(&mut self, id: ClientId, reason: Error, now: Instant) {
        let Some(connection) = self.session.connections.remove(&id) else { return };
        self.session.past_traffic.add(connection.traffic);
        self.session.urgent.remove(&id);
        self.playing -= usize::from(connection.stage == Stage::Playing);
        if connection.input == Input::AwaitingRoom {
            self.awaiting_room.retain(|&waiting| waiting != id);
        }
        let only_asked = connection.only_asked;
        let (info, mut last) = connection.into_owed();
        if only_asked {
            self.handshaking.remove(&id);
            return self.ended.push((id, last));
        }
        let mut dismissal = Batch::default();
        self.rules.dismiss(&info, &reason, &mut dismissal);
        last.extend(dismissal.bytes);
        self.ended.push((id, last));

        let (address, ship_id) = (info.address, info.ship_id);
        if self.handshaking.remove(&id) {
            let line = format!("{address} did not join: {reason}");
            return self.addresses.log(&mut self.log, address.ip(), line, now);
        }
        let line = format!("{id} at {address} left \"{}\": {reason}", Printable(&info.name));
        self.addresses.log(&mut self.log, address.ip(), line, now);
        self.events.push_back(Event::ClientLeft(info, reason));
        if let Some(crew) = self.session.crews.get_mut(&ship_id) {
            crew.members.retain(|&member| member != id);
            match (crew.members.is_empty(), crew.has_played || crew.is_kept) {
                (true, true) => crew.empty_since = (!crew.is_kept).then_some(now),
                (true, false) => self.disband(ship_id, "nobody came aboard", now),
                (false, _) => {}
            }
        }
    }

    /// A login of several steps cannot go on while the server is stopped, so that time is `excused`.
    pub(super) fn expire_handshakes(&mut self, excused: Duration, now: Instant) {
        for id in &self.handshaking {
            let connections = &mut self.session.connections;
            connections.change(*id, |each| each.connected = now.min(each.connected + excused));
        }
        let timeout = self.limits.handshake_timeout;
        for id in self.overdue(now).collect::<Vec<_>>() {
            self.end(
                id,
                Error::new(ErrorKind::Timeout, format_args!("no login in {timeout:?}")),
                now,
            );
        }
    }
}
