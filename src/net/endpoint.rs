//! Parsing a host and a port as people type them.

use std::net::{Ipv6Addr, SocketAddr};
use std::str::FromStr;

use crate::text::Printable;
use crate::{Error, Result};

/// `HOST`, `HOST:PORT`, an IPv6 address, or `[IPV6]:PORT`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endpoint {
    /// A host name or a numeric address, without brackets.
    pub host: String,
    /// The port, if one was given. It is not 0.
    pub port: Option<u16>,
}

impl Endpoint {
    /// Parses `text`, with an error that calls it `what`.
    pub fn parse(what: &str, text: &str) -> Result<Self> {
        let shown = Printable(text.as_bytes());
        text.parse().map_err(|why| Error::invalid(format_args!("{what} is \"{shown}\": {why}")))
    }

    /// Resolves the host to its addresses.
    pub fn resolve(&self, default_port: u16) -> Result<Vec<SocketAddr>> {
        super::resolve(&self.host, self.port.unwrap_or(default_port))
    }

    /// Splits an address into the host, without brackets, and the port if there is one.
    pub fn split(text: &str) -> Result<(&str, Option<&str>), String> {
        let text = text.trim();
        let unscoped = text.split_once('%').map_or(text, |(address, _)| address);
        let is_bare_ipv6 = text.ends_with(']') || unscoped.parse::<Ipv6Addr>().is_ok();
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !is_bare_ipv6 => (host, Some(port)),
            _ => (text, None),
        };
        let may_be_octal =
            |part: &&str| part.starts_with('0') && part.parse().is_ok_and(|n: u32| n > 7);
        match host.split('.').find(may_be_octal) {
            Some(part) if Self::is_dotted_digits(host) => Err(format!(
                "{part} could be decimal or octal in an address; leave out the leading 0"
            )),
            _ => Ok((host.trim_matches(['[', ']']), port)),
        }
    }

    /// Whether a host is written only in digits and dots, as an IPv4 address is.
    pub fn is_dotted_digits(host: &str) -> bool {
        host.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
    }
}

impl FromStr for Endpoint {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (host, port) = Self::split(text)?;
        let port = port.map(|port| port.parse().ok().filter(|&port| port != 0));
        match (host, port) {
            (_, Some(None)) => Err("expected HOST:PORT, with a port from 1 to 65535".into()),
            ("", _) => Err("the host is missing".into()),
            (host, port) => Ok(Self { host: host.into(), port: port.flatten() }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endpoints_are_read_as_people_type_them() {
        for (text, host, port) in [
            ("bridge", "bridge", None),
            (" 10.0.0.2:2914 ", "10.0.0.2", Some(2914)),
            ("127.000.000.001", "127.000.000.001", None),
            ("::1", "::1", None),
            ("[::1]", "::1", None),
            ("[fe80::1%2]:80", "fe80::1%2", Some(80)),
            ("fe80::1%eth0", "fe80::1%eth0", None),
        ] {
            assert_eq!(text.parse(), Ok(Endpoint { host: host.into(), port }));
        }
        for text in ["", ":80", "bridge:", "bridge:0", "bridge:65536", "192.168.1.010"] {
            assert!(text.parse::<Endpoint>().is_err(), "{text}");
        }
    }
}
