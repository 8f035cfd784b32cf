//! Running the `snisnet` tool.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

/// A time limit that only a hung test reaches.
pub const PATIENCE: Duration = Duration::from_secs(60);
pub const TOOL: &str = env!("CARGO_BIN_EXE_snisnet");

pub fn tool(arguments: &str) -> Command {
    let mut command = Command::new(TOOL);
    command.args(arguments.split(' '));
    #[cfg(unix)]
    heed_hangups(&mut command);
    command
}

/// Restores the default action for SIGHUP, which the tool would inherit as ignored if the tests run
/// under `nohup`.
#[cfg(unix)]
fn heed_hangups(command: &mut Command) {
    use std::os::unix::process::CommandExt;
    // SAFETY: `signal` may be called between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGHUP, libc::SIG_DFL);
            Ok(())
        })
    };
}

/// The exit code, standard output and standard error of a command that ends by itself.
pub fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.code().unwrap(), out, err)
}

#[track_caller]
pub fn assert_is_timestamp(text: &str) {
    assert_eq!(text.replace(|c: char| c.is_ascii_digit(), "0"), "0000-00-00T00:00:00.000Z");
}

/// One of a running program's output streams.
pub struct Lines(Receiver<String>);

impl Lines {
    pub fn of(stream: impl Read + Send + 'static) -> Self {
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

    /// The next line of a service's log, after the time that it must start with.
    #[track_caller]
    pub fn next_stamped(&self) -> String {
        let line = self.next();
        let (time, text) = line.split_once(' ').unwrap();
        assert_is_timestamp(time);
        text.into()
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
pub struct Process(pub Child);

impl Process {
    /// Starts the program, and closes the copies of its streams that `command` holds.
    pub fn new(command: &mut Command) -> Self {
        let child = command.spawn().unwrap();
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        Self(child)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: i32) {
        // SAFETY: it takes no pointer, and the child has not been waited for.
        assert_eq!(unsafe { libc::kill(self.id() as i32, signal) }, 0);
    }

    #[track_caller]
    pub fn wait(&mut self) -> std::io::Result<ExitStatus> {
        let started = Instant::now();
        while self.0.try_wait()?.is_none() {
            assert!(started.elapsed() < PATIENCE, "the program did not end");
            thread::sleep(Duration::from_millis(5));
        }
        self.0.wait()
    }

    #[cfg(unix)]
    #[track_caller]
    pub fn stop_with(&mut self, signal: i32) -> ExitStatus {
        self.signal(signal);
        self.wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A program whose output is read as it comes.
pub struct Running {
    pub child: Process,
    pub output: Lines,
    pub log: Lines,
}

impl Running {
    pub fn new(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (output, log) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
        Self { child: Process(child), output: Lines::of(output), log: Lines::of(log) }
    }

    #[cfg(unix)]
    #[track_caller]
    pub fn stop_with(&mut self, signal: i32) -> ExitStatus {
        self.child.stop_with(signal)
    }
}
