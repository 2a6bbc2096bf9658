//! Giving each record one fate, before any move is played.

pub mod explain;
mod neighbours;
mod plans;
mod positions;
pub mod warnings;

use rustc_hash::FxHashMap;

use super::lists::List;
use super::roles::{Evidence, Statement};
use super::templates::{Sort, Templates};
use super::tokens::{Kind, ListTokens};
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
    /// It stands among the moves, or resembles them and stands next to them.
    Odd,
    /// It reads as a move, but is a title, an outline or an example.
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

/// What shows that the chosen lines are moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Basis {
    /// Words or arrows show that these are moves.
    #[default]
    Marked,
    /// Nothing but the order of some values shows it.
    Order,
    /// Its pegs may be words, its roles are unusual, or it leaves out more values than it takes.
    Doubtful,
}

#[derive(Default)]
pub struct Ledger {
    pub basis: Basis,
    /// Whether words or arrows, and not only their order, tell the source from the target.
    pub has_direction: bool,
    pub fates: Vec<Fate>,
    /// The distinct statements, each as a move or as a suspect.
    pub statements: Vec<(Statement, Fate)>,
    /// The statement of each move and suspect.
    pub entries: Vec<u16>,
    /// The first broken record, and how many entries come before it.
    pub broken: Option<(usize, usize)>,
    pub has_rival: bool,
    /// Whether any other lists are for other numbers of disks.
    pub is_run: bool,
    /// Whether the text states how many entries there are, which may be none.
    pub has_right_total: bool,
    ids: FxHashMap<(Statement, bool), u16>,
}

impl Ledger {
    pub fn new(text: &Templates, start: &Position, fewest: usize) -> Self {
        let mut ledger = Self::default();
        let fates = (0..text.len()).map(|at| fate_apart(text, at));
        ledger.fates.extend(fates);
        let list = List::choose(text, fewest, start.disk_count());
        let is_list = |list: &&List| list.count > 1 || fewest == 1 && list.sort > Sort::Bare;
        let moves_end = list.as_ref().filter(is_list).map_or(0, |list| list.span.end);
        // One or two positions after the moves only show the result. More are a list of their own.
        let shown =
            positions::list_after(text, moves_end, if moves_end == 0 { 1 } else { 3 }, start);
        if let Some(span) = shown {
            positions::enter(text, span, start, &mut ledger);
        } else if let Some(list) = list {
            ledger.enter_list(text, &list, start, fewest);
            ledger.basis = ledger.find_basis(text, &list);
            ledger.has_direction = text
                .at(list.span.start)
                .roles
                .is_some_and(|roles| roles.evidence > Evidence::Order);
        }
        ledger
    }

    fn enter_list(&mut self, text: &Templates, list: &List, start: &Position, fewest: usize) {
        (self.has_rival, self.is_run) = (list.has_rival, list.is_run);
        let near = Neighbours::new(text, list, start.disk_count(), fewest);
        let before = (0..list.span.start).rev().map_while(|at| near.fate(at));
        let after = (list.span.end..text.len()).map_while(|at| near.fate(at));
        let zone = list.span.start - before.count()..list.span.end + after.count();
        for record in zone.clone() {
            self.fates[record] = near.fate(record).unwrap_or(Fate::Prose);
        }
        // If no one wording has half of the moves, every line that shows a direction is a move.
        let is_stray = |at: usize, fate: Fate| {
            let is_doubted = || text.tokens(at).has(&[Kind::Example, Kind::Doubt]);
            fate == Fate::Suspect
                && matches!(text.at(at).sort, Sort::Bare | Sort::Marked)
                && !is_doubted()
        };
        let strays = zone.clone().filter(|&at| is_stray(at, self.fates[at]));
        let is_mixed = strays.count() > list.count || list.count == 1;
        let opening = list.span.clone().take(8).filter_map(|at| text.statement(at));
        let mut plan = Supports::of_plan(opening, start);
        for record in zone {
            if is_mixed && is_stray(record, self.fates[record]) {
                self.fates[record] = Fate::Move;
            }
            let statement = match (self.fates[record], &mut plan) {
                (Fate::Move, Some(plan)) => {
                    text.statement(record).and_then(|step| plan.ground(step))
                }
                (Fate::Move | Fate::Suspect, _) => text.statement(record),
                (Fate::Broken, _) => None,
                _ => continue,
            };
            self.enter(record, self.fates[record], statement);
        }
    }

    fn find_basis(&self, text: &Templates, list: &List) -> Basis {
        let (first, rows) = (list.span.start, text.rows(list.span.start));
        // If the supposed pegs never change but some words do, those words are the real pegs.
        let mut pairs = self.statements.windows(2);
        let are_constant = pairs.all(|pair| pair[0].0.pegs().eq(pair[1].0.pegs()));
        let words =
            |record: usize| text.tokens(record).iter().filter(|token| token.kind == Kind::Word);
        if are_constant
            && self.records().any(|record| {
                words(record).count() == words(first).count() && words(record).ne(words(first))
            })
        {
            return Basis::Doubtful;
        }
        let Some(roles) = text
            .at(first)
            .roles
            .filter(|roles| roles.evidence == Evidence::Order && !self.entries.is_empty())
        else {
            return Basis::Marked;
        };
        let is_left_out = |&record: &usize| {
            let tokens = text.tokens(record);
            matches!(
                self.fates[record],
                Fate::Prose | Fate::Odd | Fate::Unused | Fate::Suspect | Fate::Total | Fate::Broken
            ) && tokens.values() > 0
                && !tokens.has(&[Kind::Disks, Kind::Total])
        };
        let is_outnumbered = (0..text.len()).filter(is_left_out).count() > list.count;
        if roles.may_have_word_as_peg(&rows) || roles.is_unusual(rows[0]) {
            Basis::Doubtful
        } else if roles.names_disk(rows[0]) {
            Basis::Marked
        } else if is_outnumbered || rows.len() == 1 && rows[0].values() > 3 {
            Basis::Doubtful
        } else {
            Basis::Order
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

    /// Whether the text is a list at all, and no prose with a move in it.
    pub fn is_list(&self) -> bool {
        let moves = self.entries.len() + self.broken.iter().count();
        moves > 1 || moves == 1 && self.fates.len() <= 3
    }

    /// The distinct statements that are no suspects.
    pub fn moves(&self) -> impl Iterator<Item = &Statement> {
        let moves = self.statements.iter().filter(|(_, fate)| *fate == Fate::Move);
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
    let names_disk = template.roles.is_some_and(|roles| roles.names_disk(text.tokens(record)));
    match template.sort {
        Sort::Position => Fate::Position,
        Sort::Heading => Fate::Heading,
        Sort::Call => Fate::Call,
        Sort::Prose if !names_disk => Fate::Prose,
        _ if template.count > 1 => Fate::Elsewhere,
        _ => Fate::Unused,
    }
}

#[cfg(test)]
mod tests {
    use super::{Fate::*, *};

    fn ledger(text: &str) -> Ledger {
        Ledger::new(&Templates::of(text), &"2,1//".parse().unwrap(), 3)
    }

    #[test]
    fn a_line_among_the_moves_has_the_fate_of_its_shape() {
        for (line, fate) in [
            ("from A to C", Move),
            ("C A", Suspect),
            ("A ->", Broken),
            ("oops", Odd),
            ("Next:", Prose),
        ] {
            assert_eq!(ledger(&format!("A -> B\nA -> C\n{line}\nB -> C")).fates[2], fate, "{line}");
        }
    }

    #[test]
    fn a_list_rests_on_marks_or_on_order() {
        let bases = ["1 -> 2", "1 2", "line 1 2\nsee 3\nor 4"].map(|text| ledger(text).basis);
        assert_eq!(bases, [Basis::Marked, Basis::Order, Basis::Doubtful]);
    }
}
