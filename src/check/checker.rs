//! The front door: what was asked, and which kind of file is to be judged.

use std::io::{self, Read};
use std::path::Path;

use super::assignment::{Assignment, DiskNumbers};
use super::report::Report;
use super::roles::SLOTS;
use super::source::{self, Source};
use super::tokens::{Kind, Lexer};
use crate::program::{SourceFile, is_source_file};
use crate::puzzle::{Puzzle, check_peg_names};
use crate::support::Error;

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
    pub(crate) assignment: Assignment,
    pub(super) template: Option<String>,
    /// Whether each report tells the template, the roles and each line's fate.
    pub(crate) explains: bool,
    /// Whether a saved game is judged by the puzzle in its header.
    pub(crate) trusts_headers: bool,
    /// Whether the number of disks is only a default, which does for a function but not for a list.
    pub(crate) lacks_size: bool,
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

    /// Reads a list and judges it. A list of over 128 MiB with no illegal move in its first MiB, or
    /// one with a line of over 16 MiB, is [unreadable](crate::Verdict::Unreadable). An error is a
    /// failure to read `input`, or else it wraps an [`Error`] about the temporary folder.
    ///
    /// A recursive function in a text with no other moves is followed. Nothing is executed.
    pub fn check(&self, input: impl Read) -> io::Result<Report> {
        self.check_text(Source::read(input))
    }

    /// Judges a file as what its `name` says that it is: source code in some language, a Jupyter
    /// notebook, a web page of up to 1 MiB, or else a list. Source over 64 KiB is unreadable.
    pub fn check_file(&self, name: &Path, input: impl Read) -> io::Result<Report> {
        if is_source_file(name) {
            return self.check_source(SourceFile::read(name, input)?);
        }
        let is_page = name
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("html") || end.eq_ignore_ascii_case("htm"));
        self.check_text(if is_page { Source::of_page(input) } else { Source::read(input) })
    }

    /// A copy that accepts a tower on any peg.
    pub(crate) fn or_any_peg(&self) -> Self {
        let assignment = self.assignment.for_puzzle(self.assignment.puzzle);
        Self { assignment, template: self.template.clone(), ..*self }.any_peg()
    }

    pub(crate) fn unreadable(&self, summary: String) -> Report {
        self.assignment.unreadable(summary)
    }
}
