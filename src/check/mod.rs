//! Reading anyone's move list, and judging it.
//!
//! A line becomes tokens, the tokens a clause of values, and the values statements of moves. The
//! list then settles which lines count, and each reading of its pegs and disks is played out.

mod attempt;
mod brackets;
mod clause;
mod heading;
mod judge;
mod list;
mod piece;
mod reader;
mod reading;
mod remark;
mod report;
mod source;
mod statement;
mod token;
mod vocabulary;

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::sync::OnceLock;

pub use reading::DiskNumbers;
pub use report::{Finding, Report, Verdict};

use crate::puzzle::{Guide, check_peg_names};
use crate::{Error, Position, Puzzle};
use list::List;
use reader::Reader;
use source::Source;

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
    puzzle: Puzzle,
    /// The puzzle with each goal that is accepted, and its distances once they are needed.
    targets: Vec<(Puzzle, OnceLock<Guide>)>,
    peg_names: Vec<String>,
    disk_numbers: Option<DiskNumbers>,
}

impl Checker {
    /// A checker that works out from each list how it names pegs and disks.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            targets: vec![(puzzle, OnceLock::new())],
            peg_names: Vec::new(),
            disk_numbers: None,
        }
    }

    /// Also accepts a tower on any peg where it did not start.
    #[must_use]
    pub fn any_peg(mut self) -> Self {
        let start = self.puzzle.start();
        let towers = start
            .pegs()
            .map(|peg| Position::of_pegs(start.peg_count(), vec![peg; start.disk_count().into()]));
        let others = towers.filter(|&tower| tower != start && tower != self.puzzle.goal());
        self.targets.truncate(1);
        self.targets
            .extend(others.map(|goal| (self.puzzle.ending_at(goal), OnceLock::new())));
        self
    }

    /// Says what the lists call each peg, from the left.
    pub fn peg_names(
        mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Error> {
        self.peg_names = names
            .into_iter()
            .map(|name| name.as_ref().trim().to_owned())
            .collect();
        check_peg_names(&self.peg_names, self.puzzle.start().peg_count())?;
        Ok(self)
    }

    /// Says how the lists number their disks.
    #[must_use]
    pub fn disk_numbers(mut self, numbers: DiskNumbers) -> Self {
        self.disk_numbers = Some(numbers);
        self
    }

    /// Reads a list and judges it. Only a failure to read `input` is an error; a list of over
    /// 128 MiB, or with a line of over 16 MiB, is [`Verdict::Unreadable`].
    pub fn check(&self, input: impl Read) -> io::Result<Report> {
        match self.read(input) {
            Ok((list, mut source)) => self.judge(&list, &mut source),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                Ok(self.unreadable(error.to_string()))
            }
            Err(error) => Err(error),
        }
    }

    fn read(&self, input: impl Read) -> io::Result<(List, Source)> {
        let mut source = Source::read(input)?;
        let mut reader = Reader::new(self.puzzle.start(), &self.peg_names);
        source.lines(|number, line| {
            reader.read(number, line);
            ControlFlow::Continue(())
        })?;
        Ok((reader.finish(), source))
    }
}
