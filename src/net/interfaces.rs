//! The machine's IPv4 interfaces.

use std::io;
use std::net::{Ipv4Addr, SocketAddrV4, UdpSocket};

use super::lookup::ipv4_side;
use crate::{Error, Result};

/// Reaches every socket of this machine that shares the port. BSD and macOS have no such address.
pub(super) const LOCAL_BROADCAST: Ipv4Addr = Ipv4Addr::new(127, 255, 255, 255);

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

/// The address that the system would send to `to` from. Nothing is sent.
pub fn address_facing(to: SocketAddrV4) -> io::Result<Ipv4Addr> {
    let probe = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    probe.set_broadcast(true)?;
    // Connecting a datagram socket only picks a route.
    probe.connect(to)?;
    Ok(*ipv4_side(probe.local_addr()?).ok_or(io::ErrorKind::AddrNotAvailable)?.ip())
}
