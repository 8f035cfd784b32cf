//! Clock samples and latency checks.

use std::time::Duration;

use super::*;

/// The time that the last series of samples gave, in ticks, if there was one.
fn clock(rig: &mut Rig, id: ClientId) -> Option<f64> {
    let samples = rig.take_068(id, &layout::UPDATE_UNIVERSE_TIMESTAMP).into_iter();
    let samples: Vec<_> = samples.map(|it| body!(UpdateUniverseTimestamp, it)).collect();
    let last = samples.last()?;
    assert_eq!(samples.iter().map(|it| it.sample).collect::<Vec<_>>(), [1, 0, 0, 0, 2]);
    Some(f64::from(last.timestamp) + last.elapsed * 10.0)
}

fn stamp(rig: &mut Rig, id: ClientId) -> f64 {
    body!(UpdateShip, last(rig, id, &layout::UPDATE_SHIP)).timestamp.into()
}

#[test]
fn the_clock_is_sent_at_first_and_when_asked_and_stays_right_over_a_gap() {
    let mut rig = Rig::snis068(Limits::default());
    rig.now += Duration::from_millis(30);
    let client = rig.join("Kite");
    assert!((clock(&mut rig, client).unwrap() - 1.3).abs() < 1e-3);
    rig.now -= Duration::from_millis(30);
    rig.ticks(50);
    assert_eq!((clock(&mut rig, client), stamp(&mut rig, client)), (None, 51.0));

    (0..3).for_each(|_| rig.send(client, &Message::RequestUniverseTimestamp));
    rig.ticks(1);
    assert_eq!(clock(&mut rig, client), Some(52.0));

    rig.now += Duration::from_millis(12_345);
    rig.ticks(1);
    assert_eq!((clock(&mut rig, client), stamp(&mut rig, client)), (None, 176.0));
}

#[test]
fn a_client_that_read_its_clock_late_gets_another_and_is_told_its_round_trip() {
    let mut rig = Rig::snis068(Limits::default());
    let client = rig.join("Kite");
    let first = last(&mut rig, client, &layout::LATENCY_CHECK);
    rig.ticks(8);
    rig.send(client, &first);
    rig.clear_inboxes();
    rig.ticks(8);
    assert_eq!(clock(&mut rig, client), None);
    assert_eq!(
        body!(UpdateNetstats, last(&mut rig, client, &layout::UPDATE_NETSTATS)).latency,
        800_000
    );
    let prompt = last(&mut rig, client, &layout::LATENCY_CHECK);
    rig.send(client, &prompt);
    rig.send(client, &Message::LatencyCheck(Probe { seconds: u64::MAX, nanoseconds: u64::MAX }));
    rig.ticks(1);
    assert_eq!(clock(&mut rig, client), Some(18.0));
}
