//! The message table, first half: the fields that follow each opcode, in wire order.
//!
//! Space is right-handed, with +y up and the star at the origin. A tick is 100 ms.

mod requests;
mod screens;
mod session;
mod ship;
mod space;
mod talk;

pub use self::{requests::*, screens::*, session::*, ship::*, space::*, talk::*};
use super::values::*;
use crate::bridge::mark::*;
use crate::protocol::Mark::{Key, Stamp, Subject};
use crate::protocol::bodies;
use crate::protocol::codec::{Bytes, Count, List, Padded, Quaternion, Signed, Text, Unsigned};

/// World units. One step is 0.0011.
type Coord = Signed<2_400_000>;
type Radians = Signed<68>;
type Fine = Signed<1_000_000>;
type DeckX = Signed<800>;
type DeckY = Signed<2666>;

/// The original client looks a class up without checking it.
const LAST_CLASS: u32 = ship_class::MANTIS as u32;
