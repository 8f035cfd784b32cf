//! How a client behaves toward today's server.

mod boarding;
mod motion;
pub(super) mod ship;
pub(super) mod summary;
mod timing;

use std::time::{Duration, Instant};

use super::{Message, PROTOCOL, code, layout};
use crate::client::{Parting, Rules, Visit};
use crate::games::Joining;
use crate::protocol::{Frame, Mark, OwnedFrame, Protocol, Typed};
use crate::{Error, ErrorKind, Result};
use boarding::Boarding;
use timing::Timing;

/// The two clocks drift apart.
const PASSES_BETWEEN_CLOCKS: u32 = 300;
/// The original overruns an array beyond this, and closes on none.
const MOST_COMMANDED_IDS: usize = 256;

#[derive(Debug)]
struct ClientRules {
    boarding: Boarding,
    timing: Timing,
}

pub(super) fn rules(joining: &Joining) -> Result<Box<dyn Rules>> {
    Ok(Box::new(ClientRules { boarding: Boarding::new(joining)?, timing: Timing::default() }))
}

impl Rules for ClientRules {
    fn protocol(&self) -> &'static Protocol {
        &PROTOCOL
    }

    fn hello(&mut self) -> Vec<u8> {
        self.timing = Timing::default();
        self.boarding.hello()
    }

    /// Enough to draw the world a tick and a half in the past, as the original does.
    fn kept_updates(&self) -> usize {
        4
    }

    fn is_welcome_final(&self) -> bool {
        false
    }

    fn react(&mut self, frame: Frame, visit: &mut Visit, now: Instant) -> Result<(), Parting> {
        match Message::of(frame) {
            Some(Message::IdClientShip(_)) => {
                self.boarding.welcomed();
                introduce(visit);
            }
            Some(Message::LatencyCheck(_)) => self.end_pass(frame, visit),
            Some(Message::UpdateUniverseTimestamp(sample)) => {
                visit.clock =
                    self.timing.sample(sample, visit.clock.is_none(), now).or(visit.clock);
            }
            Some(Message::UpdateNetstats(stats)) if stats.latency != 0 => {
                visit.round_trip = Some(Duration::from_micros(stats.latency.into()));
            }
            // Only a line for the game master tells whether the ship was there before us.
            Some(Message::ConsoleText(line)) if !visit.is_accepted => {
                self.overhear(line.text.text(), visit);
            }
            Some(Message::AddPlayerError(refusal)) => {
                return Err(self.boarding.refused(refusal.error));
            }
            Some(Message::SwitchServer(destination)) => {
                return Err(self.boarding.sent_to(destination));
            }
            _ => {}
        }
        Ok(())
    }

    fn prepare(&self, request: &mut OwnedFrame, visit: &Visit) -> Result<()> {
        let layout = request.layout();
        if layout.meaning.is_reserved {
            let why = match layout.code {
                code::REQUEST_SCIBALL_ROT => "it makes the original server overwrite memory",
                _ => "the client deals with that itself",
            };
            return Err(Error::invalid(format_args!("cannot send {layout}: {why}")));
        }
        // With any other id, the original steers a stranger's ship or corrupts an object.
        request.set_word(Mark::OwnShip, visit.joined_ship()?);
        request.frame().check_ranges()?;
        request.frame().check_scales()?;
        check_harmless(request.frame())
    }

    fn say(&self, text: &[u8]) -> Result<OwnedFrame> {
        OwnedFrame::with_bytes(&layout::COMMS_SAY, text)
    }

    fn closed(&mut self, visit: &Visit) -> Parting {
        match visit.ship_id {
            None => Error::new(
                ErrorKind::Rejected,
                format_args!(
                    "the server closed the connection during the handshake: it does not speak \
                     {PROTOCOL}, or it needs --allow-remote-networks for this address"
                ),
            ),
            Some(_) if !visit.is_accepted => Error::new(
                ErrorKind::Closed,
                "the server closed the connection soon after the login, which it may have refused",
            ),
            Some(_) => visit.plain_close(&PROTOCOL),
        }
        .into()
    }

    fn unanswered(&mut self, time: Duration) -> Parting {
        self.boarding.unanswered(time)
    }
}

impl ClientRules {
    fn end_pass(&mut self, probe: Frame, visit: &mut Visit) {
        offer(visit, probe);
        let ship = visit.ship_id.and_then(|id| visit.mirror.get(id));
        let stamp = ship.and_then(|ship| ship.update().word(Mark::Stamp));
        visit.is_complete |= self.timing.end_pass(stamp.unwrap_or(0));
        if self.timing.passes == self.boarding.passes_to_settle() {
            visit.is_accepted = true;
            self.boarding.settle();
        } else if self.timing.passes.is_multiple_of(PASSES_BETWEEN_CLOCKS) {
            offer(visit, OwnedFrame::zeroed(&layout::REQUEST_UNIVERSE_TIMESTAMP).frame());
        }
    }

    /// The first such line about our ship is about us. Later ones are about our crewmates.
    fn overhear(&mut self, line: &[u8], visit: &mut Visit) {
        let Some(ship_id) = visit.ship_id else { return };
        if self.boarding.has_crewmates.is_none()
            && line.trim_ascii_end().ends_with(format!(", SHIP {ship_id}").as_bytes())
        {
            if line.starts_with(b"NEW BRIDGE JOINED") {
                self.boarding.has_crewmates = Some(false);
            } else if line.starts_with(b"NEW BRIDGE ACCEPTED") {
                // Only snisnet's server says so. It has no multiverse to wait for.
                (self.boarding.has_crewmates, visit.is_accepted) = (Some(false), true);
                self.boarding.settle_ship();
            } else if line.starts_with(b"CREW MEMBER JOINED") {
                (self.boarding.has_crewmates, visit.is_accepted) = (Some(true), true);
            }
            visit.had_crew = self.boarding.has_crewmates;
        }
    }
}

fn introduce(visit: &mut Visit) {
    offer(visit, OwnedFrame::zeroed(&layout::REQUEST_UNIVERSE_TIMESTAMP).frame());
    let build = format!("snisnet {}\0", crate::VERSION);
    let build = OwnedFrame::with_bytes(&layout::UPDATE_BUILD_INFO, build.as_bytes());
    build.iter().for_each(|build| offer(visit, build.frame()));
}

/// Sends what the server can do without, unless it has stopped reading.
fn offer(visit: &mut Visit, message: Frame) {
    let _ = visit.outbox.push(message);
}

fn check_harmless(request: Frame) -> Result<()> {
    let fault = match Message::of(request) {
        Some(Message::DemonCommand(order)) => {
            let ids = usize::from(order.attacker_count) + usize::from(order.victim_count);
            (!(1..=MOST_COMMANDED_IDS).contains(&ids))
                .then(|| format!("has {ids} ids, not 1 to {MOST_COMMANDED_IDS}"))
        }
        Some(Message::UpdateBuildInfo(info)) => (info.text.bytes.contains(&b'%'))
            .then(|| "has a %, which the original server takes for a format".into()),
        _ => None,
    };
    fault.map_or(Ok(()), |fault| Err(Error::invalid(format_args!("{} {fault}", request.layout()))))
}
