//! The readings of a station's own ship, under the same plain names in every generation.

use super::contact::Course;
use super::reading::{Choice, Flag, Label, Measure, Name, readings};

/// The most waypoints that a crew can have.
pub const MAX_WAYPOINTS: u32 = 10;

readings! {
    /// One of a ship's systems. Each reading is a level from 0 to 255.
    System as system {
        /// Where engineering's power slider is.
        power: u32,
        /// The power that the system gets.
        power_flow: u32,
        /// Where engineering's coolant slider is.
        coolant: u32,
        /// The coolant that the system gets.
        coolant_flow: u32,
        /// The system's temperature. A system with power and no coolant heats up, and then takes
        /// damage.
        heat: u32,
        /// The system's damage: 0 is intact, and 255 is destroyed.
        damage: u32,
    }

    /// A system's condition, as engineering shows it.
    Condition as condition {
        /// The system's health, in percent.
        health: f64,
        /// The health of each of its three parts on the repair deck, in percent.
        part_health: [Measure; 3],
        /// Whether its health is 15% or less, which sounds the alarm.
        failing: Flag,
        /// Whether its heat is 90% or more.
        overheating: Flag,
    }

    /// The warning lamps of all the stations. Power is low under level 10.
    Lamps as lamps {
        /// Oxygen is under 10%.
        low_oxygen: Flag,
        /// Oxygen is under 1%.
        no_oxygen: Flag,
        /// Fuel is under 10%.
        low_fuel: Flag,
        /// Fuel is under 1%.
        no_fuel: Flag,
        /// The sensors get too little power.
        low_sensor_power: Flag,
        /// The thrusters get too little power, so the ship cannot turn.
        low_maneuvering_power: Flag,
        /// The impulse drive's power slider is low, so the ship cannot move.
        low_impulse_power: Flag,
        /// The warp drive's power slider is low.
        low_warp_power: Flag,
        /// The phasers get too little power.
        low_phaser_power: Flag,
        /// The tractor beam gets too little power.
        low_tractor_power: Flag,
        /// The shields' power slider is low.
        low_shield_power: Flag,
        /// The shields' power slider is up, but they get too little power.
        shields_off: Flag,
        /// The shields' strength is under level 15.
        shields_down: Flag,
        /// The warp core is gone.
        core_ejected: Flag,
        /// A system is failing. The game sounds a buzzer unless `alarms_silenced` is on.
        alarm: Flag,
        /// `emf` is over 100: somebody is scanning the ship.
        scan_detected: Flag,
    }

    /// The own ship and its crew's state. A level runs from 0 to 255.
    ShipState as ship_state {
        /// Set this to `sizeof(snisnet_ship_state)`.
        struct_size: u32,
        /// The ship's id on this server.
        id: u32,
        /// The ship's name.
        name: Name,
        /// The ship's position in world units. x grows to the right of a map.
        x: f64,
        /// The y coordinate in world units. In SNIS068 it is the height. In SNIS001, which is flat,
        /// it grows down a map.
        y: f64,
        /// The z coordinate in world units. It grows down a map.
        z: f64,
        /// The velocity along x, y and z, in world units per tick. There are ten ticks a second.
        velocity: [f64; 3],
        /// The speed in world units per tick.
        speed: f64,
        /// The rotation from the ship's axes to the world's, as the quaternion w, x, y, z. The nose
        /// is the ship's +x, and the top its +y.
        orientation: [f64; 4],
        /// Where the nose points on a map: radians clockwise from up.
        heading: f64,
        /// The fuel that is left, from 0 to 1.
        fuel: f64,
        /// The oxygen that is left, from 0 to 1.
        oxygen: f64,
        /// How far the gun is turned to the left of the nose, in radians.
        gun_yaw: f64,
        /// How far the gun is raised, in radians.
        gun_pitch: f64,
        /// Where the science beam points on a map: radians clockwise from up.
        science_heading: f64,
        /// The science beam's full width, in radians.
        science_width: f64,
        /// The first `waypoint_count` are the crew's waypoints, as x, y, z.
        waypoints: [[f64; 3]; 10],
        /// How many waypoints the crew has.
        waypoint_count: u32,
        /// The row of the selected waypoint, or SNISNET_NO_ID.
        selected_waypoint: Choice,
        /// The id of the object that science has selected, or SNISNET_NO_ID. See
        /// `selected_object_known`.
        selected_object: Choice,
        /// Whether red alert is on. See `red_alert_known`.
        red_alert: Flag,
        /// Whether the ship is alive. A destroyed ship returns after a while.
        alive: Flag,
        /// The seconds until a destroyed ship returns.
        respawn_seconds: u32,
        /// The level of the throttle lever.
        throttle: u32,
        /// Whether the throttle drives the ship astern.
        reverse: Flag,
        /// The level of the warp lever.
        warp_lever: u32,
        /// The level to which the warp drive has charged.
        warp_charge: u32,
        /// The level of the shields' lever.
        shield_lever: u32,
        /// The level that the shields have.
        shield_strength: u32,
        /// The level to which the phasers have charged.
        phaser_charge: u32,
        /// The level to which the phasers' wavelength is tuned.
        phaser_wavelength: u32,
        /// The torpedoes in store, not counting those in the tubes.
        torpedoes: u32,
        /// The torpedoes that are ready to fire.
        torpedoes_loaded: u32,
        /// The torpedoes that are being loaded.
        torpedoes_loading: u32,
        /// The missiles in store.
        missiles: u32,
        /// Whether a missile is locked on the ship.
        missile_lock: Flag,
        /// The level of science's range.
        science_zoom: u32,
        /// The level of navigation's zoom.
        navigation_zoom: u32,
        /// The level of the main screen's zoom.
        main_zoom: u32,
        /// The level of the power supply, which sags below 255 under overload.
        voltage: u32,
        /// The level of the coolant supply, which sags below 255 under overload.
        coolant_pressure: u32,
        /// Whether the crew has silenced the alarms.
        alarms_silenced: Flag,
        /// Whether the outside lights are on.
        exterior_lights: Flag,
        /// Whether the docking magnets are on.
        docking_magnets: Flag,
        /// Whether the warp core is gone.
        warp_core_ejected: Flag,
        /// Whether the ship is in policed space.
        in_secure_area: Flag,
        /// The crew's money.
        wallet: u32,
        /// The level of the reactor's output.
        reactor_output: u32,
        /// The level of the reactor's temperature.
        reactor_heat: u32,
        /// The level of the torpedo tubes' damage.
        tube_damage: u32,
        /// The level of the electromagnetic noise outside.
        emf: u32,
        /// The shields.
        shields: System,
        /// The impulse drive.
        impulse: System,
        /// The warp drive.
        warp: System,
        /// The thrusters that turn the ship.
        maneuvering: System,
        /// The phaser banks.
        phasers: System,
        /// The sensors.
        sensors: System,
        /// The radio.
        comms: System,
        /// The tractor beam.
        tractor: System,
        /// Life support.
        life_support: System,
        /// Whether `red_alert` is known. The original SNIS068 server does not tell a station that
        /// joins a crew, which learns it when it is next switched or the ship dies.
        red_alert_known: Flag,
        /// Whether `selected_object` is known. The original SNIS068 server does not tell a station
        /// that joins a crew, which learns it at the next selection.
        selected_object_known: Flag,
        /// Whether the science beam sweeps by itself.
        science_sweep: Flag,
        /// Whether the repair robot drives itself.
        robot_auto: Flag,
        /// The nose's heading as navigation shows it: degrees clockwise from up on a map.
        heading_degrees: f64,
        /// The nose's mark: degrees above the plane of the map, from -90 to 90.
        mark: f64,
        /// How far the ship is rolled, in degrees. It is positive with the right side down.
        roll_degrees: f64,
        /// The speed in world units a second.
        speed_per_second: f64,
        /// Navigation's rate of yaw, in degrees a second to the left.
        yaw_rate: f64,
        /// Navigation's rate of pitch, in degrees a second upward.
        pitch_rate: f64,
        /// Navigation's rate of roll, in degrees a second with the right side going down.
        roll_rate: f64,
        /// The warp dial, from 0 to 10.
        warp_factor: f64,
        /// The radius of navigation's radar at its present zoom, in world units.
        navigation_radius: f64,
        /// How far the sensors' power lets navigation see, in world units.
        navigation_reach: f64,
        /// The radius of weapons' radar, in world units.
        weapons_radius: f64,
        /// The radius of science's short-range scope, in world units.
        science_range: f64,
        /// The bearing along which the gun points, in degrees.
        gun_bearing: f64,
        /// The mark along which the gun points, in degrees.
        gun_mark: f64,
        /// The bearing along which the science beam points, in degrees.
        beam_bearing: f64,
        /// The science beam's full width, in degrees.
        beam_spread: f64,
        /// The bearing along which the antenna points, in degrees, if comms has aimed it.
        antenna_bearing: Measure,
        /// The mark along which the antenna points, in degrees, if comms has aimed it.
        antenna_mark: Measure,
        /// The bearing to which the antenna is turning, in degrees, if comms has aimed it.
        antenna_wanted_bearing: Measure,
        /// The mark to which the antenna is turning, in degrees, if comms has aimed it.
        antenna_wanted_mark: Measure,
        /// The height above the nearest planet in world units, if it is under 13,500.
        altitude: Measure,
        /// How well the ship is lined up with a docking port, up to 1, while it is near one with
        /// the magnets on.
        docking_alignment: Measure,
        /// The ship's speed against that port, in world units per tick.
        docking_speed: Measure,
        /// Within 1,500 of a starbase, the distance to its berth: the nearest point that its docking
        /// ports pass as it spins. A ship that waits there with its magnets on is docked by the next port.
        berth_range: Measure,
        /// The bearing of the berth.
        berth_bearing: Measure,
        /// The mark of the berth.
        berth_mark: Measure,
        /// The heading that the ship must have in the berth.
        berth_facing_bearing: Measure,
        /// The mark that the ship must have in the berth.
        berth_facing_mark: Measure,
        /// Weapons' wavelength dial, from 10 to 60.
        wavelength_dial: f64,
        /// Engineering's ammeter.
        amps: f64,
        /// Engineering's voltmeter, which reads 100 unless the supply is overloaded.
        volts: f64,
        /// Engineering's temperature dial, from 0 to 100.
        temperature: f64,
        /// The fuel that is burnt in a second, in 100,000ths of a tank. It is unknown for the first
        /// second.
        fuel_burn: Measure,
        /// The seconds until the tank is empty, while fuel is being burnt.
        fuel_seconds: Measure,
        /// The shields' strength, in percent.
        shield_percent: f64,
        /// The date that comms shows.
        stardate: f64,
        /// The repair robot's speed toward its gripper, in deck units a second.
        robot_speed: f64,
        /// The way to the object or the waypoint that science has selected. An object must have
        /// been scanned.
        selection: Course,
        /// The name of the solar system.
        solar_system: Label<32>,
        /// All the torpedoes: in store, being loaded and loaded.
        torpedoes_total: u32,
        /// Whether `docking_alignment` is good enough to dock.
        docking_aligned: Flag,
        /// Whether `docking_speed` is low enough to dock.
        docking_slow: Flag,
        /// Whether the ship is docked at a starbase. See `docked_known`.
        docked: Flag,
        /// Whether `docked` is known. It is not for a station that joins while the ship is beside a
        /// starbase with its magnets on.
        docked_known: Flag,
        /// The radio's channel, or SNISNET_NO_ID if it is unknown. A station that joins a crew
        /// learns it when it next changes.
        channel: Choice,
        /// Whether navigation shows the star map.
        starmap: Flag,
        /// Whether comms shows the cipher.
        cipher_shown: Flag,
        /// Whether the radio's text is on the main screen. See `comms_on_screen_known`.
        comms_on_screen: Flag,
        /// Whether `comms_on_screen` is known. The original SNIS068 server does not tell a station
        /// that joins a crew, which learns it when it is next switched.
        comms_on_screen_known: Flag,
        /// Whether the ship is inside a nebula, which blurs science's displays.
        in_nebula: Flag,
        /// Whether a torpedo can be loaded: one is in store, none is loading and a tube is free.
        can_load_torpedo: Flag,
        /// The warning lamps.
        lamps: Lamps,
        /// The condition of the shields.
        shields_condition: Condition,
        /// The condition of the impulse drive.
        impulse_condition: Condition,
        /// The condition of the warp drive.
        warp_condition: Condition,
        /// The condition of the thrusters.
        maneuvering_condition: Condition,
        /// The condition of the phaser banks.
        phasers_condition: Condition,
        /// The condition of the sensors.
        sensors_condition: Condition,
        /// The condition of the radio.
        comms_condition: Condition,
        /// The condition of the tractor beam.
        tractor_condition: Condition,
        /// The condition of life support.
        life_support_condition: Condition,
    }
}

impl ShipState {
    /// The readings that an object's summary gives. The others are 0.
    pub(crate) fn of(id: u32, summary: &crate::bridge::Summary) -> Self {
        let crate::bridge::Summary { position: [x, y, z], velocity, orientation, heading, .. } =
            *summary;
        Self {
            id,
            name: summary.name.into(),
            alive: summary.alive.into(),
            speed: velocity.iter().map(|axis| axis * axis).sum::<f64>().sqrt(),
            x,
            y,
            z,
            velocity,
            orientation,
            heading,
            ..Self::default()
        }
    }
}

/// Converts a level from 0 to 255 to a percentage.
pub(crate) fn percent(level: impl Into<u32>) -> f64 {
    f64::from(level.into()) * 100.0 / 255.0
}

/// Converts a gauge that is full at `u32::MAX` to a fraction from 0 to 1.
pub(crate) fn fraction(gauge: u32) -> f64 {
    f64::from(gauge) / f64::from(u32::MAX)
}
