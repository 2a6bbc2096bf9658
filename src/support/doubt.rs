//! Whatever could change a verdict, and was not settled.

use std::fmt;

/// A line of a file, or of a notebook's cell. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub cell: Option<usize>,
    pub line: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.cell.iter().try_for_each(|cell| write!(f, "cell {cell}, "))?;
        write!(f, "line {}", self.line)
    }
}

/// The evaluator makes many, so its reasons are an enum. Everywhere else they are words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Doubt<Reason = String> {
    pub place: Option<Place>,
    pub reason: Reason,
}

impl<Reason> Doubt<Reason> {
    /// A doubt about the answer as a whole.
    pub fn new(reason: impl Into<Reason>) -> Self {
        Self { place: None, reason: reason.into() }
    }

    pub fn on(line: usize, reason: impl Into<Reason>) -> Self {
        Self { place: Some(Place { cell: None, line }), reason: reason.into() }
    }

    /// 0 if it has none.
    pub fn line(&self) -> usize {
        self.place.map_or(0, |place| place.line)
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.place.iter().try_for_each(|place| write!(f, "{place}: "))?;
        f.write_str(&self.reason)
    }
}
