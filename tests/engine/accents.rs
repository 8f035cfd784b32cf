//! An accent may be part of its letter, or a combining mark after it. Keyboards differ.

use snisnet::engine::{ClientConfig, ServerConfig};
use snisnet::protocol::Password;
use snisnet::server::GameServer;

use crate::rigs::engine::{Rig, config, title};

const COMPOSED: (&str, &str) = ("Zo\u{eb}", "caf\u{e9}");
const COMBINING: (&str, &str) = ("Zoe\u{308}", "cafe\u{301}");

fn crew_joined(rig: &mut Rig, config: &ClientConfig) -> u32 {
    let id = rig.join_as(config);
    rig.server.core.client(id).unwrap().crew_id
}

#[test]
fn both_spellings_are_one_crew_and_one_server_password() {
    for (_, server_password) in [COMPOSED, COMBINING] {
        let password = Password(server_password.into());
        let mut rig =
            Rig::with(ServerConfig { password, ..ServerConfig::new(title()) }, Rig::limits());
        let [first, second] = [COMBINING, COMPOSED].map(|(name, password)| {
            let server_password = Password(password.into());
            crew_joined(&mut rig, &ClientConfig { server_password, ..config(name, password, 1) })
        });
        assert_eq!(first, second);
        assert_eq!(*rig.server.core.crew(first).unwrap().name, *COMPOSED.0.as_bytes());
    }
}

#[test]
fn an_application_may_add_a_crew_in_either_spelling() {
    let (mut rig, (name, password)) = (Rig::new(), COMBINING);
    let key = rig.server.crew_key(name.as_bytes(), password.as_bytes()).unwrap();
    let crew_id = rig.server.add_crew(name.as_bytes(), key, rig.now).unwrap();
    assert_eq!(crew_joined(&mut rig, &config(COMPOSED.0, COMPOSED.1, 1)), crew_id);
}

#[test]
fn a_key_that_release_1_1_0_made_from_combining_accents_admits_its_crew() {
    let (mut rig, (name, password)) = (Rig::new(), COMBINING);
    // Computed with Python's hashlib, by that release's formula.
    let saved = "a9ec43090b18dec7943e1e44d55be6c7cde1e4d0".parse().unwrap();
    let crew_id = rig.server.add_crew(name.as_bytes(), saved, rig.now).unwrap();
    assert_eq!(crew_joined(&mut rig, &config(name, password, 1)), crew_id);
}
