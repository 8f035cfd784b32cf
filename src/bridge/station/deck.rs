//! The repair deck: the floor plan inside the ship on which damage control drives its robot.

use super::reading::{Choice, Flag, Label, push, readings};

readings! {
    /// The repair robot.
    Robot as robot {
        /// The robot's id.
        id: u32,
        /// Whether it drives itself.
        autopilot: Flag,
        /// How far it is to the right of the deck's middle.
        x: f64,
        /// How far it is down the plan from the deck's middle.
        y: f64,
        /// Where its gripper points, in degrees clockwise from up.
        heading: f64,
        /// Its speed toward its gripper, in deck units a second.
        speed: f64,
    }

    /// The housing of a system, or the repair station.
    Housing as housing {
        /// The housing's id.
        id: u32,
        /// The system's name, such as life_support or repair_station.
        system: Label<20>,
        /// How far it is to the right of the deck's middle.
        x: f64,
        /// How far it is down the plan from the deck's middle.
        y: f64,
    }

    /// A place for a part.
    Socket as socket {
        /// The socket's id.
        id: u32,
        /// The name of the system that it belongs to.
        system: Label<20>,
        /// Which of that system's parts fits, counted from 0. Any part fits the repair station.
        part: u32,
        /// The id of the part that is in it, or SNISNET_NO_ID.
        contents: Choice,
        /// How far it is to the right of the deck's middle.
        x: f64,
        /// How far it is down the plan from the deck's middle.
        y: f64,
    }

    /// A part that the robot can carry. The robot mends the part that it holds.
    Part as part {
        /// The part's id.
        id: u32,
        /// The name of the system that it belongs to.
        system: Label<24>,
        /// Which of that system's three parts it is, counted from 0.
        part: u32,
        /// The id of the socket that it is in, or SNISNET_NO_ID if it is carried or on the floor.
        socket: Choice,
        /// Whether it is so damaged that only the repair station can mend it.
        needs_repair_station: Flag,
        /// How far it is to the right of the deck's middle.
        x: f64,
        /// How far it is down the plan from the deck's middle.
        y: f64,
        /// How it is turned, in degrees clockwise.
        heading: f64,
        /// Its health, in percent. The game's bar changes colour at 70 and at 25.
        health: f64,
    }

    /// The repair deck, on which damage control drives its robot. Lengths are in deck units.
    Deck as deck {
        /// Set this to `sizeof(snisnet_deck)`.
        struct_size: u32,
        /// How many housings there are.
        housing_count: u32,
        /// How many sockets there are.
        socket_count: u32,
        /// How many parts there are.
        part_count: u32,
        /// The deck's size from left to right.
        width: f64,
        /// The deck's size from top to bottom.
        length: f64,
        /// The robot.
        robot: Robot,
        /// The first `housing_count` are the housings.
        housings: [Housing; 16],
        /// The first `socket_count` are the sockets.
        sockets: [Socket; 40],
        /// The first `part_count` are the parts.
        parts: [Part; 32],
    }
}

impl Deck {
    pub(crate) fn add_housing(&mut self, housing: Housing) {
        push(&mut self.housings, &mut self.housing_count, housing);
    }

    pub(crate) fn add_socket(&mut self, socket: Socket) {
        push(&mut self.sockets, &mut self.socket_count, socket);
    }

    pub(crate) fn add_part(&mut self, part: Part) {
        push(&mut self.parts, &mut self.part_count, part);
    }
}
