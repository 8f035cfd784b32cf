//! The TCP layer that the lobby and game connections use: connecting, failing and closing.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use snisnet::net::tcp::{Closing, Connector, Received, Stream};
use snisnet::net::{Driver, EventLoop, Io, Ready};
use snisnet::{ErrorKind, Result};
use socket2::SockRef;

use super::support::*;

struct Sockets {
    connector: Option<Connector>,
    connected: Option<Result<Stream>>,
    closing: Closing,
}

impl Driver for Sockets {
    fn on_ready(&mut self, _io: &mut Io, ready: Ready, _now: Instant) {
        if let Some(connector) = &mut self.connector {
            connector.on_ready(ready);
        }
        self.closing.on_ready(ready);
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        if let Some(outcome) =
            self.connector.as_mut().and_then(|connector| connector.advance(io, now).transpose())
        {
            (self.connector, self.connected) = (None, Some(outcome));
        }
        self.closing.advance(io, now);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let connector = self.connector.as_ref().and_then(Connector::deadline);
        connector.into_iter().chain(self.closing.deadline(now)).min()
    }

    fn has_events(&self) -> bool {
        self.connected.is_some()
    }
}

fn sockets(linger: Duration, max_streams: usize) -> EventLoop<Sockets> {
    let closing = Closing::new(linger, max_streams);
    EventLoop::new(|_, _| Ok(Sockets { connector: None, connected: None, closing })).unwrap()
}

fn connect_to_any(local: &mut EventLoop<Sockets>, addresses: &[SocketAddr]) -> Result<Stream> {
    local.driver.connector = Some(Connector::new(addresses.iter().copied(), Instant::now()));
    local.service(Some(PATIENCE)).unwrap();
    local.driver.connected.take().expect("still connecting")
}

fn pair(local: &mut EventLoop<Sockets>) -> (Stream, TcpStream) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let stream = connect_to_any(local, &[listener.local_addr().unwrap()]).unwrap();
    let peer = listener.accept().unwrap().0;
    peer.set_read_timeout(Some(PATIENCE)).unwrap();
    (stream, peer)
}

#[cfg(target_os = "linux")]
#[test]
fn a_silent_address_and_a_refusing_one_do_not_hide_one_that_works() {
    let ((_full, silent), (_closed, refusing)) = (silent_address(), refusing_address());
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let working = listener.local_addr().unwrap();
    let stream = connect_to_any(&mut sockets(PATIENCE, 1), &[silent, refusing, working]).unwrap();
    assert_eq!(stream.peer(), working);
}

#[test]
fn connecting_fails_once_every_address_has_failed() {
    let ((_first, first), (_last, last)) = (refusing_address(), refusing_address());
    let mut local = sockets(PATIENCE, 1);
    let error = connect_to_any(&mut local, &[first, last]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Refused);
    assert!(error.to_string().contains(&last.to_string()), "{error}");
    assert_eq!(connect_to_any(&mut local, &[]).unwrap_err().kind(), ErrorKind::Resolve);
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_reported_after_the_input_that_came_before_it() {
    for resets in [true, false] {
        let (mut stream, mut peer) = pair(&mut sockets(PATIENCE, 1));
        peer.write_all(b"last words").unwrap();
        SockRef::from(&peer).set_linger(resets.then_some(Duration::ZERO)).unwrap();
        drop(peer);
        eventually(|| (stream.write(b"?") == 0).then_some(()));
        let mut buffer = [0; 64];
        assert_eq!(stream.read(&mut buffer).unwrap(), Received::Bytes(10));
        let expected =
            if resets { Err(std::io::ErrorKind::ConnectionReset) } else { Ok(Received::End) };
        assert_eq!(stream.read(&mut buffer).map_err(|cause| cause.kind()), expected);
    }
}

/// More bytes than the kernel's buffers hold.
const LONG: usize = 8 << 20;

/// Writes before and after reading to the end, which would fail if the connection were reset.
/// Returns the number of bytes read.
fn talk_through_the_close(mut peer: TcpStream) -> usize {
    peer.write_all(&vec![0; LONG]).unwrap();
    let count = peer.read_to_end(&mut Vec::new()).unwrap();
    peer.write_all(&vec![0; LONG]).unwrap();
    count
}

#[test]
fn a_lingering_close_sends_the_last_bytes_and_never_resets() {
    let mut local = sockets(2 * PATIENCE, 1);
    let (stream, peer) = pair(&mut local);
    local.driver.closing.add(&mut local.io, stream, vec![7; LONG], Instant::now());
    assert_eq!(serving(&mut local, || talk_through_the_close(peer)), LONG);
    eventually(|| {
        step(&mut local);
        local.timeout().is_none().then_some(())
    });
}

#[test]
fn a_blocking_close_reports_whether_the_peer_closed_too() {
    let mut local = sockets(PATIENCE, 1);
    let (stream, peer) = pair(&mut local);
    let peer = thread::spawn(|| talk_through_the_close(peer));
    assert!(stream.finish(&mut local.io, vec![7; LONG], PATIENCE));
    assert_eq!(peer.join().unwrap(), LONG);

    let (stream, mut peer) = pair(&mut local);
    peer.write_all(b"unread").unwrap();
    assert!(!stream.finish(&mut local.io, b"bye".into(), Duration::from_millis(20)));
    assert_eq!(peer.read_to_end(&mut Vec::new()).unwrap(), 3);
}

#[test]
fn lingering_is_bounded_in_time_and_in_number() {
    let mut local = sockets(PATIENCE, 2);
    let now = Instant::now();
    let mut peers = Vec::new();
    for later in 0..4 {
        let (stream, peer) = pair(&mut local);
        local.driver.closing.add(&mut local.io, stream, vec![], now + later * PATIENCE);
        peers.push(peer);
    }
    let closing = &mut local.driver.closing;
    assert_eq!(closing.deadline(now), Some(now + 3 * PATIENCE));
    closing.advance(&mut local.io, now + 4 * PATIENCE);
    assert_eq!(closing.deadline(now), None);
}
