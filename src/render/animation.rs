//! The library's front door: validate, count, write.

use std::fmt;
use std::io::{self, Write};
use std::time::Duration;

use image::RgbaImage;

use super::draft::Draft;
use super::fit;
use super::options::Options;
use crate::export::Format;
use crate::puzzle::{Position, Trace};
use crate::raster::{Painter, Palette};
use crate::story::{Beat, Frame};
use crate::support::Error;

/// A trace, laid out and timed for one format, and ready to write.
///
/// ```
/// use hanoi::{Animation, Format, Options, Puzzle, Theme};
///
/// let trace = Puzzle::classic(3)?.solve()?;
/// let options = Options::default().size(640, 360).theme(Theme::Dark);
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
pub struct Animation(Draft);

impl Animation {
    /// Checks the options and lays the picture out. Frames are drawn only when they are written,
    /// or to measure a file for [`Options::fit`].
    pub fn new(trace: &Trace, format: Format, options: &Options) -> Result<Self, Error> {
        Self::new_with_progress(trace, format, options, |_| Ok(()))
    }

    /// Like [`Self::new`], telling `progress` how many more frames have been drawn to measure the
    /// file. An error from it stops the work.
    pub fn new_with_progress(
        trace: &Trace,
        format: Format,
        options: &Options,
        mut progress: impl FnMut(u64) -> io::Result<()>,
    ) -> Result<Self, Error> {
        let draft = match options.host {
            Some(host) if format != Format::Ascii => {
                fit::to_host(host, trace, format, options, &mut progress)?
            }
            _ => Draft::new(trace, format, options)?,
        };
        draft.check_length()?;
        Ok(Self(draft))
    }

    /// How many frames there are. A figure with a grid is one frame, but a PDF has one for each position.
    pub fn frame_count(&self) -> u128 {
        self.0.frame_count()
    }

    /// How long one play lasts, up to [`Duration::MAX`].
    pub fn duration(&self) -> Duration {
        Duration::try_from_secs_f64(self.0.timeline().seconds()).unwrap_or(Duration::MAX)
    }

    /// Where the result differs from what was asked for, in words for the user.
    pub fn warnings(&self) -> &[String] {
        &self.0.notes
    }

    /// The settings that have no effect on this output, each by the name of its flag.
    pub fn ignored(&self) -> &[&'static str] {
        &self.0.ignored
    }

    /// How long a frame is shown, in whole milliseconds that add up to [`Self::duration`]; `None`
    /// past the end.
    pub fn delay(&self, index: u128) -> Option<Duration> {
        Some(Duration::from_millis(self.timed(index)?.delay(1000) as u64))
    }

    /// Where the disks last rested in a frame, or in its first cell; `None` past the end.
    pub fn position(&self, index: u128) -> Option<Position> {
        Some(self.beat(index)?.position)
    }

    /// What has last happened there, in the chosen language.
    pub fn caption(&self, index: u128) -> Option<String> {
        Some(self.0.narrator().caption(&self.beat(index)?))
    }

    fn beat(&self, index: u128) -> Option<Beat<'_>> {
        Some(self.0.narrator().script.beat(self.timed(index)?.beat))
    }

    fn timed(&self, index: u128) -> Option<Frame> {
        (index < self.frame_count()).then(|| {
            self.0
                .timeline()
                .frame(index * self.0.positions_per_frame())
        })
    }

    /// The pixels of a frame, as a PNG of it has them; `None` past the end, or for [`Format::Ascii`].
    pub fn frame(&self, index: u128) -> Option<RgbaImage> {
        let film = self.0.film().filter(|_| index < self.frame_count())?;
        let (stage, palette) = (&film.stage, Palette::new(&film.stage, true));
        let page = index * self.0.positions_per_frame() / stage.cell_count();
        let pixels = Painter::new(stage, &palette).rgba(&film.scene(page));
        RgbaImage::from_raw(
            stage.bounds.width as u32,
            stage.bounds.height as u32,
            pixels,
        )
    }

    /// Writes the file, for any format but a sequence. The output is buffered and flushed.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        self.write_with_progress(out, |_| Ok(()))
    }

    /// Like [`Self::write`], telling `progress` how many more frames are done each time.
    /// An error from it stops the work and is returned.
    pub fn write_with_progress(
        &self,
        out: impl Write,
        mut progress: impl FnMut(u64) -> io::Result<()>,
    ) -> io::Result<()> {
        self.0.write(out, &mut progress)
    }

    /// Calls `save` with the index and bytes of each file of a [sequence](Format::is_sequence),
    /// from several threads and in no fixed order. An error from it stops the work and is returned.
    pub fn write_sequence(
        &self,
        save: impl Fn(u128, &[u8]) -> io::Result<()> + Sync,
    ) -> io::Result<()> {
        self.0.write_sequence(&save)
    }
}

impl fmt::Debug for Animation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Animation");
        fields
            .field("format", &self.0.format)
            .field("frames", &self.frame_count())
            .finish_non_exhaustive()
    }
}
