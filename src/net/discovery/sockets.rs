//! The UDP sockets: two for each address in use, and one that receives broadcasts.
//!
//! Binding to an address is the portable way to choose the source of a packet, and to learn where a
//! unicast was sent. Each address has a socket on the well-known port, which processes share. It
//! also has a private socket, so that answers to this process cannot be delivered to another.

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

/// The socket on which the processes of one machine receive each other's broadcasts while they
/// cannot bind the well-known port. It uses the adjacent port, and cannot be reached from the
/// network.
const FALLBACK: Socket = Socket::private(LOCAL_BROADCAST);
/// Whether 127.255.255.255 works, and whether a socket's bound address selects the interface for
/// 255.255.255.255.
const HAS_FULL_BROADCAST: bool = cfg!(any(target_os = "linux", target_os = "android", windows));
/// Linux's default buffer holds 256 packets, too few when every service on the LAN answers a FIND
/// at once.
const RECEIVE_BUFFER: usize = 1 << 20;
/// No more packets than this can wait in a socket.
const MAX_WAITING_PACKETS: usize = RECEIVE_BUFFER / PACKET_LENGTH;
/// An answer to a machine that has gone stays in the send buffer while ARP retries. On Linux, the
/// answers to one machine can fill the whole default buffer.
const SEND_BUFFER: usize = 1 << 20;

/// A received packet and its sender.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    pub(super) from: Peer,
    pub(super) packet: Packet,
}

#[derive(Debug)]
struct OpenSocket {
    name: Socket,
    udp: UdpSocket,
    token: Token,
    port: u16,
    /// The address that this socket uses in place of 255.255.255.255.
    broadcast_address: Ipv4Addr,
    /// Whether a datagram may be waiting.
    unread: bool,
    read_since_mark: usize,
}

impl OpenSocket {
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
    open: Vec<OpenSocket>,
}

impl Sockets {
    pub(super) fn new(shared_port: u16) -> Self {
        Self { shared_port, open: Vec::new() }
    }

    /// Opens the sockets that `network` needs, and closes the rest. Whatever could not be opened is
    /// removed from `network`, and the errors are returned.
    pub(super) fn open_for(&mut self, io: &mut Io, network: &mut Network) -> Vec<Error> {
        let mut failures = Vec::new();
        for name in wanted(network) {
            if name.shared && !network.has_port {
                continue;
            }
            match self.open(io, name, network) {
                Ok(()) => {}
                // Either the address has just been removed, which opening its private socket will
                // report, or this is 127.255.255.255 on Windows, which delivers those broadcasts to
                // the socket on 127.0.0.1.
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
        if !network.has_port && self.open(io, FALLBACK, network).is_ok() {
            keep.push(FALLBACK);
        }
        for mut unwanted in self.open.extract_if(.., |open| !keep.contains(&open.name)) {
            io.deregister(&mut unwanted.udp);
        }
        // A service on this machine is listed at the address that is read first. Loopback never
        // goes away, so it comes first.
        self.open.sort_by_key(|open| !open.name.address.is_loopback());
        failures
    }

    fn open(&mut self, io: &mut Io, name: Socket, network: &Network) -> io::Result<()> {
        let broadcast_address = broadcast_address(network, name.address);
        if let Some(open) = self.open.iter_mut().find(|open| open.name == name) {
            open.broadcast_address = broadcast_address;
            return Ok(());
        }
        let fixed_port = match name {
            FALLBACK => Some(self.shared_port ^ 1),
            _ => name.shared.then_some(self.shared_port),
        };
        let udp = socket2::Socket::new(Domain::IPV4, Type::DGRAM, None)?;
        udp.set_nonblocking(true)?;
        udp.set_broadcast(true)?;
        udp.set_reuse_address(fixed_port.is_some())?;
        // BSD and macOS share a port only with this option.
        #[cfg(all(unix, not(any(target_os = "linux", target_os = "android"))))]
        udp.set_reuse_port(fixed_port.is_some())?;
        // If the system refuses these sizes, the defaults still work.
        let _ = udp.set_recv_buffer_size(RECEIVE_BUFFER);
        let _ = udp.set_send_buffer_size(SEND_BUFFER);
        udp::report_interfaces(&udp)?;

        let bind_to = |port| udp.bind(&SocketAddrV4::new(name.address, port).into());
        if let Some(port) = fixed_port {
            bind_to(port)?;
        } else {
            // Use the same port on every address, so that a search on this machine can tell that
            // the packets come from one process.
            let sibling = self.open.iter().find(|open| !open.name.shared && open.name != FALLBACK);
            bind_to(sibling.map_or(0, |open| open.port)).or_else(|_| bind_to(0))?;
        }
        let mut udp = UdpSocket::from_std(udp.into());
        let (port, token) = (udp.local_addr()?.port(), io.register(&mut udp, Interest::READABLE)?);
        let (unread, read_since_mark) = (false, 0);
        self.open.push(OpenSocket {
            name,
            udp,
            token,
            port,
            broadcast_address,
            unread,
            read_since_mark,
        });
        Ok(())
    }

    fn get(&self, name: Socket) -> Option<&OpenSocket> {
        self.open.iter().find(|open| open.name == name)
    }

    /// Whether `source` is one of this process's private sockets.
    pub(super) fn is_ours(&self, source: SocketAddrV4) -> bool {
        self.get(Socket::private(*source.ip())).is_some_and(|open| open.port == source.port())
    }

    /// Sends a packet. If the buffer is full or the socket has just been closed, the packet is
    /// dropped, as the network might drop it.
    pub(super) fn send(&self, transmit: &Transmit) -> io::Result<()> {
        let Transmit { from, interface, mut to, ref packet, .. } = *transmit;
        let open = match self.get(from) {
            None if from.address.is_unspecified() => self.on_route_to(to)?,
            open => open,
        };
        let Some(open) = open else { return Ok(()) };
        if to.ip().is_broadcast() {
            to.set_ip(open.broadcast_address);
            if let Some(fallback) = self.get(FALLBACK) {
                open.send(None, SocketAddrV4::new(LOCAL_BROADCAST, fallback.port), packet)?;
            }
        }
        open.send(interface, to, packet)
    }

    /// Sends to the other processes on the well-known port. On a system with no loopback broadcast
    /// they receive nothing.
    pub(super) fn send_to_other_processes(&self, from: Ipv4Addr, packet: &Packet) {
        if let Some(open) = self.get(Socket::private(from)) {
            let _ = open.send(None, SocketAddrV4::new(LOCAL_BROADCAST, self.shared_port), packet);
        }
    }

    /// The private socket on the address that the routing table selects for `to`, or else any
    /// private socket that is not on loopback.
    fn on_route_to(&self, to: SocketAddrV4) -> io::Result<Option<&OpenSocket>> {
        let is_external =
            |open: &&OpenSocket| !open.name.shared && !open.name.address.is_loopback();
        let routed = self.get(Socket::private(source_address_for(to)?));
        Ok(routed.or_else(|| self.open.iter().find(is_external)))
    }

    pub(super) fn on_ready(&mut self, ready: Ready) {
        for open in &mut self.open {
            open.unread |= open.token == ready.token;
        }
    }

    pub(super) fn assume_readable(&mut self) {
        for open in &mut self.open {
            open.unread = true;
        }
    }

    pub(super) fn has_unread(&self) -> bool {
        self.open.iter().any(|open| open.unread)
    }

    /// Resets the count of reads that [`Sockets::has_backlog`] uses.
    pub(super) fn mark(&mut self) {
        for open in &mut self.open {
            open.read_since_mark = 0;
        }
    }

    /// Whether a datagram that was waiting at the last [`Sockets::mark`] may still be unread. This
    /// becomes false even under a flood that never lets a socket empty.
    pub(super) fn has_backlog(&self) -> bool {
        self.open.iter().any(|open| open.unread && open.read_since_mark < MAX_WAITING_PACKETS)
    }

    /// Reads up to `limit` datagrams from each socket, and returns those that are valid packets.
    pub(super) fn receive(&mut self, limit: usize) -> Vec<Arrival> {
        let mut arrivals = Vec::new();
        // Without the extra byte, a longer datagram would be truncated to a valid length.
        let mut buffer = [0; PACKET_LENGTH + 1];
        for open in self.open.iter_mut().filter(|open| open.unread) {
            for _ in 0..limit {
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

/// Whether reading should continue after this error. Windows fails a read for a datagram that is
/// too long, and for an earlier one that bounced or ran out of hops. Its poller does not report a
/// socket again until a read has returned `WouldBlock`.
fn concerns_one_datagram(cause: &io::Error) -> bool {
    const WSAEMSGSIZE: i32 = 10040;
    const WSAENETRESET: i32 = 10052;
    matches!(cause.kind(), io::ErrorKind::ConnectionReset | io::ErrorKind::Interrupted)
        || (cfg!(windows) && matches!(cause.raw_os_error(), Some(WSAEMSGSIZE | WSAENETRESET)))
}

/// The sockets that `network` needs. The shared ones come first, so that no private socket gets the
/// well-known port by chance.
fn wanted(network: &Network) -> Vec<Socket> {
    let addresses = network.links.iter().map(|link| link.address);
    let shared =
        broadcast_bind_address(network).into_iter().chain(addresses.clone()).map(Socket::shared);
    let private = addresses.chain(network.routed.then_some(Ipv4Addr::UNSPECIFIED));
    shared.filter(|_| network.has_port).chain(private.map(Socket::private)).collect()
}

/// The address to bind for receiving broadcasts. If only loopback is in use, it cannot be reached
/// from the network.
fn broadcast_bind_address(network: &Network) -> Option<Ipv4Addr> {
    if network.routed || network.links.iter().any(|link| !link.address.is_loopback()) {
        return Some(Ipv4Addr::UNSPECIFIED);
    }
    // Windows needs no such socket and may refuse it, but Wine behaves like the system that it runs
    // on.
    (HAS_FULL_BROADCAST && !network.links.is_empty()).then_some(LOCAL_BROADCAST)
}

/// The address that a socket on `address` broadcasts to. 255.255.255.255 is best where it works,
/// since it needs no route and reaches machines that are configured for another subnet.
fn broadcast_address(network: &Network, address: Ipv4Addr) -> Ipv4Addr {
    let link = network.links.iter().find(|link| link.address == address);
    match (address.is_loopback(), HAS_FULL_BROADCAST) {
        (true, true) => LOCAL_BROADCAST,
        (true, false) => address,
        (false, true) => Ipv4Addr::BROADCAST,
        (false, false) => link.and_then(|link| link.broadcast()).unwrap_or(address),
    }
}
