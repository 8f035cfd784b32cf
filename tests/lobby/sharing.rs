//! One address cannot take what the lobby's peers share. Linux has many on loopback.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use snisnet::lobby::Version::{V1, V2};
use snisnet::lobby::{Role, hello, registration};
use snisnet::net::EventLoop;
use snisnet::net::lobby::{Description, LobbyConfig, LobbyListing};
use socket2::{Domain, Socket, Type};

use crate::support::*;

fn connect_from(host: u8, lobby: SocketAddr, bytes: &[u8]) -> TcpStream {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.bind(&SocketAddr::from(([127, 0, 0, host], 0)).into()).unwrap();
    socket.connect(&lobby.into()).unwrap();
    let mut stream = TcpStream::from(socket);
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(bytes).unwrap();
    stream
}

#[test]
fn a_host_in_a_loop_neither_floods_the_log_nor_silences_it() {
    let (game, version) = ("127.0.0.1:45000".parse().unwrap(), V1);
    let shown = Description {
        version,
        game_type: b"SNIS",
        protocol: b"",
        name: b"",
        nickname: b"snisnet",
        location: b"",
    };
    let mut host =
        EventLoop::new(|io, now| LobbyListing::embedded(io, game, shown, 0, false, now)).unwrap();
    let lobby = host.driver.lobby_address();
    serving(&mut host, || {
        for (from, count) in [(2, 100), (3, 1)] {
            for number in 3..3 + count {
                let server = record(V1, &format!("10.0.0.{from}:{number}"));
                assert_closed(connect_from(from, lobby, &registration(&server)));
                let unknown_version = [&[number], &hello(V1, Role::Client)[1..]].concat();
                assert_closed(connect_from(from, lobby, &unknown_version));
            }
        }
    });
    let log = log_of(&mut host);
    let lines_with = |words| log.iter().filter(|line| line.contains(words)).count();
    assert_eq!((lines_with("at 10.0.0.2"), lines_with("turned 127.0.0.2")), (32, 8));
    assert_eq!(lines_with("127.0.0.2 come and go too often"), 1);
    assert_eq!((lines_with("at 10.0.0.3"), lines_with("turned 127.0.0.3")), (1, 1));
}

#[test]
fn a_host_that_asks_on_many_connections_delays_no_other() {
    let (mut host, lobby) = full_lobby(PATIENCE);
    let request = capture(V2, "query_all.request");
    let _greedy: Vec<_> = (0..30).map(|_| connect_from(2, lobby, &request)).collect();
    let mut modest = connect_from(3, lobby, &request);
    step(&mut host);
    modest.set_nonblocking(true).unwrap();
    modest.read_exact(&mut [0; 4]).expect("no answer in the first round");
}

#[test]
fn a_newcomer_to_a_full_lobby_has_time_to_ask_and_then_displaces_the_quietest() {
    let config = LobbyConfig { max_connections: 2, request_timeout: PATIENCE, ..on_loopback() };
    let (mut host, lobby) = lobby(config);
    let (request, start) = (capture(V2, "query_all.request"), Instant::now());
    let mut run_at = |milliseconds| step_at(&mut host, start + Duration::from_millis(milliseconds));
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
fn a_flood_of_silent_connections_pushes_out_only_its_own() {
    let config = LobbyConfig { max_connections: 2, request_timeout: PATIENCE, ..on_loopback() };
    let (mut host, lobby) = lobby(config);
    let mut slow = connect_from(3, lobby, &[]);
    let _flood: Vec<_> = (0..100).map(|_| connect_from(2, lobby, &[])).collect();
    (0..3).for_each(|_| step(&mut host));
    assert!(log_of(&mut host).concat().contains("turned 127.0.0.2 away"));
    slow.write_all(&hello(V2, Role::Client)).unwrap();
    assert_eq!(serving(&mut host, || ask(&mut slow, V2, "*")), []);
}

#[cfg(feature = "cli")]
#[test]
fn a_host_cannot_keep_every_descriptor() {
    use crate::running::{Running, TOOL};
    let script = "ulimit -n 48; exec \"$0\" lobby --bind 127.0.0.1 --port 0";
    let running = Running::new(std::process::Command::new("sh").args(["-c", script, TOOL]));
    let lobby = running.log.find("listening on").rsplit(' ').next().unwrap().parse().unwrap();
    let resting = hello(V2, Role::Client);
    let mut early = connect_from(3, lobby, &resting);
    let _greedy: Vec<_> = (0..100).map(|_| connect_from(2, lobby, &resting)).collect();
    assert_eq!(ask(&mut connect_from(4, lobby, &resting), V2, "*"), []);
    assert_eq!(ask(&mut early, V2, "*"), []);
}
