//! Sharing a limited pool between IP addresses: when it is full, the address that holds the most
//! gives way. So a peer that floods the pool harms only itself.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// How much of a pool each address holds.
#[derive(Debug)]
pub struct Shares<A> {
    by_address: BTreeMap<A, usize>,
    by_size: BTreeSet<(usize, A)>,
}

impl<A> Default for Shares<A> {
    fn default() -> Self {
        Self { by_address: BTreeMap::new(), by_size: BTreeSet::new() }
    }
}

impl<A: Copy + Ord> Shares<A> {
    /// Counts one item for each occurrence of an address.
    pub fn count(holders: impl IntoIterator<Item = A>) -> Self {
        Self::sum(holders.into_iter().map(|address| (address, 1)))
    }

    /// Adds up the amounts of each address.
    pub(crate) fn sum(amounts: impl IntoIterator<Item = (A, usize)>) -> Self {
        let mut by_address = BTreeMap::new();
        for (address, amount) in amounts {
            *by_address.entry(address).or_default() += amount;
        }
        let by_size = by_address.iter().map(|(&address, &size)| (size, address)).collect();
        Self { by_address, by_size }
    }

    pub(crate) fn held_by(&self, address: A) -> usize {
        self.by_address.get(&address).copied().unwrap_or(0)
    }

    /// The address that holds the most, and how much that is.
    pub(crate) fn largest(&self) -> Option<(A, usize)> {
        self.by_size.last().map(|&(size, address)| (address, size))
    }

    /// The address that holds the most, if it could give one item to `newcomer` and still hold at
    /// least as many as `newcomer`.
    pub fn donor_for(&self, newcomer: A) -> Option<A> {
        let (address, size) = self.largest()?;
        (size > self.held_by(newcomer) + 1).then_some(address)
    }

    pub(crate) fn add(&mut self, address: A) {
        self.set(address, self.held_by(address) + 1);
    }

    pub(crate) fn remove(&mut self, address: A) {
        self.set(address, self.held_by(address).saturating_sub(1));
    }

    /// Chooses the item to evict: the least item of the address that holds the most.
    pub fn evictee<T: Ord>(&self, items: impl Iterator<Item = (A, T)>) -> Option<T> {
        let ranked = items.map(|(address, item)| (Reverse(self.held_by(address)), item));
        ranked.min().map(|(_, item)| item)
    }

    fn set(&mut self, address: A, size: usize) {
        if let Some(old_size) = self.by_address.remove(&address) {
            self.by_size.remove(&(old_size, address));
        }
        if size > 0 {
            self.by_address.insert(address, size);
            self.by_size.insert((size, address));
        }
    }
}

/// Given who holds each place of a full list, oldest first, chooses the place that `newcomer` gets:
/// the newest of the address that holds the most. `None` if that would not even out the shares.
pub(crate) fn place_for<A: Copy + Ord>(
    newcomer: A,
    mut holders: impl DoubleEndedIterator<Item = A> + ExactSizeIterator + Clone,
) -> Option<usize> {
    let donor = Shares::count(holders.clone()).donor_for(newcomer)?;
    holders.rposition(|holder| holder == donor)
}

/// A first-in, first-out queue. When it is full, the address with the most items loses its oldest.
#[derive(Debug)]
pub(crate) struct FairQueue<A, T> {
    items: VecDeque<(A, T)>,
    shares: Shares<A>,
    capacity: usize,
}

impl<A: Copy + Ord, T> FairQueue<A, T> {
    pub(crate) fn new(capacity: usize) -> Self {
        Self { items: VecDeque::new(), shares: Shares::default(), capacity }
    }

    pub(crate) fn push(&mut self, address: A, item: T) {
        self.items.push_back((address, item));
        self.shares.add(address);
        if self.items.len() > self.capacity
            && let Some((busiest, _)) = self.shares.largest()
            && let Some(oldest) = self.items.iter().position(|(address, _)| *address == busiest)
        {
            self.take(oldest);
        }
    }

    pub(crate) fn pop(&mut self) -> Option<T> {
        self.take(0)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    fn take(&mut self, index: usize) -> Option<T> {
        let (address, item) = self.items.remove(index)?;
        self.shares.remove(address);
        Some(item)
    }
}
