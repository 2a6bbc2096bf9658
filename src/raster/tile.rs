//! One rectangle of change, as rows of runs.

use std::ops::Range;

use super::run::{common_length, run_length};
use super::{CLEAR, Layers, Painter, Run};
use crate::drawing::Area;

/// A window is painted this many rows at a time, so that it stays in the cache.
const ROWS_AT_ONCE: usize = 64;

/// All that a tile depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Change {
    pub window: Area,
    pub before: Option<Layers>,
    pub after: Layers,
    /// Whether each row runs on into the next, as the window is as wide as its patch.
    pub wraps: bool,
}

pub(super) struct Tile {
    pub area: Area,
    pub runs: Vec<Run>,
    pub largest_index: u8,
    rows: Vec<ChangedSpan>,
}

/// The part of a row from its first changed pixel to its last.
#[derive(Clone)]
struct ChangedSpan {
    x: i32,
    width: i32,
    runs: Range<usize>,
}

impl Tile {
    pub fn new(change: &Change, painter: &Painter) -> Self {
        let area = change.window;
        let mut tile = Self {
            area,
            runs: Vec::with_capacity(4 * area.height as usize),
            largest_index: CLEAR,
            rows: Vec::with_capacity(area.height as usize),
        };
        let (mut new, mut old) = (Vec::new(), Vec::new());
        let width = area.width as usize;
        let repeats = painter.repeats(change.before.iter().chain([&change.after]), area);
        for band in repeats.chunk_by(|a, b| a == b).flat_map(|band| band.chunks(ROWS_AT_ONCE)) {
            let done = tile.rows.len();
            if band[0] {
                tile.rows.resize(done + band.len(), tile.rows[done - 1].clone());
                continue;
            }
            let window = Area { y: area.y + done as i32, height: band.len() as i32, ..area };
            painter.paint(&change.after, window, &mut new);
            let Some(before) = &change.before else {
                new.chunks(width).for_each(|row| tile.add_whole_row(row));
                continue;
            };
            painter.paint(before, window, &mut old);
            for (new, old) in new.chunks(width).zip(old.chunks(width)) {
                tile.add_row(new, old, change.wraps);
            }
        }
        tile.largest_index = tile.runs.iter().map(|run| run.index).fold(CLEAR, u8::max);
        tile
    }

    fn add_whole_row(&mut self, mut pixels: &[u8]) {
        let first = self.runs.len();
        while let [index, rest @ ..] = pixels {
            let length = if rest.first() == Some(index) { run_length(pixels) } else { 1 };
            self.runs.push(Run { index: *index, length: length as u32 });
            pixels = &pixels[length..];
        }
        self.rows.push(ChangedSpan {
            x: self.area.x,
            width: self.area.width,
            runs: first..self.runs.len(),
        });
    }

    fn add_row(&mut self, new: &[u8], old: &[u8], wraps: bool) {
        let first = self.runs.len();
        let (mut start, mut end) = (0, new.len());
        let mut at = 0;
        while at < new.len() {
            let run = first_run(&new[at..], &old[at..], at == 0, wraps);
            let next = at + run.length as usize;
            match self.runs[first..].last_mut() {
                _ if run.index == CLEAR && at == 0 => start = next,
                _ if run.index == CLEAR && next == new.len() => end = at,
                Some(last) if last.index == run.index => last.length += run.length,
                _ => self.runs.push(run),
            }
            at = next;
        }
        self.rows.push(ChangedSpan {
            x: self.area.x + start as i32,
            width: (end - start) as i32,
            runs: first..self.runs.len(),
        });
    }

    /// Where the runs of a row begin, their width, and the runs.
    pub fn row(&self, y: i32) -> Option<(i32, i32, &[Run])> {
        let row = self.rows.get(usize::try_from(y - self.area.y).ok()?)?;
        Some((row.x, row.width, &self.runs[row.runs.clone()]))
    }
}

/// The run with which the rest of a row begins. An unchanged stretch of one colour is drawn in that
/// colour. It then often joins its neighbours, which makes the file a tenth smaller.
fn first_run(new: &[u8], old: &[u8], begins_row: bool, wraps: bool) -> Run {
    // Most runs are one pixel of a soft edge.
    if let [index, next, ..] = *new
        && index != next
        && index != old[0]
    {
        return Run { index, length: 1 };
    }
    let (unchanged, alike) = (common_length(new, old), run_length(new));
    let adjoins_gap = !wraps && (begins_row || unchanged == new.len());
    if unchanged > alike || unchanged > 0 && adjoins_gap {
        return Run { index: CLEAR, length: unchanged as u32 };
    }
    // Where what follows is left alone, the colour stops at its last change.
    let gap_follows = match new.get(alike) {
        Some(&next) => next == old[alike],
        None => !wraps,
    };
    let backwards = new[..alike].iter().zip(&old[..alike]).rev();
    let spare = backwards.take_while(|(new, old)| gap_follows && new == old).count();
    Run { index: new[0], length: (alike - spare) as u32 }
}
