//! Reading Scheme and Racket, and the forms that other Lisps share with them.

use super::function::{Function, Parameter};
use super::infix::leaf;
use super::syntax::{Expr, MOST_TOKENS, Operator, Site, size, wording};
use super::token::{Token, Tokens};

pub fn functions(tokens: &[Token], found: &mut Vec<Function>) {
    for token in tokens {
        if let Some((name, parameters, body)) = definition(&token.inner) {
            // A parameter with a type or a default is in brackets of its own.
            let parameter =
                |token: &Token| Parameter::named(token.inner.first().unwrap_or(token).text);
            found.push(Function {
                name: name.text.into(),
                receiver: String::new(),
                parameters: parameters.iter().map(parameter).collect(),
                body: (size(body) <= MOST_TOKENS).then(|| block(body)),
                lines: token.line..=token.last_line,
                decorator: None,
            });
        }
        functions(&token.inner, found);
    }
}

/// The name, the parameters and the body.
fn definition<'t, 'a>(
    form: Tokens<'t, 'a>,
) -> Option<(&'t Token<'a>, Tokens<'t, 'a>, Tokens<'t, 'a>)> {
    match form {
        [define, heading, body @ ..] if define.is("define") && heading.is_bracket() => {
            let (name, parameters) = heading.inner.split_first()?;
            Some((name, parameters, body))
        }
        [defun, name, parameters, body @ ..] if defun.is("defun defn") => {
            Some((name, &parameters.inner, body))
        }
        [.., name, value] => match &value.inner[..] {
            [lambda, parameters, body @ ..]
                if lambda.is("lambda λ") && form.len() == 2 + usize::from(form[0].is("define")) =>
            {
                Some((name, &parameters.inner, body))
            }
            _ => None,
        },
        _ => None,
    }
}

fn block(forms: Tokens) -> Expr {
    Expr::Block(each(forms, 0))
}

fn each(forms: Tokens, wording: u64) -> Vec<Expr> {
    let read = |(at, form): (usize, &Token)| match forms[..at].last() {
        Some(quote) if quote.is("'") && !form.is_bracket() => Expr::text(form.text),
        Some(quote) if quote.is("' `") => Expr::Row(each(&form.inner, self::wording(&form.inner))),
        _ => expression(form, wording),
    };
    forms.iter().enumerate().filter(|(_, form)| !form.is_operator()).map(read).collect()
}

fn expression(form: &Token, outer_wording: u64) -> Expr {
    leaf(form, Site::of(form, outer_wording)).unwrap_or_else(|| match &form.inner[..] {
        parts if definition(parts).is_some() => Expr::Nothing,
        [head, rest @ ..] if form.is("(") && head.is_word() => {
            application(head, rest, wording(&form.inner))
        }
        parts => Expr::Row(each(parts, wording(parts))),
    })
}

fn application(head: &Token, rest: Tokens, wording: u64) -> Expr {
    let site = Site::of(head, wording);
    let value = |form: &Token| expression(form, wording);
    let with = |operator: Operator, number: i128, form: &Token| {
        operator.apply(value(form), Expr::Number(number))
    };
    match (head.text, rest) {
        ("if", _) => {
            let mut parts = each(rest, wording).into_iter();
            let [condition, then, otherwise] = [(); 3].map(|()| parts.next().unwrap_or_default());
            Expr::choice(condition, then, otherwise, site)
        }
        ("when", [condition, body @ ..]) => {
            Expr::choice(value(condition), block(body), Expr::Nothing, site)
        }
        ("unless", [condition, body @ ..]) => {
            Expr::choice(value(condition), Expr::Nothing, block(body), site)
        }
        ("cond", _) => {
            let case = |clause: &Token| {
                let (test, body) = clause.inner.split_first()?;
                Some((
                    (!test.is("else #t t true")).then(|| value(test)),
                    block(body),
                    Site::of(clause, 0),
                ))
            };
            Expr::cases(rest.iter().filter_map(case).collect())
        }
        ("case", [subject, clauses @ ..]) => value(subject).named_in(site, |subject| {
            let case = |clause: &Token| {
                let (keys, body) = clause.inner.split_first()?;
                let keys = if keys.is("else t otherwise") {
                    &[]
                } else if keys.is_bracket() {
                    &keys.inner[..]
                } else {
                    &clause.inner[..1]
                };
                let tests =
                    keys.iter().map(|key| Operator::Equal.apply(subject.clone(), value(key)));
                Some((
                    tests.reduce(|a, b| Operator::Or.apply(a, b)),
                    block(body),
                    Site::of(clause, 0),
                ))
            };
            Expr::cases(clauses.iter().filter_map(case).collect())
        }),
        ("begin" | "progn" | "do", _) => block(rest),
        ("let" | "let*" | "letrec" | "local", [bindings, body @ ..]) => {
            let bound = bindings.inner.iter().map(|binding| match &binding.inner[..] {
                [name, initial] if definition(&binding.inner).is_none() => {
                    Expr::assign(name.text, value(initial), site)
                }
                _ => value(binding),
            });
            Expr::Block(bound.chain(each(body, 0)).collect())
        }
        ("define" | "set!" | "setq" | "setf", [name, new]) => {
            Expr::assign(name.text, value(new), site)
        }
        ("error", _) => Expr::Lost(site),
        ("not", [form]) => value(form).negated(),
        ("zero?" | "zerop", [form]) => with(Operator::Equal, 0, form),
        ("positive?" | "pos?" | "plusp", [form]) => with(Operator::More, 0, form),
        ("sub1" | "1-" | "-1+" | "dec", [form]) => with(Operator::Minus, 1, form),
        ("add1" | "1+" | "inc", [form]) => with(Operator::Plus, 1, form),
        (name, _) => match Operator::of(name) {
            Some(operator) => each(rest, wording)
                .into_iter()
                .reduce(|a, b| operator.apply(a, b))
                .unwrap_or_default(),
            None => Expr::call(name, None, each(rest, wording), site),
        },
    }
}
