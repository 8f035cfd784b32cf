//! Real sockets, on loopback.

use std::iter::from_fn;
use std::net::UdpSocket;
use std::time::Instant;

use snisnet::ErrorKind;
use snisnet::net::discovery::{Config, Discovery};
use snisnet::net::{Driver, EventLoop};
use snisnet::sslp::Change;
use snisnet::sslp::Message::{Have, Lost};

use super::support::program::{Program, private_lan, receive, udp, until};
use super::support::{find, ms, packet};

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
        for program in &mut programs {
            program.step();
        }
        programs.iter().all(|program| program.events.len() >= 3)
    });
    let everybody = [1, 2, 3].map(|port| format!("found N 127.0.0.1:{port}"));
    for program in &mut programs {
        assert_eq!(program.take_sorted_events(), everybody);
    }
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
        for program in &mut servers {
            program.step();
        }
        ports.extend(receive(&asker).map(|(answer, _)| answer.port));
        ports.len() >= 2
    });
    ports.sort();
    assert_eq!(ports, [1, 2]);
}

#[test]
fn a_search_survives_bad_datagrams_and_a_burst() {
    let (config, (peer, _)) = (private_lan(), udp());
    let mut finder = Program::new(&config);
    finder.find();
    let send = |bytes: &[u8]| peer.send_to(bytes, ("127.0.0.1", config.settings.port)).unwrap();
    let bad = packet(Have, "T", "bad", 1).encode();
    for datagram in [&[], &bad[..79], &[&bad[..], &[0]].concat(), &[&bad[..], &[0; 4000]].concat()]
    {
        send(datagram);
    }
    // This is more than one `advance` reads.
    for port in 1..=300 {
        send(&packet(Have, "T", "good", port).encode());
    }
    until(|| {
        finder.step();
        finder.events.len() >= 300
    });
    assert!(finder.events.iter().all(|event| event.starts_with("found good")));
}

/// A search on loopback, and a function that sends it a HAVE for each of the given ports.
fn search_and_peer(config: &Config) -> (Program, impl Fn(&[u16]) + use<>) {
    let (mut finder, (peer, _)) = (Program::new(config), udp());
    finder.find();
    peer.connect(("127.0.0.1", config.settings.port)).unwrap();
    let send = move |ports: &[u16]| {
        for &port in ports {
            _ = peer.send(&packet(Have, "T", "N", port).encode());
        }
    };
    (finder, send)
}

/// Advances the driver once, at a time that the test chooses, and returns its events.
fn advance_at(program: &mut Program, now: Instant) -> Vec<Change> {
    let EventLoop { driver, io, .. } = &mut program.lan;
    driver.advance(io, now);
    from_fn(|| driver.poll_event()).map(|event| event.change).collect()
}

#[test]
fn a_search_does_not_settle_while_answers_are_unread() {
    let (mut finder, send) = search_and_peer(&private_lan());
    send(&Vec::from_iter(1..=300));
    let late = Instant::now() + ms(5_000);
    let changes = [(); 2].map(|()| advance_at(&mut finder, late)).concat();
    assert_eq!(changes.iter().position(|&change| change == Change::Settled), Some(300));
}

#[test]
fn a_service_does_not_expire_while_its_answer_waits_behind_others() {
    let mut config = private_lan();
    config.settings.expiry = ms(8_000);
    let (mut finder, send) = search_and_peer(&config);
    let start = Instant::now() + ms(1_000);
    send(&[1]);
    let mut changes = Vec::new();
    for step in 0..32 {
        changes.extend(advance_at(&mut finder, start + ms(250) * step));
    }
    send(&[&[2; 300][..], &[1]].concat());
    changes.extend([(); 2].map(|()| advance_at(&mut finder, start + ms(8_000))).concat());
    assert!(!changes.iter().any(|change| matches!(change, Change::Lost(_))), "{changes:?}");
}

#[test]
fn an_endless_flood_does_not_stop_the_timers() {
    let (mut finder, send) = search_and_peer(&private_lan());
    let late = Instant::now() + ms(5_000);
    send(&[1; 20]);
    let settles = |_| {
        send(&[1; 256]);
        advance_at(&mut finder, late).contains(&Change::Settled)
    };
    assert!((0..100).any(settles));
}

#[test]
fn unread_packets_do_not_delay_sending() {
    let ((mut program, send), (hinted, port)) = (search_and_peer(&private_lan()), udp());
    let service = program.advertise("N", 7);
    program.add_host(service, "127.0.0.1", port);
    hinted.set_nonblocking(true).unwrap();
    while receive(&hinted).is_some() {}
    send(&[1; 300]);
    advance_at(&mut program, Instant::now() + ms(5_000));
    assert_eq!(receive(&hinted).unwrap().0, packet(Have, "T", "N", 7));
}

#[test]
fn catch_up_reads_every_waiting_packet() {
    let (mut finder, send) = search_and_peer(&private_lan());
    send(&Vec::from_iter(1..=300));
    finder.lan.driver.catch_up(&mut finder.lan.io);
    assert_eq!(from_fn(|| finder.lan.driver.poll_event()).count(), 300);
}

#[test]
fn a_search_that_fills_again_and_again_is_logged_once() {
    let (mut config, (peer, _)) = (private_lan(), udp());
    config.settings.max_known = 1;
    let mut finder = Program::new(&config);
    finder.find();
    peer.connect(("127.0.0.1", config.settings.port)).unwrap();
    for (message, port, full) in [(Have, 1, false), (Have, 2, true), (Lost, 1, false)].repeat(5) {
        peer.send(&packet(message, "T", "N", port).encode()).unwrap();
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
            finder.events.len() >= count
        });
    }
    assert_eq!(finder.events, ["found old 127.0.0.1:7", "renamed new 127.0.0.1:7"]);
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
        !finder.events.is_empty()
    });
    assert_eq!(finder.events, ["found N 127.0.0.5:7"]);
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
