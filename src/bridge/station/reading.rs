//! How readings are declared, so that C, Python and JSON all come from one list.
//!
//! Each struct of readings is also a C struct. So a struct grows only at its end, and only if it
//! starts with `struct_size`.

use super::{Generation, contact, deck, mission, only_in, scan, ship, star_map};
use crate::bridge::kind;
use crate::text::{shortened, until_nul};

/// Every struct of readings, each after those that it holds.
pub fn groups() -> impl Iterator<Item = &'static Group> {
    [contact::GROUPS, ship::GROUPS, scan::GROUPS, deck::GROUPS, mission::GROUPS, star_map::GROUPS]
        .into_iter()
        .flatten()
        .copied()
}

/// The type of a reading.
#[derive(Clone, Copy, Debug)]
pub enum ReadingKind {
    /// A `uint32_t` that counts something, or a level from 0 to 255.
    Integer,
    /// A `uint32_t` that is 0 or 1.
    Flag,
    /// A `uint32_t` in which all bits set is "none".
    Choice,
    /// A `uint32_t` with the bit of one kind of object, or 0 if the kind is unknown.
    ObjectKind,
    /// A `double`.
    Real,
    /// A `double` in which NaN is "none" or "unknown".
    Measure,
    /// A `char` array of this size that ends in a NUL.
    Text(usize),
    /// The same, in which an empty text is "none" or "unknown".
    Label(usize),
    /// A label that may have several lines.
    Lines(usize),
    /// A struct of readings.
    Group(&'static Group),
    /// An array of this many.
    Array(&'static ReadingKind, usize),
}

/// The description of a struct of readings.
#[derive(Debug)]
pub struct Group {
    /// The struct's name in C, without `snisnet_`.
    pub name: &'static str,
    /// What it holds.
    pub summary: &'static str,
    /// Its fields, in order.
    pub readings: &'static [Reading],
}

/// The description of one reading.
#[derive(Debug)]
pub struct Reading {
    /// The reading's name in C, Python and JSON.
    pub name: &'static str,
    /// Its type.
    pub kind: ReadingKind,
    /// What it means.
    pub summary: &'static str,
}

impl Reading {
    /// Whether a generation has this reading. In one that lacks it, the value is 0 or none.
    pub fn is_in(&self, generation: &Generation) -> bool {
        !generation.absent_readings.contains(&self.name)
    }

    /// The generations that have this reading, as in "SNIS068", unless all have it.
    pub fn only_in(&self) -> Option<String> {
        only_in(|generation| self.is_in(generation))
    }
}

impl Group {
    /// The index of the flag that says whether `reading` is known, if it can be unknown.
    pub fn known_flag(&self, reading: &Reading) -> Option<usize> {
        self.readings.iter().position(|flag| flag.name.strip_suffix("_known") == Some(reading.name))
    }

    /// The index of the reading that says how many items of the array `reading` are in use, if
    /// there is one. It is `thing_count` for the array `things`.
    pub fn count_of(&self, reading: &Reading) -> Option<usize> {
        let item = reading.name.strip_suffix('s')?;
        self.readings.iter().position(|count| count.name.strip_suffix("_count") == Some(item))
    }
}

/// A reading's value, for code that shows them all alike.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// None, or unknown.
    Absent,
    /// A count, a level, an id or a row.
    Integer(u32),
    /// On or off.
    Flag(bool),
    /// A real number.
    Real(f64),
    /// A text, as the server's bytes.
    Text(Vec<u8>),
    /// One for each of a [`Group`]'s readings.
    Group(Vec<Value>),
    /// The items of an array.
    Array(Vec<Value>),
}

/// A type that a reading can have.
pub trait Readable {
    /// Its description.
    const KIND: ReadingKind;
    /// Its value before anything is known: zero, off, empty or none.
    const BLANK: Self;

    /// What it holds.
    fn value(&self) -> Value;
}

/// On or off, as C holds it.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flag(pub u32);

impl From<bool> for Flag {
    fn from(is_on: bool) -> Self {
        Self(is_on.into())
    }
}

/// An id or a row, or none, as C holds it.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice(pub u32);

impl From<Option<u32>> for Choice {
    fn from(choice: Option<u32>) -> Self {
        choice.map_or(Self::BLANK, Self)
    }
}

impl Flag {
    /// Whether it is on.
    pub fn is_on(self) -> bool {
        self.0 != 0
    }
}

impl Choice {
    /// The id or the row, if there is one.
    pub fn get(self) -> Option<u32> {
        (self != Self::BLANK).then_some(self.0)
    }
}

/// The bit of a kind of object, or 0 if the kind is unknown.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObjectKind(pub u32);

impl ObjectKind {
    /// The kind, if it is known.
    pub fn get(self) -> Option<&'static crate::protocol::Kind> {
        kind::ALL.iter().find(|kind| kind.bit == self.0)
    }
}

/// A real number that may be absent, which C sees as NaN.
#[repr(transparent)]
#[derive(Clone, Copy, Debug)]
pub struct Measure(f64);

impl Measure {
    /// The number, if there is one.
    pub fn get(self) -> Option<f64> {
        (!self.0.is_nan()).then_some(self.0)
    }
}

impl PartialEq for Measure {
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

impl From<f64> for Measure {
    fn from(number: f64) -> Self {
        Self(number)
    }
}

impl From<Option<f64>> for Measure {
    fn from(number: Option<f64>) -> Self {
        number.map_or(Self::BLANK, Self)
    }
}

/// A name, padded with NULs.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name(pub [u8; 24]);

impl From<[u8; 20]> for Name {
    fn from(name: [u8; 20]) -> Self {
        Self(std::array::from_fn(|at| name.get(at).copied().unwrap_or(0)))
    }
}

/// A text that is empty when it is absent, padded with at least one NUL.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label<const SIZE: usize, const HAS_LINES: bool = false>([u8; SIZE]);

/// A label that may have several lines.
pub type Lines<const SIZE: usize> = Label<SIZE, true>;

impl<const SIZE: usize, const HAS_LINES: bool> Label<SIZE, HAS_LINES> {
    /// As much of `text` as fits, up to any NUL and without the whitespace at its ends.
    pub fn new(text: impl AsRef<[u8]>) -> Self {
        let text = shortened(until_nul(text.as_ref()).trim_ascii(), SIZE - 1);
        let mut label = Self::BLANK;
        label.0[..text.len()].copy_from_slice(text);
        label
    }

    /// The text, as the server's bytes.
    pub fn text(&self) -> &[u8] {
        until_nul(&self.0)
    }
}

macro_rules! readable {
    ($($type:ty = $blank:expr, $kind:expr, |$it:ident| $value:expr;)+) => {$(
        impl Readable for $type {
            const KIND: ReadingKind = $kind;
            const BLANK: Self = $blank;

            fn value(&self) -> Value {
                let $it = *self;
                $value
            }
        }
    )+};
}

readable! {
    u32 = 0, ReadingKind::Integer, |it| Value::Integer(it);
    f64 = 0.0, ReadingKind::Real, |it| Value::Real(it);
    Flag = Self(0), ReadingKind::Flag, |it| Value::Flag(it.is_on());
    Choice = Self(crate::protocol::NO_ID), ReadingKind::Choice,
        |it| it.get().map_or(Value::Absent, Value::Integer);
    ObjectKind = Self(0), ReadingKind::ObjectKind,
        |it| it.get().map_or(Value::Absent, |kind| Value::Text(kind.name.to_lowercase().into()));
    Measure = Self(f64::NAN), ReadingKind::Measure, |it| it.get().map_or(Value::Absent, Value::Real);
    Name = Self([0; 24]), ReadingKind::Text(size_of::<Self>()), |it| Value::Text(until_nul(&it.0).into());
}

impl<const SIZE: usize, const HAS_LINES: bool> Readable for Label<SIZE, HAS_LINES> {
    const KIND: ReadingKind =
        if HAS_LINES { ReadingKind::Lines(SIZE) } else { ReadingKind::Label(SIZE) };
    const BLANK: Self = Self([0; SIZE]);

    fn value(&self) -> Value {
        match self.text() {
            b"" => Value::Absent,
            text => Value::Text(text.into()),
        }
    }
}

impl<Item: Readable, const N: usize> Readable for [Item; N] {
    const KIND: ReadingKind = ReadingKind::Array(&Item::KIND, N);
    const BLANK: Self = [Item::BLANK; N];

    fn value(&self) -> Value {
        Value::Array(self.iter().map(Item::value).collect())
    }
}

/// Appends `item` to an array of which the first `count` are in use, unless the array is full.
pub(crate) fn push<Item>(items: &mut [Item], count: &mut u32, item: Item) {
    if let Some(slot) = items.get_mut(*count as usize) {
        *slot = item;
        *count += 1;
    }
}

/// Declares structs of readings.
macro_rules! readings {
    ($(
        $(#[doc = $summary:literal])+
        $group:ident as $c_name:ident {$(
            $(#[doc = $about:literal])+
            $field:ident: $type:ty,
        )+}
    )+) => {
        use $crate::bridge::station::reading::{Group, Readable, Reading, ReadingKind, Value};

        $(
            $(#[doc = $summary])+
            #[repr(C)]
            #[derive(Clone, Copy, Debug, PartialEq)]
            pub struct $group {$($(#[doc = $about])+ pub $field: $type,)+}

            const _: () = assert!(
                size_of::<$group>() == 0 $(+ size_of::<$type>())+,
                concat!(stringify!($group), " has padding"),
            );

            impl $group {
                /// The offset of each field.
                pub const OFFSETS: &[usize] = &[$(std::mem::offset_of!(Self, $field)),+];

                /// Its description.
                pub const GROUP: &Group = &Group {
                    name: stringify!($c_name),
                    summary: concat!($($summary),+).trim_ascii(),
                    readings: &[$(Reading {
                        name: stringify!($field),
                        kind: <$type>::KIND,
                        summary: concat!($($about),+).trim_ascii(),
                    }),+],
                };
            }

            impl Default for $group {
                fn default() -> Self {
                    Self::BLANK
                }
            }

            impl Readable for $group {
                const KIND: ReadingKind = ReadingKind::Group(Self::GROUP);
                const BLANK: Self = Self {$($field: <$type>::BLANK,)+};

                fn value(&self) -> Value {
                    Value::Group(vec![$(self.$field.value()),+])
                }
            }
        )+

        /// The structs of this module, each after those that it holds.
        pub static GROUPS: &[&Group] = &[$($group::GROUP),+];
    };
}

pub(super) use readings;
