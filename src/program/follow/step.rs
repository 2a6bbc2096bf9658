//! One step of a recursive function: a call of itself, or a move.

use super::guess::Guess;
use crate::program::read::syntax::Site;

/// The places of the pegs in an [`Invocation`].
pub const FROM: usize = 0;
pub const TO: usize = 1;
pub const SPARE: usize = 2;

/// Which of its caller's pegs a call passes as the source, the target and the spare.
pub type Order = [usize; 3];
pub const SAME: Order = [FROM, TO, SPARE];
pub const ASIDE: Order = [FROM, SPARE, TO];
pub const BACK_ON_TOP: Order = [SPARE, TO, FROM];
pub const ORDERS: [Order; 6] = [SAME, ASIDE, [1, 0, 2], [1, 2, 0], [2, 0, 1], BACK_ON_TOP];

/// The counts at which the general case is looked for. A wrong guard may keep it to the lowest.
pub const PROBES: [i32; 6] = [4, 3, 2, 1, 0, -1];

/// A call. Pegs count from 0. A wrong function may pass any numbers at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Invocation {
    pub count: i32,
    pub pegs: [i32; 3],
}

impl Invocation {
    /// A call with pegs 0, 1 and 2, so that its body shows where each parameter goes.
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
pub enum StepKind {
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
pub struct Step {
    pub kind: StepKind,
    pub site: Site,
    /// Where the move is really written, if that is in another function.
    pub helper: Option<Site>,
    /// Whether the move is made with a pop or a push, and is not only printed.
    pub handles_disk: bool,
    /// A hash of the move's wording, without its pegs and its disk.
    pub form: u64,
    pub evidence: Evidence,
    pub guess: Option<Guess>,
}

/// How sure it is that a statement is a move, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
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

    pub fn under_guess(self, guess: Option<Guess>) -> Self {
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
