//! Text with `{placeholders}`.

use unicode_normalization::UnicodeNormalization;

use crate::support::Error;

#[derive(Clone, Debug)]
pub(crate) struct Template(Vec<Piece>);

#[derive(Clone, Debug)]
enum Piece {
    Text(String),
    /// The index of a placeholder.
    Slot(usize),
}

impl Template {
    /// A doubled brace stands for itself.
    pub fn parse(mut text: &str, placeholders: &[&str]) -> Result<Self, Error> {
        let mut pieces = Vec::new();
        while let Some(at) = text.find(['{', '}']) {
            let (brace, rest) = text[at..].split_at(1);
            pieces.push(Piece::Text(text[..at].nfc().collect()));
            if let Some(after) = rest.strip_prefix(brace) {
                pieces.push(Piece::Text(brace.into()));
                text = after;
                continue;
            }
            let (name, after) = rest
                .split_once('}')
                .filter(|_| brace == "{")
                .ok_or_else(|| {
                    Error::new(
                        format!("a `{brace}` stands alone"),
                        "double a brace that is text",
                    )
                })?;
            let slot = placeholders.iter().position(|&known| known == name.trim());
            pieces.push(Piece::Slot(
                slot.ok_or_else(|| unknown(name, placeholders))?,
            ));
            text = after;
        }
        pieces.push(Piece::Text(text.nfc().collect()));
        Ok(Self(pieces))
    }

    /// A placeholder without a value is left empty.
    pub fn fill(&self, values: &[&str]) -> String {
        let mut text = String::with_capacity(48);
        for piece in &self.0 {
            text += match piece {
                Piece::Text(own) => own,
                Piece::Slot(index) => values.get(*index).copied().unwrap_or_default(),
            };
        }
        text
    }
}

fn unknown(name: &str, placeholders: &[&str]) -> Error {
    let hint = match placeholders {
        [] => "this text has none; double a brace that is text".into(),
        _ => format!("use {{{}}}", placeholders.join("}, {")),
    };
    Error::new(
        format!("`{{{}}}` is not a placeholder here", name.escape_debug()),
        hint,
    )
}
