//! Cutting source code into tokens, and nesting them by their brackets.

use super::dialect::{Dialect, Family};
use super::words::{is_among, is_in_word};
pub(crate) use crate::code::TokenKind;

const KEYWORDS: &str = "and async auto await begin bool boolean break case catch char class cond \
    const def default define do elif else elseif elsif final fn for fun func function guard if in \
    int let local long match mut not or otherwise pass private procedure protected public raise \
    return short static switch then throw try unless unsigned val var void when where while yield \
    None null nil True False true false";
const OPERATORS: &str = "=== !== >>= //= *= %= ^= ... == != /= ~= <> <= >= => -> <- :: := << >> ++ -- += -= .= \
    && || .. ** //";
/// Typographic signs, as in a textbook, and their ASCII forms.
const SPELLINGS: [(&str, &str); 9] = [
    ("−", "-"),
    ("–", "-"),
    ("≥", ">="),
    ("≤", "<="),
    ("≠", "!="),
    ("←", "<-"),
    ("→", "->"),
    ("⟶", "->"),
    ("：", ":"),
];
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
/// Python's own rule, by which tabs and spaces may be mixed.
const TAB_STOP: usize = 8;
/// Brackets within more than this many others are passed over.
const DEEPEST: usize = 40;

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    /// Of a pair of brackets, the opening one.
    pub text: &'a str,
    /// Where it begins and ends in the source, with any closing bracket.
    pub start: usize,
    pub end: usize,
    /// From 1.
    pub line: usize,
    pub last_line: usize,
    pub column: usize,
    /// The column at which its line begins.
    pub indent: usize,
    /// Whether it can only be a name here, whatever it means in another language.
    pub is_only_a_name: bool,
    /// What its brackets hold.
    pub inner: Vec<Self>,
}

pub type Tokens<'t, 'a> = &'t [Token<'a>];

impl Token<'_> {
    /// Whether it is one of these, which have spaces between. Pseudocode writes `IF` and `If`.
    pub fn is(&self, choices: &str) -> bool {
        !self.is_only_a_name
            && choices.split(' ').any(|choice| choice.eq_ignore_ascii_case(self.text))
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, TokenKind::Name | TokenKind::Keyword)
    }

    pub fn is_bracket(&self) -> bool {
        matches!(self.text, "(" | "[" | "{")
    }

    pub fn is_operator(&self) -> bool {
        self.kind == TokenKind::Sign && !self.is_bracket()
    }

    /// Whether it is a line by which C's preprocessor may leave others out.
    pub fn is_directive(&self) -> bool {
        self.kind == TokenKind::Sign && is_directive(self.text)
    }

    pub fn begins_line(&self) -> bool {
        self.column == self.indent
    }

    /// The value of a whole number, which may have a suffix for its type.
    pub fn number(&self) -> Option<i128> {
        let (radix, rest) = match self.text.split_at_checked(2) {
            Some(("0x", rest)) => (16, rest),
            Some(("0b", rest)) => (2, rest),
            _ => (10, self.text),
        };
        let digits = rest.split(|c: char| !c.is_digit(radix)).next()?;
        i128::from_str_radix(digits, radix).ok()
    }
}

/// The index of the first of `tokens` that is one of `choices`.
pub fn find(tokens: &[Token], choices: &str) -> Option<usize> {
    tokens.iter().position(|token| token.is(choices))
}

/// Whether one of `choices` is among `tokens`, or within their brackets.
pub fn mentions(tokens: &[Token], choices: &str) -> bool {
    tokens.iter().any(|token| token.is(choices) || mentions(&token.inner, choices))
}

/// Every token in a row, comments and closing brackets included.
pub fn tokens(source: &str, dialect: Dialect) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut start, mut line, mut column, mut indent) = (0, 1, 0, None);
    while let Some(first) = source[start..].chars().next() {
        let (before, rest) = source.split_at(start);
        let (kind, length) = match first.is_whitespace() {
            true => (None, first.len_utf8()),
            false => next(before, rest, first, dialect),
        };
        let text = &rest[..length];
        if let Some(kind) = kind {
            let typed = SPELLINGS.iter().find(|(printed, _)| *printed == text);
            let is_word = matches!(kind, TokenKind::Name | TokenKind::Keyword);
            let is_only_a_name =
                is_word && dialect.reserved.is_some_and(|words| !is_among(words, text));
            tokens.push(Token {
                kind: if is_only_a_name { TokenKind::Name } else { kind },
                is_only_a_name,
                text: typed.map_or(text, |(_, typed)| typed),
                start,
                end: start + length,
                line,
                last_line: line + text.matches('\n').count(),
                column,
                indent: *indent.get_or_insert(column),
                inner: Vec::new(),
            });
        }
        for character in text.chars() {
            match character {
                '\n' => (line, column, indent) = (line + 1, 0, indent.filter(|_| kind.is_some())),
                '\t' => column += TAB_STOP - column % TAB_STOP,
                _ => column += 1,
            }
        }
        start += length;
    }
    tokens
}

/// The tokens without their comments, and with those in brackets inside the opening one.
pub fn nested<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let (mut outermost, mut open) = (Vec::new(), Vec::<Token>::new());
    let mut close = |open: &mut Vec<Token<'a>>, token: Token<'a>| {
        open.last_mut().map_or(&mut outermost, |group| &mut group.inner).push(token);
    };
    let mut passed_over = 0;
    for token in tokens.iter().filter(|token| token.kind != TokenKind::Comment) {
        match token.text {
            "(" | "[" | "{" if open.len() == DEEPEST => passed_over += 1,
            "(" | "[" | "{" => open.push(token.clone()),
            ")" | "]" | "}" if passed_over > 0 => passed_over -= 1,
            ")" | "]" | "}" => {
                if let Some(group) = open.pop() {
                    close(&mut open, Token { end: token.end, last_line: token.line, ..group });
                }
            }
            _ => close(&mut open, token.clone()),
        }
    }
    // An excerpt may lack the braces that close its class.
    while let Some(mut group) = open.pop() {
        if let Some(last) = group.inner.last() {
            (group.end, group.last_line) = (last.end, last.last_line);
        }
        close(&mut open, group);
    }
    outermost
}

/// The kind and the length of the token that `rest` begins with.
fn next(before: &str, rest: &str, first: char, dialect: Dialect) -> (Option<TokenKind>, usize) {
    let (kind, length) = if let Some(length) = comment(before, rest, dialect) {
        let is_code = dialect.has_preprocessor && is_directive(rest);
        (if is_code { TokenKind::Sign } else { TokenKind::Comment }, length)
    } else if let Some(length) = string(before, rest, first, dialect) {
        (TokenKind::String, length)
    } else if let length @ 1.. = word(rest, first, dialect) {
        let kind = match &rest[..length] {
            _ if first.is_ascii_digit() && rest[..length].chars().all(is_in_word) => {
                TokenKind::Number
            }
            word if is_among(KEYWORDS, word) => TokenKind::Keyword,
            _ => TokenKind::Name,
        };
        (kind, length)
    } else if rest.starts_with("\\\n") {
        return (None, 1);
    } else {
        let operator = OPERATORS.split(' ').find(|operator| rest.starts_with(operator));
        (TokenKind::Sign, operator.map_or(first.len_utf8(), str::len))
    };
    (Some(kind), length)
}

fn is_directive(text: &str) -> bool {
    text.starts_with("#if") || text.starts_with("#el")
}

fn through(rest: &str, opening: &str, closing: &str) -> Option<usize> {
    let inside = rest.strip_prefix(opening)?;
    Some(inside.find(closing).map_or(rest.len(), |at| opening.len() + at + closing.len()))
}

fn comment(before: &str, rest: &str, dialect: Dialect) -> Option<usize> {
    let is_apart = before.is_empty() || before.ends_with(char::is_whitespace);
    // Where the language is not known, Lua's `#pile` may be a length, and `--n` may be C's.
    let may_be_either = dialect.line_comments.contains("# --");
    let begins = |mark: &str| match (mark, rest.strip_prefix(mark)) {
        ("#", Some(_)) if may_be_either => !before.ends_with(['[', '(']),
        ("--", Some(after)) if may_be_either => is_apart && is_lua_comment(before, after),
        (_, after) => after.is_some(),
    };
    let mut blocks = dialect.block_comments.iter();
    blocks.find_map(|(opening, closing)| through(rest, opening, closing)).or_else(|| {
        let is_comment = dialect.line_comments.split(' ').any(begins);
        is_comment.then(|| rest.find('\n').unwrap_or(rest.len()))
    })
}

fn is_lua_comment(before: &str, after: &str) -> bool {
    let rest = after.trim_start_matches(is_in_word);
    let is_decrement = rest.len() < after.len() && rest.starts_with([';', ',', ')', '[', '.']);
    !is_decrement && !before.trim_end_matches(' ').ends_with([',', '(', '='])
}

fn string(before: &str, rest: &str, first: char, dialect: Dialect) -> Option<usize> {
    let is_infix = dialect.family == Family::Infix;
    // Lisp quotes a symbol so, and Rust's lifetimes begin so.
    let is_lifetime =
        dialect.reserved.is_none() && before.ends_with(['&', '<']) && !before.ends_with("<<");
    if first == '\'' && (dialect.family == Family::Lisp || is_lifetime) {
        return None;
    }
    let mut long_quotes = ["\"\"\"", "'''", "`"].into_iter().filter(|_| is_infix);
    long_quotes.find_map(|quote| through(rest, quote, quote)).or_else(|| {
        let (_, closing) = QUOTES.into_iter().find(|&(opening, _)| opening == first)?;
        let mut characters = rest.char_indices().skip(1);
        while let Some((at, character)) = characters.next() {
            match character {
                '\\' => _ = characters.next(),
                '\n' => return Some(at),
                _ if character == closing => return Some(at + closing.len_utf8()),
                _ => {}
            }
        }
        Some(rest.len())
    })
}

fn word(rest: &str, first: char, dialect: Dialect) -> usize {
    let goes_on = |character: char| match dialect.family {
        Family::Lisp => !character.is_whitespace() && !"()[]{}\"';`,".contains(character),
        Family::Haskell => is_in_word(character) || character == '\'',
        Family::Infix => is_in_word(character),
    };
    // PHP's variables and JavaScript's private members have a sign in front.
    let sigil = usize::from(matches!(first, '$' | '#') && dialect.family == Family::Infix);
    match rest[sigil..].find(|character| !goes_on(character)).unwrap_or(rest.len() - sigil) {
        0 => 0,
        length => sigil + length,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(source: &str) -> Vec<&str> {
        let mut tokens = tokens(source, Dialect::guessed(source));
        tokens.retain(|token| token.kind != TokenKind::Comment);
        tokens.iter().map(|token| token.text).collect()
    }

    #[test]
    fn what_begins_a_comment_depends_on_the_language() {
        assert_eq!(code("def f():\n n // 2 # half")[5..], ["n", "//", "2"]);
        assert_eq!(code("f(--n) // less\nn -- lua"), ["f", "(", "--", "n", ")", "n"]);
        assert_eq!(code("a[#a] # ruby"), ["a", "[", "#a", "]"]);
        assert_eq!(code("(define move-it 'a) ; lisp"), ["(", "define", "move-it", "'", "a", ")"]);
    }

    #[test]
    fn an_extension_settles_what_is_a_name_or_a_comment() {
        let read = |name: &str| {
            let tokens = tokens("fun\n--n", Dialect::of(name.as_ref(), ""));
            tokens.iter().map(|token| token.kind).collect::<Vec<_>>()
        };
        use TokenKind::*;
        assert_eq!(read("a.c"), [Name, Sign, Name]);
        assert_eq!(read("a.kt"), [Keyword, Sign, Name]);
        assert_eq!(read("a.lua"), [Keyword, Comment]);
    }

    #[test]
    fn a_tab_reaches_the_next_multiple_of_eight() {
        let columns: Vec<usize> = tokens("  \ta\n        b", crate::program::read::dialect::PYTHON)
            .iter()
            .map(|token| token.indent)
            .collect();
        assert_eq!(columns, [8, 8]);
    }
}
