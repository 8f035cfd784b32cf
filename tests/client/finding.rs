//! A station finds a server by its name, leaves it for another, and finds it again, all on
//! loopback. The SNIS068 servers here only play back what the real one sent.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4, TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use snisnet::bridge::station::{JoinMode, Options, Station};
use snisnet::bridge::{self, Game, snis001, snis068};
use snisnet::lobby::{Record, Text, Version, registration};
use snisnet::net::lobby::{Lobby, LobbyConfig};
use snisnet::net::*;

use super::support::*;
use crate::support::ports::reserve_udp_port;

/// A time limit that only a hung test reaches.
const PATIENCE: Duration = Duration::from_secs(60);

/// A lobby and perhaps a SNIS001 server, which are serviced while the test waits for its client.
struct Lan {
    lobby: EventLoop<Lobby>,
    host: Option<EventLoop<ServerDriver<snis001::Server>>>,
    sslp_port: u16,
    timeout: Duration,
}

impl Lan {
    fn new() -> Self {
        let config = LobbyConfig { address: (Ipv4Addr::LOCALHOST, 0).into(), ..Default::default() };
        let lobby = EventLoop::new(|io, now| Lobby::bind(io, config, now)).unwrap();
        let sslp_port = reserve_udp_port();
        Self { lobby, host: None, sslp_port, timeout: PATIENCE }
    }

    /// Lists a port as the original SNIS068 server lists itself.
    fn list(&self, port: u16, protocol: &str, location: &str) {
        let record = Record {
            game_type: Text::truncated(b"SNIS"),
            protocol: Text::truncated(protocol.as_bytes()),
            location: Text::truncated(location.as_bytes()),
            ..Record::new(Version::V2, SocketAddrV4::new(Ipv4Addr::LOCALHOST, port))
        };
        let mut lobby = TcpStream::connect(self.lobby.driver.address()).unwrap();
        lobby.write_all(&registration(&record)).unwrap();
    }

    /// Starts a SNIS001 server on a new port, which is advertised only by SSLP.
    fn host(&mut self, name: &str) -> SocketAddr {
        let config = ListenConfig {
            address: (Ipv4Addr::LOCALHOST, 0).into(),
            name: name.into(),
            sslp_port: Some(self.sslp_port),
            listing: Listing::Unlisted,
            listed_as: Some(snis001::GAME.listed),
            ..ListenConfig::default()
        };
        let host = EventLoop::new(|io, now| {
            let server = snis001::Server::new(Default::default(), now)?;
            ServerDriver::open(io, &config, Box::new(server), None, now)
        });
        self.host.insert(host.unwrap()).driver.address()
    }

    fn join(
        &self,
        target: Target,
        games: &[&'static Game],
        options: Options,
    ) -> EventLoop<ClientDriver<Station>> {
        let client = Station::new(games, |_| joining(JoinMode::JoinOrCreate), options).unwrap();
        let (lobby_port, sslp_port) = (self.lobby.driver.address().port(), self.sslp_port);
        let config = ClientConfig {
            target,
            search: Search { lobby: None, lobby_port, sslp_port, loopback_only: true },
            timeouts: Timeouts { join: Some(self.timeout), silence: None },
        };
        EventLoop::new(|io, now| Ok(ClientDriver::connect(io, client, config, now))).unwrap()
    }

    fn step(&mut self, station: &mut EventLoop<ClientDriver<Station>>) {
        self.lobby.service(Some(Duration::ZERO)).unwrap();
        while self.lobby.driver.next_change().is_some() {}
        if let Some(host) = &mut self.host {
            host.service(Some(Duration::ZERO)).unwrap();
            while host.driver.poll_event().is_some() {}
        }
        station.service(Some(Duration::from_millis(2))).unwrap();
    }

    /// Runs the client until it has a notice that starts with `awaited`, and returns its notices so
    /// far.
    fn until(
        &mut self,
        station: &mut EventLoop<ClientDriver<Station>>,
        awaited: &str,
    ) -> Vec<String> {
        let (mut seen, start) = (Vec::<String>::new(), Instant::now());
        while !seen.iter().any(|notice| notice.starts_with(awaited)) {
            let ended = station.driver.client.core.ended();
            assert!(start.elapsed() < PATIENCE && ended.is_none(), "{seen:?} {ended:?}");
            self.step(station);
            seen.extend(notices(&mut station.driver.client));
        }
        seen
    }
}

/// Plays each stream to one client that sends a SNIS068 handshake, and then ticks until that client
/// leaves. The receiver gets the handshakes.
fn play_back(streams: Vec<Vec<u8>>) -> (u16, Receiver<[u8; 56]>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let ((report, hellos), port) = (channel(), listener.local_addr().unwrap().port());
    thread::spawn(move || {
        let mut streams = streams.into_iter().peekable();
        while streams.peek().is_some() {
            let (mut client, mut hello) = (listener.accept().unwrap().0, [0; 56]);
            client.read_exact(&mut hello[..7]).unwrap();
            if hello.starts_with(b"SNIS068") {
                client.read_exact(&mut hello[7..]).unwrap();
                let _ = report.send(hello);
                client.write_all(&streams.next().unwrap()).unwrap();
                let tick = wire(&[snis068::Message::LatencyCheck(snis068::Probe::default())]);
                while client.write_all(&tick).is_ok() {
                    thread::sleep(Duration::from_millis(100));
                }
            }
        }
    });
    (port, hellos)
}

/// A port that is bound until the tests end, and on which nothing listens.
fn closed_port() -> u16 {
    let socket = socket2::Socket::new(socket2::Domain::IPV4, socket2::Type::STREAM, None).unwrap();
    socket.bind(&SocketAddr::from((Ipv4Addr::LOCALHOST, 0)).into()).unwrap();
    Box::leak(Box::new(socket)).local_addr().unwrap().as_socket().unwrap().port()
}

fn named(name: &str) -> Target {
    Target::Named(name.into())
}

#[test]
fn a_name_brings_its_protocol_and_a_gate_leads_through_the_lobby() {
    let mut lan = Lan::new();
    let gate_out = capture("gate-out.s2c");
    let beyond = String::from_utf8_lossy(&gate_out[gate_out.len() - 20..]).replace('\0', "");
    let (first, _) = play_back(vec![gate_out]);
    let (second, hellos) = play_back(vec![wire(&[welcome(4242)])]);
    // A lobby keeps listing a server for a while after that server has died.
    lan.list(closed_port(), "SNIS068", &beyond);
    lan.list(second, "SNIS068", &beyond);
    lan.list(first, "SNIS068", "HOME");

    let mut station = lan.join(named("home"), bridge::ALL, Options::default());
    let seen = lan.until(&mut station, "Joined 4242");
    assert_eq!(seen[seen.len() - 2], "Moving");
    assert_eq!(station.driver.client.protocol(), &snis068::PROTOCOL);
    assert_eq!(hellos.recv().unwrap()[7..10], [0, 104, 0]);
}

#[test]
fn an_address_is_tried_with_each_protocol_and_a_refused_ship_is_then_created() {
    let mut lan = Lan::new();
    let (port, hellos) = play_back(vec![capture("refused-wrongpw.s2c"), wire(&[welcome(4242)])]);
    let target = Target::Addresses(vec![(Ipv4Addr::LOCALHOST, port).into()]);
    let mut station = lan.join(target, bridge::ALL, Options::default());
    lan.until(&mut station, "Joined 4242");
    assert_eq!(hellos.try_iter().map(|hello| hello[9]).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn a_client_that_is_stopped_while_it_searches_does_not_blame_the_server() {
    let lan = Lan::new();
    lan.list(play_back(vec![wire(&[welcome(4242)])]).0, "SNIS068", "HOME");
    let mut station = lan.join(named("home"), bridge::ALL, Options::default());
    station.driver.advance(&mut station.io, Instant::now() + 2 * PATIENCE);
    assert_eq!(station.driver.client.core.ended(), None);
}

#[test]
fn a_host_with_no_port_is_asked_what_it_lists() {
    let mut lan = Lan::new();
    lan.list(play_back(vec![wire(&[welcome(4242)])]).0, "SNIS068", "HOME");
    let target = Target::Machine(vec![(Ipv4Addr::LOCALHOST, closed_port()).into()]);
    let mut station = lan.join(target, bridge::ALL, Options::default());
    lan.until(&mut station, "Joined 4242");
}

#[test]
fn another_version_is_named_beside_ours_and_a_missing_server_is_not_found() {
    let mut lan = Lan::new();
    lan.list(closed_port(), "SNIS067", "OLDER");
    lan.host("Oldest");
    let mut failure = |name, timeout| {
        lan.timeout = timeout;
        let mut station = lan.join(named(name), &[&snis068::GAME], Options::default());
        let kind = lan.until(&mut station, "Ended").concat();
        format!("{kind}: {}", station.driver.client.core.ended().unwrap())
    };
    let wrong = "Ended WrongVersion: the server";
    assert_eq!(
        failure("older", PATIENCE),
        format!("{wrong} \"OLDER\" speaks SNIS067, and this client SNIS068")
    );
    assert_eq!(
        failure("oldest", PATIENCE),
        format!("{wrong} \"Oldest\" speaks SNIS001, and this client SNIS068")
    );
    assert_eq!(
        failure("Other", Duration::from_millis(300)),
        "Ended NotFound: found no server named \"Other\" in 300ms, by SSLP or in a lobby"
    );
}

#[test]
fn a_station_waits_for_its_server_and_finds_it_again_on_another_port() {
    let mut lan = Lan::new();
    lan.timeout = Duration::from_secs(2);
    let mut station = lan.join(named("party"), bridge::ALL, RECONNECTING);
    assert_eq!(lan.until(&mut station, "Lost"), ["Lost NotFound"]);
    for _ in 0..2 {
        let address = lan.host("Party");
        lan.until(&mut station, "Back");
        assert_eq!(station.driver.server_address(), Some(address));
        assert_eq!(station.driver.client.mirror().count(), 2);
        lan.host = None;
        assert_eq!(lan.until(&mut station, "Lost"), ["Lost Closed"]);
        assert_eq!(station.driver.client.mirror().count(), 0);
    }
}

#[test]
fn a_server_that_was_given_by_address_is_found_again_by_the_name_that_it_had() {
    let mut lan = Lan::new();
    let (old, hellos) = play_back(vec![wire(&[welcome(1)])]);
    lan.list(play_back(vec![wire(&[welcome(666)])]).0, "SNIS068", "ELSEWHERE");
    lan.list(old, "SNIS068", "HOME");
    let target = Target::Addresses(vec![(Ipv4Addr::LOCALHOST, old).into()]);
    let mut station = lan.join(target, &[&snis068::GAME], RECONNECTING);
    lan.until(&mut station, "Joined 1");
    let start = Instant::now();
    while station.driver.server_name() != Some(b"HOME") {
        assert!(start.elapsed() < PATIENCE);
        lan.step(&mut station);
    }
    lan.list(play_back(vec![wire(&[welcome(2)])]).0, "SNIS068", "HOME");
    close(&mut station.driver.client);
    assert_eq!(lan.until(&mut station, "Back"), ["Lost Closed", "Joined 2", "Back"]);
    assert_eq!(hellos.try_iter().count(), 1);
}
