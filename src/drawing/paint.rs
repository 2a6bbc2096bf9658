//! How a shape is coloured.

use super::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paint {
    pub color: Color,
    /// The colour that smooth edges fade into, if it is known. Otherwise they are blended with
    /// whatever is there, which is slower.
    pub behind: Option<Color>,
}

/// The index of one of the stage's paints. All are declared before the first frame is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PaintId(pub u16);
