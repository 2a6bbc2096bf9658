//! Which phrases say why each mistake is wrong, and how to fix it.

use crate::code::Advice;
use crate::language::{Message, Phrase};
use crate::program::follow::mistake::{Cause, Fix, Mistake, Passed};
use crate::program::follow::solver::Solver;
use crate::program::follow::step::{ASIDE, BACK_ON_TOP, FROM, SPARE, StepKind, TO};
use crate::program::read::file::SourceFile;
use crate::support::Place;

/// A mistake in a function, and its fix.
#[derive(Clone, Debug)]
pub struct Correction {
    pub(crate) cause: Cause,
    pub(crate) place: Place,
    pub(crate) advice: Advice,
}

impl Correction {
    /// The kind of mistake.
    pub fn cause(&self) -> Cause {
        self.cause
    }

    /// Its line. In a notebook, that counts from the top of its cell.
    pub fn line(&self) -> u64 {
        self.place.line as u64
    }

    /// Its cell in a notebook, from 1 among all the cells.
    pub fn cell(&self) -> Option<u64> {
        self.place.cell.map(|cell| cell as u64)
    }

    /// What is wrong, in words for the student.
    pub fn why(&self) -> String {
        self.advice.reason()
    }

    /// What to do, in words for the student. For a line to add, it begins with where that goes.
    pub fn fix(&self) -> String {
        self.advice.placed_remedy()
    }

    /// The fix as a line of code, without its indent, where one is known to work. It takes the
    /// place of the line, unless a call is missing: a first call goes above it, and a second below.
    pub fn code(&self) -> Option<&str> {
        self.advice.code.as_deref()
    }
}

/// What a program calls its count, and its source, target and spare.
pub struct Names {
    pub count: Message,
    pub pegs: [Message; 3],
}

impl Names {
    /// `line` fills a phrase's `{line}`. `code` is the line as it should be, if that is known.
    pub fn advice(&self, mistake: Mistake, line: Message, code: Option<String>) -> Advice {
        let (why, mut fix) = phrases(mistake);
        let (mut wrong, mut right, mut call) = ([0, 1], [0, 1], Phrase::SecondCall);
        if let Mistake::Call(order, _) | Mistake::MissingCall(order) = mistake {
            right = [order[0] as i32, order[1] as i32];
            call = if order == ASIDE { Phrase::FirstCall } else { call };
        }
        if let Mistake::Call(_, Passed::Way(pegs)) | Mistake::Move(StepKind::Move { pegs, .. }, _) =
            mistake
        {
            wrong = pegs;
        }
        if code.is_some() {
            fix = if matches!(mistake, Mistake::MissingCall(_)) {
                Phrase::FixNoCall
            } else {
                Phrase::FixCall
            };
        }
        let peg = |place: i32| {
            let name = usize::try_from(place).ok().and_then(|place| self.pegs.get(place));
            name.cloned().unwrap_or(Message::Text("?".into()))
        };
        let say = |phrase: Phrase, first, [from, to]: [i32; 2]| {
            phrase.with([first, self.count.clone(), peg(from), peg(to)])
        };
        Advice { code, ..Advice::new(say(why, call.into(), wrong), Some(say(fix, line, right))) }
    }
}

/// Why it is wrong, and its fix where no line of code is known.
fn phrases(mistake: Mistake) -> (Phrase, Phrase) {
    use Mistake::*;
    use Phrase::*;
    match mistake {
        Mistake::Call(_, Passed::AllDisks) => (WhyAllDisks, FixWay),
        Mistake::Call(_, Passed::OtherCount) => (WhyCount, FixWay),
        Mistake::Call(_, Passed::Way(_)) => (WhyWay, FixWay),
        Mistake::Call(_, Passed::OtherSpare) => (WhyOtherSpare, FixWay),
        Mistake::Call(_, Passed::OtherPegs) => (WhyPegs, FixWay),
        MissingCall(_) => (WhyNoCall, FixWay),
        Spare => (WhySpare, FixSpare),
        Move(step, count) => {
            let why = match step {
                StepKind::Call(_) => WhyMiddle,
                StepKind::Move { pegs: [0, 1], .. } => WhyDisk,
                StepKind::Move { .. } if count == 1 => WhySmallest,
                StepKind::Move { .. } => WhyMove,
            };
            (why, if count == 1 { FixSmallest } else { FixMove })
        }
        Misplaced { is_early: true } => (WhyEarly, FixPlace),
        Misplaced { is_early: false } => (WhyLate, FixPlace),
        MissingMove => (WhyNoMove, FixNoMove),
        RepeatedMove => (WhyRepeat, FixRepeat),
        ExtraMove => (WhyExtra, FixRemove),
        EarlyReturn(0) => (WhyAlways, FixReturn),
        EarlyReturn(_) => (WhyReturn, FixReturn),
        AssignsInTest => (WhyCompare, FixCompare),
        StepsCount(_) => (WhyChanges, FixCounts),
        ChangesParameter(_) => (WhyChanges, FixRemove),
        UnfilledText => (WhyText, FixText),
        ReturnsMove => (WhyPrint, FixPrint),
        NoBaseCase => (WhyNoBase, FixNoBase),
        BaseGoesOn => (WhyGoesOn, FixGoesOn),
        SmallestSkipped => (WhySkipped, FixBase),
        MovesNoDisk => (WhyNoDisk, FixBase),
        WrongGuard => (WhyGuard, FixBase),
    }
}

impl Solver {
    /// Some fixes in the function's own names, each with its line as it should be, if that is
    /// known.
    pub fn corrections(
        &self,
        fixes: &[Fix],
        lines: Vec<Option<String>>,
        file: &SourceFile,
    ) -> Vec<Correction> {
        let name = |place| {
            self.roles.pegs.get(place).cloned().map_or(Phrase::SparePeg.into(), Message::Name)
        };
        let names = Names {
            count: Message::Name(self.roles.count.clone()),
            pegs: [FROM, TO, SPARE].map(name),
        };
        let lacks_second_call =
            fixes.iter().any(|fix| fix.mistake == Mistake::MissingCall(BACK_ON_TOP));
        let correction = |(fix, code): (&Fix, Option<String>)| {
            let place = file.place(fix.line);
            // A missing move is found at the last call that there is.
            let subject = match fix.mistake {
                Mistake::MissingCall(ASIDE) => Phrase::BeforeLine,
                Mistake::MissingMove if !lacks_second_call => Phrase::BeforeLine,
                Mistake::MissingMove
                | Mistake::MissingCall(_)
                | Mistake::NoBaseCase
                | Mistake::BaseGoesOn => Phrase::AfterLine,
                _ => Phrase::Faulty,
            };
            // An older file of phrases says "before line {line}" of every missing move.
            let line =
                place.line + usize::from(fix.mistake == Mistake::MissingMove && lacks_second_call);
            let mut advice = names.advice(fix.mistake, line.into(), code).at(subject, place);
            if subject == Phrase::Faulty {
                (advice.wrong_line, advice.quote) =
                    (Some(fix.own_line), Some(file.line(fix.line).trim().into()));
            }
            Correction { cause: fix.cause(), place, advice }
        };
        fixes.iter().zip(lines).map(correction).collect()
    }
}
