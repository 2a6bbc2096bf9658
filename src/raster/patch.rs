//! The pixels that differ between two scenes, as runs.
//!
//! A patch is put together from tiles: separate rectangles of change, such as one disk or one
//! digit. The same few come again and again, so each is painted once.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::tile::{Change, Tile};
use super::{CLEAR, Layers, Painter, Run};
use crate::drawing::{Area, columns, strips};

/// The memory starts again at this many runs, which keeps it flat.
const MOST_KNOWN_RUNS: usize = 1 << 18;
/// A patch of up to this many pixels is one tile, which compresses better than several.
const SMALL_PATCH: i32 = 1 << 17;

/// The rectangle around a change, and its parts from the left. Equal patches have equal pixels.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Patch {
    pub area: Area,
    changes: Vec<Change>,
}

impl Patch {
    /// From `before` to `after`. With no `before`, every pixel that has a colour changes.
    pub fn new(before: Option<&Layers>, after: &Layers, painter: &Painter) -> Self {
        let damage = painter.damage(before, after);
        // No format has empty frames.
        let area = damage.iter().copied().reduce(Area::union).unwrap_or(Area::new(0, 0, 1, 1));
        // Where one shape has moved a little, drawing it all again is smaller and quicker.
        let pixels = |area: &Area| area.width * area.height;
        let is_redrawn = pixels(&area) <= SMALL_PATCH
            && damage.iter().any(|part| 4 * pixels(part) > pixels(&area));
        let change = |window: Area| Change {
            window,
            before: before.filter(|_| !is_redrawn).map(|before| before.touching(window)),
            after: after.touching(window),
            wraps: window.width == area.width,
        };
        let mut changes: Vec<Change> = windows(area, damage).into_iter().map(change).collect();
        changes.sort_unstable_by_key(|change| (change.window.x, change.window.y));
        Self { area, changes }
    }
}

/// Turns patches into runs. Each thread has one.
pub(crate) struct Patcher<'a> {
    pub painter: Painter<'a>,
    known: FxHashMap<Change, Rc<Tile>>,
    known_runs: usize,
    runs: Vec<Run>,
}

impl<'a> Patcher<'a> {
    pub fn new(painter: Painter<'a>) -> Self {
        Self { painter, known: FxHashMap::default(), known_runs: 0, runs: Vec::new() }
    }

    /// The pixels of a patch, and their largest index. Most unchanged ones are [`CLEAR`], and no
    /// two runs in a row have one index.
    pub fn runs(&mut self, patch: &Patch) -> (&[Run], u8) {
        if self.known_runs > MOST_KNOWN_RUNS {
            self.known.clear();
            self.known_runs = 0;
        }
        let tiles: Vec<Rc<Tile>> = match &patch.changes[..] {
            // The caller remembers such a patch whole.
            [only] => vec![Tile::new(only, &self.painter).into()],
            changes => changes.iter().map(|change| self.tile(change)).collect(),
        };
        write_runs(patch.area, &tiles, &mut self.runs);
        (&self.runs, tiles.iter().map(|tile| tile.largest_index).fold(CLEAR, u8::max))
    }

    fn tile(&mut self, change: &Change) -> Rc<Tile> {
        if let Some(tile) = self.known.get(change) {
            return Rc::clone(tile);
        }
        let tile = Rc::new(Tile::new(change, &self.painter));
        self.known_runs += tile.runs.len();
        self.known.insert(change.clone(), Rc::clone(&tile));
        tile
    }
}

/// Where the tiles of a patch lie.
fn windows(patch: Area, mut damage: Vec<Area>) -> Vec<Area> {
    if patch.width * patch.height <= SMALL_PATCH {
        return vec![patch];
    }
    let mut windows = Vec::with_capacity(damage.len());
    for (_, members) in strips(&mut damage) {
        let first = windows.len();
        separate(members, &mut windows);
        // From side to side, the runs of one row can go on into the next.
        if let [only] = &mut windows[first..]
            && 3 * only.width >= patch.width
        {
            (only.x, only.width) = (patch.x, patch.width);
        }
    }
    windows
}

/// Adds rectangles that cover `areas` and do not overlap, as small as cuts across and down can
/// make them.
fn separate(areas: &mut [Area], separated: &mut Vec<Area>) {
    for (column, members) in columns(areas) {
        for (strip, members) in strips(members) {
            if strip == column {
                separated.push(strip);
            } else {
                separate(members, separated);
            }
        }
    }
}

/// Fills `runs` with the pixels of `area`, in which the tiles lie.
fn write_runs(area: Area, tiles: &[Rc<Tile>], runs: &mut Vec<Run>) {
    runs.clear();
    let append = |runs: &mut Vec<Run>, run: Run| match runs.last_mut() {
        Some(last) if last.index == run.index => last.length += run.length,
        _ if run.length > 0 => runs.push(run),
        _ => {}
    };
    let gap = |length: i32| Run { index: CLEAR, length: length as u32 };
    let mut areas: Vec<Area> = tiles.iter().map(|tile| tile.area).collect();
    let mut done = 0;
    for (strip, _) in strips(&mut areas) {
        let tiles = tiles.iter().filter(|tile| tile.area.overlaps(strip));
        let tiles: Vec<&Tile> = tiles.map(Rc::as_ref).collect();
        for y in strip.y..strip.bottom() {
            for tile in &tiles {
                let Some((x, width, [first, rest @ ..])) = tile.row(y) else {
                    continue;
                };
                let start = (y - area.y) * area.width + x - area.x;
                append(runs, gap(start - done));
                append(runs, *first);
                runs.extend_from_slice(rest);
                done = start + width;
            }
        }
    }
    append(runs, gap(area.width * area.height - done));
}
