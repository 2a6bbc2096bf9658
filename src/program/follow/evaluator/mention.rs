//! What an expression mentions: pegs, numbers, telling words and guesses.

use crate::code::Role;
use crate::program::follow::guess::{Guess, Unknown};
use crate::program::follow::step::Step;
use crate::program::read::syntax::Site;
use crate::program::read::words::Word;

/// A peg that an expression names.
#[derive(Clone, Copy, Debug)]
pub(super) struct NamedPeg {
    /// The place of its parameter. Two parameters may be given one peg.
    pub place: usize,
    pub index: i32,
    pub site: Site,
    /// Its role in a pop, a push or an assignment.
    pub action: Option<Role>,
    /// Whether it is the result of a function of the peg, as `a.top()` is.
    pub is_derived: bool,
    /// Whether it is only a part of a text that is being built.
    pub is_written: bool,
}

impl NamedPeg {
    pub fn is(self, other: Self) -> bool {
        (self.place, self.index) == (other.place, other.index)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Mention {
    Peg(NamedPeg),
    /// A number that follows from the count.
    Count(i128),
    Word(Word),
    Hole(Option<usize>),
    /// A value that is not known.
    Blank,
    /// The result of the function's own call with this index, and whether it was just made.
    Result(usize, bool),
    /// A move that a helper makes.
    Made(Step),
    /// The other mentions were passed to an unknown function on this line.
    PassedToUnknown(usize),
    /// Any move that is read from the other mentions depends on this guess.
    Guess(Guess),
}

impl Mention {
    pub fn peg(&self) -> Option<NamedPeg> {
        match *self {
            Self::Peg(peg) => Some(peg),
            _ => None,
        }
    }

    pub fn made(&self) -> Option<Step> {
        match *self {
            Self::Made(step) => Some(step),
            _ => None,
        }
    }

    pub fn guess(&self) -> Option<Guess> {
        match *self {
            Self::Guess(guess) => Some(guess),
            _ => None,
        }
    }

    pub fn unknown_call(&self) -> Option<Guess> {
        match *self {
            Self::PassedToUnknown(line) => Some(Unknown::Helper.on(line)),
            _ => None,
        }
    }

    pub fn is_result(&self) -> bool {
        matches!(self, Self::Result(..))
    }

    pub fn is(&self, wanted: Word) -> bool {
        matches!(self, Self::Word(word) if *word == wanted)
    }
}

/// The pegs among some mentions, each once, in the order written.
pub(super) fn pegs(mentions: &[Mention]) -> Vec<NamedPeg> {
    let mut pegs: Vec<NamedPeg> = Vec::new();
    for peg in mentions.iter().filter_map(Mention::peg) {
        match pegs.iter_mut().find(|known| known.is(peg)) {
            Some(known) => {
                known.action = known.action.or(peg.action);
                known.is_derived &= peg.is_derived;
            }
            None => pegs.push(peg),
        }
    }
    pegs
}

/// Changes each peg among some mentions.
pub(super) fn mark(mentions: &mut [Mention], change: impl Fn(&mut NamedPeg)) {
    for mention in mentions {
        if let Mention::Peg(peg) = mention {
            change(peg);
        }
    }
}

/// The parts in a row, with the holes of the first that has any filled from those after it.
pub(super) fn formatted(parts: Vec<Vec<Mention>>) -> Vec<Mention> {
    let is_hole = |mention: &Mention| matches!(mention, Mention::Hole(_));
    let Some(at) = parts.iter().position(|part| part.iter().any(is_hole)) else {
        return parts.concat();
    };
    let (arguments, mut row, mut used) = (&parts[at + 1..], parts[..at].concat(), Vec::new());
    for &mention in &parts[at] {
        let index = match mention {
            Mention::Hole(index) => index.unwrap_or(used.len()),
            _ => usize::MAX,
        };
        match arguments.get(index) {
            Some(argument) => {
                used.push(index);
                row.extend(argument.iter().chain([&Mention::Blank]));
            }
            None => row.push(mention),
        }
    }
    let unused = (0..arguments.len()).filter(|index| !used.contains(index));
    row.extend(unused.flat_map(|index| &arguments[index]));
    row
}
