//! `hanoi solve`.

use std::io::{self, Write};

use clap::Args;

use crate::cli::failure::{Failure, Result, no_effect, warn};
use crate::cli::flags::{At, Count, Numbers, PuzzleFlags, Span, WordFlags, choice};
use crate::render::TextOutput;
use crate::{MoveFormat, MoveList};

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
    count_word: Count,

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

    /// Print the position after K moves, or after each of a list; as alt, its description; as
    /// calls, the calls in progress; as json, its caption and description too
    #[arg(long, value_name = "K", conflicts_with = "range", help_heading = "Output")]
    at: Option<At>,

    /// Print only move K, or each of a list
    #[arg(long = "move", value_name = "K", conflicts_with_all = ["at", "range", "count"], help_heading = "Output")]
    single: Option<Numbers>,

    /// Stop the recursion at depth D, and move each remaining tower as one block
    #[arg(long, value_name = "D", help_heading = "Output")]
    depth: Option<u8>,

    #[command(flatten)]
    words: WordFlags,
}

pub fn run(mut args: SolveArgs) -> Result {
    args.count_word.fill_in(&mut args.puzzle);
    let options = args.words.apply(crate::Options::default(), &args.puzzle)?;
    let mut ignored = options.ignored_by(args.output());
    ignored.extend(args.puzzle.ignored());
    no_effect(&ignored, "what is printed").into_iter().chain(options.doubts()).for_each(warn);
    let mut trace = args.puzzle.puzzle()?.solve()?;
    if let Some(depth) = args.depth {
        trace = trace.to_depth(depth)?;
    }
    let list = MoveList::new(&trace, &options)?;
    let (end, mut stdout) = (trace.move_count(), io::stdout().lock());
    let position = |moves: u128| {
        trace.position_after(moves).ok_or_else(|| {
            Failure::new(
                format!("there is no position after {moves} moves"),
                format!("keep --at and --range within 0..{end}"),
            )
        })
    };
    if let Some(at) = &args.at {
        let numbers = match at {
            At::Each(numbers) => &numbers[..],
            At::Last => &[end],
        };
        numbers.iter().try_for_each(|&moves| position(moves).map(drop))?;
        if args.format == MoveFormat::Json {
            return Ok(list.write_positions(numbers, stdout)?);
        }
        for &moves in numbers {
            match args.format {
                MoveFormat::Text => writeln!(stdout, "{}", position(moves)?)?,
                MoveFormat::Alt => list.write(moves..moves, MoveFormat::Alt, &mut stdout)?,
                MoveFormat::Calls => list.write_calls_at(moves, &mut stdout)?,
                other => {
                    return Err(Failure::new(
                        format!("{other} cannot write a position"),
                        "use --move K for a move, or --format alt, calls or json",
                    ));
                }
            }
        }
    } else if let Some(Numbers(numbers)) = &args.single {
        if let Some(number) = numbers.iter().find(|number| !(1..=end).contains(number)) {
            return Err(Failure::new(
                format!("there is no move {number}"),
                format!("the moves are numbered 1 to {end}"),
            ));
        }
        if numbers.len() > 1 && matches!(args.format, MoveFormat::Csv | MoveFormat::Json) {
            return Err(Failure::new(
                format!("{} takes one --move", args.format),
                "give one number, or use --range",
            ));
        }
        for &number in numbers {
            let first = if args.format == MoveFormat::Alt { number } else { number - 1 };
            list.write(first..number, args.format, &mut stdout)?;
        }
    } else {
        let Span { first, last } = args.range.unwrap_or_default();
        let last = last.unwrap_or(end);
        position(first.max(last))?;
        if args.range.is_some() && first == last && args.format != MoveFormat::Alt {
            warn(format_args!(
                "--range {first}..{last} is empty, as A..B is moves A+1 to B; --move K prints move K"
            ));
        }
        if args.count {
            writeln!(stdout, "{}", last - first)?;
        } else {
            list.write(first..last, args.format, stdout)?;
        }
    }
    Ok(())
}

impl SolveArgs {
    fn output(&self) -> TextOutput {
        let prints_position = self.at.is_some() && self.format == MoveFormat::Text;
        if self.count || prints_position {
            TextOutput::Figure
        } else if self.at.is_some() && self.format == MoveFormat::Json {
            TextOutput::List(MoveFormat::Alt)
        } else {
            TextOutput::List(self.format)
        }
    }
}
