//! Keeping a game server listed, in an embedded lobby or in another program's.

use std::net::{SocketAddr, TcpStream};
use std::time::Instant;

use snisnet::ErrorKind;
use snisnet::lobby::Version::{self, V1, V2};
use snisnet::net::lobby::{Description, LobbyListing, ipv4};
use snisnet::net::{Driver, EventLoop};

use super::support::*;

const GAME: &str = "127.0.0.1:45000";

fn described(version: Version, name: &str) -> Description<'_> {
    let name = name.as_bytes();
    Description {
        version,
        game_type: b"SNIS",
        protocol: b"SNIS068",
        name,
        nickname: b"snisnet",
        location: b"",
    }
}

fn embedded(game: &str, name: &str, port: u16) -> snisnet::Result<EventLoop<LobbyListing>> {
    let game = game.parse().unwrap();
    EventLoop::new(|io, now| {
        LobbyListing::embedded(io, game, described(V1, name), port, false, now)
    })
}

fn remote(game: &str, lobby: SocketAddr) -> snisnet::Result<EventLoop<LobbyListing>> {
    let lobby = ipv4(lobby)?;
    EventLoop::new(|_, now| {
        LobbyListing::remote(game.parse().unwrap(), described(V1, "guest"), lobby, now)
    })
}

fn next_line(
    registered: &mut EventLoop<LobbyListing>,
    lobby_loop: &mut EventLoop<impl Driver>,
) -> String {
    eventually(|| {
        step(lobby_loop);
        step(registered);
        registered.io.log.pop().map(|(_, line)| line)
    })
}

#[test]
fn an_embedded_lobby_lists_a_version_1_game_only_to_version_1_clients() {
    let mut lobby_loop = embedded(GAME, "The longest name: é fits in 32 b", 0).unwrap();
    let lobby = lobby_loop.driver.lobby_address();
    assert!(lobby.ip().is_loopback());
    lobby_loop.driver.set_connections(3, Instant::now());

    let [row] = serving(&mut lobby_loop, || list(lobby, V1))[..] else { panic!("not one row") };
    assert_eq!(row.address.to_string(), GAME);
    assert_eq!(row.instance.as_bytes(), b"The longest name: ");
    assert_eq!(row.location.as_bytes(), b"3 connected");
    assert_eq!(serving(&mut lobby_loop, || list(lobby, V2)), []);
    assert!(!lobby_loop.driver.has_events());
}

#[test]
fn version_2_shows_the_protocol_and_clients_of_embedded_and_registered_servers() {
    let open = |game: &str, port| {
        let description = Description { location: b"SOL", ..described(V2, "name") };
        let game = game.parse().unwrap();
        EventLoop::new(|io, now| LobbyListing::embedded(io, game, description, port, false, now))
            .unwrap()
    };
    let mut lobby_loop = open(GAME, 0);
    let lobby = lobby_loop.driver.lobby_address();
    let mut registered = open("127.0.0.1:45001", lobby.port());
    assert!(next_line(&mut registered, &mut lobby_loop).starts_with("listed"));
    lobby_loop.driver.set_connections(3, Instant::now());
    registered.driver.set_connections(4, Instant::now());
    let rows = eventually(|| {
        step(&mut registered);
        Some(serving(&mut lobby_loop, || list(lobby, V2))).filter(|rows| rows[1].connections == 4)
    });
    assert_eq!(rows[0].connections, 3);
    for row in rows {
        assert_eq!(format!("{} {}", row.protocol, row.location), "SNIS068 SOL");
    }
    assert_eq!(serving(&mut lobby_loop, || list(lobby, V1)), []);
}

#[test]
fn a_second_server_registers_with_the_first_and_takes_over_from_it() {
    let mut first = embedded(GAME, "first", 0).unwrap();
    let lobby = first.driver.lobby_address();
    let mut second = embedded("127.0.0.1:45001", "second", lobby.port()).unwrap();
    assert_eq!(next_line(&mut second, &mut first), format!("listed in the lobby at {lobby}"));
    let ports = |rows: Vec<snisnet::lobby::Record>| -> Vec<_> {
        rows.iter().map(|row| row.address.port()).collect()
    };
    assert_eq!(ports(serving(&mut first, || list(lobby, V1))), [45000, 45001]);

    drop(first);
    eventually(|| {
        step(&mut second);
        TcpStream::connect(lobby).ok()
    });
    assert_eq!(ports(serving(&mut second, || list(lobby, V1))), [45001]);
}

#[test]
fn a_restarted_server_keeps_its_one_row() {
    let (mut lobby_loop, lobby) = lobby(on_loopback());
    for _ in 0..2 {
        let mut registered = remote(GAME, lobby).unwrap();
        assert!(next_line(&mut registered, &mut lobby_loop).starts_with("listed"));
    }
    assert_eq!(serving(&mut lobby_loop, || list(lobby, V1)).len(), 1);
}

#[test]
fn addresses_that_no_lobby_can_list_are_refused_by_name() {
    for (game, words) in [("[::1]:45000", "IPv6"), ("127.0.255.1:45000", "has a 255")] {
        let error = embedded(game, "name", 0).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Unsupported);
        assert!(error.to_string().contains(words), "{error}");
    }
    // The lobby's address is refused before any socket is made, so nothing is sent to it.
    let error = remote(GAME, "192.0.2.1:2914".parse().unwrap()).unwrap_err();
    assert!(error.to_string().contains("listens on 127.0.0.1 is of no use"), "{error}");
}
