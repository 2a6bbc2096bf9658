//! What a recursive function comes to: for each call, the calls and moves that it makes.

use std::rc::Rc;

use super::guess::{Guess, Unknown};
use super::mistake::Fix;
use super::syntax::Site;

/// The places of the pegs in an [`Invocation`].
pub(crate) const FROM: usize = 0;
pub(crate) const TO: usize = 1;
pub(crate) const SPARE: usize = 2;

/// What a call passes for its own source, target and spare, from among its caller's.
pub(crate) type Order = [usize; 3];
pub(crate) const SAME: Order = [FROM, TO, SPARE];
pub(crate) const ASIDE: Order = [FROM, SPARE, TO];
pub(crate) const BACK_ON_TOP: Order = [SPARE, TO, FROM];
pub(crate) const ORDERS: [Order; 6] = [SAME, ASIDE, [1, 0, 2], [1, 2, 0], [2, 0, 1], BACK_ON_TOP];

/// The counts at which the general case is looked for. A wrong guard may keep it to the lowest.
pub(super) const PROBES: [i32; 6] = [4, 3, 2, 1, 0, -1];

/// A call. Pegs count from 0. A wrong function may pass any numbers at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Invocation {
    pub count: i32,
    pub pegs: [i32; 3],
}

impl Invocation {
    /// The call whose pegs are their own places, so that its body shows what goes where.
    pub fn probe(count: i32) -> Self {
        Self { count, pegs: [0, 1, 2] }
    }

    pub fn inner(self, count: i32, order: Order) -> Self {
        Self { count, pegs: order.map(|place| self.pegs[place]) }
    }

    pub fn in_every_order(count: i32) -> [Self; 6] {
        ORDERS.map(|order| Self::probe(count).inner(count, order))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepKind {
    Call(Invocation),
    Move { pegs: [i32; 2], disk: Option<i32> },
}

impl StepKind {
    /// Whether it moves the largest disk of a call from its source to its target.
    pub fn is_move_of(self, call: Invocation) -> bool {
        match self {
            Self::Move { pegs, disk } => {
                pegs == call.pegs[..2] && disk.is_none_or(|disk| disk == call.count)
            }
            Self::Call(single) => single.count == 1 && single.pegs[..2] == call.pegs[..2],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub kind: StepKind,
    pub site: Site,
    /// Where the move is really written, if that is in another function.
    pub helper: Option<Site>,
    /// Whether the move is made with a pop or a push, and not only told.
    pub handles_disk: bool,
    /// The same for two moves that are told alike, whatever their pegs and disks.
    pub form: u64,
    pub evidence: Evidence,
    pub guess: Option<Guess>,
}

/// How sure it is that a statement is a move, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Evidence {
    /// It names all three pegs, or several disks.
    Vague,
    Guessed,
    /// It names two pegs, and only their order gives the direction.
    Ordered,
    /// A word, or a pop and a push, gives the direction.
    Shown,
}

impl Step {
    pub fn new(kind: StepKind, site: Site) -> Self {
        Self {
            kind,
            site,
            helper: None,
            handles_disk: false,
            form: 0,
            evidence: Evidence::Shown,
            guess: None,
        }
    }

    pub fn resting_on(self, guess: Option<Guess>) -> Self {
        let most = if guess.is_some() { Evidence::Guessed } else { Evidence::Shown };
        Self { guess: self.guess.or(guess), evidence: self.evidence.min(most), ..self }
    }

    /// The source and the target of a move.
    pub fn pegs(&self) -> Option<[i32; 2]> {
        match self.kind {
            StepKind::Move { pegs, .. } => Some(pegs),
            StepKind::Call(_) => None,
        }
    }

    pub fn call(&self) -> Option<Invocation> {
        match self.kind {
            StepKind::Call(call) => Some(call),
            StepKind::Move { .. } => None,
        }
    }

    pub fn is_at(&self, site: Site) -> bool {
        self.site == site || self.helper == Some(site)
    }

    /// Whether two steps are one statement written twice.
    pub fn repeats(&self, other: &Self) -> bool {
        let wording = |step: &Self| (step.site.wording, step.helper.map(|site| site.wording));
        wording(self) == wording(other) && (self.site, self.helper) != (other.site, other.helper)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Body {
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

    /// The steps, where a move that is made and then printed is one.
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

pub(crate) trait Recursion {
    fn body(&self, call: Invocation) -> Rc<Body>;
}

#[cfg(test)]
mod tests {
    use super::*;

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
