//! The formats, and what each can do.

use std::io::{self, Write};

use super::film::Save;
use super::{Film, Films, apng, gif, pdf, png, pptx, subtitles, svg, svg_animation, video, web};
use crate::story::Clock;
use crate::support::{Progress, choices};

choices! {
    /// What an [`Animation`](crate::Animation) is written as.
    pub enum Format {
        /// An animated GIF.
        Gif = "gif",
        /// An animated PNG.
        Apng = "apng",
        /// One frame as a PNG.
        Png = "png",
        /// A PNG for each frame.
        PngSequence = "png-sequence",
        /// An SVG, which is animated if there are several frames.
        Svg = "svg",
        /// An SVG for each frame.
        SvgSequence = "svg-sequence",
        /// A vector PDF with a page for each frame, or a handout.
        Pdf = "pdf",
        /// A web page with a player.
        Html = "html",
        /// H.264 video. It needs `ffmpeg` on the `PATH`.
        Mp4 = "mp4",
        /// VP9 video. It needs `ffmpeg` on the `PATH`.
        Webm = "webm",
        /// The console lab's transcript.
        Ascii = "ascii",
        /// A PowerPoint deck of native shapes, with a slide for each position or grid.
        Pptx = "pptx",
        /// WebVTT subtitles, on the clock of the video.
        Vtt = "vtt",
        /// SubRip subtitles, on the clock of the video.
        Srt = "srt",
    }
}

/// The most frames in a file that is put together in memory.
const MOST_IN_MEMORY: u128 = 20_000;

/// How a format is written.
#[derive(Clone, Copy)]
pub(crate) enum Writer {
    File(fn(&Film, &mut dyn Write, Progress) -> io::Result<()>),
    /// A file that may hold several films.
    Joined(fn(Films, &mut dyn Write, Progress) -> io::Result<()>),
    Sequence(fn(&Film, Save) -> io::Result<()>),
    /// It has text in place of pictures.
    Transcript,
}

/// What a format's files are made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    Pixels,
    Vectors,
    Video,
    Subtitles,
    Text,
}

/// What a format does with a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Grids {
    Ignored,
    /// It is one cropped figure.
    OneFigure,
    Figures,
    /// It has sheets of paper, and still counts each position as a frame.
    Sheets,
}

#[derive(Clone, Copy)]
pub(crate) struct Abilities {
    pub writer: Writer,
    pub medium: Medium,
    pub clock: Clock,
    pub most_frames: u128,
    pub has_transparency: bool,
    /// Whether it can play more than once.
    pub loops: bool,
    pub grids: Grids,
}

impl Format {
    pub(crate) fn abilities(self) -> Abilities {
        use Medium::{Pixels, Subtitles, Text, Vectors, Video};
        use Writer::{File, Joined, Sequence, Transcript};
        let of = |writer, medium, clock| Abilities {
            writer,
            medium,
            clock,
            most_frames: u128::MAX,
            has_transparency: true,
            loops: false,
            grids: Grids::Ignored,
        };
        match self {
            Self::Gif => of(File(gif::write), Pixels, Clock::Delays).looping(),
            Self::Apng => {
                of(File(apng::write), Pixels, Clock::Delays).looping().up_to(1_000_000_000)
            }
            Self::Png => {
                of(File(png::write_still), Pixels, Clock::Pages).with(Grids::OneFigure).up_to(1)
            }
            Self::PngSequence => {
                of(Sequence(png::write_sequence), Pixels, Clock::Pages).with(Grids::Figures)
            }
            Self::Svg => of(File(svg_animation::write), Vectors, Clock::Exact)
                .looping()
                .with(Grids::OneFigure)
                .up_to(MOST_IN_MEMORY),
            Self::SvgSequence => {
                of(Sequence(svg::write_sequence), Vectors, Clock::Pages).with(Grids::Figures)
            }
            Self::Pdf => of(Joined(pdf::write), Vectors, Clock::Pages)
                .with(Grids::Sheets)
                .up_to(MOST_IN_MEMORY),
            Self::Html => {
                of(Joined(web::player::write), Vectors, Clock::Exact).up_to(MOST_IN_MEMORY)
            }
            Self::Mp4 => of(Joined(video::write_mp4), Video, Clock::Video).opaque(),
            Self::Webm => of(Joined(video::write_webm), Video, Clock::Video),
            Self::Pptx => {
                of(Joined(pptx::write), Vectors, Clock::Stills).with(Grids::Figures).up_to(2000)
            }
            Self::Vtt => of(Joined(subtitles::write_vtt), Subtitles, Clock::Video),
            Self::Srt => of(Joined(subtitles::write_srt), Subtitles, Clock::Video),
            Self::Ascii => of(Transcript, Text, Clock::Stills).with(Grids::Figures),
        }
    }

    pub(crate) fn of_extension(extension: &str) -> Result<Self, crate::support::Error> {
        match extension.to_ascii_lowercase().as_str() {
            "txt" | "text" => Ok(Self::Ascii),
            "htm" => Ok(Self::Html),
            name => name.parse(),
        }
    }

    /// Whether one file can hold [several animations](crate::Animation::followed_by).
    pub fn can_join(self) -> bool {
        matches!(self.abilities().writer, Writer::Joined(_))
    }

    /// Whether each frame is a file of its own.
    pub fn is_sequence(self) -> bool {
        matches!(self.abilities().writer, Writer::Sequence(_))
    }
}

impl Abilities {
    fn up_to(self, most_frames: u128) -> Self {
        Self { most_frames, ..self }
    }

    fn with(self, grids: Grids) -> Self {
        Self { grids, ..self }
    }

    fn looping(self) -> Self {
        Self { loops: true, ..self }
    }

    fn opaque(self) -> Self {
        Self { has_transparency: false, ..self }
    }
}
