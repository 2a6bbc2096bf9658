//! The words of a string, the values that are set into it, and the holes that a format fills.

use super::statements::Parser;
use crate::program::read::dialect::PYTHON;
use crate::program::read::syntax::{Expr, Site};
use crate::program::read::token::{Token, TokenKind, nested, tokens};
use crate::program::read::words::{Word, is_in_word};

/// An expression within a string may be this long, which also bounds its nesting.
const LONGEST_INSET: usize = 80;

/// A number, a string or a name, which every language writes much alike.
pub fn leaf(token: &Token, site: Site) -> Option<Expr> {
    match token.kind {
        TokenKind::Number => Some(token.number().map_or(Expr::Nothing, Expr::Number)),
        TokenKind::String => Some(parts(token, site)),
        // Lisp splices a name in with `@`.
        _ => token.is_word().then(|| Expr::Name(token.text.trim_start_matches('@').into(), site)),
    }
}

fn parts(string: &Token, site: Site) -> Expr {
    let (mut parts, mut words, mut rest) = (Vec::new(), String::new(), string.text);
    while let Some(first) = rest.chars().next() {
        let length = match special(rest, site) {
            Some((part, length)) => {
                parts.extend([Expr::Text(Word::meaningful_in(&std::mem::take(&mut words))), part]);
                length
            }
            None if first == '\\' => {
                words.push(' ');
                1 + rest[1..].chars().next().map_or(0, char::len_utf8)
            }
            None => {
                words.push(first);
                first.len_utf8()
            }
        };
        rest = &rest[length..];
    }
    match Expr::text(&words) {
        peg @ (Expr::Letter(_) | Expr::Number(_)) if parts.is_empty() => return peg,
        _ => parts.push(Expr::Text(Word::meaningful_in(&words))),
    }
    Expr::Row(parts)
}

/// The hole or the value that `rest` begins with, and its length.
fn special(rest: &str, site: Site) -> Option<(Expr, usize)> {
    let within = |opening: &str, closing: char| {
        let inside = rest.strip_prefix(opening)?;
        let (end, _) = inside.char_indices().take(LONGEST_INSET).find(|&(_, c)| c == closing)?;
        Some((&inside[..end], opening.len() + end + 1))
    };
    let insets = [("${", '}'), ("#{", '}'), ("{", '}'), ("\\(", ')')];
    if let Some((inside, length)) =
        insets.into_iter().find_map(|(opening, closing)| within(opening, closing))
    {
        let value = inside.split([':', '!']).next().unwrap_or(inside);
        let index = value.split(',').next().and_then(|index| index.parse().ok());
        let is_hole = value.is_empty() || index.is_some();
        return Some((if is_hole { Expr::Hole(index) } else { inset(value, site) }, length));
    }
    if let Some(after) = rest.strip_prefix('$') {
        let name = &after[..after.len() - after.trim_start_matches(is_in_word).len()];
        return (!name.is_empty()).then(|| (Expr::Name(name.into(), site), 1 + name.len()));
    }
    // As in `%c`, `%2$s`, `%-3d` and Lisp's `~a`.
    let after = rest.strip_prefix(['%', '~'])?;
    let flags = &after[..after.len()
        - after.trim_start_matches(|c: char| c.is_ascii_digit() || "-.$".contains(c)).len()];
    let index =
        flags.split_once('$').and_then(|(place, _)| place.parse::<usize>().ok()?.checked_sub(1));
    let is_hole =
        after[flags.len()..].starts_with(|c: char| c.is_ascii_alphabetic() && c != 'n' || c == '@');
    is_hole.then_some((Expr::Hole(index), flags.len() + 2))
}

fn inset(code: &str, site: Site) -> Expr {
    let code = code.replace(['"', '\'', '`'], " ");
    let mut tokens = tokens(&code, PYTHON);
    for token in &mut tokens {
        token.line = site.line;
        token.start += site.offset;
        token.end += site.offset;
    }
    Parser::within_string(site).expression(&nested(&tokens))
}
