//! Expressions, by cutting at their loosest operator. Values side by side are a row.

use super::statements::Parser;
use super::strings;
use crate::program::read::syntax::{Expr, Operator, Slip};
use crate::program::read::token::{Token, TokenKind, Tokens, find};

/// From the loosest. Those that join things, such as `<<`, only set them side by side.
const LEVELS: [&str; 7] =
    ["|| or", "&& and", "== === = != !== ~= <> is < <= > >=", "<< ++ .. |", "^", "+ -", "* / // %"];
const ORDERING: &str = "< <= > >=";
/// Words before a value that leave it as it is.
const TRANSPARENT: &str = "await yield call new ref mut async";
/// Signs that only take an address, step a field, spread a list, mark a type or part two values.
const IDLE_SIGNS: &str = "& * + ++ -- ... @ $ # ? ! . :: : , ; < > \\";

impl Parser<'_> {
    /// An expression, or a call with no brackets.
    pub fn command(self, tokens: Tokens) -> Expr {
        match tokens {
            [name, next, ..]
                if name.text == self.function
                    && !next.is_operator()
                    && (!next.is("(") || next.start > name.end && find(tokens, ",").is_some()) =>
            {
                Expr::call(name.text, None, self.list(&tokens[1..]), self.site(name))
            }
            _ => self.expression(tokens),
        }
    }

    pub fn list(self, tokens: Tokens) -> Vec<Expr> {
        let item = |tokens: Tokens| match tokens {
            [label, sign, value @ ..] if sign.is("= : =>") && !label.is_bracket() => {
                Expr::Labelled(
                    label.text.trim_matches(['"', '\'']).into(),
                    Box::new(self.expression(value)),
                )
            }
            _ => self.expression(tokens),
        };
        tokens.split(|token| token.is(",")).filter(|item| !item.is_empty()).map(item).collect()
    }

    pub fn expression(self, mut tokens: Tokens) -> Expr {
        let Some(first) = tokens.first() else {
            return Expr::Nothing;
        };
        if tokens.len() > 1 && first.is("if") {
            return self.conditional(&mut tokens);
        } else if tokens.len() > 1 && first.is("match when switch") && find(tokens, "{").is_some() {
            return self.switch(&mut tokens);
        } else if find(tokens, ",").is_some() {
            return row(self.list(tokens));
        }
        let choice = |first: &str, second: &str| {
            let at = find(tokens, first).filter(|&at| at > 0)?;
            let end = at + find(&tokens[at..], second)?;
            let parts = [&tokens[..at], &tokens[at + 1..end], &tokens[end + 1..]];
            Some((parts.map(|part| self.expression(part)), self.site(&tokens[at])))
        };
        if let Some(([then, condition, otherwise], site)) = choice("if", "else") {
            return Expr::choice(condition, then, otherwise, site);
        } else if let Some(([condition, then, otherwise], site)) = choice("?", ":") {
            return Expr::choice(condition, then, otherwise, site);
        }
        match tokens {
            [subject @ .., keyword, arms] if keyword.is("match switch") && arms.is("{") => {
                let cases = |subject: &Expr| self.arms(subject, &arms.inner, false);
                self.expression(subject).named_in(self.site(keyword), cases)
            }
            _ => self.operation(tokens, 0),
        }
    }

    fn operation(self, tokens: Tokens, level: usize) -> Expr {
        let Some(operators) = LEVELS.get(level) else {
            return self.operands(tokens);
        };
        match tokens {
            [not, rest @ ..] if level == 2 && not.is("not") => {
                return self.operation(rest, level).negated();
            }
            [left, is, not, right] if is.is("is") && not.is("not") => {
                return Operator::Unequal.apply(self.atom(left), self.atom(right));
            }
            _ => {}
        }
        // A sign with no operand before it is unary, and `List<A>` compares nothing.
        let is_binary = |&at: &usize| {
            let is_type =
                tokens[at].is("< >") && find(tokens, "<").is_some() && find(tokens, ">").is_some();
            tokens[at].is(operators) && !tokens[at - 1].is_operator() && !is_type
        };
        let cuts = (1..tokens.len().saturating_sub(1)).filter(is_binary);
        let mut ends = cuts.chain([tokens.len()]);
        let mut cut = ends.next().unwrap_or(0);
        let mut whole = self.operation(&tokens[..cut], level + 1);
        for end in ends {
            let right = self.operation(&tokens[cut + 1..end], level + 1);
            let middle = &tokens[cut - 1];
            let is_chained = self.dialect.chains_comparisons
                && middle.is_word()
                && tokens[..cut - 1]
                    .last()
                    .is_some_and(|sign| sign.is(ORDERING) && tokens[cut].is(ORDERING));
            whole = match Operator::of(tokens[cut].text) {
                Some(operator) if is_chained => {
                    Operator::And.apply(whole, operator.apply(self.atom(middle), right))
                }
                Some(operator) => operator.apply(whole, right),
                None => Expr::Row(vec![whole, right]),
            };
            cut = end;
        }
        whole
    }

    /// Values side by side, each with its calls, fields and indices.
    fn operands(self, tokens: Tokens) -> Expr {
        match tokens {
            // Ruby's `done and return`.
            [word] if word.is("return") => return Expr::Return(Box::default(), self.site(word)),
            [sign, rest @ ..] if sign.is("!") => return self.operands(rest).negated(),
            [sign, rest @ ..] if sign.is("-") => {
                return Operator::Minus.apply(Expr::Number(0), self.operands(rest));
            }
            [sign, name] | [name, sign] if sign.is("++ --") && name.is_word() => {
                return self.stepped_value(name, sign);
            }
            _ => {}
        }
        let (mut parts, mut rest) = (Vec::<Expr>::new(), tokens);
        while let [token, after @ ..] = rest {
            let touches = |next: &Token| next.start == token.end;
            let previous = tokens[..tokens.len() - rest.len()].last();
            let is_attached = previous.is_some_and(|previous| previous.end == token.start);
            rest = after;
            let part = match after {
                [name, ..]
                    if token.is(". -> :")
                        && name.is_word()
                        && !name.text.starts_with('$')
                        && touches(name)
                        && (is_attached || token.is(".")) =>
                {
                    let receiver = parts.pop();
                    rest = &after[1..];
                    let arguments = self.arguments(&mut rest).unwrap_or_default();
                    match receiver {
                        Some(number) if name.text == "zero" => {
                            Operator::Equal.apply(number, Expr::Number(0))
                        }
                        _ => Expr::call(name.text, receiver, arguments, self.site(name)),
                    }
                }
                _ if token.is("[")
                    && is_attached
                    && previous.is_some_and(|previous| !previous.is_operator()) =>
                {
                    Expr::Index(Box::new([
                        parts.pop().unwrap_or_default(),
                        self.expression(&token.inner),
                    ]))
                }
                _ if token.is("-> <-") => Expr::text(token.text),
                // A new object holds what it is made of.
                [class, tail @ ..] if token.is("new") && class.is_word() => {
                    rest = tail;
                    Expr::Row(self.arguments(&mut rest).unwrap_or_default())
                }
                [next, ..] if token.is(TRANSPARENT) && !next.is("(") => continue,
                // A prefix of a string, a namespace, and a cast.
                [next, ..]
                    if next.kind == TokenKind::String && touches(next) && token.is_word() =>
                {
                    continue;
                }
                [next, ..] if next.is("::") && touches(next) => continue,
                [_, ..]
                    if token.is("(")
                        && matches!(&token.inner[..], [only] if only.kind == TokenKind::Keyword) =>
                {
                    continue;
                }
                _ if token.is("as") => break,
                _ if token.is(IDLE_SIGNS) => continue,
                _ if token.is_operator() => Expr::Unread(self.site(token)),
                _ if token.kind == TokenKind::Name || token.text == "int" => match self
                    .arguments(&mut rest)
                {
                    Some(arguments) => Expr::call(token.text, None, arguments, self.site(token)),
                    None => self.atom(token),
                },
                _ => self.atom(token),
            };
            parts.push(part);
        }
        row(parts)
    }

    /// `n++` or `--n`, with its value.
    fn stepped_value(self, name: &Token, sign: &Token) -> Expr {
        let (step, undo) = if sign.is("++") {
            (Operator::Plus, Operator::Minus)
        } else {
            (Operator::Minus, Operator::Plus)
        };
        let [meant, old] =
            [step, undo].map(|operator| operator.apply(self.atom(name), Expr::Number(1)));
        let value = if sign.start < name.start { self.atom(name) } else { old };
        Expr::suspect(
            Slip::StepsCount,
            Expr::Block(vec![self.stepped(name, sign), value]),
            meant,
            name,
        )
    }

    /// Takes the arguments that follow a name, and the `!` of a macro or the type before them.
    fn arguments(self, rest: &mut Tokens) -> Option<Vec<Expr>> {
        let at = match *rest {
            [group, ..] if group.is("(") => 0,
            [bang, group, ..] if bang.is("!") && group.is("( [") => 1,
            [open, ..] if open.is("<") => find(rest, "(").filter(|&at| rest[at - 1].is("> >>"))?,
            _ => return None,
        };
        let inner = &rest[at].inner;
        *rest = &rest[at + 1..];
        // What follows the call may yet fill the string in, as `_("{n}").format(n)` does.
        Some(match &inner[..] {
            [only] if self.is_unmarked_string(only) && rest.is_empty() => {
                vec![Expr::suspect(
                    Slip::UnfilledText,
                    Expr::text(only.text),
                    self.atom(only),
                    only,
                )]
            }
            _ => self.list(inner),
        })
    }

    fn is_unmarked_string(self, token: &Token) -> bool {
        self.dialect.template_mark.is_some()
            && token.text.starts_with(['"', '\''])
            && token.text.contains('{')
    }

    fn atom(self, token: &Token) -> Expr {
        let inner = &token.inner[..];
        match strings::leaf(token, self.site(token)) {
            Some(leaf) => leaf,
            _ if token.is("(") => self.expression(inner),
            _ if token.is("[") => Expr::Row(self.list(inner)),
            _ if find(inner, ",").is_none() || find(inner, "; if return").is_some() => {
                self.block(inner)
            }
            // In `{to, from}`, each name is its own label.
            _ => Expr::Row(
                self.list(inner)
                    .into_iter()
                    .map(|field| match &field {
                        Expr::Name(name, _) => Expr::Labelled(name.clone(), Box::new(field)),
                        _ => field,
                    })
                    .collect(),
            ),
        }
    }
}

fn row(mut parts: Vec<Expr>) -> Expr {
    if parts.len() == 1 { parts.remove(0) } else { Expr::Row(parts) }
}
