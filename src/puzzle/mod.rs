//! The rules and the solvers. No pixels, no time.

mod calls;
mod distance;
mod game;
mod hints;
mod illegal;
mod lengths;
mod moves;
mod named_move;
mod peg;
mod pile;
mod position;
mod random;
mod recursion;
mod rules;
mod search;
mod three_pegs;
mod trace;
mod walk;

pub(crate) use calls::{CallNode, CallStep, Calls, Length};
pub(crate) use distance::Guide;
pub use game::Game;
pub(crate) use hints::best_moves;
pub use illegal::Illegal;
pub(crate) use illegal::{Fault, Refusal};
pub use moves::Move;
pub(crate) use named_move::NamedMove;
pub use peg::PegId;
pub(crate) use peg::check_peg_names;
pub use position::Position;
pub(crate) use recursion::{Action, Call};
pub use rules::Rules;
pub(crate) use search::position_numbered;
pub use trace::Trace;

use crate::support::{Error, counted};

/// The most disks in a puzzle.
pub(crate) const MAX_DISKS: u8 = 64;
/// The most pegs in a puzzle.
pub(crate) const MAX_PEGS: u8 = 8;

/// Where the disks start, where they must end, and the rules in between.
///
/// ```
/// use hanoi::{Puzzle, Rules};
///
/// let swap = Puzzle::new("3//2,1".parse()?, "2,1//3".parse()?, Rules::Classic)?;
/// assert_eq!(swap.solve()?.move_count(), 5);
/// # Ok::<(), hanoi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    start: Position,
    goal: Position,
    rules: Rules,
}

impl Puzzle {
    /// A puzzle between two positions, which must have the same disks and pegs.
    pub fn new(start: Position, goal: Position, rules: Rules) -> Result<Self, Error> {
        let size = |position: Position| {
            format!("{} on {} pegs", counted(position.disk_count(), "disk"), position.peg_count())
        };
        if size(start) != size(goal) {
            return Err(Error::new(
                format!("the start has {} but the goal has {}", size(start), size(goal)),
                "give --start and --goal the same disks and pegs",
            ));
        }
        Ok(Self { start, goal, rules })
    }

    /// The textbook puzzle: a tower of 1 to 64 disks goes from peg 1 to peg 3.
    pub fn classic(disks: u8) -> Result<Self, Error> {
        let tower = |index| Position::tower(disks, 3, PegId::at(index));
        Self::new(tower(0)?, tower(2)?, Rules::Classic)
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The position to reach.
    pub fn goal(&self) -> Position {
        self.goal
    }

    /// The rules that moves obey.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A shortest solution; for a tower on five or more pegs, the shortest known.
    ///
    /// It fails only where no formula applies and there are over 5 million positions to search.
    pub fn solve(&self) -> Result<Trace, Error> {
        if self.start == self.goal {
            Ok(Trace::of_actions(*self, []))
        } else if let Some(call) = self.root_call() {
            Ok(Trace::of_actions(*self, [Action::Call(call)]))
        } else if self.is_classic_on_three_pegs() {
            Ok(Trace::of_actions(*self, three_pegs::shortest(&self.start, &self.goal)))
        } else {
            Ok(Trace::of_moves(*self, &search::Distances::to_goal(self)?.path(self.start)))
        }
    }

    /// The first line of a `.moves` file: a comment with the flags for this puzzle.
    pub(crate) fn moves_header(&self) -> String {
        format!("# hanoi --start {} --goal {} --rules {}", self.start, self.goal, self.rules)
    }

    pub(crate) fn of_moves_header(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let ["#", "hanoi", "--start", start, "--goal", goal, "--rules", rules] = words[..] else {
            return None;
        };
        Self::new(start.parse().ok()?, goal.parse().ok()?, rules.parse().ok()?).ok()
    }

    /// The same puzzle, begun somewhere else.
    pub(crate) fn starting_at(&self, start: Position) -> Self {
        Self { start, ..*self }
    }

    /// The same puzzle, with another goal.
    pub(crate) fn ending_at(&self, goal: Position) -> Self {
        Self { goal, ..*self }
    }

    /// Whether the tower has been built again, but not where the goal has it.
    pub(crate) fn is_on_wrong_peg(&self, position: &Position) -> bool {
        let are_towers = position.tower_peg().is_some() && self.goal.tower_peg().is_some();
        are_towers && ![self.start, self.goal].contains(position)
    }

    /// The one call that solves the puzzle, if the recursion covers it.
    pub(crate) fn root_call(&self) -> Option<Call> {
        let (from, to) = (self.start.tower_peg()?, self.goal.tower_peg()?);
        let pegs = self.start.peg_count();
        (from != to && (pegs == 3 || self.rules == Rules::Classic))
            .then(|| Call::tower(self.start.disk_count(), from, to, pegs))
    }

    pub(crate) fn is_classic_on_three_pegs(&self) -> bool {
        self.rules == Rules::Classic && self.start.peg_count() == 3
    }
}
