//! What a check found.

use crate::code::Advice;
use crate::language::{Message, Phrase};
use crate::program::{Cause, Code, Correction};
use crate::puzzle::{Position, Puzzle, Trace};
use crate::support::{Doubt, Place, choices};

choices! {
    /// What an answer comes to.
    pub enum Verdict {
        /// It reaches the goal in the fewest moves known.
        Optimal = "optimal",
        /// It reaches the goal, with extra moves or where the fewest is not known.
        Solved = "solved",
        /// It builds the tower on another peg.
        WrongPeg = "wrong-peg",
        /// Its moves are legal, but do not reach the goal.
        Unfinished = "unfinished",
        /// A move breaks a rule.
        Illegal = "illegal",
        /// It rests on a doubt, so a person should look.
        Unreadable = "unreadable",
        /// Its recursion was followed with no guess, and reaches the goal. It was not run.
        CorrectRecursion = "correct-recursion",
        /// There is nothing, or only a stub.
        Missing = "missing",
    }
}

impl Verdict {
    /// Whether the answer reaches the goal.
    pub fn passes(self) -> bool {
        matches!(self, Self::Optimal | Self::Solved | Self::CorrectRecursion)
    }
}

/// A move worth pointing at.
#[derive(Clone, Debug)]
pub struct Finding {
    pub(crate) move_number: u64,
    pub(crate) line: u64,
    pub(crate) text: String,
    pub(crate) reason: String,
    pub(crate) position: Position,
}

impl Finding {
    /// The move's number, from 1.
    pub fn move_number(&self) -> u64 {
        self.move_number
    }

    /// The number of its line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The text of that line, shortened and without control characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What is wrong with the move.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The position before the move.
    pub fn position(&self) -> Position {
        self.position
    }
}

/// The result of checking one move list.
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) verdict: Verdict,
    pub(crate) summary: String,
    pub(crate) trace: Trace,
    pub(crate) optimal_moves: Option<u128>,
    pub(crate) first_illegal: Option<Finding>,
    pub(crate) first_wasted: Option<Finding>,
    pub(crate) warnings: Vec<String>,
    pub(crate) cause: Option<Cause>,
    /// Where the cause is, or the doubt that makes it unreadable.
    pub(crate) place: Option<Place>,
    pub(crate) corrections: Vec<Correction>,
    pub(crate) advice: Option<String>,
    /// The same, for a picture in any language. Of a function it has only the likeliest fixes.
    pub(crate) lesson: Vec<Advice>,
    pub(crate) code: Option<Code>,
    /// Whether it holds an attempt, even one that could not be judged. A README holds none.
    pub(crate) has_answer: bool,
    /// Whether some lines may be moves, even if they are too doubtful to be an answer.
    pub(crate) may_have_moves: bool,
    /// Whether it was not judged for want of the number of disks.
    pub(crate) needs_disks: bool,
    /// The puzzle in a saved game's header, if that is what it was judged by.
    pub(crate) own_puzzle: Option<Puzzle>,
    /// What a list calls the pegs, unless that is their numbers.
    pub(crate) peg_names: Vec<String>,
    pub(crate) explanation: Option<String>,
}

impl Report {
    /// Weighs the doubts. Any one makes the answer unreadable, and the first is the reason.
    pub(crate) fn doubted(mut self, doubts: impl IntoIterator<Item = Doubt>) -> Self {
        let mut doubts = doubts.into_iter();
        if let Some(first) = doubts.next() {
            (self.verdict, self.summary, self.place) =
                (Verdict::Unreadable, first.to_string(), first.place);
            (self.cause, self.advice, self.lesson, self.code) = Default::default();
            (self.first_illegal, self.first_wasted, self.corrections) = Default::default();
            self.warnings.extend(doubts.map(|doubt| doubt.to_string()));
        }
        self
    }

    pub(crate) fn advise(&mut self, cause: Option<Cause>, lesson: Vec<Advice>) {
        (self.cause, self.advice, self.lesson) = (cause, Some(Advice::paragraph(&lesson)), lesson);
    }

    /// What a page says of the lines of a list that went wrong, with her own text of each.
    pub(crate) fn notes(&self) -> Vec<Advice> {
        let findings =
            [(Phrase::WastedLine, &self.first_wasted), (Phrase::IllegalLine, &self.first_illegal)];
        let note = |(phrase, finding): (Phrase, &Option<Finding>)| {
            let finding = finding.as_ref().filter(|_| self.code.is_none())?;
            let numbers =
                [finding.move_number, finding.line].map(|number| Message::Text(number.to_string()));
            Some(Advice {
                quote: Some(finding.text.clone()),
                ..Advice::new(phrase.with(numbers), None)
            })
        };
        findings.into_iter().filter_map(note).collect()
    }

    /// Whether it reaches the goal in more moves than the fewest, or than are known to do.
    pub(crate) fn has_extra_moves(&self) -> bool {
        self.verdict == Verdict::Solved
            || self.verdict == Verdict::CorrectRecursion
                && self.code.as_ref().is_some_and(|code| !code.is_right())
    }

    /// What the list comes to.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The verdict's reason, in words for the user.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// The legal moves that were made. If an illegal one follows, an animation of the trace ends
    /// on a picture of it.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// The fewest moves known to solve the puzzle.
    pub fn optimal_moves(&self) -> Option<u128> {
        self.optimal_moves
    }

    /// The first move that breaks a rule.
    pub fn first_illegal(&self) -> Option<&Finding> {
        self.first_illegal.as_ref()
    }

    /// The first move that does not bring the goal closer, where distances are known.
    pub fn first_wasted(&self) -> Option<&Finding> {
        self.first_wasted.as_ref()
    }

    /// The first mistake of a function, or the one by which the usual recursion prints this list.
    pub fn cause(&self) -> Option<Cause> {
        self.cause
    }

    /// The line of source that the cause is on. In a notebook, it counts from the top of its cell.
    pub fn cause_line(&self) -> Option<u64> {
        Some(self.place.filter(|_| self.cause.is_some())?.line as u64)
    }

    /// The cell of a notebook that the cause is in, from 1 among all its cells.
    pub fn cause_cell(&self) -> Option<u64> {
        Some(self.place.filter(|_| self.cause.is_some())?.cell? as u64)
    }

    /// Each mistake of a function, in the order of their lines. Together the fixes make it right.
    pub fn corrections(&self) -> &[Correction] {
        &self.corrections
    }

    /// The function that was judged, right or wrong. [`Options::replay`](crate::Options::replay)
    /// draws it. An [unreadable](Verdict::Unreadable) one is here if it was followed with no guess.
    pub fn code(&self) -> Option<&Code> {
        self.code.as_ref()
    }

    /// The cause and how to fix it, in words for the user.
    pub fn advice(&self) -> Option<&str> {
        self.advice.as_deref()
    }

    /// Remarks that could not change the verdict, such as a wrong total, and any further doubts.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}
