//! What a scene holds: shapes in order, and the text that its glyphs spell.

use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Area, Depth, Form, Line, PaintId, Shape};

/// A line of text where it stands. Its glyphs are among the scene's shapes too.
#[derive(Clone, Debug)]
pub(crate) struct Text<Key> {
    pub line: Arc<Line>,
    pub left: i32,
    pub baseline: i32,
    pub size: i32,
    pub paint: PaintId,
    pub key: Key,
}

impl<Key: Copy> Text<Key> {
    /// Glyphs sit on whole pixels, so that each is painted once for all its places.
    pub fn place(&self, [x, y]: [f32; 2]) -> (i32, i32) {
        // `round` is a call into the maths library, for every glyph of every frame.
        let pixels = |ems: f32| (ems * self.size as f32 + 0.5_f32.copysign(ems)) as i32;
        (self.left + pixels(x), self.baseline + pixels(y))
    }

    pub(super) fn shapes(&self, depth: Depth) -> impl Iterator<Item = Shape<Key>> {
        let visible = self.line.glyphs.iter().filter(|set| !set.is_space);
        visible.map(move |set| {
            let (x, y) = self.place(set.place);
            Shape {
                form: Form::Glyph { glyph: set.glyph, size: self.size as u16 },
                paint: self.paint,
                depth,
                key: self.key,
                x,
                y,
            }
        })
    }
}

/// One frame, or the backdrop that lies behind every frame.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scene<Key> {
    /// From the back to the front.
    pub shapes: Vec<Shape<Key>>,
    pub texts: Vec<Text<Key>>,
    /// Where to look in each part, for a viewer that cannot show all of it.
    pub points: Vec<(Key, Area)>,
}

impl<Key> Scene<Key> {
    /// An empty scene with room for a usual frame.
    pub fn roomy() -> Self {
        Self { shapes: Vec::with_capacity(256), texts: Vec::with_capacity(32), points: Vec::new() }
    }

    /// Adds what `draw` draws, with its origin at this place.
    pub fn add_at(&mut self, (x, y): (i32, i32), draw: impl FnOnce(&mut Self)) {
        let (shapes, texts) = (self.shapes.len(), self.texts.len());
        draw(self);
        for shape in &mut self.shapes[shapes..] {
            (shape.x, shape.y) = (shape.x + x, shape.y + y);
        }
        for text in &mut self.texts[texts..] {
            (text.left, text.baseline) = (text.left + x, text.baseline + y);
        }
    }

    pub fn sorted(mut self) -> Self {
        self.shapes.sort_by_key(|shape| shape.depth);
        self
    }
}

/// The items that only `before` has, and those that only `after` has.
pub(crate) fn changes<T: Copy + Eq + Hash>(before: &[T], after: &[T]) -> (Vec<T>, Vec<T>) {
    // Most items keep their order, and then it is enough to look a few places ahead.
    const AHEAD: usize = 12;
    let (mut gone, mut new) = (Vec::with_capacity(32), Vec::with_capacity(32));
    let mut rest = after;
    for &item in before {
        match rest.iter().take(AHEAD).position(|&other| other == item) {
            Some(skipped) => {
                new.extend(&rest[..skipped]);
                rest = &rest[skipped + 1..];
            }
            None => gone.push(item),
        }
    }
    new.extend(rest);
    let mut surplus: FxHashMap<T, i32> =
        FxHashMap::with_capacity_and_hasher(gone.len(), FxBuildHasher);
    for &item in &gone {
        *surplus.entry(item).or_default() += 1;
    }
    let mut take = |item: &T| match surplus.get_mut(item) {
        Some(count @ 1..) => {
            *count -= 1;
            true
        }
        _ => false,
    };
    new.retain(|item| !take(item));
    gone.retain(take);
    (gone, new)
}
