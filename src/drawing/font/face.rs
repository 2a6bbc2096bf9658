//! One face of a font file.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use read_fonts::model::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use read_fonts::model::{Blob, Font};
use read_fonts::types::{GlyphId, NameId};

use super::Memo;
use crate::drawing::{Segment, extent};

/// The weight of every theme's text: semi-bold, which carries to the back of a hall.
pub(super) const WEIGHT: u16 = 600;
/// No real glyph reaches this many ems from the pen. One in a damaged font could fill the memory.
const FURTHEST_REACH: f32 = 8.0;
const MOST_FACES_IN_A_FILE: u32 = 256;

#[derive(Clone)]
pub(crate) struct Face {
    pub font: Font,
    /// The file, and which of its faces this is.
    pub file: (Blob, u32),
    outlines: Arc<Memo<u16, Vec<Segment>>>,
}

impl Face {
    /// The face of a file that suits `language`, if it has one with outlines.
    pub fn of_file(bytes: &Arc<[u8]>, language: &str) -> Option<Self> {
        let faces = (0..MOST_FACES_IN_A_FILE).map_while(|index| Self::new(blob(bytes), index));
        faces.min_by_key(|face| !is_made_for(&face.family(), language))
    }

    pub fn new(file: impl Into<Blob>, index: u32) -> Option<Self> {
        let file: Blob = file.into();
        let font = Font::new(file.clone(), index)?;
        // The default weight of a variable font can be Thin.
        let font = font
            .instance_builder()
            .variations([("wght", f32::from(WEIGHT))])
            .build();
        let is_usable = font.units_per_em() > 0 && !font.outline_glyphs().is_empty();
        let outlines = Arc::new(Memo::new());
        is_usable.then_some(Self {
            font,
            file: (file, index),
            outlines,
        })
    }

    pub fn family(&self) -> String {
        let names = self.font.names();
        let name = names
            .get(NameId::TYPOGRAPHIC_FAMILY_NAME)
            .or(names.get(NameId::FAMILY_NAME));
        let name = name.and_then(|name| name.english_or_first());
        name.map(|name| name.name().chars().collect())
            .unwrap_or_default()
    }

    pub fn glyph(&self, character: char) -> Option<u16> {
        let id = self.font.charmap().map_unicode(character)?;
        u16::try_from(id.to_u32()).ok().filter(|&id| id != 0)
    }

    /// Whether the character has a glyph that can be drawn.
    pub fn can_draw(&self, character: char) -> bool {
        self.glyph(character)
            .is_some_and(|id| !self.outline(id).is_empty())
    }

    pub fn ems(&self, units: f32) -> f32 {
        (units / f32::from(self.font.units_per_em())).clamp(-FURTHEST_REACH, FURTHEST_REACH)
    }

    pub fn advance(&self, id: u16) -> f32 {
        self.ems(self.font.glyph_metrics().h_advance(GlyphId::from(id)))
    }

    /// In ems from the pen. A damaged glyph has none.
    pub fn outline(&self, id: u16) -> Arc<Vec<Segment>> {
        self.outlines.get(&id, || self.read_outline(id))
    }

    fn read_outline(&self, id: u16) -> Vec<Segment> {
        let mut elements: Vec<PathElement> = Vec::new();
        let glyph = self.font.outline_glyphs().get(id.into());
        if glyph.is_none_or(|glyph| {
            glyph
                .draw(&DrawOptions::new(), DrawMemory::Scratch, &mut elements)
                .is_err()
        }) {
            return Vec::new();
        }
        let at = |x, y| [self.ems(x), -self.ems(y)];
        let mut path: Vec<Segment> = Vec::new();
        for element in elements {
            let pen = path.last().map_or([0.0; 2], Segment::end);
            path.push(match element {
                PathElement::MoveTo { x, y } => Segment::Start(at(x, y)),
                PathElement::LineTo { x, y } => Segment::Line(at(x, y)),
                PathElement::QuadTo { cx0, cy0, x, y } => {
                    Segment::bend(pen, at(cx0, cy0), at(x, y))
                }
                PathElement::CurveTo {
                    cx0,
                    cy0,
                    cx1,
                    cy1,
                    x,
                    y,
                } => Segment::Curve([at(cx0, cy0), at(cx1, cy1), at(x, y)]),
                PathElement::Close => continue,
            });
        }
        let is_sane = extent(&path)
            .as_flattened()
            .iter()
            .all(|side| side.abs() < FURTHEST_REACH);
        if is_sane { path } else { Vec::new() }
    }
}

/// The one copy of a font file, however many animations use it.
pub(crate) fn shared(bytes: &[u8]) -> Arc<[u8]> {
    static IN_USE: Mutex<Vec<Weak<[u8]>>> = Mutex::new(Vec::new());
    let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
    in_use.retain(|file| file.strong_count() > 0);
    let known = in_use
        .iter()
        .filter_map(Weak::upgrade)
        .find(|file| **file == *bytes);
    known.unwrap_or_else(|| {
        let file = bytes.into();
        in_use.push(Arc::downgrade(&file));
        file
    })
}

pub(super) fn blob(file: &Arc<[u8]>) -> Blob {
    let file: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(Arc::clone(file));
    file.into()
}

/// Whether a family has the forms of Chinese characters that readers of `language` expect.
pub(super) fn is_made_for(family: &str, language: &str) -> bool {
    let language = language.to_ascii_lowercase();
    let regions: &[&str] = match language.split('-').collect::<Vec<_>>()[..] {
        ["ja", ..] => &["JP", "J"],
        ["ko", ..] => &["KR", "K"],
        ["zh", .., "hk"] => &["HK"],
        ["zh", "hant" | "tw", ..] => &["TC", "TW"],
        _ => &["SC", "CN", "GB"],
    };
    family.split(' ').any(|word| regions.contains(&word))
}
