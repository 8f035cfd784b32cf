//! Network links that lose every packet, for a while or for good.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use snisnet::ErrorKind;
use snisnet::bridge::server::Config;
use snisnet::bridge::snis001::{Hello, Message, Welcome, opcode};
use snisnet::server::Limits;

use super::support::{Game, PATIENCE, Station, login, station, step, until};
use crate::rigs::snis001::Wire;
use crate::support::namespaces::{Host, isolated};
use crate::support::skip::skip;

pub const SERVER: [u8; 4] = [10, 0, 1, 2];
const SILENCE: Duration = Duration::from_secs(5);
/// TCP tries again after about 3.3 s, and then not until 6.6 s.
const OUTAGE: Duration = Duration::from_millis(3700);

/// A server and a client with a router between them. The router drops the packets, so that neither
/// end's kernel notices the outage.
pub struct Lan {
    pub server: Host,
    pub router: Host,
    pub client: Host,
}

impl Lan {
    pub fn run(test: impl FnOnce(Self)) {
        isolated(&["nft add table inet probe"], || {
            let [server, router, client] = [(); 3].map(|()| Host::new());
            for (net, end) in [(1, &server), (2, &client)] {
                let address = |host| format!("10.0.{net}.{host}/24");
                router.plug(&format!("e{net}"), &address(1), end, &address(2));
                end.run(&format!("ip route add default via 10.0.{net}.1"));
            }
            router.run(
                "echo 1 > /proc/sys/net/ipv4/ip_forward
                nft 'add table ip t; add set ip t cut { type inet_proto; flags timeout; }
                    add chain ip t c { type filter hook forward priority 0; }
                    add rule ip t c ip protocol @cut drop'",
            );
            test(Self { server, router, client });
        });
    }

    fn run_with_capped_pauses(test: impl FnOnce(Self)) {
        let has_cap = Path::new("/proc/sys/net/ipv4/tcp_rto_max_ms").exists();
        if has_cap { Self::run(test) } else { skip("it needs Linux 6.15") }
    }

    /// Drops all TCP packets for `time`. The kernel ends the outage, so a busy machine does not
    /// lengthen it.
    fn cut_for(&self, time: Duration) {
        let time = time.as_millis();
        self.router.run(&format!("nft 'add element ip t cut {{ tcp timeout {time}ms }}'"));
    }

    /// Starts a server that, like the original, sets no TCP timeouts, and returns a station that
    /// has joined it. The server sends `ticks` messages, 100 ms apart.
    fn join_plain_server(&self, ticks: usize) -> Station {
        let listener = self.server.on(|| TcpListener::bind(SocketAddr::from((SERVER, 0)))).unwrap();
        let address = listener.local_addr().unwrap();
        thread::spawn(move || -> io::Result<u64> {
            let (mut stream, _) = listener.accept()?;
            stream.set_nodelay(true)?;
            stream.write_all(&Message::IdClientShip(Welcome { ship_id: 1 }).wire())?;
            for _ in 0..ticks {
                thread::sleep(Duration::from_millis(100));
                stream.write_all(&Message::Noop.wire())?;
            }
            io::copy(&mut stream, &mut io::sink())
        });
        let mut station = self.client.on(|| station(&[address], SILENCE));
        until(|| {
            step(&mut station);
            station.driver.client.ship_id().is_some()
        });
        station
    }
}

fn fire(station: &mut Station) {
    station.driver.client.request(opcode::REQUEST_LASER, 0).unwrap();
}

fn outlasts_an_outage(is_talking: bool) {
    Lan::run(|lan| {
        let mut station = lan.join_plain_server(600);
        lan.cut_for(OUTAGE);
        let started = Instant::now();
        until(|| {
            if is_talking {
                fire(&mut station);
            }
            let before = station.driver.client.core.traffic().bytes_received;
            step(&mut station);
            assert_eq!(station.driver.client.core.ended(), None);
            started.elapsed() > SILENCE
                && station.driver.client.core.traffic().bytes_received > before
        });
    });
}

#[test]
fn a_quiet_client_outlasts_an_outage_after_which_its_server_is_slow_to_try_again() {
    outlasts_an_outage(false);
}

#[test]
fn a_client_with_requests_in_flight_outlasts_such_an_outage() {
    outlasts_an_outage(true);
}

#[test]
fn both_of_our_ends_outlast_an_outage_and_no_request_is_lost() {
    Lan::run_with_capped_pauses(|lan| {
        let mut config =
            Config::with_limits(Limits { stall_timeout: SILENCE, ..Limits::default() });
        config.bridge_limits.shots_per_second = 500;
        let mut game = lan.server.on(|| Game::with_config(SERVER, config));
        let mut station = lan.client.on(|| station(&[game.address()], SILENCE));
        game.admit(&mut station);
        lan.cut_for(OUTAGE);
        (0..100).for_each(|_| fire(&mut station));
        let started = Instant::now();
        until(|| {
            game.step();
            step(&mut station);
            assert_eq!((station.driver.client.core.ended(), game.departure()), (None, None));
            started.elapsed() > SILENCE + SILENCE / 5 && game.requests() == 100
        });
    });
}

#[test]
fn any_client_hears_from_our_server_soon_after_an_outage() {
    Lan::run_with_capped_pauses(|lan| {
        let mut game = lan.server.on(|| Game::new(SERVER, Limits::default()));
        let mut plain = lan.client.on(|| TcpStream::connect(game.address())).unwrap();
        plain.write_all(&Hello::new(&login()).unwrap().handshake().unwrap()).unwrap();
        plain.set_nonblocking(true).unwrap();
        let mut hears = || {
            game.step();
            plain.read(&mut [0; 1 << 16]).is_ok()
        };
        until(&mut hears);
        lan.cut_for(OUTAGE);
        let started = Instant::now();
        let gap = until(|| hears() && started.elapsed() > OUTAGE / 2);
        assert!(gap < OUTAGE + Duration::from_secs(2), "{gap:?}");
    });
}

#[track_caller]
fn assert_times_out(station: &mut Station) {
    let time = until(|| {
        step(station);
        station.driver.client.core.ended().is_some()
    });
    assert_eq!(station.driver.client.core.ended().unwrap().kind(), ErrorKind::Timeout);
    assert!(time < SILENCE + SILENCE / 3, "{time:?}");
}

#[test]
fn a_dead_link_is_noticed_in_the_stated_time() {
    Lan::run(|lan| {
        let mut station = lan.join_plain_server(600);
        lan.cut_for(PATIENCE);
        assert_times_out(&mut station);
    });
}

#[test]
fn a_mute_server_is_noticed_in_the_stated_time() {
    Lan::run(|lan| assert_times_out(&mut lan.join_plain_server(0)));
}

#[test]
fn a_pulled_cable_in_a_still_world_is_noticed_in_the_stall_timeout() {
    Lan::run(|lan| {
        let stall_timeout = Duration::from_secs(2);
        let limits = Limits { stall_timeout, ..Limits::default() };
        let mut game = lan.server.on(|| Game::new(SERVER, limits));
        let mut station = lan.client.on(|| station(&[game.address()], SILENCE));
        game.admit(&mut station);
        lan.cut_for(PATIENCE);
        let time = until(|| {
            game.step();
            game.departure().is_some()
        });
        assert!(time < 2 * stall_timeout, "{time:?}");
    });
}

#[test]
fn a_silent_ipv6_address_does_not_hide_a_working_ipv4_one() {
    Lan::run(|lan| {
        // The neighbour table gets an entry for a machine that does not exist, so packets to it
        // vanish.
        lan.client.run(
            "ip address add fd00::2/64 dev e2 nodad
            ip neighbour add fd00::1 lladdr 02:00:00:00:00:01 dev e2",
        );
        let mut game = lan.server.on(|| Game::new(SERVER, Limits::default()));
        let addresses = ["[fd00::1]:1".parse().unwrap(), game.address()];
        lan.client.on(|| game.admit(&mut station(&addresses, SILENCE)));
    });
}
