//! The pixels that differ between two scenes, as runs.

use super::{CLEAR, Layers, Painter};
use crate::scene::{Area, Scene};

/// A window is painted this many rows at a time, so that it stays in the cache.
const ROWS_AT_ONCE: i32 = 64;
/// In a larger patch, few gaps are of one colour, and finding them is not worth the painting.
const MOST_BRIDGED_PIXELS: i32 = 1 << 17;

/// Pixels of one palette index, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub index: u8,
    pub length: u32,
}

/// The smallest rectangle around the changed pixels. Most unchanged ones are [`CLEAR`].
pub(crate) struct Patch {
    pub area: Area,
    /// No two in a row have the same index.
    pub runs: Vec<Run>,
}

/// Changed pixels of one index, in one row.
#[derive(Clone, Copy)]
struct Span {
    x: i32,
    y: i32,
    length: i32,
    index: u8,
}

/// All that a patch depends on, so that equal changes have equal patches.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Change {
    damage: Vec<Area>,
    before: Option<Layers>,
    after: Layers,
    bridges_gaps: bool,
}

impl Change {
    /// From `before` to `after`. With no `before`, every pixel that has a colour changes.
    pub fn new(before: Option<&Scene>, after: &Scene, painter: &mut Painter) -> Self {
        let damage = painter.damage(before, after);
        let bounds = damage.iter().copied().reduce(Area::union);
        let bridged =
            bounds.filter(|all| before.is_some() && all.width * all.height <= MOST_BRIDGED_PIXELS);
        let painted = if bridged.is_some() {
            bridged.as_slice()
        } else {
            &damage
        };
        let mut layers = |scene| painter.layers(scene).touching(painted);
        let (before, after) = (before.map(&mut layers), layers(after));
        Self {
            damage,
            before,
            after,
            bridges_gaps: bridged.is_some(),
        }
    }

    pub fn patch(&self, painter: &Painter) -> Patch {
        let (mut spans, mut scratch) = (Vec::with_capacity(2048), Vec::new());
        for (strip, members) in strips(self.damage.clone()) {
            let columns = merge(members, |area| (area.x, area.right()));
            for top in (strip.y..strip.bottom()).step_by(ROWS_AT_ONCE as usize) {
                let height = ROWS_AT_ONCE.min(strip.bottom() - top);
                let windows = columns.iter().map(|&(column, _)| Area {
                    y: top,
                    height,
                    ..column
                });
                let windows: Vec<_> = windows
                    .map(|window| (window, self.changed_pixels(window, painter, &mut scratch)))
                    .collect();
                for row in 0..height {
                    for (window, pixels) in &windows {
                        let start = (row * window.width) as usize;
                        find_spans(
                            &pixels[start..],
                            Area {
                                y: top + row,
                                ..*window
                            },
                            &mut spans,
                        );
                    }
                }
            }
        }
        let mut patch = Patch::of_spans(&spans);
        if self.bridges_gaps && !spans.is_empty() {
            painter.paint(&self.after, patch.area, &mut scratch);
            patch.bridge_gaps(&scratch);
        }
        patch
    }

    fn changed_pixels(&self, window: Area, painter: &Painter, old: &mut Vec<u8>) -> Vec<u8> {
        let mut new = Vec::new();
        painter.paint(&self.after, window, &mut new);
        if let Some(before) = &self.before {
            painter.paint(before, window, old);
            new.iter_mut()
                .zip(old)
                .for_each(|(new, old)| *new = if new == old { CLEAR } else { *new });
        }
        new
    }
}

impl Patch {
    /// Draws each unchanged stretch of one colour in that colour. It then often joins its
    /// neighbours, which makes smooth motion a tenth smaller.
    fn bridge_gaps(&mut self, mut pixels: &[u8]) {
        for run in &mut self.runs {
            let (own, rest) = pixels.split_at(run.length as usize);
            if run.index == CLEAR && run_length(own, own[0]) == own.len() {
                run.index = own[0];
            }
            pixels = rest;
        }
        self.runs.dedup_by(|next, run| {
            let joins = next.index == run.index;
            run.length += if joins { next.length } else { 0 };
            joins
        });
    }

    fn of_spans(spans: &[Span]) -> Self {
        let areas = spans
            .iter()
            .map(|span| Area::new(span.x, span.y, span.length, 1));
        let area = areas.reduce(Area::union).unwrap_or(Area::new(0, 0, 1, 1));
        let mut runs: Vec<Run> = Vec::with_capacity(2 * spans.len() + 1);
        let mut extend = |index: u8, length: i32| match runs.last_mut() {
            _ if length == 0 => {}
            Some(last) if last.index == index => last.length += length as u32,
            _ => runs.push(Run {
                index,
                length: length as u32,
            }),
        };
        let mut done = 0;
        for span in spans {
            let start = (span.y - area.y) * area.width + span.x - area.x;
            extend(CLEAR, start - done);
            extend(span.index, span.length);
            done = start + span.length;
        }
        extend(CLEAR, area.width * area.height - done);
        Self { area, runs }
    }
}

/// Finds the spans in the first row of a window. Seeing the rows after it spares a slow tail.
fn find_spans(pixels: &[u8], window: Area, spans: &mut Vec<Span>) {
    let (mut done, width) = (0, window.width as usize);
    while done < width {
        let (index, left) = (pixels[done], width - done);
        let length = run_length(&pixels[done..pixels.len().min(width + 15)], index).min(left);
        if index != CLEAR {
            spans.push(Span {
                x: window.x + done as i32,
                y: window.y,
                length: length as i32,
                index,
            });
        }
        done += length;
    }
}

/// How many leading pixels are `index`, compared sixteen at a time.
fn run_length(pixels: &[u8], index: u8) -> usize {
    let (words, tail) = pixels.as_chunks::<16>();
    for (count, &word) in words.iter().enumerate() {
        let difference = u128::from_le_bytes(word) ^ u128::from_le_bytes([index; 16]);
        if difference != 0 {
            return 16 * count + difference.trailing_zeros() as usize / 8;
        }
    }
    16 * words.len() + tail.iter().take_while(|&&pixel| pixel == index).count()
}

/// Groups areas that share rows, from the top down: the bounds of each group, and its members.
pub(crate) fn strips(areas: Vec<Area>) -> Vec<(Area, Vec<Area>)> {
    merge(areas, |area| (area.y, area.bottom()))
}

/// Groups areas whose extents along one axis overlap.
fn merge(mut areas: Vec<Area>, extent: impl Fn(Area) -> (i32, i32)) -> Vec<(Area, Vec<Area>)> {
    areas.sort_unstable_by_key(|&area| extent(area).0);
    let mut groups: Vec<(Area, Vec<Area>)> = Vec::new();
    for area in areas {
        match groups.last_mut() {
            Some((bounds, members)) if extent(area).0 < extent(*bounds).1 => {
                *bounds = bounds.union(area);
                members.push(area);
            }
            _ => groups.push((area, vec![area])),
        }
    }
    groups
}
