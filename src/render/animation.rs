//! The library's front door: validate, count, write.

use std::fmt;
use std::io::{self, Write};
use std::time::Duration;

use image::RgbaImage;

use super::draft::Draft;
use super::fit;
use super::options::Options;
use crate::export::Format;
use crate::puzzle::Trace;
use crate::raster::{Painter, SpriteSheet};
use crate::story::{Beat, Event, Frame};
use crate::support::Error;

/// A trace, laid out and timed for one format, and ready to write.
///
/// ```
/// use hanoi::{Animation, Format, Motion, Options, Puzzle, Theme};
///
/// let trace = Puzzle::classic(3)?.solve()?;
/// let options = Options::default().size(640, 360).theme(Theme::Dark).motion(Motion::Step);
/// let animation = Animation::new(&trace, Format::Gif, &options)?;
/// assert_eq!(animation.frame_count(), 8);
///
/// let mut gif = Vec::new();
/// animation.write(&mut gif)?;
/// assert!(gif.starts_with(b"GIF89a"));
///
/// let last: image::RgbaImage = animation.frame(7).unwrap();
/// assert_eq!(last.dimensions(), (640, 360));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Animation {
    /// One, unless others were joined to it.
    parts: Vec<Draft>,
    is_fitted: bool,
}

impl Animation {
    /// Checks the options and lays the picture out. Frames are drawn only when they are written,
    /// or to measure a file for [`Options::fit`].
    pub fn new(trace: &Trace, format: Format, options: &Options) -> Result<Self, Error> {
        Self::new_with_progress(trace, format, options, |_| Ok(()))
    }

    /// Like [`Self::new`], telling `progress` how many more frames have been drawn to measure the
    /// file. An error from it stops the work.
    pub(crate) fn new_with_progress(
        trace: &Trace,
        format: Format,
        options: &Options,
        mut progress: impl FnMut(u64) -> io::Result<()>,
    ) -> Result<Self, Error> {
        let draft = match options.host {
            Some(host) if !matches!(format, Format::Ascii | Format::Vtt | Format::Srt) => {
                fit::to_host(host, trace, format, options, &mut progress)?
            }
            _ => Draft::new(trace, format, options)?,
        };
        draft.check_length()?;
        Ok(Self { parts: vec![draft], is_fitted: options.host.is_some() })
    }

    /// This animation and then `next`, as one file of a format that [can join](Format::can_join)
    /// them. They must have one size. A video takes the higher of their rates. Each new title
    /// begins a section.
    ///
    /// ```
    /// use hanoi::{Animation, Format, Options, Puzzle};
    ///
    /// let part = |disks, title| {
    ///     Animation::new(&Puzzle::classic(disks)?.solve()?, Format::Pptx, &Options::default().title(title))
    /// };
    /// let lecture = part(1, "One disk")?.followed_by(part(2, "Two disks")?)?;
    /// assert_eq!(lecture.frame_count(), 2 + 4);
    /// # Ok::<(), hanoi::Error>(())
    /// ```
    pub fn followed_by(mut self, mut next: Self) -> Result<Self, Error> {
        if self.is_fitted || next.is_fitted {
            return Err(Error::new(
                "--fit measures one part, and not the file that joins them",
                "leave it out",
            ));
        }
        let fps = self.parts[0].timeline().fps().max(next.parts[0].timeline().fps());
        self.parts.iter_mut().chain(&mut next.parts).for_each(|part| part.match_rate(fps));
        let frames = self.frame_count().saturating_add(next.frame_count());
        let (first, other) = (&mut self.parts[0], &mut next.parts[0]);
        first.check_join(other)?;
        first.check_frames(frames)?;
        first.notes.append(&mut other.notes);
        first.ignored.retain(|flag| other.ignored.contains(flag));
        self.parts.append(&mut next.parts);
        Ok(self)
    }

    /// How many frames there are. A figure with a grid is one frame, but a PDF has one for each
    /// position.
    pub fn frame_count(&self) -> u128 {
        self.parts.iter().map(Draft::frame_count).sum()
    }

    /// How long one play lasts, up to [`Duration::MAX`].
    pub fn duration(&self) -> Duration {
        let seconds = self.parts.iter().map(|part| part.timeline().seconds());
        Duration::try_from_secs_f64(seconds.sum()).unwrap_or(Duration::MAX)
    }

    /// Where the result differs from what was asked for, in words for the user.
    pub fn warnings(&self) -> &[String] {
        &self.parts[0].notes
    }

    /// The settings that have no effect on this output, each by the name of its flag.
    pub(crate) fn ignored(&self) -> &[&'static str] {
        &self.parts[0].ignored
    }

    /// How long a frame is shown, in whole milliseconds that add up to [`Self::duration`]; `None`
    /// past the end.
    pub fn delay(&self, index: u128) -> Option<Duration> {
        Some(Duration::from_millis(self.timed(index)?.1.delay(1000) as u64))
    }

    /// The move, position, caption and description of a frame, or of its first cell.
    pub(crate) fn facts(&self, index: u128) -> Option<serde_json::Value> {
        let (part, page) = self.part_at(index)?;
        let mut beat = self.beat(index)?;
        // A disk in flight is counted where it last rested.
        if let (Event::Move(made), Some(_)) = (beat.event, self.timed(index)?.1.flight) {
            beat.position.shift(made.reversed());
        }
        Some(part.narrator().facts(&beat, part.film()?.description(page)))
    }

    /// A frame of text as a terminal plays it: any title, the canvas and the caption.
    pub(crate) fn screen(&self, index: u128) -> Option<String> {
        let (text, beat) = (self.parts[0].transcript()?, self.beat(index)?);
        Some(text.heading() + &text.canvas(&beat) + &text.narrator.caption(&beat))
    }

    fn beat(&self, index: u128) -> Option<Beat<'_>> {
        let (part, frame) = self.timed(index)?;
        Some(part.narrator().script.beat(frame.beat))
    }

    fn timed(&self, index: u128) -> Option<(&Draft, Frame)> {
        let (part, index) = self.part_at(index)?;
        Some((part, part.timeline().frame(index * part.positions_per_frame())))
    }

    /// The part that has a frame, and the frame's index in it.
    fn part_at(&self, mut index: u128) -> Option<(&Draft, u128)> {
        for part in &self.parts {
            match index.checked_sub(part.frame_count()) {
                Some(later) => index = later,
                None => return Some((part, index)),
            }
        }
        None
    }

    /// The pixels of a frame, as a PNG of it has them; `None` past the end, or for
    /// [`Format::Ascii`].
    pub fn frame(&self, index: u128) -> Option<RgbaImage> {
        let (part, index) = self.part_at(index)?;
        let film = part.film()?;
        let (stage, sheet) = (&film.stage, SpriteSheet::new(&film.stage, true));
        let page = index * part.positions_per_frame() / stage.cell_count();
        let pixels = Painter::new(&sheet).rgba(&film.scene(page));
        RgbaImage::from_raw(stage.bounds.width as u32, stage.bounds.height as u32, pixels)
    }

    /// Writes the file, for any format but a sequence. The output is buffered and flushed.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        self.write_with_progress(out, |_| Ok(()))
    }

    /// Like [`Self::write`], telling `progress` how many more frames are done each time.
    /// An error from it stops the work and is returned.
    pub(crate) fn write_with_progress(
        &self,
        out: impl Write,
        mut progress: impl FnMut(u64) -> io::Result<()>,
    ) -> io::Result<()> {
        Draft::write(&self.parts, out, &mut progress)
    }

    /// Calls `save` with the index and bytes of each file of a [sequence](Format::is_sequence),
    /// from several threads and in no fixed order. An error from it stops the work and is returned.
    pub fn write_sequence(
        &self,
        save: impl Fn(u128, &[u8]) -> io::Result<()> + Sync,
    ) -> io::Result<()> {
        self.parts[0].write_sequence(&save)
    }
}

impl fmt::Debug for Animation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Animation");
        fields
            .field("format", &self.parts[0].format)
            .field("frames", &self.frame_count())
            .finish_non_exhaustive()
    }
}
