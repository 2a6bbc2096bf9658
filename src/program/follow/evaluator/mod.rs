//! Working out what one call of a function does. Nothing is executed, and every step is counted.
//!
//! Whatever could change the calls or the moves, and is not worked out, is recorded as a
//! [`Guess`]. What follows from a guess is not decided here.

mod branches;
mod by_name;
mod calls;
mod mention;
mod moves;
mod recorder;
mod scope;
#[cfg(test)]
mod tests;
mod value;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::guess::{Guess, Unknown};
use super::mistake::Fix;
use super::recursion::{Body, Recursion};
use super::roles::ParameterRoles;
use super::step::{Invocation, StepKind};
use crate::program::read::function::{Function, Functions};
use crate::program::read::syntax::{Application, Site};
use scope::Scope;
use value::{Origin, Value};

/// The most expressions that are worked out for one file.
pub const FUEL: u32 = 3_000_000;

/// A function with a role for each parameter.
pub struct Evaluator<'a> {
    pub functions: &'a Functions,
    pub function: &'a Function,
    pub roles: &'a ParameterRoles,
    /// What the function returns for each count from 0, as far as that is known.
    pub returns: &'a [Option<i128>],
    /// A fix to take as made, to see what would then run.
    pub assumed: Option<Fix>,
    pub fuel: &'a Cell<u32>,
    pub known: RefCell<FxHashMap<Invocation, Rc<Body>>>,
}

impl Recursion for Evaluator<'_> {
    fn body(&self, call: Invocation) -> Rc<Body> {
        let mut known = self.known.borrow_mut();
        Rc::clone(known.entry(call).or_insert_with(|| Rc::new(self.evaluate(call))))
    }
}

impl Evaluator<'_> {
    pub fn assuming(&self, fix: Fix) -> Self {
        Self { assumed: Some(fix), known: RefCell::default(), ..*self }
    }

    /// The guesses of all the calls that have been worked out, the earliest line first.
    pub fn guesses(&self) -> Vec<Guess> {
        let mut guesses: Vec<Guess> = self
            .known
            .borrow()
            .values()
            .filter(|body| !body.is_lost())
            .filter_map(|body| body.guess)
            .collect();
        guesses.sort();
        guesses
    }

    /// The other function that a call is of, if the file has it.
    fn helper(&self, call: &Application) -> Option<&Function> {
        let takes_them = |other: &&Function| {
            other.parameters.len() >= call.arguments.len() && !std::ptr::eq(*other, self.function)
        };
        self.functions
            .named(&call.name)
            .filter(takes_them)
            .min_by_key(|other| other.parameters.len())
    }

    fn evaluate(&self, call: Invocation) -> Body {
        let roles = self.roles;
        let mut scope = Scope::new(self, call, 0);
        scope.set(&roles.count, Value::number(call.count.into(), Origin::Count));
        for (place, name) in roles.pegs.iter().enumerate() {
            scope.set(name, Value::peg(place, call.pegs[place], roles.first_peg, Site::default()));
        }
        let result = scope.run(self.function);
        let leaves_the_move = scope.recorder.body.calls().count() > 2;
        let mut body = scope.recorder.finish(call.count > 0 && !leaves_the_move);
        body.returns = result.number;
        body.guess = body.guess.or(self.function.decorator.map(|line| Unknown::Wrapper.on(line)));
        // A call for one disk that makes the move cannot know which disk that is.
        if roles.moves_by_calling {
            for step in &mut body.steps {
                if let StepKind::Move { disk, .. } = &mut step.kind {
                    body.guess =
                        body.guess.or(disk.take().map(|_| Unknown::Disk.on(step.site.line)));
                }
            }
        }
        body
    }
}
