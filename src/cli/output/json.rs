//! `--json`: what was written, for a script to read.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde_json::{Number, Value, json};

use super::{Destination, Output, Written};
use crate::cli::failure::Failure;

/// An output, what writing it came to unless this is a dry run, and the job that it is of.
pub type Entry<'a> = (&'a Output, Option<Written>, Option<&'a str>);

pub fn print(entries: &[Entry], failed: &[(&str, Failure)]) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let name = |path: &Path| Value::from(path.to_string_lossy());
    write!(out, "{{\"outputs\":[")?;
    for (index, (output, written, job)) in entries.iter().enumerate() {
        let frames = output.animation.frame_count();
        let removed =
            written.as_ref().map_or_else(|| output.leftovers(), |written| written.removed.clone());
        let head = json!({
            "job": job,
            "path": output.destination.to_string(),
            "format": output.format.to_string(),
            "frames": Number::from_u128(frames),
            "seconds": output.duration().map(|duration| duration.as_secs_f64()),
            "bytes": written.as_ref().map(|written| written.bytes),
            "removed": removed.iter().map(|path| name(path)).collect::<Value>(),
        })
        .to_string();
        // A sequence may have too many files to hold, so the object is left open for them.
        write!(out, "{}\n{},\"files\":[", comma(index == 0), &head[..head.len() - 1])?;
        if let Destination::Sequence(sequence) = &output.destination {
            for (index, mut file) in
                (0..).map_while(|index| Some((index, output.animation.facts(index)?)))
            {
                file["path"] = name(&sequence.numbered(index, frames));
                write!(out, "{}\n{file}", comma(index == 0))?;
            }
        }
        write!(out, "]}}")?;
    }
    let failure = |(job, failure): &(&str, Failure)| match failure {
        Failure::Trouble(error) => {
            json!({"job": job, "error": error.message(), "hint": error.hint()})
        }
        _ => json!({"job": job, "error": "its reader closed the pipe", "hint": null}),
    };
    writeln!(out, "\n],\"failed\":{}}}", failed.iter().map(failure).collect::<Value>())?;
    out.flush()
}

fn comma(is_first: bool) -> &'static str {
    if is_first { "" } else { "," }
}
