//! Sharing a full list between hosts.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

/// Given who holds each place of a full list, oldest first, picks the place that `newcomer` gets:
/// the newest of the host that has most. `None` if that would not make the shares more even.
pub(super) fn make_room(
    holders: impl Iterator<Item = Ipv4Addr>,
    newcomer: Ipv4Addr,
) -> Option<usize> {
    let mut shares = BTreeMap::<Ipv4Addr, (usize, usize)>::new();
    for (at, holder) in holders.enumerate() {
        let (count, newest) = shares.entry(holder).or_default();
        (*count, *newest) = (*count + 1, at);
    }
    let held = shares.get(&newcomer).map_or(0, |&(count, _)| count);
    let (most, newest) = shares.into_values().max()?;
    (most > held + 1).then_some(newest)
}
