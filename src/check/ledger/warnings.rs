//! The doubts and remarks about the lines that were not moves.

use std::io;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Fate, Ledger};
use crate::check::roles::Statement;
use crate::check::source::Source;
use crate::check::templates::{Sort, Templates};
use crate::check::tokens::{Kind, LARGE, ListToken, ListTokens};
use crate::support::{Doubt, counted};

/// How far from the list its total may stand.
const REACH: usize = 8;

/// Marks the totals that stand by the list, and warns if none of them is right.
pub fn wrong_total(
    text: &Templates,
    ledger: &mut Ledger,
    source: &mut Source,
    disks: u8,
) -> io::Result<Option<String>> {
    let first = ledger.records().next().unwrap_or(0);
    let end = ledger.records().next_back().map_or(0, |last| last + 1);
    let is_aside = |at: &usize| ledger.fates[*at] != Fate::Elsewhere;
    let after = (end..text.len()).take_while(is_aside).take(REACH);
    let before = (0..first).rev().take_while(is_aside).take(REACH);
    let mut totals = Vec::new();
    for record in after.chain(before).collect::<Vec<_>>() {
        let is_free = text.at(record).sort == Sort::Prose || ledger.fates[record] == Fate::Total;
        if is_free && let Some(stated) = total(text.tokens(record), disks) {
            ledger.fates[record] = Fate::Total;
            let line = text.records.line(record);
            let exact = match stated {
                LARGE => largest_number(&source.quote(line)?),
                _ => None,
            };
            totals.push((line, exact.unwrap_or(stated.into()), text.tokens(record).len() == 1));
        }
    }
    let count = ledger.entries.len();
    ledger.has_right_total = totals.iter().any(|&(_, total, _)| total == count);
    // A number alone on a line is always reported, since it may be a damaged move.
    totals.retain(|&(_, total, is_alone)| total != count && (is_alone || !ledger.has_right_total));
    if count == 0 || ledger.broken.is_some() {
        return Ok(None);
    }
    let moves = counted(count, "move");
    Ok(totals.first().map(|(line, total, _)| {
        format!("line {line} states a total of {total}, but the list has {moves}")
    }))
}

/// Another list, which was passed over. An outline is too scattered to be one. Working is none
/// either: it comes to the whole of this list, and never goes on from a move in another way.
pub fn other_list(text: &Templates, ledger: &Ledger) -> Option<Doubt> {
    let is_rival = |&record: &usize| {
        let sort = text.at(record).sort;
        ledger.fates[record] == Fate::Elsewhere
            && (sort == Sort::Marked || ledger.has_rival && sort > Sort::Call)
    };
    let first =
        (0..text.len()).find(is_rival).filter(|_| !ledger.is_run && !ledger.entries.is_empty())?;
    let pegs = |made: Statement| (made.from, made.to);
    let chosen = ledger.entries.iter().map(|&id| ledger.statements[usize::from(id)].0);
    let sequels = chosen.clone().map(pegs).zip(chosen.clone().map(pegs).skip(1));
    let sequels: FxHashSet<_> = sequels.collect();

    let mut unseen = chosen.peekable();
    let mut last_of_family = FxHashMap::default();
    let (mut count, mut is_dense, mut departs) = (0, false, false);
    for record in (0..text.len()).filter(|&at| ledger.fates[at] != Fate::Move) {
        if matches!(text.at(record).sort, Sort::Prose | Sort::Call) {
            last_of_family.clear();
        }
        let Some(other) = text.statement(record) else { continue };
        unseen.next_if(|&made| {
            pegs(made) == pegs(other) && made.disk.zip(other.disk).is_none_or(|(a, b)| a == b)
        });
        if is_rival(&record) {
            count += 1;
            if let Some(last) = last_of_family.insert(text.at(record).family, pegs(other)) {
                is_dense = true;
                departs |= !sequels.contains(&(last, pegs(other)));
            }
        }
    }
    let is_list = is_dense || count >= ledger.entries.len().max(2);
    let differs = is_list && (departs || unseen.peek().is_some());
    let line = text.records.line(first) as usize;
    differs.then(|| Doubt::on(line, "other moves begin here, which differ and were not judged"))
}

/// A number that may be the disk, or roles in an unusual order.
pub fn of_roles(text: &Templates, ledger: &Ledger, disks: u8) -> Option<Doubt> {
    let first = ledger.records().next()?;
    let (roles, rows) = (text.at(first).roles?, text.rows(first));
    let doubt = if roles.has_unchecked_number(&rows, disks.into(), &text.records.lexer) {
        "has a number that may be the disk, and was not checked"
    } else if roles.is_unusual(rows[0]) {
        "was read as source, disk, target"
    } else {
        return None;
    };
    Some(Doubt::on(text.records.line(first) as usize, format!("it {doubt}; --template settles it")))
}

/// A heading such as "Expected:", under which a test prints the teacher's list.
pub fn of_heading(text: &Templates, ledger: &Ledger) -> Option<Doubt> {
    let above = ledger.records().next()?.checked_sub(1)?;
    let heading = text.tokens(above);
    let is_expected =
        text.records.lexer.spelling(*heading.first()?).eq_ignore_ascii_case("expected");
    let line = text.records.line(above) as usize;
    (is_expected && heading.values() == 0)
        .then(|| Doubt::on(line, "these may be the moves that a test expected"))
}

/// The first line that was left out with this fate.
pub fn left_out(
    fate: Fate,
    text: &Templates,
    ledger: &Ledger,
    source: &mut Source,
) -> io::Result<Option<Doubt>> {
    let mut lines = (0..text.len()).filter(|&at| ledger.fates[at] == fate);
    let Some(first) = lines.next() else {
        return Ok(None);
    };
    let what = match lines.count() {
        0 => "was not taken as a move".into(),
        others => format!("was not taken as a move, nor {} after it", counted(others, "such line")),
    };
    source.doubt(text.records.line(first), &what).map(Some)
}

/// The number of moves that a record states, unless it is a timing or the number of disks.
fn total(record: &[ListToken], disks: u8) -> Option<u16> {
    let last = record.last()?.number();
    let Some(word) = record.find(&[Kind::Total]) else {
        return last.filter(|&number| record.len() == 1 && number != u16::from(disks));
    };
    let is_other =
        record.has(&[Kind::Time]) || record[word..].has(&[Kind::Fraction, Kind::Disks, Kind::Disk]);
    let before = record[..word].last().and_then(ListToken::number);
    before.or(last.filter(|_| !is_other))
}

/// A token does not keep the value of a large number.
fn largest_number(line: &str) -> Option<usize> {
    let line = line.replace(',', "");
    let numbers = line.split(|sign: char| !sign.is_ascii_digit());
    numbers.filter_map(|digits| digits.parse().ok()).max()
}
