//! The bodies of messages that carry text or voice.

use super::*;

bodies! {
    /// A line for the ship's computer or the game master's console.
    Command as command {
        /// The length of text in bytes.
        length: Count<u8> = within(1, 255),
        /// The text, which is sent without a NUL.
        text: Text<255>,
    }

    /// A line for the crew.
    Line as line {
        /// The length of text in bytes.
        length: Count<u8> = within(1, 255),
        /// The line. It is sent with a NUL, which length counts.
        text: Text<255> = ends_in_nul(),
    }

    /// A line for the radio.
    SpokenLine as spoken_line {
        /// The length of text in bytes.
        length: Count<u8> = within(1, 255),
        /// The id of the object that DEMON_SAY speaks for. COMMS_SAY ignores it.
        id: u32,
        /// The text, which is sent without a NUL.
        text: Text<255>,
    }

    /// The crew's guess at the cipher.
    CipherKey as cipher_key {
        /// The length of text in bytes.
        length: Count<u8> = within(26, 26),
        /// For each letter from A to Z, the capital that it is guessed to be, or "_" for no guess.
        text: Text<26>,
    }

    /// A new guess at the cipher.
    KeyGuess as key_guess {
        /// The length of text in bytes.
        length: Count<u8> = within(26, 26),
        /// The receiver ignores this field.
        id: u32 = is(UNUSED),
        /// For each letter from A to Z, the capital that it is guessed to be, or "_" for no guess.
        text: Text<26>,
    }

    /// A line on the game master's console.
    ConsoleLine as console_line {
        /// The line's colour.
        color: u8 = of(color::SET),
        /// The length of text in bytes.
        length: Count<u8> = within(0, 80),
        /// The line, which may end in a newline or a NUL.
        text: Text<80>,
    }

    /// Text over the main screen.
    TimedText as timed_text {
        /// The length of text in bytes.
        length: Count<u16> = within(1, 1023),
        /// How many seconds the text stays on the screen.
        seconds: u16 = within(0, 120),
        /// A title and further lines, each ended by a newline, and a NUL.
        text: Text<1023> = ends_in_nul(),
    }

    /// A menu over the main screen.
    Menu as menu {
        /// The length of text in bytes.
        length: Count<u16> = within(1, 1023),
        /// A title and up to ten choices, each ended by a newline, and a NUL.
        text: Text<1023> = ends_in_nul(),
    }

    /// The answer to a menu.
    MenuChoice as menu_choice {
        /// The index of the choice, counted from 0.
        choice: u8,
    }

    /// 40 ms of speech.
    Voice as voice {
        /// From a server: which of the four talking sticks, or permissions to speak, the speaker
        /// holds.
        audio_chain: u16,
        /// Who hears the speech.
        destination: u8 = of(voice_destination::SET).within(0, 2),
        /// The game does not use this field.
        radio_channel: u32,
        /// The length of data in bytes.
        length: Count<u16> = within(1, 4000),
        /// An Opus packet of one channel at 48 kHz.
        data: Bytes<4000>,
    }
}
