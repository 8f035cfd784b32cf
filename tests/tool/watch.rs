//! `watch` against servers that are awkward, and either program when it is stopped.

use std::io::{self, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use snisnet::bridge::snis001::{Hello, Message, Welcome};
use snisnet::protocol::{Login, Typed};

use crate::scratch;
use crate::serve::{QUIET, assert_welcomed, start};
use crate::support::process::{Running, TOOL, outcome, tool};

fn stream_with(early_noops: usize, later_noops: usize) -> Vec<u8> {
    let wire = |message: Message| message.to_frame().unwrap().bytes().to_vec();
    let (noop, welcome) =
        (wire(Message::Noop), wire(Message::IdClientShip(Welcome { ship_id: 1 })));
    [noop.repeat(early_noops), welcome, noop.repeat(later_noops)].concat()
}

/// A server that sends this to its first client.
fn sending(bytes: Vec<u8>, then_closes: bool) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || -> io::Result<u64> {
        let (mut stream, _) = listener.accept()?;
        stream.write_all(&bytes)?;
        if then_closes {
            stream.shutdown(Shutdown::Write)?;
        }
        io::copy(&mut stream, &mut io::sink())
    });
    address
}

fn recorder(server: SocketAddr) -> String {
    format!("watch {server} --only ID_CLIENT_SHIP --record")
}

#[test]
fn a_recording_has_what_precedes_the_welcome_and_all_of_a_burst() {
    for (early, later) in [(3, 3), (0, 400_000), (400_000, 0)] {
        let (sent, path) = (stream_with(early, later), scratch("burst.bin"));
        let (_, _, err) = outcome(tool(&recorder(sending(sent.clone(), true))).arg(&path));
        assert!(err.contains("closed the connection"), "{err}");
        assert!(fs::read(path).unwrap() == sent, "{early} and {later}");
    }
}

#[test]
fn a_signal_leaves_a_whole_recording() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        let (sent, path) = (stream_with(1000, 0), scratch("signalled.bin"));
        let mut watch = Running::new(tool(&recorder(sending(sent.clone(), false))).arg(&path));
        watch.output.find("ID_CLIENT_SHIP");
        assert!(watch.stop_with(signal).success());
        assert!(fs::read(path).unwrap() == sent);
    }
}

#[test]
fn a_recording_that_finds_no_room_fails_aloud() {
    let watch = recorder(sending(stream_with(0, 100_000), false));
    let script = format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" {watch} \"$1\"");
    let (code, _, err) =
        outcome(Command::new("sh").args(["-c", &script, TOOL]).arg(scratch("full.bin")));
    assert!(code == 1 && err.contains("cannot record to"), "{err}");
}

#[test]
fn a_recording_that_is_stopped_before_the_join_is_a_failure() {
    const NOOP: [u8; 2] = [0xff, 0xff];
    let (server, path) = (sending(NOOP.into(), false), scratch("unjoined.bin"));
    let mut watch = Running::new(tool(&format!("watch {server} --record")).arg(&path));
    watch.output.find("NOOP");
    assert_eq!(watch.stop_with(libc::SIGINT).code(), Some(1));
    assert!(!path.exists());
}

#[test]
fn a_timeout_without_a_join_is_a_failure() {
    let mute = sending(Vec::new(), false);
    let (code, _, err) = outcome(&mut tool(&format!("watch {mute} --timeout 0.3")));
    assert!(code == 1 && err.contains("did not join in 300ms"), "{err}");
}

#[test]
fn watch_outlasts_being_stopped_for_longer_than_its_silence_timeout() {
    let (_server, address) = start(&mut tool(&format!("{QUIET} --port 0")));
    let mut watch = Running::new(&mut tool(&format!("watch {address} --only SHIP_SDATA")));
    watch.output.next();
    watch.child.signal(libc::SIGSTOP);
    thread::sleep(Duration::from_millis(10_500));
    watch.child.signal(libc::SIGCONT);
    (0..20).for_each(|_| drop(watch.output.next()));
    assert!(watch.stop_with(libc::SIGINT).success());
}

#[test]
fn logins_that_came_while_the_server_was_stopped_are_taken() {
    let (server, address) = start(&mut tool(&format!("{QUIET} --port 0 --handshake-timeout 2")));
    let mut waiting: Vec<_> = (0..100).map(|_| TcpStream::connect(address).unwrap()).collect();
    assert_welcomed(&mut crate::serve::join(address, "Last"));
    server.child.signal(libc::SIGSTOP);
    let login = Hello::new(&Login::new(b"Kite", b"", 0)).unwrap().handshake().unwrap();
    waiting.iter_mut().for_each(|stream| stream.write_all(&login).unwrap());
    thread::sleep(Duration::from_millis(2200));
    server.child.signal(libc::SIGCONT);
    waiting.iter_mut().for_each(assert_welcomed);
}
