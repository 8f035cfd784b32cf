//! What each generation of the game supplies to a station.

use std::fmt::Debug;
use std::time::Instant;

use super::Joining;
use super::command::{Chat, Encoding};
use super::deck::Deck;
use super::happening::{self, Happening};
use super::mission::{Cipher, Mission};
use super::search::GameServers;
use super::sensors::Sensors;
use super::ship::ShipState;
use super::star_map::Star;
use crate::bridge;
use crate::client::{
    Choice, Connection, Disconnect, Incoming, Mirror, NextConnection, ServerClock,
};
use crate::protocol::{Frame, OwnedFrame};
use crate::{Error, Result};

/// The most objects in a mirror. It is ten times what the game's own client can hold.
pub(in crate::bridge) const MAX_OBJECTS: usize = 52_000;

/// How one generation's messages map to a station's commands, readings and happenings.
#[derive(Debug)]
pub struct Generation {
    /// Starts a session, or fails if this generation does not allow such a login.
    pub new_session: fn(&Joining) -> Result<Box<dyn Session>>,
    /// The commands that this generation has, by name.
    pub commands: &'static [(&'static str, Encoding)],
    /// How a line of text is said on comms.
    pub chat: Chat,
    /// The names of the readings that this generation lacks.
    pub absent_readings: &'static [&'static str],
    /// The happenings that this generation lacks.
    pub absent_happenings: &'static [happening::Kind],
    /// What a message means to the crew. It is given only patches of the crew's own ship, and
    /// messages that are about no object.
    pub happening: fn(Frame) -> Option<Happening>,
    /// Reads from a ship the position of the control that the request with this code moves. It
    /// returns `None` for a control that the server does not store with the ship.
    pub read_control: fn(u32, &ShipState) -> Option<Position>,
    /// The same for a switch that the server only echoes to the crew. One that is unknown reads as
    /// off, as it does in the game's own client.
    pub read_echoed_switch: fn(u32, &ShipState) -> Option<Position>,
    /// The controls of a ship that the server has just made.
    pub new_ship: fn() -> ShipState,
    /// What each display shows of other objects.
    pub sensors: Sensors,
    /// Reads the repair deck, once the server has sent its robot.
    pub deck: fn(&Mirror) -> Option<Deck>,
}

/// The position of a control. The last byte of the request that moves it is the wanted position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// A lever or a slider, from 0 to 255.
    Level(u32),
    /// A switch, which is off at 0 and on at any other value.
    Switch(u32),
}

/// One station's conversation with the servers of one generation, over all its connections.
pub trait Session: Debug + Send {
    /// Begins a connection, with the handshake in its outbox.
    fn connect(&mut self) -> Connection;

    /// Picks one of the game's servers, or fails with the reason why the station has to wait.
    fn choose_server(&mut self, servers: &GameServers, now: Instant) -> Result<Choice>;

    /// Acts on a message, which the mirror already reflects. The session is not given messages
    /// about objects other than the crew's ship, nor most updates of that ship.
    fn handle_message(&mut self, incoming: Incoming, now: Instant) -> Result<(), Departure>;

    /// Says what the end of a connection means.
    fn handle_disconnect(&mut self, cause: Disconnect, connection: &Connection) -> Departure;

    /// Where the station stands on the current connection.
    fn status(&self, connection: &Connection) -> Status;

    /// Completes a request, or refuses one that the server would ignore or be harmed by.
    fn prepare(&self, request: &mut OwnedFrame, connection: &Connection) -> Result<()>;

    /// Reads the own ship, once the server has described it fully.
    fn ship(&self, connection: &Connection) -> Option<ShipState>;

    /// Notes a request that has just been queued.
    fn handle_request(&mut self, _request: Frame) {}

    /// What a mission has put on the crew's screens, in a generation that has missions.
    fn mission(&self, _connection: &Connection) -> Option<Mission> {
        None
    }

    /// The message that the crew is to decipher, if there is one.
    fn cipher(&self, _connection: &Connection) -> Option<Cipher> {
        None
    }

    /// The star map, in a generation that has one.
    fn stars(&self, _connection: &Connection) -> Vec<Star> {
        Vec::new()
    }
}

/// Why a session leaves its connection.
#[derive(Clone, Debug)]
pub enum Departure {
    /// The connection has failed.
    Failed(Error),
    /// The session goes on with another connection. The text gives the reason.
    Moving(NextConnection, String),
    /// The ship's crew is not there, as the error explains. The session waits for it.
    Waiting(Error),
}

impl From<Error> for Departure {
    fn from(cause: Error) -> Self {
        Self::Failed(cause)
    }
}

/// Where a station stands on its current connection.
#[derive(Clone, Copy, Debug, Default)]
pub struct Status {
    /// How many ticks have ended on this connection.
    pub ticks: u32,
    /// The server can no longer refuse the login, or replace the ship by a saved copy.
    pub is_accepted: bool,
    /// The server will not undo a command. This is true once the login is accepted, and from the
    /// start in a ship that the station has asked the server to create.
    pub takes_commands: bool,
    /// The ship is destroyed, and its controls will be reset when it returns.
    pub awaits_reset: bool,
    /// Leaving now could harm the server.
    pub must_stay: bool,
    /// The mirror has every object.
    pub is_world_complete: bool,
    /// Whether somebody was aboard before this station, if the server has shown that.
    pub had_crew: Option<bool>,
    /// Whether another station is known to have been aboard during this connection.
    pub has_crewmates: bool,
    /// Whether the server may have filled the ship in from a copy that was saved earlier.
    pub may_be_saved_copy: bool,
    /// Whether the server lets the gun point below the ship's plane.
    pub gun_can_dip: bool,
    /// The server's clock, which starts at 0 when the server does.
    pub clock: Option<ServerClock>,
}

/// The tags of the generations for which `has` is true, as in "SNIS068", unless it is true of all.
pub(in crate::bridge) fn only_in(has: impl Fn(&Generation) -> bool) -> Option<String> {
    let games = bridge::ALL.iter().filter(|game| has(game.station));
    let tags: Vec<_> = games.map(|game| game.protocol.tag).collect();
    (tags.len() < bridge::ALL.len()).then(|| tags.join(" and "))
}
