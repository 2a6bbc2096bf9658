//! Finds the syntax errors that show in a file's tokens and lines. There is no grammar here.

use super::dialect::{Dialect, Syntax};
use super::function::Function;
use super::syntax::Expr;
use super::token::{Token, TokenKind, Tokens, find, nested};
use crate::support::Doubt;

const OPENS_A_BLOCK: &str = "if elif else for while def class try except finally with";

/// The first error, if the language is known well enough to tell.
pub fn first(
    text: &str,
    tokens: Tokens,
    functions: &[Function],
    dialect: Dialect,
) -> Option<Doubt> {
    if let Some(above) = text.lines().position(|line| line.starts_with("<<<<<<< ")) {
        return Some(Doubt::on(above + 1, "a merge conflict is left open"));
    }
    // The preprocessor may leave out anything, and a raw string or a regular expression may hold
    // anything.
    let is_opaque = |pair: &[Token]| {
        let is_raw =
            dialect.has_preprocessor && pair[0].text == "R" && pair[0].end == pair[1].start;
        pair[0].is_directive()
            || is_raw
            || pair[0].is("( , = #") && pair[1].is("/")
            || pair[1].text.starts_with("#\\")
    };
    if dialect.syntax == Syntax::None || tokens.windows(2).any(is_opaque) {
        return None;
    }
    let semicolon = |function: &Function| {
        function.body.as_ref()?.find(|part| match part {
            Expr::NoSemicolon(site) => Some(Doubt::on(site.line, "a semicolon is missing")),
            _ => None,
        })
    };
    let mut bad_tokens = tokens
        .iter()
        .filter_map(|token| Some(Doubt::on(token.line, token_fault(token, text, dialect)?)));
    bad_tokens
        .next()
        .or_else(|| bracket_fault(tokens))
        .or_else(|| {
            (dialect.syntax == Syntax::Lines).then(|| block_fault(&nested(tokens), text))?
        })
        .or_else(|| functions.iter().find_map(semicolon))
}

fn token_fault(token: &Token, text: &str, dialect: Dialect) -> Option<String> {
    let written = &text[token.start..token.end];
    let first = written.chars().next()?;
    let strays = if dialect.syntax == Syntax::Lines { "\\$?`" } else { "\\`" };
    match token.kind {
        TokenKind::Comment if written.starts_with("/*") && !written.ends_with("*/") => {
            Some("a comment is left open".into())
        }
        // A byte that is not UTF-8 may be half of a character whose other half looks like a sign.
        _ if dialect.syntax < Syntax::Tokens || written.contains('\u{fffd}') => None,
        TokenKind::Sign | TokenKind::String if strays.contains(first) || !first.is_ascii() => {
            Some(format!("`{first}` does not belong here"))
        }
        // C++ writes 1'000.
        TokenKind::String
            if !is_closed(written)
                && !text[..token.start].ends_with(|last: char| last.is_ascii_digit()) =>
        {
            Some("a string is left open".into())
        }
        _ => None,
    }
}

fn is_closed(string: &str) -> bool {
    let quote = ["\"\"\"", "'''", &string[..1]].into_iter().find(|quote| string.starts_with(quote));
    quote.is_some_and(|quote| string[quote.len()..].ends_with(quote))
}

fn bracket_fault(tokens: Tokens) -> Option<Doubt> {
    let left_open = |open: &Token| Doubt::on(open.line, format!("`{}` is left open", open.text));
    let mut open = Vec::new();
    for token in tokens.iter().filter(|token| token.kind == TokenKind::Sign) {
        if token.is_bracket() {
            open.push(token);
        } else if token.is(") ] }") {
            match open.pop() {
                Some(opening)
                    if ["()", "[]", "{}"].contains(&&*[opening.text, token.text].concat()) => {}
                Some(opening) if !opening.is("{") => return Some(left_open(opening)),
                _ => {
                    return Some(Doubt::on(token.line, format!("`{}` closes nothing", token.text)));
                }
            }
        }
    }
    open.pop().map(left_open)
}

/// In Python, a colon opens a block, and nothing else may begin one.
fn block_fault(tokens: Tokens, text: &str) -> Option<Doubt> {
    let goes_on = |last: &Token, next: &Token| {
        next.line == last.last_line || text[last.end..next.start].trim() == "\\"
    };
    let (mut indents, mut opener) = (vec![tokens.first()?.indent], None);
    for line in tokens.chunk_by(goes_on) {
        let (first, last) = (&line[0], &line[line.len() - 1]);
        let is_deeper = indents.last() < Some(&first.indent);
        if opener.is_some() && !is_deeper {
            return Some(Doubt::on(first.line, "this line should be indented"));
        }
        indents.extend(opener.map(|_| first.indent));
        indents.retain(|&indent| indent <= first.indent);
        if indents.last() != Some(&first.indent) {
            return Some(Doubt::on(first.line, "this line is indented wrongly"));
        } else if OPENS_A_BLOCK.split(' ').any(|word| word == first.text)
            && find(line, ":").is_none()
        {
            return Some(Doubt::on(last.last_line, "a colon is missing"));
        }
        opener = last.is(":").then_some(last.line);
    }
    opener.map(|line| Doubt::on(line, "this block has no body"))
}
