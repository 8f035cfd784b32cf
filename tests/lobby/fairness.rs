//! One IP address cannot use up what the lobby's peers share. These tests rely on Linux's many
//! loopback addresses.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use snisnet::lobby::Version::{V1, V2};
use snisnet::lobby::{Role, hello, registration};
use snisnet::net::EventLoop;
use snisnet::net::lobby::{Description, LobbyConfig, LobbyListing};
use socket2::{Domain, Socket, Type};

use super::support::*;

fn connect_from(last_byte: u8, lobby: SocketAddr, bytes: &[u8]) -> TcpStream {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.bind(&SocketAddr::from(([127, 0, 0, last_byte], 0)).into()).unwrap();
    socket.connect(&lobby.into()).unwrap();
    let mut stream = TcpStream::from(socket);
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(bytes).unwrap();
    stream
}

#[test]
fn a_flooding_address_neither_fills_the_log_nor_hides_others_from_it() {
    let (game, version) = ("127.0.0.1:45000".parse().unwrap(), V1);
    let shown = Description {
        version,
        game_type: b"SNIS",
        protocol: b"",
        name: b"",
        nickname: b"snisnet",
        location: b"",
    };
    let mut lobby_loop =
        EventLoop::new(|io, now| LobbyListing::embedded(io, game, shown, 0, false, now)).unwrap();
    let lobby = lobby_loop.driver.lobby_address();
    serving(&mut lobby_loop, || {
        for (from, count) in [(2, 100), (3, 1)] {
            for number in 3..3 + count {
                let server = record(V1, &format!("10.0.0.{from}:{number}"));
                assert_closed(connect_from(from, lobby, &registration(&server)));
                let unknown_version = [&[number], &hello(V1, Role::Client)[1..]].concat();
                assert_closed(connect_from(from, lobby, &unknown_version));
            }
        }
    });
    let log = log_of(&mut lobby_loop);
    let lines_with = |words| log.iter().filter(|line| line.contains(words)).count();
    assert_eq!((lines_with("at 10.0.0.2"), lines_with("turned 127.0.0.2")), (32, 8));
    assert_eq!(lines_with("127.0.0.2 come and go too often"), 1);
    assert_eq!((lines_with("at 10.0.0.3"), lines_with("turned 127.0.0.3")), (1, 1));
}

#[test]
fn an_address_that_asks_on_many_connections_delays_no_other() {
    let (mut lobby_loop, lobby) = full_lobby(PATIENCE);
    let request = capture(V2, "query_all.request");
    let _flood: Vec<_> = (0..30).map(|_| connect_from(2, lobby, &request)).collect();
    let mut other = connect_from(3, lobby, &request);
    step(&mut lobby_loop);
    other.set_nonblocking(true).unwrap();
    other.read_exact(&mut [0; 4]).expect("no answer after the first step");
}

#[test]
fn a_new_connection_to_a_full_lobby_has_time_to_ask_and_then_evicts_the_longest_idle() {
    let config = LobbyConfig { max_connections: 2, request_timeout: PATIENCE, ..on_loopback() };
    let (mut lobby_loop, lobby) = lobby(config);
    let (request, start) = (capture(V2, "query_all.request"), Instant::now());
    let mut run_at =
        |milliseconds| step_at(&mut lobby_loop, start + Duration::from_millis(milliseconds));
    let mut quietest = connect_from(2, lobby, &request);
    run_at(0);
    let _other = connect_from(3, lobby, &request);
    run_at(100);

    let mut newcomer = connect_from(4, lobby, &[]);
    run_at(2000);
    newcomer.write_all(&request).unwrap();
    run_at(2200);
    newcomer.read_exact(&mut [0; 4]).unwrap();
    run_at(3000);
    assert_eq!(quietest.read_to_end(&mut Vec::new()).unwrap(), 4);
}

#[test]
fn a_flood_of_silent_connections_evicts_no_other_address() {
    let config = LobbyConfig { max_connections: 2, request_timeout: PATIENCE, ..on_loopback() };
    let (mut lobby_loop, lobby) = lobby(config);
    let mut slow = connect_from(3, lobby, &[]);
    let _flood: Vec<_> = (0..100).map(|_| connect_from(2, lobby, &[])).collect();
    for _ in 0..3 {
        step(&mut lobby_loop);
    }
    assert!(log_of(&mut lobby_loop).concat().contains("turned 127.0.0.2 away"));
    slow.write_all(&hello(V2, Role::Client)).unwrap();
    assert_eq!(serving(&mut lobby_loop, || ask(&mut slow, V2, "*")), []);
}

#[cfg(feature = "cli")]
#[test]
fn one_address_cannot_keep_every_descriptor() {
    use crate::support::process::{Running, TOOL};
    let script = "ulimit -n 48; exec \"$0\" lobby --bind 127.0.0.1 --port 0";
    let running = Running::new(std::process::Command::new("sh").args(["-c", script, TOOL]));
    let lobby = running.log.find("listening on").rsplit(' ').next().unwrap().parse().unwrap();
    let greeting = hello(V2, Role::Client);
    let mut early = connect_from(3, lobby, &greeting);
    let _flood: Vec<_> = (0..100).map(|_| connect_from(2, lobby, &greeting)).collect();
    assert_eq!(ask(&mut connect_from(4, lobby, &greeting), V2, "*"), []);
    assert_eq!(ask(&mut early, V2, "*"), []);
}
