//! One verdict for a student, from all her files.

use super::file_name::{self, is_output_of};
use super::site_name::Owner;
use super::work::{Author, Work};
use crate::check::{Checker, Report, Verdict};
use crate::program::Cause;
use crate::support::Error;

/// No more files than this are named in a summary.
const MOST_NAMED: usize = 5;

/// One row of the table.
pub struct Mark {
    /// Her name, or for a row that is one file, its path within the download.
    pub owner: Owner,
    pub is_student: bool,
    /// The file that the verdict is about, or else her folder.
    pub path: String,
    /// What she called that file.
    pub file_name: String,
    pub report: Report,
    /// Why a file that is a row of its own could not be checked.
    pub trouble: Option<Error>,
}

impl Mark {
    /// What the row is called: the student with her id, or the file.
    pub fn label(&self) -> String {
        if self.is_student { self.owner.to_string() } else { self.path.clone() }
    }

    pub fn of_file(name: String, path: String, work: Work, checker: &Checker) -> Self {
        let unopened = |_| checker.unreadable("the file could not be checked".into());
        Self {
            owner: Owner { name, ..Owner::default() },
            is_student: false,
            path,
            file_name: work.name,
            trouble: work.report.as_ref().err().cloned(),
            report: work.report.unwrap_or_else(unopened),
        }
    }

    pub fn of_student(owner: Owner, home: &str, files: &[Work], checker: &Checker) -> Self {
        let (file, mut report) = decide(files, checker);
        for other in files.iter().filter(|other| other.author == Author::Student) {
            let Ok(own) = &other.report else { continue };
            let named = |warning: &String| format!("{}: {warning}", other.name);
            report.warnings.extend(own.warnings.iter().filter(|_| own.has_answer).map(named));
            if other.solves_some_size && report.verdict.passes() {
                report.warnings.push(named(&own.summary));
            }
        }
        let (path, file_name) = file.map_or((home, ""), |file| (&file.path, &file.name));
        Self {
            owner,
            is_student: true,
            path: path.into(),
            file_name: file_name.into(),
            report,
            trouble: None,
        }
    }
}

/// The file that settles her verdict, and the report for her row, as yet with no warnings.
fn decide<'a>(files: &'a [Work], checker: &Checker) -> (Option<&'a Work>, Report) {
    let own: Vec<&Work> = files.iter().filter(|file| file.author == Author::Student).collect();
    let find = |is_so: &dyn Fn(&Work) -> bool| own.iter().copied().find(|file| is_so(file));
    let about = |file: &'a Work| (Some(file), report_on(file, checker));
    let doubtful = |file: &'a Work, why: String| (Some(file), checker.unreadable(why));

    // Her source has the cause and the line of a failure, and only her moves can be optimal.
    let wrong = find(&|file| file.is_wrong() && file.is_source()).or(find(&Work::is_wrong));
    let passing = own.iter().copied().filter(|file| file.verdict().passes());
    let right = passing.min_by_key(|file| (!file.has(Report::has_extra_moves), file.is_source()));
    let has_solver = find(&|file| file.is_source() && file.has_answer()).is_some();
    let unjudged = find(&|file| match &file.report {
        Ok(report) => {
            report.has_answer
                && report.verdict == Verdict::Unreadable
                && !(file.solves_some_size && has_solver)
        }
        Err(_) => !file_name::is_media(&file.path),
    });
    // Source with no recursion may be a loop that solves it, unless it stands beside a solver.
    let no_recursion =
        find(&|file| file.is_source() && file.verdict() == Verdict::Unreadable && !has_solver);
    let stub = find(&Work::is_stub);

    match (right, wrong) {
        (Some(right), Some(wrong)) => {
            doubtful(wrong, format!("the answers disagree: {}; but {}", told(right), told(wrong)))
        }
        (None, Some(wrong)) => about(wrong),
        (Some(right), None) => {
            let is_silent = |file: &Work| {
                right.is_source() && is_output_of(&file.name, &right.name) && !file.has_answer()
            };
            if let Some(file) = unjudged.or(stub).or(no_recursion) {
                let mut report = report_on(file, checker);
                report.verdict = Verdict::Unreadable;
                report.summary = format!("{} is right, but {}", right.name, told(file));
                (Some(file), report)
            } else if let Some(file) = find(&is_silent) {
                doubtful(
                    file,
                    format!("{} is right, but its output {} has no moves", right.name, file.name),
                )
            } else {
                about(right)
            }
        }
        (None, None) => {
            let unread =
                own.iter().find_map(|file| Some((file, file_name::unread_kind(&file.name)?)));
            let is_set_aside = |file: &&Work| file.author == Author::Unsure && file.has_answer();
            if let Some(file) = unjudged {
                about(file)
            } else if let Some((file, kind)) = unread.filter(|_| no_recursion.is_none()) {
                doubtful(
                    file,
                    format!("{} is {kind}, which is not read; open it yourself", file.name),
                )
            } else if let Some(file) = stub.or(no_recursion) {
                about(file)
            } else if let Some(file) = files.iter().find(is_set_aside) {
                doubtful(
                    file,
                    format!(
                        "the only answer is in {}, which --only left out, or which may be the teacher's",
                        file.name
                    ),
                )
            } else {
                (None, nothing_found(files, checker))
            }
        }
    }
}

/// A file's own report. The summary of one that is not her source names it.
fn report_on(file: &Work, checker: &Checker) -> Report {
    match file.report.clone() {
        Ok(report) if report.code.is_some() => Report { warnings: Vec::new(), ..report },
        Ok(report) => Report {
            summary: format!("{} (in {})", report.summary, file.name),
            warnings: Vec::new(),
            ..report
        },
        Err(error) => checker.unreadable(error.to_string()),
    }
}

fn told(file: &Work) -> String {
    match &file.report {
        Ok(_) if file.is_stub() => format!("{} is a stub", file.name),
        Ok(report) if report.cause == Some(Cause::Crashed) => {
            format!("{} shows a crash", file.name)
        }
        Ok(report) => format!("{} is {}: {}", file.name, report.verdict, report.summary),
        Err(error) => error.to_string(),
    }
}

fn nothing_found(files: &[Work], checker: &Checker) -> Report {
    let written = files.iter().filter(|file| file.author == Author::Student && !file.is_blank);
    let names: Vec<&str> = written.take(MOST_NAMED).map(|file| &*file.name).collect();
    if names.is_empty() {
        let shared = files.iter().find(|file| file.author == Author::Teacher && file.has_answer());
        let besides =
            shared.map(|file| format!(" besides {}, which other students have too", file.name));
        let summary = format!("no answer was handed in{}", besides.unwrap_or_default());
        return Report { verdict: Verdict::Missing, ..checker.unreadable(summary) };
    }
    checker.unreadable(format!("no answer was found in {}", names.join(", ")))
}
