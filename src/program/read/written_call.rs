//! The calls of a function as they are written in its file, argument by argument.

use super::dialect::Family;
use super::function::{Function, Parameter};
use super::syntax::Expr;
use super::token::{Token, TokenKind, Tokens, find};

pub struct WrittenCall<'t, 'a> {
    pub name: &'t Token<'a>,
    /// The tokens of each argument, without its label, and the parameter that it is for.
    arguments: Vec<(&'t str, Tokens<'t, 'a>)>,
    /// If it is the heading, each default and the parameter that it is for.
    defaults: Vec<(&'t str, Tokens<'t, 'a>)>,
    /// Whether its arguments can be counted: they are in brackets, and none is spread by `*`.
    pub is_countable: bool,
}

impl<'t, 'a> WrittenCall<'t, 'a> {
    /// Every place where the function's name has arguments after it. Its heading is one.
    pub fn all(function: &'t Function, tokens: Tokens<'t, 'a>, family: Family) -> Vec<Self> {
        let mut calls = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            if token.text == function.name {
                calls.push(Self::new(function, token, &tokens[at + 1..], family));
            }
            calls.extend(Self::all(function, &token.inner, family));
        }
        calls
    }

    fn new(
        function: &'t Function,
        name: &'t Token<'a>,
        after: Tokens<'t, 'a>,
        family: Family,
    ) -> Self {
        let (written, parameters) = (arguments(name, after, family), &function.parameters);
        let bind = |(&argument, in_place): (&Tokens<'t, 'a>, &'t Parameter)| match argument {
            [label, sign, value @ ..] if sign.is("= :") && !value.is_empty() => {
                let named = parameters.iter().find(|known| known.label == label.text);
                (named.unwrap_or(in_place).name.as_str(), value)
            }
            _ => (in_place.name.as_str(), argument),
        };
        let default = |argument: &Tokens<'t, 'a>| {
            let (declared, value) = argument.split_at(find(argument, "=")?);
            let is_declared =
                |known: &&Parameter| declared.iter().any(|word| word.text == known.name);
            Some((parameters.iter().find(is_declared)?.name.as_str(), &value[1..]))
        };
        let opens_with =
            |tokens: Tokens, signs| tokens.first().is_some_and(|first| first.is(signs));
        Self {
            name,
            arguments: written.iter().zip(parameters).map(bind).collect(),
            defaults: written.iter().filter_map(default).collect(),
            is_countable: opens_with(after, "(")
                && !written.iter().any(|argument| opens_with(argument, "* ** ...")),
        }
    }

    /// Gives the arguments that it leaves out their defaults.
    pub fn complete(&mut self, heading: &Self) {
        if self.is_countable {
            self.arguments.extend(&heading.defaults);
        }
    }

    /// Whether it is a prototype or a heading, whose first argument has a type.
    pub fn is_declaration(&self) -> bool {
        let first = self.arguments.first().map_or(&[][..], |(_, tokens)| tokens);
        matches!(first, [kind] if kind.is("int char unsigned long"))
            || matches!(first, [kind, name] if kind.is_word() && name.is_word())
    }

    pub fn argument(&self, parameter: &str) -> Option<Tokens<'t, 'a>> {
        let (_, tokens) = self.arguments.iter().find(|(name, _)| *name == parameter)?;
        Some(*tokens).filter(|tokens| !tokens.is_empty())
    }
}

fn arguments<'t, 'a>(name: &Token, after: Tokens<'t, 'a>, family: Family) -> Vec<Tokens<'t, 'a>> {
    let line = &after[..after.iter().take_while(|token| token.line == name.line).count()];
    let listed = |tokens: Tokens<'t, 'a>| tokens.split(|token| token.is(",")).collect();
    match (family, after) {
        (Family::Lisp, _) => after.chunk_by(|quote, _| quote.is("'")).collect(),
        (Family::Haskell, [tuple, ..]) if find(&tuple.inner, ",").is_some() => listed(&tuple.inner),
        (Family::Haskell, _) => line.chunks(1).take_while(|atom| !atom[0].is_operator()).collect(),
        (Family::Infix, [group, ..]) if group.is("(") => listed(&group.inner),
        (Family::Infix, _) => listed(line),
    }
}

/// A number, or the code of a letter.
pub fn plain(argument: Tokens) -> Option<i32> {
    let value = match argument {
        [only] if matches!(only.kind, TokenKind::Number | TokenKind::String) => only,
        [quote, symbol] if quote.is("' :") => symbol,
        _ => return None,
    };
    match Expr::text(value.text) {
        Expr::Letter(letter) => Some(letter as i32),
        Expr::Number(number) => number.try_into().ok(),
        _ => None,
    }
}
