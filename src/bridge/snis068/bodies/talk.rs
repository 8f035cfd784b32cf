//! Text and voice.

use super::*;

bodies! {
    /// A line for the ship's computer or the game master's console.
    Command as command {
        /// The bytes in text.
        length: Count<u8> = within(1, 255),
        /// With no NUL.
        text: Text<255>,
    }

    /// A line for the crew.
    Line as line {
        /// The bytes in text.
        length: Count<u8> = within(1, 255),
        /// With a NUL, which length counts.
        text: Text<255> = ends_in_nul(),
    }

    /// A line for the radio.
    SpokenLine as spoken_line {
        /// The bytes in text.
        length: Count<u8> = within(1, 255),
        /// The object that DEMON_SAY speaks for. COMMS_SAY ignores it.
        id: u32,
        /// With no NUL.
        text: Text<255>,
    }

    /// The crew's guess at the cipher.
    CipherKey as cipher_key {
        /// The bytes in text.
        length: Count<u8> = within(26, 26),
        /// For each of A to Z, a capital or "_".
        text: Text<26>,
    }

    /// A new guess at the cipher.
    KeyGuess as key_guess {
        /// The bytes in text.
        length: Count<u8> = within(26, 26),
        /// Ignored.
        id: u32 = is(UNUSED),
        /// For each of A to Z, a capital or "_".
        text: Text<26>,
    }

    /// A line on the game master's console.
    ConsoleLine as console_line {
        /// Its colour.
        color: u8 = of(color::SET),
        /// The bytes in text.
        length: Count<u8> = within(0, 80),
        /// It may end in a newline or a NUL.
        text: Text<80>,
    }

    /// Text over the main screen.
    TimedText as timed_text {
        /// The bytes in text.
        length: Count<u16> = within(1, 1023),
        /// How long it stays.
        seconds: u16 = within(0, 120),
        /// A title and further lines, each ended by a newline, and a NUL.
        text: Text<1023> = ends_in_nul(),
    }

    /// A menu over the main screen.
    Menu as menu {
        /// The bytes in text.
        length: Count<u16> = within(1, 1023),
        /// A title and up to ten choices, each ended by a newline, and a NUL.
        text: Text<1023> = ends_in_nul(),
    }

    /// The answer to a menu.
    MenuChoice as menu_choice {
        /// The first is 0.
        choice: u8,
    }

    /// 40 ms of speech.
    Voice as voice {
        /// From a server, which of the four talking sticks the speaker holds.
        audio_chain: u16,
        /// Who hears it.
        destination: u8 = of(voice_destination::SET).within(0, 2),
        /// Nothing uses it.
        radio_channel: u32,
        /// The bytes in data.
        length: Count<u16> = within(1, 4000),
        /// An Opus packet of one channel at 48 kHz.
        data: Bytes<4000>,
    }
}
