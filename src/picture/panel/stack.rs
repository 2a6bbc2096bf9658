//! The procedure with its running line marked, above the live call stack.

use super::call_table::{self, CallTable, FEWEST_ROWS, frame};
use super::listing::Listing;
use super::listing_rows::ListingRows;
use crate::drawing::{Area, Depth, PaintId};
use crate::picture::Pen;
use crate::picture::builder::{StageBuilder, fitted};
use crate::picture::metrics::stack::*;
use crate::picture::moment::Moment;
use crate::story::Narrator;

pub(in crate::picture) struct StackView {
    listing: Listing,
    /// The place of each line.
    places: Vec<Area>,
    table: CallTable,
    running: PaintId,
    waiting: PaintId,
    thickness: i32,
}

impl StackView {
    pub fn new(area: Area, builder: &mut StageBuilder) -> Option<Self> {
        let root = builder.trace.root_call()?;
        let listing = Listing::new(builder.narrator, root);
        let deepest = i32::from(root.count) + 1 - i32::from(builder.narrator.script.base);
        // The lines, half a row of space and the table's head come before the calls.
        let half_rows = |rows: &ListingRows, calls: i32| 2 * (rows.count() + 1 + calls) + 1;
        let most = builder.text_size(if builder.appearance.tower {
            TEXT
        } else {
            TEXT_WITHOUT_TOWER
        });
        let sized = |columns: usize| {
            let rows = ListingRows::new(&listing, columns, builder);
            let tallest = TIGHTEST_ROW.inverse().of(2 * area.height)
                / half_rows(&rows, deepest.min(FEWEST_ROWS));
            Some((fitted(rows.ems(), area.width, most.min(tallest))?, rows))
        };
        let worth = |(size, rows): &(i32, ListingRows)| {
            size * (BREAKS_PER_SIZE + listing.lines.len() as i32 - rows.count())
        };
        let (size, rows) = COLUMNS
            .into_iter()
            .rev()
            .filter_map(sized)
            .max_by_key(worth)?;
        let columns =
            call_table::column_ems(root, listing.first_number + listing.lines.len(), builder);
        let table_ems: f32 = columns.iter().sum();
        let cell_size = fitted(table_ems, area.width, size)?;

        let height = (2 * area.height / half_rows(&rows, deepest))
            .clamp(TIGHTEST_ROW.of(size), LOOSEST_ROW.of(size));
        let calls = deepest.min((2 * area.height / height - half_rows(&rows, 0)) / 2);
        let width = ((rows.ems().max(table_ems) + 1.0) * size as f32) as i32;
        let area = area.at_most(width, half_rows(&rows, calls) * height / 2);
        let head = Area {
            y: area.y + rows.count() * height + height / 2,
            height,
            ..area
        };
        Some(Self {
            places: rows.draw(&listing, Area { height, ..area }, size, builder),
            listing,
            table: CallTable::new(head, calls as usize, &columns, cell_size, builder),
            running: builder.paint(builder.scheme.accent),
            waiting: builder.paint(builder.scheme.accent.over(builder.scheme.page, 0.5)),
            thickness: FRAME_PER_TEXT.of(size).max(2),
        })
    }

    pub fn draw(&self, moment: &Moment, narrator: &Narrator, pen: &mut Pen) {
        let mut lines: Vec<usize> = moment
            .calls()
            .iter()
            .filter_map(|&at| self.listing.line_of(at))
            .collect();
        if let Some(running) = lines.pop() {
            lines.sort_unstable();
            lines.dedup();
            for &waiting in lines.iter().filter(|&&line| line != running) {
                frame(
                    self.places[waiting].inset(1),
                    self.thickness / 2,
                    self.waiting,
                    pen.at(Depth::Behind),
                );
            }
            frame(
                self.places[running],
                self.thickness,
                self.running,
                pen.at(Depth::Body),
            );
        }
        let number = |at| Some(self.listing.first_number + self.listing.line_of(at)?);
        self.table.draw(moment, number, narrator, pen);
    }
}
