//! Who is let in, and what the others are told.

use super::*;
use crate::text::until_nul;

/// The roles that are a screen.
pub(super) const STATIONS: u32 = 0xFF;

/// The main screen and a projector can show any station, so they need what any is sent.
pub(super) fn widened(roles: u32) -> u32 {
    let shows_any = roles & STATIONS == 0 || roles & (role::MAIN | role::PROJECTOR) != 0;
    if shows_any { roles | STATIONS } else { roles }
}

pub(super) fn named(name: &[u8], password: &[u8], roles: u32) -> Result<Login> {
    check_name("the ship name", name)?;
    check_name("the password", password)?;
    Ok(Login::new(name, password, widened(roles)))
}

/// The login, unless a client may not have that crew.
pub(super) fn checked(session: &Session, hello: &Hello) -> Result<Login> {
    let [name, password] =
        [&hello.ship_name, &hello.password].map(|field| until_nul(&field.bytes[..MAX_NAME_LENGTH]));
    let login = named(name, password, hello.roles)
        .map_err(|cause| Error::new(ErrorKind::Protocol, cause))?;
    // A ship that comes through a warp gate is new here, though its crew asks to join it.
    match (session.crew_of(&login), hello.new_ship != 0, hello.warp_gate != NONE) {
        (Some(_), true, _) => Err(Error::new(ErrorKind::ShipExists, "its new ship exists already")),
        (None, false, false) => {
            Err(Error::new(ErrorKind::NoSuchShip, "no ship has that name and password"))
        }
        _ => Ok(login),
    }
}

/// The one login of a playback.
pub(super) fn as_viewer(hello: &Hello) -> Login {
    crate::bridge::replay::viewer(widened(hello.roles))
}

/// The line from which a client learns whether its ship is new. The original says "joined", and
/// may still refuse the client.
pub(super) fn announce(session: &Session, client: &ClientInfo) -> Result<OwnedFrame> {
    let ship_id = client.ship_id;
    let number = session.crews().take_while(|&(id, _)| id != ship_id).count();
    let line = match session.has_played(ship_id) {
        true => format!("CREW MEMBER ACCEPTED ON BRIDGE {number}, SHIP {ship_id}\n"),
        false => format!("NEW BRIDGE ACCEPTED {number}, SHIP {ship_id}\n"),
    };
    let blank = ConsoleLine { color: color::DEFAULT, ..ConsoleLine::default() };
    let mut frame = Message::ConsoleText(blank).to_frame()?;
    frame.set_text(line.as_bytes()).map(|()| frame)
}

/// What a client that was not welcomed is told. One that does not speak the protocol gets nothing.
pub(super) fn refusal(reason: &Error) -> Option<Message> {
    let error = match reason.kind() {
        ErrorKind::ShipExists => login_error::SHIP_ALREADY_EXISTS,
        ErrorKind::NoSuchShip => login_error::SHIP_DOES_NOT_EXIST,
        ErrorKind::Full | ErrorKind::Limit => login_error::TOO_MANY_BRIDGES,
        ErrorKind::Rejected => login_error::FAILED_VERIFICATION,
        _ => return None,
    };
    Some(Message::AddPlayerError(Refusal { error, length: 1, text: CText::new(b"x") }))
}
