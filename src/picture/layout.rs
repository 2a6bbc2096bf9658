//! Sharing a picture out among the panels, the tower and the caption.

use super::builder::{NoRoom, StageBuilder};
use super::caption::Caption;
use super::cost::Cost;
use super::moment::Moment;
use super::panel::{self, View};
use super::tower::Tower;
use super::{Key, Panel, Pen};
use crate::drawing::Area;
use crate::story::{Length, Narrator};

pub(super) struct Layout {
    tower: Option<Tower>,
    cost: Option<Cost>,
    panels: Vec<(Panel, View)>,
    caption: Option<Caption>,
}

impl Layout {
    pub fn new(mut area: Area, length: Length, builder: &mut StageBuilder) -> Result<Self, NoRoom> {
        let caption = Caption::new(&mut area, length, builder)?;
        let places = place_panels(&mut area, builder);
        let (mut cost, mut tower) = (None, None);
        if builder.appearance.tower {
            cost = Cost::new(&mut area, builder);
            tower = Some(Tower::new(area, length == Length::Short, builder)?);
        }
        let mut panels = Vec::new();
        for (panel, area) in places {
            let view = View::new(panel, area, builder);
            panels.push((
                panel,
                view.ok_or_else(|| NoRoom(format!("the {panel} panel")))?,
            ));
        }
        Ok(Self {
            tower,
            cost,
            panels,
            caption,
        })
    }

    pub fn draw(&self, moment: &Moment, narrator: &Narrator, pen: &mut Pen) {
        if let Some(caption) = &self.caption {
            caption.draw(moment, narrator, pen);
        }
        if narrator.keeps_secret(&moment.beat) {
            return;
        }
        if let Some(tower) = &self.tower {
            tower.draw(moment, narrator, pen);
        }
        if let Some(cost) = &self.cost {
            cost.draw(moment, &narrator.phrases, pen);
        }
        for (panel, view) in &self.panels {
            view.draw(moment, narrator, pen.part(Key::Panel(*panel)));
        }
    }
}

/// The middle of a very wide or tall area, which keeps the parts of a picture together.
pub(super) fn gathered(area: Area, builder: &StageBuilder) -> Area {
    let start = builder.trace.puzzle().start();
    let panels = builder.appearance.panels.len() as i32;
    let disks = i32::from(start.disk_count());
    let widest = area.height * (i32::from(start.peg_count()) + panels);
    let twentieths = if builder.theme.explains { 17 } else { 12 };
    let tallest = (area.width * (twentieths + 14 * panels + disks / 3) / 20).max(90 + 6 * disks);
    area.at_most(widest.max(640), tallest)
}

/// Cuts a place for each panel out of `area`, and leaves the rest to the tower.
///
/// In a landscape picture one tall panel stands at the right. The others are rows above the tower.
fn place_panels(area: &mut Area, builder: &StageBuilder) -> Vec<(Panel, Area)> {
    let wanted = |panel: &Panel| builder.appearance.panels.contains(panel);
    let has_tower = builder.appearance.tower;
    let gutter = builder.px(28);
    let mut places = Vec::new();

    let is_landscape = area.width * 4 > area.height * 5;
    let side = [Panel::Stack, Panel::Graph]
        .into_iter()
        .find(wanted)
        .filter(|_| is_landscape && (has_tower || builder.appearance.panels.len() > 1));
    if let Some(panel) = side {
        let usual = if builder.narrator.code.is_some() {
            0.5
        } else {
            0.43
        };
        // A graph is not text, and is no narrower for a squeeze.
        let squeeze = if panel == Panel::Stack {
            builder.squeeze
        } else {
            1.0
        };
        let scale = builder.appearance.text_scale * squeeze;
        let share = (usual * scale.sqrt()).clamp(0.35, 0.6);
        places.push((panel, area.cut_right((area.width as f32 * share) as i32)));
        area.cut_right(gutter * 3 / 2);
    }
    if wanted(&Panel::Binary) {
        let height = panel::binary_height(area.width, builder);
        if !has_tower && builder.appearance.panels.len() == 1 + places.len() {
            *area = area.at_most(area.width, height);
        }
        places.push((Panel::Binary, area.cut_top(height)));
        area.cut_top(gutter / 2);
    }
    // Rows are scarce, so a graph that is not at the side shares the tree's.
    let shares_row = wanted(&Panel::Tree) && wanted(&Panel::Graph) && side == Some(Panel::Stack);
    let has_row =
        |row: &Panel| wanted(row) && side != Some(*row) && !(shares_row && *row == Panel::Graph);
    let rows: Vec<Panel> = [Panel::Stack, Panel::Tree, Panel::Graph]
        .into_iter()
        .filter(has_row)
        .collect();
    let height = area.height / (rows.len() as i32 + i32::from(has_tower)).max(1);
    for panel in rows {
        let mut row = area.cut_top(height - gutter / 2);
        if shares_row {
            places.push((Panel::Graph, row.cut_right(row.height.min(row.width / 3))));
        }
        places.push((panel, row));
        area.cut_top(gutter / 2);
    }
    places
}
