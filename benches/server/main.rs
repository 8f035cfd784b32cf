//! Measures servers under load. Each is compared with the *floor*: a process that does nothing but
//! write the same number of bytes to as many sockets at the same rate. Everything runs on
//! 127.0.0.1, and stops by itself.

#[cfg(target_os = "linux")]
mod compare;
#[cfg(target_os = "linux")]
mod floor;
#[cfg(target_os = "linux")]
mod load;
#[cfg(target_os = "linux")]
mod rows;

#[cfg(target_os = "linux")]
fn main() -> std::io::Result<()> {
    rlimit::increase_nofile_limit(4096)?;
    let words: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    match words.iter().filter_map(|word| word.parse().ok()).collect::<Vec<usize>>()[..] {
        [clients, bytes_per_tick, tick_rate] => {
            floor::run(clients, bytes_per_tick, tick_rate as u32)
        }
        _ => compare::run(rows::named(&words).map_err(std::io::Error::other)?),
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("SKIPPED the server benchmark: it reads Linux's /proc");
}
