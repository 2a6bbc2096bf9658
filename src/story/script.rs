//! A trace as a row of beats: one for each thing that happens, and any of them on demand.

use crate::puzzle::{Action, Activation, Call, Move, Position, Refusal, Rules, Trace};
use crate::support::{Error, choices};

choices! {
    /// What each picture after the start shows.
    #[derive(Default)]
    pub enum Stepping {
        /// A move.
        #[default]
        Moves = "moves",
        /// A call, a move or a return.
        Calls = "calls",
    }
}

/// What happens in a beat.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event<'a> {
    Start,
    Call(Call),
    Move(Move),
    Return(Call),
    Refusal(&'a Refusal),
}

/// How a script ends, unless it is on a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Solved,
    Unfinished,
    WrongPeg,
}

/// An event, and how things stand after it.
pub(crate) struct Beat<'a> {
    pub number: u128,
    pub event: Event<'a>,
    pub position: Position,
    pub moves_made: u128,
    /// The calls in progress, outermost first.
    pub calls: Vec<Activation>,
    /// Only the last beat has one.
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug)]
pub(crate) struct Script {
    pub trace: Trace,
    pub stepping: Stepping,
    /// The fewest disks that a call is made for: 0 or 1.
    pub base: u8,
    /// The number of the last beat. The start is beat 0.
    pub last: u128,
}

impl Script {
    pub fn new(trace: &Trace, stepping: Stepping, base: Option<u8>) -> Result<Self, Error> {
        let mut script = Self {
            trace: trace.clone(),
            stepping,
            base: base_case(trace, base)?,
            last: trace.move_count() + u128::from(trace.refusal().is_some()),
        };
        if stepping == Stepping::Calls {
            script.last = script.beats_of(Action::Call(trace.recursion("--step calls")?));
        }
        Ok(script)
    }

    pub fn beat(&self, number: u128) -> Beat<'_> {
        let mut beat = Beat {
            number,
            event: Event::Start,
            position: self.trace.puzzle().start(),
            moves_made: 0,
            calls: Vec::new(),
            ending: None,
        };
        match (number.checked_sub(1), self.stepping, self.trace.root_call()) {
            (None, Stepping::Moves, Some(call)) => beat.calls.push(Activation::begun(call)),
            (None, ..) => {}
            (Some(earlier), Stepping::Calls, Some(root)) => self.run(root, earlier, &mut beat),
            (Some(earlier), ..) => self.make_move(earlier, &mut beat),
        }
        if number == self.last && self.trace.refusal().is_none() {
            beat.ending = Some(self.ending(&beat.position));
        }
        beat
    }

    fn make_move<'a>(&'a self, earlier: u128, beat: &mut Beat<'a>) {
        let (position, next) = self.trace.descend(earlier, |at, _| beat.calls.push(at));
        beat.position = position;
        beat.moves_made = earlier;
        if let Some(made) = next {
            self.complete(Action::Move(made), beat);
            beat.event = Event::Move(made);
        } else if let Some(refusal) = self.trace.refusal() {
            beat.event = Event::Refusal(refusal);
        }
    }

    /// Goes down into `call` to the beat that follows `to_skip` of its own.
    fn run(&self, call: Call, mut to_skip: u128, beat: &mut Beat) {
        if to_skip == 0 {
            beat.calls.push(Activation::begun(call));
            beat.event = Event::Call(call);
            return;
        }
        to_skip -= 1;
        for (index, action) in call
            .body(self.trace.puzzle().rules())
            .into_iter()
            .enumerate()
        {
            if let Some(left) = to_skip.checked_sub(self.beats_of(action)) {
                to_skip = left;
                self.complete(action, beat);
                continue;
            }
            beat.calls.push(Activation {
                call,
                action: Some(index),
            });
            match action {
                Action::Call(inner) => self.run(inner, to_skip, beat),
                Action::Move(made) => {
                    self.complete(action, beat);
                    beat.event = Event::Move(made);
                }
            }
            return;
        }
        beat.event = Event::Return(call);
    }

    fn complete(&self, action: Action, beat: &mut Beat) {
        if let Some(effect) = action.effect() {
            beat.position.shift(effect);
            beat.moves_made += self.trace.length(action).moves;
        }
    }

    fn beats_of(&self, action: Action) -> u128 {
        let length = self.trace.length(action);
        let empty_calls = if self.base == 0 {
            length.empty_calls
        } else {
            0
        };
        length.moves + 2 * (length.calls + empty_calls)
    }

    fn ending(&self, position: &Position) -> Ending {
        let puzzle = self.trace.puzzle();
        if *position == puzzle.goal() {
            Ending::Solved
        } else if puzzle.is_on_wrong_peg(position) {
            Ending::WrongPeg
        } else {
            Ending::Unfinished
        }
    }

    /// The moves of one recursion up to a beat, with each block counted as all that it stands for.
    pub fn single_moves(&self, beat: &Beat) -> u128 {
        let Some((innermost, outer)) = beat.calls.split_last() else {
            let root = self.trace.root_call().filter(|_| beat.number > 0);
            return root.map_or(0, |call| self.trace.length(Action::Call(call)).single_moves);
        };
        let done = |at: &Activation, finished: usize| -> u128 {
            let body = at.call.body(self.trace.puzzle().rules());
            body[..finished]
                .iter()
                .map(|&action| self.trace.length(action).single_moves)
                .sum()
        };
        let within = match innermost.action {
            None => 0,
            Some(_) if innermost.call.is_block() => {
                self.trace.length(Action::Call(innermost.call)).single_moves
            }
            Some(index) => done(innermost, index + 1),
        };
        within
            + outer
                .iter()
                .map(|at| done(at, at.action.unwrap_or(0)))
                .sum::<u128>()
    }
}

/// Where a disk may need two moves, even one disk takes the general case.
fn base_case(trace: &Trace, wanted: Option<u8>) -> Result<u8, Error> {
    let puzzle = trace.puzzle();
    let usual = u8::from(puzzle.rules() == Rules::Classic);
    match wanted.unwrap_or(usual) {
        base if base == usual => Ok(base),
        0 if puzzle.start().peg_count() == 3 => Ok(0),
        base @ (0 | 1) => Err(Error::new(
            format!("the recursion for these pegs and rules cannot stop at {base}"),
            "leave out --base, or use three pegs and classic rules",
        )),
        base => Err(Error::new(format!("--base cannot be {base}"), "use 0 or 1")),
    }
}
