//! What a service sends, and to whom.

use std::net::Ipv4Addr;

use snisnet::sslp::Message::Have;
use snisnet::sslp::{Network, Settings, Socket};

use crate::support::bench::{Bench, LOOPBACK, ME, summary};
use crate::support::{NOTHING, at, find, ms, network, packet};

const ANNOUNCEMENT: [&str; 2] = ["Have 255.255.255.255:15367", "Have 10.0.255.255:15367"];

#[test]
fn every_service_of_the_type_answers_to_the_askers_own_port() {
    let mut bench = Bench::new();
    for (kind, name, port) in [("T", "one", 1), ("U", "other", 1), ("T", "two", 2)] {
        bench.advertise(kind, name, port);
    }
    let answers = bench.hear("10.0.0.2:4100", find("T"));
    assert_eq!(summary(&answers), ["Have 10.0.0.2:4100"; 2]);
    assert_eq!(answers[0].packet, packet(Have, "T", "one", 1));
    assert_eq!(answers[1].packet, packet(Have, "T", "two", 2));
}

#[test]
fn an_answer_leaves_by_the_socket_that_suits_the_question() {
    let second = Ipv4Addr::new(10, 1, 0, 1);
    let mut bench = Bench::with(Settings::default(), &[ME, second]);
    bench.advertise("T", "N", 1);
    assert_eq!(bench.hear("10.1.0.2:9", find("T"))[0].from, Socket::private(second));
    assert_eq!(bench.hear("10.9.0.2:9", find("T"))[0].from, Socket::private(Ipv4Addr::UNSPECIFIED));
    let asked = Socket::shared(second);
    assert_eq!(bench.hear_on(asked, "10.0.0.2:9", find("T"))[0].from, asked);

    bench.node.set_network(bench.now, Network { routed: false, ..network(&[LOOPBACK]) });
    assert_eq!(bench.hear("10.0.0.2:9", find("T")), []);
    assert_eq!(bench.hear_on(Socket::shared(LOOPBACK), "10.0.0.2:9", find("T")), []);
}

#[test]
fn a_service_announces_itself_and_then_only_answers() {
    let mut bench = Bench::new();
    bench.advertise("T", "N", 1);
    assert_eq!(summary(&bench.wait(ms(1000))), ANNOUNCEMENT.repeat(5));
    assert_eq!(bench.node.poll_timeout(), None);
}

#[test]
fn without_the_port_a_service_keeps_announcing_itself() {
    let mut bench = Bench::new();
    bench.advertise("T", "N", 1);
    bench.wait(ms(60_000));
    bench.node.set_network(bench.now, Network { has_port: false, ..network(&[ME]) });
    assert_eq!(summary(&bench.wait(ms(9_000))), ANNOUNCEMENT.repeat(5));
}

#[test]
fn hints_repeat_until_they_are_removed() {
    let mut bench = Bench::new();
    let (service, host) = (bench.advertise("T", "N", 1), at("10.9.0.2:15367"));
    bench.wait(ms(1000));
    bench.node.add_host(bench.now, service, host).unwrap();
    assert_eq!(summary(&bench.wait(ms(5_000))), ["Have 10.9.0.2:15367"; 3]);
    bench.node.remove_host(service, host).unwrap();
    assert_eq!(summary(&bench.wait(ms(5_000))), NOTHING);
}

#[test]
fn renames_and_goodbyes_reach_everybody_who_was_told() {
    let mut bench = Bench::new();
    let service = bench.advertise("T", "old", 7);
    bench.node.add_host(bench.now, service, at("10.9.0.2:15367")).unwrap();
    bench.wait(ms(1000));
    bench.hear("10.0.0.2:4100", find("T"));
    bench.hear("10.0.0.2:4100", find("T"));
    bench.hear("10.0.0.3:4100", find("other"));

    bench.node.rename(bench.now, service, b"new").unwrap();
    let sent = bench.wait(ms(0));
    assert_eq!(
        summary(&sent),
        [&["Have 10.0.0.2:4100"][..], &ANNOUNCEMENT, &["Have 10.9.0.2:15367"]].concat()
    );
    assert!(sent.iter().all(|sent| sent.packet == packet(Have, "T", "new", 7)));

    bench.node.stop(service).unwrap();
    let everybody = [
        "Lost 255.255.255.255:15367",
        "Lost 10.0.255.255:15367",
        "Lost 10.9.0.2:15367",
        "Lost 10.0.0.2:4100",
    ];
    assert_eq!(summary(&bench.wait(ms(60_000))), everybody);
    assert_eq!(bench.hear("10.0.0.2:4100", find("T")), []);
}
