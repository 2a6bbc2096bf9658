//! The recursion tree as a figure: nothing is in progress, and each call has its move's number.

use std::sync::Arc;

use super::call_tree::Node;
use super::tree_layout::{KEY, Spacing, Style, TreeLayout, wanted_size};
use crate::drawing::{Anchor, Area, Lettering, Line};
use crate::language::Phrase;
use crate::picture::Pen;
use crate::picture::builder::StageBuilder;
use crate::picture::metrics::Ratio;

const SPACING: Spacing = Spacing {
    least_count: 1,
    names_every_way: true,
    below_node: 4,
    least_text: Ratio(1, 2),
    widest_lean: Ratio(1, 3),
};

pub(in crate::picture) struct FinishedTree {
    pub(super) layout: TreeLayout,
    style: Style,
    numbers: Vec<Option<Arc<Line>>>,
    number: Lettering,
}

impl FinishedTree {
    pub fn new(area: Area, builder: &mut StageBuilder) -> Option<Self> {
        let layout = TreeLayout::new(area, wanted_size(area, builder)?, SPACING, builder)?;
        let (size, scheme) = (layout.text_size, builder.scheme.clone());
        let ([muted, text], rim) =
            ([scheme.muted, scheme.text].map(|color| builder.paint(color)), (size / 14).max(1));
        Some(Self {
            style: Style { body: muted, rim, text, edge: muted, edge_thickness: rim },
            numbers: move_numbers(
                &layout.nodes,
                (layout.slot * 2 / 3) as f32 / size as f32,
                builder,
            ),
            number: builder.lettering(size * 5 / 6, scheme.accent),
            layout,
        })
    }

    pub fn draw(&self, pen: &mut Pen) {
        self.layout.draw_levels(self.style.body, pen);
        for (index, (number, (place, _))) in
            self.numbers.iter().zip(&self.layout.places).enumerate()
        {
            self.layout.draw_node(index, self.style, None, pen);
            self.layout.write_label(index, self.style, pen);
            if let Some(number) = number {
                let middle = place.bottom() + self.layout.text_size * 7 / 10;
                pen.part(KEY).write(number, Anchor::Centre(place.centre_x()), middle, self.number);
            }
        }
    }

    pub fn draw_blank(&self, pen: &mut Pen) {
        self.layout.draw_blank(self.style, pen);
    }
}

/// "Move 8", or where the `ems` between two edges have no room for that, "#8". A bare 8 would read
/// as a count.
fn move_numbers(nodes: &[Node], ems: f32, builder: &StageBuilder) -> Vec<Option<Arc<Line>>> {
    let (script, phrases) = (&builder.narrator.script, &builder.narrator.phrases);
    let in_words = |number: &str| phrases.say(Phrase::MoveAlone, &[number]);
    let has_room = builder.fonts.width(&in_words(&phrases.number(nodes[0].moves.end))) <= ems;
    let label = |node: &Node| {
        let number = phrases.number(node.move_number(script)?);
        Some(builder.line(&if has_room { in_words(&number) } else { format!("#{number}") }))
    };
    nodes.iter().map(label).collect()
}
