//! The output of the commands that run as servers: a timestamped log, and events as JSON.

use std::mem;

use clap::Args;
use serde_json::Value;

use crate::output;

#[derive(Args)]
pub struct JournalFlags {
    /// Print a line of JSON for each event, such as an arrival or a departure
    #[arg(long)]
    json: bool,
    /// Leave timestamps out of the log, for a logger such as journald that adds them
    #[arg(long)]
    no_timestamps: bool,
}

/// Prints a server's events. The server must keep running even if nobody reads them, so nothing
/// here blocks or fails.
pub struct Journal {
    is_json: bool,
    /// The number of events dropped since the last one that was printed.
    dropped: u64,
}

impl Journal {
    pub fn start(flags: &JournalFlags) -> Self {
        if !flags.no_timestamps {
            output::stamp_log();
        }
        Self { is_json: flags.json, dropped: 0 }
    }

    pub fn is_json(&self) -> bool {
        self.is_json
    }

    /// With `--json`, prints `event`, with the time and the number of events dropped before it.
    pub fn event(&mut self, mut event: Value) {
        if !self.is_json {
            return;
        }
        event["time"] = output::timestamp().to_string().into();
        let dropped = mem::take(&mut self.dropped);
        if dropped > 0 {
            event["dropped"] = dropped.into();
        }
        if !output::report(output::harmless_json(&event)) {
            self.dropped = dropped + 1;
        }
    }
}
