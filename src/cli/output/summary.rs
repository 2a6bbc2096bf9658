//! Saying what was written, or would be.

use std::io::{self, Write};

use indicatif::DecimalBytes;

use super::{Destination, Output, Written, json};
use crate::cli::failure::{Result, harmless, tell, warn};
use crate::cli::terminal::progress::{Progress, seconds};
use crate::support::counted;

impl Output {
    /// The description, and a line for each file that would be removed.
    pub fn dry_run(&self) -> String {
        let leftovers = self.leftovers();
        let removals = leftovers.iter().map(|path| format!("would remove {}\n", path.display()));
        harmless(&(self.description() + "\n" + &removals.collect::<String>()))
    }

    /// The files, frames and length.
    fn description(&self) -> String {
        let frames = self.animation.frame_count();
        let files = match &self.destination {
            Destination::Sequence(sequence) => sequence.describe(frames),
            single => single.to_string(),
        };
        let length = self.duration().map(|duration| format!(", {}", seconds(duration)));
        format!("{files}: {}{}", counted(frames, "frame"), length.unwrap_or_default())
    }

    /// Writes with a progress bar, then prints the summary.
    pub fn write_and_report(&self, quiet: bool) -> Result<Written> {
        let quiet = quiet || self.is_stdout();
        let written = self.write(&Progress::new(self.animation.frame_count(), quiet))?;
        written.warning.iter().for_each(warn);
        if !quiet {
            let size = if written.bytes > 0 {
                format!(", {}", DecimalBytes(written.bytes))
            } else {
                String::new()
            };
            tell(format_args!("wrote {}{size}", self.description()));
        }
        Ok(written)
    }
}

/// Writes outputs that have been checked, or with `is_dry` says what that would do.
pub fn write_all(outputs: &[Output], is_dry: bool, as_json: bool, quiet: bool) -> Result {
    let mut entries = Vec::new();
    for output in outputs {
        if is_dry && !as_json {
            write!(io::stdout(), "{}", output.dry_run())?;
        }
        entries.push((
            output,
            (!is_dry).then(|| output.write_and_report(quiet)).transpose()?,
            None,
        ));
    }
    if as_json {
        json::print(&entries, &[])?;
    }
    Ok(())
}
