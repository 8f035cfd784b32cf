//! Parsing durations and sizes.

use std::time::Duration;

/// A duration such as `3`, `0.5`, `500ms`, `10m` or `1h 30m`. Without a unit it is in seconds.
pub fn seconds(text: &str) -> Result<Duration, String> {
    // Convert to lower case, since `humantime` reads 10M as ten months.
    let text = text.trim().to_lowercase();
    let duration = match text.trim_end_matches('s').parse() {
        Ok(number) => Duration::try_from_secs_f64(number).ok(),
        // `humantime` would read "1 30s" as 130 seconds.
        Err(_) if separator(&text) == Some(' ') || !text.starts_with(is_numeric) => None,
        Err(_) => humantime::parse_duration(&format!("0{text}")).ok(),
    };
    duration.ok_or_else(|| {
        "expected a number of seconds, such as 3 or 0.5, or a time such as 500ms or 10m".into()
    })
}

/// A time limit. Zero is refused, since it could mean "at once" or "never".
pub fn timeout(text: &str) -> Result<Duration, String> {
    let limit = Some(seconds(text)?).filter(|limit| !limit.is_zero());
    limit.ok_or_else(|| "expected a number of seconds above 0".into())
}

/// A number of bytes, such as `4096`, `256K` or `1.5 MiB`. K, KB and KiB are all 1024.
pub fn size(text: &str) -> Result<usize, String> {
    let text = text.trim();
    let bytes = text.parse().ok().or_else(|| {
        // `parse-size` would round 1.500 bytes to 2, and would ignore a space between digits.
        let has_multiplier = text.trim_end_matches(['b', 'B', ' ']).ends_with(char::is_alphabetic);
        let is_clear = separator(text).is_none_or(|mark| mark == '.' && has_multiplier);
        let bytes = parse_size::Config::new().with_binary().parse_size(text).ok();
        bytes.filter(|_| is_clear)?.try_into().ok()
    });
    bytes.ok_or_else(|| "expected a number of bytes, such as 4096, 256K or 1.5M".into())
}

/// If `text` is an ambiguous number, returns advice on how to write it.
pub fn ambiguity(text: &str) -> Option<&'static str> {
    let number = text.trim().trim_end_matches(|unit: char| unit.is_alphabetic() || unit == '%');
    let groups: Vec<_> = number.trim().split([',', '.', ':', ' ']).collect();
    if !groups.iter().all(|group| group.parse::<i64>().is_ok()) {
        return None;
    }
    match (separator(number)?, &groups[..]) {
        (',', _) => Some("a comma could mark thousands or a fraction; write 1500 or 1.5"),
        ('.', [_, last]) if last.len() == 3 => {
            Some("this point could mark thousands or a fraction; write 1500 or 1.5")
        }
        (':', [_, _]) => Some("1:30 could be hours or minutes; write 1h30m or 1m30s"),
        (' ', _) => Some("a space could mark thousands or part two numbers; leave it out"),
        _ => None,
    }
}

fn is_numeric(character: char) -> bool {
    character.is_ascii_digit() || character == '.'
}

/// The first separator between two runs of digits, not counting units. Any whitespace is returned
/// as a space.
fn separator(text: &str) -> Option<char> {
    let inner = text.trim_matches(|character: char| !character.is_ascii_digit());
    let gaps = inner.split(|character: char| character.is_ascii_digit());
    let mut marks = gaps.filter(|gap| !gap.is_empty() && !gap.contains(char::is_alphabetic));
    marks.next().map(|gap| gap.trim().chars().next().unwrap_or(' '))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_are_read_with_or_without_a_unit() {
        for (milliseconds, texts) in [
            (500, &["0.5", ".5", "0.5s", "500ms", "500 MS", "5e-1", "+0.5"][..]),
            (1500, &["1.5", "1.500", " 1.5 s\r", "1s500ms"]),
            (10_000, &["010", "10S", "10 seconds"]),
            (600_000, &["10m", "10M", "10 min"]),
            (5_400_000, &["1h30m", "1h 30m", "1.5h"]),
            (30_000, &[".5m"]),
        ] {
            for text in texts {
                assert_eq!(seconds(text), Ok(Duration::from_millis(milliseconds)), "{text}");
            }
        }
        for text in ["", "s", "m", "-1", "-1m", "nan", "inf", "1,5", "1 30s", "1:30", "1m30", "5x"]
        {
            assert!(seconds(text).is_err(), "{text}");
        }
    }

    #[test]
    fn size_suffixes_are_powers_of_1024() {
        for text in ["262144", "+262144", "0262144", "256K", "256k", "256 KiB", "256kB", "0.25M"] {
            assert_eq!(size(text), Ok(256 * 1024), "{text}");
        }
        for text in ["", "K", "-1", "1.500", "1.5B", "1,5K", "1 500", "99999E"] {
            assert!(size(text).is_err(), "{text}");
        }
    }

    #[test]
    fn only_numbers_with_two_readings_are_called_ambiguous() {
        for text in ["1,500", "1,5s", "1,000,000", "1.500", "1:30", "1 500", "80,5 %"] {
            assert!(ambiguity(text).is_some(), "{text}");
        }
        for text in ["70000", "1.5", "a,b", "10.0.0.300", "10.0.0.1:0", "soon", ""] {
            assert_eq!(ambiguity(text), None, "{text}");
        }
    }
}
