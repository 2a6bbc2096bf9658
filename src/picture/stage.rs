//! All that the frames of one animation share.

use super::builder::StageBuilder;
use super::moment::Moment;
use super::page::Page;
use super::{Appearance, Grid, Scene, Scheme, Shape, Showing, sizing};
use crate::drawing::{Area, Color, Fonts, Paint, PaintId, extent, outline};
use crate::language::Phrase;
use crate::story::Narrator;
use crate::support::Error;

const CROP_MARGIN: i32 = 8;

pub(crate) struct Stage {
    pub bounds: Area,
    pub scheme: Scheme,
    /// What each [`PaintId`] stands for.
    pub paints: Vec<Paint>,
    /// The shapes behind every scene.
    pub backdrop: Scene,
    pub fonts: Fonts,
    pub narrator: Narrator,
    /// Where the picture differs from what was asked for.
    pub notes: Vec<String>,
    /// The size in points, if it is a sheet of paper.
    pub paper: Option<[f32; 2]>,
    pub is_grid: bool,
    /// Whether a page has no more room than its shapes take.
    is_cropped: bool,
    page: Page,
}

impl Stage {
    pub fn new(
        mut narrator: Narrator,
        appearance: &Appearance,
        showing: Showing,
    ) -> Result<Self, Error> {
        for panel in &appearance.panels {
            panel.check(&narrator.script)?;
        }
        let fonts = fonts_for(&mut narrator, appearance)?;
        let paper = appearance.grid.and_then(Grid::points);
        let given = appearance.size.filter(|_| paper.is_none());
        let new_builder = || StageBuilder::new(&narrator, appearance, &fonts, showing);
        let (bounds, page, builder) = sizing::lay_out(given, appearance.grid, new_builder)?;
        let StageBuilder { scheme, paints, backdrop, notes, .. } = builder;
        Ok(Self {
            bounds,
            scheme,
            paints,
            backdrop: backdrop.sorted(),
            fonts,
            narrator,
            notes,
            paper,
            is_grid: appearance.grid.is_some(),
            is_cropped: appearance.grid.is_some()
                && paper.is_none()
                && given.is_none()
                && appearance.shows_only_end
                && !appearance.tower,
            page,
        })
    }

    pub fn cell_count(&self) -> u128 {
        self.page.cell_count() as u128
    }

    /// The scene with a picture in each cell: of a beat, and perhaps of its move in flight.
    pub fn scene(&self, pictures: impl Iterator<Item = (u128, Option<f32>)>) -> Scene {
        let moments = pictures.map(|(beat, time)| Moment::new(&self.narrator.script, beat, time));
        self.page.draw(moments, &self.narrator, &self.fonts)
    }

    /// One sentence with what the picture of a beat shows.
    pub fn description(&self, beat: u128) -> String {
        self.page.layout.describe(&Moment::new(&self.narrator.script, beat, None), &self.narrator)
    }

    /// The caption of a beat, or where only panels are shown, what they show.
    pub fn subtitle(&self, beat: u128) -> String {
        if self.page.layout.tells_the_move() {
            self.narrator.caption(&self.narrator.script.beat(beat))
        } else {
            self.description(beat)
        }
    }

    pub fn area_of(&self, shape: &Shape) -> Area {
        let corners = extent(&outline(shape.form, &self.fonts));
        let [[left, top], [right, bottom]] = corners.map(|corner| corner.map(|side| side as i32));
        Area::between(shape.x + left, shape.y + top, shape.x + right, shape.y + bottom)
    }

    /// The part of a scene that a page of a PDF shows.
    pub fn crop(&self, scene: &Scene) -> Area {
        let shapes = self.backdrop.shapes.iter().chain(&scene.shapes).filter(|_| self.is_cropped);
        shapes
            .map(|shape| self.area_of(shape))
            .reduce(Area::union)
            .map_or(self.bounds, |all| all.inset(-CROP_MARGIN))
    }

    pub fn color(&self, paint: PaintId) -> Color {
        self.paints[usize::from(paint.0)].color
    }

    pub fn is_transparent(&self) -> bool {
        self.scheme.ground == Color::TRANSPARENT
    }
}

/// Fonts that have all the text. Code makes do with those there are.
fn fonts_for(narrator: &mut Narrator, appearance: &Appearance) -> Result<Fonts, Error> {
    let (language, is_right_to_left) =
        (narrator.phrases.word(Phrase::Language), narrator.phrases.is_right_to_left());
    let mut fonts = Fonts::new(&appearance.fonts, language, is_right_to_left)?;
    fonts.passes_emoji = appearance.viewer_sets_text;
    if let Some(code) = &mut narrator.code {
        code.excerpt.replace_undrawn(|character| {
            fonts.cover(character.encode_utf8(&mut [0; 4]), "").is_ok()
        });
    }
    let texts = [
        (Some(narrator.phrases.drawn()), "the phrases of --lang or --phrases"),
        (appearance.title.as_ref().map(|title| title.lines().collect()), "--title"),
        (Some(narrator.peg_names.concat()), "--peg-names"),
        (narrator.template.as_ref().map(|template| template.fill(&[])), "--caption"),
    ];
    for (text, origin) in texts {
        fonts.cover(&text.unwrap_or_default(), origin)?;
    }
    Ok(fonts)
}
