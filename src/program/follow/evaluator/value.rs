//! The value of an expression: perhaps a number, and what it mentions.

use super::mention::{self, Mention, NamedPeg};
use super::moves;
use crate::code::Role;
use crate::program::follow::guess::{Guess, Unknown};
use crate::program::follow::step::SPARE;
use crate::program::read::syntax::{Operator, Site};
use crate::program::read::words::Word;

/// More mentions than this are dropped, so that no value can double at each line.
const MOST_MENTIONS: usize = 64;

/// What a number follows from. The later outweighs the earlier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    #[default]
    Literal,
    Count,
    Letter,
    Peg,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Value {
    /// A peg is a number too, so that `6 - a - b` is arithmetic. A truth is 1 or 0.
    pub number: Option<i128>,
    pub origin: Origin,
    pub mentions: Vec<Mention>,
    /// Whether working it out may have moved a disk.
    pub has_effect: bool,
}

impl Value {
    pub fn number(number: i128, origin: Origin) -> Self {
        let mention = match origin {
            Origin::Count => Mention::Count(number),
            _ => Mention::Word(Word::Number(number)),
        };
        Self { number: Some(number), origin, ..Self::of(mention) }
    }

    /// A letter is a word in a sentence, and its code where it is a peg.
    pub fn letter(letter: char) -> Self {
        let words = Self::text(&Word::meaningful_in(letter.encode_utf8(&mut [0; 4])));
        Self { number: Some(u32::from(letter).into()), origin: Origin::Letter, ..words }
    }

    pub fn text(words: &[Word]) -> Self {
        Self::mentioning(words.iter().copied().map(Mention::Word).collect(), false)
    }

    pub fn truth(holds: Option<bool>, origin: Origin) -> Self {
        Self { number: holds.map(i128::from), origin, ..Self::default() }
    }

    /// `first` is the number of the leftmost peg.
    pub fn peg(place: usize, index: i32, first: i32, site: Site) -> Self {
        let peg =
            NamedPeg { place, index, site, action: None, is_derived: false, is_written: false };
        let number = Some(i128::from(index) + i128::from(first));
        Self { number, origin: Origin::Peg, ..Self::of(Mention::Peg(peg)) }
    }

    pub fn of(mention: Mention) -> Self {
        Self::mentioning(vec![mention], false)
    }

    pub fn mentioning(mut mentions: Vec<Mention>, has_effect: bool) -> Self {
        mentions.truncate(MOST_MENTIONS);
        Self { mentions, has_effect, ..Self::default() }
    }

    pub fn row(parts: Vec<Self>) -> Self {
        let has_effect = parts.iter().any(|part| part.has_effect);
        Self::mentioning(parts.into_iter().flat_map(|part| part.mentions).collect(), has_effect)
    }

    /// A row, in which three or more pairs of pegs are so many moves.
    pub fn list(parts: Vec<Self>) -> Self {
        let made = |part: &Self| {
            moves::read(&part.mentions).filter(|_| part.only_states_move()).map(Mention::Made)
        };
        match parts.iter().map(made).collect::<Option<Vec<_>>>() {
            Some(moves) if moves.len() > 2 => Self::mentioning(moves, false),
            _ => Self::row(parts),
        }
    }

    pub fn has_move(&self) -> bool {
        self.pegs().len() == 2 && self.number.is_none()
            || self.mentions.iter().any(|mention| mention.made().is_some())
    }

    /// A peg is true or false by what lies on it, which is not known.
    pub fn holds(&self) -> Option<bool> {
        self.number.filter(|_| self.origin != Origin::Peg).map(|number| number != 0)
    }

    pub fn pegs(&self) -> Vec<NamedPeg> {
        mention::pegs(&self.mentions)
    }

    /// Whether it is a text or a pair that names a move. An unknown name before it may print it.
    pub fn only_states_move(&self) -> bool {
        self.pegs().len() == 2
            && !self.has_effect
            && !self.mentions.iter().any(|mention| mention.is_result() || mention.made().is_some())
            && !matches!(self.mentions[0], Mention::Blank)
    }

    pub fn without_numbers(mut self) -> Self {
        self.mentions.retain(|mention| {
            !matches!(mention, Mention::Count(_) | Mention::Word(Word::Number(_)) | Mention::Blank)
        });
        self
    }

    pub fn acting(mut self, role: Role) -> Self {
        mention::mark(&mut self.mentions, |peg| peg.action = Some(role));
        self
    }

    /// A field or an item of a whole move may be either of its pegs.
    pub fn take_a_part(&mut self, line: usize) {
        if self.pegs().len() == 2 && self.number.is_none() && !self.has_effect {
            self.add_guess(Unknown::Part.on(line));
        }
    }

    pub fn add_guess(&mut self, guess: Guess) {
        self.mentions.truncate(MOST_MENTIONS - 1);
        self.mentions.push(Mention::Guess(guess));
    }

    pub fn operate(self, operator: Operator, right: Self, first: i32) -> Self {
        use Operator::*;
        let (numbers, origin) = (self.number.zip(right.number), self.origin.max(right.origin));
        let compared = |test: fn(&i128, &i128) -> bool| {
            let origin = if origin == Origin::Count { origin } else { Origin::Literal };
            Self::truth(numbers.map(|(a, b)| test(&a, &b)), origin)
        };
        let calculate: fn(i128, i128) -> Option<i128> = match operator {
            Equal => return compared(i128::eq),
            Unequal => return compared(i128::ne),
            Less => return compared(i128::lt),
            AtMost => return compared(i128::le),
            More => return compared(i128::gt),
            AtLeast => return compared(i128::ge),
            And | Or => |_, _| None,
            Plus => i128::checked_add,
            Minus => i128::checked_sub,
            Times => i128::checked_mul,
            Over => i128::checked_div,
            Remainder => i128::checked_rem_euclid,
            Xor => |a, b| Some(a ^ b),
        };
        let both = Self::row(vec![self, right]);
        let Some(number) = numbers.and_then(|(a, b)| calculate(a, b)) else {
            if operator == Plus {
                return both;
            }
            return match both.without_numbers() {
                rest if rest.mentions.is_empty() => Self::of(Mention::Blank),
                rest => rest,
            };
        };
        match (origin, &both.pegs()[..]) {
            // `a + b` may join two names, and `a + 1` only renumbers one.
            (Origin::Peg, [peg, _, ..]) if operator != Plus => {
                Self::peg(SPARE, number.clamp(-999, 999) as i32 - first, first, peg.site)
            }
            (Origin::Count, _) if matches!(operator, Plus | Minus) => Self::number(number, origin),
            _ => Self { number: Some(number), origin, ..both.without_numbers() },
        }
    }
}
