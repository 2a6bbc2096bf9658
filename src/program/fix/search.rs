//! Finding the fewest edits that make a wrong recursion right. They give the causes and the lines.

use super::edit::{Edit, Edited};
use super::guard;
use crate::program::follow::evaluator::Evaluator;
use crate::program::follow::guess::Guess;
use crate::program::follow::mistake::{Fix, Mistake, Passed};
use crate::program::follow::playthrough::is_right;
use crate::program::follow::recursion::{Body, Recursion};
use crate::program::follow::step::{
    ASIDE, BACK_ON_TOP, FROM, Invocation, Order, PROBES, SAME, Step, TO,
};

pub const MOST_FIXES: usize = 3;

/// Fixes that together make a function right, in the order of their lines.
pub struct Repair {
    pub fixes: Vec<Fix>,
    /// What was guessed of the function that they fix.
    pub guesses: Vec<Guess>,
}

/// The repair with the fewest fixes, and no more than `most`.
pub fn find(written: &Evaluator, most: usize) -> Option<Repair> {
    let [general, single] = [3, 1].map(|count| written.body(Invocation::probe(count)));
    let cuts_short = |fix: &Fix| general.calls().count() < 2 && general.suspects.contains(fix);
    let mut suspects = [&general.suspects[..], &single.suspects].concat();
    suspects.retain(|fix| fix.mistake != Mistake::EarlyReturn(0) || cuts_short(fix));
    suspects.dedup_by(|later, earlier| earlier.covers(*later));
    let assumed: Vec<Evaluator> = suspects.iter().map(|&fix| written.assuming(fix)).collect();
    let never_recurses =
        PROBES.iter().all(|&count| written.body(Invocation::probe(count)).calls().next().is_none());
    let steps_taken = general.distinct_steps().len();

    let repair = |evaluator: &Evaluator, size: usize| {
        let mut suspect = evaluator.assumed;
        if let Some(Fix { mistake: Mistake::EarlyReturn(steps), .. }) = &mut suspect {
            *steps = steps_taken;
        }
        let mut fixes = match suspect.map(|fix| fix.mistake) {
            // The `return` belongs in the base case, so moving it fixes the base case too.
            Some(Mistake::EarlyReturn(0))
                if never_recurses && guard::has_general_case(evaluator) =>
            {
                Vec::new()
            }
            Some(Mistake::EarlyReturn(0)) => return None,
            _ => with_edits(evaluator, size - usize::from(suspect.is_some()))?,
        };
        fixes.extend(suspect);
        // A repeated slip counts as one edit, but each line that has it needs the fix.
        for &other in general.suspects.iter().chain(&single.suspects) {
            if suspect.is_some_and(|fix| fix.covers(other))
                && !fixes.iter().any(|fix| fix.covers(other) && fix.line == other.line)
            {
                fixes.push(other);
            }
        }
        fixes.sort_by_key(|fix| fix.own_line);
        Some(Repair { fixes, guesses: evaluator.guesses() })
    };
    (1..=most).find_map(|size| {
        assumed.iter().chain([written]).find_map(|evaluator| repair(evaluator, size))
    })
}

/// Finds exactly `size` edits that make it right. One of them may be to the guard.
fn with_edits(evaluator: &Evaluator, size: usize) -> Option<Vec<Fix>> {
    let candidates = candidates(evaluator);
    let choices =
        |size| choices(&candidates, size).into_iter().map(|chosen| chosen.into_iter().unzip());
    let with_guard = |(edits, mut fixes): (Vec<Edit>, Vec<Fix>)| {
        fixes.push(guard::fix(&Edited(evaluator, &edits), *evaluator.function.lines.start())?);
        Some(fixes)
    };
    let plain =
        choices(size).find(|(edits, _): &(Vec<Edit>, _)| is_right(&Edited(evaluator, edits)));
    plain.map(|(_, fixes)| fixes).or_else(|| choices(size.checked_sub(1)?).find_map(with_guard))
}

/// Each way to take `size` of some things, in their order.
fn choices<T: Copy>(things: &[T], size: usize) -> Vec<Vec<T>> {
    let Some(fewer) = size.checked_sub(1) else {
        return vec![Vec::new()];
    };
    let from = |at: usize| {
        choices(&things[at + 1..], fewer)
            .into_iter()
            .map(move |rest| [vec![things[at]], rest].concat())
    };
    (0..things.len()).flat_map(from).collect()
}

/// An edit for each call and move that is not as it should be.
fn candidates(evaluator: &Evaluator) -> Vec<(Edit, Fix)> {
    /// With more, trying every choice of them would take too long.
    const MOST: usize = 14;
    let bodies = PROBES.map(|count| (count, evaluator.body(Invocation::probe(count))));
    let with_calls = |least: usize| bodies.iter().find(|(_, body)| body.calls().count() >= least);
    let Some((count, general)) = with_calls(2).or(with_calls(1)) else {
        return Vec::new();
    };
    let mut edits = of_calls(evaluator, general, *count);
    edits.extend(of_spare(evaluator, *count));
    edits.extend(of_moves(general, *count));
    let single = evaluator.body(Invocation::probe(1));
    let base_case = single.steps.split(|step| step.call().is_some()).next().unwrap_or_default();
    for (edit, fix) in of_statements(base_case, 1) {
        edits.extend(edits.iter().all(|(known, _)| *known != edit).then_some((edit, fix)));
    }
    edits.truncate(MOST);
    edits
}

fn of_calls(recursion: &dyn Recursion, general: &Body, count: i32) -> Vec<(Edit, Fix)> {
    let calls: Vec<&Step> = general.calls().collect();
    let (first, last) = (calls[0], calls[calls.len() - 1]);
    let wrong = |(step, order): (&Step, Order)| {
        let mistake = Mistake::Call(order, passed(recursion, step, count, order)?);
        Some((Edit::Call(step.site, order), Fix::at(step.site.line, mistake)))
    };
    let mut edits: Vec<_> =
        [(first, ASIDE), (last, BACK_ON_TOP)].into_iter().filter_map(wrong).collect();
    if let [_, middle, _] = calls[..] {
        let fix = Fix::at(middle.site.line, Mistake::Move(middle.kind, count));
        edits.push((Edit::CallForOne(middle.site, SAME), fix));
    } else {
        let ends =
            [(general.steps[0], ASIDE), (general.steps[general.steps.len() - 1], BACK_ON_TOP)];
        edits.extend(ends.map(|(step, order)| {
            (
                Edit::AddCall { is_first: order == ASIDE },
                Fix::at(step.site.line, Mistake::MissingCall(order)),
            )
        }));
    }
    edits
}

/// How a call differs from the `right` one, which is tried for every order of the pegs.
fn passed(recursion: &dyn Recursion, step: &Step, count: i32, right: Order) -> Option<Passed> {
    let made_by =
        |caller| recursion.body(caller).calls().find(|made| made.site == step.site)?.call();
    let call = step.call()?;
    let callers = Invocation::in_every_order(count);
    if callers.iter().all(|&caller| made_by(caller) == Some(caller.inner(count - 1, right))) {
        return None;
    }
    // `dst - 1` may be the source in one call, but it is not in all.
    let passes_same_places = |caller: Invocation| {
        let peg = |end: usize| caller.pegs.get(usize::try_from(call.pegs[end]).ok()?).copied();
        made_by(caller)
            .is_some_and(|made| [FROM, TO].map(peg) == [FROM, TO].map(|end| Some(made.pegs[end])))
    };
    let follows = call.count != count - 1 || callers.into_iter().all(passes_same_places);
    Some(if follows { Passed::by(call, count, right) } else { Passed::OtherPegs })
}

/// The edit for a function that works out its spare peg wrongly, and uses that in both calls.
fn of_spare(evaluator: &Evaluator, count: i32) -> Option<(Edit, Fix)> {
    let shares_a_spare = |caller: Invocation| {
        let calls: Vec<Invocation> =
            evaluator.body(caller).calls().filter_map(Step::call).collect();
        matches!(calls[..], [first, .., last] if first.pegs[1] == last.pegs[0])
    };
    let line = evaluator.body(Invocation::probe(count)).calls().next()?.site.line;
    let is_shared = Invocation::in_every_order(count).into_iter().all(shares_a_spare);
    (evaluator.roles.pegs.len() == 2 && is_shared)
        .then_some((Edit::Spare, Fix::at(line, Mistake::Spare)))
}

fn of_moves(general: &Body, count: i32) -> Vec<(Edit, Fix)> {
    let mut edits = of_statements(&general.steps, count);
    let is_move = |step: &&Step| step.call().is_none_or(|call| call.count == 1 && count > 2);
    for (step, is_early) in [(general.steps.first(), true), (general.steps.last(), false)] {
        let fix = |step: &Step| Fix::at(step.site.line, Mistake::Misplaced { is_early });
        edits.extend(step.filter(is_move).map(|step| (Edit::Place(1), fix(step))));
    }
    if let Some(last) = general.calls().last().filter(|_| general.moves().next().is_none()) {
        edits.push((Edit::AddMove, Fix::at(last.site.line, Mistake::MissingMove)));
    }
    edits
}

/// The edits of each statement that makes a move. The likeliest is kept, with any that only tells
/// it again, and the rest are too many.
fn of_statements(steps: &[Step], count: i32) -> Vec<(Edit, Fix)> {
    let is_right_move = |step: &Step| step.kind.is_move_of(Invocation::probe(count));
    // Each stretch of moves, with the number of calls before it.
    let stretches = || steps.split(|step| step.call().is_some()).enumerate();
    let calls: Vec<Invocation> = steps.iter().filter_map(Step::call).collect();
    let moves_by_calling = matches!(calls[..], [_, Invocation { count: 1, .. }, _]);
    let kept = stretches()
        .flat_map(|(place, moves)| moves.iter().map(move |step| (place, step)))
        .min_by_key(|&(place, step)| (place != 1, !is_right_move(step)))
        .filter(|_| !moves_by_calling);
    let mut edits = Vec::new();
    for (place, moves) in stretches() {
        for (at, step) in moves.iter().enumerate() {
            let is_repeat = moves[..at]
                .iter()
                .any(|earlier| earlier.repeats(step) && earlier.kind == step.kind);
            let is_kept = kept.is_some_and(|(its_place, kept)| {
                its_place == place
                    && (kept.pegs() == step.pegs() || kept.handles_disk != step.handles_disk)
            });
            for site in [Some(step.site), step.helper].into_iter().flatten() {
                let (edit, mistake) = match is_kept {
                    _ if is_repeat => (Edit::Drop(site), Mistake::RepeatedMove),
                    false => (Edit::Drop(site), Mistake::ExtraMove),
                    true if is_right_move(step) => continue,
                    true => (Edit::Move(site, SAME, 0), Mistake::Move(step.kind, count)),
                };
                edits.push((edit, Fix { mistake, line: site.line, own_line: step.site.line }));
            }
        }
    }
    edits
}
