//! Statements, and the blocks that braces, indentation or `end` make of them.

use super::Definition;
use super::extent::{ASSIGNING, ELSE, ELSE_IF, header_length, is_end, line_length, skip, take};
use crate::program::read::dialect::{Dialect, PYTHON};
use crate::program::read::syntax::{Expr, Site, Slip};
use crate::program::read::token::{Token, Tokens, find, mentions};

const LOOPS: &str = "for foreach while loop until repeat";

#[derive(Clone, Copy)]
pub(super) struct Parser<'a> {
    /// The function being read, which Ruby may call without brackets.
    pub function: &'a str,
    pub dialect: Dialect,
    /// Whether its blocks close with `end`, so that their indentation does not count.
    pub has_ends: bool,
    /// Whether a call of it does its work only when that is asked for, by `yield from` or `await`.
    pub is_lazy: bool,
    /// The hash of the statement that is being read.
    pub wording: u64,
}

impl<'a> Parser<'a> {
    pub fn new(function: &'a str, body: Tokens, dialect: Dialect) -> Self {
        let closes_block = |at: usize| {
            let is_first = body[at].begins_line() && body[at].indent >= body[0].indent;
            is_end(&body[at..]) && (is_first || body[at.saturating_sub(1)].is("return ;"))
        };
        Self {
            function,
            dialect,
            has_ends: (0..body.len()).any(closes_block),
            is_lazy: dialect.yields_lazily && mentions(body, "yield await"),
            wording: 0,
        }
    }

    pub fn within_string(site: Site) -> Self {
        Self {
            function: "",
            dialect: PYTHON,
            has_ends: false,
            is_lazy: false,
            wording: site.wording,
        }
    }

    pub fn site(self, token: &Token) -> Site {
        Site::of(token, self.wording)
    }

    pub fn block(self, mut tokens: Tokens) -> Expr {
        let mut statements = Vec::new();
        while !tokens.is_empty() {
            statements.extend(self.statement(&mut tokens));
        }
        Expr::Block(statements)
    }

    /// Reads one statement off the front. It takes at least a token.
    fn statement(self, rest: &mut Tokens) -> Option<Expr> {
        let first = rest.first()?;
        let heading = &rest[..line_length(rest).min(6)];
        let inner = (0..heading.len()).find_map(|at| Definition::at(rest, at, false));
        if let Some(function) = inner.filter(|inner| {
            inner.name.text != self.function && !first.is(super::CONTROLLING) && !first.is(LOOPS)
        }) {
            take(rest, function.end);
            self.close(rest, first);
            return None;
        }
        let next = rest.get(1).filter(|next| next.line == first.line);
        let is_variable = next.is_some_and(|next| next.is(ASSIGNING) || next.is("."));
        if is_end(rest) {
            self.close(rest, first);
            return None;
        }
        Some(match first {
            _ if first.is_directive() => Expr::Unread(self.site(&take(rest, 1)[0])),
            _ if is_variable => self.simple(rest),
            _ if first.is("if unless guard") => self.conditional(rest),
            _ if first.is("switch match when case") && next.is_some() => self.switch(rest),
            _ if first.is(LOOPS) && next.is_some() => {
                take(rest, 1);
                let head = self.expression(take(rest, header_length(rest)));
                let body = self.branch(rest, first);
                self.close(rest, first);
                Expr::Loop(Box::new([head, body]), self.site(first))
            }
            _ if first.is("try finally with catch except rescue") && next.is_some() => {
                take(rest, 1);
                take(rest, header_length(rest));
                let body = self.branch(rest, first);
                if first.is("catch except rescue") { self.perhaps(body, first) } else { body }
            }
            _ if first.is("do") && rest.get(2).is_some_and(|word| word.is("while")) => {
                self.perhaps(self.block(&take(rest, 2)[1].inner), first)
            }
            _ if first.is("{") => self.expression(take(rest, 1)),
            // An `else` whose `if` was not found.
            _ if first.is("else") => Expr::Unread(self.site(&take(rest, 1)[0])),
            _ if first.is("; begin do then") || first.is(ELSE) => {
                take(rest, 1);
                return None;
            }
            _ => self.simple(rest),
        })
    }

    /// Wraps a body that runs an unknown number of times.
    fn perhaps(self, body: Expr, keyword: &Token) -> Expr {
        Expr::Loop(Box::new([Expr::Nothing, body]), self.site(keyword))
    }

    /// Takes the `end` or `end if` of the block that `opener` began.
    pub fn close(self, rest: &mut Tokens, opener: &Token) {
        if is_end(rest) && (self.has_ends || rest[0].indent >= opener.indent) {
            take(rest, 1);
            if rest.first().is_some_and(|next| !next.begins_line()) {
                skip(rest, "if for while");
            }
        }
    }

    pub fn conditional(self, rest: &mut Tokens) -> Expr {
        let keyword = &take(rest, 1)[0];
        let mut condition = self.condition(take(rest, header_length(rest)));
        if keyword.is("unless guard") {
            condition = condition.negated();
        }
        if keyword.is("guard") {
            skip(rest, ELSE);
        }
        let then = self.branch(rest, keyword);
        // By indentation, an `else` that stands further out is another `if`'s.
        let is_ours = |token: &Token| {
            self.has_ends
                || self.dialect.ends_statements
                || !token.begins_line()
                || token.indent >= keyword.indent
        };
        let is_braced = matches!(rest, [_, brace, ..] if brace.is("{"));
        let otherwise = match *rest {
            [next, ..] if !is_ours(next) && !is_braced => Expr::Nothing,
            [next, ..] if next.is(ELSE_IF) => {
                return Expr::choice(condition, then, self.conditional(rest), self.site(keyword));
            }
            [next, test, ..] if next.is(ELSE) && test.is("if") && !test.begins_line() => {
                take(rest, 1);
                return Expr::choice(condition, then, self.conditional(rest), self.site(keyword));
            }
            [next, ..] if next.is(ELSE) => {
                take(rest, 1);
                self.branch(rest, next)
            }
            _ => Expr::Nothing,
        };
        self.close(rest, keyword);
        Expr::choice(condition, then, otherwise, self.site(keyword))
    }

    fn condition(self, test: Tokens) -> Expr {
        match test {
            [group] if group.is("(") => self.condition(&group.inner),
            [name, sign, value]
                if name.is_word()
                    && sign.is("=")
                    && value.number().is_some()
                    && self.dialect.assigns_in_tests =>
            {
                let written = Expr::Block(vec![self.assignment(test), self.expression(&test[..1])]);
                Expr::suspect(Slip::AssignsInTest, written, self.expression(test), name)
            }
            // `if let Some(disk) = from.pop()` compares nothing.
            [first, ..] if first.is("let") => {
                self.expression(&test[find(test, "=").map_or(0, |sign| sign + 1)..])
            }
            _ => self.expression(test),
        }
    }

    /// Reads the body of the `if`, `else` or loop that `keyword` begins.
    fn branch(self, rest: &mut Tokens, keyword: &Token) -> Expr {
        let is_opened = skip(rest, ": then do");
        let Some(first) = rest.first() else {
            return Expr::Nothing;
        };
        if first.is("{") {
            return self.block(&take(rest, 1)[0].inner);
        }
        let has_semicolons = !is_opened && !self.has_ends && find(rest, ";").is_some();
        if has_semicolons {
            return self.statement(rest).unwrap_or_default();
        }
        let is_inline = !first.begins_line();
        let is_inside = |token: &Token| match token.begins_line() {
            _ if token.is(ELSE) || token.is(ELSE_IF) => false,
            true if is_inline => token.indent > keyword.indent && is_opened,
            true => self.has_ends || token.indent > keyword.indent,
            false => true,
        };
        let mut statements = Vec::new();
        while rest.first().is_some_and(is_inside) && !is_end(rest) {
            statements.extend(self.statement(rest));
        }
        // Without a colon or `then`, a body need not be indented.
        if statements.is_empty() && !is_opened && !self.has_ends {
            statements.extend(self.statement(rest));
        }
        Expr::Block(statements)
    }
}
