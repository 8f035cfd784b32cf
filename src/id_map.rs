//! A map for what is looked up all the time and must also be listed in order.

use std::collections::BTreeMap;

/// With this many hints for each entry, ids that were given out in order seldom share one.
const HINTS_PER_ENTRY: usize = 4;

/// A tree alone would cost each lookup several cache misses, and a hash table two. So the low bits
/// of an id choose a hint, and the tree is asked only if that is wrong. However a peer picks its ids,
/// a lookup is no worse than the tree's.
#[derive(Debug)]
pub(crate) struct IdMap<K, V> {
    /// In no order.
    entries: Vec<(K, V)>,
    places: BTreeMap<K, usize>,
    /// Likely places. Their number is a power of two.
    hints: Vec<u32>,
}

impl<K, V> Default for IdMap<K, V> {
    fn default() -> Self {
        Self { entries: Vec::new(), places: BTreeMap::new(), hints: vec![0] }
    }
}

impl<K: Copy + Ord + Into<u64>, V> IdMap<K, V> {
    #[inline]
    pub(crate) fn get(&self, id: &K) -> Option<&V> {
        let place = self.hinted(*id).or_else(|| self.places.get(id).copied())?;
        Some(&self.entries[place].1)
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, id: &K) -> Option<&mut V> {
        let place = self.hinted(*id).or_else(|| self.look_up_and_hint(*id))?;
        Some(&mut self.entries[place].1)
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn last_id(&self) -> Option<K> {
        self.places.keys().next_back().copied()
    }

    /// Does nothing if there is no such entry.
    pub(crate) fn change(&mut self, id: K, change: impl FnOnce(&mut V)) {
        if let Some(value) = self.get_mut(&id) {
            change(value);
        }
    }

    pub(crate) fn insert(&mut self, id: K, value: V) {
        self.remove(&id);
        self.entries.push((id, value));
        self.set_place(id, self.len() - 1);
        if self.hints.len() < HINTS_PER_ENTRY * self.len() {
            self.hints = vec![0; (HINTS_PER_ENTRY * self.len()).next_power_of_two()];
            (0..self.len()).for_each(|place| self.hint(self.entries[place].0, place));
        }
    }

    pub(crate) fn remove(&mut self, id: &K) -> Option<V> {
        let place = self.places.remove(id)?;
        let (_, value) = self.entries.swap_remove(place);
        if let Some(&(moved, _)) = self.entries.get(place) {
            self.set_place(moved, place);
        }
        Some(value)
    }

    /// In order of id.
    pub(crate) fn starting_at(&self, first: K) -> impl Iterator<Item = (K, &V)> {
        self.places.range(first..).map(|(&id, &place)| (id, &self.entries[place].1))
    }

    /// In order of id.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (K, &V)> {
        self.places.iter().map(|(&id, &place)| (id, &self.entries[place].1))
    }

    /// In no order.
    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (K, &mut V)> {
        self.entries.iter_mut().map(|(id, value)| (*id, value))
    }

    #[inline]
    fn slot(&self, id: K) -> usize {
        id.into() as usize & (self.hints.len() - 1)
    }

    #[inline]
    fn hinted(&self, id: K) -> Option<usize> {
        let place = self.hints[self.slot(id)] as usize;
        (self.entries.get(place)?.0 == id).then_some(place)
    }

    #[cold]
    fn look_up_and_hint(&mut self, id: K) -> Option<usize> {
        self.places.get(&id).copied().inspect(|&place| self.hint(id, place))
    }

    fn hint(&mut self, id: K, place: usize) {
        let slot = self.slot(id);
        self.hints[slot] = place as u32;
    }

    fn set_place(&mut self, id: K, place: usize) {
        self.places.insert(id, place);
        self.hint(id, place);
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::{BTreeMap, IdMap};

    proptest! {
        #[test]
        fn it_is_a_tree_map_even_when_ids_share_their_low_bits(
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
                prop_assert!(map.starting_at(id).eq(model.range(id..).map(|(&id, it)| (id, it))));
            }
        }
    }
}
