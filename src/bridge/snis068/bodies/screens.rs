//! What a crew's stations show and play, besides objects.

use super::*;

bodies! {
    /// Something that is on or off.
    OnOff as on_off {
        /// 0 is off.
        on: u8,
    }

    /// A station for the main screen.
    Onscreen as onscreen {
        /// Which.
        display_mode: u8 = of(display_mode::SET).within(0, 7),
    }

    /// What science has selected.
    Selection as selection {
        /// Whether it is an object or a waypoint.
        selection_type: u8 = of(selection_type::SET).within(1, 2),
        /// The object's id or the waypoint's row. NO_ID is nothing.
        target: u32,
    }

    /// A page of the science station.
    ScienceView as science_view {
        /// Which.
        mode: u8 = of(science_view::SET).within(0, 4),
    }

    /// Where the main screen looks.
    MainView as main_view {
        /// In radians. The original client leaves it 0.
        view_angle: Radians,
        /// Along the nose or the turret.
        view_mode: u8 = of(view_mode::SET).within(0, 1),
    }

    /// A camera of the main screen.
    MainCamera as main_camera {
        /// Which.
        camera: u8 = within(0, 2),
    }

    /// A camera of the navigation screen.
    NavCamera as nav_camera {
        /// Which.
        camera: u8 = within(0, 4),
    }

    /// The length of the crew's list of waypoints.
    WaypointCount as waypoint_count {
        /// Rows from this one on are gone.
        count: u8 = within(0, MAX_WAYPOINTS as u32),
    }

    /// One waypoint.
    Waypoint as waypoint {
        /// Its place in the list.
        row: u8 = is(Key).within(0, MAX_WAYPOINTS as u32 - 1),
        /// In world units.
        x: Coord,
        /// Up, in world units.
        y: Coord,
        /// In world units.
        z: Coord,
    }

    /// The waypoint that is selected.
    WaypointSelection as waypoint_selection {
        /// Its place in the list, or NO_ID.
        row: u32,
    }

    /// A star on the star map.
    Star as star {
        /// In the map's units.
        x: Signed<1000>,
        /// In the map's units.
        y: Signed<1000>,
        /// In the map's units.
        z: Signed<1000>,
        /// Its name, in which letter case does not matter.
        name: Padded<20> = is(Key).ends_in_nul(),
    }

    /// The custom buttons that are shown.
    Buttons as buttons {
        /// A bit for each station that has one.
        active: u8 = of(button_mask::SET),
    }

    /// The text on a custom button.
    ButtonLabel as button_label {
        /// Where the button is.
        station: u8 = is(Key).of(button_station::SET).within(0, 5),
        /// The text.
        label: Padded<15>,
    }

    /// A side's home in RTS mode.
    HomePlanet as home_planet {
        /// The side.
        faction: u8 = is(Key).of(faction::SET),
        /// Its planet.
        planet_id: u32 = is(REFERENCE),
        /// 10,000 is unharmed.
        health: u32,
    }

    /// Whether a jump will happen.
    WarpAnswer as warp_answer {
        /// Not 0 if it will, 85 ticks from now.
        enough_power: u8,
    }

    /// A time in which the stations show nothing of space.
    Limbo as limbo {
        /// In frames of 1/30 s. The original client ignores more than 1200.
        frames: u16,
    }

    /// A sound that the game installs.
    Sound as sound {
        /// Which.
        sound: u16 = of(sound::SET),
    }

    /// A sound in a file.
    SoundFile as sound_file {
        /// The bytes in path.
        length: Count<u16> = within(1, 256),
        /// Under the client's assets, with no NUL. The original client does not check it.
        path: Text<256>,
    }

    /// How loudly the computer speaks.
    Volume as volume {
        /// 255 is 100%.
        volume: u8,
    }

    /// A sky.
    Skybox as skybox {
        /// The bytes in prefix.
        length: Count<u8> = within(1, 255),
        /// How the names of its image files start, or "restore-default", and a NUL.
        prefix: Text<255> = ends_in_nul(),
    }

    /// The assets of a solar system.
    SolarSystem as solar_system {
        /// Their name, such as "default". The original client leaves if it lacks them.
        name: Padded<100> = ends_in_nul(),
    }
}
