//! The text that the built-in game generates: names, distress calls and taunts.

use super::{Point, Rng};
use crate::text::{Printable, until_nul};

/// Marks a line that continues the one before.
const FOLLOW_ON: &str = "-  ";
/// A taunt is wrapped at the first space after this many characters, to fit the comms station.
const LINE_LENGTH: usize = 29;

const ROWS: [&str; 10] =
    ["ALFA", "BRAVO", "CHARLIE", "DELTA", "ECHO", "FOXTROT", "GOLF", "HOTEL", "INDIA", "JULIETT"];
const COLUMNS: [&str; 10] =
    ["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINER"];
const PLEAS: [&str; 8] = [
    "RAIDERS AT THE DOCKING RING",
    "WE HAVE NO GUNS AND MANY GUESTS",
    "THE HULL IS RINGING LIKE A BELL",
    "ANY SHIP WITH A TORPEDO, COME NOW",
    "THEY HAVE SHOT UP THE GREENHOUSE",
    "FREE REFUELLING FOR A RESCUE",
    "THIS IS NOT THE MONTHLY DRILL",
    "OUR PAINT WILL NOT HOLD THEM LONG",
];
const OPENINGS: [&str; 6] = [
    "I HAVE TOWED BETTER SHIPS THAN THAT",
    "WHO SOLD YOU THAT",
    "THE SCRAPYARD WANTS BACK ITS",
    "HOLD STILL WHILE I RECYCLE YOUR",
    "MY SENSORS MISTOOK YOU FOR SOME",
    "NOBODY WILL MISS ONE MORE",
];
const FLAWS: [&str; 6] = ["DENTED", "WHEEZING", "SECOND-HAND", "LOPSIDED", "UNLICENSED", "DAMP"];
const WRECKS: [&str; 6] =
    ["ORE BUCKET", "WEATHER BUOY", "SOUP KETTLE", "LAUNDRY BARGE", "ESCAPE POD", "SPARE AIRLOCK"];

/// A random pronounceable name of three to eight capital letters.
pub(super) fn name(rng: &mut Rng) -> [u8; 20] {
    let mut name = [0; 20];
    let length = 3 + usize::from(rng.byte(6));
    let alphabets = [b"BDFGHKLMNPRSTVZ".as_slice(), b"AEIOU"].into_iter().cycle();
    let alphabets = alphabets.skip(rng.byte(2).into());
    for (letter, alphabet) in name[..length].iter_mut().zip(alphabets) {
        *letter = rng.pick(alphabet);
    }
    name
}

pub(super) fn distress_call(rng: &mut Rng, name: &[u8], position: Point) -> [String; 3] {
    let (row, column) = position.sector();
    [
        format!("STARBASE {} TO ALL SHIPS:", Printable(until_nul(name))),
        format!("{FOLLOW_ON}{}", rng.pick(&PLEAS)),
        format!("{FOLLOW_ON}WE ARE IN SECTOR {} {}", ROWS[row], COLUMNS[column]),
    ]
}

pub(super) fn taunt(rng: &mut Rng, name: &[u8]) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = format!("{}:", Printable(until_nul(name)));
    let phrases = [rng.pick(&OPENINGS), rng.pick(&FLAWS), rng.pick(&WRECKS)];
    for word in phrases.iter().flat_map(|phrase| phrase.split(' ')) {
        if line.len() > LINE_LENGTH {
            lines.push(std::mem::replace(&mut line, format!("{FOLLOW_ON}{word}")));
        } else {
            line = format!("{line} {word}");
        }
    }
    lines.push(line);
    lines
}
