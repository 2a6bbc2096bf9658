//! The fate of each record in and around the chosen list: by its shape, how often that recurs, and
//! where it stands.

use super::Fate;
use crate::check::lists::List;
use crate::check::roles::{Evidence, Roles};
use crate::check::templates::{Sort, Templates};
use crate::check::tokens::Kind::*;
use crate::check::tokens::{ListToken, ListTokens, vocabulary};

/// How far a move's echo may stand from it, and how many records show the list's pegs.
const REACH: usize = 12;

pub struct Neighbours<'a> {
    text: &'a Templates,
    list: &'a List,
    disks: u8,
    /// The record at either end that is the number of moves, though "31" reads as a move too.
    total: Option<usize>,
    pegs: Vec<ListToken>,
}

impl<'a> Neighbours<'a> {
    pub fn new(text: &'a Templates, list: &'a List, disks: u8, fewest: usize) -> Self {
        let is_total = |&record: &usize| {
            list.count - 1 == fewest && lone_number(text.tokens(record)) == Some(fewest)
        };
        let opening = list.span.clone().filter(|&record| list.owns(text, record)).take(REACH);
        Self {
            text,
            list,
            disks,
            total: [list.span.start, list.span.end - 1].into_iter().find(is_total),
            pegs: opening
                .filter_map(|record| text.statement(record))
                .flat_map(|made| made.pegs())
                .collect(),
        }
    }

    /// A record's fate, unless it is prose or another list, either of which closes this one off.
    pub fn fate(&self, record: usize) -> Option<Fate> {
        let Self { text, list, .. } = *self;
        let (template, tokens) = (text.at(record), text.tokens(record));
        let is_inside = list.span.contains(&record);
        let is_in_crash =
            !is_inside && text.records.crash.is_some_and(|crash| crash.record <= record);
        match (template.sort, template.roles) {
            _ if self.total == Some(record) || !is_inside && lone_number(tokens).is_some() => {
                Some(Fate::Total)
            }
            _ if list.owns(text, record) => {
                let is_joined = is_inside || !list.has_rival && template.family != list.family;
                is_joined.then(|| if self.is_denied(record) { Fate::Broken } else { Fate::Move })
            }
            (Sort::Position, _)
                if template.count == 1 && is_inside && is_damaged(tokens, self.model()) =>
            {
                Some(Fate::Broken)
            }
            (Sort::Position, _) => Some(Fate::Position),
            (Sort::Heading, _) => Some(Fate::Heading),
            (Sort::Call | Sort::Prose, Some(_)) if template.count > 1 || tokens.has(&[Call]) => {
                Some(Fate::Call)
            }
            _ if is_in_crash => None,
            (Sort::Bare | Sort::Worded | Sort::Marked, Some(roles)) => {
                self.fate_of_move(record, &roles)
            }
            _ => self.fate_of_other(record),
        }
    }

    /// The fate of what reads as a move, but is worded unlike the list.
    fn fate_of_move(&self, record: usize, roles: &Roles) -> Option<Fate> {
        let Self { text, list, .. } = *self;
        let (template, tokens) = (text.at(record), text.tokens(record));
        let is_inside = list.span.contains(&record);
        let is_mingled = is_inside || template.rows.iter().any(|row| list.span.contains(row));
        let is_set_off = !is_inside && self.is_set_off(record);
        let is_given = text.at(list.span.start).roles?.evidence == Evidence::Flag;
        let is_by_order = roles.evidence == Evidence::Order && !roles.names_disk(tokens);
        let has_own_pegs = text
            .statement(record)
            .is_none_or(|made| made.pegs().any(|peg| self.pegs.contains(&peg)));
        let is_title = is_by_order
            && record < list.span.start
            && roles.disk.is_none()
            && template.sort > list.sort;
        if !is_mingled && template.count > 1 && (is_set_off || template.count >= list.count) {
            None
        } else if is_mingled && self.is_echo(record) {
            Some(Fate::Echo)
        } else if template.sort < list.sort
            && (self.is_regular(record) && template.count > 2 || has_empty_cell(tokens))
        {
            Some(Fate::Position)
        } else if is_by_order && !has_own_pegs || roles.labels_values(tokens) {
            self.fate_of_other(record).or((template.sort == Sort::Worded).then_some(Fate::Prose))
        } else if is_given || !has_own_pegs && !tokens.has(&[From, Arrow]) {
            self.fate_of_other(record).or(Some(if is_inside { Fate::Odd } else { Fate::Unused }))
        } else if roles.is_plain(tokens) && (is_inside || roles.names_disk(tokens)) {
            Some(Fate::Move)
        } else if is_set_off && tokens.has(&[Word])
            || is_title
            || !is_inside && self.restates(record, roles)
        {
            Some(Fate::Unused)
        } else {
            Some(Fate::Suspect)
        }
    }

    /// The fate of what does not read as a move of these pegs.
    fn fate_of_other(&self, record: usize) -> Option<Fate> {
        let Self { text, list, .. } = *self;
        let (template, line, model) = (text.at(record), text.tokens(record), self.model());
        let is_inside = list.span.contains(&record);
        let is_aside =
            line.has(&[Summary, Example]) || line.has(&[Total, Time]) && !line.has(&[Hole]);
        if line.is_empty() || self.is_regular(record) && (template.count > 2 || line.values() == 0)
        {
            None
        } else if !is_aside && has_marks(line) {
            Some(Fate::Broken)
        } else if !is_inside && (is_aside || self.is_figure(record) || self.spans_list(record)) {
            None
        } else if !is_aside && is_damaged(line, model) {
            // "Case 1" is as near to "1 3" as "None 3" is, but may be a title.
            let may_be_title = record < list.span.start && !line.is_bare() && line.values() == 1;
            Some(if may_be_title { Fate::Unused } else { Fate::Broken })
        } else if is_inside {
            let is_heading = line.last()?.kind == Colon && alike(line.iter(), model.iter()) == 0;
            (!is_heading && (template.count == 1 || line.values() > 0)).then_some(Fate::Odd)
        } else {
            let goes_on =
                template.roles.is_some() && record > list.span.start && line[0] == model[0];
            let names_a_peg = |token: &ListToken| {
                self.pegs.iter().any(|peg| peg.is_name() && peg.id == token.id)
                    && token.number().is_none()
            };
            let is_spoilt =
                line.len() == model.len() && (line.has(&[Hole]) || line.iter().any(names_a_peg));
            (goes_on || is_spoilt || resembles(line, model)).then_some(Fate::Odd)
        }
    }

    fn model(&self) -> &[ListToken] {
        self.text.tokens(self.list.span.start)
    }

    /// Whether the record only says how many disks or moves there are: "3 dischi", "Züge: 7".
    fn is_figure(&self, record: usize) -> bool {
        let line = self.text.tokens(record);
        let states = |number: usize| line.iter().any(|token| token.number() == Some(number as u16));
        let is_worded = line.has(&[Disks, Colon])
            || line[0].number().is_some() && line.kind(1) == Some(Word)
            || record > self.list.span.start;
        line.values() == 1
            && !line.is_bare()
            && is_worded
            && (states(self.disks.into()) || states(self.list.count))
    }

    /// Whether the list's own wording says that a move was not made, as "Cannot move" does.
    fn is_denied(&self, record: usize) -> bool {
        let lexer = &self.text.records.lexer;
        let denies =
            |&token: &ListToken| token.kind == Doubt && vocabulary::denies(&lexer.spelling(token));
        self.text.at(record).roles.is_some_and(|roles| {
            roles.evidence != Evidence::Flag
                && self.text.tokens(record)[..roles.to].iter().any(denies)
        })
    }

    /// Whether a blank line parts a record from the list, whose brackets may span lines.
    fn is_set_off(&self, record: usize) -> bool {
        let (gaps, span) = (&self.text.records.gaps, &self.list.span);
        if record < span.start {
            return gaps[record + 1] > 1;
        }
        let is_tall = record == span.end && self.text.tokens(record - 1).kind(0) == Some(Open);
        gaps[record] > if is_tall { gaps[record - 1].max(1) } else { 1 }
    }

    /// Whether its template is printed about as often as the moves are.
    fn is_regular(&self, record: usize) -> bool {
        let count = self.text.at(record).count;
        count > 1 && 2 * count >= self.list.count
    }

    /// Whether the program prints every move twice, and this record is a second copy.
    fn is_echo(&self, record: usize) -> bool {
        let Self { text, list, .. } = *self;
        let pegs = |at: usize| text.statement(at).map(|made| (made.from, made.to));
        let mut around = record.saturating_sub(REACH)..text.len().min(record + REACH);
        let repeats = around.any(|at| list.owns(text, at) && pegs(at) == pegs(record));
        repeats && text.at(record).count >= list.count.max(2)
    }

    /// Whether it names the pegs on which the list begins and ends.
    fn spans_list(&self, record: usize) -> bool {
        let span = &self.list.span;
        match [record, span.start, span.end - 1].map(|at| self.text.statement(at)) {
            [Some(said), Some(first), Some(last)] => (said.from, said.to) == (first.from, last.to),
            _ => false,
        }
    }

    /// Whether it is a title, a farewell or an example.
    fn restates(&self, record: usize, roles: &Roles) -> bool {
        let tokens = self.text.tokens(record);
        let is_title = record < self.list.span.start && tokens.has(&[From]);
        let is_spoken = roles.evidence != Evidence::Arrow
            && !tokens.has(&[Move])
            && (is_title || tokens.has(&[Word]));
        is_spoken && self.spans_list(record) && !roles.names_disk(tokens) || tokens.has(&[Example])
    }
}

fn lone_number(record: &[ListToken]) -> Option<usize> {
    record.first().filter(|_| record.len() == 1)?.number().map(usize::from)
}

/// A row of a drawing has gaps, and a row of a table of moves has none.
fn has_empty_cell(record: &[ListToken]) -> bool {
    record.is_bare()
        && record.count(Bar) > 1
        && record.values() <= record.count(Bar) - usize::from(record[0].kind == Bar) * 2
}

/// For how many tokens two records have one shape.
fn alike<'t>(
    line: impl Iterator<Item = &'t ListToken>,
    model: impl Iterator<Item = &'t ListToken>,
) -> usize {
    line.zip(model).take_while(|(a, b)| a.shape() == b.shape()).count()
}

/// Whether it begins or ends as the model does, for a value and more.
fn resembles(line: &[ListToken], model: &[ListToken]) -> bool {
    let head = &line[..alike(line.iter(), model.iter())];
    let tail = &line[line.len() - alike(line.iter().rev(), model.iter().rev())..];
    [head, tail].iter().any(|part| part.len() > 1 && part.values() > 0)
}

/// Whether it is the model with a slot spoilt or its end cut off.
fn is_damaged(line: &[ListToken], model: &[ListToken]) -> bool {
    let head = alike(line.iter(), model.iter());
    let tail = alike(line.iter().rev(), model.iter().rev());
    let is_cut_off = head == line.len() && (line.values() > 0 || line.len() > 1);
    is_cut_off || head + tail >= model.len().max(2) - 1 && line.len() <= model.len() + 2
}

/// Whether it has the marks of a move, in any wording.
fn has_marks(line: &[ListToken]) -> bool {
    let has_hole = line.has(&[Hole]) && line.values() > 1;
    let has_arrow = line.has(&[Arrow, BackArrow]) && line.values() > 0 && line.count(Word) < 2;
    let has_verb = line.has(&[Move]) || line.has(&[Disk]) && line.values() > 0;
    let is_order = has_verb && line.has(&[From]) && line.has(&[To]) && line.count(Word) < 4;
    let is_begun = line.kind(0) == Some(Move) && line.kind(1) == Some(Disk);
    (has_hole || has_arrow || (is_order || is_begun) && !line.has(&[Disks])) && !line.has(&[Call])
}
