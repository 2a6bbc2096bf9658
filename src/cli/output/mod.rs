//! Where an animation goes, and writing it there.

mod claims;
mod destination;
pub mod json;
pub mod seal;
mod sequence;
mod whole_file;

use std::io::{self, IsTerminal, Write};

use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::DecimalBytes;

pub use claims::Claims;
pub use destination::{Destination, sequence_of};
pub use whole_file::{in_folder, resolve, write_whole};

use crate::cli::failure::{Failure, Result, harmless, tell, warn};
use crate::cli::flags::{Given, OutputFlags};
use crate::cli::input::protect;
use crate::cli::terminal::interrupt::Guard;
use crate::cli::terminal::progress::{Progress, seconds};
use crate::support::counted;
use crate::{Animation, Format, Options, Trace};

const MOST_FRAMES_UNFORCED: u128 = 200_000;

fn is_video(format: Format) -> bool {
    matches!(format, Format::Mp4 | Format::Webm)
}

/// An animation that has been checked, and where it goes.
pub struct Output {
    pub destination: Destination,
    pub animation: Animation,
    pub format: Format,
    clean: bool,
    force: bool,
}

/// What writing an output came to.
#[derive(Default)]
pub struct Written {
    pub bytes: u64,
    pub removed: Vec<PathBuf>,
    pub warning: Option<String>,
}

impl Output {
    pub fn plan(
        path: &Path,
        trace: &Trace,
        options: &Options,
        flags: &OutputFlags,
    ) -> Result<Self> {
        let (destination, format) = Destination::new(path, flags.format)?;
        let options = options.clone().given(flags.work.threads, Options::threads);
        // To fit a host, a video is encoded into a temporary file.
        let (_guard, progress) =
            (is_video(format).then(Guard::new), Progress::measuring(flags.work.quiet));
        Ok(Self {
            destination,
            animation: Animation::new_with_progress(trace, format, &options, |frames| {
                progress.advance(frames)
            })?,
            format,
            clean: flags.clean,
            force: flags.force,
        })
    }

    pub fn followed_by(self, next: Self) -> Result<Self> {
        let force = self.force || next.force;
        Ok(Self { animation: self.animation.followed_by(next.animation)?, force, ..self })
    }

    /// All that may forbid writing it. To be asked once every input has been read.
    pub fn check(&self) -> Result {
        self.check_length()?;
        self.protect_inputs()?;
        self.refuse_terminal()
    }

    /// A transcript on stdout may be endless, since its reader decides when to stop.
    fn check_length(&self) -> Result {
        let frames = self.animation.frame_count();
        if frames <= MOST_FRAMES_UNFORCED
            || self.force
            || self.is_stdout() && self.format == Format::Ascii
        {
            return Ok(());
        }
        Err(Failure::new(
            format!(
                "{} would have {frames} frames and last {}; the limit is {MOST_FRAMES_UNFORCED}",
                self.destination,
                seconds(self.animation.duration())
            ),
            "narrow it with --range, --every, --at, --duration or --depth, or insist with --force",
        ))
    }

    fn protect_inputs(&self) -> Result {
        match &self.destination {
            Destination::Stdout => Ok(()),
            Destination::File(path) => protect(path),
            Destination::Sequence(sequence) => sequence
                .touched(self.animation.frame_count(), self.clean)
                .iter()
                .try_for_each(|path| protect(path)),
        }
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self.destination, Destination::Stdout)
    }

    fn refuse_terminal(&self) -> Result {
        let is_text = matches!(
            self.format,
            Format::Ascii | Format::Svg | Format::Html | Format::Vtt | Format::Srt
        );
        if self.is_stdout() && !is_text && io::stdout().is_terminal() {
            let cause = format!("{} is binary, and stdout is a terminal", self.format);
            return Err(Failure::new(cause, "redirect stdout, or give -o a file name"));
        }
        Ok(())
    }

    /// The files of an earlier run that writing it would remove.
    fn leftovers(&self) -> Vec<PathBuf> {
        match &self.destination {
            Destination::Sequence(sequence) => {
                sequence.leftovers(self.animation.frame_count(), self.clean).removed
            }
            _ => Vec::new(),
        }
    }

    /// How long it plays, unless it is read or stepped through instead.
    fn duration(&self) -> Option<Duration> {
        let is_read = matches!(self.format, Format::Pdf | Format::Pptx | Format::Ascii);
        (!is_read && self.animation.frame_count() > 1).then(|| self.animation.duration())
    }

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

    pub fn write(&self, progress: &Progress) -> Result<Written> {
        let advance = |frames| progress.advance(frames);
        let written = match &self.destination {
            Destination::Stdout => {
                // Only video has a temporary file to tidy.
                let _guard = is_video(self.format).then(Guard::new);
                self.animation
                    .write_with_progress(io::stdout().lock(), advance)
                    .map(|()| Written::default())
            }
            Destination::File(path) => {
                let bytes =
                    write_whole(path, |file| self.animation.write_with_progress(file, advance));
                bytes.map(|bytes| Written { bytes, ..Written::default() })
            }
            Destination::Sequence(sequence) => {
                sequence.write(&self.animation, self.clean, progress)
            }
        };
        written.map_err(|error| Failure::writing(&self.destination, error))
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
