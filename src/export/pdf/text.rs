//! Text that can be selected and searched.
//!
//! Each cluster of glyphs is one character of a Type 3 font, drawn with the outlines that every
//! format has. So it maps to exactly its own text, in any script and from any kind of font file.

use std::io;

use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Rect, Ref, Str};
use rustc_hash::FxHashMap;

use super::named;
use super::objects::{Objects, fill_path};
use crate::drawing::{Fonts, Glyph, Segment, SetGlyph, extent, is_invisible};
use crate::language::is_right_to_left;
use crate::picture::Text;

const UNITS_PER_EM: f32 = 1000.0;
const CHARACTERS_PER_FONT: usize = 256;
const UNICODE: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"UCS"),
    supplement: 0,
};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Character {
    text: String,
    /// Each with its place from the first, in the font's units.
    glyphs: Vec<(Glyph, [i32; 2])>,
}

/// The characters of a document, with their widths.
#[derive(Default)]
pub(super) struct Characters {
    in_order: Vec<(Character, f32)>,
    numbers: FxHashMap<Character, usize>,
}

impl Characters {
    pub fn show(&mut self, text: &Text, content: &mut Content) {
        let mut font = None;
        content.begin_text();
        for (character, place, ems) in text
            .line
            .clusters()
            .flat_map(|(glyphs, spelling)| characters(glyphs, spelling))
        {
            let number = *self
                .numbers
                .entry(character)
                .or_insert_with_key(|character| {
                    self.in_order
                        .push((character.clone(), (ems * UNITS_PER_EM).round()));
                    self.in_order.len() - 1
                });
            let wanted = number / CHARACTERS_PER_FONT;
            if font.replace(wanted) != Some(wanted) {
                content.set_font(Name(font_name(wanted).as_bytes()), text.size as f32);
            }
            let (x, y) = text.place(place);
            content
                .set_text_matrix([1.0, 0.0, 0.0, -1.0, x as f32, y as f32])
                .show(Str(&[number as u8]));
        }
        content.end_text();
    }

    /// Writes the fonts, and returns the name and the object of each.
    pub fn define(&self, fonts: &Fonts, objects: &mut Objects) -> io::Result<Vec<(String, Ref)>> {
        let chunks = self.in_order.chunks(CHARACTERS_PER_FONT).enumerate();
        chunks
            .map(|(index, characters)| {
                Ok((font_name(index), define_font(characters, fonts, objects)?))
            })
            .collect()
    }
}

/// The characters of a cluster, each with its place and width. Readers turn right-to-left text
/// round letter by letter, so there each letter is one, from the left, and the first has the glyphs.
fn characters(glyphs: &[SetGlyph], spelling: &str) -> Vec<(Character, [f32; 2], f32)> {
    // A mark may come first, but the cluster stands where its letter does.
    let [x, y] = glyphs
        .iter()
        .find(|set| set.advance > 0.0)
        .unwrap_or(&glyphs[0])
        .place;
    let offset = |set: &SetGlyph| {
        [set.place[0] - x, set.place[1] - y].map(|ems| (ems * UNITS_PER_EM) as i32)
    };
    let mut placed: Vec<_> = glyphs.iter().map(|set| (set.glyph, offset(set))).collect();
    let spelling = spelling.replace(is_invisible, "");
    let texts = if spelling.contains(is_right_to_left) {
        spelling.chars().rev().map(String::from).collect()
    } else {
        vec![spelling]
    };
    let width = glyphs.iter().map(|set| set.advance).sum::<f32>() / texts.len() as f32;
    let character = |(index, text): (usize, String)| {
        (
            Character {
                text,
                glyphs: std::mem::take(&mut placed),
            },
            [x + index as f32 * width, y],
            width,
        )
    };
    texts.into_iter().enumerate().map(character).collect()
}

fn define_font(
    characters: &[(Character, f32)],
    fonts: &Fonts,
    objects: &mut Objects,
) -> io::Result<Ref> {
    let mut to_unicode = UnicodeCmap::<u8>::new(Name(b"Text"), UNICODE);
    let (mut procedures, mut all) = (Vec::new(), Vec::new());
    for (code, (character, width)) in (0..=u8::MAX).zip(characters) {
        to_unicode.pair_with_multiple(code, character.text.chars());
        let path = character.outline(fonts);
        let [[left, bottom], [right, top]] = extent(&path);
        let mut content = Content::new();
        content.start_shape_glyph(*width, left, bottom, right, top);
        fill_path(&path, &mut content);
        procedures.push((format!("c{code}"), objects.add_stream(&content.finish())?));
        all.extend(path);
    }
    let [[left, bottom], [right, top]] = extent(&all);
    let (to_unicode, id) = (objects.add_stream(&to_unicode.finish())?, objects.new_id());
    let mut font = objects.pdf.type3_font(id);
    font.bbox(Rect::new(left, bottom, right, top))
        .matrix([1.0 / UNITS_PER_EM, 0.0, 0.0, 1.0 / UNITS_PER_EM, 0.0, 0.0])
        .first_char(0)
        .last_char((characters.len() - 1) as u8)
        .widths(characters.iter().map(|(_, width)| *width))
        .to_unicode(to_unicode);
    font.encoding_custom()
        .differences()
        .consecutive(0, named(&procedures).map(|(name, _)| name));
    font.char_procs().pairs(named(&procedures));
    Ok(id)
}

impl Character {
    /// In the font's units, with y upwards.
    fn outline(&self, fonts: &Fonts) -> Vec<Segment> {
        let placed = |&(glyph, [dx, dy]): &(Glyph, [i32; 2])| {
            let to = move |[x, y]: [f32; 2]| {
                [x * UNITS_PER_EM + dx as f32, -y * UNITS_PER_EM - dy as f32].map(f32::round)
            };
            fonts
                .outline(glyph)
                .into_iter()
                .map(move |segment| segment.map(to))
        };
        self.glyphs.iter().flat_map(placed).collect()
    }
}

fn font_name(number: usize) -> String {
    format!("T{number}")
}
