//! The graph of all positions, a Sierpinski triangle, with the path so far.

use rustc_hash::FxHashSet;

use crate::drawing::{Anchor, Area, Depth, PaintId};
use crate::picture::builder::{StageBuilder, fitted};
use crate::picture::moment::Moment;
use crate::picture::{Key, Panel, Pen};
use crate::puzzle::{PegId, Position, Trace, position_numbered};
use crate::support::Error;

/// Beyond this the edges are too short to see on a slide.
const MAX_DISKS: u8 = 7;
const SHORTEST_EDGE: f32 = 3.0;
/// The height of an equilateral triangle over its side.
const HEIGHT_PER_SIDE: f32 = 0.866;

type Point = (i32, i32);

pub(super) fn check(trace: &Trace) -> Result<(), Error> {
    let start = trace.puzzle().start();
    let (disks, pegs) = (start.disk_count(), start.peg_count());
    if pegs == 3 && disks <= MAX_DISKS {
        return Ok(());
    }
    Err(Error::new(
        format!("the graph panel cannot draw {disks} disks on {pegs} pegs"),
        format!("use three pegs and at most {MAX_DISKS} disks"),
    ))
}

/// Where positions lie. The towers on pegs 1, 2 and 3 are the left, top and right corners.
struct Triangle {
    left_corner: Point,
    edge: f32,
}

impl Triangle {
    fn point(&self, position: &Position) -> Point {
        let mut corners = [(0.0, 0.0), (0.5, -HEIGHT_PER_SIDE), (1.0, 0.0)];
        let (mut x, mut y) = (0.0, 0.0);
        for disk in (1..=position.disk_count()).rev() {
            let peg = position.peg_of(disk).map_or(0, PegId::index);
            let reach = self.edge * f32::from(1_u8 << (disk - 1));
            (x, y) = (x + corners[peg].0 * reach, y + corners[peg].1 * reach);
            // Each smaller triangle is mirrored, so that two touch at positions a move apart.
            corners.swap((peg + 1) % 3, (peg + 2) % 3);
        }
        (self.left_corner.0 + x.round() as i32, self.left_corner.1 + y.round() as i32)
    }
}

pub(in crate::picture) struct GraphView {
    triangle: Triangle,
    /// Each edge of the path, with the number of the move that first takes it, in that order.
    path: Vec<(u128, Point, Point)>,
    path_thickness: i32,
    path_paint: PaintId,
    marker_size: i32,
    marker_paint: PaintId,
}

impl GraphView {
    pub fn new(area: Area, builder: &mut StageBuilder) -> Option<Self> {
        let disks = builder.trace.puzzle().start().disk_count();
        let (label_size, marker_size) = (builder.text_size(24), builder.px(18).max(6));
        let label_height = label_size + marker_size * 2 / 3;
        let side = (area.width - 2 * marker_size)
            .min(((area.height - 2 * label_height) as f32 / HEIGHT_PER_SIDE) as i32);
        let edge = side as f32 / f32::from((1_u8 << disks) - 1);
        if edge < SHORTEST_EDGE {
            return None;
        }
        let area = area.at_most(side, (side as f32 * HEIGHT_PER_SIDE) as i32);
        let triangle = Triangle { left_corner: (area.x, area.bottom()), edge };
        let thin = ((edge / 8.0) as i32).clamp(1, builder.px(3));
        draw_edges(&triangle, thin, builder);

        let fit = |names| Some((names, fitted(builder.widest(names), side * 2 / 5, label_size)?));
        let narrator = builder.narrator;
        let (names, size) = fit(&narrator.peg_phrases).or_else(|| fit(&narrator.peg_names))?;
        let lettering = builder.lettering(size, builder.scheme.text);
        let mut pen = builder.backdrop(Key::Panel(Panel::Graph));
        let (above, below) =
            (area.y - label_height + size / 2, area.bottom() + label_height - size / 2);
        pen.text(&names[0], Anchor::Left(area.x - size / 3), below, lettering);
        pen.text(&names[1], Anchor::Centre(area.centre_x()), above, lettering);
        pen.text(&names[2], Anchor::Right(area.right() + size / 3), below, lettering);

        Some(Self {
            path: path(&triangle, builder.trace),
            triangle,
            path_thickness: (thin * 2).max(((edge / 2.0) as i32).clamp(2, builder.px(5).max(2))),
            path_paint: builder.paint(builder.scheme.accent),
            marker_size,
            marker_paint: builder.paint(builder.scheme.alert),
        })
    }

    pub fn draw(&self, moment: &Moment, pen: &mut Pen) {
        let completed = moment.beat.moves_made
            - u128::from(moment.flight.is_some() && moment.before != moment.beat.position);
        for &(_, from, to) in self.path.iter().take_while(|&&(number, ..)| number <= completed) {
            pen.at(Depth::Behind).line(from, to, self.path_thickness, self.path_paint);
        }
        let [from, to] =
            [moment.before, moment.beat.position].map(|position| self.triangle.point(&position));
        let share = moment.flight.unwrap_or(1.0);
        let between = |from: i32, to: i32| from + ((to - from) as f32 * share).round() as i32;
        let here = (between(from.0, to.0), between(from.1, to.1));
        let size = self.marker_size;
        pen.at(Depth::Body).rectangle(
            Area::around(here.0, here.1, size, size),
            size,
            self.marker_paint,
        );
    }
}

/// Draws every legal move into the backdrop, and every position if there is room.
fn draw_edges(triangle: &Triangle, thickness: i32, builder: &mut StageBuilder) {
    let puzzle = *builder.trace.puzzle();
    let disks = puzzle.start().disk_count();
    let positions: Vec<Position> =
        (0..3_u32.pow(disks.into())).map(|number| position_numbered(number, disks, 3)).collect();
    let paint = builder.paint(builder.scheme.muted.over(builder.scheme.quiet, 0.4));
    let mut drawn = FxHashSet::default();
    for position in &positions {
        for made in puzzle.rules().moves(position) {
            let mut next = *position;
            next.shift(made);
            let (from, to) = (triangle.point(position), triangle.point(&next));
            if drawn.insert((from.min(to), from.max(to))) {
                builder.backdrop(Key::Panel(Panel::Graph)).line(from, to, thickness, paint);
            }
        }
    }
    if triangle.edge >= 12.0 {
        for point in positions.iter().map(|position| triangle.point(position)) {
            builder.backdrop(Key::Panel(Panel::Graph)).line(point, point, 2 * thickness + 3, paint);
        }
    }
}

fn path(triangle: &Triangle, trace: &Trace) -> Vec<(u128, Point, Point)> {
    let mut position = trace.puzzle().start();
    let (mut here, mut taken) = (triangle.point(&position), FxHashSet::default());
    let first_use = |(number, made)| {
        position.shift(made);
        let from = std::mem::replace(&mut here, triangle.point(&position));
        taken.insert((from.min(here), from.max(here))).then_some((number, from, here))
    };
    (1..).zip(trace.moves()).filter_map(first_use).collect()
}
