//! Runs the server and the floor in turn, and prints each pair.

use std::fs;
use std::io::{self, BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::load::{Load, Observations};

const ROUNDS: usize = 3;
const WARM_UP: Duration = Duration::from_secs(4);
const MEASURED: Duration = Duration::from_secs(8);
const SERVE: &str = "serve --bind 127.0.0.1 --port 0 --seed 1 --lobby-port 0";

pub struct Subject(Child);

impl Drop for Subject {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Subject {
    /// Runs a program whose first line names its address, and gives the port.
    pub fn start(command: &mut Command) -> io::Result<(Self, u16)> {
        let mut subject = Self(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
        let mut banner = String::new();
        BufReader::new(subject.0.stdout.as_mut().expect("piped")).read_line(&mut banner)?;
        let address = banner.split_whitespace().find_map(|word| word.parse::<SocketAddr>().ok());
        Ok((subject, address.ok_or_else(|| io::Error::other("it did not start"))?.port()))
    }

    /// The first number after `label` in one of its files in /proc.
    pub fn statistic(&self, file: &str, label: &str) -> io::Result<f64> {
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

fn measure(command: &mut Command, clients: usize, is_game: bool) -> io::Result<Run> {
    let (subject, port) = Subject::start(command)?;
    let mut load = Load::connect(port, clients, is_game)?;
    load.play(WARM_UP)?;
    // Nanoseconds on a processor, in user and system mode. Both subjects have one thread.
    let before = subject.statistic("schedstat", "")?;
    let seen = load.play(MEASURED)?;
    let cpu_us = (subject.statistic("schedstat", "")? - before) / 1e3;
    Ok(Run {
        cpu_us_per_client_second: cpu_us / clients as f64 / MEASURED.as_secs_f64(),
        resident_mb: subject.statistic("status", "VmHWM:")? / 1024.0,
        seen,
    })
}

fn percentile_ms(samples: &mut [Duration], percent: usize) -> f64 {
    samples.sort();
    let rank = (samples.len() * percent).div_ceil(100).saturating_sub(1);
    samples.get(rank).map_or(f64::NAN, |sample| sample.as_secs_f64() * 1e3)
}

pub fn run(sizes: &[usize]) -> io::Result<()> {
    println!("\nCPU is in microseconds per client-second, and delays are in milliseconds.");
    println!("clients  bytes a tick  server  floor  ratio  gap p99  slider p50  peak MB");
    for &clients in sizes.iter().flat_map(|size| [size; ROUNDS]) {
        let mut serve = Command::new(env!("CARGO_BIN_EXE_snisnet"));
        let mut server = measure(serve.args(SERVE.split(' ')), clients, true)?;
        let bytes = server.seen.bytes / clients / (10 * MEASURED.as_secs() as usize);
        let mut floor = Command::new(std::env::current_exe()?);
        let floor = measure(floor.args([clients, bytes].map(|n| n.to_string())), clients, false)?;

        let (ours, least) = (server.cpu_us_per_client_second, floor.cpu_us_per_client_second);
        println!(
            "{clients:7} {bytes:13} {ours:7.0} {least:6.0} {:6.2} {:8.1} {:11.2} {:8.1}",
            ours / least,
            percentile_ms(&mut server.seen.gaps, 99),
            percentile_ms(&mut server.seen.slider_delays, 50),
            server.resident_mb,
        );
    }
    Ok(())
}
