//! An engine's game across a router that blocks UDP, with a client whose address changes.

use std::time::Duration;

use snisnet::engine::{Delivery, EngineClient, Payload, Server, ServerConfig};
use snisnet::net::*;
use snisnet::server::{Event, Limits};

use super::outages::{Lan, SERVER};
use super::support::{PATIENCE, until};
use crate::rigs::engine::{config, title};

struct Game {
    lan: Lan,
    host: EventLoop<ServerDriver<Server>>,
    player: EventLoop<ClientDriver<EngineClient>>,
    requests: usize,
}

impl Game {
    fn new(lan: Lan) -> Self {
        let address = (SERVER, 0).into();
        let listen = ListenConfig { address, sslp_port: None, ..ListenConfig::default() };
        let host = lan.server.on(|| {
            EventLoop::new(|io, now| {
                let server =
                    Server::new(ServerConfig::new(title()), Limits::default(), [1; 32], now)?;
                ServerDriver::open(io, &listen, Box::new(server), None, now)
            })
        });
        let host = host.unwrap();
        let connect = ClientConfig {
            target: Target::Addresses([host.driver.address()].into()),
            search: Search::default(),
            timeouts: Timeouts { join: Some(PATIENCE), silence: Some(PATIENCE) },
        };
        let client = EngineClient::new(&config("Auk", "", 1), [2; 32]).unwrap();
        let player = lan.client.on(|| {
            EventLoop::new(|io, now| Ok(ClientDriver::connect(io, client, connect, now))).unwrap()
        });
        Self { lan, host, player, requests: 0 }
    }

    fn play_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Duration {
        until(|| {
            self.host.service(Some(Duration::from_millis(5))).unwrap();
            while let Some(event) = self.host.driver.poll_event() {
                assert!(!matches!(event, Event::ClientLeft(..)), "{event:?}");
                self.requests += usize::from(matches!(event, Event::Request(_)));
            }
            // The sockets that the client opens later belong to its machine too.
            self.lan.client.on(|| self.player.service(Some(Duration::ZERO))).unwrap();
            while self.player.driver.client.core.poll_event().is_some() {}
            is_done(self)
        })
    }

    fn uses_udp(&self) -> bool {
        self.player.driver.client.link_quality().uses_udp
    }

    /// Gives the client another address, and returns the time until the host has its next message.
    fn move_to(&mut self, address: &str) -> Duration {
        self.lan.client.run(&format!(
            "ip address flush dev e2; ip address add {address}/24 dev e2
            ip route add default via 10.0.2.1"
        ));
        let (before, message) = (self.requests, Payload { number: 1, data: b"here" });
        self.player.driver.client.send(message, Delivery::Reliable).unwrap();
        self.play_until(|game| game.requests > before)
    }
}

#[test]
fn play_goes_on_through_a_firewall_and_changes_of_address() {
    Lan::run(|lan| {
        let mut game = Game::new(lan);
        game.play_until(Game::uses_udp);
        assert!(game.move_to("10.0.2.3") < Duration::from_secs(2));
        game.play_until(Game::uses_udp);

        game.lan.router.run("nft 'add element ip t cut { udp }'");
        game.play_until(|game| !game.uses_udp());
        assert!(game.move_to("10.0.2.4") < Duration::from_secs(2));

        game.lan.router.run("nft 'flush set ip t cut'");
        game.play_until(Game::uses_udp);
        assert_eq!(game.requests, 2);
    });
}
