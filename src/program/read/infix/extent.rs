//! Where a line, a condition or a statement ends, and taking it off the front of the tokens.

use crate::program::read::token::{Token, Tokens, find};

pub const ELSE: &str = "else otherwise";
pub const ELSE_IF: &str = "elif elsif elseif";
pub const LEAVING: &str = "return throw raise exit panic goto";
pub const ASSIGNING: &str = "= := <- += -= .= *= /= //= %= ^= >>=";
const END: &str = "end endif fi endfor endwhile";
/// A line that begins with one of these goes on with the line above.
const CONTINUING: &str = ". + ++ << ? : && || .. ::";

/// Takes the first `count` tokens off the front.
pub fn take<'t, 'a>(rest: &mut Tokens<'t, 'a>, count: usize) -> Tokens<'t, 'a> {
    let taken;
    (taken, *rest) = rest.split_at(count.min(rest.len()));
    taken
}

pub fn skip(rest: &mut Tokens, words: &str) -> bool {
    let is_there = rest.first().is_some_and(|token| token.is(words));
    take(rest, is_there.into());
    is_there
}

pub fn line_length(tokens: Tokens) -> usize {
    let next_line = tokens.iter().skip(1).position(Token::begins_line);
    next_line.map_or(tokens.len(), |at| at + 1)
}

/// Whether a block closes here. `end` is a usual name for a peg too.
pub fn is_end(tokens: Tokens) -> bool {
    let is_alone =
        tokens.get(1).is_none_or(|next| next.begins_line() || next.is("; if for while end else"));
    tokens.first().is_some_and(|token| token.is(END)) && is_alone
}

/// How many tokens a condition has, or the head of a loop.
pub fn header_length(tokens: Tokens) -> usize {
    let line = &tokens
        [..if tokens.first().is_some_and(Token::begins_line) { 0 } else { line_length(tokens) }];
    match line {
        [group, next, ..]
            if group.is("(")
                && !next.is("and or is in")
                && (!next.is_operator() || next.is("; ++ -- @")) =>
        {
            1
        }
        _ => {
            let marked =
                find(line, "{ : then do else").or_else(|| find(line, LEAVING).or(find(line, ",")));
            marked.unwrap_or(line.len())
        }
    }
}

/// How many tokens a simple statement has: one or more.
pub fn statement_length(tokens: Tokens) -> usize {
    let mut has_choice = false;
    let ends_before = |&at: &usize| {
        let (previous, token) = (&tokens[at - 1], &tokens[at]);
        has_choice |= previous.is("if");
        // An `else` with its value beside it is a part of `a if b else c`, or of `x = if ...`.
        if token.is(ELSE) {
            return !has_choice || tokens.get(at + 1).is_none_or(Token::begins_line);
        }
        let follows_value = previous.is_bracket() || previous.is("return");
        let closes_block = is_end(&tokens[at..]) && follows_value || token.is(ELSE_IF);
        token.is(";") || closes_block || token.begins_line() && !is_continued(tokens, at)
    };
    (1..tokens.len()).find(ends_before).unwrap_or(tokens.len())
}

/// Whether the line that begins here goes on with the one above.
fn is_continued(tokens: Tokens, at: usize) -> bool {
    // Scala's `a ++ b` has spaces, and C's `a++` has none.
    let touches = |at: usize| tokens.get(at + 1).is_some_and(|next| next.start == tokens[at].end);
    let is_step =
        |at: usize| tokens[at].is("++ --") && (touches(at) || touches(at.saturating_sub(1)));
    let last = &tokens[at - 1];
    let ends_name = last.is("?") && touches(at.saturating_sub(2));
    // A stray symbol or control character waits for no operand.
    let is_open =
        last.is_operator() && last.text.starts_with(|sign: char| sign.is_ascii_punctuation());
    is_open && !is_step(at - 1) && !ends_name || tokens[at].is(CONTINUING) && !is_step(at)
}
