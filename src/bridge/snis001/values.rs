//! The named values of fields.

use crate::protocol::constants;

constants! {
    /// Role: the main screen. A client's roles decide which events it is sent.
    ROLE_MAIN: u32 = 0x001;
    /// Role: the navigation station.
    ROLE_NAVIGATION: u32 = 0x002;
    /// Role: the weapons station.
    ROLE_WEAPONS: u32 = 0x004;
    /// Role: the engineering station.
    ROLE_ENGINEERING: u32 = 0x008;
    /// Role: the science station.
    ROLE_SCIENCE: u32 = 0x010;
    /// Role: the comms station.
    ROLE_COMMS: u32 = 0x020;
    /// Role: the game master's map, without its controls.
    ROLE_DEBUG: u32 = 0x040;
    /// Role: the game master, whom the game calls a demon.
    ROLE_DEMON: u32 = 0x080;
    /// Role: the damage-control station.
    ROLE_DAMCON: u32 = 0x100;
    /// Role: playing the crew's sounds. It is not a station.
    ROLE_SOUND: u32 = 0x200;
    /// Every role.
    ROLE_ALL: u32 = 0xFFFFFFFF;

    /// The main screen, as a display_mode.
    SCREEN_MAIN: u8 = 0;
    /// Navigation, as a display_mode.
    SCREEN_NAVIGATION: u8 = 1;
    /// Weapons, as a display_mode.
    SCREEN_WEAPONS: u8 = 2;
    /// Engineering, as a display_mode.
    SCREEN_ENGINEERING: u8 = 3;
    /// Science, as a display_mode.
    SCREEN_SCIENCE: u8 = 4;
    /// Comms, as a display_mode.
    SCREEN_COMMS: u8 = 5;
    /// The game master's map, as a display_mode.
    SCREEN_DEBUG: u8 = 6;
    /// The game master's controls, as a display_mode.
    SCREEN_DEMON: u8 = 7;
    /// Damage control, as a display_mode.
    SCREEN_DAMCON: u8 = 8;

    /// A turn that lowers the heading.
    LEFT: u8 = 1;
    /// A turn that raises the heading.
    RIGHT: u8 = 2;
    /// Thrust tail first, which the game's own header calls "forwards".
    ASTERN: u8 = 1;
    /// Thrust nose first.
    AHEAD: u8 = 2;
    /// Makes the science beam one degree narrower.
    NARROWER: u8 = 1;
    /// Makes the science beam one degree wider.
    WIDER: u8 = 2;

    /// The sound of a kill.
    SOUND_EXPLOSION: u16 = 1;
    /// The sound of a torpedo's launch, and of a hit that does not kill.
    SOUND_TORPEDO: u16 = 2;
    /// The sound of a phaser shot.
    SOUND_PHASER: u16 = 3;

    /// The deck's robot.
    DECK_ROBOT: u32 = 0;
    /// The deck's warp drive.
    DECK_WARP_DRIVE: u32 = 1;
    /// The deck's sensor array.
    DECK_SENSOR_ARRAY: u32 = 2;
    /// The deck's communications.
    DECK_COMMUNICATIONS: u32 = 3;
    /// The deck's navigation.
    DECK_NAVIGATION: u32 = 4;
    /// The deck's phaser bank.
    DECK_PHASER_BANK: u32 = 5;
    /// The deck's torpedo system.
    DECK_TORPEDO_SYSTEM: u32 = 6;
    /// The deck's shield system.
    DECK_SHIELD_SYSTEM: u32 = 7;
    /// A socket on the deck.
    DECK_SOCKET: u32 = 8;

    /// The game master's order to attack, which is the only order.
    DEMON_ATTACK: u8 = 1;
    /// The id that stands for "no object".
    NO_ID: u32 = 0xFFFFFFFF;
    /// The most bytes in a ship's name or a password, not counting the NUL.
    MAX_NAME_LENGTH: usize = 19;
    /// The length of the longest message in bytes.
    MAX_MESSAGE_LENGTH: usize = 2053;
}
