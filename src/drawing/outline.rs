//! A form as a path to fill.

use super::segment::{Point, Segment, between};
use super::{Cylinder, Fill, Fonts, Form, Slab};

/// How far along its tangents the control points of a quarter circle lie.
const KAPPA: f32 = 0.552_284_8;

/// The path in pixels from the shape's place, to be filled by the non-zero rule.
pub(crate) fn outline(form: Form, fonts: &Fonts) -> Vec<Segment> {
    let path = match form {
        Form::Glyph { glyph, size } => {
            moved(fonts.outline(glyph), |point| point.map(|ems| ems * f32::from(size)))
        }
        Form::Slab(slab, Fill::Solid) => edge(slab),
        Form::Slab(slab, Fill::Rim(rim)) => {
            let hole = Some(slab.inset(rim)).filter(|hole| !hole.is_empty()).map(edge);
            let hole =
                moved(hole.unwrap_or_default(), |point| point.map(|side| side + f32::from(rim)));
            pierced(edge(slab), hole, slab.width)
        }
        Form::Cylinder(cylinder, Fill::Solid) => silhouette(cylinder, 0.0),
        Form::Cylinder(cylinder, Fill::Rim(rim)) => {
            pierced(silhouette(cylinder, 0.0), silhouette(cylinder, rim.into()), cylinder.width)
        }
        Form::Line { dx, dy, thickness } => {
            let (end, reach) = ([dx, dy].map(f32::from), f32::from(thickness) / 2.0);
            let (sin, cos) = end[1].atan2(end[0]).sin_cos();
            let length = distance([0.0; 2], end) + reach;
            let corners = [[-reach, -reach], [length, -reach], [length, reach], [-reach, reach]];
            moved(rounded(corners, reach), |[x, y]| [x * cos - y * sin, x * sin + y * cos])
        }
        Form::Arrow { dx, rise, thickness } => arrow(dx.into(), rise.into(), thickness.into()),
    };
    // A hundredth of a pixel is exact enough, and keeps files short.
    moved(path, |point| point.map(|value| (value * 100.0).round() / 100.0))
}

/// Mirrored, the hole winds the other way.
fn pierced(mut path: Vec<Segment>, hole: Vec<Segment>, width: u16) -> Vec<Segment> {
    path.extend(moved(hole, |[x, y]| [f32::from(width) - x, y]));
    path
}

fn edge(slab: Slab) -> Vec<Segment> {
    let [width, height] = [slab.width, slab.height].map(f32::from);
    rounded([[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]], slab.radius.into())
}

fn rounded(corners: [Point; 4], radius: f32) -> Vec<Segment> {
    let mut path = vec![Segment::Start(towards(corners[0], corners[1], radius))];
    for side in 0..4 {
        let [before, corner, after] = [0, 1, 2].map(|next| corners[(side + next) % 4]);
        path.push(Segment::Line(towards(corner, before, radius)));
        if radius > 0.0 {
            let handle = radius * (1.0 - KAPPA);
            path.push(Segment::Curve([
                towards(corner, before, handle),
                towards(corner, after, handle),
                towards(corner, after, radius),
            ]));
        }
    }
    path
}

/// The edge of a cylinder, moved in by `inset`. It is empty if nothing is left.
fn silhouette(cylinder: Cylinder, inset: f32) -> Vec<Segment> {
    let face = cylinder.face();
    let [middle, height] = [f32::from(cylinder.width) / 2.0, f32::from(cylinder.height)];
    let sideways = inset * (f32::from(cylinder.taper) / height.max(1.0)).hypot(1.0);
    // The ends move towards each other as far as they can, and then flatten.
    let shift = inset.min(height / 2.0);
    let ends = [(face, shift, -1.0), (cylinder, height - shift, 1.0)];
    if f32::from(face.width) <= 2.0 * sideways || height / 2.0 + f32::from(face.bulge) <= inset {
        return Vec::new();
    }
    let mut path = Vec::new();
    for (end, y, down) in ends {
        let across = down * (f32::from(end.width) / 2.0 - sideways);
        let bulge = down * (f32::from(end.bulge) + shift - inset).max(0.0);
        let at = |x: f32, out: f32| [middle + x * across, y + out * bulge];
        path.extend([
            if path.is_empty() {
                Segment::Start(at(1.0, 0.0))
            } else {
                Segment::Line(at(1.0, 0.0))
            },
            Segment::Curve([at(1.0, KAPPA), at(KAPPA, 1.0), at(0.0, 1.0)]),
            Segment::Curve([at(-KAPPA, 1.0), at(-1.0, KAPPA), at(-1.0, 0.0)]),
        ]);
    }
    path
}

/// A parabola with a head, whose tip is `dx` to the side of its tail.
fn arrow(dx: f32, rise: f32, thickness: f32) -> Vec<Segment> {
    let (tail, control, tip) = ([0.0; 2], [dx / 2.0, -2.0 * rise], [dx, 0.0]);
    let head = (5.0 * thickness).min(distance(tip, control) * 0.7);
    let neck = towards(tip, control, head);
    let beside = |point: Point, [from, to]: [Point; 2], by: f32| {
        let scale = by / distance(from, to);
        [point[0] + (to[1] - from[1]) * scale, point[1] - (to[0] - from[0]) * scale]
    };
    let side = |by: f32| {
        let (start, end) = (beside(tail, [tail, control], by), beside(neck, [control, tip], by));
        // This keeps the shaft as thick at its top as at its ends.
        let lift = by * dx.signum() * (2.0 - (dx / 2.0).abs() / distance(tail, control));
        [start, [control[0], control[1] - lift], end]
    };
    let ([start, left, left_end], [end, right, right_end]) =
        (side(thickness / 2.0), side(-thickness / 2.0));
    vec![
        Segment::Start(start),
        Segment::bend(start, left, left_end),
        Segment::Line(beside(neck, [control, tip], head * 0.42)),
        Segment::Line(tip),
        Segment::Line(beside(neck, [control, tip], head * -0.42)),
        Segment::Line(right_end),
        Segment::bend(right_end, right, end),
    ]
}

fn distance(from: Point, to: Point) -> f32 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

fn towards(from: Point, to: Point, length: f32) -> Point {
    between(from, to, length / distance(from, to).max(f32::EPSILON))
}

fn moved(path: Vec<Segment>, to: impl Fn(Point) -> Point) -> Vec<Segment> {
    path.into_iter().map(|segment| segment.map(&to)).collect()
}
