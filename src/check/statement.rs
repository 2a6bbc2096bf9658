//! From a clause's values to moves: where one move ends, and which values are its pegs.

use std::mem::discriminant;

use arrayvec::ArrayVec;

use super::clause::{Role, Value};
use super::token::Symbol;
use super::vocabulary::Name;

/// A step number, its total, a disk, two pegs and a stray letter.
const MOST_VALUES: usize = 6;

/// A peg as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Written {
    Number(u8),
    /// In lower case.
    Letter(u8),
    Name(Name),
    Given(u8),
}

/// A move as it was written. What its numbers mean is decided for the file as a whole.
#[derive(Clone, Copy, Debug)]
pub(super) struct Statement {
    /// `None` where only the disk and its destination are given.
    pub from: Option<Written>,
    pub to: Written,
    /// The last two other numbers, such as a step and a disk.
    pub extras: [Option<u8>; 2],
    /// Whether the last extra is called a disk.
    pub names_disk: bool,
    /// Whether an arrow, a word or a column heading says which way the move goes.
    pub directed: bool,
}

/// Cuts values into those of each move.
pub(super) fn split(values: &[Value], pegs: u8) -> Vec<&[Value]> {
    if let Some(period) = period(values, pegs) {
        return values.chunks(period).collect();
    }
    // Sentences that differ: each ends once it has both directions, or has a second target.
    let (mut groups, mut start) = (Vec::new(), 0);
    for (at, _) in values
        .iter()
        .enumerate()
        .filter(|(_, value)| value.role == Some(Role::To))
    {
        let has_source = values[start.min(at)..at]
            .iter()
            .any(|value| value.role != Some(Role::Disk));
        let source_follows = values
            .get(at + 1)
            .is_some_and(|next| next.role == Some(Role::From));
        let end = at + 1 + usize::from(source_follows && !has_source);
        groups.push(start..end);
        start = end;
    }
    match groups.last_mut() {
        Some(last) => last.end = values.len(),
        None => return vec![values],
    }
    groups.into_iter().map(|group| &values[group]).collect()
}

/// How many values each move has, if several moves of one form follow one another.
fn period(values: &[Value], pegs: u8) -> Option<usize> {
    let repeats = |period: usize| {
        let alike = |(at, (a, b)): (usize, (&Value, &Value))| {
            discriminant(&a.symbol) == discriminant(&b.symbol)
                && (at % period == 0 || (a.gap, a.role) == (b.gap, b.role))
        };
        values.len() >= 2 * period
            && values.len().is_multiple_of(period)
            && values.iter().zip(&values[period..]).enumerate().all(alike)
    };
    let period = (2..=MOST_VALUES).find(|&period| repeats(period))?;
    let is_flat = values[1..]
        .iter()
        .all(|value| value.gap == values[1].gap && value.number().is_some());
    let all_moves = |period: usize| {
        let is_move = |pair: &[Value]| {
            pair[0].symbol != pair[1].symbol
                && pair.iter().all(|peg| peg.number() <= Some(pegs.into()))
        };
        values
            .chunks(period)
            .all(|group| is_move(&group[period - 2..]))
    };
    match is_flat {
        // Step, disk and two pegs.
        true if values.len() == 4 => None,
        true if period == 2 && !all_moves(2) && repeats(3) && all_moves(3) => Some(3),
        _ => Some(period),
    }
}

impl Statement {
    /// For three unlabelled numbers, the statement with the disk, source and target at these places.
    pub fn reordered(self, order: [usize; 3]) -> Self {
        let (Some(Written::Number(second)), Written::Number(third), [step, Some(first)], false) = (
            self.from,
            self.to,
            self.extras,
            self.directed || self.names_disk,
        ) else {
            return self;
        };
        let [disk, from, to] = order.map(|at| [first, second, third][at]);
        Self {
            from: Some(Written::Number(from)),
            to: Written::Number(to),
            extras: [step, Some(disk)],
            ..self
        }
    }

    /// The move in these values, if there is exactly one.
    pub fn new(values: &[Value]) -> Option<Self> {
        let mut rest = ArrayVec::<Value, MOST_VALUES>::new();
        for &value in without_surroundings(values)
            .iter()
            .filter(|value| value.role != Some(Role::Other))
        {
            rest.try_push(value).ok()?;
        }
        drop_small_words(&mut rest);
        let with_role = |role| rest.iter().position(|value| value.role == Some(role));
        let like = |at: usize| {
            let is_number = rest[at].number().is_some();
            move |value: &Value| {
                value.number().is_some() == is_number
                    && matches!(value.role, None | Some(Role::Peg))
            }
        };
        let (from, to) = match (with_role(Role::From), with_role(Role::To)) {
            (Some(from), Some(to)) => (Some(from), to),
            (None, Some(to)) => (rest[..to].iter().rposition(like(to)), to),
            (Some(from), None) => {
                let later = rest[from + 1..]
                    .iter()
                    .position(like(from))
                    .map(|offset| from + 1 + offset);
                (
                    Some(from),
                    later.or(rest[..from]
                        .iter()
                        .rposition(like(from))
                        .filter(|_| rest[from].after_arrow))?,
                )
            }
            (None, None) => undirected_pegs(&rest).map(|(from, to)| (Some(from), to))?,
        };
        let others = || {
            (0..rest.len())
                .filter(|&at| Some(at) != from && at != to)
                .map(|at| &rest[at])
        };
        if others().any(|value| matches!(value.role, Some(Role::From | Role::To))) {
            return None;
        }
        let mut numbers = others().filter_map(Value::number).map(small).rev();
        let (last, before_last) = (numbers.next(), numbers.next());
        let disk = others()
            .find(|value| value.role == Some(Role::Disk))
            .and_then(Value::number)
            .map(small);
        let extras = match disk {
            Some(_) => [None, disk],
            None => [before_last, last],
        };
        (from.is_some() || extras[1].is_some()).then(|| Self {
            from: from.map(|at| written(rest[at].symbol)),
            to: written(rest[to].symbol),
            extras,
            names_disk: disk.is_some(),
            directed: rest
                .iter()
                .any(|value| matches!(value.role, Some(Role::From | Role::To))),
        })
    }
}

/// Where a move shows its direction, several values after it are a picture of the pegs, and many
/// before it are a log's prefix.
fn without_surroundings(values: &[Value]) -> &[Value] {
    let matters = |value: &Value| matches!(value.role, Some(Role::From | Role::To | Role::Disk));
    match values
        .iter()
        .rposition(matters)
        .filter(|_| values.iter().any(|value| value.role == Some(Role::To)))
    {
        Some(last) => {
            let end = if values.len() > last + 2 {
                last + 1
            } else {
                values.len()
            };
            let first = values.iter().position(matters).unwrap_or(last);
            &values[end.saturating_sub(MOST_VALUES).min(first)..end]
        }
        None => values,
    }
}

/// Removes one-letter words, such as the Spanish "a" in "de A a C", from among the pegs.
fn drop_small_words(values: &mut ArrayVec<Value, MOST_VALUES>) {
    let count = |values: &[Value], wanted: fn(Symbol) -> bool| {
        values.iter().filter(|value| wanted(value.symbol)).count()
    };
    let is_word = |symbol| !matches!(symbol, Symbol::Number(_));
    let preferences: [fn(Symbol) -> bool; 4] = [
        |symbol| matches!(symbol, Symbol::Given(_)),
        |symbol| matches!(symbol, Symbol::Letter(b'A'..=b'H')),
        |symbol| matches!(symbol, Symbol::Letter(b'A'..=b'Z') | Symbol::Name(_)),
        |symbol| matches!(symbol, Symbol::Letter(b'a'..=b'h')),
    ];
    if count(values, is_word) < 3 {
        return;
    }
    if let Some(preferred) = preferences
        .into_iter()
        .find(|&wanted| count(values, wanted) >= 2)
    {
        values.retain(|value| {
            !is_word(value.symbol) || preferred(value.symbol) || value.role.is_some()
        });
    }
    let words: ArrayVec<usize, MOST_VALUES> = (0..values.len())
        .filter(|&at| is_word(values[at].symbol))
        .collect();
    if let [_, middle, _] = *words
        && matches!(values[middle].symbol, Symbol::Letter(b'a' | b'A'))
        && values[middle].role.is_none()
    {
        values.remove(middle);
    }
}

/// With nothing to say which way, the pegs are the two letters or names, or else the last two numbers.
fn undirected_pegs(values: &[Value]) -> Option<(usize, usize)> {
    let places = |numbers: bool| -> ArrayVec<usize, MOST_VALUES> {
        let wanted =
            |value: &Value| value.number().is_some() == numbers && value.role != Some(Role::Disk);
        (0..values.len())
            .filter(|&at| wanted(&values[at]))
            .collect()
    };
    // "A: 3 2" and "peg 1: 3 2" show what is on a peg.
    let shows_peg = |value: &Value| {
        value.before_colon && (value.number().is_none() || value.role == Some(Role::Peg))
    };
    match (&*places(false), &*places(true)) {
        (_, [_, ..]) if values.iter().any(shows_peg) => None,
        // Letters apart, with a number after them, are words: "o disco 1 de 1 para a torre 3".
        (&[from, to], numbers) if to == from + 1 || numbers.last() < Some(&to) => Some((from, to)),
        ([] | [_] | [_, _], numbers @ &[.., from, to]) if numbers.len() <= 4 => Some((from, to)),
        _ => None,
    }
}

fn small(number: u32) -> u8 {
    u8::try_from(number).unwrap_or(u8::MAX)
}

fn written(symbol: Symbol) -> Written {
    match symbol {
        Symbol::Number(number) => Written::Number(small(number)),
        Symbol::Letter(letter) => Written::Letter(letter.to_ascii_lowercase()),
        Symbol::Name(name) => Written::Name(name),
        Symbol::Given(index) => Written::Given(index),
    }
}
