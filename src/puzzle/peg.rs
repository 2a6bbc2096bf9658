//! A peg's name, and the stack of disks on it.

use std::fmt;
use std::str::FromStr;

use super::MAX_PEGS;
use crate::Error;

/// One of up to eight pegs. It parses from `1` to `8` or `A` to `H`, and displays as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PegId(u8);

impl PegId {
    /// The peg with this number, counted from 1 at the left; `None` outside 1 to 8.
    pub fn new(number: u8) -> Option<Self> {
        (1..=MAX_PEGS).contains(&number).then(|| Self(number - 1))
    }

    /// The peg's number, counted from 1 at the left.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub(crate) const fn at(index: u8) -> Self {
        Self(index)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// Of three pegs, the one that is neither this nor `other`.
    pub(crate) fn third(self, other: Self) -> Self {
        Self(3 - self.0 - other.0)
    }
}

impl fmt::Display for PegId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl FromStr for PegId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().to_ascii_uppercase().as_bytes() {
            [digit @ b'1'..=b'8'] => Ok(Self(digit - b'1')),
            [letter @ b'A'..=b'H'] => Ok(Self(letter - b'A')),
            _ => Err(Error::new(
                format!("`{text}` is not a peg"),
                "use 1 to 3 or A to C, or up to 8 or H with --pegs",
            )),
        }
    }
}

/// The disks on one peg, a bit for each. They always lie in order of size, so a set is a stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stack(u64);

impl Stack {
    /// The disks `smallest..=largest`.
    pub fn tower(smallest: u8, largest: u8) -> Self {
        Self(u64::MAX >> (64 - largest) & u64::MAX << (smallest - 1))
    }

    pub fn top(self) -> Option<u8> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as u8 + 1)
    }

    pub fn height(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn holds(self, disk: u8) -> bool {
        self.0 >> (disk - 1) & 1 == 1
    }

    pub fn push(&mut self, disks: Self) {
        self.0 |= disks.0;
    }

    pub fn pop(&mut self, disks: Self) {
        self.0 &= !disks.0;
    }

    pub fn bottom_first(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let bit = self.0.checked_ilog2()?;
            self.0 ^= 1 << bit;
            Some(bit as u8 + 1)
        })
    }
}

/// Checks that `names`, if any are given, tell the pegs apart.
pub(crate) fn check_peg_names(names: &[String], pegs: u8) -> Result<(), Error> {
    let usable = names
        .iter()
        .map(|name| name.trim().to_lowercase())
        .filter(|name| !name.is_empty());
    let distinct = usable.collect::<std::collections::HashSet<_>>().len();
    if names.is_empty() || (names.len(), distinct) == (pegs.into(), pegs.into()) {
        return Ok(());
    }
    Err(Error::new(
        format!(
            "--peg-names `{}` does not name {pegs} pegs",
            names.join(",")
        ),
        format!("give {pegs} different names from left to right, with commas between"),
    ))
}
