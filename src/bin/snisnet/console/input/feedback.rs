//! Breaking the loop in which a panel answers each error with a line that causes another error.
//!
//! A panel may echo what it reads, whole or in pieces, or reply `OK` to every line.

use std::time::{Duration, Instant};

use crate::output;

/// How the console's own lines start, on standard output and on standard error.
const EVENT_START: &[u8] = b"{\"event\":";
const COMPLAINT_START: &[u8] = b"snisnet: ";

/// From a link, at most `MAX_BAD_LINES` bad lines are reported in each `WINDOW`.
const MAX_BAD_LINES: u32 = 10;
const WINDOW: Duration = Duration::from_secs(10);

/// Drops the lines that are answers to the console's output. It never drops a valid command.
pub struct FeedbackFilter {
    /// Whether the input is a serial port or a socket. In a script, every bad line is reported.
    is_link: bool,
    window_start: Option<Instant>,
    bad_lines_in_window: u32,
    has_warned_of_echo: bool,
}

impl FeedbackFilter {
    pub fn new(is_link: bool) -> Self {
        Self { is_link, window_start: None, bad_lines_in_window: 0, has_warned_of_echo: false }
    }

    /// Whether to pass a line on: a valid one to be obeyed, or a bad one to be reported.
    pub fn admits(&mut self, line: &[u8], is_valid: bool, now: Instant) -> bool {
        let contains = |part: &[u8]| line.windows(part.len()).any(|window| window == part);
        let is_echo = line.starts_with(EVENT_START)
            || !is_valid && (contains(EVENT_START) || contains(COMPLAINT_START));
        if is_echo && !self.has_warned_of_echo {
            self.has_warned_of_echo = true;
            output::note("warning: the input echoes the console's output; those lines are ignored");
        }
        !is_echo && (is_valid || !self.is_link || self.may_report(now))
    }

    fn may_report(&mut self, now: Instant) -> bool {
        if self.window_start.is_none_or(|start| now >= start + WINDOW) {
            (self.window_start, self.bad_lines_in_window) = (Some(now), 0);
        }
        self.bad_lines_in_window = self.bad_lines_in_window.saturating_add(1);
        if self.bad_lines_in_window == MAX_BAD_LINES + 1 {
            output::note(format_args!(
                "warning: the input has many bad lines; only {MAX_BAD_LINES} are reported every \
                 {WINDOW:?}. Check the baud rate, and that the panel does not reply to what it reads"
            ));
        }
        self.bad_lines_in_window <= MAX_BAD_LINES
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn echoes_are_dropped_and_a_command_that_quotes_one_is_not() {
        let (mut filter, now) = (FeedbackFilter::new(false), Instant::now());
        assert!(!filter.admits(br#"{"event":"ship","fuel":1.0}"#, true, now));
        assert!(!filter.admits(br#"got: {"event":"err"#, false, now));
        assert!(!filter.admits(b"snisnet: line 3: no such command", false, now));
        assert!(filter.admits(br#"say {"event":"hit"}"#, true, now));
    }

    #[test]
    fn only_a_links_bad_lines_are_limited_and_only_for_a_while() {
        let now = Instant::now();
        let reported = |filter: &mut FeedbackFilter, now| {
            (0..100).filter(|_| filter.admits(b"OK", false, now)).count()
        };
        assert_eq!(reported(&mut FeedbackFilter::new(false), now), 100);
        let link = &mut FeedbackFilter::new(true);
        assert_eq!(reported(link, now), 10);
        assert!(link.admits(b"engage", true, now));
        assert_eq!(reported(link, now + WINDOW / 2), 0);
        assert_eq!(reported(link, now + WINDOW), 10);
    }
}
