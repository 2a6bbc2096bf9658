//! A form in one ink, painted once and then only copied.

use super::mask::Mask;
use super::{CLEAR, Palette};
use crate::scene::{Area, Font, Form, Ink};

pub(super) struct Sprite {
    /// Where the sprite lies, relative to the shape's place.
    pub area: Area,
    /// Palette indices. If there are fewer rows than the area has, the middle one repeats.
    pixels: Vec<u8>,
    rows: i32,
}

impl Sprite {
    pub fn new(form: Form, ink: Ink, font: &Font, palette: &Palette) -> Self {
        let Mask { area, coverage } = Mask::new(form, font);
        let pixels = coverage
            .iter()
            .map(|&covered| palette.index(ink, covered))
            .collect();
        Self {
            area,
            pixels,
            rows: coverage.height() as i32,
        }
    }

    /// Copies the sprite, lying at `place`, onto the `pixels` of `window`.
    pub fn stamp(&self, place: Area, window: Area, pixels: &mut [u8]) {
        let Some(common) = place.intersection(window) else {
            return;
        };
        let width = common.width as usize;
        for y in common.y..common.bottom() {
            let from = self.stored_row(y - place.y) * place.width + common.x - place.x;
            let to = (y - window.y) * window.width + common.x - window.x;
            let source = &self.pixels[from as usize..][..width];
            for (pixel, &index) in pixels[to as usize..][..width].iter_mut().zip(source) {
                // Arithmetic rather than a branch, so that the loop is vectorised.
                *pixel = index | (*pixel & u8::from(index == CLEAR).wrapping_neg());
            }
        }
    }

    fn stored_row(&self, row: i32) -> i32 {
        row.min((self.rows / 2).max(row - (self.area.height - self.rows)))
    }
}
