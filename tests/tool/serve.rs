//! `snisnet serve`.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::Command;

use snisnet::bridge::snis001::{Hello, Message, ROLE_ALL};
use snisnet::protocol::{Login, Typed};

use crate::support::process::{PATIENCE, Running, TOOL, outcome, tool};
use crate::{json_lines, scratch};

pub const QUIET: &str = "serve --bind 127.0.0.1 --no-lobby --no-advertise";

pub fn start(command: &mut Command) -> (Running, SocketAddr) {
    let server = Running::new(command);
    let line = server.output.find("is listening on");
    let address = line.split(' ').find_map(|word| word.parse().ok()).unwrap();
    (server, address)
}

pub fn join(server: SocketAddr, ship: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
        .write_all(
            &Hello::new(&Login::new(ship.as_bytes(), b"hunter2", ROLE_ALL))
                .unwrap()
                .handshake()
                .unwrap(),
        )
        .unwrap();
    stream
}

pub fn assert_welcomed(stream: &mut TcpStream) {
    let mut opcode = [0; 2];
    stream.read_exact(&mut opcode).unwrap();
    assert_eq!(opcode, [0, 106]);
}

#[test]
fn it_is_found_stops_cleanly_and_restarts_at_once() {
    let sslp_port = crate::support::ports::reserve_udp_port();
    let finder = Running::new(&mut tool(&format!(
        "find --json --loopback --lobby-port 1 --sslp-port {sslp_port}"
    )));
    let mut port = 0;
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        let flags = format!("--port {port} --name Party --lobby-port 0 --sslp-port {sslp_port}");
        let (mut server, address) = start(&mut tool(&format!("serve --bind localhost {flags}")));
        port = address.port();
        let found = &json_lines(&finder.output.next())[0];
        assert!(found["event"] == "found" && found["name"] == "Party" && found["port"] == port);
        let mut client = join(address, "Kite");
        assert_welcomed(&mut client);
        assert!(server.stop_with(signal).success());
        client.read_to_end(&mut Vec::new()).unwrap();
        assert_eq!(json_lines(&finder.output.next())[0]["event"], "lost");
    }
}

#[test]
fn joins_and_leaves_are_logged_with_reasons_and_no_password() {
    let (server, address) = start(&mut tool(&format!("{QUIET} --port 0 --max-clients 1")));
    let mut first = join(address, "Kite");
    assert_welcomed(&mut first);
    let _second = join(address, "Hawk");
    let (joined, refused) = (server.log.next_stamped(), server.log.next_stamped());
    first.write_all(&[0x77, 0x77]).unwrap();
    let from = first.local_addr().unwrap();
    assert_eq!(joined, format!("client 1 at {from} joined \"Kite\" (ship 85)"));
    assert!(refused.ends_with("did not join: the server is full: --max-clients is 1"), "{refused}");
    let left = format!("client 1 at {from} left \"Kite\": unknown opcode 30583 at offset 53");
    assert_eq!(server.log.next_stamped(), left);
}

#[test]
fn a_taken_port_and_bad_flags_are_explained() {
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = holder.local_addr().unwrap().port();
    let (code, _, err) = outcome(&mut tool(&format!("{QUIET} --port {port}")));
    assert!(
        code == 1 && err.contains(&format!("127.0.0.1:{port}")) && err.contains("--port"),
        "{err}"
    );
    let (code, _, err) = outcome(&mut tool(&format!("{QUIET} --name {}", "n".repeat(33))));
    assert!(code == 2 && err.contains("the limit is 32"), "{err}");
    let (code, _, err) = outcome(&mut tool(&format!("{QUIET} --max-objects 10")));
    assert!(code == 2 && err.contains("--max-objects is 10"), "{err}");
}

const FEW_DESCRIPTORS: usize = 24;

fn with_few_descriptors() -> Command {
    let script = format!("ulimit -n {FEW_DESCRIPTORS} && exec \"$0\" {QUIET} --port 0");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, TOOL]);
    shell
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_descriptors_neither_spins_nor_stops_it() {
    let (server, address) = start(&mut with_few_descriptors());
    let mut healthy = join(address, "Kite");
    assert_welcomed(&mut healthy);
    let crowd: Vec<_> = (0..40).map(|_| join(address, "Crowd")).collect();
    server.log.find("cannot accept a connection");

    // Processor time, in hundredths of a second, does not depend on how busy the machine is.
    let cpu_ticks = || {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.child.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>()
    };
    let before = cpu_ticks();
    healthy.read_exact(&mut [0; 32_000]).unwrap();
    assert!(cpu_ticks() - before < 50, "it used half a second of processor in two of waiting");

    drop(crowd);
    assert_welcomed(&mut join(address, "Late"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_last_descriptor_is_usable() {
    let (server, address) = start(&mut with_few_descriptors());
    let open = std::fs::read_dir(format!("/proc/{}/fd", server.child.id())).unwrap().count();
    let mut clients = Vec::new();
    for _ in open..FEW_DESCRIPTORS {
        clients.push(join(address, "Kite"));
        assert_welcomed(clients.last_mut().unwrap());
    }
}

#[test]
fn a_client_that_never_reads_is_dropped_while_others_play() {
    let flags = "--port 0 --stall-timeout 0.5 --shots-per-second 500";
    let (server, address) = start(&mut tool(&format!("{QUIET} {flags}")));
    let (mut deaf, mut healthy) = (join(address, "Deaf"), join(address, "Kite"));
    std::thread::spawn(move || std::io::copy(&mut healthy, &mut std::io::sink()));
    deaf.write_all(&Message::RequestLaser.to_frame().unwrap().bytes().repeat(20_000)).unwrap();
    let left = server.log.find("left");
    assert!(left.contains("\"Deaf\": it has not read its updates") && left.ends_with("for 500ms"));
}

#[test]
fn watch_prints_and_records_what_decode_reads_back() {
    let (_server, address) = start(&mut tool(&format!("{QUIET} --port 0")));
    let recording = scratch("watched.bin");
    let watch = |flags: &str| {
        let mut command = tool(&format!("watch {address} --json {flags}--record"));
        command.arg(&recording);
        command
    };
    let mut watcher = Running::new(&mut watch(""));
    let live: Vec<_> = (0..300).map(|_| watcher.output.next()).collect();
    assert!(watcher.stop_with(libc::SIGINT).success());
    let (code, replay, _) = outcome(tool("decode --json").arg(&recording));
    assert!(code == 0 && replay.lines().take(300).eq(&live));
    assert_eq!(json_lines(&live[0])[0]["name"], "ID_CLIENT_SHIP");

    let (code, _, err) = outcome(&mut watch(&format!("--timeout {} ", PATIENCE.as_secs())));
    assert!(code == 1 && err.contains("cannot record"), "an old recording was overwritten");
}

#[test]
fn watch_says_why_it_cannot_join() {
    let closed = socket2::Socket::new(socket2::Domain::IPV4, socket2::Type::STREAM, None).unwrap();
    closed.bind(&SocketAddr::from(([127, 0, 0, 1], 0)).into()).unwrap();
    let address = closed.local_addr().unwrap().as_socket().unwrap();
    let (code, _, err) = outcome(&mut tool(&format!("watch {address}")));
    assert!(code == 1 && err.contains("refused"), "{err}");
    let (code, _, err) = outcome(&mut tool(&format!("watch {address} --timeout 0")));
    assert!(code == 2 && err.contains("above 0"), "{err}");
}

/// If the listener paused for 100 ms after each failed accept, the newcomer would wait for over a
/// minute.
#[cfg(target_os = "linux")]
#[test]
fn silent_connections_that_take_every_descriptor_do_not_hold_up_a_newcomer() {
    let (_server, address) = start(&mut with_few_descriptors());
    let _silent: Vec<_> = (0..700).map(|_| TcpStream::connect(address).unwrap()).collect();
    assert_welcomed(&mut join(address, "Late"));
}
