//! Getting aboard: what to ask a server for, and what each of its answers and silences means.
//!
//! The original makes any ship that it lacks, whatever it was asked, and starts play. Only seconds
//! later does its multiverse say whether that was right. And asking it to create a ship that it
//! has upsets its count of clients. So "join or create" always asks to join first.

use std::time::Duration;

use crate::bridge::snis068::{Destination, Hello, Message, NONE, PROTOCOL};
use crate::bridge::snis068::{check_name, login_error};
use crate::bridge::{JoinMode, Joining};
use crate::client::{Parting, Route, Step};
use crate::protocol::{CText, Typed};
use crate::text::Printable;
use crate::{Error, ErrorKind, Result};

/// Servers can send a client round in circles.
const USUAL_MOST_HOPS: u32 = 8;
/// The multiverse's verdict comes within 5 s of play. Counted in passes, so that the time does not
/// run out over a refusal that is waiting to be read.
const PASSES_TO_VERDICT: u32 = 60;
/// A ship is saved every 100 ticks. Until its first save the multiverse has no home for it, and a
/// login that asks to be sent home can then freeze the original server.
const PASSES_TO_FIRST_SAVE: u32 = 120;
const MOST_RETRIES: u32 = 4;
/// A refused ship lingers for a second after its refusal, and must be gone before it is created.
const UNTIL_SHIP_IS_GONE: Duration = Duration::from_millis(1500);
/// If several stations were refused, the one that came first creates the ship in this time.
const UNTIL_SHIP_IS_MADE: Duration = Duration::from_secs(3);

#[derive(Debug)]
pub(super) struct Boarding {
    joining: Joining,
    present: Attempt,
    /// What the next connection asks, if not the usual.
    next: Option<Attempt>,
    /// Whether the server has said that the ship was there before us. It may be wrong.
    pub(super) has_crewmates: Option<bool>,
    /// We have created the ship, and it may not have been saved.
    is_homeless: bool,
    /// Since we last settled anywhere.
    hops: u32,
    retries: u32,
}

#[derive(Clone, Copy, Debug)]
struct Attempt {
    creates: bool,
    warp_gate: u8,
    /// Whether the server may send us to where the ship was last seen.
    may_redirect: bool,
}

impl Attempt {
    const JOIN: Self = Self { creates: false, warp_gate: NONE, may_redirect: true };
}

impl Boarding {
    pub(super) fn new(joining: &Joining) -> Result<Self> {
        let login = &joining.login;
        for (what, text) in [("the ship name", &login.name), ("the password", &login.password.0)] {
            check_name(what, text)?;
        }
        if login.name.contains(&b'%') {
            return Err(Error::invalid(
                "the ship name has a %, which can crash the original server",
            ));
        }
        let (joining, present) = (joining.clone(), Attempt::JOIN);
        Ok(Self {
            joining,
            present,
            next: None,
            has_crewmates: None,
            is_homeless: false,
            hops: 0,
            retries: 0,
        })
    }

    /// All in one piece: the original stops the whole game while it waits for the rest.
    pub(super) fn hello(&mut self) -> Vec<u8> {
        let Joining { login, mode, faction, stays_here, .. } = &self.joining;
        let may_redirect = !stays_here && !self.is_homeless;
        let usual =
            Attempt { creates: *mode == JoinMode::OnlyCreate, may_redirect, ..Attempt::JOIN };
        (self.present, self.has_crewmates) = (self.next.take().unwrap_or(usual), None);
        let hello = Message::UpdatePlayer(Hello {
            new_ship: self.present.creates.into(),
            warp_gate: self.present.warp_gate,
            faction: faction.unwrap_or(NONE),
            roles: login.roles,
            ship_name: CText::new(&login.name),
            password: CText::new(&login.password.0),
        });
        let mut bytes = [PROTOCOL.tag.as_bytes(), &[self.present.may_redirect.into()]].concat();
        hello.to_frame().iter().for_each(|hello| bytes.extend(hello.bytes()));
        bytes
    }

    pub(super) fn welcomed(&mut self) {
        self.is_homeless |= self.present.creates;
    }

    /// How long it takes until the login stands, and the ship can safely be left.
    pub(super) fn passes_to_settle(&self) -> u32 {
        if self.is_homeless { PASSES_TO_FIRST_SAVE } else { PASSES_TO_VERDICT }
    }

    pub(super) fn settle(&mut self) {
        (self.hops, self.retries) = (0, 0);
        self.settle_ship();
    }

    pub(super) fn settle_ship(&mut self) {
        self.is_homeless = false;
        self.own_the_ship();
    }

    pub(super) fn refused(&mut self, error: u8) -> Parting {
        let name = Printable(&self.joining.login.name).to_string();
        let exists = || {
            let advice = "exists already: join it, or choose another name";
            Error::new(ErrorKind::ShipExists, format_args!("the ship \"{name}\" {advice}"))
        };
        let unknown = || {
            let advice = "has this password: check both, or create the ship";
            Error::new(ErrorKind::NoSuchShip, format_args!("no ship \"{name}\" {advice}"))
        };
        match error {
            login_error::SHIP_ALREADY_EXISTS => self.retry(false, Duration::ZERO, exists()),
            login_error::SHIP_DOES_NOT_EXIST => self.retry(true, Duration::ZERO, unknown()),
            login_error::FAILED_VERIFICATION if self.present.creates => {
                self.retry(false, UNTIL_SHIP_IS_GONE, exists())
            }
            // Only once, since there may be no other station.
            login_error::FAILED_VERIFICATION
                if self.has_crewmates == Some(true) && self.retries == 0 =>
            {
                self.retry(false, UNTIL_SHIP_IS_MADE, unknown())
            }
            login_error::FAILED_VERIFICATION => self.retry(true, UNTIL_SHIP_IS_GONE, unknown()),
            login_error::TOO_MANY_BRIDGES => {
                let message = "the server has no room: join a ship that is there, or try later";
                Error::new(ErrorKind::Full, message).into()
            }
            login_error::WRONG_SOLARSYSTEM => {
                let advice = "is in another solar system: join that system's server";
                Error::new(ErrorKind::Rejected, format_args!("the ship \"{name}\" {advice}")).into()
            }
            other => {
                let message = format!("the server refused the login with error {other}");
                Error::new(ErrorKind::Rejected, message).into()
            }
        }
    }

    pub(super) fn unanswered(&mut self, time: Duration) -> Parting {
        let silence = format!("the server did not answer in {time:?}, which is how it says that");
        if self.present.creates {
            let advice = "the ship exists already: join it, or choose another name";
            let exists = Error::new(ErrorKind::ShipExists, format_args!("{silence} {advice}"));
            return self.retry(false, Duration::ZERO, exists);
        }
        let advice = "it is full: try later. If it is not, it has frozen";
        Error::new(ErrorKind::Full, format_args!("{silence} {advice}")).into()
    }

    pub(super) fn sent_to(&mut self, Destination { warp_gate, location }: Destination) -> Parting {
        let name = Printable(location.text());
        self.hops += 1;
        let most = self.joining.max_moves.unwrap_or(USUAL_MOST_HOPS);
        if self.hops > most {
            let message = format!(
                "servers sent the ship on {most} times in a row, and now to \"{name}\": \
                 check that they share one multiverse"
            );
            return Error::new(ErrorKind::Limit, message).into();
        }
        self.own_the_ship();
        // The multiverse knows no place for a ship whose crew left before it was first saved.
        if warp_gate == NONE && location.text().is_empty() {
            self.next = Some(Attempt { may_redirect: false, ..Attempt::JOIN });
            let step = Step { route: Route::Redial, after: UNTIL_SHIP_IS_GONE };
            return Parting::Moves(step, "the ship has no home yet: joining it here".into());
        }
        let (may_redirect, why) = match warp_gate {
            NONE => (self.present.may_redirect, format!("the ship was last seen in \"{name}\"")),
            // The multiverse has yet to hear of the move, and would send the ship back.
            _ => (false, format!("the ship has gone through a warp gate to \"{name}\"")),
        };
        self.next = Some(Attempt { creates: false, warp_gate, may_redirect });
        let route = Route::Location(location.text().into());
        Parting::Moves(Step { route, after: Duration::ZERO }, why)
    }

    /// A ship that we have created is one to join from then on.
    fn own_the_ship(&mut self) {
        if self.joining.mode == JoinMode::OnlyCreate {
            self.joining.mode = JoinMode::JoinOrCreate;
        }
    }

    fn retry(&mut self, creates: bool, after: Duration, refusal: Error) -> Parting {
        self.retries += 1;
        if self.joining.mode != JoinMode::JoinOrCreate || self.retries > MOST_RETRIES {
            self.retries = 0;
            return refusal.into();
        }
        self.next = Some(Attempt { creates, ..self.present });
        let why = match creates {
            true => "there is no such ship yet: creating it",
            false => "another station has the ship: joining it",
        };
        Parting::Moves(Step { route: Route::Redial, after }, why.into())
    }
}
