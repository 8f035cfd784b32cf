//! The names of each protocol's roles. A role is a station that a client operates, such as
//! navigation.

use snisnet::bridge::{self, snis001, snis068};
use snisnet::protocol::Protocol;

const SNIS001_ROLES: &[(&str, u32)] = &[
    ("main", snis001::ROLE_MAIN),
    ("navigation", snis001::ROLE_NAVIGATION),
    ("weapons", snis001::ROLE_WEAPONS),
    ("engineering", snis001::ROLE_ENGINEERING),
    ("science", snis001::ROLE_SCIENCE),
    ("comms", snis001::ROLE_COMMS),
    ("debug", snis001::ROLE_DEBUG),
    ("demon", snis001::ROLE_DEMON),
    ("damcon", snis001::ROLE_DAMCON),
    ("sound", snis001::ROLE_SOUND),
];

const SNIS068_ROLES: &[(&str, u32)] = &[
    ("main", snis068::role::MAIN),
    ("navigation", snis068::role::NAVIGATION),
    ("weapons", snis068::role::WEAPONS),
    ("engineering", snis068::role::ENGINEERING),
    ("science", snis068::role::SCIENCE),
    ("comms", snis068::role::COMMS),
    ("demon", snis068::role::DEMON),
    ("damcon", snis068::role::DAMCON),
    ("sound", snis068::role::SOUNDSERVER),
    ("speech", snis068::role::TEXT_TO_SPEECH),
    ("projector", snis068::role::PROJECTOR),
];

/// Each role's name and bit.
pub fn of(protocol: &Protocol) -> &'static [(&'static str, u32)] {
    if *protocol == snis001::PROTOCOL { SNIS001_ROLES } else { SNIS068_ROLES }
}

/// The role names of all protocols, sorted.
pub fn names() -> Vec<&'static str> {
    let mut names: Vec<_> = bridge::protocols().flat_map(of).map(|(name, _)| *name).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// The bit mask of the roles in `names`. Names that the protocol lacks are ignored.
pub fn bits(protocol: &Protocol, names: &[String]) -> u32 {
    let is_named = |role: &str| names.iter().any(|name| name.eq_ignore_ascii_case(role));
    of(protocol).iter().filter(|(role, _)| is_named(role)).map(|(_, bit)| bit).sum()
}
