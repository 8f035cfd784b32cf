//! The sockets of a game server. They carry bytes between clients and the
//! server core.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::datagrams::DatagramSocket;
use super::peer_filter::{Origin, PeerFilter};
use super::tcp::{Closing, Listener, Received, Stream};
use super::{Io, Ready};
use crate::id_map::IdMap;
use crate::server::{ClientId, DatagramRoute, GameServer, Limits, Profile, Transport};
use crate::{Error, ErrorKind, Result};

const ACCEPTS_PER_ROUND: usize = 64;
const DATAGRAMS_PER_ROUND: usize = 4096;
/// How many free TCP ports are tried for one whose number is free for UDP too.
const PORT_ATTEMPTS: usize = 16;
/// The kernel's send queue is kept small, so that a slow client's backlog forms in the core, where
/// snapshots are merged.
const KERNEL_BACKLOG: u32 = 32 * 1024;
/// How long a disconnected client has to read its last bytes and close its side.
const LINGER: Duration = Duration::from_secs(2);
/// The shorter linger time for when the server shuts down, because the application is blocked
/// meanwhile.
const LAST_LINGER: Duration = Duration::from_millis(200);
/// While accepting keeps failing, a warning is logged this often.
const WARNING_PERIOD: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub(super) struct Connections {
    listener: Listener,
    /// False once the server is closing.
    is_accepting: bool,
    datagrams: Option<DatagramSocket>,
    filter: PeerFilter,
    streams: IdMap<ClientId, Stream>,
    by_token: IdMap<u64, ClientId>,
    /// The connections that may have bytes to read.
    readable: BTreeSet<ClientId>,
    /// The buffer for one read.
    buffer: Box<[u8]>,
    closing: Closing,
    /// Whether the last attempt to accept failed.
    accept_failed: bool,
    next_warning: Option<Instant>,
    /// Input shorter than this does not wake the poller, because waking costs far more than reading.
    low_water: Option<u8>,
}

impl Connections {
    /// Each connection is read once a round, for up to the profile's `read_size`, so that none can starve the
    /// others. Input shorter than `low_water` may stay unread until the tick.
    pub(super) fn listen(
        io: &mut Io,
        address: SocketAddr,
        limits: &Limits,
        profile: &Profile,
        low_water: Option<usize>,
        allow_remote_networks: bool,
    ) -> Result<Self> {
        let low_water = low_water.filter(|_| cfg!(target_os = "linux"));
        let (listener, datagrams) = bind(io, address, profile.uses_datagrams)?;
        Ok(Self {
            buffer: vec![0; profile.read_size].into(),
            listener,
            is_accepting: true,
            datagrams,
            filter: PeerFilter::new(allow_remote_networks),
            streams: IdMap::default(),
            by_token: IdMap::default(),
            readable: BTreeSet::new(),
            closing: Closing::new(LINGER, limits.max_clients.max(ACCEPTS_PER_ROUND))
                .while_progressing(),
            accept_failed: false,
            next_warning: None,
            low_water: low_water.and_then(|length| length.try_into().ok()),
        })
    }

    pub(super) fn address(&self) -> SocketAddr {
        self.listener.address()
    }

    /// Handles a socket's readiness. Returns whether the socket is a client's connection.
    pub(super) fn on_ready(
        &mut self,
        server: &mut (impl GameServer + ?Sized),
        ready: Ready,
        now: Instant,
    ) -> bool {
        self.listener.on_ready(ready, now);
        let Some(&id) = self.by_token.get(&(ready.token.0 as u64)) else {
            return self.datagrams.as_mut().is_some_and(|socket| socket.on_ready(ready))
                || self.closing.on_ready(ready);
        };
        if let Some(stream) = self.streams.get_mut(&id) {
            if ready.writable && !stream.is_writable() {
                server.handle_writable(id);
            }
            stream.on_ready(ready);
        }
        if ready.readable {
            self.readable.insert(id);
        }
        true
    }

    pub(super) fn deadline(
        &self,
        server: &(impl GameServer + ?Sized),
        now: Instant,
    ) -> Option<Instant> {
        if self.datagrams.as_ref().is_some_and(DatagramSocket::is_readable)
            || self.readable.iter().any(|&id| server.wants_bytes(id))
        {
            return Some(now);
        }
        let listener = self.listener.deadline().filter(|_| self.is_accepting);
        listener.into_iter().chain(self.closing.deadline(now)).min()
    }

    pub(super) fn accept(
        &mut self,
        io: &mut Io,
        server: &mut (impl GameServer + ?Sized),
        now: Instant,
    ) {
        if !self.is_accepting {
            return;
        }
        for _ in 0..ACCEPTS_PER_ROUND {
            match self.listener.accept(io, now) {
                Ok(None) => return,
                Ok(Some((stream, address))) => {
                    match self.filter.admit(address.ip(), &mut io.log, now) {
                        Some(Origin::Local) => {
                            _ = self.add_connection(server, stream, address, now)
                        }
                        Some(Origin::Remote) => {
                            let id = self.add_connection(server, stream, address, now);
                            server.core_mut().mark_remote(id);
                        }
                        None => stream.close(io),
                    }
                }
                Err(error) => {
                    if self.next_warning.is_none_or(|due| now >= due) {
                        self.next_warning = Some(now + WARNING_PERIOD);
                        io.log.warn(&error);
                    }
                    if error.kind() != ErrorKind::Limit || !self.free_a_descriptor(io, server, now)
                    {
                        return;
                    }
                    // If the listener paused after each failure, one address could fill its backlog.
                    self.listener.resume(now);
                }
            }
        }
    }

    fn add_connection(
        &mut self,
        server: &mut (impl GameServer + ?Sized),
        stream: Stream,
        address: SocketAddr,
        now: Instant,
    ) -> ClientId {
        self.accept_failed = false;
        // Errors are ignored. A slow client then lags further behind, and a vanished one stays longer.
        let _ = stream.limit_unsent_bytes(KERNEL_BACKLOG);
        let _ = stream.set_dead_peer_timeout(server.core().limits.stall_timeout);
        if let Some(length) = self.low_water {
            stream.set_receive_low_water(length);
        }
        while let Some(id) = server.core().handshake_displaced_by(address.ip()) {
            self.read_now(server, id, now);
            server.core_mut().evict_handshake(id, now);
        }
        let id = server.core_mut().accept(address, now);
        self.by_token.insert(stream.token().0 as u64, id);
        self.streams.insert(id, stream);
        self.readable.insert(id);
        id
    }

    /// Closes some connection because descriptors have run out. Returns whether it found one to close.
    fn free_a_descriptor(
        &mut self,
        io: &mut Io,
        server: &mut (impl GameServer + ?Sized),
        now: Instant,
    ) -> bool {
        let failed_before = std::mem::replace(&mut self.accept_failed, true);
        if self.closing.shed(io) {
            return true;
        }
        let waiting = server.core().handshake_to_evict(None);
        let is_surplus = waiting.is_some_and(|id| server.core().has_other_handshakes(id));
        if is_surplus || !server.core_mut().evict_surplus_client(None, now) {
            // An address's only handshake is not evicted at the first failure, so that it has until
            // the next attempt to log in.
            let Some(id) = waiting.filter(|_| is_surplus || failed_before) else { return false };
            self.read_now(server, id, now);
            server.core_mut().evict_handshake(id, now);
        }
        self.transmit(io, server, now);
        self.closing.shed(io);
        true
    }

    pub(super) fn receive(
        &mut self,
        io: &mut Io,
        server: &mut (impl GameServer + ?Sized),
        now: Instant,
    ) {
        let mut count = 0;
        while let Some(socket) = self.datagrams.as_mut().filter(|socket| socket.is_readable())
            && count < DATAGRAMS_PER_ROUND
        {
            count += socket
                .receive(now, |it| server.handle_datagram(it.bytes, it.route, it.arrived, now));
        }
        if server.core().is_tick_due(now) {
            if self.low_water.is_some() {
                for (id, stream) in self.streams.iter_mut() {
                    stream.assume_readable();
                    self.readable.insert(id);
                }
            }
            for id in server.core().overdue_handshakes(now).collect::<Vec<_>>() {
                self.read_now(server, id, now);
            }
        }
        self.readable.retain(|&id| {
            self.streams.get_mut(&id).is_some_and(|it| read(it, &mut self.buffer, server, id, now))
        });
        self.closing.advance(io, now);
    }

    /// Reads a connection even if the poller has not reported it, before it is dropped for silence.
    fn read_now(&mut self, server: &mut (impl GameServer + ?Sized), id: ClientId, now: Instant) {
        if let Some(stream) = self.streams.get_mut(&id) {
            stream.assume_readable();
            read(stream, &mut self.buffer, server, id, now);
            self.readable.insert(id);
        }
    }

    pub(super) fn transmit(
        &mut self,
        io: &mut Io,
        server: &mut (impl GameServer + ?Sized),
        now: Instant,
    ) {
        server.transmit(&mut SocketTransport { connections: self, io, now }, now);
    }

    /// Ends every connection, and accepts no more. Their last bytes may still be on their way.
    pub(super) fn close(
        &mut self,
        io: &mut Io,
        server: &mut (impl GameServer + ?Sized),
        now: Instant,
    ) {
        self.is_accepting = false;
        self.transmit(io, server, now);
        server.core_mut().disconnect_all(now);
        self.transmit(io, server, now);
    }

    /// Whether every connection that has ended is closed.
    pub(super) fn is_drained(&self) -> bool {
        self.closing.is_empty()
    }

    /// Blocks until then, for a short time at most.
    pub(super) fn drain(&mut self, io: &mut Io) {
        self.closing.finish(io, LAST_LINGER);
    }
}

/// Listens on a TCP port, and perhaps on the UDP port of the same number. Without that port, the game
/// is played over TCP alone.
fn bind(
    io: &mut Io,
    address: SocketAddr,
    uses_datagrams: bool,
) -> Result<(Listener, Option<DatagramSocket>)> {
    let mut attempts_left = if address.port() == 0 { PORT_ATTEMPTS } else { 1 };
    loop {
        let listener = Listener::bind(io, address)?;
        attempts_left -= 1;
        match uses_datagrams.then(|| DatagramSocket::bind(io, listener.address())).transpose() {
            Ok(datagrams) => return Ok((listener, datagrams)),
            Err(cause) if attempts_left == 0 => {
                let address = listener.address();
                io.log.warn(format_args!("cannot use UDP at {address}, so TCP is used: {cause}"));
                return Ok((listener, None));
            }
            Err(_) => {}
        }
    }
}

/// Reads once, unless the server has no room for this client's input. Returns whether more may be
/// waiting.
fn read(
    stream: &mut Stream,
    buffer: &mut [u8],
    server: &mut (impl GameServer + ?Sized),
    id: ClientId,
    now: Instant,
) -> bool {
    if server.wants_bytes(id) {
        match stream.read(buffer) {
            Ok(Received::Nothing) => {}
            Ok(Received::Bytes(count)) => server.handle_bytes(id, &buffer[..count], now),
            Ok(Received::End) => server.handle_closed(id, None, now),
            Err(cause) if cause.kind() == std::io::ErrorKind::TimedOut => {
                let timeout = server.core().limits.stall_timeout;
                let why = format!("it has not read its updates, or not answered, for {timeout:?}");
                server.handle_closed(id, Some(Error::new(ErrorKind::Timeout, why)), now);
            }
            Err(cause) => {
                server.handle_closed(id, Some(Error::io("its connection broke", &cause)), now);
            }
        }
    }
    stream.is_readable()
}

struct SocketTransport<'a> {
    connections: &'a mut Connections,
    io: &'a mut Io,
    now: Instant,
}

impl Transport for SocketTransport<'_> {
    fn write(&mut self, id: ClientId, bytes: &[u8]) -> usize {
        let Some(stream) = self.connections.streams.get_mut(&id) else { return 0 };
        let written = stream.write(bytes);
        if !stream.is_broken() {
            return written;
        }
        // The connection is broken, so the bytes are discarded. Reading it will give the peer's
        // last input and then the error.
        self.connections.readable.insert(id);
        bytes.len()
    }

    fn close(&mut self, id: ClientId, last: Vec<u8>) {
        if let Some(stream) = self.connections.streams.remove(&id) {
            self.connections.by_token.remove(&(stream.token().0 as u64));
            self.connections.readable.remove(&id);
            self.connections.closing.add(self.io, stream, last, self.now);
        }
    }

    fn swap(&mut self, first: ClientId, second: ClientId) {
        let Connections { streams, by_token, readable, .. } = self.connections;
        for (id, stream) in [(second, streams.remove(&first)), (first, streams.remove(&second))] {
            if let Some(stream) = stream {
                by_token.insert(stream.token().0 as u64, id);
                streams.insert(id, stream);
                readable.insert(id);
            }
        }
    }

    fn send_datagrams(&mut self, route: DatagramRoute, datagrams: &[u8], size: usize) {
        if let Some(socket) = &self.connections.datagrams {
            socket.send(route, datagrams, size);
        }
    }
}
