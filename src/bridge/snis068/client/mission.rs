//! Following what a mission's script shows: its text or menu, its buttons, and its cipher.

use std::cmp::Reverse;

use crate::bridge::snis068::{KeyGuess, Message, layout};
use crate::bridge::station::gauges::TICKS_PER_SECOND;
use crate::bridge::station::mission::{Cipher, Mission};
use crate::bridge::station::reading::{Label, push};
use crate::client::Mirror;
use crate::protocol::{CText, OwnedFrame, Typed};
use crate::{Error, Result};

const LETTERS: usize = 26;
const NO_GUESS: u8 = b'_';
/// What the game writes on a button until the mission labels it.
const DEFAULT_LABEL: &str = "CUSTOM BUTTON";

/// The text or the menu that is over the crew's screens. Only each client keeps that.
#[derive(Debug, Default)]
pub(super) struct TextScreen {
    text: Vec<u8>,
    /// For a text, the ticks until it goes. A menu has none, and stays until it is answered.
    ticks_left: Option<u32>,
}

impl TextScreen {
    /// Notes a message from the server, or a request of this station's.
    pub(super) fn apply(&mut self, message: &Message) {
        match message {
            Message::TextscreenText(timed) => {
                let ticks = u32::from(timed.seconds) * TICKS_PER_SECOND as u32;
                *self = Self { text: timed.text.text().into(), ticks_left: Some(ticks) };
            }
            Message::TextscreenMenu(menu) => {
                *self = Self { text: menu.text.text().into(), ticks_left: None };
            }
            Message::TextscreenClear => self.text.clear(),
            Message::TextscreenChoice(_) if self.ticks_left.is_none() => self.text.clear(),
            _ => {}
        }
    }

    pub(super) fn end_tick(&mut self) {
        match &mut self.ticks_left {
            Some(0) => self.text.clear(),
            Some(ticks) => *ticks -= 1,
            None => {}
        }
    }

    /// Fails for a choice that the menu lacks, which the mission's script would not expect. A
    /// station that came after the menu cannot tell, and may send any.
    pub(super) fn check_choice(&self, choice: u8) -> Result<()> {
        match self.read().choice_count {
            count @ 1.. if u32::from(choice) >= count => Err(Error::invalid(format_args!(
                "the menu has the choices 0 to {}, and not {choice}",
                count - 1
            ))),
            _ => Ok(()),
        }
    }

    fn read(&self) -> Mission {
        let mut lines = self.text.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
        let mut mission =
            Mission { title: Label::new(lines.next().unwrap_or_default()), ..Mission::default() };
        if self.ticks_left.is_some() {
            mission.text = Label::new(lines.collect::<Vec<_>>().join(&b'\n'));
        } else {
            for line in lines {
                push(&mut mission.choices, &mut mission.choice_count, Label::new(line));
            }
        }
        mission
    }
}

pub(super) fn read(screen: &TextScreen, mirror: &Mirror) -> Mission {
    let (mut shown, mut labels) = (0, [Label::new(DEFAULT_LABEL); 6]);
    let about_buttons = [layout::BUTTONS_SHOWN.code, layout::BUTTON_LABEL.code];
    let states = mirror.states().iter().filter(|it| about_buttons.contains(&it.layout().code));
    for message in states.filter_map(Message::of) {
        match message {
            Message::ButtonsShown(buttons) => shown = buttons.active,
            Message::ButtonLabel(button) if !button.label.text().is_empty() => {
                if let Some(label) = labels.get_mut(usize::from(button.station)) {
                    *label = Label::new(button.label.text());
                }
            }
            _ => {}
        }
    }
    let mut mission = screen.read();
    [
        mission.navigation_button,
        mission.weapons_button,
        mission.engineering_button,
        mission.damcon_button,
        mission.science_button,
        mission.comms_button,
    ] = std::array::from_fn(|at| if shown & (1 << at) != 0 { labels[at] } else { Label::new("") });
    mission
}

pub(super) fn read_cipher(mirror: &Mirror) -> Option<Cipher> {
    let latest = |layout| mirror.states().latest(layout).and_then(Message::of);
    let Message::CipherText(line) = latest(&layout::CIPHER_TEXT)? else { return None };
    let text = Some(line.text.text().to_ascii_uppercase()).filter(|text| !text.is_empty())?;
    let guess = match latest(&layout::CIPHER_KEY) {
        Some(Message::CipherKey(key)) => inverse(key.text.text()),
        _ => [NO_GUESS; LETTERS],
    };
    let plain = |&byte: &u8| index_of(byte).map_or(byte, |letter| guess[letter]);
    let mut letters: Vec<_> = (b'A'..=b'Z').filter(|letter| text.contains(letter)).collect();
    letters.sort_by_key(|letter| Reverse(text.iter().filter(|&byte| byte == letter).count()));
    Some(Cipher {
        struct_size: 0,
        text: Label::new(line.text.text()),
        deciphered: Label::new(text.iter().map(plain).collect::<Vec<_>>()),
        guess: Label::new(guess),
        by_frequency: Label::new(letters),
    })
}

/// The request for a guess that gives the plain letter for each letter of the cipher.
pub(super) fn guess(text: &str) -> Result<OwnedFrame> {
    let guess = if text.eq_ignore_ascii_case("none") {
        vec![NO_GUESS; LETTERS]
    } else {
        text.to_ascii_uppercase().into_bytes()
    };
    if guess.len() != LETTERS || guess.iter().any(|&it| it != NO_GUESS && index_of(it).is_none()) {
        return Err(Error::invalid("a guess has a letter or _ for each of A to Z, or is none"));
    }
    let key = inverse(&guess);
    if inverse(&key)[..] != guess {
        return Err(Error::invalid("a guess cannot give two letters the same meaning"));
    }
    let guess = KeyGuess { length: LETTERS as u8, id: 0, text: CText::new(&key) };
    Message::CipherGuess(guess).to_frame()
}

/// A player guesses what each letter of the cipher means, but the wire gives the cipher's letter
/// for each plain one. This turns either into the other.
fn inverse(key: &[u8]) -> [u8; LETTERS] {
    let mut inverse = [NO_GUESS; LETTERS];
    for (letter, &image) in (b'A'..=b'Z').zip(key) {
        if let Some(index) = index_of(image) {
            inverse[index] = letter;
        }
    }
    inverse
}

fn index_of(letter: u8) -> Option<usize> {
    letter.is_ascii_uppercase().then(|| usize::from(letter - b'A'))
}
