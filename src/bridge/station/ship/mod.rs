//! The own ship as a console wants it: one set of plain names for both generations of the game.
//!
//! A reading is only ever added, at the end of [`ShipState`], and leaves no padding.

mod reading;

use reading::readings;
pub use reading::{Choice, Flag, Group, Name, Readable, Reading, ReadingKind, Value};

const OLD: &str = "SNIS001";
const NEW: &str = "SNIS068";

readings! {
    /// One of a ship's systems. Each reading is a level from 0 to 255.
    System as system {
        /// Where engineering's power slider is.
        power: u32,
        /// The power that the system gets.
        power_flow: u32 = NEW,
        /// Where engineering's coolant slider is.
        coolant: u32 = NEW,
        /// The coolant that the system gets.
        coolant_flow: u32 = NEW,
        /// A system with power and no coolant heats up, and then takes damage.
        heat: u32 = NEW,
        /// 0 is intact. A latecomer to today's server reads 0 until it next changes.
        damage: u32,
    }

    /// The own ship and its crew's state. A level runs from 0 to 255.
    ShipState as ship_state {
        /// Set this to `sizeof(snisnet_ship_state)`.
        struct_size: u32,
        /// The ship's id on this server.
        id: u32,
        /// Its name, from its own scan.
        name: Name,
        /// Where it is.
        x: f64,
        /// Up in SNIS068; down the screen in SNIS001.
        y: f64,
        /// Down a map.
        z: f64 = NEW,
        /// Units per tick.
        velocity: [f64; 3],
        /// The length of that.
        speed: f64,
        /// The turn from its own axes, with the nose on +x and the top on +y, as w, x, y, z.
        orientation: [f64; 4] = NEW,
        /// Where the nose points on a map: radians clockwise from up.
        heading: f64,
        /// From 0 to 1.
        fuel: f64,
        /// From 0 to 1.
        oxygen: f64 = NEW,
        /// How far the gun is turned to the left of the nose, in radians.
        gun_yaw: f64,
        /// How far it is raised, in radians.
        gun_pitch: f64 = NEW,
        /// Where the science beam points, as `heading` does.
        science_heading: f64,
        /// The beam's full width, in radians.
        science_width: f64,
        /// The first `waypoint_count` are the crew's waypoints, as x, y, z.
        waypoints: [[f64; 3]; 10] = NEW,
        /// How many there are.
        waypoint_count: u32 = NEW,
        /// The row of the selected waypoint, or SNISNET_NO_ID.
        selected_waypoint: Choice = NEW,
        /// What science has selected, or SNISNET_NO_ID. Today's server does not tell a latecomer.
        selected_object: Choice,
        /// Today's server does not tell a latecomer, who reads 0 until it is next switched.
        red_alert: Flag = NEW,
        /// 0 from its destruction until it returns.
        alive: Flag,
        /// Until a destroyed ship returns.
        respawn_seconds: u32 = NEW,
        /// The level of the throttle lever.
        throttle: u32,
        /// Whether it drives astern.
        reverse: Flag = NEW,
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
        /// The level to which they are tuned.
        phaser_wavelength: u32,
        /// In store, not counting the tubes.
        torpedoes: u32,
        /// Ready to fire.
        torpedoes_loaded: u32,
        /// On their way into a tube.
        torpedoes_loading: u32,
        /// In store.
        missiles: u32 = NEW,
        /// Whether a missile is locked on the ship.
        missile_lock: Flag = NEW,
        /// The level of science's range.
        science_zoom: u32,
        /// The level of navigation's zoom.
        navigation_zoom: u32 = NEW,
        /// The level of the main screen's zoom.
        main_zoom: u32 = NEW,
        /// The level of the power supply, which sags below 255 under overload.
        voltage: u32 = NEW,
        /// The same for coolant.
        coolant_pressure: u32 = NEW,
        /// Whether the crew has silenced the alarms.
        alarms_silenced: Flag = NEW,
        /// Whether the outside lights are on.
        exterior_lights: Flag = NEW,
        /// Whether the docking magnets are on.
        docking_magnets: Flag = NEW,
        /// Whether the warp core is gone.
        warp_core_ejected: Flag = NEW,
        /// Whether the ship is in policed space.
        in_secure_area: Flag = NEW,
        /// The crew's money.
        wallet: u32 = NEW,
        /// The level of the reactor's output.
        reactor_output: u32 = OLD,
        /// The level of the reactor's temperature.
        reactor_heat: u32 = OLD,
        /// The level of the torpedo tubes' damage.
        tube_damage: u32 = OLD,
        /// The level of the electromagnetic noise outside.
        emf: u32 = NEW,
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
        tractor: System = NEW,
        /// Life support.
        life_support: System = NEW,
    }
}

impl ShipState {
    /// What the ship's summary says, and nothing else.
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

/// A gauge whose every bit is set when it is full, from 0 to 1.
pub(crate) fn fraction(gauge: u32) -> f64 {
    f64::from(gauge) / f64::from(u32::MAX)
}
