//! The load generator: clients that count the bytes that they receive. In SNIS001, each sends three
//! requests a second at random times, and five of them also measure how long a slider takes to
//! move.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::os::fd::AsRawFd;
use std::time::{Duration, Instant};

use mio::unix::SourceFd;
use mio::{Events, Interest, Poll, Token};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use snisnet::bridge::snis001::*;
use snisnet::bridge::snis068;
use snisnet::protocol::{CText, Decoder, Frame, Login, Sender, Typed};

const WATCHERS: usize = 5;
const REQUESTS_A_SECOND: f64 = 3.0;

/// The protocol of the server under test.
#[derive(Clone, Copy, PartialEq)]
pub enum Peer {
    Snis001,
    /// The game's client echoes the LATENCY_CHECK that ends each snapshot.
    Snis068 {
        echoes: bool,
    },
    /// The floor, which is sent nothing and whose bytes are not decoded.
    Floor,
}

impl Peer {
    fn handshake(self, crew: &[u8]) -> snisnet::Result<Vec<u8>> {
        match self {
            Self::Snis001 => Hello::new(&Login::new(crew, b"", ROLE_ALL))?.handshake(),
            Self::Snis068 { .. } => {
                // A login through a warp gate creates the ship or joins it, so the order of the
                // clients does not matter.
                let (warp_gate, roles, ship_name) = (0, snis068::ROLE_ALL, CText::new(crew));
                let hello = snis068::Hello { warp_gate, roles, ship_name, ..Default::default() };
                let login = snis068::Message::UpdatePlayer(hello).to_frame()?;
                Ok([snis068::PROTOCOL.tag.as_bytes(), &[0], login.bytes()].concat())
            }
            Self::Floor => Ok(Vec::new()),
        }
    }
}

/// The clients that connect to one server.
#[derive(Clone, Copy)]
pub struct Crowd {
    pub peer: Peer,
    pub clients: usize,
    pub crew_size: usize,
}

#[derive(Default)]
pub struct Observations {
    pub bytes: usize,
    /// The times between snapshots, measured by the SHIP_SDATA of the client's ship.
    pub gaps: Vec<Duration>,
    pub slider_delays: Vec<Duration>,
}

struct Player {
    stream: TcpStream,
    ship_id: Option<u32>,
    decoder: Option<Decoder>,
    last_snapshot: Option<Instant>,
    /// The slider value that this client last requested, and when it did, until the server shows
    /// that value.
    slider: (u8, Option<Instant>),
}

pub struct Load {
    poll: Poll,
    players: Vec<Player>,
    peer: Peer,
    rng: TestRng,
}

impl Load {
    /// Connects the clients to `port` on 127.0.0.1.
    pub fn connect(port: u16, Crowd { peer, clients, crew_size }: Crowd) -> io::Result<Self> {
        let (poll, mut players) = (Poll::new()?, Vec::new());
        for index in 0..clients {
            let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
            stream.set_nodelay(true)?;
            let handshake = peer.handshake(format!("S{}", index / crew_size).as_bytes());
            stream.write_all(&handshake.map_err(io::Error::other)?)?;
            stream.set_nonblocking(true)?;
            let source = &mut SourceFd(&stream.as_raw_fd());
            poll.registry().register(source, Token(index), Interest::READABLE)?;
            let is_watcher =
                peer == Peer::Snis001 && index % (clients / WATCHERS).max(crew_size) == 0;
            let decoder = is_watcher.then(|| Decoder::new(&PROTOCOL, Sender::Server));
            players.push(Player {
                stream,
                ship_id: None,
                decoder,
                last_snapshot: None,
                slider: (0, None),
            });
        }
        let rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
        Ok(Self { poll, players, peer, rng })
    }

    pub fn play(&mut self, duration: Duration) -> io::Result<Observations> {
        let (mut seen, mut events) = (Observations::default(), Events::with_capacity(1024));
        let (mut buffer, end) = (vec![0; 8 << 20], Instant::now() + duration);
        let mut next_request = if self.peer == Peer::Snis001 { Instant::now() } else { end };
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            let wait = next_request.saturating_duration_since(Instant::now());
            self.poll.poll(&mut events, Some(wait.min(left)))?;
            for event in &events {
                self.players[event.token().0].receive(self.peer, &mut buffer, &mut seen)?;
            }
            while next_request < Instant::now().min(end) {
                let rate = REQUESTS_A_SECOND * self.players.len() as f64;
                next_request += Duration::from_secs_f64(-(1.0 - self.fraction()).ln() / rate);
                let (who, what) = (self.fraction() * self.players.len() as f64, self.fraction());
                self.players[who as usize].ask(what, self.rng.next_u32() as u8)?;
            }
        }
        Ok(seen)
    }

    fn fraction(&mut self) -> f64 {
        f64::from(self.rng.next_u32()) / 2_f64.powi(32)
    }
}

impl Player {
    /// Sends a random request: 2% are lasers, 23% sliders, and the rest turns and thrusts.
    fn ask(&mut self, roll: f64, value: u8) -> io::Result<()> {
        let Some(ship_id) = self.ship_id else { return Ok(()) };
        let nudge = Nudge { direction: 1 + value % 2 };
        let request = match roll {
            _ if self.decoder.is_some() => {
                let (last, None) = self.slider else { return Ok(()) };
                self.slider = (last.wrapping_add(1), Some(Instant::now()));
                Message::RequestCommsPower(Setting { ship_id, value: self.slider.0 })
            }
            ..0.02 => Message::RequestLaser,
            ..0.135 => Message::RequestThrottle(Setting { ship_id, value }),
            ..0.25 => Message::RequestSciZoom(Setting { ship_id, value }),
            ..0.40 => Message::RequestYaw(nudge),
            ..0.55 => Message::RequestThrust(nudge),
            ..0.70 => Message::RequestGunYaw(nudge),
            ..0.85 => Message::RequestSciYaw(nudge),
            _ => Message::RequestRobotYaw(nudge),
        };
        self.stream.write_all(request.to_frame().map_err(io::Error::other)?.bytes())
    }

    /// One read is enough, since the buffer is larger than the socket's receive buffer.
    fn receive(
        &mut self,
        peer: Peer,
        buffer: &mut [u8],
        seen: &mut Observations,
    ) -> io::Result<()> {
        let bytes = match self.stream.read(buffer) {
            Ok(0) => return Err(io::Error::other("a client was cut off")),
            Ok(count) => &buffer[..count],
            Err(cause) if cause.kind() == ErrorKind::WouldBlock => return Ok(()),
            Err(cause) => return Err(cause),
        };
        seen.bytes += bytes.len();
        if peer == (Peer::Snis068 { echoes: true }) {
            return probe_at_end(bytes).map_or(Ok(()), |probe| self.stream.write_all(probe));
        }
        if self.ship_id.is_none() {
            self.ship_id =
                PROTOCOL.parse_frame(Sender::Server, bytes).ok().flatten().and_then(Frame::subject);
        }
        let Some(decoder) = &mut self.decoder else { return Ok(()) };
        decoder.feed(bytes);
        let now = Instant::now();
        while let Some(frame) = decoder.next_frame().map_err(io::Error::other)? {
            match (frame.subject() == self.ship_id).then(|| Message::of(frame)).flatten() {
                Some(Message::ShipSdata(_)) => {
                    seen.gaps.extend(self.last_snapshot.replace(now).map(|last| now - last));
                }
                Some(Message::UpdateShip(ship)) if ship.pwr_comms == self.slider.0 => {
                    seen.slider_delays.extend(self.slider.1.take().map(|asked| now - asked));
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn probe_at_end(bytes: &[u8]) -> Option<&[u8]> {
    let row = &snis068::layout::LATENCY_CHECK;
    let tail = &bytes[bytes.len().checked_sub(row.header_len + row.body.fixed_size)?..];
    (snis068::PROTOCOL.find(Sender::Server, tail)?.code == row.code).then_some(tail)
}
