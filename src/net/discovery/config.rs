//! The settings of discovery, and the selection of interfaces.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddrV4};
use std::str::FromStr;
use std::time::Duration;

use crate::net::interfaces::{Interface, source_address_for};
use crate::sslp::{Network, Setting, Settings, Subnet};
use crate::text::Printable;
use crate::{Error, Result};

/// Selects an interface, which is used whenever it is up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InterfaceChoice {
    /// Every address of the interface with this name.
    Name(String),
    /// Only this address.
    Address(Ipv4Addr),
}

impl InterfaceChoice {
    /// If this is the only interface selected, packets are sent and received only within this
    /// machine.
    pub const LOOPBACK: Self = Self::Address(Ipv4Addr::LOCALHOST);

    fn subnet_on(&self, interface: &Interface) -> Option<Subnet> {
        // Linux lists an additional address of eth0 under a label such as eth0:1.
        let device = interface.name.split_once(':').map(|(device, _)| device);
        let address = match *self {
            Self::Name(ref name) => {
                (*name == interface.name || Some(&**name) == device).then_some(interface.address)
            }
            // Loopback accepts all of 127/8, although it lists only one address.
            Self::Address(ip) if ip.is_loopback() => interface.address.is_loopback().then_some(ip),
            Self::Address(ip) => (ip == interface.address).then_some(ip),
        };
        address.map(|address| Subnet { address, ..subnet(interface) })
    }
}

impl FromStr for InterfaceChoice {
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

impl fmt::Display for InterfaceChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => Printable(name.as_bytes()).fmt(f),
            Self::Address(address) => address.fmt(f),
        }
    }
}

/// The settings of a [`Discovery`](super::Discovery).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    /// The protocol's port, timers and limits.
    pub settings: Settings,
    /// The interfaces to use. An empty list means all of them.
    pub interfaces: Vec<InterfaceChoice>,
    /// The interval between scans for interfaces that have come up or gone down.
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
        self.interface_poll.check("interface_poll")
    }

    pub(super) fn is_loopback_only(&self) -> bool {
        let is_loopback = |choice: &InterfaceChoice| matches!(choice, InterfaceChoice::Address(ip) if ip.is_loopback());
        !self.interfaces.is_empty() && self.interfaces.iter().all(is_loopback)
    }

    /// The network that results if every socket can be opened.
    pub(super) fn wanted_network(&self, present: &[Interface]) -> Network {
        let machine_addresses: Vec<Subnet> = present.iter().map(subnet).collect();
        let routed = self.interfaces.is_empty();
        let chosen = self.interfaces.iter().flat_map(|choice| subnets(choice, present));
        let mut links: Vec<Subnet> = Vec::new();
        for link in if routed { machine_addresses.clone() } else { chosen.collect() } {
            let identity = |link: &Subnet| (link.address, link.interface);
            if links.iter().all(|earlier| identity(earlier) != identity(&link)) {
                links.push(link);
            }
        }
        Network { links, machine_addresses, routed, has_port: !self.leave_port_free }
    }

    /// Guesses the interfaces, for when the system refuses to list them. They are loopback and the
    /// selected addresses, or if none were selected, the source address of the default route.
    pub(super) fn guessed_interfaces(&self) -> Vec<Interface> {
        let broadcast = SocketAddrV4::new(Ipv4Addr::BROADCAST, self.settings.port);
        let default = self.interfaces.is_empty().then(|| source_address_for(broadcast).ok());
        let chosen = self.interfaces.iter().filter_map(|choice| match *choice {
            InterfaceChoice::Address(address) => Some(address),
            InterfaceChoice::Name(_) => None,
        });
        let external = chosen.chain(default.flatten()).filter(|address| !address.is_loopback());
        let loopback = (Ipv4Addr::LOCALHOST, Ipv4Addr::new(255, 0, 0, 0));
        let all =
            [loopback].into_iter().chain(external.map(|address| (address, Ipv4Addr::BROADCAST)));
        all.map(|(address, netmask)| Interface {
            name: String::new(),
            index: None,
            address,
            netmask,
        })
        .collect()
    }

    /// The selected interfaces that are not up.
    pub(super) fn missing(&self, present: &[Interface]) -> impl Iterator<Item = &InterfaceChoice> {
        self.interfaces.iter().filter(move |choice| subnets(choice, present).next().is_none())
    }
}

fn subnet(&Interface { address, netmask, index, .. }: &Interface) -> Subnet {
    Subnet { address, netmask, interface: index }
}

fn subnets(choice: &InterfaceChoice, present: &[Interface]) -> impl Iterator<Item = Subnet> {
    present.iter().filter_map(|interface| choice.subnet_on(interface))
}
