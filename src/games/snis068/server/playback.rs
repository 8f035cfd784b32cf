//! A recording as the simulation.

use super::*;
use crate::protocol::{Effect, Mark};
use crate::server::Server;

/// The robot is made before the recording has said what its id is.
pub(super) const ROBOT: u32 = NO_ID - 1;

pub(super) fn recorded_id(session: &Session, update: Frame) -> Result<u32> {
    let is_free =
        |&id: &u32| id < ROBOT && session.object(id).is_err() && session.crew(id).is_err();
    let id = update.subject().unwrap_or(NO_ID);
    Some(id).filter(is_free).ok_or_else(|| Error::invalid(format_args!("id {id} is not free")))
}

/// Gives one recorded message to a server that has [`ServerRules::for_playback`], once its crew
/// has formed. An error says why it was left out, and the next can still be played.
///
/// Updates get the server's own ticks, so a recording can start anywhere and be played again.
/// Before that, delete its objects. What the server says for itself, and what a client would have
/// ignored, is passed over.
pub fn play(server: &mut Server, recorded: Frame) -> Result<()> {
    let no_crew = || Error::new(ErrorKind::State, "nobody is watching yet");
    let (ship_id, _) = server.crews().next().ok_or_else(no_crew)?;
    let (layout, mut frame) = (recorded.layout(), OwnedFrame::from(recorded));
    if objects::is_robot(recorded) {
        frame.set_word(Mark::Subject, ROBOT);
    }
    let message = Exact::of(frame.frame())?;
    let known = frame.frame().subject().filter(|&id| server.object(id).is_ok());
    let is_alive = || server.crew(ship_id).is_ok_and(|it| it.ship().is_some_and(Frame::is_alive));
    match (layout.meaning.effect, known) {
        _ if layout.meaning.is_reserved || layout.meaning.is_idle => Ok(()),
        // It is another crew's.
        _ if layout.code == code::UPDATE_RESPAWN_TIME && is_alive() => Ok(()),
        _ if layout.code == code::UPDATE_RESPAWN_TIME => server.send(Audience::Everyone, &message),
        _ if matches!(layout.code, code::SWITCH_SERVER | code::PERMIT_ROLES) => Ok(()),
        (Effect::Update(kind), None) => {
            server.add_object(&message, kind.is_on_deck.then_some(ship_id)).map(drop)
        }
        (Effect::Update(_) | Effect::Patch(_), Some(_)) => server.set_object(&message),
        (Effect::Delete, Some(id)) => server.delete_object(id),
        (Effect::Patch(_) | Effect::Delete, None) => Ok(()),
        _ => server.send(Audience::Everyone, &message),
    }
}
