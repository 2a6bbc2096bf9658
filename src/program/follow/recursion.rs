//! What a recursive function does: for each call, the calls and moves that it makes.

use std::rc::Rc;

use super::guess::{Guess, Unknown};
use super::mistake::Fix;
use super::step::{ASIDE, BACK_ON_TOP, Invocation, Step, StepKind};

#[derive(Clone, Debug, Default)]
pub struct Body {
    pub steps: Vec<Step>,
    /// The first guess that the steps rest on, or where it could not be followed any further.
    pub guess: Option<Guess>,
    /// A fix for each statement that ran, and is of a kind that is often a mistake.
    pub suspects: Vec<Fix>,
    pub returns: Option<i128>,
    /// The line of the last test of the count.
    pub guard: Option<usize>,
    /// The line of the `return` that ends it.
    pub return_line: Option<usize>,
}

impl Body {
    pub fn lose(&mut self, line: usize) {
        if !self.is_lost() {
            self.guess = Some(Unknown::Lost.on(line));
        }
    }

    pub fn is_lost(&self) -> bool {
        self.guess.is_some_and(|guess| guess.reason == Unknown::Lost)
    }

    /// The steps, with a move that is both made and printed counted once.
    pub fn distinct_steps(&self) -> Vec<Step> {
        let mut distinct: Vec<Step> = Vec::new();
        let mut first = 0;
        for (index, step) in self.steps.iter().enumerate() {
            if let (StepKind::Move { pegs, disk }, Some(StepKind::Move { pegs: made, disk: named })) =
                (step.kind, distinct.last_mut().map(|last| &mut last.kind))
                && pegs == *made
                && disk.zip(*named).is_none_or(|(a, b)| a == b)
                && !self.steps[first..index].iter().any(|earlier| earlier.repeats(step))
            {
                *named = named.or(disk);
            } else {
                distinct.push(*step);
                first = index;
            }
        }
        distinct
    }

    pub fn calls(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(|step| step.call().is_some())
    }

    /// The line of the `return` of a base case.
    pub fn base_return(&self) -> Option<usize> {
        self.return_line.filter(|_| self.calls().next().is_none())
    }

    pub fn moves(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(|step| step.call().is_none())
    }

    /// Whether it clears the way, moves the largest disk, and brings the rest back on top.
    pub fn is_general_case(&self, call: Invocation) -> bool {
        let kinds: Vec<StepKind> = self.distinct_steps().iter().map(|step| step.kind).collect();
        let smaller = |order| StepKind::Call(call.inner(call.count - 1, order));
        let [first, middle, last] = kinds[..] else {
            return false;
        };
        [first, last] == [ASIDE, BACK_ON_TOP].map(smaller)
            && middle.is_move_of(call)
            && !self.is_lost()
    }
}

pub trait Recursion {
    fn body(&self, call: Invocation) -> Rc<Body>;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::read::syntax::Site;

    #[test]
    fn a_move_in_two_wordings_is_one_but_in_one_wording_twice_is_two() {
        let moves = |wordings: &[u64]| {
            let step = |(offset, &wording)| {
                Step::new(
                    StepKind::Move { pegs: [0, 1], disk: None },
                    Site { line: 1, offset, wording },
                )
            };
            let steps = wordings.iter().enumerate().map(step).collect();
            Body { steps, ..Body::default() }.distinct_steps().len()
        };
        assert_eq!([moves(&[1, 2, 3]), moves(&[1, 1]), moves(&[1, 2, 1, 2])], [1, 2, 2]);
    }
}
