//! Reading a recursive solver from its source, and following it. It is never executed.
//!
//! read -> follow -> fix

mod fix;
mod follow;
mod found;
mod read;

use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

pub use fix::advice::Correction;
pub use follow::mistake::Cause;
pub(crate) use follow::outside::FirstCall;
pub(crate) use follow::playthrough::{End, PROVING_SIZE, Playthrough};
pub(crate) use follow::step::ORDERS;
pub(crate) use read::dialect::is_source_file;
pub(crate) use read::file::{MOST_BYTES, SourceFile};

pub(crate) use fix::textbook::Textbook;
pub(crate) use found::{Found, find_solver, lines_of_solver};

use crate::code::{Advice, ShownCode};
use crate::puzzle::{Call, Calls, Puzzle, Trace};
use crate::support::{Doubt, Error, counted};
use follow::solver::Solver;

pub(crate) const NO_RECURSION: &str = "it has no recursion over the disks and pegs to follow";

const SAMPLES: [&str; 6] = [
    include_str!("samples/hanoi.py"),
    include_str!("samples/Hanoi.java"),
    include_str!("samples/hanoi.c"),
    include_str!("samples/hanoi.cpp"),
    include_str!("samples/hanoi.js"),
    include_str!("samples/hanoi.rs"),
];

/// A recursive solver. It parses from the text of a source file of up to 64 KiB, and only if it is
/// right. A wrong one comes from [`Report::code`](crate::Report::code).
///
/// ```
/// let code: hanoi::Code = "
/// def move(n, src, aux, dst):
///     if n > 0:
///         move(n - 1, src, dst, aux)
///         print(src, dst)
///         move(n - 1, aux, src, dst)
/// ".parse()?;
/// let options = hanoi::Options::default().code(code);
/// # Ok::<(), hanoi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Code {
    pub(crate) shown: ShownCode,
    solver: Arc<Solver>,
    pub(crate) file: Arc<SourceFile>,
    /// Each set of fixes that makes it right, the likeliest first. A right function has none, and
    /// one for which no fix was found has an empty set.
    pub(crate) repairs: Vec<Vec<Correction>>,
    /// What keeps a function that reads as right from passing.
    pub(crate) doubts: Vec<Doubt>,
    pub(crate) syntax_error: Option<Doubt>,
}

impl Code {
    /// The names of the built-in solvers.
    pub const SAMPLES: &'static [&'static str] =
        &["python", "java", "c", "cpp", "javascript", "rust"];

    /// The source of the built-in solver with this name. It is a whole program, for three disks.
    pub fn sample(name: &str) -> Option<&'static str> {
        let index = Self::SAMPLES.iter().position(|known| known.eq_ignore_ascii_case(name))?;
        Some(SAMPLES[index])
    }

    /// The right solver in a source file or a Jupyter notebook, whose `name` tells its language.
    /// An error is a failure to read `input`, or else it wraps an [`Error`].
    pub fn from_file(name: &Path, input: impl Read) -> io::Result<Self> {
        SourceFile::read(name, input)?.and_then(Self::if_right).map_err(io::Error::other)
    }

    fn if_right(file: SourceFile) -> Result<Self, Error> {
        const SHAPE: &str = "give a function like hanoi(n, src, dst, aux) that calls itself twice, with a move between";
        match find_solver(file) {
            Found::Function(code) if code.is_right() => Ok(*code),
            Found::Function(code) => Err(code.refusal()),
            Found::Stub(_) | Found::NoRecursion => Err(Error::new(NO_RECURSION, SHAPE)),
            Found::Unknown(doubt) => Err(Error::new(
                doubt.to_string(),
                format!("{SHAPE}, or run the program and give what it prints to --replay"),
            )),
            Found::SyntaxError(error) => Err(Error::new(error.to_string(), "correct its syntax")),
        }
    }

    pub(crate) fn is_right(&self) -> bool {
        self.repairs.is_empty()
    }

    /// The likeliest fixes, in the order of their lines.
    pub(crate) fn fixes(&self) -> &[Correction] {
        self.repairs.first().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn first_call(&self) -> Option<FirstCall> {
        self.solver.first_call()
    }

    /// The name of a parameter that is used as another peg than it says, and what it is used as.
    pub(crate) fn misnamed(&self) -> Option<String> {
        let (name, role) = self.solver.roles.misnamed()?;
        Some(format!(
            "`{name}` is used as the {}",
            ["number of disks", "source", "target", "spare"][role as usize]
        ))
    }

    /// The first call for this puzzle. Fails if the function cannot solve such a puzzle.
    pub(crate) fn call_for(&self, puzzle: &Puzzle) -> Result<Call, Error> {
        let root = puzzle.root_call().filter(|_| puzzle.is_classic_on_three_pegs()).ok_or_else(|| {
            Error::new(
                format!("`{}` moves a tower on three pegs under classic rules, and this puzzle is another", self.shown.signature.name),
                "leave out --pegs, --rules, --start and --goal, or use --panel stack, which shows the right recursion",
            )
        })?;
        if self.is_right() && usize::from(root.count) > self.solver.reach() {
            let reach = counted(self.solver.reach(), "disk");
            let cause = format!("`{}` cannot be followed past {reach}", self.shown.signature.name);
            return Err(Error::new(cause, "give fewer --disks").within(self.shown.place));
        }
        Ok(root)
    }

    /// Follows it step by step from the [call for](Self::call_for) a puzzle.
    pub(crate) fn run(&self, puzzle: &Puzzle, root: Call) -> Playthrough {
        self.solver.run(puzzle.start(), root.to)
    }

    /// The calls that make the moves of `trace`.
    pub(crate) fn calls(&self, trace: &Trace, base: Option<u8>) -> Result<Calls, Error> {
        let root = self.call_for(trace.puzzle())?;
        if self.is_right() {
            let root = trace.root_call().ok_or_else(|| Trace::no_recursion("--code"))?;
            let calls = self.solver.calls(root, base);
            if calls.length(calls.top[0]).moves != trace.move_count() {
                let cause = format!(
                    "`{}` moves small towers without a call for each",
                    self.shown.signature.name
                );
                return Err(Error::new(cause, "leave out --depth, or give a smaller one"));
            }
            return Ok(calls);
        }
        let run = self.run(trace.puzzle(), root);
        if trace.move_count() != run.moves.len() as u128 || !trace.moves().eq(run.moves) {
            return Err(self.refusal());
        }
        Ok(run.calls)
    }

    fn refusal(&self) -> Error {
        const DRAW_IT: &str = "to draw it going wrong, give the file to --replay";
        match self.fixes().first() {
            Some(first) => {
                Error::new(Advice::paragraph(std::slice::from_ref(&first.advice)), DRAW_IT)
            }
            None => Error::new(
                format!(
                    "`{}` does not give the shortest solution, and no fix was found",
                    self.shown.signature.name
                ),
                DRAW_IT,
            )
            .within(self.shown.place),
        }
    }
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        SourceFile::of_text(text).and_then(Self::if_right)
    }
}
