//! How large a listing and its table of calls can be set in some area.

use super::call_table::{self, FEWEST_ROWS};
use super::listing::Listing;
use super::listing_rows::ListingRows;
use crate::code::Fold;
use crate::drawing::Area;
use crate::picture::builder::{StageBuilder, fitted};
use crate::picture::metrics::stack::*;

/// Where the table of calls goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::picture) enum Table {
    Below,
    Beside,
    /// In an area of its own.
    Apart(Area),
}

/// A listing, set as large as it can be in some area.
pub(in crate::picture) struct Setting {
    pub(super) listing: Listing,
    pub(super) rows: ListingRows,
    pub size: i32,
    /// Its size, less something for each broken line.
    worth: i32,
    table: Table,
    /// The width in ems of each of the table's columns.
    pub(super) columns: Vec<f32>,
    pub(super) deepest: i32,
}

impl Setting {
    /// Before code shrinks or wraps, it folds away as much as it must of what does not run.
    pub fn new(area: Area, table: Table, builder: &StageBuilder) -> Option<Self> {
        let folds = &Fold::ALL[..if builder.narrator.code.is_some() { Fold::ALL.len() } else { 1 }];
        let mut settings: Vec<Self> =
            folds.iter().filter_map(|&fold| Self::folded(area, table, fold, builder)).collect();
        let best = settings.iter().map(|setting| setting.worth).max()?;
        let enough = best.min(worth(builder.text_size(COMFORTABLE_CODE), 0, builder));
        let least_folded = settings.iter().position(|setting| setting.worth >= enough)?;
        Some(settings.swap_remove(least_folded))
    }

    fn folded(area: Area, table: Table, fold: Fold, builder: &StageBuilder) -> Option<Self> {
        let script = &builder.narrator.script;
        let listing = Listing::new(builder.narrator, script.root()?, fold);
        let (columns, deepest) =
            (call_table::column_ems(listing.last_number(), builder), script.calls.deepest() as i32);
        // Across the top, any more size would be the tower's loss.
        let most = builder.text_size(match table {
            _ if !builder.appearance.tower => TEXT_WITHOUT_TOWER,
            Table::Below => TEXT,
            _ => COMFORTABLE_CODE,
        });
        let sized = |width: usize| {
            let rows = ListingRows::new(&listing, width, builder);
            let tallest = TIGHTEST_ROW.inverse().of(2 * area.height)
                / table.half_rows(&rows, deepest.min(FEWEST_ROWS));
            let table_ems: f32 =
                if table == Table::Beside { columns.iter().sum::<f32>() + 0.5 } else { 0.0 };
            Some((fitted(rows.ems() + table_ems, area.width, most.min(tallest))?, rows))
        };
        let settings = COLUMNS.into_iter().rev().filter_map(sized);
        let (size, rows) =
            settings.max_by_key(|(size, rows)| worth(*size, rows.breaks(), builder))?;
        Some(Self {
            worth: worth(size, rows.breaks(), builder),
            listing,
            rows,
            size,
            table,
            columns,
            deepest,
        })
    }

    /// The least height that it needs.
    pub fn height(&self) -> i32 {
        self.table.half_rows(&self.rows, self.deepest.min(FEWEST_ROWS)) * TIGHTEST_ROW.of(self.size)
            / 2
            + 1
    }

    /// The width of the table, in text of the listing's size.
    pub fn table_width(&self) -> i32 {
        (self.columns.iter().sum::<f32>() * self.size as f32).ceil() as i32
    }
}

/// Once code reads well, whole lines matter more than size.
fn worth(size: i32, breaks: i32, builder: &StageBuilder) -> i32 {
    let (legible, [below, above, per_break]) = (size.min(builder.text_size(LEGIBLE_CODE)), WORTH);
    legible * below + (size - legible) * above - breaks * per_break
}

impl Table {
    /// The table has a head, and below the lines, half a row of space above that.
    pub(super) fn half_rows(self, rows: &ListingRows, calls: i32) -> i32 {
        match self {
            Self::Below => 2 * (rows.count() + 1 + calls) + 1,
            Self::Beside => 2 * rows.count().max(1 + calls),
            Self::Apart(_) => 2 * rows.count(),
        }
    }
}
