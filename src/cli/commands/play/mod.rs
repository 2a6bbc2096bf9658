//! `hanoi play`: the console lab's game.

mod console;
mod order;
mod page;
mod record;

use std::path::PathBuf;

use clap::{Args, ValueHint};

use crate::cli::failure::Result;
use crate::cli::flags::{Count, LookFlags, OutputFlags, PuzzleFlags, path};

use crate::cli::terminal::interrupt::Guard;
use crate::{Game, Puzzle};
use console::Console;
use order::{Order, RodNames};
use record::{Recorder, Round};

/// Play in the console: `1 3` moves a disk, `0 0` plays for you; also `undo` and `hint`
#[derive(Args)]
#[command(
    mut_arg("disks", |flag| flag.help("Play one round with this many disks, 1 to 64 [default: ask]")),
    mut_arg("to", |flag| flag.help("The peg that it must reach [default: 2, or the last of more than three]")),
    after_help = "\
Examples:
  hanoi play
  hanoi play --disks 4 -o play.html
  hanoi play --disks 6 --to 3 --record game.gif
  hanoi play --disks 3 --rules adjacent --record game.moves"
)]
pub struct PlayArgs {
    #[command(flatten)]
    count_word: Count,

    #[command(flatten)]
    puzzle: PuzzleFlags,

    /// Write a web page to play on, in place of playing here; the tower goes to the last peg
    #[arg(short, long, value_name = "FILE.html", value_hint = ValueHint::FilePath, value_parser = path(), conflicts_with = "record", help_heading = "Output")]
    output: Option<PathBuf>,

    /// Leave Hint and Finish out of the web page
    #[arg(long, requires = "output", help_heading = "Output")]
    no_help: bool,

    /// Save the last round as an animation in any format of `render`, or as a .moves list
    #[arg(long, value_name = "FILE", value_hint = ValueHint::AnyPath, value_parser = path(), help_heading = "Output")]
    record: Option<PathBuf>,

    #[command(flatten)]
    writing: OutputFlags,

    #[command(flatten)]
    look: LookFlags,
}

pub fn run(mut args: PlayArgs) -> Result {
    args.count_word.fill_in(&mut args.puzzle);
    let args = &args;
    if let Some(path) = &args.output {
        return page::write(path, args);
    }
    let recorder = Recorder::new(args)?;
    let mut console = Console::new(args.look.timing.pause);
    let mut last_round = None;
    let Some(recorder) = recorder else {
        return play(args, &mut console, &mut last_round);
    };
    // However the game ends, with Ctrl-C too, the round is saved.
    let guard = Guard::new();
    let played = play(args, &mut console, &mut last_round);
    guard.finish(|| recorder.save(last_round.as_ref())).and(played)
}

fn play(args: &PlayArgs, console: &mut Console, last_round: &mut Option<Round>) -> Result {
    let given = &args.look.words.peg_names;
    let names = RodNames { given, letters: args.puzzle.names_a_puzzle() };
    let mut round = |flags: &PuzzleFlags, console: &mut Console| {
        let puzzle = flags.puzzle_to_play()?;
        let mut round = Round { game: Game::new(puzzle), is_helped: false, undone: Vec::new() };
        let played = play_round(&mut round, &puzzle, &names, console);
        // A round with no move takes the place of none that has some.
        if last_round.as_ref().is_none_or(|last| last.is_empty() || !round.is_empty()) {
            *last_round = Some(round);
        }
        played
    };
    if args.puzzle.gives_disks() {
        return round(&args.puzzle, console).map(drop);
    }
    let mut flags = args.puzzle.clone();
    while let Some(answer) =
        console.ask("How many disks do you want? (1 ~ 5)")?.filter(|answer| answer != "Q")
    {
        flags.disks = answer.parse().ok().filter(|disks| (1..=5).contains(disks));
        if flags.disks.is_some() && !round(&flags, console)? {
            break;
        }
    }
    Ok(())
}

/// Whether the round was won before the input ended.
fn play_round(
    Round { game, is_helped, undone }: &mut Round,
    puzzle: &Puzzle,
    names: &RodNames,
    console: &mut Console,
) -> Result<bool> {
    console.show_position(puzzle, &game.position())?;
    while !game.is_won() {
        let Some(line) = console.ask("Move a disk. Format: x y")? else {
            return Ok(false);
        };
        let reply = match Order::of(&line, names) {
            Order::Auto => match game.auto_play() {
                Ok(steps) => {
                    *is_helped = true;
                    console.show_auto_play(puzzle, steps)?;
                    continue;
                }
                Err(error) => Reply::Unavailable(format!("auto-play is unavailable: {error}")),
            },
            Order::Move(from, to) => game
                .play(from, to)
                .map_or_else(|illegal| Reply::Refusal(illegal.to_string()), |_| Reply::None),
            Order::Undo => {
                let made = game.trace().moves().last();
                let before = game.trace().move_count();
                let reply = game
                    .undo()
                    .map_or(Reply::Refusal("there is no move to undo".into()), |_| Reply::None);
                undone.extend(made.filter(|_| game.trace().move_count() < before));
                reply
            }
            Order::Hint => match game.hint() {
                Ok(best) => best.map_or(Reply::None, |best| {
                    *is_helped = true;
                    Reply::Hint([best.from(), best.to()].map(|rod| names.of(rod)))
                }),
                Err(error) => Reply::Unavailable(format!("a hint is unavailable: {error}")),
            },
            Order::Unknown => Reply::Refusal(format!(
                "type two rods from 1 to {}, or 0 0, undo or hint",
                puzzle.start().peg_count()
            )),
        };
        console.show_position(puzzle, &game.position())?;
        console.show_reply(&reply)?;
    }
    console.show_win(puzzle, game)?;
    Ok(true)
}

/// What there is to say under the canvas.
enum Reply {
    None,
    Hint([String; 2]),
    Refusal(String),
    Unavailable(String),
}
