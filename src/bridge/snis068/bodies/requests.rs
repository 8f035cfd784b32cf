//! What the stations and the game master ask for.

use super::*;

bodies! {
    /// One press of a key that turns something. There is no release.
    Turn as turn {
        /// Which way, and by how much.
        direction: u8 = of(turn::SET).within(0, 3),
    }

    /// One press of a key that pitches something.
    Pitch as pitch {
        /// Which way, and by how much.
        direction: u8 = of(pitch::SET).within(0, 3),
    }

    /// One press of a key that changes a speed.
    Thrust as thrust {
        /// Which way.
        direction: u8 = of(thrust::SET).within(1, 2),
    }

    /// A new value for a slider or a switch.
    Setting as setting {
        /// The sender's ship.
        ship_id: u32 = is(OWN_SHIP),
        /// 255 is 100%.
        value: u8,
    }

    /// An action that travels as a setting.
    Trigger as trigger {
        /// The sender's ship.
        ship_id: u32 = is(OWN_SHIP),
        /// Ignored.
        value: u8 = is(UNUSED),
    }

    /// An action of the own ship.
    Action as action {
        /// The sender's ship.
        ship_id: u32 = is(OWN_SHIP),
        /// Ignored.
        unused: u8 = is(UNUSED),
    }

    /// The direction of thrust.
    Reverse as reverse {
        /// The sender's ship.
        ship_id: u32 = is(OWN_SHIP),
        /// Not 0 for astern.
        reverse: u8,
    }

    /// The mode of navigation's attitude indicator.
    Trident as trident {
        /// The sender's ship.
        ship_id: u32 = is(OWN_SHIP),
        /// 0 or 1.
        trident: u8,
    }

    /// A stored set of engineering's sliders.
    Preset as preset {
        /// The sender's ship.
        ship_id: u32 = is(OWN_SHIP),
        /// Which.
        preset: u8 = within(0, 9),
    }

    /// Where the turret points, in the ship's axes.
    Aim as aim {
        /// Radians to the left.
        yaw: Radians,
        /// Then radians up, modulo a right angle.
        pitch: Radians,
    }

    /// Two angles that the original server cannot read without harm.
    BallRotation as ball_rotation {
        /// Undefined.
        yaw: u64,
        /// Undefined.
        pitch: u64,
    }

    /// One of the two keys that eject the warp core.
    Ejection as ejection {
        /// Who turns it. The second must differ from the first.
        station: u8 = of(display_mode::SET),
    }

    /// Who drives the robot.
    RobotMode as robot_mode {
        /// Not 0 if it drives itself.
        autonomous: u8,
    }

    /// A point on the deck.
    RobotGoal as robot_goal {
        /// To the right of its middle.
        x: DeckX,
        /// Down the screen from its middle.
        y: DeckY,
    }

    /// A waypoint that is referred to.
    WaypointRow as waypoint_row {
        /// Its place in the list.
        row: u8 = within(0, MAX_WAYPOINTS as u32 - 1),
    }

    /// A custom button that no station has.
    OtherButton as other_button {
        /// Its number.
        subcode: u8 = within(6, 255),
    }

    /// A page of the comms station in RTS mode.
    RtsPage as rts_page {
        /// Which.
        button: u8 = of(rts_button::SET),
    }

    /// A unit to build.
    RtsBuild as rts_build {
        /// A planet or a starbase on the crew's side.
        builder_id: u32,
        /// What it builds.
        unit_type: u8 = of(rts_unit::SET),
    }

    /// An order for a unit.
    RtsOrder as rts_order {
        /// The ship.
        unit_id: u32,
        /// What it is to do.
        order: u8 = of(ai_mode::SET).within(111, 118),
        /// Ignored.
        object_id: u32 = is(UNUSED),
    }

    /// An object for the game master to create.
    NewObject as new_object {
        /// A computer ship, asteroid, starbase, nebula, monster, planet or black hole.
        object_type: u8 = of(object_type::SET),
        /// In world units.
        x: Coord,
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// A ship's model, or NONE for any.
        ship_class: u8 = of(ship_class::SET),
        /// A ship's side, or NONE for any.
        faction: u8 = of(faction::SET),
    }

    /// An order for computer ships. The two lists together must have 1 to 256 ids.
    DemonCommand as demon_command {
        /// 1 attacks, and the rest do nothing.
        command: u8,
        /// Ignored.
        x: u32 = is(UNUSED),
        /// Ignored.
        z: u32 = is(UNUSED),
        /// The ids in attackers.
        attacker_count: Count<u8>,
        /// The ids in victims.
        victim_count: Count<u8>,
        /// The ships that are ordered.
        attackers: List<u32, 255>,
        /// The objects that they go for.
        victims: List<u32, 255>,
    }

    /// A nudge to a possessed ship's rate of turn.
    DemonTurn as demon_turn {
        /// The object's id.
        id: u32 = is(Subject),
        /// Which way, and by how much. For a pitch, LEFT is nose up.
        direction: u8 = of(turn::SET).within(0, 3),
    }

    /// The same about an axis that does not exist.
    OtherDemonTurn as other_demon_turn {
        /// The axis.
        subcode: u8 = within(3, 255),
        /// The object's id.
        id: u32 = is(Subject),
        /// Which way, and by how much.
        direction: u8 = of(turn::SET).within(0, 3),
    }

    /// A nudge to a possessed ship's speed.
    DemonThrust as demon_thrust {
        /// The object's id.
        id: u32 = is(Subject),
        /// Which way.
        direction: u8 = of(thrust::SET).within(1, 2),
    }

    /// A push that the game master gives an object.
    DemonMove as demon_move {
        /// The object's id.
        id: u32 = is(Subject),
        /// Added to its x.
        dx: Coord,
        /// Added to its y.
        dy: Coord,
        /// Added to its z.
        dz: Coord,
        /// Replaces its orientation.
        orientation: Quaternion,
    }

    /// A script on the server.
    ScriptName as script_name {
        /// The bytes in file_name.
        length: Count<u8> = within(1, 255),
        /// With no NUL.
        file_name: Text<255>,
    }
}
