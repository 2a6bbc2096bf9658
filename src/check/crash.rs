//! The messages with which programs in common languages die.

use crate::code::Advice;
use crate::language::{Message, Phrase};

const ENDLESS: [&str; 9] = [
    "recursionerror",
    "maximum recursion depth",
    "stackoverflow",
    "stack overflow",
    "stack level too deep",
    "maximum call stack",
    "too much recursion",
    "overflowed its stack",
    "nested too deep",
];
const OTHERS: [&str; 11] = [
    "traceback (most recent",
    "exception in thread",
    "unhandled exception",
    "segmentation fault",
    "panicked at",
    "fatal error",
    "bus error",
    "(core dumped)",
    "terminate called",
    "runtime error",
    "*** exception",
];
/// These are a crash only as a line's first word.
const OPENINGS: [&str; 3] = ["panic:", "killed", "aborted"];
/// A longer line is prose that speaks of a crash.
const MOST_WORDS: usize = 24;

#[derive(Clone, Copy)]
pub struct Crash {
    pub line: u32,
    /// How many records come before its first line.
    pub record: usize,
    severity: Severity,
}

/// How useful a line of a crash is to quote, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Severity {
    Death,
    Error,
    Endless,
}

impl Crash {
    /// Keeps the most useful line of a crash. Returns whether this is a line of a crash.
    pub fn note(crash: &mut Option<Self>, line: u32, record: usize, text: &str) -> bool {
        let Some(severity) = severity(text) else {
            return false;
        };
        if crash.is_none_or(|known| severity > known.severity) {
            let record = crash.map_or(record, |known| known.record);
            *crash = Some(Self { line, record, severity });
        }
        true
    }

    /// `text` is that of its line.
    pub fn advice(self, text: String) -> Advice {
        let why = Phrase::Detail.with([Phrase::WhyCrash.into(), Message::Name(text)]);
        Advice::new(why, (self.severity == Severity::Endless).then(|| Phrase::FixEndless.into()))
    }
}

fn severity(text: &str) -> Option<Severity> {
    let text = text.trim().to_lowercase();
    let (first, words) = (text.split(' ').next()?, text.split(' ').count());
    let has_any = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    let is_named = ["error:", "exception:"].iter().any(|ending| first.ends_with(ending));
    if words > MOST_WORDS || text.ends_with('.') && words > 8 && !text.contains(':') {
        None
    } else if has_any(&ENDLESS) {
        Some(Severity::Endless)
    } else if is_named {
        Some(Severity::Error)
    } else {
        (OPENINGS.contains(&first) || has_any(&OTHERS)).then_some(Severity::Death)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_error_is_kept_rather_than_the_line_that_announces_it() {
        let mut crash = None;
        let lines = ["A -> C", "Traceback (most recent call last):", "KeyError: 'B'", "Aborted"];
        for (number, text) in (1..).zip(lines) {
            Crash::note(&mut crash, number, number as usize, text);
        }
        assert_eq!(crash.map(|crash| (crash.line, crash.record)), Some((3, 2)));
    }
}
