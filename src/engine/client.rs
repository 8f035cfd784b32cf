//! How a client behaves toward the server of an engine's own game.

use std::time::{Duration, Instant};

use super::auth::{crew_name, signature};
use super::*;
use crate::bridge::{JoinMode, Joining};
use crate::client::{Parting, Rules, ServerClock, Visit};
use crate::protocol::{Login, Password, Protocol};

const PING_PERIOD: Duration = Duration::from_secs(1);
/// What may wait to be sent, besides one message of the greatest length.
const OUTBOX_ROOM: usize = 1 << 20;
/// A tick that comes late moves our idea of the server's clock by this much of its lateness.
const CLOCK_DRIFT: f64 = 1.0 / 64.0;

/// What a client needs to be let in, besides its crew.
#[derive(Clone, Debug)]
pub struct Admission {
    /// What it plays.
    pub title: Title,
    /// The server's password, as typed. It may be empty.
    pub server_password: Password,
    /// The most memory that the mirror may take. `None` is for a tool, which wants each frame as it
    /// comes, and not whole ticks.
    pub mirror_bytes: Option<usize>,
}

impl Admission {
    /// The usual limit of a mirror.
    pub const MIRROR_BYTES: usize = 256 << 20;

    /// The defaults.
    pub fn new(title: Title) -> Self {
        Self { title, server_password: Password::default(), mirror_bytes: Some(Self::MIRROR_BYTES) }
    }
}

/// The rules for one client.
#[derive(Debug)]
pub struct ClientRules {
    title: Title,
    /// With the crew's key, and the roles that the server last gave: those hold after a reconnection.
    login: Login,
    mode: JoinMode,
    server_key: Password,
    mirror_bytes: Option<usize>,
    /// The server's, on this connection.
    welcome: Welcome,
    /// The number of the latest PING, when it left, and whether it has come back.
    ping: Option<(u64, Instant, bool)>,
}

impl ClientRules {
    /// Takes a few milliseconds for each password.
    pub fn new(admission: &Admission, joining: &Joining) -> Result<Self> {
        let (title, Login { name, password, roles }) = (admission.title, &joining.login);
        Ok(Self {
            title,
            login: title.login(name, &password.0, *roles)?,
            mode: joining.mode,
            server_key: title.server_key(&admission.server_password.0),
            mirror_bytes: admission.mirror_bytes,
            welcome: Welcome::default(),
            ping: None,
        })
    }

    fn join(&self, challenge: &Challenge) -> Result<OwnedFrame> {
        Ok(framed(Message::Join(Join {
            roles: self.login.roles,
            mode: match self.mode {
                JoinMode::JoinOrCreate => 0,
                JoinMode::OnlyJoin => 1,
                JoinMode::OnlyCreate => 2,
            },
            crew: crew_name(&self.login.name)?,
            crew_key: std::array::from_fn(|at| self.login.password.0[at]),
            proof: signature(&self.server_key, &challenge.nonce),
            ..Join::default()
        })))
    }

    fn take_welcome(&mut self, welcome: Welcome, visit: &mut Visit) {
        self.welcome = welcome;
        visit.outbox.room = OUTBOX_ROOM + LONGEST_MESSAGE.min(welcome.longest_message as usize);
        self.take_roles(welcome.roles, visit);
        // The crew that it has formed is the one to come back to.
        if self.mode == JoinMode::OnlyCreate {
            self.mode = JoinMode::JoinOrCreate;
        }
    }

    fn take_roles(&mut self, roles: u32, visit: &mut Visit) {
        self.login.roles = roles;
        visit.notes.set(roles_frame(roles).frame());
    }

    /// Delay only ever makes the server seem earlier, so the latest reading is the best.
    fn set_clock(&self, tick: Tick, visit: &mut Visit, now: Instant) {
        let period = Duration::from_secs(1) / self.welcome.tick_rate.clamp(1, 1000);
        let way = visit.round_trip.unwrap_or_default() / 2;
        let read = (Duration::from_micros(tick.time_us) + way).div_duration_f64(period);
        let expected = visit.clock.map_or(read, |clock| clock.ticks_at(now));
        let ticks = read.max(expected + (read - expected) * CLOCK_DRIFT);
        visit.clock = Some(ServerClock { at: now, ticks, period });
    }

    fn ping(&mut self, visit: &mut Visit, now: Instant) {
        let token = match self.ping {
            None => 1,
            Some((last, sent, true)) if now >= sent + PING_PERIOD => last + 1,
            Some(_) => return,
        };
        // With no room for it, the next tick tries again.
        if visit.outbox.push(framed(Message::Ping(Token { token, length: 0 })).frame()).is_ok() {
            self.ping = Some((token, now, false));
        }
    }
}

impl Rules for ClientRules {
    fn protocol(&self) -> &'static Protocol {
        &PROTOCOL
    }

    fn hello(&mut self) -> Vec<u8> {
        self.ping = None;
        let Title { game, version } = self.title;
        let hello = framed(Message::Hello(Hello { game, version, length: 0 }));
        [PROTOCOL.tag.as_bytes(), hello.bytes()].concat()
    }

    fn longest_message(&self) -> usize {
        LONGEST_MESSAGE
    }

    fn whole_passes_within(&self) -> Option<usize> {
        self.mirror_bytes
    }

    fn react(&mut self, message: Frame, visit: &mut Visit, now: Instant) -> Result<(), Parting> {
        if message.layout().code == code::MESSAGE {
            return Ok(());
        }
        match Message::of(message) {
            Some(Message::Challenge(challenge)) if visit.ship_id.is_none() => {
                visit.outbox.push(self.join(&challenge)?.frame())?;
            }
            Some(Message::Welcome(welcome)) => {
                visit.notes.set(message);
                self.take_welcome(welcome, visit);
            }
            Some(Message::Tick(tick)) if visit.ship_id.is_some() => {
                visit.notes.set(message);
                visit.is_complete = true;
                self.set_clock(tick, visit, now);
                self.ping(visit, now);
            }
            Some(Message::Pong(Token { token, .. })) => {
                if let Some((_, sent, _)) =
                    self.ping.filter(|&(sent, _, is_back)| sent == token && !is_back)
                {
                    visit.round_trip = Some(now.duration_since(sent));
                    self.ping = Some((token, sent, true));
                }
            }
            Some(Message::Roles(Roles { roles, .. })) => self.take_roles(roles, visit),
            Some(Message::Goodbye(Goodbye { cause, .. })) => {
                return Err(goodbye::reason(cause, message.rest()).into());
            }
            _ => {}
        }
        Ok(())
    }

    fn prepare(&self, request: &mut OwnedFrame, visit: &Visit) -> Result<()> {
        visit.joined_ship()?;
        check_size("message", request.frame().rest().len(), self.welcome.longest_message as usize)
    }

    fn say(&self, _: &[u8]) -> Result<OwnedFrame> {
        Err(Error::invalid("an engine's own game has no comms: send a message of the game's"))
    }
}

/// Where a client stands in the game, and in the server's time.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// What the server said as the client joined.
    pub welcome: Welcome,
    /// The roles that it has now.
    pub roles: u32,
    /// The tick that the mirror shows.
    pub tick: Tick,
    /// The best guess at the server's clock now, since its start.
    pub server_time: Duration,
}

impl Timing {
    /// `None` until the first tick has come.
    pub fn of(visit: &Visit, now: Instant) -> Option<Self> {
        let note = |row| Message::of(visit.notes.latest(row)?);
        let (Message::Welcome(welcome), Message::Roles(Roles { roles, .. }), Message::Tick(tick)) =
            (note(&layout::WELCOME)?, note(&layout::ROLES)?, note(&layout::TICK)?)
        else {
            return None;
        };
        let clock = visit.clock?;
        let seconds = clock.ticks_at(now) * clock.period.as_secs_f64();
        let server_time = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        Some(Self { welcome, roles, tick, server_time })
    }
}
