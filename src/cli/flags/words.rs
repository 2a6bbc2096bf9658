//! The flags that choose the words, for pictures and for text alike.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::{Given, PuzzleFlags, choice, path};
use crate::cli::failure::{Failure, Result};
use crate::cli::input::{as_name, read_code, read_text};
use crate::{Code, Language, Options, Phrases};

const MAX_FILE_MIB: u64 = 1;

#[derive(Args)]
#[command(next_help_heading = "Words")]
pub struct WordFlags {
    /// A name for each peg, from the left, with commas between
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub peg_names: Vec<String>,

    /// The language of pictures, pages and descriptions [default: en]
    #[arg(long, value_name = "L", value_parser = choice::<Language>(Language::NAMES), ignore_case = true)]
    lang: Option<Language>,

    /// A file of phrases that change the language, or add one; `hanoi phrases` prints one
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, value_parser = path())]
    phrases: Option<PathBuf>,

    /// Your own recursive function, for the stack panel and for calls: a source file, or python,
    /// java, c, cpp, javascript or rust
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, value_parser = path())]
    code: Option<PathBuf>,

    /// The number of disks at which the recursion stops, 0 or 1 [default: the code's, or 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=1))]
    base: Option<u8>,
}

impl WordFlags {
    pub fn apply(&self, options: Options, puzzle: &PuzzleFlags) -> Result<Options> {
        let phrases = self.phrases.as_deref().map(read_phrases).transpose()?;
        let code = self.code.as_deref().map(code_named).transpose()?;
        Ok(options
            .peg_names(&self.peg_names)
            .given(puzzle.has_letters(), Options::lettered_pegs)
            .given(self.lang, Options::lang)
            .given(phrases, Options::phrases)
            .given(code, Options::code)
            .given(self.base, Options::base))
    }
}

fn read_phrases(path: &Path) -> Result<Phrases> {
    let parsed = read_text(path, MAX_FILE_MIB)?.parse();
    parsed.map_err(|error: crate::Error| Failure::from(error).within(path.display()))
}

/// A built-in name wins over a file, which may well be a program called `python`.
fn code_named(path: &Path) -> Result<Code> {
    match (path.to_str().and_then(Code::sample), as_name(path)) {
        (Some(source), _) => Ok(source.parse()?),
        (_, Some(name)) => Err(Failure::new(
            format!("--code `{name}` is neither a file nor built in"),
            format!("give a source file, or one of {}", Code::SAMPLES.join(", ")),
        )),
        _ => read_code(path),
    }
}
