//! Subsets of the fonts, and the text that each glyph stands for.
//!
//! One glyph may spell several letters, as in Arabic. A PDF font maps it to one text, so a subset
//! is shared by as many fonts as its busiest glyph has spellings.

use std::collections::BTreeMap;
use std::io;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use read_fonts::{FontRef, types::Tag};
use subsetter::GlyphRemapper;

use super::objects::Objects;
use crate::drawing::Face;

const UNITS_PER_EM: f32 = 1000.0;
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

struct Subset<'a> {
    face: &'a Face,
    can_embed: bool,
    glyphs: GlyphRemapper,
    /// For each font, the text of each code.
    spellings: Vec<BTreeMap<u16, String>>,
}

#[derive(Default)]
pub(super) struct Subsets<'a>(Vec<Subset<'a>>);

impl<'a> Subsets<'a> {
    /// The name of the font and the code that show a glyph as this text, if its face can be
    /// embedded.
    pub fn code(&mut self, face: &'a Face, glyph: u16, text: &str) -> Option<(String, u16)> {
        let place = |face: &Face| (face.file.0.as_ptr(), face.file.1);
        let known = self.0.iter().position(|subset| place(subset.face) == place(face));
        let index = known.unwrap_or_else(|| {
            let glyphs = GlyphRemapper::new();
            let can_embed = subsetter::subset(&face.file.0, face.file.1, &glyphs).is_ok();
            self.0.push(Subset { face, can_embed, glyphs, spellings: Vec::new() });
            self.0.len() - 1
        });
        let subset = Some(&mut self.0[index]).filter(|subset| subset.can_embed)?;
        let code = subset.glyphs.remap(glyph);
        let has_room = |spellings: &BTreeMap<u16, String>| {
            spellings.get(&code).is_none_or(|known| known == text)
        };
        let font = subset.spellings.iter().position(has_room).unwrap_or(subset.spellings.len());
        if font == subset.spellings.len() {
            subset.spellings.push(BTreeMap::new());
        }
        subset.spellings[font].insert(code, text.into());
        Some((font_name(index, font), code))
    }

    /// Writes the fonts, and returns the name and the object of each.
    pub fn define(&self, objects: &mut Objects) -> io::Result<Vec<(String, Ref)>> {
        let mut fonts = Vec::new();
        for (index, subset) in self.0.iter().enumerate().filter(|(_, subset)| subset.can_embed) {
            let (name, descendant) = subset.define(objects)?;
            for (font, spellings) in subset.spellings.iter().enumerate() {
                let mut texts = UnicodeCmap::new(Name(b"Text"), IDENTITY);
                spellings
                    .iter()
                    .for_each(|(&code, text)| texts.pair_with_multiple(code, text.chars()));
                let (texts, id) = (objects.add_stream(&texts.finish())?, objects.new_id());
                objects
                    .pdf
                    .type0_font(id)
                    .base_font(Name(name.as_bytes()))
                    .encoding_predefined(Name(b"Identity-H"))
                    .descendant_font(descendant)
                    .to_unicode(texts);
                fonts.push((font_name(index, font), id));
            }
        }
        Ok(fonts)
    }
}

impl Subset<'_> {
    /// Embeds the glyphs, and returns their name and their object.
    fn define(&self, objects: &mut Objects) -> io::Result<(String, Ref)> {
        let (file, index) = &self.face.file;
        let subset = subsetter::subset(file, *index, &self.glyphs).map_err(|error| {
            io::Error::other(format!("the font {} is damaged: {error}", self.face.family()))
        })?;
        let name = format!(
            "{}+{}",
            tag(&subset),
            self.face.family().replace(|sign: char| !sign.is_ascii_alphanumeric(), "")
        );
        let compact =
            FontRef::new(&subset).ok().and_then(|font| font.table_data(Tag::new(b"CFF ")));
        let program = match compact {
            Some(table) => {
                objects.add_stream_with(table.as_bytes(), (b"Subtype", Name(b"CIDFontType0C")))?
            }
            None => objects.add_stream_with(&subset, (b"Length1", subset.len() as i32))?,
        };
        let [id, descriptor] = [(); 2].map(|()| objects.new_id());
        let mut font = objects.pdf.cid_font(id);
        font.base_font(Name(name.as_bytes())).system_info(IDENTITY).font_descriptor(descriptor);
        match compact {
            Some(_) => font.subtype(CidFontType::Type0),
            None => font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
        };
        let widths =
            self.glyphs.remapped_gids().map(|glyph| self.face.advance(glyph) * UNITS_PER_EM);
        font.widths().consecutive(0, widths);
        drop(font);
        // Readers use these figures only to draw a selection.
        let mut entries = objects.pdf.font_descriptor(descriptor);
        entries
            .name(Name(name.as_bytes()))
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-1000.0, -1000.0, 2000.0, 2000.0))
            .italic_angle(0.0)
            .ascent(900.0)
            .descent(-250.0)
            .cap_height(720.0)
            .stem_v(120.0);
        match compact {
            Some(_) => entries.font_file3(program),
            None => entries.font_file2(program),
        };
        Ok((name, id))
    }
}

/// Six capitals that tell one subset of a font from another.
fn tag(subset: &[u8]) -> String {
    let mut checksum = flate2::Crc::new();
    checksum.update(subset);
    (0..6).map(|place| char::from(b'A' + (checksum.sum() / 26_u32.pow(place) % 26) as u8)).collect()
}

fn font_name(subset: usize, font: usize) -> String {
    format!("T{subset}-{font}")
}
