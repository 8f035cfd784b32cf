//! A map for what is looked up all the time and must also be listed in order.

use std::collections::BTreeMap;
use std::hash::Hash;

use foldhash::HashMap;

/// A tree alone would cost each lookup several wrong guesses and, in a large world, cache misses.
#[derive(Debug)]
pub(crate) struct IdMap<K, V> {
    /// Mostly in the order in which they came, which is the one in which they are mostly used.
    entries: Vec<(K, V)>,
    places: HashMap<K, usize>,
    /// The same as `places`.
    order: BTreeMap<K, usize>,
}

impl<K, V> Default for IdMap<K, V> {
    fn default() -> Self {
        Self { entries: Vec::new(), places: HashMap::default(), order: BTreeMap::new() }
    }
}

impl<K: Copy + Hash + Ord, V> IdMap<K, V> {
    #[inline]
    pub(crate) fn get(&self, id: &K) -> Option<&V> {
        Some(&self.entries[*self.places.get(id)?].1)
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, id: &K) -> Option<&mut V> {
        Some(&mut self.entries[*self.places.get(id)?].1)
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn last_id(&self) -> Option<K> {
        self.order.keys().next_back().copied()
    }

    /// Does nothing if there is no such entry.
    pub(crate) fn change(&mut self, id: K, change: impl FnOnce(&mut V)) {
        if let Some(value) = self.get_mut(&id) {
            change(value);
        }
    }

    pub(crate) fn insert(&mut self, id: K, value: V) {
        self.remove(&id);
        self.set_place(id, self.entries.len());
        self.entries.push((id, value));
    }

    pub(crate) fn remove(&mut self, id: &K) -> Option<V> {
        let place = self.places.remove(id)?;
        self.order.remove(id);
        let (_, value) = self.entries.swap_remove(place);
        if let Some(&(moved, _)) = self.entries.get(place) {
            self.set_place(moved, place);
        }
        Some(value)
    }

    /// In order of id.
    pub(crate) fn starting_at(&self, first: K) -> impl Iterator<Item = (K, &V)> {
        self.order.range(first..).map(|(&id, &place)| (id, &self.entries[place].1))
    }

    /// In order of id.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (K, &V)> {
        self.order.iter().map(|(&id, &place)| (id, &self.entries[place].1))
    }

    /// In no order.
    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (K, &mut V)> {
        self.entries.iter_mut().map(|(id, value)| (*id, value))
    }

    fn set_place(&mut self, id: K, place: usize) {
        self.places.insert(id, place);
        self.order.insert(id, place);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_behaves_as_a_tree_does(steps: Vec<(u8, Option<u32>)>) {
            let (mut map, mut tree) = (IdMap::default(), BTreeMap::new());
            for (id, value) in steps.into_iter().map(|(id, value)| (id % 16, value)) {
                match value {
                    Some(value) => {
                        map.insert(id, value);
                        tree.insert(id, value);
                    }
                    None => prop_assert_eq!(map.remove(&id), tree.remove(&id)),
                }
                prop_assert!((0..16).all(|id| map.get(&id) == tree.get(&id)));
                prop_assert!(map.starting_at(id).eq(tree.range(id..).map(|(&id, it)| (id, it))));
            }
        }
    }
}
