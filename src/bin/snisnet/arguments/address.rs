//! Parsing the address to listen on.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use snisnet::Error;
use snisnet::net::{self, Endpoint};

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
        let (host, port) = Endpoint::split(text)?;
        let port = port.map(str::parse).transpose();
        let port = port.map_err(|_| "expected HOST:PORT, with a port from 0 to 65535")?;
        let ip = match host.parse() {
            Ok(ip) => ip,
            _ if host.is_empty() && port.is_some() => Ipv4Addr::UNSPECIFIED.into(),
            _ if host.eq_ignore_ascii_case("localhost") => Ipv4Addr::LOCALHOST.into(),
            // The resolver would read a bare 8080 as the address 0.0.31.144.
            _ if Endpoint::is_dotted_digits(host) || host.contains(':') => {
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

#[cfg(test)]
mod tests {
    use super::*;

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
