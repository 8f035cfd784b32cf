//! The clock by which a client draws, its round trip, and the statistics that report that.

use std::time::Duration;

use super::*;
use crate::bridge::kind;
use crate::server::Clock;

const PASSES_BETWEEN_NETSTATS: Pass = 16;
/// A clock that took longer than this to arrive is late by enough to be worth setting again.
const TOLERABLE_DELAY: Duration = Duration::from_millis(50);

/// What ends the pass or the first sight that is being sent.
#[derive(Debug, Default)]
pub(super) struct Timing {
    reading: Option<(Clock, Instant)>,
    netstats: Option<Netstats>,
}

/// What one client knows of the time.
#[derive(Debug, Default)]
pub(super) struct Watch {
    /// The server's clock as it was last sent.
    set_to: Option<Clock>,
    /// When that was, since the server's start.
    set_at: Duration,
    /// The round trip of the pass that it went with.
    delay: Option<Duration>,
    round_trip: Duration,
}

impl Watch {
    pub(super) fn forget(&mut self) {
        self.set_to = None;
    }

    /// A client takes a sample for the time at which it reads it. One that was busy loading, and
    /// has caught up since, gets new ones.
    pub(super) fn hear(&mut self, session: &Session, probe: &Probe, now: Instant) {
        let sent =
            Duration::from_secs(probe.seconds).checked_add(Duration::from_nanos(probe.nanoseconds));
        let since_start = now.duration_since(session.clock.started);
        let Some(sent) = sent.filter(|&sent| sent <= since_start) else { return };
        self.round_trip = since_start - sent;
        if sent >= self.set_at {
            let delay = *self.delay.get_or_insert(self.round_trip);
            if delay > TOLERABLE_DELAY && self.round_trip < delay / 2 {
                self.forget();
            }
        }
    }

    /// False once the server has skipped time, or stood still.
    fn agrees_with(&self, clock: &Clock) -> bool {
        self.set_to.is_some_and(|old| {
            let ticks = u32::try_from(clock.tick.wrapping_sub(old.tick));
            ticks.is_ok_and(|ticks| old.tick_began + clock.period * ticks == clock.tick_began)
        })
    }
}

impl Timing {
    pub(super) fn read(&mut self, session: &Session, is_for_newcomer: bool, now: Instant) {
        self.reading = Some((session.clock, now));
        let is_due = is_for_newcomer || session.pass().is_multiple_of(PASSES_BETWEEN_NETSTATS);
        self.netstats = is_due.then(|| netstats(session, now));
    }

    /// Adds a whole series of samples, unless the client's clock is right. It has room for five.
    pub(super) fn set_watch(&self, watch: &mut Watch, out: &mut Batch) {
        use clock_sample::{FIRST, LAST, MIDDLE};
        let Some((clock, now)) = self.reading.filter(|(clock, _)| !watch.agrees_with(clock)) else {
            return;
        };
        // A host that was held up can be many ticks into one, and the field holds 5 s.
        let elapsed = now.duration_since(clock.tick_began);
        let ticks = elapsed.div_duration_f64(clock.period) as u32;
        let timestamp = clock.stamp().wrapping_add(ticks);
        let elapsed = elapsed.saturating_sub(clock.period * ticks).as_secs_f64();
        for sample in [FIRST, MIDDLE, MIDDLE, MIDDLE, LAST] {
            let sample = ClockSample { sample, timestamp, elapsed };
            out.push_typed(&Message::UpdateUniverseTimestamp(sample));
        }
        (watch.set_to, watch.set_at) = (Some(clock), now.duration_since(clock.started));
        watch.delay = None;
    }

    pub(super) fn end_pass(&self, watch: &mut Watch, out: &mut Batch) {
        self.set_watch(watch, out);
        if let Some(netstats) = self.netstats {
            let latency = watch.round_trip.as_micros().try_into().unwrap_or(u32::MAX);
            out.push_typed(&Message::UpdateNetstats(Netstats { latency, ..netstats }));
        }
        let sent = self.reading.map_or(Duration::ZERO, |(it, now)| now.duration_since(it.started));
        let probe = Probe { seconds: sent.as_secs(), nanoseconds: sent.subsec_nanos().into() };
        out.push_typed(&Message::LatencyCheck(probe));
    }
}

fn netstats(session: &Session, now: Instant) -> Netstats {
    let (traffic, elapsed) = (session.traffic(), now.duration_since(session.clock.started));
    let mut netstats = Netstats {
        bytes_sent: traffic.bytes_sent,
        bytes_received: traffic.bytes_received,
        object_count: (session.object_count() + session.crews().len()) as u32,
        elapsed_seconds: elapsed.as_secs().clamp(1, u32::MAX.into()) as u32,
        ..Netstats::default()
    };
    for (_, ship) in session.objects_from(0).filter(|(_, it)| *it.kind == kind::COMPUTER_SHIP) {
        netstats.ship_count += 1;
        if let Some(
            Message::EconUpdateShip(ComputerShip { faction, .. })
            | Message::EconUpdateShipDebugAi(DebugShip { faction, .. }),
        ) = Message::of(ship.update())
            && let Some(population) = netstats.faction_population.get_mut(usize::from(faction))
        {
            *population += 1;
        }
    }
    netstats
}
