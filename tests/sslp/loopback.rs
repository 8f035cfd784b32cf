//! Real sockets, on loopback.

use std::iter::from_fn;
use std::net::UdpSocket;
use std::time::Instant;

use snisnet::ErrorKind;
use snisnet::net::discovery::{Config, Discovery};
use snisnet::net::{Driver, EventLoop};
use snisnet::sslp::Change;
use snisnet::sslp::Message::{Have, Lost};

use crate::support::real::{Program, private_lan, receive, udp, until};
use crate::support::{find, ms, packet};

#[test]
fn any_number_of_programs_share_the_port() {
    let config = private_lan();
    let mut programs = [1, 2, 3].map(|port| {
        let mut program = Program::new(&config);
        program.advertise("N", port);
        program.find();
        program
    });
    until(|| {
        programs.iter_mut().for_each(Program::step);
        programs.iter().all(|program| program.news.len() >= 3)
    });
    let everybody = [1, 2, 3].map(|port| format!("found N 127.0.0.1:{port}"));
    programs.iter_mut().for_each(|program| assert_eq!(program.take_sorted_news(), everybody));
}

#[test]
fn a_unicast_find_is_answered_once_by_every_program_from_the_port_that_was_asked() {
    let (config, (asker, _)) = (private_lan(), udp());
    let mut servers =
        ["127.0.0.1:1", "127.0.0.1:2"].map(|at| Program::listening_at(&config, at, ""));
    asker.connect(("127.0.0.1", config.settings.port)).unwrap();
    asker.set_nonblocking(true).unwrap();
    asker.send(&find("T").encode()).unwrap();
    let mut ports = Vec::new();
    until(|| {
        servers.iter_mut().for_each(Program::step);
        ports.extend(receive(&asker).map(|(answer, _)| answer.port));
        ports.len() >= 2
    });
    ports.sort();
    assert_eq!(ports, [1, 2]);
}

#[test]
fn bad_datagrams_and_a_burst_stop_nothing() {
    let (config, (stranger, _)) = (private_lan(), udp());
    let mut finder = Program::new(&config);
    finder.find();
    let send = |bytes: &[u8]| stranger.send_to(bytes, ("127.0.0.1", config.settings.port)).unwrap();
    let bad = packet(Have, "T", "bad", 1).encode();
    for datagram in [&[], &bad[..79], &[&bad[..], &[0]].concat(), &[&bad[..], &[0; 4000]].concat()]
    {
        send(datagram);
    }
    // More than one round reads.
    (1..=300).for_each(|port| _ = send(&packet(Have, "T", "good", port).encode()));
    until(|| {
        finder.step();
        finder.news.len() >= 300
    });
    assert!(finder.news.iter().all(|news| news.starts_with("found good")));
}

/// A search on loopback, and a function that sends it HAVEs for some ports.
fn search_and_stranger(config: &Config) -> (Program, impl Fn(&[u16]) + use<>) {
    let (mut finder, (stranger, _)) = (Program::new(config), udp());
    finder.find();
    stranger.connect(("127.0.0.1", config.settings.port)).unwrap();
    let send = move |&port: &u16| _ = stranger.send(&packet(Have, "T", "N", port).encode());
    (finder, move |ports: &[u16]| ports.iter().for_each(&send))
}

/// One round of the driver, on a clock that the test sets.
fn round_at(program: &mut Program, now: Instant) -> Vec<Change> {
    let EventLoop { driver, io, .. } = &mut program.lan;
    driver.advance(io, now);
    from_fn(|| driver.poll_event()).map(|event| event.change).collect()
}

#[test]
fn a_search_does_not_settle_over_answers_that_are_waiting() {
    let (mut finder, send) = search_and_stranger(&private_lan());
    send(&Vec::from_iter(1..=300));
    let late = Instant::now() + ms(5_000);
    let changes = [(); 2].map(|()| round_at(&mut finder, late)).concat();
    assert_eq!(changes.iter().position(|&change| change == Change::Settled), Some(300));
}

#[test]
fn a_service_does_not_expire_while_its_answer_waits_behind_others() {
    let mut config = private_lan();
    config.settings.expiry = ms(8_000);
    let (mut finder, send) = search_and_stranger(&config);
    let start = Instant::now() + ms(1_000);
    send(&[1]);
    let mut changes = Vec::new();
    for step in 0..32 {
        changes.extend(round_at(&mut finder, start + ms(250) * step));
    }
    send(&[&[2; 300][..], &[1]].concat());
    changes.extend([(); 2].map(|()| round_at(&mut finder, start + ms(8_000))).concat());
    assert!(!changes.iter().any(|change| matches!(change, Change::Lost(_))), "{changes:?}");
}

#[test]
fn a_flood_that_never_lets_up_does_not_stop_the_timers() {
    let (mut finder, send) = search_and_stranger(&private_lan());
    let late = Instant::now() + ms(5_000);
    send(&[1; 20]);
    let settles = |_| {
        send(&[1; 256]);
        round_at(&mut finder, late).contains(&Change::Settled)
    };
    assert!((0..100).any(settles));
}

#[test]
fn a_backlog_does_not_hold_up_what_we_send() {
    let ((mut program, send), (hinted, port)) = (search_and_stranger(&private_lan()), udp());
    let service = program.advertise("N", 7);
    program.add_host(service, "127.0.0.1", port);
    hinted.set_nonblocking(true).unwrap();
    while receive(&hinted).is_some() {}
    send(&[1; 300]);
    round_at(&mut program, Instant::now() + ms(5_000));
    assert_eq!(receive(&hinted).unwrap().0, packet(Have, "T", "N", 7));
}

#[test]
fn catching_up_hears_all_that_is_waiting() {
    let (mut finder, send) = search_and_stranger(&private_lan());
    send(&Vec::from_iter(1..=300));
    finder.lan.driver.catch_up(&mut finder.lan.io);
    assert_eq!(from_fn(|| finder.lan.driver.poll_event()).count(), 300);
}

#[test]
fn a_search_that_fills_again_and_again_is_logged_once() {
    let (mut config, (stranger, _)) = (private_lan(), udp());
    config.settings.max_known = 1;
    let mut finder = Program::new(&config);
    finder.find();
    stranger.connect(("127.0.0.1", config.settings.port)).unwrap();
    for (message, port, full) in [(Have, 1, false), (Have, 2, true), (Lost, 1, false)].repeat(5) {
        stranger.send(&packet(message, "T", "N", port).encode()).unwrap();
        finder.step();
        assert_eq!(finder.lan.driver.problems().full, full);
    }
    assert_eq!(finder.log().len(), 1);
}

#[test]
fn a_listener_is_renamed_while_it_runs() {
    let config = private_lan();
    let mut finder = Program::new(&config);
    finder.find();
    let mut server = Program::listening_at(&config, "127.0.0.1:7", "old");
    for (name, count) in [("old", 1), ("new", 2)] {
        server.lan.driver.rename_listener(&mut server.lan.io, name.as_bytes()).unwrap();
        until(|| {
            server.step();
            finder.step();
            finder.news.len() >= count
        });
    }
    assert_eq!(finder.news, ["found old 127.0.0.1:7", "renamed new 127.0.0.1:7"]);
    let refusal = server.lan.driver.rename_listener(&mut server.lan.io, &[b'x'; 33]).unwrap_err();
    assert!(refusal.to_string().contains("33 bytes"));
}

#[test]
fn a_listeners_discovery_logs_its_problems_and_has_no_events() {
    let (mut config, (_holder, port)) = (private_lan(), udp());
    config.settings.port = port;
    let mut server = Program::listening_at(&config, "127.0.0.1:7", "N");
    until(|| {
        server.step();
        server.lan.driver.problems().port_taken
    });
    assert!(!server.lan.driver.has_events());
    let log = server.log();
    assert!(log.len() == 1 && log[0].contains(&format!("cannot open UDP port {port}")), "{log:?}");
}

#[test]
fn a_listener_is_advertised_at_its_own_loopback_address() {
    let config = private_lan();
    let mut finder = Program::new(&config);
    finder.find();
    let mut server = Program::listening_at(&config, "[::ffff:127.0.0.5]:7", "N");
    until(|| {
        server.step();
        finder.step();
        !finder.news.is_empty()
    });
    assert_eq!(finder.news, ["found N 127.0.0.5:7"]);
}

#[test]
fn an_ipv6_listener_cannot_be_advertised() {
    let address = "[::1]:7".parse().unwrap();
    let open =
        |io: &mut _, now| Discovery::for_listener(io, private_lan(), address, b"T", b"N", now);
    let refused = EventLoop::new(open);
    assert_eq!(refused.unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn the_port_can_be_left_to_a_program_that_cannot_share_it() {
    let config = Config { leave_port_free: true, ..private_lan() };
    let mut server = Program::listening_at(&config, "127.0.0.1:7", "N");
    let original = UdpSocket::bind(("127.255.255.255", config.settings.port)).unwrap();
    server.step();
    assert_eq!(receive(&original).unwrap().0, packet(Have, "T", "N", 7));
    assert!(!server.lan.driver.problems().port_taken);
}
