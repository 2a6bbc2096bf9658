//! Reading anyone's move list, and judging it.
//!
//! source -> tokens -> records -> templates -> roles -> lists -> ledger -> judge -> cause -> report
//!
//! Which lines are the list, and what each says, is settled before any move is played.

mod assignment;
mod cause;
mod columns;

mod crash;
mod judge;
mod ledger;
mod lists;
mod naming;
mod piles;
mod played;
mod program;
mod records;
mod report;
mod roles;
mod source;
mod templates;
mod tokens;

use std::io::{self, Read};
use std::path::Path;

pub use assignment::DiskNumbers;

pub(crate) use played::{HELPED, UNDONE};
pub use report::{Finding, Report, Verdict};

use crate::program::{Cause, Code, MOST_BYTES, SourceFile};
use crate::puzzle::{Guide, Puzzle, check_peg_names};
use crate::support::{Doubt, Error, counted};
use assignment::Assignment;
use judge::{Case, unknown_names};
use ledger::{Fate, Ledger, explain, warnings};
use played::Played;
use records::{Records, pieces};
use roles::SLOTS;
use source::Source;
use templates::Templates;
use tokens::{Kind, Lexer};

/// A notebook's saved output is held against towers of up to so many disks, if it is this short.
const MOST_SAVED_DISKS: u8 = 10;
const MOST_SAVED_BYTES: usize = 1 << 18;

/// Judges move lists against one puzzle.
///
/// ```
/// use hanoi::{Checker, Puzzle, Verdict};
///
/// let checker = Checker::new(Puzzle::classic(2)?);
/// let report = checker.check("A -> B\nA -> B\n".as_bytes())?;
/// assert_eq!(report.verdict(), Verdict::Illegal);
///
/// let fault = report.first_illegal().unwrap();
/// assert_eq!((fault.line(), fault.reason()), (2, "disk 2 cannot go on the smaller disk 1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Checker {
    assignment: Assignment,
    template: Option<String>,
    explains: bool,
    trusts_headers: bool,
    lacks_size: bool,
}

impl Checker {
    /// A checker that works out from each list how it names pegs and disks.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            assignment: Assignment::new(puzzle),
            template: None,
            explains: false,
            trusts_headers: false,
            lacks_size: false,
        }
    }

    /// Also accepts a tower on any peg where it did not start.
    #[must_use]
    pub fn any_peg(mut self) -> Self {
        self.assignment.accept_any_peg();
        self
    }

    /// Lets a function take the tower to either other peg, where no goal was asked for.
    pub(crate) fn open_goal(mut self) -> Self {
        self.assignment.has_open_goal = true;
        self
    }

    /// Judges a saved game by the puzzle in its [header](Puzzle::moves_header).
    #[must_use]
    pub fn trust_headers(mut self) -> Self {
        self.trusts_headers = true;
        self
    }

    /// Says that the number of disks is only a default. That does for a function or a trusted header,
    /// but any other list is then [unreadable](Report::needs_disks), since half of an answer solves a
    /// smaller puzzle.
    #[must_use]
    pub fn unknown_disks(mut self) -> Self {
        self.lacks_size = true;
        self
    }

    /// Says what the lists call each peg, from the left.
    pub fn peg_names(
        mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Error> {
        self.assignment.peg_names =
            names.into_iter().map(|name| name.as_ref().trim().to_owned()).collect();
        check_peg_names(&self.assignment.peg_names, self.assignment.puzzle.start().peg_count())?;
        Ok(self)
    }

    /// Says how the lists number their disks.
    #[must_use]
    pub fn disk_numbers(mut self, numbers: DiskNumbers) -> Self {
        self.assignment.disk_numbers = Some(numbers);
        self
    }

    /// Says how the lists word a move, as in `Move {disk} from {from} to {to}`. `{step}` stands
    /// for any other number. No line of another wording is then a move.
    pub fn template(mut self, template: &str) -> Result<Self, Error> {
        let mut lexer = Lexer::default();
        let mut slots = lexer.tokenize(template);
        slots.retain(|token| token.kind == Kind::Hole);
        let counts = SLOTS.map(|slot| template.matches(slot).count());
        let is_move = matches!(counts, [1, 1, 0 | 1, _] | [0, 1, 1, _]);
        if !is_move || counts.iter().sum::<usize>() != slots.len() {
            return Err(Error::new(
                format!(
                    "--template `{}` does not describe a move",
                    source::quoted(template.as_bytes())
                ),
                "write {to} and {from} or {disk}, each once, and {step} for any other number",
            ));
        }
        self.template = Some(template.into());
        Ok(self)
    }

    /// Makes each report tell the template, the roles and each line's fate.
    #[must_use]
    pub fn explain(mut self) -> Self {
        self.explains = true;
        self
    }

    /// Spares the search for a shortest way, which can take seconds, and which a replay never
    /// shows. A report then has the same moves, but may know neither the fewest nor the first wasted.
    /// The trace of a right function is then that of its own first call.
    #[must_use]
    pub fn for_replay(mut self) -> Self {
        self.assignment.is_for_replay = true;
        self
    }

    /// Reads a list and judges it. A list of over 128 MiB with no illegal move in its first MiB, or
    /// one with a line of over 16 MiB, is [`Verdict::Unreadable`]. An error is a failure to read
    /// `input`, or else it wraps an [`Error`] about the temporary folder.
    ///
    /// A recursive function in a text with no other moves is judged as by [`Self::check_code`].
    pub fn check(&self, input: impl Read) -> io::Result<Report> {
        self.check_text(Source::read(input))
    }

    /// Judges the recursive function in source code, by following it. Nothing is executed. Its
    /// language is guessed, so prefer [`Self::check_file`]. Over 64 KiB is [`Verdict::Unreadable`].
    pub fn check_code(&self, input: impl Read) -> io::Result<Report> {
        Ok(self.assignment.judge_source(SourceFile::read(Path::new(""), input)?))
    }

    /// Judges a file as what its `name` says that it is: source code in some language, a Jupyter
    /// notebook, a web page of up to 1 MiB, or else a list.
    pub fn check_file(&self, name: &Path, input: impl Read) -> io::Result<Report> {
        if Code::is_source_file(name) {
            return self.check_source(SourceFile::read(name, input)?);
        }
        let is_page = name
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("html") || end.eq_ignore_ascii_case("htm"));
        self.check_text(if is_page { Source::of_page(input) } else { Source::read(input) })
    }

    /// What a notebook saved of its last run is a witness beside its source.
    fn check_source(&self, file: Result<SourceFile, Error>) -> io::Result<Report> {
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

    /// A copy that accepts a tower on any peg.
    pub(crate) fn or_any_peg(&self) -> Self {
        let assignment = self.assignment.for_puzzle(self.assignment.puzzle);
        Self { assignment, template: self.template.clone(), ..*self }.any_peg()
    }

    pub(crate) fn unreadable(&self, summary: String) -> Report {
        self.assignment.unreadable(summary)
    }

    fn check_text(&self, source: io::Result<Source>) -> io::Result<Report> {
        match source.and_then(|source| self.function_or_list(source)) {
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                Ok(self.assignment.unreadable(error.to_string()))
            }
            result => result,
        }
    }

    /// The moves outside a function are the answer, if there are any.
    fn function_or_list(&self, mut source: Source) -> io::Result<Report> {
        if source.is_binary()? {
            let summary = "it is not text; give the source code, or the moves as UTF-8 text";
            return Ok(Report { has_answer: false, ..self.assignment.unreadable(summary.into()) });
        }
        let text = source.whole(MOST_BYTES)?;
        let Some((function, rest)) = text.and_then(|text| self.assignment.judge_within(&text))
        else {
            return self.examine(source);
        };
        let list = self.examine(Source::read(rest.as_bytes())?)?;
        if list.has_answer {
            return Ok(list);
        }
        let doubt = Doubt::new("some lines outside the function may be moves, and were not judged");
        let doubts =
            Vec::from_iter((list.may_have_moves && function.verdict.passes()).then_some(doubt));
        Ok(self.assignment.weigh(function, doubts))
    }

    fn examine(&self, mut source: Source) -> io::Result<Report> {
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

    fn read_list(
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
        let unchecked = warnings::of_roles(&templates, &ledger, start.disk_count());
        let explanation = self
            .explains
            .then(|| explain::explain(&templates, &ledger, &mut source))
            .transpose()?;
        let mut records = templates.records;
        let names_found = unknown_names::find(&records, &ledger, &assignment.puzzle);
        // The judge needs the room for the moves.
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
