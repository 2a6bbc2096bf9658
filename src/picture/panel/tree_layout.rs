//! Where the nodes of a recursion tree stand, and drawing them in some style.

use std::sync::Arc;

use super::call_tree::{Node, deepest, grow};
use super::levels::Levels;
use crate::code::Role;
use crate::drawing::{Anchor, Area, Depth, Lettering, Line, PaintId};
use crate::language::{Phrase, isolated};
use crate::picture::builder::{SMALLEST_TEXT, StageBuilder};
use crate::picture::metrics::Ratio;
use crate::picture::{Key, Panel, Pen};
use crate::story::Narrator;

pub(super) const KEY: Key = Key::Panel(Panel::Tree);

/// What a panel asks of the layout.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    /// Calls for fewer disks are left out.
    pub least_count: i32,
    /// Whether every node has room to name its pegs.
    pub names_every_way: bool,
    /// The room under each node, in quarters of an em.
    pub below_node: i32,
    /// How far the text may shrink to show one more level.
    pub least_text: Ratio,
    /// How far from its middle a node's edges may start, against its width.
    pub widest_lean: Ratio,
}

/// How a node is drawn. Fill and rim differ as well as colour, so that it survives print.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub body: PaintId,
    pub rim: i32,
    pub text: PaintId,
    pub edge: PaintId,
    pub edge_thickness: i32,
}

pub(super) struct TreeLayout {
    pub nodes: Vec<Node>,
    /// The place and the label of each node.
    pub places: Vec<(Area, Arc<Line>)>,
    pub text_size: i32,
    /// The width that a leaf has to itself.
    pub slot: i32,
    spacing: Spacing,
    levels: Levels,
    area: Area,
    /// The distance from one level to the next.
    pitch: i32,
}

/// The size of text that a tree in this area would like, if that is legible.
pub(super) fn wanted_size(area: Area, builder: &StageBuilder) -> Option<i32> {
    Some(builder.text_size(24).min(area.height / 8)).filter(|&size| size >= SMALLEST_TEXT)
}

impl TreeLayout {
    pub fn new(area: Area, wanted: i32, spacing: Spacing, builder: &StageBuilder) -> Option<Self> {
        let script = &builder.narrator.script;
        let (nodes, levels, text_size) = deepest_that_fits(area, wanted, spacing, builder)?;
        let least_height = quarter_ems(&nodes, spacing) * text_size / 4;
        let stretch = ((area.height - least_height) / deepest(&nodes).max(1)).min(2 * text_size);
        let counts_width = (levels.ems() * text_size as f32) as i32;
        let slot = ((area.width - counts_width) / nodes[0].leaves.end).min(text_size * 10);
        let area = area.at_most(
            (slot * nodes[0].leaves.end + counts_width)
                .max((levels.least_ems() * text_size as f32) as i32),
            least_height + stretch * deepest(&nodes),
        );
        let slot = (area.width - counts_width) / nodes[0].leaves.end;
        let (pitch, node_height) =
            (text_size * (9 + spacing.below_node) / 4 + stretch, text_size * 3 / 2);
        let names = &builder.narrator.peg_names;
        let width_of = |label: &Line| label.width_at(text_size) + text_size * 4 / 5;
        let place = |node: &Node| {
            let call = node.call(script);
            let count = builder.narrator.argument(call, Role::Count);
            let [from, to, _] =
                call.pegs.map(|peg| peg.map_or("?".into(), |peg| isolated(&names[peg.index()])));
            let mut label = builder.line(&format!("{count}: {from}→{to}"));
            if width_of(&label) > slot * node.leaves.len() as i32 - text_size / 4
                && !spacing.names_every_way
                || call.count <= 0
            {
                label = builder.line(&count);
            }
            let x = area.x + slot * (node.leaves.start + node.leaves.end) / 2;
            let y = area.y + node.depth as i32 * pitch + node_height / 2;
            (Area::around(x, y, width_of(&label).max(node_height), node_height), label)
        };
        let places = nodes.iter().map(place).collect();

        Some(Self { nodes, places, text_size, slot, spacing, levels, area, pitch })
    }

    /// The root, and unless it is left blank, the sum of its levels.
    pub fn describe(&self, narrator: &Narrator) -> Vec<String> {
        let (phrases, sum) = (&narrator.phrases, &self.levels.sum.string);
        let root =
            phrases.say(Phrase::TreeOf, &[&narrator.call(self.nodes[0].call(&narrator.script))]);
        let sum =
            (!narrator.is_blank && !sum.is_empty()).then(|| phrases.say(Phrase::TreeSum, &[sum]));
        [root].into_iter().chain(sum).collect()
    }

    /// The root, and empty nodes to fill in.
    pub fn draw_blank(&self, style: Style, pen: &mut Pen) {
        (0..self.nodes.len()).for_each(|index| self.draw_node(index, style, None, pen));
        self.write_label(0, style, pen);
    }

    /// `progress` is the share of its moves that a running call has made.
    pub fn draw_node(&self, index: usize, style: Style, progress: Option<f32>, pen: &mut Pen) {
        let (node, place, thickness) =
            (&self.nodes[index], self.places[index].0, style.edge_thickness);
        pen.part(KEY).at(Depth::Behind);
        if let Some((parent, _)) = node.parent.map(|(index, _)| &self.places[index]) {
            // Each edge has its own start, so that no two overlap.
            let most = self.spacing.widest_lean.of(parent.width);
            let lean = (place.centre_x() - parent.centre_x()).clamp(-most, most);
            let start = (parent.centre_x() + lean, parent.bottom() + thickness / 2 + 1);
            pen.line(start, (place.centre_x(), place.y - thickness / 2 - 2), thickness, style.edge);
        }
        if node.folded {
            self.draw_fold(place, style.edge, progress, pen);
        }
        pen.part(Key::Node(index as u16)).ring(place, place.height, style.rim, style.body);
    }

    pub fn write_label(&self, index: usize, style: Style, pen: &mut Pen) {
        let ((place, label), lettering) =
            (&self.places[index], Lettering { size: self.text_size, paint: style.text });
        pen.part(Key::Node(index as u16)).write(
            label,
            Anchor::Centre(place.centre_x()),
            place.centre_y(),
            lettering,
        );
    }

    /// They are answers, which a blank sheet leaves out, so they are not in the backdrop.
    pub fn draw_levels(&self, paint: PaintId, pen: &mut Pen) {
        let (area, size) = (self.area, self.text_size);
        let lettering = Lettering { size, paint };
        for (depth, count) in (0..).zip(&self.levels.counts) {
            pen.write(
                count,
                Anchor::Right(area.right()),
                area.y + depth * self.pitch + size * 3 / 4,
                lettering,
            );
        }
        let right = area.right().max(area.centre_x() + self.levels.sum.width_at(size) / 2);
        pen.write(&self.levels.sum, Anchor::Right(right), area.bottom() - size / 2, lettering);
    }

    /// A triangle for the hidden calls. Under a running one, a bar shows how far they have got.
    fn draw_fold(&self, place: Area, paint: PaintId, progress: Option<f32>, pen: &mut Pen) {
        let thickness = (self.text_size / 10).max(1);
        let (reach, top) = (place.height * 2 / 5, place.bottom() + thickness);
        let bottom = top + place.height / 2;
        let corners = [
            (place.centre_x(), top),
            (place.centre_x() - reach, bottom),
            (place.centre_x() + reach, bottom),
        ];
        for side in 0..3 {
            pen.line(corners[side], corners[(side + 1) % 3], thickness, paint);
        }
        if let Some(share) = progress {
            let width = ((2 * reach) as f32 * share).ceil() as i32;
            pen.rectangle(
                Area::new(corners[1].0, bottom + thickness, width, place.height / 6),
                0,
                paint,
            );
        }
    }
}

/// The tree with the most levels whose text is not far under the `wanted` size, and that text's
/// size.
fn deepest_that_fits(
    area: Area,
    wanted: i32,
    spacing: Spacing,
    builder: &StageBuilder,
) -> Option<(Vec<Node>, Levels, i32)> {
    let script = &builder.narrator.script;
    let root = script.root()?;
    let widest_way =
        2.0 * builder.widest(&builder.narrator.peg_names) + builder.fonts.width("1: →");
    let node_ems = 1.1
        + if spacing.names_every_way {
            widest_way
        } else {
            builder.fonts.width(&root.count.to_string())
        };
    // The largest text for a tree, with each level two and a quarter ems below the last.
    let size_for = |(nodes, levels): &(Vec<Node>, Levels), most: i32| {
        let ems = (nodes[0].leaves.end as f32 * node_ems + levels.ems()).max(levels.least_ems());
        most.min((area.width as f32 / ems) as i32)
            .min(4 * area.height / quarter_ems(nodes, spacing))
    };
    let trees = (1..=7).map(|depth| grow(script, depth, spacing.least_count));
    let counted = trees.map(|nodes| {
        let levels =
            Levels::new(&nodes, widest_way + builder.fonts.width(&root.count.to_string()), builder);
        (nodes, levels)
    });
    let tree = counted
        .take_while(|tree| {
            size_for(tree, wanted) >= spacing.least_text.of(wanted).max(SMALLEST_TEXT)
        })
        .last()?;
    let text_size = size_for(&tree, wanted * 3 / 2);
    Some((tree.0, tree.1, text_size))
}

/// The least height of a tree, in quarters of an em.
fn quarter_ems(nodes: &[Node], spacing: Spacing) -> i32 {
    let fold = if nodes.iter().any(|node| node.folded) { 5 } else { 0 };
    let (root, sum) = (6, 6);
    let below_nodes = spacing.below_node * (4 * deepest(nodes) + 5) / 4;
    root + 9 * deepest(nodes) + below_nodes + fold + sum
}
