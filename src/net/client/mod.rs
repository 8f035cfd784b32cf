//! A game's client on real sockets: finding its server, connecting, and connecting again.

mod attempt;
mod destination;
mod finder;
mod multipath;
mod silence;
mod socket;

use std::net::SocketAddr;
use std::thread;
use std::time::{Duration, Instant};

pub use destination::Target;
pub use finder::{Finder, Search};

use super::tcp::Closing;
use super::{Driver, Io, Ready};
use crate::client::{Client, Disconnect, NextConnection, Route, Server};
use crate::{Error, ErrorKind};
use attempt::Attempt;
use destination::Destination;
use socket::Socket;

/// How long a server that the client has left is given to close its side.
const LINGER: Duration = Duration::from_secs(2);
/// The shorter linger time for when the client is being freed, because the application is blocked
/// meanwhile.
const LAST_LINGER: Duration = Duration::from_millis(100);
const MAX_LINGERING: usize = 4;
/// The longest time for which a client that wants to leave stays for the server's sake.
const LONGEST_STAY: Duration = Duration::from_secs(45);
/// A client that wants to leave does not stay with a server that has sent nothing for this long.
const STAY_SILENCE: Duration = Duration::from_secs(2);
const STAY_POLL_PERIOD: Duration = Duration::from_millis(10);

/// How long a client waits for its server. `None` is no limit.
#[derive(Clone, Copy, Debug)]
pub struct Timeouts {
    /// The limit for finding the server, and then again for the connection and the handshake.
    pub join: Option<Duration>,
    /// The longest time in which a server that has been joined may send nothing.
    pub silence: Option<Duration>,
}

impl Default for Timeouts {
    fn default() -> Self {
        Self { join: Some(Duration::from_secs(5)), silence: Some(Duration::from_secs(10)) }
    }
}

/// How to reach a server.
#[derive(Clone, Debug)]
pub struct ClientConfig {
    /// Which server to join.
    pub target: Target,
    /// Where to look for that server, and for those that it redirects the client to.
    pub search: Search,
    /// How long to wait for a server.
    pub timeouts: Timeouts,
}

/// A [`Client`] and its connections. Every failure is reported as an event of the client.
#[derive(Debug)]
pub struct ClientDriver<C> {
    /// The game's client.
    pub client: C,
    destination: Destination,
    timeouts: Timeouts,
    phase: Phase,
    /// The search that goes on during a connection, so that the client can find this server again
    /// and can tell it from the others.
    finder: Option<Finder>,
    closing: Closing,
    /// When [`ClientDriver::close`] was first called.
    closing_since: Option<Instant>,
}

#[derive(Debug)]
enum Phase {
    /// The next attempt begins at this time.
    Delaying(Instant, Route),
    Connecting(Box<Attempt>),
    Connected(Socket),
    Ended,
}

impl<C: Client> ClientDriver<C> {
    /// Starts connecting.
    pub fn connect(io: &mut Io, client: C, config: ClientConfig, now: Instant) -> Self {
        let mut driver = Self {
            client,
            destination: Destination::new(config.target, config.search),
            timeouts: config.timeouts,
            phase: Phase::Delaying(now, Route::Search),
            finder: None,
            closing: Closing::new(LINGER, MAX_LINGERING).while_progressing(),
            closing_since: None,
        };
        driver.advance(io, now);
        driver
    }

    /// The server's address, while there is a connection.
    pub fn server_address(&self) -> Option<SocketAddr> {
        self.destination.last_peer.filter(|_| matches!(self.phase, Phase::Connected(_)))
    }

    /// The name by which the server would be found again, once it is known.
    pub fn server_name(&self) -> Option<&[u8]> {
        self.destination.pinned_name()
    }

    /// Whether [`ClientDriver::stay_until_safe`] would have to wait.
    pub fn must_stay(&mut self) -> bool {
        matches!(self.phase, Phase::Connected(_))
            && self.client.core().is_connection_open()
            && !self.client.prepare_to_leave()
    }

    /// Keeps the connection going for as long as leaving would harm the server. This blocks until
    /// then, or until `is_cancelled` returns true. No new connection is made.
    pub fn stay_until_safe(&mut self, is_cancelled: impl Fn() -> bool) {
        let started = Instant::now();
        let mut last_heard = started;
        while self.must_stay() && !is_cancelled() {
            let (now, received) = (Instant::now(), self.client.core().traffic().bytes_received);
            if let Phase::Connected(socket) = &mut self.phase {
                socket.stream.assume_ready();
                socket.exchange(&mut self.client, now);
            }
            if self.client.core().traffic().bytes_received > received {
                last_heard = now;
            }
            if now >= (last_heard + STAY_SILENCE).min(started + LONGEST_STAY) {
                return;
            }
            thread::sleep(STAY_POLL_PERIOD);
        }
    }

    /// Sends what is queued and closes the connection, blocking for `limit` at most. Returns true
    /// if the server then closed its side in order.
    pub fn leave(&mut self, io: &mut Io, limit: Duration) -> bool {
        let is_open = self.client.core().is_connection_open();
        let is_closed_in_order = match std::mem::replace(&mut self.phase, Phase::Ended) {
            Phase::Connected(socket) if is_open => {
                self.client.prepare_to_leave();
                let unsent = self.client.core_mut().connection.outbox.take_unsent();
                socket.into_stream(io).finish(io, unsent, limit)
            }
            Phase::Connected(socket) => {
                socket.into_stream(io).close(io);
                false
            }
            Phase::Connecting(attempt) => {
                self.finder = attempt.finish(io);
                false
            }
            Phase::Delaying(..) | Phase::Ended => false,
        };
        self.stop_finder(io, Instant::now());
        is_closed_in_order
    }

    /// Takes the next step in leaving without blocking, and returns whether the client has left. The
    /// connection is kept going until the server has what is queued, and leaving is safe.
    pub fn close(&mut self, io: &mut Io, now: Instant) -> bool {
        let since = *self.closing_since.get_or_insert(now);
        let is_connected = matches!(self.phase, Phase::Connected(_));
        let is_busy = is_connected && self.client.queued_bytes() > 0 || self.must_stay();
        if is_busy && now < since + LONGEST_STAY {
            return false;
        }
        match std::mem::replace(&mut self.phase, Phase::Ended) {
            Phase::Connected(socket) => {
                let unsent = self.client.core_mut().connection.outbox.take_unsent();
                let stream = socket.into_stream(io);
                self.closing.add(io, stream, unsent, now);
            }
            Phase::Connecting(attempt) => self.finder = attempt.finish(io),
            Phase::Delaying(..) | Phase::Ended => {}
        }
        self.stop_finder(io, now);
        self.client.core_mut().end(Error::new(ErrorKind::Closed, "the client was closed"));
        self.closing.is_empty()
    }

    /// Advances the current phase, and returns whether it has given way to another.
    fn advance_phase(&mut self, io: &mut Io, now: Instant) -> bool {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Ended) {
            Phase::Delaying(until, route) if now >= until => self.start_attempt(route, now),
            Phase::Connecting(mut attempt) => {
                let outcome = attempt.advance(io, &mut self.client, &self.destination, now);
                let Some(outcome) = outcome.transpose() else {
                    self.phase = Phase::Connecting(attempt);
                    return false;
                };
                let dialled_at = now - attempt.time_used(now);
                self.finder = attempt.finish(io);
                match outcome {
                    Ok(stream) => {
                        io.log.info(format_args!("connected to {}", stream.peer()));
                        self.destination.last_peer = Some(stream.peer());
                        Phase::Connected(Socket::new(
                            io,
                            stream,
                            &mut self.client,
                            self.timeouts,
                            dialled_at,
                        ))
                    }
                    Err(cause) => {
                        self.client.handle_disconnect(Disconnect::Failed(cause), now);
                        self.after_disconnect(io, now)
                    }
                }
            }
            Phase::Connected(mut socket) => {
                self.exchange(io, &mut socket, now);
                if self.client.core().is_connection_open() {
                    self.phase = Phase::Connected(socket);
                    return false;
                }
                let stream = socket.into_stream(io);
                self.closing.add(io, stream, Vec::new(), now);
                self.after_disconnect(io, now)
            }
            unchanged => {
                self.phase = unchanged;
                return false;
            }
        };
        true
    }

    fn start_attempt(&mut self, route: Route, now: Instant) -> Phase {
        let mut attempt = Attempt::new(self.timeouts.join, now);
        match route {
            Route::SameAddress => {
                if let Some(server) = Server::at(self.destination.last_peer.as_slice()) {
                    attempt.dial(server, now);
                }
            }
            Route::Search => {}
            Route::Location(location) => self.destination.redirect(location),
        }
        Phase::Connecting(attempt.into())
    }

    fn exchange(&mut self, io: &mut Io, socket: &mut Socket, now: Instant) {
        let received = self.client.core().traffic().bytes_received;
        socket.advance(io, &mut self.client, now);
        let core = self.client.core();
        let has_heard_server = core.traffic().bytes_received > received;
        if let Some(finder) = &mut self.finder {
            finder.advance(io, now);
            // The server is running, so any other server that is known now is not a restart of it.
            if has_heard_server && finder.take_news() {
                self.destination.pin(finder);
            }
        }
        if has_heard_server && core.connection.crew_id.is_some() {
            if core.reconnects() {
                let open = || self.destination.open_finder(io, &self.client.search_scope(), now);
                self.finder.get_or_insert_with(open).move_to_background();
            } else {
                self.stop_finder(io, now);
            }
        }
    }

    fn after_disconnect(&mut self, io: &mut Io, now: Instant) -> Phase {
        self.stop_finder(io, now);
        let core = self.client.core_mut();
        if let Some(reason) = core.ended() {
            io.log.warn(reason);
        }
        match core.poll_next_connection() {
            Some(NextConnection { route, delay }) => Phase::Delaying(now + delay, route),
            None => Phase::Ended,
        }
    }

    fn stop_finder(&mut self, io: &mut Io, now: Instant) {
        if let Some(mut finder) = self.finder.take() {
            finder.shut_down(io, now);
        }
    }
}

impl<C: Client> Driver for ClientDriver<C> {
    fn on_ready(&mut self, io: &mut Io, ready: Ready, now: Instant) {
        match &mut self.phase {
            Phase::Connecting(attempt) => attempt.on_ready(io, ready, now),
            Phase::Connected(socket) => socket.on_ready(ready),
            Phase::Delaying(..) | Phase::Ended => {}
        }
        if let Some(finder) = &mut self.finder {
            finder.on_ready(io, ready, now);
        }
        self.closing.on_ready(ready);
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        while self.advance_phase(io, now) {}
        self.closing.advance(io, now);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let phase = match &self.phase {
            Phase::Delaying(until, _) => Some(*until),
            Phase::Connecting(attempt) => attempt.deadline(now),
            Phase::Connected(socket) => socket.deadline(&self.client, now),
            Phase::Ended if self.closing_since.is_some() => None,
            Phase::Ended => return None,
        };
        let finder = self.finder.as_ref().and_then(|finder| finder.deadline(now));
        [phase, finder, self.closing.deadline(now)].into_iter().flatten().min()
    }

    fn has_events(&self) -> bool {
        !self.client.core().events.is_empty()
    }

    fn shut_down(&mut self, io: &mut Io, _now: Instant) {
        self.stay_until_safe(|| false);
        self.leave(io, LAST_LINGER);
        self.closing.finish(io, Duration::ZERO);
    }
}
