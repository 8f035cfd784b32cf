//! Whatever peers send, a node's memory and the packets that it sends stay bounded.

use std::collections::BTreeSet;

use snisnet::sslp::Message::{Have, Lost};
use snisnet::sslp::{Audience, Settings, Socket};

use super::support::simulated_node::{LOCAL_IP, SimulatedNode};
use super::support::{NOTHING, at, find, ms, packet};

fn peer(number: u16) -> String {
    format!("10.0.{}.{}:4100", 1 + number / 250, 1 + number % 250)
}

#[test]
fn a_packet_whose_source_is_not_unicast_is_ignored() {
    let mut sim = SimulatedNode::new();
    sim.advertise("T", "N", 1);
    sim.find("T");
    for source in ["255.255.255.255:9", "10.0.255.255:9", "224.0.0.1:9", "0.0.0.0:9", "10.0.0.2:0"]
    {
        assert_eq!(sim.receive(source, find("T")), [], "{source}");
        sim.receive(source, packet(Have, "T", "N", 7));
        assert_eq!(sim.events(), NOTHING, "{source}");
    }
    assert_eq!(sim.receive("10.0.0.255:9", find("T")).len(), 1, "an ordinary host in a /16");
}

#[test]
fn answers_are_capped_and_one_flooder_starves_nobody() {
    let mut sim = SimulatedNode::new();
    let service = sim.advertise("T", "N", 1);
    let mut answers = |asker: &dyn Fn(u16) -> String| -> usize {
        (0..5_000).map(|number| sim.receive(&asker(number), find("T")).len()).sum()
    };
    assert_eq!(answers(&|_| peer(0)), 500);
    assert_eq!(answers(&peer), 500);

    for number in 0..5_000 {
        sim.wait(ms(2));
        sim.receive(&peer(number), find("T"));
    }
    sim.node.stop(service).unwrap();
    assert!((512..=1_025).contains(&sim.sent().len()), "the latest askers are told");
}

#[test]
fn services_take_turns_under_the_cap() {
    let mut sim = SimulatedNode::with(
        Settings { max_answers_per_second: 8, ..Settings::default() },
        &[LOCAL_IP],
    );
    for port in 1..=10 {
        sim.advertise("T", "N", port);
    }
    let mut ports = BTreeSet::new();
    for _ in 0..3 {
        sim.wait(ms(1000));
        ports.extend(sim.receive(&peer(0), find("T")).iter().map(|sent| sent.packet.port));
    }
    assert_eq!(ports.len(), 10);
}

#[test]
fn a_full_search_keeps_what_it_knows() {
    let mut sim =
        SimulatedNode::with(Settings { max_known: 2, ..Settings::default() }, &[LOCAL_IP]);
    sim.find("T");
    for port in 1..=3 {
        sim.receive("10.0.0.2:9", packet(Have, "T", "N", port));
    }
    assert_eq!(sim.events(), ["found N 10.0.0.2:1", "found N 10.0.0.2:2"]);
    assert!(sim.node.is_full());
    sim.receive("10.0.0.2:9", packet(Lost, "T", "N", 1));
    sim.receive("10.0.0.2:9", packet(Have, "T", "N", 3));
    assert_eq!(sim.events(), ["lost N 10.0.0.2:1", "found N 10.0.0.2:3"]);
    assert!(!sim.node.is_full());
}

#[test]
fn events_that_nobody_takes_stop_piling_up_and_stay_consistent() {
    let mut sim =
        SimulatedNode::with(Settings { max_known: 10, ..Settings::default() }, &[LOCAL_IP]);
    sim.find("T");
    for _ in 0..5_000 {
        for (message, name) in [(Have, "A"), (Have, "B"), (Lost, "B")] {
            sim.receive("10.0.0.2:9", packet(message, "T", name, 1));
        }
    }
    let events = sim.events();
    assert!(events.len() <= 1_024 + 10 && events.last().unwrap().starts_with("lost"));
}

#[test]
fn ten_thousand_silent_services_are_checked_within_the_cap_and_none_expires_unasked() {
    let mut sim = SimulatedNode::new();
    sim.find("T");
    for number in 0..10_000 {
        sim.receive(&peer(number), packet(Have, "T", "N", 7));
    }
    assert_eq!(sim.events().len(), 10_000);
    let mut checks = |time| {
        let sent = sim.wait(time).into_iter().filter(|sent| sent.audience == Audience::Reply);
        (sent.count(), sim.events().len())
    };
    assert_eq!(checks(ms(8_000)), (6_000, 5_000));
    assert_eq!(checks(ms(8_000)), (4_000, 5_000));
}

const FLOODER: &str = "10.0.1.2:4100";
/// This address ends in the same byte as the flooder's, in case only that byte is compared.
const HONEST: &str = "10.0.2.2:4100";

#[test]
fn an_address_that_fills_a_search_and_its_event_queue_hides_no_other_service() {
    let mut sim = SimulatedNode::new();
    sim.find("T");
    let flood = |sim: &mut SimulatedNode| {
        for port in 1..=20_000 {
            sim.receive(FLOODER, packet(Have, "T", "junk", port));
        }
    };
    flood(&mut sim);
    sim.receive(HONEST, packet(Have, "T", "real", 7));
    let events = sim.events();
    assert_eq!(events[16_384..], ["lost junk 10.0.1.2:1", "found real 10.0.2.2:7"]);
    flood(&mut sim);
    assert_eq!(sim.events(), NOTHING);
    assert!(sim.node.is_full());
}

#[test]
fn two_flooding_addresses_get_half_of_a_full_search_each() {
    let mut sim =
        SimulatedNode::with(Settings { max_known: 11, ..Settings::default() }, &[LOCAL_IP]);
    sim.find("T");
    for host in [FLOODER, HONEST].repeat(3) {
        for port in 1..=20 {
            sim.receive(host, packet(Have, "T", "N", port));
        }
    }
    let events = sim.events();
    let count = |start| events.iter().filter(|event| event.starts_with(start)).count();
    assert_eq!(["found N 10.0.1.2", "found N 10.0.2.2", "lost"].map(count), [11, 5, 5]);
}

#[test]
fn an_address_that_asks_from_many_ports_denies_no_other_peer_its_have_or_lost() {
    let mut sim = SimulatedNode::new();
    let service = sim.advertise("T", "N", 1);
    let flood = |sim: &mut SimulatedNode, ports: std::ops::Range<u16>| {
        for port in ports {
            sim.receive(&format!("10.0.1.2:{port}"), find("T"));
        }
    };
    flood(&mut sim, 1..1_000);
    assert_eq!(sim.receive(HONEST, find("T")).len(), 1);
    for second in 1..5 {
        sim.wait(ms(1_000));
        flood(&mut sim, 1_000 * second..1_000 * (second + 1));
    }
    sim.node.stop(service).unwrap();
    assert!(sim.sent().iter().any(|sent| sent.to == at(HONEST)));
}

#[test]
fn a_peer_that_stopped_asking_is_not_sent_renames() {
    let mut sim = SimulatedNode::new();
    let service = sim.advertise("T", "N", 1);
    sim.receive(HONEST, find("T"));
    sim.wait(ms(60_000));
    sim.node.rename(sim.now, service, b"M").unwrap();
    assert_eq!(sim.sent(), []);
}

#[test]
fn a_flood_of_losts_does_not_let_a_stale_have_revive_another_service() {
    let mut sim =
        SimulatedNode::with(Settings { max_known: 10, ..Settings::default() }, &[LOCAL_IP]);
    sim.find("T");
    for (host, port) in (1..=20).map(|port| (FLOODER, port)).chain([(HONEST, 7)]) {
        sim.receive(host, packet(Have, "T", "N", port));
        sim.receive(host, packet(Lost, "T", "N", port));
    }
    sim.events();
    sim.receive_on(Socket::private(LOCAL_IP), HONEST, packet(Have, "T", "N", 7));
    assert_eq!(sim.events(), NOTHING);
}
