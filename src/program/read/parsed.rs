//! A file as its tokens and its functions, in whichever family of syntax.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::dialect::{Dialect, Family};
use super::function::{Function, Functions};
use super::token::{self, Token, TokenKind};
use super::written_call::plain;
use super::{haskell, infix, lisp};

/// A file's tokens and functions.
pub struct Parsed<'a> {
    pub text: &'a str,
    pub dialect: Dialect,
    pub tokens: Vec<Token<'a>>,
    pub nested: Vec<Token<'a>>,
    pub functions: Arc<Functions>,
    /// The codes of the letters that it quotes alone, which may be its pegs.
    pub letters: Vec<i32>,
}

impl<'a> Parsed<'a> {
    pub fn new(text: &'a str, dialect: Dialect) -> Self {
        let tokens = token::tokens(text, dialect);
        let (nested, mut found) = (token::nested(&without_line_numbers(&tokens)), Vec::new());
        match dialect.family {
            Family::Infix => infix::functions(&nested, dialect, &mut found),
            Family::Lisp => lisp::functions(&nested, &mut found),
            Family::Haskell => haskell::functions(&nested, &mut found),
        }
        if dialect.redefines {
            found = without_replaced(found, &tokens);
        }
        let letters: FxHashSet<i32> =
            tokens.windows(1).chain(tokens.windows(2)).filter_map(plain).collect();
        Self {
            text,
            dialect,
            tokens,
            nested,
            functions: Arc::new(Functions::new(found)),
            letters: letters.into_iter().collect(),
        }
    }
}

/// Leaves out each function that a later one of its name replaces, in the same block.
fn without_replaced(mut functions: Vec<Function>, tokens: &[Token]) -> Vec<Function> {
    let first_on = |line: usize| tokens.partition_point(|token| token.line < line);
    let mut later: FxHashMap<String, usize> = FxHashMap::default();
    functions.reverse();
    functions.retain(|function| {
        let own = first_on(*function.lines.start());
        later.insert(function.name.clone(), own).is_none_or(|next| {
            let mut between =
                tokens[own..next.max(own)].iter().filter(|token| token.kind != TokenKind::Comment);
            let indent = tokens[own].indent;
            next <= own
                || tokens[next].indent != indent
                || between.any(|token| token.indent < indent)
        })
    });
    functions.reverse();
    functions
}

/// A textbook numbers the lines of its pseudocode: `1`, `1.` or `1:`.
fn without_line_numbers<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let lines = || tokens.chunk_by(|_, next| !next.begins_line());
    let numbers: Vec<i128> = lines().filter_map(|line| line[0].number()).collect();
    if numbers.len() < 3 || !numbers.iter().copied().eq((1..).take(numbers.len())) {
        return tokens.to_vec();
    }
    let unnumbered = |line: &[Token<'a>]| {
        let label = line
            .iter()
            .take(2)
            .take_while(|token| {
                token.begins_line() && token.number().is_some()
                    || !token.begins_line() && token.is(". : )")
            })
            .count();
        let indent = line.get(label).map_or(0, |first| first.column);
        line[label..].iter().map(|token| Token { indent, ..token.clone() }).collect::<Vec<_>>()
    };
    lines().flat_map(unnumbered).collect()
}
