//! The signs of what has just happened: an arrow, an outline where the disk was, and a cross.

use super::peg::{Disk, Layer};
use super::sizes::TowerSizes;
use crate::drawing::{Color, Depth, Fill, Form, PaintId};
use crate::picture::builder::StageBuilder;
use crate::picture::{Key, Pen};

pub(super) struct Marks {
    /// The height of the arrow's ends, just above the rods.
    level: i32,
    most_rise: i32,
    thickness: i32,
    outline_thickness: u16,
    arrow: PaintId,
    outline: PaintId,
}

impl Marks {
    pub fn new(rod_top: i32, sizes: &TowerSizes, builder: &mut StageBuilder) -> Self {
        let thickness = (sizes.headroom / 12).min(sizes.column / 50).min(builder.px(5)).max(2);
        Self {
            level: rod_top - 2 * thickness,
            most_rise: (sizes.headroom - 3 * thickness).max(2),
            thickness,
            outline_thickness: (sizes.disk_height / 20).clamp(1, builder.px(2)) as u16,
            arrow: builder.paint(builder.scheme.muted),
            outline: builder.paint(builder.scheme.quiet),
        }
    }

    /// An arrow between the pegs at these places.
    pub fn arrow(&self, from: i32, to: i32, pen: &mut Pen) {
        let form = Form::Arrow {
            dx: (to - from) as i16,
            rise: self.most_rise.min((to - from).abs() / 5).max(1) as u16,
            thickness: self.thickness as u16,
        };
        pen.part(Key::Arrow).form(form, (from, self.level), self.arrow);
    }

    pub fn outline(&self, left: &Disk, pen: &mut Pen) {
        let form = Form::cylinder(left.figure, Fill::Rim(self.outline_thickness));
        pen.part(Key::Outline).at(left.depth(Layer::Side)).form(form, left.corner(), self.outline);
    }
}

pub(super) struct Cross {
    reach: i32,
    paint: PaintId,
    /// A border in the page's colour, which shows the cross on a disk of any colour.
    casing: PaintId,
}

impl Cross {
    /// `over` is the colour of the disk that it may lie on.
    pub fn new(over: Option<Color>, sizes: &TowerSizes, builder: &mut StageBuilder) -> Self {
        let (alert, page) = (builder.scheme.alert, builder.scheme.page);
        // These put the shades of the cross's edges into the palette.
        builder.paint_on(alert, page);
        builder.paint_on(page, over.unwrap_or(page));
        Self {
            reach: (sizes.disk_height * 2 / 5)
                .max((sizes.column / 16).min(sizes.headroom / 3))
                .max(2),
            paint: builder.paint(alert),
            casing: builder.paint(page),
        }
    }

    pub fn draw(&self, (x, y): (i32, i32), pen: &mut Pen) {
        let (reach, thickness) = (self.reach, (self.reach * 2 / 5).max(2));
        let casing = thickness + 2 * (thickness / 4).max(1);
        for (depth, thickness, paint) in
            [(Depth::Casing, casing, self.casing), (Depth::Cross, thickness, self.paint)]
        {
            for side in [reach, -reach] {
                pen.part(Key::Cross).at(depth).line(
                    (x - side, y - reach),
                    (x + side, y + reach),
                    thickness,
                    paint,
                );
            }
        }
    }
}
