//! `console` with its input on a FIFO, a socket or a serial port. A pseudo-terminal is the port.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};
use std::sync::Mutex;

use crate::scratch;
use crate::serve::{QUIET, start};
use crate::support::process::{Lines, Process, Running, tool};

/// A server, and the command for a console that joins it and prints only the comms lines.
fn console() -> (impl Sized, Command) {
    let (server, address) = start(&mut tool(&format!("{QUIET} --port 0")));
    let flags = "--ship Kite --events comms --loopback --lobby-port 1";
    (server, tool(&format!("console {address} {flags}")))
}

/// Skips to the next comms line or error, and returns its text.
#[track_caller]
fn next_outcome(output: &Lines) -> String {
    loop {
        let line: serde_json::Value = serde_json::from_str(&output.next()).unwrap();
        if let Some(text) = line["text"].as_str().or(line["message"].as_str()) {
            return text.into();
        }
    }
}

/// How a program has opened a serial port.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Opened {
    Blocking,
    /// A read returns 0 at once if there is nothing, as pyserial sets it.
    MinimumZero,
    NonBlocking,
}

/// The panel's end and the console's end of a raw port. Dropping the first unplugs the port.
fn serial_port(opened: Opened) -> (File, File) {
    static PTSNAME: Mutex<()> = Mutex::new(());
    let open = |path: &str, flags| {
        let mut options = File::options();
        options.read(true).write(true).custom_flags(libc::O_NOCTTY | flags).open(path).unwrap()
    };
    let panel = open("/dev/ptmx", 0);
    let _lock = PTSNAME.lock().unwrap();
    // SAFETY: the descriptors are open, `ptsname`'s result is used under the lock, and `tcgetattr`
    // fills the settings.
    unsafe {
        assert_eq!((libc::grantpt(panel.as_raw_fd()), libc::unlockpt(panel.as_raw_fd())), (0, 0));
        let path = std::ffi::CStr::from_ptr(libc::ptsname(panel.as_raw_fd())).to_str().unwrap();
        let port = open(path, if opened == Opened::NonBlocking { libc::O_NONBLOCK } else { 0 });
        let mut settings = MaybeUninit::uninit();
        assert_eq!(libc::tcgetattr(port.as_raw_fd(), settings.as_mut_ptr()), 0);
        let mut settings = settings.assume_init();
        libc::cfmakeraw(&mut settings);
        settings.c_cc[libc::VMIN] = (opened != Opened::MinimumZero).into();
        assert_eq!(libc::tcsetattr(port.as_raw_fd(), libc::TCSANOW, &settings), 0);
        (panel, port)
    }
}

#[test]
fn every_writer_of_a_fifo_is_obeyed() {
    let path = scratch("panel.fifo");
    assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
    let first_writer = std::thread::spawn({
        let path = path.clone();
        || fs::write(path, "say 1\n").unwrap()
    });
    let (_server, mut command) = console();
    let console = Running::new(command.stdin(File::open(&path).unwrap()));
    first_writer.join().unwrap();
    assert_eq!(next_outcome(&console.output), "Kite: 1");
    for (written, heard) in [("say 2\n", "Kite: 2"), ("say 3", "Kite: 3"), ("say 4\n", "Kite: 4")] {
        fs::write(&path, written).unwrap();
        assert_eq!(next_outcome(&console.output), heard);
    }
}

#[test]
fn the_last_line_of_a_file_or_a_pipe_needs_no_line_end() {
    let (path, (reader, mut writer)) = (scratch("panel.txt"), std::io::pipe().unwrap());
    fs::write(&path, "say last").unwrap();
    writer.write_all(b"say last").unwrap();
    drop(writer);
    for input in [Stdio::from(File::open(path).unwrap()), reader.into()] {
        let (_server, mut command) = console();
        assert_eq!(next_outcome(&Running::new(command.stdin(input)).output), "Kite: last");
    }
}

#[test]
fn a_port_is_read_until_it_is_unplugged_and_a_cut_line_is_never_obeyed() {
    for opened in [Opened::Blocking, Opened::MinimumZero, Opened::NonBlocking] {
        let ((_server, mut command), (mut panel, port)) = (console(), serial_port(opened));
        let mut console = Running::new(command.stdin(port));
        console.output.find("joined");
        // Each write after the first follows a time with nothing to read, in the middle of a line.
        panel.write_all(b"say one\nsay t").unwrap();
        assert_eq!(next_outcome(&console.output), "Kite: one", "{opened:?}");
        panel.write_all(b"wo\nsay thr").unwrap();
        assert_eq!(next_outcome(&console.output), "Kite: two", "{opened:?}");

        drop(panel);
        let report = next_outcome(&console.output);
        assert!(report.contains("unplugged") && report.contains("cut short"), "{report}");
        console.log.find("line 3: the input's serial port");
        assert!(console.stop_with(libc::SIGTERM).success());
    }
}

#[test]
fn a_line_that_a_closing_socket_cuts_is_never_obeyed() {
    let ((_server, mut command), (mut panel, socket)) = (console(), UnixStream::pair().unwrap());
    let console = Running::new(command.stdin(OwnedFd::from(socket)));
    panel.write_all(b"say one\nsay tw").unwrap();
    assert_eq!(next_outcome(&console.output), "Kite: one");
    drop(panel);
    assert!(next_outcome(&console.output).contains("cut short"));
}

/// A console whose input and output are both `port`, and its log.
fn console_on(port: File, mut command: Command) -> (Process, Lines) {
    command.stdin(port.try_clone().unwrap()).stdout(port).stderr(Stdio::piped());
    let mut console = Process::new(&mut command);
    let log = Lines::of(console.0.stderr.take().unwrap());
    (console, log)
}

#[test]
fn unplugging_the_port_that_has_the_output_too_is_a_failure() {
    let ((_server, command), (panel, port)) = (console(), serial_port(Opened::Blocking));
    let (mut console, log) = console_on(port, command);
    BufReader::new(panel)
        .lines()
        .find(|line| line.as_ref().unwrap().contains("joined"))
        .unwrap()
        .unwrap();
    log.find("unplugged");
    assert_eq!(console.wait().unwrap().code(), Some(1));
}

#[test]
fn a_full_non_blocking_port_loses_no_output() {
    let (reader, writer) = UnixStream::pair().unwrap();
    writer.set_nonblocking(true).unwrap();
    while (&writer).write(&[b'\n'; 1024]).is_ok() {}
    let (_server, mut command) = console();
    command.stdin(Stdio::piped()).stdout(OwnedFd::from(writer)).stderr(Stdio::piped());
    let mut console = Process::new(&mut command);
    console.0.stdin.take().unwrap().write_all(b"nonsense\nsay late\n").unwrap();
    let log = Lines::of(console.0.stderr.take().unwrap());
    log.find("line 1: ");
    Lines::of(reader).find("Kite: late");
}

#[test]
fn a_panel_that_answers_every_line_causes_no_storm_of_errors() {
    type Answer = fn(&str) -> String;
    let answers: [(Answer, _); 4] = [
        (|line| line.into(), 1),
        (|line| format!("unknown command: {line}"), 1),
        (|line| format!("{}\n{}", &line[..5], &line[5..]), 10),
        (|_| "OK".into(), 10),
    ];
    for (answer, max_errors) in answers {
        let ((_server, command), (mut panel, port)) = (console(), serial_port(Opened::Blocking));
        let (_console, _log) = console_on(port, command);
        let output = BufReader::new(panel.try_clone().unwrap()).lines();
        // If errors were echoed in a loop, their number would grow during each round trip of a
        // `say`.
        let (mut errors, mut round_trips) = (0, 0);
        let started = std::time::Instant::now();
        panel.write_all(b"nonsense\n").unwrap();
        for line in output.map(Result::unwrap) {
            errors += usize::from(line.contains(r#""event":"error""#));
            writeln!(panel, "{}", answer(&line)).unwrap();
            if line.contains("joined") || line.contains("Kite: again") {
                round_trips += 1;
                writeln!(panel, "say again").unwrap();
            }
            if round_trips == 5 || errors > 1000 {
                break;
            }
        }
        // A very slow machine may reach a further window of the limit.
        let windows = 1 + started.elapsed().as_secs() as usize / 10;
        assert!((1..=max_errors * windows).contains(&errors), "{errors}");
    }
}
