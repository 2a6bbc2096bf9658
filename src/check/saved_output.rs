//! Holding what a program once printed against its source.

use std::io;

use super::checker::Checker;
use super::report::{Report, Verdict};
use super::source::Source;
use crate::program::{Cause, SourceFile};
use crate::puzzle::Puzzle;
use crate::support::{Doubt, Error};

/// A notebook's saved output is held against towers of up to so many disks, if it is this short.
const MOST_SAVED_DISKS: u8 = 10;
const MOST_SAVED_BYTES: usize = 1 << 18;

impl Checker {
    /// Judges source code. A notebook is in doubt if its last run saved an error, or output that
    /// disagrees.
    pub(super) fn check_source(&self, file: Result<SourceFile, Error>) -> io::Result<Report> {
        let (output, error) = file
            .as_ref()
            .map(|file| (file.saved_output.clone(), file.saved_error.clone()))
            .unwrap_or_default();
        let report = self.assignment.judge_source(file);
        let Some(code) = report.code.as_ref().filter(|_| !self.assignment.is_for_replay) else {
            return Ok(report);
        };
        if let Some(error) = error.filter(|_| report.verdict.passes()) {
            let advice = Some(error.to_string());
            return Ok(Report { cause: Some(Cause::Crashed), advice, ..report.doubted([error]) });
        }
        let verdicts = self.at_any_size(output.as_bytes());
        let passes = verdicts.iter().any(|verdict| verdict.passes());
        // One move may be the whole of a run for one disk.
        let fails = !passes
            && !verdicts.is_empty()
            && verdicts.iter().all(|&verdict| verdict != Verdict::Unreadable)
            && output.lines().count() > 1;
        let disagrees = if code.is_right() {
            fails
        } else {
            !report.verdict.passes() && verdicts.iter().skip(1).any(|verdict| verdict.passes())
        };
        Ok(report
            .doubted(disagrees.then(|| Doubt::new("its saved output disagrees with its source"))))
    }

    /// The verdicts on saved output for 2 disks and more, since a student runs it for any number.
    pub(crate) fn at_any_size(&self, output: &[u8]) -> Vec<Verdict> {
        let verdict = |disks: u8| {
            let mut assignment = self.assignment.for_puzzle(Puzzle::classic(disks).ok()?);
            assignment.accept_any_peg();
            Some(self.read_list(&assignment, Source::read(output).ok()?, false).ok()?.verdict)
        };
        let is_short = (1..=MOST_SAVED_BYTES).contains(&output.len());
        (2..=MOST_SAVED_DISKS).filter(|_| is_short).filter_map(verdict).collect()
    }
}
