//! The UDP sockets: two for each address in use, and one that hears broadcasts.
//!
//! Binding to an address is the portable way to choose the source of a packet, and to learn where
//! a unicast was sent. Each address has a socket on the well-known port, which processes share,
//! and a private one, where the answers to our own packets cannot go astray.

use std::io;
use std::net::{Ipv4Addr, SocketAddrV4};

use mio::net::UdpSocket;
use mio::{Interest, Token};
use socket2::{Domain, Type};

use super::udp;
use crate::Error;
use crate::net::interfaces::{LOCAL_BROADCAST, source_address_for};
use crate::net::{Io, Ready};
use crate::sslp::{Network, PACKET_LENGTH, Packet, Peer, Socket, Transmit};

/// Where the processes of one machine hear each other's broadcasts while they cannot have the
/// well-known port. It is on the port next to that one, and the network cannot reach it.
const STANDBY: Socket = Socket::private(LOCAL_BROADCAST);
/// Whether 127.255.255.255 works, and a socket's own address picks the link for 255.255.255.255.
const BROADCASTS_ANYWHERE: bool = cfg!(any(target_os = "linux", target_os = "android", windows));
/// Linux's default holds 256 packets, and every service on the LAN answers a FIND at once.
const RECEIVE_BUFFER: usize = 1 << 20;
/// No more packets than this can wait in a socket.
const MOST_WAITING: usize = RECEIVE_BUFFER / PACKET_LENGTH;
/// Answers to a host that has gone wait for ARP at the socket's expense, and on Linux one host's
/// may fill all of the default buffer.
const SEND_BUFFER: usize = 1 << 20;

/// A packet, and how it came.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    pub(super) from: Peer,
    pub(super) packet: Packet,
}

#[derive(Debug)]
struct Open {
    name: Socket,
    udp: UdpSocket,
    token: Token,
    port: u16,
    /// What stands for 255.255.255.255 on this socket.
    everybody: Ipv4Addr,
    unread: bool,
    read_since_mark: usize,
}

impl Open {
    fn send(&self, interface: Option<u32>, to: SocketAddrV4, packet: &Packet) -> io::Result<()> {
        match udp::send(&self.udp, self.name.address, interface, to, &packet.encode()) {
            Err(cause) if cause.kind() != io::ErrorKind::WouldBlock => Err(cause),
            _ => Ok(()),
        }
    }
}

#[derive(Debug)]
pub(super) struct Sockets {
    shared_port: u16,
    open: Vec<Open>,
}

impl Sockets {
    pub(super) fn new(shared_port: u16) -> Self {
        Self { shared_port, open: Vec::new() }
    }

    /// Opens the sockets that `network` calls for and closes the rest. Takes out of `network`
    /// what could not be opened, and returns why.
    pub(super) fn provide(&mut self, io: &mut Io, network: &mut Network) -> Vec<Error> {
        let mut failures = Vec::new();
        for name in wanted(network) {
            if name.shared && !network.has_port {
                continue;
            }
            match self.open(io, name, network) {
                Ok(()) => {}
                // The address has just gone, which its private socket will report. Or it is
                // 127.255.255.255 on Windows, which gives those broadcasts to 127.0.0.1's socket.
                Err(cause) if name.shared && cause.kind() == io::ErrorKind::AddrNotAvailable => {}
                Err(cause) if name.shared => {
                    network.has_port = false;
                    let port = self.shared_port;
                    failures.push(Error::io(format_args!("cannot open UDP port {port}"), &cause));
                }
                Err(cause) => {
                    network.links.retain(|link| link.address != name.address);
                    network.routed &= !name.address.is_unspecified();
                    failures.push(Error::io(format_args!("cannot use {}", name.address), &cause));
                }
            }
        }
        let mut keep = wanted(network);
        if !network.has_port && self.open(io, STANDBY, network).is_ok() {
            keep.push(STANDBY);
        }
        for mut unwanted in self.open.extract_if(.., |open| !keep.contains(&open.name)) {
            io.deregister(&mut unwanted.udp);
        }
        // A local service is listed at the address that is read first, and loopback never goes away.
        self.open.sort_by_key(|open| !open.name.address.is_loopback());
        failures
    }

    fn open(&mut self, io: &mut Io, name: Socket, network: &Network) -> io::Result<()> {
        let everybody = everybody(network, name.address);
        if let Some(open) = self.open.iter_mut().find(|open| open.name == name) {
            open.everybody = everybody;
            return Ok(());
        }
        let fixed_port = match name {
            STANDBY => Some(self.shared_port ^ 1),
            _ => name.shared.then_some(self.shared_port),
        };
        let udp = socket2::Socket::new(Domain::IPV4, Type::DGRAM, None)?;
        udp.set_nonblocking(true)?;
        udp.set_broadcast(true)?;
        udp.set_reuse_address(fixed_port.is_some())?;
        // BSD and macOS share a port only with this option.
        #[cfg(all(unix, not(any(target_os = "linux", target_os = "android"))))]
        udp.set_reuse_port(fixed_port.is_some())?;
        // A system that refuses leaves the default, which works.
        let _ = udp.set_recv_buffer_size(RECEIVE_BUFFER);
        let _ = udp.set_send_buffer_size(SEND_BUFFER);
        udp::report_interfaces(&udp)?;

        let bind_to = |port| udp.bind(&SocketAddrV4::new(name.address, port).into());
        if let Some(port) = fixed_port {
            bind_to(port)?;
        } else {
            // One port on every address tells a local finder that it hears one process.
            let sibling = self.open.iter().find(|open| !open.name.shared && open.name != STANDBY);
            bind_to(sibling.map_or(0, |open| open.port)).or_else(|_| bind_to(0))?;
        }
        let mut udp = UdpSocket::from_std(udp.into());
        let (port, token) = (udp.local_addr()?.port(), io.register(&mut udp, Interest::READABLE)?);
        let (unread, read_since_mark) = (false, 0);
        self.open.push(Open { name, udp, token, port, everybody, unread, read_since_mark });
        Ok(())
    }

    fn get(&self, name: Socket) -> Option<&Open> {
        self.open.iter().find(|open| open.name == name)
    }

    /// Whether a packet from `source` is one that we sent from a private socket.
    pub(super) fn is_ours(&self, source: SocketAddrV4) -> bool {
        self.get(Socket::private(*source.ip())).is_some_and(|open| open.port == source.port())
    }

    /// A full buffer or a socket that has just closed loses the packet, as the network might.
    pub(super) fn send(&self, transmit: &Transmit) -> io::Result<()> {
        let Transmit { from, interface, mut to, ref packet, .. } = *transmit;
        let open = match self.get(from) {
            None if from.address.is_unspecified() => self.on_route_to(to)?,
            open => open,
        };
        let Some(open) = open else { return Ok(()) };
        if to.ip().is_broadcast() {
            to.set_ip(open.everybody);
            if let Some(standby) = self.get(STANDBY) {
                open.send(None, SocketAddrV4::new(LOCAL_BROADCAST, standby.port), packet)?;
            }
        }
        open.send(interface, to, packet)
    }

    /// Sends to the other processes on the well-known port. Where there is no local broadcast, they
    /// do without.
    pub(super) fn send_to_neighbours(&self, from: Ipv4Addr, packet: &Packet) {
        if let Some(open) = self.get(Socket::private(from)) {
            let _ = open.send(None, SocketAddrV4::new(LOCAL_BROADCAST, self.shared_port), packet);
        }
    }

    /// The socket at the address that the system would send from, or else any that leads outside.
    fn on_route_to(&self, to: SocketAddrV4) -> io::Result<Option<&Open>> {
        let leads_outside = |open: &&Open| !open.name.shared && !open.name.address.is_loopback();
        let routed = self.get(Socket::private(source_address_for(to)?));
        Ok(routed.or_else(|| self.open.iter().find(leads_outside)))
    }

    pub(super) fn on_ready(&mut self, ready: Ready) {
        self.open.iter_mut().for_each(|open| open.unread |= open.token == ready.token);
    }

    pub(super) fn assume_readable(&mut self) {
        self.open.iter_mut().for_each(|open| open.unread = true);
    }

    pub(super) fn has_unread(&self) -> bool {
        self.open.iter().any(|open| open.unread)
    }

    /// Starts anew the count that [`Sockets::has_backlog`] goes by.
    pub(super) fn mark(&mut self) {
        self.open.iter_mut().for_each(|open| open.read_since_mark = 0);
    }

    /// Whether a datagram that was waiting at the mark may be unread. Not even a flood that never
    /// lets a socket run dry keeps this true.
    pub(super) fn has_backlog(&self) -> bool {
        self.open.iter().any(|open| open.unread && open.read_since_mark < MOST_WAITING)
    }

    /// Reads up to `most` datagrams from each socket, and keeps those that are packets.
    pub(super) fn receive(&mut self, most: usize) -> Vec<Arrival> {
        let mut arrivals = Vec::new();
        // One byte more, or a long datagram would be cut down to a valid one.
        let mut buffer = [0; PACKET_LENGTH + 1];
        for open in self.open.iter_mut().filter(|open| open.unread) {
            for _ in 0..most {
                open.read_since_mark += 1;
                match udp::receive(&open.udp, &mut buffer) {
                    Ok(udp::Datagram { length, from: Some(address), interface }) => {
                        let from = Peer { address, socket: open.name, interface };
                        let arrival = |packet| Arrival { from, packet };
                        arrivals.extend(Packet::decode(&buffer[..length]).map(arrival));
                    }
                    Err(cause) if !concerns_one_datagram(&cause) => {
                        open.unread = false;
                        break;
                    }
                    _ => {}
                }
            }
        }
        arrivals
    }
}

/// Windows fails a read for a datagram that is too long, and for an earlier one that bounced or
/// ran out of hops. Its poller says no more of a socket until a read has come to `WouldBlock`.
fn concerns_one_datagram(cause: &io::Error) -> bool {
    const WSAEMSGSIZE: i32 = 10040;
    const WSAENETRESET: i32 = 10052;
    matches!(cause.kind(), io::ErrorKind::ConnectionReset | io::ErrorKind::Interrupted)
        || (cfg!(windows) && matches!(cause.raw_os_error(), Some(WSAEMSGSIZE | WSAENETRESET)))
}

/// The well-known port comes first, so that no private socket is given it by chance.
fn wanted(network: &Network) -> Vec<Socket> {
    let addresses = network.links.iter().map(|link| link.address);
    let shared = broadcast_ear(network).into_iter().chain(addresses.clone()).map(Socket::shared);
    let private = addresses.chain(network.routed.then_some(Ipv4Addr::UNSPECIFIED));
    shared.filter(|_| network.has_port).chain(private.map(Socket::private)).collect()
}

/// Where to listen for broadcasts. With loopback alone in use, nothing is open to the outside.
fn broadcast_ear(network: &Network) -> Option<Ipv4Addr> {
    if network.routed || network.links.iter().any(|link| !link.address.is_loopback()) {
        return Some(Ipv4Addr::UNSPECIFIED);
    }
    // Windows needs no such socket and may refuse it, but Wine follows the rules of its host.
    (BROADCASTS_ANYWHERE && !network.links.is_empty()).then_some(LOCAL_BROADCAST)
}

/// 255.255.255.255 is best where it works: it needs no route, and reaches hosts that have put
/// themselves in another subnet.
fn everybody(network: &Network, address: Ipv4Addr) -> Ipv4Addr {
    let link = network.links.iter().find(|link| link.address == address);
    match (address.is_loopback(), BROADCASTS_ANYWHERE) {
        (true, true) => LOCAL_BROADCAST,
        (true, false) => address,
        (false, true) => Ipv4Addr::BROADCAST,
        (false, false) => link.and_then(|link| link.broadcast()).unwrap_or(address),
    }
}
