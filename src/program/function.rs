//! Finding the functions that call themselves.

use std::ops::Range;

use super::token::{Token, TokenKind};

/// A return type or a list of exceptions has no more tokens than this.
const LONGEST_HEADER_TAIL: usize = 32;

pub(super) struct Function<'a> {
    pub name: Token<'a>,
    pub parameters: Vec<&'a str>,
    pub body: &'a [Token<'a>],
    /// Where in the body each call of itself lies, from its name to its closing bracket.
    pub calls: Vec<Range<usize>>,
}

impl<'a> Function<'a> {
    pub fn parameter(&self, name: &str) -> Option<usize> {
        self.parameters.iter().position(|&known| known == name)
    }

    pub fn before_calls(&self) -> &'a [Token<'a>] {
        &self.body[..self.calls[0].start]
    }

    pub fn between_calls(&self) -> &'a [Token<'a>] {
        &self.body[self.calls[0].end..self.calls[1].start]
    }

    /// Where the branch of the `if` at this index ends: at its brace, its indent or its semicolon.
    pub fn end_of_block(&self, start: usize) -> usize {
        let body = self.body;
        let closers = closers(body);
        let outer =
            |&at: &usize| Some(closers[at].unwrap_or(at) + 1).filter(|&next| next < body.len());
        let mut outer = std::iter::successors(Some(start), outer);
        let Some(end) = outer.find(|&at| ["{", ":", ";"].contains(&body[at].text)) else {
            return body.len();
        };
        if body[end].text != ":" {
            return closers[end].unwrap_or(end);
        }
        let is_dedented = |&at: &usize| body[at].column <= body[start].column;
        outer.find(is_dedented).unwrap_or(body.len())
    }

    /// Whether the first call is a `return` of its own, after which nothing runs.
    pub fn returns_first_call(&self) -> bool {
        let call = &self.calls[0];
        let [first, last, next] = [call.start, call.end - 1, call.end].map(|at| self.body[at]);
        let is_return = |token: &Token| token.text == "return" && token.line == first.line;
        let ends_statement =
            next.text == ";" || next.line > last.line && next.kind != TokenKind::Sign;
        ends_statement && self.before_calls().last().is_some_and(is_return)
    }

    /// An expression, or if it is a local variable, the expression that it was set to.
    pub fn expanded(&self, expression: &'a [Token<'a>]) -> &'a [Token<'a>] {
        let [variable] = expression else {
            return expression;
        };
        let mut statements = self
            .before_calls()
            .chunk_by(|a, b| a.line == b.line && a.text != ";");
        let value = statements.find_map(|statement| {
            let equals = statement
                .iter()
                .position(|token| ["=", ":="].contains(&token.text))?;
            statement[..equals]
                .iter()
                .any(|token| token.text == variable.text)
                .then(|| &statement[equals + 1..])
        });
        value
            .filter(|_| self.parameter(variable.text).is_none())
            .unwrap_or(expression)
    }
}

/// `tokens` have no comments among them.
pub(super) fn recursive<'a>(tokens: &'a [Token<'a>], is_python: bool) -> Vec<Function<'a>> {
    let closers = closers(tokens);
    let at = |index: usize| {
        let name = tokens[index];
        let open = parameter_list(tokens, index).filter(|_| name.kind == TokenKind::Name)?;
        let close = closers[open]?;
        let body = if is_python {
            indented_body(tokens, index, close)?
        } else {
            braced_body(tokens, close, &closers)?
        };
        let call = |start: usize| {
            let is_call = tokens[start].text == name.text && tokens.get(start + 1)?.text == "(";
            let end = closers[start + 1].filter(|&end| is_call && end < body.end)?;
            Some(start - body.start..end + 1 - body.start)
        };
        let calls: Vec<_> = body.clone().filter_map(call).take(3).collect();
        // Only Go puts a parameter's type after its name with nothing between.
        let is_go = tokens
            .iter()
            .take(open)
            .rev()
            .take(12)
            .any(|token| token.text == "func");
        let names = split(&tokens[open + 1..close], true)
            .into_iter()
            .filter_map(|declared| parameter_name(declared, is_go));
        let parameters = names
            .filter(|name| !["self", "cls", "this"].contains(name))
            .collect();
        (!calls.is_empty()).then(|| Function {
            name,
            parameters,
            body: &tokens[body],
            calls,
        })
    };
    (0..tokens.len()).filter_map(at).collect()
}

/// For each opening bracket, the index of the one that closes it.
fn closers(tokens: &[Token]) -> Vec<Option<usize>> {
    let (mut closers, mut open) = (vec![None; tokens.len() + 1], Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        match token.nesting() {
            1 => open.push(index),
            -1 => {
                if let Some(opener) = open.pop() {
                    closers[opener] = Some(index);
                }
            }
            _ => {}
        }
    }
    closers
}

/// The bracket after `name`, `name<T>` or `name = function`.
fn parameter_list(tokens: &[Token], name: usize) -> Option<usize> {
    let following = &tokens[name + 1..];
    let open = following
        .iter()
        .take(LONGEST_HEADER_TAIL)
        .position(|token| token.text == "(")?;
    let texts: Vec<&str> = following[..open].iter().map(|token| token.text).collect();
    let is_header = matches!(
        texts[..],
        [] | ["<", .., ">"]
            | ["="]
            | ["=", "async" | "function" | "func", ..]
            | ["=", "[", .., "]"]
    );
    is_header.then_some(name + 1 + open)
}

fn indented_body(tokens: &[Token], name: usize, close: usize) -> Option<Range<usize>> {
    tokens[..name].last().filter(|token| token.text == "def")?;
    let indent = tokens[..name]
        .iter()
        .rev()
        .take_while(|token| token.line == tokens[name].line)
        .last()?
        .column;
    let start = close + 1 + tokens[close..].iter().position(|token| token.text == ":")?;
    let mut depth = 0;
    let is_inside = |&index: &usize| {
        let token = tokens[index];
        let goes_on = depth > 0 || token.column > indent || token.line == tokens[index - 1].line;
        depth += token.nesting();
        goes_on
    };
    Some(start..start + (start..tokens.len()).take_while(is_inside).count())
}

/// With its closing brace.
fn braced_body(tokens: &[Token], close: usize, closers: &[Option<usize>]) -> Option<Range<usize>> {
    let ends_header = |token: &Token| {
        [
            "{", "}", ";", "if", "else", "for", "while", "return", "func", "function",
        ]
        .contains(&token.text)
    };
    let open = close
        + tokens[close..]
            .iter()
            .take(LONGEST_HEADER_TAIL)
            .position(ends_header)?;
    closers[open]
        .filter(|_| tokens[open].text == "{")
        .map(|end| open + 1..end + 1)
}

/// Cuts at the commas outside brackets, which among `types` include angle brackets.
pub(super) fn split<'a>(tokens: &'a [Token<'a>], types: bool) -> Vec<&'a [Token<'a>]> {
    let mut depth = 0;
    let is_separator = |token: &Token| {
        depth += match token.text {
            "<" if types => 1,
            ">" if types => -1,
            _ => token.nesting(),
        };
        depth == 0 && token.text == ","
    };
    tokens
        .split(is_separator)
        .filter(|part| !part.is_empty())
        .collect()
}

fn parameter_name<'a>(declared: &[Token<'a>], comes_first: bool) -> Option<&'a str> {
    let mut depth = 0;
    let outside_brackets = |token: &&Token| {
        depth += token.nesting();
        depth == 0 && token.kind == TokenKind::Name
    };
    let before_type = declared
        .iter()
        .take_while(|token| ![":", "="].contains(&token.text));
    let mut names = before_type.filter(outside_brackets);
    let name = if comes_first {
        names.next()
    } else {
        names.last()
    };
    name.map(|token| token.text)
}
