//! The mistakes that a recursion can have, and the cause that each is reported as.

use std::mem::discriminant;

use super::step::{ASIDE, Invocation, Order, StepKind};
use crate::support::choices;

choices! {
    /// The mistake in a program.
    pub enum Cause {
        /// The first recursive call is missing, or passes the wrong pegs or count.
        FirstCall = "first-call",
        /// The second recursive call is missing, or passes the wrong pegs or count.
        SecondCall = "second-call",
        /// The call that starts the recursion has its pegs in the wrong order.
        TopCall = "top-call",
        /// The move is made before or after both calls.
        MoveMisplaced = "move-misplaced",
        /// The base case is missing, stops at the wrong count, or does too little or too much.
        BaseCase = "base-case",
        /// Moves go from their target to their source.
        MoveReversed = "move-reversed",
        /// The list solves a tower of another size.
        DiskCount = "disk-count",
        /// The text has a stack trace or a crash message.
        Crashed = "crashed",
        /// The move names the wrong peg or disk.
        MoveWrong = "move-wrong",
        /// The move is missing, or there is one too many.
        MoveCount = "move-count",
/// The file cannot be parsed.
Syntax = "syntax",
    }
}

/// What is wrong. A call or a move is as it was made in an [`Invocation::probe`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The call should pass one disk fewer, and these pegs.
    Call(Order, Passed),
    MissingCall(Order),
    /// The spare peg is worked out from the other two, but wrongly.
    Spare,
    /// A move, or a third call that stands for it, and the count of its caller.
    Move(StepKind, i32),
    Misplaced {
        is_early: bool,
    },
    MissingMove,
    RepeatedMove,
    /// A move besides the one that it needs.
    ExtraMove,
    /// A `return` ends the call after this many of its calls and moves.
    EarlyReturn(usize),
    /// `if (n = 1)`.
    AssignsInTest,
    /// `hanoi(n--, ...)`, after this many calls.
    StepsCount(usize),
    /// `n++`, on a line of its own, after this many calls.
    ChangesParameter(usize),
    /// `"{n}"`, without the mark that fills it in.
    UnfilledText,
    /// A move is returned, to a caller that takes no notice.
    ReturnsMove,
    NoBaseCase,
    BaseGoesOn,
    SmallestSkipped,
    MovesNoDisk,
    WrongGuard,
}

/// What a wrong call passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passed {
    AllDisks,
    OtherCount,
    /// These two of its caller's pegs, as source and target.
    Way([i32; 2]),
    OtherSpare,
    /// Pegs that do not follow from its caller's.
    OtherPegs,
}

impl Passed {
    /// How a call differs from the right one, which has these pegs, in a probe of `count` disks.
    pub fn by(call: Invocation, count: i32, right: Order) -> Self {
        match call.count.saturating_sub(count) {
            0 => Self::AllDisks,
            -1 if call.pegs[..2] == right.map(|place| place as i32)[..2] => Self::OtherSpare,
            -1 => Self::Way([call.pegs[0], call.pegs[1]]),
            _ => Self::OtherCount,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fix {
    pub mistake: Mistake,
    /// 0 where there is no source.
    pub line: usize,
    /// The function's own line that leads to that one, which may be a helper's.
    pub own_line: usize,
}

impl Fix {
    pub fn at(line: usize, mistake: Mistake) -> Self {
        Self { mistake, line, own_line: line }
    }

    /// Whether this fix includes the other. A repeated slip is fixed on every line at once.
    pub fn covers(self, other: Self) -> bool {
        let is_of_one_line =
            matches!(self.mistake, Mistake::EarlyReturn(_) | Mistake::ChangesParameter(_));
        discriminant(&self.mistake) == discriminant(&other.mistake)
            && (!is_of_one_line || self.line == other.line)
    }

    pub fn cause(&self) -> Cause {
        use Mistake::*;
        match self.mistake {
            Call(ASIDE, _)
            | MissingCall(ASIDE)
            | Spare
            | StepsCount(0)
            | EarlyReturn(1)
            | ChangesParameter(0) => Cause::FirstCall,
            Call(..) | MissingCall(_) | EarlyReturn(2..) | StepsCount(_) | ChangesParameter(_) => {
                Cause::SecondCall
            }
            Move(
                StepKind::Move { pegs: [1, 0], .. }
                | StepKind::Call(Invocation { pegs: [1, 0, _], .. }),
                _,
            ) => Cause::MoveReversed,
            Move(StepKind::Move { pegs, .. }, 1) if pegs != [0, 1] => Cause::BaseCase,
            Move(..) | UnfilledText => Cause::MoveWrong,
            Misplaced { .. } => Cause::MoveMisplaced,
            MissingMove | RepeatedMove | ExtraMove => Cause::MoveCount,
            _ => Cause::BaseCase,
        }
    }
}
