//! Measures how long a snapshot in which every object has moved takes to reach a client on
//! loopback, from the start of sending until the client has applied all of it. The sizes are
//! measured alternately.

use std::time::{Duration, Instant};

use snisnet::Result;
use snisnet::bridge::server::Config;
use snisnet::bridge::snis001::{ComputerShip, GAME, Message, Server, opcode};
use snisnet::bridge::station::{Joining, Station};
use snisnet::client::Event as Heard;
use snisnet::net::*;
use snisnet::server::Event;

const SIZES: [usize; 2] = [450, 4500];
const WARM_UP_TICKS: usize = 10;
const TICKS: usize = 60;
const AT_ONCE: Option<Duration> = Some(Duration::ZERO);

struct Pair {
    host: EventLoop<ServerDriver<Server>>,
    station: EventLoop<ClientDriver<Station>>,
    ships: Vec<ComputerShip>,
}

impl Pair {
    fn new(objects: usize) -> Result<Self> {
        let (address, listing) = (([127, 0, 0, 1], 0).into(), Listing::Unlisted);
        let config = ListenConfig { address, listing, sslp_port: None, ..ListenConfig::default() };
        let mut host = EventLoop::new(|io, now| {
            let server = Server::new(Config::default(), now)?;
            ServerDriver::open(io, &config, Box::new(server), None, now)
        })?;
        let mut ships = vec![ComputerShip { alive: 1, ..ComputerShip::default() }; objects];
        for ship in &mut ships {
            ship.id = host.driver.server.add_object(&Message::EconUpdateShip(*ship), None)?;
        }
        let config = ClientConfig {
            target: Target::Addresses(vec![host.driver.address()]),
            search: Search::default(),
            timeouts: Timeouts::default(),
        };
        let client = GAME.new_station(&Joining::default(), Default::default())?;
        let station = EventLoop::new(|io, now| Ok(ClientDriver::connect(io, client, config, now)))?;
        let mut pair = Self { host, station, ships };
        pair.deliver()?;
        Ok(pair)
    }

    /// Services both ends, as one frame loop would, until the client has received every ship.
    fn deliver(&mut self) -> Result<()> {
        let mut heard = 0;
        while heard < self.ships.len() {
            self.host.service(AT_ONCE)?;
            while self.host.driver.poll_event().is_some() {}
            self.station.service(AT_ONCE)?;
            while let Some(event) = self.station.driver.client.core.poll_event() {
                match event {
                    Heard::Message(it) => {
                        heard += usize::from(it.layout().opcode == opcode::ECON_UPDATE_SHIP)
                    }
                    Heard::Ended(reason) => return Err(reason),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn tick(&mut self) -> Result<Duration> {
        while !matches!(self.host.driver.poll_event(), Some(Event::Tick)) {
            self.host.service(None)?;
        }
        for ship in &mut self.ships {
            ship.x += 1.0;
            self.host.driver.server.set_object(&Message::EconUpdateShip(*ship))?;
        }
        let start = Instant::now();
        self.deliver().map(|()| start.elapsed())
    }
}

fn main() -> Result<()> {
    let mut pairs = SIZES.into_iter().map(Pair::new).collect::<Result<Vec<_>>>()?;
    let mut samples = SIZES.map(|_| Vec::new());
    for _ in 0..WARM_UP_TICKS + TICKS {
        for (pair, samples) in pairs.iter_mut().zip(&mut samples) {
            samples.push(pair.tick()?.as_secs_f64() * 1e3);
        }
    }
    for samples in &mut samples {
        samples[WARM_UP_TICKS..].sort_by(f64::total_cmp);
    }
    let at = |samples: &[f64], rank| samples[WARM_UP_TICKS + rank];
    println!("\nmoving objects  median ms to a local client  worst ms  ratio");
    for (size, each) in SIZES.into_iter().zip(&samples) {
        let (median, worst) = (at(each, TICKS / 2), at(each, TICKS - 1));
        let ratio = median / at(&samples[0], TICKS / 2);
        println!("{size:14} {median:28.3} {worst:9.3} {ratio:6.1}");
    }
    Ok(())
}
