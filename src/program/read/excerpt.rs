//! Cutting a function's lines out of its file, each character with its token's kind.

use std::ops::{Range, RangeInclusive};

use super::infix::split_outside_angles;
use super::token::{Token, find, nested};
use crate::code::{Excerpt, Fold, Letter, TokenKind};

const TAB: usize = 4;
const LONGEST_WORD: usize = 100;
const LONGEST_LINE: usize = 400;
/// Tabs become spaces, and the indent that the lines share is left out.
pub fn cut(source: &str, tokens: &[Token], numbers: RangeInclusive<usize>) -> Excerpt {
    let tokens = &tokens[tokens.partition_point(|token| token.last_line < *numbers.start())..];
    let tokens = &tokens[..tokens.partition_point(|token| token.line <= *numbers.end())];
    let folds = folds(tokens);
    // Where tabs and spaces are mixed, only Python's own stops show the blocks as they run.
    let indents = || source.split('\n').skip(numbers.start() - 1).take(numbers.clone().count());
    let tab = if indents().any(|line| line.starts_with("  "))
        && indents().any(|line| line.starts_with('\t'))
    {
        2 * TAB
    } else {
        TAB
    };
    let (mut lines, mut start) = (Vec::new(), 0);
    for (number, text) in (1..=*numbers.end()).zip(source.split('\n')) {
        if numbers.contains(&number) {
            let mut line = Vec::new();
            for (at, character) in text.trim_end().char_indices() {
                let next = tokens.partition_point(|token| token.end <= start + at);
                let (kind, fold) = match tokens.get(next) {
                    Some(token) if token.start <= start + at => (token.kind, folds[next]),
                    // The space before a part of an annotation goes with it.
                    Some(_) => {
                        (TokenKind::Sign, folds[next].filter(|&fold| fold == Fold::Annotations))
                    }
                    None => (TokenKind::Sign, None),
                };
                let width = if character == '\t' { tab - line.len() % tab } else { 1 };
                let is_blank = character.is_whitespace() || character.is_control();
                line.extend(std::iter::repeat_n(
                    (if is_blank { ' ' } else { character }, kind, fold),
                    width,
                ));
            }
            lines.push(shortened(line));
        }
        start += text.len() + 1;
    }
    let indents =
        lines.iter().filter_map(|line| line.iter().position(|&(character, ..)| character != ' '));
    let shared = indents.min().unwrap_or(0);
    lines.iter_mut().for_each(|line| drop(line.drain(..shared.min(line.len()))));
    Excerpt { first_line: *numbers.start(), lines }
}

/// A word or a line that no picture has room for keeps only its ends.
fn shortened(line: Vec<Letter>) -> Vec<Letter> {
    let ends = |letters: &[Letter], most: usize| match letters.get(most) {
        Some(_) => {
            let (head, (_, kind, fold), tail) =
                (&letters[..most / 2], letters[most / 2], &letters[letters.len() - most / 4..]);
            [head, &[('…', kind, fold)], tail].concat()
        }
        None => letters.to_vec(),
    };
    let words =
        line.split_inclusive(|letter| letter.0 == ' ').flat_map(|word| ends(word, LONGEST_WORD));
    ends(&words.collect::<Vec<_>>(), LONGEST_LINE)
}

/// The fold that leaves out each token.
fn folds(tokens: &[Token]) -> Vec<Option<Fold>> {
    let annotations = annotations(tokens);
    let fold = |(at, token): (usize, &Token)| {
        let is_alone = token.begins_line() && tokens.get(at + 1).is_none_or(Token::begins_line);
        let is_long_string = token.text.starts_with("\"\"\"") || token.text.starts_with("'''");
        if token.kind == TokenKind::Comment {
            Some(Fold::Comments)
        } else if is_long_string && is_alone {
            Some(Fold::Docstrings)
        } else {
            annotations.iter().any(|span| span.contains(&token.start)).then_some(Fold::Annotations)
        }
    };
    tokens.iter().enumerate().map(fold).collect()
}

/// Where the heading has `: int` after a parameter, and `-> None` after them all.
fn annotations(tokens: &[Token]) -> Vec<Range<usize>> {
    let tokens = nested(tokens);
    let heading = tokens.chunk_by(|_, next| !next.begins_line()).next().unwrap_or_default();
    let Some(open) = find(heading, "(") else {
        return Vec::new();
    };
    let result = &heading[open + 1..];
    let result =
        &result[..result.len() - usize::from(result.last().is_some_and(|last| last.is(":")))];
    let typed = |part: &[Token]| {
        let part = &part[..find(part, "= => {").unwrap_or(part.len())];
        let at = find(part, ": ->").filter(|&at| at + 1 < part.len())?;
        Some(part[at].start..part.last()?.end)
    };
    split_outside_angles(&heading[open].inner).chain([result]).filter_map(typed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::code::Characters;
    use crate::program::read::dialect::Dialect;
    use crate::program::read::token::tokens;

    fn folded(source: &str, fold: Fold) -> Vec<String> {
        let excerpt =
            cut(source, &tokens(source, Dialect::guessed(source)), 1..=source.lines().count());
        let line = |(number, line): (usize, Characters)| {
            format!("{number} {}", String::from_iter(line.iter().map(|pair| pair.0)))
        };
        excerpt.folded(fold).into_iter().map(line).collect()
    }

    #[test]
    fn each_fold_leaves_out_more_and_keeps_the_numbers() {
        let source = "def f(n: int, a: list[int] = []) -> None:\n  '''Doc\n\n  more'''\n\n  # why\n  g()  # how";
        assert_eq!(Fold::ALL.map(|fold| folded(source, fold).len()), [7, 4, 3, 2, 2]);
        assert_eq!(folded(source, Fold::Annotations), ["1 def f(n, a = []):", "7   g()"]);
        assert_eq!(
            folded("fn f(n: u8, a: Vec<A, B>) -> (u8, u8) {", Fold::Annotations),
            ["1 fn f(n, a) {"]
        );
    }
}
