//! The readings of a station's own ship, under the same plain names in every generation.
//!
//! [`ShipState`] is also a C struct. So readings are only ever added, at its end, and leave no padding.

mod reading;

use reading::readings;
pub use reading::{Choice, Flag, Group, Name, Readable, Reading, ReadingKind, Value};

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

/// Converts a gauge that is full at `u32::MAX` to a fraction from 0 to 1.
pub(crate) fn fraction(gauge: u32) -> f64 {
    f64::from(gauge) / f64::from(u32::MAX)
}
