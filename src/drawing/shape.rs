//! The shapes that every format draws.

use super::{Area, Cylinder, Fill, Glyph, PaintId, Slab};

/// A shape without its place or colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    /// A line with round ends, from the shape's place.
    Line { dx: i16, dy: i16, thickness: u16 },
    /// Below and right of the place.
    Slab(Slab, Fill),
    /// Its side is below and right of the place, and its ends bulge past that.
    Cylinder(Cylinder, Fill),
    /// An arc from the place to a tip at the same height.
    Arrow { dx: i16, rise: u16, thickness: u16 },
    /// A glyph whose baseline begins at the place. An em is `size` pixels.
    Glyph { glyph: Glyph, size: u16 },
}

impl Form {
    /// From the side, a cylinder is a plain rectangle.
    pub fn cylinder(cylinder: Cylinder, fill: Fill) -> Self {
        match cylinder {
            Cylinder { width, height, taper: 0, bulge: 0 } => {
                Self::Slab(Slab { width, height, radius: 0 }, fill)
            }
            _ => Self::Cylinder(cylinder, fill),
        }
    }
}

/// What covers what, from the back. Shapes of one depth overlap only where they are of one
/// colour, so a format may draw them in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Depth {
    Behind,
    Body,
    Rim,
    /// One of the layers of something that stands at some level of a stack.
    Stacked {
        level: u8,
        layer: u8,
    },
    Casing,
    Cross,
    Label,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape<Key> {
    pub form: Form,
    pub paint: PaintId,
    pub depth: Depth,
    pub key: Key,
    pub x: i32,
    pub y: i32,
}

impl<Key> Shape<Key> {
    /// The area of a slab, or of a cylinder's side.
    pub fn area(&self) -> Option<Area> {
        let (Form::Slab(Slab { width, height, .. }, _)
        | Form::Cylinder(Cylinder { width, height, .. }, _)) = self.form
        else {
            return None;
        };
        Some(Area::new(self.x, self.y, width.into(), height.into()))
    }
}
