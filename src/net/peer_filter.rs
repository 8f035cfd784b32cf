//! Deciding whether a peer is on a local network, and refusing those that are not.

use std::collections::BTreeSet;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use if_addrs::IfAddr;

use crate::log::Log;

/// The machine's subnets are listed again when the last list is this old.
const SUBNETS_LIFETIME: Duration = Duration::from_secs(1);
/// Refusals are logged for this many addresses, so that a scan cannot fill the log.
const MAX_LOGGED: usize = 32;

/// Where a peer connects from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// Loopback, a private or link-local range, or one of this machine's subnets.
    Local,
    /// Any other address.
    Remote,
}

/// Decides which peers a listener admits.
#[derive(Debug)]
pub(super) struct PeerFilter {
    allow_remote_networks: bool,
    /// Each of this machine's addresses, with the length of its network prefix.
    subnets: Vec<(IpAddr, u8)>,
    subnets_expire: Option<Instant>,
    logged: BTreeSet<IpAddr>,
}

impl PeerFilter {
    pub(super) fn new(allow_remote_networks: bool) -> Self {
        let (subnets, logged) = Default::default();
        Self { allow_remote_networks, subnets, subnets_expire: None, logged }
    }

    /// Returns where an admitted peer is, or `None` if it is refused. An address's first refusal is
    /// logged.
    pub(super) fn admit(&mut self, peer: IpAddr, log: &mut Log, now: Instant) -> Option<Origin> {
        let peer = peer.to_canonical();
        if is_private(peer) || self.subnets(now).iter().any(|&subnet| contains(subnet, peer)) {
            return Some(Origin::Local);
        }
        if !self.allow_remote_networks && self.logged.len() < MAX_LOGGED && self.logged.insert(peer)
        {
            let setting = log.naming.of("allow_remote_networks");
            log.warn(format_args!(
                "refused {peer}, which is not on a local or private network; {setting} admits it"
            ));
        }
        self.allow_remote_networks.then_some(Origin::Remote)
    }

    fn subnets(&mut self, now: Instant) -> &[(IpAddr, u8)] {
        if self.subnets_expire.is_none_or(|expiry| now >= expiry) {
            // Where a sandbox forbids listing the interfaces, only the private ranges are local.
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            let subnet = |interface: if_addrs::Interface| match interface.addr {
                IfAddr::V4(v4) => (v4.ip.into(), v4.prefixlen),
                IfAddr::V6(v6) => (v6.ip.into(), v6.prefixlen),
            };
            self.subnets = interfaces.into_iter().map(subnet).collect();
            self.subnets_expire = Some(now + SUBNETS_LIFETIME);
        }
        &self.subnets
    }
}

fn is_private(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(v4) => v4.is_loopback() || v4.is_private() || v4.is_link_local(),
        IpAddr::V6(v6) => v6.is_loopback() || v6.is_unique_local() || v6.is_unicast_link_local(),
    }
}

/// A prefix of length 0, which some tunnels report, would hold the whole Internet and is ignored.
fn contains((member, prefix_length): (IpAddr, u8), peer: IpAddr) -> bool {
    let shared_bits = match (member, peer) {
        (IpAddr::V4(a), IpAddr::V4(b)) => (a.to_bits() ^ b.to_bits()).leading_zeros(),
        (IpAddr::V6(a), IpAddr::V6(b)) => (a.to_bits() ^ b.to_bits()).leading_zeros(),
        _ => return false,
    };
    prefix_length > 0 && shared_bits >= prefix_length.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_private_ranges_and_the_machines_subnets_are_local() {
        let (now, ip) = (Instant::now(), |text: &str| text.parse::<IpAddr>().unwrap());
        let mut filter = PeerFilter {
            subnets: vec![(ip("198.51.100.7"), 25), (ip("2001:db8:1::7"), 64), (ip("1.2.3.4"), 0)],
            subnets_expire: Some(now + SUBNETS_LIFETIME),
            ..PeerFilter::new(true)
        };
        let local = "127.9.9.9 10.255.0.1 172.16.0.1 172.31.255.1 192.168.7.7 169.254.1.1 ::1 \
                     fd00::1 fe80::1 ::ffff:10.0.0.1 198.51.100.127 ::ffff:198.51.100.1 2001:db8:1::9";
        let remote =
            "172.32.0.1 100.64.0.1 198.51.100.128 ::ffff:203.0.113.1 2001:db8:2::7 ::a00:1";
        for (addresses, origin) in [(local, Origin::Local), (remote, Origin::Remote)] {
            for address in addresses.split(' ') {
                let found = filter.admit(ip(address), &mut Log::default(), now);
                assert_eq!(found, Some(origin), "{address}");
            }
        }
    }
}
