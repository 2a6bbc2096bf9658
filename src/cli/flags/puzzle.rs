//! The flags that say which puzzle.

use clap::{Args, value_parser};

use super::{End, Target, TypedPeg, choice};
use crate::cli::failure::{Failure, Result};
use crate::{PegId, Position, Puzzle, Rules};

const DEFAULT_DISKS: u8 = 3;

#[derive(Args, Clone)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleFlags {
    /// The number of disks, 1 to 64 [default: 3]
    #[arg(
        short = 'n', long,
        value_name = "N",
        allow_negative_numbers = true,
        value_parser = value_parser!(u8).range(1..=64)
    )]
    pub disks: Option<u8>,

    /// The peg that the tower starts on: a number from 1 or a letter from A [default: 1]
    #[arg(long, value_name = "P")]
    pub from: Option<TypedPeg>,

    /// The peg that it must reach [default: the last]
    #[arg(long, value_name = "P")]
    pub to: Option<Target>,

    /// The first position: each peg's disks bottom first, with / between pegs, as in 3,2//1; or
    /// random
    #[arg(long, value_name = "POS")]
    pub start: Option<End>,

    /// The position to reach, or random
    #[arg(long, value_name = "POS")]
    pub goal: Option<End>,

    /// Which random positions: the same number always gives the same ones [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The number of pegs, 3 to 8 [default: 3]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(3..=8))]
    pegs: Option<u8>,

    /// Which pegs a disk may move between
    #[arg(
        long,
        value_name = "R",
        default_value_t,
        value_parser = choice::<Rules>(Rules::NAMES),
        ignore_case = true
    )]
    rules: Rules,
}

/// The number of disks as a command's first word.
#[derive(Args)]
pub struct Count {
    /// The number of disks, as for --disks
    #[arg(id = "N", conflicts_with = "disks", value_parser = value_parser!(u8).range(1..=64), help_heading = "Arguments")]
    count: Option<u8>,
}

impl Count {
    pub fn fill_in(&self, puzzle: &mut PuzzleFlags) {
        puzzle.disks = puzzle.disks.or(self.count);
    }
}

impl PuzzleFlags {
    pub fn names_a_puzzle(&self) -> bool {
        self.gives_disks()
            || self.from.is_some()
            || self.target_peg().is_some()
            || self.start.or(self.goal).is_some()
            || self.pegs.is_some()
            || self.rules != Rules::Classic
    }

    pub fn ignored(&self) -> Option<&'static str> {
        let is_random = [self.start, self.goal].contains(&Some(End::Random));
        (self.seed.is_some() && !is_random).then_some("seed")
    }

    pub fn puzzle(&self) -> Result<Puzzle> {
        self.refuse_any_peg()?.resolve(self.peg_count())
    }

    /// With three pegs, the console game goes to rod 2.
    pub fn puzzle_to_play(&self) -> Result<Puzzle> {
        self.refuse_any_peg()?.resolve(if self.peg_count() == 3 { 2 } else { self.peg_count() })
    }

    /// For `--to any`, this has the usual goal.
    pub fn puzzle_to_check(&self) -> Result<Puzzle> {
        self.resolve(self.peg_count())
    }

    pub fn gives_disks(&self) -> bool {
        self.disks.is_some() || self.position().is_some()
    }

    pub fn peg_count(&self) -> u8 {
        self.position().map(|position| position.peg_count()).or(self.pegs).unwrap_or(3)
    }

    /// Whether a peg was typed as a letter, if any was typed.
    pub fn has_letters(&self) -> Option<bool> {
        let to = match self.to {
            Some(Target::Peg(peg)) => Some(peg),
            _ => None,
        };
        self.from.into_iter().chain(to).map(|peg| peg.is_letter).max()
    }

    pub fn source_peg(&self) -> Option<PegId> {
        self.from.map(|peg| peg.id)
    }

    pub fn target_peg(&self) -> Option<PegId> {
        match self.to {
            Some(Target::Peg(peg)) => Some(peg.id),
            _ => None,
        }
    }

    fn position(&self) -> Option<Position> {
        self.typed_start().or(self.typed_goal())
    }

    pub fn typed_start(&self) -> Option<Position> {
        self.start.and_then(End::typed)
    }

    pub fn typed_goal(&self) -> Option<Position> {
        self.goal.and_then(End::typed)
    }

    fn refuse_any_peg(&self) -> Result<&Self> {
        match self.to {
            Some(Target::Any) => {
                Err(Failure::new("--to any is only for checking a move list", "name a peg"))
            }
            _ => Ok(self),
        }
    }

    fn resolve(&self, usual_target: u8) -> Result<Puzzle> {
        self.check_agreement()?;
        let pegs = self.peg_count();
        let disks = self
            .position()
            .map(|position| position.disk_count())
            .or(self.disks)
            .unwrap_or(DEFAULT_DISKS);
        let peg = |number| PegId::new(number).expect("a puzzle has 3 to 8 pegs");
        let tower = |flag: &str, on| {
            Position::tower(disks, pegs, on).map_err(|error| Failure::from(error).within(flag))
        };
        let random = |seed: u64, unlike| Position::random(disks, pegs, seed, unlike);
        let seed = self.seed.unwrap_or_default();
        let mut goal = self.typed_goal();
        if let (None, Some(to)) = (goal, self.target_peg()) {
            goal = Some(tower("--to", to)?);
        }
        let start = match (self.start, self.source_peg()) {
            (Some(End::Typed(start)), _) => start,
            (Some(End::Random), _) => random(seed, goal)?,
            (None, Some(from)) => tower("--from", from)?,
            (None, None) if goal.and_then(|goal| goal.tower_peg()) == Some(peg(1)) => {
                tower("--from", peg(pegs))?
            }
            (None, None) => tower("--from", peg(1))?,
        };
        let goal = match (goal, self.goal) {
            (Some(goal), _) => goal,
            // The other seed keeps a random goal from being the start of the same sheet.
            (None, Some(_)) => random(!seed, Some(start))?,
            (None, None) if start.tower_peg() == Some(peg(usual_target)) => tower("--to", peg(1))?,
            (None, None) => tower("--to", peg(usual_target))?,
        };
        if let (None, None, Some(to)) =
            (self.start, self.goal, goal.tower_peg().filter(|_| start == goal))
        {
            return Err(Failure::new(
                format!("--from and --to are both peg {to}"),
                "give two different pegs",
            ));
        }
        Ok(Puzzle::new(start, goal, self.rules)?)
    }

    /// A flag that a position makes needless must at least agree with it.
    fn check_agreement(&self) -> Result {
        let any = self.to == Some(Target::Any);
        let ends = [
            ("--start", self.start, "--from", self.source_peg(), false),
            ("--goal", self.goal, "--to", self.target_peg(), any),
        ];
        for (name, end, peg_flag, peg, any) in ends {
            if end == Some(End::Random) && (any || peg.is_some()) {
                return Err(Failure::new(
                    format!("{peg_flag} contradicts {name} random"),
                    format!("leave out {peg_flag}"),
                ));
            }
            let Some(position) = end.and_then(End::typed) else {
                continue;
            };
            let clashes = [
                ("--disks", self.disks.is_some_and(|disks| disks != position.disk_count())),
                ("--pegs", self.pegs.is_some_and(|pegs| pegs != position.peg_count())),
                (peg_flag, any || peg.is_some() && peg != position.tower_peg()),
            ];
            if let Some((flag, _)) = clashes.into_iter().find(|&(_, clashes)| clashes) {
                return Err(Failure::new(
                    format!("{flag} contradicts {name} {position}"),
                    format!("leave out {flag}"),
                ));
            }
        }
        Ok(())
    }
}
