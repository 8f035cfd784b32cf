//! Captured packets, and helpers that run a driver against blocking sockets.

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

/// A time limit that only a failing test reaches.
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

/// Advances a driver at a chosen time, after reporting every socket as ready.
pub fn step_at(event_loop: &mut EventLoop<impl Driver>, now: Instant) {
    let EventLoop { driver, io, .. } = event_loop;
    for token in (1..500).map(mio::Token) {
        driver.on_ready(io, Ready { token, readable: true, writable: true, closed: false }, now);
    }
    driver.advance(io, now);
}

/// Advances a driver at a chosen time without polling, as happens when a stopped process is
/// resumed.
pub fn resume_at(event_loop: &mut EventLoop<impl Driver>, now: Instant) {
    event_loop.driver.advance(&mut event_loop.io, now);
}

/// Calls `attempt` until it returns a value.
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "timed out");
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

/// Sends one request on a connection that has sent its hello, and reads the reply.
pub fn ask(stream: &mut TcpStream, version: Version, game_type: &str) -> Vec<Record> {
    stream.write_all(filter(game_type).encode()).unwrap();
    let mut header = [0; reply::HEADER_LENGTH];
    stream.read_exact(&mut header).unwrap();
    let mut body = vec![0; reply::body_length(version, header).unwrap()];
    stream.read_exact(&mut body).unwrap();
    body.chunks(version.record_length())
        .map(|bytes| Record::decode(version, bytes).unwrap())
        .collect()
}

pub fn list(lobby: SocketAddr, version: Version) -> Vec<Record> {
    ask(&mut connect(lobby, &hello(version, Role::Client)), version, "SNIS")
}

pub fn full_lobby(request_timeout: Duration) -> (EventLoop<Lobby>, SocketAddr) {
    let quota = Quota { servers_per_ip: MAX_SERVERS, expiry: 10 * PATIENCE, ..Quota::default() };
    let (mut lobby_loop, lobby) = lobby(LobbyConfig { quota, request_timeout, ..on_loopback() });
    for port in 0..=MAX_SERVERS {
        // Keep the connection open until the lobby closes it, so that no local port is left in
        // TIME_WAIT.
        let _server =
            connect(lobby, &registration(&record(Version::V2, &format!("10.0.0.2:{port}"))));
        step(&mut lobby_loop);
    }
    (lobby_loop, lobby)
}

/// Requests the whole list, with a receive buffer that is too small for it.
pub fn reader_that_stalls(lobby: SocketAddr) -> TcpStream {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    socket.connect(&lobby.into()).unwrap();
    let mut stream = TcpStream::from(socket);
    stream.write_all(&capture(Version::V2, "query_all.request")).unwrap();
    stream
}

/// A port that stays reserved, and refuses connections.
pub fn refusing_address() -> (Socket, SocketAddr) {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.bind(&SocketAddr::from(([127, 0, 0, 1], 0)).into()).unwrap();
    let address = socket.local_addr().unwrap().as_socket().unwrap();
    (socket, address)
}

/// An address that never answers while the first value is alive. Linux ignores new connections
/// while a listener's backlog is full.
#[cfg(target_os = "linux")]
pub fn silent_address() -> (impl Sized, SocketAddr) {
    let (listener, address) = refusing_address();
    listener.listen(0).unwrap();
    ((TcpStream::connect(address).unwrap(), listener), address)
}
