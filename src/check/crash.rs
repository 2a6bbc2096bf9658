//! The messages with which programs in common languages die.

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
    pub is_endless: bool,
}

impl Crash {
    /// Keeps the first line of a crash, or the one that says that the recursion has no end.
    pub fn note(crash: &mut Option<Self>, line: u32, record: usize, text: &str) {
        let text = text.trim().to_lowercase();
        let first = text.split(' ').next().unwrap_or("");
        let is_endless = ENDLESS.iter().any(|own| text.contains(own));
        let is_named = first.len() > "error:".len()
            && (first.ends_with("error:") || first.ends_with("exception:"));
        let is_crash = is_endless
            || is_named
            || OPENINGS.contains(&first)
            || OTHERS.iter().any(|own| text.contains(own));
        let is_prose = text.split(' ').count() > MOST_WORDS
            || text.ends_with('.') && text.split(' ').count() > 8 && !text.contains(':');
        if is_crash && !is_prose && crash.is_none_or(|known| is_endless && !known.is_endless) {
            let record = crash.map_or(record, |known| known.record);
            *crash = Some(Self {
                line,
                record,
                is_endless,
            });
        }
    }

    pub fn advice(self, text: &str) -> String {
        let cure = if self.is_endless {
            "its recursion never ends, so add a base case and pass one disk fewer to each call"
        } else {
            "mend that first"
        };
        format!("the program crashed (line {}, `{text}`); {cure}", self.line)
    }
}
