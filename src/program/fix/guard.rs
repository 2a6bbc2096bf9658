//! What is wrong with the base case of a function whose general case is right.

use std::rc::Rc;

use crate::program::follow::mistake::{Fix, Mistake};
use crate::program::follow::recursion::{Body, Recursion};
use crate::program::follow::step::{Invocation, PROBES, Step};

/// `heading` is the line to name where there is no guard.
pub fn fix(recursion: &dyn Recursion, heading: usize) -> Option<Fix> {
    let bodies = PROBES.map(|count| recursion.body(Invocation::probe(count)));
    let [large, three, two, one, none, _] = &bodies;
    let moves = |body: &Body| body.distinct_steps().iter().filter_map(Step::pegs).count();
    let recurses = |body: &Body| body.calls().next().is_some();
    // If a small tower has its own case with its own moves, a new guard would not fix it.
    let has_own_case = |body: &Rc<Body>| {
        recurses(large) && !recurses(body) && (moves(body) > 1 || body.guard != one.guard)
    };
    if !has_general_case(recursion)
        || bodies[..5].iter().any(|body| body.is_lost())
        || [one, two, three].into_iter().any(has_own_case)
    {
        return None;
    }
    let guard = one.guard.or(large.guard);
    let before_calls: Vec<Step> =
        one.distinct_steps().into_iter().take_while(|step| step.call().is_none()).collect();
    let goes_on = recurses(one) && !before_calls.is_empty();
    let mistake = match (moves(one), moves(none)) {
        _ if guard.is_none() => Mistake::NoBaseCase,
        _ if !recurses(large) => Mistake::WrongGuard,
        (0, _) => Mistake::SmallestSkipped,
        _ if goes_on
            && !matches!(&before_calls[..], [only] if only.kind.is_move_of(Invocation::probe(1))) =>
        {
            return None;
        }
        _ if goes_on && two.is_general_case(Invocation::probe(2)) => Mistake::BaseGoesOn,
        (1, 1..) if !recurses(none) => Mistake::MovesNoDisk,
        _ => Mistake::WrongGuard,
    };
    Some(Fix::at(guard.unwrap_or(heading), mistake))
}

/// Whether it has the general case at some count, and no other case at a high one. `n / 2` is one
/// disk fewer for two disks alone.
pub fn has_general_case(recursion: &dyn Recursion) -> bool {
    let is_general = |count| {
        let calls = Invocation::in_every_order(count);
        calls.into_iter().all(|call| recursion.body(call).is_general_case(call))
    };
    let recurses = |count| recursion.body(Invocation::probe(count)).calls().next().is_some();
    PROBES.into_iter().any(is_general)
        && PROBES[..2].iter().all(|&count| is_general(count) || !recurses(count))
}
