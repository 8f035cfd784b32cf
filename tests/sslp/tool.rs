//! `snisnet find` and `snisnet advertise`, on loopback.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use serde_json::{Value, json};
use snisnet::sslp::Message::{Find, Have};
use snisnet::sslp::{Field, Packet};

use crate::support::packet;
use crate::support::real::{PATIENCE, free_port, receive, udp};

fn tool(arguments: &str, port: u16) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snisnet"));
    command.args(arguments.split(' ')).args(["--loopback", "--sslp-port", &port.to_string()]);
    command
}

struct Running {
    child: Child,
    lines: Receiver<String>,
}

impl Running {
    fn new(arguments: &str, port: u16) -> Self {
        let mut child =
            tool(arguments, port).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), channel());
        thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { child, lines }
    }

    fn line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).unwrap()
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.line()).unwrap()
    }

    fn stop(mut self, signal: i32) {
        // SAFETY: it takes no pointer, and the child has not been reaped, so the id is still its.
        assert_eq!(unsafe { libc::kill(self.child.id() as i32, signal) }, 0);
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

#[test]
fn find_sees_advertise_come_and_go() {
    let port = free_port();
    let finder = Running::new("find --json --expiry 600 --expect-port 4226", port);
    let advertiser = Running::new("advertise SNIS001 Café 4226 --port-order little", port);
    let event = |event| json!({"event": event, "type": "SNIS001", "name": "Café", "address": "127.0.0.1", "port": 4226});
    assert_eq!(finder.json(), event("found"));
    advertiser.stop(libc::SIGTERM);
    assert_eq!(finder.json(), event("lost"));
    finder.stop(libc::SIGINT);
}

#[test]
fn advertise_hints_in_the_order_asked_for() {
    let (hinted, port) = udp();
    let arguments = format!("advertise T N 4226 --port-order little --hint 127.0.0.1:{port}");
    let _advertiser = Running::new(&arguments, free_port());
    assert_eq!(receive(&hinted).unwrap().0, packet(Have, "T", "N", 0x8210));
}

#[test]
fn hostile_names_are_printed_safely() {
    let print = |flags: &str| {
        let (service, port) = udp();
        let finder = Running::new(&format!("find T --host 127.0.0.1:{port}{flags}"), free_port());
        let (question, asker) = receive(&service).unwrap();
        assert_eq!(question.message, Find);
        [&b"\x1b[2J\n\"\xc2\x9b"[..], b"Caf\x8e"].map(|name| {
            let name = Field::new("the name", name).unwrap();
            service.send_to(&Packet { name, ..packet(Have, "T", "", 7) }.encode(), asker).unwrap();
            finder.line()
        })
    };
    let text = [
        r#"found    127.0.0.1:7            \u{1b}[2J\n"\u{9b}"#,
        r"renamed  127.0.0.1:7            Caf\x8e",
    ];
    assert_eq!(print(""), text);
    let [controls, not_utf8] = print(" --json");
    assert!(controls.contains(r#""name":"\u001b[2J\n\"\u009b","address""#), "{controls}");
    assert!(not_utf8.contains(r#""name":"Caf�","name_hex":"4361668e""#), "{not_utf8}");
}

#[test]
fn finding_nothing_is_said_and_is_no_failure() {
    let output = tool("find --timeout 0.1 --json", free_port()).output().unwrap();
    assert!(output.status.success() && output.stdout.is_empty());
    assert_eq!(output.stderr, b"no service of type SNIS001 was found\n");
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, words) in [
        ("advertise T 0123456789abcdefghijklmnopqrstuvw 1", "the name is 33 bytes long"),
        ("advertise T N 0", "1..=65535"),
        ("find 0123456789abcdefghijklmnopqrstuvw", "the type is 33 bytes long"),
        ("find --timeout soon", "number of seconds"),
        ("find --expiry 0", "expiry is 0"),
        ("find --host ::1", "only IPv4"),
        ("find --interface ::1", "not the IPv4 address"),
    ] {
        let output = tool(arguments, free_port()).output().unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && complaint.contains(words), "{complaint}");
    }
}
