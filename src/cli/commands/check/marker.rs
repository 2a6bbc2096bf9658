//! Marking every row on all cores, and handing each on in its turn.

use super::feedback::Feedback;
use super::register::Register;
use super::{CheckArgs, no_size};
use crate::class::archive::Archives;
use crate::class::files::Entry;
use crate::class::mark::Mark;
use crate::class::students::Submission;
use crate::cli::failure::Result;
use crate::support::in_order;
use crate::{Checker, Report};

/// How many rows a thread may finish before an earlier one is printed.
const ROWS_AHEAD: usize = 8;

pub struct Marker<'a> {
    pub args: &'a CheckArgs,
    pub checker: Checker,
    pub feedback: Option<Feedback<'a>>,
    /// Whether a flag or some file gives the number of disks, or does without it.
    pub has_size: bool,
}

impl Marker<'_> {
    pub fn mark_all(&self, submissions: &[Submission]) -> Result {
        let mut register = Register::open(self.args, self.feedback.as_ref(), submissions.len())?;
        let new_worker = || {
            let mut archives = Archives::default();
            move |(row, submission)| {
                let mut mark = self.mark(submission, &mut archives);
                let page =
                    self.feedback.as_ref().and_then(|folder| self.page(folder, row, &mut mark));
                (submission, mark, page)
            }
        };
        let enter = |(submission, mark, page): (&Submission, Mark, _)| {
            if !self.has_size && mark.report.as_ref().is_some_and(Report::needs_disks) {
                Err(no_size())
            } else if submission.may_be_stray && !mark.has_answer {
                register.pass_over(&mark)
            } else {
                register.enter(&mark, page)
            }
        };
        let rows = || submissions.iter().enumerate();
        in_order(rows, [self.args.work.cores(), ROWS_AHEAD], new_worker, enter)?;
        register.close()
    }

    fn mark(&self, submission: &Submission, archives: &mut Archives) -> Mark {
        let mut check = |file: &Entry| file.check(&self.checker, archives);
        match submission.files[..] {
            [file] if submission.student.is_none() => Mark::of_file(file, check(file)),
            _ => Mark::of_student(submission, check),
        }
    }

    /// Writes the row's page if it should have one, and returns its name.
    fn page(&self, feedback: &Feedback, row: usize, mark: &mut Mark) -> Option<Result<String>> {
        let failure = mark.failure().filter(|_| !self.args.accepts(mark));
        match failure.map(|report| feedback.replay(report)) {
            Some(Ok(replay)) => return Some(feedback.write_page(row, &replay)),
            // What cannot be drawn is still marked.
            Some(Err(why)) => mark.warnings.push(format!("there is no page: {}", why.message())),
            None => {}
        }
        feedback.withdraw_page(row);
        None
    }
}
