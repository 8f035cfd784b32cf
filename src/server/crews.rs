//! Crews: how they are formed, how long an empty one lingers, and which one gives way to a new one.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::admission::{full, monopolist};
use super::{ClientId, Core, CrewKey, Event};
use crate::fair_share::Shares;
use crate::protocol::Login;
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// A crew's name. Every event about the crew shares one copy.
pub type Name = Arc<[u8]>;

/// The clients that logged in with the same name and password. They all see the same objects.
#[derive(Debug)]
pub struct Crew {
    /// The name that its clients logged in with.
    pub name: Name,
    /// A hash of its name and password, which is the same in every run of the server.
    pub key: CrewKey,
    /// The crew's clients, in the order in which they joined.
    pub members: Vec<ClientId>,
    /// Whether it stays however long it is empty.
    pub is_persistent: bool,
    /// Whether a client of it was ever welcomed, or the application made it. If not, the crew goes
    /// as soon as it is empty.
    pub has_played: bool,
    /// The IP address whose share of `max_crews` it counts against: that of its latest client.
    pub(super) peer_ip: IpAddr,
    /// When it began to linger, if it is empty and not persistent.
    pub(super) empty_since: Option<Instant>,
}

impl Crew {
    /// Whether a login has this crew's name and password.
    pub fn accepts(&self, login: &Login) -> bool {
        *self.name == *login.name && self.key == CrewKey::of(login)
    }
}

/// The C API calls a crew's id `ship_id` in every game, so errors and the log do too.
pub(super) fn no_such_crew(crew_id: u32) -> Error {
    Error::new(ErrorKind::NotFound, format_args!("no crew has ship {crew_id}"))
}

impl Core {
    /// The crew with this id.
    pub fn crew(&self, crew_id: u32) -> Result<&Crew> {
        self.crews.get(&crew_id).ok_or_else(|| no_such_crew(crew_id))
    }

    /// Every crew, empty ones included, in order of id.
    pub fn crews(&self) -> impl ExactSizeIterator<Item = (u32, &Crew)> + Clone {
        self.crews.iter().map(|(&crew_id, crew)| (crew_id, crew))
    }

    /// The id of the crew that has a login's name and password.
    pub fn crew_of(&self, login: &Login) -> Option<u32> {
        self.crews().find(|(_, crew)| crew.accepts(login)).map(|(crew_id, _)| crew_id)
    }

    /// Makes the crew with this key persistent, and returns its id. If there is no such crew, one is
    /// formed with the id that `new_crew_id` gives.
    pub fn add_crew(
        &mut self,
        name: &[u8],
        key: CrewKey,
        now: Instant,
        new_crew_id: impl FnOnce() -> Result<u32>,
    ) -> Result<u32> {
        if !key.is_for(name) {
            let name = Printable(name);
            return Err(Error::invalid(format_args!("that key is not of a crew named \"{name}\"")));
        }
        let known = self.crews().find(|(_, crew)| crew.key == key).map(|(crew_id, _)| crew_id);
        let crew_id = match known {
            Some(crew_id) => crew_id,
            None => self.form_crew(name, key, None, now, new_crew_id)?,
        };
        self.crews.entry(crew_id).and_modify(|crew| crew.has_played = true);
        self.set_persistent(crew_id, true, now).map(|()| crew_id)
    }

    /// A persistent crew neither expires nor gives way to a new one. An empty crew that stops being
    /// persistent starts to linger now.
    pub fn set_persistent(
        &mut self,
        crew_id: u32,
        is_persistent: bool,
        now: Instant,
    ) -> Result<()> {
        let crew = self.crews.get_mut(&crew_id).ok_or_else(|| no_such_crew(crew_id))?;
        crew.is_persistent = is_persistent;
        let lingers = crew.members.is_empty() && !is_persistent;
        crew.empty_since = lingers.then(|| crew.empty_since.unwrap_or(now));
        Ok(())
    }

    /// Kicks a crew's clients with these words, and removes the crew.
    pub fn remove_crew(&mut self, crew_id: u32, words: &[u8], now: Instant) -> Result<()> {
        for id in self.crew(crew_id)?.members.clone() {
            self.kick(id, words, now)?;
        }
        self.disband(crew_id, "the host removed it", now);
        Ok(())
    }

    /// Disconnects a crew's clients with `error`, and removes the crew. `why` is for the log.
    pub fn evict_crew(&mut self, crew_id: u32, error: &Error, why: &str, now: Instant) {
        let members = self.crews.get(&crew_id).map(|crew| crew.members.clone());
        for id in members.unwrap_or_default() {
            self.disconnect(id, error.clone(), now);
        }
        self.disband(crew_id, why, now);
    }

    /// `founder` is the address of the first client, or `None` if the application makes the crew.
    pub(super) fn form_crew(
        &mut self,
        name: &[u8],
        key: CrewKey,
        founder: Option<IpAddr>,
        now: Instant,
        new_crew_id: impl FnOnce() -> Result<u32>,
    ) -> Result<u32> {
        self.make_room_for_crew(founder, now)?;
        let (crew_id, name) = (new_crew_id()?, Name::from(name));
        let peer_ip = founder.unwrap_or(Ipv4Addr::LOCALHOST.into());
        self.push_event(Event::CrewFormed { crew_id, name: name.clone(), key, peer_ip });
        let crew = Crew {
            name,
            key,
            members: Vec::new(),
            is_persistent: false,
            has_played: false,
            peer_ip,
            empty_since: None,
        };
        self.crews.insert(crew_id, crew);
        self.world.add_crew(crew_id);
        Ok(crew_id)
    }

    pub(super) fn leave_crew(&mut self, id: ClientId, crew_id: u32, now: Instant) {
        let Some(crew) = self.crews.get_mut(&crew_id) else { return };
        crew.members.retain(|&member| member != id);
        if crew.members.is_empty() && !crew.is_persistent {
            if crew.has_played {
                crew.empty_since = Some(now);
            } else {
                self.disband(crew_id, "nobody came aboard", now);
            }
        }
    }

    /// `excused` is the part of the time since the last call that does not count as lingering.
    pub(super) fn expire_crews(&mut self, excused: Duration, now: Instant) {
        for since in self.crews.values_mut().filter_map(|crew| crew.empty_since.as_mut()) {
            *since = now.min(*since + excused);
        }
        if self.clock.is_paused {
            return;
        }
        let has_expired = |since| now - since >= self.limits.crew_linger;
        let expired = self.crews().filter(|(_, crew)| crew.empty_since.is_some_and(has_expired));
        for crew_id in expired.map(|(crew_id, _)| crew_id).collect::<Vec<_>>() {
            self.disband(crew_id, "its crew did not come back", now);
        }
    }

    fn make_room_for_crew(&mut self, founder: Option<IpAddr>, now: Instant) -> Result<()> {
        let limit = self.limits.max_crews;
        if self.crews.len() >= limit {
            let Some(crew_id) = self.crew_to_evict(founder) else {
                let name = self.limits.naming.of("max_crews");
                return Err(full(format_args!("the server is full: {name} is {limit}")));
            };
            let error = full("its address had most of the crews, and a place was needed");
            self.evict_crew(crew_id, &error, "its place was needed", now);
        }
        Ok(())
    }

    /// Prefers the longest-empty crew of the IP address with the most empty crews. It never takes one
    /// from another address that has no more crews than the founder's. If no empty crew qualifies, it
    /// takes the newest crew of an address that has over half of all crews to itself.
    fn crew_to_evict(&self, founder: Option<IpAddr>) -> Option<u32> {
        let crews = self.crews().filter(|(_, crew)| !crew.is_persistent);
        let shares = Shares::count(crews.clone().map(|(_, crew)| crew.peer_ip));
        let may_take_from =
            |ip| founder.is_none_or(|it| it == ip || shares.held_by(ip) > shares.held_by(it));
        let empty = (crews.clone().filter(|(_, crew)| may_take_from(crew.peer_ip)))
            .filter_map(|(crew_id, crew)| Some((crew.peer_ip, (crew.empty_since?, crew_id))));
        let empty_shares = Shares::count(empty.clone().map(|(ip, _)| ip).chain(founder));
        if let Some((_, crew_id)) = empty_shares.evictee(empty) {
            return Some(crew_id);
        }
        let peer_ip = monopolist(&shares, self.limits.max_crews, founder)?;
        let is_at_that_ip =
            |&id| self.client(id).is_ok_and(|client| client.address.ip() == peer_ip);
        let its_crews =
            crews.filter(|(_, it)| it.peer_ip == peer_ip && it.members.iter().all(is_at_that_ip));
        its_crews.map(|(crew_id, _)| crew_id).max()
    }

    fn disband(&mut self, crew_id: u32, why: &str, now: Instant) {
        let Some(Crew { name, key, peer_ip, .. }) = self.crews.remove(&crew_id) else { return };
        self.world.remove_crew(crew_id);
        let line = format!("\"{}\" (ship {crew_id}) is gone: {why}", Printable(&name));
        self.peer_log.info(&mut self.log, peer_ip, line, now);
        self.push_event(Event::CrewGone { crew_id, name, key, peer_ip });
    }
}
