//! Splitting a typed line into words, and suggesting a word for a typo.

use std::fmt;

use crate::text::{Printable, shortened};

/// The share of a word's letters that must be right for it to count as a typo.
const LEAST_LIKENESS: f64 = 0.6;
/// An error quotes at most this much of a bad line.
const MOST_QUOTED_BYTES: usize = 40;

/// Strips whitespace and a byte-order mark from a line. Returns `None` for a blank line or a comment.
pub fn content(line: &str) -> Option<&str> {
    let line = line.trim_matches(|edge: char| edge.is_whitespace() || edge == '\u{feff}');
    Some(line).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The candidate that `typed` is most likely a typo for, if it resembles any.
pub fn nearest<'a>(typed: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(MOST_QUOTED_BYTES).collect();
    let likeness = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        let is_abbreviation = typed.len() >= 3 && candidate.starts_with(&typed);
        let least = if is_abbreviation { LEAST_LIKENESS } else { 0.0 };
        strsim::normalized_damerau_levenshtein(&typed, &candidate).max(least)
    };
    let alike = candidates.map(|it| (likeness(it), it)).filter(|(it, _)| *it >= LEAST_LIKENESS);
    alike.min_by(|(one, _), (other, _)| other.total_cmp(one)).map(|(_, candidate)| candidate)
}

/// What follows `name` at the start of `text`. Letter case does not matter, nor does the way in
/// which the name's words are joined. An `=` or a `:` may follow it.
pub(super) fn after_name<'a>(mut text: &'a str, name: &str) -> Option<&'a str> {
    for (place, word) in name.split([' ', '-']).enumerate() {
        if place > 0 {
            text = text.trim_start_matches(|gap: char| gap.is_whitespace() || "-_".contains(gap));
        }
        let (start, rest) = text.split_at_checked(word.len())?;
        text = start.eq_ignore_ascii_case(word).then_some(rest)?;
    }
    let is_whole = text.is_empty() || text.starts_with(char::is_whitespace);
    text.strip_prefix(['=', ':']).or(is_whole.then_some(text))
}

/// Takes the next word, unless only a comment is left. A comma after it is dropped.
pub(super) fn next_word<'a>(text: &mut &'a str) -> Option<&'a str> {
    let rest = content(text)?;
    let end = rest.find(|end: char| end.is_whitespace() || end == '#').unwrap_or(rest.len());
    *text = &rest[end..];
    Some(rest[..end].strip_suffix(',').unwrap_or(&rest[..end]))
}

/// A text without the one pair of quotation marks that may stand around it.
pub(super) fn unquoted(text: &str) -> &str {
    let inside = |(open, close)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inner: &&str| !inner.contains(close))
    };
    [('"', '"'), ('\'', '\''), ('“', '”')].into_iter().find_map(inside).unwrap_or(text)
}

/// Shows typed text in an error: in quotation marks, shortened, and safe to print.
pub(super) struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = shortened(self.0.as_bytes(), MOST_QUOTED_BYTES);
        write!(f, "\"{}{}\"", Printable(start), if start.len() < self.0.len() { "..." } else { "" })
    }
}
