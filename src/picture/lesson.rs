//! The rows under a wrong function that say, in the last picture, why it fails and how to fix it.

use std::sync::Arc;

use super::builder::{NoRoom, SMALLEST_TEXT, StageBuilder};
use super::metrics::lesson::*;
use super::moment::Moment;
use super::wrapping::wrap;
use super::{Key, Pen};
use crate::code::Advice;
use crate::drawing::{Anchor, Area, Lettering, Line, PaintId};

pub(super) struct Lesson {
    area: Area,
    rows: Vec<Row>,
    why: Lettering,
    fix: Lettering,
    fix_fill: PaintId,
}

struct Row {
    /// In the order that they stand, from the left.
    pieces: Vec<Arc<Line>>,
    is_fix: bool,
}

impl Lesson {
    /// Takes its rows from the bottom of `area`, if there is anything to explain.
    pub fn new(area: &mut Area, builder: &mut StageBuilder) -> Result<Option<Self>, NoRoom> {
        let lesson = &builder.narrator.lesson;
        if lesson.is_empty() || builder.appearance.page_gives_fix {
            return Ok(None);
        }
        let set = |size: i32| {
            let ems = area.width as f32 / size as f32 - 2.0 * PADDING;
            let rows: Option<Vec<_>> = lesson.iter().map(|one| rows(one, ems, builder)).collect();
            let rows: Vec<Row> = rows?.into_iter().flatten().collect();
            let share = if size > SMALLEST_TEXT { MOST_PER_HEIGHT } else { MOST_WHEN_SMALLEST };
            (rows.len() as i32 * ROW.of(size) <= share.of(area.height)).then_some((size, rows))
        };
        let setting = (SMALLEST_TEXT..=builder.text_size(TEXT)).rev().find_map(set);
        let (size, rows) = setting.ok_or_else(|| NoRoom("the fix".into()))?;
        let own = area.cut_bottom(rows.len() as i32 * ROW.of(size));
        area.cut_bottom(size / 4);
        let (alert, success) = (builder.scheme.alert, builder.scheme.success);
        Ok(Some(Self {
            area: own,
            rows,
            why: builder.lettering(size, alert),
            fix: Lettering { size, paint: builder.paint_to_write_on(success) },
            fix_fill: builder.paint(success),
        }))
    }

    pub fn draw(&self, moment: &Moment, pen: &mut Pen) {
        let (mut area, size) = (self.area, self.fix.size);
        pen.part(Key::Fix);
        for Row { pieces, is_fix } in self.rows.iter().filter(|_| moment.is_last) {
            let width: i32 = pieces.iter().map(|piece| piece.width_at(size)).sum();
            let row = area.cut_top(ROW.of(size));
            let mut left = row.centre_x() - width / 2;
            if *is_fix {
                let padded = width + (2.0 * PADDING * size as f32) as i32;
                pen.rectangle(row.at_most(padded, row.height - 2), size / 3, self.fix_fill);
            }
            for piece in pieces {
                pen.write(
                    piece,
                    Anchor::Left(left),
                    row.centre_y(),
                    if *is_fix { self.fix } else { self.why },
                );
                left += piece.width_at(size);
            }
        }
    }
}

/// The rows of one mistake, none of them wider than `ems`.
fn rows(advice: &Advice, ems: f32, builder: &StageBuilder) -> Option<Vec<Row>> {
    let wrapped = |text: &str, is_fix: bool, set: &dyn Fn(&str) -> Arc<Line>| {
        let lines = wrap(text, |line| set(line).width <= ems)?;
        Some(lines.iter().map(|line| Row { pieces: vec![set(line)], is_fix }).collect::<Vec<_>>())
    };
    let (as_words, as_code) =
        (|text: &str| builder.line(text), |text: &str| builder.fonts.code(text));
    let [why, fix] = advice.words(&builder.narrator.phrases, "");
    let mut rows = wrapped(&why, false, &as_words)?;
    rows.extend(wrapped(&fix, true, &as_words)?);
    if let Some((code, last)) = advice.code.as_ref().zip(rows.last_mut()) {
        let beside = as_code(&format!(" {code} "));
        if last.pieces[0].width + beside.width > ems {
            rows.extend(wrapped(code, true, &as_code)?);
        } else {
            last.pieces.insert(usize::from(!builder.narrator.phrases.is_right_to_left()), beside);
        }
    }
    Some(rows)
}
