//! Fuzzes SSGL: the lobby's request decoder and list, and the decoders of replies and
//! announcements.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use snisnet::lobby::{
    Announcement, ConnectionAddresses, Directory, Filter, Quota, Record, Request, RequestReader,
    Role, Version, hello, is_listable, reply,
};
use snisnet::text::is_unprintable;

const QUOTA: Quota = Quota { servers: 6, servers_per_ip: 3, expiry: Duration::from_secs(20) };
const LOBBY_IPS: [Ipv4Addr; 2] = [Ipv4Addr::new(10, 0, 0, 1), Ipv4Addr::new(10, 0, 255, 1)];
const CONNECTIONS: [ConnectionAddresses; 4] = [
    ConnectionAddresses { peer: Ipv4Addr::LOCALHOST, local: Ipv4Addr::LOCALHOST },
    ConnectionAddresses { peer: LOBBY_IPS[0], local: LOBBY_IPS[0] },
    ConnectionAddresses { peer: Ipv4Addr::new(10, 0, 0, 2), local: LOBBY_IPS[0] },
    ConnectionAddresses { peer: Ipv4Addr::new(10, 0, 255, 2), local: LOBBY_IPS[1] },
];

pub fn run(input: &[u8]) {
    // Random bytes would rarely get past the hello, so they also follow each valid one.
    connection(input);
    for version in Version::ALL {
        for role in [Role::Server, Role::Client] {
            connection(&[&hello(version, role), input].concat());
        }
        replies(version, input);
    }
    directory(input);
    announcement(input);
}

/// Checks that a stream gives the same requests however it is split.
fn connection(stream: &[u8]) {
    let whole = requests(stream, usize::MAX);
    assert_eq!(whole, requests(stream, 1));
    assert_eq!(whole, requests(stream, 7));
}

fn requests(mut stream: &[u8], piece_size: usize) -> Vec<snisnet::Result<Request>> {
    let (mut reader, mut found) = (RequestReader::default(), Vec::new());
    while !stream.is_empty() && found.last().is_none_or(Result::is_ok) {
        let space = reader.space();
        let count = space.len().min(piece_size).min(stream.len());
        assert!(count > 0);
        space[..count].copy_from_slice(&stream[..count]);
        stream = &stream[count..];
        found.extend(reader.filled(count).transpose());
    }
    found
}

fn replies(version: Version, input: &[u8]) {
    let count = (input.len() / version.record_length()).min(100) as u32;
    for bytes in [input, &[&count.to_be_bytes(), input].concat()] {
        let Ok(Some(records)) = reply::decode(version, bytes) else { continue };
        for record in &records {
            assert_usable(record);
        }
        let again = reply::encode(records.iter().copied());
        assert_eq!(reply::decode(version, &again[..again.len() - 1]), Ok(None));
        assert_eq!(reply::decode(version, &again), Ok(Some(records)));
    }
}

/// Each step is a byte that picks the sender, the version and the delay, and then a record.
fn directory(input: &[u8]) {
    let mut directory = Directory::new(QUOTA);
    directory.set_machine_addresses(LOBBY_IPS.into());
    let mut now = Instant::now();
    let everything = Filter::decode(b"*");
    for step in input.chunks(1 + Version::V2.record_length()) {
        let choice = usize::from(step[0]);
        let (addresses, version) = (CONNECTIONS[choice & 3], Version::ALL[choice >> 2 & 1]);
        now += Duration::from_secs(u64::from(step[0] >> 5));
        let Some(record) = Record::decode(version, &step[1..]) else { continue };
        if directory.register(record, addresses.peer, now).is_ok() {
            let mut listed = directory.list(version, Filter(record.game_type), addresses);
            assert!(
                listed.any(|other| other.is_same_game(&record)),
                "hidden from the machine that registered it"
            );
        }
        for addresses in CONNECTIONS {
            let lists = Version::ALL.map(|version| directory.list(version, everything, addresses));
            let listed: Vec<_> = lists.into_iter().flatten().collect();
            assert!(listed.len() <= QUOTA.servers);
            for record in listed {
                assert_usable(&record);
                let ip = record.address.ip();
                assert!(
                    !ip.is_unspecified()
                        && (!ip.is_loopback() || addresses.peer == addresses.local)
                );
            }
        }
    }
    directory.expire(now + QUOTA.expiry);
    assert_eq!(directory.deadline(), None);
}

fn announcement(datagram: &[u8]) {
    let decoded = Announcement::decode(datagram);
    assert_eq!(decoded.is_some(), datagram.len() == Announcement::LENGTH);
    if let Some(announcement) = decoded {
        let again = announcement.encode();
        assert_eq!((&again[..6], again.last()), (&datagram[..6], Some(&0)));
        assert_eq!(Announcement::decode(&again), decoded);
    }
}

fn assert_usable(record: &Record) {
    assert!(is_listable(*record.address.ip()));
    assert!(record.game_type.as_bytes().len() < 15 && record.location.as_bytes().len() < 20);
    assert!(!record.to_string().chars().any(is_unprintable));
}
