//! What may forbid writing an output.

use std::io::{self, IsTerminal};

use super::{Destination, Output};
use crate::Format;
use crate::cli::failure::{Failure, Result};
use crate::cli::files::protect;
use crate::cli::terminal::progress::seconds;

const MOST_FRAMES_UNFORCED: u128 = 200_000;

impl Output {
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
}
