//! Setting lines of text, and shaping each only once.

use std::sync::Arc;

use super::{Fonts, Line, SetGlyph, shaping};

impl Fonts {
    /// A line that stays the same in every frame.
    pub fn set(&self, text: &str) -> Arc<Line> {
        self.shaped.get(text, || shaping::shape(text, &self.for_text, self))
    }

    /// A line whose numbers change from frame to frame. It is shaped with zeros for its digits, and
    /// each digit is then centred where its zero was, so that the words around it keep still.
    pub fn changing(&self, text: &str) -> Arc<Line> {
        let zeroed: String = text
            .chars()
            .map(|character| if character.is_ascii_digit() { '0' } else { character })
            .collect();
        let pattern = self.set(&zeroed);
        if zeroed == text {
            return pattern;
        }
        let digit = |at: u32| {
            text.as_bytes().get(at as usize).and_then(|&byte| char::from(byte).to_digit(10))
        };
        let is_zero =
            |set: &SetGlyph| set.glyph == self.digits[0].0 && digit(set.cluster).is_some();
        if pattern.glyphs.iter().filter(|set| is_zero(set)).count()
            != text.bytes().filter(u8::is_ascii_digit).count()
        {
            // The font has its own forms for some digits.
            return Arc::new(shaping::shape(text, &self.for_text, self));
        }
        let mut glyphs = pattern.glyphs.clone();
        for set in glyphs.iter_mut().filter(|set| is_zero(set)) {
            let (glyph, advance) = self.digits[digit(set.cluster).unwrap_or_default() as usize];
            set.place[0] += (self.digits[0].1 - advance) / 2.0;
            (set.glyph, set.advance) = (glyph, advance);
        }
        Arc::new(Line { string: text.into(), glyphs, ..*pattern })
    }

    /// A piece of source code.
    pub fn code(&self, text: &str) -> Arc<Line> {
        self.shaped_code
            .get(text, || Line { is_code: true, ..shaping::shape(text, &self.for_code, self) })
    }

    /// The width of a changing line, in ems.
    pub fn width(&self, text: &str) -> f32 {
        self.changing(text).width
    }
}
