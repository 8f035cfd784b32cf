//! Crews' lives: how one is formed, kept, and made to give way.

use std::net::{IpAddr, Ipv4Addr};
use std::time::{Duration, Instant};

use super::addresses::hog;
use super::admission::full;
use super::{Crew, CrewKey, Event, Server};
use crate::fair_share::Shares;
use crate::text::Printable;
use crate::{Error, Result};

/// Who answers for a crew of the host's making, until its first login.
const THE_HOST: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

impl Server {
    /// The key of the crew whose clients give this name and password.
    pub fn crew_key(&self, name: &[u8], password: &[u8]) -> Result<CrewKey> {
        self.rules.login_for(name, password).map(|login| CrewKey::of(&login))
    }

    /// Makes a crew before its first login, unless it exists, and keeps it. Its ship can be set at
    /// once, and it is announced as any other is.
    pub fn add_crew(&mut self, name: &[u8], key: CrewKey, now: Instant) -> Result<u32> {
        self.rules.login_for(name, b"")?;
        if !key.is_for(name) {
            let name = Printable(name);
            return Err(Error::invalid(format_args!("that key is not of a crew named \"{name}\"")));
        }
        let known = self.crews().find(|(_, crew)| crew.key == key).map(|(ship_id, _)| ship_id);
        let ship_id = match known {
            Some(ship_id) => ship_id,
            None => self.form_crew(name, key, None, now)?,
        };
        self.launch(ship_id)?;
        self.session.crews.entry(ship_id).and_modify(|crew| crew.has_played = true);
        self.keep_crew(ship_id, true, now).map(|()| ship_id)
    }

    /// A crew that is kept neither lingers out nor gives up its place. One that is let go starts
    /// to linger, if it is empty.
    pub fn keep_crew(&mut self, ship_id: u32, is_kept: bool, now: Instant) -> Result<()> {
        self.crew(ship_id)?;
        self.session.crews.entry(ship_id).and_modify(|crew| {
            crew.is_kept = is_kept;
            let lingers = crew.members.is_empty() && !is_kept;
            crew.empty_since = crew.empty_since.or(Some(now)).filter(|_| lingers);
        });
        Ok(())
    }

    /// Ends a crew now, and kicks its clients.
    pub fn remove_crew(&mut self, ship_id: u32, reason: &[u8], now: Instant) -> Result<()> {
        for id in self.crew(ship_id)?.members.clone() {
            self.kick(id, reason, now)?;
        }
        self.disband(ship_id, "the host removed it", now);
        Ok(())
    }

    /// For a client at an address, or else for the host.
    pub(super) fn form_crew(
        &mut self,
        name: &[u8],
        key: CrewKey,
        client: Option<IpAddr>,
        now: Instant,
    ) -> Result<u32> {
        self.make_room_for_crew(client, now)?;
        let ship_id = match client {
            Some(address) if !self.addresses.take_crew(address, now) => self.rules.spare_crew_id(),
            _ => self.rules.new_crew_id(),
        }?;
        let address = client.unwrap_or(THE_HOST);
        let crew = Crew::new(name, key, address, &self.limits, now);
        self.events.push_back(Event::CrewFormed { ship_id, name: crew.name.clone(), key, address });
        self.session.crews.insert(ship_id, crew);
        self.session.world.add_crew(ship_id);
        Ok(ship_id)
    }

    fn make_room_for_crew(&mut self, newcomer: Option<IpAddr>, now: Instant) -> Result<()> {
        let most = self.limits.max_crews;
        if self.crews.len() < most {
            return Ok(());
        }
        let ship_id = (self.crew_to_give_way(newcomer))
            .ok_or_else(|| full(format_args!("the server is full: max_crews is {most}")))?;
        for id in self.crew(ship_id)?.members.clone() {
            self.end(id, full("its address had most of the crews, and a place was needed"), now);
        }
        self.disband(ship_id, "its place was needed", now);
        Ok(())
    }

    /// An empty crew, but not that of an address with no more crews than the newcomer's. Failing
    /// that, the newest of an address that has taken most of them for itself.
    fn crew_to_give_way(&self, newcomer: Option<IpAddr>) -> Option<u32> {
        let crews = self.crews().filter(|(_, crew)| !crew.is_kept);
        let held = Shares::count(crews.clone().map(|(_, crew)| crew.address));
        let may_take =
            |from| newcomer.is_none_or(|it| it == from || held.held_by(from) > held.held_by(it));
        let empty = crews.clone().filter(|(_, crew)| may_take(crew.address));
        let empty = empty.filter_map(|(id, crew)| Some((crew.address, (crew.empty_since?, id))));
        let shares = Shares::count(empty.clone().map(|(ip, _)| ip).chain(newcomer));
        shares.evictee(empty).map(|(_, ship_id)| ship_id).or_else(|| {
            let hog = hog(&held, self.limits.max_crews, newcomer)?;
            let is_hogs = |&id| self.client(id).is_ok_and(|client| client.address.ip() == hog);
            let own = crews.filter(|(_, it)| it.address == hog && it.members.iter().all(is_hogs));
            own.map(|(ship_id, _)| ship_id).max()
        })
    }

    /// Gives a crew its ship, which others may then see. It waits for the simulation to hear of it.
    pub(super) fn launch(&mut self, ship_id: u32) -> Result<()> {
        let crew = self.session.crews.get_mut(&ship_id);
        let Some(crew) = crew.filter(|crew| !crew.is_launched) else { return Ok(()) };
        crew.is_launched = true;
        let (members, now) = (crew.members.clone(), self.clock.tick_began);
        self.rules.launch(&mut self.session, ship_id).inspect_err(|reason| {
            members.into_iter().for_each(|id| self.end(id, reason.clone(), now));
            self.disband(ship_id, "its ship could not be made", now);
        })
    }

    pub(super) fn disband(&mut self, ship_id: u32, reason: &str, now: Instant) {
        let Some(crew) = self.session.crews.remove(&ship_id) else { return };
        crew.owned().for_each(|id| self.session.remove(id));
        self.session.world.remove(ship_id);
        self.session.world.remove_crew(ship_id);
        self.rules.disband(ship_id);
        let Crew { name, key, address, .. } = crew;
        let line = format!("\"{}\" (ship {ship_id}) is gone: {reason}", Printable(&name));
        self.addresses.log(&mut self.log, address, line, now);
        self.events.push_back(Event::CrewGone { ship_id, name, key, address });
    }

    /// `excused` is the time since the last call that does not count against anybody.
    pub(super) fn expire_crews(&mut self, excused: Duration, now: Instant) {
        for since in self.session.crews.values_mut().filter_map(|crew| crew.empty_since.as_mut()) {
            *since = now.min(*since + excused);
        }
        let lingered = |since| now.duration_since(since) >= self.limits.crew_linger;
        let expired = self.crews().filter(|(_, crew)| crew.empty_since.is_some_and(lingered));
        let expired = expired.filter(|_| !self.clock.is_paused);
        for ship_id in expired.map(|(ship_id, _)| ship_id).collect::<Vec<_>>() {
            self.disband(ship_id, "its crew did not come back", now);
        }
    }
}
