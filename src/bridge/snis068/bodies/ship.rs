//! A crew's ship: its state, its systems and its deck.

use super::*;

bodies! {
    /// A crew's ship. Its name, side and shields come in SHIP_SDATA, and its levers in
    /// UPDATE_POWER_DATA.
    Ship as ship {
        /// The object's id.
        id: u32 = is(Subject),
        /// The tick on which it last changed.
        timestamp: u32 = is(Stamp),
        /// 1, or 0 until it respawns.
        alive: u16 = is(LIFE),
        /// In world units.
        x: Coord = is(POSITION),
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
        /// Radians a tick, nose left.
        yaw_velocity: Radians,
        /// Radians a tick, nose up.
        pitch_velocity: Radians,
        /// Radians a tick, right side down.
        roll_velocity: Radians,
        /// In store, besides those in the tubes.
        torpedoes: u32,
        /// Where the science beam points, in radians: (cos h, 0, -sin h) in the world.
        sci_heading: Radians,
        /// The science beam from edge to edge, in radians.
        sci_beam_width: Radians,
        /// Torpedoes loading and loaded.
        tubes: u8 = of(tubes::SET),
        /// Not the throttle, which is impulse.control in UPDATE_POWER_DATA. Nothing uses it.
        throttle: u8,
        /// Rises from 0 in a new ship's first two seconds, and has no effect on the game.
        rpm: u8,
        /// 0xFFFFFFFF is full.
        fuel: u32,
        /// 0xFFFFFFFF is full.
        oxygen: u32,
        /// Nothing uses it.
        temp: u8,
        /// Science's range, from 10,000 world units at 0 to 200,000 at 255.
        scizoom: u8,
        /// Nothing uses it.
        weapzoom: u8,
        /// Navigation's zoom.
        navzoom: u8,
        /// The main screen's zoom.
        mainzoom: u8,
        /// The warp drive's charge; 255 is warp 10.
        warpdrive: u8,
        /// Missiles in store.
        missile_count: u8,
        /// 255 is 100%.
        phaser_charge: u8,
        /// Comparable with a target's shield_wavelength.
        phaser_wavelength: u8,
        /// Its model.
        ship_class: u8 = of(ship_class::SET).within(0, LAST_CLASS),
        /// Not 0 while thrust is astern.
        reverse: u8,
        /// Which of its two modes navigation's attitude indicator is in.
        trident: u8,
        /// The target of WEAP_SELECT_TARGET, or 0 before the first.
        victim_id: u32 = is(REFERENCE),
        /// The turn from its own axes, whose +x is ahead, to the world's.
        orientation: Quaternion = is(ORIENTATION),
        /// The long-range scanner's ball.
        sciball_orientation: Quaternion,
        /// The turret, in the ship's axes.
        weap_orientation: Quaternion,
        /// The high-gain antenna.
        antenna_orientation: Quaternion,
        /// Where the antenna should point: a vector of length 100,000, or 0 if it is not aimed.
        antenna_aim_x: Fine,
        /// The same vector's y.
        antenna_aim_y: Fine,
        /// The same vector's z.
        antenna_aim_z: Fine,
        /// The latest peak of radio activity. Below 50 it is noise.
        emf_detector: u8,
        /// Switches and warnings.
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
        /// 100,000 times the world units a tick against that port. It is negative if that is too
        /// fast.
        docking_speed: Fine,
    }

    /// The supply of power or coolant to one system. 255 is 100%.
    Device as device {
        /// The lever of the impulse drive, the warp drive or the shields. Others have 255.
        control: u8,
        /// Where engineering has put its slider.
        allocation: u8,
        /// Always 200.
        fixed: u8,
        /// What arrives.
        flow: u8,
    }

    /// The power in a crew's ship.
    Power as power {
        /// The object's id.
        id: u32 = is(Subject),
        /// The maneuvering thrusters.
        maneuvering: Device,
        /// The warp drive.
        warp: Device,
        /// The impulse drive.
        impulse: Device,
        /// The sensors.
        sensors: Device,
        /// The radio.
        comms: Device,
        /// The phasers.
        phasers: Device,
        /// The shields.
        shields: Device,
        /// The tractor beam.
        tractor: Device,
        /// Life support.
        life_support: Device,
        /// 255, or less when too much is drawn.
        voltage: u8,
    }

    /// The coolant and the heat in a crew's ship.
    Coolant as coolant {
        /// The object's id.
        id: u32 = is(Subject),
        /// The maneuvering thrusters.
        maneuvering: Device,
        /// The warp drive.
        warp: Device,
        /// The impulse drive.
        impulse: Device,
        /// The sensors.
        sensors: Device,
        /// The radio.
        comms: Device,
        /// The phasers.
        phasers: Device,
        /// The shields.
        shields: Device,
        /// The tractor beam.
        tractor: Device,
        /// Life support.
        life_support: Device,
        /// 255 is normal.
        pressure: u8,
        /// Of the shields; 255 is 100%.
        shields_temperature: u8,
        /// Of the impulse drive; 255 is 100%.
        impulse_temperature: u8,
        /// Of the warp drive; 255 is 100%.
        warp_temperature: u8,
        /// Of the maneuvering thrusters; 255 is 100%.
        maneuvering_temperature: u8,
        /// Of the phasers; 255 is 100%.
        phasers_temperature: u8,
        /// Of the sensors; 255 is 100%.
        sensors_temperature: u8,
        /// Of the radio; 255 is 100%.
        comms_temperature: u8,
        /// Of the tractor beam; 255 is 100%.
        tractor_temperature: u8,
        /// Of life support; 255 is 100%.
        life_support_temperature: u8,
    }

    /// The damage to a ship's systems, from 0 for none to 255 for destroyed.
    Damage as damage {
        /// The object's id.
        id: u32 = is(Subject),
        /// The shields.
        shields: u8,
        /// The impulse drive.
        impulse: u8,
        /// The warp drive.
        warp: u8,
        /// The maneuvering thrusters.
        maneuvering: u8,
        /// The phasers.
        phasers: u8,
        /// The sensors.
        sensors: u8,
        /// The radio.
        comms: u8,
        /// The tractor beam.
        tractor: u8,
        /// Life support.
        life_support: u8,
    }

    /// The wait of a dead ship.
    Respawn as respawn {
        /// Until it returns.
        seconds: u8,
    }

    /// The robot, or the housing of a system.
    DeckObject as deck_object {
        /// The object's id.
        id: u32 = is(Subject),
        /// Always 0.
        ship_id: u32 = is(UNUSED),
        /// What it is.
        deck_type: u32 = is(DECK_TYPE).of(deck_type::SET),
        /// To the right of the deck's middle, up to 400 either way.
        x: DeckX,
        /// Down the screen from the deck's middle, up to 1333 either way.
        y: DeckY,
        /// Deck units a tick along (-sin heading, cos heading). The gripper leads when it is
        /// negative.
        velocity: DeckX,
        /// Radians that the robot is turning to, from 0 to below 2 pi.
        heading: Radians,
        /// Who drives the robot.
        autonomous_mode: u8 = of(robot_mode::SET),
    }

    /// A place for a part.
    DeckSocket as deck_socket {
        /// The object's id.
        id: u32 = is(Subject),
        /// Always 0.
        ship_id: u32 = is(UNUSED),
        /// What it is.
        deck_type: u32 = of(deck_type::SET),
        /// To the right of the deck's middle, up to 400 either way.
        x: DeckX,
        /// Down the screen from the deck's middle, up to 1333 either way.
        y: DeckY,
        /// The part that is in it, or NO_ID.
        contents_id: u32 = is(REFERENCE),
        /// The system that it belongs to, or the repair station.
        system: u8 = of(deck_type::SET),
        /// Which of the system's three parts fits.
        part: u8,
    }

    /// A part that the robot can carry.
    DeckPart as deck_part {
        /// The object's id.
        id: u32 = is(Subject),
        /// Always 0.
        ship_id: u32 = is(UNUSED),
        /// What it is.
        deck_type: u32 = of(deck_type::SET),
        /// To the right of the deck's middle, up to 400 either way.
        x: DeckX,
        /// Down the screen from the deck's middle, up to 1333 either way.
        y: DeckY,
        /// In radians, from 0 to below 2 pi.
        heading: Radians,
        /// The system that it belongs to.
        system: u8 = of(deck_type::SET),
        /// Which of the system's three it is.
        part: u8,
        /// 0 is none. Only the repair station mends 200 or more.
        damage: u8,
    }
}
