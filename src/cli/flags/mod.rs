//! Flags that several commands share.

pub mod arguments;
mod ends;
mod look;
mod near_miss;
mod output;
mod puzzle;
mod short_help;
mod values;
mod words;

pub use ends::{End, Target, TypedPeg};
pub use look::LookFlags;
pub use output::{OutputFlags, WorkFlags};
pub use puzzle::{Count, PuzzleFlags};
pub use values::{At, Given, Numbers, Span, choice, path, time};
pub use words::WordFlags;

use clap::Args;

use crate::cli::failure::Result;
use crate::{Checker, DiskNumbers};

/// How a move list is read.
#[derive(Args)]
pub struct ListFlags {
    /// How the move list numbers its disks [default: worked out from the list]
    #[arg(
        long,
        value_name = "HOW",
        value_parser = choice::<DiskNumbers>(DiskNumbers::NAMES),
        ignore_case = true
    )]
    pub disk_numbers: Option<DiskNumbers>,

    /// How the move list words a move, as in 'Move {disk} from {from} to {to}'
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub template: Option<String>,
}

impl ListFlags {
    pub fn checker(&self, flags: &PuzzleFlags, peg_names: &[String]) -> Result<Checker> {
        let mut checker = Checker::new(flags.puzzle_to_check()?).peg_names(peg_names)?;
        if flags.to == Some(Target::Any) {
            checker = checker.any_peg();
        }
        checker.assignment.has_open_goal = flags.to.is_none() && flags.goal.is_none();
        checker.trusts_headers = !flags.names_a_puzzle();
        if let Some(template) = &self.template {
            checker = checker.template(template)?;
        }
        Ok(self.disk_numbers.into_iter().fold(checker, Checker::disk_numbers))
    }
}
