//! Cutting source code into tokens, in any language that is written like Python or like C.

const KEYWORDS: &str = "and async auto await bool boolean break case catch char class const def default elif else \
    final fn for func function if in int let long match mut not or pass private protected public raise \
    return short static switch throw try unsigned var void while yield None null nil True False true false";
const OPERATORS: [&str; 14] = [
    "===", "!==", "==", "!=", "<=", ">=", "=>", "->", "::", ":=", "<<", "++", "--", "+=",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Name,
    Keyword,
    Number,
    String,
    Comment,
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// Where it begins in the source.
    pub offset: usize,
    /// From 1.
    pub line: usize,
    pub column: usize,
}

impl Token<'_> {
    /// How it changes the number of open brackets.
    pub fn nesting(&self) -> i32 {
        match self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }

    /// The value of a whole number, which may have a suffix for its type.
    pub fn number(&self) -> Option<i64> {
        let digits = self
            .text
            .find(|sign: char| !sign.is_ascii_digit())
            .unwrap_or(self.text.len());
        self.text[..digits].parse().ok()
    }
}

pub(super) fn is_python(source: &str) -> bool {
    let defines = |line: &str| {
        line.trim_start()
            .trim_start_matches("async ")
            .starts_with("def ")
            && line.contains('(')
    };
    source.lines().any(defines)
}

pub(super) fn tokens(source: &str, is_python: bool) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut offset, mut line, mut line_start) = (0, 1, 0);
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        let mut length = first.len_utf8();
        if !first.is_whitespace() {
            // Rust's lifetimes begin like a quotation.
            let is_lifetime = !is_python
                && first == '\''
                && source[..offset].ends_with(['&', '<'])
                && !source[..offset].ends_with("<<");
            let kind;
            (kind, length) = if is_lifetime {
                (TokenKind::Keyword, 1 + word(&rest[1..]))
            } else {
                next(rest, first, is_python)
            };
            tokens.push(Token {
                kind,
                text: &rest[..length],
                offset,
                line,
                column: offset - line_start,
            });
        }
        for (at, _) in rest[..length].match_indices('\n') {
            line += 1;
            line_start = offset + at + 1;
        }
        offset += length;
    }
    tokens
}

/// The kind and the length of the token that `rest` begins with.
fn next(rest: &str, first: char, is_python: bool) -> (TokenKind, usize) {
    let through = |start: usize, end: &str| {
        rest[start..]
            .find(end)
            .map_or(rest.len(), |at| start + at + end.len())
    };
    if first == '#' || !is_python && rest.starts_with("//") {
        (TokenKind::Comment, rest.find('\n').unwrap_or(rest.len()))
    } else if !is_python && rest.starts_with("/*") {
        (TokenKind::Comment, through(2, "*/"))
    } else if let Some(quote) = ["\"\"\"", "'''", "`"]
        .into_iter()
        .find(|quote| rest.starts_with(quote))
    {
        (TokenKind::String, through(quote.len(), quote))
    } else if let Some((_, close)) = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')]
        .into_iter()
        .find(|&(open, _)| open == first)
    {
        (TokenKind::String, quotation(rest, close))
    } else if word(rest) > 0 {
        let length = word(rest);
        let is_keyword = KEYWORDS
            .split(' ')
            .any(|keyword| keyword == &rest[..length]);
        let kind = if first.is_ascii_digit() {
            TokenKind::Number
        } else if is_keyword {
            TokenKind::Keyword
        } else {
            TokenKind::Name
        };
        (kind, length)
    } else {
        let operator = OPERATORS
            .iter()
            .find(|operator| rest.starts_with(**operator));
        (
            TokenKind::Sign,
            operator.map_or(first.len_utf8(), |operator| operator.len()),
        )
    }
}

pub(super) fn is_in_word(sign: char) -> bool {
    sign.is_alphanumeric() || sign == '_' || unicode_normalization::char::is_combining_mark(sign)
}

fn word(text: &str) -> usize {
    text.find(|sign| !is_in_word(sign)).unwrap_or(text.len())
}

/// One that is never closed ends with its line.
fn quotation(text: &str, close: char) -> usize {
    let mut signs = text.char_indices().skip(1);
    while let Some((at, sign)) = signs.next() {
        match sign {
            '\\' => _ = signs.next(),
            '\n' => return at,
            _ if sign == close => return at + sign.len_utf8(),
            _ => {}
        }
    }
    text.len()
}
