//! A LAN with servers of two versions.

use std::net::SocketAddr;

use snisnet::ErrorKind;
use snisnet::client::{Candidates, Choice, Client, Precision, Server};
use snisnet::engine::{ClientConfig, EngineClient, Title};

use crate::rigs::engine::{Rig, config};

fn servers() -> [Server; 2] {
    [1, 2].map(|port| Server::at(&[SocketAddr::from(([127, 0, 0, 1], port))]).unwrap())
}

fn offer(matching: &[Server], precision: Precision, is_settled: bool) -> Candidates<'_> {
    Candidates { matching, all: matching, precision, is_settled }
}

/// A client that has chosen the first of [`servers`], and has been refused for its version.
fn refused_client(precision: Precision) -> (EngineClient, Rig) {
    let title = Title::new(b"Tug", b"another").unwrap();
    let mut client =
        EngineClient::new(&ClientConfig { title, ..config("Auk", "", 1) }, [7; 32]).unwrap();
    let mut rig = Rig::new();
    let choice = client.choose_server(&offer(&servers(), precision, false), rig.now).unwrap();
    assert_eq!(choice, Choice::connect(&servers()[0]));
    let id = rig.connect_client(client);
    rig.rounds(3);
    (rig.forget(id).client, rig)
}

#[test]
fn a_client_that_takes_any_server_passes_over_one_of_another_version() {
    let ((mut client, rig), servers) = (refused_client(Precision::Any), servers());
    assert!(client.core.ended().is_none() && client.core.poll_next_connection().is_some());
    let mut choose = |servers, is_settled| {
        client.choose_server(&offer(servers, Precision::Any, is_settled), rig.now)
    };
    assert_eq!(choose(&servers[..1], false).unwrap(), Choice::Search);
    assert_eq!(choose(&servers[..1], true).unwrap_err().kind(), ErrorKind::WrongVersion);
    assert_eq!(choose(&servers, true).unwrap(), Choice::connect(&servers[1]));
}

#[test]
fn a_client_that_was_given_an_address_is_told_of_the_other_version() {
    let (client, _) = refused_client(Precision::Exact);
    assert_eq!(client.core.ended().unwrap().kind(), ErrorKind::WrongVersion);
}
