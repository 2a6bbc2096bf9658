//! One mistake in a function, as a report gives it.

use crate::program::{Advice, Cause};
use crate::support::Place;

/// A mistake in a function, and its fix.
#[derive(Clone, Debug)]
pub struct Correction {
    pub(super) place: Place,
    pub(super) advice: Advice,
}

impl Correction {
    /// The kind of mistake.
    pub fn cause(&self) -> Cause {
        self.advice.fix.cause()
    }

    /// Its line. In a notebook, that counts from the top of its cell.
    pub fn line(&self) -> u64 {
        self.place.line as u64
    }

    /// Its cell in a notebook, from 1 among all the cells.
    pub fn cell(&self) -> Option<u64> {
        self.place.cell.map(|cell| cell as u64)
    }

    /// What is wrong, in words for the student.
    pub fn why(&self) -> String {
        self.advice.fault()
    }

    /// What to do, in words for the student.
    pub fn fix(&self) -> String {
        self.advice.remedy()
    }

    /// The fix as a line of code, without its indent, where one is known to work. It takes the place
    /// of the line, unless a call is missing: a first call goes above it, and a second below.
    pub fn code(&self) -> Option<&str> {
        self.advice.code.as_deref()
    }
}
