//! A trace as a row of beats: one for each thing that happens, and any of them on demand.

use crate::puzzle::{CallNode, CallStep, Calls, Length, Move, Position, Refusal, Rules, Trace};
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
    Call(&'a CallNode),
    Move(Move),
    Return(&'a CallNode),
    Refusal(&'a Refusal),
}

/// How a script ends, unless it is on a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Solved,
    /// At the goal, where only the fewest moves would do.
    TooLong,
    Unfinished,
    WrongPeg,
    Endless,
}

/// A call in progress.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Activation<'a> {
    pub call: &'a CallNode,
    /// The index of the step that is running; `None` as the call begins.
    pub step: Option<usize>,
    pub moves_before: u128,
}

/// An event, and how things stand after it.
pub(crate) struct Beat<'a> {
    pub number: u128,
    pub event: Event<'a>,
    pub position: Position,
    pub moves_made: u128,
    /// The same, with each block counted as all that it stands for.
    pub single_moves: u128,
    /// The calls in progress, outermost first.
    pub calls: Vec<Activation<'a>>,
    /// Only the last beat has one.
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug)]
pub(crate) struct Script {
    pub trace: Trace,
    /// There are none where the moves were played, read or searched for.
    pub calls: Calls,
    pub stepping: Stepping,
    /// The fewest disks that the built-in solver makes a call for: 0 or 1.
    pub base: u8,
    /// The number of the last beat. The start is beat 0.
    pub last: u128,
    pub is_too_long: bool,
    has_root: bool,
    is_endless: bool,
}

impl Script {
    /// The calls are those of somebody's own code, or else of the built-in solver.
    pub fn new(
        trace: &Trace,
        stepping: Stepping,
        base: Option<u8>,
        own_calls: Option<Calls>,
    ) -> Result<Self, Error> {
        let base = base_case(trace, base)?;
        let mut script = Self {
            trace: trace.clone(),
            has_root: own_calls.is_some() || trace.root_call().is_some(),
            calls: own_calls.unwrap_or_else(|| Calls::of_solver(trace, base)),
            stepping,
            base,
            last: 0,
            is_too_long: false,
            is_endless: false,
        };
        script.is_endless =
            trace.refusal().is_none() && script.root().is_some_and(|root| !root.has_returned);
        script.last = match stepping {
            Stepping::Moves => {
                trace.move_count() + u128::from(trace.refusal().is_some() || script.is_endless)
            }
            Stepping::Calls => script.recursion("--step calls")?.length.events,
        };
        Ok(script)
    }

    /// The call that makes all the moves, if one does.
    pub fn root(&self) -> Option<&CallNode> {
        self.calls.callee(*self.calls.top.first().filter(|_| self.has_root)?)
    }

    /// The same, where `feature` needs there to be one.
    pub fn recursion(&self, feature: &str) -> Result<&CallNode, Error> {
        self.root().ok_or_else(|| Trace::no_recursion(feature))
    }

    pub fn beat(&self, number: u128) -> Beat<'_> {
        let mut beat = Beat {
            number,
            event: Event::Start,
            position: self.trace.puzzle().start(),
            moves_made: 0,
            single_moves: 0,
            calls: Vec::with_capacity(usize::from(self.trace.puzzle().start().disk_count()) + 1),
            ending: None,
        };
        match (number.checked_sub(1), self.stepping, self.root()) {
            (None, Stepping::Moves, Some(call)) => {
                beat.calls.push(Activation { call, step: None, moves_before: 0 })
            }
            (None, ..) => {}
            (Some(earlier), Stepping::Calls, _) => {
                self.seek(earlier, |length| length.events, &mut beat)
            }
            (_, _, Some(root)) if self.is_endless && number == self.last => {
                self.seek(root.length.events - 1, |length| length.events, &mut beat);
            }
            (Some(earlier), ..) if self.calls.top.is_empty() => {
                beat.moves_made = earlier;
                self.make_move(&mut beat);
            }
            (Some(earlier), ..) => self.seek(earlier, |length| length.moves, &mut beat),
        }
        if number == self.last && self.trace.refusal().is_none() {
            beat.ending = Some(self.ending(&beat.position));
        }
        beat
    }

    /// Goes down the calls to what follows the first `to_skip` of whatever `measure` counts.
    fn seek<'a>(
        &'a self,
        mut to_skip: u128,
        measure: impl Fn(Length) -> u128,
        beat: &mut Beat<'a>,
    ) {
        const ENTERING: Length = Length { moves: 0, single_moves: 0, events: 1 };
        let mut done = Length::default();
        let mut steps: &[CallStep] = &self.calls.top;
        let event = loop {
            let is_passed = |&&step: &&CallStep| {
                let length = self.calls.length(step);
                let left = to_skip.checked_sub(measure(length));
                left.inspect(|&left| {
                    to_skip = left;
                    done.add(length);
                })
                .is_some()
            };
            let index = steps.iter().take_while(is_passed).count();
            let Some(&step) = steps.get(index) else {
                break beat.calls.pop().map(|left| Event::Return(left.call));
            };
            if let Some(caller) = beat.calls.last_mut() {
                caller.step = Some(index);
            }
            let Some(call) = self.calls.callee(step) else {
                break None;
            };
            beat.calls.push(Activation { call, step: None, moves_before: done.moves });
            match to_skip.checked_sub(measure(ENTERING)) {
                Some(left) => to_skip = left,
                None => break Some(Event::Call(call)),
            }
            done.add(ENTERING);
            steps = &call.steps;
        };
        (beat.moves_made, beat.single_moves) = (done.moves, done.single_moves);
        match event {
            Some(event) => (beat.event, beat.position) = (event, self.trace.seek(done.moves).0),
            None => self.make_move(beat),
        }
    }

    fn make_move<'a>(&'a self, beat: &mut Beat<'a>) {
        let next;
        (beat.position, next) = self.trace.seek(beat.moves_made);
        if let Some(made) = next {
            let block = beat.calls.last().filter(|at| at.call.is_block);
            beat.position.shift(made);
            beat.moves_made += 1;
            beat.single_moves += block.map_or(1, |at| at.call.length.single_moves);
            beat.event = Event::Move(made);
        } else if let Some(refusal) = self.trace.refusal() {
            beat.event = Event::Refusal(refusal);
        }
    }

    fn ending(&self, position: &Position) -> Ending {
        let puzzle = self.trace.puzzle();
        if self.is_endless {
            Ending::Endless
        } else if *position == puzzle.goal() {
            if self.is_too_long { Ending::TooLong } else { Ending::Solved }
        } else if puzzle.is_on_wrong_peg(position) {
            Ending::WrongPeg
        } else {
            Ending::Unfinished
        }
    }

    /// The disks that a call is about: those that were on top of its source as it began.
    pub fn disks_of(&self, activation: &Activation) -> Vec<u8> {
        let (position, _) = self.trace.seek(activation.moves_before);
        let mut disks: Vec<u8> =
            activation.call.pegs[0].iter().flat_map(|&peg| position.disks_on(peg)).collect();
        disks.split_off(disks.len().saturating_sub(activation.call.count.max(0) as usize))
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
