//! One row of the table: a file's verdict, or a student's from all her files.

use std::path::Path;

use super::Result;
use super::files::Entry;
use super::site_name::own_name;
use super::students::Submission;
use crate::support::Error;
use crate::{Cause, Code, Report, Verdict};

/// No more files than this are named as passed over.
const MOST_NAMED: usize = 5;

pub struct Mark {
    pub file: String,
    pub student: Option<String>,
    pub summary: String,
    pub warnings: Vec<String>,
    /// The report whose verdict, cause and line these are. Without one it is unreadable.
    pub report: Option<Report>,
    /// Where that shows no failure, another of her reports that does.
    other: Option<Report>,
    /// Why it could not be checked.
    pub trouble: Option<Error>,
    pub has_answer: bool,
}

/// A file of a student's, and what it came to.
struct Witness<'a> {
    file: &'a Entry,
    report: Report,
}

impl Mark {
    fn unreadable(file: &str, summary: String) -> Self {
        let (student, warnings, report, other, trouble) = Default::default();
        Self {
            file: file.into(),
            student,
            summary,
            warnings,
            report,
            other,
            trouble,
            has_answer: true,
        }
    }

    fn of_report(file: &Entry, report: Report) -> Self {
        let unread = Self::unreadable(&file.name, report.summary().into());
        let (warnings, has_answer) = (report.warnings().into(), report.has_answer());
        Self { warnings, has_answer, report: Some(report), ..unread }
    }

    pub fn of_file(file: &Entry, checked: Result<Report>) -> Self {
        match checked {
            Ok(report) => Self::of_report(file, report),
            Err(trouble) => Self {
                trouble: Some(trouble),
                ..Self::unreadable(&file.name, "the file could not be checked".into())
            },
        }
    }

    pub fn of_student(
        submission: &Submission,
        mut check: impl FnMut(&Entry) -> Result<Report>,
    ) -> Self {
        let (mut witnesses, mut unopened) = (Vec::new(), Vec::new());
        for &file in &submission.files {
            match check(file) {
                Ok(report) => witnesses.push(Witness { file, report }),
                Err(trouble) => unopened.push((file, trouble)),
            }
        }
        // Source with no recursion may be a loop that solves it, unless it stands beside a solver.
        let has_solver =
            witnesses.iter().any(|witness| witness.is_source() && witness.report.has_answer());
        let (mut answers, others): (Vec<_>, Vec<_>) = witnesses
            .into_iter()
            .partition(|witness| witness.report.has_answer() || witness.is_source() && !has_solver);
        answers.sort_by_key(|witness| {
            (
                !witness.is_judged(),
                witness.report.verdict() != Verdict::Solved,
                !witness.is_source(),
            )
        });

        let mut mark = Self::of_answers(&submission.home, &answers, &others);
        let has_output = answers.iter().any(|witness| !witness.is_source());
        let silent = others
            .iter()
            .find(|other| !has_output && answers.iter().any(|source| other.is_output_of(source)));
        mark.warnings.extend(
            silent.map(|output| {
                format!("{} looks like saved output, but has no moves", output.name())
            }),
        );
        if answers.is_empty() && !unopened.is_empty() {
            mark.summary = "no answer was found, but not every file could be opened".into();
        }
        for (file, trouble) in unopened {
            mark.warnings.push(format!("an answer may not have been read: {}", trouble.message()));
            mark.has_answer = true;
            mark.trouble = mark.trouble.or(file.parts.is_empty().then_some(trouble));
        }
        Self { student: submission.student.clone(), ..mark }
    }

    /// The first of the `answers` is the one to speak of.
    fn of_answers(home: &str, answers: &[Witness], others: &[Witness]) -> Self {
        let Some(lead) = answers.first() else {
            let names: Vec<&str> = others.iter().take(MOST_NAMED).map(Witness::name).collect();
            let among =
                if names.is_empty() { String::new() } else { format!(" in {}", names.join(", ")) };
            return Self {
                has_answer: false,
                ..Self::unreadable(home, format!("no answer was found{among}"))
            };
        };
        let mut judged = answers.iter().filter(|witness| witness.is_judged());
        let mut mark = match judged.find(|other| passes(&other.report) != passes(&lead.report)) {
            Some(other) => Self::unreadable(
                home,
                format!("the answers disagree: {}; but {}", lead.told(), other.told()),
            ),
            None if lead.is_source() => Self::of_report(lead.file, lead.report.clone()),
            None => Self {
                summary: format!("{} (in {})", lead.report.summary(), lead.name()),
                ..Self::of_report(lead.file, lead.report.clone())
            },
        };
        mark.other = answers
            .iter()
            .map(|witness| &witness.report)
            .find(|report| shows_failure(report))
            .cloned();
        mark.warnings.clear();
        for (index, witness) in answers.iter().enumerate() {
            let (name, report) = (witness.name(), &witness.report);
            mark.warnings
                .extend(report.warnings().iter().map(|warning| format!("{name}: {warning}")));
            if index > 0 && !witness.is_judged() {
                mark.warnings.push(format!("{name} was not judged: {}", report.summary()));
            }
        }
        mark
    }

    pub fn verdict(&self) -> Verdict {
        self.report.as_ref().map_or(Verdict::Unreadable, Report::verdict)
    }

    /// The report that a replay can draw going wrong. Her function shows more than her output.
    pub fn failure(&self) -> Option<&Report> {
        let reports = self.report.iter().chain(&self.other);
        reports.filter(|report| shows_failure(report)).min_by_key(|report| report.code().is_none())
    }
}

impl Witness<'_> {
    fn name(&self) -> &str {
        Some(own_name(self.file)).filter(|name| !name.is_empty()).unwrap_or(self.file.file_name())
    }

    fn is_source(&self) -> bool {
        Code::is_source_file(self.file.file_name().as_ref()) || self.report.code().is_some()
    }

    /// As `a.py.txt` or `a.txt` is of `a.py`.
    fn is_output_of(&self, source: &Self) -> bool {
        let [name, source] = [self, source].map(|witness| Path::new(witness.name()));
        name.with_extension("") == source || name == source.with_extension("txt")
    }

    fn is_judged(&self) -> bool {
        self.report.verdict() != Verdict::Unreadable || self.report.cause() == Some(Cause::Crashed)
    }

    fn told(&self) -> String {
        match self.report.advice().filter(|_| self.report.cause() == Some(Cause::Crashed)) {
            Some(crash) => format!("{}: {crash}", self.name()),
            None => {
                format!("{} is {}: {}", self.name(), self.report.verdict(), self.report.summary())
            }
        }
    }
}

fn passes(report: &Report) -> bool {
    report.verdict().passes()
}

fn shows_failure(report: &Report) -> bool {
    match report.verdict() {
        Verdict::Optimal | Verdict::Missing => false,
        Verdict::CorrectRecursion => report.has_extra_moves(),
        Verdict::Unreadable => report.code().is_some(),
        _ => true,
    }
}
