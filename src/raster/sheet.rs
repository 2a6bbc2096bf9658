//! The sprites of one stage, which all threads share.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::Palette;
use super::mask::Masks;
use super::sprite::Sprite;
use crate::drawing::{Form, PaintId};
use crate::picture::Stage;

pub(crate) struct SpriteSheet<'a> {
    pub stage: &'a Stage,
    pub palette: Palette,
    made: Mutex<Made>,
}

#[derive(Default)]
struct Made {
    sprites: Vec<Arc<Sprite>>,
    numbers: FxHashMap<(Form, PaintId), u32>,
    masks: Masks,
}

impl<'a> SpriteSheet<'a> {
    /// Without `soft_alpha`, a pixel at the edge of a transparent background is all or nothing.
    pub fn new(stage: &'a Stage, soft_alpha: bool) -> Self {
        Self { stage, palette: Palette::new(stage, soft_alpha), made: Mutex::default() }
    }

    /// The sprite's index among `known`, which is brought up to date. It is the same on every
    /// thread.
    pub(super) fn number(&self, form: Form, paint: PaintId, known: &mut Vec<Arc<Sprite>>) -> u32 {
        let Made { sprites, numbers, masks } =
            &mut *self.made.lock().unwrap_or_else(PoisonError::into_inner);
        let number = *numbers.entry((form, paint)).or_insert_with(|| {
            sprites
                .push(Sprite::new(masks.of(form, &self.stage.fonts), paint, &self.palette).into());
            sprites.len() as u32 - 1
        });
        known.extend_from_slice(&sprites[known.len()..]);
        number
    }
}
