//! Lobbies in network namespaces: broadcasts, unplugged cables, new addresses and sandboxes.

use std::net::{SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use snisnet::lobby::Version::{V1, V2};
use snisnet::lobby::{PORT, Role, hello};
use snisnet::net::EventLoop;
use snisnet::net::lobby::{
    AnnouncementListener, Description, LobbyConfig, LobbyListing, Registration,
};
use socket2::{Domain, Socket, Type};

use super::support::*;
use crate::support::namespaces::{Host, deny_netlink, isolated};
use crate::support::process::{Running, outcome, tool};

fn at(address: &str) -> SocketAddr {
    address.parse().unwrap()
}

fn two_hosts() -> (Host, Host) {
    let (one, two) = (Host::new(), Host::new());
    one.plug("lan", "10.1.0.1/24", &two, "10.1.0.2/24");
    (one, two)
}

fn game_on(address: &str) -> EventLoop<LobbyListing> {
    let (game_type, protocol) = (b"SNIS", b"SNIS068");
    let shown = Description {
        version: V2,
        game_type,
        protocol,
        name: b"ours",
        nickname: b"snisnet",
        location: b"",
    };
    EventLoop::new(|io, now| LobbyListing::embedded(io, at(address), shown, PORT, false, now))
        .unwrap()
}

fn announcement_listener() -> EventLoop<AnnouncementListener> {
    EventLoop::new(|io, _| AnnouncementListener::open(io, PORT)).unwrap()
}

fn next_heard(listener: &mut EventLoop<AnnouncementListener>) -> String {
    listener.service(Some(PATIENCE)).unwrap();
    listener.driver.next_lobby().unwrap().address.to_string()
}

#[test]
fn an_announcement_listener_shares_the_port_and_uses_the_source_address() {
    isolated(&[], || {
        let (lobby, station) = two_hosts();
        let (game, mut listener) = station.on(|| {
            let game = Socket::new(Domain::IPV4, Type::DGRAM, None).unwrap();
            game.set_reuse_address(true).unwrap();
            game.bind(&at("0.0.0.0:2914").into()).unwrap();
            (UdpSocket::from(game), announcement_listener())
        });
        let sender = lobby.on(|| UdpSocket::bind("10.1.0.1:0")).unwrap();
        sender.set_broadcast(true).unwrap();
        let captured = capture(V2, "broadcast");
        for datagram in [&captured[..], &captured, &captured[1..], &[1; 39]] {
            sender.send_to(datagram, "10.1.0.255:2914").unwrap();
            assert_eq!(game.recv(&mut [0; 64]).unwrap(), datagram.len());
        }
        assert_eq!(next_heard(&mut listener), "10.1.0.1:2914");
        step(&mut listener);
        assert_eq!(listener.driver.next_lobby(), None);
        assert_eq!(listener.driver.lobbies(Instant::now()).len(), 1);
    });
}

#[test]
fn an_embedded_lobby_is_announced_only_where_its_game_listens() {
    isolated(&[], || {
        let (server, station) = two_hosts();
        let (mut near, mut far) =
            (server.on(announcement_listener), station.on(announcement_listener));
        server.on(|| step(&mut game_on("127.0.0.1:45000")));
        assert_eq!(next_heard(&mut near), "127.0.0.1:2914");
        server.on(|| step(&mut game_on("0.0.0.0:45000")));
        assert_eq!(next_heard(&mut far), "10.1.0.1:2914");
        assert_eq!(far.driver.next_lobby(), None);
    });
}

#[test]
fn servers_with_no_argument_asks_this_machine_or_else_the_announced_lobbies() {
    isolated(&[], || {
        let (server, station) = two_hosts();
        let servers = |flags| station.on(|| outcome(&mut tool(&format!("servers {flags}"))));
        let (status, _, err) = servers("--timeout 1");
        assert!(status == 1 && err.contains("no other lobby announced itself"), "{err}");

        let running = server.on(|| Running::new(&mut tool("lobby --expiry 600")));
        running.log.find("listening");
        assert_closed(server.on(|| connect(at("10.1.0.1:2914"), &capture(V2, "register_snis"))));
        for flags in ["--json", "--json --first"] {
            // On a busy machine the announcement may come too late, so try again.
            let (_, out, err) = eventually(|| Some(servers(flags)).filter(|run| run.0 == 0));
            assert!(out.contains(":45000") && err.contains("at 10.1.0.1:2914"), "{out}{err}");
        }

        let local = station.on(|| Running::new(&mut tool("lobby --bind 127.0.0.1")));
        local.log.find("listening");
        assert_eq!(servers("--json"), (0, String::new(), String::new()));
    });
}

#[test]
fn an_unreachable_client_is_dropped_and_an_idle_one_is_not() {
    isolated(&[], || {
        let (server, station) = two_hosts();
        let request_timeout = Duration::from_millis(500);
        let config = LobbyConfig { request_timeout, announce: false, ..LobbyConfig::default() };
        let (mut lobby_loop, _) = server.on(|| lobby(config));
        let greeting = hello(V2, Role::Client);
        let mut idle = server.on(|| connect(at("127.0.0.1:2914"), &greeting));
        let mut unplugged = station.on(|| connect(at("10.1.0.1:2914"), &greeting));
        serving(&mut lobby_loop, || ask(&mut unplugged, V2, "*"));

        let descriptors = || std::fs::read_dir("/proc/self/fd").unwrap().count();
        let before = descriptors();
        station.run("ip address flush dev lan");
        eventually(|| {
            server.on(|| step(&mut lobby_loop));
            (descriptors() < before).then_some(())
        });
        assert_eq!(serving(&mut lobby_loop, || ask(&mut idle, V2, "*")), []);
    });
}

#[test]
fn a_game_joins_a_running_lobby_although_netlink_is_denied() {
    isolated(&[], || {
        let (server, _station) = two_hosts();
        server.run("ip route add default via 10.1.0.2");
        server.on(deny_netlink);
        for lobby_address in ["0.0.0.0:2914", "10.1.0.1:2914"].map(at) {
            let (mut lobby_loop, _) =
                lobby(LobbyConfig { address: lobby_address, ..on_loopback() });
            let mut game = game_on("0.0.0.0:45000");
            let line = eventually(|| {
                step(&mut lobby_loop);
                step(&mut game);
                game.io.log.pop()
            });
            assert!(line.1.starts_with("listed in the lobby"), "{line:?}");
            let rows = serving(&mut lobby_loop, || list(at("10.1.0.1:2914"), V2));
            assert_eq!(rows[0].address.to_string(), "10.1.0.1:45000");
        }
    });
}

#[test]
fn a_registration_follows_its_machine_to_a_new_address() {
    isolated(&[], || {
        let (server, _station) = two_hosts();
        let (mut lobby_loop, _) = server.on(|| lobby(LobbyConfig::default()));
        let (local, game) = (at("127.0.0.1:2914"), record(V1, "0.0.0.0:45000"));
        let mut registration =
            EventLoop::new(|_, now| Registration::new(v4(local), game, now)).unwrap();
        let mut now = Instant::now();
        for address in ["10.1.0.1", "10.2.0.1"] {
            server.run(&format!("ip address flush dev lan; ip address add {address}/24 dev lan"));
            now += snisnet::lobby::RENEWAL;
            let status = eventually(|| {
                step_at(&mut lobby_loop, now);
                step_at(&mut registration, now);
                registration.driver.take_status_change()
            });
            assert_eq!(status.unwrap().address.ip().to_string(), address);
            assert_eq!(serving(&mut lobby_loop, || list(local, V1)).len(), 1);
        }
    });
}
