//! The shell samples of docs/console.md, run as they are written, with stand-ins for the hardware.

#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::Write;
use std::os::fd::FromRawFd;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::ptr::{null, null_mut};

use crate::fixtures::{Console, Server068, private_flags};
use crate::support::ports::reserve_udp_port;
use crate::support::process::{Lines, Running, TOOL};

const PAGE: &str = include_str!("../../docs/console.md");

/// A shell and the processes that it starts. They are killed when this is dropped.
struct Shell(Running);

impl Drop for Shell {
    fn drop(&mut self) {
        // SAFETY: it takes no pointer, and the group is that of a child not yet waited for.
        unsafe { libc::kill(-(self.0.child.id() as i32), libc::SIGKILL) };
    }
}

/// Opens a pseudo-terminal. Returns the end that a microcontroller would hold, the other end, and
/// that end's path.
fn serial_port() -> (File, File, String) {
    let (mut ours, mut theirs) = (0, 0);
    // SAFETY: the first two pointers are writable, and the rest may be NULL.
    assert_eq!(unsafe { libc::openpty(&mut ours, &mut theirs, null_mut(), null(), null()) }, 0);
    let path = fs::read_link(format!("/proc/self/fd/{theirs}")).unwrap();
    // SAFETY: both are open, and nothing else owns them.
    unsafe { (File::from_raw_fd(ours), File::from_raw_fd(theirs), path.display().to_string()) }
}

#[test]
fn every_shell_sample_does_what_the_page_says() {
    let sslp_port = reserve_udp_port();
    let (server, flags) = (Server068::start(sslp_port), private_flags(sslp_port));
    let mut crew =
        Console::start(&format!("{} --ship Enterprise --create {flags}", server.address));
    crew.find("\"fuel\"");
    let run = |sample: &str| {
        let stand_ins = format!(
            "snisnet() {{ '{TOOL}' \"$@\" {flags}; }}
             mosquitto_sub() {{ echo wavelength 42; }}
             mosquitto_pub() {{ cat; }}"
        );
        let mut shell = Command::new("sh");
        shell.args(["-ec", &format!("{stand_ins}\n{sample}")]).stdin(Stdio::null());
        Shell(Running::new(shell.process_group(0)))
    };

    let blocks = PAGE.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next());
    let samples: Vec<_> = blocks.filter(|block| block.contains(" any --ship ")).collect();
    let [lamp, button, panel, mqtt] = samples[..] else { panic!("a sample has no test") };

    let lamp = run(&lamp.replace(" > /sys/class/leds/ACT/brightness", ""));
    assert_eq!(lamp.0.output.next(), "0");
    let button = run(&format!("{button}echo done"));
    button.0.output.find("done");
    crew.find("All hands to stations");
    assert_eq!(lamp.0.output.next(), "1");
    crew.type_in("red-alert off\n");
    assert_eq!(lamp.0.output.next(), "0");

    let (mut board, _port, path) = serial_port();
    let heard = Lines::of(board.try_clone().unwrap());
    let _panel = run(&panel.replace("/dev/ttyACM0", &path));
    heard.find(r#""throttle":204"#);
    board.write_all(b"throttle 200\r\n").unwrap();
    heard.find(r#""throttle":200"#);

    run(mqtt).0.output.find(r#""phaser_wavelength":42"#);
}
