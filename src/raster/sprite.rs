//! A form in one paint, painted once and then only copied.

use std::ops::Range;

use super::mask::Mask;
use super::palette::BlendTable;
use super::{CLEAR, Palette};
use crate::drawing::{Area, PaintId};

pub(super) struct Sprite<'a> {
    /// If there is a table, the rows hold its steps in place of palette indices.
    blend: Option<&'a BlendTable>,
    /// Where the sprite lies, relative to the shape's place.
    pub area: Area,
    /// If there are fewer rows than the area has, the middle one repeats.
    rows: Vec<Row>,
}

struct Row {
    pixels: Vec<u8>,
    /// The stretches that are not [`CLEAR`].
    inked: Vec<Range<usize>>,
}

impl<'a> Sprite<'a> {
    pub fn new(Mask { mut area, coverage }: Mask, paint: PaintId, palette: &'a Palette) -> Self {
        let shades: [u8; 256] = std::array::from_fn(|covered| palette.shade(paint, covered as u8));
        let shade = |&covered: &u8| shades[usize::from(covered)];
        let row = |coverage: &[u8]| Row::new(coverage.iter().map(shade).collect());
        let mut rows: Vec<Row> = coverage.chunks(area.width as usize).map(row).collect();
        // The mask of an arc reaches up to its control points, and every patch would too.
        if rows.len() == area.height as usize {
            let blank = rows
                .iter()
                .position(|row| !row.inked.is_empty())
                .unwrap_or(0);
            rows.drain(..blank);
            area.cut_top(blank as i32);
        }
        Self {
            blend: palette.blend(paint),
            area,
            rows,
        }
    }

    /// Copies the sprite, lying at `place`, onto the `pixels` of `window`.
    #[inline]
    pub fn stamp(&self, place: Area, window: Area, pixels: &mut [u8]) {
        let Some(common) = place.intersection(window) else {
            return;
        };
        let (left, right) = (
            (common.x - place.x) as usize,
            (common.right() - place.x) as usize,
        );
        for y in common.y..common.bottom() {
            let row = self.row(y - place.y);
            let target =
                &mut pixels[((y - window.y) * window.width + common.x - window.x) as usize..];
            for stretch in &row.inked {
                let (start, end) = (stretch.start.max(left), stretch.end.min(right));
                if start >= end {
                    continue;
                }
                let (target, source) = (
                    &mut target[start - left..end - left],
                    &row.pixels[start..end],
                );
                if let Some(table) = self.blend {
                    for (pixel, &step) in target.iter_mut().zip(source) {
                        *pixel = table[usize::from(step)][usize::from(*pixel)];
                    }
                } else {
                    target.copy_from_slice(source);
                }
            }
        }
    }

    fn row(&self, y: i32) -> &Row {
        let stored = self.rows.len() as i32;
        &self.rows[y.min((stored / 2).max(y - (self.area.height - stored))) as usize]
    }
}

impl Row {
    fn new(pixels: Vec<u8>) -> Self {
        let mut inked = Vec::new();
        let mut end = 0;
        while let Some(gap) = pixels[end..].iter().position(|&pixel| pixel != CLEAR) {
            let start = end + gap;
            end = start
                + pixels[start..]
                    .iter()
                    .take_while(|&&pixel| pixel != CLEAR)
                    .count();
            inked.push(start..end);
        }
        Self { pixels, inked }
    }
}
