//! `play -o`: writing the game as a web page.

use std::io;
use std::path::Path;

use super::PlayArgs;
use crate::cli::failure::{Failure, Result, no_effect, tell, warn};
use crate::cli::files::{protect, write_whole};
use crate::cli::output::Destination;
use crate::{Format, GamePage};

pub fn write(path: &Path, args: &PlayArgs) -> Result {
    let is_stdout = path == Path::new("-");
    if !is_stdout && !matches!(Destination::new(path, args.writing.format), Ok((_, Format::Html))) {
        return Err(Failure::new(
            format!("play -o writes a web page, and `{}` is not one", path.display()),
            "end the name in .html, or save a round of the console game with --record",
        ));
    }
    let page = GamePage::new(&args.puzzle.puzzle()?, &args.look.options(&args.puzzle)?)?;
    let page = if args.no_help { page.without_help() } else { page };
    page.warnings().iter().for_each(warn);
    no_effect(page.ignored(), "a page to play").iter().for_each(warn);
    if is_stdout {
        return Ok(page.write(io::stdout().lock())?);
    }
    protect(path)?;
    write_whole(path, |file| page.write(file))
        .map_err(|error| Failure::writing(path.display(), error))?;
    if !args.writing.work.quiet {
        tell(format_args!("wrote {}", path.display()));
    }
    Ok(())
}
