//! The floor: a process that only makes the writes that any server would have to make.

use std::io::{self, Write};
use std::net::{SocketAddr, TcpListener};
use std::thread::sleep;
use std::time::{Duration, Instant};

use socket2::SockRef;

/// The process exits after this long, in case nothing stops it.
const MAX_SECONDS: u32 = 60;

pub fn run(clients: usize, bytes_per_tick: usize, tick_rate: u32) -> io::Result<()> {
    let listener = TcpListener::bind(SocketAddr::from(([127, 0, 0, 1], 0)))?;
    SockRef::from(&listener).listen(1024)?;
    println!("the floor is listening on {}", listener.local_addr()?);
    let mut streams = listener.incoming().take(clients).collect::<io::Result<Vec<_>>>()?;
    streams.iter().try_for_each(|stream| stream.set_nodelay(true))?;
    let (bytes, start) = (vec![0xff; bytes_per_tick], Instant::now());
    for tick in 1..MAX_SECONDS * tick_rate {
        streams.iter_mut().try_for_each(|stream| stream.write_all(&bytes))?;
        let next = start + Duration::from_secs(tick.into()) / tick_rate;
        sleep(next.saturating_duration_since(Instant::now()));
    }
    Ok(())
}
