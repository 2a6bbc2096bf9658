//! Taking a text through each stage of the reader, as far as its judge.

use std::io;

use super::assignment::Assignment;
use super::checker::Checker;
use super::judge::{Case, unknown_names};
use super::ledger::{Fate, Ledger, explain, warnings};
use super::played::Played;
use super::records::{Records, pieces};
use super::report::{Report, Verdict};
use super::source::Source;
use super::templates::Templates;
use super::tokens::Lexer;
use crate::program::MOST_BYTES;
use crate::puzzle::{Guide, Puzzle};
use crate::support::{Doubt, counted};

impl Checker {
    pub(super) fn check_text(&self, source: io::Result<Source>) -> io::Result<Report> {
        match source.and_then(|source| self.function_or_list(source)) {
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                Ok(self.assignment.unreadable(error.to_string()))
            }
            result => result,
        }
    }

    /// Judges the moves in a text, or if it has none outside a function, that function.
    fn function_or_list(&self, mut source: Source) -> io::Result<Report> {
        if source.is_binary()? {
            let summary = "it is not text; give the source code, or the moves as UTF-8 text";
            return Ok(Report { has_answer: false, ..self.assignment.unreadable(summary.into()) });
        }
        let text = source.whole(MOST_BYTES)?;
        let Some((function, rest)) = text.and_then(|text| self.assignment.judge_within(&text))
        else {
            return self.judge_list(source);
        };
        let list = self.judge_list(Source::read(rest.as_bytes())?)?;
        if list.has_answer {
            return Ok(list);
        }
        let doubt = Doubt::new("some lines outside the function may be moves, and were not judged");
        let doubts =
            Vec::from_iter((list.may_have_moves && function.verdict.passes()).then_some(doubt));
        Ok(self.assignment.weigh(function, doubts))
    }

    fn judge_list(&self, mut source: Source) -> io::Result<Report> {
        let played = Played::read(&mut source)?;
        let own = played
            .puzzle
            .filter(|_| self.trusts_headers)
            .map(|puzzle| self.assignment.for_puzzle(puzzle));
        let assignment = own.as_ref().unwrap_or(&self.assignment);
        let mut report = self.read_list(assignment, source, played.puzzle.is_some())?;
        if played.undone > 0 && report.verdict.passes() {
            report.verdict = Verdict::Solved;
            report.summary += &format!(", after {} undone", counted(played.undone, "move"));
        }
        let is_asked = |own: &Puzzle| assignment.targets.iter().any(|(asked, _)| asked == own);
        report = assignment.weigh(report, played.doubts(is_asked));
        if own.is_some() {
            let disks = counted(assignment.puzzle.start().disk_count(), "disk");
            report.summary += &format!(" (the game of {disks} in its header)");
            report.has_answer = true;
            report.own_puzzle = played.puzzle;
        } else if self.lacks_size {
            let summary = if report.has_answer {
                "a list needs the number of disks; give --disks or --start"
            } else {
                "no moves were found"
            };
            report = Report {
                needs_disks: true,
                has_answer: report.has_answer,
                may_have_moves: report.may_have_moves,
                optimal_moves: None,
                ..assignment.unreadable(summary.into())
            };
        }
        Ok(report)
    }

    pub(super) fn read_list(
        &self,
        assignment: &Assignment,
        mut source: Source,
        is_played: bool,
    ) -> io::Result<Report> {
        let start = assignment.puzzle.start();
        let mut lexer = Lexer::new(&assignment.peg_names, start.peg_count());
        let given = self.template.as_ref().map(|template| lexer.tokenize(template));
        let records = Records::read(&mut source, lexer, start)?;
        let templates = Templates::new(records, given.as_deref().map(pieces::trimmed), &start)?;
        // The length of a solution tells several lists apart, so then even a replay needs it.
        let searched = || Guide::new(&assignment.puzzle).fewest_moves(&start);
        let fewest = match assignment.fewest(0) {
            None if !templates.is_one_block() => searched(),
            known => known,
        };
        let fewest = fewest.and_then(|fewest| fewest.try_into().ok());
        let mut ledger = Ledger::new(&templates, &start, fewest.unwrap_or(usize::MAX));
        let total =
            warnings::wrong_total(&templates, &mut ledger, &mut source, start.disk_count())?;
        let unused = warnings::left_out(Fate::Unused, &templates, &ledger, &mut source)?;
        let odd_line = warnings::left_out(Fate::Odd, &templates, &ledger, &mut source)?;
        let other_list = warnings::other_list(&templates, &ledger);
        let unchecked = warnings::of_roles(&templates, &ledger, start.disk_count())
            .or_else(|| warnings::of_heading(&templates, &ledger));
        let explanation = self
            .explains
            .then(|| explain::explain(&templates, &ledger, &mut source))
            .transpose()?;
        let mut records = templates.records;
        let names_found = unknown_names::find(&records, &ledger, &assignment.puzzle);
        // Frees the records before the judge stores the moves.
        records.order = Vec::new();
        let report = Report {
            warnings: [total, unused.map(|remark| remark.to_string())]
                .into_iter()
                .flatten()
                .collect(),
            explanation,
            ..assignment.unreadable(String::new())
        };
        let case = Case {
            source,
            records,
            ledger,
            names_found,
            is_played,
            odd_line,
            other_list,
            unchecked,
        };
        assignment.judge(case, report)
    }
}
