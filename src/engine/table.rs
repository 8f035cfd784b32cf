//! The frames: a type, a length, fixed fields, and perhaps more bytes.
//!
//! One table serves the TCP stream, the frames inside its seals, and recordings. The rows of version
//! 1 of the wire format, which releases up to 1.1.0 spoke, are here so that recordings decode.

use std::time::Duration;

use super::PART_SIZE;
use super::link::{ANSWER_SIZE, TAG_SIZE};
use crate::protocol::codec::{Padded, Rest, RestOfText};
use crate::protocol::{BodyLayout, Direction, Index, Kind, Mark, Protocol, bodies, messages};

const TAG: &str = "SNISOWN";
const OPCODE_SIZE: usize = 1;
const RAW_WORDS: usize = 0;

/// The most bytes in a message.
pub const LONGEST_MESSAGE: usize = 16 << 20;
/// The most bytes in an unreliable message, which must fit one datagram.
pub const LONGEST_UNRELIABLE: usize = 1024;
/// The most bytes in an object.
pub const LONGEST_OBJECT: usize = 1 << 20;
/// The most that follows the length of a frame that carries none of the engine's bytes.
const SHORT: u32 = 2048;
/// Noise's limit for a message.
const LONGEST_RECORD: u32 = 65_535;

/// Marks the application's number for a message, or its kind for an object.
pub(super) const NUMBER: Mark = Mark::Custom(0);

/// Every object. The engine's own kind is a field.
const OBJECT: Kind = Kind { name: "OWN", bit: 0, summary: "An object of the engine's." };

/// The protocol.
pub static PROTOCOL: Protocol = Protocol {
    tag: TAG,
    preamble: &BodyLayout::NONE,
    opcode_size: OPCODE_SIZE,
    tick: Duration::from_millis(50),
    constants: &[],
    raw_words: RAW_WORDS,
    layouts: LAYOUTS,
    index: Index::of(LAYOUTS),
};

const fn code_of(opcode: u32, _subcode: Option<u8>, _direction: Direction) -> u32 {
    900_000_000 + opcode
}

bodies! {
    /// A frame with no field of its own.
    Bare as bare {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, SHORT),
    }

    /// The game that a client wants to play.
    Hello as hello {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, SHORT),
        /// Its name.
        game: Padded<32>,
        /// Its version.
        version: Padded<32>,
        /// The version of the wire format, and the client's half of the key exchange.
        offer: Rest,
    }

    /// A server's half of the key exchange.
    Answer as answer {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, SHORT),
        /// The messages of SPAKE2 and of Noise.
        keys: [u8; ANSWER_SIZE],
        /// What to tell the player if the password is wrong.
        words: RestOfText,
    }

    /// An encrypted packet.
    Sealed as sealed {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, LONGEST_RECORD),
        /// The packet and its tag.
        data: Rest,
    }

    /// The session that a new connection belongs to.
    Resume as resume {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, SHORT),
        /// The server's number for the client.
        client: u64,
        /// The connection's number, which is higher than that of any before it.
        connection: u16,
        /// The tag of an empty packet.
        proof: [u8; TAG_SIZE],
    }

    /// Who a client is.
    Credentials as credentials {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, SHORT),
        /// A bit for each role that it plays.
        roles: u32,
        /// 0 joins the crew or forms it, 1 only joins, and 2 only forms.
        mode: u8,
        /// The crew's name.
        crew: Padded<64>,
        /// Made from the crew's password.
        crew_key: [u8; 32] = secret(),
        /// Random, and the same each time that this client reconnects.
        instance: [u8; 16] = secret(),
        /// The crew's key and name without Unicode normalisation, or nothing if they are the same.
        as_typed: Rest,
    }

    /// What a client's proof is made from.
    Challenge as challenge {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, SHORT),
        /// No other connection has it.
        nonce: [u8; 16],
    }

    /// Who a client of version 1 is.
    Join as join {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, SHORT),
        /// A bit for each role that it plays.
        roles: u32,
        /// 0 joins the crew or forms it, 1 only joins, and 2 only forms.
        mode: u8,
        /// The crew's name.
        crew: Padded<64>,
        /// Made from the crew's password.
        crew_key: [u8; 32] = secret(),
        /// Made from the server's password and the nonce.
        proof: [u8; 32] = secret(),
    }

    /// A client's place in the game.
    Welcome as welcome {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, SHORT),
        /// Its crew.
        crew_id: u32 = is(Mark::Subject),
        /// The server's number for it.
        client: u64,
        /// The roles that it plays.
        roles: u32,
        /// Ticks a second.
        tick_rate: u32,
        /// The most bytes in a message that it sends.
        longest_message: u32,
    }

    /// Why a connection ends.
    Goodbye as goodbye {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, SHORT),
        /// The cause, for programs.
        cause: u8,
        /// The cause, for people.
        words: RestOfText,
    }

    /// What a browser shows.
    Info as info {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, SHORT),
        /// Random, and the same on every network until the server ends.
        id: u64,
        /// The game's name.
        game: Padded<32>,
        /// The game's version.
        version: Padded<32>,
        /// The server's name.
        name: Padded<32>,
        /// Clients that have joined.
        players: u32,
        /// The most that may.
        capacity: u32,
        /// 1 if the server has a password.
        needs_password: u8,
        /// Keys and values in turn, each ended by a NUL.
        values: Rest,
    }

    /// A message of the host's.
    FromHost as from_host {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, 4 + LONGEST_MESSAGE as u32),
        /// What the engine calls it.
        number: u32 = is(NUMBER),
        /// Its bytes, or the last of them.
        data: Rest,
    }

    /// A message of a client's.
    FromClient as from_client {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, 4 + PART_SIZE as u32),
        /// What the engine calls it.
        number: u32 = is(NUMBER),
        /// Its bytes, or the last of them.
        data: Rest,
    }

    /// Only bytes.
    Piece as piece {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, PART_SIZE as u32),
        /// Those bytes.
        data: Rest,
    }

    /// An object's state.
    Object as object {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, 8 + LONGEST_OBJECT as u32),
        /// It is never used for another object.
        id: u32 = is(Mark::Subject),
        /// What the engine calls it.
        kind: u32 = is(NUMBER),
        /// Its bytes.
        data: Rest,
    }

    /// One object.
    Target as target {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, SHORT),
        /// Its id.
        id: u32 = is(Mark::Subject),
    }

    /// A moment on the server.
    Tick as tick {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, SHORT),
        /// The tick's number.
        tick: u64,
        /// When it began, in microseconds since the server did.
        time_us: u64,
    }

    /// A mark that comes back.
    Token as token {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, SHORT),
        /// Whatever the client likes.
        token: u64,
    }

    /// A client's roles.
    Roles as roles {
        /// The bytes that follow.
        length: u32 = is(Mark::Length).within(0, SHORT),
        /// A bit for each.
        roles: u32,
    }
}

messages! {
    /// Follows the tag, from a client that wants to play.
    1 HELLO ToServer => Hello(Hello): login();
    /// Answers a HELLO in version 1.
    2 CHALLENGE ToClient => Challenge(Challenge): reserved();
    /// Answers a CHALLENGE in version 1.
    3 JOIN ToServer => Join(Join): reserved();
    /// Accepts a LOGIN.
    4 WELCOME ToClient => Welcome(Welcome): welcome();
    /// The last frame of a connection.
    5 GOODBYE ToClient => Goodbye(Goodbye): reserved();
    /// Follows the tag, from a browser.
    6 QUERY ToServer => Query(Bare): login();
    /// Answers a QUERY. The connection then closes.
    7 INFO ToClient => Info(Info): reserved();
    /// A message from the host.
    8 MESSAGE ToClient => FromHost(FromHost);
    /// A message to the host.
    9 REQUEST ToServer => FromClient(FromClient);
    /// The next bytes of the next MESSAGE or REQUEST.
    10 PART Both => Part(Piece): reserved();
    /// An object is new, has come into sight, or has changed.
    11 OBJECT ToClient => Object(Object): update(&super::OBJECT);
    /// An object is deleted, or out of sight. The id may be one that this client never saw.
    12 GONE ToClient => Gone(Target): delete();
    /// The objects are now as they were at this tick.
    13 TICK ToClient => Tick(Tick): end_of_tick();
    /// Asks for a PONG in version 1.
    14 PING ToServer => Ping(Token): reserved();
    /// Answers a PING in version 1.
    15 PONG ToClient => Pong(Token): reserved();
    /// From a client, the roles that it wants. From a server, those that it now has.
    16 ROLES Both => Roles(Roles);
    /// Answers a HELLO.
    17 ANSWER ToClient => Answer(Answer): reserved();
    /// Carries everything after the ANSWER.
    18 SEALED Both => Sealed(Sealed): reserved();
    /// A client's first frame inside the seals.
    19 LOGIN ToServer => Login(Credentials): reserved();
    /// Follows the tag, from a client whose session has lost its connection.
    20 RESUME ToServer => Resume(Resume): login();
    /// Accepts a RESUME.
    21 RESUMED ToClient => Resumed(Resume): reserved();
    /// A type that a later version has added, which is skipped.
    63 UNKNOWN Both => Unknown(Piece): unknown();
}
