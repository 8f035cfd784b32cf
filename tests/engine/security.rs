//! What somebody without the keys can and cannot do.

use snisnet::ErrorKind;
use snisnet::client::{Client, Multipath};
use snisnet::engine::{ClientConfig, Delivery, EngineClient, ServerConfig};
use snisnet::protocol::Password;
use snisnet::server::{Audience, DatagramRoute, GameServer};

use super::wire::vectors;
use super::{contains, ms};
use crate::rigs::engine::{Rig, config, title};
use crate::rigs::engine_peer::{
    BLANK_STATUS, FakeClient, FakeServer, NO_PASSWORD, login, take_frame,
};

fn locked_game() -> Rig {
    let settings =
        ServerConfig { password: Password("sesame".into()), ..ServerConfig::new(title()) };
    Rig::with(settings, Rig::limits())
}

fn with_server_password(password: &str) -> ClientConfig {
    ClientConfig { server_password: Password(password.into()), ..config("Märta", "tern", 5) }
}

fn elsewhere() -> DatagramRoute {
    DatagramRoute { peer: "127.6.6.6:6".parse().unwrap(), local_ip: None }
}

#[test]
fn an_eavesdropper_reads_no_name_key_message_or_object() {
    let mut rig = locked_game();
    rig.network.tap = Some(Vec::new());
    let (object, id) =
        (rig.add_object(b"first secret"), rig.join_as(&with_server_password("sesame")));
    rig.server.set_object(object, b"a longer secret").unwrap();
    rig.send(Audience::Everyone, 1, b"secret").unwrap();
    for delivery in [Delivery::Reliable, Delivery::Unreliable, Delivery::Transfer] {
        rig.peer(id).send(1, b"secret", delivery).unwrap();
    }
    rig.ticks(3);
    assert_eq!((rig.requests.len(), rig.peer(id).messages.len()), (3, 1));
    let heard = rig.network.tap.unwrap();
    assert!(contains(&heard, b"Tug"), "the tap hears the handshake");
    for secret in
        [b"secret".into(), "Märta".into(), vectors(&["crew-key"]), vectors(&["server-key"])]
    {
        assert!(!contains(&heard, &secret));
    }
}

#[test]
fn an_overheard_login_cannot_be_sent_again() {
    let mut rig = Rig::new();
    let id = rig.connect(&config("Auk", "tern", 1));
    let hello = rig.peer(id).client.core.unsent().to_vec();
    rig.round();
    let sealed_login = rig.peer(id).client.core.unsent().to_vec();
    rig.round();
    for bytes in [sealed_login, login(b"Auk")] {
        let thief = rig.dial(elsewhere().peer);
        rig.server.handle_bytes(thief, &[&hello[..], &bytes].concat(), rig.now);
        rig.round();
        assert!(rig.wire(thief).is_closed && rig.server.core.client_count() == 1);
    }
}

#[test]
fn an_overheard_resumption_cannot_be_sent_again() {
    let mut rig = Rig::new();
    let id = rig.join("Auk", 1);
    let request = rig.peer(id).client.resume_request();
    rig.change_address(id);
    rig.until(|rig| rig.server.link_quality(id).unwrap().resumptions == 1);
    let mut forged = request.clone();
    forged[21] = 99;
    for bytes in [request, forged] {
        let thief = rig.dial(elsewhere().peer);
        rig.server.handle_bytes(thief, &bytes, rig.now);
        rig.round();
        assert!(contains(&rig.wire(thief).bytes, b"ended the session"));
    }
    assert!(rig.server.link_quality(id).unwrap().resumptions == 1 && !rig.wire(id).is_closed);
}

#[test]
fn a_server_without_the_password_learns_nothing_of_a_client() {
    for (password, server_key, words) in [
        ("sesame", NO_PASSWORD.into(), "is wrong, or the server has none"),
        ("sesame", vec![1; 32], "is wrong, or the server has none"),
        ("", vectors(&["server-key"]), "is missing"),
    ] {
        let mut impostor = FakeServer::accept(&with_server_password(password), &server_key);
        let reason = impostor.client.core.ended().unwrap();
        assert!(reason.kind() == ErrorKind::WrongPassword && reason.to_string().ends_with(words));
        assert_eq!(impostor.read(), (vec![], vec![]));
    }
}

#[test]
fn a_client_with_the_wrong_password_gets_the_hosts_words() {
    let mut rig = locked_game();
    rig.server.set_refusal(ErrorKind::WrongPassword, "Ask at the bar").unwrap();
    assert!(FakeClient::connect(&mut rig, &NO_PASSWORD).is_none());
    let id = rig.join_as(&with_server_password(""));
    let reason = rig.peer(id).client.core.ended().unwrap().to_string();
    assert_eq!(reason, "Ask at the bar (the server's password is missing)");
}

#[test]
fn one_address_gets_ten_guesses_a_second() {
    let mut rig = locked_game();
    let guesser = "192.168.1.6:6".parse().unwrap();
    let client = EngineClient::new(&with_server_password(""), [0; 32]).unwrap();
    let guess = |rig: &mut Rig| {
        let id = rig.dial(guesser);
        rig.server.handle_bytes(id, client.core.unsent(), rig.now);
        rig.round();
        let wait = rig.until(|rig| !rig.wire(id).bytes.is_empty());
        rig.server.handle_closed(id, None, rig.now);
        rig.network.wires.remove(&id);
        wait
    };
    for _ in 0..299 {
        rig.server.core.count_login(guesser.ip(), rig.now);
    }
    let time: std::time::Duration = (0..21).map(|_| guess(&mut rig)).sum();
    assert!((ms(1900)..ms(2200)).contains(&time), "{time:?}");
}

#[test]
fn a_forged_or_repeated_datagram_is_ignored() {
    let mut rig = Rig::new();
    let (object, id) = (rig.add_object(b"ore"), rig.join("Auk", 1));
    rig.peer(id).send(1, b"fire", Delivery::Unreliable).unwrap();
    rig.round();
    let (genuine, route) = (
        rig.peer(id).outgoing.pop().unwrap(),
        DatagramRoute { peer: rig.peer(id).address, local_ip: None },
    );
    let changed = |datagram: &[u8], at: usize| {
        let mut copy = datagram.to_vec();
        copy[at] ^= 1;
        copy
    };
    let forgeries = (0..genuine.len()).flat_map(|at| [changed(&genuine, at), genuine[..at].into()]);
    for datagram in forgeries {
        rig.server.handle_datagram(&datagram, elsewhere(), rig.now, rig.now);
    }
    for route in [route, route, elsewhere()] {
        rig.server.handle_datagram(&genuine, route, rig.now, rig.now);
    }
    rig.peer(id).is_paused = true;
    rig.server.set_object(object, b"ice").unwrap();
    rig.tick();
    assert!(rig.requests.len() == 1 && rig.network.strays.is_empty() && rig.left.is_empty());

    let (now, peer) = (rig.now, rig.peer(id));
    let (before, (_, genuine)) = (peer.client.core.traffic(), peer.incoming.pop_back().unwrap());
    for at in 0..genuine.len() {
        peer.client.handle_datagram(&changed(&genuine, at), now, now);
    }
    assert_eq!(peer.client.core.traffic(), before);
    peer.client.handle_datagram(&genuine, now, now);
    peer.client.handle_datagram(&genuine, now, now);
    assert_eq!(
        peer.client.core.traffic().bytes_received - before.bytes_received,
        genuine.len() as u64
    );
}

#[test]
fn a_changed_record_ends_the_session() {
    let mut rig = Rig::new();
    let id = rig.join("Auk", 1);
    rig.peer(id).is_paused = true;
    rig.send(Audience::Everyone, 1, b"pay 10").unwrap();
    rig.round();
    *rig.wire(id).bytes.iter_mut().nth_back(16).unwrap() ^= 1;
    rig.peer(id).is_paused = false;
    rig.round();
    assert_eq!(rig.peer(id).client.core.ended().unwrap().kind(), ErrorKind::Protocol);
    assert!(rig.peer(id).messages.is_empty());
}

#[test]
fn an_unproven_address_is_sent_no_more_than_it_sent() {
    let mut rig = Rig::new();
    let (object, mut client) = (rig.add_object(&[0; 5000]), FakeClient::join(&mut rig, b"Auk"));
    client.route = elsewhere();
    let mut answered = 0;
    for padding in 0..40 {
        let sent =
            client.send_datagram(&mut rig, &[&BLANK_STATUS, &vec![0; 2 * padding][..]].concat());
        rig.server.set_object(object, &[padding as u8; 5000]).unwrap();
        rig.tick();
        let received: usize = rig.network.strays.drain(..).map(|(_, it)| it.len()).sum();
        assert!(received <= sent.len());
        answered += usize::from(received > 0);
    }
    assert!(answered > 30 && !rig.server.link_quality(client.id).unwrap().uses_udp);
}

#[test]
fn a_peer_of_release_1_1_0_is_told_to_upgrade_at_either_end() {
    let mut rig = Rig::new();
    let old_client = rig.dial(elsewhere().peer);
    rig.server.handle_bytes(old_client, &vectors(&["tag", "old-hello"]), rig.now);
    rig.round();
    let (kind, goodbye) = take_frame(&mut rig.wire(old_client).bytes).unwrap();
    assert!((kind, goodbye[0]) == (5, 4) && contains(&goodbye, b"upgrade the client's snisnet"));

    let mut client = EngineClient::new(&config("Auk", "", 1), [0; 32]).unwrap();
    client.handle_bytes(&vectors(&["old-challenge"]), rig.now);
    let reason = client.core.ended().unwrap();
    assert!(
        reason.kind() == ErrorKind::WrongVersion
            && reason.to_string().contains("upgrade the server's")
    );
    assert!(client.core.unsent().is_empty());
}

#[test]
fn a_crew_key_that_release_1_1_0_saved_admits_its_crew() {
    let mut rig = Rig::new();
    let saved = "5abc0688a2dcab6c90320de6209d4218c26cd242".parse().unwrap();
    let crew_id = rig.server.add_crew("Märta".as_bytes(), saved, rig.now).unwrap();
    let id = rig.join_as(&config("Märta", "tern", 1));
    assert_eq!(rig.server.core.client(id).unwrap().crew_id, crew_id);
}
