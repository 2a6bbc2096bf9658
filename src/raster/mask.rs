//! How much of each pixel a form covers, drawn with `imageproc`.

use image::{GrayImage, Luma, imageops};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};
use imageproc::point::Point;
use rustc_hash::FxHashMap;

use crate::drawing::{Area, Cylinder, Fill, Fonts, Form, Segment, Slab, extent, outline};
use ab_glyph_rasterizer::{Rasterizer, point};

const COVERED: Luma<u8> = Luma([u8::MAX]);

pub(super) struct Mask {
    /// Where the mask lies, relative to the shape's place.
    pub area: Area,
    /// If this is lower than the area, its middle row repeats.
    pub coverage: GrayImage,
}

/// Makes masks. It keeps the corner of each radius, which most rectangles share.
#[derive(Default)]
pub(super) struct Masks {
    corners: FxHashMap<u32, GrayImage>,
}

impl Masks {
    pub fn of(&mut self, form: Form, fonts: &Fonts) -> Mask {
        match form {
            Form::Slab(slab, Fill::Solid) => self.rectangle(slab, 0),
            Form::Slab(slab, Fill::Rim(rim)) => self.rectangle(slab, rim.into()),
            Form::Cylinder(cylinder @ Cylinder { taper: 0, .. }, fill) => {
                let rim = if let Fill::Rim(rim) = fill { rim } else { 0 };
                let height = cylinder.height.min(2 * rim + 3);
                let mut mask =
                    path(&outline(Form::Cylinder(Cylinder { height, ..cylinder }, fill), fonts));
                mask.area.height += i32::from(cylinder.height - height);
                mask
            }
            Form::Cylinder(..) | Form::Arrow { .. } | Form::Glyph { .. } => {
                path(&outline(form, fonts))
            }
            Form::Line { dx, dy, thickness } => line(dx.into(), dy.into(), thickness.into()),
        }
    }

    fn rectangle(&mut self, slab: Slab, rim: u32) -> Mask {
        let [width, height, radius] = [slab.width, slab.height, slab.radius].map(u32::from);
        let distinct_rows = height.min(2 * radius.max(rim) + 1);
        let mut coverage = self.rounded_rectangle(width, distinct_rows, radius);
        if rim > 0 && width.min(distinct_rows) > 2 * rim {
            let hole = self.rounded_rectangle(
                width - 2 * rim,
                distinct_rows - 2 * rim,
                radius.saturating_sub(rim),
            );
            for (x, y, Luma([inside])) in hole.enumerate_pixels() {
                let Luma([pixel]) = &mut coverage[(x + rim, y + rim)];
                *pixel = pixel.saturating_sub(*inside);
            }
        }
        Mask { area: Area::new(0, 0, width as i32, height as i32), coverage }
    }

    fn rounded_rectangle(&mut self, width: u32, height: u32, radius: u32) -> GrayImage {
        let mut coverage = GrayImage::from_pixel(width, height, COVERED);
        if radius > 0 {
            let corner = self.corners.entry(radius).or_insert_with(|| {
                supersampled(radius, radius, |canvas, factor| {
                    let radius = radius as i32 * factor;
                    draw_filled_circle_mut(canvas, (radius, radius), radius, COVERED);
                })
            });
            for (x, y, &pixel) in corner.enumerate_pixels() {
                let (right, bottom) = (width - 1 - x, height - 1 - y);
                for place in [(x, y), (right, y), (x, bottom), (right, bottom)] {
                    coverage[place] = pixel;
                }
            }
        }
        coverage
    }
}

fn line(dx: i32, dy: i32, thickness: i32) -> Mask {
    let area =
        Area::between(dx.min(0), dy.min(0), dx.max(0), dy.max(0)).inset(-(thickness / 2 + 1));
    let coverage = supersampled(area.width as u32, area.height as u32, |canvas, factor| {
        // An odd thickness is centred on a pixel, so that level lines stay sharp.
        let nudge = thickness % 2 * factor / 2;
        let [start, end] = [(0, 0), (dx, dy)]
            .map(|(x, y)| Point::new((x - area.x) * factor + nudge, (y - area.y) * factor + nudge));
        let reach = (thickness * factor - 1) / 2;
        for end in [start, end] {
            draw_filled_circle_mut(canvas, (end.x, end.y), reach, COVERED);
        }
        let across = |along: i32| {
            (along as f32 * reach as f32 / (dx as f32).hypot(dy as f32)).round() as i32
        };
        let side = Point::new(across(-dy), across(dx));
        if side != Point::new(0, 0) {
            draw_polygon_mut(
                canvas,
                &[start + side, end + side, end - side, start - side],
                COVERED,
            );
        }
    });
    Mask { area, coverage }
}

/// `imageproc` fills no curves and no holes, so a path's coverage is worked out from its edges.
fn path(segments: &[Segment]) -> Mask {
    let [[left, top], [right, bottom]] = extent(segments);
    let [left, top] = [left, top].map(f32::floor);
    let [right, bottom] = [right.max(left + 1.0), bottom.max(top + 1.0)].map(f32::ceil);
    let area = Area::between(left as i32, top as i32, right as i32, bottom as i32);
    let mut edges = Rasterizer::new(area.width as usize, area.height as usize);
    let at = |[x, y]: [f32; 2]| point(x - left, y - top);
    let (mut start, mut pen) = (point(0.0, 0.0), point(0.0, 0.0));
    for &segment in segments {
        pen = match segment {
            Segment::Start(next) => {
                edges.draw_line(pen, start);
                start = at(next);
                start
            }
            Segment::Line(end) => {
                edges.draw_line(pen, at(end));
                at(end)
            }
            Segment::Curve([first, second, end]) => {
                edges.draw_cubic(pen, at(first), at(second), at(end));
                at(end)
            }
        };
    }
    edges.draw_line(pen, start);
    let mut coverage = GrayImage::new(area.width as u32, area.height as u32);
    let pixels: &mut [u8] = &mut coverage;
    edges.for_each_pixel(|index, covered| pixels[index] = (covered * 255.0 + 0.5) as u8);
    Mask { area, coverage }
}

/// `imageproc` fills whole pixels only, so smooth edges come from drawing larger and shrinking.
fn supersampled(width: u32, height: u32, draw: impl FnOnce(&mut GrayImage, i32)) -> GrayImage {
    let factor = match width * height {
        ..=256 => 8,
        257..=250_000 => 4,
        _ => 2,
    };
    let mut canvas = GrayImage::new(width * factor, height * factor);
    draw(&mut canvas, factor as i32);
    imageops::thumbnail(&canvas, width, height)
}
