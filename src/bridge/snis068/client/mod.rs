//! How a client behaves toward today's server.

mod boarding;
mod motion;
pub(super) mod ship;
pub(super) mod summary;
mod timing;

use std::time::{Duration, Instant};

use super::{Message, PROTOCOL, code, layout};
use crate::bridge::Joining;
use crate::bridge::mark;
use crate::client::{Parting, Rules, Visit};
use crate::protocol::{Frame, Mark, OwnedFrame, Protocol, Typed};
use crate::{Error, ErrorKind, Result};
use boarding::Boarding;
use timing::Timing;

/// The two clocks drift apart.
const PASSES_BETWEEN_CLOCKS: u32 = 300;
/// The original starts a ship's `rpm` at 0, and adds ten in each tick until it is twice this.
const RPM_AFTER_A_SECOND: u8 = 100;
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
        request.set_word(mark::OWN_SHIP, visit.joined_ship()?);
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
                     {PROTOCOL}, it needs --allow-remote-networks for this address, or it refused \
                     this ship a moment ago"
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
        if visit.had_crew.is_none()
            && let Some(Message::UpdateShip(ship)) = ship.and_then(|it| Message::of(it.update()))
        {
            // A ship lasts only while somebody is aboard, so one that is not new has a crew.
            let is_old = ship.rpm >= RPM_AFTER_A_SECOND;
            visit.had_crew = Some(is_old || self.boarding.has_crewmates == Some(true));
            visit.is_accepted |= is_old;
        }
        visit.is_complete |= self.timing.end_pass(stamp.unwrap_or(0));
        if self.timing.passes == self.boarding.passes_to_settle() {
            visit.is_accepted = true;
            self.boarding.settle();
        } else if self.timing.passes.is_multiple_of(PASSES_BETWEEN_CLOCKS) {
            offer(visit, OwnedFrame::zeroed(&layout::REQUEST_UNIVERSE_TIMESTAMP).frame());
        }
    }

    /// A line for the game master says whether the ship was there before us. The first about our
    /// ship is about us, and later ones are about our crewmates.
    fn overhear(&mut self, line: &[u8], visit: &mut Visit) {
        let Some(ship_id) = visit.ship_id else { return };
        if self.boarding.has_crewmates.is_some()
            || !line.trim_ascii_end().ends_with(format!(", SHIP {ship_id}").as_bytes())
        {
            return;
        }
        let arrivals = [(&b"NEW BRIDGE "[..], false), (b"CREW MEMBER ", true)];
        let Some((verb, has_crewmates)) =
            arrivals.into_iter().find_map(|(start, had)| Some((line.strip_prefix(start)?, had)))
        else {
            return;
        };
        self.boarding.has_crewmates = Some(has_crewmates);
        // Only snisnet's server says so, and has no multiverse to wait for. The original's "JOINED"
        // is a mere hint: it miscounts once an earlier crew has left.
        if verb.starts_with(b"ACCEPTED") {
            (visit.had_crew, visit.is_accepted) = (Some(has_crewmates), true);
            self.boarding.settle_ship();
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
