//! A game server's sockets: they carry bytes to and from the core.

use std::collections::{BTreeSet, HashMap};
use std::net::SocketAddr;
use std::time::Instant;

use mio::Token;

use super::tcp::{Listener, Received, Stream};
use super::{Io, Ready};
use crate::server::{ClientId, Link, Server};
use crate::{Error, ErrorKind, Result};

const ACCEPTS_PER_ROUND: usize = 64;
/// Each connection is read once a round, so that none can starve the others.
const READ_SIZE: usize = 2048;
/// Small, so that a slow client's backlog forms in the core, where it is merged, and not in the
/// kernel. It still allows megabytes a second over Wi-Fi.
const SEND_BUFFER: usize = 32 * 1024;
/// Settings are the only requests that are answered before the tick. Most others are shorter, and
/// waking for one costs many times more than finding it at the tick.
const SETTING_LENGTH: u8 = 7;

#[derive(Debug)]
pub(super) struct Connections {
    listener: Listener,
    streams: HashMap<ClientId, Stream>,
    by_token: HashMap<Token, ClientId>,
    /// Those that may have bytes to read.
    readable: BTreeSet<ClientId>,
    /// Whether the last attempt to accept failed.
    is_starved: bool,
    /// Whether input that is shorter than a setting may wait for the tick.
    is_lazy: bool,
}

impl Connections {
    pub(super) fn listen(io: &mut Io, address: SocketAddr, is_lazy: bool) -> Result<Self> {
        Ok(Self {
            listener: Listener::bind(io, address)?,
            streams: HashMap::new(),
            by_token: HashMap::new(),
            readable: BTreeSet::new(),
            is_starved: false,
            is_lazy: is_lazy && cfg!(target_os = "linux"),
        })
    }

    pub(super) fn address(&self) -> SocketAddr {
        self.listener.address()
    }

    /// Returns whether the socket was a client's.
    pub(super) fn on_ready(&mut self, server: &mut Server, ready: Ready, now: Instant) -> bool {
        self.listener.on_ready(ready, now);
        let Some(&id) = self.by_token.get(&ready.token) else { return false };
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
        let can_read = self.readable.iter().any(|&id| server.wants_bytes(id));
        if can_read { Some(now) } else { self.listener.deadline() }
    }

    pub(super) fn accept(&mut self, io: &mut Io, server: &mut Server, now: Instant) {
        for _ in 0..ACCEPTS_PER_ROUND {
            match self.listener.accept(io, now) {
                Ok(None) => return,
                Ok(Some((stream, address))) => {
                    self.is_starved = false;
                    // Without the limit a slow client only lags further behind.
                    let _ = stream.limit_send_buffer(SEND_BUFFER);
                    if self.is_lazy {
                        stream.report_from(SETTING_LENGTH);
                    }
                    let id = server.accept(address, now);
                    self.by_token.insert(stream.token(), id);
                    self.streams.insert(id, stream);
                    self.readable.insert(id);
                }
                Err(error) if error.kind() != ErrorKind::Limit => return io.log.warn(error),
                Err(error) => {
                    // Whoever took the last descriptor has until the next attempt to log in.
                    return match std::mem::replace(&mut self.is_starved, true) {
                        false => io.log.warn(error),
                        true => server.shed_handshake(now),
                    };
                }
            }
        }
    }

    pub(super) fn receive(&mut self, server: &mut Server, now: Instant) {
        if self.is_lazy && server.is_tick_due(now) {
            self.streams.values_mut().for_each(Stream::assume_readable);
            self.readable.extend(self.streams.keys());
        }
        let mut buffer = [0; READ_SIZE];
        self.readable.retain(|&id| {
            let Some(stream) = self.streams.get_mut(&id) else { return false };
            if server.wants_bytes(id) {
                match stream.read(&mut buffer) {
                    Ok(Received::Nothing) => {}
                    Ok(Received::Bytes(count)) => server.handle_bytes(id, &buffer[..count], now),
                    Ok(Received::End) => server.handle_closed(id, None, now),
                    Err(cause) => server.handle_closed(id, Some(broken(&cause)), now),
                }
            }
            stream.is_readable()
        });
    }

    pub(super) fn transmit(&mut self, io: &mut Io, server: &mut Server, now: Instant) {
        server.transmit(&mut Sending { connections: self, io }, now);
    }
}

fn broken(cause: &std::io::Error) -> Error {
    Error::io("its connection broke", cause)
}

struct Sending<'a> {
    connections: &'a mut Connections,
    io: &'a mut Io,
}

impl Link for Sending<'_> {
    fn write(&mut self, id: ClientId, bytes: &[u8]) -> Result<usize> {
        let stream = self.connections.streams.get_mut(&id);
        Ok(stream.map_or(0, |stream| stream.write(bytes)))
    }

    fn close(&mut self, id: ClientId) {
        if let Some(stream) = self.connections.streams.remove(&id) {
            self.connections.by_token.remove(&stream.token());
            self.connections.readable.remove(&id);
            stream.close(self.io);
        }
    }
}
