//! The state of the puzzle that one frame shows.

use crate::puzzle::{Move, Position, Refusal};
use crate::story::{Activation, Beat, Ending, Event, Script, Stepping};

pub(super) struct Moment<'a> {
    /// The beat that is in flight, or else the one that has just happened.
    pub beat: Beat<'a>,
    /// The move that the beat makes or tries.
    pub carried: Option<Move>,
    /// The position before that move.
    pub before: Position,
    /// How far along its way the move is, between 0 and 1, if it has not landed.
    pub flight: Option<f32>,
    pub is_last: bool,
    /// Whether the last move stands for the returns that follow it.
    has_returned: bool,
}

impl<'a> Moment<'a> {
    /// `time` is the share of the beat's flight time that has passed, unless it has landed.
    pub fn new(script: &'a Script, number: u128, time: Option<f32>) -> Self {
        let mut beat = script.beat(number);
        let mut before = beat.position;
        let carried = match beat.event {
            Event::Move(made) => {
                before.shift(made.reversed());
                Some(made)
            }
            Event::Refusal(refusal) => refusal.attempt(),
            _ => None,
        };
        let flight = time.filter(|_| carried.is_some()).map(ease);
        if flight.is_some() {
            beat.ending = None;
            // A move is not known to be illegal until it lands.
            beat.event = carried.map_or(beat.event, Event::Move);
        }
        // A base case is still shown while its `return` runs.
        if let (Event::Return(call), None) = (beat.event, beat.ending)
            && call.return_line.is_some()
        {
            let moves_before = beat.moves_made - call.length.moves;
            beat.calls.push(Activation { call, step: Some(call.steps.len()), moves_before });
        }
        let has_returned = beat.ending.is_some_and(|ending| ending != Ending::Endless)
            && script.stepping == Stepping::Moves;
        Self {
            beat,
            carried,
            before,
            flight,
            is_last: number == script.last && flight.is_none(),
            has_returned,
        }
    }

    /// The calls to show as in progress, outermost first.
    pub fn calls(&self) -> &[Activation<'a>] {
        if self.has_returned { &[] } else { &self.beat.calls }
    }

    pub fn refusal(&self) -> Option<&'a Refusal> {
        match self.beat.event {
            Event::Refusal(refusal) => Some(refusal),
            _ => None,
        }
    }
}

/// Starts and ends gently.
pub(super) fn ease(time: f32) -> f32 {
    time * time * (3.0 - 2.0 * time)
}
