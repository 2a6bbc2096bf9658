//! Reading the languages that are written like C, Python, Ruby or a textbook's pseudocode.

mod actions;
mod expressions;
mod extent;

mod statements;
mod strings;
mod switch;

pub use strings::leaf;

use super::dialect::Dialect;
use super::function::{Function, Parameter};
use super::syntax::{MOST_TOKENS, size};
use super::token::{Token, TokenKind, find};
use statements::Parser;

const DEFINING: &str = "def fn fun func function procedure proc sub algorithm method";
const CONTROLLING: &str =
    "if elif else while for foreach switch match when catch return new with using";
const RECEIVERS: &str = "self cls this";
/// A return type, or a list of exceptions, has no more tokens than this.
const LONGEST_TYPE: usize = 24;

/// Every function, those in classes and in other functions too.
pub fn functions(tokens: &[Token], dialect: Dialect, found: &mut Vec<Function>) {
    functions_from(tokens, 0, dialect, found);
}

/// The tokens before the index `outside` are within something else.
fn functions_from(
    tokens: &[Token],
    mut outside: usize,
    dialect: Dialect,
    found: &mut Vec<Function>,
) {
    for (at, token) in tokens.iter().enumerate() {
        if let Some(definition) = Definition::at(tokens, at, at >= outside) {
            outside = outside.max(definition.end);
            found.push(Function {
                decorator: decorator(&tokens[..at], token),
                ..definition.read(dialect)
            });
        }
        functions_from(&token.inner, usize::MAX, dialect, found);
    }
}

/// The line above a function's name, if that wraps it. Java's `@Override` only marks it.
fn decorator(before: &[Token], name: &Token) -> Option<usize> {
    let mut near = before[before.len().saturating_sub(LONGEST_TYPE)..].windows(2);
    let wraps = |pair: &&[Token]| {
        pair[0].is("@")
            && pair[0].begins_line()
            && pair[0].line + 1 == name.line
            && pair[1].text.starts_with(char::is_lowercase)
            && !pair[1].is("staticmethod classmethod override tailrec")
    };
    near.find(wraps).map(|pair| pair[0].line)
}

/// The parts of a function's text.
struct Definition<'t, 'a> {
    name: &'t Token<'a>,
    parameters: &'t [Token<'a>],
    /// Go's, which stands before the name.
    receiver: Option<&'a str>,
    /// Go writes a parameter's name before its type, with nothing between.
    has_names_first: bool,
    body: &'t [Token<'a>],
    last_line: usize,
    /// The index of the token after it.
    end: usize,
}

impl<'t, 'a> Definition<'t, 'a> {
    /// The function whose name is at this index, if one's is. Only an outermost one may have a
    /// bare heading, since that looks like a call before a line that is indented by mistake.
    fn at(tokens: &'t [Token<'a>], at: usize, is_outermost: bool) -> Option<Self> {
        let name = Some(&tokens[at])
            .filter(|name| name.kind == TokenKind::Name && !name.is(CONTROLLING))?;
        let earlier = tokens[..at].iter().rev().take(LONGEST_TYPE);
        let lead: Vec<&Token> =
            earlier.take_while(|token| token.last_line == name.line && !token.is("; {")).collect();
        let is_declared =
            lead.iter().take(4).any(|token| token.is(DEFINING)) && !lead[0].is("= : =>");
        let follows_type = lead.first().is_some_and(|token| token.is("> >>"));
        if lead.iter().any(|token| {
            token.is("if elif else while for return =") || token.is(",") && !follows_type
        }) && !is_declared
        {
            return None;
        }
        let (parameters, after) = parameter_list(tokens, at + 1, is_declared)?;
        let is_assigned = tokens.get(at + 1)?.is("= : := <-");
        let is_heading =
            is_outermost && lead.iter().all(|token| token.is_word() || token.is("- :"));
        let tail = heading_tail(&tokens[after - 1..]);
        // Python's `def f(): d = {}` has a body before its brace.
        let opener = find(tail, "{ = =>")
            .filter(|&at| !tail[..at].iter().any(|token| token.is(CONTROLLING)));
        let (body, end) = match opener.map(|offset| after + offset) {
            Some(brace) if tokens[brace].is("{") => (&tokens[brace].inner[..], brace + 1),
            Some(sign) if tokens.get(sign + 1)?.is("{") => (&tokens[sign + 1].inner[..], sign + 2),
            Some(sign) if is_declared || tokens[sign].is("=>") => {
                indented(tokens, sign + 1, name.indent)
            }
            _ if is_assigned && find(&tokens[at..after], "function lambda").is_none() => {
                return None;
            }
            _ if is_declared || is_assigned => {
                indented(tokens, after + heading_end(tail), name.indent)
            }
            _ if is_heading
                && tail.len() == heading_end(tail)
                && tokens.get(after + tail.len())?.begins_line() =>
            {
                indented(tokens, after + tail.len(), name.indent)
            }
            _ => return None,
        };
        let object =
            lead.first().filter(|token| token.is("(")).and_then(|group| group.inner.first());
        let closing =
            tokens.get(end).filter(|token| token.is("end") && token.indent == name.indent);
        (!body.is_empty() || tokens[end - 1].is("{")).then(|| Self {
            name,
            parameters,
            receiver: object.map(|token| token.text).filter(|_| is_declared),
            has_names_first: lead
                .iter()
                .copied()
                .chain(&tokens[at..after])
                .any(|token| token.is("func")),
            body,
            last_line: closing.unwrap_or(&tokens[end - 1]).last_line,
            end,
        })
    }

    fn read(&self, dialect: Dialect) -> Function {
        let declarations = split_outside_angles(self.parameters);
        let mut parameters: Vec<Parameter> =
            declarations.filter_map(|declared| self.parameter(declared)).collect();
        let is_receiver = |first: &Parameter| RECEIVERS.split(' ').any(|name| name == first.name);
        let declared =
            parameters.first().is_some_and(is_receiver).then(|| parameters.remove(0).name);
        let is_short = self.body.len() <= MOST_TOKENS && size(self.body) <= MOST_TOKENS;
        Function {
            name: self.name.text.into(),
            receiver: declared.unwrap_or(self.receiver.unwrap_or("this").into()),
            parameters,
            body: is_short
                .then(|| Parser::new(self.name.text, self.body, dialect).block(self.body)),
            lines: self.name.line..=self.last_line,
            decorator: None,
        }
    }

    fn parameter(&self, declared: &[Token]) -> Option<Parameter> {
        let before_type = &declared[..find(declared, ": =").unwrap_or(declared.len())];
        let mut names = before_type.iter().filter(|token| token.is_word()).map(|token| token.text);
        let (first, last) = (names.clone().next()?, names.next_back()?);
        Some(match before_type.len() < declared.len() {
            // Swift's `from start: Int`.
            true if self.has_names_first => Parameter { name: last.into(), label: first.into() },
            false if self.has_names_first => Parameter::named(first),
            _ => Parameter::named(last),
        })
    }
}

/// The parameters after `name`, `name<T>`, `name = function` and the like, and the index after
/// them.
fn parameter_list<'t, 'a>(
    tokens: &'t [Token<'a>],
    start: usize,
    is_declared: bool,
) -> Option<(&'t [Token<'a>], usize)> {
    let line = tokens[start - 1].line;
    let length = tokens[start..]
        .iter()
        .take(2 * LONGEST_TYPE)
        .take_while(|token| token.line == line)
        .count();
    let rest = &tokens[start..start + length];
    if rest.get(1).is_some_and(|token| token.is("lambda")) {
        let colon = find(rest, ":").filter(|&colon| colon > 1)?;
        return Some((&rest[2..colon], start + colon));
    }
    let Some(open) = find(rest, "(") else {
        // Ruby needs no brackets.
        return (tokens[..start - 1].last()?.is("def") && is_declared)
            .then_some((rest, start + length));
    };
    let between: Vec<&str> = rest[..open].iter().map(|token| token.text).collect();
    let is_header = matches!(
        between[..],
        [] | ["["]
            | ["<", .., ">" | ">>"]
            | ["=" | ":" | ":=" | "<-"]
            | ["=" | ":" | ":=" | "<-", "async" | "function" | "func" | "[", ..]
    );
    is_header.then(|| (&rest[open].inner[..], start + open + 1))
}

/// What follows the first of `tokens` on its line, and on any later line that goes on with a
/// heading.
fn heading_tail<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let goes_on = |pair: &&[Token]| {
        let is_same_line = pair[1].line == pair[0].last_line;
        (is_same_line || pair[1].is("{ throws where") || pair[0].is(", throws")) && !pair[1].is(";")
    };
    &tokens[1..][..tokens.windows(2).take(LONGEST_TYPE).take_while(goes_on).count()]
}

/// How many of the tokens after the parameters are still the heading: a type, and a colon.
fn heading_end(tail: &[Token]) -> usize {
    match tail.first() {
        Some(first) if first.is("-> :") => find(tail, ":").map_or(tail.len(), |colon| colon + 1),
        Some(first) if first.is("do is begin") => 1,
        _ => 0,
    }
}

/// The rest of a line and the lines below it that are deeper, and the index after them.
fn indented<'t, 'a>(
    tokens: &'t [Token<'a>],
    start: usize,
    indent: usize,
) -> (&'t [Token<'a>], usize) {
    let is_inside =
        |token: &&Token| !token.begins_line() || token.indent > indent || token.is("begin");
    let end = start + tokens[start..].iter().take(MOST_TOKENS + 1).take_while(is_inside).count();
    (&tokens[start..end], end)
}

/// Cuts at commas, but not at those of a type such as `Map<A, B>`.
pub fn split_outside_angles<'t, 'a>(
    tokens: &'t [Token<'a>],
) -> impl Iterator<Item = &'t [Token<'a>]> {
    let mut depth = 0;
    tokens.split(move |token| {
        depth += match token.text {
            "<" => 1,
            ">" => -1,
            ">>" => -2,
            _ => 0,
        };
        depth <= 0 && token.is(", ;")
    })
}

#[cfg(test)]
mod tests {
    use crate::program::read::dialect::Dialect;
    use crate::program::read::token::{nested, tokens};

    fn headings(source: &str) -> Vec<String> {
        let mut found = Vec::new();
        let dialect = Dialect::guessed(source);
        super::functions(&nested(&tokens(source, dialect)), dialect, &mut found);
        let heading = |function: &super::Function| {
            let names: Vec<&str> =
                function.parameters.iter().map(|parameter| parameter.name.as_str()).collect();
            format!("{}({})", function.name, names.join(" "))
        };
        found.iter().map(heading).collect()
    }

    #[test]
    fn a_function_is_known_in_each_way_of_writing_one() {
        for source in [
            "def f(self, n: int, a='A') -> None:\n  pass",
            "static Map<A, B> f(final int n, Map<A, B> a) throws E\n{ g(); }",
            "void f(int n, char a)\n  throws E, F\n{ g(); }",
            "void T::f(int n, char *a[]) const { g(); }",
            "func (p *Peg) f(n int, a []int) (int, error) { g() }",
            "func f(_ n: Int, from a: String) { g() }",
            "fun <T> f(n: Int, a: T): List<T> = g()",
            "const f = async (n, a) => g();",
            "f = lambda n, a: g()",
            "def f n, a\n  g\nend",
            "TOWER-OF-f(n, a)\n  g(n)",
        ] {
            assert_eq!(headings(source), ["f(n a)"], "{source}");
        }
    }

    #[test]
    fn a_call_or_a_prototype_is_no_function() {
        assert_eq!(headings("void f(int n);\nif f(n) { g() }\nf(1)\nx = f(2)\n  + 1"), [""; 0]);
    }
}
