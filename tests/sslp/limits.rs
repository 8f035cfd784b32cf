//! Nothing that strangers send makes a node grow, or shout, without bound.

use std::collections::BTreeSet;

use snisnet::sslp::Message::{Have, Lost};
use snisnet::sslp::{Audience, Settings, Socket};

use crate::support::bench::{Bench, ME};
use crate::support::{NOTHING, at, find, ms, packet};

fn stranger(number: u16) -> String {
    format!("10.0.{}.{}:4100", 1 + number / 250, 1 + number % 250)
}

#[test]
fn a_source_that_is_not_one_host_is_ignored() {
    let mut bench = Bench::new();
    bench.advertise("T", "N", 1);
    bench.find("T");
    for source in ["255.255.255.255:9", "10.0.255.255:9", "224.0.0.1:9", "0.0.0.0:9", "10.0.0.2:0"]
    {
        assert_eq!(bench.hear(source, find("T")), [], "{source}");
        bench.hear(source, packet(Have, "T", "N", 7));
        assert_eq!(bench.news(), NOTHING, "{source}");
    }
    assert_eq!(bench.hear("10.0.0.255:9", find("T")).len(), 1, "an ordinary host in a /16");
}

#[test]
fn answers_are_capped_and_one_flooder_starves_nobody() {
    let mut bench = Bench::new();
    let service = bench.advertise("T", "N", 1);
    let mut answers = |asker: &dyn Fn(u16) -> String| -> usize {
        (0..5_000).map(|number| bench.hear(&asker(number), find("T")).len()).sum()
    };
    assert_eq!(answers(&|_| stranger(0)), 500);
    assert_eq!(answers(&stranger), 500);

    for number in 0..5_000 {
        bench.wait(ms(2));
        bench.hear(&stranger(number), find("T"));
    }
    bench.node.stop(service).unwrap();
    assert!((512..=1_025).contains(&bench.sent().len()), "the latest askers are told");
}

#[test]
fn services_take_turns_under_the_cap() {
    let mut bench =
        Bench::with(Settings { max_answers_per_second: 8, ..Settings::default() }, &[ME]);
    (1..=10).for_each(|port| _ = bench.advertise("T", "N", port));
    let mut ports = BTreeSet::new();
    for _ in 0..3 {
        bench.wait(ms(1000));
        ports.extend(bench.hear(&stranger(0), find("T")).iter().map(|sent| sent.packet.port));
    }
    assert_eq!(ports.len(), 10);
}

#[test]
fn a_full_search_keeps_what_it_knows() {
    let mut bench = Bench::with(Settings { max_known: 2, ..Settings::default() }, &[ME]);
    bench.find("T");
    (1..=3).for_each(|port| _ = bench.hear("10.0.0.2:9", packet(Have, "T", "N", port)));
    assert_eq!(bench.news(), ["found N 10.0.0.2:1", "found N 10.0.0.2:2"]);
    assert!(bench.node.is_full());
    bench.hear("10.0.0.2:9", packet(Lost, "T", "N", 1));
    bench.hear("10.0.0.2:9", packet(Have, "T", "N", 3));
    assert_eq!(bench.news(), ["lost N 10.0.0.2:1", "found N 10.0.0.2:3"]);
    assert!(!bench.node.is_full());
}

#[test]
fn events_that_nobody_takes_stop_piling_up_and_stay_consistent() {
    let mut bench = Bench::with(Settings { max_known: 10, ..Settings::default() }, &[ME]);
    bench.find("T");
    for _ in 0..5_000 {
        for (message, name) in [(Have, "A"), (Have, "B"), (Lost, "B")] {
            bench.hear("10.0.0.2:9", packet(message, "T", name, 1));
        }
    }
    let news = bench.news();
    assert!(news.len() <= 1_024 + 10 && news.last().unwrap().starts_with("lost"));
}

#[test]
fn ten_thousand_silent_services_are_checked_within_the_cap_and_none_expires_unasked() {
    let mut bench = Bench::new();
    bench.find("T");
    (0..10_000).for_each(|number| _ = bench.hear(&stranger(number), packet(Have, "T", "N", 7)));
    assert_eq!(bench.news().len(), 10_000);
    let mut checks = |time| {
        let sent = bench.wait(time).into_iter().filter(|sent| sent.audience == Audience::Reply);
        (sent.count(), bench.news().len())
    };
    assert_eq!(checks(ms(8_000)), (6_000, 5_000));
    assert_eq!(checks(ms(8_000)), (4_000, 5_000));
}

const FLOODER: &str = "10.0.1.2:4100";
/// It ends in the same byte as the flooder's address.
const HONEST: &str = "10.0.2.2:4100";

#[test]
fn one_address_that_fills_a_search_and_its_events_hides_nobody() {
    let mut bench = Bench::new();
    bench.find("T");
    let flood = |bench: &mut Bench| {
        (1..=20_000).for_each(|port| _ = bench.hear(FLOODER, packet(Have, "T", "junk", port)));
    };
    flood(&mut bench);
    bench.hear(HONEST, packet(Have, "T", "real", 7));
    let news = bench.news();
    assert_eq!(news[16_384..], ["lost junk 10.0.1.2:1", "found real 10.0.2.2:7"]);
    flood(&mut bench);
    assert_eq!(bench.news(), NOTHING);
    assert!(bench.node.is_full());
}

#[test]
fn two_greedy_hosts_end_up_with_half_each() {
    let mut bench = Bench::with(Settings { max_known: 11, ..Settings::default() }, &[ME]);
    bench.find("T");
    for host in [FLOODER, HONEST].repeat(3) {
        (1..=20).for_each(|port| _ = bench.hear(host, packet(Have, "T", "N", port)));
    }
    let news = bench.news();
    let count = |start| news.iter().filter(|news| news.starts_with(start)).count();
    assert_eq!(["found N 10.0.1.2", "found N 10.0.2.2", "lost"].map(count), [11, 5, 5]);
}

#[test]
fn one_address_that_asks_from_many_ports_costs_nobody_an_answer_or_a_goodbye() {
    let mut bench = Bench::new();
    let service = bench.advertise("T", "N", 1);
    let flood = |bench: &mut Bench, ports: std::ops::Range<u16>| {
        ports.for_each(|port| _ = bench.hear(&format!("10.0.1.2:{port}"), find("T")));
    };
    flood(&mut bench, 1..1_000);
    assert_eq!(bench.hear(HONEST, find("T")).len(), 1);
    for second in 1..5 {
        bench.wait(ms(1_000));
        flood(&mut bench, 1_000 * second..1_000 * (second + 1));
    }
    bench.node.stop(service).unwrap();
    assert!(bench.sent().iter().any(|sent| sent.to == at(HONEST)));
}

#[test]
fn one_forged_find_is_not_told_of_renames_for_ever() {
    let mut bench = Bench::new();
    let service = bench.advertise("T", "N", 1);
    bench.hear(HONEST, find("T"));
    bench.wait(ms(60_000));
    bench.node.rename(bench.now, service, b"M").unwrap();
    assert_eq!(bench.sent(), []);
}

#[test]
fn one_address_that_comes_and_goes_brings_nobody_else_back_from_a_goodbye() {
    let mut bench = Bench::with(Settings { max_known: 10, ..Settings::default() }, &[ME]);
    bench.find("T");
    for (host, port) in (1..=20).map(|port| (FLOODER, port)).chain([(HONEST, 7)]) {
        bench.hear(host, packet(Have, "T", "N", port));
        bench.hear(host, packet(Lost, "T", "N", port));
    }
    bench.news();
    bench.hear_on(Socket::private(ME), HONEST, packet(Have, "T", "N", 7));
    assert_eq!(bench.news(), NOTHING);
}
