//! The figures that shapes fill: slabs for boards and frames, cylinders for disks and rods.

use super::Area;

/// How much of a figure is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fill {
    Solid,
    /// Its edge, this thick.
    Rim(u16),
}

/// A rectangle with round corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Slab {
    pub width: u16,
    pub height: u16,
    pub radius: u16,
}

impl Slab {
    pub fn new(area: Area, radius: i32) -> Self {
        Self {
            width: area.width.max(0) as u16,
            height: area.height.max(0) as u16,
            radius: radius.min(area.width.min(area.height) / 2).max(0) as u16,
        }
    }

    /// What is left within an edge this thick.
    pub fn inset(self, by: u16) -> Self {
        let [width, height] = [self.width, self.height].map(|side| side.saturating_sub(2 * by));
        Self { width, height, radius: self.radius.saturating_sub(by) }
    }

    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }
}

/// The silhouette of an upright cylinder or cone, seen from a little above. With no height it is an
/// ellipse, and with no bulge it is seen from the side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cylinder {
    pub width: u16,
    /// Of its side.
    pub height: u16,
    /// How much further in each side is at the top.
    pub taper: u16,
    /// Half the height of the ellipse at its foot.
    pub bulge: u16,
}

impl Cylinder {
    /// The ellipse at its top.
    pub fn face(self) -> Self {
        let width = self.width - 2 * self.taper;
        let bulge = (u32::from(self.bulge) * u32::from(width)).div_ceil(self.width.into()) as u16;
        Self { width, height: 0, taper: 0, bulge }
    }
}
