//! A function's own lines, and what may be folded out of them to make room.

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Name,
    Keyword,
    Number,
    String,
    Comment,
    Sign,
}

/// It stands for a character that no font has, or a byte that is not UTF-8.
pub(crate) const PLACEHOLDER: char = '□';

/// What is left out. Each takes in those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fold {
    Nothing,
    Docstrings,
    Comments,
    BlankLines,
    Annotations,
}

impl Fold {
    pub const ALL: [Self; 5] =
        [Self::Nothing, Self::Docstrings, Self::Comments, Self::BlankLines, Self::Annotations];
}

/// Each character with the kind of token that it is in.
pub(crate) type Characters = Vec<(char, TokenKind)>;

/// A character, its token's kind, and the fold that leaves it out.
pub(crate) type Letter = (char, TokenKind, Option<Fold>);

#[derive(Clone, Debug)]
pub(crate) struct Excerpt {
    pub first_line: usize,
    pub lines: Vec<Vec<Letter>>,
}

impl Excerpt {
    pub fn last_line(&self) -> usize {
        self.first_line + self.lines.len() - 1
    }

    /// The lines that remain, each with its number in the file.
    pub fn folded(&self, fold: Fold) -> Vec<(usize, Characters)> {
        let remains = |(number, line): (usize, &Vec<Letter>)| {
            let kept = line.iter().filter(|(.., by)| by.is_none_or(|by| by > fold));
            let mut kept: Characters =
                kept.map(|&(character, kind, _)| (character, kind)).collect();
            while kept.pop_if(|(character, _)| *character == ' ').is_some() {}
            let is_gone = kept.is_empty()
                && (!line.is_empty()
                    || fold >= Fold::BlankLines
                    || fold >= Fold::Docstrings && self.is_in_docstring(number));
            (!is_gone).then_some((number, kept))
        };
        (self.first_line..).zip(&self.lines).filter_map(remains).collect()
    }

    /// Whether a blank line has a docstring on both sides.
    fn is_in_docstring(&self, number: usize) -> bool {
        let (above, below) = self.lines.split_at(number - self.first_line);
        let sides = [
            above.iter().rev().find_map(|line| line.last()),
            below.iter().find_map(|line| line.last()),
        ];
        sides.iter().all(|side| matches!(side, Some((.., Some(Fold::Docstrings)))))
    }

    /// Puts the placeholder for each character that cannot be drawn. A spoilt byte stays as it is,
    /// so that whoever draws it can say so.
    pub fn replace_undrawn(&mut self, mut is_drawn: impl FnMut(char) -> bool) {
        let mut known = FxHashMap::from_iter([(char::REPLACEMENT_CHARACTER, true)]);
        for (character, ..) in self.lines.iter_mut().flatten() {
            if !*known.entry(*character).or_insert_with(|| is_drawn(*character)) {
                *character = PLACEHOLDER;
            }
        }
    }
}
