//! Logging in: what to ask a server for, and what each of its answers and silences means.
//!
//! Asking the original server to create a ship that is in play upsets its count of clients, which
//! can later abort it. So a station always asks to join first, and creates a ship only after the
//! server has refused that.

use std::time::{Duration, Instant};

use super::crew_wait::{Absence, CrewWait};
use super::verdict::Verdict;
use crate::bridge::snis068::strict_login::make_strict;
use crate::bridge::snis068::{
    Destination, Hello, Message, NONE, PROTOCOL, check_name, login_error,
};
use crate::bridge::station::search::GameServers;
use crate::bridge::station::{Departure, JoinMode, Joining};
use crate::client::{Choice, NextConnection, Route};
use crate::protocol::{CText, Typed};
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// Two servers can redirect a client to each other for ever.
const DEFAULT_MAX_REDIRECTS: u32 = 8;
/// How often a station alternates between joining and creating before it gives up.
const MAX_RETRIES: u32 = 4;
/// A refused ship lingers for a second, and must be gone before the ship is created.
const UNTIL_SHIP_IS_GONE: Duration = Duration::from_millis(1500);
/// If several stations were refused together, the one that came first creates the ship in this time.
const UNTIL_SHIP_IS_MADE: Duration = Duration::from_secs(3);

/// A station's logins, over all its connections.
#[derive(Debug)]
pub(super) struct Logins {
    joining: Joining,
    current: Attempt,
    /// What the next login asks, if it is not an ordinary join.
    next: Option<Attempt>,
    /// The station has created the ship, and the server may not have saved it yet. The multiverse
    /// then knows no solar system for it, and asking to be sent there can freeze the server.
    is_unsaved: bool,
    /// The redirects and the retries since a login was last accepted.
    redirects: u32,
    retries: u32,
    crew_wait: CrewWait,
}

/// What one login asks for.
#[derive(Clone, Copy, Debug)]
struct Attempt {
    creates: bool,
    /// The warp gate through which the ship arrives, or `NONE`.
    warp_gate: u8,
    /// Whether the server may redirect the station to where the ship was last seen.
    allows_redirect: bool,
}

impl Attempt {
    const JOIN: Self = Self { creates: false, warp_gate: NONE, allows_redirect: true };
}

impl Logins {
    pub(super) fn new(joining: &Joining) -> Result<Self> {
        let login = &joining.login;
        check_name("the ship name", &login.name)?;
        check_name("the password", &login.password.0)?;
        if login.name.contains(&b'%') {
            return Err(Error::invalid(
                "the ship name has a %, which can crash the original server",
            ));
        }
        Ok(Self {
            joining: joining.clone(),
            current: Attempt::JOIN,
            next: None,
            is_unsaved: false,
            redirects: 0,
            retries: 0,
            crew_wait: CrewWait::default(),
        })
    }

    /// Begins the next login, and returns its handshake. The handshake must be sent in one write,
    /// since the original server stops the whole game while it waits for the rest of one.
    pub(super) fn handshake(&mut self) -> Vec<u8> {
        let Joining { login, faction, stays_here, .. } = &self.joining;
        let allows_redirect = !stays_here && !self.is_unsaved;
        self.current = self.next.take().unwrap_or(Attempt { allows_redirect, ..Attempt::JOIN });
        let hello = Message::UpdatePlayer(Hello {
            new_ship: self.current.creates.into(),
            warp_gate: self.current.warp_gate,
            faction: faction.unwrap_or(NONE),
            roles: login.roles,
            ship_name: CText::new(&login.name),
            password: CText::new(&login.password.0),
        });
        let hello = hello.to_frame().expect("a login has no field that can be out of range");
        let mut handshake =
            [PROTOCOL.tag.as_bytes(), &[self.current.allows_redirect.into()], hello.bytes()]
                .concat();
        if self.joining.mode != JoinMode::JoinOrCreate && !self.current.creates {
            make_strict(&mut handshake);
        }
        handshake
    }

    /// Whether the current login asks the server to create the ship.
    pub(super) fn creates(&self) -> bool {
        self.current.creates
    }

    /// Whether the current login is only a look for the crew, which ends if nobody else is aboard.
    /// A station that follows its crew through a warp gate may well arrive first, and stays.
    pub(super) fn needs_crew(&self) -> bool {
        self.joining.mode == JoinMode::WaitForCrew && self.current.warp_gate == NONE
    }

    pub(super) fn choose_server(&mut self, servers: &GameServers, now: Instant) -> Result<Choice> {
        let first = servers.wanted[0];
        if !self.needs_crew() {
            return Ok(Choice::connect(first.server));
        }
        // A lobby that has yet to answer may show that the server is empty.
        if first.server.lobby_entry.is_none() && !first.is_replay && !servers.is_settled {
            return Ok(Choice::Search);
        }
        let others = if self.joining.stays_here { &[][..] } else { &servers.others };
        match self.crew_wait.pick(&[&servers.wanted, others].concat(), now) {
            Some(chosen) => Ok(Choice::connect(chosen.server)),
            None if self.crew_wait.has_missed() => Err(self.crew_is_absent()),
            None => Err(Error::new(
                ErrorKind::NotFound,
                format_args!(
                    "waiting for the crew of \"{}\": nobody is playing yet",
                    self.ship_name()
                ),
            )),
        }
    }

    pub(super) fn handle_welcome(&mut self) {
        self.is_unsaved |= self.current.creates;
    }

    /// Returns whether the login is now accepted, or fails if the verdict means that it must end.
    pub(super) fn check_verdict(
        &mut self,
        verdict: &Verdict,
        saw_other_crews: impl FnOnce() -> bool,
        now: Instant,
    ) -> Result<bool, Departure> {
        if !verdict.is_given() || self.is_unsaved && !verdict.is_saved() {
            return Ok(false);
        }
        if self.needs_crew() && !verdict.has_crewmates && !verdict.is_snisnet {
            return Err(self.wait(Absence::FromGame { saw_other_crews: saw_other_crews() }, now));
        }
        if self.joining.mode == JoinMode::OnlyCreate && !self.current.creates {
            if verdict.is_snisnet {
                // It is safe to ask such a server to create the ship. A replay lets every login in.
                return Err(self.retry(true, Duration::ZERO, self.ship_exists()));
            } else if verdict.is_restored || verdict.had_crew == Some(true) {
                return Err(self.ship_exists().into());
            }
        }
        if self.joining.mode == JoinMode::OnlyCreate {
            self.joining.mode = JoinMode::JoinOrCreate;
        }
        (self.is_unsaved, self.redirects, self.retries) = (false, 0, 0);
        self.crew_wait = CrewWait::default();
        Ok(true)
    }

    pub(super) fn handle_refusal(
        &mut self,
        error: u8,
        verdict: &Verdict,
        saw_other_crews: bool,
        now: Instant,
    ) -> Departure {
        let waits = self.joining.mode == JoinMode::WaitForCrew;
        match error {
            login_error::SHIP_ALREADY_EXISTS => {
                self.retry(false, Duration::ZERO, self.ship_exists())
            }
            // Only snisnet's servers send this reason for a refusal.
            login_error::SHIP_DOES_NOT_EXIST if waits => self.wait(Absence::RefusedBySnisnet, now),
            login_error::SHIP_DOES_NOT_EXIST => {
                self.retry(true, Duration::ZERO, self.no_such_ship())
            }
            login_error::FAILED_VERIFICATION if waits => {
                self.wait(Absence::FromGame { saw_other_crews }, now)
            }
            login_error::FAILED_VERIFICATION if self.current.creates => {
                self.retry(false, UNTIL_SHIP_IS_GONE, self.ship_exists())
            }
            // Another station came first, and may be about to create the ship. If it does not, the
            // next refusal makes this station do so.
            login_error::FAILED_VERIFICATION
                if verdict.announced_crew == Some(true)
                    && self.retries == 0
                    && self.joining.mode == JoinMode::JoinOrCreate =>
            {
                self.retry(false, UNTIL_SHIP_IS_MADE, self.no_such_ship())
            }
            login_error::FAILED_VERIFICATION => {
                self.retry(true, UNTIL_SHIP_IS_GONE, self.no_such_ship())
            }
            login_error::TOO_MANY_BRIDGES => {
                let message = "the server has no room: join a ship that is there, or try later";
                Error::new(ErrorKind::Full, message).into()
            }
            login_error::WRONG_SOLARSYSTEM => {
                let advice = "is in another solar system: join that system's server";
                self.ship_error(ErrorKind::Rejected, advice).into()
            }
            other => {
                let message = format!("the server refused the login with error {other}");
                Error::new(ErrorKind::Rejected, message).into()
            }
        }
    }

    /// The original server says nothing if it is full, or is asked to create a ship that it has.
    pub(super) fn handle_no_answer(&mut self, time: Duration) -> Departure {
        let silence = format!("the server did not answer in {time:?}, which is how it says that");
        if self.current.creates {
            let message = format!("{silence} {}", self.ship_exists());
            return self.retry(false, Duration::ZERO, Error::new(ErrorKind::ShipExists, message));
        }
        let advice = "it is full: try later. If it is not full, it has frozen";
        Error::new(ErrorKind::Full, format_args!("{silence} {advice}")).into()
    }

    /// Notes that a connection has failed. A later attempt starts afresh.
    pub(super) fn handle_failure(&mut self) {
        self.retries = 0;
    }

    pub(super) fn handle_redirect(&mut self, destination: Destination, now: Instant) -> Departure {
        let Destination { warp_gate, location } = destination;
        let name = Printable(location.text());
        let limit = self.joining.max_redirects.unwrap_or(DEFAULT_MAX_REDIRECTS);
        self.redirects += 1;
        if self.redirects > limit {
            let message = format!(
                "servers sent the ship on {limit} times in a row, and now to \"{name}\": \
                 check that they share one multiverse"
            );
            return Error::new(ErrorKind::Limit, message).into();
        }
        if self.joining.mode == JoinMode::OnlyCreate {
            if warp_gate == NONE && !self.current.creates {
                return self.ship_exists().into();
            }
            self.joining.mode = JoinMode::JoinOrCreate;
        }
        let elsewhere = NextConnection {
            route: Route::Location(location.text().into()),
            delay: Duration::ZERO,
        };
        if warp_gate != NONE {
            // The multiverse has yet to hear of the move, and would send the ship back.
            self.next = Some(Attempt { creates: false, warp_gate, allows_redirect: false });
            let reason = format!("the ship has gone through a warp gate to \"{name}\"");
            return Departure::Moving(elsewhere, reason);
        }
        // The multiverse knows no solar system for a ship that has never been saved.
        if location.text().is_empty() {
            self.next = Some(Attempt { allows_redirect: false, ..Attempt::JOIN });
            let here = NextConnection { route: Route::SameAddress, delay: UNTIL_SHIP_IS_GONE };
            return Departure::Moving(here, "the ship has no home yet: joining it here".into());
        }
        self.crew_wait.note_absence(Absence::FromThisServer, now);
        Departure::Moving(elsewhere, format!("the ship was last seen in \"{name}\""))
    }

    fn wait(&mut self, absence: Absence, now: Instant) -> Departure {
        self.redirects = 0;
        self.crew_wait.note_absence(absence, now);
        Departure::Waiting(self.crew_is_absent())
    }

    /// Logs in again to create the ship or to join it, if the join mode allows that. Otherwise the
    /// station fails with `refusal`.
    fn retry(&mut self, creates: bool, delay: Duration, refusal: Error) -> Departure {
        let is_allowed = match self.joining.mode {
            JoinMode::JoinOrCreate => true,
            JoinMode::OnlyCreate => creates,
            JoinMode::WaitForCrew | JoinMode::OnlyJoin => false,
        };
        self.retries += 1;
        if !is_allowed || self.retries > MAX_RETRIES {
            return refusal.into();
        }
        self.next = Some(Attempt { creates, ..self.current });
        let reason = if creates {
            "there is no such ship yet: creating it"
        } else {
            "another station has the ship: joining it"
        };
        Departure::Moving(NextConnection { route: Route::SameAddress, delay }, reason.into())
    }

    fn ship_name(&self) -> Printable<'_> {
        Printable(&self.joining.login.name)
    }

    fn ship_error(&self, kind: ErrorKind, predicate: &str) -> Error {
        Error::new(kind, format_args!("the ship \"{}\" {predicate}", self.ship_name()))
    }

    fn ship_exists(&self) -> Error {
        self.ship_error(ErrorKind::ShipExists, "exists already: join it, or choose another name")
    }

    fn no_such_ship(&self) -> Error {
        let advice = "has this password: check both, or create the ship";
        Error::new(ErrorKind::NoSuchShip, format_args!("no ship \"{}\" {advice}", self.ship_name()))
    }

    fn crew_is_absent(&self) -> Error {
        let why = "nobody is aboard a ship with exactly this name and password";
        let message = format!("waiting for the crew of \"{}\": {why}", self.ship_name());
        Error::new(ErrorKind::NoSuchShip, message)
    }
}
