//! GIF: each frame is the patch that turns the one before into it.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

use gif::{DisposalMethod, Encoder, EncodingError, Extension, Repeat};
use rustc_hash::FxHashMap;

use super::Film;
use super::workers::FramePair;
use crate::raster::{CLEAR, Layers, Lzw, Painter, Patch, Patcher, SpriteSheet};
use crate::story::Frame;
use crate::support::Progress;

const CENTISECONDS: u128 = 100;
/// So many frames of up to so many bytes are remembered, which keeps memory flat.
const MOST_KNOWN_FRAMES: usize = 2048;
const LARGEST_KNOWN_FRAME: usize = 2000;

/// The small disks make the same few moves again and again.
type KnownFrames = Mutex<FxHashMap<Patch, Arc<gif::Frame<'static>>>>;

pub(super) fn write(film: &Film, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
    let (stage, sheet, known) =
        (&film.stage, SpriteSheet::new(&film.stage, false), Mutex::default());
    let (width, height) = (stage.bounds.width as u16, stage.bounds.height as u16);
    let mut encoder = Encoder::new(out, width, height, &sheet.palette.rgb()).map_err(to_io)?;
    // The count in the file is of repeats, not of plays.
    let repeat = film.plays.map_or(Repeat::Infinite, |plays| Repeat::Finite(plays.get() - 1));
    encoder.set_repeat(repeat).map_err(to_io)?;
    encoder
        .write_raw_extension(Extension::Comment.into(), &[film.summary().as_bytes()])
        .map_err(to_io)?;

    film.encode(
        || {
            let (mut encoder, mut frames) = (
                FrameEncoder {
                    patcher: Patcher::new(Painter::new(&sheet)),
                    lzw: Lzw::new(),
                    known: &known,
                },
                FramePair::default(),
            );
            move |page| {
                let (before, after) = frames.advance_to(page, film, &mut encoder.patcher.painter);
                encoder.encode(before, after)
            }
        },
        |page, encoded| {
            for delay in delays(film.timeline.frame(page)) {
                let frame = gif::Frame {
                    delay,
                    buffer: encoded.buffer[..].into(),
                    palette: None,
                    ..*encoded
                };
                encoder.write_lzw_pre_encoded_frame(&frame).map_err(to_io)?;
            }
            progress(1)
        },
    )?;
    encoder.into_inner().map(drop).map_err(to_io)
}

struct FrameEncoder<'a> {
    patcher: Patcher<'a>,
    lzw: Lzw,
    known: &'a KnownFrames,
}

impl FrameEncoder<'_> {
    fn encode(&mut self, before: Option<&Layers>, after: &Layers) -> Arc<gif::Frame<'static>> {
        // A transparent pixel cannot erase, so with no background every frame is drawn afresh.
        let afresh = self.patcher.painter.stage.is_transparent();
        let patch = Patch::new(before.filter(|_| !afresh), after, &self.patcher.painter);
        let known = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(frame) = known().get(&patch).filter(|_| before.is_some()) {
            return Arc::clone(frame);
        }
        let (runs, largest_index) = self.patcher.runs(&patch);
        let frame = Arc::new(gif::Frame {
            left: patch.area.x as u16,
            top: patch.area.y as u16,
            width: patch.area.width as u16,
            height: patch.area.height as u16,
            dispose: if afresh { DisposalMethod::Background } else { DisposalMethod::Keep },
            transparent: (afresh || before.is_some()).then_some(CLEAR),
            buffer: self.lzw.compress(runs, largest_index).into(),
            ..gif::Frame::default()
        });
        if before.is_some() && frame.buffer.len() <= LARGEST_KNOWN_FRAME {
            let mut known = known();
            if known.len() == MOST_KNOWN_FRAMES {
                known.clear();
            }
            known.insert(patch, Arc::clone(&frame));
        }
        frame
    }
}

/// A delay has 16 bits, so a longer frame is stored several times.
fn delays(frame: Frame) -> impl Iterator<Item = u16> {
    let delay = frame.delay(CENTISECONDS);
    let copies = delay.div_ceil(u16::MAX.into());
    (0..copies).map(move |copy| ((delay + copy) / copies) as u16)
}

/// How many frames the file has, with the copies of long ones. It takes time for each frame.
pub(crate) fn stored_frames(film: &Film) -> usize {
    film.timeline.frames().flat_map(delays).count()
}

fn to_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
