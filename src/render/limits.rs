//! What one file can hold: how many frames, and which parts can be joined.

use super::draft::Draft;
use crate::export::{Film, Format, Grids};
use crate::support::{Error, counted, grouped};

impl Draft {
    pub fn check_length(&self) -> Result<(), Error> {
        let (format, abilities) = (self.format, self.format.abilities());
        if let Some(film) = self.film().filter(|film| film.stage.is_grid && film.page_count() > 1)
            && abilities.grids == Grids::OneFigure
        {
            return Err(Error::new(
                format!(
                    "{} positions do not go in one figure of {}",
                    grouped(film.timeline.frame_count()),
                    counted(film.stage.cell_count(), "cell")
                ),
                format!(
                    "write a sequence with -o figure-%d.{format}, a deck with -o deck.pptx or a PDF, or choose positions with --at or --range"
                ),
            ));
        }
        self.check_frames(self.frame_count())
    }

    pub fn check_frames(&self, frames: u128) -> Result<(), Error> {
        let (format, most) = (self.format, self.format.abilities().most_frames);
        let hint = match most {
            _ if frames <= most => return Ok(()),
            1 => {
                "pick one with --at K, number them with -o frames/ or -o step_%03d.png, \
                  set them side by side with --grid 4x2, or animate them with -o out.gif"
            }
            _ => "narrow them with --range, --every, --duration or --depth",
        };
        Err(Error::new(
            format!(
                "{} frames do not go in one {format} file, which holds {}",
                grouped(frames),
                grouped(most)
            ),
            hint,
        ))
    }

    /// Checks that `next` can follow it in one file.
    pub fn check_join(&self, next: &Self) -> Result<(), Error> {
        let format = self.format;
        let Some((film, other)) =
            self.film().zip(next.film()).filter(|_| format.can_join() && format == next.format)
        else {
            return Err(Error::new(
                format!("{} cannot follow {format} in one file", next.format),
                "write every part as pptx, pdf, html, mp4, webm, vtt or srt",
            ));
        };
        let size = |film: &Film| match film.stage.paper {
            Some([width, height]) => format!("{width:.0}x{height:.0} points"),
            None => format!("{}x{}", film.stage.bounds.width, film.stage.bounds.height),
        };
        let ground = |film: &Film| {
            if film.stage.is_transparent() { "transparent" } else { "opaque" }.to_owned()
        };
        let size_hint = match [film, other].map(|film| film.stage.paper.is_some()) {
            [true, true] => "give every part the same --paper",
            [false, false] => "give every part the same --size",
            _ => "give the part that is on paper, as a grid is by default, paper = \"none\"",
        };
        let traits = [
            (true, [film, other].map(size), size_hint),
            (
                format == Format::Webm,
                [film, other].map(ground),
                "give every part the same --background",
            ),
        ];
        match traits.into_iter().find(|(matters, [first, other], _)| *matters && first != other) {
            Some((_, [first, other], hint)) => {
                Err(Error::new(format!("this part is {other}, but the first is {first}"), hint))
            }
            None => Ok(()),
        }
    }
}
