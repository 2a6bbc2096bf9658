//! Why a command stops, and what it says on stderr.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use crate::Error;

/// What Windows says of a file that another program holds open.
const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Clone, Debug)]
pub enum Failure {
    /// The reader has all that it wants.
    ClosedPipe,
    /// The verdicts have been printed, and one is wrong.
    FailedCheck,
    Trouble(Error),
}

impl Failure {
    pub fn new(message: impl Display, hint: impl Display) -> Self {
        Self::Trouble(Error::new(message.to_string(), hint.to_string()))
    }

    pub fn writing(place: impl Display, error: io::Error) -> Self {
        let hint = match error.kind() {
            ErrorKind::BrokenPipe => return Self::ClosedPipe,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                "free some space, or write less"
            }
            _ if cfg!(windows)
                && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION)) =>
            {
                "close it in any program that has it open, or write to a place that you may change"
            }
            _ => "write to a place that you may change",
        };
        match error.downcast::<Error>() {
            Ok(refusal) => refusal.into(),
            Err(error) => Self::new(format!("cannot write {place}: {error}"), hint),
        }
    }

    /// Says where in a larger job the trouble is.
    pub fn within(self, place: impl Display) -> Self {
        match self {
            Self::Trouble(error) => Self::Trouble(error.within(place)),
            other => other,
        }
    }

    pub fn print(&self) {
        if let Self::Trouble(error) = self {
            tell(format_args!("error: {}\nhint: {}", error.message(), error.hint()));
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Trouble(error)
    }
}

/// An I/O error with no path attached is one of stdout.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::writing("to stdout", error)
    }
}

/// The warning for flags that something takes no notice of.
pub fn no_effect(flags: &[&str], on: impl Display) -> Option<String> {
    let verb = match flags.len() {
        0 => return None,
        1 => "has",
        _ => "have",
    };
    Some(format!("--{} {verb} no effect on {on}", flags.join(", --")))
}

pub fn warn(message: impl Display) {
    tell(format_args!("warning: {message}"));
}

/// Like `eprintln!`, but a closed stderr does not stop the work.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", harmless(&message.to_string()));
}

/// Lines of text without the controls that a file's name could send to a terminal.
pub fn harmless(text: &str) -> String {
    text.replace(|sign: char| sign.is_control() && !matches!(sign, '\n' | '\t'), "\u{fffd}")
}
