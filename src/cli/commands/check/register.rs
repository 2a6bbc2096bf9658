//! Where the rows end up, in order: on stdout, in `marks.csv`, and in the exit code.

use serde_json::json;
use tempfile::SpooledTempFile;

use super::CheckArgs;
use super::feedback::Feedback;
use super::printer::Printer;
use super::table::{self, Csv};
use crate::class::mark::Mark;
use crate::cli::failure::{Failure, Result, tell, warn};
use crate::cli::terminal::progress::Progress;
use crate::support::counted;

/// Longer marks wait in an unnamed temporary file.
const MOST_IN_MEMORY: usize = 1 << 20;

pub struct Register<'a> {
    args: &'a CheckArgs,
    feedback: Option<&'a Feedback<'a>>,
    printer: Printer,
    progress: Progress,
    columns: Csv,
    marks: SpooledTempFile,
    has_failed: bool,
    troubles: u128,
    pages: u128,
}

impl<'a> Register<'a> {
    pub fn open(args: &'a CheckArgs, feedback: Option<&'a Feedback>, rows: usize) -> Result<Self> {
        let CheckArgs { by_student, format: layout, verbose: is_verbose, .. } = *args;
        let is_class = rows > 1;
        let mut register = Self {
            args,
            feedback,
            printer: Printer {
                layout,
                by_student,
                is_class,
                is_verbose,
                tally: Default::default(),
            },
            progress: Progress::checking(rows, args.work.quiet || !is_class),
            columns: Csv(if by_student { &["student", "page"] } else { &["page"] }),
            marks: tempfile::spooled_tempfile(MOST_IN_MEMORY),
            has_failed: false,
            troubles: 0,
            pages: 0,
        };
        register.columns.write_heading(&mut register.marks)?;
        register.printer.begin()?;
        Ok(register)
    }

    /// `page` is the name of the row's page, if one was to be written.
    pub fn enter(&mut self, mark: &Mark, page: Option<Result<String>>) -> Result {
        self.progress.advance(1)?;
        let page = page.transpose();
        self.has_failed |= !self.args.accepts(mark);
        self.troubles += u128::from(mark.trouble.is_some() || page.is_err());
        self.progress.around(|| self.printer.row(mark))?;
        let page = page.unwrap_or_else(|trouble| {
            self.progress.around(|| trouble.print());
            None
        });
        if self.feedback.is_some() {
            self.pages += u128::from(page.is_some());
            let mut row = table::row(mark);
            row["page"] = json!(page);
            self.columns.write_row(&row, &mut self.marks)?;
        }
        Ok(())
    }

    pub fn pass_over(&self, stray: &Mark) -> Result {
        self.progress.advance(1)?;
        let warning = format!("{} holds no answer, and was not taken for a student", stray.file);
        self.progress.around(|| warn(warning));
        Ok(())
    }

    pub fn close(self) -> Result {
        drop(self.progress);
        self.printer.end()?;
        if let Some(feedback) = self.feedback {
            let path = feedback.write_marks(self.marks)?;
            if !self.args.work.quiet {
                tell(format_args!("wrote {} and {}", path.display(), counted(self.pages, "page")));
            }
        }
        match self.troubles {
            0 if self.has_failed => Err(Failure::FailedCheck),
            0 => Ok(()),
            _ => Err(Failure::new(
                format!("{} could not be checked", counted(self.troubles, "file")),
                "any others were checked",
            )),
        }
    }
}
