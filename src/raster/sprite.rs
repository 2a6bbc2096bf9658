//! A form in one paint, painted once and then only copied.

use std::ops::Range;

use super::Palette;
use super::mask::Mask;
use super::palette::Ramp;
use crate::drawing::{Area, PaintId};

pub(super) struct Sprite<'a> {
    palette: &'a Palette,
    ramp: &'a Ramp,
    /// Where the sprite lies, relative to the shape's place.
    pub area: Area,
    /// The stretches of each row. If there are fewer rows than the area has, the middle one repeats.
    rows: Vec<Range<usize>>,
    stretches: Vec<Stretch>,
}

/// Neighbouring pixels that are covered by one step of the ramp.
struct Stretch {
    start: u16,
    end: u16,
    step: u8,
}

impl<'a> Sprite<'a> {
    pub fn new(Mask { area, coverage }: Mask, paint: PaintId, palette: &'a Palette) -> Self {
        let ramp = palette.ramp(paint);
        let steps: [u8; 256] = std::array::from_fn(|covered| ramp.step(covered as u8));
        let rows = Vec::with_capacity(coverage.height() as usize);
        let mut sprite = Self { palette, ramp, area, rows, stretches: Vec::new() };
        for row in coverage.chunks(area.width as usize) {
            sprite.add_row(row, &steps);
        }
        // The mask of an arc reaches up to its control points, and every patch would too.
        if sprite.rows.len() == area.height as usize {
            let blank = sprite.rows.iter().position(|row| !row.is_empty()).unwrap_or(0);
            sprite.rows.drain(..blank);
            sprite.area.cut_top(blank as i32);
        }
        sprite
    }

    fn add_row(&mut self, coverage: &[u8], steps: &[u8; 256]) {
        let step = |covered: u8| steps[usize::from(covered)];
        let (first, mut start) = (self.stretches.len(), 0);
        for run in coverage.chunk_by(|&a, &b| a == b || step(a) == step(b)) {
            let (end, step) = (start + run.len() as u16, step(run[0]));
            self.stretches.extend((step > 0).then_some(Stretch { start, end, step }));
            start = end;
        }
        self.rows.push(first..self.stretches.len());
    }

    /// Copies the sprite, lying at `place`, onto the `pixels` of `window`.
    #[inline]
    pub fn stamp(&self, place: Area, window: Area, pixels: &mut [u8]) {
        let Some(common) = place.intersection(window) else {
            return;
        };
        let (left, right) = ((common.x - place.x) as usize, (common.right() - place.x) as usize);
        let full = self.ramp.step(u8::MAX);
        for y in common.y..common.bottom() {
            let target =
                &mut pixels[((y - window.y) * window.width + common.x - window.x) as usize..];
            for &Stretch { start, end, step } in self.row(y - place.y) {
                let (start, end) = (usize::from(start).max(left), usize::from(end).min(right));
                if start >= end {
                    continue;
                }
                match &mut target[start - left..end - left] {
                    [pixel] => *pixel = self.palette.blend(self.ramp, step, *pixel),
                    pixels if step == full => pixels.fill(self.ramp.solid),
                    pixels => {
                        for pixel in pixels {
                            *pixel = self.palette.blend(self.ramp, step, *pixel);
                        }
                    }
                }
            }
        }
    }

    /// The rows of the picture that it may make unlike the row above, when it lies at `place`.
    pub fn edges(&self, place: Area) -> [Range<i32>; 2] {
        let stored = self.rows.len() as i32;
        let (above, below) = (stored / 2, (stored - 1) / 2);
        [place.y..place.y + above + 1, place.bottom() - below..place.bottom() + 1]
    }

    fn row(&self, y: i32) -> &[Stretch] {
        let stored = self.rows.len() as i32;
        let row = y.min((stored / 2).max(y - (self.area.height - stored)));
        &self.stretches[self.rows[row as usize].clone()]
    }
}
