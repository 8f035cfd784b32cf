//! Today's client hosted from C by benches/engine/today.c, beside the floor.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::os::fd::AsRawFd;
use std::process::Command;
use std::time::{Duration, Instant};

use mio::unix::SourceFd;
use mio::{Events, Interest, Poll, Token};
use snisnet::games::snis068::*;
use snisnet::protocol::{CText, Sender, Typed};

use crate::compare::Subject;
use crate::rows::in_c;

const WARM_UP: Duration = Duration::from_secs(3);
const MEASURED: Duration = Duration::from_secs(6);
const PROBE_LENGTH: usize = 17;

struct Row {
    objects: usize,
    crews: usize,
    stations: usize,
    near: f64,
    /// The game's client sends back the end of each pass. The floor reads nothing.
    echoes: bool,
}

/// Coming through a gate makes the ship or joins it, whichever client is first.
fn handshake(crew: usize) -> io::Result<Vec<u8>> {
    let ship_name = CText::new(format!("S{crew}").as_bytes());
    let hello = Hello { warp_gate: 0, roles: ROLE_ALL, ship_name, ..Hello::default() };
    let login = Message::UpdatePlayer(hello).to_frame().map_err(io::Error::other)?;
    Ok([PROTOCOL.tag.as_bytes(), &[0], login.bytes()].concat())
}

/// Returns the bytes that arrived.
fn listen(
    poll: &mut Poll,
    streams: &mut [TcpStream],
    echoes: bool,
    time: Duration,
) -> io::Result<usize> {
    let (mut events, mut buffer) = (Events::with_capacity(1024), vec![0; 1 << 20]);
    let (end, mut total) = (Instant::now() + time, 0);
    while let Some(left) = end.checked_duration_since(Instant::now()) {
        poll.poll(&mut events, Some(left))?;
        for event in &events {
            let stream = &mut streams[event.token().0];
            let count = match stream.read(&mut buffer) {
                Ok(0) => return Err(io::Error::other("a client was cut off")),
                Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => continue,
                outcome => outcome?,
            };
            total += count;
            let tail = &buffer[count.saturating_sub(PROBE_LENGTH)..count];
            let last = PROTOCOL.first(Sender::Server, tail).ok().flatten();
            if echoes && last.is_some_and(|it| it.layout().code == code::LATENCY_CHECK) {
                stream.write_all(tail)?;
            }
        }
    }
    Ok(total)
}

/// Microseconds of CPU in a station-second, and a station's bytes in a tick.
fn measure(command: &mut Command, row: &Row) -> io::Result<(f64, usize)> {
    let (subject, port) = Subject::start(command)?;
    let (mut poll, mut streams) = (Poll::new()?, Vec::new());
    for index in 0..row.stations {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
        stream.set_nodelay(true)?;
        stream.write_all(&handshake(index % row.crews)?)?;
        stream.set_nonblocking(true)?;
        let source = &mut SourceFd(&stream.as_raw_fd());
        poll.registry().register(source, Token(index), Interest::READABLE)?;
        streams.push(stream);
    }
    listen(&mut poll, &mut streams, row.echoes, WARM_UP)?;
    let before = subject.statistic("schedstat", "")?;
    let bytes = listen(&mut poll, &mut streams, row.echoes, MEASURED)?;
    let cpu_us = (subject.statistic("schedstat", "")? - before) / 1e3;
    let station_seconds = row.stations * MEASURED.as_secs() as usize;
    Ok((cpu_us / station_seconds as f64, bytes / station_seconds / 10))
}

pub fn run() -> io::Result<()> {
    let Some(host) = in_c("today") else { return Ok(()) };
    let usual = Row { objects: 600, crews: 20, stations: 100, near: 30_000.0, echoes: true };
    let rows = [
        Row { ..usual },
        Row { echoes: false, ..usual },
        Row { near: f64::INFINITY, ..usual },
        Row { objects: 0, crews: 50, stations: 50, ..usual },
        Row { objects: 0, crews: 500, stations: 500, ..usual },
    ];
    println!("\nSNIS068 from C. CPU is in microseconds per station-second.");
    println!(
        "objects  crews  stations   near  echo  bytes a tick  MB/s in all  server  floor  ratio"
    );
    for row @ &Row { objects, crews, stations, near, echoes } in &rows {
        let (ours, bytes) = measure(
            Command::new(host.get_program()).args([objects.to_string(), near.to_string()]),
            row,
        )?;
        let mut floor = Command::new(std::env::current_exe()?);
        let (least, _) = measure(floor.args([stations, bytes, 10].map(|n| n.to_string())), row)?;
        println!(
            "{objects:7} {crews:6} {stations:9} {near:6} {echoes:>5} {bytes:13} {:12.2} {ours:7.0} \
             {least:6.0} {:6.2}",
            (bytes * stations * 10) as f64 / 1e6,
            ours / least,
        );
    }
    Ok(())
}
