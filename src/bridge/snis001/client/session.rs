//! A station's conversation with SNIS001 servers, which accept a login at once and expect no answers.

use std::fmt;
use std::time::{Duration, Instant};

use super::ship;
use crate::bridge::snis001::{Hello, Message, PROTOCOL};
use crate::bridge::station::search::GameServers;
use crate::bridge::station::ship::ShipState;
use crate::bridge::station::{self, Departure, JoinMode, Joining, MAX_OBJECTS, Status};
use crate::client::{Choice, Connection, Disconnect, Incoming, Mirror, ServerClock};
use crate::protocol::{OwnedFrame, Typed};
use crate::{Error, Result};

struct Session {
    handshake: Vec<u8>,
    ticks: u32,
    /// The server's clock, to the nearest second below.
    clock: Option<ServerClock>,
}

pub(super) fn new(joining: &Joining) -> Result<Box<dyn station::Session>> {
    if matches!(joining.mode, JoinMode::OnlyJoin | JoinMode::OnlyCreate) {
        return Err(Error::invalid(format_args!(
            "a {PROTOCOL} client cannot only join or only create: its server makes any ship that it lacks"
        )));
    }
    let handshake = Hello::new(&joining.login)?.handshake()?;
    Ok(Box::new(Session { handshake, ticks: 0, clock: None }))
}

impl station::Session for Session {
    fn connect(&mut self) -> Connection {
        (self.ticks, self.clock) = (0, None);
        Connection::new(&PROTOCOL, self.handshake.clone(), Mirror::new(1, MAX_OBJECTS))
    }

    fn choose_server(&mut self, servers: &GameServers, _now: Instant) -> Result<Choice> {
        Ok(Choice::connect(servers.wanted[0].server))
    }

    fn handle_message(&mut self, incoming: Incoming, now: Instant) -> Result<(), Departure> {
        match Message::of(incoming.message) {
            // No message marks the end of a tick, but each tick has the own ship's science data.
            Some(Message::ShipSdata(_)) => self.ticks = self.ticks.wrapping_add(1),
            Some(Message::UpdateNetstats(stats)) => {
                // A server says 1 in its first second too, since the game's client divides by this.
                let seconds =
                    Some(stats.elapsed_seconds).filter(|&seconds| seconds > 1).unwrap_or(0);
                let period = Duration::from_secs(1);
                self.clock = Some(ServerClock { at: now, ticks: seconds.into(), period });
            }
            _ => {}
        }
        Ok(())
    }

    fn handle_disconnect(&mut self, cause: Disconnect, connection: &Connection) -> Departure {
        connection.error_for(cause).into()
    }

    fn status(&self, connection: &Connection) -> Status {
        let is_joined = connection.crew_id.is_some();
        Status {
            ticks: self.ticks,
            is_accepted: is_joined,
            takes_commands: is_joined,
            // The server sends every object in the first tick.
            is_world_complete: self.ticks > 1,
            clock: self.clock,
            ..Status::default()
        }
    }

    fn prepare(&self, _request: &mut OwnedFrame, _connection: &Connection) -> Result<()> {
        Ok(())
    }

    fn ship(&self, connection: &Connection) -> Option<ShipState> {
        ship::read(connection)
    }
}

/// The handshake is left out, so that the password cannot reach a log.
impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("ticks", &self.ticks).finish_non_exhaustive()
    }
}
