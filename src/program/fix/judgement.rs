//! Decides whether one recursive function is right, wrong or unknown.
//!
//! | Followed with | It is right | Edits make it right | Otherwise |
//! | --- | --- | --- | --- |
//! | No guess | Right | Wrong | Unfixed, but it can be drawn |
//! | A guess | Right, with a doubt | Wrong by one edit to a call, or else unknown | Unknown |

use std::cell::Cell;
use std::cmp::Reverse;

use super::search::{self, MOST_FIXES, Repair};
use crate::program::follow::evaluator::{Evaluator, FUEL};
use crate::program::follow::guess::{Guess, Unknown};
use crate::program::follow::mistake::{Fix, Mistake, Passed};
use crate::program::follow::playthrough::is_right;
use crate::program::follow::recursion::Recursion;
use crate::program::follow::solver::Solver;
use crate::program::follow::step::{ASIDE, BACK_ON_TOP, Invocation, PROBES, Step, StepKind};
use crate::support::{Doubt, grouped};

/// A parameter with one of these names may be the largest disk's number, and not a count.
const DISK_NAMES: [&str; 5] = ["disk", "disc", "index", "largest", "bottom"];

pub enum Judgement {
    Right(Solver, Option<Guess>),
    /// Each reading that is as likely as the first, with its fixes.
    Wrong(Vec<(Solver, Vec<Fix>)>),
    /// It was followed with no guess and is not right, but no fix was found.
    Unfixed(Solver),
    Unknown(Doubt),
}

/// One way to give the parameters roles, and what the function does under it.
struct Reading<'a> {
    solver: &'a Solver,
    evaluator: Evaluator<'a>,
}

impl Judgement {
    /// There is a solver for each way to give the function's parameters roles, the likeliest first.
    pub fn of(solvers: &[Solver], fuel: &Cell<u32>) -> Self {
        let mut readings: Vec<Reading> = solvers
            .iter()
            .map(|solver| Reading { solver, evaluator: solver.evaluator(fuel) })
            .collect();
        if let Some(right) = right(&readings) {
            return right;
        }
        readings.retain(|reading| reading.solver.roles.misnamed().is_none());
        let judgement = wrong(&readings).unwrap_or_else(|| unfixed(&readings));
        if fuel.get() == 0 {
            let limit = grouped(FUEL.into());
            return Self::Unknown(Doubt::new(format!(
                "following it takes more than the limit of {limit} steps"
            )));
        }
        judgement
    }
}

/// The first reading that is right with no guess, or else the first that is right.
fn right(readings: &[Reading]) -> Option<Judgement> {
    let guess = |reading: &Reading| reading.evaluator.guesses().first().copied();
    let mut right = readings.iter().filter(|reading| is_right(&reading.evaluator));
    let first = right.next()?;
    let best =
        [first].into_iter().chain(right).find(|reading| guess(reading).is_none()).unwrap_or(first);
    Some(Judgement::Right(best.solver.clone(), guess(best)))
}

fn wrong(readings: &[Reading]) -> Option<Judgement> {
    let mut repairs: Vec<(&Reading, Repair)> =
        readings.iter().filter_map(|reading| Some((reading, reading.repair()?))).collect();
    let mut backwards = repairs.iter().filter(|(_, repair)| runs_backwards(&repair.fixes));
    if let Some(line) = backwards.find_map(|(reading, _)| reading.solver.reversal) {
        return Some(unknown(Unknown::Joining.on(line)));
    }
    let rank = |(reading, repair): &(&Reading, Repair)| {
        (!reading.is_plausible(), repair.fixes.len(), Reverse(reading.solver.roles.agreement()))
    };
    // A tower is likely to go from the first peg to the last, and a mistake to be in a call.
    repairs.sort_by_key(|found @ (reading, repair)| {
        let elsewhere =
            reading.solver.first_call().map(|call| (call.from.index() != 0, call.to.index() != 2));
        (rank(found), elsewhere.unwrap_or_default(), !repair.fixes.iter().all(is_of_a_call))
    });
    let best = rank(repairs.first()?);
    let mut likeliest: Vec<(Solver, Vec<Fix>)> = Vec::new();
    let mut obstacle = None;
    for (reading, repair) in repairs.iter().take_while(|found| rank(found) == best) {
        let first = repair.fixes[0];
        let is_new =
            likeliest.iter().all(|(_, known)| known.len() == 1 && known[0].line != first.line);
        match reading.guess_under(repair) {
            Some(guess) => obstacle = obstacle.or(Some(guess)),
            None if is_new => likeliest.push((reading.solver.clone(), repair.fixes.clone())),
            None => {}
        }
    }
    Some(match obstacle.filter(|_| likeliest.is_empty()) {
        Some(guess) => unknown(guess),
        None => Judgement::Wrong(likeliest),
    })
}

fn unfixed(readings: &[Reading]) -> Judgement {
    let rank = |reading: &&Reading| {
        let goes_to_the_target =
            reading.moves().first().is_some_and(|step| step.pegs() == Some([0, 1]));
        (!reading.is_plausible(), reading.lost().is_some(), !goes_to_the_target)
    };
    let Some(likeliest) = readings.iter().min_by_key(rank) else {
        return Judgement::Unknown(Doubt::new("does not take a number of disks and the pegs"));
    };
    let guess = likeliest.evaluator.guesses().first().copied();
    match likeliest.lost().or(guess).or(likeliest.whole_function_doubt(&[])) {
        Some(guess) => unknown(guess),
        None => Judgement::Unfixed(likeliest.solver.clone()),
    }
}

fn unknown(guess: Guess) -> Judgement {
    Judgement::Unknown(Doubt::on(guess.line(), guess.reason.words()))
}

/// Whether its calls are swapped, so that it makes the right moves from the last to the first.
fn runs_backwards(fixes: &[Fix]) -> bool {
    let is_swapped = |fix: &Fix| {
        matches!(
            fix.mistake,
            Mistake::Call(ASIDE, Passed::Way([2, 1]))
                | Mistake::Call(BACK_ON_TOP, Passed::Way([0, 2]))
        )
    };
    fixes.len() == 2 && fixes.iter().all(is_swapped)
}

fn is_of_a_call(fix: &Fix) -> bool {
    matches!(fix.mistake, Mistake::Call(..))
}

impl Reading<'_> {
    fn is_plausible(&self) -> bool {
        self.solver.roles.is_plausible(self.solver.function())
    }

    fn steps(&self, count: i32) -> Vec<Step> {
        self.evaluator.body(Invocation::probe(count)).distinct_steps()
    }

    /// The moves of all its cases, those of the general case first.
    fn moves(&self) -> Vec<Step> {
        PROBES
            .into_iter()
            .flat_map(|count| self.steps(count))
            .filter(|step| step.call().is_none())
            .collect()
    }

    fn lost(&self) -> Option<Guess> {
        let lost_at = |count| {
            self.evaluator
                .body(Invocation::probe(count))
                .guess
                .filter(|guess| guess.reason == Unknown::Lost)
        };
        let reaches_zero = || self.steps(1).iter().any(|step| step.call().is_some());
        lost_at(3).or(lost_at(1)).or(lost_at(0).filter(|_| reaches_zero()))
    }

    /// Finds its repair. Several edits can turn almost anything into a solver, so they need one
    /// that looks like it and moves a disk.
    fn repair(&self) -> Option<Repair> {
        let is_near = self.solver.function().is_like_a_solver() && !self.moves().is_empty();
        search::find(&self.evaluator, if is_near { MOST_FIXES } else { 1 })
    }

    /// The guess that keeps a repair from being trusted. One wrong call is wrong however the rest
    /// was read, unless the guess is of that call itself.
    fn guess_under(&self, Repair { fixes, guesses }: &Repair) -> Option<Guess> {
        let bears = |guess: &Guess| match &fixes[..] {
            [only] if is_of_a_call(only) => {
                guess.reason == Unknown::Peg || guess.line() == only.line
            }
            _ => true,
        };
        guesses.iter().copied().find(bears).or(self.whole_function_doubt(fixes))
    }

    /// A doubt about the whole function, which may be right by a convention of its own.
    fn whole_function_doubt(&self, fixes: &[Fix]) -> Option<Guess> {
        let function = self.solver.function();
        if !matches!(fixes, [only] if is_of_a_call(only))
            && let Some(line) = self.solver.lazy_call
        {
            return Some(Unknown::Laziness.on(line));
        }
        let explains_silence = fixes.iter().any(|fix| {
            matches!(
                fix.mistake,
                Mistake::UnfilledText
                    | Mistake::ReturnsMove
                    | Mistake::EarlyReturn(_)
                    | Mistake::AssignsInTest
            )
        });
        if self.moves().is_empty()
            && function.does_more_than_recurse()
            && !explains_silence
            && !matches!(fixes, [only] if is_of_a_call(only))
        {
            return Some(Unknown::Counting.on(*function.lines.start()));
        }
        let explains = |fix: &&Fix| self.may_number_otherwise(fix.mistake, fixes.len());
        let numbering = fixes.iter().find(explains).map(|fix| Unknown::Numbering.on(fix.line));
        numbering.or_else(|| self.trace_among(fixes).map(|line| Unknown::Move.on(line)))
    }

    /// The line of an extra move that is worded unlike the others, and so may only be debug output.
    fn trace_among(&self, fixes: &[Fix]) -> Option<usize> {
        let is_extra = |step: &Step| {
            let lines = [step.site, step.helper.unwrap_or(step.site)].map(|site| site.line);
            fixes.iter().any(|fix| fix.mistake == Mistake::ExtraMove && lines.contains(&fix.line))
        };
        let (extra, kept): (Vec<Step>, Vec<Step>) = self.moves().into_iter().partition(is_extra);
        let is_odd = |step: &&Step| kept.iter().all(|other| other.form != step.form);
        extra.iter().find(is_odd).map(|step| step.site.line)
    }

    fn may_number_otherwise(&self, mistake: Mistake, fix_count: usize) -> bool {
        let Solver { roles, outside, .. } = self.solver;
        let names_disk_one =
            |step: &Step| matches!(step.kind, StepKind::Move { disk: Some(1), .. });
        match mistake {
            // It may call each disk by one less, or count them from the bottom.
            Mistake::Move(StepKind::Move { pegs: [0, 1], disk: Some(disk) }, count) => {
                fix_count > 1
                    || disk == count - 1 && count > 1 && !self.steps(1).iter().any(names_disk_one)
            }
            Mistake::MovesNoDisk | Mistake::WrongGuard
                if DISK_NAMES.contains(&&*roles.count.to_lowercase()) =>
            {
                true
            }
            Mistake::MovesNoDisk
            | Mistake::WrongGuard
            | Mistake::SmallestSkipped
            | Mistake::ChangesParameter(_) => outside.shifts_count,
            // In some languages the base case is a definition of its own.
            Mistake::NoBaseCase => self.solver.has_twin(),
            Mistake::Spare => outside.pegs.is_none() && self.has_a_spare_by_some_numbering(),
            _ => false,
        }
    }

    /// Whether each pair of pegs gets its own spare, the same both ways, as it would in any
    /// numbering.
    fn has_a_spare_by_some_numbering(&self) -> bool {
        let spare_of = |pegs| {
            Some(self.evaluator.body(Invocation { count: 3, pegs }).calls().next()?.call()?.pegs[1])
        };
        let [a, b, c] = [[0, 1, 2], [0, 2, 1], [1, 2, 0]].map(spare_of);
        [a, b, c] == [[1, 0, 2], [2, 0, 1], [2, 1, 0]].map(spare_of) && a != b && b != c && a != c
    }
}
