//! A function as it was read, and what its text alone tells of it.

use std::ops::{Index, RangeInclusive};

use rustc_hash::FxHashMap;

use super::syntax::{Application, Expr, Operator};
use super::words::role_by_name;
use crate::code::Role;

/// The functions of a file, in the order written.
#[derive(Debug)]
pub struct Functions {
    pub all: Vec<Function>,
    by_name: FxHashMap<String, Vec<usize>>,
}

impl Functions {
    pub fn new(all: Vec<Function>) -> Self {
        let mut by_name: FxHashMap<String, Vec<usize>> = FxHashMap::default();
        for (index, function) in all.iter().enumerate() {
            by_name.entry(function.name.clone()).or_default().push(index);
        }
        Self { all, by_name }
    }

    pub fn named(&self, name: &str) -> impl Iterator<Item = &Function> {
        self.by_name.get(name).into_iter().flatten().map(|&index| &self.all[index])
    }
}

impl Index<usize> for Functions {
    type Output = Function;

    fn index(&self, index: usize) -> &Function {
        &self.all[index]
    }
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    /// What a call may name it by.
    pub label: String,
}

impl Parameter {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), label: name.into() }
    }
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    /// What a method calls its object.
    pub receiver: String,
    pub parameters: Vec<Parameter>,
    /// `None` if it is too long to read.
    pub body: Option<Expr>,
    pub lines: RangeInclusive<usize>,
    /// The line of a decorator that may change what a call of it does.
    pub decorator: Option<usize>,
}

impl Function {
    /// Whether a call may be a call of this function. Another of its name may take fewer arguments.
    pub fn is_called_by(&self, call: &Application) -> bool {
        let (given, taken) = (call.arguments.len(), self.parameters.len());
        call.name == self.name && given <= taken && (given == taken || given >= 3)
    }

    pub fn is_own_call(&self, part: &Expr) -> bool {
        matches!(part, Expr::Call(call) if self.is_called_by(call))
    }

    pub fn own_calls(&self) -> Vec<&Application> {
        let mut calls = Vec::new();
        if let Some(body) = &self.body {
            body.walk(&mut |part| match part {
                Expr::Call(call) if self.is_called_by(call) => calls.push(&**call),
                _ => {}
            });
        }
        calls
    }

    /// Whether it looks like a solver, and not like another recursion such as a factorial.
    pub fn is_like_a_solver(&self) -> bool {
        let calls = self.own_calls();
        let is_swapped = |(place, argument): (&str, &Expr)| {
            let is_parameter = |name| self.parameters.iter().any(|known| known.name == name);
            argument.name().is_some_and(|name| name != place && is_parameter(name))
        };
        let swaps = calls.iter().flat_map(|call| self.bind(call)).any(is_swapped);
        let says =
            |role| self.parameters.iter().any(|known| role_by_name(&known.name) == Some(role));
        let names_pegs = [Role::From, Role::To, Role::Spare].into_iter().all(says);
        self.is_named_for_the_puzzle()
            || self.parameters.len() >= 3
                && (swaps || self.counts_down() && (calls.len() > 1 || names_pegs))
    }

    /// Whether a call of itself subtracts from a parameter that is not named like a peg.
    pub fn counts_down(&self) -> bool {
        let is_lessened = |(place, argument): (&str, &Expr)| match argument {
            Expr::Binary(Operator::Minus, sides) => {
                sides[0].name() == Some(place)
                    && role_by_name(place).is_none_or(|role| role == Role::Count)
            }
            _ => false,
        };
        self.own_calls().iter().flat_map(|call| self.bind(call)).any(is_lessened)
    }

    /// The line where it first gives a name to the result of a call of itself.
    pub fn named_result(&self) -> Option<usize> {
        let is_own_call = |part: &Expr| self.is_own_call(part);
        self.body.as_ref()?.find(|part| match part {
            Expr::Assign(pairs, site) if pairs.iter().any(|(_, value)| value.has(is_own_call)) => {
                Some(site.line)
            }
            _ => None,
        })
    }

    /// Whether it is declared as a solver would be, whatever its body.
    pub fn has_a_solvers_heading(&self) -> bool {
        // A constructor has the name of its class.
        let is_named = self.is_named_for_the_puzzle() && self.name.starts_with(char::is_lowercase);
        self.parameters.len() >= 3
            && (self.is_named_for_the_puzzle()
                || self
                    .parameters
                    .iter()
                    .any(|known| role_by_name(&known.name) == Some(Role::Count)))
            || is_named && !self.parameters.is_empty()
    }

    fn is_named_for_the_puzzle(&self) -> bool {
        let name = self.name.to_lowercase();
        ["hanoi", "tower", "toh"].iter().any(|word| name.contains(word))
    }

    /// Whether it is a solver that has not been written: it calls nothing and changes nothing,
    /// unless to say that it is not done.
    pub fn is_stub(&self) -> bool {
        let Some(body) = self.body.as_ref().filter(|_| self.has_a_solvers_heading()) else {
            return false;
        };
        let is_todo = |part: &Expr| matches!(part, Expr::Call(call) if ["todo", "unimplemented"].contains(&&*call.name.to_lowercase()));
        let has_value =
            |part: &Expr| matches!(part, Expr::Name(..) | Expr::Letter(_) | Expr::Number(_));
        let does_something = |part: &Expr| match part {
            Expr::Call(call) if call.name == "print" => part.has(has_value),
            Expr::Call(_) => !is_todo(part),
            Expr::Lost(_) => !body.has(is_todo),
            Expr::Binary(Operator::Minus | Operator::Times, sides) => {
                sides[0].has(|side| side.name().is_some()) || sides[1].name().is_some()
            }
            _ => {
                matches!(part, Expr::Assign(..) | Expr::Store(_) | Expr::Loop(..) | Expr::Unread(_))
            }
        };
        !body.has(does_something)
    }

    /// Whether another function is written inside this one, and so sees its variables.
    pub fn encloses(&self, inner: &Self) -> bool {
        self.lines.start() < inner.lines.start() && inner.lines.end() <= self.lines.end()
    }

    /// Whether it does anything but test, call itself and return nothing.
    pub fn does_more_than_recurse(&self) -> bool {
        let is_more = |part: &Expr| match part {
            Expr::Call(call) => !self.is_called_by(call),
            Expr::Return(value, _) => !matches!(**value, Expr::Nothing),
            Expr::Binary(Operator::Plus | Operator::Times, _) => true,
            _ => matches!(part, Expr::Assign(..) | Expr::Store(_) | Expr::Unread(_)),
        };
        self.body.iter().any(|body| body.has(is_more))
    }

    /// Whether it calls itself as a statement, and so loses what the call returns.
    pub fn ignores_results(&self) -> bool {
        let is_own_call = |part: &Expr| self.is_own_call(part);
        let drops = |part: &Expr| match part {
            Expr::Block(statements) => statements.iter().rev().skip(1).any(is_own_call),
            _ => false,
        };
        self.body.iter().any(|body| body.has(drops))
    }

    pub fn returns(&self, name: &str) -> bool {
        self.body.iter().any(|body| {
            body.has(|part| matches!(part, Expr::Return(value, _) if value.name() == Some(name)))
        })
    }

    /// Whether each call begins this variable afresh, as with `moves = []`.
    pub fn begins_empty(&self, name: &str) -> bool {
        let is_empty =
            |value: &Expr| !value.has(|part| matches!(part, Expr::Name(..) | Expr::Number(_)));
        let empties = |part: &Expr| match part {
            Expr::Assign(pairs, _) => {
                pairs.iter().any(|(target, value)| target == name && is_empty(value))
            }
            _ => false,
        };
        self.parameters.iter().all(|parameter| parameter.name != name)
            && self.body.iter().any(|body| body.has(empties))
    }

    /// The name of the parameter that each argument is for, with the argument.
    pub fn bind<'a>(&'a self, call: &'a Application) -> impl Iterator<Item = (&'a str, &'a Expr)> {
        let bound =
            call.arguments.iter().zip(&self.parameters).map(
                |(argument, in_place)| match argument {
                    Expr::Labelled(label, value) => {
                        let named =
                            self.parameters.iter().find(|parameter| parameter.label == *label);
                        (named.unwrap_or(in_place).name.as_str(), &**value)
                    }
                    _ => (in_place.name.as_str(), argument),
                },
            );
        call.receiver.iter().map(|object| (self.receiver.as_str(), object)).chain(bound)
    }
}
