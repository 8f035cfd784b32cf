//! The flags that `find` and `advertise` share, which select interfaces and ports.

use clap::{Args, ValueEnum};
use snisnet::Result;
use snisnet::net::discovery::{Config, Discovery, InterfaceChoice};
use snisnet::net::{EventLoop, Io};
use snisnet::sslp::{self, Id, PortOrder, Settings};

use crate::arguments::Endpoint;

#[derive(Args)]
pub struct Lan {
    /// Use only this interface, given by name or IPv4 address (may be repeated)
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    interface: Vec<InterfaceChoice>,
    /// Send and receive only within this machine
    #[arg(long, conflicts_with = "interface")]
    loopback: bool,
    /// The UDP port for SSLP
    #[arg(long, value_name = "PORT", default_value_t = sslp::PORT, value_parser = port())]
    sslp_port: u16,
    /// Never bind the SSLP port, so that Aleph One can start later on this machine
    #[arg(long)]
    leave_port_free: bool,
    /// The byte order of a service's port in packets. Aleph One uses little since release 20250808
    #[arg(long, value_name = "ORDER", default_value = "big")]
    port_order: Order,
}

#[derive(Clone, Copy, ValueEnum)]
enum Order {
    Big,
    Little,
}

/// Parses a port from 1 to 65535.
pub fn port() -> impl clap::builder::TypedValueParser<Value = u16> {
    clap::value_parser!(u16).range(1..)
}

impl Lan {
    pub fn open(&self, settings: Settings) -> Result<EventLoop<Discovery>> {
        EventLoop::new(|io, now| Discovery::new(io, self.config(settings), now))
    }

    pub fn config(&self, settings: Settings) -> Config {
        Config {
            settings: Settings { port: self.sslp_port, ..settings },
            interfaces: if self.loopback {
                vec![InterfaceChoice::LOOPBACK]
            } else {
                self.interface.clone()
            },
            leave_port_free: self.leave_port_free,
            ..Config::default()
        }
    }

    /// Whether the flags keep the command on this machine.
    pub fn is_loopback_only(&self) -> bool {
        self.loopback || self.interface == [InterfaceChoice::LOOPBACK]
    }

    pub fn port_order(&self) -> PortOrder {
        match self.port_order {
            Order::Big => PortOrder::Big,
            Order::Little => PortOrder::Little,
        }
    }
}

/// Adds hosts that broadcasts do not reach to the search or service `id`.
pub fn add_hosts(lan: &mut Discovery, io: &mut Io, id: Id, hosts: &[Endpoint]) -> Result<()> {
    for Endpoint { host, port } in hosts {
        let host = lan.resolve(host, *port)?;
        lan.change(io, |node, now| node.add_host(now, id, host))?;
    }
    Ok(())
}
