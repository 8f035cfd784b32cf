//! The TCP layer under the lobby and the game: dialling, failing and closing.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use snisnet::net::tcp::{Closing, Connector, Received, Stream};
use snisnet::net::{Driver, EventLoop, Io, Ready};
use snisnet::{ErrorKind, Result};
use socket2::SockRef;

use crate::support::*;

struct Sockets {
    connector: Option<Connector>,
    dialled: Option<Result<Stream>>,
    closing: Closing,
}

impl Driver for Sockets {
    fn on_ready(&mut self, _io: &mut Io, ready: Ready, _now: Instant) {
        self.connector.iter_mut().for_each(|connector| connector.on_ready(ready));
        self.closing.on_ready(ready);
    }

    fn advance(&mut self, io: &mut Io, now: Instant) {
        if let Some(outcome) =
            self.connector.as_mut().and_then(|it| it.advance(io, now).transpose())
        {
            (self.connector, self.dialled) = (None, Some(outcome));
        }
        self.closing.advance(io, now);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let connector = self.connector.as_ref().and_then(Connector::deadline);
        connector.into_iter().chain(self.closing.deadline(now)).min()
    }

    fn has_events(&self) -> bool {
        self.dialled.is_some()
    }
}

fn sockets(linger: Duration, most: usize) -> EventLoop<Sockets> {
    let closing = Closing::new(linger, most);
    EventLoop::new(|_, _| Ok(Sockets { connector: None, dialled: None, closing })).unwrap()
}

fn dial(ours: &mut EventLoop<Sockets>, addresses: &[SocketAddr]) -> Result<Stream> {
    ours.driver.connector = Some(Connector::new(addresses.iter().copied(), Instant::now()));
    ours.service(Some(PATIENCE)).unwrap();
    ours.driver.dialled.take().expect("still dialling")
}

fn pair(ours: &mut EventLoop<Sockets>) -> (Stream, TcpStream) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let stream = dial(ours, &[listener.local_addr().unwrap()]).unwrap();
    let peer = listener.accept().unwrap().0;
    peer.set_read_timeout(Some(PATIENCE)).unwrap();
    (stream, peer)
}

#[cfg(target_os = "linux")]
#[test]
fn a_silent_address_and_a_refusing_one_do_not_hide_one_that_works() {
    let ((_full, silent), (_closed, refusing)) = (silent_address(), bound());
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let working = listener.local_addr().unwrap();
    let stream = dial(&mut sockets(PATIENCE, 1), &[silent, refusing, working]).unwrap();
    assert_eq!(stream.peer(), working);
}

#[test]
fn dialling_fails_once_every_address_has() {
    let ((_first, first), (_last, last)) = (bound(), bound());
    let mut ours = sockets(PATIENCE, 1);
    let error = dial(&mut ours, &[first, last]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Refused);
    assert!(error.to_string().contains(&last.to_string()), "{error}");
    assert_eq!(dial(&mut ours, &[]).unwrap_err().kind(), ErrorKind::Resolve);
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

/// More than the kernel takes at once.
const LONG: usize = 8 << 20;

/// Talks before and after reading to the end, which a reset would spoil. Returns the bytes read.
fn talk_through_the_close(mut peer: TcpStream) -> usize {
    peer.write_all(&vec![0; LONG]).unwrap();
    let count = peer.read_to_end(&mut Vec::new()).unwrap();
    peer.write_all(&vec![0; LONG]).unwrap();
    count
}

#[test]
fn a_lingering_close_sends_the_last_bytes_and_never_resets() {
    let mut ours = sockets(2 * PATIENCE, 1);
    let (stream, peer) = pair(&mut ours);
    ours.driver.closing.add(&mut ours.io, stream, vec![7; LONG], Instant::now());
    assert_eq!(serving(&mut ours, || talk_through_the_close(peer)), LONG);
    eventually(|| {
        step(&mut ours);
        ours.timeout().is_none().then_some(())
    });
}

#[test]
fn a_waiting_close_says_whether_the_peer_closed_too() {
    let mut ours = sockets(PATIENCE, 1);
    let (stream, peer) = pair(&mut ours);
    let peer = thread::spawn(|| talk_through_the_close(peer));
    assert!(stream.finish(&mut ours.io, vec![7; LONG], PATIENCE));
    assert_eq!(peer.join().unwrap(), LONG);

    let (stream, mut peer) = pair(&mut ours);
    peer.write_all(b"unread").unwrap();
    assert!(!stream.finish(&mut ours.io, b"bye".into(), Duration::from_millis(20)));
    assert_eq!(peer.read_to_end(&mut Vec::new()).unwrap(), 3);
}

#[test]
fn lingering_is_bounded_in_time_and_in_number() {
    let mut ours = sockets(PATIENCE, 2);
    let now = Instant::now();
    let mut peers = Vec::new();
    for later in 0..4 {
        let (stream, peer) = pair(&mut ours);
        ours.driver.closing.add(&mut ours.io, stream, vec![], now + later * PATIENCE);
        peers.push(peer);
    }
    let closing = &mut ours.driver.closing;
    assert_eq!(closing.deadline(now), Some(now + 3 * PATIENCE));
    closing.advance(&mut ours.io, now + 4 * PATIENCE);
    assert_eq!(closing.deadline(now), None);
}
