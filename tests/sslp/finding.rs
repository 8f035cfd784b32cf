//! What a search sends, and how it handles the answers.

use std::net::Ipv4Addr;

use snisnet::sslp::Message::{Have, Lost};
use snisnet::sslp::{Change, Settings, Socket};

use super::support::simulated_node::{LOCAL_IP, LOOPBACK, SimulatedNode, summary};
use super::support::{NOTHING, at, describe, ms, network, packet};

const PEER: &str = "10.0.0.2:4100";

fn with_one_service() -> SimulatedNode {
    let mut sim = SimulatedNode::new();
    sim.find("T");
    sim.receive(PEER, packet(Have, "T", "N", 7));
    assert_eq!(sim.events(), ["found N 10.0.0.2:7"]);
    sim
}

#[test]
fn an_instance_is_an_address_and_a_port() {
    let mut sim = with_one_service();
    sim.receive("10.0.0.2:999", packet(Have, "T", "N", 7));
    sim.receive(PEER, packet(Lost, "T", "N", 8));
    sim.receive(PEER, packet(Lost, "t", "N", 7));
    sim.receive("10.0.0.3:4100", packet(Lost, "T", "N", 7));
    assert_eq!(sim.events(), NOTHING);

    sim.receive("10.0.0.3:4100", packet(Have, "T", "N", 7));
    sim.receive(PEER, packet(Have, "T", "N", 8));
    sim.receive(PEER, packet(Have, "T", "M", 7));
    sim.receive(PEER, packet(Lost, "T", "whatever", 7));
    let events =
        ["found N 10.0.0.3:7", "found N 10.0.0.2:8", "renamed M 10.0.0.2:7", "lost M 10.0.0.2:7"];
    assert_eq!(sim.events(), events);
    let known = (0..).map_while(|index| sim.node.known(1, index).unwrap()).filter_map(describe);
    assert_eq!(known.collect::<Vec<_>>(), ["found N 10.0.0.2:8", "found N 10.0.0.3:7"]);
}

#[test]
fn a_lost_without_a_port_is_matched_by_name() {
    let mut sim = with_one_service();
    for (from, name, port) in [(PEER, "M", 8), (PEER, "O", 9), ("10.0.0.3:4100", "N", 7)] {
        sim.receive(from, packet(Have, "T", name, port));
    }
    sim.receive(PEER, packet(Have, "T", "renamed", 9));
    sim.events();
    sim.receive(PEER, packet(Lost, "T", "O", 0));
    assert_eq!(sim.events(), NOTHING);
    sim.receive(PEER, packet(Lost, "T", "N", 0));
    assert_eq!(sim.events(), ["lost N 10.0.0.2:7"]);
    sim.receive(PEER, packet(Lost, "T", "", 0));
    assert_eq!(sim.events(), ["lost M 10.0.0.2:8", "lost renamed 10.0.0.2:9"]);
}

#[test]
fn searches_are_independent_and_a_stopped_one_has_no_events() {
    let mut sim = SimulatedNode::new();
    let [stopped, kept, _other] = ["T", "T", "U"].map(|kind| sim.find(kind));
    sim.receive(PEER, packet(Have, "T", "N", 7));
    sim.node.stop(stopped).unwrap();
    assert_eq!(sim.node.poll_event().unwrap().search, kept);
    assert_eq!(sim.node.poll_event(), None);
}

#[test]
fn a_search_settles_once() {
    let mut sim = SimulatedNode::new();
    sim.find("T");
    // The time counts from the first FIND, however late that is.
    sim.now += ms(5_000);
    sim.wait(ms(499));
    assert_eq!(sim.node.poll_event(), None);
    sim.wait(ms(1));
    assert_eq!(sim.node.poll_event().unwrap().change, Change::Settled);
    sim.wait(ms(60_000));
    assert_eq!(sim.node.poll_event(), None);
}

#[test]
fn each_round_asks_from_both_ports_and_asks_added_hosts() {
    let mut sim = SimulatedNode::new();
    let search = sim.find("T");
    sim.node.add_host(sim.now, search, at("10.9.0.2:15367")).unwrap();
    sim.wait(ms(10_000));
    let (everybody, subnet) = ("Find 255.255.255.255:15367", "Find 10.0.255.255:15367");
    for [first, second] in [[everybody, subnet], [subnet, everybody]] {
        let round = sim.wait(ms(2_000));
        assert_eq!(summary(&round), [first, second, "Find 10.9.0.2:15367"]);
        assert_eq!(
            [round[0].from, round[1].from],
            [Socket::private(LOCAL_IP), Socket::shared(LOCAL_IP)]
        );
    }
}

/// A search that knows one service, which has answered often enough to have credit for many checks.
fn with_one_established_service() -> SimulatedNode {
    let mut sim = with_one_service();
    for _ in 0..10 {
        sim.receive(PEER, packet(Have, "T", "N", 7));
    }
    sim
}

fn checks_within(sim: &mut SimulatedNode, milliseconds: u64) -> usize {
    sim.wait(ms(milliseconds)).iter().filter(|sent| sent.to == at(PEER)).count()
}

#[test]
fn a_silent_service_is_checked_by_unicast_and_then_expires() {
    let mut sim = with_one_established_service();
    assert_eq!([2_999, 5_000].map(|time| checks_within(&mut sim, time)), [0, 20]);
    assert_eq!(sim.events(), NOTHING);
    sim.wait(ms(1));
    assert_eq!(sim.events(), ["lost N 10.0.0.2:7"]);
}

#[test]
fn one_forged_have_causes_only_one_check() {
    let mut sim = with_one_service();
    assert_eq!(checks_within(&mut sim, 8_000), 1);
    assert_eq!(sim.events(), ["lost N 10.0.0.2:7"]);
}

#[test]
fn a_pause_of_this_process_expires_no_service_and_skips_few_checks() {
    for before in [0, 4_000] {
        let mut sim = with_one_established_service();
        let early = checks_within(&mut sim, before);
        sim.now += ms(60_000);
        let late = checks_within(&mut sim, 2_500);
        assert_eq!(sim.events(), NOTHING);
        assert!(early + late + checks_within(&mut sim, 2_000) >= 16);
        assert_eq!(sim.events(), ["lost N 10.0.0.2:7"]);
    }
}

#[test]
fn a_stale_have_from_another_socket_does_not_undo_a_rename_or_a_lost() {
    let (mut sim, other) = (with_one_service(), Socket::private(LOCAL_IP));
    sim.receive(PEER, packet(Have, "T", "M", 7));
    sim.receive_on(other, PEER, packet(Have, "T", "N", 7));
    sim.receive(PEER, packet(Lost, "T", "M", 7));
    sim.receive_on(other, PEER, packet(Have, "T", "M", 7));
    assert_eq!(sim.events(), ["renamed M 10.0.0.2:7", "lost M 10.0.0.2:7"]);
    sim.receive(PEER, packet(Have, "T", "back", 7));
    assert_eq!(sim.events(), ["found back 10.0.0.2:7"]);
}

#[test]
fn a_local_service_is_listed_once_and_two_on_one_port_stay_separate() {
    let mut sim = SimulatedNode::with(Settings::default(), &[LOOPBACK, LOCAL_IP]);
    sim.find("T");
    sim.receive("127.0.0.1:4100", packet(Have, "T", "N", 7));
    sim.receive("10.0.0.1:4100", packet(Have, "T", "being renamed", 7));
    sim.receive("10.0.0.1:15367", packet(Have, "T", "N", 7));
    assert_eq!(sim.events(), ["found N 127.0.0.1:7"]);
    sim.receive("10.0.0.1:4200", packet(Have, "T", "M", 7));
    assert_eq!(sim.events(), ["found M 10.0.0.1:7"]);
}

#[test]
fn a_local_duplicate_is_removed_once_its_address_is_known_to_be_local() {
    let mut sim = SimulatedNode::with(Settings::default(), &[LOOPBACK]);
    sim.find("T");
    sim.receive("127.0.0.1:4100", packet(Have, "T", "N", 7));
    sim.receive("10.0.0.1:4100", packet(Have, "T", "N", 7));
    sim.receive("10.0.0.2:4100", packet(Have, "T", "N", 7));
    assert_eq!(sim.events().len(), 3);
    sim.node.set_network(sim.now, network(&[LOOPBACK, LOCAL_IP]));
    sim.receive("10.0.0.1:4100", packet(Have, "T", "N", 7));
    assert_eq!(sim.events(), ["lost N 10.0.0.1:7"]);
}

#[test]
fn services_are_lost_with_their_link_which_is_searched_again_when_it_returns() {
    let second = Ipv4Addr::new(10, 1, 0, 1);
    let mut sim = with_one_service();
    sim.node.set_network(sim.now, network(&[LOCAL_IP, second]));
    sim.receive("10.1.0.2:4100", packet(Have, "T", "M", 7));
    sim.wait(ms(2_000));
    sim.node.set_network(sim.now, network(&[LOCAL_IP]));
    assert_eq!(sim.events(), ["found M 10.1.0.2:7", "lost M 10.1.0.2:7"]);
    sim.node.set_network(sim.now, network(&[LOCAL_IP, second]));
    assert!(sim.wait(ms(0)).iter().any(|sent| sent.from == Socket::private(second)));
}
