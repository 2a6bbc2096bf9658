//! All that the frames of one animation share.

use super::builder::{NoRoom, StageBuilder};
use super::moment::Moment;
use super::page::Page;
use super::{Appearance, Grid, LONGEST_SIDE, Scene, Scheme, Shape};
use crate::drawing::{Area, Color, Fonts, Paint, PaintId, extent, outline};
use crate::language::Phrase;
use crate::story::Narrator;
use crate::support::{Error, ErrorKind};

const USUAL_SIZE: (u32, u32) = (1280, 720);
/// It stands in code for a character that no font has.
const PLACEHOLDER: char = '□';
const CROP_MARGIN: i32 = 8;
/// Before a size is refused, text and margins shrink to these shares.
const SQUEEZES: [f32; 3] = [0.8, 0.6, 0.3];

/// How one picture leads to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Showing {
    /// By one beat, or each is a still of its own.
    Steps,
    Flights,
    /// By moves that are not shown.
    Leaps,
}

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
        let (language, is_right_to_left) = (
            narrator.phrases.word(Phrase::Language),
            narrator.phrases.is_right_to_left(),
        );
        let mut fonts = Fonts::new(&appearance.fonts, language, is_right_to_left)?;
        fonts.passes_emoji = appearance.is_set_elsewhere;
        if let Some(code) = &mut narrator.code {
            code.excerpt.replace(PLACEHOLDER, |character| {
                fonts.cover(character.encode_utf8(&mut [0; 4]), "").is_ok()
            });
        }
        let texts = [
            (
                Some(narrator.phrases.drawn()),
                "the phrases of --lang or --phrases",
            ),
            (appearance.title.clone(), "--title"),
            (Some(narrator.peg_names.concat()), "--peg-names"),
            (
                narrator
                    .template
                    .as_ref()
                    .map(|template| template.fill(&[])),
                "--caption",
            ),
        ];
        for (text, origin) in texts {
            fonts.cover(&text.unwrap_or_default(), origin)?;
        }

        let new_builder = || StageBuilder::new(&narrator, appearance, &fonts, showing);
        let lay_out = |(width, height): (u32, u32), squeeze: f32| {
            let bounds = Area::new(0, 0, width as i32, height as i32);
            let mut builder = new_builder();
            builder.squeeze = squeeze;
            Page::new(bounds, appearance.grid, &mut builder).map(|page| (bounds, page, builder))
        };
        let paper = appearance.grid.and_then(Grid::points);
        let given = appearance.size.filter(|_| paper.is_none());
        let natural = || {
            appearance
                .grid
                .map_or(USUAL_SIZE, |grid| grid.natural_size(&new_builder()))
        };
        let (width, height) = given.unwrap_or_else(natural);
        let (bounds, page, builder) = lay_out((width, height), 1.0).or_else(|NoRoom(what)| {
            let mut squeezes = SQUEEZES.into_iter().filter(|_| appearance.grid.is_none());
            if let Some(squeezed) = squeezes.find_map(|by| lay_out((width, height), by).ok()) {
                return Ok(squeezed);
            }
            // A size of another shape may do where none of this one does.
            let others = std::iter::once(USUAL_SIZE)
                .chain(larger_sizes(USUAL_SIZE.0, USUAL_SIZE.1))
                .filter(|_| appearance.grid.is_none());
            let squeezed = |size| {
                SQUEEZES
                    .into_iter()
                    .filter(|_| size == USUAL_SIZE && appearance.grid.is_none())
                    .find_map(|by| lay_out(size, by).ok())
            };
            let larger = larger_sizes(width, height)
                .chain(others)
                .find_map(|size| lay_out(size, 1.0).ok().or_else(|| squeezed(size)));
            let hint = match (larger, appearance.grid) {
                (Some(larger), Some(_)) if given.is_none() => return Ok(larger),
                (Some((bounds, ..)), _) => {
                    format!("--size {}x{} would do", bounds.width, bounds.height)
                }
                (None, Some(_)) => {
                    "no size has, so use a smaller --grid, shorter text or fewer panels".into()
                }
                (None, None) => "no size has, so shorten the text or use fewer panels".into(),
            };
            Err(
                Error::new(format!("{width}x{height} has no room for {what}"), hint)
                    .of_kind(ErrorKind::NoRoom),
            )
        })?;
        let StageBuilder {
            scheme,
            paints,
            backdrop,
            notes,
            ..
        } = builder;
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

    /// The scene with a picture in each cell: of a beat, after some share of the next one's time.
    pub fn scene(&self, pictures: impl Iterator<Item = (u128, Option<f32>)>) -> Scene {
        let moments = pictures.map(|(beat, time)| Moment::new(&self.narrator.script, beat, time));
        self.page.draw(moments, &self.narrator, &self.fonts)
    }

    pub fn area_of(&self, shape: &Shape) -> Area {
        let corners = extent(&outline(shape.form, &self.fonts));
        let [[left, top], [right, bottom]] = corners.map(|corner| corner.map(|side| side as i32));
        Area::between(
            shape.x + left,
            shape.y + top,
            shape.x + right,
            shape.y + bottom,
        )
    }

    /// The part of a scene that a page of a PDF shows.
    pub fn crop(&self, scene: &Scene) -> Area {
        let shapes = self
            .backdrop
            .shapes
            .iter()
            .chain(&scene.shapes)
            .filter(|_| self.is_cropped);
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

/// The larger sizes of the same shape, as far as the limit allows.
fn larger_sizes(width: u32, height: u32) -> impl Iterator<Item = (u32, u32)> {
    let grown = |side: u32, eighths: u32| (side * eighths / 8).min(LONGEST_SIDE);
    let eighths = 9..=8 * LONGEST_SIDE.div_ceil(width.min(height));
    eighths.map(move |by| (grown(width, by), grown(height, by)))
}
