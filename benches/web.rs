//! Measures `snisnet web` with thirty pages: its processor time, the bytes that it sends, and how
//! long a command takes through it, beside the same bytes sent directly.
//!
//! The game is a replay of the original server's default universe. Given an address, it is that
//! server, in which a new ship flies in circles with every sensor at its full range.

#[cfg(target_os = "linux")]
mod linux {
    use std::error::Error;
    use std::io::{self, BufRead, BufReader, Read, Write};
    use std::net::{SocketAddr, TcpListener, TcpStream};
    use std::process::{Child, Command, Stdio};
    use std::sync::Arc;
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    use std::sync::mpsc::{Receiver, Sender, channel};
    use std::time::{Duration, Instant};
    use std::{env, fs, thread};

    use serde_json::json;
    use snisnet::bridge::{snis068, station};
    use tungstenite::WebSocket;
    use tungstenite::client::IntoClientRequest;
    use tungstenite::protocol::Role;

    type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

    const ROOT: &str = env!("CARGO_MANIFEST_DIR");
    const STATIONS: [&str; 7] =
        ["navigation", "weapons", "engineering", "science", "comms", "damcon", "captain"];
    const PAGES: usize = 30;
    /// The command that is timed. Its request is easy to recognise, and it is sent this often.
    const PROBE: &str = "aim 12.34 5.67";
    const PROBE_PERIOD: Duration = Duration::from_millis(37);
    const PROBES: usize = 400;
    /// What the stations do before the measurement, by their index.
    const ORDERS: [(usize, &str); 7] = [
        (2, "preset 1"),
        (2, "power sensors full"),
        (2, "coolant sensors full"),
        (3, "zoom science full"),
        (3, "sweep on"),
        (0, "throttle full"),
        (0, "steer yaw 0.3"),
    ];

    struct Program(Child);

    impl Program {
        /// Starts the tool, and returns the first word of its output that contains `sign`.
        fn start(arguments: &[&str], sign: &str) -> Result<(Self, String)> {
            let mut command = Command::new(env!("CARGO_BIN_EXE_snisnet"));
            command.args(arguments).args(["--bind", "127.0.0.1:0"]);
            let mut program = Self(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
            let output = BufReader::new(program.0.stdout.as_mut().ok_or("no output")?);
            let find =
                |line: String| line.split(' ').find(|it| it.contains(sign)).map(String::from);
            let word = output.lines().map_while(io::Result::ok).find_map(find);
            Ok((program, word.ok_or("the tool did not start")?))
        }

        fn cpu_time(&self) -> Result<Duration> {
            let statistics = fs::read_to_string(format!("/proc/{}/schedstat", self.0.id()))?;
            Ok(Duration::from_nanos(statistics.split(' ').next().unwrap_or_default().parse()?))
        }
    }

    impl Drop for Program {
        fn drop(&mut self) {
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }

    /// Reads a connection, passes it on, and reports when `probe` arrives.
    fn watch(mut from: TcpStream, mut to: impl Write, probe: &[u8], tell: &Sender<Instant>) {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            if buffer[..count].windows(probe.len()).any(|bytes| bytes == probe) {
                let _ = tell.send(Instant::now());
            }
            let _ = to.write_all(&buffer[..count]);
        }
    }

    /// Stands in front of the server. Its first connection is the baseline, which goes no further.
    fn tap(server: SocketAddr, probe: Vec<u8>) -> Result<(SocketAddr, Receiver<Instant>)> {
        let (listener, (tell, told)) = (TcpListener::bind("127.0.0.1:0")?, channel());
        let address = listener.local_addr()?;
        thread::spawn(move || -> Result<()> {
            let (direct, watched) = (listener.accept()?.0, (probe.clone(), tell.clone()));
            thread::spawn(move || watch(direct, io::sink(), &watched.0, &watched.1));
            loop {
                let (gateway, game) = (listener.accept()?.0, TcpStream::connect(server)?);
                gateway.set_nodelay(true).and(game.set_nodelay(true))?;
                let (mut source, mut sink) = (game.try_clone()?, gateway.try_clone()?);
                thread::spawn(move || {
                    let _ = io::copy(&mut source, &mut sink);
                    sink.shutdown(std::net::Shutdown::Both)
                });
                watch(gateway, &game, &probe, &tell);
                let _ = game.shutdown(std::net::Shutdown::Both);
            }
        });
        Ok((address, told))
    }

    struct Page {
        commands: WebSocket<TcpStream>,
        bytes: Arc<AtomicU64>,
    }

    impl Page {
        /// Returns once the page is aboard. A thread goes on reading and acknowledging, as a page does.
        fn open(link: &str, station: &str) -> Result<Self> {
            let (origin, query) = link.split_once("/?").ok_or("no link")?;
            let host = origin.trim_start_matches("http://");
            let mut request = format!("ws://{host}/ws?{query}").into_client_request()?;
            request.headers_mut().insert("Origin", origin.parse()?);
            let stream = TcpStream::connect(host)?;
            stream.set_nodelay(true)?;
            let commands = WebSocket::from_raw_socket(stream.try_clone()?, Role::Client, None);
            let mut socket = tungstenite::client(request, stream).map_err(|it| it.to_string())?.0;
            socket.send(json!({ "station": station }).to_string().into())?;
            let (bytes, (tell, told)) = (Arc::new(AtomicU64::new(0)), channel());
            let counter = Arc::clone(&bytes);
            thread::spawn(move || -> Result<()> {
                loop {
                    for _ in 0..5 {
                        let text = socket.read()?.into_text()?;
                        // The frame's header has four bytes.
                        counter.fetch_add(text.len() as u64 + 4, Relaxed);
                        if text.contains(r#""phase":"aboard""#) {
                            let _ = tell.send(());
                        }
                    }
                    socket.send(r#"{"seen":5}"#.into())?;
                }
            });
            told.recv_timeout(Duration::from_secs(60))?;
            Ok(Self { commands, bytes })
        }

        fn command(&mut self, line: &str) -> Result<()> {
            Ok(self.commands.send(json!({ "command": line }).to_string().into())?)
        }
    }

    /// The bytes of the page and of every file that it loads, with their HTTP headers.
    fn first_load(link: &str) -> Result<u64> {
        let (host, token) =
            link.trim_start_matches("http://").split_once("/?t=").ok_or("no link")?;
        let list = fs::read_to_string(format!("{ROOT}/src/bin/snisnet/web/files.rs"))?;
        let names =
            list.lines().filter_map(|line| line.trim().strip_prefix('"')?.strip_suffix('"'));
        let paths = names.chain(["invitation.svg"]).map(|name| format!("/{token}/{name}"));
        let fetch = |path: String| {
            let mut stream = TcpStream::connect(host)?;
            write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\n\r\n")?;
            Ok(io::copy(&mut stream, &mut io::sink())?)
        };
        paths.chain([format!("/?t={token}")]).map(fetch).sum()
    }

    pub fn run() -> Result<()> {
        let capture = format!("{ROOT}/tests/data/snis068/full.s2c.bin");
        let replay = ["replay", &capture, "--loop", "--no-lobby", "--no-advertise"];
        let (_replay, game) = match env::args().skip(1).find(|word| !word.starts_with('-')) {
            Some(address) => (None, address),
            None => {
                Program::start(&replay, "127.0.0.1:").map(|(it, address)| (Some(it), address))?
            }
        };
        let requests = PROBE.parse::<station::command::Command>()?.requests(&snis068::GAME, b"")?;
        let probe = requests[0].bytes();
        let (tapped, arrivals) = tap(game.parse()?, probe.into())?;
        let mut direct = TcpStream::connect(tapped)?;
        direct.set_nodelay(true)?;
        let web = format!("web {tapped} --protocol SNIS068 --ship Bench --create --loopback");
        let (gateway, link) = Program::start(&web.split(' ').collect::<Vec<_>>(), "http://")?;
        let seats = STATIONS.iter().cycle().take(PAGES);
        let mut pages =
            seats.map(|station| Page::open(&link, station)).collect::<Result<Vec<_>>>()?;
        for (index, line) in ORDERS {
            pages[index].command(line)?;
        }
        thread::sleep(Duration::from_secs(5));

        let time = |send: &mut dyn FnMut() -> Result<()>| -> Result<Duration> {
            let sent = Instant::now();
            send()?;
            Ok(arrivals.recv_timeout(Duration::from_secs(5))? - sent)
        };
        let bytes_before: Vec<_> = pages.iter().map(|page| page.bytes.load(Relaxed)).collect();
        let (started, cpu_before) = (Instant::now(), gateway.cpu_time()?);
        let (mut through, mut baseline) = (Vec::new(), Vec::new());
        for _ in 0..PROBES {
            through.push(time(&mut || pages[1].command(PROBE))?);
            thread::sleep(PROBE_PERIOD / 2);
            baseline.push(time(&mut || Ok(direct.write_all(probe)?))?);
            thread::sleep(PROBE_PERIOD / 2);
        }
        let (seconds, cpu) = (started.elapsed().as_secs_f64(), gateway.cpu_time()? - cpu_before);

        let share = 100.0 * cpu.as_secs_f64() / seconds;
        println!("\n{PAGES} pages for {seconds:.0} s: {share:.1}% of a core");
        for ((station, page), before) in STATIONS.iter().zip(&pages).zip(bytes_before) {
            let rate = (page.bytes.load(Relaxed) - before) as f64 / 1e3 / seconds;
            println!("{station:12} {rate:5.1} kB/s");
        }
        println!("a command, in ms      median    99%   most");
        for (way, mut times) in [("through the gateway", through), ("directly", baseline)] {
            times.sort();
            let [median, high, most] =
                [PROBES / 2, PROBES * 99 / 100, PROBES - 1].map(|at| times[at].as_secs_f64() * 1e3);
            println!("{way:21} {median:6.2} {high:6.2} {most:6.2}");
        }
        println!("first load: {} kB", first_load(&link)? / 1000);
        Ok(())
    }
}

#[cfg(target_os = "linux")]
fn main() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    linux::run()
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("SKIPPED the web benchmark: it reads processor time from /proc");
}
