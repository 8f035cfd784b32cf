//! After this process was paused, it reads what has arrived before it times out any peer.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::time::{Duration, Instant};

use snisnet::lobby::Version::{V1, V2};
use snisnet::lobby::{Change, MAX_SERVERS, Quota, Role, hello, registration};
use snisnet::net::EventLoop;
use snisnet::net::lobby::{LobbyConfig, Query, QueryConfig, QueryEvent, Registration};

use super::support::*;

fn in_an_hour() -> Instant {
    Instant::now() + Duration::from_secs(3600)
}

#[test]
fn a_request_that_came_during_the_pause_is_answered() {
    let (mut lobby_loop, lobby) = lobby(on_loopback());
    let request = capture(V2, "query_all.request");
    let mut client = connect(lobby, &request[..5]);
    step(&mut lobby_loop);
    client.write_all(&request[5..]).unwrap();
    resume_at(&mut lobby_loop, in_an_hour());
    assert_eq!(log_of(&mut lobby_loop), [""; 0]);
    client.read_exact(&mut [0; 4]).unwrap();
}

#[test]
fn a_reader_that_waited_during_the_pause_gets_the_rest_of_its_reply() {
    let (mut lobby_loop, lobby) = full_lobby(PATIENCE);
    let mut client = reader_that_stalls(lobby);
    step(&mut lobby_loop);
    log_of(&mut lobby_loop);
    let mut reply = vec![0; 4 + MAX_SERVERS * V2.record_length()];
    let (early, late) = reply.split_at_mut(60_000);
    client.read_exact(early).unwrap();
    resume_at(&mut lobby_loop, Instant::now() + 2 * PATIENCE);
    assert_eq!(log_of(&mut lobby_loop), [""; 0]);
    serving(&mut lobby_loop, || client.read_exact(late).unwrap());
}

#[test]
fn renewals_that_wait_to_be_accepted_keep_their_servers_listed() {
    let quota = Quota { expiry: PATIENCE, ..Quota::default() };
    let (mut lobby_loop, lobby) = lobby(LobbyConfig { quota, ..on_loopback() });
    let server = |port| registration(&record(V1, &format!("10.0.0.2:{port}")));
    serving(&mut lobby_loop, || {
        for port in 0..=100 {
            assert_closed(connect(lobby, &server(port)));
        }
    });
    while lobby_loop.driver.next_change().is_some() {}

    // This is more than one `advance` accepts.
    for port in 1..=100 {
        drop(connect(lobby, &server(port)));
    }
    let now = in_an_hour();
    for _ in 0..3 {
        resume_at(&mut lobby_loop, now);
    }
    let changes: Vec<_> = std::iter::from_fn(|| lobby_loop.driver.next_change()).collect();
    assert!(
        matches!(changes[..], [Change::Expired(record)] if record.address.port() == 0),
        "{changes:?}"
    );
}

#[test]
fn an_unread_registration_is_handled_before_its_connection_is_evicted() {
    let config = LobbyConfig { max_connections: 1, request_timeout: PATIENCE, ..on_loopback() };
    let (mut lobby_loop, lobby) = lobby(config);
    let (mut server, _client) = (connect(lobby, &[]), connect(lobby, &hello(V1, Role::Client)));
    step(&mut lobby_loop);
    server.write_all(&capture(V1, "register_snis")).unwrap();
    resume_at(&mut lobby_loop, Instant::now() + Duration::from_secs(2));
    assert!(matches!(lobby_loop.driver.next_change(), Some(Change::Listed(_))));
    assert_eq!(log_of(&mut lobby_loop), [""; 0]);
}

#[test]
fn a_query_paused_at_each_step_still_gets_its_answer() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (lobby, timeout) = (v4(listener.local_addr().unwrap()).into(), Duration::from_secs(5));
    let config = QueryConfig { lobby, filter: filter("*"), version: Some(V2), timeout };
    let mut query = EventLoop::new(|io, now| Query::start(io, config, now)).unwrap();
    let mut now = Instant::now();
    let mut stream = listener.accept().unwrap().0;
    stream.set_nodelay(true).unwrap();
    for part in capture(V2, "query_all.response").chunks(100) {
        stream.write_all(part).unwrap();
        now += 10 * timeout;
        resume_at(&mut query, now);
    }
    let events: Vec<_> = std::iter::from_fn(|| query.driver.next_event()).collect();
    assert!(matches!(events[..], [_, _, QueryEvent::End(Ok(()))]), "{events:?}");
}

#[test]
fn a_registration_that_expired_during_the_pause_is_repeated_without_an_error() {
    let (mut lobby_loop, lobby) = lobby(on_loopback());
    let game = record(V1, "127.0.0.1:45000");
    let mut registration =
        EventLoop::new(|_, now| Registration::new(v4(lobby), game, now)).unwrap();
    eventually(|| {
        step(&mut registration);
        step(&mut lobby_loop);
        lobby_loop.driver.next_change()
    });
    resume_at(&mut lobby_loop, in_an_hour());
    assert!(matches!(lobby_loop.driver.next_change(), Some(Change::Expired(_))));
    let status = eventually(|| {
        step(&mut registration);
        step(&mut lobby_loop);
        registration.driver.take_status_change()
    });
    assert_eq!(status.map(|listed| listed.address), Ok(game.address));
}
