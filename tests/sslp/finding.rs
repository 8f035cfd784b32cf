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
    bench.hear(PEER, packet(Lost, "T", "N", 0));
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
    let round = bench.wait(ms(2_000));
    let everybody = "Find 255.255.255.255:15367";
    assert_eq!(summary(&round), [everybody, everybody, "Find 10.9.0.2:15367"]);
    assert_eq!([round[0].from, round[1].from], [Socket::private(ME), Socket::shared(ME)]);
}

#[test]
fn silence_brings_unicast_checks_and_then_expiry() {
    let mut bench = knowing_one();
    let mut checks = |time| bench.wait(time).iter().filter(|sent| sent.to == at(PEER)).count();
    assert_eq!([checks(ms(2_999)), checks(ms(5_000))], [0, 20]);
    assert_eq!(bench.news(), NOTHING);
    bench.wait(ms(1));
    assert_eq!(bench.news(), ["lost N 10.0.0.2:7"]);
}

#[test]
fn a_pause_of_our_own_loses_nobody() {
    let mut bench = knowing_one();
    bench.now += ms(60_000);
    assert!(summary(&bench.wait(ms(100))).contains(&format!("Find {PEER}")));
    assert_eq!(bench.news(), NOTHING);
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
