//! Which slots of a template are the disk, the source and the target, and how that is known.

pub mod headings;
mod slots;

use super::tokens::Kind::*;
use super::tokens::{Lexer, ListToken, ListTokens, is_cased};
use slots::{counts, disk_slot, mark, oddities, peg_slots, plan_slots, varies};

/// The slots of `--template`.
pub const SLOTS: [&str; 4] = ["{from}", "{to}", "{disk}", "{step}"];
const MOST_SLOTS: usize = 12;

/// What shows the direction of a move, from the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    Order,
    Arrow,
    Keyword,
    Heading,
    Plan,
    Flag,
}

/// Places among a template's tokens. Source and target are one place in a pair such as "13".
#[derive(Clone, Copy, Debug)]
pub struct Roles {
    pub from: Option<usize>,
    pub to: usize,
    pub disk: Option<usize>,
    pub evidence: Evidence,
}

/// A move as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Statement {
    pub disk: Option<ListToken>,
    pub from: Option<ListToken>,
    pub to: ListToken,
}

impl Statement {
    /// The pegs that it names in writing.
    pub fn pegs(&self) -> impl Iterator<Item = ListToken> + use<> {
        let pegs = self.from.into_iter().chain([self.to]);
        pegs.filter(|peg| peg.kind != Place)
    }
}

/// The first few records of a template.
pub type Rows<'a> = [&'a [ListToken]];

impl Roles {
    pub fn new([from, to, disk]: [Option<usize>; 3], evidence: Evidence) -> Option<Self> {
        to.map(|to| Self { from, to, disk, evidence })
    }

    pub fn by_flag(given: &[ListToken], record: &[ListToken], lexer: &Lexer) -> Option<Self> {
        let fits = |(wanted, token): (&ListToken, &ListToken)| match wanted.kind {
            Hole => token.is_value() || token.kind == Word,
            _ => wanted.id == token.id && wanted.number() == token.number(),
        };
        let slot = |name| given.iter().position(|&token| lexer.spelling(token) == name);
        let [from, to, disk, _] = SLOTS.map(slot);
        let is_match = record.len() >= given.len() && given.iter().zip(record).all(fits);
        Self::new([from, to, disk], Evidence::Flag).filter(|_| is_match)
    }

    pub fn infer(rows: &Rows, pegs: u16) -> Option<Self> {
        let row = rows[0];
        let slots = (0..row.len()).filter(|&at| row[at].is_value());
        let mut slots: Vec<usize> = slots.take(MOST_SLOTS).collect();
        if row.len() == 1 {
            let packed = rows.iter().filter(|row| row[0].is_pair_of(pegs));
            let roles = Self::new([Some(0), Some(0), None], Evidence::Order);
            let is_counter = rows.len() > 3 && counts(rows, 0);
            return roles.filter(|_| 2 * packed.count() > rows.len() && !is_counter);
        } else if let Some(things) = plan_slots(row) {
            return Self::new(things, Evidence::Plan);
        }
        let (from, to) = peg_slots(rows, &slots, pegs)?;
        slots.retain(|&at| Some(at) != from && at != to);
        let first = from.unwrap_or(0);
        let evidence = if mark(row, first) == From || mark(row, to) == To {
            Evidence::Keyword
        } else if row[first.min(to)..first.max(to)].has(&[Arrow, BackArrow]) {
            Evidence::Arrow
        } else {
            Evidence::Order
        };
        let roles = Self::new([from, Some(to), disk_slot(rows, &slots, to)], evidence)?;
        let is_move = match from {
            _ if evidence > Evidence::Order => from.or(roles.disk).is_some(),
            Some(_) if roles.has_third_peg(rows) => !row.is_bare() && roles.has_varied_pegs(rows),
            Some(_) if row.is_bare() => true,
            Some(from) => !row.has(&[Time]) && 2 * oddities(rows, from, to, pegs) <= rows.len(),
            None => roles.disk.is_some() && row.is_bare() || roles.names_disk(row),
        };
        is_move.then_some(roles)
    }

    /// The move that a record states, unless one of its slots was left unfilled.
    pub fn read(&self, record: &[ListToken]) -> Option<Statement> {
        let value = |at: usize| match record[at].kind {
            Number | Pair if self.is_support(record, at) => ListToken::new(Disk, record[at].id),
            Pair => ListToken::new(Number, record[at].id),
            _ => record[at],
        };
        let mut from = self.from.map(value);
        let mut to = value(self.to);
        if self.from == Some(self.to) {
            from = Some(ListToken::new(Number, to.id / 10));
            to.id %= 10;
        }
        let disk = self.disk.map(value);
        let mut values = disk.into_iter().chain(from).chain([to]);
        let is_filled = values.all(|token| !matches!(token.kind, Hole | Fraction));
        is_filled.then_some(Statement { disk, from, to })
    }

    fn is_support(&self, record: &[ListToken], at: usize) -> bool {
        self.evidence == Evidence::Plan && Some(at) != self.disk && mark(record, at) == Disk
    }

    /// Whether a peg's slot has one small letter in every row, and so may be a word.
    pub fn may_have_word_as_peg(&self, rows: &Rows) -> bool {
        let is_word =
            |at: usize| rows[0][at].kind == Letter && !varies(rows, at) && rows[0].has(&[Word]);
        is_word(self.to) && self.from.is_none_or(is_word)
    }

    /// Whether a slot was not taken as the disk, though it may be one of so many.
    pub fn has_unchecked_number(&self, rows: &Rows, disks: u16, lexer: &Lexer) -> bool {
        let row = rows[0];
        let may_be_disk = |at: usize| {
            let is_small =
                rows.iter().all(|row| row[at].number().is_some_and(|number| number <= disks));
            let is_step = counts(rows, at)
                || mark(row, at) == Step
                || at == 0 && matches!(row.kind(1), Some(Stop | Close));
            // Where words have no spaces, "1 disk" and "disk 1" differ by a sign at most.
            let is_counted = row.get(at + 1).is_some_and(|&next| {
                next.kind == Disk && !lexer.spelling(next).starts_with(is_cased)
            });
            is_small && (varies(rows, at) && !is_step || is_counted)
        };
        let mut free = (0..row.len()).filter(|&at| Some(at) != self.from && at != self.to);
        self.disk.is_none() && rows.len() > 1 && free.any(may_be_disk)
    }

    /// Whether only their order made two numbers the pegs, with a third between them.
    pub fn is_unusual(&self, row: &[ListToken]) -> bool {
        let has_disk_between =
            self.from.zip(self.disk).is_some_and(|(from, disk)| from < disk && disk < self.to);
        has_disk_between
            && self.evidence == Evidence::Order
            && !row[self.to].is_name()
            && !self.names_disk(row)
    }

    /// Whether a record is a move in words that are known, and nothing else.
    pub fn is_plain(&self, record: &[ListToken]) -> bool {
        let is_marked = self.evidence > Evidence::Order || self.names_disk(record);
        let has_more = record[self.to + 1..].values() > 0
            || record[self.disk.unwrap_or(self.to)..].values() > 3;
        is_marked && !has_more && !record.has(&[Word, Example, Doubt])
    }

    /// Whether its values are labels or counts, and not two pegs: "Peg 1: 3", "Week 3, Quiz 2",
    /// "[1] [2]", or too many.
    pub fn labels_values(&self, record: &[ListToken]) -> bool {
        let pegs = &record[self.from.unwrap_or(0).min(self.to)..];
        let is_parted =
            pegs.kind(1) == Some(Comma) && pegs.kind(2) == Some(Word) && self.disk.is_none();
        let are_too_many = record.values() > 4 && !self.names_disk(record);
        self.evidence == Evidence::Order
            && (is_parted || pegs.has(&[Colon]) || pegs.count(Close) > 1 || are_too_many)
    }

    pub fn names_disk(&self, record: &[ListToken]) -> bool {
        self.disk.is_some() && record.has(&[Disk])
    }

    pub fn has_varied_pegs(&self, rows: &Rows) -> bool {
        varies(rows, self.to) || self.from.is_some_and(|from| varies(rows, from))
    }

    /// Whether the words are those of a title, a summary or a call, rather than of one move.
    pub fn speaks_of_tower(&self, rows: &Rows) -> bool {
        let row = rows[0];
        let (name, call) = row.split_at(row[..self.to].find(&[Call]).unwrap_or(row.len()));
        let holds_pegs = name.len() + call.find(&[Close]).unwrap_or(0) > self.to;
        let is_call = !call.is_empty() && holds_pegs && !name.has(&[From, To, Arrow]);
        let has_total = match self.evidence {
            Evidence::Order => row.has(&[Total]),
            Evidence::Arrow => false,
            _ => row[self.to..].has(&[Total]),
        };
        let is_prefix_call = row[0].kind == Open
            && !row[1].is_value()
            && self.evidence == Evidence::Order
            && row.values() > 3;
        is_call && (call.values() > 3 || !name.has(&[Move]))
            || is_prefix_call
            || self.has_third_peg(rows)
            || row[..self.to].has(&[Disks, Trace])
            || (has_total || row.has(&[Summary, Disks, Via])) && !self.names_disk(row)
    }

    fn has_third_peg(&self, rows: &Rows) -> bool {
        let row = rows[0];
        let is_peg = |&at: &usize| {
            let has_arrow = mark(row, at) == Arrow || row.kind(at + 1) == Some(Arrow);
            let is_listed = self.evidence == Evidence::Order
                && (row.is_bare() || rows.len() == 1 && row[at].kind != Letter);
            let is_name = varies(rows, at) || has_arrow || is_listed;
            row[at].kind == row[self.to].kind && is_name && Some(at) != self.disk
        };
        let near = 0..row.len().min(self.to + 3);
        row[self.to].number().is_none() && near.filter(is_peg).count() > 2
    }

    /// How a record words its move: its tokens as far as the last slot, without remarks.
    pub fn wording(&self, record: &[ListToken]) -> Vec<ListToken> {
        let slots = [self.from, Some(self.to), self.disk];
        let mut last = slots.into_iter().flatten().max().unwrap_or(0);
        // A third peg or a second move is part of the wording, and not a remark.
        for at in (last + 1..record.len()).take_while(|&at| record[at].kind != Open) {
            let is_link = |token: &ListToken| matches!(token.kind, Filler | Peg | Slash);
            let is_joined = record[last + 1..at].iter().all(is_link)
                || matches!(mark(record, at), To | Arrow)
                || matches!(record.kind(at + 1), Some(To | Arrow));
            if is_joined && record[at].shape() == record[self.to].shape() {
                last = at;
            }
        }
        let mut wording = Vec::new();
        let mut remark = None;
        for (at, token) in record[..=last].iter().enumerate() {
            remark = remark.filter(|_| !slots.contains(&Some(at)));
            match token.kind {
                _ if self.evidence >= Evidence::Heading => break,
                _ if Some(at) == self.disk && self.names_disk(record) => {}
                _ if slots.contains(&Some(at)) && self.evidence > Evidence::Order => {}
                Close if remark.is_some() => wording.truncate(remark.take().unwrap_or(0)),
                Filler | Comma | Stop | Slash | Peg | Size | Call => {}
                Open => {
                    remark = Some(wording.len());
                    wording.push(*token);
                }
                Word => wording.push(*token),
                _ => wording.push(ListToken::new(token.shape().kind, 0)),
            }
        }
        // A word such as "cannot", or a plural, makes it another wording wherever that word stands.
        let is_plural = record.has(&[Disks]) && !self.names_disk(record)
            || record.count(From).min(record.count(To)) > 1;
        let is_doubted = record.has(&[Doubt, Example]) || is_plural;
        let slot_count = slots[..2].iter().flatten().count() as u16;
        wording.push(ListToken::new(if is_doubted { Doubt } else { Place }, slot_count));
        wording
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The disk, the source and the target of the first line.
    fn read(lines: &[&str]) -> String {
        let mut lexer = Lexer::default();
        let rows: Vec<Vec<ListToken>> = lines.iter().map(|line| lexer.tokenize(line)).collect();
        let rows: Vec<&[ListToken]> = rows.iter().map(Vec::as_slice).collect();
        let made = Roles::infer(&rows, 3).unwrap().read(rows[0]).unwrap();
        let slots = made.disk.into_iter().chain(made.pegs());
        slots.map(|token| lexer.spelling(token)).collect()
    }

    #[test]
    fn pegs_are_what_varies_or_what_an_arrow_joins() {
        assert_eq!(read(&["1: A a b", "2: A a c", "1: A b c"]), "1ab");
        assert_eq!(read(&["2 1->3", "1 2->3"]), "213");
        assert_eq!(read(&["to C from A"]), "AC");
    }
}
