//! Breadth-first search, for puzzles that no formula covers.

use std::collections::VecDeque;

use super::{Move, PegId, Position, Puzzle, Rules};
use crate::support::Error;

/// The most positions to search: 14 disks on three pegs, or 11 on four.
const MAX_POSITIONS: u32 = 5_000_000;

/// How far every position is from the goal.
#[derive(Debug)]
pub(crate) struct Distances {
    rules: Rules,
    /// The weights of the digits in a position's number.
    weights: Vec<u32>,
    by_number: Vec<u32>,
}

impl Distances {
    pub fn to_goal(puzzle: &Puzzle) -> Result<Self, Error> {
        let (disks, pegs) = (puzzle.goal.disk_count(), puzzle.goal.peg_count());
        let base = u32::from(pegs);
        let most_disks = MAX_POSITIONS.ilog(base);
        if u32::from(disks) > most_disks {
            return Err(Error::new(
                format!(
                    "this puzzle has no formula, and its {pegs}^{disks} positions are more than \
                     the {MAX_POSITIONS} that can be searched"
                ),
                format!(
                    "use at most {most_disks} disks on {pegs} pegs, or a tower under classic rules"
                ),
            ));
        }
        let mut distances = Self {
            rules: puzzle.rules,
            weights: (0..disks.into()).map(|digit| base.pow(digit)).collect(),
            by_number: vec![u32::MAX; base.pow(disks.into()) as usize],
        };
        distances.spread_from(&puzzle.goal);
        Ok(distances)
    }

    fn spread_from(&mut self, goal: &Position) {
        let pegs = goal.peg_count();
        let mut queue = VecDeque::from([self.number(goal)]);
        self.by_number[queue[0] as usize] = 0;
        while let Some(number) = queue.pop_front() {
            let position = position_numbered(number, goal.disk_count(), pegs);
            let distance = self.by_number[number as usize] + 1;
            // The search runs backwards, so the rules must allow each move's reverse.
            Rules::Classic.moves(&position).for_each(|back| {
                let earlier = self.after(number, back);
                let known = &mut self.by_number[earlier as usize];
                if self.rules.connect(back.to, back.from, pegs) && *known == u32::MAX {
                    *known = distance;
                    queue.push_back(earlier);
                }
            });
        }
    }

    pub fn of(&self, position: &Position) -> u32 {
        self.by_number[self.number(position) as usize]
    }

    /// A shortest way from `position` to the goal.
    pub fn path(&self, mut position: Position) -> Vec<Move> {
        let next = || self.downhill(&position).inspect(|&made| position.shift(made));
        std::iter::from_fn(next).collect()
    }

    /// The first move of that way.
    pub fn downhill(&self, position: &Position) -> Option<Move> {
        let number = self.number(position);
        let closer = self.by_number[number as usize].checked_sub(1)?;
        self.rules
            .moves(position)
            .find(|&next| self.by_number[self.after(number, next) as usize] == closer)
    }

    fn number(&self, position: &Position) -> u32 {
        let digits = |peg: PegId| position.disks_on(peg).map(move |disk| self.digit(disk, peg));
        position.pegs().flat_map(digits).sum()
    }

    fn after(&self, number: u32, made: Move) -> u32 {
        number - self.digit(made.disk(), made.from) + self.digit(made.disk(), made.to)
    }

    fn digit(&self, disk: u8, peg: PegId) -> u32 {
        self.weights[usize::from(disk - 1)] * peg.index() as u32
    }
}

/// The position whose number has a digit for each disk, from the smallest: its peg.
pub(crate) fn position_numbered(number: u32, disks: u8, pegs: u8) -> Position {
    let rests = std::iter::successors(Some(number), |rest| Some(rest / u32::from(pegs)));
    Position::of_pegs(
        pegs,
        rests.take(disks.into()).map(|rest| PegId::at((rest % u32::from(pegs)) as u8)),
    )
}
