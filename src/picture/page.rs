//! What one frame or sheet holds: a title, and one picture or a grid of them.

use super::builder::{NoRoom, SMALLEST_TEXT, StageBuilder};
use super::layout::{Layout, gathered};
use super::metrics::grid::{CELL_MARGIN, COLUMN_GUTTER, text_scale};

use super::metrics::NARROW_MARGINS;
use super::moment::Moment;
use super::{Grid, Pen, Scene, title};
use crate::drawing::{Area, Fonts};
use crate::story::{Brevity, Narrator};

const LEAST_TITLE_POINTS: f32 = 10.0;

pub(super) struct Page {
    pub layout: Layout,
    /// The corner of each cell.
    corners: Vec<(i32, i32)>,
    /// What every cell shares. It is not in the stage's backdrop, since a cell may stay empty.
    cell_backdrop: Scene,
}

impl Page {
    pub fn new(
        bounds: Area,
        grid: Option<Grid>,
        builder: &mut StageBuilder,
    ) -> Result<Self, NoRoom> {
        let Some(grid) = grid else {
            builder.scale_to(bounds);
            // Somebody's own code needs all the width that it can have.
            let has_code = builder.narrator.code.is_some();
            let margins = if has_code { NARROW_MARGINS } else { builder.theme.tower.margins };
            let [across, down] = margins.map(|margin| builder.px(margin));
            let inside = bounds.at_most(bounds.width - 2 * across, bounds.height - 2 * down);
            let mut area = gathered(inside, builder);
            title::draw(&mut area, SMALLEST_TEXT, builder)?;
            let layout = Layout::new(area, Brevity::Full, builder)?;
            return Ok(Self { layout, corners: vec![(0, 0)], cell_backdrop: Scene::default() });
        };
        let mut area = grid.printable(bounds);
        builder.scale_to(grid.cell(area));
        if builder.appearance.panels.is_empty() {
            builder.text_scale *= text_scale(grid.columns.max(grid.rows));
        }
        let least = grid
            .points()
            .map_or(0.0, |[width, _]| LEAST_TITLE_POINTS * bounds.width as f32 / width);
        title::draw(&mut area, (least.ceil() as i32).max(SMALLEST_TEXT), builder)?;
        let title = std::mem::take(&mut builder.backdrop);
        let cell = gathered(grid.cell(area).inset(builder.px(CELL_MARGIN)), builder);
        let cell = cell.at_most(
            cell.width - builder.px(if grid.columns > 1 { COLUMN_GUTTER } else { 0 }),
            cell.height,
        );
        Ok(Self {
            layout: Layout::new(cell, Brevity::Short, builder)?,
            corners: grid.corners(area, builder.narrator.phrases.is_right_to_left()),
            cell_backdrop: std::mem::replace(&mut builder.backdrop, title),
        })
    }

    pub fn cell_count(&self) -> usize {
        self.corners.len()
    }

    pub fn draw<'a>(
        &self,
        moments: impl Iterator<Item = Moment<'a>>,
        narrator: &Narrator,
        fonts: &Fonts,
    ) -> Scene {
        let mut page = Scene::roomy();
        for (moment, &corner) in moments.zip(&self.corners) {
            page.add_at(corner, |cell| {
                cell.shapes.extend_from_slice(&self.cell_backdrop.shapes);
                cell.texts.extend_from_slice(&self.cell_backdrop.texts);
                self.layout.draw(&moment, narrator, &mut Pen::new(fonts, cell));
            });
        }
        page.sorted()
    }
}
