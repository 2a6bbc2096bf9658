//! What one frame or sheet holds: a title, and one picture or a grid of them.

use super::builder::{NoRoom, SMALLEST_TEXT, StageBuilder, fitted};
use super::layout::{Layout, gathered};
use super::metrics::grid::{CELL_MARGIN, COLUMN_GUTTER, text_scale};
use super::metrics::layout::MARGIN;
use super::moment::Moment;
use super::{Grid, Key, Pen, Scene};
use crate::drawing::{Anchor, Area, Fonts};
use crate::story::{Length, Narrator};

pub(super) struct Page {
    layout: Layout,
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
            let mut area = gathered(bounds.inset(builder.px(MARGIN)), builder);
            draw_title(&mut area, builder)?;
            let layout = Layout::new(area, Length::Full, builder)?;
            return Ok(Self {
                layout,
                corners: vec![(0, 0)],
                cell_backdrop: Scene::default(),
            });
        };
        let mut area = grid.printable(bounds);
        builder.scale_to(grid.cell(area));
        if builder.appearance.panels.is_empty() {
            builder.text_scale *= text_scale(grid.columns.max(grid.rows));
        }
        draw_title(&mut area, builder)?;
        let title = std::mem::take(&mut builder.backdrop);
        let cell = gathered(grid.cell(area).inset(builder.px(CELL_MARGIN)), builder);
        let cell = cell.at_most(
            cell.width - builder.px(if grid.columns > 1 { COLUMN_GUTTER } else { 0 }),
            cell.height,
        );
        Ok(Self {
            layout: Layout::new(cell, Length::Short, builder)?,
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
                self.layout
                    .draw(&moment, narrator, &mut Pen::new(fonts, cell));
            });
        }
        page.sorted()
    }
}

fn draw_title(area: &mut Area, builder: &mut StageBuilder) -> Result<(), NoRoom> {
    let Some(title) = &builder.appearance.title else {
        return Ok(());
    };
    let line = builder.line(title);
    let size = fitted(
        line.width,
        area.width,
        builder
            .text_size(44)
            .min((area.height / 6).max(SMALLEST_TEXT)),
    );
    let size = size.ok_or_else(|| NoRoom("the title".into()))?;
    let row = area.cut_top(size * 7 / 5);
    area.cut_top(builder.px(8));
    let lettering = builder.lettering(size, builder.scheme.text);
    builder.backdrop(Key::Title).write(
        &line,
        Anchor::Centre(row.centre_x()),
        row.centre_y(),
        lettering,
    );
    Ok(())
}
