//! Which field each letter stands for.

use crate::marshal::Cause;
use crate::marshal::wire::unlikely;

/// A position in a format. The format ends at its first NUL.
pub trait Letters: Copy {
    /// The next letter, or NUL at the end.
    fn peek(&self) -> u8;

    /// Moves past the next letter if it is `letter`. Never moves past the end.
    fn take(&mut self, letter: u8) -> bool;
}

impl Letters for &[u8] {
    #[inline(always)]
    fn peek(&self) -> u8 {
        self.first().copied().unwrap_or(0)
    }

    #[inline(always)]
    fn take(&mut self, letter: u8) -> bool {
        letter != 0 && self.peek() == letter && self.split_off_first().is_some()
    }
}

/// Why a format failed, and how far it had been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault<L> {
    /// What went wrong.
    pub cause: Cause,
    /// The letters after the one at fault.
    pub rest: L,
}

#[derive(Clone, Copy)]
pub(super) enum Field {
    U8,
    U16,
    U32,
    U64,
    Raw,
    String,
    Signed,
    Unsigned,
    Angle,
    Quaternion,
    Bits(u8),
}

/// What is done with each field. Unlike a closure, an implementation can insist on being inlined,
/// so that each call in [`walk`] shrinks to the code for its one kind of field.
pub(super) trait Visitor {
    fn visit(&mut self, field: Field) -> Result<(), Cause>;
}

/// Visits the fields of `format` in order, up to the first failure.
#[inline(always)]
pub(super) fn walk<L: Letters>(mut format: L, visitor: &mut impl Visitor) -> Result<(), Fault<L>> {
    visit_all(&mut format, visitor).map_err(|cause| Fault { cause, rest: format })
}

/// The game's formats are runs of a few letters, which mostly come in the same order. Trying the
/// runs in that order is faster than a `match` on every letter, which costs an indirect jump. A
/// format in another order works too, and only takes more turns of the loop.
#[inline(always)]
fn visit_all(format: &mut impl Letters, visitor: &mut impl Visitor) -> Result<(), Cause> {
    macro_rules! runs {
        ($($letter:literal => $field:expr),*) => {{
            $(while format.take($letter) {
                visitor.visit($field)?;
            })*
        }};
    }
    loop {
        runs!(b'b' => Field::U8, b'h' => Field::U16, b'w' => Field::U32);
        if format.peek() == 0 {
            return Ok(());
        }
        runs!(b'S' => Field::Signed, b'Q' => Field::Quaternion, b'b' => Field::U8);
        if format.peek() == 0 {
            return Ok(());
        }
        runs!(b'R' => Field::Angle, b'q' => Field::U64, b'w' => Field::U32, b'r' => Field::Raw);
        if format.peek() == 0 {
            return Ok(());
        }
        match format.peek() {
            b'b' | b'h' | b'w' | b'S' | b'Q' | b'R' | b'q' => {}
            b's' => runs!(b's' => Field::String),
            b'U' => runs!(b'U' => Field::Unsigned),
            b'B' => runs!(b'B' => Field::Bits(take_bit_count(format)?)),
            unknown => {
                format.take(unknown);
                return Err(Cause::UnknownLetter);
            }
        }
    }
}

#[inline(always)]
fn take_bit_count(format: &mut impl Letters) -> Result<u8, Cause> {
    let digit = format.peek();
    let count = match digit {
        b'1'..=b'8' => digit - b'0',
        // The original game treats these digits as 1.
        b'0' | b'9' => 1,
        _ => return Err(Cause::NoBitCount),
    };
    format.take(digit);
    Ok(count)
}

/// The number of bytes that `format` encodes to.
#[inline(always)]
pub fn size<L: Letters>(mut format: L) -> Result<usize, Fault<L>> {
    let mut total = 0;
    loop {
        let letter = format.peek();
        if !format.take(letter) {
            return Ok(total);
        }
        total += match SIZES[usize::from(letter)] {
            0 => {
                size_of_other(letter, &mut format).map_err(|cause| Fault { cause, rest: format })?
            }
            size => usize::from(size),
        };
    }
}

/// The size of each letter that is a whole field by itself, and 0 for any other.
const SIZES: [u8; 256] = {
    let mut sizes = [0; 256];
    let mut letter = 0;
    while letter < sizes.len() {
        sizes[letter] = match letter as u8 {
            b'b' => 1,
            b'h' => 2,
            b'w' | b'S' | b'U' | b'R' => 4,
            b'q' | b'Q' => 8,
            _ => 0,
        };
        letter += 1;
    }
    sizes
};

#[inline(always)]
fn size_of_other(letter: u8, format: &mut impl Letters) -> Result<usize, Cause> {
    unlikely();
    match letter {
        b'B' => take_bit_count(format).and(Ok(1)),
        b'r' | b's' => Err(Cause::NoFixedSize),
        _ => Err(Cause::UnknownLetter),
    }
}
