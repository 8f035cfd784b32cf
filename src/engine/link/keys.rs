//! Agreeing on keys, and sealing packets with them.
//!
//! SPAKE2 turns the server's password into a strong secret, in such a way that a peer can test only
//! one guess for each connection, and an eavesdropper none. That secret is the pre-shared key of a
//! Noise handshake, which runs in the same two messages.

use std::fmt;

use snow::{Builder, HandshakeState, StatelessTransportState};
use spake2::{Ed25519Group, Identity, Spake2};

use crate::engine::Title;
use crate::engine::random::Random;
use crate::protocol::Password;

/// The version of the wire format, which starts an offer. Releases up to 1.1.0 make no offer.
pub(in crate::engine) const WIRE_VERSION: u8 = 2;
/// What sealing adds to a packet.
pub(in crate::engine) const TAG_SIZE: usize = 16;
/// The bytes of a server's answer to an offer.
pub(in crate::engine) const ANSWER_SIZE: usize = SPAKE_SIZE + NOISE_SIZE;

const PATTERN: &str = "Noise_NNpsk2_25519_AESGCM_SHA256";
const PSK_POSITION: usize = 2;
const SPAKE_SIZE: usize = 33;
/// Each Noise message is an ephemeral key and the tag of an empty payload.
const NOISE_SIZE: usize = 32 + TAG_SIZE;
/// A nonce has a connection's number above this many bits of a packet's number.
const NUMBER_BITS: u32 = 48;

type Spake = Spake2<Ed25519Group>;

fn identities() -> (Identity, Identity) {
    (Identity::new(b"snisnet client"), Identity::new(b"snisnet server"))
}

fn noise(
    title: &Title,
    random: &mut Random,
    build: fn(Builder) -> Result<HandshakeState, snow::Error>,
) -> HandshakeState {
    let prologue = [&[WIRE_VERSION], title.game.text(), b"\0", title.version.text()].concat();
    let pattern = PATTERN.parse().expect("the pattern is valid");
    let builder = Builder::with_resolver(pattern, Box::new(random.fork())).prologue(&prologue);
    builder.and_then(build).expect("snow has the pattern's primitives")
}

/// A client's half of a handshake, which waits for the server's answer.
pub(in crate::engine) struct Offer {
    spake: Spake,
    noise: HandshakeState,
}

impl Offer {
    /// Also returns the bytes to send. `key` is derived from the server's password.
    pub(in crate::engine) fn new(
        title: &Title,
        key: &Password,
        random: &mut Random,
    ) -> (Self, Vec<u8>) {
        let ((client, server), key) = (identities(), spake2::Password::new(&key.0));
        let (spake, blinded) = Spake::start_a_with_rng(&key, &client, &server, &mut *random);
        let mut noise = noise(title, random, |builder| builder.build_initiator());
        let mut message = [0; NOISE_SIZE];
        noise.write_message(&[], &mut message).expect("the first message fits");
        (Self { spake, noise }, [&[WIRE_VERSION], &blinded[..], &message].concat())
    }

    /// Returns `None` unless the server has the same password.
    pub(in crate::engine) fn finish(mut self, answer: &[u8; ANSWER_SIZE]) -> Option<Keys> {
        let (blinded, message) = answer.split_at(SPAKE_SIZE);
        self.noise.set_psk(PSK_POSITION, &self.spake.finish(blinded).ok()?).ok()?;
        self.noise.read_message(message, &mut []).ok()?;
        self.noise.into_stateless_transport_mode().ok().map(Keys)
    }
}

impl fmt::Debug for Offer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Offer")
    }
}

/// The keys of one session, one for each direction.
#[derive(Debug)]
pub(in crate::engine) struct Keys(StatelessTransportState);

/// Identifies a packet among all that one end of a session sends.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nonce {
    /// 0 for a datagram, and otherwise the number of the TCP connection.
    pub(super) connection: u16,
    pub(super) number: u64,
}

impl Nonce {
    fn value(self) -> u64 {
        // At a million packets a second, this holds for eight years.
        assert!(self.number >> NUMBER_BITS == 0, "a nonce must never be used twice");
        u64::from(self.connection) << NUMBER_BITS | self.number
    }
}

impl Keys {
    /// A server's half of a handshake. Returns its keys and its answer, or `None` for a malformed
    /// offer. Only a client with the same password gets the same keys.
    pub(in crate::engine) fn answer(
        title: &Title,
        key: &Password,
        offer: &[u8],
        random: &mut Random,
    ) -> Option<(Self, [u8; ANSWER_SIZE])> {
        let (their_blinded, their_message) =
            offer.strip_prefix(&[WIRE_VERSION])?.get(..ANSWER_SIZE)?.split_at(SPAKE_SIZE);
        let mut noise = noise(title, random, |builder| builder.build_responder());
        noise.read_message(their_message, &mut []).ok()?;
        let ((client, server), key) = (identities(), spake2::Password::new(&key.0));
        let (spake, blinded) = Spake::start_b_with_rng(&key, &client, &server, random);
        noise.set_psk(PSK_POSITION, &spake.finish(their_blinded).ok()?).ok()?;
        let mut answer = [0; ANSWER_SIZE];
        answer[..SPAKE_SIZE].copy_from_slice(&blinded);
        noise.write_message(&[], &mut answer[SPAKE_SIZE..]).ok()?;
        Some((Self(noise.into_stateless_transport_mode().ok()?), answer))
    }

    /// Appends `packet`, encrypted, and its tag.
    pub(super) fn seal(&self, nonce: Nonce, packet: &[u8], out: &mut Vec<u8>) {
        let start = out.len();
        out.resize(start + packet.len() + TAG_SIZE, 0);
        let sealed = self.0.write_message(nonce.value(), packet, &mut out[start..]);
        sealed.expect("a packet is shorter than Noise's limit");
    }

    /// Replaces `packet` with what the peer sealed. Returns false if the peer did not seal it.
    pub(super) fn open(&self, nonce: Nonce, sealed: &[u8], packet: &mut Vec<u8>) -> bool {
        let Some(length) = sealed.len().checked_sub(TAG_SIZE) else { return false };
        packet.resize(length, 0);
        self.0.read_message(nonce.value(), sealed, packet).is_ok()
    }
}
