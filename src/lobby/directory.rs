//! The servers that a lobby lists, and the address that each client is given for them.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use super::{Change, Filter, MAX_SERVERS, RENEWAL, Record, Version, is_listable};
use crate::fair_share::{FairQueue, place_for};
use crate::{Error, ErrorKind, Result};

/// How many changes may wait to be taken. It is enough for every server of a full list to be listed
/// and then expire.
const MAX_CHANGES: usize = 2 * MAX_SERVERS;

/// How many servers a directory lists, and for how long.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// The maximum number of servers, up to [`MAX_SERVERS`]. When the list is full, a new server
    /// can only replace one from an IP address that has more.
    pub servers: usize,
    /// The maximum number of servers that one IP address may register.
    pub servers_per_ip: usize,
    /// How long a registration lasts.
    pub expiry: Duration,
}

impl Default for Quota {
    fn default() -> Self {
        Self { servers: MAX_SERVERS, servers_per_ip: 500, expiry: 2 * RENEWAL }
    }
}

/// The IP addresses at the two ends of a connection to the lobby.
#[derive(Clone, Copy, Debug)]
pub struct ConnectionAddresses {
    /// The peer's address.
    pub peer: Ipv4Addr,
    /// The lobby's address that the peer connected to, and is therefore known to reach.
    pub local: Ipv4Addr,
}

impl ConnectionAddresses {
    fn is_within_machine(self) -> bool {
        self.peer.is_loopback() || self.peer == self.local
    }
}

#[derive(Debug)]
struct Row {
    /// `real_ip` holds the source of the registration, even in version 1.
    record: Record,
    expires: Instant,
}

/// A lobby's list, in the order of first registration.
#[derive(Debug)]
pub struct Directory {
    quota: Quota,
    /// The game server that this lobby is embedded in. It is listed first and never expires.
    embedded_server: Option<Record>,
    rows: Vec<Row>,
    /// No row expires before this.
    next_sweep: Option<Instant>,
    machine_addresses: Vec<Ipv4Addr>,
    changes: FairQueue<Ipv4Addr, Change>,
}

impl Directory {
    /// An empty list.
    pub fn new(quota: Quota) -> Self {
        Self {
            quota,
            embedded_server: None,
            rows: Vec::new(),
            next_sweep: None,
            machine_addresses: Vec::new(),
            changes: FairQueue::new(MAX_CHANGES),
        }
    }

    /// Sets the addresses of the lobby's machine, without loopback and with the preferred one
    /// first. Servers on this machine that are listed at an address that it no longer has are
    /// dropped.
    pub fn set_machine_addresses(&mut self, addresses: Vec<Ipv4Addr>) {
        let mut lost = std::mem::replace(&mut self.machine_addresses, addresses);
        lost.retain(|ip| !self.machine_addresses.contains(ip));
        self.drop_rows(|Row { record, .. }| {
            let is_on_this_machine =
                record.real_ip.is_loopback() || record.real_ip == *record.address.ip();
            is_on_this_machine && lost.contains(record.address.ip())
        });
    }

    /// Lists the game server that this lobby is embedded in, or replaces its record.
    pub fn set_embedded_server(&mut self, record: Record) {
        let ip = *record.address.ip();
        let real_ip = if ip.is_unspecified() { Ipv4Addr::LOCALHOST } else { ip };
        self.embedded_server = Some(Record { real_ip, ..record });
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
        // The source is part of a row's identity, so that no machine can alter another's entries.
        for known in self.rows.iter_mut().filter(|known| known.record.real_ip == source) {
            if known.record.address == record.address && known.record.is_same_game(&record) {
                *known = row;
                return Ok(());
            }
            from_source += 1;
        }

        let Quota { servers, servers_per_ip, .. } = self.quota;
        let full = |why| Err(Error::new(ErrorKind::Limit, why));
        if from_source >= servers_per_ip {
            return full(format!("that host has reached its limit of {servers_per_ip} servers"));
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

    /// Drops the servers that have expired. Register any waiting renewals first.
    pub fn expire(&mut self, now: Instant) {
        if self.next_sweep.is_some_and(|due| due <= now) {
            self.drop_rows(|row| row.expires <= now);
            self.next_sweep = self.rows.iter().map(|row| row.expires).min();
        }
    }

    /// When [`Directory::expire`] must next be called.
    pub fn deadline(&self) -> Option<Instant> {
        self.next_sweep
    }

    /// The servers to send to the client on `connection`. It gets only those of its own SSGL version,
    /// because SNIS001 and SNIS068 cannot play together and a version 1 record does not name its
    /// protocol.
    pub fn list(
        &self,
        version: Version,
        filter: Filter,
        connection: ConnectionAddresses,
    ) -> impl Iterator<Item = Record> {
        let all = self.embedded_server.iter().chain(self.rows.iter().map(|row| &row.record));
        all.filter(move |record| record.version == version && filter.matches(record))
            .filter_map(move |record| self.as_seen_over(connection, *record))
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

    /// The record as the client on `connection` should see it, or `None` if that client cannot reach the
    /// server. A server that registered over loopback is on the lobby's machine. So the client is
    /// given the address at which it reached the lobby, whichever of the machine's addresses the
    /// server claimed.
    fn as_seen_over(&self, connection: ConnectionAddresses, mut record: Record) -> Option<Record> {
        if !record.real_ip.is_loopback() {
            return Some(record);
        }
        let claimed = *record.address.ip();
        if claimed.is_loopback() {
            return connection.is_within_machine().then_some(record);
        }
        record.real_ip = connection.local;
        if claimed.is_unspecified() {
            let loopback = connection.is_within_machine().then_some(Ipv4Addr::LOCALHOST);
            let others = loopback.into_iter().chain(self.machine_addresses.iter().copied());
            let mut choices = [connection.local].into_iter().chain(others);
            record.address.set_ip(choices.find(|&ip| is_listable(ip))?);
        } else if self.machine_addresses.contains(&claimed)
            && !connection.local.is_loopback()
            && is_listable(connection.local)
        {
            record.address.set_ip(connection.local);
        }
        Some(record)
    }
}
