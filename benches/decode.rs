//! Measures `snisnet decode --json` on a repeated capture, and compares it with `cat` of the same
//! output.

#[cfg(unix)]
mod unix {
    use std::fs::{self, File};
    use std::io::{self, Read};
    use std::path::Path;
    use std::process::{Command, Stdio};

    const CAPTURES: [&str; 2] = ["snis001/tour.s2c.bin", "snis068/full.s2c.bin"];
    const INPUT_BYTES: usize = 8 << 20;
    const ROUNDS: usize = 11;

    /// The processor time of all children that have ended, in user and system mode.
    fn children_ms() -> f64 {
        // SAFETY: the struct holds only integers, and the pointer is to it.
        let usage = unsafe {
            let mut usage = std::mem::zeroed();
            libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
            usage
        };
        let ms = |time: libc::timeval| time.tv_sec as f64 * 1e3 + time.tv_usec as f64 / 1e3;
        ms(usage.ru_utime) + ms(usage.ru_stime)
    }

    fn cpu_ms(command: &mut Command, output: Stdio) -> io::Result<f64> {
        let (before, mut child) = (children_ms(), command.stdout(output).spawn()?);
        if let Some(mut pipe) = child.stdout.take() {
            let mut buffer = vec![0; 1 << 16];
            while pipe.read(&mut buffer)? > 0 {}
        }
        if child.wait()?.success() {
            Ok(children_ms() - before)
        } else {
            Err(io::Error::other(format!("{command:?} failed")))
        }
    }

    fn median(mut samples: Vec<f64>) -> f64 {
        samples.sort_by(f64::total_cmp);
        samples[samples.len() / 2]
    }

    fn compare(name: &str) -> io::Result<()> {
        let capture =
            fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name))?;
        let [input, json] = ["decode.bin", "decode.json"]
            .map(|file| Path::new(env!("CARGO_TARGET_TMPDIR")).join(file));
        fs::write(&input, capture.repeat(INPUT_BYTES / capture.len()))?;
        let mut decode = Command::new(env!("CARGO_BIN_EXE_snisnet"));
        cpu_ms(decode.args(["decode", "--json"]).arg(&input), File::create(&json)?.into())?;
        let megabytes = json.metadata()?.len() as f64 / 1e6;

        for (into, output) in [("a pipe", Stdio::piped as fn() -> _), ("/dev/null", Stdio::null)] {
            let (mut decodes, mut cats) = (Vec::new(), Vec::new());
            for _ in 0..ROUNDS {
                decodes.push(cpu_ms(&mut decode, output())?);
                cats.push(cpu_ms(Command::new("cat").arg(&json), output())?);
            }
            let (decode_ms, cat) = (median(decodes), median(cats));
            println!(
                "{name:21} {megabytes:10.0}  {into:9} {decode_ms:7.1} {cat:6.1} {:6.2}",
                decode_ms / cat
            );
        }
        fs::remove_file(input).and(fs::remove_file(json))
    }

    pub fn run() -> io::Result<()> {
        println!("\nCPU is in milliseconds: medians of {ROUNDS} rounds.");
        println!("capture               MB of JSON  into       decode    cat  ratio");
        CAPTURES.into_iter().try_for_each(compare)
    }
}

#[cfg(unix)]
fn main() -> std::io::Result<()> {
    unix::run()
}

#[cfg(not(unix))]
fn main() {
    eprintln!("SKIPPED the decode benchmark: it needs cat");
}
