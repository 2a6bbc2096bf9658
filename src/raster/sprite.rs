//! A form in one paint, painted once and then only copied.

use std::ops::Range;

use super::Palette;
use super::mask::Mask;
use super::run::run_length;
use crate::drawing::{Area, PaintId};

/// So many pixels that are all covered, or all bare, end a stretch of edge.
const LONG_RUN: usize = 10;

pub(super) struct Sprite {
    paint: PaintId,
    /// Where the sprite lies, relative to the shape's place.
    pub area: Area,
    /// The stretches of each row. If there are fewer rows than the area has, the middle one
    /// repeats.
    rows: Vec<Range<usize>>,
    stretches: Vec<Stretch>,
    /// For each pixel of an edge, its step on the paint's ramp.
    steps: Vec<u8>,
}

struct Stretch {
    columns: Range<usize>,
    /// Where its steps begin, unless it is solid.
    first_step: Option<usize>,
}

impl Sprite {
    pub fn new(Mask { area, mut coverage }: Mask, paint: PaintId, palette: &Palette) -> Self {
        let ramp = palette.ramp(paint);
        let rows = Vec::with_capacity(coverage.height() as usize);
        let mut sprite = Self { paint, area, rows, stretches: Vec::new(), steps: Vec::new() };
        coverage.iter_mut().for_each(|covered| *covered = ramp.step(*covered));
        for row in coverage.chunks(area.width as usize) {
            sprite.add_row(row, ramp.step(u8::MAX));
        }
        // The mask of an arc reaches up to its control points, and every patch would too.
        if sprite.rows.len() == area.height as usize {
            let blank = sprite.rows.iter().position(|row| !row.is_empty()).unwrap_or(0);
            sprite.rows.drain(..blank);
            sprite.area.cut_top(blank as i32);
        }
        sprite
    }

    fn add_row(&mut self, steps: &[u8], full: u8) {
        let (first, mut start) = (self.stretches.len(), 0);
        while start < steps.len() {
            let (step, end) = (steps[start], start + run_length(&steps[start..]));
            let is_long = end - start >= LONG_RUN;
            let edge = self.stretches[first..]
                .last_mut()
                .filter(|last| last.first_step.is_some() && last.columns.end == start);
            match edge {
                _ if step == 0 && (is_long || edge.is_none() || end == steps.len()) => {}
                _ if step == full && is_long => {
                    self.stretches.push(Stretch { columns: start..end, first_step: None })
                }
                Some(edge) => {
                    edge.columns.end = end;
                    self.steps.extend(&steps[start..end]);
                }
                None => {
                    self.stretches
                        .push(Stretch { columns: start..end, first_step: Some(self.steps.len()) });
                    self.steps.extend(&steps[start..end]);
                }
            }
            start = end;
        }
        self.rows.push(first..self.stretches.len());
    }

    /// Copies the sprite, lying at `place`, onto the `pixels` of `window`.
    #[inline]
    pub fn stamp(&self, place: Area, window: Area, pixels: &mut [u8], palette: &Palette) {
        let Some(common) = place.intersection(window) else {
            return;
        };
        let (left, right) = ((common.x - place.x) as usize, (common.right() - place.x) as usize);
        let ramp = palette.ramp(self.paint);
        let corner = ((common.y - window.y) * window.width + common.x - window.x) as usize;
        let rows = pixels[corner..].chunks_mut(window.width as usize);
        for (y, target) in (common.y - place.y..common.bottom() - place.y).zip(rows) {
            for Stretch { columns, first_step } in self.row(y) {
                let (start, end) = (columns.start.max(left), columns.end.min(right));
                if start >= end {
                    continue;
                }
                let target = &mut target[start - left..end - left];
                let Some(first_step) = first_step else {
                    target.fill(ramp.solid);
                    continue;
                };
                for (pixel, &step) in
                    target.iter_mut().zip(&self.steps[first_step + start - columns.start..])
                {
                    *pixel = palette.blend(ramp, step, *pixel);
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
