//! A table of one search's services, indexed by position, by socket address, by name and by IP
//! address.

use std::collections::{BTreeSet, HashMap};
use std::net::{Ipv4Addr, SocketAddrV4};

use super::{Field, Instance};
use crate::fair_share::Shares;

/// Stores a `T` with each service. No lookup or change iterates over all services.
#[derive(Debug)]
pub(super) struct ServiceTable<T> {
    entries: Vec<(Instance, T)>,
    positions: HashMap<SocketAddrV4, usize>,
    names: BTreeSet<(Ipv4Addr, Field, u16)>,
    shares: Shares<Ipv4Addr>,
}

fn name_key(Instance { address, name, .. }: Instance) -> (Ipv4Addr, Field, u16) {
    (*address.ip(), name, address.port())
}

impl<T> ServiceTable<T> {
    pub(super) fn new() -> Self {
        let (entries, positions, names, shares) = Default::default();
        Self { entries, positions, names, shares }
    }

    pub(super) fn all(&self) -> &[(Instance, T)] {
        &self.entries
    }

    pub(super) fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.entries.iter_mut().map(|(_, value)| value)
    }

    pub(super) fn get(&self, address: SocketAddrV4) -> Option<&(Instance, T)> {
        Some(&self.entries[*self.positions.get(&address)?])
    }

    pub(super) fn get_mut(&mut self, address: SocketAddrV4) -> Option<(Instance, &mut T)> {
        let (instance, value) = &mut self.entries[*self.positions.get(&address)?];
        Some((*instance, value))
    }

    /// Finds a service at `ip` that has this name. An empty name matches any service.
    pub(super) fn find_by_name(&self, ip: Ipv4Addr, name: Field) -> Option<SocketAddrV4> {
        let &(found_ip, found_name, port) = self.names.range((ip, name, 0)..).next()?;
        let is_named = found_name == name || name == Field::default();
        (found_ip == ip && is_named).then_some(SocketAddrV4::new(ip, port))
    }

    /// The service to evict for a new one from `newcomer`. It belongs to the IP address that has
    /// the most, provided that this address would then still have at least as many as `newcomer`.
    pub(super) fn eviction_candidate(&self, newcomer: Ipv4Addr) -> Option<SocketAddrV4> {
        self.find_by_name(self.shares.donor_for(newcomer)?, Field::default())
    }

    /// Adds a service whose address is not listed.
    pub(super) fn insert(&mut self, instance: Instance, value: T) {
        self.positions.insert(instance.address, self.entries.len());
        self.entries.push((instance, value));
        self.names.insert(name_key(instance));
        self.shares.add(*instance.address.ip());
    }

    pub(super) fn rename(&mut self, address: SocketAddrV4, name: Field) -> Option<Instance> {
        let (instance, _) = &mut self.entries[*self.positions.get(&address)?];
        self.names.remove(&name_key(*instance));
        instance.name = name;
        self.names.insert(name_key(*instance));
        Some(*instance)
    }

    pub(super) fn remove(&mut self, address: SocketAddrV4) -> Option<Instance> {
        let position = self.positions.remove(&address)?;
        let (instance, _) = self.entries.swap_remove(position);
        if let Some((moved, _)) = self.entries.get(position) {
            self.positions.insert(moved.address, position);
        }
        self.names.remove(&name_key(instance));
        self.shares.remove(*address.ip());
        Some(instance)
    }
}
