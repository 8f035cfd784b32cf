//! Queries and registrations, against fake lobbies that behave like the game's.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener};
use std::thread;
use std::time::{Duration, Instant};

use snisnet::lobby::Version::{self, V1, V2};
use snisnet::lobby::{Quota, RETRY, Record};
use snisnet::net::lobby::{
    LobbyAddress, LobbyConfig, Query, QueryConfig, QueryEvent, Registration,
};
use snisnet::net::{Driver, EventLoop};
use snisnet::{ErrorKind, Result};

use super::support::*;

/// A lobby that gives every query the same reply. Like the game's lobbies, it closes the connection
/// on the other version.
fn fake_lobby(version: Version, reply: Vec<u8>) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let mut hello = [0; 12];
            if stream.read_exact(&mut hello).is_ok() && u32::from(hello[0]) == version.number() {
                stream.read_exact(&mut [0; 15]).unwrap();
                stream.write_all(&reply).unwrap();
            }
        }
    });
    address
}

fn query(lobby: SocketAddr, version: Option<Version>, timeout: Duration) -> Result<Vec<Record>> {
    query_any(v4(lobby).into(), version, timeout)
}

fn query_any(
    lobby: LobbyAddress,
    version: Option<Version>,
    timeout: Duration,
) -> Result<Vec<Record>> {
    let config = QueryConfig { lobby, filter: filter("*"), version, timeout };
    let mut query = EventLoop::new(|io, now| Query::start(io, config, now))?;
    let mut records = Vec::new();
    loop {
        match query.driver.next_event() {
            Some(QueryEvent::Server(record)) => records.push(record),
            Some(QueryEvent::End(end)) => return end.map(|()| records),
            None => query.service(None)?,
        }
    }
}

#[test]
fn a_query_in_both_versions_accepts_a_lobby_that_speaks_only_one() {
    for version in Version::ALL {
        let lobby = fake_lobby(version, capture(version, "query_all.response"));
        let found = query(lobby, None, PATIENCE).unwrap();
        let found: Vec<_> =
            found.iter().map(|record| (record.version, record.address.port())).collect();
        assert_eq!(found, [(version, 45000), (version, 45001)]);
    }
}

#[test]
fn each_way_that_a_query_fails_has_its_own_error() {
    let cut = capture(V2, "query_all.response")[..100].to_vec();
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let (soon, late) = (Duration::from_millis(50), PATIENCE);
    for (lobby, timeout, kind, words) in [
        (fake_lobby(V1, vec![]), late, ErrorKind::Rejected, "lacks SSGL version 2"),
        (fake_lobby(V2, cut), late, ErrorKind::Truncated, "ends at offset 100"),
        (fake_lobby(V2, b"HTTP/1.1".into()), late, ErrorKind::Protocol, "is not a lobby"),
        (silent.local_addr().unwrap(), soon, ErrorKind::Timeout, "did not answer in 50ms"),
    ] {
        let error = query(lobby, Some(V2), timeout).unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
    let error = query(fake_lobby(V1, vec![]), None, late).unwrap_err();
    assert!(error.to_string().contains("hung up on both versions"), "{error}");
}

#[test]
fn a_lobby_that_hangs_up_once_is_not_taken_to_lack_that_version() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let lobby = listener.local_addr().unwrap();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten().skip(1) {
            let mut request = [0; 27];
            stream.read_exact(&mut request).unwrap();
            let version = Version::from_number(request[0].into()).unwrap();
            stream.write_all(&capture(version, "query_all.response")).unwrap();
        }
    });
    let versions: Vec<_> =
        query(lobby, None, PATIENCE).unwrap().iter().map(|record| record.version).collect();
    assert_eq!(versions, [V1, V1, V2, V2]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_silent_address_of_a_lobby_does_not_hide_one_that_works() {
    let (_held, silent) = silent_address();
    let working = fake_lobby(V2, capture(V2, "query_all.response"));
    let lobby = LobbyAddress::any_of([silent, working].map(v4)).unwrap();
    assert_eq!(query_any(lobby, Some(V2), PATIENCE).unwrap().len(), 2);
}

fn register(lobby: SocketAddr) -> EventLoop<Registration> {
    let game = record(V1, "127.0.0.1:45000");
    EventLoop::new(|_, now| Registration::new(v4(lobby), game, now)).unwrap()
}

#[test]
fn a_lobby_of_the_other_version_is_reported_once() {
    let mut registration = register(fake_lobby(V2, vec![]));
    let mut now = Instant::now();
    for is_first_attempt in [true, false] {
        // An attempt has failed for good once the next one is scheduled.
        eventually(|| {
            step_at(&mut registration, now);
            (registration.driver.deadline(now) == Some(now + RETRY)).then_some(())
        });
        let status = registration.driver.take_status_change();
        assert_eq!(status.is_some(), is_first_attempt);
        if let Some(status) = status {
            assert!(status.unwrap_err().to_string().contains("lacks SSGL version 1"));
        }
        now += RETRY;
    }
    assert_eq!(log_of(&mut registration).len(), 1);
}

#[test]
fn a_full_lobby_is_noticed() {
    let quota = Quota { servers: 1, ..Quota::default() };
    let (mut lobby_loop, lobby) = lobby(LobbyConfig { quota, ..on_loopback() });
    serving(&mut lobby_loop, || assert_closed(connect(lobby, &capture(V1, "register_mverse"))));
    let mut registration = register(lobby);
    let status = eventually(|| {
        step(&mut lobby_loop);
        step(&mut registration);
        registration.driver.take_status_change()
    });
    assert_eq!(status.unwrap_err().kind(), ErrorKind::Limit);
}
