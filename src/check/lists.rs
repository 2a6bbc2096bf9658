//! Cutting a text into its lists, and choosing the answer by place, headings and length.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::templates::{Sort, Templates};
use super::tokens::Kind::*;
use super::tokens::{ListToken, ListTokens};

/// With more breaks than this, they are part of how one list is printed.
const MOST_PARTS: usize = 1 << 12;
const TALLEST_HEADING: usize = 12;

/// The records of one family of templates, as far as they keep together.
#[derive(Clone, Default)]
pub(super) struct List {
    pub span: Range<usize>,
    pub family: usize,
    /// The family that takes turns with this one, where a base case is worded apart.
    pub partner: Option<usize>,
    pub sort: Sort,
    pub count: usize,
    /// Whether the text has another list.
    pub has_rival: bool,
    /// Whether it is the only run of a program for this many disks, among runs for others.
    pub is_run: bool,
    /// Whether two of its moves have no prose between them.
    is_dense: bool,
    /// How many moves, and how many lines of prose, the text had at its last record.
    moves_seen: usize,
    prose_seen: usize,
}

/// How likely a list is to be the answer, least first. Among equals the last is taken.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Aside,
    Scattered(Sort),
    /// Calls that are as many as a solution's moves may be the moves.
    Calls,
    Excerpt,
    Whole,
}

/// Moves with no blank line or prose between them.
struct Part {
    span: Range<usize>,
    count: usize,
    /// The prose above it, of which the rarest comes first.
    heading: Vec<usize>,
}

impl List {
    /// The final answer. `fewest` is the length of a solution, which no whole list is short of.
    pub fn choose(text: &Templates, fewest: usize, disks: u8) -> Option<Self> {
        let mut lists = candidates(text, fewest);
        let rank = |list: &Self| list.rank(text, fewest);
        lists.retain(|other| rank(other) > Rank::Aside);
        let last = lists.iter().max_by_key(|list| (rank(list), list.span.end))?;
        let mut list = last.clone().narrow(text, fewest, disks);
        // Pictures, echoes and calls are printed among the moves, and may come last.
        let is_mingled = |other: &&Self| {
            let is_title = |at| text.at(at).sort == Sort::Prose && text.at(at).count < other.count;
            let is_long = other.count > 1 && 2 * other.count >= fewest.min(last.count);
            is_long && last.overlaps(other) && !(other.span.end..last.span.end).any(is_title)
        };
        let weight = |list: &&Self| (list.sort, list.count);
        let main = lists.iter().filter(is_mingled).max_by_key(weight);
        if let Some(main) = main.filter(|main| weight(main) > weight(&last)) {
            list = main.clone().narrow(text, fewest, disks);
        }
        let is_rival = |other: &Self| rank(other) > Rank::Calls && !list.overlaps(other);
        list.has_rival |= lists.iter().any(is_rival);
        Some(list)
    }

    pub fn owns(&self, text: &Templates, record: usize) -> bool {
        let template = text.at(record);
        template.roles.is_some()
            && [Some(self.family), self.partner].contains(&Some(template.family))
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.span.start < other.span.end && other.span.start < self.span.end
    }

    fn rank(&self, text: &Templates, fewest: usize) -> Rank {
        let first = text.tokens(self.span.start);
        let above = text.tokens(self.span.start.saturating_sub(1));
        let is_list = self.count > 1 && (self.is_dense || self.count >= fewest.min(4));
        let may_be_move = self.count > 1 || first.has(&[Disk]) && !first.has(&[Call]);
        let is_trace = text.records.crash.is_some_and(|crash| crash.record <= self.span.start);
        match self.sort {
            _ if is_trace && (self.sort < Sort::Bare || self.count < fewest.max(2)) => Rank::Aside,
            Sort::Call if fewest > 1 && self.count >= fewest => Rank::Calls,
            Sort::Prose | Sort::Call if may_be_move => Rank::Scattered(self.sort),
            Sort::Prose | Sort::Call => Rank::Aside,
            _ if first.has(&[Example]) => Rank::Aside,
            _ if is_list && above.has(&[Example]) && self.count < fewest => Rank::Excerpt,
            _ if is_list => Rank::Whole,
            sort => Rank::Scattered(sort),
        }
    }

    /// Finds a second wording that alternates with this one, as a base case's own message does.
    fn find_partner(&self, text: &Templates) -> Option<usize> {
        let mut turns = FxHashMap::default();
        for record in self.span.clone() {
            let template = text.at(record);
            if template.roles.is_some() && template.family != self.family {
                turns.entry(template.family).or_insert((0, record)).0 += 1;
            }
        }
        let takes_turns = |&(count, record): &(usize, usize)| {
            let tokens = text.tokens(record);
            let is_like = match text.at(record).sort {
                Sort::Call => count + 1 == self.count && !tokens.has(&[Call, Trace]),
                sort => sort == self.sort && (count > 1 || tokens.has(&[Disk])),
            };
            let is_rarer = text.at(record).count < text.at(self.span.start).count;
            is_like && is_rarer && 2 * count >= self.count && !tokens.has(&[Example, Doubt])
        };
        let (_, record) = turns.into_values().filter(takes_turns).max()?;
        Some(text.at(record).family)
    }

    fn parts(&self, text: &Templates) -> Vec<Part> {
        let mut parts: Vec<Part> = Vec::new();
        for record in self.span.clone().filter(|&at| self.owns(text, at)) {
            let above = (0..record).rev().take(TALLEST_HEADING);
            let mut heading: Vec<usize> = above.take_while(|&at| !self.owns(text, at)).collect();
            heading.retain(|&at| text.at(at).sort == Sort::Prose);
            heading.sort_by_key(|&at| text.at(at).count);
            let is_apart = !heading.is_empty() || text.records.gaps[record] > 1;
            if parts.is_empty() || is_apart && parts.len() < MOST_PARTS {
                let span = record..record;
                parts.push(Part { span, count: 0, heading });
            }
            let last = parts.len() - 1;
            parts[last].span.end = record + 1;
            parts[last].count += 1;
        }
        parts
    }

    /// Cuts it down to the run for this many disks, or else to its last list.
    fn narrow(mut self, text: &Templates, fewest: usize, disks: u8) -> Self {
        self.partner = self.find_partner(text);
        let parts = self.parts(text);
        let chosen = if length(&parts) == fewest || parts.len() == MOST_PARTS {
            &parts[..]
        } else if let Some((run, is_only)) = run_for(disks, &parts, text) {
            self.is_run = is_only;
            &parts[run..=run]
        } else {
            let start = (1..parts.len()).rfind(|&at| begins_list(&parts, at, text, fewest));
            &parts[start.unwrap_or(0)..]
        };
        self.has_rival = chosen.len() < parts.len();
        self.span = chosen[0].span.start..chosen[chosen.len() - 1].span.end;
        self.count = length(chosen);
        self
    }
}

/// Of each family, its last records that no other list interrupts, and the list before them.
fn candidates(text: &Templates, fewest: usize) -> Vec<List> {
    let mut lists: FxHashMap<usize, [List; 2]> = FxHashMap::default();
    let mut moves = 0;
    let mut prose = 0;
    for record in 0..text.len() {
        let template = text.at(record);
        prose += usize::from(template.sort == Sort::Prose);
        moves += usize::from(template.sort > Sort::Call);
        if template.roles.is_none() {
            continue;
        }
        let [earlier, list] = lists.entry(template.family).or_default();
        if list.count == 0 || moves - list.moves_seen > fewest.max(3) {
            let ended = std::mem::take(list);
            if ended.count > 1 {
                *earlier = ended;
            }
            list.span.start = record;
            list.family = template.family;
        }
        list.is_dense |= list.count > 0 && list.prose_seen == prose;
        list.moves_seen = moves;
        list.prose_seen = prose;
        list.sort = list.sort.max(template.sort);
        list.span.end = record + 1;
        list.count += 1;
    }
    let lists = lists.into_values().flatten();
    lists.filter(|list| list.count > 0).collect()
}

fn length(parts: &[Part]) -> usize {
    parts.iter().map(|part| part.count).sum()
}

/// Whether a part starts afresh: it leaves the peg that the first left, under a heading that does
/// not come again, and there is a whole list on one side of it. With no heading, that must be the
/// side before it.
fn begins_list(parts: &[Part], at: usize, text: &Templates, fewest: usize) -> bool {
    let (before, rest) = parts.split_at(at);
    let source = |part: &Part| text.statement(part.span.start)?.from;
    let wording = |part: &Part| part.heading.first().map(|&at| text.at(at).rows[0]);
    let recurs = rest[1..].iter().any(|part| wording(part) == wording(&rest[0]));
    let is_whole = length(rest) >= fewest || length(before) >= fewest && length(rest) > 1;
    let shortest = if rest[0].heading.is_empty() { fewest.max(3) } else { 2 };
    is_whole && !recurs && length(before) >= shortest && source(&rest[0]) == source(&parts[0])
}

/// If the parts are runs of a program for several sizes, the one for `disks`, or else the last; and
/// whether no other is of its size.
fn run_for(disks: u8, parts: &[Part], text: &Templates) -> Option<(usize, bool)> {
    let mut sizes = Vec::new();
    let mut are_stated = true;
    for part in parts {
        let is_solution = (part.count + 1).is_power_of_two();
        let implied = is_solution.then(|| part.count.ilog2() as u16 + 1);
        let stated = part.heading.iter().find_map(|&at| stated_size(text.tokens(at), implied));
        are_stated &= stated.is_some();
        sizes.push(stated.or(implied)?);
    }
    let asked = sizes.iter().rposition(|&size| size == u16::from(disks));
    let is_ordered = sizes.is_sorted_by(|a, b| a < b) || sizes.is_sorted_by(|a, b| a > b);
    let are_runs = are_stated && (is_ordered || asked.is_some()) || is_ordered && sizes.len() > 2;
    let run = asked.unwrap_or(sizes.len() - 1);
    are_runs.then(|| (run, !sizes[..run].contains(&sizes[run])))
}

/// The size in "3 disks" or "n = 3", or in any words if the run's length implies it too.
fn stated_size(heading: &[ListToken], implied: Option<u16>) -> Option<u16> {
    let labelled = (0..heading.len()).find_map(|at| match &heading[at..] {
        [size, word, ..] if matches!(word.kind, Disk | Disks) => size.number(),
        [word, colon, size, ..] if word.kind == Disks && colon.kind == Colon => size.number(),
        _ => None,
    });
    let is_named = |size: &u16| heading.iter().any(|token| token.number() == Some(*size));
    labelled.or(implied.filter(is_named))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_list_is_chosen_unless_a_heading_gives_the_size() {
        let chosen =
            |text| List::choose(&Templates::of(text), 3, 2).map(|list| (list.span, list.is_run));
        assert_eq!(chosen("A C\nA B\nAgain\nA B\nA C\nB C"), Some((3..6, false)));
        assert_eq!(chosen("2 disks\nA B\nA C\nB C\n1 disk\nA C"), Some((1..4, true)));
    }
}
