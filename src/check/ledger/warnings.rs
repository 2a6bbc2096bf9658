//! What a reader should be told about the lines that were not moves.

use std::io;

use super::{Fate, Ledger};
use crate::check::source::Source;
use crate::check::templates::{Sort, Templates};
use crate::check::tokens::{Kind, LARGE, Token, Tokens};
use crate::support::counted;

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
            totals.push((line, exact.unwrap_or(stated.into())));
        }
    }
    let count = ledger.entries.len();
    ledger.has_its_total = totals.iter().any(|&(_, total)| total == count);
    if count == 0 || ledger.broken.is_some() || ledger.has_its_total {
        return Ok(None);
    }
    let moves = counted(count, "move");
    Ok(totals.first().map(|(line, total)| {
        format!("line {line} states a total of {total}, but the list has {moves}")
    }))
}

pub fn unused(
    text: &Templates,
    ledger: &Ledger,
    source: &mut Source,
) -> io::Result<Option<String>> {
    let mut unused = (0..text.len()).filter(|&at| ledger.fates[at] == Fate::Unused);
    let Some(first) = unused.next() else {
        return Ok(None);
    };
    let mut warning = source.cite(text.records.line(first))? + ", was not taken as a move";
    if let others @ 1.. = unused.count() {
        warning += &format!(", nor {} after it", counted(others, "such line"));
    }
    Ok(Some(warning))
}

/// The number of moves that a record states, unless it is a timing or the number of disks.
fn total(record: &[Token], disks: u8) -> Option<u16> {
    let last = record.last()?.number();
    let Some(word) = record.find(&[Kind::Total]) else {
        return last.filter(|&number| record.len() == 1 && number != u16::from(disks));
    };
    let is_other =
        record.has(&[Kind::Time]) || record[word..].has(&[Kind::Fraction, Kind::Disks, Kind::Disk]);
    let before = record[..word].last().and_then(Token::number);
    before.or(last.filter(|_| !is_other))
}

/// A token does not keep the value of a large number.
fn largest_number(line: &str) -> Option<usize> {
    let line = line.replace(',', "");
    let numbers = line.split(|sign: char| !sign.is_ascii_digit());
    numbers.filter_map(|digits| digits.parse().ok()).max()
}
