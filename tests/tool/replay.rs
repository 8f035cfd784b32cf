//! `snisnet replay`.

use std::fs;
use std::io::Write;
use std::net::TcpListener;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::serve::start;
use crate::support::process::{PATIENCE, Running, outcome, tool};
use crate::{DATA, json_lines, scratch};

fn replay(file: &str, flags: &str) -> Command {
    let mut command =
        tool(format!("replay --bind 127.0.0.1 --port 0 --no-lobby --no-advertise {flags}").trim());
    command.current_dir(DATA).arg(file);
    command
}

#[test]
fn a_recording_of_either_generation_is_watched_to_its_end() {
    for (file, protocol, ship_id) in
        [("recordings/watch-1.0.0.bin", "SNIS001", 85), ("snis068/full.s2c.bin", "SNIS068", 622)]
    {
        let mut server = Running::new(&mut replay(file, "--json --exit-at-end --start 1s"));
        let event = || json_lines(&server.output.next()).remove(0);
        let listening = event();
        assert!(listening["file"] == file && listening["protocol"] == protocol, "{listening}");
        let watch = format!(
            "watch 127.0.0.1:{} --loopback --protocol {protocol} --json --only UPDATE_SHIP",
            listening["port"]
        );
        let (_, ships, log) = outcome(&mut tool(&watch));
        assert!(log.contains(&format!("joined as ship {ship_id}")), "{log}");
        assert!(json_lines(&ships).len() >= 5, "{ships}");

        let events = [(); 5].map(|()| event());
        let mut names = events.each_ref().map(|it| it["event"].as_str().unwrap());
        names[..3].sort_unstable();
        assert_eq!(names, ["crew_formed", "joined", "started", "ended", "stopped"]);
        let joined = events.iter().find(|it| it["event"] == "joined").unwrap();
        assert!(joined["roles"].as_array().unwrap().contains(&"navigation".into()), "{joined}");
        assert!(server.child.wait().unwrap().success());
    }
}

#[test]
fn it_is_found_by_its_name_in_the_lobby_or_by_sslp_and_loops() {
    for hidden in ["--no-lobby", "--no-advertise"] {
        let lobby = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let sslp = crate::support::ports::reserve_udp_port();
        let ports = format!("--lobby-port {lobby} --sslp-port {sslp}");
        let flags = format!("replay --bind 127.0.0.1:0 --loop --start 1.5 {hidden} {ports}");
        let (mut server, _) = start(tool(&flags).current_dir(DATA).arg("snis068/full.s2c.bin"));
        let viewer = Running::new(&mut tool(&format!("watch replay --loopback {ports}")));
        viewer.log.find("joined as ship 622");
        let console = format!("console replay --loopback --ship Any --timeout 1 {ports}");
        let (status, lines, log) = outcome(&mut tool(&console));
        assert!(status == 0 && lines.contains("622"), "{lines}{log}");
        server.log.find("playing from 1.5 s");
        server.log.find("playing again from 1.5 s");
        assert!(server.stop_with(libc::SIGINT).success());
    }
}

#[test]
fn a_pipe_that_falls_silent_holds_up_neither_viewers_nor_a_signal() {
    let mut server = Running::new(replay("-", "").stdin(Stdio::piped()));
    let recording = fs::read(format!("{DATA}/recordings/watch-1.0.0.bin")).unwrap();
    let mut pipe = server.child.0.stdin.take().unwrap();
    pipe.write_all(&recording[..6000]).unwrap();
    let line = server.output.find("is listening on");
    let address = line.split(' ').find(|word| word.starts_with("127.")).unwrap();
    let viewer = Running::new(&mut tool(&format!("watch {address} --loopback --protocol SNIS001")));
    (0..10).for_each(|_| drop(viewer.output.find(" UPDATE_SHIP ")));
    pipe.write_all(&recording[6000..]).unwrap();
    viewer.output.find("UPDATE_LASER");
    assert!(server.stop_with(libc::SIGTERM).success());
}

#[test]
fn what_is_no_recording_of_a_server_is_refused_before_it_listens() {
    let made = |name, bytes: &[u8]| {
        let path = scratch(name);
        fs::write(&path, bytes).map(|()| path.display().to_string()).unwrap()
    };
    let (empty, pcap) = (made("replay-empty", b""), made("replay-pcap", b"\xd4\xc3\xb2\xa1\x02\0"));
    for (file, flags, status, reason) in [
        (&*empty, "", 1, "it is empty"),
        (&pcap, "", 2, "a packet capture"),
        ("snis001/tour.c2s.bin", "", 1, "what a client sent"),
        ("snis068/full.c2s.bin", "", 1, "what a client sent"),
        ("snis068/full.s2c.jsonl", "", 1, "at offset 0"),
        ("nowhere.bin", "", 1, "cannot read nowhere.bin"),
        ("snis068", "", 1, "cannot read snis068"),
        ("snis068/full.s2c.bin", "--start 1m", 2, "before the start"),
        ("-", "--loop", 2, "--loop needs a file"),
    ] {
        let (code, output, log) = outcome(&mut replay(file, flags));
        assert!(
            code == status && output.is_empty() && log.contains(reason),
            "{file}: {code} {log}"
        );
    }
}

#[test]
fn a_search_can_tell_it_from_a_game_and_see_how_many_are_aboard() {
    let sslp = crate::support::ports::reserve_udp_port();
    let place = format!("--bind 127.0.0.1:0 --sslp-port {sslp} --json");
    let listen = |command: &mut Command| {
        let server = Running::new(command);
        let listening = json_lines(&server.output.next()).remove(0);
        (server, listening)
    };
    let (_game, game) = listen(&mut tool(&format!("serve {place} --name replay --lobby-port 0")));
    let lobby = game["lobby"].as_str().unwrap();
    let flags = format!("replay {place} --name Film --loop --lobby {lobby}");
    let (replay, film) = listen(tool(&flags).current_dir(DATA).arg("snis068/full.s2c.bin"));

    let find = format!("find SNIS068-replay --first --json --loopback --sslp-port {sslp}");
    assert_eq!(json_lines(&outcome(&mut tool(&find)).1)[0]["port"], film["port"]);
    replay.log.find("listed in the lobby");
    let list = || json_lines(&outcome(&mut tool(&format!("servers {lobby} --json"))).1);
    let [game_entry, entry] = &list()[..] else { panic!("{:?}", list()) };
    assert!(game_entry["instance"] == "replay" && game_entry["nickname"] == "snisnet");
    let shown = ["nickname", "instance", "type", "protocol"].map(|key| &entry[key]);
    assert_eq!(shown, ["replay", "Film", "SNIS", "SNIS068"]);

    let await_count = |count: u32| {
        let started = Instant::now();
        while list()[1]["connections"] != count {
            assert!(started.elapsed() < PATIENCE, "the lobby never showed {count}");
        }
    };
    assert_eq!(entry["connections"], 0);
    let watch = format!("watch 127.0.0.1:{} --loopback --protocol SNIS068", film["port"]);
    let viewer = Running::new(&mut tool(&watch));
    await_count(1);
    drop(viewer);
    await_count(0);
}
