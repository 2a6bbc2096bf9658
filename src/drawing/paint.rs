//! How a shape is coloured.

use super::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paint {
    pub color: Color,
    /// What it mostly lies on. A palette has the exact shades of its edges there, and elsewhere
    /// takes the nearest.
    pub behind: Color,
}

/// The index of one of the stage's paints. All are declared before the first frame is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PaintId(pub u16);
