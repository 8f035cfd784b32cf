//! Which server a command joins, when it joins, and how it leaves.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use serde_json::json;
use snisnet::bridge::snis068::{Message, Probe, Welcome};
use snisnet::lobby::{Record, Text, Version, registration};
use snisnet::protocol::Typed;

use crate::fixtures::{Console, Server068, private_flags};
use crate::serve::start;
use crate::support::ports::reserve_udp_port;
use crate::support::process::{Running, outcome, tool};
use crate::{DATA, json_lines};

fn serve(sslp_port: u16) -> (Running, SocketAddr) {
    start(&mut tool(&format!("serve --bind 127.0.0.1:0 --no-lobby --sslp-port {sslp_port}")))
}

/// A lobby, and the flags that make a command ask it and nothing else.
fn lobby() -> (Running, SocketAddr, String) {
    let lobby = Running::new(&mut tool("lobby --bind 127.0.0.1:0"));
    let address: SocketAddr = lobby.log.next().split(' ').find_map(|it| it.parse().ok()).unwrap();
    let flags =
        format!("--loopback --lobby-port {} --sslp-port {}", address.port(), reserve_udp_port());
    (lobby, address, flags)
}

/// Lists `server` as the original SNIS068 server lists itself.
fn list(lobby: SocketAddr, server: &TcpListener, connections: u32) {
    let address = SocketAddrV4::new(Ipv4Addr::LOCALHOST, server.local_addr().unwrap().port());
    let record = Record {
        game_type: Text::truncated(b"SNIS"),
        protocol: Text::truncated(b"SNIS068"),
        nickname: Text::truncated(b"-"),
        location: Text::truncated(b"DEFAULT"),
        connections,
        ..Record::new(Version::V2, address)
    };
    TcpStream::connect(lobby).unwrap().write_all(&registration(&record)).unwrap();
}

#[test]
fn a_lamp_does_not_touch_the_original_server_until_somebody_plays() {
    let ((_lobby, lobby_address, flags), server) =
        (lobby(), TcpListener::bind("127.0.0.1:0").unwrap());
    list(lobby_address, &server, 0);
    let address = server.local_addr().unwrap();
    let found = json_lines(&outcome(&mut tool(&format!("find --first --json {flags}"))).1);
    let game = json!({"event": "found", "type": "SNIS068", "name": "DEFAULT", "address": "127.0.0.1", "port": address.port()});
    assert_eq!(found, [game]);

    let lamps = ["any".into(), format!("{address} --protocol SNIS068")]
        .map(|server| Console::start(&format!("{server} --ship Kite {flags}")));
    for lamp in &lamps {
        assert!(lamp.find("waiting")["reason"].as_str().unwrap().contains("crew of \"Kite\""));
        lamp.running.log.find("--create makes the ship instead");
    }
    server.set_nonblocking(true).unwrap();
    assert!(server.accept().is_err());

    list(lobby_address, &server, 1);
    server.set_nonblocking(false).unwrap();
    let mut handshake = [0; 56];
    server.accept().unwrap().0.read_exact(&mut handshake).unwrap();
    assert_eq!((&handshake[..7], handshake[9]), (&b"SNIS068"[..], 0));
}

#[test]
fn a_station_waits_on_a_server_of_ours_until_its_crew_makes_the_ship() {
    let sslp_port = reserve_udp_port();
    let server = Server068::start(sslp_port);
    let at =
        format!("{} --ship Kite --only red_alert {}", server.address, private_flags(sslp_port));
    let mut lamp = Console::start(&at);
    lamp.find("waiting");
    lamp.type_in("red-alert on\n");
    let crew = Console::start(&format!("{at} --create"));
    crew.find(r#""red_alert":true"#);

    lamp.find(r#""red_alert":true"#);
    lamp.type_in("refresh\n");
    assert_eq!(lamp.find("ship"), json!({"event": "ship", "red_alert": true}));
}

#[test]
fn any_passes_over_a_replay_and_refuses_to_choose_between_games() {
    let sslp_port = reserve_udp_port();
    let film = format!(
        "replay {DATA}/snis068/full.s2c.bin --bind 127.0.0.1:0 --no-lobby --sslp-port {sslp_port}"
    );
    let (_replay, _) = start(&mut tool(&film));
    let (_first, first) = serve(sslp_port);
    let flags = format!("any --ship Kite {}", private_flags(sslp_port));
    assert_eq!(Console::start(&flags).find("joined")["server"], first.to_string());

    let (_second, second) = serve(sslp_port);
    // A server that is slow to answer can be missed, so one clear result is enough.
    let refusal =
        (0..20).map(|_| outcome(&mut tool(&format!("send {flags} engage")))).find(|it| it.0 != 0);
    let (_, _, log) = refusal.unwrap();
    assert!(
        [first, second].iter().all(|it| log.contains(&format!("\"snisnet\" at {it}"))),
        "{log}"
    );
}

#[test]
fn a_reconnection_passes_over_another_server_with_the_same_name() {
    let ((_lobby, lobby_address, flags), sslp_port) = (lobby(), reserve_udp_port());
    let serve = || {
        let at =
            format!("--bind 127.0.0.1:0 --lobby {lobby_address} --sslp-port {sslp_port} --json");
        let server = Running::new(&mut tool(&format!("serve {at}")));
        let port = json_lines(&server.output.next())[0]["port"].clone();
        while !outcome(&mut tool(&format!("servers {lobby_address}")))
            .1
            .contains(&format!(":{port}"))
        {}
        (server, format!("127.0.0.1:{port}"))
    };
    let [(_other, _), (ours, address)] = [serve(), serve()];
    let flags = format!("{} --sslp-port {sslp_port}", flags.split(" --sslp-port").next().unwrap());
    let console = Console::start(&format!("{address} --ship Kite --events comms {flags}"));
    console.find("joined");
    // A search that starts later takes as long, so once it ends, the console's search has had its
    // answers.
    outcome(&mut tool(&format!("find --timeout 1 {flags}")));
    drop(ours);
    console.find("lost");
    outcome(&mut tool(&format!("find --timeout 1 {flags}")));
    let (_restarted, address) = serve();
    assert_eq!(console.find("joined")["server"], address);
}

#[test]
fn a_name_that_the_servers_protocol_does_not_allow_is_blamed_and_not_the_protocol() {
    let sslp_port = reserve_udp_port();
    let (_server, address) = serve(sslp_port);
    for flags in [private_flags(sslp_port), private_flags(reserve_udp_port())] {
        let (status, _, log) = outcome(&mut tool(&format!("watch {address} --ship USS-1 {flags}")));
        assert!(status != 0 && log.contains("letters and digits in SNIS001"), "{log}");
    }
}

/// Welcomes one client, and ticks until it leaves or `ticks` have been sent. Returns how many were.
fn tick_for(server: TcpListener, ticks: usize) -> usize {
    let wire = |message: Message| message.to_frame().unwrap().bytes().to_vec();
    let mut stream = server.accept().unwrap().0;
    stream.write_all(&wire(Message::IdClientShip(Welcome { ship_id: 7 }))).unwrap();
    let tick = |_: &usize| {
        thread::sleep(Duration::from_millis(10));
        stream.write_all(&wire(Message::LatencyCheck(Probe::default()))).is_ok()
    };
    (0..ticks).take_while(tick).count()
}

#[test]
fn a_station_stays_until_the_verdict_on_its_ship_unless_it_is_interrupted_twice() {
    /// Without timestamps, a station waits this many ticks for the verdict: whether its login can
    /// still be refused.
    const VERDICT: usize = 170;
    for is_insistent in [false, true] {
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        let flags =
            format!("{} --protocol SNIS068 --ship Kite --create", server.local_addr().unwrap());
        // A user who interrupts twice must get out even though the verdict never comes.
        let ticks =
            thread::spawn(move || tick_for(server, if is_insistent { VERDICT - 1 } else { 1000 }));
        let mut watch = Running::new(&mut tool(&format!("watch {flags}")));
        watch.log.find("joined");
        watch.child.signal(libc::SIGINT);
        watch.log.find("a second Ctrl-C leaves at once");
        if is_insistent {
            thread::sleep(Duration::from_millis(150));
            watch.child.signal(libc::SIGINT);
        }
        assert!(watch.child.wait().unwrap().success());
        assert_eq!(ticks.join().unwrap() >= VERDICT, !is_insistent);
    }
}
