//! The flags that say how outputs are written.

use std::num::NonZeroUsize;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::Format;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputFlags {
    /// The format where no extension gives it, as for stdout or a folder
    #[arg(long, value_name = "F", value_parser = format(), ignore_case = true)]
    pub format: Option<Format>,

    /// Write more than 200,000 frames
    #[arg(long)]
    pub force: bool,

    /// Remove the numbered files that follow the last frame, even those that hanoi did not write
    #[arg(long)]
    pub clean: bool,

    #[command(flatten)]
    pub work: WorkFlags,
}

#[derive(Args)]
pub struct WorkFlags {
    /// How many threads to use, 1 to 256 [default: one for each core]
    #[arg(
        long,
        value_name = "N",
        value_parser = threads()
    )]
    pub threads: Option<NonZeroUsize>,

    /// Show no progress bar and no summary
    #[arg(short, long)]
    pub quiet: bool,
}

impl WorkFlags {
    pub fn cores(&self) -> usize {
        self.threads.or(std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }
}

fn threads() -> impl TypedValueParser<Value = NonZeroUsize> {
    clap::value_parser!(u16)
        .range(1..=256)
        .try_map(|count| NonZeroUsize::try_from(usize::from(count)))
}

/// The path says whether it is a sequence, so those formats are not offered.
fn format() -> impl TypedValueParser<Value = Format> {
    let single = Format::NAMES
        .iter()
        .filter(|name| name.parse().is_ok_and(|format: Format| !format.is_sequence()));
    let values = single.map(|&name| {
        PossibleValue::new(name).aliases(["txt", "text"].into_iter().filter(|_| name == "ascii"))
    });
    PossibleValuesParser::new(values).try_map(|name| Format::of_extension(&name))
}
