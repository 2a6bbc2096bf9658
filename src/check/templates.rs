//! Grouping records by their shape, as a program prints many lines from one template.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;

use rustc_hash::FxHashMap;

use super::piles::{piles, places};
use super::records::{Records, too_varied};
use super::roles::{Evidence, Roles, Statement, headings};
use super::tokens::Kind::*;
use super::tokens::{ListToken, ListTokens};
use crate::puzzle::Position;

const MOST_TEMPLATES: usize = 1 << 16;
/// How many of its records a template is known by.
const SAMPLE: usize = 64;
/// How many records may stand between the first move and the second.
const LONGEST_INTERLUDE: usize = 10;

/// The kind of line that a template prints. Later kinds are more surely moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sort {
    Position,
    Heading,
    #[default]
    Prose,
    /// A traced call: it is about a whole tower, and its pegs vary.
    Call,
    Bare,
    Worded,
    /// It shows its direction, or names its disk.
    Marked,
}

#[derive(Clone, Default)]
pub(super) struct LineTemplate {
    /// Its first few records.
    pub rows: Vec<usize>,
    pub sort: Sort,
    pub roles: Option<Roles>,
    /// Templates that word a move alike, and differ only in remarks, are one family.
    pub family: usize,
    /// How many records the family has.
    pub count: usize,
}

pub(super) struct Templates {
    pub records: Records,
    all: Vec<LineTemplate>,
    of_form: Vec<usize>,
}

impl Templates {
    /// Finds the templates and their roles. If one is `given`, no other is a move.
    pub fn new(
        records: Records,
        given: Option<&[ListToken]>,
        start: &Position,
    ) -> io::Result<Self> {
        let mut templates = Self::group(records)?;
        let mut ids: Vec<usize> = (0..templates.all.len()).collect();
        ids.retain(|&id| templates.all[id].count > 0);
        ids.sort_by_key(|&id| templates.all[id].rows[0]);
        for &id in &ids {
            let rows = &templates.all[id].rows;
            let is_shown = |row: &&usize| shows_position(&templates, **row, start);
            if 2 * rows.iter().filter(is_shown).count() > rows.len() {
                templates.all[id].sort = Sort::Position;
            }
        }
        ids.retain(|&id| templates.all[id].sort == Sort::Prose);
        for &id in &ids {
            templates.take_move_from_prompt(id, start.disk_count());
        }
        ids.retain(|&id| templates.all[id].count > 0);
        templates.give_roles(&ids, given, start);
        Ok(templates)
    }

    pub fn len(&self) -> usize {
        self.records.order.len()
    }

    pub fn tokens(&self, record: usize) -> &[ListToken] {
        self.records.tokens(record)
    }

    pub fn at(&self, record: usize) -> &LineTemplate {
        &self.all[self.id(record)]
    }

    /// The first few records of a record's template.
    pub fn rows(&self, record: usize) -> Vec<&[ListToken]> {
        self.at(record).rows.iter().map(|&row| self.tokens(row)).collect()
    }

    pub fn statement(&self, record: usize) -> Option<Statement> {
        self.at(record).roles?.read(self.tokens(record))
    }

    /// Whether the moves have one wording, and nothing stands between them.
    pub fn is_one_block(&self) -> bool {
        let mut moves = (0..self.len()).filter(|&at| self.at(at).sort > Sort::Prose);
        let (first, last) = (moves.next().unwrap_or(0), moves.next_back().unwrap_or(0));
        (first + 1..=last).all(|at| self.id(at) == self.id(first) && self.records.gaps[at] <= 1)
    }

    fn id(&self, record: usize) -> usize {
        self.of_form[self.records.order[record] as usize]
    }

    fn group(records: Records) -> io::Result<Self> {
        let mut ids = FxHashMap::default();
        let mut of_form = Vec::new();
        for form in &records.forms {
            let mut shape = DefaultHasher::new();
            form.iter().for_each(|token| token.shape().hash(&mut shape));
            let is_pair = form.len() == 1 && form[0].kind == Pair;
            let next = ids.len();
            of_form.push(*ids.entry((shape.finish(), is_pair)).or_insert(next));
        }
        if ids.len() > MOST_TEMPLATES {
            return Err(too_varied());
        }
        let mut all = vec![LineTemplate::default(); ids.len()];
        for (record, &form) in records.order.iter().enumerate() {
            let template = &mut all[of_form[form as usize]];
            template.count += 1;
            if template.rows.len() < SAMPLE {
                template.rows.push(record);
            }
        }
        Ok(Self { records, all, of_form })
    }

    /// A program that ends its prompt with no new line prints its first move there.
    fn take_move_from_prompt(&mut self, id: usize, disks: u8) -> Option<()> {
        let first = *self.all[id].rows.first()?;
        let shape = self.tokens(first);
        let is_longer = |at| self.at(at).count == 1 && self.tokens(at).len() > shape.len();
        let ends_search = |&at: &usize| is_longer(at) || self.tokens(at).values() == 0;
        let record = (first.saturating_sub(LONGEST_INTERLUDE)..first).rfind(ends_search)?;
        let line = self.tokens(record);
        let (lead, tail) = line.split_at(line.len().checked_sub(shape.len())?);
        let is_move = tail.starts_like(shape) && tail.values() >= 2;
        // A prompt in an unknown language is recognised if the list lacks exactly that one move.
        let is_lacking = Some(self.all[id].count + 2) == 1_usize.checked_shl(disks.into())
            && !lead.has(&[Example, Doubt]);
        if !is_move
            || !(is_prompt(lead, disks) || is_lacking)
            || self.at(record).sort != Sort::Prose
        {
            return None;
        }
        let (tail, whole) = (tail.into(), self.id(record));
        self.all[whole] = LineTemplate::default();
        self.records.order[record] = self.of_form.len() as u32;
        self.records.forms.push(tail);
        self.of_form.push(id);
        self.all[id].rows.insert(0, record);
        self.all[id].count += 1;
        Some(())
    }

    fn give_roles(&mut self, ids: &[usize], given: Option<&[ListToken]>, start: &Position) {
        let lexer = &self.records.lexer;
        let mut families = FxHashMap::default();
        let mut counts = vec![0; self.all.len()];
        let mut columns = None;
        for &id in ids {
            let sample = self.all[id].rows.iter();
            let rows: Vec<&[ListToken]> = sample.map(|&at| self.records.tokens(at)).collect();
            let above = self.all[id].rows[0].saturating_sub(1);
            let is_in_table =
                self.at(above).roles.is_some_and(|roles| roles.evidence == Evidence::Heading);
            if !is_in_table {
                columns =
                    headings::columns(self.tokens(above), lexer).filter(|_| self.id(above) != id);
            }
            let by_heading = columns.as_ref().and_then(|columns| headings::roles(columns, rows[0]));
            if by_heading.is_some() && !is_in_table {
                let heading = self.id(above);
                self.all[heading].sort = Sort::Heading;
                self.all[heading].roles = None;
            }
            let by_flag = given.and_then(|given| Roles::by_flag(given, rows[0], lexer));
            let template = &mut self.all[id];
            template.roles =
                by_flag.or(by_heading).or_else(|| Roles::infer(&rows, start.peg_count().into()));
            if let Some(roles) = template.roles {
                template.sort = if given.is_some() && by_flag.is_none() {
                    Sort::Prose
                } else {
                    sort(&roles, &rows)
                };
                template.family = *families.entry(roles.wording(rows[0])).or_insert(id);
                counts[template.family] += template.count;
            }
        }
        for template in self.all.iter_mut().filter(|template| template.roles.is_some()) {
            template.count = counts[template.family];
        }
    }
}

/// Whether a record is a whole position, or one of the lines that show its pegs.
fn shows_position(text: &Templates, record: usize, start: &Position) -> bool {
    let pegs = usize::from(start.peg_count());
    let label = |line: &[ListToken]| {
        line.first().map(
            |token| {
                if matches!(token.kind, From | Via | To) { Name } else { token.kind }
            },
        )
    };
    let shown = text.tokens(record);
    let is_whole = |first: usize| {
        let lines = (first..text.len().min(first + pegs)).map(|at| text.tokens(at));
        let alike = lines.filter(|line| label(line) == label(shown));
        let all: Vec<_> = alike.flat_map(|line| piles(line, start)).collect();
        places(&all, start).is_some()
    };
    match &piles(shown, start)[..] {
        [_] => (record.saturating_sub(pegs - 1)..=record).any(is_whole),
        all => places(all, start).is_some(),
    }
}

fn sort(roles: &Roles, rows: &[&[ListToken]]) -> Sort {
    let is_tower = roles.evidence != Evidence::Flag && roles.speaks_of_tower(rows);
    match roles.evidence {
        _ if is_tower && roles.has_varied_pegs(rows) => Sort::Call,
        _ if is_tower => Sort::Prose,
        Evidence::Order if rows[0].is_bare() => Sort::Bare,
        Evidence::Order if !roles.names_disk(rows[0]) => Sort::Worded,
        _ => Sort::Marked,
    }
}

/// Whether the words are a prompt, perhaps followed by the number that was typed. A title of the
/// form "Hanoi with 3 disks:" is followed by the puzzle, not by a move.
fn is_prompt(lead: &[ListToken], disks: u8) -> bool {
    let has_echo = lead.last().and_then(ListToken::number) == Some(disks.into());
    let lead = &lead[..lead.len() - usize::from(has_echo)];
    let is_size = |pair: &[ListToken]| pair[0].number().is_some() && pair[1].kind == Disks;
    let is_title = lead.windows(2).any(is_size) || lead.values() > 0 && !lead.has(&[Disks]);
    let asks = lead.last().is_some_and(|token| token.kind == Colon);
    let is_call = lead.has(&[Call]) && !(asks && lead.has(&[Trace]));
    (asks && (!is_title || lead.has(&[Total])) || lead.has(&[Trace]))
        && !is_call
        && !lead.has(&[Example, Doubt])
}

#[cfg(test)]
impl Templates {
    /// Those of a text about two disks.
    pub fn of(text: &str) -> Self {
        let start = "2,1//".parse().unwrap();
        Self::new(Records::of(text, start), None, &start).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::Sort::{self, *};
    use super::Templates;

    #[test]
    fn each_record_has_the_sort_of_its_template() {
        let text = Templates::of(
            "Go\ngo(2, A, C, B)\ngo(1, B, A, C)\nA -> B\n[2] [1] []\n1 3\nvon A nach C",
        );
        let sorts: Vec<Sort> = (0..text.len()).map(|record| text.at(record).sort).collect();
        assert_eq!(sorts, [Prose, Call, Call, Marked, Position, Bare, Worded]);
    }
}
