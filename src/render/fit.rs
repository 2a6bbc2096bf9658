//! Meeting a host's limits by giving up as little as will do.

use std::cell::Cell;
use std::io::{self, Write};

use super::draft::Draft;
use super::options::Options;
use crate::export::{Format, Host, Limit, Medium, gif_frames};
use crate::picture::SMALLEST_SIZE;
use crate::puzzle::Trace;
use crate::story::Motion;
use crate::support::{Error, Progress, grouped};

/// The rates to fall back on. Their frames last whole centiseconds, or nearly, so a GIF does not
/// judder. Below the last, motion no longer looks smooth.
const SLOWER_FPS: [u32; 7] = [50, 33, 25, 20, 14, 12, 10];
/// Video is measured by encoding all of it, which for more frames would take minutes a round.
const MOST_VIDEO_FRAMES: u128 = 10_000;

pub(crate) fn to_host(
    host: Host,
    trace: &Trace,
    format: Format,
    wanted: &Options,
    progress: Progress,
) -> Result<Draft, Error> {
    if format.is_sequence() {
        return Err(Error::new(
            "--fit measures one file, not a sequence",
            "write a .gif, or leave out --fit",
        ));
    }
    let mut fitting =
        Fitting { trace, format, wanted_size: wanted.appearance.size, options: wanted.clone() };
    let mut draft = fitting.draft()?;
    let limits = host.limits(format);
    if format.abilities().medium == Medium::Video
        && !limits.is_empty()
        && draft.frame_count() > MOST_VIDEO_FRAMES
    {
        return Err(Error::new(
            format!("--fit measures video of up to {} frames", grouped(MOST_VIDEO_FRAMES)),
            "shorten it with --duration or --range",
        ));
    }
    let first = Summary::of(&draft);
    let ignored = std::mem::take(&mut draft.ignored);
    while let Some((limit, excess)) = fitting.first_excess(limits, &draft, progress)? {
        if !fitting.give_up(limit, excess, &draft) {
            return Err(Error::new(
                format!("even the first and last positions are too much for {host}"),
                "use a smaller --size",
            ));
        }
        draft = fitting.draft()?;
    }
    draft.ignored = ignored;
    let losses = first.losses(&Summary::of(&draft));
    if !losses.is_empty() {
        draft.notes.push(format!("to fit {host}, gave up {}", losses.join(", and ")));
    }
    draft.notes.extend(host.objection(format, draft.frame_count() > 1));
    Ok(draft)
}

struct Fitting<'a> {
    trace: &'a Trace,
    format: Format,
    wanted_size: Option<(u32, u32)>,
    options: Options,
}

impl Fitting<'_> {
    fn draft(&self) -> Result<Draft, Error> {
        Draft::new(self.trace, self.format, &self.options)
    }

    /// The first limit that the draft is over, and how many times over.
    fn first_excess(
        &self,
        limits: &[Limit],
        draft: &Draft,
        progress: Progress,
    ) -> Result<Option<(Limit, f64)>, Error> {
        let (width, height) = size(draft);
        let pixels = u128::from(width * height);
        let frames = match (self.format, draft.frame_count(), draft.film()) {
            (Format::Gif, ..=10_000, Some(film)) => gif_frames(film) as u128,
            (_, frames, _) => frames,
        };
        for &limit in limits {
            let excess = match limit {
                Limit::Pixels(most) => pixels as f64 / most as f64,
                Limit::Frames(most) => frames as f64 / most as f64,
                Limit::PixelsTimesFrames(most) => frames as f64 * pixels as f64 / most as f64,
                Limit::Bytes(most) => self.bytes_over(most, draft, progress)?,
            };
            if excess > 1.0 {
                return Ok(Some((limit, excess)));
            }
        }
        Ok(None)
    }

    /// Writes the file as far as the limit, and estimates the rest.
    fn bytes_over(&self, most: u128, draft: &Draft, progress: Progress) -> Result<f64, Error> {
        let frames = draft.frame_count();
        // No frame takes less than a byte, and a single PNG is refused for other reasons.
        let most_frames = self.format.abilities().most_frames.min(most);
        if frames > most_frames {
            return Ok(if most_frames == 1 { 0.0 } else { frames as f64 / most_frames as f64 });
        }
        let (bytes, mut done, mut stop) = (Cell::new(0), 0, Ok(()));
        // Another error, such as a missing ffmpeg, is reported when the file is written.
        let _ = Draft::write(std::slice::from_ref(draft), Counter(&bytes), &mut |more| {
            done += more;
            stop = progress(more);
            if stop.is_err() || bytes.get() > most {
                Err(io::ErrorKind::Other.into())
            } else {
                Ok(())
            }
        });
        stop.map_err(|cause| {
            Error::new(format!("--fit was stopped: {cause}"), "nothing was written")
        })?;
        let share = bytes.get() as f64 / most as f64;
        // The margin covers the error of the estimate, which saves a round.
        Ok(if share > 1.0 { 1.03 * share * frames as f64 / done.max(1) as f64 } else { share })
    }

    /// Gives up the least valuable thing that helps: size, then in-between frames, then positions.
    fn give_up(&mut self, limit: Limit, excess: f64, draft: &Draft) -> bool {
        let timeline = draft.timeline();
        let has_shrunk = match limit {
            Limit::Pixels(_) => return self.shrink(draft, excess.sqrt(), 0),
            Limit::Frames(_) => false,
            Limit::PixelsTimesFrames(_) => self.shrink(draft, excess.sqrt(), 320),
            Limit::Bytes(_) if self.format.abilities().medium == Medium::Vectors => false,
            // Compressed size follows the length of edges, not the area.
            Limit::Bytes(_) => self.shrink(draft, excess, 640),
        };
        if has_shrunk {
            return true;
        }
        let (timing, pictures) = (&mut self.options.timing, timeline.picture_count());
        if timeline.is_smooth() {
            match SLOWER_FPS.into_iter().find(|&fps| fps < timeline.fps()) {
                Some(fps) => timing.fps = Some(fps),
                None => timing.motion = Some(Motion::Step),
            }
            // Fewer frames may leave room for some of the size again.
            self.options.appearance.size = self.wanted_size;
        } else if pictures > 2 {
            timing.most_pictures =
                Some(((pictures as f64 / excess + 1e-6) as u128).clamp(2, pictures - 1));
            timing.motion = Some(Motion::Step);
        }
        timeline.is_smooth() || pictures > 2
    }

    /// Divides the size by up to `divisor`, as far as the longer side stays `floor` and all still
    /// fits. For the sake of motion, it loses no label either.
    fn shrink(&mut self, draft: &Draft, divisor: f64, floor: u32) -> bool {
        let (width, height) = size(draft);
        let longer = width.max(height);
        let target = ((f64::from(longer) / divisor) as u32).min(longer - 1).max(floor);
        let texts = |draft: &Draft| draft.film().map_or(0, |film| film.scene(0).texts.len());
        let least_texts = if floor > 0 && draft.timeline().is_smooth() { texts(draft) } else { 0 };
        let smaller = (target..longer).step_by(8).find_map(|side| {
            let size = [width, height].map(|old| old * side / longer);
            let options = self
                .options
                .clone()
                .size(size[0].max(SMALLEST_SIZE.0), size[1].max(SMALLEST_SIZE.1));
            let trial = Draft::new(self.trace, self.format, &options).ok()?;
            (trial.notes.len() <= draft.notes.len() && texts(&trial) >= least_texts)
                .then_some(options)
        });
        smaller.map(|options| self.options = options).is_some()
    }
}

fn size(draft: &Draft) -> (u32, u32) {
    let bounds = draft.film().map(|film| film.stage.bounds);
    bounds.map_or((0, 0), |bounds| (bounds.width as u32, bounds.height as u32))
}

/// What can be given up.
struct Summary {
    smooth_fps: Option<u32>,
    size: (u32, u32),
    pictures: u128,
}

impl Summary {
    fn of(draft: &Draft) -> Self {
        let timeline = draft.timeline();
        Self {
            smooth_fps: timeline.is_smooth().then(|| timeline.fps()),
            size: size(draft),
            pictures: timeline.picture_count(),
        }
    }

    fn losses(&self, kept: &Self) -> Vec<String> {
        let motion = match kept.smooth_fps {
            Some(fps) => format!("some in-between frames (now {fps} fps)"),
            None => "the in-between frames".into(),
        };
        let size = format!("size (now {}x{})", kept.size.0, kept.size.1);
        let positions =
            format!("positions (now {} of {})", grouped(kept.pictures), grouped(self.pictures));
        let losses = [
            (self.size != kept.size, size),
            (self.smooth_fps != kept.smooth_fps, motion),
            (self.pictures != kept.pictures, positions),
        ];
        losses.into_iter().filter_map(|(lost, words)| lost.then_some(words)).collect()
    }
}

struct Counter<'a>(&'a Cell<u128>);

impl Write for Counter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.set(self.0.get() + bytes.len() as u128);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
