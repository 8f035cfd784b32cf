//! A lobby's list of servers, on a simulated clock.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use snisnet::lobby::Version::{self, V1, V2};
use snisnet::lobby::{Change, ConnectionAddresses, Directory, Quota, Record, Text, reply};

use super::support::*;

fn ip(text: &str) -> Ipv4Addr {
    text.parse().unwrap()
}

fn connection(peer: &str, local: &str) -> ConnectionAddresses {
    ConnectionAddresses { peer: ip(peer), local: ip(local) }
}

fn all(directory: &Directory, version: Version) -> Vec<Record> {
    directory.list(version, filter("*"), connection("10.0.0.9", "10.0.0.1")).collect()
}

#[test]
fn the_captured_session_gives_the_captured_replies_with_both_versions_in_one_list() {
    let mut directory = Directory::new(Quota::default());
    let connection = connection("10.77.0.2", "10.77.0.1");
    for version in Version::ALL {
        let answer = |directory: &Directory, game_type| {
            reply::encode(directory.list(version, filter(game_type), connection))
        };
        assert_eq!(answer(&directory, "SNIS"), capture(version, "query_empty.response"));
        for name in ["register_snis", "register_mverse"] {
            let record = Record::decode(version, &capture(version, name)[12..]).unwrap();
            directory.register(record, connection.peer, Instant::now()).unwrap();
        }
        assert_eq!(answer(&directory, "SNIS"), capture(version, "query_snis.response"));
        assert_eq!(answer(&directory, "*"), capture(version, "query_all.response"));
        assert_eq!(answer(&directory, "*x"), capture(version, "query_all.response"));
        assert_eq!(answer(&directory, "snis"), capture(version, "query_empty.response"));
    }
}

#[test]
fn a_server_lasts_exactly_twenty_seconds_from_its_last_renewal() {
    let start = Instant::now();
    let at = |milliseconds| start + Duration::from_millis(milliseconds);
    let mut directory = Directory::new(Quota::default());
    let source = ip("10.0.0.2");
    let server = |address| Record { real_ip: source, ..record(V2, address) };
    let (first, second) = (server("10.0.0.2:1"), server("10.0.0.2:2"));
    let renewed = Record { connections: 5, ..first };
    directory.register(first, source, at(0)).unwrap();
    directory.register(second, source, at(1000)).unwrap();
    directory.register(renewed, source, at(10_000)).unwrap();

    directory.expire(at(20_999));
    assert_eq!(all(&directory, V2), [renewed, second]);
    assert_eq!(directory.deadline(), Some(at(21_000)));
    directory.expire(at(21_000));
    assert_eq!(all(&directory, V2), [renewed]);
    directory.expire(at(30_000));
    assert_eq!(directory.deadline(), None);

    use Change::*;
    let changes: Vec<_> = std::iter::from_fn(|| directory.next_change()).collect();
    assert_eq!(changes, [Listed(first), Listed(second), Expired(second), Expired(renewed)]);
}

#[test]
fn another_name_or_another_source_is_another_server() {
    let (mut directory, now) = (Directory::new(Quota::default()), Instant::now());
    let server = Record { connections: 1, ..record(V2, "192.168.1.2:1") };
    let renamed = Record { instance: Text::truncated(b"other"), ..server };
    directory.register(server, ip("10.0.0.2"), now).unwrap();
    directory.register(renamed, ip("10.0.0.2"), now).unwrap();
    directory.register(Record { connections: 9, ..server }, ip("10.0.0.3"), now).unwrap();
    let counts: Vec<_> = all(&directory, V2).iter().map(|record| record.connections).collect();
    assert_eq!(counts, [1, 1, 9]);
}

#[test]
fn a_full_list_refuses_newcomers_and_still_renews() {
    let quota = Quota { servers: 3, servers_per_ip: 2, ..Quota::default() };
    let (mut directory, now) = (Directory::new(quota), Instant::now());
    let mut register = |address: &str, now| {
        let server = record(V1, address);
        directory.register(server, *server.address.ip(), now).map_err(|error| error.to_string())
    };
    register("10.0.0.2:1", now).unwrap();
    register("10.0.0.2:2", now).unwrap();
    assert!(register("10.0.0.2:3", now).unwrap_err().contains("host has reached its limit of 2"));
    register("10.0.0.3:1", now).unwrap();
    assert!(register("10.0.0.3:2", now).unwrap_err().contains("lobby has reached its limit of 3"));
    register("10.0.0.2:2", now).unwrap();
    assert!(register("10.0.255.4:1", now).unwrap_err().contains("255"));
}

fn addresses(directory: &Directory) -> Vec<String> {
    all(directory, V1).iter().map(|row| row.address.to_string()).collect()
}

#[test]
fn an_address_that_fills_the_list_loses_entries_to_others() {
    let (mut directory, now) =
        (Directory::new(Quota { servers: 3, ..Quota::default() }), Instant::now());
    let taken = ["2:1", "2:2", "2:3", "3:1", "2:4", "4:1", "5:1"].map(|address| {
        let server = record(V1, &format!("10.0.0.{address}"));
        directory.register(server, *server.address.ip(), now).is_ok()
    });
    assert_eq!(taken, [true, true, true, true, false, true, false]);
    assert_eq!(addresses(&directory), ["10.0.0.2:1", "10.0.0.3:1", "10.0.0.4:1"]);
    let changes = std::iter::from_fn(|| directory.next_change());
    assert_eq!(changes.filter(|change| matches!(change, Change::Expired(_))).count(), 2);
}

#[test]
fn a_flood_of_changes_from_one_address_does_not_evict_those_of_another() {
    let (mut directory, mut now) = (Directory::new(Quota::default()), Instant::now());
    directory.register(record(V1, "10.0.0.3:1"), ip("10.0.0.3"), now).unwrap();
    for _ in 0..6000 {
        directory.register(record(V1, "10.0.0.2:1"), ip("10.0.0.2"), now).unwrap();
        now += Quota::default().expiry;
        directory.expire(now);
    }
    let changes: Vec<_> = std::iter::from_fn(|| directory.next_change()).collect();
    assert_eq!(changes.len(), 10_000);
    assert_eq!(changes.iter().filter(|change| change.source_ip() == ip("10.0.0.3")).count(), 2);
}

#[test]
fn a_server_is_not_listed_at_an_address_that_its_machine_has_lost() {
    let (mut directory, now) = (Directory::new(Quota::default()), Instant::now());
    directory.set_machine_addresses(vec![ip("10.0.0.5")]);
    for (address, source) in
        [("10.0.0.5:1", "127.0.0.1"), ("10.0.0.5:2", "10.0.0.5"), ("10.0.0.7:3", "10.0.0.7")]
    {
        directory.register(record(V1, address), ip(source), now).unwrap();
    }
    directory.set_machine_addresses(vec![ip("10.0.0.1")]);
    assert_eq!(addresses(&directory), ["10.0.0.7:3"]);
}

#[test]
fn each_client_is_given_an_address_that_it_can_reach() {
    let clients = [
        connection("127.0.0.1", "127.0.0.1"),
        connection("10.0.0.9", "10.0.0.1"),
        connection("10.1.0.9", "10.1.0.1"),
        connection("10.2.255.9", "10.2.255.1"),
    ];
    for (claimed, source, expected) in [
        ("0.0.0.0", "127.0.0.1", ["127.0.0.1", "10.0.0.1", "10.1.0.1", "10.0.0.1"]),
        ("10.0.0.1", "127.0.0.1", ["10.0.0.1", "10.0.0.1", "10.1.0.1", "10.0.0.1"]),
        ("127.0.0.1", "127.0.0.1", ["127.0.0.1", "hidden", "hidden", "hidden"]),
        ("192.0.2.1", "127.0.0.1", ["192.0.2.1"; 4]),
        ("10.0.0.1", "10.0.0.1", ["10.0.0.1"; 4]),
        ("0.0.0.0", "10.0.0.7", ["10.0.0.7"; 4]),
        ("127.0.0.1", "10.0.0.7", ["10.0.0.7"; 4]),
    ] {
        let mut directory = Directory::new(Quota::default());
        directory.set_machine_addresses(["10.0.0.1", "10.1.0.1", "10.2.255.1"].map(ip).into());
        let server = record(V2, &format!("{claimed}:1"));
        directory.register(server, ip(source), Instant::now()).unwrap();
        let given = clients.map(|client| match directory.list(V2, filter("*"), client).next() {
            None => "hidden".into(),
            Some(row) => {
                assert_eq!(
                    row.real_ip,
                    if ip(source).is_loopback() { client.local } else { ip(source) }
                );
                row.address.ip().to_string()
            }
        });
        assert_eq!(given, expected, "{claimed} from {source}");
    }
}

#[test]
fn the_embedded_server_comes_first_and_never_expires() {
    let (mut directory, now) = (Directory::new(Quota::default()), Instant::now());
    directory.register(record(V1, "10.0.0.2:2"), ip("10.0.0.2"), now).unwrap();
    directory.set_embedded_server(record(V1, "0.0.0.0:1"));
    assert_eq!(all(&directory, V1)[0].address.to_string(), "10.0.0.1:1");
    directory.expire(now + Duration::from_secs(3600));
    assert_eq!(all(&directory, V1).len(), 1);
}
