//! The values that say where a puzzle starts and ends.

use std::str::FromStr;

use crate::{PegId, Position};

/// A peg, and how the user called it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedPeg {
    pub id: PegId,
    pub is_letter: bool,
}

impl FromStr for TypedPeg {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self, crate::Error> {
        Ok(Self { id: text.parse()?, is_letter: text.contains(char::is_alphabetic) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Peg(TypedPeg),
    Any,
}

impl FromStr for Target {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self, crate::Error> {
        if text.eq_ignore_ascii_case("any") { Ok(Self::Any) } else { text.parse().map(Self::Peg) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Typed(Position),
    Random,
}

impl End {
    pub fn typed(self) -> Option<Position> {
        match self {
            Self::Typed(position) => Some(position),
            Self::Random => None,
        }
    }
}

impl FromStr for End {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self, crate::Error> {
        if text.eq_ignore_ascii_case("random") {
            Ok(Self::Random)
        } else {
            text.parse().map(Self::Typed)
        }
    }
}
