//! A game client on a real socket.

use std::collections::VecDeque;
use std::io;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::tcp::{Received, Stream};
use super::{Driver, Io, Ready};
use crate::client::Client;
use crate::protocol::Login;
use crate::{Error, ErrorKind, Result};

/// Bounds one round's work, yet keeps up with a full world at 30 rounds a second.
const READS_PER_ROUND: usize = 16;
const READ_SIZE: usize = 16 * 1024;

/// How long a client waits for its server. `None` is for ever.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// For the connection and the handshake together.
    pub join: Option<Duration>,
    /// For anything at all, once joined. A server sends ten times a second.
    pub silence: Option<Duration>,
}

impl Default for Patience {
    fn default() -> Self {
        Self { join: Some(Duration::from_secs(5)), silence: Some(Duration::from_secs(10)) }
    }
}

/// A [`Client`] and its connection. Every failure, from the first, is the client's last event.
#[derive(Debug)]
pub struct Station {
    /// The protocol's side.
    pub client: Client,
    /// The address in use, then those to try if it fails.
    addresses: VecDeque<SocketAddr>,
    stream: Option<Stream>,
    is_connected: bool,
    patience: Patience,
    /// The start, and once joined the last time that anything came.
    waiting_since: Instant,
}

impl Station {
    /// Starts connecting to the first of `addresses` that answers.
    pub fn connect(
        io: &mut Io,
        addresses: Vec<SocketAddr>,
        login: &Login,
        patience: Patience,
        now: Instant,
    ) -> Self {
        let mut station = Self {
            client: Client::new(login),
            addresses: addresses.into(),
            stream: None,
            is_connected: false,
            patience,
            waiting_since: now,
        };
        station.advance(io, now);
        station
    }

    fn make_connection(&mut self, io: &mut Io) -> Result<()> {
        let mut failure = Error::new(ErrorKind::Resolve, "the host has no address");
        while let Some(&address) = self.addresses.front() {
            match self.try_address(io, address) {
                Ok(()) => return Ok(()),
                Err(cause) => failure = Error::io(format!("cannot connect to {address}"), &cause),
            }
            self.close(io);
            self.addresses.pop_front();
        }
        Err(failure)
    }

    fn try_address(&mut self, io: &mut Io, address: SocketAddr) -> io::Result<()> {
        let stream = match &mut self.stream {
            Some(stream) => stream,
            none => none.insert(Stream::connect(io, address)?),
        };
        self.is_connected = stream.is_connected()?;
        if self.is_connected {
            io.log.info(format_args!("connected to {address}"));
        }
        Ok(())
    }

    fn send(&mut self) {
        if let Some(stream) = self.stream.as_mut().filter(|_| self.is_connected) {
            // A failure shows in the next read, after whatever the server sent before it.
            let unsent = self.client.unsent();
            self.client.handle_sent(stream.write(unsent));
        }
    }

    fn receive(&mut self, now: Instant) -> Result<()> {
        let Some(stream) = self.stream.as_mut().filter(|_| self.is_connected) else {
            return Ok(());
        };
        let mut buffer = [0; READ_SIZE];
        for _ in 0..READS_PER_ROUND {
            match stream
                .read(&mut buffer)
                .map_err(|cause| Error::io("the connection failed", &cause))
            {
                Ok(Received::Nothing) => break,
                Ok(Received::Bytes(count)) => self.client.handle_bytes(&buffer[..count]),
                Err(error) if error.kind() != ErrorKind::Closed => return Err(error),
                Ok(Received::End) | Err(_) => {
                    self.client.handle_closed();
                    break;
                }
            }
            if self.client.ship_id().is_some() {
                self.waiting_since = now;
            }
        }
        Ok(())
    }

    /// How long the present wait may last, and what it is for.
    fn wait(&self) -> Option<(Duration, &'static str)> {
        Some(match (self.is_connected, self.client.ship_id()) {
            (false, _) => (self.patience.join?, "accept the connection"),
            (true, None) => (self.patience.join?, "answer the handshake"),
            (true, Some(_)) => (self.patience.silence?, "send anything"),
        })
    }

    fn exchange(&mut self, io: &mut Io, now: Instant) -> Result<()> {
        if !self.is_connected {
            self.make_connection(io)?;
        }
        self.send();
        self.receive(now)?;
        match self.wait() {
            Some((limit, what)) if now.duration_since(self.waiting_since) >= limit => {
                let message = format!("the server did not {what} in {limit:?}");
                Err(Error::new(ErrorKind::Timeout, message))
            }
            _ => Ok(()),
        }
    }

    fn close(&mut self, io: &mut Io) {
        if let Some(stream) = self.stream.take() {
            stream.close(io);
        }
    }
}

impl Driver for Station {
    fn on_ready(&mut self, _io: &mut Io, ready: Ready, _now: Instant) {
        if let Some(stream) = &mut self.stream {
            stream.on_ready(ready);
        }
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        if self.client.ended().is_some() {
            return;
        }
        if let Err(reason) = self.exchange(io, now) {
            self.client.end(reason);
        }
        if let Some(reason) = self.client.ended() {
            io.log.warn(reason);
            self.close(io);
        }
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let stream = self.stream.as_ref()?;
        let can_send = stream.is_writable() && !self.client.unsent().is_empty();
        if self.is_connected && (can_send || stream.is_readable()) {
            return Some(now);
        }
        self.waiting_since.checked_add(self.wait()?.0)
    }

    fn has_events(&self) -> bool {
        self.client.has_events()
    }

    fn shut_down(&mut self, _io: &mut Io, _now: Instant) {
        self.send();
    }
}
