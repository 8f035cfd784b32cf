//! Values that several subcommands read from the command line.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;
use std::time::Duration;

use snisnet::net;

/// A duration such as `3`, `0.5` or `10s`.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let number = text.trim().trim_end_matches('s').parse().ok();
    number
        .and_then(|number| Duration::try_from_secs_f64(number).ok())
        .ok_or_else(|| "expected a number of seconds, such as 3 or 0.5".into())
}

/// A time limit. Zero is refused, since it could mean "at once" or "never".
pub fn timeout(text: &str) -> Result<Duration, String> {
    let limit = Some(seconds(text)?).filter(|limit| !limit.is_zero());
    limit.ok_or_else(|| "expected a number of seconds above 0".into())
}

/// An address of this machine to listen on.
pub fn local_ip(text: &str) -> Result<IpAddr, String> {
    match text.trim().trim_matches(['[', ']']) {
        name if name.eq_ignore_ascii_case("localhost") => Ok(Ipv4Addr::LOCALHOST.into()),
        number => number.parse().map_err(|_| {
            "expected an address with no port, such as 0.0.0.0, 127.0.0.1 or ::".into()
        }),
    }
}

/// `HOST`, `HOST:PORT`, an IPv6 address, or `[IPV6]:PORT`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endpoint {
    pub host: String,
    pub port: Option<u16>,
}

impl Endpoint {
    /// Looks the host up.
    pub fn resolve(&self, default_port: u16) -> snisnet::Result<Vec<SocketAddr>> {
        net::resolve(&self.host, self.port.unwrap_or(default_port))
    }
}

impl FromStr for Endpoint {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let unscoped = text.split_once('%').map_or(text, |(address, _)| address);
        let is_bare_ipv6 = text.ends_with(']') || unscoped.parse::<Ipv6Addr>().is_ok();
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !is_bare_ipv6 => {
                let port = port.parse().ok().filter(|&port| port != 0);
                (host, Some(port.ok_or("expected HOST:PORT, with a port from 1 to 65535")?))
            }
            _ => (text, None),
        };
        match host.trim_matches(['[', ']']) {
            "" => Err("the host is missing".into()),
            host => Ok(Self { host: host.into(), port }),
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
            ("::1", "::1", None),
            ("[::1]", "::1", None),
            ("[fe80::1%2]:80", "fe80::1%2", Some(80)),
            ("fe80::1%eth0", "fe80::1%eth0", None),
        ] {
            assert_eq!(text.parse(), Ok(Endpoint { host: host.into(), port }));
        }
        for text in ["", ":80", "bridge:", "bridge:0", "bridge:65536"] {
            assert!(text.parse::<Endpoint>().is_err(), "{text}");
        }
    }

    #[test]
    fn durations_are_finite_and_not_negative() {
        assert_eq!(seconds("0.5s"), Ok(Duration::from_millis(500)));
        for text in ["-1", "nan", "inf", "5ms", "1,5"] {
            assert!(seconds(text).is_err(), "{text}");
        }
    }
}
