//! The calls in progress, as a table with a column for each parameter.

use std::sync::Arc;

use crate::code::Role;
use crate::drawing::{Anchor, Area, Lettering, Line, PaintId};
use crate::language::Phrase;
use crate::picture::builder::StageBuilder;
use crate::picture::moment::Moment;
use crate::picture::{Key, Panel, Pen};
use crate::puzzle::CallNode;
use crate::story::{Activation, Narrator};

/// Room for the outermost call, the gap, and the two innermost.
pub(super) const FEWEST_ROWS: i32 = 4;

pub(super) struct CallTable {
    /// The calls' rows are multiples of its height below the head.
    head: Area,
    rows: usize,
    /// The centre of each parameter's column, and then of the lines'.
    centres: Vec<i32>,
    pegs: Vec<Arc<Line>>,
    cell: Lettering,
    muted: Lettering,
    accent: PaintId,
}

/// The width in ems of each column.
pub(super) fn column_ems(last_line: usize, builder: &StageBuilder) -> Vec<f32> {
    let narrator = builder.narrator;
    let counts = narrator.script.calls.nodes().iter().map(|call| call.count);
    let extremes = [counts.clone().min(), counts.max()].map(|count| count.unwrap_or(0).to_string());
    let column = |(name, role): &(String, Role)| match role {
        Role::Count => builder.widest(extremes.iter().chain([name])) + 1.2,
        _ => builder.widest(narrator.peg_phrases.iter().chain([name])) + 0.8,
    };
    let mut places = vec![narrator.phrases.say(Phrase::AtLine, &[&last_line.to_string()])];
    if builder.trace.tallest_block() > 1 {
        places.push(narrator.phrases.word(Phrase::AsBlock));
    }
    narrator.signature.parameters.iter().map(column).chain([builder.widest(places) + 1.0]).collect()
}

impl CallTable {
    /// A table of `rows` calls under `head`, which it draws into the backdrop.
    pub fn new(
        head: Area,
        rows: usize,
        columns: &[f32],
        size: i32,
        builder: &mut StageBuilder,
    ) -> Self {
        let narrator = builder.narrator;
        let (whole, mut done) = (columns.iter().sum::<f32>(), 0.0);
        let centre = |&ems: &f32| {
            done += ems;
            let indent = ((done - ems / 2.0) / whole * head.width as f32) as i32;
            // The columns run as the heading does, and code runs from the left in any language.
            if narrator.phrases.is_right_to_left() && narrator.code.is_none() {
                head.right() - indent
            } else {
                head.x + indent
            }
        };
        let table = Self {
            head,
            rows,
            centres: columns.iter().map(centre).collect(),
            pegs: narrator.peg_phrases.iter().map(|name| builder.line(name)).collect(),
            cell: builder.lettering(size, builder.scheme.text),
            muted: builder.lettering(size, builder.scheme.muted),
            accent: builder.paint(builder.scheme.accent),
        };
        let (rule, paint) = (builder.px(2), builder.paint(builder.scheme.quiet));
        let title = Lettering { paint: table.accent, size };
        let mut pen = builder.backdrop(Key::Panel(Panel::Stack));
        for ((name, _), &centre) in narrator.signature.parameters.iter().zip(&table.centres) {
            pen.write(
                &pen.fonts.set(name),
                Anchor::Centre(centre),
                head.centre_y() - 2 * rule,
                title,
            );
        }
        pen.rectangle(Area { y: head.bottom() - 3 * rule, height: rule, ..head }, 0, paint);
        table
    }

    fn row(&self, index: usize) -> Area {
        Area { y: self.head.y + (index as i32 + 1) * self.head.height, ..self.head }
    }

    /// The first call, and a rule for as many as there can ever be.
    pub fn draw_blank(&self, narrator: &Narrator, pen: &mut Pen) {
        if let Some(root) = narrator.script.root() {
            self.draw_arguments(root, self.row(0).centre_y(), narrator, pen);
        }
        for index in 0..self.rows {
            pen.rectangle(
                self.row(index).cut_bottom((self.cell.size / 16).max(1)),
                0,
                self.muted.paint,
            );
        }
    }

    fn draw_arguments(&self, call: &CallNode, middle: i32, narrator: &Narrator, pen: &mut Pen) {
        let centres = self.centres.iter().copied().map(Anchor::Centre);
        for ((_, role), centre) in narrator.signature.parameters.iter().zip(centres) {
            match role.peg(call) {
                Some(peg) => pen.write(&self.pegs[peg.index()], centre, middle, self.cell),
                None => pen.text(&narrator.argument(call, *role), centre, middle, self.cell),
            }
        }
    }

    /// `line_of` gives the number of the line that a call is at.
    pub fn draw(
        &self,
        moment: &Moment,
        line_of: impl Fn(Activation) -> Option<usize>,
        narrator: &Narrator,
        pen: &mut Pen,
    ) {
        let (calls, phrases) = (moment.calls(), &narrator.phrases);
        let remark = |text: String, row: Area, pen: &mut Pen| {
            let line = pen.fonts.changing(&text);
            let size = self.muted.size.min((row.width as f32 / line.width) as i32);
            pen.write(
                &line,
                Anchor::Centre(row.centre_x()),
                row.centre_y(),
                Lettering { size, ..self.muted },
            );
        };
        if calls.is_empty() {
            if moment.beat.ending.is_some() {
                remark(phrases.word(Phrase::AllReturned), self.row(0), pen);
            }
            return;
        }
        let innermost = self.row(calls.len().min(self.rows) - 1);
        pen.point_at(innermost);
        frame(innermost, (self.cell.size / 7).max(2), self.accent, pen);
        // A deep stack keeps its outermost and innermost calls, with a row for the gap between.
        let (outer, hidden) = match calls.len().checked_sub(self.rows) {
            Some(excess @ 1..) => (self.rows / 4, excess + 1),
            _ => (calls.len(), 0),
        };
        if hidden > 0 {
            remark(phrases.count(Phrase::MoreCalls, hidden as u128, &[]), self.row(outer), pen);
        }
        let shown = (0..).zip(&calls[..outer]).chain((outer + 1..).zip(&calls[outer + hidden..]));
        for (index, &activation) in shown {
            let middle = self.row(index).centre_y();
            self.draw_arguments(activation.call, middle, narrator, pen);
            let place = match line_of(activation) {
                _ if activation.step.is_none() => continue,
                Some(number) => phrases.say(Phrase::AtLine, &[&number.to_string()]),
                None => phrases.word(Phrase::AsBlock),
            };
            if let Some(&centre) = self.centres.last() {
                pen.text(&place, Anchor::Centre(centre), middle, self.muted);
            }
        }
    }
}

/// An outline leaves the text as it is, so that far fewer pixels change than under a fill.
pub(super) fn frame(row: Area, thickness: i32, paint: PaintId, pen: &mut Pen) {
    pen.ring(row, 2 * thickness + 2, thickness, paint);
}
