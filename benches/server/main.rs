//! `snisnet serve` under load, beside the floor: a process that only writes the same number of
//! bytes to as many sockets, ten times a second. Everything is on 127.0.0.1, and ends by itself.

#[cfg(target_os = "linux")]
mod compare;
#[cfg(target_os = "linux")]
mod floor;
#[cfg(target_os = "linux")]
mod load;
#[cfg(target_os = "linux")]
mod today;

#[cfg(target_os = "linux")]
fn main() -> std::io::Result<()> {
    rlimit::increase_nofile_limit(4096)?;
    let arguments: Vec<usize> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    match arguments[..] {
        [clients, bytes_per_tick] => floor::run(clients, bytes_per_tick),
        [clients] => compare::run(&[clients]),
        _ if std::env::args().any(|word| word == "today") => today::run(),
        _ => compare::run(&[95, 1000]).and_then(|()| today::run()),
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("SKIPPED the server benchmark: it reads Linux's /proc");
}
