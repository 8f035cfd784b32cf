//! Whom `serve` and `replay` admit, on machines made of network namespaces.

use std::io::{Read, Write};
use std::net::{IpAddr, SocketAddr, TcpStream};

use snisnet::bridge::snis001::{Hello, ROLE_ALL};
use snisnet::protocol::Login;
use socket2::{Domain, Socket, Type};

use crate::DATA;
use crate::serve::start;
use crate::support::namespaces::{Host, isolated};
use crate::support::process::{PATIENCE, tool};

const LOCAL: [&str; 4] = ["198.51.100.2", "10.9.9.9", "2001:db8:1::2", "fd00::9"];
const REMOTE: [&str; 2] = ["203.0.113.9", "2001:db8:2::9"];

/// A server's machine, and a neighbour that also has private and remote addresses.
fn two_machines() -> (Host, Host) {
    let (server, peer) = (Host::new(), Host::new());
    server.plug("lan", "198.51.100.1/24", &peer, "198.51.100.2/24");
    server.run(
        "ip address add 2001:db8:1::1/64 dev lan nodad
         ip route add default via 198.51.100.2; ip route add default via 2001:db8:1::2",
    );
    peer.run(
        "ip address add 10.9.9.9 dev lan; ip address add 203.0.113.9 dev lan
         for ip in 2001:db8:1::2/64 2001:db8:2::9 fd00::9; do ip address add $ip dev lan nodad; done",
    );
    (server, peer)
}

/// Whether the server answers `request` from the address `from`.
fn is_answered(from: &str, port: u16, request: &[u8]) -> bool {
    let from: IpAddr = from.parse().unwrap();
    let server = if from.is_ipv4() { "198.51.100.1" } else { "2001:db8:1::1" };
    let server = SocketAddr::new(server.parse().unwrap(), port);
    let socket = Socket::new(Domain::for_address(server), Type::STREAM, None).unwrap();
    socket.bind(&SocketAddr::new(from, 0).into()).unwrap();
    socket.connect(&server.into()).unwrap();
    let mut stream = TcpStream::from(socket);
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(request).and_then(|()| stream.read_exact(&mut [0])).is_ok()
}

#[test]
fn a_remote_network_is_admitted_only_by_the_flag_and_is_logged_once() {
    isolated(&["ip address add fd00::1 dev lo"], || {
        let (machine, peer) = two_machines();
        let login = Hello::new(&Login::new(b"Kite", b"", ROLE_ALL)).unwrap().handshake().unwrap();
        let query = std::fs::read(format!("{DATA}/ssgl/v1_query_all.request.bin")).unwrap();
        for command in ["serve", "replay recordings/watch-1.0.0.bin"] {
            for (flag, admits_remote) in [("", false), (" --allow-remote-networks", true)] {
                let mut command = tool(&format!("{command} --bind :: --no-advertise{flag}"));
                let (server, address) = machine.on(|| start(command.current_dir(DATA)));
                let joins = |from| peer.on(|| is_answered(from, address.port(), &login));
                for _ in 0..2 {
                    assert_eq!(REMOTE.map(joins), [admits_remote; 2], "{command:?}");
                }
                assert_eq!(LOCAL.map(joins), [true; 4], "{command:?}");
                if !admits_remote {
                    for remote in REMOTE {
                        let line = server.log.next_stamped();
                        assert!(line.contains(remote) && line.contains("--allow-remote-networks"));
                    }
                    assert!(server.log.next_stamped().contains(LOCAL[0]));
                }
                let is_listed = |from| peer.on(|| is_answered(from, snisnet::lobby::PORT, &query));
                assert_eq!([LOCAL[1], REMOTE[0]].map(is_listed), [true, admits_remote]);
            }
        }
    });
}
