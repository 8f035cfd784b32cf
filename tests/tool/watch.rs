//! `watch` against servers that misbehave, and `watch` and `serve` when a signal stops them.

use std::io::{self, Write};
use std::net::{Shutdown, SocketAddr, TcpListener};
use std::process::Command;
use std::ptr::null_mut;
use std::{fs, thread};

use snisnet::bridge::snis001::{Message, Welcome};
use snisnet::protocol::Typed;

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

/// Stopping a process interrupts its wait for the network. `connections::loopback` has the tests of
/// a pause that outlasts a timeout.
#[test]
fn watch_and_serve_carry_on_after_being_stopped_and_continued() {
    let (server, address) = start(&mut tool(&format!("{QUIET} --port 0")));
    let mut watch = Running::new(&mut tool(&format!("watch {address} --only SHIP_SDATA")));
    watch.output.next();
    for process in [&watch.child, &server.child] {
        process.signal(libc::SIGSTOP);
        // SAFETY: the status pointer may be NULL.
        let stopped = unsafe { libc::waitpid(process.id() as i32, null_mut(), libc::WUNTRACED) };
        assert_eq!(stopped, process.id() as i32);
        process.signal(libc::SIGCONT);
    }
    assert_welcomed(&mut crate::serve::join(address, "Later"));
    for _ in 0..5 {
        watch.output.next();
    }
    assert!(watch.stop_with(libc::SIGINT).success());
}
