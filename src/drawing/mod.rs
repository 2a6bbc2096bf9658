//! Shapes and text on a plane, in pixels. Nothing here knows the puzzle.
//!
//! A shape carries a `Key` that says what it is a part of. Its type is the caller's.

mod area;
mod color;
mod figures;
mod font;
mod outline;
mod paint;
mod pen;
mod scene;
mod segment;
mod shape;

pub(crate) use area::{Area, columns, strips};
pub use color::Color;
pub(crate) use figures::{Cylinder, Fill, Slab};
pub use font::FONT_NOTICES;
pub(crate) use font::{Face, FontFile, FontSource, Fonts, Glyph, Line, SetGlyph, is_invisible};
pub(crate) use outline::outline;
pub(crate) use paint::{Paint, PaintId};
pub(crate) use pen::{Anchor, Lettering, Pen};
pub(crate) use scene::{Scene, Text, changes};
pub(crate) use segment::{Segment, extent};
pub(crate) use shape::{Depth, Form, Shape};
