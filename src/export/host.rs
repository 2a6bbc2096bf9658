//! What each host takes.

use super::{Format, Medium};
use crate::support::choices;

choices! {
    /// A place that limits the pictures it takes.
    pub enum Host {
        /// PNG and GIF, of 50 MB, 25 megapixels and 1,000 frames; MP4 by way of Drive.
        GoogleSlides = "google-slides",
        /// For a GIF whose thumbnail moves, width times height times frames of 100 million.
        Wikipedia = "wikipedia",
        /// 10 MB for a picture or a video, and 25 MB for other files.
        Github = "github",
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Limit {
    Pixels(u128),
    Frames(u128),
    PixelsTimesFrames(u128),
    Bytes(u128),
}

impl Host {
    /// The limits that apply to a format. Those that are cheap to measure come first.
    pub(crate) fn limits(self, format: Format) -> &'static [Limit] {
        use Limit::{Bytes, Frames, Pixels, PixelsTimesFrames};
        match (self, format) {
            (Self::GoogleSlides, Format::Gif) => {
                &[Pixels(25_000_000), Frames(1000), Bytes(50_000_000)]
            }
            (Self::GoogleSlides, Format::Png | Format::Apng) => {
                &[Pixels(25_000_000), Bytes(50_000_000)]
            }
            (Self::Wikipedia, Format::Gif) => &[PixelsTimesFrames(100_000_000)],
            (Self::Github, Format::Pdf | Format::Html | Format::Pptx) => &[Bytes(25_000_000)],
            (Self::Github, _) => &[Bytes(10_000_000)],
            _ => &[],
        }
    }

    /// Why the format will not do, if it will not.
    pub(crate) fn objection(self, format: Format, moves: bool) -> Option<String> {
        let is_picture = format.abilities().medium == Medium::Pixels;
        let trouble = match (self, format) {
            (Self::GoogleSlides, Format::Pptx | Format::Mp4) => return None,
            (Self::GoogleSlides, _) if !is_picture => "does not take",
            (Self::Wikipedia, Format::Mp4 | Format::Html | Format::Pptx)
            | (Self::Github, Format::Apng) => "does not take",
            (Self::GoogleSlides, Format::Apng) | (Self::Wikipedia, Format::Apng | Format::Svg)
                if moves =>
            {
                "does not animate"
            }
            _ => return None,
        };
        Some(format!("{self} {trouble} {format}; write a .gif"))
    }
}
