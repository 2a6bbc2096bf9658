//! A switch or a match, as a choice among its cases.

use super::extent::{ELSE, header_length, line_length, skip, take};
use super::statements::Parser;
use crate::program::read::syntax::{Expr, Operator, Site};
use crate::program::read::token::{Token, TokenKind, Tokens, find, mentions};

impl Parser<'_> {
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
        let falls_through = keyword.is("switch") && find(arms, ";").is_some() && !has_arrows(arms);
        subject.named_in(self.site(keyword), |subject| self.arms(subject, arms, falls_through))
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
            let length = find(arm, "=> -> : then").unwrap_or(arm.len()).min(line_length(arm));
            let pattern = take(&mut arm, length);
            skip(&mut arm, "=> -> : then");
            let mut body = self.block(arm);
            if falls_through {
                if !mentions(arm, "break") {
                    body = Expr::Block(vec![body, following]);
                }
                // Copies of a switch within copies of a switch would double at each level.
                following = if mentions(arm, "switch") { Expr::Lost(site) } else { body.clone() };
            }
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
            Operator::Equal.apply(subject.clone(), self.expression(std::slice::from_ref(value)))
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
            Some(name) if !matches!(subject, Expr::Nothing) => {
                Expr::Block(vec![Expr::assign(name.text, subject.clone(), site), body])
            }
            _ => body,
        };
        (condition, body, site)
    }
}

/// Whether the first case is written as Java's `case 1 ->`, which never runs on.
fn has_arrows(arms: Tokens) -> bool {
    find(arms, "-> :").is_some_and(|at| arms[at].is("->"))
}
