//! Several pictures on one page: its paper, and where each cell lies.

use super::metrics::grid::PAPER_MARGIN_POINTS;
use crate::drawing::Area;
use crate::support::{Error, choices};

const MOST_PER_SIDE: u32 = 12;

choices! {
    /// The paper of a PDF with a grid.
    #[derive(Default)]
    pub enum Paper {
        /// 210 by 297 mm.
        #[default]
        A4 = "a4",
        /// 8.5 by 11 inches.
        Letter = "letter",
        /// The page is cropped to the figure.
        None = "none",
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub columns: u32,
    pub rows: u32,
    pub paper: Paper,
}

impl Grid {
    pub fn new((columns, rows): (u32, u32), paper: Paper) -> Self {
        Self { columns, rows, paper }
    }

    pub fn validate(&self) -> Result<(), Error> {
        if [self.columns, self.rows].iter().all(|side| (1..=MOST_PER_SIDE).contains(side)) {
            return Ok(());
        }
        Err(Error::new(
            format!("--grid cannot be {}x{}", self.columns, self.rows),
            format!("use columns by rows, from 1x1 to {MOST_PER_SIDE}x{MOST_PER_SIDE}"),
        ))
    }

    /// A cropped figure has no rows or columns that stay empty.
    pub fn trimmed(self, pictures: u128) -> Self {
        let columns = pictures.min(self.columns.into());
        let rows = pictures.div_ceil(columns).min(self.rows.into());
        match self.paper {
            Paper::None => Self { columns: columns as u32, rows: rows as u32, ..self },
            _ => self,
        }
    }

    /// The paper's size in points. It is upright, unless there are more columns than rows.
    pub fn points(self) -> Option<[f32; 2]> {
        let [short, long] = match self.paper {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
            Paper::None => return None,
        };
        Some(if self.columns > self.rows { [long, short] } else { [short, long] })
    }

    /// The page within its margins.
    pub(super) fn printable(self, page: Area) -> Area {
        let margin =
            self.points().map_or(0.0, |[width, _]| PAPER_MARGIN_POINTS * page.width as f32 / width);
        page.inset(margin as i32)
    }

    /// The size of a cell, where they share `area`.
    pub(super) fn cell(self, area: Area) -> Area {
        Area::new(0, 0, area.width / self.columns as i32, area.height / self.rows as i32)
    }

    /// The corner of each cell, in the order of reading.
    pub(super) fn corners(self, area: Area, is_right_to_left: bool) -> Vec<(i32, i32)> {
        let (cell, columns) = (self.cell(area), self.columns as i32);
        let corner = |index: i32| {
            let column =
                if is_right_to_left { columns - 1 - index % columns } else { index % columns };
            (area.x + column * cell.width, area.y + index / columns * cell.height)
        };
        (0..columns * self.rows as i32).map(corner).collect()
    }
}
