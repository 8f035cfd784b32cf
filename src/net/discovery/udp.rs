//! Sending and receiving datagrams on a given interface.
//!
//! Linux routes by the destination alone, which cannot distinguish two interfaces with the same
//! subnet, so there the interface is given explicitly. Other systems choose it themselves, and
//! Windows does so by the source address.

use std::net::SocketAddrV4;

pub(super) use system::{receive, report_interfaces, send};

/// The length, source and interface of a received datagram.
pub struct Datagram {
    pub(super) length: usize,
    pub(super) from: Option<SocketAddrV4>,
    pub(super) interface: Option<u32>,
}

#[cfg(target_os = "linux")]
mod system {
    use std::io::{self, IoSlice, IoSliceMut};
    use std::net::{Ipv4Addr, SocketAddrV4};
    use std::os::fd::AsRawFd;

    use mio::net::UdpSocket;
    use nix::sys::socket::{
        ControlMessage, ControlMessageOwned, MsgFlags, SockaddrIn, recvmsg, sendmsg, setsockopt,
        sockopt,
    };

    use super::Datagram;

    pub fn report_interfaces(socket: &socket2::Socket) -> io::Result<()> {
        Ok(setsockopt(socket, sockopt::Ipv4PacketInfo, &true)?)
    }

    pub fn receive(socket: &UdpSocket, buffer: &mut [u8]) -> io::Result<Datagram> {
        let (mut parts, mut control) =
            ([IoSliceMut::new(buffer)], nix::cmsg_space!(libc::in_pktinfo));
        let (socket, flags) = (socket.as_raw_fd(), MsgFlags::empty());
        let message = recvmsg::<SockaddrIn>(socket, &mut parts, Some(&mut control), flags)?;
        let interface = message.cmsgs()?.find_map(|control| match control {
            ControlMessageOwned::Ipv4PacketInfo(info) => Some(info.ipi_ifindex.cast_unsigned()),
            _ => None,
        });
        Ok(Datagram { length: message.bytes, from: message.address.map(Into::into), interface })
    }

    /// Sends on `interface`. The socket's address must be given as `bound_to`, because selecting an
    /// interface would otherwise override it.
    pub fn send(
        socket: &UdpSocket,
        bound_to: Ipv4Addr,
        interface: Option<u32>,
        to: SocketAddrV4,
        bytes: &[u8],
    ) -> io::Result<usize> {
        let info = libc::in_pktinfo {
            ipi_ifindex: interface.unwrap_or(0).cast_signed(),
            ipi_spec_dst: libc::in_addr { s_addr: bound_to.to_bits().to_be() },
            ipi_addr: libc::in_addr { s_addr: 0 },
        };
        let (parts, control) = ([IoSlice::new(bytes)], [ControlMessage::Ipv4PacketInfo(&info)]);
        let to = SockaddrIn::from(to);
        Ok(sendmsg(socket.as_raw_fd(), &parts, &control, MsgFlags::empty(), Some(&to))?)
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::io;
    use std::net::{Ipv4Addr, SocketAddrV4};

    use mio::net::UdpSocket;

    use super::Datagram;
    use crate::net::lookup::to_ipv4;

    pub fn report_interfaces(_socket: &socket2::Socket) -> io::Result<()> {
        Ok(())
    }

    pub fn receive(socket: &UdpSocket, buffer: &mut [u8]) -> io::Result<Datagram> {
        let (length, from) = socket.recv_from(buffer)?;
        Ok(Datagram { length, from: to_ipv4(from), interface: None })
    }

    pub fn send(
        socket: &UdpSocket,
        _bound_to: Ipv4Addr,
        _interface: Option<u32>,
        to: SocketAddrV4,
        bytes: &[u8],
    ) -> io::Result<usize> {
        socket.send_to(bytes, to.into())
    }
}
