//! The bodies of the requests that stations and the game master send.

use super::*;

bodies! {
    /// One press of a key that turns something. No message reports the key's release.
    Turn as turn {
        /// The direction and the size of the nudge.
        direction: u8 = of(turn::SET).within(0, 3),
    }

    /// One press of a key that pitches something.
    Pitch as pitch {
        /// The direction and the size of the nudge.
        direction: u8 = of(pitch::SET).within(0, 3),
    }

    /// One press of a key that changes a speed.
    Thrust as thrust {
        /// Whether the speed goes up or down.
        direction: u8 = of(thrust::SET).within(1, 2),
    }

    /// A new value for a slider or a switch.
    Setting as setting {
        /// The id of the sender's ship.
        ship_id: u32 = is(OWN_SHIP),
        /// The new value. For a slider it is from 0 to 255, and 255 is 100%.
        value: u8,
    }

    /// A one-off action that is sent in the form of a setting.
    Trigger as trigger {
        /// The id of the sender's ship.
        ship_id: u32 = is(OWN_SHIP),
        /// The receiver ignores this field.
        value: u8 = is(UNUSED),
    }

    /// An action of the sender's ship that has no parameter.
    Action as action {
        /// The id of the sender's ship.
        ship_id: u32 = is(OWN_SHIP),
        /// The receiver ignores this field.
        unused: u8 = is(UNUSED),
    }

    /// The direction of thrust.
    Reverse as reverse {
        /// The id of the sender's ship.
        ship_id: u32 = is(OWN_SHIP),
        /// 0 for thrust ahead, and any other value for thrust astern.
        reverse: u8,
    }

    /// The mode of navigation's attitude indicator.
    Trident as trident {
        /// The id of the sender's ship.
        ship_id: u32 = is(OWN_SHIP),
        /// The mode, 0 or 1.
        trident: u8,
    }

    /// A stored set of engineering's sliders.
    Preset as preset {
        /// The id of the sender's ship.
        ship_id: u32 = is(OWN_SHIP),
        /// The preset's number.
        preset: u8 = within(0, 9),
    }

    /// Where the turret points, in the ship's axes.
    Aim as aim {
        /// The angle to the left of the nose, in radians.
        yaw: Radians,
        /// The angle upward in radians, applied after yaw. The server takes it modulo a right
        /// angle.
        pitch: Radians,
    }

    /// A rotation of the long-range scanner's ball. Reading it corrupts the original server's
    /// memory.
    BallRotation as ball_rotation {
        /// This field has no defined meaning.
        yaw: u64,
        /// This field has no defined meaning.
        pitch: u64,
    }

    /// One of the two requests that are needed to eject the warp core.
    Ejection as ejection {
        /// The station that makes the request. The second request must come from another station
        /// than the first.
        station: u8 = of(display_mode::SET),
    }

    /// Whether the repair robot drives itself.
    RobotMode as robot_mode {
        /// 0 if the crew drives the robot, and any other value if it drives itself.
        autonomous: u8,
    }

    /// A point on the deck.
    RobotGoal as robot_goal {
        /// The distance to the right of the deck's middle.
        x: DeckX,
        /// The distance down the screen from the deck's middle.
        y: DeckY,
    }

    /// The waypoint that a request refers to.
    WaypointRow as waypoint_row {
        /// The waypoint's index in the crew's list.
        row: u8 = within(0, MAX_WAYPOINTS as u32 - 1),
    }

    /// A custom button that no station has.
    OtherButton as other_button {
        /// The button's number.
        subcode: u8 = within(6, 255),
    }

    /// A page of the comms station in RTS mode.
    RtsPage as rts_page {
        /// The page to open or close.
        button: u8 = of(rts_button::SET),
    }

    /// A unit to build.
    RtsBuild as rts_build {
        /// The id of the planet or starbase that builds the unit. It must be on the crew's side.
        builder_id: u32,
        /// The type of unit to build.
        unit_type: u8 = of(rts_unit::SET),
    }

    /// An order for a unit.
    RtsOrder as rts_order {
        /// The id of the ship that gets the order.
        unit_id: u32,
        /// What the ship is ordered to do.
        order: u8 = of(ai_mode::SET).within(111, 118),
        /// The receiver ignores this field.
        object_id: u32 = is(UNUSED),
    }

    /// An object for the game master to create.
    NewObject as new_object {
        /// The type of object: a computer ship, asteroid, starbase, nebula, monster, planet or
        /// black hole.
        object_type: u8 = of(object_type::SET),
        /// The x coordinate in world units.
        x: Coord,
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// A ship's model, or NONE for any.
        ship_class: u8 = of(ship_class::SET),
        /// A ship's faction, or NONE for any.
        faction: u8 = of(faction::SET),
    }

    /// An order for computer ships. The two lists together must have 1 to 256 ids.
    DemonCommand as demon_command {
        /// The order. 1 is an attack, and other values do nothing.
        command: u8,
        /// The receiver ignores this field.
        x: u32 = is(UNUSED),
        /// The receiver ignores this field.
        z: u32 = is(UNUSED),
        /// The number of ids in attackers.
        attacker_count: Count<u8>,
        /// The number of ids in victims.
        victim_count: Count<u8>,
        /// The ids of the ships that get the order.
        attackers: List<u32, 255>,
        /// The ids of the objects to attack.
        victims: List<u32, 255>,
    }

    /// A nudge to the rate of turn of a ship that the game master has taken over.
    DemonTurn as demon_turn {
        /// The object's id.
        id: u32 = is(Subject),
        /// The direction and the size of the nudge. For a pitch, LEFT is nose up.
        direction: u8 = of(turn::SET).within(0, 3),
    }

    /// A game master's nudge about an axis that does not exist, which the server ignores.
    OtherDemonTurn as other_demon_turn {
        /// The number of the axis.
        subcode: u8 = within(3, 255),
        /// The object's id.
        id: u32 = is(Subject),
        /// The direction and the size of the nudge.
        direction: u8 = of(turn::SET).within(0, 3),
    }

    /// A nudge to the speed of a ship that the game master has taken over.
    DemonThrust as demon_thrust {
        /// The object's id.
        id: u32 = is(Subject),
        /// Whether the speed goes up or down.
        direction: u8 = of(thrust::SET).within(1, 2),
    }

    /// A push that the game master gives an object.
    DemonMove as demon_move {
        /// The object's id.
        id: u32 = is(Subject),
        /// The distance to move along x, in world units.
        dx: Coord,
        /// The distance to move along y, in world units.
        dy: Coord,
        /// The distance to move along z, in world units.
        dz: Coord,
        /// The object's new orientation.
        orientation: Quaternion,
    }

    /// A script on the server.
    ScriptName as script_name {
        /// The length of file_name in bytes.
        length: Count<u8> = within(1, 255),
        /// The script's file name, which is sent without a NUL.
        file_name: Text<255>,
    }
}
