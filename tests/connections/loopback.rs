//! Clients that leave, programs that are serviced late, and crowds of connections, on loopback.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use snisnet::bridge::snis001::{Hello, Message, Place, opcode};
use snisnet::client::Client;
use snisnet::net::{Driver, EventLoop};
use snisnet::server::Limits;
use socket2::{Domain, Socket, Type};

use super::support::{Game, PATIENCE, login, station, step, until};
use crate::rigs::snis001::{self, AsTyped};

const LOOPBACK: [u8; 4] = [127, 0, 0, 1];

fn connect_from(last_octet: u8, server: SocketAddr) -> TcpStream {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.bind(&SocketAddr::from(([127, 0, 0, last_octet], 0)).into()).unwrap();
    socket.set_recv_buffer_size(16 << 10).unwrap();
    socket.connect(&server.into()).unwrap();
    socket.set_nonblocking(true).unwrap();
    socket.into()
}

fn send_login(stream: &mut TcpStream) {
    stream.write_all(&Hello::new(&login()).unwrap().handshake().unwrap()).unwrap();
}

fn assert_logs_in(game: &mut Game, stream: &mut TcpStream) {
    send_login(stream);
    assert_welcomed(game, stream);
}

fn assert_welcomed(game: &mut Game, stream: &TcpStream) {
    until(|| {
        game.step();
        stream.peek(&mut [0]).inspect(|&count| assert_eq!(count, 1, "it was dropped")).is_ok()
    });
}

#[test]
fn a_line_said_before_leaving_arrives_and_the_exit_is_clean() {
    // With the tick due, the server writes before it reads.
    for is_tick_due in [false, true, true] {
        let mut game = Game::new(LOOPBACK, Limits::default());
        let mut station = station(&[game.address()], PATIENCE);
        game.admit(&mut station);
        (0..2).for_each(|_| _ = until(|| game.step()));
        if is_tick_due {
            until(|| game.step());
        }
        station.driver.client.say(b"goodbye").unwrap();
        drop(station);
        until(|| {
            game.step();
            game.departure().is_some()
        });
        assert_eq!(
            (game.requests(), game.departure().unwrap()),
            (1, "it closed the connection".into())
        );
    }
}

#[test]
fn a_client_that_was_not_serviced_does_not_blame_its_server() {
    let silence = Duration::from_secs(1);
    let mut game = Game::new(LOOPBACK, Limits::default());
    let mut station = station(&[game.address()], silence);
    game.admit(&mut station);
    let started = Instant::now();
    until(|| game.step() && started.elapsed() > silence * 3 / 2);
    step(&mut station);
    assert_eq!(station.driver.client.core.ended(), None);
}

#[test]
fn a_server_that_was_not_serviced_does_not_blame_a_login() {
    let mut game = Game::new(LOOPBACK, Limits { handshake_timeout: PATIENCE, ..Limits::default() });
    let mut prompt: Vec<_> = (0..100).map(|_| connect_from(1, game.address())).collect();
    let mut slow = connect_from(1, game.address());
    // Connections are accepted in order, so the server now has all of the above.
    let mut last = connect_from(1, game.address());
    assert_logs_in(&mut game, &mut last);
    for stream in &mut prompt {
        send_login(stream);
    }
    let EventLoop { driver, io, .. } = &mut game.event_loop;
    driver.advance(io, Instant::now() + 2 * PATIENCE);
    assert_logs_in(&mut game, &mut slow);
    for stream in &prompt {
        assert_welcomed(&mut game, stream);
    }
}

#[test]
fn silent_connections_do_not_push_out_a_slow_login() {
    let limits = Limits { max_handshakes: 8, handshake_timeout: PATIENCE, ..Limits::default() };
    let mut game = Game::new(LOOPBACK, limits);
    let mut slow = connect_from(3, game.address());
    let silent: Vec<_> = (0..50).map(|_| connect_from(2, game.address())).collect();
    until(|| {
        game.step();
        silent[40].peek(&mut [0]).is_ok()
    });
    assert_logs_in(&mut game, &mut slow);
}

#[test]
fn a_slow_client_gets_fresh_state_and_not_a_backlog() {
    const TICKS: u32 = 15;
    let mut game = Game::new(LOOPBACK, Limits::default());
    let planet = |id, tick| Message::UpdatePlanet(Place { id, x: f64::from(tick) * 1e3, y: 0.0 });
    let server = &mut game.event_loop.driver.server;
    let ids: Vec<_> = (0..4500).map(|_| server.add_object(&planet(0, 0), None).unwrap()).collect();
    let mut slow = connect_from(1, game.address());
    assert_logs_in(&mut game, &mut slow);
    for tick in 1..=TICKS {
        until(|| game.step());
        ids.iter()
            .for_each(|&id| game.event_loop.driver.server.set_object(&planet(id, tick)).unwrap());
    }
    let (mut client, mut buffer, mut updates) = (snis001::client(login()), [0; 1 << 16], 0);
    until(|| {
        game.step();
        let count = slow.read(&mut buffer).unwrap_or(0);
        client.handle_bytes(&buffer[..count], Instant::now());
        while let Some(event) = client.core.poll_event() {
            if let snisnet::client::Event::Message(message) = event {
                updates += usize::from(message.layout().opcode == opcode::UPDATE_PLANET);
            }
        }
        let last = client.mirror().get(ids[4499]).map(|it| it.update().typed());
        matches!(last, Some(Message::UpdatePlanet(it)) if it.x > f64::from(TICKS) * 1e3 - 1.0)
    });
    assert!(updates <= 4 * ids.len(), "it was sent {} ticks", updates / ids.len());
}
