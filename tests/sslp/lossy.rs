//! The default timers on a simulated clock and a lossy link. Run with `--nocapture` for the figures.

use std::time::{Duration, Instant};

use snisnet::sslp::{Change, PortOrder, PortRules};

use super::support::lan::Lan;
use super::support::ms;

const SERVICES: usize = 12;
const FINDERS: usize = 5;
const PAIRS: usize = SERVICES * FINDERS;
const TRIALS: u8 = 100;

fn advertise(lan: &mut Lan) {
    let now = lan.now;
    for host in 0..SERVICES {
        lan.host(host).advertise(now, b"T", b"Boomer", 4226, PortOrder::Big).unwrap();
    }
}

fn search(lan: &mut Lan) {
    let now = lan.now;
    for host in SERVICES..SERVICES + FINDERS {
        lan.host(host).find(now, b"T", PortRules::default()).unwrap();
    }
}

fn start_both(lan: &mut Lan) {
    advertise(lan);
    search(lan);
}

fn is_found(change: &Change) -> bool {
    matches!(change, Change::Found(_))
}

fn is_lost(change: &Change) -> bool {
    matches!(change, Change::Lost(_))
}

/// Measures how long after `act` each search notices each service, and sorts the times. `prepare`
/// runs earlier, by a time that varies so that `act` falls on every phase of the timers.
fn delays(
    label: &str,
    loss_percent: u32,
    [prepare, act]: [fn(&mut Lan); 2],
    noticed: fn(&Change) -> bool,
) -> Vec<Duration> {
    let mut delays = Vec::new();
    for trial in 0..TRIALS {
        let mut lan = Lan::new(SERVICES + FINDERS, loss_percent, trial);
        prepare(&mut lan);
        lan.run(ms(10_000 + 20 * u64::from(trial)));
        lan.changes.clear();
        let start = lan.now;
        act(&mut lan);
        lan.run(ms(20_000));
        let delay = |(at, change): &(Instant, Change)| noticed(change).then(|| *at - start);
        delays.extend(lan.changes.iter().filter_map(delay));
    }
    assert_eq!(delays.len(), PAIRS * usize::from(TRIALS), "each pair notices once");
    delays.sort();
    let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(&delays, percent));
    let prompt =
        100.0 * delays.partition_point(|&delay| delay <= ms(2_000)) as f64 / delays.len() as f64;
    println!("{label}: median {median:?}, 99% {p99:?}, worst {worst:?}; {prompt:.2}% within 2 s");
    delays
}

fn percentile(sorted: &[Duration], percent: usize) -> Duration {
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}

#[test]
fn at_30_percent_loss_99_percent_are_found_within_2_seconds() {
    let service_first = delays("found, service first", 30, [advertise, search], is_found);
    let search_first = delays("found, search first", 30, [search, advertise], is_found);
    assert!(percentile(&service_first, 99) <= ms(2_000));
    assert!(percentile(&search_first, 99) <= ms(2_000));
}

#[test]
fn a_killed_service_is_noticed_within_10_seconds() {
    let kill = |lan: &mut Lan| lan.hosts[..SERVICES].fill_with(|| None);
    for (label, loss) in [("killed, no loss", 0), ("killed, 30% loss", 30)] {
        assert!(percentile(&delays(label, loss, [start_both, kill], is_lost), 100) <= ms(10_000));
    }
}

#[test]
fn at_30_percent_loss_a_clean_stop_is_nearly_always_heard() {
    let stop = |lan: &mut Lan| {
        for host in 0..SERVICES {
            lan.host(host).stop_all();
        }
    };
    assert!(percentile(&delays("stopped", 30, [start_both, stop], is_lost), 95) <= ms(10));
}

#[test]
fn at_30_percent_loss_live_services_stay_listed() {
    let minutes = 200;
    let mut lan = Lan::new(SERVICES + FINDERS, 30, 0);
    start_both(&mut lan);
    lan.run(ms(60_000) * minutes);
    let count = |wanted: fn(&Change) -> bool| {
        lan.changes.iter().filter(|(_, change)| wanted(change)).count()
    };
    let (lost, pair_minutes) = (count(is_lost), PAIRS * minutes as usize);
    println!("falsely lost: {lost} in {pair_minutes} pair-minutes");
    assert_eq!(count(is_found), PAIRS + lost);
    assert!(lost * 240 <= pair_minutes);
}

#[test]
fn at_rest_a_search_broadcasts_one_packet_a_second_whatever_the_loss() {
    for loss in [0, 30] {
        let mut lan = Lan::new(SERVICES + FINDERS, loss, 0);
        start_both(&mut lan);
        lan.run(ms(10_000));
        (lan.broadcasts, lan.unicasts) = (0, 0);
        lan.run(ms(100_000));
        let unicasts = lan.unicasts as f64 / (100 * PAIRS) as f64;
        println!("at rest, {loss}% loss: {unicasts:.2} unicasts a second for each pair");
        assert_eq!(lan.broadcasts, 100 * FINDERS);
    }
}
