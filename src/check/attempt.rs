//! Playing a list out under one reading.

use super::list::List;
use super::piece::Entry;
use super::reading::Reading;
use crate::{Illegal, Move, Position, Puzzle};

/// How many ways of skipping doubtful opening lines are tried.
const MOST_REMARKS: usize = 4;

pub(super) struct Attempt<'a> {
    pub reading: &'a Reading,
    /// The entries that were taken as moves.
    pub entries: &'a [Entry],
    /// The legal moves that they make.
    pub moves: Vec<Move>,
    pub end: Position,
    pub refusal: Option<Illegal>,
}

impl<'a> Attempt<'a> {
    /// Doubtful lines at either end of the list count as moves unless they get in the way.
    pub fn new(list: &'a List, reading: &'a Reading, puzzle: &Puzzle) -> Self {
        let (leading, trailing) = list.doubtful;
        let mut best = Self::play(&list.entries, reading, puzzle);
        for skipped in (1..=leading).rev().take(MOST_REMARKS) {
            let other = Self::play(&list.entries[skipped..], reading, puzzle);
            if best.refusal.is_some()
                && (other.refusal.is_none() || other.moves.len() > best.moves.len())
            {
                best = other;
            }
        }
        let certain = best.entries.len() - trailing;
        if trailing > 0 && best.refusal.is_some() && best.moves.len() >= certain {
            return Self::play(&best.entries[..best.moves.len()], reading, puzzle);
        }
        best
    }

    fn play(entries: &'a [Entry], reading: &'a Reading, puzzle: &Puzzle) -> Self {
        let (mut end, mut moves) = (puzzle.start(), Vec::new());
        let played = entries.iter().try_for_each(|entry| {
            let made = reading.judge(&entry.statement, &end, puzzle)?;
            end.apply(made);
            moves.push(made);
            Ok(())
        });
        Self {
            reading,
            entries,
            moves,
            end,
            refusal: played.err(),
        }
    }

    /// The flag that would choose this attempt's reading over `other`'s.
    pub fn flag(&self, other: &Self) -> String {
        if self.reading.first_peg == other.reading.first_peg {
            return format!("--disk-numbers {}", self.reading.disks);
        }
        let names: Vec<String> = (self.reading.first_peg..)
            .take(self.end.peg_count().into())
            .map(|peg| peg.to_string())
            .collect();
        format!("--peg-names {}", names.join(","))
    }
}
