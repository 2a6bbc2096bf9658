//! The procedure with its current line marked, above the live call stack.

use super::listing::{HEADING, Listing};
use crate::puzzle::Activation;
use crate::scene::kit::Kit;
use crate::scene::moment::Moment;
use crate::scene::shape::{Lettering, Pen};
use crate::scene::{Area, Ink};

const COLUMNS: [&str; 5] = ["n", "start", "end", "temp", "at line"];
/// Room for the outermost call, the gap, and the two innermost.
const FEWEST_CALL_ROWS: i32 = 4;

pub(in crate::scene) struct StackView {
    listing: Listing,
    peg_names: Vec<String>,
    /// The row of the procedure's heading. Every other row is a multiple of its height below.
    first_row: Area,
    first_call_row: i32,
    call_rows: usize,
    column_centres: [i32; 5],
    text: Lettering,
    muted: Lettering,
    accent: Ink,
}

impl StackView {
    pub fn new(area: Area, kit: &mut Kit) -> Option<Self> {
        let listing = Listing::new(kit.trace);
        let peg_names = kit.peg_names();
        let name = kit.widest(&peg_names);
        let column_ems = COLUMNS.map(|title| match title {
            "n" => kit.font.width("64") + 0.8,
            "at line" => kit.font.width(title) + 0.8,
            _ => kit.font.width(title).max(name) + 0.8,
        });
        let table_ems: f32 = column_ems.iter().sum();
        let ems = (kit.widest(listing.all_lines()) + 2.0).max(table_ems);

        // The heading, the lines, half a row of space and the table's head come before the calls.
        let first_call_row = listing.most_lines() as i32 + 3;
        let fewest_rows = first_call_row + FEWEST_CALL_ROWS;
        let most = kit.text_size(28).min(area.height * 5 / 7 / fewest_rows);
        let size = kit.fitted(ems, area.width, most)?;
        let row_height = size * 7 / 5;
        let depth = i32::from(kit.trace.puzzle().start().disk_count());
        let rows = (area.height / row_height).min(first_call_row + depth);
        let area = area.at_most((ems * size as f32) as i32 + size, rows * row_height);

        let mut done = 0.0;
        let column_centres = column_ems.map(|ems| {
            done += ems;
            area.x + ((done - ems / 2.0) / table_ems * area.width as f32) as i32
        });
        let scheme = kit.scheme.clone();
        let view = Self {
            listing,
            peg_names,
            first_row: Area {
                height: row_height,
                ..area
            },
            first_call_row,
            call_rows: (rows - first_call_row) as usize,
            column_centres,
            text: kit.lettering(size, scheme.text),
            muted: kit.lettering(size, scheme.muted),
            accent: kit.ink(scheme.accent),
        };
        let (head, rule) = (view.row(first_call_row - 1), kit.px(2));
        let rule_ink = kit.ink(scheme.faint);
        let mut pen = kit.backdrop();
        view.draw_cells(COLUMNS, head.centre_y() - 2 * rule, view.muted, &mut pen);
        pen.block(
            Area {
                y: head.bottom() - 2 * rule,
                height: rule,
                ..head
            },
            0,
            rule_ink,
        );
        Some(view)
    }

    fn row(&self, index: i32) -> Area {
        Area {
            y: self.first_row.y + index * self.first_row.height,
            ..self.first_row
        }
    }

    /// An outline leaves the text as it is, so that far fewer pixels change than under a fill.
    fn mark(&self, row: Area, pen: &mut Pen) {
        pen.ring(row, row.height / 4, (row.height / 12).max(1), self.accent);
    }

    pub fn draw(&self, moment: &Moment, pen: &mut Pen) {
        let Some(&current) = moment.calls.last() else {
            return;
        };
        let line_of = |activation| (moment.number > 0).then(|| self.listing.line_of(activation));
        self.draw_procedure(self.listing.lines(current.call), line_of(current), pen);

        // A deep stack keeps its outermost and innermost calls.
        let hidden = match moment.calls.len().checked_sub(self.call_rows) {
            Some(excess @ 1..) => self.call_rows / 4..self.call_rows / 4 + excess + 1,
            _ => 0..0,
        };
        let mut rows = (self.first_call_row..).map(|index| self.row(index));
        for (depth, &activation) in moment.calls.iter().enumerate() {
            if hidden.contains(&depth) && depth != hidden.start {
                continue;
            }
            let Some(row) = rows.next() else { break };
            if hidden.contains(&depth) {
                let text = format!("… {} more calls …", hidden.len());
                pen.centred_text(&text, row.centre_x(), row.centre_y(), self.muted);
            } else {
                self.draw_call(activation, line_of(activation), row, pen);
            }
            if depth + 1 == moment.calls.len() {
                self.mark(row, pen);
            }
        }
    }

    /// With no current line, the heading is marked: the first call has only been made.
    fn draw_procedure(&self, lines: &[String], current: Option<usize>, pen: &mut Pen) {
        let (size, left) = (self.text.size, self.first_row.x + self.text.size * 2 / 5);
        pen.text(HEADING, left, self.first_row.centre_y(), self.text);
        for (number, line) in (1..).zip(lines) {
            let middle = self.row(number).centre_y();
            pen.text(&number.to_string(), left, middle, self.muted);
            pen.text(line, left + size * 6 / 5, middle, self.text);
        }
        self.mark(self.row(current.map_or(0, |index| index as i32 + 1)), pen);
    }

    fn draw_call(&self, activation: Activation, line: Option<usize>, row: Area, pen: &mut Pen) {
        let call = activation.call;
        let [start, end, temp] =
            [call.from, call.to, call.temp()].map(|peg| &*self.peg_names[peg.index()]);
        let line = line
            .map(|index| (index + 1).to_string())
            .unwrap_or_default();
        self.draw_cells(
            [&call.count.to_string(), start, end, temp, &line],
            row.centre_y(),
            self.text,
            pen,
        );
    }

    fn draw_cells(&self, cells: [&str; 5], middle: i32, lettering: Lettering, pen: &mut Pen) {
        for (cell, centre) in cells.into_iter().zip(self.column_centres) {
            pen.centred_text(cell, centre, middle, lettering);
        }
    }
}
