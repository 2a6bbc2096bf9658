//! Where an animation goes, and writing it there.

mod checks;
mod claims;
mod destination;
pub mod json;

mod sequence;
mod summary;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use claims::Claims;
pub use destination::{Destination, sequence_of};
pub use summary::write_all;

use crate::cli::failure::{Failure, Result};
use crate::cli::files::write_whole;
use crate::cli::flags::{Given, OutputFlags};
use crate::cli::terminal::interrupt::Guard;
use crate::cli::terminal::progress::Progress;

use crate::{Animation, Format, Options, Trace};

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

    pub fn is_stdout(&self) -> bool {
        matches!(self.destination, Destination::Stdout)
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
}
