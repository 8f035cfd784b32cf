//! The least that any server could do.

use std::io::{self, Write};
use std::net::{SocketAddr, TcpListener};
use std::thread::sleep;
use std::time::Instant;

use snisnet::games::snis001::PROTOCOL;
use socket2::SockRef;

/// A minute, in case nobody stops it.
const MOST_TICKS: u32 = 600;

pub fn run(clients: usize, bytes_per_tick: usize) -> io::Result<()> {
    let listener = TcpListener::bind(SocketAddr::from(([127, 0, 0, 1], 0)))?;
    SockRef::from(&listener).listen(1024)?;
    println!("the floor is listening on {}", listener.local_addr()?);
    let mut streams = listener.incoming().take(clients).collect::<io::Result<Vec<_>>>()?;
    streams.iter().try_for_each(|stream| stream.set_nodelay(true))?;
    let (bytes, start) = (vec![0xff; bytes_per_tick], Instant::now());
    for tick in 1..MOST_TICKS {
        streams.iter_mut().try_for_each(|stream| stream.write_all(&bytes))?;
        sleep((start + PROTOCOL.tick * tick).saturating_duration_since(Instant::now()));
    }
    Ok(())
}
