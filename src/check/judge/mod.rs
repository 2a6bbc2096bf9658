//! Playing a ledger's moves, and giving the verdict.

mod outcome;
pub mod unknown_names;

use std::cmp::Reverse;
use std::io;

use super::assignment::{Assignment, DiskNumbers};
use super::ledger::{Fate, Footing, Ledger};
use super::naming::{self, Naming};
use super::records::Records;
use super::report::{Finding, Report, Verdict};
use super::source::Source;
use super::{cause, columns};
use crate::code::Advice;
use crate::program::Cause;
use crate::puzzle::{Move, Position, Refusal, Trace};
use crate::support::{Doubt, counted};
use outcome::Outcome;

const WAY_OUT: &str = "write each move as `A -> C`, or give --peg-names or --template";

/// A list that has been read, as its judge needs it.
pub struct Case {
    pub source: Source,
    pub records: Records,
    pub ledger: Ledger,
    /// What the list seems to call its pegs.
    pub names_found: Option<Vec<String>>,
    /// Whether a person made the moves, so that no recursion is to blame.
    pub is_played: bool,
    /// These three are doubts where they could change the verdict, and remarks where not.
    pub odd_line: Option<Doubt>,
    pub other_list: Option<Doubt>,
    pub unchecked: Option<Doubt>,
}

impl Assignment {
    /// Completes a report that has only what was learnt in reading.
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
                doubts = case.lesser_doubts(is_confirmed, &mut report);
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
        let is_sure =
            report.verdict != Verdict::Unreadable || case.ledger.footing == Footing::Marked;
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
        // A faulty list may go furthest under a numbering that its program never meant.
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

    /// Why the outcome cannot be trusted: there is no list, or it hangs on a doubtful line.
    fn doubt(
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
        let expects_none = ledger.has_its_total || self.puzzle.start() == self.puzzle.goal();
        let is_empty = ledger.entries.is_empty() && !expects_none;
        Ok(is_empty.then(|| Doubt::new(format!("no moves were found; {WAY_OUT}"))))
    }

    /// Why an illegal move may only have been misread: the list holds the solution after all.
    fn overlooked(
        &self,
        outcome: &Outcome,
        report: &Report,
        case: &mut Case,
    ) -> io::Result<Option<Doubt>> {
        let (Some(illegal), Some(fewest)) = (&report.first_illegal, report.optimal_moves) else {
            return Ok(None);
        };
        // Where the pegs were read as the solution's, it is a disk that is wrong.
        let has_its_pegs = || {
            self.puzzle.solve().is_ok_and(|solution| {
                let named =
                    case.ledger.entries.iter().map(|&id| &outcome.naming.moves[usize::from(id)]);
                named
                    .zip(solution.moves())
                    .all(|(named, made)| named.goes([made.from(), made.to()]))
            })
        };
        let is_explained = case.ledger.has_direction
            && (report.advice.is_some()
                || case.ledger.entries.len() as u128 == fewest && has_its_pegs());
        let is_overlooked = !is_explained
            && case.ledger.entries.len() as u128 <= fewest
            && columns::hold_solution(&mut case.source, illegal.line as u32, &self.puzzle, fewest)?;
        let reason = "it breaks a rule as it was read, but two columns of the list are the solution; give --template, --peg-names or --disk-numbers";
        Ok(is_overlooked.then(|| Doubt::on(illegal.line as usize, reason)))
    }

    /// The line next to a list that is the solution but for its first or its last move.
    fn lost_end(&self, outcome: &Outcome, case: &mut Case) -> io::Result<Option<Doubt>> {
        let ledger = &case.ledger;
        let lacks_one =
            ledger.entries.len() > 1 && self.fewest(0) == Some(ledger.entries.len() as u128 + 1);
        let Some(solution) =
            (lacks_one && !outcome.verdict.passes()).then(|| self.puzzle.solve().ok()).flatten()
        else {
            return Ok(None);
        };
        let follows_from = |skipped: u128| {
            let named = ledger.entries.iter().map(|&id| &outcome.naming.moves[usize::from(id)]);
            named
                .zip(solution.moves_after(skipped))
                .all(|(named, made)| named.goes([made.from(), made.to()]))
        };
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

    /// Whether only the order of some values made them moves, and they are poor ones.
    fn is_guess(&self, outcome: &Outcome, ledger: &Ledger) -> bool {
        let is_sound = |&&id: &&u16| {
            let (named, (written, _)) =
                (&outcome.naming.moves[usize::from(id)], &ledger.statements[usize::from(id)]);
            named.fits(&outcome.end) && (written.from != Some(written.to) || written.to.is_name())
        };
        let sound = ledger.entries.iter().filter(is_sound).count();
        match ledger.footing {
            Footing::Marked => false,
            Footing::Order => 2 * sound + outcome.legal_moves.min(1) <= ledger.entries.len(),
            Footing::Doubtful => true,
        }
    }
}

impl Case {
    /// Returns those that could change the verdict, and adds the rest to the warnings. A failure
    /// stands if one mistake gives just this list, or if it comes before the line in doubt.
    fn lesser_doubts(&mut self, is_confirmed: bool, report: &mut Report) -> Vec<Doubt> {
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

    /// The finding on the move that follows `earlier`.
    fn finding(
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

    fn refusal(&self, outcome: &Outcome) -> Option<Refusal> {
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

    /// Adds what there is to say of the text as a whole.
    fn close(mut self, mut report: Report, assignment: &Assignment) -> io::Result<Report> {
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
