//! The commands that print what is built in: completions, the manual, phrases and licences.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, CommandFactory, ValueHint};
use clap_complete::Shell;

use crate::Language;
use crate::cli::Command;
use crate::cli::failure::{Failure, Result};
use crate::cli::flags::{choice, path};

/// Print the script that completes hanoi's flags in a shell
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi completions bash > hanoi.bash
  hanoi completions zsh > _hanoi")]
pub struct CompletionsArgs {
    /// The shell
    shell: Shell,
}

/// Print the manual page, or write one for each command
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi man > hanoi.1
  hanoi man -o man1/")]
pub struct ManArgs {
    /// Write hanoi.1, hanoi-render.1 and the rest into this folder
    #[arg(short, long, value_name = "FOLDER", value_hint = ValueHint::DirPath, value_parser = path())]
    output: Option<PathBuf>,
}

/// Print a language's phrases, to change and give to --phrases
#[derive(Args)]
#[command(after_help = "\
Examples:
  hanoi phrases > mine.txt
  hanoi phrases --lang de")]
pub struct PhrasesArgs {
    /// The language to begin from
    #[arg(long, value_name = "L", default_value_t, value_parser = choice::<Language>(Language::NAMES), ignore_case = true)]
    lang: Language,
}

pub fn phrases(args: &PhrasesArgs) -> Result {
    Ok(write!(io::stdout(), "{}", args.lang.file())?)
}

pub fn licenses() -> Result {
    Ok(write!(io::stdout(), "{}", crate::FONT_NOTICES)?)
}

pub fn completions(args: &CompletionsArgs) -> Result {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Command::command(), "hanoi", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn man(args: &ManArgs) -> Result {
    match &args.output {
        None => Ok(clap_mangen::Man::new(Command::command()).render(&mut io::stdout())?),
        Some(folder) => std::fs::create_dir_all(folder)
            .and_then(|()| clap_mangen::generate_to(Command::command(), folder))
            .map_err(|error| Failure::writing(folder.display(), error)),
    }
}
