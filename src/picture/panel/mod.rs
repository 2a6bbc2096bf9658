//! Views beside the pegs that show the recursion.

mod binary;
mod call_table;
mod call_tree;
mod finished_tree;
mod graph;
mod levels;
mod listing;
mod listing_rows;
mod setting;
mod stack;
mod tree;
mod tree_layout;

pub(super) use binary::height as binary_height;
pub(super) use setting::{Setting, Table};

use super::builder::StageBuilder;
use super::moment::Moment;
use super::{Panel, Pen};
use crate::drawing::Area;
use crate::language::Phrase;
use crate::story::{Narrator, Script};
use crate::support::Error;

impl Panel {
    /// Checks that the panel means something for this trace.
    pub(super) fn check(self, script: &Script) -> Result<(), Error> {
        let trace = &script.trace;
        if self != Self::Graph {
            script.recursion(&format!("the {self} panel"))?;
        }
        match self {
            Self::Stack | Self::Tree => Ok(()),
            Self::Binary => binary::check(trace),
            Self::Graph => graph::check(trace),
        }
    }
}

/// A panel that has been laid out.
pub(super) enum View {
    Stack(stack::StackView),
    Tree(tree::TreeView),
    FinishedTree(finished_tree::FinishedTree),
    Binary(binary::BinaryView),
    Graph(graph::GraphView),
}

impl View {
    /// `None` if the panel would not be legible in `area`.
    pub fn new(panel: Panel, area: Area, table: Table, builder: &mut StageBuilder) -> Option<Self> {
        match panel {
            Panel::Stack => stack::StackView::new(area, table, builder).map(Self::Stack),
            Panel::Tree
                if builder.appearance.shows_only_end && !builder.narrator.has_wrong_code() =>
            {
                finished_tree::FinishedTree::new(area, builder).map(Self::FinishedTree)
            }
            Panel::Tree => tree::TreeView::new(area, builder).map(Self::Tree),
            Panel::Binary => binary::BinaryView::new(area, builder).map(Self::Binary),
            Panel::Graph => graph::GraphView::new(area, builder).map(Self::Graph),
        }
    }

    /// The clauses that say what it shows.
    pub fn describe(&self, moment: &Moment, narrator: &Narrator) -> Vec<String> {
        match self {
            Self::Tree(view) => view.describe(moment, narrator),
            Self::FinishedTree(view) => view.layout.describe(narrator),
            Self::Stack(_) if narrator.leaves_blank(&moment.beat) => {
                vec![narrator.phrases.word(Phrase::BlankStack)]
            }
            _ if narrator.leaves_blank(&moment.beat) => Vec::new(),
            Self::Stack(view) => view.describe(moment, narrator),
            Self::Binary(_) => vec![binary::describe(moment, narrator)],
            Self::Graph(_) => vec![narrator.phrases.word(Phrase::Graph)],
        }
    }

    pub fn draw(&self, moment: &Moment, narrator: &Narrator, pen: &mut Pen) {
        match self {
            Self::Tree(view) if narrator.is_blank => view.draw_blank(pen),
            Self::FinishedTree(view) if narrator.is_blank => view.draw_blank(pen),
            Self::Stack(view) if narrator.leaves_blank(&moment.beat) => {
                view.draw_blank(narrator, pen)
            }
            _ if narrator.leaves_blank(&moment.beat) => {}
            Self::Stack(view) => view.draw(moment, narrator, pen),
            Self::Tree(view) => view.draw(moment, pen),
            Self::FinishedTree(view) => view.draw(pen),
            Self::Binary(view) => view.draw(moment, narrator, pen),
            Self::Graph(view) => view.draw(moment, pen),
        }
    }
}
