//! The moves on a line, or on one bracketed piece of it.

use super::clause::{Clause, Value};
use super::heading::{Columns, without_prompt};
use super::remark::Remark;
use super::statement::{self, Statement};
use super::token::{Symbol, Token, hash};
use super::vocabulary::Keyword;
use crate::Position;

/// How sure the line's own look makes it that this is a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// An arrow, "from" and "to", or "move" and "disk".
    Directed,
    /// Values alone.
    Bare,
    /// Two digits alone.
    Packed,
    /// Values among unknown words.
    Worded,
}

/// What came with the move on its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Company {
    /// A word such as "move" or "disk", or hardly any words.
    Plain,
    /// Several unknown words, which may make it a remark.
    Prose,
    /// A prompt before it.
    Prompt,
    /// The words of a title.
    Title,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub line: u32,
    pub statement: Statement,
    pub style: Style,
    pub company: Company,
    /// Equal for lines with the same words.
    pub wording: u16,
}

pub(super) struct PieceReader {
    pub entries: Vec<Entry>,
    pub remarks: Vec<(u32, Remark)>,
    disks: u32,
    pegs: u8,
    columns: Option<Columns>,
}

impl PieceReader {
    pub fn new(start: &Position) -> Self {
        Self {
            entries: Vec::new(),
            remarks: Vec::new(),
            disks: start.disk_count().into(),
            pegs: start.peg_count(),
            columns: None,
        }
    }

    pub fn read(&mut self, line: u32, tokens: &[Token]) {
        let before_moves = self.entries.is_empty();
        let (tokens, prompt) = without_prompt(tokens, self.disks, before_moves);
        let mut clause = Clause::new(tokens, self.pegs);
        self.columns
            .iter()
            .for_each(|columns| columns.label(&mut clause.values));

        // "source, target" is a heading, unless the other lines name their pegs so too.
        let heading = before_moves.then(|| Columns::of_heading(tokens)).flatten();
        let company = prompt.or(heading.is_some().then_some(Company::Prompt));
        let is_explained =
            heading.is_some() || clause.is_title() || company == Some(Company::Title);
        self.columns = heading.or(self.columns.take());
        let before = self.entries.len();
        if !self.read_moves(line, &clause, company) && !is_explained {
            self.remarks
                .extend(Remark::on(&clause, tokens).map(|remark| (line, remark)));
        }
        // Beside a single move, a number of moves is a running count.
        let total = clause
            .total
            .filter(|_| is_explained || self.entries.len() != before + 1);
        self.remarks
            .extend(total.map(|total| (line, Remark::Total(total))));
    }

    /// Whether the clause is one move or several, and nothing else.
    fn read_moves(&mut self, line: u32, clause: &Clause, company: Option<Company>) -> bool {
        let (values, before) = (&clause.values[..], self.entries.len());
        let [first, .., last] = values else {
            return false;
        };
        if self.add(line, values, clause, company) {
            return true;
        }
        // One line may hold the count and then the moves, or the moves and then the count.
        let counted = [(first, &values[1..]), (last, &values[..values.len() - 1])];
        counted
            .into_iter()
            .filter(|_| values.len() > 6)
            .any(|(count, moves)| {
                let is_count = self.add(line, moves, clause, company)
                    && count.number() == Some((self.entries.len() - before) as u32);
                self.entries
                    .truncate(if is_count { usize::MAX } else { before });
                is_count
            })
    }

    /// Adds the moves in these values, unless some of them make none.
    fn add(
        &mut self,
        line: u32,
        values: &[Value],
        clause: &Clause,
        company: Option<Company>,
    ) -> bool {
        let several = (values.len() >= 4).then(|| statement::split(values, self.pegs));
        let groups = several.as_deref().unwrap_or(std::slice::from_ref(&values));
        let (before, alone) = (self.entries.len(), groups.len() == 1);
        let is_sentence = clause.has(Keyword::Move) && clause.has(Keyword::Disk);
        let is_prose =
            clause.unknown_words >= 2 && !clause.has(Keyword::Move) && !clause.has(Keyword::Disk);
        let company = match company.filter(|_| alone) {
            _ if clause.is_title() => Company::Title,
            Some(company) => company,
            None if is_prose && alone => Company::Prose,
            None => Company::Plain,
        };
        for group in groups {
            let lacks_source =
                |statement: &Statement| statement.from.is_none() && clause.has(Keyword::From);
            let is_timing =
                |statement: &Statement| !statement.directed && clause.has(Keyword::Time);
            let Some(statement) =
                Statement::new(group).filter(|read| !lacks_source(read) && !is_timing(read))
            else {
                self.entries.truncate(before);
                return false;
            };
            let style = match clause.unknown_words {
                _ if statement.directed || is_sentence => Style::Directed,
                0 if clause.packed && alone && values[0].number().is_some() => Style::Packed,
                0 if is_plain(group) => Style::Bare,
                _ => Style::Worded,
            };
            let inner_wording = || {
                group[1..]
                    .iter()
                    .fold(0, |sum, value| hash((sum, value.gap)))
            };
            let wording = if alone {
                clause.wording
            } else {
                inner_wording()
            } as u16;
            self.entries.push(Entry {
                line,
                statement,
                style,
                company,
                wording,
            });
        }
        true
    }
}

/// Whether these are numbers alone, or have two of the usual letters or names.
fn is_plain(values: &[Value]) -> bool {
    let is_unusual = |value: &Value| match value.symbol {
        Symbol::Letter(letter) => letter.to_ascii_lowercase() > b'h',
        _ => false,
    };
    values
        .iter()
        .filter(|value| value.number().is_none())
        .count()
        != 1
        && !values.iter().any(is_unusual)
}
