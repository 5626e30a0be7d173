//! Which of this machine's addresses a friend on the local network can call.

use std::net::{IpAddr, Ipv4Addr};

/// It asks the system for its list, and sends nothing.
pub fn local_address() -> IpAddr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    // A point-to-point interface is most often a VPN's.
    let usable = interfaces.iter().filter(|interface| interface.is_oper_up() && !interface.is_p2p());
    likeliest(usable.map(if_addrs::Interface::ip))
}

fn likeliest(addresses: impl Iterator<Item = IpAddr>) -> IpAddr {
    let candidates = addresses.filter(|address| !address.is_loopback());
    candidates.min_by_key(|&address| rank(address)).unwrap_or(Ipv4Addr::LOCALHOST.into())
}

/// Lower is likelier. A machine is number 1 on the networks that it makes for its own containers and virtual
/// machines, whereas at home that number is the router's.
fn rank(address: IpAddr) -> u8 {
    let IpAddr::V4(address) = address else { return 5 };
    match address.octets() {
        [.., 1] => 4,
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if address.is_private() => 2,
        _ => 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_network_is_preferred_to_those_of_containers_and_to_loopback() {
        let choice = |list: &str| likeliest(list.split(' ').map(|text| text.parse().unwrap())).to_string();
        assert_eq!(choice("127.0.0.1 fd00::5 172.17.0.1 192.168.122.1 10.0.0.7"), "10.0.0.7");
        assert_eq!(choice("172.20.3.4 10.8.0.2 192.168.1.20"), "192.168.1.20");
        assert_eq!(choice("127.0.0.1 10.42.0.1"), "10.42.0.1");
        assert_eq!(choice("::1"), "127.0.0.1");
    }
}
