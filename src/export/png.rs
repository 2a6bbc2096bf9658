//! Indexed PNG: a still, or a file for each frame.

use std::io::{self, Write};

use super::Film;
use super::film::Save;
use crate::picture::Stage;
use crate::raster::{Deflater, Palette, SpriteSheet};
use crate::support::Progress;

pub(super) fn write_still(film: &Film, out: &mut dyn Write, _: Progress) -> io::Result<()> {
    let sheet = SpriteSheet::new(&film.stage, true);
    out.write_all(&file(film, 0, &mut deflater(&sheet))?)
}

pub(super) fn write_sequence(film: &Film, save: Save) -> io::Result<()> {
    let sheet = SpriteSheet::new(&film.stage, true);
    film.encode(
        || {
            let mut deflater = deflater(&sheet);
            move |page| save(page, &file(film, page, &mut deflater)?)
        },
        |_, saved| saved,
    )
}

fn deflater<'a>(sheet: &'a SpriteSheet) -> Deflater<'a> {
    let depth =
        if sheet.palette.colors.len() <= 16 { png::BitDepth::Four } else { png::BitDepth::Eight };
    Deflater::new(sheet, depth)
}

fn file(film: &Film, page: u128, deflater: &mut Deflater) -> io::Result<Vec<u8>> {
    let (stage, palette) = (deflater.painter.stage, deflater.painter.palette);
    let layers = deflater.painter.layers(&film.scene(page));
    let mut bytes = Vec::new();
    let mut writer = encoder(stage, palette, deflater.depth, film.description(page), &mut bytes)?
        .write_header()
        .map_err(to_io)?;
    writer
        .write_chunk(png::chunk::IDAT, &deflater.compress(&layers, stage.bounds))
        .map_err(to_io)?;
    writer.finish().map_err(to_io)?;
    Ok(bytes)
}

pub(super) fn encoder<W: Write>(
    stage: &Stage,
    palette: &Palette,
    depth: png::BitDepth,
    description: String,
    out: W,
) -> io::Result<png::Encoder<'static, W>> {
    let mut encoder = png::Encoder::new(out, stage.bounds.width as u32, stage.bounds.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(depth);
    encoder.set_palette(palette.rgb());
    if stage.is_transparent() {
        encoder.set_trns(palette.colors.iter().map(|color| color.rgba()[3]).collect::<Vec<_>>());
    }
    encoder.add_itxt_chunk("Description".into(), description).map_err(to_io)?;
    Ok(encoder)
}

pub(super) fn to_io(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
