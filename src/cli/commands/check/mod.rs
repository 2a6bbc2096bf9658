//! `hanoi check`.

mod feedback;
mod marker;
mod printer;
mod register;
mod table;
mod text;

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use glob::{MatchOptions, Pattern};

use crate::cli::failure::{Failure, Result};
use crate::cli::flags::{ListFlags, PuzzleFlags, WorkFlags, path};

use crate::class::archive::{Archives, is_zip};
use crate::class::files::{Content, Entry};
use crate::class::mark::Mark;
use crate::class::{files, site_name, students};
use crate::{Checker, Code};
use feedback::FeedbackFlags;
use marker::Marker;
use printer::Layout;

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

    /// Give one verdict for each student: each entry of the folder or zip, or each name from Canvas or Moodle
    #[arg(long, help_heading = "Class")]
    by_student: bool,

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
    format: Layout,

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
    // A name that is mistyped is no student.
    for path in args.files.iter().filter(|path| args.by_student && *path != Path::new("-")) {
        path.metadata().map_err(|error| Failure::reading(path, error))?;
    }
    let entries = files::expand(&args.files, args.feedback.earlier())?;
    // A download that broke off is no class, and must not replace the marks of a whole one.
    if let [Entry { name, content: Content::Trouble(failure), .. }] = &entries[..]
        && (args.by_student || args.feedback.is_given())
    {
        return Err(failure.clone().within(name).into());
    }
    for entry in &entries {
        crate::cli::input::keep_safe(entry.name.as_ref());
    }
    let files = || entries.iter().filter(|entry| !entry.is_folder() && args.counts(entry));
    if !args.only.is_empty() && files().next().is_none() {
        return Err(Failure::new(
            "no file matches --only",
            "give a file's name, or a pattern in quotes such as '*.py'",
        ));
    }
    let submissions = match args.by_student {
        true => students::each_student(&entries, |entry| args.counts(entry)),
        false => students::each_file(files()),
    };
    let checker = args.checker()?;
    let has_size = args.has_size(files(), &checker)?;
    let feedback = args.feedback.plan(&submissions)?;
    let marker = Marker { args: &args, checker, feedback, has_size };
    marker.mark_all(&submissions)
}

fn no_size() -> Failure {
    let cause = "the number of disks is required, as half an answer solves a smaller puzzle";
    Failure::new(cause, "give --disks or --start")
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
        if !self.puzzle.gives_disks() {
            checker = checker.unknown_disks();
        }
        Ok(if self.explain { checker.explain() } else { checker })
    }

    /// Fails if only lists are given, and nothing gives their size. Stdin can be read only once, so
    /// it may yet have it.
    fn has_size<'a>(
        &self,
        files: impl Iterator<Item = &'a Entry>,
        checker: &Checker,
    ) -> Result<bool> {
        let (stdin, files): (Vec<&Entry>, Vec<&Entry>) = files.partition(
            |file| matches!(&file.content, Content::File(path) if path == Path::new("-")),
        );
        let mut archives = Archives::default();
        let gives_it = |file: &&Entry| {
            is_zip(&file.name)
                || file
                    .check(checker, &mut archives)
                    .is_ok_and(|report| report.has_answer() && !report.needs_disks())
        };
        let has_size = self.puzzle.gives_disks()
            || files.iter().any(|file| Code::is_source_file(file.file_name().as_ref()))
            || files.iter().any(gives_it);
        if has_size || !stdin.is_empty() { Ok(has_size) } else { Err(no_size()) }
    }

    /// Whether `--only` lets a file count. A zip that was not opened may hold one that does.
    fn counts(&self, entry: &Entry) -> bool {
        let options = MatchOptions {
            case_sensitive: false,
            require_literal_separator: true,
            ..MatchOptions::new()
        };
        let tails = (0..entry.parts.len()).map(|first| entry.parts[first..].join("/"));
        let names = tails.chain([entry.file_name(), site_name::own_name(entry)].map(String::from));
        // A student's saved output counts with its program.
        let program = |name: &str| {
            let program = name.strip_suffix(".txt").filter(|_| self.by_student)?;
            Code::is_source_file(program.as_ref()).then(|| program.to_owned())
        };
        let mut names = names.flat_map(|name| program(&name).into_iter().chain([name]));
        // A README is as a rule the teacher's, and may have a sample of the output.
        self.only.is_empty() && !(self.by_student && students::is_readme(entry.file_name()))
            || is_zip(&entry.name)
            || names
                .any(|name| self.only.iter().any(|pattern| pattern.matches_with(&name, options)))
    }

    fn accepts(&self, mark: &Mark) -> bool {
        let has_extra_moves = mark.report.as_ref().is_some_and(crate::Report::has_extra_moves);
        let is_solved = mark.verdict().passes() && !(self.require_optimal && has_extra_moves);
        is_solved && (!self.strict || mark.warnings.is_empty())
    }
}
