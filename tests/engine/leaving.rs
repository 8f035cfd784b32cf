//! Nothing is lost at a close, and a client that is gone is given up.

use std::time::Duration;

use snisnet::ErrorKind;
use snisnet::client::Client;
use snisnet::engine::{Delivery, PoorLink, ServerConfig};
use snisnet::server::{Audience, ClientId, GameServer, Limits};

use super::{chart, ms};
use crate::rigs::engine::{Rig, mirrored, title};

/// Does what freeing a client does, and has the server read all of it.
fn leave(rig: &mut Rig, id: ClientId) {
    let mut client = rig.forget(id).client;
    client.prepare_to_leave();
    rig.server.handle_bytes(id, client.core.unsent(), rig.now);
    rig.server.handle_closed(id, None, rig.now);
}

#[test]
fn a_last_message_outlives_its_crew() {
    let limits = Limits { crew_linger: Duration::ZERO, ..Rig::limits() };
    let mut rig = Rig::with(ServerConfig::new(title()), limits);
    let id = rig.join("Auk", 1);
    rig.peer(id).send(1, b"bye", Delivery::Reliable).unwrap();
    leave(&mut rig, id);
    // The crew goes at this tick, before the application takes any event.
    rig.tick();
    assert_eq!((rig.requests, rig.server.core.crews().len()), (vec![(id, 1, b"bye".into())], 0));
}

#[test]
fn a_client_leaves_only_after_the_last_of_its_messages() {
    for waits_for_the_queue in [true, false] {
        let mut rig = Rig::new();
        let id = rig.join("Auk", 1);
        for number in 0..4000 {
            rig.peer(id).send(number, &[0; 50], Delivery::Reliable).unwrap();
        }
        rig.peer(id).send(4000, &chart(200_000), Delivery::Transfer).unwrap();
        if waits_for_the_queue {
            rig.until(|rig| rig.peer(id).client.queued_bytes() == 0);
        }
        leave(&mut rig, id);
        rig.until(|rig| !rig.left.is_empty());
        assert_eq!((rig.requests.len(), rig.left[0].1.kind()), (4001, ErrorKind::Closed));
    }
}

#[test]
fn a_client_that_is_kicked_gets_its_messages_and_the_tick_that_was_lost() {
    let mut rig = Rig::new();
    let (object, id) = (rig.add_object(b"playing"), rig.join("Auk", 1));
    rig.peer(id).client.simulate(PoorLink { blocks_udp: true, ..PoorLink::default() }).unwrap();
    rig.server.set_object(object, b"game over").unwrap();
    rig.send(Audience::Everyone, 1, &chart(3_000_000)).unwrap();
    rig.tick();
    rig.server.core.kick(id, b"Bye", rig.now).unwrap();
    rig.round();
    let peer = rig.peer(id);
    assert!(
        mirrored(&peer.client)[&object].1 == b"game over"
            && peer.messages == [(1, chart(3_000_000))]
    );
    assert_eq!(peer.client.core.ended(), Some(&snisnet::Error::new(ErrorKind::Kicked, "Bye")));
}

#[test]
fn a_client_that_has_vanished_is_dropped_after_the_stall_timeout() {
    let mut rig = Rig::ticking(1);
    let (gone, idle) = (rig.join("Auk", 1), rig.join("Brent", 1));
    rig.forget(gone);
    let time = rig.until(|rig| !rig.left.is_empty());
    assert!((ms(29_000)..ms(31_000)).contains(&time) && rig.left[0].1.kind() == ErrorKind::Timeout);
    let quality = rig.server.link_quality(idle).unwrap();
    assert_eq!((quality.uses_udp, quality.resumptions), (true, 0));
}

#[test]
fn a_client_that_is_kicked_sees_nothing_that_the_host_does_afterwards() {
    let mut rig = Rig::new();
    let (object, id) = (rig.add_object(b"old code"), rig.join("Auk", 1));
    rig.server.core.kick(id, b"Spy", rig.now).unwrap();
    rig.server.set_object(object, b"new code").unwrap();
    rig.tick();
    assert_eq!(mirrored(&rig.peer(id).client)[&object].1, b"old code");
}

#[test]
fn a_crew_that_is_removed_is_not_sent_what_was_hidden_from_it() {
    let mut rig = Rig::new();
    let id = rig.join("Auk", 1);
    let (secret, crew_id) = (rig.add_object(b"plan"), rig.server.core.client(id).unwrap().crew_id);
    rig.server.set_visible(secret, Some(crew_id), false).unwrap();
    rig.server.core.remove_crew(crew_id, b"Spies", rig.now).unwrap();
    rig.tick();
    let client = &rig.peer(id).client;
    assert!(client.core.ended().is_some() && mirrored(client).is_empty());
}
