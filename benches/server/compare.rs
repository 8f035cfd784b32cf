//! Runs a server and the floor alternately, and prints the round that has the median ratio between
//! them.

use std::fs;
use std::io::{self, BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::load::{Crowd, Load, Observations, Peer};

const ROUNDS: usize = 5;
const WARM_UP: Duration = Duration::from_millis(2500);
const MEASURED: Duration = Duration::from_secs(2);

/// A server, and its load.
pub struct Row {
    pub name: &'static str,
    /// The server's command. The server must print its address on its first line.
    pub command: Command,
    pub crowd: Crowd,
    pub tick_rate: usize,
}

struct Subject(Child);

impl Drop for Subject {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Subject {
    /// Starts a program that prints its address on its first line, and returns the port.
    fn start(command: &mut Command) -> io::Result<(Self, u16)> {
        let mut subject = Self(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
        let mut banner = String::new();
        BufReader::new(subject.0.stdout.as_mut().expect("piped")).read_line(&mut banner)?;
        let address = banner.split_whitespace().find_map(|word| word.parse::<SocketAddr>().ok());
        Ok((subject, address.ok_or_else(|| io::Error::other("it did not start"))?.port()))
    }

    /// The first number after `label` in one of the process's files in /proc.
    fn statistic(&self, file: &str, label: &str) -> io::Result<f64> {
        let text = fs::read_to_string(format!("/proc/{}/{file}", self.0.id()))?;
        let number = text.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
        number.and_then(|number| number.parse().ok()).ok_or(io::ErrorKind::InvalidData.into())
    }
}

struct Run {
    cpu_us_per_client_second: f64,
    resident_mb: f64,
    seen: Observations,
}

fn measure(command: &mut Command, crowd: Crowd) -> io::Result<Run> {
    let (subject, port) = Subject::start(command)?;
    let mut load = Load::connect(port, crowd)?;
    load.play(if crowd.peer == Peer::Floor { WARM_UP / 8 } else { WARM_UP })?;
    // schedstat gives the CPU time in nanoseconds, for one thread. The server and the floor each
    // have only one.
    let before = subject.statistic("schedstat", "")?;
    let seen = load.play(MEASURED)?;
    let cpu_us = (subject.statistic("schedstat", "")? - before) / 1e3;
    Ok(Run {
        cpu_us_per_client_second: cpu_us / crowd.clients as f64 / MEASURED.as_secs_f64(),
        resident_mb: subject.statistic("status", "VmHWM:")? / 1024.0,
        seen,
    })
}

fn percentile_ms(samples: &mut [Duration], percent: usize) -> String {
    samples.sort();
    let rank = (samples.len() * percent).div_ceil(100).saturating_sub(1);
    samples.get(rank).map_or("-".into(), |sample| format!("{:.2}", sample.as_secs_f64() * 1e3))
}

struct Round {
    bytes_per_tick: usize,
    server: Run,
    floor: Run,
}

impl Round {
    fn of(row: &mut Row) -> io::Result<Self> {
        let Row { crowd: crowd @ Crowd { clients, .. }, tick_rate, .. } = *row;
        let server = measure(&mut row.command, crowd)?;
        let bytes_per_tick = server.seen.bytes / clients / tick_rate / MEASURED.as_secs() as usize;
        let mut floor = Command::new(std::env::current_exe()?);
        floor.args([clients, bytes_per_tick, tick_rate].map(|number| number.to_string()));
        let floor = measure(&mut floor, Crowd { peer: Peer::Floor, ..crowd })?;
        Ok(Self { bytes_per_tick, server, floor })
    }

    fn ratio(&self) -> f64 {
        self.server.cpu_us_per_client_second / self.floor.cpu_us_per_client_second
    }
}

pub fn run(rows: Vec<Row>) -> io::Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    println!("\nCPU is in microseconds per client-second, and delays are in milliseconds.");
    println!(
        "server    clients  bytes a tick  server  floor  ratio  least   most  gap p99  slider p50  \
         peak MB"
    );
    for mut row in rows {
        let mut rounds =
            (0..ROUNDS).map(|_| Round::of(&mut row)).collect::<io::Result<Vec<_>>>()?;
        rounds.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
        let [least, ratio, most] = [0, ROUNDS / 2, ROUNDS - 1].map(|at| rounds[at].ratio());
        let Round { bytes_per_tick, mut server, floor } = rounds.swap_remove(ROUNDS / 2);
        println!(
            "{:9} {:7} {bytes_per_tick:13} {:7.0} {:6.0} {ratio:6.2} {least:6.2} {most:6.2} \
             {:>8} {:>11} {:8.1}",
            row.name,
            row.crowd.clients,
            server.cpu_us_per_client_second,
            floor.cpu_us_per_client_second,
            percentile_ms(&mut server.seen.gaps, 99),
            percentile_ms(&mut server.seen.slider_delays, 50),
            server.resident_mb,
        );
    }
    Ok(())
}
