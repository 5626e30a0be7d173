//! A friend's address, as a player types or pastes it.

use core::fmt;
use core::net::Ipv6Addr;
use core::str::FromStr;

use crate::pc::serial::{LineError, USUAL_PORT};
use crate::prelude::*;

/// A machine's name or IP address, and a TCP port.
#[derive(Debug, PartialEq, Eq)]
pub struct Endpoint {
    pub host: String,
    pub port: u16,
}

impl FromStr for Endpoint {
    type Err = LineError;

    /// Reads `HOST[:PORT]`, alone or within a link. An IPv6 address needs its brackets only before a port.
    fn from_str(text: &str) -> Result<Endpoint, LineError> {
        let text = text.trim();
        let text = text.split_once("://").map_or(text, |(_scheme, rest)| rest);
        let text = text.split(['/', '?', '#']).next().unwrap_or_default();
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if ipv6(text).is_none() => {
                (host, port.parse().or(Err(LineError::BadAddress))?)
            }
            _ => (text, USUAL_PORT),
        };
        let is_name =
            !host.is_empty() && host.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
        match ipv6(host) {
            Some(address) => Ok(Endpoint { host: address.to_string(), port }),
            None if is_name => Ok(Endpoint { host: host.to_string(), port }),
            None => Err(LineError::BadAddress),
        }
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Endpoint { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}

fn ipv6(text: &str) -> Option<Ipv6Addr> {
    text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text).parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_lack_its_port_or_stand_in_a_link() {
        for (text, expected) in [
            ("192.168.1.20:4000", "192.168.1.20:4000"),
            (" anne-pc.local ", "anne-pc.local:1994"),
            ("::1", "[::1]:1994"),
            ("[::1]", "[::1]:1994"),
            ("[fd00::5]:4000", "[fd00::5]:4000"),
            ("http://192.168.1.20:4000/#code=12345678", "192.168.1.20:4000"),
            ("ws://[::1]:4000?a=b:c", "[::1]:4000"),
        ] {
            assert_eq!(text.parse::<Endpoint>().unwrap().to_string(), expected);
        }
    }

    #[test]
    fn what_can_never_be_called_is_no_address() {
        for text in
            ["", ":4000", "anne:", "anne:65536", "anne:port", "two words", "me@anne", "[anne]:1", "http://"]
        {
            assert_eq!(text.parse::<Endpoint>(), Err(LineError::BadAddress), "{text}");
        }
    }
}
