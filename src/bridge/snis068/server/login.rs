//! Who may log in, and what a refused client is told.

use super::*;
use crate::bridge::snis068::strict_login::is_strict;
use crate::server::CloseReason;
use crate::text::until_nul;

/// The role bits that stand for a station's screen.
pub(super) const STATIONS: u32 = 0xFF;

impl Server {
    pub(super) fn log_in(&mut self, id: ClientId, message: Frame, now: Instant) -> Result<()> {
        let Some(Message::UpdatePlayer(hello)) = Message::of(message) else { return Ok(()) };
        let creates_on_join = self.bridge.config.create_on_join && !is_strict(message);
        let login = checked_login(self.core(), &hello, creates_on_join);
        let roles = effective_roles(hello.roles);
        self.bridge.log_in(id, login, roles, now, |_| self.ids.allocate())?;
        let client = Client {
            faction: hello.faction,
            clock: ClientClock::default(),
            voice_rate: RateLimiter::per_second(voice::PACKETS_PER_SECOND, now),
            awaits_ship: false,
            next_extra_ship: 0,
        };
        self.clients.insert(id, client);
        Ok(())
    }
}

/// The main screen and a projector can show any station, so they count as having every station's role.
pub(in crate::bridge::snis068) fn effective_roles(roles: u32) -> u32 {
    let shows_any = roles & STATIONS == 0 || roles & (role::MAIN | role::PROJECTOR) != 0;
    if shows_any { roles | STATIONS } else { roles }
}

/// A login, unless the game's own server would refuse its name or its password.
pub(super) fn checked_names(name: &[u8], password: &[u8], roles: u32) -> Result<Login> {
    check_name("the ship name", name)?;
    check_name("the password", password)?;
    Ok(Login::new(name, password, effective_roles(roles)))
}

/// Also fails for a client that creates a ship which exists, or, unless `creates_on_join`, joins
/// one which does not.
fn checked_login(core: &Core, hello: &Hello, creates_on_join: bool) -> Result<Login> {
    let [name, password] =
        [&hello.ship_name, &hello.password].map(|field| until_nul(&field.bytes[..MAX_NAME_LENGTH]));
    let login = checked_names(name, password, hello.roles)
        .map_err(|cause| Error::new(ErrorKind::Protocol, cause))?;
    let (exists, wants_new) = (core.crew_of(&login).is_some(), hello.new_ship != 0);
    // A ship that comes through a warp gate is new here, although its crew asks to join it.
    let has_come_through_gate = hello.warp_gate != NONE;
    if exists && wants_new {
        Err(Error::new(ErrorKind::ShipExists, "its new ship exists already"))
    } else if !exists && !wants_new && !has_come_through_gate && !creates_on_join {
        Err(Error::new(ErrorKind::NoSuchShip, "no ship has that name and password"))
    } else {
        Ok(login)
    }
}

/// The console line from which a client learns that it is accepted, and whether its ship is new.
pub(super) fn acceptance_line(core: &Core, ship_id: u32) -> Result<OwnedFrame> {
    let number = core.crews().take_while(|&(id, _)| id != ship_id).count();
    let line = if core.crew(ship_id)?.has_played {
        format!("CREW MEMBER ACCEPTED ON BRIDGE {number}, SHIP {ship_id}\n")
    } else {
        format!("NEW BRIDGE ACCEPTED {number}, SHIP {ship_id}\n")
    };
    let blank = ConsoleLine { color: color::DEFAULT, ..ConsoleLine::default() };
    let mut frame = Message::ConsoleText(blank).to_frame()?;
    frame.set_text(line.as_bytes()).map(|()| frame)
}

/// What a client is told that was never welcomed. One that broke the protocol is told nothing.
pub(super) fn refusal(reason: &CloseReason) -> Option<OwnedFrame> {
    let error = match reason {
        CloseReason::Kicked(_) => login_error::FAILED_VERIFICATION,
        CloseReason::Answered => return None,
        CloseReason::Error(error) => match error.kind() {
            ErrorKind::ShipExists => login_error::SHIP_ALREADY_EXISTS,
            ErrorKind::NoSuchShip => login_error::SHIP_DOES_NOT_EXIST,
            ErrorKind::Full | ErrorKind::Limit => login_error::TOO_MANY_BRIDGES,
            _ => return None,
        },
    };
    Message::AddPlayerError(Refusal { error, length: 1, text: CText::new(b"x") }).to_frame().ok()
}
