//! Reading Haskell: a function's equations become one choice among them.

use super::function::{Function, Parameter};
use super::infix::leaf;
use super::syntax::{Expr, MOST_TOKENS, Operator, Site, size, wording};
use super::token::{Token, TokenKind, Tokens, find, mentions};

/// From the loosest. Those that are no arithmetic set their sides in a row.
const LEVELS: [&str; 7] = ["$ >> >>=", "||", "&&", "== /= < <= > >=", "++ : <>", "+ -", "*"];
/// Declarations within more `where`s than this are not read.
const DEEPEST: usize = 4;

pub fn functions(tokens: Tokens, found: &mut Vec<Function>) {
    functions_at(tokens, 0, found);
}

fn functions_at(tokens: Tokens, depth: usize, found: &mut Vec<Function>) {
    let mut equations = items(tokens);
    for item in equations.iter().filter(|_| depth < DEEPEST) {
        if let Some(at) = find(item, "where let") {
            functions_at(&item[at + 1..], depth + 1, found);
        }
    }
    equations.retain(|item| !patterns(item).is_empty());
    found.extend(equations.chunk_by(|a, b| a[0].text == b[0].text).map(function));
}

/// The items of a block, each of which begins a line in the block's first column.
fn items<'t, 'a>(tokens: Tokens<'t, 'a>) -> Vec<Tokens<'t, 'a>> {
    let goes_on = |_: &Token, next: &Token| {
        !next.is(";")
            && (!next.begins_line() || next.column > tokens[0].column || next.is("then else where"))
    };
    let items = tokens.chunk_by(goes_on).map(|item| &item[usize::from(item[0].is(";"))..]);
    items.filter(|item| !item.is_empty()).collect()
}

/// What follows the name of an equation, before its `=` or its guards.
fn patterns<'t, 'a>(item: Tokens<'t, 'a>) -> Tokens<'t, 'a> {
    match find(item, "= | ::") {
        Some(end @ 2..) if !item[end].is("::") && item[0].kind == TokenKind::Name => &item[1..end],
        _ => &[],
    }
}

/// A tuple of parameters counts as so many.
fn flattened<'t, 'a>(patterns: Tokens<'t, 'a>) -> Vec<&'t Token<'a>> {
    let parts = |token: &'t Token<'a>| match find(&token.inner, ",") {
        Some(_) => token.inner.iter().filter(|part| !part.is(",")).collect(),
        None => vec![token],
    };
    patterns.iter().flat_map(parts).collect()
}

fn function(equations: &[Tokens]) -> Function {
    let last = equations[equations.len() - 1];
    // The general case comes last, and has the names.
    let parameter = |(index, pattern): (usize, &Token)| match pattern.kind {
        TokenKind::Name if !pattern.is("_") => Parameter::named(pattern.text),
        _ => Parameter::named(&format!("#{index}")),
    };
    let parameters: Vec<Parameter> =
        flattened(patterns(last)).into_iter().enumerate().map(parameter).collect();
    let is_short = equations.iter().map(|equation| size(equation)).sum::<usize>() <= MOST_TOKENS;
    let cases = || equations.iter().flat_map(|equation| cases(equation, &parameters)).collect();
    Function {
        name: last[0].text.into(),
        receiver: String::new(),
        body: is_short.then(|| Expr::cases(cases())),
        parameters,
        decorator: None,
        lines: equations[0][0].line..=last[last.len() - 1].last_line,
    }
}

/// A case for each guard of an equation.
fn cases(equation: Tokens, parameters: &[Parameter]) -> Vec<(Option<Expr>, Expr, Site)> {
    let site = Site::of(&equation[0], 0);
    let (mut tests, mut names) = (Vec::new(), Vec::new());
    for (pattern, parameter) in flattened(patterns(equation)).into_iter().zip(parameters) {
        let argument = Expr::Name(parameter.name.clone(), site);
        match pattern.number() {
            Some(number) => tests.push(Operator::Equal.apply(argument, Expr::Number(number))),
            None if pattern.text != parameter.name => names.push((pattern.text.into(), argument)),
            None => {}
        }
    }
    let right = &equation[1 + patterns(equation).len()..];
    let (right, locals) = right.split_at(find(right, "where").unwrap_or(right.len()));
    let locals = locals.get(1..).unwrap_or_default();
    let case = |guarded: Tokens| {
        let (guard, value) = guarded.split_at(find(guarded, "=")?);
        let test =
            (!guard.is_empty() && !guard[0].is("otherwise true")).then(|| expression(guard, 0));
        let condition = tests.iter().cloned().chain(test).reduce(|a, b| Operator::And.apply(a, b));
        // What a `where` names is worked out only by a case that uses it.
        let is_used = items(locals).iter().any(|local| mentions(value, local[0].text));
        let body = vec![
            Expr::Assign(names.clone(), site),
            if is_used { bindings(locals) } else { Expr::Nothing },
            expression(&value[1..], wording(value)),
        ];
        Some((condition, Expr::Block(body), guard.first().map_or(site, |first| Site::of(first, 0))))
    };
    right.split(|token| token.is("|")).filter_map(case).collect()
}

/// The values that a `let` or a `where` names.
fn bindings(tokens: Tokens) -> Expr {
    let binding = |item: Tokens| match item {
        [name, equals, value @ ..] if equals.is("=") => {
            Some(Expr::assign(name.text, expression(value, wording(item)), Site::of(name, 0)))
        }
        _ => None,
    };
    Expr::Block(items(tokens).into_iter().filter_map(binding).collect())
}

fn expression(tokens: Tokens, wording: u64) -> Expr {
    let Some((first, rest)) = tokens.split_first() else {
        return Expr::Nothing;
    };
    let (part, site) = (|tokens: Tokens| expression(tokens, wording), Site::of(first, wording));
    match (first.text, find(rest, "then in of"), find(rest, "else")) {
        ("do", ..) => {
            let statement = |item: Tokens| match item {
                [name, arrow, value @ ..] if arrow.is("<-") => {
                    Expr::assign(name.text, part(value), Site::of(name, 0))
                }
                _ => expression(item, self::wording(item)),
            };
            Expr::Block(items(rest).into_iter().map(statement).collect())
        }
        ("if", Some(then), Some(otherwise)) if then < otherwise => Expr::choice(
            part(&rest[..then]),
            part(&rest[then + 1..otherwise]),
            part(&rest[otherwise + 1..]),
            site,
        ),
        ("let", ..) => {
            let (bound, body) = rest.split_at(find(rest, "in").unwrap_or(rest.len()));
            Expr::Block(vec![bindings(bound), part(body.get(1..).unwrap_or_default())])
        }
        ("case", Some(of), _) => part(&rest[..of]).named_in(site, |subject| {
            let case = |arm: Tokens| {
                let equals = |number| Operator::Equal.apply(subject.clone(), Expr::Number(number));
                let value = part(&arm[find(arm, "->")? + 1..]);
                Some((arm[0].number().map(equals), value, Site::of(&arm[0], 0)))
            };
            Expr::cases(items(&rest[of + 1..]).into_iter().filter_map(case).collect())
        }),
        ("when" | "unless", ..) if !rest.is_empty() => {
            let condition = part(&rest[..1]);
            let condition = if first.is("when") { condition } else { condition.negated() };
            Expr::choice(condition, part(&rest[1..]), Expr::Nothing, site)
        }
        ("$", ..) => part(rest),
        ("error", ..) => Expr::Lost(site),
        _ => operation(tokens, wording),
    }
}

fn operation(tokens: Tokens, wording: u64) -> Expr {
    let part = |tokens: Tokens| expression(tokens, wording);
    // A `do` or an `if` takes all that follows it.
    let open = &tokens[..find(tokens, "do if let case").unwrap_or(tokens.len())];
    let last_of = |level: &&str| open.iter().rposition(|token| token.is(level));
    if let Some(at) = LEVELS.iter().find_map(last_of) {
        let (left, right) = (part(&tokens[..at]), part(&tokens[at + 1..]));
        return match Operator::of(tokens[at].text) {
            Some(operator) if !tokens[at].is("<>") => operator.apply(left, right),
            _ => Expr::Row(vec![left, right]),
        };
    }
    let atom = |token: &Token| match leaf(token, Site::of(token, wording)) {
        Some(leaf) => leaf,
        _ if token.is("(") && find(&token.inner, ",").is_none() => part(&token.inner),
        _ => Expr::Row(token.inner.split(|token| token.is(",")).map(part).collect()),
    };
    match tokens {
        [only] => atom(only),
        [name, value] if name.is("pred") => Operator::Minus.apply(atom(value), Expr::Number(1)),
        [name, arguments @ ..] if name.is_word() => {
            let arguments = match arguments {
                [tuple] if tuple.is("(") => {
                    tuple.inner.split(|token| token.is(",")).map(part).collect()
                }
                _ => arguments.iter().map(atom).collect(),
            };
            Expr::call(name.text, None, arguments, Site::of(name, wording))
        }
        _ => Expr::Row(tokens.iter().map(atom).collect()),
    }
}
