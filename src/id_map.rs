//! A map from ids to values, with fast lookups and iteration in order of id.

use std::collections::BTreeMap;

/// With this many cache slots for each entry, consecutive ids seldom share a slot.
const CACHE_SLOTS_PER_ENTRY: usize = 4;

/// A B-tree with a direct-mapped cache in front of it.
///
/// A tree alone would cost each lookup several CPU cache misses, and a hash table two. Here the low
/// bits of an id select a cache slot, and the tree is searched only if that slot points to another
/// entry. So however a peer picks its ids, a lookup is no slower than the tree's.
#[derive(Debug)]
pub(crate) struct IdMap<K, V> {
    /// The entries, in no particular order.
    entries: Vec<(K, V)>,
    /// The index in `entries` of each id.
    indexes: BTreeMap<K, usize>,
    /// Indexes into `entries`, which may be out of date. The length is a power of two.
    cache: Vec<u32>,
}

impl<K, V> Default for IdMap<K, V> {
    fn default() -> Self {
        Self { entries: Vec::new(), indexes: BTreeMap::new(), cache: vec![0] }
    }
}

impl<K: Copy + Ord + Into<u64>, V> IdMap<K, V> {
    #[inline]
    pub(crate) fn get(&self, id: &K) -> Option<&V> {
        let index = self.cached_index(*id).or_else(|| self.indexes.get(id).copied())?;
        Some(&self.entries[index].1)
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, id: &K) -> Option<&mut V> {
        let index = self.cached_index(*id).or_else(|| self.look_up_and_cache(*id))?;
        Some(&mut self.entries[index].1)
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn last_id(&self) -> Option<K> {
        self.indexes.keys().next_back().copied()
    }

    /// Calls `change` on the value for `id`, if there is one.
    pub(crate) fn change(&mut self, id: K, change: impl FnOnce(&mut V)) {
        if let Some(value) = self.get_mut(&id) {
            change(value);
        }
    }

    pub(crate) fn insert(&mut self, id: K, value: V) {
        self.remove(&id);
        self.entries.push((id, value));
        self.set_index(id, self.len() - 1);
        if self.cache.len() < CACHE_SLOTS_PER_ENTRY * self.len() {
            self.cache = vec![0; (CACHE_SLOTS_PER_ENTRY * self.len()).next_power_of_two()];
            for index in 0..self.len() {
                self.cache_index(self.entries[index].0, index);
            }
        }
    }

    pub(crate) fn remove(&mut self, id: &K) -> Option<V> {
        let index = self.indexes.remove(id)?;
        let (_, value) = self.entries.swap_remove(index);
        if let Some(&(moved, _)) = self.entries.get(index) {
            self.set_index(moved, index);
        }
        Some(value)
    }

    /// The entries whose id is at least `first`, in order of id.
    pub(crate) fn starting_at(&self, first: K) -> impl Iterator<Item = (K, &V)> {
        self.indexes.range(first..).map(|(&id, &index)| (id, &self.entries[index].1))
    }

    /// All entries, in order of id.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (K, &V)> {
        self.indexes.iter().map(|(&id, &index)| (id, &self.entries[index].1))
    }

    /// All entries, in no particular order.
    pub(crate) fn iter_unordered(&self) -> impl Iterator<Item = (K, &V)> {
        self.entries.iter().map(|(id, value)| (*id, value))
    }

    /// All entries, in no particular order, for changing their values.
    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (K, &mut V)> {
        self.entries.iter_mut().map(|(id, value)| (*id, value))
    }

    #[inline]
    fn slot(&self, id: K) -> usize {
        id.into() as usize & (self.cache.len() - 1)
    }

    #[inline]
    fn cached_index(&self, id: K) -> Option<usize> {
        let index = self.cache[self.slot(id)] as usize;
        (self.entries.get(index)?.0 == id).then_some(index)
    }

    #[cold]
    fn look_up_and_cache(&mut self, id: K) -> Option<usize> {
        self.indexes.get(&id).copied().inspect(|&index| self.cache_index(id, index))
    }

    fn cache_index(&mut self, id: K, index: usize) {
        let slot = self.slot(id);
        self.cache[slot] = index as u32;
    }

    fn set_index(&mut self, id: K, index: usize) {
        self.indexes.insert(id, index);
        self.cache_index(id, index);
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::{BTreeMap, IdMap};

    proptest! {
        #[test]
        fn behaves_like_a_btree_map_even_when_ids_share_their_low_bits(
            steps in vec((0..3, 0..8_u32, 0..8_u32, any::<u8>()), 0..300),
        ) {
            let (mut map, mut model) = (IdMap::default(), BTreeMap::new());
            for (step, high, low, value) in steps {
                let id = high << 20 | low;
                match step {
                    0 => prop_assert_eq!(map.remove(&id), model.remove(&id)),
                    1 => prop_assert_eq!(map.get_mut(&id), model.get_mut(&id)),
                    _ => {
                        map.insert(id, value);
                        model.insert(id, value);
                    }
                }
                prop_assert!(model.iter().all(|(id, value)| map.get(id) == Some(value)));
                prop_assert!(map.iter().eq(model.iter().map(|(&id, value)| (id, value))));
                prop_assert!(map.starting_at(id).eq(model.range(id..).map(|(&id, value)| (id, value))));
            }
        }
    }
}
