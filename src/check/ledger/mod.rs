//! Giving each record one fate, before any move is played.

pub mod explain;
mod neighbours;
mod plans;
mod positions;
pub mod warnings;

use rustc_hash::FxHashMap;

use super::lists::List;
use super::roles::Statement;
use super::templates::{Sort, Templates};
use super::tokens::{Kind, Tokens};
use crate::puzzle::Position;
use neighbours::Neighbours;
use plans::Supports;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Move,
    /// It may be a move, but is not worded as the others are.
    Suspect,
    /// It is nearly a move of the list, but cannot be read.
    Broken,
    /// It reads as a move, but is no part of any list.
    Unused,
    /// It belongs to another list.
    Elsewhere,
    Echo,
    Call,
    Position,
    Heading,
    Total,
    Prose,
}

#[derive(Default)]
pub struct Ledger {
    pub fates: Vec<Fate>,
    /// The distinct statements, each as a move or as a suspect.
    pub statements: Vec<(Statement, Fate)>,
    /// The statement of each move and suspect.
    pub entries: Vec<u16>,
    /// The first broken record, and how many entries come before it.
    pub broken: Option<(usize, usize)>,
    pub has_rival: bool,
    /// Whether the text states how many entries there are, which may be none.
    pub has_its_total: bool,
    ids: FxHashMap<(Statement, bool), u16>,
}

impl Ledger {
    pub fn new(text: &Templates, start: &Position, fewest: usize) -> Self {
        let mut ledger = Self::default();
        let fates = (0..text.len()).map(|at| fate_apart(text, at));
        ledger.fates.extend(fates);
        let list = List::choose(text, fewest, start.disk_count());
        let is_list = |own: &&List| own.count > 1 || fewest == 1 && own.sort > Sort::Bare;
        let moves_end = list.as_ref().filter(is_list).map_or(0, |own| own.span.end);
        // A position or two after the moves show their end, and more are a list of their own.
        let shown =
            positions::list_after(text, moves_end, if moves_end == 0 { 1 } else { 3 }, start);
        if let Some(span) = shown {
            positions::enter(text, span, start, &mut ledger);
        } else if let Some(list) = list {
            ledger.enter_list(text, &list, start);
        }
        ledger
    }

    fn enter_list(&mut self, text: &Templates, list: &List, start: &Position) {
        self.has_rival = list.has_rival;
        let disks = start.disk_count().into();
        let near = Neighbours { text, list, disks };
        let before = (0..list.span.start).rev().map_while(|at| near.fate(at));
        let after = (list.span.end..text.len()).map_while(|at| near.fate(at));
        let zone = list.span.start - before.count()..list.span.end + after.count();
        for record in zone.clone() {
            self.fates[record] = near.fate(record).unwrap_or(Fate::Prose);
        }
        // Where no wording holds half of the moves, each one that shows its direction counts.
        let is_stray = |at: usize, fate: Fate| {
            let is_doubted = || text.tokens(at).has(&[Kind::Example, Kind::Doubt]);
            fate == Fate::Suspect
                && matches!(text.at(at).sort, Sort::Bare | Sort::Marked)
                && !is_doubted()
        };
        let strays = zone.clone().filter(|&at| is_stray(at, self.fates[at]));
        let is_mixed = strays.count() > list.count || list.count == 1;
        let opening = list
            .span
            .clone()
            .take(8)
            .filter_map(|at| text.statement(at));
        let mut plan = Supports::of_plan(opening, start);
        for record in zone {
            if is_mixed && is_stray(record, self.fates[record]) {
                self.fates[record] = Fate::Move;
            }
            let statement = match (self.fates[record], &mut plan) {
                (Fate::Move, Some(plan)) => text.statement(record).and_then(|own| plan.ground(own)),
                (Fate::Move | Fate::Suspect, _) => text.statement(record),
                (Fate::Broken, _) => None,
                _ => continue,
            };
            self.enter(record, self.fates[record], statement);
        }
    }

    /// Enters a move or a suspect. Without a statement the record is broken.
    pub fn enter(&mut self, record: usize, fate: Fate, statement: Option<Statement>) {
        let next = u16::try_from(self.statements.len());
        let (Some(statement), Ok(next)) = (statement, next) else {
            self.fates[record] = Fate::Broken;
            self.broken.get_or_insert((record, self.entries.len()));
            return;
        };
        let key = (statement, fate == Fate::Move);
        let id = *self.ids.entry(key).or_insert(next);
        if id == next {
            self.statements.push((statement, fate));
        }
        self.fates[record] = fate;
        self.entries.push(id);
    }

    /// The distinct statements that are no suspects.
    pub fn moves(&self) -> impl Iterator<Item = &Statement> {
        let moves = self
            .statements
            .iter()
            .filter(|(_, fate)| *fate == Fate::Move);
        moves.map(|(statement, _)| statement)
    }

    /// The entries before the first broken record.
    pub fn readable(&self) -> &[u16] {
        &self.entries[..self.broken.map_or(self.entries.len(), |(_, before)| before)]
    }

    /// The record of each entry.
    pub fn records(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.fates.len()).filter(|&at| matches!(self.fates[at], Fate::Move | Fate::Suspect))
    }
}

/// The fate of a record that is nowhere near the list.
fn fate_apart(text: &Templates, record: usize) -> Fate {
    let template = text.at(record);
    let names_disk = template
        .roles
        .is_some_and(|own| own.names_disk(text.tokens(record)));
    match template.sort {
        Sort::Position => Fate::Position,
        Sort::Heading => Fate::Heading,
        Sort::Call => Fate::Call,
        Sort::Prose if !names_disk => Fate::Prose,
        _ if template.count > 1 => Fate::Elsewhere,
        _ => Fate::Unused,
    }
}
