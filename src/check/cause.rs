//! Comparing a whole list with what each recursion with one mistake would print.

use super::naming::{Named, Naming};
use crate::program::Cause;
use crate::puzzle::{PegId, Puzzle, Rules};
use crate::support::counted;

/// An order of a call's source, target and spare peg.
type Order = [usize; 3];
const ORDERS: [Order; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];
const PARTS: [&str; 3] = ["source", "target", "spare"];

#[derive(Clone, Copy, PartialEq)]
struct Recursion {
    disks: i32,
    top: Order,
    calls: [Order; 2],
    /// How many of the calls come before the move.
    move_after: usize,
    /// The pegs that are printed for the base case, and for any other disk.
    prints: [Order; 2],
    /// The disk of the base case, and how many times it prints its move.
    base: (i32, usize),
}

impl Recursion {
    /// Whether `list` goes on with the moves of a call.
    fn matches<'a>(
        &self,
        disk: i32,
        pegs: [PegId; 3],
        list: &mut impl Iterator<Item = &'a Named>,
    ) -> bool {
        let is_base = disk <= self.base.0;
        let [from, to, _] = self.prints[usize::from(!is_base)].map(|at| Ok(pegs[at]));
        let is_move = |own: &Named| {
            own.to == to
                && own.from.iter().all(|own| *own == from)
                && own.disk.iter().all(|own| own.contains(&disk))
        };
        if is_base {
            return (0..self.base.1).all(|_| list.next().is_some_and(is_move));
        }
        (0..=2).all(|at| {
            let call = |order: &Order| order.map(|at| pegs[at]);
            (at != self.move_after || list.next().is_some_and(is_move))
                && self
                    .calls
                    .get(at)
                    .is_none_or(|order| self.matches(disk - 1, call(order), list))
        })
    }
}

/// The one mistake that gives exactly this list, and how to mend it.
pub fn find(entries: &[u16], naming: &Naming, puzzle: &Puzzle) -> Option<(Cause, String)> {
    let (from, to) = puzzle.start().tower_peg().zip(puzzle.goal().tower_peg())?;
    let is_classic = puzzle.rules() == Rules::Classic && naming.pegs.len() == 3;
    if from == to || !is_classic || entries.is_empty() {
        return None;
    }
    let pegs = [from, to, from.third(to)];
    let disks = i32::from(puzzle.start().disk_count());
    let right = Recursion {
        disks,
        top: ORDERS[0],
        calls: [[0, 2, 1], [2, 1, 0]],
        move_after: 1,
        prints: [ORDERS[0]; 2],
        base: (1, 1),
    };
    let mut found: Vec<(Cause, String)> = Vec::new();
    let mut consider = |cause: Cause, advice: &str, mistake: &dyn Fn(&mut Recursion)| {
        let mut wrong = right;
        mistake(&mut wrong);
        let mut list = entries.iter().map(|&id| &naming.moves[usize::from(id)]);
        if wrong != right
            && wrong.matches(wrong.disks, wrong.top.map(|at| pegs[at]), &mut list)
            && list.next().is_none()
        {
            found.push((cause, advice.into()));
        }
    };
    let way = |order: Order| format!("from the {} to the {}", PARTS[order[0]], PARTS[order[1]]);
    let trip = |order: Order| {
        format!(
            "from {} to {}",
            naming.pegs[pegs[order[0]].index()],
            naming.pegs[pegs[order[1]].index()]
        )
    };
    for order in ORDERS {
        for (at, cause, name) in [
            (0, Cause::FirstCall, "first"),
            (1, Cause::SecondCall, "second"),
        ] {
            let advice = format!(
                "the {name} recursive call has its pegs in the wrong order: it moves the smaller disks {}; make it move them {}",
                way(order),
                way(right.calls[at])
            );
            consider(cause, &advice, &|own| own.calls[at] = order);
        }
        let advice = format!(
            "the call that starts the recursion moves the tower {}; reorder its pegs to move it {}",
            trip(order),
            trip(right.top)
        );
        consider(Cause::TopCall, &advice, &|own| own.top = order);
        let advice = format!(
            "the base case moves its disk {}; make it move {}",
            way(order),
            way(right.top)
        );
        if order != [1, 0, 2] {
            consider(Cause::BaseCase, &advice, &|own| own.prints[0] = order);
        }
    }
    for (calls, side) in [(0, "before"), (2, "after")] {
        let advice =
            format!("the move is printed {side} both recursive calls; print it between them");
        consider(Cause::MoveMisplaced, &advice, &|own| own.move_after = calls);
    }
    for (printed, which) in [
        (0..2, "each move"),
        (0..1, "the base case's move"),
        (1..2, "the move between the calls"),
    ] {
        let advice = format!("{which} is printed from its target to its source; swap the two pegs");
        consider(Cause::MoveReversed, &advice, &|own| {
            own.prints[printed.clone()].fill([1, 0, 2])
        });
    }
    let advice = "the base case never moves the smallest disk; print its move, or stop at 0 disks";
    consider(Cause::BaseCase, advice, &|own| own.base.1 = 0);
    let advice = "the base case prints its move and then goes on; return after it";
    consider(Cause::BaseCase, advice, &|own| own.base.1 = 2);
    if naming.moves.iter().any(|own| own.disk.is_some()) {
        let advice = "the base case moves a disk 0; make a call with no disks print nothing";
        consider(Cause::BaseCase, advice, &|own| own.base.0 = 0);
    }
    // One move is also how a list that was cut short begins.
    let solved = entries.len().ilog2() as i32 + 1;
    if solved > 1 || disks == 2 {
        let advice = format!(
            "the list solves {}; start the recursion with {disks}",
            counted(solved, "disk")
        );
        consider(Cause::DiskCount, &advice, &|own| own.disks = solved);
    }
    let first = found.first()?.clone();
    found
        .iter()
        .all(|(cause, _)| *cause == first.0)
        .then_some(first)
}
