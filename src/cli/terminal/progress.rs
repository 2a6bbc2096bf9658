//! The progress bar, and the figures of a summary.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::cli::terminal::interrupt;

/// Quicker work shows no bar.
const PATIENCE: Duration = Duration::from_millis(250);

pub struct Progress(Option<ProgressBar>);

impl Progress {
    pub fn new(frames: u128, quiet: bool) -> Self {
        Self::with(
            "{bar:30} {human_pos}/{human_len} frames, {eta} left",
            frames.try_into().ok(),
            quiet,
        )
    }

    pub fn checking(quiet: bool) -> Self {
        Self::with("{bar:30} {human_pos}/{human_len} checked, {eta} left", None, quiet)
    }

    /// Counts one of so many rows as done.
    pub fn advance_among(&self, rows: usize) -> io::Result<()> {
        self.0.iter().for_each(|bar| bar.set_length(rows as u64));
        self.advance(1)
    }

    /// For `--fit`, which does not know how many rounds it will take.
    pub fn measuring(quiet: bool) -> Self {
        Self::with("{spinner} measuring for --fit: {human_pos} frames", None, quiet)
    }

    fn with(template: &str, frames: Option<u64>, quiet: bool) -> Self {
        let bar = || {
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            ProgressBar::with_draw_target(frames, ProgressDrawTarget::hidden()).with_style(style)
        };
        Self((!quiet && io::stderr().is_terminal()).then(bar))
    }

    /// Counts frames as done, and fails if the user has interrupted.
    pub fn advance(&self, frames: u64) -> io::Result<()> {
        let interrupted = interrupt::check();
        match &self.0 {
            Some(bar) if interrupted.is_err() => bar.finish_and_clear(),
            Some(bar) => {
                if bar.is_hidden() && bar.elapsed() > PATIENCE {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.inc(frames);
            }
            None => {}
        }
        interrupted
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.0 {
            bar.finish_and_clear();
        }
    }
}

pub fn seconds(duration: Duration) -> String {
    match duration {
        Duration::MAX => "over 500 billion years".into(),
        _ if duration.as_secs() > 100_000 => format!("about {}", HumanDuration(duration)),
        _ => format!("{} s", (duration.as_secs_f64() * 1000.0).round() / 1000.0),
    }
}
