//! A list played out under each naming, and the choice among them.

use std::cmp::Reverse;

use crate::check::assignment::{Assignment, DiskNumbers};
use crate::check::ledger::Ledger;
use crate::check::naming::Naming;
use crate::check::report::Verdict;
use crate::puzzle::{Illegal, Move, Position};

pub struct Outcome<'a> {
    pub naming: &'a Naming,
    pub legal_moves: usize,
    pub end: Position,
    pub refusal: Option<Illegal>,
    pub verdict: Verdict,
}

impl<'a> Outcome<'a> {
    /// Plays as far as the first illegal move, and shows `keep` each legal one.
    pub fn play<'b>(
        assignment: &Assignment,
        naming: &'a Naming,
        entries: impl IntoIterator<Item = &'b u16>,
        mut keep: impl FnMut(Move),
    ) -> Self {
        let puzzle = &assignment.puzzle;
        let mut end = puzzle.start();
        let mut legal_moves = 0;
        let played = entries.into_iter().try_for_each(|&id| {
            let made = naming.moves[usize::from(id)].play(&end, puzzle.rules())?;
            end.shift(made);
            keep(made);
            legal_moves += 1;
            Ok(())
        });
        let verdict = match assignment.target_at(&end) {
            _ if played.is_err() => Verdict::Illegal,
            Some(target) if assignment.fewest(target) >= Some(legal_moves as u128) => {
                Verdict::Optimal
            }
            Some(_) => Verdict::Solved,
            None if puzzle.is_on_wrong_peg(&end) => Verdict::WrongPeg,
            None => Verdict::Unfinished,
        };
        Self { naming, legal_moves, end, refusal: played.err(), verdict }
    }

    /// The outcome of the naming that goes furthest, or why there is none.
    pub fn choose(
        assignment: &Assignment,
        namings: &'a [Naming],
        ledger: &Ledger,
        warnings: &mut Vec<String>,
    ) -> Result<Self, String> {
        let play = |naming| Self::play(assignment, naming, ledger.readable(), |_| {});
        let mut rivals: Vec<Self> = namings.iter().map(play).collect();
        let furthest = (0..rivals.len()).min_by_key(|&at| Reverse(rivals[at].legal_moves));
        let furthest = furthest.ok_or("its pegs have unknown names; give them with --peg-names")?;
        let chosen = rivals.remove(furthest);
        rivals.retain(|rival| rival.verdict != chosen.verdict && ledger.broken.is_none());
        // A list that passes only under an unusual numbering is in doubt, if the usual one is
        // possible.
        let usual = rivals.iter().find(|rival| rival.is_more_usual(&chosen));
        if let Some(usual) = usual.filter(|_| chosen.verdict.passes()) {
            return Err(chosen.two_readings(usual));
        }
        let is_likely = |rival: &&Self| rival.legal_moves > 0 || rival.is_more_usual(&chosen);
        if let Some(rival) = rivals.iter().find(is_likely) {
            warnings.push(chosen.two_readings(rival));
        }
        Ok(chosen)
    }

    /// Whether the list names the pegs of these moves, as far as both go.
    pub fn follows(&self, ledger: &Ledger, moves: impl Iterator<Item = Move>) -> bool {
        let named = ledger.entries.iter().map(|&id| &self.naming.moves[usize::from(id)]);
        named.zip(moves).all(|(named, made)| named.goes([made.from(), made.to()]))
    }

    fn is_more_usual(&self, other: &Self) -> bool {
        let (naming, other) = (self.naming, other.naming);
        naming.first_peg > other.first_peg
            || naming.disks == DiskNumbers::SmallestOne && naming.disks != other.disks
    }

    fn two_readings(&self, rival: &Self) -> String {
        let [chosen, other] = [(self, rival), (rival, self)]
            .map(|(one, other)| format!("{} with {}", one.verdict, one.naming.flag(other.naming)));
        format!("the list has two readings: it is {chosen}, but {other}; give one of them")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::templates::Templates;
    use crate::puzzle::Puzzle;

    fn choose(list: &str) -> Result<(Verdict, usize), String> {
        let (text, assignment) =
            (Templates::of(list), Assignment::new(Puzzle::classic(2).unwrap()));
        let ledger = Ledger::new(&text, &assignment.puzzle.start(), 3);
        let namings = Naming::all(&assignment, &ledger, &text.records.lexer);
        let outcome = Outcome::choose(&assignment, &namings, &ledger, &mut Vec::new())?;
        Ok((outcome.verdict, outcome.legal_moves))
    }

    #[test]
    fn the_naming_that_goes_furthest_is_chosen() {
        assert_eq!(choose("0 -> 1\n0 -> 2\n1 -> 2"), Ok((Verdict::Optimal, 3)));
        assert_eq!(choose("1 -> 2\n1 -> 2"), Ok((Verdict::Illegal, 1)));
    }

    #[test]
    fn unknown_names_are_not_played() {
        assert!(choose("Q -> W\nQ -> K\nW -> K").is_err_and(|why| why.contains("unknown names")));
    }
}
