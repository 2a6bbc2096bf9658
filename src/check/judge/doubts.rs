//! The reasons for which a list that has been played may only have been misread.

use std::io;

use super::case::Case;
use super::outcome::Outcome;
use crate::check::assignment::Assignment;
use crate::check::columns;
use crate::check::ledger::{Basis, Fate, Ledger};
use crate::check::report::Report;
use crate::support::Doubt;

const WAY_OUT: &str = "write each move as `A -> C`, or give --peg-names or --template";

impl Assignment {
    /// The doubt if there is no list, or if the verdict depends on a line that may not be a move.
    pub(super) fn doubt(
        &self,
        outcome: &Outcome,
        is_confirmed: bool,
        case: &mut Case,
    ) -> io::Result<Option<Doubt>> {
        let ledger = &case.ledger;
        let mut doubt =
            |record, what: &str| case.source.doubt(case.records.line(record), what).map(Some);
        if let Some((record, _)) = ledger.broken.filter(|_| outcome.refusal.is_none()) {
            return doubt(record, &format!("looks like a move but cannot be read; {WAY_OUT}"));
        }
        let is_meant = |&&id: &&u16| ledger.statements[usize::from(id)].1 == Fate::Move;
        let meant = ledger.entries.iter().filter(is_meant);
        if let Some(record) = ledger.fates.iter().position(|&fate| fate == Fate::Suspect)
            && (outcome.verdict.passes()
                || Outcome::play(self, outcome.naming, meant, |_| {}).verdict != outcome.verdict)
        {
            return doubt(
                record,
                "may be a move, but is not worded as the others are; word it as they are, or remove it",
            );
        }
        if !outcome.verdict.passes() && !is_confirmed && self.is_guess(outcome, ledger) {
            return doubt(
                ledger.records().next().unwrap_or(0),
                &format!("may not be a move at all; {WAY_OUT}"),
            );
        }
        let expects_none = ledger.has_right_total || self.puzzle.start() == self.puzzle.goal();
        let is_empty = ledger.entries.is_empty() && !expects_none;
        Ok(is_empty.then(|| Doubt::new(format!("no moves were found; {WAY_OUT}"))))
    }

    /// The doubt if a move is illegal as read, but two columns of the list are the solution.
    pub(super) fn overlooked(
        &self,
        outcome: &Outcome,
        report: &Report,
        case: &mut Case,
    ) -> io::Result<Option<Doubt>> {
        let (Some(illegal), Some(fewest)) = (&report.first_illegal, report.optimal_moves) else {
            return Ok(None);
        };
        // Where the pegs were read as the solution's, it is a disk that is wrong.
        let has_right_pegs = || {
            self.puzzle
                .solve()
                .is_ok_and(|solution| outcome.follows(&case.ledger, solution.moves()))
        };
        let is_explained = case.ledger.has_direction
            && (report.advice.is_some()
                || case.ledger.entries.len() as u128 == fewest && has_right_pegs());
        let is_overlooked = !is_explained
            && case.ledger.entries.len() as u128 <= fewest
            && columns::hold_solution(&mut case.source, illegal.line as u32, &self.puzzle, fewest)?;
        let reason = "it breaks a rule as it was read, but two columns of the list are the solution; give --template, --peg-names or --disk-numbers";
        Ok(is_overlooked.then(|| Doubt::on(illegal.line as usize, reason)))
    }

    /// The doubt if a list lacks only its first or last move, and the line there may be that move.
    pub(super) fn lost_end(&self, outcome: &Outcome, case: &mut Case) -> io::Result<Option<Doubt>> {
        let ledger = &case.ledger;
        let lacks_one =
            ledger.entries.len() > 1 && self.fewest(0) == Some(ledger.entries.len() as u128 + 1);
        let Some(solution) =
            (lacks_one && !outcome.verdict.passes()).then(|| self.puzzle.solve().ok()).flatten()
        else {
            return Ok(None);
        };
        let follows_from = |skipped: u128| outcome.follows(ledger, solution.moves_after(skipped));
        let before = ledger
            .records()
            .next()
            .and_then(|first| first.checked_sub(1))
            .filter(|_| follows_from(1));
        let after = ledger.records().next_back().map(|last| last + 1).filter(|_| follows_from(0));
        let is_unexplained =
            |&record: &usize| ledger.fates.get(record).is_some_and(|&fate| fate != Fate::Total);
        let record = before.into_iter().chain(after).find(is_unexplained);
        record
            .map(|record| {
                case.source.doubt(case.records.line(record), "may be the move that the list lacks")
            })
            .transpose()
    }

    /// Whether the lines were taken as moves only for the order of their values, and most make no
    /// sense.
    fn is_guess(&self, outcome: &Outcome, ledger: &Ledger) -> bool {
        let is_sound = |&&id: &&u16| {
            let (named, (written, _)) =
                (&outcome.naming.moves[usize::from(id)], &ledger.statements[usize::from(id)]);
            named.fits(&outcome.end) && (written.from != Some(written.to) || written.to.is_name())
        };
        let sound = ledger.entries.iter().filter(is_sound).count();
        match ledger.basis {
            Basis::Marked => false,
            Basis::Order => 2 * sound + outcome.legal_moves.min(1) <= ledger.entries.len(),
            Basis::Doubtful => true,
        }
    }
}
