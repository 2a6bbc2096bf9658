//! Following a recursion on real pegs, as far as its first mistake.

use super::recursion::Recursion;
use super::step::{Invocation, Step, StepKind};
use crate::puzzle::{CallNode, CallStep, Calls, Move, NamedMove, PegId, Position, Refusal, Rules};

/// The most calls and moves in one run.
pub const MOST_STEPS: usize = 500_000;
/// A stack that is this much deeper than the tower is tall will never unwind.
const ENDLESS: usize = 100;
/// So many extra calls of an endless recursion are shown, to see that the count does not stop.
const ENDLESS_SHOWN: usize = 3;
/// A function is right if it solves each tower up to this size, between any two pegs.
pub const PROVING_SIZE: u8 = 4;

#[derive(Clone, Debug)]
pub enum End {
    Returned,
    /// The illegal move, and its line.
    Refused(Refusal, usize),
    Endless,
    /// It could not be followed, or not within the limit on steps.
    Lost,
}

pub struct Playthrough {
    pub moves: Vec<Move>,
    pub position: Position,
    pub end: End,
    pub calls: Calls,
    steps_left: usize,
}

impl Playthrough {
    /// Moves the tower of `start` to `to`.
    pub fn new(recursion: &dyn Recursion, start: Position, to: PegId, most_steps: usize) -> Self {
        let from = start.tower_peg().expect("a recursion starts from a tower");
        let pegs = [from, to, from.third(to)].map(|peg| peg.index() as i32);
        let call = Invocation { count: start.disk_count().into(), pegs };
        let to_depth = |extra: usize| {
            let mut run = Self {
                moves: Vec::new(),
                position: start,
                end: End::Returned,
                calls: Calls::default(),
                steps_left: most_steps,
            };
            let root = run.enter(recursion, call, usize::from(start.disk_count()) + extra);
            run.calls.begin_with(root);
            run
        };
        match to_depth(ENDLESS) {
            Self { end: End::Endless, .. } => to_depth(ENDLESS_SHOWN),
            run => run,
        }
    }

    pub fn fewest_moves(&self) -> u128 {
        (1 << self.position.disk_count()) - 1
    }

    pub fn is_shortest(&self, to: PegId) -> bool {
        matches!(self.end, End::Returned)
            && self.position.tower_peg() == Some(to)
            && self.moves.len() as u128 == self.fewest_moves()
    }

    /// Returns the call's index.
    fn enter(&mut self, recursion: &dyn Recursion, call: Invocation, depth_left: usize) -> usize {
        let body = recursion.body(call);
        let mut node = CallNode::new(call.count, call.pegs.map(peg));
        match (body.is_lost(), self.steps_left.checked_sub(1 + body.steps.len())) {
            (true, _) | (_, None) => self.end = End::Lost,
            _ if depth_left == 1 && body.calls().next().is_some() => self.end = End::Endless,
            (_, Some(left)) => self.steps_left = left,
        }
        let steps = body.distinct_steps();
        node.return_line = body.base_return();
        node.entry_line = body.guard.filter(|_| steps.is_empty());
        for Step { kind, site, .. } in steps {
            if !matches!(self.end, End::Returned) {
                break;
            }
            let callee = match kind {
                StepKind::Call(inner) => Some(self.enter(recursion, inner, depth_left - 1)),
                StepKind::Move { pegs, disk } => {
                    self.make(pegs, disk, site.line);
                    None
                }
            };
            node.steps.push(CallStep { line: site.line, callee });
        }
        node.has_returned = matches!(self.end, End::Returned);
        self.calls.add(node)
    }

    fn make(&mut self, pegs: [i32; 2], disk: Option<i32>, line: usize) {
        let [from, to] =
            pegs.map(|index| peg(index).ok_or_else(|| (i64::from(index) + 1).to_string()));
        let named = NamedMove { disk: disk.map(|disk| disk..=disk), from: Some(from), to };
        match named.play(&self.position, Rules::Classic) {
            Ok(made) => {
                self.position.shift(made);
                self.moves.push(made);
            }
            Err(illegal) => {
                let [from, to] = pegs.map(peg);
                let listed = self.moves.len() as u128 + 1;
                self.end = End::Refused(Refusal { illegal, from, to, listed }, line);
            }
        }
    }
}

pub fn peg(index: i32) -> Option<PegId> {
    (0..3).contains(&index).then(|| PegId::at(index as u8))
}

pub fn is_right(recursion: &dyn Recursion) -> bool {
    let solves = |call: Invocation| {
        let [from, to] = [0, 1].map(|place| PegId::at(call.pegs[place] as u8));
        let start = Position::of_pegs(3, (0..call.count).map(|_| from));
        Playthrough::new(recursion, start, to, 32 << PROVING_SIZE).is_shortest(to)
    };
    (1..=PROVING_SIZE.into()).flat_map(Invocation::in_every_order).all(solves)
}
