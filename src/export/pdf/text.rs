//! Text that can be selected and searched.

use pdf_writer::types::TextRenderingMode;
use pdf_writer::{Content, Name, Str};

use super::fonts::Subsets;
use crate::drawing::{Fonts, SetGlyph, is_invisible};
use crate::language::is_right_to_left;
use crate::picture::Text;

/// Shows the glyph of each letter, and returns those that must be drawn as shapes instead: marks,
/// which spell nothing of their own, and the glyphs of a font that cannot be embedded as it is
/// seen.
pub(super) fn show<'a>(
    text: &Text,
    fonts: &'a Fonts,
    subsets: &mut Subsets<'a>,
    content: &mut Content,
) -> Vec<SetGlyph> {
    let (mut shapes, mut state) = (Vec::new(), None);
    content.save_state().begin_text();
    for (glyphs, spelling) in text.line.clusters() {
        // A mark may come first, but the cluster stands where its letter does.
        let letter = glyphs.iter().position(|set| set.advance > 0.0).unwrap_or(0);
        let SetGlyph { glyph, place: [x, y], advance, .. } = glyphs[letter];
        let face = fonts.face(glyph.face);
        let texts = letters(spelling);
        let mut is_drawn = false;
        for (index, spelt) in texts.iter().enumerate() {
            // PDFium drops a glyph that is empty, or that repeats one at its place.
            let own =
                spelt.chars().next().and_then(|letter| face.glyph(letter)).filter(|_| index > 0);
            let Some((font, code)) = subsets.code(face, own.unwrap_or(glyph.id), spelt) else {
                break;
            };
            // A ligature is seen once, and a subset of a variable font has the wrong weight.
            let is_seen = index == 0 && face.font.axes().is_empty();
            is_drawn |= is_seen;
            let wanted = Some((font, is_seen));
            if let Some((font, _)) = wanted.as_ref().filter(|_| state != wanted) {
                let mode =
                    if is_seen { TextRenderingMode::Fill } else { TextRenderingMode::Invisible };
                content
                    .set_font(Name(font.as_bytes()), text.size as f32)
                    .set_text_rendering_mode(mode);
            }
            state = wanted;
            let (x, y) = text.place([x + advance * index as f32 / texts.len() as f32, y]);
            content
                .set_text_matrix([1.0, 0.0, 0.0, -1.0, x as f32, y as f32])
                .show(Str(&code.to_be_bytes()));
        }
        let others = glyphs
            .iter()
            .enumerate()
            .filter(|&(index, set)| (index != letter || !is_drawn) && !set.is_space);
        shapes.extend(others.map(|(_, set)| *set));
    }
    content.end_text().restore_state();
    shapes
}

/// Readers turn right-to-left text round letter by letter, so there each letter of a ligature is a
/// text of its own, from the left.
fn letters(spelling: &str) -> Vec<String> {
    match spelling.replace(is_invisible, "") {
        text if text.is_empty() => Vec::new(),
        text if text.contains(is_right_to_left) => text.chars().rev().map(String::from).collect(),
        text => vec![text],
    }
}
