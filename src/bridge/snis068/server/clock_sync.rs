//! The messages that end each snapshot: clock samples, statistics, and a probe for the round trip.

use std::time::Duration;

use super::*;
use crate::bridge::kind;
use crate::server::Clock;

/// Samples that took longer than this to arrive are late enough to be worth sending again.
const TOLERABLE_DELAY: Duration = Duration::from_millis(50);

/// What the server knows of one client's clock.
#[derive(Debug, Default)]
pub(super) struct ClientClock {
    /// False if the client needs new samples.
    is_synced: bool,
    /// When the client was last sent samples, as a time since the server started.
    synced_at: Duration,
    /// The round trip of the snapshot that carried the last samples.
    sync_delay: Option<Duration>,
    round_trip: Duration,
}

impl ClientClock {
    /// Makes the next snapshot carry new samples.
    pub(super) fn invalidate(&mut self) {
        self.is_synced = false;
    }

    /// Measures the round trip from a probe that has come back `uptime` after the server started.
    ///
    /// A client assumes that a sample is current when it reads it. So a client that was busy loading
    /// at that time, and has caught up since, gets new samples.
    pub(super) fn handle_probe(&mut self, probe: &Probe, uptime: Duration) {
        let sent =
            Duration::from_secs(probe.seconds).checked_add(Duration::from_nanos(probe.nanoseconds));
        let Some(sent) = sent.filter(|&sent| sent <= uptime) else { return };
        self.round_trip = uptime - sent;
        if sent >= self.synced_at {
            let delay = *self.sync_delay.get_or_insert(self.round_trip);
            if delay > TOLERABLE_DELAY && self.round_trip < delay / 2 {
                self.invalidate();
            }
        }
    }
}

/// What is needed to end the snapshots that are sent at one moment.
pub(super) struct Trailer {
    clock: Clock,
    now: Instant,
    netstats: Option<Netstats>,
}

impl Trailer {
    pub(super) fn new(bridge: &Bridge, has_netstats: bool, now: Instant) -> Self {
        Self {
            clock: bridge.core.clock,
            now,
            netstats: has_netstats.then(|| netstats(bridge, now)),
        }
    }

    /// Appends the five samples that a client has room for, unless its clock is right already.
    pub(super) fn write_clock_samples(&self, client: &mut ClientClock, out: &mut Batch) {
        use clock_sample::{FIRST, LAST, MIDDLE};
        let Self { clock, now, .. } = *self;
        if client.is_synced {
            return;
        }
        // A server that was held up can be many ticks late, and `elapsed` holds only 5 s.
        let elapsed = now - clock.tick_began;
        let ticks = elapsed.div_duration_f64(clock.period) as u32;
        let timestamp = clock.stamp().wrapping_add(ticks);
        let elapsed = elapsed.saturating_sub(clock.period * ticks).as_secs_f64();
        for sample in [FIRST, MIDDLE, MIDDLE, MIDDLE, LAST] {
            let sample = ClockSample { sample, timestamp, elapsed };
            out.push_typed(&Message::UpdateUniverseTimestamp(sample));
        }
        (client.is_synced, client.synced_at) = (true, now - clock.started);
        client.sync_delay = None;
    }

    /// Appends the end of one client's snapshot.
    pub(super) fn write(&self, client: &mut ClientClock, out: &mut Batch) {
        self.write_clock_samples(client, out);
        if let Some(netstats) = self.netstats {
            let latency = client.round_trip.as_micros().try_into().unwrap_or(u32::MAX);
            out.push_typed(&Message::UpdateNetstats(Netstats { latency, ..netstats }));
        }
        let uptime = self.now - self.clock.started;
        let probe = Probe { seconds: uptime.as_secs(), nanoseconds: uptime.subsec_nanos().into() };
        out.push_typed(&Message::LatencyCheck(probe));
    }
}

fn netstats(bridge: &Bridge, now: Instant) -> Netstats {
    let (totals, world) = (bridge.statistics(now), &bridge.core.world);
    let mut netstats = Netstats {
        bytes_sent: totals.bytes_sent,
        bytes_received: totals.bytes_received,
        elapsed_seconds: totals.elapsed_seconds,
        object_count: (world.count() + bridge.core.crews().len()) as u32,
        ..Netstats::default()
    };
    for (_, ship) in world.iter_unordered().filter(|(_, it)| *it.kind == kind::COMPUTER_SHIP) {
        netstats.ship_count += 1;
        if let Some(
            Message::EconUpdateShip(ComputerShip { faction, .. })
            | Message::EconUpdateShipDebugAi(DebugShip { faction, .. }),
        ) = Message::of(ship.state())
            && let Some(population) = netstats.faction_population.get_mut(usize::from(faction))
        {
            *population += 1;
        }
    }
    netstats
}
