//! Either end of an engine's connection, written from docs/own-wire.md and with none of the
//! library's code. It seals whatever a test gives it, so that it can say what no real peer would.

use std::convert::Infallible;
use std::time::Instant;

use snisnet::client::{Client, Multipath};
use snisnet::engine::{ClientConfig, EngineClient};
use snisnet::server::{ClientId, DatagramRoute, GameServer};
use snow::params::{CipherChoice, DHChoice, HashChoice};
use snow::resolvers::{CryptoResolver, DefaultResolver};
use snow::types::{Cipher, Dh, Hash, Random};
use snow::{Builder, StatelessTransportState};
use spake2::rand_core::{TryCryptoRng, TryRng};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::engine::{Rig, frame};

/// The server key of a server with no password.
pub const NO_PASSWORD: [u8; 32] = [0; 32];
/// A status that says nothing.
pub const BLANK_STATUS: [u8; 9] = [0; 9];

pub fn varints(values: &[u64]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for &(mut value) in values {
        while value > 127 {
            bytes.push(128 + (value % 128) as u8);
            value /= 128;
        }
        bytes.push(value as u8);
    }
    bytes
}

/// A length, and the bytes.
pub fn counted(bytes: &[u8]) -> Vec<u8> {
    [varints(&[bytes.len() as u64]), bytes.into()].concat()
}

pub fn chunk(kind: u8, numbers: &[u64], bytes: &[u8]) -> Vec<u8> {
    [vec![kind], counted(&[varints(numbers), bytes.into()].concat())].concat()
}

/// A LOGIN for a crew with no password.
pub fn login(crew: &[u8]) -> Vec<u8> {
    frame(19, &[&[0, 0, 0, 1, 0], crew, &vec![0; 64 + 32 - crew.len()], &[7; 16]].concat())
}

/// Takes the first frame from `bytes`, and returns its type and body.
pub fn take_frame(bytes: &mut Vec<u8>) -> Option<(u8, Vec<u8>)> {
    let length = u32::from_be_bytes(bytes.get(1..5)?.try_into().unwrap()) as usize;
    let whole: Vec<u8> = bytes.drain(..5 + length).collect();
    Some((whole[0], whole[5..].into()))
}

/// Gives only sevens, since these keys protect nothing.
struct Sevens;

impl TryRng for Sevens {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(7)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(7)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        bytes.fill(7);
        Ok(())
    }
}

impl TryCryptoRng for Sevens {}

impl Random for Sevens {
    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), snow::Error> {
        bytes.fill(7);
        Ok(())
    }
}

impl CryptoResolver for Sevens {
    fn resolve_rng(&self) -> Option<Box<dyn Random>> {
        Some(Box::new(Self))
    }

    fn resolve_dh(&self, choice: &DHChoice) -> Option<Box<dyn Dh>> {
        DefaultResolver.resolve_dh(choice)
    }

    fn resolve_hash(&self, choice: &HashChoice) -> Option<Box<dyn Hash>> {
        DefaultResolver.resolve_hash(choice)
    }

    fn resolve_cipher(&self, choice: &CipherChoice) -> Option<Box<dyn Cipher>> {
        DefaultResolver.resolve_cipher(choice)
    }
}

fn noise() -> Builder<'static> {
    let pattern = "Noise_NNpsk2_25519_AESGCM_SHA256".parse().unwrap();
    Builder::with_resolver(pattern, Box::new(Sevens)).prologue(b"\x02Tug\x001.0").unwrap()
}

fn identities() -> [Identity; 2] {
    [b"snisnet client", b"snisnet server"].map(|name| Identity::new(name))
}

/// One end's keys and counters.
pub struct Seals {
    keys: StatelessTransportState,
    records_sent: u64,
    records_read: u64,
    datagrams_sent: u64,
    /// How many bytes it has sent on each lane.
    offsets: [u64; 3],
}

impl Seals {
    fn new(keys: StatelessTransportState) -> Self {
        Self { keys, records_sent: 0, records_read: 0, datagrams_sent: 0, offsets: [0; 3] }
    }

    fn seal(&self, nonce: u64, packet: &[u8]) -> Vec<u8> {
        let mut sealed = vec![0; packet.len() + 16];
        self.keys.write_message(nonce, packet, &mut sealed).unwrap();
        sealed
    }

    fn open(&self, nonce: u64, sealed: &[u8]) -> Vec<u8> {
        let mut packet = vec![0; sealed.len() - 16];
        self.keys.read_message(nonce, sealed, &mut packet).unwrap();
        packet
    }

    pub fn record(&mut self, packet: &[u8]) -> Vec<u8> {
        self.records_sent += 1;
        frame(18, &self.seal(1 << 48 | self.records_sent, packet))
    }

    /// The records that carry the next bytes of a lane.
    pub fn lane(&mut self, lane: usize, bytes: &[u8]) -> Vec<u8> {
        let mut records = Vec::new();
        for piece in bytes.chunks(60_000) {
            let chunk = chunk(1, &[lane as u64, self.offsets[lane]], piece);
            self.offsets[lane] += piece.len() as u64;
            records.extend(self.record(&[&BLANK_STATUS, &chunk[..]].concat()));
        }
        records
    }

    /// A datagram, without the id with which a client's begins.
    pub fn datagram(&mut self, packet: &[u8]) -> Vec<u8> {
        self.datagrams_sent += 1;
        let number = self.datagrams_sent - 1;
        [&number.to_be_bytes()[2..], &self.seal(number, packet)].concat()
    }

    /// Takes the records from `bytes`, and returns their packets.
    pub fn open_records(&mut self, bytes: &mut Vec<u8>) -> Vec<Vec<u8>> {
        let open = |(kind, sealed): (u8, Vec<u8>)| {
            assert_eq!(kind, 18);
            self.records_read += 1;
            self.open(1 << 48 | self.records_read, &sealed)
        };
        std::iter::from_fn(|| take_frame(bytes)).map(open).collect()
    }

    pub fn open_datagram(&self, datagram: &[u8]) -> Vec<u8> {
        let number = [&[0, 0], &datagram[..6]].concat().try_into().unwrap();
        self.open(u64::from_be_bytes(number), &datagram[6..])
    }
}

/// A client that a test plays against the library's server.
pub struct FakeClient {
    pub id: ClientId,
    pub seals: Seals,
    pub route: DatagramRoute,
}

impl FakeClient {
    /// Exchanges keys. Returns `None` if the server's are not the same.
    pub fn connect(rig: &mut Rig, server_key: &[u8]) -> Option<Self> {
        let ([client, server], mut message) = (identities(), [0; 48]);
        let (spake, blinded) = Spake2::<Ed25519Group>::start_a_with_rng(
            &Password::new(server_key),
            &client,
            &server,
            Sevens,
        );
        let mut noise = noise().build_initiator().unwrap();
        noise.write_message(&[], &mut message).unwrap();
        let hello = [b"Tug", &[0; 29][..], b"1.0", &[0; 29], &[2], &blinded, &message].concat();

        let route = DatagramRoute { peer: "127.9.9.9:9".parse().unwrap(), local_ip: None };
        let id = rig.dial(route.peer);
        rig.server.handle_bytes(id, &[b"SNISOWN", &frame(1, &hello)[..]].concat(), rig.now);
        rig.round();
        let (17, answer) = take_frame(&mut rig.wire(id).bytes).unwrap() else {
            panic!("no ANSWER")
        };
        noise.set_psk(2, &spake.finish(&answer[..33]).unwrap()).unwrap();
        noise.read_message(&answer[33..81], &mut []).ok()?;
        Some(Self { id, seals: Seals::new(noise.into_stateless_transport_mode().unwrap()), route })
    }

    /// Also logs in to a server with no password, and reads the WELCOME.
    pub fn join(rig: &mut Rig, crew: &[u8]) -> Self {
        let mut client = Self::connect(rig, &NO_PASSWORD).unwrap();
        client.send_on_lane(rig, 0, &login(crew));
        rig.round();
        assert!(rig.server.core.is_playing(client.id) && !client.read(rig).is_empty());
        client
    }

    pub fn send_record(&mut self, rig: &mut Rig, packet: &[u8]) {
        rig.server.handle_bytes(self.id, &self.seals.record(packet), rig.now);
    }

    pub fn send_on_lane(&mut self, rig: &mut Rig, lane: usize, bytes: &[u8]) {
        rig.server.handle_bytes(self.id, &self.seals.lane(lane, bytes), rig.now);
    }

    /// Returns the datagram that it has sent.
    pub fn send_datagram(&mut self, rig: &mut Rig, packet: &[u8]) -> Vec<u8> {
        let datagram = [varints(&[self.id.0]), self.seals.datagram(packet)].concat();
        rig.server.handle_datagram(&datagram, self.route, rig.now, rig.now);
        datagram
    }

    /// The packets that have come by TCP.
    pub fn read(&mut self, rig: &mut Rig) -> Vec<Vec<u8>> {
        self.seals.open_records(&mut rig.wire(self.id).bytes)
    }
}

/// A server that a test plays against the library's client.
pub struct FakeServer {
    pub client: EngineClient,
    pub seals: Seals,
    pub now: Instant,
}

impl FakeServer {
    /// Answers a new client's HELLO.
    pub fn accept(config: &ClientConfig, server_key: &[u8]) -> Self {
        let (mut client, now) = (EngineClient::new(config, [1; 32]).unwrap(), Instant::now());
        let mut opening = client.core.connection.outbox.take_unsent();
        assert!(opening.drain(..7).eq(*b"SNISOWN"));
        let (1, hello) = take_frame(&mut opening).unwrap() else { panic!("no HELLO") };
        assert_eq!((&hello[..3], &hello[32..35], hello[64]), (&b"Tug"[..], &b"1.0"[..], 2));

        let ([a, b], mut message) = (identities(), [0; 48]);
        let (spake, blinded) =
            Spake2::<Ed25519Group>::start_b_with_rng(&Password::new(server_key), &a, &b, Sevens);
        let mut noise = noise().build_responder().unwrap();
        noise.read_message(&hello[98..], &mut []).unwrap();
        noise.set_psk(2, &spake.finish(&hello[65..98]).unwrap()).unwrap();
        noise.write_message(&[], &mut message).unwrap();
        client.handle_bytes(&frame(17, &[&blinded[..], &message].concat()), now);
        Self { client, seals: Seals::new(noise.into_stateless_transport_mode().unwrap()), now }
    }

    /// Also welcomes the client, with no password and at 20 ticks a second.
    pub fn welcome(config: &ClientConfig) -> Self {
        let mut server = Self::accept(config, &NO_PASSWORD);
        let fields =
            [[0, 0, 0, 2], [0; 4], [0, 0, 0, 1], [0, 0, 0, 1], [0, 0, 0, 20], [0, 16, 0, 0]];
        server.send_record(
            &[&BLANK_STATUS, &chunk(6, &[], &frame(4, fields.as_flattened()))[..]].concat(),
        );
        server
    }

    pub fn send_record(&mut self, packet: &[u8]) {
        self.client.handle_bytes(&self.seals.record(packet), self.now);
    }

    pub fn send_on_lane(&mut self, lane: usize, bytes: &[u8]) {
        self.client.handle_bytes(&self.seals.lane(lane, bytes), self.now);
    }

    pub fn send_datagram(&mut self, packet: &[u8]) {
        self.client.handle_datagram(&self.seals.datagram(packet), self.now, self.now);
    }

    /// Services the client, and returns the packets of its records and of its datagrams.
    pub fn read(&mut self) -> (Vec<Vec<u8>>, Vec<Vec<u8>>) {
        let mut datagrams = Vec::new();
        let mut open = |datagram: &[u8]| {
            let id_length = 1 + datagram.iter().position(|&byte| byte < 128).unwrap();
            datagrams.push(self.seals.open_datagram(&datagram[id_length..]));
        };
        self.client.transmit(&mut open, self.now);
        (self.seals.open_records(&mut self.client.core.connection.outbox.take_unsent()), datagrams)
    }
}
