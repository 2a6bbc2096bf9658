//! What an output path means.

use std::fmt;
use std::path::{Path, PathBuf};

use super::sequence::{Pattern, Sequence};
use crate::Format;
use crate::cli::failure::{Failure, Result};

const EXTENSIONS_HINT: &str = "end it in .gif, .png, .apng, .svg, .pdf, .pptx, .html, .mp4, .webm, .vtt, .srt, .txt or /, or give --format";

pub enum Destination {
    Stdout,
    File(PathBuf),
    Sequence(Sequence),
}

impl Destination {
    /// The extension gives the format, and `fallback` does where there is no known one.
    pub fn new(path: &Path, fallback: Option<Format>) -> Result<(Self, Format)> {
        if path == Path::new("-") {
            return Ok((Self::Stdout, fallback.unwrap_or(Format::Ascii)));
        }
        if path.to_string_lossy().ends_with(std::path::is_separator) || path.is_dir() {
            let format = fallback.unwrap_or(Format::Png);
            let cause = || format!("{} is a folder, and {format} is one file", path.display());
            let each = sequence_of(format).ok_or_else(|| {
                Failure::new(cause(), "add a file name, or use --format png or svg")
            })?;
            return Ok((Self::Sequence(Sequence::in_folder(path, format)), each));
        }
        let extension =
            path.extension().and_then(|extension| Format::of_extension(extension.to_str()?).ok());
        let format =
            extension.filter(|format| !format.is_sequence()).or(fallback).ok_or_else(|| {
                Failure::new(
                    format!("the format of `{}` is unknown", path.display()),
                    EXTENSIONS_HINT,
                )
            })?;
        let Some(each) = sequence_of(format) else {
            return Ok((Self::File(path.into()), format));
        };
        Ok(match (Sequence::or_file(path)?, fallback) {
            (Pattern::Sequence(sequence), _) => (Self::Sequence(sequence), each),
            // An APNG is usually named .png.
            (Pattern::File(path), Some(Format::Apng)) if format == Format::Png => {
                (Self::File(path), Format::Apng)
            }
            (Pattern::File(path), _) => (Self::File(path), format),
        })
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stdout => f.write_str("stdout"),
            Self::File(path) => path.display().fmt(f),
            Self::Sequence(sequence) => sequence.path("*").display().fmt(f),
        }
    }
}

pub fn sequence_of(format: Format) -> Option<Format> {
    match format {
        Format::Png => Some(Format::PngSequence),
        Format::Svg => Some(Format::SvgSequence),
        _ => None,
    }
}
