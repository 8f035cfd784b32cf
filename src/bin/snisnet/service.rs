//! What the commands that run unattended share: a dated log, and events for programs.

use std::mem;

use clap::{Args, Command};
use serde_json::Value;

use crate::output;

#[derive(Args)]
pub struct JournalFlags {
    /// Print a line of JSON for each coming and going
    #[arg(long)]
    json: bool,
    /// Leave the time out of the log, for a journal that adds its own
    #[arg(long)]
    no_timestamps: bool,
}

/// A service's account of itself. Players need the service whatever becomes of that, so nothing
/// here waits or fails.
pub struct Journal {
    is_json: bool,
    /// Events since the last one that there was room for.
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

    /// With `--json`, prints this object, with the time and the size of any gap before it.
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

/// Gives a function that rewrites the library's `max_clients` as `--max-clients`, and so for each
/// of `Flags`. A peer's text stands in quotes, and is left as it is.
pub fn name_flags<Flags: Args>() -> impl Fn(String) -> String {
    let flags = Flags::augment_args(Command::new("flags"));
    let is_in_name = |character: char| character.is_ascii_alphanumeric() || character == '_';
    move |mut text| {
        let ours = text.split_off(text.rfind('"').unwrap_or(0));
        for piece in ours.split_inclusive(|character| !is_in_name(character)) {
            let word = piece.trim_end_matches(|character| !is_in_name(character));
            match flags.get_arguments().find(|flag| flag.get_id() == word) {
                Some(_) => text.extend(["--", &word.replace('_', "-"), &piece[word.len()..]]),
                None => text.push_str(piece),
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_whole_words_become_flags() {
        let text = r#"left "no_timestamps": (no_timestamps), no_timestamps_2"#;
        let expected = r#"left "no_timestamps": (--no-timestamps), no_timestamps_2"#;
        assert_eq!(name_flags::<JournalFlags>()(text.into()), expected);
    }
}
