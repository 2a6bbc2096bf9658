//! `hanoi check`.

mod feedback;
mod table;
mod text;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint};
use glob::Pattern;

use crate::class::{Mark, Marking, Marks, Only, StudentPattern};
use crate::cli::failure::{Failure, Result, tell, warn};
use crate::cli::flags::{ListFlags, PuzzleFlags, WorkFlags, path};
use crate::cli::terminal::progress::Progress;
use crate::support::{counted, each_in_order};
use crate::{Checker, Verdict};
use feedback::{Feedback, FeedbackFlags};
use text::printable;

/// No more files than this are named as passed over.
const MOST_NAMED: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum ReportFormat {
    Text,
    Csv,
    Json,
}

/// Check recursive solvers by their source, or move lists in almost any wording
#[derive(Args)]
#[command(
    mut_arg("disks", |flag| flag.help("The number of disks, 1 to 64; a move list needs this or a position")),
    mut_arg("to", |flag| flag.help("The peg that it must reach, or any [default: the last, but any for a function]")),
    after_help = "\
Exit code: 0 if every answer passes, 2 if a file cannot be opened, else 1.

Examples:
  hanoi check submissions.zip --by-student --feedback feedback/
  hanoi solve --disks 5 > answer.txt
  hanoi check --disks 5 answer.txt
  hanoi check --disks 5 --to any --require-optimal --format csv answer.txt"
)]
pub struct CheckArgs {
    /// The source files and move lists, or folders and zips of them; - is stdin
    #[arg(required = true, value_name = "FILE", value_hint = ValueHint::AnyPath, value_parser = path())]
    files: Vec<PathBuf>,

    /// Give one verdict for each student: each entry of the folder or zip, or each name from Canvas
    /// or Moodle
    #[arg(long, help_heading = "Class")]
    by_student: bool,

    /// As --by-student, where paths name the students as in '*/{name}/*' or '*_{id}_attempt_*'
    #[arg(long, value_name = "PATTERN", help_heading = "Class")]
    students: Option<StudentPattern>,

    /// Count only the files whose names match, as in 'hanoi*.py'; repeat it for several
    #[arg(long, value_name = "GLOB", help_heading = "Class")]
    only: Vec<Pattern>,

    #[command(flatten)]
    feedback: FeedbackFlags,

    #[command(flatten)]
    puzzle: PuzzleFlags,

    /// What the lists call each peg, from the left [default: worked out from each list]
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = "Reading")]
    peg_names: Vec<String>,

    #[command(flatten, next_help_heading = "Reading")]
    list: ListFlags,

    /// How to write the verdicts
    #[arg(
        long,
        value_name = "F",
        default_value = "text",
        ignore_case = true,
        help_heading = "Output"
    )]
    format: ReportFormat,

    /// Fail a list that solves the puzzle with extra moves
    #[arg(long, help_heading = "Output")]
    require_optimal: bool,

    /// Fail an answer that has a remark, such as a wrong total
    #[arg(long, help_heading = "Output")]
    strict: bool,

    /// Show each wrong move with its position, even with several files
    #[arg(long, help_heading = "Output")]
    verbose: bool,

    /// Show the template that was found, the roles of its slots and each line's fate
    #[arg(long, help_heading = "Output")]
    explain: bool,

    #[command(flatten, next_help_heading = "Output")]
    work: WorkFlags,
}

pub fn run(mut args: CheckArgs) -> Result {
    args.take_count();
    let feedback = args.feedback.open(&args.files)?;
    let mut marks = args.mark()?;
    let pages =
        feedback.as_ref().map(|folder| args.write_feedback(folder, &mut marks.rows)).transpose()?;
    // A closed pipe does not end the run, since the exit code still tells the verdict.
    match args.print(&marks).map_err(Failure::from) {
        Ok(()) | Err(Failure::ClosedPipe) => {}
        Err(trouble) => return Err(trouble),
    }
    if let Some((folder, pages)) = feedback.zip(pages).filter(|_| !args.work.quiet) {
        tell(format_args!(
            "wrote {} and {}",
            folder.marks_path().display(),
            counted(pages, "page")
        ));
    }
    match marks.rows.iter().filter(|row| row.trouble.is_some()).count() {
        0 if marks.rows.iter().all(|row| args.accepts(row)) => Ok(()),
        0 => Err(Failure::FailedCheck),
        troubles => Err(Failure::new(
            format!("{} could not be checked", counted(troubles, "file")),
            "any others were checked",
        )),
    }
}

impl CheckArgs {
    /// In `hanoi check 3 a.txt`, the first word is the number of disks.
    fn take_count(&mut self) {
        if !self.puzzle.gives_disks()
            && self.files.len() > 1
            && let Ok(disks) = self.files[0].to_string_lossy().parse()
        {
            self.puzzle.disks = Some(disks);
            self.files.remove(0);
        }
    }

    fn checker(&self) -> Result<Checker> {
        let mut checker = self.list.checker(&self.puzzle, &self.peg_names)?;
        (checker.lacks_size, checker.explains) = (!self.puzzle.gives_disks(), self.explain);
        Ok(checker)
    }

    fn mark(&self) -> Result<Marks> {
        let bar = Progress::checking(self.work.quiet);
        let progress = &|rows| bar.advance_among(rows);
        let checker = &self.checker()?;
        let marking =
            Marking { checker, only: Only(&self.only), threads: self.work.cores(), progress };
        let marks = if self.by_student || self.students.is_some() {
            marking.each_student(&self.files, self.students.as_ref())?
        } else {
            marking.each_file(&self.files)?
        };
        if !marks.has_size {
            let cause =
                "the number of disks is required, as half an answer solves a smaller puzzle";
            return Err(Failure::new(cause, "give --disks or --start"));
        }
        Ok(marks)
    }

    /// Returns the number of pages. An answer that is in doubt gets none, as it would accuse her.
    fn write_feedback(&self, folder: &Feedback, rows: &mut [Mark]) -> Result<usize> {
        // A download that broke off is no class, and must not replace the marks of a whole one.
        if let [Mark { trouble: Some(trouble), .. }] = rows {
            return Err(trouble.clone().into());
        }
        let has_failed = |row: &Mark| {
            !self.passes(row)
                && !matches!(row.report.verdict(), Verdict::Unreadable | Verdict::Missing)
        };
        let mut pages = folder.plan(rows, has_failed)?;
        let write = |(row, name): &(&Mark, &Option<String>)| {
            let Some(name) = name else { return Ok(None) };
            match folder.replay(row) {
                Ok(replay) => folder.write_page(name, &replay).map(|()| None),
                // What cannot be drawn is still marked.
                Err(why) => Ok(Some(format!("there is no page: {}", why.message()))),
            }
        };
        let (jobs, bar): (Vec<_>, _) =
            (rows.iter().zip(&pages).collect(), Progress::checking(self.work.quiet));
        let written =
            each_in_order(&jobs, self.work.cores(), write, || bar.advance_among(jobs.len()))?;
        for ((row, page), warning) in rows.iter_mut().zip(&mut pages).zip(written) {
            if let Some(warning) = warning? {
                row.report.warnings.push(warning);
                *page = None;
            }
        }
        folder.write_marks(rows, &pages)?;
        Ok(pages.iter().flatten().count())
    }

    fn print(&self, marks: &Marks) -> io::Result<()> {
        let (is_text, is_class) = (self.format == ReportFormat::Text, marks.rows.len() > 1);
        let mut out = io::stdout().lock();
        for row in &marks.rows {
            let (name, explanation) = (printable(&row.label()), row.report.explanation.as_deref());
            row.report
                .warnings()
                .iter()
                .for_each(|warning| warn(format!("{name}: {}", printable(warning))));
            if let Some(trouble) = &row.trouble {
                Failure::from(trouble.clone()).print();
            } else if is_text {
                let text =
                    if is_class && !self.verbose { text::line(row) } else { text::detail(row) };
                write!(out, "{text}{}", explanation.unwrap_or_default())?;
            } else if let Some(explanation) = explanation {
                // Stdout holds only the table.
                tell(format_args!("{name}:\n{}", explanation.trim_end()));
            }
        }
        match self.format {
            ReportFormat::Text if is_class || marks.layout.is_some() => {
                write!(out, "{}", text::tally(marks))?
            }
            ReportFormat::Text => {}
            ReportFormat::Csv => out.write_all(&table::csv(&marks.rows)?)?,
            ReportFormat::Json => writeln!(
                out,
                "{:#}",
                serde_json::Value::from_iter(marks.rows.iter().map(table::json))
            )?,
        }
        if !is_text && marks.layout.is_some() && !self.work.quiet {
            tell(text::head_count(marks));
        }
        if !marks.passed_over.is_empty() {
            let named: Vec<&str> =
                marks.passed_over.iter().take(MOST_NAMED).map(String::as_str).collect();
            let more = if marks.passed_over.len() > MOST_NAMED { ", and more" } else { "" };
            tell(printable(&format!(
                "passed over, as no student's answer: {}{more}",
                named.join(", ")
            )));
        }
        Ok(())
    }

    fn passes(&self, row: &Mark) -> bool {
        row.report.verdict().passes() && !(self.require_optimal && row.report.has_extra_moves())
    }

    fn accepts(&self, row: &Mark) -> bool {
        self.passes(row) && (!self.strict || row.report.warnings().is_empty())
    }
}
