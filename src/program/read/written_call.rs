//! The calls of a function as they are written in its file, argument by argument.

use super::dialect::Family;
use super::function::Function;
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
                let written = arguments(token, &tokens[at + 1..], family);
                let default = |argument: &Tokens<'t, 'a>| {
                    let (declared, value) = argument.split_at(find(argument, "=")?);
                    let mut names = function.parameters.iter().map(|known| known.name.as_str());
                    Some((
                        names.find(|&name| declared.iter().any(|word| word.text == name))?,
                        &value[1..],
                    ))
                };
                let defaults = written.iter().filter_map(default).collect();
                let is_countable = tokens.get(at + 1).is_some_and(|group| {
                    group.is("(")
                        && !written.iter().any(|argument| {
                            argument.first().is_some_and(|sign| sign.is("* ** ..."))
                        })
                });
                let written = written.into_iter().zip(&function.parameters);
                let bound = written.map(|(argument, in_place)| match argument {
                    [label, sign, value @ ..] if sign.is("= :") && !value.is_empty() => {
                        let named =
                            function.parameters.iter().find(|known| known.label == label.text);
                        (named.unwrap_or(in_place).name.as_str(), value)
                    }
                    _ => (in_place.name.as_str(), argument),
                });
                calls.push(Self {
                    name: token,
                    arguments: bound.collect(),
                    defaults,
                    is_countable,
                });
            }
            calls.extend(Self::all(function, &token.inner, family));
        }
        calls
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
