//! All the lobby's incoming connections. Its time, memory and descriptors are shared fairly among
//! their IP addresses.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};
use std::fmt::Display;
use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use super::connection::{Connection, Status};
use super::log_limiter::LogLimiter;
use crate::fair_share::Shares;
use crate::lobby::Directory;
use crate::net::{Io, Ready};

const REPLY_BYTES_PER_ADVANCE: usize = 1 << 20;
/// Even if one IP address exceeds this by the longest reply, the others still get a share.
const REPLY_BYTES_PER_IP: usize = REPLY_BYTES_PER_ADVANCE / 4;
/// A shorter reply is charged as this many bytes, since it too scans the whole list.
const MIN_REPLY_COST: usize = 8 << 10;
/// The limit on the memory of all unfinished replies, which is enough for about 35 replies of the
/// greatest length.
const MAX_QUEUED_BYTES: usize = 16 << 20;
/// Most connections end within this time, so a full lobby serves them without evicting anybody.
const GRACE_PERIOD: Duration = Duration::from_secs(1);
/// By how many such new connections the limit on connections may be exceeded.
const MAX_EXTRA_CONNECTIONS: usize = 32;
/// The connections that a machine with a few servers and clients needs. An IP address keeps this
/// many when descriptors run out.
const MIN_CONNECTIONS_KEPT: usize = 8;

/// The parts of the lobby that its connections use during one `advance`.
pub(super) struct Context<'a> {
    pub io: &'a mut Io,
    pub directory: &'a mut Directory,
    pub log_limiter: &'a mut LogLimiter,
    pub now: Instant,
}

impl Context<'_> {
    fn refuse(&mut self, connection: Connection, why: impl Display) {
        self.log_limiter.warn_refused(&mut self.io.log, connection.addresses.peer, why, self.now);
        connection.stream.close(self.io);
    }
}

#[derive(Debug)]
pub(super) struct Connections {
    max_connections: usize,
    /// The connections, in the order in which they will be answered.
    queue: VecDeque<Connection>,
}

impl Connections {
    pub fn new(max_connections: usize) -> Self {
        Self { max_connections, queue: VecDeque::new() }
    }

    pub fn add(&mut self, connection: Connection) {
        self.queue.push_back(connection);
    }

    pub fn on_ready(&mut self, ready: Ready) {
        for connection in &mut self.queue {
            connection.stream.on_ready(ready);
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let work = self.queue.iter().filter_map(|connection| connection.deadline(now));
        let mut grace_ends: Vec<_> = if self.queue.len() > self.max_connections {
            self.queue.iter().map(|connection| connection.accepted_at + GRACE_PERIOD).collect()
        } else {
            Vec::new()
        };
        // This is when more than the limit of connections will have outlasted their grace period.
        grace_ends.sort_unstable();
        work.chain(grace_ends.get(self.max_connections).copied()).min()
    }

    /// Reads from every connection, which is cheap, and carries out the registrations.
    pub fn service(&mut self, context: &mut Context) {
        for _ in 0..self.queue.len() {
            let Some(mut connection) = self.queue.pop_front() else { break };
            match connection.service(context.directory, context.now) {
                Ok(Status::Open) => self.queue.push_back(connection),
                Ok(Status::Finished) => connection.stream.close(context.io),
                Err(error) => context.refuse(connection, error),
            }
        }
    }

    /// Answers as many requests as the byte limits allow. The connections that were answered go to
    /// the back of the queue.
    pub fn answer(&mut self, context: &mut Context) {
        let (mut spent, mut by_ip) = (0, BTreeMap::<Ipv4Addr, usize>::new());
        let mut answered = Vec::new();
        for _ in 0..self.queue.len() {
            let Some(mut connection) = self.queue.pop_front() else { break };
            let ip = connection.addresses.peer;
            let has_room = spent < REPLY_BYTES_PER_ADVANCE
                && by_ip.get(&ip).is_none_or(|&bytes| bytes < REPLY_BYTES_PER_IP);
            match has_room.then(|| connection.answer(context.directory, context.now)).flatten() {
                Some(length) => {
                    let cost = length.max(MIN_REPLY_COST);
                    spent += cost;
                    *by_ip.entry(ip).or_default() += cost;
                    answered.push(connection);
                }
                None => self.queue.push_back(connection),
            }
        }
        self.queue.extend(answered);
    }

    /// Brings the connections and their replies back within the limits.
    pub fn shed_load(&mut self, context: &mut Context) {
        let (max_connections, now) = (self.max_connections, context.now);
        if self.queue.len() > max_connections {
            let full = format!("the lobby has reached its limit of {max_connections} connections");
            let is_past_grace =
                |connection: &Connection| usize::from(now >= connection.accepted_at + GRACE_PERIOD);
            self.shed(context, max_connections, is_past_grace, &full);
            self.shed(context, max_connections + MAX_EXTRA_CONNECTIONS, |_| 1, &full);
        }
        self.shed(context, MAX_QUEUED_BYTES, Connection::queued, "too many replies are unread");
    }

    /// Closes half the connections of the IP address that has the most, but leaves it
    /// [`MIN_CONNECTIONS_KEPT`].
    pub fn free_descriptors(&mut self, context: &mut Context) {
        if let Some((ip, count)) = self.shares(|_| 1).largest() {
            let cost = |connection: &Connection| usize::from(connection.addresses.peer == ip);
            let budget = (count / 2).max(MIN_CONNECTIONS_KEPT);
            self.shed(context, budget, cost, "the lobby is short of descriptors");
        }
    }

    fn shed(
        &mut self,
        context: &mut Context,
        budget: usize,
        cost: impl Fn(&Connection) -> usize,
        why: impl Display,
    ) {
        if self.queue.iter().map(&cost).sum::<usize>() <= budget {
            return;
        }
        // Data that has arrived since the last poll may end some connections, or change which has
        // been idle longest.
        for connection in &mut self.queue {
            connection.stream.assume_ready();
        }
        self.service(context);
        while let Some(connection) = self.take_costliest(budget, &cost) {
            context.refuse(connection, &why);
        }
    }

    /// If the connections cost more than `budget` in total, removes the one that has been idle
    /// longest at the IP address that costs the most. One that has never made a request goes first.
    fn take_costliest(
        &mut self,
        budget: usize,
        cost: impl Fn(&Connection) -> usize,
    ) -> Option<Connection> {
        if self.queue.iter().map(&cost).sum::<usize>() <= budget {
            return None;
        }
        let costly = self.queue.iter().enumerate().filter(|(_, connection)| cost(connection) > 0);
        let ranked = costly.map(|(at, connection)| {
            (connection.addresses.peer, (connection.has_asked, connection.last_active, Reverse(at)))
        });
        let (.., Reverse(at)) = self.shares(&cost).evictee(ranked)?;
        self.queue.remove(at)
    }

    fn shares(&self, cost: impl Fn(&Connection) -> usize) -> Shares<Ipv4Addr> {
        Shares::sum(
            self.queue.iter().map(|connection| (connection.addresses.peer, cost(connection))),
        )
    }
}
