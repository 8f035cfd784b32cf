//! How the message table is declared, and the descriptions that it leaves behind for tools.

use super::FieldKind;
use super::field::{Reader, Writer};

pub(super) const OPCODE_SIZE: usize = 2;

/// Who may send a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Only a client.
    ToServer,
    /// Only the server.
    ToClient,
    /// Either.
    Both,
    /// Neither: the game declares it, but its programs disagree on its length.
    Never,
}

/// One opcode.
#[derive(Debug)]
pub struct Layout {
    /// The number on the wire.
    pub opcode: u16,
    /// The game's name for it.
    pub name: &'static str,
    /// The same, with a NUL.
    pub c_name: &'static str,
    /// Who may send it.
    pub direction: Direction,
    /// What it means.
    pub summary: &'static str,
    /// What follows the opcode.
    pub body: &'static BodyLayout,
}

/// The fields that follow an opcode. Several opcodes may share them.
#[derive(Debug)]
pub struct BodyLayout {
    /// The name in C: `snisnet_NAME` is the type, and `body.NAME` the member.
    pub name: &'static str,
    /// What it holds.
    pub summary: &'static str,
    /// In wire order. Lists come last.
    pub fields: &'static [Field],
    /// The bytes of all fields but lists.
    pub fixed_size: usize,
    /// Whether the length varies.
    pub has_lists: bool,
}

impl BodyLayout {
    pub(super) const NONE: Self = Self::new("", "", &[]);

    pub(super) const fn new(
        name: &'static str,
        summary: &'static str,
        fields: &'static [Field],
    ) -> Self {
        let (mut fixed_size, mut has_lists, mut at) = (0, false, 0);
        while at < fields.len() {
            fixed_size += fields[at].kind.fixed_size();
            has_lists |= fields[at].kind.item_size().is_some();
            at += 1;
        }
        Self { name, summary: summary.trim_ascii(), fields, fixed_size, has_lists }
    }
}

/// One field of a body.
#[derive(Debug)]
pub struct Field {
    /// The name in C, JSON and the reference.
    pub name: &'static str,
    /// Its type on the wire.
    pub kind: FieldKind,
    /// What it means.
    pub summary: &'static str,
}

impl Field {
    pub(super) const fn new(name: &'static str, kind: FieldKind, summary: &'static str) -> Self {
        let name = if let [b'r', b'#', ..] = name.as_bytes() { name.split_at(2).1 } else { name };
        Self { name, kind, summary: summary.trim_ascii() }
    }
}

/// A named value of some field.
#[derive(Debug)]
pub struct Constant {
    /// The name in C, less `SNISNET_`.
    pub name: &'static str,
    /// The value as the source spells it, which C reads too.
    pub literal: &'static str,
    /// What it means.
    pub summary: &'static str,
}

/// What `bodies!` implements.
pub(super) trait Body: Sized {
    const LAYOUT: &'static BodyLayout;

    fn size(&self) -> usize;
    fn read(reader: &mut Reader) -> Self;
    fn write(&self, writer: &mut Writer);
}

/// The type in which a program holds a field. Spelled out so that it shows in the docs.
macro_rules! value_type {
    (Coord) => {
        f64
    };
    (Angle) => {
        f64
    };
    (Signed) => {
        f64
    };
    (Unsigned) => {
        f64
    };
    (Name) => {
        [u8; 20]
    };
    (Count) => {
        u8
    };
    (Text) => {
        [u8; 256]
    };
    (Ids) => {
        [u32; 255]
    };
    ($integer:ident) => {
        $integer
    };
}

/// Declares the bodies: for each, a C-compatible struct, its codec and its description.
macro_rules! bodies {
    ($(
        $(#[doc = $summary:literal])+
        $body:ident as $c_name:ident {$(
            $(#[doc = $about:literal])+
            $field:ident: $codec:ident $(<$scale:literal>)?,
        )+}
    )+) => {
        $(
            $(#[doc = $summary])+
            #[repr(C)]
            #[derive(Clone, Copy, Debug, PartialEq)]
            pub struct $body {$(
                $(#[doc = $about])+
                pub $field: value_type!($codec),
            )+}

            impl Default for $body {
                #[inline]
                fn default() -> Self {
                    Self::read(&mut Reader::new(&[0; Self::LAYOUT.fixed_size]))
                }
            }

            impl Body for $body {
                const LAYOUT: &'static BodyLayout = &BodyLayout::new(
                    stringify!($c_name),
                    concat!($($summary),+),
                    &[$(Field::new(
                        stringify!($field),
                        <$codec $(<$scale>)?>::KIND,
                        concat!($($about),+),
                    )),+],
                );

                #[inline(always)]
                fn size(&self) -> usize {
                    let mut counts = Counts::default();
                    0 $(+ <$codec $(<$scale>)?>::measure(&self.$field, &mut counts))+
                }

                #[inline(always)]
                fn read(reader: &mut Reader) -> Self {
                    Self { $($field: <$codec $(<$scale>)?>::read(reader)),+ }
                }

                #[inline(always)]
                fn write(&self, writer: &mut Writer) {
                    $(<$codec $(<$scale>)?>::write(&self.$field, writer);)+
                }
            }
        )+

        /// Every body, in the order declared.
        pub static BODIES: &[&BodyLayout] = &[$($body::LAYOUT),+];
    };
}

/// Declares the opcodes: their constants, their descriptions, and `Message` with its codec.
macro_rules! messages {
    (
        sent {$(
            $(#[doc = $summary:literal])+
            $opcode:literal $name:ident $direction:ident => $variant:ident $(($body:ident))?;
        )+}
        never_sent {$(
            $(#[doc = $why:literal])+
            $unused_opcode:literal $unused_name:ident;
        )+}
    ) => {
        /// The opcodes, by the game's names.
        pub mod opcode {
            $($(#[doc = $summary])+ pub const $name: u16 = $opcode;)+
            $($(#[doc = $why])+ pub const $unused_name: u16 = $unused_opcode;)+
        }

        mod layout {
            use super::*;

            $(pub static $name: Layout = Layout {
                opcode: $opcode,
                name: stringify!($name),
                c_name: concat!(stringify!($name), "\0"),
                direction: Direction::$direction,
                summary: concat!($($summary),+).trim_ascii(),
                body: [$($body::LAYOUT,)? &BodyLayout::NONE][0],
            };)+
            $(pub static $unused_name: Layout = Layout {
                opcode: $unused_opcode,
                name: stringify!($unused_name),
                c_name: concat!(stringify!($unused_name), "\0"),
                direction: Direction::Never,
                summary: concat!($($why),+).trim_ascii(),
                body: &BodyLayout::NONE,
            };)+
        }

        /// Every opcode: those that are sent, then those that are not.
        pub static LAYOUTS: &[&Layout] = &[$(&layout::$name,)+ $(&layout::$unused_name),+];

        impl Layout {
            /// The description of an opcode, if the game declares it.
            #[inline]
            pub fn of(opcode: u16) -> Option<&'static Self> {
                match opcode {
                    $($opcode => Some(&layout::$name),)+
                    $($unused_opcode => Some(&layout::$unused_name),)+
                    _ => None,
                }
            }
        }

        /// A message with its fields. In memory it is C's 32-bit opcode followed by a union.
        #[repr(C, u32)]
        #[derive(Clone, Debug, PartialEq)]
        #[allow(clippy::large_enum_variant)] // C needs the lists inline.
        pub enum Message {
            $($(#[doc = $summary])+ $variant $(($body))? = $opcode,)+
        }

        impl Message {
            /// Whether there is a variant with this opcode.
            #[inline(always)]
            pub fn has_opcode(opcode: u32) -> bool {
                matches!(opcode, $($opcode)|+)
            }

            /// The description of its opcode.
            pub fn layout(&self) -> &'static Layout {
                match self {
                    $(Self::$variant { .. } => &layout::$name,)+
                }
            }

            /// Writes it at the start of `out` if it fits, and returns its length either way.
            #[cfg_attr(not(debug_assertions), inline(always))]
            pub fn encode(&self, raw: &RawScaled, out: &mut [u8]) -> usize {
                match self {$(
                    messages!(@pattern $variant body $($body)?) => {
                        encode_body($opcode, messages!(@body body $($body)?), raw, out)
                    }
                )+}
            }

            /// Reads the message that `bytes` start with, hands it to `store` and returns its
            /// length. `None` means that there is no whole message; [`Frame::first`] says why.
            ///
            /// Handing over in place spares a copy the size of the largest message.
            #[cfg_attr(not(debug_assertions), inline(always))]
            pub fn decode(bytes: &[u8], store: impl FnOnce(Self, RawScaled)) -> Option<usize> {
                let (opcode, rest) = bytes.split_first_chunk()?;
                match u16::from_be_bytes(*opcode) {
                    $($opcode => {
                        let size = [$($body::LAYOUT,)? &BodyLayout::NONE][0].size_at(rest)?;
                        let mut _reader = Reader::new(rest.get(..size)?);
                        store(Self::$variant $(($body::read(&mut _reader)))?, _reader.raw);
                        Some(OPCODE_SIZE + size)
                    })+
                    _ => None,
                }
            }
        }
    };
    (@pattern $variant:ident $binding:ident) => { Self::$variant };
    (@pattern $variant:ident $binding:ident $body:ident) => { Self::$variant($binding) };
    (@body $binding:ident) => { &() };
    (@body $binding:ident $body:ident) => { $binding };
}

/// Declares the named values of fields.
macro_rules! constants {
    ($($(#[doc = $summary:literal])+ $name:ident: $type:ty = $value:literal;)+) => {
        $($(#[doc = $summary])+ pub const $name: $type = $value;)+

        /// Every named value, in the order declared.
        pub static CONSTANTS: &[Constant] = &[$(Constant {
            name: stringify!($name),
            literal: stringify!($value),
            summary: concat!($($summary),+).trim_ascii(),
        }),+];
    };
}

pub(super) use {bodies, constants, messages, value_type};

/// The body of a message that is only an opcode.
impl Body for () {
    const LAYOUT: &'static BodyLayout = &BodyLayout::NONE;

    fn size(&self) -> usize {
        0
    }

    fn read(_: &mut Reader) {}

    fn write(&self, _: &mut Writer) {}
}
