//! Playing a ledger's moves, and giving the verdict.

mod case;
mod doubts;
mod outcome;
pub mod unknown_names;

use std::cmp::Reverse;
use std::io;

pub use case::Case;

use super::assignment::{Assignment, DiskNumbers};
use super::ledger::Basis;
use super::naming::{self, Naming};

use super::report::{Report, Verdict};

use super::cause;
use crate::code::Advice;
use crate::program::Cause;
use crate::puzzle::{Move, Position, Trace};
use crate::support::{Doubt, counted};
use outcome::Outcome;

impl Assignment {
    /// Plays the list, and fills in the verdict of a report that so far has only its warnings.
    pub(super) fn judge(&self, mut case: Case, mut report: Report) -> io::Result<Report> {
        let namings = Naming::all(self, &case.ledger, &case.records.lexer);
        let mut moves = Vec::new();
        let mut refusal = None;
        let (mut target, mut doubts) = (0, Vec::new());
        let trouble = match Outcome::choose(self, &namings, &case.ledger, &mut report.warnings) {
            Ok(outcome) => {
                let legal = &case.ledger.entries[..outcome.legal_moves];
                Outcome::play(self, outcome.naming, legal, |made| moves.push(made));
                target = self.target_of(&outcome.end, &moves);
                refusal = case.refusal(&outcome);
                report.verdict = outcome.verdict;
                report.optimal_moves = self.fewest(target);
                report.summary = self.summary(&outcome, target);
                self.name_cause(&outcome, &case, &mut report);
                if !(1..)
                    .zip(&outcome.naming.pegs)
                    .all(|(number, name): (u8, _)| *name == number.to_string())
                {
                    report.peg_names.clone_from(&outcome.naming.pegs);
                }
                self.point_at_moves(&outcome, target, &moves, &mut case, &mut report)?;
                let is_confirmed = report.advice.is_some() && case.ledger.entries.len() > 2;
                doubts = case.weigh_side_doubts(is_confirmed, &mut report);
                doubts.extend(self.lost_end(&outcome, &mut case)?);
                match self.doubt(&outcome, is_confirmed, &mut case)? {
                    None => self.overlooked(&outcome, &report, &mut case)?,
                    doubt => doubt,
                }
            }
            Err(trouble) => Some(Doubt::new(trouble)),
        };
        let names = case.names_found.as_ref().filter(|names| !naming::are_known(names, self));
        report = report.doubted(trouble.map(|trouble| {
            names.map_or(trouble, |names| Doubt::new(unknown_names::refusal(names)))
        }));
        let is_sure = report.verdict != Verdict::Unreadable || case.ledger.basis == Basis::Marked;
        report.may_have_moves =
            case.ledger.is_list() || !report.warnings.is_empty() || !doubts.is_empty();
        report.has_answer = case.ledger.is_list() && is_sure
            || case.records.crash.is_some()
            || case.source.is_endless;
        report = self.weigh(report, doubts);
        // The case is freed before the trace copies the moves.
        report = case.close(report, self)?;
        report.trace = Trace::of_moves(self.targets[target].0, &moves).ending_in(refusal);
        Ok(report)
    }

    /// The goal that was reached, or else the one that the moves head for longest.
    fn target_of(&self, end: &Position, moves: &[Move]) -> usize {
        let useful = |&target: &usize| {
            let wasted = self.guide(target).first_wasted(self.puzzle.start(), moves);
            Reverse(wasted.unwrap_or(usize::MAX))
        };
        let heading_for = || (0..self.targets.len()).min_by_key(useful);
        self.target_at(end).or_else(heading_for).unwrap_or(0)
    }

    fn summary(&self, outcome: &Outcome, target: usize) -> String {
        let (end, goal) = (outcome.end, self.targets[target].0.goal());
        let made = counted(outcome.legal_moves, "move");
        let towers = end.tower_peg().zip(goal.tower_peg());
        match (outcome.verdict, self.fewest(target), towers) {
            (Verdict::Solved, Some(fewest), _) => format!("{made}, where {fewest} would do"),
            (Verdict::Solved, ..) => format!("{made}; the puzzle is too large to know the fewest"),
            (Verdict::WrongPeg, _, Some((reached, goal))) => format!(
                "{made} put the tower on {}, not {}; give --to {reached} or --to any to accept that",
                outcome.naming.peg(reached),
                outcome.naming.peg(goal)
            ),
            (Verdict::Unfinished, ..) => format!("{made}, ending at {end} instead of {goal}"),
            (Verdict::Illegal, ..) => {
                format!("after {}", counted(outcome.legal_moves, "legal move"))
            }
            _ => made,
        }
    }

    /// Where mistakes of two kinds give one list, the advice names both and there is no cause.
    fn name_cause(&self, outcome: &Outcome, case: &Case, report: &mut Report) {
        if outcome.verdict.passes() || case.ledger.broken.is_some() || case.is_played {
            return;
        }
        // Try the usual disk numbers first: a wrong list may get further under others by chance.
        let disks = self.disk_numbers.unwrap_or(DiskNumbers::SmallestOne);
        let (pegs, lexer) = (naming::set_of(&outcome.naming.pegs), &case.records.lexer);
        let usual = Naming::new(&pegs, disks, &case.ledger, lexer, &self.puzzle.start());
        let mut found = [&usual, outcome.naming]
            .into_iter()
            .map(|naming| cause::find(&case.ledger.entries, naming, &self.puzzle));
        if let Some(found) = found.find(|found| !found.is_empty()) {
            let (mut causes, mut advice): (Vec<Cause>, Vec<Advice>) = found.into_iter().unzip();
            causes.dedup();
            advice.dedup_by_key(|advice| advice.reason());
            let others = advice.split_off(1).into_iter().map(Advice::or_else);
            report.advise(
                causes.pop().filter(|_| causes.is_empty()),
                advice.into_iter().chain(others).collect(),
            );
        }
    }

    fn point_at_moves(
        &self,
        outcome: &Outcome,
        target: usize,
        moves: &[Move],
        case: &mut Case,
        report: &mut Report,
    ) -> io::Result<()> {
        let start = self.puzzle.start();
        if let Some(illegal) = &outcome.refusal {
            let reason = illegal.reason(|peg| outcome.naming.peg(peg));
            report.first_illegal = Some(case.finding(start, moves, reason)?);
        }
        if outcome.verdict != Verdict::Optimal
            && let Some(index) = self.guide(target).first_wasted(start, moves)
        {
            let reason = "it does not bring the goal closer".into();
            report.first_wasted = Some(case.finding(start, &moves[..index], reason)?);
        }
        Ok(())
    }
}
