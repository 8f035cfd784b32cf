//! A crew's ship: its state, its systems and its deck.

use super::*;

bodies! {
    /// A crew's ship. Its name, faction and shields come in SHIP_SDATA, and the positions of its
    /// levers in UPDATE_POWER_DATA.
    Ship as ship {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which the object last changed.
        timestamp: u32 = is(Stamp),
        /// 1 while the ship is alive, and 0 from its death until it respawns.
        alive: u16 = is(LIFE),
        /// The x coordinate in world units.
        x: Coord = is(POSITION),
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
        /// The rate of yaw in radians per tick. A positive rate turns the nose left.
        yaw_velocity: Radians,
        /// The rate of pitch in radians per tick. A positive rate lifts the nose.
        pitch_velocity: Radians,
        /// The rate of roll in radians per tick. A positive rate lowers the right side.
        roll_velocity: Radians,
        /// The number of torpedoes in store, not counting those in the tubes.
        torpedoes: u32,
        /// Where the science beam points, in radians: (cos h, 0, -sin h) in the world.
        sci_heading: Radians,
        /// The science beam's full width, in radians.
        sci_beam_width: Radians,
        /// The number of torpedoes that are loading, and the number that are loaded.
        tubes: u8 = of(tubes::SET),
        /// The game does not use this field. The throttle is impulse.control in UPDATE_POWER_DATA.
        throttle: u8,
        /// A gauge that rises from 0 in a new ship's first two seconds. It has no effect on the
        /// game.
        rpm: u8,
        /// The fuel that is left. 0xFFFFFFFF is a full tank.
        fuel: u32,
        /// The oxygen that is left. 0xFFFFFFFF is a full tank.
        oxygen: u32,
        /// The game does not use this field.
        temp: u8,
        /// The science station's range, from 10,000 world units at 0 to 200,000 at 255.
        scizoom: u8,
        /// The game does not use this field.
        weapzoom: u8,
        /// The navigation screen's zoom, from 0 to 255.
        navzoom: u8,
        /// The main screen's zoom, from 0 to 255.
        mainzoom: u8,
        /// The warp drive's charge; 255 is warp 10.
        warpdrive: u8,
        /// The number of missiles in store.
        missile_count: u8,
        /// The phasers' charge, from 0 to 255.
        phaser_charge: u8,
        /// The phasers' wavelength, on the same scale as a target's shield_wavelength.
        phaser_wavelength: u8,
        /// The ship's model.
        ship_class: u8 = of(ship_class::SET).within(0, LAST_CLASS),
        /// Not 0 while thrust is astern.
        reverse: u8,
        /// Which of its two modes navigation's attitude indicator is in.
        trident: u8,
        /// The target of WEAP_SELECT_TARGET, or 0 before the first.
        victim_id: u32 = is(REFERENCE),
        /// The rotation from the object's axes, in which +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
        /// The orientation of the long-range scanner's ball, which is the science station's 3D
        /// display.
        sciball_orientation: Quaternion,
        /// The turret's orientation, relative to the ship.
        weap_orientation: Quaternion,
        /// The high-gain antenna's orientation.
        antenna_orientation: Quaternion,
        /// The x of the vector along which the antenna should point. The vector's length is
        /// 100,000, or 0 if the antenna is not aimed.
        antenna_aim_x: Fine,
        /// The y of the vector along which the antenna should point.
        antenna_aim_y: Fine,
        /// The z of the vector along which the antenna should point.
        antenna_aim_z: Fine,
        /// The latest peak of radio activity. Below 50 it is noise.
        emf_detector: u8,
        /// The ship's switches and warnings, as bits.
        flags: u8 = of(ship_flags::SET),
        /// Not 0 while the scanner's ball turns with the ship.
        align_sciball_to_ship: u8,
        /// Not 0 while comms shows the cipher.
        comms_crypto_mode: u8,
        /// The page that comms shows in RTS mode.
        rts_active_button: u8 = of(rts_button::SET),
        /// The crew's money.
        wallet: u32,
        /// The id of what carries the main screen's camera: the ship or its mining robot.
        viewpoint_object: u32 = is(REFERENCE),
        /// Not 0 while the science beam turns by itself.
        sci_auto_sweep: u8,
        /// 100,000 times the cosine of the angle to a docking port. It is negative if that is too
        /// wide, and 0 far from any.
        docking_alignment: Fine,
        /// 100,000 times the speed relative to the docking port, in world units per tick. It is
        /// negative if that is too fast to dock.
        docking_speed: Fine,
    }

    /// The supply of power or coolant to one system. 255 is 100%.
    Device as device {
        /// The position of the system's lever. Only the impulse drive, the warp drive and the
        /// shields have one; other systems have 255.
        control: u8,
        /// The position of the system's slider at engineering.
        allocation: u8,
        /// Always 200.
        fixed: u8,
        /// The power or coolant that the system actually gets.
        flow: u8,
    }

    /// The supply of power to each system of a crew's ship.
    Power as power {
        /// The object's id.
        id: u32 = is(Subject),
        /// The supply of power to the maneuvering thrusters.
        maneuvering: Device,
        /// The supply of power to the warp drive.
        warp: Device,
        /// The supply of power to the impulse drive.
        impulse: Device,
        /// The supply of power to the sensors.
        sensors: Device,
        /// The supply of power to the radio.
        comms: Device,
        /// The supply of power to the phasers.
        phasers: Device,
        /// The supply of power to the shields.
        shields: Device,
        /// The supply of power to the tractor beam.
        tractor: Device,
        /// The supply of power to life support.
        life_support: Device,
        /// The supply's voltage: 255, or less when the systems draw too much.
        voltage: u8,
    }

    /// The supply of coolant to each system of a crew's ship, and the systems' temperatures.
    Coolant as coolant {
        /// The object's id.
        id: u32 = is(Subject),
        /// The supply of coolant to the maneuvering thrusters.
        maneuvering: Device,
        /// The supply of coolant to the warp drive.
        warp: Device,
        /// The supply of coolant to the impulse drive.
        impulse: Device,
        /// The supply of coolant to the sensors.
        sensors: Device,
        /// The supply of coolant to the radio.
        comms: Device,
        /// The supply of coolant to the phasers.
        phasers: Device,
        /// The supply of coolant to the shields.
        shields: Device,
        /// The supply of coolant to the tractor beam.
        tractor: Device,
        /// The supply of coolant to life support.
        life_support: Device,
        /// The coolant's pressure. 255 is normal.
        pressure: u8,
        /// The temperature of the shields, from 0 to 255.
        shields_temperature: u8,
        /// The temperature of the impulse drive, from 0 to 255.
        impulse_temperature: u8,
        /// The temperature of the warp drive, from 0 to 255.
        warp_temperature: u8,
        /// The temperature of the maneuvering thrusters, from 0 to 255.
        maneuvering_temperature: u8,
        /// The temperature of the phasers, from 0 to 255.
        phasers_temperature: u8,
        /// The temperature of the sensors, from 0 to 255.
        sensors_temperature: u8,
        /// The temperature of the radio, from 0 to 255.
        comms_temperature: u8,
        /// The temperature of the tractor beam, from 0 to 255.
        tractor_temperature: u8,
        /// The temperature of life support, from 0 to 255.
        life_support_temperature: u8,
    }

    /// The damage to a ship's systems, from 0 for none to 255 for destroyed.
    Damage as damage {
        /// The object's id.
        id: u32 = is(Subject),
        /// The damage to the shields.
        shields: u8,
        /// The damage to the impulse drive.
        impulse: u8,
        /// The damage to the warp drive.
        warp: u8,
        /// The damage to the maneuvering thrusters.
        maneuvering: u8,
        /// The damage to the phasers.
        phasers: u8,
        /// The damage to the sensors.
        sensors: u8,
        /// The damage to the radio.
        comms: u8,
        /// The damage to the tractor beam.
        tractor: u8,
        /// The damage to life support.
        life_support: u8,
    }

    /// The countdown until a dead ship respawns.
    Respawn as respawn {
        /// The seconds until the ship respawns.
        seconds: u8,
    }

    /// The repair robot or a system's housing, on the damage-control deck: the floor plan inside a
    /// crew's ship.
    DeckObject as deck_object {
        /// The object's id.
        id: u32 = is(Subject),
        /// Always 0.
        ship_id: u32 = is(UNUSED),
        /// The type of the object on the deck.
        deck_type: u32 = is(DECK_TYPE).of(deck_type::SET),
        /// The distance to the right of the deck's middle, from -400 to 400.
        x: DeckX,
        /// The distance down the screen from the deck's middle, from -1333 to 1333.
        y: DeckY,
        /// The robot's speed in deck units per tick, along (-sin heading, cos heading). It is
        /// negative when the robot moves toward its gripper.
        velocity: DeckX,
        /// The heading that the robot is turning to, in radians from 0 to below 2 pi.
        heading: Radians,
        /// Who drives the robot.
        autonomous_mode: u8 = of(robot_mode::SET),
    }

    /// A socket on the deck, which holds one replaceable part.
    DeckSocket as deck_socket {
        /// The object's id.
        id: u32 = is(Subject),
        /// Always 0.
        ship_id: u32 = is(UNUSED),
        /// The type of the object on the deck.
        deck_type: u32 = of(deck_type::SET),
        /// The distance to the right of the deck's middle, from -400 to 400.
        x: DeckX,
        /// The distance down the screen from the deck's middle, from -1333 to 1333.
        y: DeckY,
        /// The id of the part in the socket, or NO_ID.
        contents_id: u32 = is(REFERENCE),
        /// The system that the socket belongs to, or the repair station.
        system: u8 = of(deck_type::SET),
        /// Which of the system's three parts fits the socket.
        part: u8,
    }

    /// A part that the robot can carry.
    DeckPart as deck_part {
        /// The object's id.
        id: u32 = is(Subject),
        /// Always 0.
        ship_id: u32 = is(UNUSED),
        /// The type of the object on the deck.
        deck_type: u32 = of(deck_type::SET),
        /// The distance to the right of the deck's middle, from -400 to 400.
        x: DeckX,
        /// The distance down the screen from the deck's middle, from -1333 to 1333.
        y: DeckY,
        /// The part's heading, in radians from 0 to below 2 pi.
        heading: Radians,
        /// The system that the part belongs to.
        system: u8 = of(deck_type::SET),
        /// Which of the system's three parts this is.
        part: u8,
        /// The part's damage, from 0 for none. At 200 or more, only the repair station can mend it.
        damage: u8,
    }
}
