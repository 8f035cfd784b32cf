//! The machine's IPv4 interfaces.

use std::io;
use std::net::{Ipv4Addr, SocketAddrV4, UdpSocket};

use super::lookup::to_ipv4;
use crate::{Error, Result};

/// The loopback broadcast address, which reaches every socket on this machine that shares the port.
/// BSD and macOS have no such address.
pub(super) const LOCAL_BROADCAST: Ipv4Addr = Ipv4Addr::new(127, 255, 255, 255);

/// One IPv4 address of one interface that is up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interface {
    /// The system's name, such as `eth0`.
    pub name: String,
    /// The interface's index. All its addresses share the index, even if their names differ.
    pub index: Option<u32>,
    /// This machine's address on the interface.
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

/// Lists the IPv4 addresses of every interface that is up, including loopback.
pub fn list() -> Result<Vec<Interface>> {
    let all = if_addrs::get_if_addrs()
        .map_err(|cause| Error::io("cannot list the network interfaces", &cause))?;
    let usable = all.into_iter().filter(|found| found.is_oper_up() || found.is_loopback());
    Ok(usable
        .filter_map(|found| match found.addr {
            if_addrs::IfAddr::V4(v4) => {
                let (name, index) = (found.name, found.index);
                // On Windows, `v4.netmask` is that of the first matching prefix, which may be a
                // /32.
                let host_bits = u32::MAX.checked_shr(v4.prefixlen.into()).unwrap_or(0);
                Some(Interface { name, index, address: v4.ip, netmask: (!host_bits).into() })
            }
            if_addrs::IfAddr::V6(_) => None,
        })
        .collect())
}

/// The source address that the routing table selects for packets to `to`. Nothing is sent.
pub fn source_address_for(to: SocketAddrV4) -> io::Result<Ipv4Addr> {
    let probe = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    probe.set_broadcast(true)?;
    // Connecting a datagram socket only picks a route.
    probe.connect(to)?;
    Ok(*to_ipv4(probe.local_addr()?).ok_or(io::ErrorKind::AddrNotAvailable)?.ip())
}
