//! A game's UDP socket. Where the system can, it sends and receives many datagrams in one call, and
//! tells when each arrived.

use std::io::{self, IoSliceMut};
use std::net::SocketAddr;
use std::time::{Duration, Instant, SystemTime};

use mio::net::UdpSocket;
use mio::{Interest, Token};
use quinn_udp::{RecvMeta, Transmit, UdpSocketState};
use socket2::{Domain, Socket, Type};

use super::{Io, Ready};
use crate::server::DatagramRoute;

/// How many buffers one call fills. The system may put many datagrams from one peer into each, so
/// each has room for the longest UDP payload. Only the pages that are used take memory.
const BUFFERS: usize = if quinn_udp::BATCH_SIZE > 1 { 16 } else { 1 };
const BUFFER_SIZE: usize = 1 << 16;
/// The most bytes that one call sends, which leaves room for the headers.
const MAX_BATCH_BYTES: usize = 64_000;
/// The size that is asked for the kernel's buffers, which must hold the datagrams of a whole frame.
const KERNEL_BUFFER: usize = 4 << 20;
/// An older timestamp is more likely due to a change of the system's time.
const MAX_AGE: Duration = Duration::from_secs(60);

/// A datagram that has arrived.
#[derive(Debug)]
pub(super) struct Datagram<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) route: DatagramRoute,
    /// When it reached this machine, or else when it was read.
    pub(super) arrived: Instant,
}

#[derive(Debug)]
pub(super) struct DatagramSocket {
    socket: UdpSocket,
    /// `None` on a system that lacks one of the socket options, such as an emulator.
    state: Option<UdpSocketState>,
    token: Token,
    is_readable: bool,
    buffers: Box<[u8]>,
}

impl DatagramSocket {
    /// As for TCP, `::` takes IPv4 too.
    pub(super) fn bind(io: &mut Io, address: SocketAddr) -> io::Result<Self> {
        let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
        if address.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        socket.set_nonblocking(true)?;
        socket.bind(&address.into())?;
        // With smaller buffers, more datagrams are lost.
        let _ = socket.set_recv_buffer_size(KERNEL_BUFFER);
        let _ = socket.set_send_buffer_size(KERNEL_BUFFER);
        let state = UdpSocketState::new((&socket).into()).ok();
        let mut socket = UdpSocket::from_std(socket.into());
        let token = io.register(&mut socket, Interest::READABLE)?;
        let buffers = vec![0; BUFFERS * BUFFER_SIZE].into();
        Ok(Self { socket, state, token, is_readable: false, buffers })
    }

    /// Records the socket's readiness, and returns whether `ready` is for this socket.
    pub(super) fn on_ready(&mut self, ready: Ready) -> bool {
        self.is_readable |= ready.token == self.token;
        ready.token == self.token
    }

    pub(super) fn is_readable(&self) -> bool {
        self.is_readable
    }

    /// Reads once, and calls `each` with every datagram that this brings. Returns their number, which
    /// is at least 1 if there may be more.
    pub(super) fn receive(&mut self, now: Instant, mut each: impl FnMut(Datagram)) -> usize {
        if !self.is_readable {
            return 0;
        }
        let mut metas = [RecvMeta::default(); BUFFERS];
        let filled = match self.read(&mut metas) {
            Ok(filled) => filled,
            // Any other error is about one datagram, such as Windows's report that one was refused.
            Err(cause) => {
                self.is_readable = cause.kind() != io::ErrorKind::WouldBlock;
                return self.is_readable.into();
            }
        };
        // On Linux, a call that fills only some buffers has emptied the socket.
        self.is_readable = filled == BUFFERS || self.state.is_none() || !cfg!(target_os = "linux");
        let (system_now, read_at) = (SystemTime::UNIX_EPOCH.elapsed().ok(), Instant::now());
        let mut count = 0;
        for (meta, buffer) in metas[..filled].iter().zip(self.buffers.chunks(BUFFER_SIZE)) {
            let age = system_now.zip(meta.timestamp).and_then(|(now, then)| now.checked_sub(then));
            let arrived = age.filter(|&age| age < MAX_AGE).and_then(|age| read_at.checked_sub(age));
            let arrived = arrived.map_or(now, |arrived| arrived.min(now));
            let route = DatagramRoute { peer: meta.addr, local_ip: meta.dst_ip };
            for bytes in buffer[..meta.len.min(BUFFER_SIZE)].chunks(meta.stride.max(1)) {
                each(Datagram { bytes, route, arrived });
                count += 1;
            }
        }
        count.max(filled)
    }

    /// Sends `datagrams`, which lie end to end and have `size` bytes each. Those that the system does
    /// not take are lost, as they could be on their way.
    pub(super) fn send(&self, route: DatagramRoute, datagrams: &[u8], size: usize) {
        let Some(state) = &self.state else {
            for datagram in datagrams.chunks(size) {
                let _ = self.socket.send_to(datagram, route.peer);
            }
            return;
        };
        let per_call = state.max_gso_segments().min(MAX_BATCH_BYTES / size).max(1);
        for contents in datagrams.chunks(per_call * size) {
            let transmit = Transmit {
                destination: route.peer,
                ecn: None,
                contents,
                segment_size: (contents.len() > size).then_some(size),
                src_ip: route.local_ip,
            };
            let _ = state.try_send((&self.socket).into(), &transmit);
        }
    }

    pub(super) fn close(mut self, io: &mut Io) {
        io.deregister(&mut self.socket);
    }

    fn read(&mut self, metas: &mut [RecvMeta; BUFFERS]) -> io::Result<usize> {
        let Some(state) = &self.state else {
            let (length, from) = self.socket.recv_from(&mut self.buffers[..BUFFER_SIZE])?;
            (metas[0].addr, metas[0].len, metas[0].stride) = (from, length, length);
            return Ok(1);
        };
        let mut chunks = self.buffers.chunks_mut(BUFFER_SIZE);
        let mut buffers: [_; BUFFERS] =
            std::array::from_fn(|_| IoSliceMut::new(chunks.next().unwrap_or_default()));
        // On Windows, mio must see a read that would block before it reports the socket again.
        self.socket.try_io(|| state.recv((&self.socket).into(), &mut buffers, metas))
    }
}
