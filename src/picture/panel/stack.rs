//! The procedure with its running line marked, and the live call stack under it or beside it.

use super::call_table::{CallTable, FEWEST_ROWS, frame};
use super::listing::Listing;
use super::setting::{Setting, Table};
use crate::code::PLACEHOLDER;
use crate::drawing::{Area, Depth, PaintId};
use crate::language::Phrase;
use crate::picture::builder::{StageBuilder, fitted};
use crate::picture::metrics::stack::*;
use crate::picture::moment::Moment;
use crate::picture::{Key, Pen};
use crate::story::Narrator;

const MOST_CALLS_SAID: usize = 4;

pub(in crate::picture) struct StackView {
    listing: Listing,
    /// The place of each line.
    places: Vec<Area>,
    /// How many rows go on with a line.
    pub breaks: i32,
    table: CallTable,
    running: PaintId,
    waiting: PaintId,
    thickness: i32,
    /// The index of each line that has a mistake.
    faulty: Vec<usize>,
    alert: PaintId,
    /// Without colour, dashes tell a faulty line from the running one.
    is_dashed: bool,
}

impl StackView {
    pub fn new(area: Area, table: Table, builder: &mut StageBuilder) -> Option<Self> {
        let Setting { listing, rows, size, columns, deepest, .. } =
            Setting::new(area, table, builder)?;
        let table_ems: f32 = columns.iter().sum();
        let height = (2 * area.height / table.half_rows(&rows, deepest))
            .clamp(TIGHTEST_ROW.of(size), LOOSEST_ROW.of(size));
        let pixels = |ems: f32| (ems * size as f32) as i32;
        let (first_row, head, calls) = match table {
            Table::Below => {
                let calls = deepest.min((2 * area.height / height - table.half_rows(&rows, 0)) / 2);
                let area = area.at_most(
                    pixels(rows.ems().max(table_ems) + 1.0),
                    table.half_rows(&rows, calls) * height / 2,
                );
                let y = area.y + rows.count() * height + height / 2;
                (Area { height, ..area }, Area { y, height, ..area }, calls)
            }
            Table::Beside => {
                let mut row = Area {
                    height,
                    ..area.at_most(pixels(rows.ems() + table_ems + 2.0), area.height)
                };
                let head = row
                    .cut_right((row.width - pixels(rows.ems() + 0.5)).min(pixels(table_ems + 1.0)));
                row.cut_right(size / 2);
                (row, head, deepest.min(area.height / height - 1))
            }
            Table::Apart(own) => {
                let head = Area {
                    height: (own.height / (1 + deepest))
                        .clamp(TIGHTEST_ROW.of(size), LOOSEST_ROW.of(size))
                        .min(own.height / (1 + deepest.min(FEWEST_ROWS)))
                        .max(1),
                    ..own
                };
                (
                    Area { height, ..area.at_most(pixels(rows.ems() + 1.0), area.height) },
                    head,
                    deepest.min(own.height / head.height - 1),
                )
            }
        };
        let most = size.min(TIGHTEST_ROW.inverse().of(head.height + 1));
        let cell_size = fitted(
            table_ems,
            if table == Table::Below { area.width } else { head.width + 1 },
            most,
        )?;
        builder.notes.extend(listing.spoilt_line().map(|line| {
            format!("line {line} of the code is not UTF-8, so it is drawn with {PLACEHOLDER}; save the file as UTF-8")
        }));
        let lines = builder.narrator.lesson.iter().filter_map(|advice| advice.wrong_line);
        let faulty: Vec<usize> = lines.map(|line| listing.index_of(listing.number(line))).collect();
        let running = builder.paint(builder.scheme.accent);
        Some(Self {
            places: rows.draw(&listing, first_row, size, builder),
            listing,
            breaks: rows.breaks(),
            table: CallTable::new(head, calls as usize, &columns, cell_size, builder),
            running,
            waiting: builder.paint(builder.scheme.accent.over(builder.scheme.page, 0.5)),
            thickness: FRAME_PER_TEXT.of(size).max(2),
            alert: if faulty.is_empty() { running } else { builder.paint(builder.scheme.alert) },
            faulty,
            is_dashed: builder.theme.is_line_art,
        })
    }

    pub fn describe(&self, moment: &Moment, narrator: &Narrator) -> Vec<String> {
        let (phrases, calls) = (&narrator.phrases, moment.calls());
        let Some(&innermost) = calls.last() else {
            return Vec::from_iter(moment.beat.ending.map(|_| phrases.word(Phrase::AllReturned)));
        };
        let running =
            self.listing.number_of(innermost).filter(|&number| number > 0).map(|number| {
                let line = phrases
                    .say(Phrase::Running, &[&phrases.say(Phrase::AtLine, &[&number.to_string()])]);
                let text: String = self.listing.lines[self.listing.index_of(number)]
                    .1
                    .iter()
                    .map(|pair| pair.0)
                    .collect();
                phrases.say(Phrase::Detail, &[&line, text.trim().trim_end_matches([';', ':', '{'])])
            });
        // Of a deep stack, the outermost call and the innermost are said.
        let hidden = calls.len().saturating_sub(MOST_CALLS_SAID).max(1);
        let mut said: Vec<String> =
            calls[..1].iter().chain(&calls[hidden..]).map(|at| narrator.call(at.call)).collect();
        if hidden > 1 {
            said.insert(1, "…".into());
        }
        running
            .into_iter()
            .chain([phrases.say(Phrase::InProgress, &[&said.join(&phrases.word(Phrase::Comma))])])
            .collect()
    }

    pub fn draw_blank(&self, narrator: &Narrator, pen: &mut Pen) {
        self.table.draw_blank(narrator, pen);
    }

    pub fn draw(&self, moment: &Moment, narrator: &Narrator, pen: &mut Pen) {
        let numbers = moment.calls().iter().filter_map(|&at| self.listing.number_of(at));
        let mut lines: Vec<usize> = numbers.map(|number| self.listing.index_of(number)).collect();
        let running = lines.pop();
        let faulty = if moment.is_last { &self.faulty[..] } else { &[] };
        let is_free = |line: &usize| !faulty.contains(line);
        lines.sort_unstable();
        lines.dedup();
        self.table.draw(moment, |at| self.listing.number_of(at), narrator, pen);
        pen.part(Key::Running);
        for waiting in lines.into_iter().filter(|&line| Some(line) != running).filter(is_free) {
            frame(
                self.places[waiting].inset(1),
                self.thickness / 2,
                self.waiting,
                pen.at(Depth::Behind),
            );
        }
        if let Some(running) = running.filter(is_free) {
            frame(self.places[running], self.thickness, self.running, pen.at(Depth::Body));
        }
        if let Some(&line) = faulty.first().or(running.as_ref()) {
            pen.point_at(self.places[line]);
        }
        for &line in faulty {
            let (place, pen) = (self.places[line], pen.part(Key::Fault));
            if self.is_dashed {
                self.dash(place, pen);
            } else {
                frame(place, self.thickness, self.alert, pen);
            }
            pen.rectangle(
                Area { width: 2 * self.thickness + 2, ..place },
                self.thickness + 1,
                self.alert,
            );
        }
    }

    fn dash(&self, place: Area, pen: &mut Pen) {
        let (length, height) = (3 * self.thickness, self.thickness * 2 / 3);
        for x in (place.x..place.right() - length).step_by(2 * length as usize) {
            for y in [place.y, place.bottom() - height] {
                pen.rectangle(Area::new(x, y, length, height), 0, self.alert);
            }
        }
    }
}
