//! Captures, and a way to run a driver beside blocking sockets.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use snisnet::lobby::{
    Filter, MAX_SERVERS, Quota, Record, Role, Text, Version, hello, registration, reply,
};
use snisnet::net::lobby::{Lobby, LobbyConfig};
use snisnet::net::{Driver, EventLoop, Ready};
use socket2::{Domain, Socket, Type};

/// Only ends a hang.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn capture(version: Version, name: &str) -> Vec<u8> {
    let root = env!("CARGO_MANIFEST_DIR");
    std::fs::read(format!("{root}/tests/data/ssgl/v{}_{name}.bin", version.number())).unwrap()
}

pub fn record(version: Version, address: &str) -> Record {
    Record { game_type: Text::truncated(b"SNIS"), ..Record::new(version, address.parse().unwrap()) }
}

pub fn filter(game_type: &str) -> Filter {
    Filter(Text::truncated(game_type.as_bytes()))
}

pub fn v4(address: SocketAddr) -> SocketAddrV4 {
    address.to_string().parse().unwrap()
}

pub fn on_loopback() -> LobbyConfig {
    LobbyConfig { address: (Ipv4Addr::LOCALHOST, 0).into(), ..LobbyConfig::default() }
}

pub fn lobby(config: LobbyConfig) -> (EventLoop<Lobby>, SocketAddr) {
    let lobby = EventLoop::new(|io, now| Lobby::bind(io, config, now)).unwrap();
    let address = lobby.driver.address();
    (lobby, address)
}

pub fn step(event_loop: &mut EventLoop<impl Driver>) {
    event_loop.service(Some(Duration::ZERO)).unwrap();
}

/// A round at a chosen time, in which every socket is said to be ready.
pub fn step_at(event_loop: &mut EventLoop<impl Driver>, now: Instant) {
    let EventLoop { driver, io, .. } = event_loop;
    for token in (1..500).map(mio::Token) {
        driver.on_ready(io, Ready { token, readable: true, writable: true, closed: false }, now);
    }
    driver.advance(io, now);
}

/// A round at a chosen time with no news from the poller, as when a stopped process goes on.
pub fn resume_at(event_loop: &mut EventLoop<impl Driver>, now: Instant) {
    event_loop.driver.advance(&mut event_loop.io, now);
}

/// Calls `attempt` until it gives something.
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let give_up = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < give_up, "waited in vain");
        thread::sleep(Duration::from_millis(1));
    }
}

/// Services `event_loop` while `peer` blocks on another thread.
pub fn serving<T: Send>(
    event_loop: &mut EventLoop<impl Driver>,
    peer: impl FnOnce() -> T + Send,
) -> T {
    thread::scope(|scope| {
        let peer = scope.spawn(peer);
        eventually(|| {
            step(event_loop);
            peer.is_finished().then_some(())
        });
        peer.join().unwrap()
    })
}

pub fn log_of(event_loop: &mut EventLoop<impl Driver>) -> Vec<String> {
    std::iter::from_fn(|| event_loop.io.log.pop()).map(|(_, line)| line).collect()
}

pub fn connect(lobby: SocketAddr, bytes: &[u8]) -> TcpStream {
    let mut stream = TcpStream::connect(lobby).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(bytes).unwrap();
    stream
}

/// Waits for the lobby to hang up, which it may do with a reset, having sent nothing more.
pub fn assert_closed(mut stream: TcpStream) {
    match stream.read(&mut [0]) {
        Ok(count) => assert_eq!(count, 0),
        Err(error) => assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset),
    }
}

/// One round on a connection that has said hello.
pub fn ask(stream: &mut TcpStream, version: Version, game_type: &str) -> Vec<Record> {
    stream.write_all(filter(game_type).encode()).unwrap();
    let mut header = [0; reply::HEADER_LENGTH];
    stream.read_exact(&mut header).unwrap();
    let mut body = vec![0; reply::body_length(version, header).unwrap()];
    stream.read_exact(&mut body).unwrap();
    body.chunks(version.record_length()).map(|it| Record::decode(version, it).unwrap()).collect()
}

pub fn list(lobby: SocketAddr, version: Version) -> Vec<Record> {
    ask(&mut connect(lobby, &hello(version, Role::Client)), version, "SNIS")
}

pub fn full_lobby(request_timeout: Duration) -> (EventLoop<Lobby>, SocketAddr) {
    let quota = Quota { servers_per_ip: MAX_SERVERS, expiry: 10 * PATIENCE, ..Quota::default() };
    let (mut host, lobby) = lobby(LobbyConfig { quota, request_timeout, ..on_loopback() });
    for port in 0..=MAX_SERVERS {
        // Kept open until the lobby has closed its end, so that no local port is left waiting.
        let _server =
            connect(lobby, &registration(&record(Version::V2, &format!("10.0.0.2:{port}"))));
        step(&mut host);
    }
    (host, lobby)
}

/// Asks for everything, with a window too small to take it.
pub fn reader_that_stalls(lobby: SocketAddr) -> TcpStream {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    socket.connect(&lobby.into()).unwrap();
    let mut stream = TcpStream::from(socket);
    stream.write_all(&capture(Version::V2, "query_all.request")).unwrap();
    stream
}

/// A port that is ours, and refuses connections.
pub fn bound() -> (Socket, SocketAddr) {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.bind(&SocketAddr::from(([127, 0, 0, 1], 0)).into()).unwrap();
    let address = socket.local_addr().unwrap().as_socket().unwrap();
    (socket, address)
}

/// An address that never answers while the first value lives: Linux ignores callers while a
/// listener's queue is full.
#[cfg(target_os = "linux")]
pub fn silent_address() -> (impl Sized, SocketAddr) {
    let (listener, address) = bound();
    listener.listen(0).unwrap();
    ((TcpStream::connect(address).unwrap(), listener), address)
}
