//! Running the `snisnet` tool.

// Each test crate uses its own part.
#![allow(dead_code)]

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

/// Only ends a hang.
pub const PATIENCE: Duration = Duration::from_secs(60);
pub const TOOL: &str = env!("CARGO_BIN_EXE_snisnet");

pub fn tool(arguments: &str) -> Command {
    let mut command = Command::new(TOOL);
    command.args(arguments.split(' '));
    command
}

/// The exit code, standard output and standard error of a command that ends by itself.
pub fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.code().unwrap(), out, err)
}

/// One of a running program's output streams.
pub struct Lines(Receiver<String>);

impl Lines {
    fn of(stream: impl Read + Send + 'static) -> Self {
        let (sender, lines) = channel();
        thread::spawn(move || {
            BufReader::new(stream).lines().try_for_each(|l| sender.send(l.unwrap()))
        });
        Self(lines)
    }

    #[track_caller]
    pub fn next(&self) -> String {
        self.0.recv_timeout(PATIENCE).unwrap()
    }

    /// Skips to the next line that has these words in it.
    #[track_caller]
    pub fn find(&self, words: &str) -> String {
        loop {
            let line = self.next();
            if line.contains(words) {
                return line;
            }
        }
    }
}

/// A program that is killed when this is dropped.
pub struct Running {
    pub child: Child,
    pub output: Lines,
    pub log: Lines,
}

impl Running {
    pub fn new(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (output, log) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
        Self { child, output: Lines::of(output), log: Lines::of(log) }
    }

    #[cfg(unix)]
    pub fn stop_with(&mut self, signal: i32) -> ExitStatus {
        // SAFETY: it takes no pointer, and the child has not been waited for.
        assert_eq!(unsafe { libc::kill(self.child.id() as i32, signal) }, 0);
        self.child.wait().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
