//! `hanoi check`.

mod table;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum, ValueHint};
use hanoi::{Finding, Report, Verdict, canvas};

use crate::failure::{Failure, Result, warn};
use crate::flags::{ListFlags, PuzzleFlags};
use crate::input::check_list;
use crate::progress::counted;

/// Check move lists, in almost any wording
#[derive(Args)]
#[command(
    mut_arg("disks", |flag| flag.help("The number of disks, 1 to 64; this or a position is required")),
    mut_arg("to", |flag| flag.help("The peg that it must reach, or any [default: the last]")),
    after_help = "\
Exit code: 0 if every list solves the puzzle, 2 if a file cannot be opened, else 1.

Examples:
  hanoi solve --disks 5 > answer.txt
  hanoi check --disks 5 answer.txt
  hanoi check --disks 5 --to any --require-optimal --format csv answer.txt"
)]
pub struct CheckArgs {
    /// The move lists; - is stdin
    #[arg(required = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,

    #[command(flatten)]
    puzzle: PuzzleFlags,

    /// What the lists call each peg, from the left [default: worked out from each list]
    #[arg(
        long,
        value_name = "LIST",
        value_delimiter = ',',
        help_heading = "Reading"
    )]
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
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Layout {
    Text,
    Csv,
    Json,
}

pub fn run(args: &CheckArgs) -> Result {
    if !args.puzzle.gives_disks() {
        let cause = "the number of disks is required, as half an answer solves a smaller puzzle";
        return Err(Failure::new(cause, "give --disks or --start"));
    }
    let checker = args.list.checker(&args.puzzle, &args.peg_names)?;
    let (mut rows, mut unopened, mut failed) = (Vec::new(), 0, false);
    for path in &args.files {
        let report = check_list(&checker, path).inspect_err(Failure::print).ok();
        let verdict = report.as_ref().map(Report::verdict);
        unopened += u128::from(report.is_none());
        failed |= !(verdict == Some(Verdict::Optimal)
            || verdict == Some(Verdict::Solved) && !args.require_optimal);
        for warning in report.iter().flat_map(Report::warnings) {
            warn(format_args!("{}: {warning}", shown(path)));
        }
        match (args.format, &report) {
            (Layout::Text, Some(report)) => write_text(path, report)?,
            (Layout::Text, None) => {}
            _ => rows.push(table::row(path, report.as_ref())),
        }
    }
    match args.format {
        Layout::Text => {}
        Layout::Csv => table::write_csv(&rows)?,
        Layout::Json => table::write_json(&rows)?,
    }
    match unopened {
        0 if failed => Err(Failure::FailedCheck),
        0 => Ok(()),
        _ => Err(Failure::new(
            format!("{} could not be opened", counted(unopened, "file")),
            "any others were checked",
        )),
    }
}

fn write_text(path: &Path, report: &Report) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    writeln!(
        stdout,
        "{}: {}: {}",
        shown(path),
        report.verdict(),
        report.summary()
    )?;
    let mut findings: Vec<(&str, &Finding)> = Vec::new();
    findings.extend(report.first_wasted().map(|finding| ("wasted", finding)));
    findings.extend(report.first_illegal().map(|finding| ("illegal", finding)));
    for (kind, finding) in findings {
        writeln!(
            stdout,
            "  move {} is {kind}: {}",
            finding.move_number(),
            finding.reason()
        )?;
        writeln!(stdout, "  line {}: {}", finding.line(), finding.text())?;
        write!(stdout, "{}", canvas(&finding.position()))?;
    }
    Ok(())
}

/// A file's name, which must not act on the terminal or pass for another line of the report.
fn shown(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{fffd}")
}
