//! Parsing the addresses to connect to and to listen on.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use snisnet::{Error, net};

/// `HOST`, `HOST:PORT`, an IPv6 address, or `[IPV6]:PORT`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endpoint {
    pub host: String,
    pub port: Option<u16>,
}

impl Endpoint {
    /// Resolves the host to its addresses.
    pub fn resolve(&self, default_port: u16) -> snisnet::Result<Vec<SocketAddr>> {
        net::resolve(&self.host, self.port.unwrap_or(default_port))
    }
}

impl FromStr for Endpoint {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (host, port) = split(text)?;
        let port = port.map(|port| port.parse().ok().filter(|&port| port != 0));
        match (host, port) {
            (_, Some(None)) => Err("expected HOST:PORT, with a port from 1 to 65535".into()),
            ("", _) => Err("the host is missing".into()),
            (host, port) => Ok(Self { host: host.into(), port: port.flatten() }),
        }
    }
}

/// An address to listen on. It is written like an [`Endpoint`], but the port may be 0, and `:PORT`
/// means every address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bind {
    pub ip: IpAddr,
    port: Option<u16>,
}

impl Bind {
    /// The port that `--bind` or `--port` gave. It is an error if they disagree.
    pub fn port(&self, flag: Option<u16>) -> snisnet::Result<Option<u16>> {
        match (self.port, flag) {
            (Some(in_bind), Some(flag)) if in_bind != flag => Err(Error::invalid(format_args!(
                "--bind has port {in_bind} and --port has {flag}; give only one"
            ))),
            (in_bind, flag) => Ok(in_bind.or(flag)),
        }
    }
}

impl FromStr for Bind {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (host, port) = split(text)?;
        let port = port.map(str::parse).transpose();
        let port = port.map_err(|_| "expected HOST:PORT, with a port from 0 to 65535")?;
        let ip = match host.parse() {
            Ok(ip) => ip,
            _ if host.is_empty() && port.is_some() => Ipv4Addr::UNSPECIFIED.into(),
            _ if host.eq_ignore_ascii_case("localhost") => Ipv4Addr::LOCALHOST.into(),
            // The resolver would read a bare 8080 as the address 0.0.31.144.
            _ if is_dotted_digits(host) || host.contains(':') => {
                return Err("expected an address such as 0.0.0.0, 127.0.0.1:57745 or ::".into());
            }
            _ => look_up(host)?,
        };
        Ok(Self { ip, port })
    }
}

/// Resolves a host name. IPv4 is preferred, since lobbies and SSLP cannot carry IPv6.
fn look_up(name: &str) -> Result<IpAddr, String> {
    let found = net::resolve(name, 1).map_err(|cause| cause.to_string())?;
    let best = found.iter().map(SocketAddr::ip).min_by_key(IpAddr::is_ipv6);
    best.ok_or_else(|| format!("{name} has no address"))
}

/// Splits an address into the host, without brackets, and the port if there is one.
fn split(text: &str) -> Result<(&str, Option<&str>), String> {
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
        Some(part) if is_dotted_digits(host) => {
            Err(format!("{part} could be decimal or octal in an address; leave out the leading 0"))
        }
        _ => Ok((host.trim_matches(['[', ']']), port)),
    }
}

fn is_dotted_digits(host: &str) -> bool {
    host.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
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

    #[test]
    fn an_address_to_listen_on_may_have_a_port() {
        for (text, ip, port) in [
            ("0.0.0.0", "0.0.0.0", None),
            ("LocalHost:0", "127.0.0.1", Some(0)),
            (":8080", "0.0.0.0", Some(8080)),
            ("::", "::", None),
            ("[::1]", "::1", None),
            ("[::]:80", "::", Some(80)),
        ] {
            assert_eq!(text.parse(), Ok(Bind { ip: ip.parse().unwrap(), port }));
        }
        for text in ["", "8080", "127.0.0.1:", "127.0.0.1:65536", "127.0.0.010", "1.2.3"] {
            assert!(text.parse::<Bind>().is_err(), "{text}");
        }
    }
}
