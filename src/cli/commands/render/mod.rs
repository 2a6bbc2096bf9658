//! `hanoi render`.

mod plan;
mod questions;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::{Args, ValueHint};

use crate::cli::failure::{Failure, Result, warn};
use crate::cli::flags::{
    At, Count, ListFlags, LookFlags, OutputFlags, PuzzleFlags, Span, choice, path,
};
use crate::cli::output::{Output, write_all};
use crate::cli::terminal::playback::play_in_place;
use crate::{Format, Stepping};

/// Draw the solution as an animation, as pictures or as text, or play it in the terminal
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi render --disks 7 --from 1 --to 3 -o out.gif
  hanoi render --disks 4 --theme dark -o slide.gif -o slide.html
  hanoi render --disks 4 --panel stack,tree -o frames/
  hanoi render --disks 30 --duration 20s -o lapse.gif
  hanoi render --disks 2
  hanoi render --disks 4 --pause 300")]
pub struct RenderArgs {
    #[command(flatten)]
    count_word: Count,

    #[command(flatten)]
    pub puzzle: PuzzleFlags,

    #[command(flatten)]
    moves: MoveFlags,

    #[command(flatten)]
    pub look: LookFlags,

    /// A .gif, .apng, .png, .svg, .pdf, .pptx, .html, .mp4, .webm, .vtt, .srt or .txt file; a
    /// folder/ or a name with %d for a file a frame; or - for stdout. Repeat it for several
    /// [default: text on stdout]
    #[arg(
        short,
        long,
        value_name = "PATH",
        value_hint = ValueHint::AnyPath, value_parser = path(),
        help_heading = "Output"
    )]
    pub output: Vec<PathBuf>,

    #[command(flatten)]
    pub writing: OutputFlags,

    /// Print the files, frames and length, and write nothing
    #[arg(long, help_heading = "Output")]
    pub dry_run: bool,

    /// Say on stdout, as JSON, what was written: each output, and each file of a sequence with its
    /// move, position, caption and description
    #[arg(long, requires = "output", conflicts_with = "interactive", help_heading = "Output")]
    json: bool,

    /// Ask for the disks, pegs, pause and size that no flag gives
    #[arg(long, conflicts_with = "replay", help_heading = "Puzzle")]
    interactive: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Moves")]
struct MoveFlags {
    /// Show the positions after A to B moves, both included; either end may be left out
    #[arg(long, value_name = "A..B")]
    range: Option<Span>,

    /// Show every K-th position, and the last
    #[arg(long, value_name = "K")]
    every: Option<u128>,

    /// Show only the position after K moves, or after each of a list such as 3,6,9, or the `last`
    #[arg(long, value_name = "K", conflicts_with_all = ["range", "every"])]
    at: Option<At>,

    /// Show a picture for each move, or for each call, move and return; --at, --range and --every
    /// count these [default: moves, or calls in the replay of a function]
    #[arg(long, value_name = "WHAT", value_parser = choice::<Stepping>(Stepping::NAMES), ignore_case = true)]
    step: Option<Stepping>,

    /// Stop the recursion at depth D, and move each remaining tower as one block
    #[arg(long, value_name = "D")]
    depth: Option<u8>,

    /// Draw this move list, or the function in this source file, instead of the solution; - is
    /// stdin
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, value_parser = path())]
    replay: Option<PathBuf>,

    /// Draw these moves instead of the solution, as in "AC AB CB"
    #[arg(long = "moves", value_name = "LIST", conflicts_with_all = ["replay", "interactive"])]
    typed: Option<String>,

    /// Show how a replayed function fails, but not its mistake or the fix
    #[arg(long)]
    no_fix: bool,

    #[command(flatten)]
    list: ListFlags,
}

pub fn run(mut args: RenderArgs) -> Result {
    args.count_word.fill_in(&mut args.puzzle);
    if args.interactive {
        questions::ask(&mut args)?;
    }
    let timing = &args.look.timing;
    let is_text =
        args.output.is_empty() && args.writing.format.is_none_or(|format| format == Format::Ascii);
    let plays_in_place = is_text
        && args.look.picture.grid.is_none()
        && timing.pause.or(timing.duration).is_some()
        && io::stdout().is_terminal();
    let plan = args.plan(plays_in_place)?;
    let outputs = &plan.outputs;

    if args.json && outputs.iter().any(Output::is_stdout) {
        return Err(Failure::new("--json and `-o -` both need stdout", "give -o a file's name"));
    }
    for checked in outputs.iter().map(Output::check) {
        match checked {
            // A list of files past the limit might never end.
            Err(Failure::Trouble(error)) if args.dry_run && !args.json => warn(error),
            checked => checked?,
        }
    }
    plan.all_warnings().for_each(warn);
    if plays_in_place && !args.dry_run {
        return Ok(play_in_place(&outputs[0].animation)?);
    }
    write_all(outputs, args.dry_run, args.json, args.writing.work.quiet)
}
