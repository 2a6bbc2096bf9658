//! The typefaces: the user's where they have a character, then the embedded ones, then any that
//! is installed.

mod face;
#[cfg(feature = "shaping")]
mod installed;
mod line;
mod memo;
mod setting;
#[cfg(feature = "shaping")]
mod shaping;
#[cfg(not(feature = "shaping"))]
mod unshaped;

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use unicode_properties::UnicodeEmoji;

pub(crate) use face::{Face, FontFile};
pub(crate) use line::{Glyph, Line, SetGlyph, is_invisible};

use super::{Segment, extent};
use crate::support::Error;
use memo::Memo;
#[cfg(not(feature = "shaping"))]
use {unshaped as installed, unshaped as shaping};

const TEXT_FONT: &[u8] = include_bytes!("Inter-SemiBold-subset.otf");
const CODE_FONT: &[u8] = include_bytes!("JetBrainsMono-SemiBold-subset.ttf");
static EMBEDDED: LazyLock<[Face; 2]> = LazyLock::new(|| {
    [TEXT_FONT, CODE_FONT].map(|file| Face::new(file, 0).expect("the embedded fonts are whole"))
});
const MOST_FACES: usize = 64;

/// The copyright notices and the licence of the embedded fonts, which go with every copy of them.
pub const FONT_NOTICES: &str = include_str!("NOTICE.txt");

/// A font that the user has named.
#[derive(Clone, Debug)]
pub(crate) enum FontSource {
    File(Arc<FontFile>),
    Family(String),
}

pub(crate) struct Fonts {
    /// Whether an emoji needs no glyph, as another program will set the text.
    pub passes_emoji: bool,
    faces: Vec<Face>,
    /// The indices of the faces to try, in order.
    for_text: Vec<u8>,
    for_code: Vec<u8>,
    language: String,
    #[cfg_attr(not(feature = "shaping"), expect(dead_code))]
    is_right_to_left: bool,
    /// Each digit's glyph and advance.
    digits: [(Glyph, f32); 10],
    digit_height: f32,
    /// The lines are few, since a number's value is no part of the key.
    shaped: Memo<String, Line>,
    shaped_code: Memo<String, Line>,
}

impl Fonts {
    /// `language` is a tag, such as `zh`, which chooses among the forms of a character.
    pub fn new(
        sources: &[FontSource],
        language: String,
        is_right_to_left: bool,
    ) -> Result<Self, Error> {
        if sources.len() > MOST_FACES / 2 {
            return Err(Error::new(
                format!("{} fonts are too many", sources.len()),
                format!("give at most {}", MOST_FACES / 2),
            ));
        }
        let mut faces =
            sources.iter().map(|source| open(source, &language)).collect::<Result<Vec<_>, _>>()?;
        let code = faces.len() as u8 + 1;
        faces.extend(EMBEDDED.iter().cloned());
        let mut fonts = Self {
            passes_emoji: false,
            faces,
            for_text: (0..code).collect(),
            for_code: [code].into_iter().chain(0..code).collect(),
            language,
            is_right_to_left,
            digits: [(Glyph { face: 0, id: 0 }, 0.0); 10],
            digit_height: 0.0,
            shaped: Memo::new(),
            shaped_code: Memo::new(),
        };
        fonts.digits = std::array::from_fn(|value| {
            let digit = char::from(b'0' + value as u8);
            let index = fonts.face_for(&digit.to_string(), &fonts.for_text);
            let face = &fonts.faces[usize::from(index)];
            let id = face.glyph(digit).unwrap_or_default();
            (Glyph { face: index, id }, face.advance(id))
        });

        let [[_, top], [_, bottom]] = extent(&fonts.outline(fonts.digits[1].0));
        fonts.digit_height = bottom - top;
        Ok(fonts)
    }

    /// Makes sure that every character of `text` can be drawn. `origin` is the flag that gave it.
    pub fn cover(&mut self, text: &str, origin: &str) -> Result<(), Error> {
        if let Some(control) = text.chars().find(|&character| {
            character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
        }) {
            return Err(Error::new(
                format!("{origin} holds the control character {control:?}"),
                "write it as one line of plain text",
            ));
        }
        // Letters come first, so that their font supplies their punctuation too.
        let visible = text
            .chars()
            .filter(|&character| !character.is_whitespace() && !is_invisible(character));
        for (_, character) in visible
            .map(|character| (!character.is_alphabetic(), character))
            .collect::<BTreeSet<_>>()
        {
            let index = self.face_for(character.encode_utf8(&mut [0; 4]), &self.for_text);
            if self.faces[usize::from(index)].can_draw(character) {
                continue;
            }
            let found = installed::face_with(character, &self.language)
                .filter(|_| self.faces.len() < MOST_FACES);
            let face = match found {
                Some(face) => face,
                None if self.passes_emoji && is_emoji(character) => continue,
                None => return Err(cannot_draw(character, origin)),
            };
            self.for_text.push(self.faces.len() as u8);
            self.for_code.push(self.faces.len() as u8);
            self.faces.push(face);
        }
        Ok(())
    }

    /// The first of `faces` that has all of a letter and its marks, or else the letter alone.
    fn face_for(&self, cluster: &str, faces: &[u8]) -> u8 {
        let needed = || cluster.chars().filter(|&character| !is_invisible(character));
        let first_with = |count: usize| {
            let has_all = |&index: &u8| {
                needed()
                    .take(count)
                    .all(|character| self.faces[usize::from(index)].glyph(character).is_some())
            };
            faces.iter().copied().find(has_all)
        };
        first_with(usize::MAX).or_else(|| first_with(1)).unwrap_or(faces[0])
    }

    /// The family of the last of the user's fonts that a line needs, or else of her first.
    pub fn chosen_family(&self, line: Option<&Line>) -> Option<String> {
        let chosen = self.for_code[0] - 1;
        let used = line.iter().flat_map(|line| &line.glyphs).map(|set| set.glyph.face);
        let face = used.filter(|&face| face < chosen).max().unwrap_or(0);
        (chosen > 0).then(|| self.face(face).family().replace(char::is_control, ""))
    }

    pub fn face(&self, index: u8) -> &Face {
        &self.faces[usize::from(index)]
    }

    /// The height of digits and capitals, in ems.
    pub(super) fn digit_height(&self) -> f32 {
        self.digit_height
    }

    /// In ems from the pen.
    pub fn outline(&self, glyph: Glyph) -> Vec<Segment> {
        self.faces[usize::from(glyph.face)].outline(glyph.id).to_vec()
    }
}

fn is_emoji(character: char) -> bool {
    character.is_emoji_char_or_emoji_component()
}

fn cannot_draw(character: char, origin: &str) -> Error {
    let named = format!("`{character}` (U+{:04X}), in {origin}", u32::from(character));
    if is_emoji(character) {
        Error::new(
            format!("{named}, is an emoji, and colour fonts cannot be drawn"),
            "leave it out, write a deck, or give --font a black-and-white one, such as Noto Emoji",
        )
    } else {
        Error::new(
            format!("no font has {named}"),
            "give --font a TrueType or OpenType file that has it, such as one of the Noto fonts",
        )
    }
}

fn open(source: &FontSource, language: &str) -> Result<Face, Error> {
    match source {
        FontSource::File(file) => file.face(language).ok_or_else(|| {
            Error::new(
                "--font is not a usable font",
                "give a TrueType or OpenType file with outlines",
            )
        }),
        FontSource::Family(name) => installed::family(name).ok_or_else(|| {
            Error::new(
                format!("--font `{name}` is neither a file nor an installed family"),
                "give the path of a TrueType or OpenType file, or a name such as `Noto Sans`",
            )
        }),
    }
}
