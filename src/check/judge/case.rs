//! A list that has been read, and what can be quoted from its text.

use std::io;

use super::outcome::Outcome;
use crate::check::assignment::Assignment;
use crate::check::ledger::Ledger;
use crate::check::records::Records;
use crate::check::report::{Finding, Report, Verdict};
use crate::check::source::Source;
use crate::code::Advice;
use crate::program::Cause;
use crate::puzzle::{Move, Position, Refusal};
use crate::support::Doubt;

/// A list that has been read, as its judge needs it.
pub struct Case {
    pub source: Source,
    pub records: Records,
    pub ledger: Ledger,
    /// What the list seems to call its pegs.
    pub names_found: Option<Vec<String>>,
    /// Whether a person made the moves, so that no recursion is to blame.
    pub is_played: bool,
    /// Each of these three is a doubt if it could change the verdict, and otherwise a warning.
    pub odd_line: Option<Doubt>,
    pub other_list: Option<Doubt>,
    pub unchecked: Option<Doubt>,
}

impl Case {
    /// Returns the doubts that could change the verdict, and warns of the others. A failure
    /// stands if one mistake gives just this list, or if it comes before the line in doubt.
    pub(super) fn weigh_side_doubts(
        &mut self,
        is_confirmed: bool,
        report: &mut Report,
    ) -> Vec<Doubt> {
        let passes = report.verdict.passes();
        let failed_at =
            report.first_illegal.as_ref().map_or(usize::MAX, |illegal| illegal.line as usize);
        let is_early = self.odd_line.as_ref().is_some_and(|doubt| doubt.line() < failed_at);
        let is_other_size = report.cause == Some(Cause::DiskCount);
        let mut doubts = Vec::new();
        for (doubt, matters) in [
            (self.odd_line.take(), passes || is_early && !is_confirmed),
            (self.other_list.take(), !self.records.has_tags && (passes || is_other_size)),
            (self.unchecked.take(), passes),
        ] {
            match doubt {
                Some(doubt) if !matters => report.warnings.push(doubt.to_string()),
                doubt => doubts.extend(doubt),
            }
        }
        doubts
    }

    /// Describes the move that comes after the `earlier` ones, with its line.
    pub(super) fn finding(
        &mut self,
        start: Position,
        earlier: &[Move],
        reason: String,
    ) -> io::Result<Finding> {
        let record = self.ledger.records().nth(earlier.len());
        let line = record.map_or(0, |record| self.records.line(record));
        let mut position = start;
        earlier.iter().for_each(|&made| position.shift(made));
        Ok(Finding {
            move_number: earlier.len() as u64 + 1,
            line: line.into(),
            text: self.source.quote(line)?,
            reason,
            position,
        })
    }

    pub(super) fn refusal(&self, outcome: &Outcome) -> Option<Refusal> {
        let illegal = outcome.refusal.clone()?;
        let entries = &self.ledger.entries;
        let tried = &outcome.naming.moves[usize::from(entries[outcome.legal_moves])];
        Some(Refusal {
            illegal,
            from: tried.source(&outcome.end),
            to: tried.to.clone().ok(),
            listed: entries.len() as u128,
        })
    }

    /// Adds any crash, which lines were judged, and trouble with the file's size or encoding.
    pub(super) fn close(
        mut self,
        mut report: Report,
        assignment: &Assignment,
    ) -> io::Result<Report> {
        let records = &self.records;
        if let Some(crash) = records.crash {
            let advice = vec![crash.advice(self.source.quote(crash.line)?)];
            if report.verdict.passes() {
                report = assignment.weigh(
                    report,
                    vec![Doubt::on(crash.line as usize, Advice::paragraph(&advice))],
                );
            }
            report.advise(Some(Cause::Crashed), advice);
        }
        let mut lines = self.ledger.records().map(|record| records.line(record));
        if self.ledger.has_rival || records.has_tags {
            report.summary += &match (lines.next(), lines.next_back()) {
                (Some(first), Some(last)) if first < last => {
                    format!(" (the list on lines {first} to {last})")
                }
                (Some(only), _) => format!(" (the list on line {only})"),
                (None, _) => String::new(),
            };
        }
        if self.source.is_endless {
            let endless = Source::why_endless();
            if report.verdict == Verdict::Illegal {
                report.summary += &format!("; {endless}");
            } else {
                report = report.doubted([Doubt::new(endless)]);
            }
        }
        if records.has_bad_bytes && !report.verdict.passes() {
            report.summary += "; the file has bytes that are not UTF-8, so save it as UTF-8";
        }
        Ok(report)
    }
}
