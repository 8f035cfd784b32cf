//! Coming and going: handshakes, crews and departures.

use std::fmt::Display;
use std::net::SocketAddr;
use std::time::Instant;

use super::connection::{Connection, Input, Stage};
use super::crew::Crew;
use super::{ClientId, Event, Server, Traffic};
use crate::protocol::{Login, ObjectKind};
use crate::text::{Printable, until_nul};
use crate::{Error, ErrorKind, Result};

fn over_limit(cause: impl Display) -> Error {
    Error::new(ErrorKind::Limit, cause)
}

fn no_such_client(id: ClientId) -> Error {
    Error::new(ErrorKind::NotFound, format_args!("there is no {id}"))
}

impl Server {
    /// Takes on a new connection.
    pub fn accept(&mut self, address: SocketAddr, now: Instant) -> ClientId {
        if self.handshaking.len() >= self.limits.max_handshakes {
            self.shed_handshake(now);
        }
        self.last_client.0 += 1;
        let id = self.last_client;
        self.connections.insert(id, Connection::new(id, address, &self.limits, now));
        self.handshaking.insert(id);
        id
    }

    /// Drops the oldest connection that has not logged in. Honest clients log in at once, so
    /// they are the last to be chosen.
    pub fn shed_handshake(&mut self, now: Instant) {
        if let Some(&oldest) = self.handshaking.first() {
            self.end(oldest, over_limit("it had not logged in, and its place was needed"), now);
        }
    }

    /// Notes that a connection has ended: cleanly, or for `cause`.
    pub fn handle_closed(&mut self, id: ClientId, cause: Option<Error>, now: Instant) {
        let Some(connection) = self.connections.get(&id) else { return };
        let cut_short =
            connection.decoder.finish().err().filter(|_| connection.input == Input::Flowing);
        let closed = || Error::new(ErrorKind::Closed, "it closed the connection");
        self.end(id, cause.or(cut_short).unwrap_or_else(closed), now);
    }

    /// Disconnects a client, and forgets its requests that the simulation has not taken.
    pub fn kick(&mut self, id: ClientId, reason: &[u8], now: Instant) -> Result<()> {
        self.client_traffic(id)?;
        self.events.retain(|event| !matches!(event, Event::Request(asked) if asked.client == id));
        let reason = Error::new(ErrorKind::Rejected, format_args!("kicked: {}", Printable(reason)));
        self.end(id, reason, now);
        Ok(())
    }

    /// The counters of a client that has logged in.
    pub fn client_traffic(&self, id: ClientId) -> Result<Traffic> {
        let joined = self.connections.get(&id).filter(|found| found.has_logged_in());
        joined.map(Connection::traffic).ok_or_else(|| no_such_client(id))
    }

    pub(super) fn log_in(&mut self, id: ClientId, login: &Login, now: Instant) -> Result<()> {
        let login = login.checked().map_err(|cause| Error::new(ErrorKind::Protocol, cause))?;
        self.check_room(id)?;
        let known = self.crews.iter().find(|(_, crew)| crew.accepts(&login));
        let ship_id = match known {
            Some((&ship_id, _)) => ship_id,
            None => self.form_crew(&login, now)?,
        };
        if let (Some(crew), Some(connection)) =
            (self.crews.get_mut(&ship_id), self.connections.get_mut(&id))
        {
            crew.members.push(id);
            crew.empty_since = None;
            connection.stage = Stage::Announced;
            let info = &mut connection.info;
            (info.ship_id, info.name, info.roles) = (ship_id, login.shipname, login.role);
            self.handshaking.remove(&id);
            self.events.push_back(Event::ClientJoined(*info));
            let (address, name) = (info.address, Printable(until_nul(&info.name)));
            self.log.info(format_args!("{id} at {address} joined \"{name}\" (ship {ship_id})"));
        }
        Ok(())
    }

    fn check_room(&self, id: ClientId) -> Result<()> {
        let most = self.limits.max_clients;
        if self.client_count() >= most {
            return Err(over_limit(format_args!("the server is full: max_clients is {most}")));
        }
        let host_of = |connection: &Connection| connection.info.address.ip();
        let Some(host) = self.connections.get(&id).map(host_of).filter(|ip| !ip.is_loopback())
        else {
            return Ok(());
        };
        let joined = self.connections.values().filter(|other| other.has_logged_in());
        let most = self.limits.max_clients_per_host;
        if joined.filter(|other| host_of(other) == host).count() >= most {
            return Err(over_limit(format_args!("max_clients_per_host is {most}")));
        }
        Ok(())
    }

    fn form_crew(&mut self, login: &Login, now: Instant) -> Result<u32> {
        let most = self.limits.max_crews;
        if self.crews.len() >= most {
            let empty = self.crews.iter().filter_map(|(&id, crew)| Some((crew.empty_since?, id)));
            let full = || over_limit(format_args!("the server is full: max_crews is {most}"));
            let (_, longest_empty) = empty.min().ok_or_else(full)?;
            self.disband(longest_empty, "its place was needed");
        }
        let ship_id = self.ids.allocate(ObjectKind::Ship)?;
        let robot_id = self.ids.allocate(ObjectKind::DeckObject)?;
        self.crews.insert(ship_id, Crew::new(login, robot_id, &self.limits, now));
        self.events.push_back(Event::CrewFormed { ship_id, robot_id, name: login.shipname });
        Ok(ship_id)
    }

    /// The simulation has heard of a client, so it gets its snapshot unless it is kicked first.
    pub(super) fn admit(&mut self, id: ClientId) {
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.stage = Stage::Admitted;
            self.urgent.insert(id);
        }
    }

    pub(super) fn end(&mut self, id: ClientId, reason: Error, now: Instant) {
        let Some(connection) = self.connections.remove(&id) else { return };
        self.traffic.add(connection.traffic);
        self.urgent.remove(&id);
        if connection.input == Input::AwaitingRoom {
            self.line.retain(|&waiting| waiting != id);
        }
        self.ended.push(id);
        let info = connection.info;
        if self.handshaking.remove(&id) {
            return self.log.info(format_args!("{} did not join: {reason}", info.address));
        }
        let name = Printable(until_nul(&info.name));
        self.log.info(format_args!("{id} at {} left \"{name}\": {reason}", info.address));
        self.events.push_back(Event::ClientLeft(info, reason));
        if let Some(crew) = self.crews.get_mut(&info.ship_id) {
            crew.members.retain(|&member| member != id);
            match (crew.members.is_empty(), crew.has_played) {
                (true, true) => crew.empty_since = Some(now),
                (true, false) => self.disband(info.ship_id, "nobody came aboard"),
                (false, _) => {}
            }
        }
    }

    fn disband(&mut self, ship_id: u32, reason: &str) {
        let Some(crew) = self.crews.remove(&ship_id) else { return };
        self.world.remove(ship_id);
        for (id, object) in crew.layer.iter() {
            self.owners.remove(&id);
            self.objects_in_space -= usize::from(!object.kind.is_on_deck());
        }
        let name = Printable(until_nul(&crew.name));
        self.log.info(format_args!("\"{name}\" (ship {ship_id}) is gone: {reason}"));
        self.events.push_back(Event::CrewGone { ship_id, name: crew.name });
    }

    pub(super) fn expire_handshakes(&mut self, now: Instant) {
        let timeout = self.limits.handshake_timeout;
        while let Some(oldest) = self.handshaking.first().and_then(|id| self.connections.get(id))
            && now.duration_since(oldest.connected) >= timeout
        {
            let reason = Error::new(ErrorKind::Timeout, format_args!("no login in {timeout:?}"));
            self.end(oldest.info.id, reason, now);
        }
    }

    pub(super) fn expire_crews(&mut self, now: Instant) {
        let expired = |since| now.duration_since(since) >= self.limits.crew_linger;
        let empty = self.crews.iter().filter(|(_, crew)| crew.empty_since.is_some_and(expired));
        for ship_id in empty.map(|(&ship_id, _)| ship_id).collect::<Vec<_>>() {
            self.disband(ship_id, "its crew did not come back");
        }
    }
}
