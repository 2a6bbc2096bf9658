//! What each part of the picture uses to lay itself out, and to declare its paints.

use std::sync::Arc;

use super::theme::Traits;
use super::{Appearance, Key, Pen, Scene, Scheme, Showing};
use crate::drawing::{Area, Color, Fonts, Lettering, Line, Paint, PaintId};
use crate::puzzle::Trace;
use crate::story::Narrator;

/// Text below this many pixels is not legible.
pub(super) const SMALLEST_TEXT: i32 = 9;

/// What does not fit at this size.
pub(super) struct NoRoom(pub String);

#[derive(Clone)]
pub(super) struct StageBuilder<'a> {
    pub narrator: &'a Narrator,
    pub trace: &'a Trace,
    pub appearance: &'a Appearance,
    pub theme: Traits,
    pub showing: Showing,
    pub fonts: &'a Fonts,
    pub scheme: Scheme,
    pub paints: Vec<Paint>,
    pub backdrop: Scene,
    pub notes: Vec<String>,
    /// The picture's size against 1280x720.
    scale: f32,
    pub text_scale: f32,
    /// The share of their usual size that text and margins have.
    pub squeeze: f32,
}

impl<'a> StageBuilder<'a> {
    pub fn new(
        narrator: &'a Narrator,
        appearance: &'a Appearance,
        fonts: &'a Fonts,
        showing: Showing,
    ) -> Self {
        Self {
            narrator,
            trace: &narrator.script.trace,
            appearance,
            theme: appearance.theme.traits(),
            showing,
            fonts,
            scheme: Scheme::new(appearance, narrator.script.trace.puzzle().start().disk_count()),
            paints: Vec::new(),
            backdrop: Scene::default(),
            notes: Vec::new(),
            scale: 1.0,
            text_scale: appearance.text_scale,
            squeeze: 1.0,
        }
    }

    /// Text follows the height of a picture, until that is about as tall as it is wide.
    pub fn scale_to(&mut self, picture: Area) {
        self.scale =
            self.squeeze * (picture.width as f32 / 860.0).min(picture.height as f32 / 720.0);
    }

    /// The length here of what is `pixels` long at 1280x720.
    pub fn px(&self, pixels: i32) -> i32 {
        ((pixels as f32 * self.scale).round() as i32).max(1)
    }

    /// The size here of text that is `pixels` high at 1280x720.
    pub fn text_size(&self, pixels: i32) -> i32 {
        ((pixels as f32 * self.scale * self.text_scale).round() as i32).max(SMALLEST_TEXT)
    }

    /// The width in ems of the widest of some texts.
    pub fn widest(&self, texts: impl IntoIterator<Item = impl AsRef<str>>) -> f32 {
        let widths = texts.into_iter().map(|text| self.fonts.width(text.as_ref()));
        widths.fold(0.0, f32::max)
    }

    pub fn line(&self, text: &str) -> Arc<Line> {
        self.fonts.set(text)
    }

    /// Paint for a shape that lies on the background.
    pub fn paint(&mut self, color: Color) -> PaintId {
        self.paint_on(color, self.scheme.ground)
    }

    pub fn paint_on(&mut self, color: Color, behind: Color) -> PaintId {
        let paint = Paint { color, behind };
        let known = self.paints.iter().position(|&known| known == paint);
        let index = known.unwrap_or_else(|| {
            self.paints.push(paint);
            self.paints.len() - 1
        });
        PaintId(index as u16)
    }

    /// Paint for a disk or a peg. Square ones have exactly their colours, with no shades for edges.
    pub fn solid(&mut self, color: Color) -> PaintId {
        if self.theme.is_rounded { self.paint(color) } else { self.paint_on(color, color) }
    }

    /// Paint for text on a shape of this colour.
    pub fn paint_to_write_on(&mut self, fill: Color) -> PaintId {
        self.paint_on(self.scheme.text_on(fill), fill)
    }

    pub fn lettering(&mut self, size: i32, color: Color) -> Lettering {
        Lettering { size, paint: self.paint(color) }
    }

    /// A pen for shapes that every frame shares.
    pub fn backdrop(&mut self, key: Key) -> Pen<'_> {
        let mut pen = Pen::new(self.fonts, &mut self.backdrop);
        pen.part(key);
        pen
    }
}

/// The largest legible size up to `most` at which text of `ems` fits in `room`.
pub(super) fn fitted(ems: f32, room: i32, most: i32) -> Option<i32> {
    Some(most.min((room as f32 / ems.max(0.1)) as i32)).filter(|&size| size >= SMALLEST_TEXT)
}
