//! The bodies of messages about the connection: login, redirects, clocks and statistics.

use super::*;

bodies! {
    /// The byte that a client sends between the version tag and the login.
    Preamble as preamble {
        /// If not 0, the client asks to be redirected to the server where its ship was last seen.
        /// After a warp gate it is 0.
        enforce_solarsystem: u8,
    }

    /// A client's login. The name and the password together identify a crew.
    Hello as hello {
        /// 1 creates the ship, and 0 joins it.
        new_ship: u8,
        /// The gate that SWITCH_SERVER named, or NONE.
        warp_gate: u8,
        /// A new ship's faction. With NONE, the ship takes the faction of the place where it
        /// appears.
        faction: u8 = of(faction::SET),
        /// The client's roles, as bits.
        roles: u32 = of(role::SET),
        /// The ship's name, of up to 19 bytes.
        ship_name: Padded<20> = ends_in_nul(),
        /// The ship's password, of up to 19 bytes. It travels unencrypted.
        password: Padded<20> = ends_in_nul().secret(),
    }

    /// The server's answer to a login.
    Welcome as welcome {
        /// The id of the client's own ship.
        ship_id: u32 = is(Subject),
    }

    /// Why a login is refused.
    Refusal as refusal {
        /// The reason for the refusal.
        error: u8 = of(login_error::SET),
        /// The length of text in bytes.
        length: Count<u16> = within(1, 20),
        /// A text for the refusal. The original server sends "x".
        text: Text<20>,
    }

    /// The server to which a client is redirected.
    Destination as destination {
        /// The warp gate to arrive at, or NONE if the ship was already on that server.
        warp_gate: u8,
        /// The server's location in the lobby.
        location: Padded<20> = ends_in_nul(),
    }

    /// The roles that a client may play.
    Roles as roles {
        /// The permitted roles, as bits.
        roles: u32 = of(role::SET),
    }

    /// The screen that a client shows.
    Screen as screen {
        /// The screen that is shown.
        display_mode: u8 = of(display_mode::SET),
    }

    /// A reading of the server's clock.
    ClockSample as clock_sample {
        /// Whether this is the first sample of its series, the last, or one in between.
        sample: u8 = of(clock_sample::SET),
        /// The tick that is under way.
        timestamp: u32,
        /// The seconds since that tick began.
        elapsed: Signed<5>,
    }

    /// A time on the server's clock. A client sends it back unchanged, so that the server can
    /// measure the round trip.
    Probe as probe {
        /// The whole seconds of the time.
        seconds: u64,
        /// The nanoseconds beyond the whole seconds.
        nanoseconds: u64,
    }

    /// How busy the server is.
    Netstats as netstats {
        /// The bytes sent to all clients since the server started.
        bytes_sent: u64,
        /// The bytes received from all clients since the server started.
        bytes_received: u64,
        /// The number of objects in the server's world.
        object_count: u32,
        /// The number of those objects that are ships.
        ship_count: u32,
        /// The seconds since the server started.
        elapsed_seconds: u32,
        /// This client's last round trip, in microseconds.
        latency: u32,
        /// The number of computer ships in each faction.
        faction_population: [u32; 5],
        /// The most bytes written to this client at once, since the previous UPDATE_NETSTATS.
        outgoing_queue: u32,
        /// The most bytes from this client that waited to be read, since the previous
        /// UPDATE_NETSTATS.
        incoming_queue: u32,
    }

    /// An opcode whose format is being compared. A format is the game's string of letters that
    /// lists a message's field types.
    FormatCheck as format_check {
        /// The opcode in question.
        checked_opcode: u8,
    }

    /// A client's format letters for an opcode.
    Format as format {
        /// The opcode in question.
        checked_opcode: u8,
        /// The length of format in bytes.
        length: Count<u16> = within(1, 255),
        /// The format letters, which are sent without a NUL.
        format: Text<255>,
    }

    /// A line about a client's program.
    BuildInfo as build_info {
        /// Which line this is: 0 for the program's version, 1 its revision, 2 its changes and 3 its
        /// support for voice.
        line: u8 = within(0, 3),
        /// The length of text in bytes.
        length: Count<u32> = within(1, 256),
        /// The line, which is sent with a NUL. The original server cannot handle a "%" in it.
        text: Text<256> = ends_in_nul(),
    }
}
