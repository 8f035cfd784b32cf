//! The lobby server on loopback, with well-behaved and misbehaving peers.

use std::io::{Read, Write};
use std::time::{Duration, Instant};

use snisnet::lobby::Version::{V1, V2};
use snisnet::lobby::{MAX_SERVERS, Role, hello, registration};
use snisnet::net::lobby::LobbyConfig;

use super::support::*;

#[test]
fn a_captured_session_sent_a_byte_at_a_time_gets_the_captured_reply() {
    let (mut lobby_loop, lobby) = lobby(on_loopback());
    let trickle = |name| {
        let mut stream = connect(lobby, &[]);
        stream.set_nodelay(true).unwrap();
        for byte in capture(V1, name) {
            stream.write_all(&[byte]).unwrap();
            std::thread::sleep(Duration::from_millis(1));
        }
        stream
    };
    serving(&mut lobby_loop, || {
        assert_closed(trickle("register_snis"));
        assert_closed(trickle("register_mverse"));
        let expected = capture(V1, "query_all.response");
        let mut reply = vec![0; expected.len()];
        trickle("query_all.request").read_exact(&mut reply).unwrap();
        assert_eq!(reply, expected);
    });
}

/// The SNIS068 game server often hangs if the second of its two opening requests has to wait.
#[test]
fn a_burst_is_answered_at_once_and_a_loop_is_paced() {
    let (mut lobby_loop, lobby) = lobby(on_loopback());
    serving(&mut lobby_loop, || assert_closed(connect(lobby, &capture(V2, "register_mverse"))));
    let filters = [*filter("SNIS").encode(); 10].concat();
    let mut stream =
        connect(lobby, &[&hello(V2, Role::Client), &filters[..], filter("*").encode()].concat());
    stream.shutdown(std::net::Shutdown::Write).unwrap();
    stream.set_nonblocking(true).unwrap();
    let (start, mut replies) = (Instant::now(), Vec::new());
    for (milliseconds, length) in [(0, 8 * 4), (99, 8 * 4), (100, 9 * 4), (300, 11 * 4 + 93)] {
        eventually(|| {
            for _ in 0..20 {
                step_at(&mut lobby_loop, start + Duration::from_millis(milliseconds));
            }
            _ = stream.read_to_end(&mut replies);
            (replies.len() >= length).then_some(())
        });
        assert_eq!(replies.len(), length, "after {milliseconds} ms");
    }
}

#[test]
fn invalid_requests_are_refused_and_each_cause_is_logged_once() {
    let (mut lobby_loop, lobby) = lobby(on_loopback());
    serving(&mut lobby_loop, || {
        for _ in 0..3 {
            assert_closed(connect(lobby, b"GET / HTTP/1.1\r\n\r\n"));
            assert_closed(connect(lobby, b"\0\0\0\x02SsGlc\0\0\0"));
            assert_closed(connect(lobby, &registration(&record(V1, "10.0.255.1:1"))));
            drop(connect(lobby, &capture(V1, "register_snis")[..50]));
        }
        assert_eq!(list(lobby, V1), []);
    });
    let expected = [
        "it did not open with an SSGL hello",
        "it speaks SSGL version 33554432, not 1 or 2",
        "the game rejects 10.0.255.1, which has a 255",
    ];
    assert_eq!(
        log_of(&mut lobby_loop),
        expected.map(|cause| format!("lobby: turned 127.0.0.1 away: {cause}"))
    );
}

#[test]
fn an_unfinished_request_times_out_and_an_idle_client_does_not() {
    let (mut lobby_loop, lobby) = lobby(LobbyConfig { request_timeout: PATIENCE, ..on_loopback() });
    let client = hello(V2, Role::Client);
    let mut idle = connect(lobby, &client);
    let stalled = [&[], &client[..5], &hello(V1, Role::Server), &[&client[..], b"SN"].concat()]
        .map(|bytes| connect(lobby, bytes));
    let start = Instant::now();
    for now in [start, start + 2 * PATIENCE] {
        step_at(&mut lobby_loop, now);
    }
    serving(&mut lobby_loop, || {
        for stream in stalled {
            assert_closed(stream);
        }
        assert_eq!(ask(&mut idle, V2, "*"), []);
    });
}

#[test]
fn idle_connections_displace_neither_a_client_nor_a_registration() {
    let (mut lobby_loop, lobby) = lobby(LobbyConfig { max_connections: 4, ..on_loopback() });
    let mut client = connect(lobby, &hello(V1, Role::Client));
    serving(&mut lobby_loop, || ask(&mut client, V1, "*"));
    let mut idle: Vec<_> = (0..20).map(|_| connect(lobby, &[])).collect();
    let server = connect(lobby, &capture(V1, "register_snis"));
    serving(&mut lobby_loop, || {
        assert_closed(server);
        assert_eq!(ask(&mut client, V1, "*").len(), 1);
    });
    for stream in &idle {
        stream.set_nonblocking(true).unwrap();
    }
    eventually(|| {
        step(&mut lobby_loop);
        idle.retain(|stream| stream.peek(&mut [0]).is_err());
        (idle.len() == 3).then_some(())
    });
}

#[test]
fn the_longest_list_is_served_while_stalled_readers_are_dropped() {
    let (mut lobby_loop, lobby) = full_lobby(PATIENCE);
    assert_eq!(serving(&mut lobby_loop, || list(lobby, V2)).len(), MAX_SERVERS);

    let _stalled: Vec<_> = (0..50).map(|_| reader_that_stalls(lobby)).collect();
    let mut log = String::new();
    eventually(|| {
        step(&mut lobby_loop);
        log.extend(log_of(&mut lobby_loop));
        log.contains("replies are unread").then_some(())
    });
    let mut now = Instant::now();
    eventually(|| {
        now += PATIENCE / 8;
        step_at(&mut lobby_loop, now);
        log.extend(log_of(&mut lobby_loop));
        log.contains("it did not read its reply in 60s").then_some(())
    });
    assert!(log.contains("limit of 5000 servers"), "{log}");
    assert_eq!(serving(&mut lobby_loop, || list(lobby, V2)).len(), MAX_SERVERS);
}
