//! Sharing a picture out among the panels, the tower and the caption.

use super::builder::{NoRoom, StageBuilder};
use super::caption::Caption;
use super::cost::Cost;
use super::lesson::Lesson;
use super::metrics::layout::*;
use super::metrics::stack::COMFORTABLE_CODE;
use super::moment::Moment;
use super::panel::{self, Setting, Table, View};
use super::tower::Tower;
use super::{Key, Panel, Pen, Scene};
use crate::drawing::Area;
use crate::story::{Brevity, Narrator};

pub(super) struct Layout {
    tower: Option<Tower>,
    cost: Option<Cost>,
    panels: Vec<(Panel, View)>,
    caption: Option<Caption>,
    lesson: Option<Lesson>,
}

impl Layout {
    /// Of the ways to arrange somebody's own code, it takes the one whose smallest text is largest.
    pub fn new(area: Area, brevity: Brevity, builder: &mut StageBuilder) -> Result<Self, NoRoom> {
        let mut best = Table::Below;
        if builder.narrator.code.is_some() && builder.appearance.tower && is_landscape(area) {
            let legibility = |table: &Table| {
                let mut trial = builder.clone();
                Self::with(*table, area, brevity, &mut trial)
                    .ok()
                    .map(|layout| layout.legibility(trial))
            };
            let tables = [Table::Apart(area), Table::Beside, Table::Below];
            best = tables.into_iter().max_by_key(legibility).unwrap_or(best);
        }
        Self::with(best, area, brevity, builder)
    }

    /// The size of the panels' smallest text, and then the code's, as far as more is of any use.
    /// Each broken line counts as a pixel less.
    fn legibility(&self, builder: StageBuilder) -> [i32; 2] {
        let (comfortable, mut scene): (_, Scene) =
            (builder.text_size(COMFORTABLE_CODE), builder.backdrop);
        let moment = Moment::new(&builder.narrator.script, 0, None);
        self.draw(&moment, builder.narrator, &mut Pen::new(builder.fonts, &mut scene));
        let smallest = |is_counted: fn(Key) -> bool| {
            let texts = scene.texts.iter().filter(|text| is_counted(text.key));
            texts.map(|text| text.size).fold(comfortable, i32::min)
        };
        let breaks = self
            .panels
            .iter()
            .map(|(_, view)| if let View::Stack(stack) = view { stack.breaks } else { 0 });
        [
            smallest(|key| matches!(key, Key::Line(_) | Key::Panel(_) | Key::Node(_)))
                - breaks.sum::<i32>(),
            smallest(|key| matches!(key, Key::Line(_))),
        ]
    }

    fn with(
        mut table: Table,
        mut area: Area,
        brevity: Brevity,
        builder: &mut StageBuilder,
    ) -> Result<Self, NoRoom> {
        let lesson = Lesson::new(&mut area, builder)?;
        let caption = Caption::new(&mut area, brevity, builder)?;
        let mut places = Vec::new();
        if table != Table::Below {
            places.push((Panel::Stack, place_code_across(&mut area, &mut table, builder)?));
        }
        places.extend(place_panels(&mut area, table, builder));
        let (mut cost, mut tower) = (None, None);
        if builder.appearance.tower {
            cost = Cost::new(&mut area, builder);
            tower = Some(Tower::new(area, brevity == Brevity::Short, builder)?);
        }
        let mut panels = Vec::new();
        for (panel, area) in places {
            let view = View::new(panel, area, table, builder);
            panels.push((panel, view.ok_or_else(|| NoRoom(format!("the {panel} panel")))?));
        }
        Ok(Self { tower, cost, panels, caption, lesson })
    }

    pub fn draw(&self, moment: &Moment, narrator: &Narrator, pen: &mut Pen) {
        if !narrator.leaves_blank(&moment.beat) {
            self.draw_answers(moment, narrator, pen);
        }
        if let Some(caption) = &self.caption {
            caption.draw(moment, narrator, pen);
        }
        for (panel, view) in &self.panels {
            view.draw(moment, narrator, pen.part(Key::Panel(*panel)));
        }
    }

    pub fn describe(&self, moment: &Moment, narrator: &Narrator) -> String {
        let (beat, has_tower) = (&moment.beat, self.tower.is_some());
        let mut clauses = Vec::from_iter(self.tells_the_move().then(|| narrator.caption(beat)));
        clauses.extend(has_tower.then(|| narrator.tower(beat)));
        if !narrator.leaves_blank(beat) {
            clauses
                .extend(self.cost.iter().flat_map(|cost| cost.describe(moment, &narrator.phrases)));
        }
        clauses.extend(self.panels.iter().flat_map(|(_, view)| view.describe(moment, narrator)));
        if clauses.is_empty() {
            clauses.push(narrator.caption(beat));
        }
        narrator.sentence(beat, clauses)
    }

    /// Marks on the tower show the move even where no caption does.
    pub fn tells_the_move(&self) -> bool {
        self.tower.is_some() || self.caption.is_some()
    }

    /// What a blank sheet leaves out. Each panel knows its own share of that.
    fn draw_answers(&self, moment: &Moment, narrator: &Narrator, pen: &mut Pen) {
        if let Some(lesson) = &self.lesson {
            lesson.draw(moment, pen);
        }
        if let Some(tower) = &self.tower {
            tower.draw(moment, narrator, pen);
        }
        if let Some(cost) = &self.cost {
            cost.draw(moment, &narrator.phrases, pen);
        }
    }
}

/// The middle of a very wide or tall area, which keeps the parts of a picture together.
pub(super) fn gathered(area: Area, builder: &StageBuilder) -> Area {
    let start = builder.trace.puzzle().start();
    let panels = builder.appearance.panels.len() as i32;
    let disks = i32::from(start.disk_count());
    let widest = area.height * (i32::from(start.peg_count()) + panels);
    let twentieths = builder.theme.tower.tallest_picture + TALLER_PER_PANEL * panels + disks / 3;
    let tallest = (area.width * twentieths / 20).max(never_lower(disks));
    area.at_most(widest.max(NEVER_NARROWER), tallest)
}

fn is_landscape(area: Area) -> bool {
    area.width > LANDSCAPE.of(area.height)
}

/// The width of a panel that stands at the right.
fn side_width(panel: Panel, area: Area, builder: &StageBuilder) -> i32 {
    let usual = if builder.narrator.code.is_some() { SIDE_SHARE_FOR_CODE } else { SIDE_SHARE };
    // A graph is not text, and is no narrower for a squeeze.
    let squeeze = if panel == Panel::Stack { builder.squeeze } else { 1.0 };
    let [least, most] = SIDE_SHARE_LIMITS;
    let share = (usual * (builder.appearance.text_scale * squeeze).sqrt()).clamp(least, most);
    (area.width as f32 * share) as i32
}

/// Cuts the code's place from the top of `area`, and from the right any that its table has apart.
fn place_code_across(
    area: &mut Area,
    table: &mut Table,
    builder: &StageBuilder,
) -> Result<Area, NoRoom> {
    let share = TOP_SHARES_FOR_CODE[usize::from(builder.appearance.panels.len() > 1)];
    let setting = Setting::new(Area { height: share.of(area.height), ..*area }, *table, builder);
    let setting = setting.ok_or_else(|| NoRoom("the stack panel".into()))?;
    let (place, gutter) = (area.cut_top(setting.height()), builder.px(GUTTER));
    area.cut_top(gutter / 2);
    if let Table::Apart(own) = table {
        *own = area.cut_right(setting.table_width().min(TABLE_BESIDE_TOWER.of(area.width)));
        area.cut_right(gutter);
    }
    Ok(place)
}

/// Cuts a place for each panel out of `area`, and leaves the rest to the tower.
///
/// In a landscape picture one tall panel stands at the right. The others are rows above the tower.
fn place_panels(area: &mut Area, table: Table, builder: &StageBuilder) -> Vec<(Panel, Area)> {
    let gutter = builder.px(GUTTER);
    let mut places = Vec::new();
    let sides = [if table == Table::Below { Panel::Stack } else { Panel::Tree }, Panel::Graph];
    let is_left = |panel: &Panel| table == Table::Below || *panel != Panel::Stack;
    let wanted = |panel: &Panel| builder.appearance.panels.contains(panel) && is_left(panel);
    let has_tower = builder.appearance.tower;
    let side = sides
        .into_iter()
        .find(wanted)
        .filter(|_| is_landscape(*area) && (has_tower || builder.appearance.panels.len() > 1));
    if let Some(panel) = side {
        places.push((panel, area.cut_right(side_width(panel, *area, builder))));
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
    let rows: Vec<Panel> =
        [Panel::Stack, Panel::Tree, Panel::Graph].into_iter().filter(has_row).collect();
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::Fonts;
    use crate::picture::{Appearance, Showing};
    use crate::puzzle::Puzzle;
    use crate::story::{Script, Stepping, Wording};

    const PANELS: [Panel; 4] = [Panel::Stack, Panel::Tree, Panel::Binary, Panel::Graph];

    fn with_builder<T>(panels: Vec<Panel>, act: impl FnOnce(&StageBuilder) -> T) -> T {
        let trace = Puzzle::classic(3).unwrap().solve().unwrap();
        let script = Script::new(&trace, Stepping::Moves, None, None).unwrap();
        let narrator = Narrator::new(script, &Wording::default(), None).unwrap();
        let appearance = Appearance { panels, ..Appearance::default() };
        let fonts = Fonts::new(&[], "en".into(), false).unwrap();
        act(&StageBuilder::new(&narrator, &appearance, &fonts, Showing::Steps))
    }

    /// The place of each panel, and last the tower's.
    fn places(panels: Vec<Panel>, mut area: Area) -> Vec<Area> {
        let places = with_builder(panels, |builder| place_panels(&mut area, Table::Below, builder));
        places.into_iter().map(|(_, place)| place).chain([area]).collect()
    }

    #[test]
    fn any_panels_and_the_tower_share_the_area_without_overlap() {
        for whole in [Area::new(0, 0, 1280, 720), Area::new(10, 20, 720, 1280)] {
            for set in 0..16 {
                let panels: Vec<Panel> =
                    (0..4).filter(|bit| set >> bit & 1 == 1).map(|bit| PANELS[bit]).collect();
                let places = places(panels.clone(), whole);
                assert_eq!(places.len(), panels.len() + 1);
                for (index, &place) in places.iter().enumerate() {
                    assert_eq!(place.intersection(whole), Some(place), "{panels:?}");
                    assert!(
                        !places[..index].iter().any(|other| other.overlaps(place)),
                        "{panels:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_stack_is_beside_the_tower_unless_the_picture_is_upright() {
        let wide = places(vec![Panel::Stack], Area::new(0, 0, 1280, 720));
        let upright = places(vec![Panel::Stack], Area::new(0, 0, 720, 1280));
        assert!(wide[0].x > wide[1].right() && upright[0].bottom() < upright[1].y);
    }

    #[test]
    fn only_a_very_wide_or_tall_picture_is_gathered() {
        let sizes = [(1280, 720), (8000, 400), (400, 8000)].map(|(width, height)| {
            let area =
                with_builder(vec![], |builder| gathered(Area::new(0, 0, width, height), builder));
            (area.width, area.height)
        });
        assert_eq!(sizes, [(1280, 720), (1200, 400), (400, 360)]);
    }
}
