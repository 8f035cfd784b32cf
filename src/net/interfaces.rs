//! The machine's IPv4 interfaces.

use std::net::Ipv4Addr;

use crate::{Error, Result};

/// One IPv4 address of one interface that is up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interface {
    /// The system's name, such as `eth0`.
    pub name: String,
    /// The system's number for it, which its addresses share whatever they are called.
    pub index: Option<u32>,
    /// This machine's address there.
    pub address: Ipv4Addr,
    /// The subnet's mask.
    pub netmask: Ipv4Addr,
}

impl Interface {
    /// The subnet's broadcast address, which works even where none is configured.
    pub fn broadcast(&self) -> Ipv4Addr {
        self.address | !self.netmask
    }
}

/// Every IPv4 address on a working link, loopback included.
pub fn list() -> Result<Vec<Interface>> {
    let all = if_addrs::get_if_addrs()
        .map_err(|cause| Error::io("cannot list the network interfaces", &cause))?;
    let usable = all.into_iter().filter(|found| found.is_oper_up() || found.is_loopback());
    Ok(usable
        .filter_map(|found| match found.addr {
            if_addrs::IfAddr::V4(v4) => {
                let (name, index) = (found.name, found.index);
                // On Windows `v4.netmask` is that of the first prefix that fits, even a /32.
                let host_bits = u32::MAX.checked_shr(v4.prefixlen.into()).unwrap_or(0);
                Some(Interface { name, index, address: v4.ip, netmask: (!host_bits).into() })
            }
            if_addrs::IfAddr::V6(_) => None,
        })
        .collect())
}
