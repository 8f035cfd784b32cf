//! A server browser on real sockets, against fake servers.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use snisnet::engine::Details;
use snisnet::net::EventLoop;
use snisnet::net::browser::{Browser, ServerChange};
use snisnet::net::discovery::{Config, Discovery, InterfaceChoice};
use snisnet::sslp::Settings;

use super::wire::vectors;
use crate::support::ports::reserve_udp_port;

/// Starts a server that answers one query. The receiver is signalled when it has finished.
fn server(answer: fn(TcpStream)) -> (SocketAddr, Receiver<()>) {
    let (listener, (done, finished)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        let (mut stream, mut query) = (listener.accept().unwrap().0, vectors(&["tag", "query"]));
        stream.read_exact(&mut query).unwrap();
        answer(stream);
        done.send(())
    });
    (address, finished)
}

fn ask(addresses: &[SocketAddr]) -> EventLoop<Browser> {
    let port = reserve_udp_port();
    let settings = Settings { port, ..Settings::default() };
    let config =
        Config { settings, interfaces: vec![InterfaceChoice::LOOPBACK], ..Config::default() };
    let mut browser = EventLoop::new(|io, now| {
        let mut discovery = Discovery::new(io, config, now)?;
        let search =
            discovery.change(io, |node, now| node.find(now, b"Tug", Default::default()))?;
        Ok(Browser::new(discovery, search, Some(Details::question())))
    })
    .unwrap();
    addresses.iter().for_each(|&address| browser.driver.add(address, Instant::now()).unwrap());
    let give_up = Instant::now() + Duration::from_secs(60);
    while addresses.iter().any(|&address| browser.driver.is_waiting_for(address)) {
        assert!(Instant::now() < give_up);
        browser.service(Some(Duration::from_millis(10))).unwrap();
    }
    browser
}

#[test]
fn a_server_with_two_addresses_is_listed_once() {
    let answer = |mut stream: TcpStream| stream.write_all(&vectors(&["unknown", "info"])).unwrap();
    let mut browser = ask(&[server(answer).0, server(answer).0]);
    let (change, answer) = browser.driver.poll_event().unwrap();
    let details = Details::of(answer.frame.frame()).unwrap();
    assert_eq!((change, details.info.name.text()), (ServerChange::Found, &b"The green"[..]));
    assert!(details.values.iter().eq([(&b"map"[..], &b"Belt"[..])]));
    assert!(browser.driver.poll_event().is_none() && browser.driver.servers().count() == 1);
}

#[test]
fn an_endless_or_a_silent_answer_is_given_up() {
    let (endless, cut_off) = server(|mut stream| {
        let noise = vectors(&["unknown"]).repeat(1000);
        assert!((0..100_000).any(|_| stream.write_all(&noise).is_err()));
    });
    let (silent, closed) = server(|mut stream| assert_eq!(stream.read(&mut [0]).unwrap_or(0), 0));
    assert_eq!(ask(&[endless, silent]).driver.servers().count(), 0);
    cut_off.recv().and(closed.recv()).unwrap();
}
