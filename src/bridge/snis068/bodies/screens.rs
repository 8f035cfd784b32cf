//! The bodies of messages that control what a crew's stations show and play, other than objects.

use super::*;

bodies! {
    /// Something that is on or off.
    OnOff as on_off {
        /// 0 for off, and any other value for on.
        on: u8,
    }

    /// A station for the main screen.
    Onscreen as onscreen {
        /// The station to show.
        display_mode: u8 = of(display_mode::SET).within(0, 7),
    }

    /// What science has selected.
    Selection as selection {
        /// Whether the selection is an object or a waypoint.
        selection_type: u8 = of(selection_type::SET).within(1, 2),
        /// The object's id or the waypoint's row, or NO_ID if nothing is selected.
        target: u32,
    }

    /// A page of the science station.
    ScienceView as science_view {
        /// The page to show.
        mode: u8 = of(science_view::SET).within(0, 4),
    }

    /// Where the main screen looks.
    MainView as main_view {
        /// The angle of the view in radians. The original client leaves it 0.
        view_angle: Radians,
        /// Whether the main screen looks along the nose or along the turret.
        view_mode: u8 = of(view_mode::SET).within(0, 1),
    }

    /// A camera of the main screen.
    MainCamera as main_camera {
        /// The camera's number.
        camera: u8 = within(0, 2),
    }

    /// A camera of the navigation screen.
    NavCamera as nav_camera {
        /// The camera's number.
        camera: u8 = within(0, 4),
    }

    /// The length of the crew's list of waypoints.
    WaypointCount as waypoint_count {
        /// The number of waypoints. A client forgets any rows beyond these.
        count: u8 = within(0, MAX_WAYPOINTS as u32),
    }

    /// One waypoint.
    Waypoint as waypoint {
        /// The waypoint's index in the crew's list.
        row: u8 = is(Key).within(0, MAX_WAYPOINTS as u32 - 1),
        /// The x coordinate in world units.
        x: Coord,
        /// The y coordinate, which points up, in world units.
        y: Coord,
        /// The z coordinate in world units.
        z: Coord,
    }

    /// The waypoint that is selected.
    WaypointSelection as waypoint_selection {
        /// The waypoint's index in the crew's list, or NO_ID if none is selected.
        row: u32,
    }

    /// A star on the star map.
    Star as star {
        /// The x coordinate in the star map's units.
        x: Signed<1000>,
        /// The y coordinate in the star map's units.
        y: Signed<1000>,
        /// The z coordinate in the star map's units.
        z: Signed<1000>,
        /// The star's name, in which letter case does not matter.
        name: Padded<20> = is(Key).ends_in_nul(),
    }

    /// The custom buttons that are shown.
    Buttons as buttons {
        /// A bit for each station that has one.
        active: u8 = of(button_mask::SET),
    }

    /// The text on a custom button.
    ButtonLabel as button_label {
        /// The station that the button is on.
        station: u8 = is(Key).of(button_station::SET).within(0, 5),
        /// The text on the button.
        label: Padded<15>,
    }

    /// A faction's home planet in RTS mode.
    HomePlanet as home_planet {
        /// The faction that owns the planet.
        faction: u8 = is(Key).of(faction::SET),
        /// The planet's id.
        planet_id: u32 = is(REFERENCE),
        /// The planet's health. 10,000 is unharmed.
        health: u32,
    }

    /// Whether a jump will happen.
    WarpAnswer as warp_answer {
        /// Not 0 if the ship has the power to jump. It then jumps 85 ticks from now.
        enough_power: u8,
    }

    /// A period during a jump in which the stations show nothing of space.
    Limbo as limbo {
        /// The period's length in frames of 1/30 s. The original client ignores more than 1200.
        frames: u16,
    }

    /// A sound that the game installs.
    Sound as sound {
        /// The sound to play.
        sound: u16 = of(sound::SET),
    }

    /// A sound in a file.
    SoundFile as sound_file {
        /// The length of path in bytes.
        length: Count<u16> = within(1, 256),
        /// The file's path under the client's assets, sent without a NUL. The original client does
        /// not check it.
        path: Text<256>,
    }

    /// How loudly the computer speaks.
    Volume as volume {
        /// The volume, from 0 to 255.
        volume: u8,
    }

    /// The images that a client shows as the sky.
    Skybox as skybox {
        /// The length of prefix in bytes.
        length: Count<u8> = within(1, 255),
        /// The start of the image files' names, or "restore-default". It is sent with a NUL.
        prefix: Text<255> = ends_in_nul(),
    }

    /// The assets of a solar system.
    SolarSystem as solar_system {
        /// The name of the assets, such as "default". The original client leaves if it lacks them.
        name: Padded<100> = ends_in_nul(),
    }
}
