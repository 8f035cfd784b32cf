//! The servers that a lobby lists, and the address at which each client should dial them.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use super::{Change, Filter, MOST_SERVERS, RENEWAL, Record, Version, is_listable};
use crate::fair_share::{FairQueue, place_for};
use crate::{Error, ErrorKind, Result};

/// The changes that may wait to be taken: enough for a full list to come and go.
const MOST_CHANGES: usize = 2 * MOST_SERVERS;

/// How many servers a directory keeps, and for how long.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// In all, up to [`MOST_SERVERS`]. Beyond it, a host gains a place only from one that has more.
    pub servers: usize,
    /// Registered from any one address.
    pub servers_per_host: usize,
    /// How long a registration lasts.
    pub expiry: Duration,
}

impl Default for Quota {
    fn default() -> Self {
        Self { servers: MOST_SERVERS, servers_per_host: 500, expiry: 2 * RENEWAL }
    }
}

/// The two ends of a connection to the lobby.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    /// The caller's address.
    pub peer: Ipv4Addr,
    /// The lobby's address that it dialled, and so is known to reach.
    pub local: Ipv4Addr,
}

impl Link {
    fn is_within_machine(self) -> bool {
        self.peer.is_loopback() || self.peer == self.local
    }
}

#[derive(Debug)]
struct Row {
    /// Its `real_ip` is where it came from, in either version.
    record: Record,
    expires: Instant,
}

/// A lobby's list, in the order of first registration.
#[derive(Debug)]
pub struct Directory {
    quota: Quota,
    /// The server that this lobby is part of. It comes first and never expires.
    resident: Option<Record>,
    rows: Vec<Row>,
    /// No row expires before this.
    next_sweep: Option<Instant>,
    own_addresses: Vec<Ipv4Addr>,
    changes: FairQueue<Ipv4Addr, Change>,
}

impl Directory {
    /// An empty list.
    pub fn new(quota: Quota) -> Self {
        Self {
            quota,
            resident: None,
            rows: Vec::new(),
            next_sweep: None,
            own_addresses: Vec::new(),
            changes: FairQueue::new(MOST_CHANGES),
        }
    }

    /// Says which addresses, loopback apart, the lobby's machine has, the best known first. The
    /// machine's servers that are listed at an address which it has lost are dropped.
    pub fn set_own_addresses(&mut self, addresses: Vec<Ipv4Addr>) {
        let mut lost = std::mem::replace(&mut self.own_addresses, addresses);
        lost.retain(|ip| !self.own_addresses.contains(ip));
        self.drop_rows(|Row { record, .. }| {
            let is_ours = record.real_ip.is_loopback() || record.real_ip == *record.address.ip();
            is_ours && lost.contains(record.address.ip())
        });
    }

    /// Lists the server that this lobby is part of, in place of the last such record.
    pub fn set_resident(&mut self, record: Record) {
        let ip = *record.address.ip();
        let real_ip = if ip.is_unspecified() { Ipv4Addr::LOCALHOST } else { ip };
        self.resident = Some(Record { real_ip, ..record });
    }

    /// Adds or renews a server that registered from `source`.
    pub fn register(&mut self, mut record: Record, source: Ipv4Addr, now: Instant) -> Result<()> {
        record.real_ip = source;
        let claimed = *record.address.ip();
        if !source.is_loopback() && (claimed.is_unspecified() || claimed.is_loopback()) {
            record.address.set_ip(source);
        }
        if !is_listable(*record.address.ip()) {
            let why = format!("the game rejects {}, which has a 255", record.address.ip());
            return Err(Error::new(ErrorKind::Protocol, why));
        }

        let row = Row { record, expires: now + self.quota.expiry };
        let mut from_source = 0;
        // The source is part of a row's identity, so that no host can alter another's.
        for known in self.rows.iter_mut().filter(|known| known.record.real_ip == source) {
            if known.record.address == record.address && known.record.is_same_game(&record) {
                *known = row;
                return Ok(());
            }
            from_source += 1;
        }

        let Quota { servers, servers_per_host, .. } = self.quota;
        let full = |why| Err(Error::new(ErrorKind::Limit, why));
        if from_source >= servers_per_host {
            return full(format!("that host has reached its limit of {servers_per_host} servers"));
        }
        if self.rows.len() >= servers {
            let Some(at) = place_for(source, self.rows.iter().map(|row| row.record.real_ip)) else {
                return full(format!("the lobby has reached its limit of {servers} servers"));
            };
            let evicted = self.rows.remove(at).record;
            self.changes.push(evicted.real_ip, Change::Expired(evicted));
        }
        self.next_sweep.get_or_insert(row.expires);
        self.rows.push(row);
        self.changes.push(source, Change::Listed(record));
        Ok(())
    }

    /// Drops the servers whose time is up. Renewals that are waiting should be registered first.
    pub fn expire(&mut self, now: Instant) {
        if self.next_sweep.is_some_and(|due| due <= now) {
            self.drop_rows(|row| row.expires <= now);
            self.next_sweep = self.rows.iter().map(|row| row.expires).min();
        }
    }

    /// When [`Directory::expire`] is next needed.
    pub fn deadline(&self) -> Option<Instant> {
        self.next_sweep
    }

    /// What the client on `link` is told. It sees its own version alone, because the two games
    /// cannot play together and the older one has no way to tell them apart.
    pub fn list(
        &self,
        version: Version,
        filter: Filter,
        link: Link,
    ) -> impl Iterator<Item = Record> {
        let all = self.resident.iter().chain(self.rows.iter().map(|row| &row.record));
        all.filter(move |record| record.version == version && filter.matches(record))
            .filter_map(move |record| self.as_seen_over(link, *record))
    }

    /// Takes the oldest change.
    pub fn next_change(&mut self) -> Option<Change> {
        self.changes.pop()
    }

    /// Whether there is a change to take.
    pub fn has_changes(&self) -> bool {
        !self.changes.is_empty()
    }

    fn drop_rows(&mut self, is_dead: impl Fn(&Row) -> bool) {
        for row in self.rows.extract_if(.., |row| is_dead(row)) {
            self.changes.push(row.record.real_ip, Change::Expired(row.record));
        }
    }

    /// A server that registered over loopback shares the lobby's machine, so a client reaches it
    /// where it reached the lobby, whichever of the machine's addresses the server picked.
    fn as_seen_over(&self, link: Link, mut record: Record) -> Option<Record> {
        if !record.real_ip.is_loopback() {
            return Some(record);
        }
        let claimed = *record.address.ip();
        if claimed.is_loopback() {
            return link.is_within_machine().then_some(record);
        }
        record.real_ip = link.local;
        if claimed.is_unspecified() {
            let loopback = link.is_within_machine().then_some(Ipv4Addr::LOCALHOST);
            let others = loopback.into_iter().chain(self.own_addresses.iter().copied());
            let mut choices = [link.local].into_iter().chain(others);
            record.address.set_ip(choices.find(|&ip| is_listable(ip))?);
        } else if self.own_addresses.contains(&claimed)
            && !link.local.is_loopback()
            && is_listable(link.local)
        {
            record.address.set_ip(link.local);
        }
        Some(record)
    }
}
