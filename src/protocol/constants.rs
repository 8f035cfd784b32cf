//! Descriptions of a protocol's named constants, for the generated headers and reference.

/// A named number, such as a limit.
#[derive(Debug)]
pub struct Constant {
    /// The name in C, without the protocol's prefix.
    pub name: &'static str,
    /// The value as it is written in the Rust source, which is also valid C.
    pub literal: &'static str,
    /// The constant's description.
    pub summary: &'static str,
}

/// How the named values of a set are used in a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetKind {
    /// The field holds one of the values, or a value that has no name.
    Choice,
    /// Each value is one bit, and the field may combine them.
    Flags,
    /// Each value is the mask of a group of bits that holds a small count.
    Masks,
}

impl SetKind {
    /// Formats a value for the headers and the reference: a choice in decimal, and bits in
    /// hexadecimal.
    pub fn spell(self, value: u32) -> String {
        if self == Self::Choice { value.to_string() } else { format!("0x{value:02X}") }
    }
}

/// The names for the values of some fields.
#[derive(Debug, PartialEq, Eq)]
pub struct ValueSet {
    /// The set's name in lower case. In C it is in capitals, as the prefix of each value's name.
    pub name: &'static str,
    /// The set's description.
    pub summary: &'static str,
    /// How the values are used in a field.
    pub kind: SetKind,
    /// Each name, in capitals, and its value.
    pub values: &'static [(&'static str, u32)],
}

impl ValueSet {
    /// The name of a value, if it has one.
    pub fn name_of(&self, value: u32) -> Option<&'static str> {
        self.values.iter().find(|(_, named)| *named == value).map(|(name, _)| *name)
    }
}
