//! Values that have names.

/// A number that programs want by name, such as a limit.
#[derive(Debug)]
pub struct Constant {
    /// The name in C, less its protocol's prefix.
    pub name: &'static str,
    /// The value as the source spells it, which C reads too.
    pub literal: &'static str,
    /// What it means.
    pub summary: &'static str,
}

/// How the values of a set make up a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetKind {
    /// The field is one of them, or a value with no name.
    Choice,
    /// Each is a bit.
    Flags,
    /// Each covers the bits of a small count.
    Masks,
}

impl SetKind {
    /// A value as people and C read it: bits in hexadecimal, and the rest in decimal.
    pub fn spell(self, value: u32) -> String {
        if self == Self::Choice { value.to_string() } else { format!("0x{value:02X}") }
    }
}

/// The names for the values of some fields.
#[derive(Debug, PartialEq, Eq)]
pub struct ValueSet {
    /// In lower case. In C, it stands in capitals before the name of each value.
    pub name: &'static str,
    /// What the values are.
    pub summary: &'static str,
    /// How they make up a field.
    pub kind: SetKind,
    /// Each name, in capitals, and its value.
    pub values: &'static [(&'static str, u32)],
}
