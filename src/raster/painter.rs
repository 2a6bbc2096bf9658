//! Painting any window of a scene from sprites.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::sprite::Sprite;
use super::{Palette, SpriteSheet};
use crate::drawing::{Area, Depth, Form, PaintId, changes};
use crate::picture::{Scene, Shape, Stage};

/// A scene with its sprites looked up, back to front.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Layers(Vec<Layer>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Layer {
    place: Area,
    sprite: u32,
    depth: Depth,
}

impl Layers {
    /// Only the layers that show in an area.
    pub fn touching(&self, area: Area) -> Self {
        let mut touching = Vec::with_capacity(8);
        touching.extend(self.0.iter().filter(|layer| layer.place.overlaps(area)));
        Self(touching)
    }

    pub fn places(&self) -> impl Iterator<Item = Area> {
        self.0.iter().map(|layer| layer.place)
    }
}

/// Each thread has one. It remembers sprites, never what it last drew.
pub(crate) struct Painter<'a> {
    pub stage: &'a Stage,
    pub palette: &'a Palette,
    sheet: &'a SpriteSheet<'a>,
    sprites: Vec<Arc<Sprite>>,
    sprite_of: FxHashMap<(Form, PaintId), u32>,
    backdrop: Vec<Layer>,
    /// The shapes that were last looked up. The next scene has most of them at the same index.
    recent: Vec<(Shape, Layer)>,
}

impl<'a> Painter<'a> {
    pub fn new(sheet: &'a SpriteSheet) -> Self {
        let stage = sheet.stage;
        let mut painter = Self {
            stage,
            palette: &sheet.palette,
            sheet,
            sprites: Vec::new(),
            sprite_of: FxHashMap::default(),
            backdrop: Vec::new(),

            recent: Vec::new(),
        };
        painter.backdrop = stage.backdrop.shapes.iter().map(|shape| painter.layer(shape)).collect();
        painter
    }

    fn layer(&mut self, &Shape { form, paint, depth, x, y, .. }: &Shape) -> Layer {
        let sprite = *self
            .sprite_of
            .entry((form, paint))
            .or_insert_with(|| self.sheet.number(form, paint, &mut self.sprites));
        let area = self.sprites[sprite as usize].area;
        Layer { place: Area { x: area.x + x, y: area.y + y, ..area }, sprite, depth }
    }

    pub fn layers(&mut self, scene: &Scene) -> Layers {
        self.recent.truncate(scene.shapes.len());
        for (index, shape) in scene.shapes.iter().enumerate() {
            match self.recent.get(index) {
                Some((recent, _)) if recent == shape => {}
                Some(_) => self.recent[index] = (*shape, self.layer(shape)),
                None => {
                    let layer = self.layer(shape);
                    self.recent.push((*shape, layer));
                }
            }
        }
        Layers(self.recent.iter().map(|&(_, layer)| layer).collect())
    }

    /// Replaces `pixels` with the palette indices of `window`, row by row.
    pub fn paint(&self, layers: &Layers, window: Area, pixels: &mut Vec<u8>) {
        pixels.clear();
        pixels.resize((window.width * window.height) as usize, self.palette.ground);
        for layer in self.backdrop.iter().chain(&layers.0) {
            self.sprites[layer.sprite as usize].stamp(layer.place, window, pixels, self.palette);
        }
    }

    /// For each row of `window`, whether it is sure to be like the one above in each of the scenes.
    pub fn repeats<'s>(&self, scenes: impl Iterator<Item = &'s Layers>, window: Area) -> Vec<bool> {
        let mut repeats = vec![true; window.height as usize];
        let row = |y: i32| (y - window.y).clamp(0, window.height) as usize;
        let mut mark = |layer: &Layer| {
            for rows in self.sprites[layer.sprite as usize].edges(layer.place) {
                repeats[row(rows.start)..row(rows.end)].fill(false);
            }
        };
        self.backdrop.iter().filter(|layer| layer.place.overlaps(window)).for_each(&mut mark);
        scenes.flat_map(|scene| &scene.0).for_each(mark);
        repeats[0] = false;
        repeats
    }

    /// The whole picture, four bytes a pixel.
    pub fn rgba(&mut self, scene: &Scene) -> Vec<u8> {
        let (layers, mut indices) = (self.layers(scene), Vec::new());
        self.paint(&layers, self.stage.bounds, &mut indices);
        let pixels = indices.iter().map(|&index| self.palette.colors[usize::from(index)].rgba());
        pixels.collect::<Vec<_>>().into_flattened()
    }

    /// The areas of the picture in which two scenes may differ; all of it if there is no `before`.
    pub fn damage(&self, before: Option<&Layers>, after: &Layers) -> Vec<Area> {
        let bounds = self.stage.bounds;
        let Some(before) = before else {
            return vec![bounds];
        };
        let (gone, new) = changes(&before.0, &after.0);
        gone.iter().chain(&new).filter_map(|layer| layer.place.intersection(bounds)).collect()
    }
}
