//! The table of edits. Each turns a right solver into a mistake, or fixes one.

use std::rc::Rc;

use crate::program::follow::recursion::{Body, Recursion};
use crate::program::follow::step::{ASIDE, BACK_ON_TOP, Invocation, Order, Step, StepKind};
use crate::program::read::syntax::Site;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// The call here passes these pegs, and one disk fewer.
    Call(Site, Order),
    /// The call here passes these pegs, and a single disk.
    CallForOne(Site, Order),
    /// What the calls pass for the spare is the spare.
    Spare,
    /// A call that is missing comes first, or else last.
    AddCall {
        is_first: bool,
    },
    /// The move here is between these pegs, and names the disk with this much added.
    Move(Site, Order, i32),
    /// The moves come after this many calls.
    Place(usize),
    Drop(Site),
    Repeat(Site),
    /// A move follows the first call.
    AddMove,
}

/// A recursion with some edits.
pub struct Edited<'a>(pub &'a dyn Recursion, pub &'a [Edit]);

impl Recursion for Edited<'_> {
    fn body(&self, call: Invocation) -> Rc<Body> {
        let Self(recursion, edits) = *self;
        let mut body = Body::clone(&recursion.body(call));
        edits.iter().for_each(|edit| edit.apply(call, &mut body.steps));
        Rc::new(body)
    }
}

impl Edit {
    pub fn apply(self, call: Invocation, steps: &mut Vec<Step>) {
        let fewer = call.count.saturating_sub(1);
        let smaller = |order| StepKind::Call(call.inner(fewer, order));
        let moved = |[from, to, _]: Order, disk| StepKind::Move {
            pegs: [call.pegs[from], call.pegs[to]],
            disk,
        };
        let calls: Vec<usize> = (0..steps.len()).filter(|&at| steps[at].call().is_some()).collect();
        for (at, step) in steps.iter_mut().enumerate() {
            step.kind = match (self, step.kind) {
                (Self::Call(site, order), StepKind::Call(_)) if step.is_at(site) => smaller(order),
                (Self::CallForOne(site, order), StepKind::Call(_)) if step.is_at(site) => {
                    StepKind::Call(call.inner(1, order))
                }
                (Self::Spare, StepKind::Call(inner)) => {
                    let ([from, to, spare], [first, last, _]) = (call.pegs, inner.pegs);
                    let pegs = match at {
                        _ if Some(&at) == calls.first() && first == from => [from, spare, to],
                        _ if Some(&at) == calls.last() && last == to => [spare, to, from],
                        _ => inner.pegs,
                    };
                    StepKind::Call(Invocation { pegs, ..inner })
                }
                (Self::Move(site, order, more), StepKind::Move { disk, .. })
                    if step.is_at(site) =>
                {
                    moved(order, disk.map(|_| call.count.saturating_add(more)))
                }
                (_, kind) => kind,
            };
        }
        let added = |kind| Step::new(kind, Site::default());
        match (self, &calls[..]) {
            (Self::AddCall { is_first: true }, [_, ..]) => steps.insert(0, added(smaller(ASIDE))),
            (Self::AddCall { is_first: false }, [_, ..]) => steps.push(added(smaller(BACK_ON_TOP))),
            (Self::AddMove, &[first, _]) => steps.insert(first + 1, added(moved([0, 1, 2], None))),
            (Self::Place(calls_before), [_, _, ..]) => {
                // Of three calls, the one with the caller's own pegs is the move.
                let is_move = |step: &Step| {
                    step.call().is_none_or(|inner| calls.len() == 3 && inner.pegs == call.pegs)
                };
                // Moves gathered from two places would look like one move that is printed twice.
                if steps.split(|step| !is_move(step)).filter(|moves| !moves.is_empty()).count() > 1
                {
                    return;
                }
                let moves: Vec<Step> = steps.extract_if(.., |step| is_move(step)).collect();
                let at = calls_before.min(steps.len());
                steps.splice(at..at, moves);
            }
            (Self::Drop(site), _) => steps.retain(|step| !step.is_at(site)),
            (Self::Repeat(site), _) => {
                if let Some(at) = steps.iter().position(|step| step.is_at(site)) {
                    steps.insert(at, steps[at]);
                }
            }
            _ => {}
        }
    }
}
