//! The tool's behaviour when the reader of its output is slow, stuck or gone.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::os::fd::FromRawFd;
use std::process::Stdio;
use std::ptr::null_mut;

use crate::serve::{QUIET, assert_welcomed, join};
use crate::support::process::{Lines, PATIENCE, Process, Running, outcome, tool};
use crate::{DATA, json_lines};

/// Opens a pseudo-terminal. Returns the side that shows the output, and the side that a program
/// writes to.
fn terminal() -> (File, File) {
    let (mut screen, mut device) = (0, 0);
    // SAFETY: the call fills in two new descriptors, and the other arguments may be null.
    unsafe {
        let made = libc::openpty(&mut screen, &mut device, null_mut(), null_mut(), null_mut());
        assert_eq!(made, 0);
        (File::from_raw_fd(screen), File::from_raw_fd(device))
    }
}

fn first_line(stream: impl Read) -> String {
    BufReader::with_capacity(1, stream).lines().next().unwrap().unwrap()
}

fn join_and_leave(server: SocketAddr, times: usize) {
    for _ in 0..times {
        assert_welcomed(&mut join(server, "Kite"));
    }
}

fn listening_address(event: &str) -> SocketAddr {
    ([127, 0, 0, 1], json_lines(event)[0]["port"].as_u64().unwrap() as u16).into()
}

fn on_loopback() -> String {
    let port = crate::support::ports::reserve_udp_port();
    format!("--loopback --sslp-port {port}")
}

#[test]
fn a_terminal_that_nobody_reads_stops_neither_the_game_nor_a_signal() {
    let (screen, device) = terminal();
    let mut command = tool(&format!("{QUIET} --port 0"));
    let mut server = Process::new(command.stdout(device.try_clone().unwrap()).stderr(device));
    join_and_leave(first_line(&screen).split(' ').find_map(|word| word.parse().ok()).unwrap(), 800);
    assert!(server.stop_with(libc::SIGTERM).success());
}

#[test]
fn events_that_are_dropped_from_a_full_queue_are_counted() {
    const CLIENTS: usize = 4500;
    let ((events, output), (log, errors)) = (io::pipe().unwrap(), io::pipe().unwrap());
    let mut command = tool(&format!("{QUIET} --port 0 --json"));
    let mut server = Process::new(command.stdout(output).stderr(errors));
    let (address, log) = (listening_address(&first_line(&events)), Lines::of(log));
    join_and_leave(address, CLIENTS);

    let events = Lines::of(events);
    log.find("lines of output were not read, and dropped");
    assert!(server.stop_with(libc::SIGTERM).success());
    let lines = std::iter::repeat_with(|| json_lines(&events.next()).remove(0));
    let (mut printed, mut dropped) = (0, 0);
    for event in lines {
        dropped += event["dropped"].as_u64().unwrap_or(0) as usize;
        match event["event"].as_str().unwrap() {
            "stopped" => break,
            _ => printed += 1,
        }
    }
    // There is one event for the crew, and two for each client. The server may have stopped before
    // it saw the last client leave.
    assert!(dropped > 0 && (2 * CLIENTS..=2 * CLIENTS + 1).contains(&(printed + dropped)));
}

#[test]
fn a_service_outlives_its_reader() {
    let (events, output) = io::pipe().unwrap();
    let mut command = tool(&format!("{QUIET} --port 0 --json"));
    let mut server = Process::new(command.stdout(output).stderr(Stdio::null()));
    join_and_leave(listening_address(&first_line(events)), 20);
    assert!(server.stop_with(libc::SIGTERM).success());
}

#[test]
fn find_ends_with_its_reader_though_it_has_no_more_to_print() {
    let lan = on_loopback();
    let _service = Running::new(&mut tool(&format!("advertise SNIS001 Party 5000 {lan}")));
    let (head, output) = io::pipe().unwrap();
    let mut command = tool(&format!("find --json {lan}"));
    let mut finder = Process::new(command.stdout(output).stderr(Stdio::null()));
    assert!(first_line(head).contains("Party"));
    assert!(finder.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn find_fails_when_its_only_result_cannot_be_written() {
    let lan = on_loopback();
    let _service = Running::new(&mut tool(&format!("advertise SNIS001 Party 5000 {lan}")));
    let mut command = tool(&format!("find {lan}"));
    let (code, _, err) = outcome(command.stdout(File::create("/dev/full").unwrap()));
    assert!(code == 1 && err.matches("cannot write the output").count() == 1, "{err}");
}

#[test]
fn decode_ends_with_its_reader_though_its_input_stays_open() {
    let ((input, mut feed), (head, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
    let mut decoder = Process::new(tool("decode -").stdin(input).stdout(output));
    feed.write_all(&WELCOME).unwrap();
    assert!(first_line(head).contains("ID_CLIENT_SHIP"));
    assert!(decoder.wait().unwrap().success());
}

const WELCOME: [u8; 6] = [0, 106, 0, 0, 0, 85];

/// A `watch` whose output has not been read, after it has received more from its server than the
/// socket buffers can hold.
struct UnreadWatch {
    watch: Process,
    output: io::PipeReader,
    log: Lines,
    connection: TcpStream,
    sent: Vec<u8>,
}

impl UnreadWatch {
    fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let ((output, writer), (log, errors)) = (io::pipe().unwrap(), io::pipe().unwrap());
        let mut command = tool(&format!("watch {}", listener.local_addr().unwrap()));
        let watch = Process::new(command.stdout(writer).stderr(errors));
        let (mut connection, _) = listener.accept().unwrap();
        socket2::SockRef::from(&connection).set_send_buffer_size(16 * 1024).unwrap();
        connection.set_write_timeout(Some(PATIENCE)).unwrap();
        connection.read_exact(&mut [0; 53]).unwrap();
        let capture = std::fs::read(format!("{DATA}/snis001/tour.s2c.bin")).unwrap();
        let sent = capture.repeat(2_000_000_usize.div_ceil(capture.len()));
        connection.write_all(&sent).unwrap();
        Self { watch, output, log: Lines::of(log), connection, sent }
    }
}

#[test]
fn watch_keeps_up_with_its_server_and_loses_nothing_while_its_reader_is_away() {
    let UnreadWatch { mut watch, output, connection, sent, .. } = UnreadWatch::new();
    connection.shutdown(std::net::Shutdown::Write).unwrap();
    let path = crate::scratch("sent-to-watch.bin");
    std::fs::write(&path, sent).unwrap();
    let (_, expected, _) = outcome(tool("decode").arg(path));
    assert!(io::read_to_string(output).unwrap() == expected);
    watch.wait().unwrap();
}

#[test]
fn a_signal_ends_a_watch_that_is_not_read_and_the_lost_output_is_reported() {
    let mut unread = UnreadWatch::new();
    assert_eq!(unread.watch.stop_with(libc::SIGTERM).code(), Some(1));
    unread.log.find("bytes of output were not read, and are lost");
    assert!(io::read_to_string(unread.output).unwrap().ends_with('\n'));
}
