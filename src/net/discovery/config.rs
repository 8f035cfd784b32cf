//! Which interfaces to use, and how.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr};
use std::str::FromStr;
use std::time::Duration;

use crate::net::interfaces::Interface;
use crate::sslp::{Network, Settings, Subnet};
use crate::text::Printable;
use crate::{Error, Result};

/// An interface to use whenever it is up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Every address of the interface with this name.
    Name(String),
    /// This address alone.
    Address(Ipv4Addr),
}

impl Choice {
    /// With no other choice, nothing leaves the machine and nothing outside is heard.
    pub const LOOPBACK: Self = Self::Address(Ipv4Addr::LOCALHOST);

    fn subnet_on(&self, interface: &Interface) -> Option<Subnet> {
        let address = match *self {
            Self::Name(ref name) => (*name == interface.name).then_some(interface.address),
            // Loopback has all of 127/8, though it lists only one address.
            Self::Address(ip) if ip.is_loopback() => interface.address.is_loopback().then_some(ip),
            Self::Address(ip) => (ip == interface.address).then_some(ip),
        };
        address.map(|address| Subnet { address, netmask: interface.netmask })
    }
}

impl FromStr for Choice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match (text.trim(), text.trim().parse()) {
            ("", _) => Err(Error::invalid("the name of an interface is empty")),
            (_, Ok(IpAddr::V4(ip))) if !ip.is_unspecified() => Ok(Self::Address(ip)),
            (_, Ok(ip)) => {
                Err(Error::invalid(format_args!("{ip} is not the IPv4 address of one interface")))
            }
            (name, Err(_)) => Ok(Self::Name(name.into())),
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => Printable(name.as_bytes()).fmt(f),
            Self::Address(address) => address.fmt(f),
        }
    }
}

/// How a [`Discovery`](super::Discovery) is set up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    /// The protocol's port, timers and limits.
    pub settings: Settings,
    /// The interfaces to use. None means all.
    pub interfaces: Vec<Choice>,
    /// The time between looks at the interfaces.
    pub interface_poll: Duration,
    /// Never bind the well-known port, so that a program that cannot share it can start later.
    pub leave_port_free: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            interfaces: Vec::new(),
            interface_poll: Duration::from_secs(1),
            leave_port_free: false,
        }
    }
}

impl Config {
    pub(super) fn check(&self) -> Result<()> {
        Settings::check_timer("interface_poll", self.interface_poll)
    }

    pub(super) fn is_loopback_only(&self) -> bool {
        let is_loopback =
            |choice: &Choice| matches!(choice, Choice::Address(ip) if ip.is_loopback());
        !self.interfaces.is_empty() && self.interfaces.iter().all(is_loopback)
    }

    /// The network that we would have if every socket opened.
    pub(super) fn wanted_network(&self, present: &[Interface]) -> Network {
        let subnet = |found: &Interface| Subnet { address: found.address, netmask: found.netmask };
        let own: Vec<Subnet> = present.iter().map(subnet).collect();
        let routed = self.interfaces.is_empty();
        let chosen = self.interfaces.iter().flat_map(|choice| subnets(choice, present));
        let mut links: Vec<Subnet> = Vec::new();
        for link in if routed { own.clone() } else { chosen.collect() } {
            if links.iter().all(|earlier| earlier.address != link.address) {
                links.push(link);
            }
        }
        // A local finder lists the address that it hears first, and loopback never goes away.
        links.sort_by_key(|link| !link.address.is_loopback());
        Network { links, own, routed, has_port: !self.leave_port_free }
    }

    /// The choices that are not up.
    pub(super) fn missing(&self, present: &[Interface]) -> impl Iterator<Item = &Choice> {
        self.interfaces.iter().filter(move |choice| subnets(choice, present).next().is_none())
    }
}

fn subnets(choice: &Choice, present: &[Interface]) -> impl Iterator<Item = Subnet> {
    present.iter().filter_map(|interface| choice.subnet_on(interface))
}
