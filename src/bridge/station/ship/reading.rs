//! How the own ship's readings are declared, so that C, Python and JSON all come from one list.

use crate::bridge::station::{Generation, only_in};

/// The type of a reading.
#[derive(Clone, Copy, Debug)]
pub enum ReadingKind {
    /// A `uint32_t` that counts something, or a level from 0 to 255.
    Integer,
    /// A `uint32_t` that is 0 or 1.
    Flag,
    /// A `uint32_t` in which all bits set is "none".
    Choice,
    /// A `double`.
    Real,
    /// A `char` array of this size that ends in a NUL.
    Text(usize),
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
}

/// A reading's value, for code that shows them all alike.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A count or a level.
    Integer(u32),
    /// On or off.
    Flag(bool),
    /// An id or a row, if there is one.
    Choice(Option<u32>),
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
pub trait Readable: Default {
    /// Its description.
    const KIND: ReadingKind;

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

impl Default for Choice {
    fn default() -> Self {
        Self(crate::protocol::NO_ID)
    }
}

/// A name, padded with NULs.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Name(pub [u8; 24]);

impl From<[u8; 20]> for Name {
    fn from(name: [u8; 20]) -> Self {
        Self(std::array::from_fn(|at| name.get(at).copied().unwrap_or(0)))
    }
}

macro_rules! readable {
    ($($type:ty: $kind:expr, |$it:ident| $value:expr;)+) => {$(
        impl Readable for $type {
            const KIND: ReadingKind = $kind;

            fn value(&self) -> Value {
                let $it = *self;
                $value
            }
        }
    )+};
}

readable! {
    u32: ReadingKind::Integer, |it| Value::Integer(it);
    f64: ReadingKind::Real, |it| Value::Real(it);
    Flag: ReadingKind::Flag, |it| Value::Flag(it.0 != 0);
    Choice: ReadingKind::Choice, |it| Value::Choice((it != Self::default()).then_some(it.0));
    Name: ReadingKind::Text(size_of::<Self>()), |it| Value::Text(crate::text::until_nul(&it.0).into());
}

impl<Item: Readable, const N: usize> Readable for [Item; N]
where
    Self: Default,
{
    const KIND: ReadingKind = ReadingKind::Array(&Item::KIND, N);

    fn value(&self) -> Value {
        Value::Array(self.iter().map(Item::value).collect())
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
        $(
            $(#[doc = $summary])+
            #[repr(C)]
            #[derive(Clone, Copy, Debug, Default, PartialEq)]
            pub struct $group {$($(#[doc = $about])+ pub $field: $type,)+}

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

            impl Readable for $group {
                const KIND: ReadingKind = ReadingKind::Group(Self::GROUP);

                fn value(&self) -> Value {
                    Value::Group(vec![$(self.$field.value()),+])
                }
            }
        )+

        /// Every struct of readings, each after those that it holds.
        pub static GROUPS: &[&Group] = &[$($group::GROUP),+];
    };
}

pub(super) use readings;
