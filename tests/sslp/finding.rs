//! What a search sends, and what it makes of the answers.

use std::net::Ipv4Addr;

use snisnet::sslp::Message::{Have, Lost};
use snisnet::sslp::{Change, Settings, Socket};

use crate::support::bench::{Bench, LOOPBACK, ME, summary};
use crate::support::{NOTHING, at, describe, ms, network, packet};

const PEER: &str = "10.0.0.2:4100";

fn knowing_one() -> Bench {
    let mut bench = Bench::new();
    bench.find("T");
    bench.hear(PEER, packet(Have, "T", "N", 7));
    assert_eq!(bench.news(), ["found N 10.0.0.2:7"]);
    bench
}

#[test]
fn an_instance_is_an_address_and_a_port() {
    let mut bench = knowing_one();
    bench.hear("10.0.0.2:999", packet(Have, "T", "N", 7));
    bench.hear(PEER, packet(Lost, "T", "N", 8));
    bench.hear(PEER, packet(Lost, "t", "N", 7));
    bench.hear("10.0.0.3:4100", packet(Lost, "T", "N", 7));
    assert_eq!(bench.news(), NOTHING);

    bench.hear("10.0.0.3:4100", packet(Have, "T", "N", 7));
    bench.hear(PEER, packet(Have, "T", "N", 8));
    bench.hear(PEER, packet(Have, "T", "M", 7));
    bench.hear(PEER, packet(Lost, "T", "whatever", 7));
    let news =
        ["found N 10.0.0.3:7", "found N 10.0.0.2:8", "renamed M 10.0.0.2:7", "lost M 10.0.0.2:7"];
    assert_eq!(bench.news(), news);
    let known = (0..).map_while(|index| bench.node.known(1, index).unwrap()).filter_map(describe);
    assert_eq!(known.collect::<Vec<_>>(), ["found N 10.0.0.2:8", "found N 10.0.0.3:7"]);
}

#[test]
fn a_goodbye_without_a_port_goes_by_its_name() {
    let mut bench = knowing_one();
    for (from, name, port) in [(PEER, "M", 8), (PEER, "O", 9), ("10.0.0.3:4100", "N", 7)] {
        bench.hear(from, packet(Have, "T", name, port));
    }
    bench.hear(PEER, packet(Have, "T", "renamed", 9));
    bench.news();
    bench.hear(PEER, packet(Lost, "T", "O", 0));
    assert_eq!(bench.news(), NOTHING);
    bench.hear(PEER, packet(Lost, "T", "N", 0));
    assert_eq!(bench.news(), ["lost N 10.0.0.2:7"]);
    bench.hear(PEER, packet(Lost, "T", "", 0));
    assert_eq!(bench.news(), ["lost M 10.0.0.2:8", "lost renamed 10.0.0.2:9"]);
}

#[test]
fn searches_are_independent_and_a_stopped_one_has_no_events() {
    let mut bench = Bench::new();
    let [stopped, kept, _other] = ["T", "T", "U"].map(|kind| bench.find(kind));
    bench.hear(PEER, packet(Have, "T", "N", 7));
    bench.node.stop(stopped).unwrap();
    assert_eq!(bench.node.poll_event().unwrap().search, kept);
    assert_eq!(bench.node.poll_event(), None);
}

#[test]
fn a_search_settles_once() {
    let mut bench = Bench::new();
    bench.find("T");
    // The time counts from the first FIND, however late that is.
    bench.now += ms(5_000);
    bench.wait(ms(499));
    assert_eq!(bench.node.poll_event(), None);
    bench.wait(ms(1));
    assert_eq!(bench.node.poll_event().unwrap().change, Change::Settled);
    bench.wait(ms(60_000));
    assert_eq!(bench.node.poll_event(), None);
}

#[test]
fn each_round_asks_from_both_ports_and_asks_added_hosts() {
    let mut bench = Bench::new();
    let search = bench.find("T");
    bench.node.add_host(bench.now, search, at("10.9.0.2:15367")).unwrap();
    bench.wait(ms(10_000));
    let (everybody, subnet) = ("Find 255.255.255.255:15367", "Find 10.0.255.255:15367");
    for [first, second] in [[everybody, subnet], [subnet, everybody]] {
        let round = bench.wait(ms(2_000));
        assert_eq!(summary(&round), [first, second, "Find 10.9.0.2:15367"]);
        assert_eq!([round[0].from, round[1].from], [Socket::private(ME), Socket::shared(ME)]);
    }
}

/// Knows a service that has answered often, and so may be checked often.
fn knowing_one_well() -> Bench {
    let mut bench = knowing_one();
    (0..10).for_each(|_| _ = bench.hear(PEER, packet(Have, "T", "N", 7)));
    bench
}

fn checks_within(bench: &mut Bench, milliseconds: u64) -> usize {
    bench.wait(ms(milliseconds)).iter().filter(|sent| sent.to == at(PEER)).count()
}

#[test]
fn silence_brings_unicast_checks_and_then_expiry() {
    let mut bench = knowing_one_well();
    assert_eq!([2_999, 5_000].map(|time| checks_within(&mut bench, time)), [0, 20]);
    assert_eq!(bench.news(), NOTHING);
    bench.wait(ms(1));
    assert_eq!(bench.news(), ["lost N 10.0.0.2:7"]);
}

#[test]
fn one_forged_have_draws_one_packet() {
    let mut bench = knowing_one();
    assert_eq!(checks_within(&mut bench, 8_000), 1);
    assert_eq!(bench.news(), ["lost N 10.0.0.2:7"]);
}

#[test]
fn a_pause_of_our_own_loses_nobody_and_costs_few_checks() {
    for before in [0, 4_000] {
        let mut bench = knowing_one_well();
        let early = checks_within(&mut bench, before);
        bench.now += ms(60_000);
        let late = checks_within(&mut bench, 2_500);
        assert_eq!(bench.news(), NOTHING);
        assert!(early + late + checks_within(&mut bench, 2_000) >= 16);
        assert_eq!(bench.news(), ["lost N 10.0.0.2:7"]);
    }
}

#[test]
fn a_packet_that_waited_in_another_socket_undoes_nothing() {
    let (mut bench, other) = (knowing_one(), Socket::private(ME));
    bench.hear(PEER, packet(Have, "T", "M", 7));
    bench.hear_on(other, PEER, packet(Have, "T", "N", 7));
    bench.hear(PEER, packet(Lost, "T", "M", 7));
    bench.hear_on(other, PEER, packet(Have, "T", "M", 7));
    assert_eq!(bench.news(), ["renamed M 10.0.0.2:7", "lost M 10.0.0.2:7"]);
    bench.hear(PEER, packet(Have, "T", "back", 7));
    assert_eq!(bench.news(), ["found back 10.0.0.2:7"]);
}

#[test]
fn a_local_service_is_listed_once_and_two_are_two() {
    let mut bench = Bench::with(Settings::default(), &[LOOPBACK, ME]);
    bench.find("T");
    bench.hear("127.0.0.1:4100", packet(Have, "T", "N", 7));
    bench.hear("10.0.0.1:4100", packet(Have, "T", "being renamed", 7));
    bench.hear("10.0.0.1:15367", packet(Have, "T", "N", 7));
    assert_eq!(bench.news(), ["found N 127.0.0.1:7"]);
    bench.hear("10.0.0.1:4200", packet(Have, "T", "M", 7));
    assert_eq!(bench.news(), ["found M 10.0.0.1:7"]);
}

#[test]
fn a_local_service_at_an_address_that_we_learn_of_late_ends_up_listed_once() {
    let mut bench = Bench::with(Settings::default(), &[LOOPBACK]);
    bench.find("T");
    bench.hear("127.0.0.1:4100", packet(Have, "T", "N", 7));
    bench.hear("10.0.0.1:4100", packet(Have, "T", "N", 7));
    bench.hear("10.0.0.2:4100", packet(Have, "T", "N", 7));
    assert_eq!(bench.news().len(), 3);
    bench.node.set_network(bench.now, network(&[LOOPBACK, ME]));
    bench.hear("10.0.0.1:4100", packet(Have, "T", "N", 7));
    assert_eq!(bench.news(), ["lost N 10.0.0.1:7"]);
}

#[test]
fn a_link_takes_its_services_with_it_and_is_searched_on_its_return() {
    let second = Ipv4Addr::new(10, 1, 0, 1);
    let mut bench = knowing_one();
    bench.node.set_network(bench.now, network(&[ME, second]));
    bench.hear("10.1.0.2:4100", packet(Have, "T", "M", 7));
    bench.wait(ms(2_000));
    bench.node.set_network(bench.now, network(&[ME]));
    assert_eq!(bench.news(), ["found M 10.1.0.2:7", "lost M 10.1.0.2:7"]);
    bench.node.set_network(bench.now, network(&[ME, second]));
    assert!(bench.wait(ms(0)).iter().any(|sent| sent.from == Socket::private(second)));
}
