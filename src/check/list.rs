//! Which lines are the moves, and which of their numbers are disks, judged from the whole file.

use rustc_hash::FxHashMap;

use super::piece::{Company, Entry, Style};
use super::remark::Remark;
use super::statement::{Statement, Written};
use crate::Position;

/// So many moves are enough to see what a column is.
const SAMPLE: usize = 100;

#[derive(Debug, Default)]
pub(super) struct List {
    /// The moves, up to any broken line. The last extra of each is its disk, if it has one.
    pub entries: Vec<Entry>,
    /// How many entries at the start and at the end are worded like no others, and may be remarks.
    pub doubtful: (usize, usize),
    /// The first line that has the marks of a move but cannot be read.
    pub broken: Option<u32>,
    /// Lines that hold values but were not taken as moves.
    pub skipped: Vec<u32>,
    /// The number of moves that the list states, and on which line.
    pub total: Option<(u32, u32)>,
}

impl List {
    pub fn new(entries: Vec<Entry>, mut remarks: Vec<(u32, Remark)>, start: &Position) -> Self {
        let mut list = Self {
            entries,
            ..Self::default()
        };
        let repeats = list.count_wordings();
        list.drop_titles(&repeats);
        list.drop_counts(&mut remarks);
        list.keep_main_style(&remarks);
        list.read_remarks(&remarks, start.disk_count().into());
        list.find_doubtful(&repeats);
        list.order_columns(start);
        list.find_disks();
        list.skipped.sort_unstable();
        list.skipped.dedup();
        list
    }

    /// How often each wording occurs outside titles and prompts.
    fn count_wordings(&self) -> FxHashMap<u16, usize> {
        let mut repeats = FxHashMap::default();
        for entry in self
            .entries
            .iter()
            .filter(|entry| matches!(entry.company, Company::Plain | Company::Prose))
        {
            *repeats.entry(entry.wording).or_default() += 1;
        }
        repeats
    }

    /// After a prompt, a move is worded like the rest. Titles are moves only if there are several
    /// and nothing else.
    fn drop_titles(&mut self, repeats: &FxHashMap<u16, usize>) {
        let (count, mut before_moves) = (self.entries.len(), true);
        self.entries.retain(|entry| {
            let is_move = match entry.company {
                Company::Plain | Company::Prose => true,
                Company::Prompt => repeats.is_empty() || repeats.contains_key(&entry.wording),
                Company::Title => repeats.is_empty() && count > 1 && entry.style == Style::Directed,
            };
            before_moves &= !is_move;
            if !is_move
                && entry.style == Style::Directed
                && !(before_moves && entry.company == Company::Title)
            {
                self.skipped.push(entry.line);
            }
            is_move
        });
    }

    /// "31" is a number, not a move, among moves of another style or where it counts the rest.
    fn drop_counts(&mut self, remarks: &mut Vec<(u32, Remark)>) {
        let count = self.entries.len();
        let packed = self
            .entries
            .iter()
            .filter(|entry| entry.style == Style::Packed)
            .count();
        let (mut index, mut counted) = (0, false);
        self.entries.retain(|entry| {
            index += 1;
            let Some(value) = as_two_digits(entry) else {
                return true;
            };
            let at_edge = index == 1 || index == count;
            let counts_the_rest = !counted && value as usize == count - 1;
            let is_count = at_edge && (2 * packed < count || counts_the_rest);
            if is_count {
                counted = true;
                remarks.push((
                    entry.line,
                    Remark::Number {
                        value,
                        labelled: false,
                    },
                ));
            }
            !is_count
        });
    }

    /// Values among words are moves only where most lines are so. Values alone count beside
    /// arrows too, unless they look like pictures of the pegs.
    fn keep_main_style(&mut self, remarks: &[(u32, Remark)]) {
        let count = |style| {
            self.entries
                .iter()
                .filter(|entry| entry.style == style)
                .count()
        };
        let (directed, worded) = (count(Style::Directed), count(Style::Worded));
        let mostly_worded = 2 * worded > self.entries.len();
        let span = self.span();
        let is_picture = |(line, remark): &(u32, Remark)| span.contains(line) && remark.is_bare();
        let is_triple = |entry: &Entry| {
            let Statement {
                to,
                extras,
                names_disk,
                ..
            } = entry.statement;
            entry.style == Style::Bare
                && matches!(to, Written::Number(_))
                && extras[1].is_some()
                && !names_disk
        };
        let has_pictures = directed > 0
            && (remarks.iter().any(is_picture)
                || self.entries.iter().any(is_triple) && directed > 1);
        self.entries.retain(|entry| {
            let is_move = match entry.style {
                Style::Directed => true,
                Style::Bare | Style::Packed => !has_pictures && !mostly_worded,
                Style::Worded => mostly_worded,
            };
            self.skipped.extend((!is_move).then_some(entry.line));
            is_move
        });
    }

    /// The lines from the first move to the last.
    fn span(&self) -> std::ops::RangeInclusive<u32> {
        let line = |entry: Option<&Entry>, none| entry.map_or(none, |entry| entry.line);
        line(self.entries.first(), u32::MAX)..=line(self.entries.last(), 0)
    }

    fn read_remarks(&mut self, remarks: &[(u32, Remark)], disks: u32) {
        let span = self.span();
        let all_bare = self
            .entries
            .iter()
            .all(|entry| matches!(entry.style, Style::Bare | Style::Packed));
        let (mut stated, mut guessed) = (None, None);
        for &(line, remark) in remarks {
            match remark {
                Remark::Total(total) => stated = Some((total, line)),
                Remark::Broken => self.broken = self.broken.or(Some(line)),
                Remark::Stray { worded: false }
                    if all_bare && line > *span.start() && line <= span.end().saturating_add(1) =>
                {
                    self.broken = self.broken.or(Some(line));
                }
                Remark::Number {
                    labelled: false, ..
                } if all_bare && span.contains(&line) => {
                    self.broken = self.broken.or(Some(line));
                }
                Remark::Stray { .. } => self.skipped.push(line),
                Remark::Number { .. } if span.contains(&line) => self.skipped.push(line),
                // Before the moves, the number of disks is an echo of the input.
                Remark::Number { value, labelled }
                    if line < *span.start() && (labelled || value == disks) => {}
                Remark::Number { value, .. } => guessed = Some((value, line)),
            }
        }
        self.total = stated.or(guessed);
        if let Some(broken) = self.broken {
            self.entries
                .truncate(self.entries.partition_point(|entry| entry.line < broken));
        }
    }

    /// An odd line before the moves may restate the puzzle in any words. After them, a line is
    /// doubted only if it is prose or a row of numbers, since a last move is often worded apart.
    fn find_doubtful(&mut self, repeats: &FxHashMap<u16, usize>) {
        let is_odd = |entry: &&Entry| repeats.get(&entry.wording) == Some(&1);
        let is_remark = |entry: &&Entry| {
            let is_row = entry.style == Style::Bare && entry.statement.extras[1].is_some();
            is_odd(entry)
                && (entry.company == Company::Prose || entry.style == Style::Worded || is_row)
        };
        let leading = self.entries.iter().take_while(is_odd).count();
        if leading < self.entries.len() {
            self.doubtful = (
                leading,
                self.entries.iter().rev().take_while(is_remark).count(),
            );
        }
    }

    /// Three unlabelled numbers are disk, from and to, unless that is nonsense and another order is not.
    fn order_columns(&mut self, start: &Position) {
        let sample = &self.entries[..self.entries.len().min(SAMPLE)];
        let is_peg = |peg| matches!(peg, Written::Number(number) if number <= start.peg_count());
        let has_disks = |peg| {
            let mut occupied = start.pegs().filter(|&id| start.top(id).is_some());
            occupied.any(|id| {
                [id.number(), id.number() - 1]
                    .map(Written::Number)
                    .contains(&peg)
            })
        };
        // One bad row is a wrong move, not another order, so it takes a quarter of them or the first.
        let tolerates = |order: [usize; 3], share: usize| {
            let rows = || sample.iter().map(|entry| entry.statement.reordered(order));
            let is_bad = |row: &Statement| {
                row.from == Some(row.to) || !row.from.is_some_and(is_peg) || !is_peg(row.to)
            };
            rows()
                .take(1)
                .all(|first| first.from.is_some_and(has_disks))
                && rows().filter(is_bad).count() * share < sample.len()
        };
        let mut others = [[2, 0, 1], [1, 0, 2]]
            .into_iter()
            .filter(|_| !tolerates([0, 1, 2], 4));
        if let Some(order) = others.find(|&order| tolerates(order, SAMPLE)) {
            self.entries
                .iter_mut()
                .for_each(|entry| entry.statement = entry.statement.reordered(order));
        }
    }

    /// Unlabelled extras are disks, unless they count the moves or only a few lines have them.
    fn find_disks(&mut self) {
        let sample = &self.entries[..self.entries.len().min(SAMPLE)];
        let is_disk = |column: usize| {
            let numbers: Vec<u8> = sample
                .iter()
                .filter_map(|entry| entry.statement.extras[column])
                .collect();
            let ups = numbers
                .windows(2)
                .filter(|pair| pair[0].checked_add(1) == Some(pair[1]))
                .count();
            2 * numbers.len() > sample.len() && 4 * ups < 3 * (numbers.len() - 1)
        };
        let column = [1, 0].into_iter().find(|&column| is_disk(column));
        for Entry { statement, .. } in &mut self.entries {
            if !statement.names_disk && statement.from.is_some() {
                statement.extras[1] = column.and_then(|column| statement.extras[column]);
            }
        }
    }
}

/// The number that a pair of pegs with no space might be instead.
fn as_two_digits(entry: &Entry) -> Option<u32> {
    let Statement {
        from, to, extras, ..
    } = entry.statement;
    match (entry.style, from?, to, extras) {
        (Style::Packed, Written::Number(tens), Written::Number(units), [None, None]) => {
            Some(u32::from(tens) * 10 + u32::from(units))
        }
        _ => None,
    }
}
