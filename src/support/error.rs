//! The error for a request that cannot be met.

use std::path::Path;
use std::{fmt, io};

/// Why a request cannot be met, and the way out.
///
/// A hint names a setting by its command-line flag. The method of [`Options`](crate::Options)
/// has the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    hint: String,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { message: message.into(), hint: hint.into() }
    }

    /// An `error` that wraps one of these is passed on, since the trouble is then not the file's.
    pub(crate) fn reading(path: &Path, error: io::Error) -> Self {
        error.downcast().unwrap_or_else(|error| {
            let hint = match error.kind() {
                io::ErrorKind::NotFound => "check its spelling, and which folder it is in",
                _ => "give the name of a file that you may read",
            };
            Self::new(format!("cannot read {}: {error}", path.display()), hint)
        })
    }

    /// Says where the trouble is.
    pub(crate) fn within(self, place: impl fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        self.within(format_args!("line {line}"))
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do instead.
    pub fn hint(&self) -> &str {
        &self.hint
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}; {}", self.message, self.hint)
    }
}

impl std::error::Error for Error {}

impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        Self::other(error)
    }
}
