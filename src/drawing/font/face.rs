//! One face of a font file.

use std::fmt;
use std::sync::Arc;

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

/// A font file of the user's. It is parsed once for each language, however many animations use it.
pub(crate) struct FontFile {
    bytes: Blob,
    faces: Memo<String, Option<Face>>,
}

impl FontFile {
    pub fn new(bytes: &[u8]) -> Self {
        Self { bytes: bytes.to_vec().into(), faces: Memo::new() }
    }

    /// The face that suits `language`, if it has outlines and is whole.
    pub(super) fn face(&self, language: &str) -> Option<Face> {
        let choose = || {
            let faces =
                (0..MOST_FACES_IN_A_FILE).map_while(|index| Face::new(self.bytes.clone(), index));
            faces.min_by_key(|face| !is_made_for(&face.family(), language)).filter(Face::is_whole)
        };
        Option::clone(&self.faces.get(language, choose))
    }
}

impl fmt::Debug for FontFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("FontFile")
    }
}

impl Face {
    pub fn new(file: impl Into<Blob>, index: u32) -> Option<Self> {
        let file: Blob = file.into();
        let font = Font::new(file.clone(), index)?;
        // The default weight of a variable font can be Thin.
        let font = font.instance_builder().variations([("wght", f32::from(WEIGHT))]).build();
        let is_usable = font.units_per_em() > 0 && !font.outline_glyphs().is_empty();
        let outlines = Arc::new(Memo::new());
        is_usable.then_some(Self { font, file: (file, index), outlines })
    }

    pub fn family(&self) -> String {
        let names = self.font.names();
        let name = names.get(NameId::TYPOGRAPHIC_FAMILY_NAME).or(names.get(NameId::FAMILY_NAME));
        let name = name.and_then(|name| name.english_or_first());
        name.map(|name| name.name().chars().collect()).unwrap_or_default()
    }

    pub fn glyph(&self, character: char) -> Option<u16> {
        let id = self.font.charmap().map_unicode(character)?;
        u16::try_from(id.to_u32()).ok().filter(|&id| id != 0)
    }

    /// Whether the character has a glyph that can be drawn.
    pub fn can_draw(&self, character: char) -> bool {
        self.glyph(character).is_some_and(|id| !self.outline(id).is_empty())
    }

    /// What the layout itself writes is not looked for again, so it must not be damaged.
    fn is_whole(&self) -> bool {
        let mut needed = ('!'..='~').chain("→−…".chars());
        needed.all(|character| self.glyph(character).is_none() || self.can_draw(character))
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
            glyph.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut elements).is_err()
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
                PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                    Segment::Curve([at(cx0, cy0), at(cx1, cy1), at(x, y)])
                }
                PathElement::Close => continue,
            });
        }
        let is_sane = extent(&path).as_flattened().iter().all(|side| side.abs() < FURTHEST_REACH);
        if is_sane { path } else { Vec::new() }
    }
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
