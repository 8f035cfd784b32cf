//! A game server's sockets: they carry bytes to and from the core.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::peer_filter::{Origin, PeerFilter};
use super::tcp::{Closing, Listener, Received, Stream};
use super::{Io, Ready};
use crate::id_map::IdMap;
use crate::server::{ClientId, Link, Server};
use crate::{Error, ErrorKind, Result};

const ACCEPTS_PER_ROUND: usize = 64;
/// Each connection is read once a round, so that none can starve the others.
const READ_SIZE: usize = 2048;
/// The same, in a protocol with long messages, which a host that serves once a frame must take in.
const LONG_READ_SIZE: usize = 64 * 1024;
/// Small, so that a slow client's backlog forms in the core, where it is merged, and not in the
/// kernel.
const KERNEL_BACKLOG: u32 = 32 * 1024;
/// How long a client that has been dismissed has to take its last bytes and close its side.
const LINGER: Duration = Duration::from_secs(2);
/// The same, while the caller waits for the server to end.
const LAST_LINGER: Duration = Duration::from_millis(200);
/// A listener that keeps failing says so this often.
const WARNING_PERIOD: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub(super) struct Connections {
    listener: Listener,
    filter: PeerFilter,
    streams: IdMap<ClientId, Stream>,
    by_token: IdMap<u64, ClientId>,
    /// Those that may have bytes to read.
    readable: BTreeSet<ClientId>,
    /// What one read fills.
    buffer: Box<[u8]>,
    closing: Closing,
    /// Whether the last attempt to accept failed.
    is_starved: bool,
    next_warning: Option<Instant>,
    /// Input shorter than this may wait for the tick. Waking for it costs many times more.
    least_urgent: Option<u8>,
}

impl Connections {
    /// With `is_lazy`, only what could be answered at once is sure to be read before the tick.
    pub(super) fn listen(
        io: &mut Io,
        address: SocketAddr,
        server: &Server,
        is_lazy: bool,
        allow_remote_networks: bool,
    ) -> Result<Self> {
        let rows = server.protocol.layouts.iter();
        let urgent = rows.filter(|row| {
            let policy = crate::bridge::Policy::of(row);
            row.meaning.is_setting || policy.is_answered_at_once || policy.is_urgent
        });
        let shortest = urgent.filter_map(|row| (row.head + row.body.fixed_size).try_into().ok());
        let is_long = *server.protocol == crate::engine::PROTOCOL;
        Ok(Self {
            buffer: vec![0; if is_long { LONG_READ_SIZE } else { READ_SIZE }].into(),
            listener: Listener::bind(io, address)?,
            filter: PeerFilter::new(allow_remote_networks),
            streams: IdMap::default(),
            by_token: IdMap::default(),
            readable: BTreeSet::new(),
            closing: Closing::new(LINGER, server.limits.max_clients.max(ACCEPTS_PER_ROUND)),
            is_starved: false,
            next_warning: None,
            least_urgent: shortest.min().filter(|_| is_lazy && cfg!(target_os = "linux")),
        })
    }

    pub(super) fn address(&self) -> SocketAddr {
        self.listener.address()
    }

    /// Returns whether the socket was a client's.
    pub(super) fn on_ready(&mut self, server: &mut Server, ready: Ready, now: Instant) -> bool {
        self.listener.on_ready(ready, now);
        let Some(&id) = self.by_token.get(&(ready.token.0 as u64)) else {
            return self.closing.on_ready(ready);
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

    pub(super) fn deadline(&self, server: &Server, now: Instant) -> Option<Instant> {
        if self.readable.iter().any(|&id| server.wants_bytes(id)) {
            return Some(now);
        }
        self.listener.deadline().into_iter().chain(self.closing.deadline(now)).min()
    }

    pub(super) fn accept(&mut self, io: &mut Io, server: &mut Server, now: Instant) {
        for _ in 0..ACCEPTS_PER_ROUND {
            match self.listener.accept(io, now) {
                Ok(None) => return,
                Ok(Some((stream, address))) => {
                    match self.filter.admit(address.ip(), &mut io.log, now) {
                        Some(Origin::Local) => _ = self.take_on(server, stream, address, now),
                        Some(Origin::Remote) => {
                            let id = self.take_on(server, stream, address, now);
                            server.mark_remote(id);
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
                    // Resting after each would let one address fill the backlog before the others.
                    self.listener.resume(now);
                }
            }
        }
    }

    fn take_on(
        &mut self,
        server: &mut Server,
        stream: Stream,
        address: SocketAddr,
        now: Instant,
    ) -> ClientId {
        self.is_starved = false;
        // Without these, a slow client only lags further behind, and a vanished one stays longer.
        let _ = stream.limit_unsent_bytes(KERNEL_BACKLOG);
        let _ = stream.set_dead_peer_timeout(server.limits.stall_timeout);
        self.least_urgent.into_iter().for_each(|length| stream.set_receive_low_water(length));
        while let Some(id) = server.displaced_by(address.ip()) {
            self.read_now(server, id, now);
            server.shed(id, now);
        }
        let id = server.accept(address, now);
        self.by_token.insert(stream.token().0 as u64, id);
        self.streams.insert(id, stream);
        self.readable.insert(id);
        id
    }

    /// Returns whether accepting is worth another try.
    fn free_a_descriptor(&mut self, io: &mut Io, server: &mut Server, now: Instant) -> bool {
        let has_rested = std::mem::replace(&mut self.is_starved, true);
        if self.closing.shed(io) {
            return true;
        }
        let waiting = server.first_to_shed(None);
        let is_surplus = waiting.is_some_and(|id| server.has_company(id));
        if is_surplus || !server.shed_surplus_client(None, now) {
            // Whoever took the last descriptor has until the next attempt to log in.
            let Some(id) = waiting.filter(|_| is_surplus || has_rested) else { return false };
            self.read_now(server, id, now);
            server.shed(id, now);
        }
        self.transmit(io, server, now);
        self.closing.shed(io);
        true
    }

    pub(super) fn receive(&mut self, io: &mut Io, server: &mut Server, now: Instant) {
        if server.is_tick_due(now) {
            if self.least_urgent.is_some() {
                for (id, stream) in self.streams.iter_mut() {
                    stream.assume_readable();
                    self.readable.insert(id);
                }
            }
            for id in server.overdue(now).collect::<Vec<_>>() {
                self.read_now(server, id, now);
            }
        }
        self.readable.retain(|&id| {
            self.streams.get_mut(&id).is_some_and(|it| read(it, &mut self.buffer, server, id, now))
        });
        self.closing.advance(io, now);
    }

    /// Asks the kernel whatever the poller has said, before a connection is judged to be silent.
    fn read_now(&mut self, server: &mut Server, id: ClientId, now: Instant) {
        if let Some(stream) = self.streams.get_mut(&id) {
            stream.assume_readable();
            read(stream, &mut self.buffer, server, id, now);
            self.readable.insert(id);
        }
    }

    pub(super) fn transmit(&mut self, io: &mut Io, server: &mut Server, now: Instant) {
        server.transmit(&mut Sending { connections: self, io, now }, now);
    }

    pub(super) fn shut_down(&mut self, io: &mut Io, server: &mut Server, now: Instant) {
        server.shut_down(&mut Sending { connections: self, io, now }, now);
        self.closing.finish(io, LAST_LINGER);
    }
}

/// Reads once if the server wants that, and returns whether there may be more.
fn read(
    stream: &mut Stream,
    buffer: &mut [u8],
    server: &mut Server,
    id: ClientId,
    now: Instant,
) -> bool {
    if server.wants_bytes(id) {
        match stream.read(buffer) {
            Ok(Received::Nothing) => {}
            Ok(Received::Bytes(count)) => server.handle_bytes(id, &buffer[..count], now),
            Ok(Received::End) => server.handle_closed(id, None, now),
            Err(cause) if cause.kind() == std::io::ErrorKind::TimedOut => {
                let timeout = server.limits.stall_timeout;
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

struct Sending<'a> {
    connections: &'a mut Connections,
    io: &'a mut Io,
    now: Instant,
}

impl Link for Sending<'_> {
    fn write(&mut self, id: ClientId, bytes: &[u8]) -> usize {
        let Some(stream) = self.connections.streams.get_mut(&id) else { return 0 };
        let written = stream.write(bytes);
        if !stream.is_broken() {
            return written;
        }
        // It is not slow but gone. Reading gives what it sent, and then the reason.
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
}
