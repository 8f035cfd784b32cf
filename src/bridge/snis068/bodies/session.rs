//! Joining and leaving, and what the two programs say of themselves.

use super::*;

bodies! {
    /// What stands between the tag and the login.
    Preamble as preamble {
        /// Not 0 to be sent on to the server where the ship was last seen. After a warp gate it is
        /// 0.
        enforce_solarsystem: u8,
    }

    /// Who is joining. The name and the password together identify a crew.
    Hello as hello {
        /// 1 creates the ship, and 0 joins it.
        new_ship: u8,
        /// The gate that SWITCH_SERVER named, or NONE.
        warp_gate: u8,
        /// A new ship's side. With NONE, that of where it appears.
        faction: u8 = of(faction::SET),
        /// What this client does.
        roles: u32 = of(role::SET),
        /// Up to 19 bytes.
        ship_name: Padded<20> = ends_in_nul(),
        /// Up to 19 bytes, sent in clear.
        password: Padded<20> = ends_in_nul().secret(),
    }

    /// The server's answer to a login.
    Welcome as welcome {
        /// The id of the client's own ship.
        ship_id: u32 = is(Subject),
    }

    /// Why a login is refused.
    Refusal as refusal {
        /// The reason.
        error: u8 = of(login_error::SET),
        /// The bytes in text.
        length: Count<u16> = within(1, 20),
        /// The original server sends "x".
        text: Text<20>,
    }

    /// Another server.
    Destination as destination {
        /// The gate to arrive at, or NONE if the ship was there all along.
        warp_gate: u8,
        /// The server's location in the lobby.
        location: Padded<20> = ends_in_nul(),
    }

    /// The roles that a client may play.
    Roles as roles {
        /// A bit for each.
        roles: u32 = of(role::SET),
    }

    /// The screen that a client shows.
    Screen as screen {
        /// Which.
        display_mode: u8 = of(display_mode::SET),
    }

    /// A reading of the server's clock.
    ClockSample as clock_sample {
        /// Its place in the series.
        sample: u8 = of(clock_sample::SET),
        /// The tick that is under way.
        timestamp: u32,
        /// The seconds since that began.
        elapsed: Signed<5>,
    }

    /// A moment by the server's own clock, which a client only sends back.
    Probe as probe {
        /// Whole seconds.
        seconds: u64,
        /// The rest.
        nanoseconds: u64,
    }

    /// How busy the server is.
    Netstats as netstats {
        /// To all clients, since it started.
        bytes_sent: u64,
        /// From all clients, since it started.
        bytes_received: u64,
        /// The objects in its world.
        object_count: u32,
        /// The ships among them.
        ship_count: u32,
        /// Since it started.
        elapsed_seconds: u32,
        /// This client's last round trip, in microseconds.
        latency: u32,
        /// The computer ships on each side.
        faction_population: [u32; 5],
        /// The most bytes written to this client at once, since the last of these.
        outgoing_queue: u32,
        /// The most bytes waiting from this client, since the last of these.
        incoming_queue: u32,
    }

    /// An opcode whose format letters are being compared.
    FormatCheck as format_check {
        /// Which.
        checked_opcode: u8,
    }

    /// A client's format letters for an opcode.
    Format as format {
        /// Which opcode.
        checked_opcode: u8,
        /// The bytes in format.
        length: Count<u16> = within(1, 255),
        /// The letters, with no NUL.
        format: Text<255>,
    }

    /// A line about a client's program.
    BuildInfo as build_info {
        /// 0 is its version, 1 its revision, 2 its changes and 3 its support for voice.
        line: u8 = within(0, 3),
        /// The bytes in text.
        length: Count<u32> = within(1, 256),
        /// With a NUL. The original server cannot take a "%".
        text: Text<256> = ends_in_nul(),
    }
}
