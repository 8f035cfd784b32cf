//! What a service sends, and to whom.

use std::net::Ipv4Addr;

use snisnet::sslp::Message::Have;
use snisnet::sslp::{Network, Settings, Socket};

use super::support::simulated_node::{LOCAL_IP, LOOPBACK, SimulatedNode, summary};
use super::support::{NOTHING, at, find, ms, network, packet};

const ANNOUNCEMENT: [&str; 2] = ["Have 255.255.255.255:15367", "Have 10.0.255.255:15367"];

#[test]
fn every_service_of_the_type_answers_to_the_askers_own_port() {
    let mut sim = SimulatedNode::new();
    for (kind, name, port) in [("T", "one", 1), ("U", "other", 1), ("T", "two", 2)] {
        sim.advertise(kind, name, port);
    }
    let answers = sim.receive("10.0.0.2:4100", find("T"));
    assert_eq!(summary(&answers), ["Have 10.0.0.2:4100"; 2]);
    assert_eq!(answers[0].packet, packet(Have, "T", "one", 1));
    assert_eq!(answers[1].packet, packet(Have, "T", "two", 2));
}

#[test]
fn an_answer_is_sent_from_the_socket_that_reaches_the_asker() {
    let second = Ipv4Addr::new(10, 1, 0, 1);
    let mut sim = SimulatedNode::with(Settings::default(), &[LOCAL_IP, second]);
    sim.advertise("T", "N", 1);
    assert_eq!(sim.receive("10.1.0.2:9", find("T"))[0].from, Socket::private(second));
    assert_eq!(
        sim.receive("10.9.0.2:9", find("T"))[0].from,
        Socket::private(Ipv4Addr::UNSPECIFIED)
    );
    let asked = Socket::shared(second);
    assert_eq!(sim.receive_on(asked, "10.0.0.2:9", find("T"))[0].from, asked);

    sim.node.set_network(sim.now, Network { routed: false, ..network(&[LOOPBACK]) });
    assert_eq!(sim.receive("10.0.0.2:9", find("T")), []);
    assert_eq!(sim.receive_on(Socket::shared(LOOPBACK), "10.0.0.2:9", find("T")), []);
}

#[test]
fn a_service_announces_itself_and_then_only_answers() {
    let mut sim = SimulatedNode::new();
    sim.advertise("T", "N", 1);
    assert_eq!(summary(&sim.wait(ms(1000))), ANNOUNCEMENT.repeat(5));
    assert_eq!(sim.node.poll_timeout(), None);
}

#[test]
fn without_the_well_known_port_a_service_keeps_announcing_itself() {
    let mut sim = SimulatedNode::new();
    sim.advertise("T", "N", 1);
    sim.wait(ms(60_000));
    sim.node.set_network(sim.now, Network { has_port: false, ..network(&[LOCAL_IP]) });
    assert_eq!(summary(&sim.wait(ms(9_000))), ANNOUNCEMENT.repeat(5));
}

#[test]
fn hints_repeat_until_they_are_removed() {
    let mut sim = SimulatedNode::new();
    let (service, host) = (sim.advertise("T", "N", 1), at("10.9.0.2:15367"));
    sim.wait(ms(1000));
    sim.node.add_host(sim.now, service, host).unwrap();
    assert_eq!(summary(&sim.wait(ms(5_000))), ["Have 10.9.0.2:15367"; 3]);
    sim.node.remove_host(service, host).unwrap();
    assert_eq!(summary(&sim.wait(ms(5_000))), NOTHING);
}

#[test]
fn a_rename_and_a_lost_go_to_every_peer_that_was_sent_have() {
    let mut sim = SimulatedNode::new();
    let service = sim.advertise("T", "old", 7);
    sim.node.add_host(sim.now, service, at("10.9.0.2:15367")).unwrap();
    sim.wait(ms(1000));
    sim.receive("10.0.0.2:4100", find("T"));
    sim.receive("10.0.0.2:4100", find("T"));
    sim.receive("10.0.0.3:4100", find("other"));

    sim.node.rename(sim.now, service, b"new").unwrap();
    let sent = sim.wait(ms(0));
    assert_eq!(
        summary(&sent),
        [&["Have 10.0.0.2:4100"][..], &ANNOUNCEMENT, &["Have 10.9.0.2:15367"]].concat()
    );
    assert!(sent.iter().all(|sent| sent.packet == packet(Have, "T", "new", 7)));

    sim.node.stop(service).unwrap();
    let everybody = [
        "Lost 255.255.255.255:15367",
        "Lost 10.0.255.255:15367",
        "Lost 10.9.0.2:15367",
        "Lost 10.0.0.2:4100",
    ];
    assert_eq!(summary(&sim.wait(ms(60_000))), everybody);
    assert_eq!(sim.receive("10.0.0.2:4100", find("T")), []);
}
