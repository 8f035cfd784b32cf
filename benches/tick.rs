//! Measures the time of a tick, for several numbers of objects. About half are shots, and half
//! computer ships. The time includes encoding the snapshot for ten clients, but no system call.

use std::time::{Duration, Instant};

use snisnet::bridge::server::Config;
use snisnet::bridge::snis001::universe::Universe;
use snisnet::bridge::snis001::{Hello, Message, Nudge, RIGHT, Server};
use snisnet::protocol::{Login, Typed};
use snisnet::server::{ClientId, GameServer, Limits, Simulation, Transport};

const SIZES: [usize; 4] = [500, 1000, 2500, 5000];
const CREWS: usize = 10;
const WARM_UP_TICKS: usize = 60;
const TICKS: usize = 200;

struct Drain;

impl Transport for Drain {
    fn write(&mut self, _: ClientId, bytes: &[u8]) -> usize {
        std::hint::black_box(bytes).len()
    }

    fn close(&mut self, id: ClientId, _: Vec<u8>) {
        panic!("{id} was dropped");
    }
}

struct Game {
    now: Instant,
    server: Server,
    universe: Universe,
    gunners: Vec<ClientId>,
    max_objects: usize,
}

impl Game {
    fn new(objects: usize) -> snisnet::Result<Self> {
        let (now, max_objects) = (Instant::now(), objects - CREWS);
        let limits = Limits {
            max_crews: CREWS,
            max_objects,
            requests_per_second: 100_000,
            ..Limits::default()
        };
        let mut config = Config::with_limits(limits);
        config.bridge_limits.shots_per_second = 100_000;
        let mut server = Server::new(config, now)?;
        let universe = Universe::new(&mut server, 1, objects / 2 - 35 - CREWS)?;
        let mut gunners = Vec::new();
        for crew in 0..CREWS {
            let id = server.core_mut().accept(([127, 0, 0, 1], 1).into(), now);
            let login = Hello::new(&Login::new(format!("S{crew}").as_bytes(), b"", 0))?;
            server.handle_bytes(id, &login.handshake()?, now);
            gunners.push(id);
        }
        Ok(Self { now, server, universe, gunners, max_objects })
    }

    fn settle(&mut self) {
        while let Some(event) = self.server.poll_event() {
            self.universe.handle(&mut self.server, &event);
        }
        self.server.transmit(&mut Drain, self.now);
    }

    /// Fills space with lasers, then times one tick.
    fn tick(&mut self) -> Duration {
        let turn =
            Message::RequestGunYaw(Nudge { direction: RIGHT }).to_frame().unwrap().bytes().to_vec();
        let room = (self.max_objects - self.server.core().world.count()).min(self.max_objects / 20);
        let volley =
            [turn, Message::RequestLaser.to_frame().unwrap().bytes().repeat(room.div_ceil(CREWS))]
                .concat();
        for &id in &self.gunners {
            self.server.handle_bytes(id, &volley, self.now);
        }
        self.settle();
        self.now += self.server.core().clock.period;
        let start = Instant::now();
        self.server.handle_timeout(self.now);
        self.settle();
        start.elapsed()
    }
}

fn main() -> snisnet::Result<()> {
    let mut games = SIZES.into_iter().map(Game::new).collect::<Result<Vec<_>, _>>()?;
    let mut samples = SIZES.map(|_| Vec::new());
    for _ in 0..WARM_UP_TICKS + TICKS {
        for (game, samples) in games.iter_mut().zip(&mut samples) {
            samples.push((game.tick(), game.server.core().world.count() + CREWS));
        }
    }
    println!("\nobjects  mean after a tick  median ms  worst ms  ns per object");
    for (size, samples) in SIZES.into_iter().zip(&mut samples) {
        let samples = &mut samples[WARM_UP_TICKS..];
        samples.sort();
        let mean = samples.iter().map(|(_, objects)| objects).sum::<usize>() / TICKS;
        let [median, worst] = [TICKS / 2, TICKS - 1].map(|at| samples[at].0.as_secs_f64() * 1e3);
        let each = median * 1e6 / size as f64;
        println!("{size:7} {mean:18} {median:10.3} {worst:9.3} {each:14.0}");
    }
    Ok(())
}
