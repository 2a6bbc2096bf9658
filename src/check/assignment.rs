//! What was asked of the student.

use std::sync::OnceLock;

use super::report::{Report, Verdict};
use crate::puzzle::{Guide, Position, Puzzle, Trace};
use crate::support::{Doubt, choices};

choices! {
    /// How a move list numbers its disks.
    pub enum DiskNumbers {
        /// The smallest disk is 1.
        SmallestOne = "smallest-1",
        /// The smallest disk is 0.
        SmallestZero = "smallest-0",
        /// The largest disk is 0.
        LargestZero = "largest-0",
        /// The largest disk is 1. This is never assumed.
        LargestOne = "largest-1",
    }
}

#[derive(Debug)]
pub struct Assignment {
    pub puzzle: Puzzle,
    /// The puzzle with each goal that is accepted, and its distances once they are needed.
    pub targets: Vec<(Puzzle, OnceLock<Guide>)>,
    pub peg_names: Vec<String>,
    pub disk_numbers: Option<DiskNumbers>,
    /// Whether a function may choose its own goal, since none was asked for.
    pub has_open_goal: bool,
    /// A replay needs no search for the shortest way, which can take seconds.
    pub is_for_replay: bool,
}

impl Assignment {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            targets: vec![(puzzle, OnceLock::new())],
            peg_names: Vec::new(),
            disk_numbers: None,
            has_open_goal: false,
            is_for_replay: false,
        }
    }

    /// The same way of reading, for another puzzle.
    pub fn for_puzzle(&self, puzzle: Puzzle) -> Self {
        let has_names = self.peg_names.len() == usize::from(puzzle.start().peg_count());
        let peg_names = if has_names { self.peg_names.clone() } else { Vec::new() };
        let mut other = Self {
            peg_names,
            disk_numbers: self.disk_numbers,
            has_open_goal: self.has_open_goal,
            is_for_replay: self.is_for_replay,
            ..Self::new(puzzle)
        };
        if self.accepts_any_peg() {
            other.accept_any_peg();
        }
        other
    }

    pub fn accept_any_peg(&mut self) {
        let start = self.puzzle.start();
        let towers = start
            .pegs()
            .map(|peg| Position::of_pegs(start.peg_count(), vec![peg; start.disk_count().into()]));
        let others = towers.filter(|&tower| tower != start && tower != self.puzzle.goal());
        self.targets.truncate(1);
        self.targets.extend(others.map(|goal| (self.puzzle.ending_at(goal), OnceLock::new())));
    }

    pub fn accepts_any_peg(&self) -> bool {
        self.targets.len() > 1
    }

    pub fn target_at(&self, end: &Position) -> Option<usize> {
        let mut goals = self.targets.iter().map(|(puzzle, _)| puzzle.goal());
        goals.position(|goal| goal == *end)
    }

    pub fn unreadable(&self, summary: String) -> Report {
        Report {
            verdict: Verdict::Unreadable,
            summary,
            trace: Trace::of_moves(self.puzzle, &[]),
            optimal_moves: self.fewest(0),
            first_illegal: None,
            first_wasted: None,
            warnings: Vec::new(),
            cause: None,
            place: None,
            corrections: Vec::new(),
            advice: None,
            lesson: Vec::new(),
            code: None,
            has_answer: true,
            may_have_moves: false,
            needs_disks: false,
            own_puzzle: None,
            peg_names: Vec::new(),
            explanation: None,
        }
    }

    /// A replay shows the moves as they were read, so its doubts are only warnings.
    pub fn weigh(&self, mut report: Report, doubts: Vec<Doubt>) -> Report {
        if self.is_for_replay || report.verdict == Verdict::Unreadable {
            report.warnings.extend(doubts.iter().map(Doubt::to_string));
            return report;
        }
        report.doubted(doubts)
    }

    pub fn guide(&self, target: usize) -> &Guide {
        let (puzzle, guide) = &self.targets[target];
        guide.get_or_init(|| {
            if self.is_for_replay { Guide::without_search(puzzle) } else { Guide::new(puzzle) }
        })
    }

    pub fn fewest(&self, target: usize) -> Option<u128> {
        self.guide(target).fewest_moves(&self.puzzle.start())
    }
}
