//! Animated PNG: each frame replaces the rectangle that changed, alpha included.

use std::io::{self, Write};

use png::chunk;

use super::Film;
use super::png::{encoder, to_io};
use super::workers::FramePair;
use crate::drawing::Area;
use crate::raster::{Deflater, SpriteSheet};
use crate::story::Frame;
use crate::support::Progress;

/// Fewer bits would be valid, but ffmpeg garbles the later frames of such a file.
const DEPTH: png::BitDepth = png::BitDepth::Eight;
/// The last two bytes of a frame's control chunk: no disposal, and no blending.
const KEEP_AND_REPLACE: [u8; 2] = [png::DisposeOp::None as u8, png::BlendOp::Source as u8];

pub(super) fn write(film: &Film, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
    let sheet = &SpriteSheet::new(&film.stage, true);
    let mut encoder = encoder(&film.stage, &sheet.palette, DEPTH, film.summary(), out)?;
    let plays = film.plays.map_or(0, |plays| plays.get().into());
    encoder.set_animated(film.timeline.frame_count() as u32, plays).map_err(to_io)?;
    let mut writer = encoder.write_header().map_err(to_io)?;

    // `png` cannot take pixels that are already compressed, so the frames' chunks are written here.
    let mut chunks: u32 = 0;

    film.encode(
        || {
            let (mut deflater, mut frames) = (Deflater::new(sheet, DEPTH), FramePair::default());
            move |page| {
                let (before, after) = frames.advance_to(page, film, &mut deflater.painter);
                let damage = deflater.painter.damage(before, after).into_iter();
                let area = damage.reduce(Area::union).unwrap_or(Area::new(0, 0, 1, 1));
                (area, deflater.compress(after, area))
            }
        },
        |page, (area, pixels)| {
            let frame = film.timeline.frame(page);
            writer.write_chunk(chunk::fcTL, &control(chunks, area, frame)).map_err(to_io)?;
            let (kind, data, numbered) = match chunks {
                0 => (chunk::IDAT, pixels, 1),
                _ => (chunk::fdAT, [&(chunks + 1).to_be_bytes(), &pixels[..]].concat(), 2),
            };
            chunks += numbered;
            writer.write_chunk(kind, &data).map_err(to_io)?;
            progress(1)
        },
    )?;
    writer.finish().map_err(to_io)
}

fn control(number: u32, area: Area, frame: Frame) -> Vec<u8> {
    let fraction = |unit: u16| Some([u16::try_from(frame.delay(unit.into())).ok()?, unit]);
    let delay = [1000, 100, 10, 1].into_iter().find_map(fraction).unwrap_or([u16::MAX, 1]);
    let place = [area.width, area.height, area.x, area.y].map(i32::to_be_bytes);
    [
        &number.to_be_bytes(),
        place.as_flattened(),
        delay.map(u16::to_be_bytes).as_flattened(),
        &KEEP_AND_REPLACE,
    ]
    .concat()
}
