//! Walking a trace in order, with an explicit stack in place of the recursion's own.

use std::sync::Arc;

use super::trace::{Leg, Route};
use super::{Action, Call, Move, Rules, Trace};

/// The actions of a trace from some move on. The caller chooses which calls to
/// [`enter`](Self::enter).
pub(crate) struct Walk {
    rules: Rules,
    legs: Arc<[Leg]>,
    next_leg: usize,
    /// Steps still to run, the next one last.
    pending: Vec<Action>,
}

impl Walk {
    fn new(trace: &Trace, moves_before: u128) -> Self {
        let (rules, legs) = (trace.puzzle().rules(), Arc::clone(&trace.legs));
        let mut walk = Self { rules, next_leg: legs.len(), legs, pending: Vec::new() };
        let Some(index) =
            trace.leg_after(moves_before).filter(|_| moves_before < trace.move_count())
        else {
            return walk;
        };
        let leg = &trace.legs[index];
        walk.next_leg = index + 1;
        match leg.route {
            Route::Recorded(ref moves) => {
                walk.queue_moves(&moves[(moves_before - leg.moves_before) as usize..]);
            }
            Route::Solved(_) => {
                let (_, next) = trace.descend(moves_before, |rest| walk.queue(rest));
                walk.pending.extend(next.map(Action::Move));
            }
        }
        walk
    }

    /// Runs the body of a call that was just returned, instead of passing over it.
    pub fn enter(&mut self, call: Call) {
        self.queue(&call.body(self.rules));
    }

    pub fn moves(mut self) -> impl Iterator<Item = Move> {
        std::iter::from_fn(move || {
            loop {
                match self.next()? {
                    Action::Move(made) => return Some(made),
                    Action::Call(call) => self.enter(call),
                }
            }
        })
    }

    fn queue(&mut self, actions: &[Action]) {
        let moving = actions.iter().rev().filter(|action| action.effect().is_some());
        self.pending.extend(moving);
    }

    fn queue_moves(&mut self, moves: &[Move]) {
        self.pending.extend(moves.iter().rev().map(|&made| Action::Move(made)));
    }
}

impl Iterator for Walk {
    type Item = Action;

    fn next(&mut self) -> Option<Action> {
        if self.pending.is_empty() {
            match Arc::clone(&self.legs).get(self.next_leg)?.route {
                Route::Solved(action) => self.queue(&[action]),
                Route::Recorded(ref moves) => self.queue_moves(moves),
            }
            self.next_leg += 1;
        }
        self.pending.pop()
    }
}

impl Trace {
    /// The actions that follow the first `count` moves, beginning with a move.
    pub(crate) fn walk(&self, count: u128) -> Walk {
        Walk::new(self, count)
    }
}
