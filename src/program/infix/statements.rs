//! Statements, and the blocks that braces, indentation or `end` make of them.

use super::{Definition, Habits};
use crate::program::syntax::{Expr, Operator, Site, Slip, wording};
use crate::program::token::{Token, TokenKind, find};

const ELSE: &str = "else otherwise";
const ELSE_IF: &str = "elif elsif elseif";
const END: &str = "end endif fi endfor endwhile";
const LEAVING: &str = "return throw raise exit panic";
const LOOPS: &str = "for foreach while loop until repeat";
const ASSIGNING: &str = "= := <- += -= .=";
/// A line that begins with one of these goes on with the line above.
const CONTINUING: &str = ". + ++ << ? : && || .. ::";

pub(super) type Tokens<'t, 'a> = &'t [Token<'a>];

#[derive(Clone, Copy)]
pub(super) struct Parser<'a> {
    /// The function being read, which Ruby may call without brackets.
    pub function: &'a str,
    pub habits: Habits,
    /// Whether its blocks close with `end`, so that their indentation does not count.
    has_ends: bool,
    /// That of the statement being read.
    wording: u64,
}

/// Takes the first `count` tokens off the front.
fn take<'t, 'a>(rest: &mut Tokens<'t, 'a>, count: usize) -> Tokens<'t, 'a> {
    let taken;
    (taken, *rest) = rest.split_at(count.min(rest.len()));
    taken
}

fn skip(rest: &mut Tokens, words: &str) -> bool {
    let is_there = rest.first().is_some_and(|token| token.is(words));
    take(rest, is_there.into());
    is_there
}

fn line_length(tokens: Tokens) -> usize {
    let next_line = tokens.iter().skip(1).position(Token::begins_line);
    next_line.map_or(tokens.len(), |at| at + 1)
}

/// Whether a block closes here. `end` is a usual name for a peg too.
fn is_end(tokens: Tokens) -> bool {
    let is_alone = tokens
        .get(1)
        .is_none_or(|next| next.begins_line() || next.is("; if for while end else"));
    tokens.first().is_some_and(|token| token.is(END)) && is_alone
}

impl<'a> Parser<'a> {
    pub fn new(function: &'a str, body: Tokens, habits: Habits) -> Self {
        let closes_block = |at: usize| {
            let is_first = body[at].begins_line() && body[at].indent >= body[0].indent;
            is_end(&body[at..]) && (is_first || body[at.saturating_sub(1)].is("return ;"))
        };
        Self {
            function,
            habits,
            has_ends: (0..body.len()).any(closes_block),
            wording: 0,
        }
    }

    pub fn within_string(site: Site) -> Self {
        Self {
            function: "",
            habits: Habits::default(),
            has_ends: false,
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
        let inner = (0..heading.len()).find_map(|at| Definition::at(rest, at));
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
                if first.is("catch except rescue") {
                    Expr::Nothing
                } else {
                    body
                }
            }
            _ if first.is("{") => self.expression(take(rest, 1)),
            _ if first.is("; begin do then") || first.is(ELSE) => {
                take(rest, 1);
                return None;
            }
            _ => self.simple(rest),
        })
    }

    /// Takes the `end` or `end if` of the block that `opener` began.
    fn close(self, rest: &mut Tokens, opener: &Token) {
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
        let is_ours =
            |token: &Token| self.has_ends || !token.begins_line() || token.indent >= keyword.indent;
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
                if sign.is("=") && value.number().is_some() && self.habits.assigns_in_tests =>
            {
                let written = Expr::Block(vec![self.assignment(test), self.expression(&test[..1])]);
                Slip::AssignsInTest.of(written, self.expression(test), name)
            }
            // `if let Some(disk) = from.pop()` compares nothing.
            [first, ..] if first.is("let") => {
                self.expression(&test[find(test, "=").map_or(0, |sign| sign + 1)..])
            }
            _ => self.expression(test),
        }
    }

    /// What `keyword` governs.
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

    pub fn switch(self, rest: &mut Tokens) -> Expr {
        let keyword = &take(rest, 1)[0];
        let subject = self.expression(take(rest, header_length(rest)));
        skip(rest, ":");
        let is_arm = |token: &&Token| {
            !token.begins_line() || token.indent > keyword.indent || token.is("when else")
        };
        let arms = match rest.first() {
            Some(brace) if brace.is("{") => &take(rest, 1)[0].inner[..],
            _ => take(rest, rest.iter().take_while(is_arm).count()),
        };
        self.close(rest, keyword);
        self.arms(
            &subject,
            arms,
            keyword.is("switch") && find(arms, ";").is_some(),
        )
    }

    /// The cases of a switch or a match. In C, one runs on into the next unless it leaves.
    pub fn arms(self, subject: &Expr, tokens: Tokens, falls_through: bool) -> Expr {
        let is_keyed = find(tokens, "case when default").is_some();
        let begins_arm = |&at: &usize| match is_keyed {
            true => {
                tokens[at].is("case when default")
                    || tokens[at].is(ELSE) && tokens[at].column == tokens[0].column
            }
            false => {
                let is_first = at == 0 || tokens[at].begins_line() || tokens[at - 1].is(", ;");
                let line = &tokens[at..at + line_length(&tokens[at..])];
                is_first
                    && find(line, "=> ->").is_some_and(|arrow| find(&line[..arrow], ";").is_none())
            }
        };
        let mut starts: Vec<usize> = (0..tokens.len()).filter(begins_arm).collect();
        starts.push(tokens.len());
        let mut cases = Vec::new();
        let mut following = Expr::Nothing;
        for bounds in starts.windows(2).rev() {
            let mut arm = &tokens[bounds[0]..bounds[1]];
            let site = self.site(&arm[0]);
            skip(&mut arm, "case when");
            let length = find(arm, "=> -> : then")
                .unwrap_or(arm.len())
                .min(line_length(arm));
            let pattern = take(&mut arm, length);
            skip(&mut arm, "=> -> : then");
            let mut body = self.block(arm);
            if falls_through
                && !arm
                    .iter()
                    .any(|token| token.is("break") || find(&token.inner, "break").is_some())
            {
                body = Expr::Block(vec![body, following]);
            }
            following = if falls_through {
                body.clone()
            } else {
                Expr::Nothing
            };
            cases.push(self.case(subject, pattern, body, site));
        }
        cases.reverse();
        Expr::cases(cases)
    }

    fn case(
        self,
        subject: &Expr,
        pattern: Tokens,
        body: Expr,
        site: Site,
    ) -> (Option<Expr>, Expr, Site) {
        let equals = |value: &Token| {
            Operator::Equal.apply(
                subject.clone(),
                self.expression(std::slice::from_ref(value)),
            )
        };
        let condition = match pattern {
            [_, guard, condition @ ..] if guard.is("if where") => Some(self.expression(condition)),
            [name] if name.is_word() => None,
            _ if matches!(subject, Expr::Nothing) => Some(self.expression(pattern)),
            _ if find(pattern, ".. ... < > <= >=").is_some() => Some(Expr::Nothing),
            _ => pattern
                .iter()
                .filter(|token| !token.is(", |"))
                .map(equals)
                .reduce(|a, b| Operator::Or.apply(a, b)),
        };
        // A name in a pattern stands for the subject.
        let body = match pattern.first().filter(|name| name.kind == TokenKind::Name) {
            Some(name) if !matches!(subject, Expr::Nothing) => Expr::Block(vec![
                Expr::Assign(vec![(name.text.into(), subject.clone())]),
                body,
            ]),
            _ => body,
        };
        (condition, body, site)
    }

    /// A statement with no block of its own.
    fn simple(self, rest: &mut Tokens) -> Expr {
        let tokens = take(rest, statement_length(rest));
        skip(rest, ";");
        let parser = Self {
            wording: wording(tokens),
            ..self
        };
        // Ruby's `return if n == 0`.
        let modifier = find(&tokens[1..], "if unless").filter(|_| find(tokens, ELSE).is_none());
        let Some((action, [keyword, condition @ ..])) = modifier.map(|at| tokens.split_at(at + 1))
        else {
            return parser.action(tokens);
        };
        let (condition, action) = (parser.expression(condition), parser.action(action));
        let condition = if keyword.is("if") {
            condition
        } else {
            condition.negated()
        };
        Expr::choice(condition, action, Expr::Nothing, self.site(keyword))
    }

    fn action(self, tokens: Tokens) -> Expr {
        let first = &tokens[0];
        if first.is(LEAVING) {
            let value = if first.is("return") {
                self.expression(&tokens[1..])
            } else {
                Expr::Nothing
            };
            return Expr::Return(Box::new(value), self.site(first));
        }
        match tokens {
            [name, sign] | [sign, name] if sign.is("++ --") && name.is_word() => {
                self.stepped(name, sign)
            }
            _ if find(tokens, ASSIGNING).is_none_or(|at| {
                at == 0
                    || tokens[..at]
                        .iter()
                        .any(|token| token.kind == TokenKind::String)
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
                    tokens
                        .split(|token| token.is(","))
                        .map(|part| self.assignment(part))
                        .collect(),
                )
            }
            _ => self.assignment(tokens),
        }
    }

    /// `n++` or `n--`, without its value.
    pub fn stepped(self, name: &Token, sign: &Token) -> Expr {
        let operator = if sign.is("++") {
            Operator::Plus
        } else {
            Operator::Minus
        };
        let value = operator.apply(
            Expr::Name(name.text.into(), self.site(name)),
            Expr::Number(1),
        );
        Expr::Assign(vec![(name.text.into(), value)])
    }

    fn assignment(self, tokens: Tokens) -> Expr {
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
        let names: Option<Vec<String>> = super::split_outside_angles(unwrapped(target))
            .map(variable)
            .collect();
        match (names, sign.text) {
            (Some(mut names), _) if names.len() == 1 => {
                let (name, value) = (names.remove(0), self.command(value));
                let old = Expr::Name(name.clone(), self.site(sign));
                let value = match sign.text {
                    "+=" | ".=" => Operator::Plus.apply(old, value),
                    "-=" => Operator::Minus.apply(old, value),
                    _ => value,
                };
                Expr::Assign(vec![(name, value)])
            }
            (Some(names), _) if self.list(unwrapped(value)).len() == names.len() => {
                Expr::Assign(names.into_iter().zip(self.list(unwrapped(value))).collect())
            }
            (Some(_), _) => self.expression(value),
            (None, _) => Expr::Store(Box::new([self.expression(target), self.expression(value)])),
        }
    }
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

/// How many tokens a condition has, or the head of a loop.
fn header_length(tokens: Tokens) -> usize {
    let line = &tokens[..if tokens.first().is_some_and(Token::begins_line) {
        0
    } else {
        line_length(tokens)
    }];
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
fn statement_length(tokens: Tokens) -> usize {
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
    let touches = |at: usize| {
        tokens
            .get(at + 1)
            .is_some_and(|next| next.start == tokens[at].end)
    };
    let is_step =
        |at: usize| tokens[at].is("++ --") && (touches(at) || touches(at.saturating_sub(1)));
    let ends_name = tokens[at - 1].is("?") && touches(at.saturating_sub(2));
    tokens[at - 1].is_operator() && !is_step(at - 1) && !ends_name
        || tokens[at].is(CONTINUING) && !is_step(at)
}
