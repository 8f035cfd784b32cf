//! One open page: where it sits, what it has been sent, and which sticks it holds.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use snisnet::bridge::station::command::Command;
use snisnet::net::tcp::Stream;
use snisnet::rate_limiter::RateLimiter;
use snisnet::{Error, ErrorKind, Result};

use super::feed::{Common, Feed};
use super::game::Game;
use super::post::Post;
use super::socket::{Farewell, Socket};

/// A page is sent nothing more while it has this many states to acknowledge. So a device that has
/// slept wakes to about a second of old states, whatever its buffers could hold.
const MAX_UNACKNOWLEDGED: u64 = 12;
/// A page that holds a stick says so every 0.4 s. After this long without a word, it is let go.
const STICK_TIMEOUT: Duration = Duration::from_millis(1500);
/// A page that has sent nothing for this long is closed.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(10);
/// A page sends 50 settings a second at most, and a player adds some presses.
const COMMANDS_PER_SECOND: u32 = 80;
/// All pages' commands wait in one queue, so this bounds how long one page can delay the others.
const MAX_BACKLOG: usize = 4;

/// A page's connection and its place.
pub struct Page {
    pub id: u64,
    pub post: Post,
    pub socket: Socket,
    last_heard: Instant,
    unacknowledged: u64,
    /// Whether the page has its post's latest state, so that the next patch applies.
    is_current: bool,
    commands: RateLimiter,
    /// The command that lets go of each stick that the page holds, by its text.
    releases: BTreeMap<String, Command>,
}

impl Page {
    pub fn new(id: u64, stream: Stream, now: Instant) -> Self {
        Self {
            id,
            post: Post::Entrance,
            socket: Socket::new(stream, now),
            last_heard: now,
            unacknowledged: 0,
            is_current: false,
            commands: RateLimiter::per_second(COMMANDS_PER_SECOND, now),
            releases: BTreeMap::new(),
        }
    }

    pub fn ip(&self) -> IpAddr {
        self.socket.stream().peer().ip()
    }

    /// When [`Page::advance`] must next be called.
    pub fn deadline(&self, now: Instant) -> Instant {
        if self.socket.has_work() {
            now
        } else if self.releases.is_empty() {
            self.last_heard + SILENCE_TIMEOUT
        } else {
            self.last_heard + STICK_TIMEOUT
        }
    }

    /// Acts on what the page has sent, and on its silence.
    pub fn advance(&mut self, game: &mut Game, now: Instant) -> Result<(), Farewell> {
        while let Some(text) = self.socket.receive(now)? {
            self.last_heard = now;
            self.obey(&text, game, now)?;
        }
        if now >= self.last_heard + STICK_TIMEOUT {
            self.release_sticks(game);
        }
        if now >= self.last_heard + SILENCE_TIMEOUT {
            return Err("it has gone silent");
        }
        self.socket.flush()
    }

    /// Sends the feed's new state, unless the page is behind. It then gets the whole of a later one.
    pub fn show(&mut self, feed: &Feed, common: &Common) -> Result<(), Farewell> {
        if self.unacknowledged >= MAX_UNACKNOWLEDGED || self.socket.has_unsent() {
            self.is_current = false;
            return Ok(());
        }
        let message = if self.is_current { feed.patch() } else { feed.whole(common) };
        (self.is_current, self.unacknowledged) = (true, self.unacknowledged + 1);
        self.socket.send(message)
    }

    /// Tells the page why one of its commands came to nothing.
    pub fn refuse(&mut self, cause: &Error) -> Result<(), Farewell> {
        self.socket.send(json!({ "refused": cause.to_string() }).to_string().into())
    }

    pub fn release_sticks(&mut self, game: &mut Game) {
        for release in std::mem::take(&mut self.releases).into_values() {
            // This fails only if the connection has ended, which lets go of every stick.
            let _ = game.command(self.id, release);
        }
    }

    fn obey(&mut self, text: &str, game: &mut Game, now: Instant) -> Result<(), Farewell> {
        const UNKNOWN: Farewell = "it sent a message that the gateway does not know";
        let message: Value = serde_json::from_str(text).map_err(|_| UNKNOWN)?;
        let (key, value) = message.as_object().and_then(|it| it.iter().next()).ok_or(UNKNOWN)?;
        match (key.as_str(), value) {
            ("seen", count) => {
                let count = count.as_u64().ok_or(UNKNOWN)?;
                self.unacknowledged = self.unacknowledged.saturating_sub(count);
            }
            ("station", Value::Null) => self.move_to(Post::Entrance, game),
            ("station", Value::String(name)) => {
                self.move_to(Post::named(name).ok_or(UNKNOWN)?, game)
            }
            ("command", Value::String(line)) => {
                if let Err(cause) = self.command(line, game, now) {
                    self.refuse(&cause)?;
                }
            }
            _ => return Err(UNKNOWN),
        }
        Ok(())
    }

    fn move_to(&mut self, post: Post, game: &mut Game) {
        self.release_sticks(game);
        (self.post, self.is_current) = (post, false);
    }

    fn command(&mut self, line: &str, game: &mut Game, now: Instant) -> Result<()> {
        let command: Command = line.parse()?;
        if !self.post.allows(&command) {
            let name = command.spec().name;
            return Err(Error::invalid(format_args!("this station may not give that \"{name}\"")));
        }
        // Letting go of a stick that is held is never refused for its rate.
        let is_release = self.releases.remove(&command.to_string()).is_some();
        let has_backlog = game.station().backlog(self.id) >= MAX_BACKLOG;
        if !is_release && (has_backlog || !self.commands.take(now)) {
            return Err(Error::new(ErrorKind::Limit, "too many commands at once"));
        }
        if !self.post.knows_object_of(&command, game.station()) {
            return Err(Error::new(ErrorKind::NotFound, "science has not scanned that object"));
        }
        let release = command.released().filter(|it| it.to_string() != command.to_string());
        game.command(self.id, command)?;
        self.releases.extend(release.map(|release| (release.to_string(), release)));
        Ok(())
    }
}
