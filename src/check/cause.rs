//! Comparing a whole list with what each recursion with one mistake would print.

use super::naming::Naming;
use crate::code::Advice;
use crate::language::{Message, Phrase};
use crate::program::{Cause, ORDERS, Textbook};
use crate::puzzle::{PegId, Puzzle, Rules};

/// Each mistake that gives exactly this list, and how to fix it.
pub fn find(entries: &[u16], naming: &Naming, puzzle: &Puzzle) -> Vec<(Cause, Advice)> {
    let is_classic = puzzle.rules() == Rules::Classic && naming.pegs.len() == 3;
    let ends = puzzle.start().tower_peg().zip(puzzle.goal().tower_peg());
    let Some((from, to)) =
        ends.filter(|(from, to)| from != to && is_classic && !entries.is_empty())
    else {
        return Vec::new();
    };
    let pegs = [from, to, from.third(to)].map(|peg| peg.index() as i32);
    let disks = i32::from(puzzle.start().disk_count());
    let prints = |textbook: &Textbook, disks: i32, pegs: [i32; 3]| {
        let mut list = entries.iter().map(|&id| &naming.moves[usize::from(id)]);
        let mut is_next = |pegs: [i32; 2], disk| {
            list.next().is_some_and(|named| named.is(pegs.map(|peg| PegId::at(peg as u8)), disk))
        };
        textbook.all_moves(disks, pegs, &mut is_next) && list.next().is_none()
    };
    let mistakes =
        Textbook::mistakes().into_iter().filter(|(textbook, ..)| prints(textbook, disks, pegs));
    let mut found: Vec<_> = mistakes.map(|(_, cause, advice)| (cause, advice)).collect();
    let trip = |[from, to, _]: [i32; 3]| [from, to].map(|peg| naming.pegs[peg as usize].clone());
    for order in &ORDERS[1..] {
        let passed = order.map(|place| pegs[place]);
        if prints(&Textbook::RIGHT, disks, passed) {
            found.push((Cause::TopCall, top_call(trip(passed), trip(pegs))));
        }
    }
    // A single move is no sign of a smaller tower, since any list that was cut short begins so.
    let solved = entries.len().ilog2() as i32 + 1;
    if (solved > 1 || disks == 2) && solved != disks && prints(&Textbook::RIGHT, solved, pegs) {
        let of = |phrase: Phrase, disks: i32| {
            phrase.with([Message::Count(Phrase::Disks, disks as u128)])
        };
        let advice = Advice::new(of(Phrase::WhyDisks, solved), Some(of(Phrase::FixDisks, disks)));
        // A base case that moves a disk 0 solves a taller tower too.
        found
            .iter_mut()
            .filter(|_| solved > disks)
            .for_each(|(cause, _)| *cause = Cause::DiskCount);
        found.insert(0, (Cause::DiskCount, advice));
    }
    found
}

/// The advice on a first call that takes the tower between the `passed` pegs.
pub fn top_call(passed: [String; 2], right: [String; 2]) -> Advice {
    let [passed, right] = [passed, right].map(|pegs| pegs.map(Message::Text));
    Advice::new(Phrase::WhyTopCall.with(passed), Some(Phrase::FixTopCall.with(right)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::assignment::Assignment;
    use crate::check::ledger::Ledger;
    use crate::check::templates::Templates;

    fn causes(list: &str) -> Vec<Cause> {
        let (text, puzzle) = (Templates::of(list), Puzzle::classic(2).unwrap());
        let ledger = Ledger::new(&text, &puzzle.start(), 3);
        let namings = Naming::all(&Assignment::new(puzzle), &ledger, &text.records.lexer);
        let found = find(&ledger.entries, &namings[0], &puzzle);
        found.into_iter().map(|(cause, _)| cause).collect()
    }

    #[test]
    fn only_a_list_that_one_mistake_prints_has_a_cause() {
        assert_eq!(causes("B A\nC A\nC B"), [Cause::MoveReversed]);
        assert_eq!(causes("A B\nB C\nC A\nA B"), []);
    }
}
