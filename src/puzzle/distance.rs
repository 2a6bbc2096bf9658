//! Whether a move brings the goal closer.

use super::search::Distances;
use super::{Move, Position, Puzzle, Trace, three_pegs};

/// What is known about the shortest ways to a puzzle's goal.
#[derive(Debug)]
pub(crate) enum Guide {
    /// Three pegs, classic rules: every distance can be calculated.
    Formula(Position),
    /// A tower on three pegs has only one shortest solution.
    OnlyWay(Trace),
    Searched(Distances),
    /// Not searched, or too large to search. There may be a best known length.
    Unmapped(Option<u128>),
}

impl Guide {
    pub fn new(puzzle: &Puzzle) -> Self {
        match Self::without_search(puzzle) {
            unmapped @ Self::Unmapped(_) => {
                Distances::to_goal(puzzle).map_or(unmapped, Self::Searched)
            }
            known => known,
        }
    }

    /// As much as can be calculated.
    pub fn without_search(puzzle: &Puzzle) -> Self {
        let is_plain = puzzle.root_call().is_some() || puzzle.start == puzzle.goal;
        match is_plain.then(|| puzzle.solve()) {
            _ if puzzle.is_classic_on_three_pegs() => Self::Formula(puzzle.goal),
            Some(Ok(trace)) if trace.root_call().is_some() && puzzle.start.peg_count() == 3 => {
                Self::OnlyWay(trace)
            }
            Some(Ok(trace)) => Self::Unmapped(Some(trace.move_count())),
            _ => Self::Unmapped(None),
        }
    }

    /// The fewest moves known from the puzzle's start.
    pub fn fewest_moves(&self, start: &Position) -> Option<u128> {
        match self {
            Self::Formula(goal) => Some(three_pegs::distance(start, goal)),
            Self::OnlyWay(trace) => Some(trace.move_count()),
            Self::Searched(distances) => Some(distances.of(start).into()),
            Self::Unmapped(best_known) => *best_known,
        }
    }

    /// The index of the first of these legal moves that does not bring the goal closer.
    pub fn first_wasted(&self, mut position: Position, moves: &[Move]) -> Option<usize> {
        match self {
            Self::Unmapped(_) => None,
            Self::OnlyWay(trace) => {
                let mut best = trace.moves();
                moves.iter().position(|&made| best.next() != Some(made))
            }
            Self::Formula(_) | Self::Searched(_) => {
                let mut left = self.fewest_moves(&position);
                moves.iter().position(|&made| {
                    position.shift(made);
                    let before = std::mem::replace(&mut left, self.fewest_moves(&position));
                    left >= before
                })
            }
        }
    }
}
