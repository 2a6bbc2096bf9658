//! Putting shapes and text into a scene.

use std::sync::Arc;

use super::{Area, Depth, Fill, Fonts, Form, Line, PaintId, Scene, Shape, Slab, Text};

/// The size and paint of some text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lettering {
    pub size: i32,
    pub paint: PaintId,
}

/// Which point of a text lies at this x.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Anchor {
    Left(i32),
    Centre(i32),
    Right(i32),
}

pub(crate) struct Pen<'a, Key> {
    pub fonts: &'a Fonts,
    scene: &'a mut Scene<Key>,
    key: Key,
    depth: Depth,
}

impl<'a, Key: Copy + Default> Pen<'a, Key> {
    pub fn new(fonts: &'a Fonts, scene: &'a mut Scene<Key>) -> Self {
        Self { fonts, scene, key: Key::default(), depth: Depth::Body }
    }

    /// Says what the next shapes are a part of, and puts them at the depth of a body.
    pub fn part(&mut self, key: Key) -> &mut Self {
        self.key = key;
        self.at(Depth::Body)
    }

    /// Sets the depth of the next shapes. Text is a label, unless it is stacked.
    pub fn at(&mut self, depth: Depth) -> &mut Self {
        self.depth = depth;
        self
    }

    pub fn point_at(&mut self, area: Area) {
        self.scene.points.push((self.key, area));
    }

    pub fn form(&mut self, form: Form, (x, y): (i32, i32), paint: PaintId) {
        let (key, depth) = (self.key, self.depth);
        self.scene.shapes.push(Shape { form, paint, depth, key, x, y });
    }

    pub fn rectangle(&mut self, area: Area, radius: i32, paint: PaintId) {
        self.ring(area, radius, 0, paint);
    }

    /// A `rim` of 0 fills it.
    pub fn ring(&mut self, area: Area, radius: i32, rim: i32, paint: PaintId) {
        let slab = Slab::new(area, radius);
        if !slab.is_empty() {
            let fill = if rim == 0 { Fill::Solid } else { Fill::Rim(rim as u16) };
            self.form(Form::Slab(slab, fill), (area.x, area.y), paint);
        }
    }

    pub fn line(&mut self, start: (i32, i32), end: (i32, i32), thickness: i32, paint: PaintId) {
        let form = Form::Line {
            dx: (end.0 - start.0) as i16,
            dy: (end.1 - start.1) as i16,
            thickness: thickness as u16,
        };
        self.form(form, start, paint);
    }

    /// Writes a line with its digits and capitals centred on `middle`.
    pub fn write(&mut self, line: &Arc<Line>, anchor: Anchor, middle: i32, lettering: Lettering) {
        let Lettering { size, paint } = lettering;
        let text = Text {
            line: Arc::clone(line),
            left: match anchor {
                Anchor::Left(x) => x,
                Anchor::Centre(x) => x - line.width_at(size) / 2,
                Anchor::Right(x) => x - line.width_at(size),
            },
            baseline: middle + (self.fonts.digit_height() * size as f32 / 2.0).round() as i32,
            size,
            paint,
            key: self.key,
        };
        let depth = if let Depth::Stacked { .. } = self.depth { self.depth } else { Depth::Label };
        self.scene.shapes.extend(text.shapes(depth));
        self.scene.texts.push(text);
    }

    /// Writes text that is put together for one frame.
    pub fn text(&mut self, text: &str, anchor: Anchor, middle: i32, lettering: Lettering) {
        self.write(&self.fonts.changing(text), anchor, middle, lettering);
    }
}
