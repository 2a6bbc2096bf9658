//! The `hanoi` command.

mod commands;
mod failure;
mod files;
mod flags;
mod input;
mod output;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

use commands::{batch, check, manual, play, render, solve};
use failure::Failure;

/// Simulate and draw the Tower of Hanoi
#[derive(Parser)]
#[command(
    name = "hanoi",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  hanoi 7 -o out.gif
  hanoi solve 3
  hanoi render -h"
)]
enum Command {
    Render(Box<render::RenderArgs>),
    Solve(Box<solve::SolveArgs>),
    Play(Box<play::PlayArgs>),
    Check(Box<check::CheckArgs>),
    Batch(batch::BatchArgs),
    Phrases(manual::PhrasesArgs),
    /// Print the licence notices of the embedded fonts
    #[command(alias = "licences")]
    Licenses,
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let result = match flags::arguments::parse() {
        Command::Render(args) => render::run(*args),
        Command::Solve(args) => solve::run(*args),
        Command::Play(args) => play::run(*args),
        Command::Check(args) => check::run(*args),
        Command::Batch(args) => batch::run(&args),
        Command::Phrases(args) => manual::phrases(&args),
        Command::Licenses => manual::licenses(),
        Command::Completions(args) => manual::completions(&args),
        Command::Man(args) => manual::man(&args),
    };
    match result {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::FailedCheck) => ExitCode::from(1),
        Err(trouble) => {
            trouble.print();
            ExitCode::from(2)
        }
    }
}
