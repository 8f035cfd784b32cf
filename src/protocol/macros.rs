//! The macros in which a protocol's table is written. The codec, the C and Python types, the JSON,
//! the reference pages and the dissector are all generated from the descriptions that these macros
//! define.

/// Declares message bodies. Each gets a C-compatible struct, a codec and a description.
///
/// A field is `name: Codec`, optionally followed by `=` and calls of [`Field`](super::Field)'s
/// methods.
macro_rules! bodies {
    ($(
        $(#[doc = $summary:literal])+
        $body:ident as $c_name:ident {$(
            $(#[doc = $about:literal])+
            $field:ident: $codec:ty $(= $($trait:ident($($argument:expr),*)).+)?,
        )+}
    )+) => {
        $(
            $(#[doc = $summary])+
            #[repr(C)]
            #[derive(Clone, Copy, Debug, PartialEq)]
            pub struct $body {$(
                $(#[doc = $about])+
                pub $field: <$codec as $crate::protocol::codec::Codec>::Value,
            )+}

            const _: () = {
                use $crate::protocol::codec::{Body, Codec, Counts, BodyReader, BodyWriter};
                use $crate::protocol::{BodyLayout, Field, FieldKind};

                impl Default for $body {
                    #[inline]
                    fn default() -> Self {
                        Self::zero()
                    }
                }

                impl Body for $body {
                    const LAYOUT: &'static BodyLayout = &BodyLayout::new(
                        stringify!($c_name),
                        concat!($($summary),+),
                        &[$(
                            Field::new(stringify!($field), <$codec>::KIND, concat!($($about),+))
                                $($(.$trait($($argument),*))+)?
                        ),+],
                    );
                }

                impl Codec for $body {
                    type Value = Self;
                    const KIND: FieldKind = FieldKind::Record(Self::LAYOUT);

                    #[inline(always)]
                    fn read(reader: &mut BodyReader) -> Self {
                        Self { $($field: <$codec>::read(reader)),+ }
                    }

                    #[inline(always)]
                    fn write(body: &Self, writer: &mut BodyWriter) {
                        $(<$codec>::write(&body.$field, writer);)+
                    }

                    #[inline(always)]
                    fn count(body: &Self, counts: &mut Counts) {
                        $(<$codec>::count(&body.$field, counts);)+
                    }
                }
            };
        )+
    };
}

/// Declares a protocol's messages, one in each row: their codes, their layouts, and the enum
/// `Message` with its codec.
///
/// A row is `opcode NAME Direction => Variant(Body)`, optionally followed by `:` and calls of
/// [`Handling`](super::Handling)'s methods. A variant has `opcode / subcode`, and a row whose name is
/// not its opcode's has `NAME (of OPCODE_NAME)`. The calling module defines `PROTOCOL`, `TAG`,
/// `OPCODE_SIZE`, `RAW_WORDS` and `const fn code_of(opcode, subcode, direction)`.
///
/// A table that starts with `policies: Type;` has columns of its own. A row gives them last, in
/// square brackets, as calls of that type's methods on its `DEFAULT`.
macro_rules! messages {
    (
        $(policies: $policy_type:ty;)?
        $(
            $(#[doc = $summary:literal])+
            $opcode:literal $(/ $subcode:literal)? $name:ident $((of $opcode_name:ident))?
                $direction:ident => $variant:ident $(($body:ident))?
                $(: $($trait:ident($($argument:expr),*)).+)? $([$($policy:tt)+])?;
        )+
        $(never_sent {$(
            $(#[doc = $why:literal])+
            $unused_opcode:literal $unused_name:ident;
        )+})?
    ) => {
        /// The number that identifies each message in C and Python.
        pub mod code {
            use $crate::protocol::{Direction, messages};

            $(
                $(#[doc = $summary])+
                pub const $name: u32 =
                    super::code_of($opcode, messages!(@some $($subcode)?), Direction::$direction);
            )+
            $($(
                $(#[doc = $why])+
                pub const $unused_name: u32 = super::code_of($unused_opcode, None, Direction::Never);
            )+)?
        }

        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Row {
            $($name,)+
            $($($unused_name,)+)?
        }

        /// The description of each message.
        pub mod layout {
            use super::*;
            use $crate::protocol::codec::Body;
            use $crate::protocol::{Direction, Layout, Handling};

            $(messages!(
                @layout $name [$($opcode_name)?] $opcode [$($subcode)?] $direction [$($body)?]
                [$($summary)+] Handling::EVENT $($(.$trait($($argument),*))+)?
            );)+
            $($(messages!(
                @layout $unused_name [] $unused_opcode [] Never [] [$($why)+] Handling::EVENT
            );)+)?
        }

        /// Every row, in the order declared.
        pub static LAYOUTS: &[&$crate::protocol::Layout] =
            &[$(&layout::$name,)+ $($(&layout::$unused_name,)+)?];

        messages!(@policies [$($policy_type)?] $([$(.$($policy)+)?])+);

        /// A message with its fields.
        #[repr(C, u32)]
        #[derive(Clone, Debug, PartialEq)]
        #[allow(clippy::large_enum_variant)] // C needs the lists inline.
        pub enum Message {
            $($(#[doc = $summary])+ $variant $(($body))? = code::$name,)+
        }

        impl $crate::protocol::Typed for Message {
            type Raw = [u32; RAW_WORDS];

            #[inline(always)]
            fn protocol() -> &'static $crate::protocol::Protocol {
                &PROTOCOL
            }

            #[inline(always)]
            fn has_code(code: u32) -> bool {
                matches!(code, $(code::$name)|+)
            }

            fn layout(&self) -> &'static $crate::protocol::Layout {
                match self {
                    $(Self::$variant { .. } => &layout::$name,)+
                }
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn encode<'a>(
                &self,
                raw: &Self::Raw,
                buffer: impl FnOnce(usize) -> Option<&'a mut [u8]>,
            ) -> Result<usize, $crate::protocol::FrameError> {
                match self {$(
                    messages!(@pattern $variant body $($body)?) => {
                        let body = messages!(@body body $($body)?);
                        $crate::protocol::codec::encode(&layout::$name, body, raw, buffer)
                    }
                )+}
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn decode_to<R: $crate::protocol::codec::Receiver<Self>>(
                layout: &$crate::protocol::Layout,
                bytes: &[u8],
                receiver: R,
            ) -> Option<R::Output> {
                match layout.row {
                    $(row if row == Row::$name as u16 => {
                        let variant = messages!(@variant $variant $($body)?);
                        $crate::protocol::codec::decode(&layout::$name, bytes, variant, receiver)
                    })+
                    _ => None,
                }
            }

            #[inline(never)]
            fn decode_exact(
                layout: &$crate::protocol::Layout,
                bytes: &[u8],
                raw: &mut Self::Raw,
            ) -> Option<Self> {
                Self::decode_to(layout, bytes, $crate::protocol::codec::ByValue(raw))
            }

            #[inline(never)]
            fn encode_exact(&self, raw: &Self::Raw) -> $crate::Result<$crate::protocol::OwnedFrame> {
                $crate::protocol::codec::encode_frame(self, raw)
            }
        }
    };
    (
        @layout $name:ident [$($opcode_name:ident)?] $opcode:literal [$($subcode:literal)?]
        $direction:ident [$($body:ident)?] [$($summary:literal)+] $handling:expr
    ) => {
        $(#[doc = $summary])+
        pub static $name: Layout = {
            let subcode: Option<u8> = messages!(@some $($subcode)?);
            let body = [$($body::LAYOUT,)? <()>::LAYOUT][0];
            assert!(body.raw_words <= RAW_WORDS);
            Layout {
                protocol: TAG,
                code: code::$name,
                row: Row::$name as u16,
                opcode: $opcode,
                subcode,
                header_len: OPCODE_SIZE + subcode.is_some() as usize,
                name: stringify!($name),
                c_name: concat!(stringify!($name), "\0"),
                opcode_name: [$(stringify!($opcode_name),)? stringify!($name)][0],
                direction: Direction::$direction,
                summary: concat!($($summary),+).trim_ascii(),
                handling: $handling,
                body,
            }
        };
    };
    (@policies [] $([])+) => {};
    (@policies [$type:ty] $([$($calls:tt)*])+) => {
        /// The protocol's own columns for each row that is ever sent, in the order declared.
        pub static POLICIES: &[$type] = &[$(<$type>::DEFAULT $($calls)*),+];
    };
    (@some) => { None };
    (@some $value:literal) => { Some($value) };
    (@pattern $variant:ident $binding:ident) => { Self::$variant };
    (@pattern $variant:ident $binding:ident $body:ident) => { Self::$variant($binding) };
    (@variant $variant:ident) => { |()| Self::$variant };
    (@variant $variant:ident $body:ident) => { Self::$variant };
    (@body $binding:ident) => { &() };
    (@body $binding:ident $body:ident) => { $binding };
}

/// Declares named constants, which the C headers and the Python module also get.
macro_rules! constants {
    ($($(#[doc = $summary:literal])+ $name:ident: $type:ty = $value:literal;)+) => {
        $($(#[doc = $summary])+ pub const $name: $type = $value;)+

        /// Every named value, in the order declared.
        pub static CONSTANTS: &[$crate::protocol::Constant] = &[$($crate::protocol::Constant {
            name: stringify!($name),
            literal: stringify!($value),
            summary: concat!($($summary),+).trim_ascii(),
        }),+];
    };
}

/// Declares sets of named values. Each gets a module of constants, and a description, `SET`, that
/// fields can refer to.
macro_rules! sets {
    ($(
        $(#[doc = $summary:literal])+
        $set:ident: $kind:ident<$type:ty> { $($name:ident = $value:literal),+ $(,)? }
    )+) => {$(
        $(#[doc = $summary])+
        #[allow(missing_docs)] // A value's name says what it is.
        pub mod $set {
            $(pub const $name: $type = $value;)+

            pub const SET: &$crate::protocol::ValueSet = &$crate::protocol::ValueSet {
                name: stringify!($set),
                summary: concat!($($summary),+).trim_ascii(),
                kind: $crate::protocol::SetKind::$kind,
                values: &[$((stringify!($name), $value)),+],
            };
        }
    )+};
}

pub(crate) use {bodies, constants, messages, sets};
