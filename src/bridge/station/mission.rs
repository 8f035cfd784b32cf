//! What a mission's script puts before the crew: text, a menu, buttons and a cipher.

use super::reading::{Label, Lines, readings};

/// The most choices in a menu.
pub const MAX_CHOICES: u32 = 10;

readings! {
    /// What a mission has put on the crew's screens. A station is told of a text or a menu only if
    /// it is aboard when that appears.
    Mission as mission {
        /// Set this to `sizeof(snisnet_mission)`.
        struct_size: u32,
        /// How many choices the menu has. It is 0 if there is no menu.
        choice_count: u32,
        /// The title of the text or the menu that is showing.
        title: Label<128>,
        /// The lines under the title, unless they are a menu.
        text: Lines<1024>,
        /// The first `choice_count` are the menu's choices. The menu stays until this station
        /// answers with `choose`, or the mission removes it.
        choices: [Label<128>; 10],
        /// The label of navigation's button, if it has one.
        navigation_button: Label<16>,
        /// The label of weapons' button, if it has one.
        weapons_button: Label<16>,
        /// The label of engineering's button, if it has one.
        engineering_button: Label<16>,
        /// The label of damage control's button, if it has one.
        damcon_button: Label<16>,
        /// The label of science's button, if it has one.
        science_button: Label<16>,
        /// The label of comms' button, if it has one.
        comms_button: Label<16>,
    }

    /// A message in which each letter stands for another, and the crew's work on it.
    Cipher as cipher {
        /// Set this to `sizeof(snisnet_cipher)`.
        struct_size: u32,
        /// The message as it came.
        text: Lines<256>,
        /// The message under the crew's guess, with _ for each letter that it has not guessed.
        deciphered: Lines<256>,
        /// The crew's guess: for each of A to Z, the plain letter or _.
        guess: Label<28>,
        /// The letters of the message, the most frequent first.
        by_frequency: Label<28>,
    }
}
