//! `hanoi solve`.

use std::io::{self, Write};

use clap::Args;
use hanoi::MoveFormat;

use crate::failure::{Failure, Result};
use crate::flags::{PuzzleFlags, Span, choice};

/// Print the moves of the solution
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi solve --disks 4 --format pairs
  hanoi solve --disks 64 --rules adjacent --count
  hanoi solve --start 3//2,1 --goal 2,1//3 --at 2
  hanoi solve --disks 3 --format calls")]
pub struct SolveArgs {
    #[command(flatten)]
    puzzle: PuzzleFlags,

    /// How to write the moves
    #[arg(
        long,
        value_name = "F",
        default_value_t,
        value_parser = choice::<MoveFormat>(MoveFormat::NAMES),
        ignore_case = true,
        help_heading = "Output"
    )]
    format: MoveFormat,

    /// Print only the number of moves
    #[arg(long, conflicts_with = "at", help_heading = "Output")]
    count: bool,

    /// Print only moves A+1 to B; either end may be left out
    #[arg(long, value_name = "A..B", help_heading = "Output")]
    range: Option<Span>,

    /// Print the position after K moves
    #[arg(
        long,
        value_name = "K",
        conflicts_with_all = ["range", "format"],
        help_heading = "Output"
    )]
    at: Option<u128>,

    /// Stop the recursion at depth D, and move each remaining tower as one block
    #[arg(long, value_name = "D", help_heading = "Output")]
    depth: Option<u8>,
}

pub fn run(args: &SolveArgs) -> Result {
    let mut trace = args.puzzle.puzzle()?.solve()?;
    if let Some(depth) = args.depth {
        trace = trace.to_depth(depth)?;
    }
    let position = |moves: u128| {
        let hint = || format!("keep --at and --range within 0..{}", trace.move_count());
        trace.position_after(moves).ok_or_else(|| {
            Failure::new(format!("there is no position after {moves} moves"), hint())
        })
    };
    let Span { first, last } = args.range.unwrap_or_default();
    let (last, mut stdout) = (last.unwrap_or(trace.move_count()), io::stdout().lock());
    position(first.max(last))?;
    match args.at {
        Some(moves) => writeln!(stdout, "{}", position(moves)?)?,
        None if args.count => writeln!(stdout, "{}", last - first)?,
        None => hanoi::write_moves(&trace, first..last, args.format, stdout)?,
    }
    Ok(())
}
