//! Statements with no block of their own: calls, assignments and ways to leave.

use super::extent::{ASSIGNING, ELSE, LEAVING, skip, statement_length, take};
use super::statements::Parser;
use crate::program::read::dialect::Syntax;
use crate::program::read::syntax::{Application, Expr, Operator, Site, wording};
use crate::program::read::token::{Token, TokenKind, Tokens, find};
use crate::program::read::words::is_among;

const UNWRITTEN: &str = "NotImplementedError NotImplementedException UnsupportedOperationException";

impl Parser<'_> {
    pub fn simple(self, rest: &mut Tokens) -> Expr {
        let tokens = take(rest, statement_length(rest));
        let parser = Self { wording: wording(tokens), ..self };
        if !skip(rest, ";")
            && self.dialect.ends_statements
            && is_whole_statement(tokens, rest.first())
        {
            let last = &tokens[tokens.len() - 1];
            let site = Site { line: last.last_line, ..self.site(last) };
            return Expr::Block(vec![Expr::NoSemicolon(site), parser.action(tokens)]);
        }
        // Ruby's `return if n == 0`.
        let modifier = find(&tokens[1..], "if unless").filter(|_| find(tokens, ELSE).is_none());
        let Some((action, [keyword, condition @ ..])) = modifier.map(|at| tokens.split_at(at + 1))
        else {
            return parser.action(tokens);
        };
        let (condition, action) = (parser.expression(condition), parser.action(action));
        let condition = if keyword.is("if") { condition } else { condition.negated() };
        Expr::choice(condition, action, Expr::Nothing, self.site(keyword))
    }

    fn action(self, tokens: Tokens) -> Expr {
        let first = &tokens[0];
        let site = self.site(first);
        match tokens {
            [_, value @ ..] if first.is("return") => {
                Expr::Return(Box::new(self.expression(value)), site)
            }
            // Pseudocode leaves one call so, and C# a generator.
            [_] if first.is("exit stop") => Expr::Return(Box::default(), site),
            [_, second] if first.is("yield") && second.is("break") => {
                Expr::Return(Box::default(), site)
            }
            // C's `void hop(char a, char b);` only declares.
            [kind, name, group]
                if kind.is("void int char bool long") && name.is_word() && group.is("(") =>
            {
                Expr::Nothing
            }
            // `raise NotImplementedError` is what Rust writes as `todo!()`.
            _ if first.is(LEAVING)
                && tokens.iter().any(|token| is_among(UNWRITTEN, token.text)) =>
            {
                let todo = Application {
                    name: "todo".into(),
                    receiver: None,
                    arguments: Vec::new(),
                    site,
                };
                Expr::Block(vec![Expr::Lost(site), Expr::Call(Box::new(todo))])
            }
            _ if first.is(LEAVING) => Expr::Lost(site),
            [_, claim @ ..] if first.is("assert") => {
                let test = self.expression(&claim[..find(claim, ", :").unwrap_or(claim.len())]);
                Expr::choice(test, Expr::Nothing, Expr::Lost(site), site)
            }
            // A string on its own prints nothing, with its `f` or without.
            [_] if first.kind == TokenKind::String && self.dialect.template_mark.is_some() => {
                Expr::Nothing
            }
            [_, text]
                if text.kind == TokenKind::String
                    && text.start == first.end
                    && first.text.len() <= 2
                    && self.dialect.template_mark.is_some() =>
            {
                Expr::Nothing
            }
            // Nor does `("Move", src, dst)`, which has lost its `print`.
            [group]
                if self.dialect.syntax == Syntax::Lines
                    && group.is("(")
                    && find(&group.inner, "( yield await :=").is_none() =>
            {
                Expr::Nothing
            }
            [.., name, _]
                if self.is_lazy
                    && name.text == self.function
                    && (tokens.len() == 2 || tokens.len() == 3 && first.is("yield")) =>
            {
                Expr::Block(vec![self.command(tokens), Expr::Lost(site)])
            }
            [name, sign] | [sign, name] if sign.is("++ --") && name.is_word() => {
                self.stepped(name, sign)
            }
            _ if find(tokens, ASSIGNING).is_none_or(|at| {
                at == 0 || tokens[..at].iter().any(|token| token.kind == TokenKind::String)
            }) =>
            {
                self.command(tokens)
            }
            // C's `int a = 1, b = 2`.
            _ if tokens
                .split(|token| token.is(","))
                .all(|part| find(part, ASSIGNING).is_some()) =>
            {
                Expr::Block(
                    tokens.split(|token| token.is(",")).map(|part| self.assignment(part)).collect(),
                )
            }
            _ => self.assignment(tokens),
        }
    }

    /// `n++` or `n--`, without its value.
    pub fn stepped(self, name: &Token, sign: &Token) -> Expr {
        let operator = if sign.is("++") { Operator::Plus } else { Operator::Minus };
        let value = operator.apply(Expr::Name(name.text.into(), self.site(name)), Expr::Number(1));
        Expr::assign(name.text, value, self.site(name))
    }

    pub fn assignment(self, tokens: Tokens) -> Expr {
        let Some((target, [sign, value @ ..])) =
            find(tokens, ASSIGNING).map(|at| tokens.split_at(at))
        else {
            return Expr::Nothing;
        };
        let variable = |target: Tokens| match &target[..find(target, ":").unwrap_or(target.len())] {
            [.., link, _] if link.is(". -> @") => None,
            [.., name] if name.is_word() => Some(name.text.to_owned()),
            _ => None,
        };
        let names: Option<Vec<String>> =
            super::split_outside_angles(unwrapped(target)).map(variable).collect();
        match (names, sign.text) {
            (Some(mut names), _) if names.len() == 1 => {
                let (name, value) = (names.remove(0), self.command(value));
                let old = Expr::Name(name.clone(), self.site(sign));
                let value = match sign.text {
                    "=" | ":=" | "<-" => value,
                    ".=" => Operator::Plus.apply(old, value),
                    compound => match Operator::of(compound.trim_end_matches('=')) {
                        Some(operator) => operator.apply(old, value),
                        None => Expr::Row(vec![old, value, Expr::Unread(self.site(sign))]),
                    },
                };
                Expr::assign(&name, value, self.site(sign))
            }
            (Some(names), _) => {
                let (mut values, mut unpacked) = (self.list(unwrapped(value)), Vec::new());
                if values.len() != names.len() {
                    unpacked = std::mem::replace(&mut values, vec![Expr::Nothing; names.len()]);
                }
                let pairs = names.into_iter().zip(values).collect();
                Expr::Block(vec![Expr::Row(unpacked), Expr::Assign(pairs, self.site(sign))])
            }
            (None, _) => Expr::Store(Box::new([self.expression(target), self.expression(value)])),
        }
    }
}

/// Whether a line surely ends a statement, and is no macro, label or half of a declaration.
fn is_whole_statement(tokens: Tokens, next: Option<&Token>) -> bool {
    let (first, last) = (&tokens[0], &tokens[tokens.len() - 1]);
    let is_macro = !first.text.contains(char::is_lowercase) || first.text.starts_with(['#', '_']);
    let acts = last.is("( ++ --")
        || find(tokens, "= << >>").is_some()
        || first.is("return") && (tokens.len() > 1 || next.is_none());
    first.begins_line() && !is_macro && acts && !last.is("{") && next.is_none_or(Token::is_word)
}

/// What is within the brackets of `(a, b)` or `let [a, b]`.
fn unwrapped<'t, 'a>(tokens: Tokens<'t, 'a>) -> Tokens<'t, 'a> {
    match tokens {
        [keyword, .., group]
            if keyword.kind == TokenKind::Keyword && group.is("( [") && !keyword.is("new") =>
        {
            &group.inner
        }
        [group] if group.is("( [") && find(&group.inner, ",").is_some() => &group.inner,
        _ => tokens,
    }
}
