//! The textbook's recursion, and each edit of it. A program's output shows which it has.

use super::advice::Names;
use super::edit::Edit;
use crate::code::Advice;
use crate::language::{Message, Phrase};
use crate::program::follow::mistake::{Cause, Fix, Mistake, Passed};
use crate::program::follow::step::{
    ASIDE, BACK_ON_TOP, Invocation, ORDERS, Order, SAME, Step, StepKind,
};
use crate::program::read::syntax::Site;

const fn site(line: usize) -> Site {
    Site { line, offset: 0, wording: 0 }
}
const BASE_MOVE: Site = site(1);
const FIRST_CALL: Site = site(2);
const MOVE: Site = site(3);
const SECOND_CALL: Site = site(4);
/// Any count of the general case will do to describe a mistake.
const COUNT: i32 = 3;

/// The right recursion with some edits.
#[derive(Clone)]
pub struct Textbook {
    /// The disk that its base case moves.
    smallest: i32,
    edits: Vec<Edit>,
}

impl Textbook {
    pub const RIGHT: Self = Self { smallest: 1, edits: Vec::new() };

    /// Whether `accepts` takes each move in turn: its source, its target and its disk.
    pub fn all_moves(
        &self,
        count: i32,
        pegs: [i32; 3],
        accepts: &mut impl FnMut([i32; 2], i32) -> bool,
    ) -> bool {
        let call = Invocation { count, pegs };
        let moved = StepKind::Move { pegs: [pegs[0], pegs[1]], disk: Some(count) };
        let smaller = |order| StepKind::Call(call.inner(count - 1, order));
        let mut steps = if count <= self.smallest {
            vec![Step::new(moved, BASE_MOVE)]
        } else {
            vec![
                Step::new(smaller(ASIDE), FIRST_CALL),
                Step::new(moved, MOVE),
                Step::new(smaller(BACK_ON_TOP), SECOND_CALL),
            ]
        };
        self.edits.iter().for_each(|edit| edit.apply(call, &mut steps));
        steps.iter().all(|step| match step.kind {
            StepKind::Call(inner) => self.all_moves(inner.count, inner.pegs, accepts),
            StepKind::Move { pegs, disk } => accepts(pegs, disk.unwrap_or(count)),
        })
    }

    /// Each recursion with one mistake, its cause and its advice.
    pub fn mistakes() -> Vec<(Self, Cause, Advice)> {
        let edited = |edits: &[Edit]| Self { edits: edits.into(), ..Self::RIGHT };
        let moved = |[from, to, _]: Order, count, disk| {
            Mistake::Move(StepKind::Move { pegs: [from as i32, to as i32], disk }, count)
        };
        let mut mistaken = Vec::new();
        for order in ORDERS {
            let call = Invocation::probe(COUNT).inner(COUNT - 1, order);
            for (site, right) in [(FIRST_CALL, ASIDE), (SECOND_CALL, BACK_ON_TOP)] {
                if order != right {
                    mistaken.push((
                        edited(&[Edit::Call(site, order)]),
                        Mistake::Call(right, Passed::by(call, COUNT, right)),
                    ));
                }
            }
            // A recursion that stops at no disks has one statement for both moves.
            let [base, general] = [BASE_MOVE, MOVE].map(|site| Edit::Move(site, order, 0));
            if order != SAME {
                mistaken.push((edited(&[base, general]), moved(order, COUNT, None)));
                mistaken.push((edited(&[general]), moved(order, COUNT, None)));
                mistaken.push((edited(&[base]), moved(order, 1, None)));
            }
        }
        mistaken.extend([
            (edited(&[Edit::Move(MOVE, SAME, -1)]), moved(SAME, COUNT, Some(COUNT - 1))),
            (edited(&[Edit::Place(0)]), Mistake::Misplaced { is_early: true }),
            (edited(&[Edit::Place(2)]), Mistake::Misplaced { is_early: false }),
            (edited(&[Edit::Drop(FIRST_CALL)]), Mistake::MissingCall(ASIDE)),
            (edited(&[Edit::Drop(SECOND_CALL)]), Mistake::MissingCall(BACK_ON_TOP)),
            (edited(&[Edit::Drop(MOVE)]), Mistake::MissingMove),
            (edited(&[Edit::Repeat(MOVE)]), Mistake::RepeatedMove),
            (edited(&[Edit::Repeat(MOVE), Edit::Repeat(BASE_MOVE)]), Mistake::RepeatedMove),
            (edited(&[Edit::Drop(BASE_MOVE)]), Mistake::SmallestSkipped),
            (edited(&[Edit::Repeat(BASE_MOVE)]), Mistake::BaseGoesOn),
            (Self { smallest: 0, ..Self::RIGHT }, Mistake::MovesNoDisk),
        ]);
        let pegs = [Phrase::SourcePeg, Phrase::TargetPeg, Phrase::SparePeg].map(Message::from);
        let names = Names { count: Message::Text("n".into()), pegs };
        let advised = |(textbook, mistake)| {
            (
                textbook,
                Fix::at(0, mistake).cause(),
                names.advice(mistake, Message::Text("?".into()), None),
            )
        };
        mistaken.into_iter().map(advised).collect()
    }
}
