//! A function whose roles are settled, and its calls for any tower.

use std::cell::Cell;
use std::sync::Arc;

use super::evaluator::{Evaluator, FUEL};
use super::graph;
use super::outside::{FirstCall, Outside};
use super::playthrough::{self, PROVING_SIZE, Playthrough};
use super::recursion::Recursion;
use super::roles::ParameterRoles;
use super::step::Invocation;
use crate::program::read::dialect::{Family, Syntax};
use crate::program::read::function::{Function, Functions};
use crate::program::read::parsed::Parsed;
use crate::program::read::token::Token;
use crate::program::read::written_call::WrittenCall;
use crate::puzzle::{Call, Calls, MAX_DISKS, PegId, Position};

#[derive(Clone, Debug)]
pub struct Solver {
    functions: Arc<Functions>,
    index: usize,
    pub roles: ParameterRoles,
    pub outside: Outside,
    /// The line of a call whose result is named, but may never be worked out.
    pub lazy_call: Option<usize>,
    /// The first line of the file that reverses a list.
    pub reversal: Option<usize>,
    /// What it returns for each count from 0. It is right for as many counts as this has.
    returns: Vec<Option<i128>>,
}

impl Solver {
    /// One for each way to give roles to a function's parameters and to number its pegs.
    pub fn all(parsed: &Parsed, index: usize) -> Vec<Self> {
        let (function, dialect) = (&parsed.functions[index], parsed.dialect);
        let (own, mut calls): (Vec<_>, Vec<_>) =
            WrittenCall::all(function, &parsed.nested, dialect.family)
                .into_iter()
                .partition(|call| function.lines.contains(&call.name.line));
        if let Some(heading) = own.first() {
            calls.iter_mut().for_each(|call| call.complete(heading));
        }
        // Elsewhere, a call with fewer arguments may be of another function.
        let needs_all =
            dialect.syntax == Syntax::Lines && parsed.functions.named(&function.name).count() == 1;
        let reverses = |tokens: &[Token]| {
            ["reverse", "reversed", "rev"].contains(&tokens[0].text)
                || tokens[0].is("::") && tokens[1].is("-")
        };
        let reversal =
            parsed.tokens.windows(2).find(|pair| reverses(pair)).map(|pair| pair[0].line);
        let mut own_tokens =
            parsed.tokens.iter().filter(|token| function.lines.contains(&token.line));
        let is_lazy = dialect.family == Family::Haskell
            || own_tokens.any(|token| ["lazy", "delay"].contains(&token.text));
        let lazy_call = function.named_result().filter(|_| is_lazy);
        let mut all = Vec::new();
        for roles in ParameterRoles::all(function) {
            let outside = Outside::new(&calls, &roles, needs_all);
            all.extend(outside.numberings(&parsed.letters).map(|first_peg| Self {
                functions: Arc::clone(&parsed.functions),
                index,
                roles: ParameterRoles { first_peg, ..roles.clone() },
                outside: outside.clone(),
                lazy_call,
                reversal,
                returns: Vec::new(),
            }));
        }
        all
    }

    pub fn first_call(&self) -> Option<FirstCall> {
        self.outside.first_call(self.roles.first_peg)
    }

    /// The same function with the same roles, in a changed copy of its file.
    pub fn within(&self, parsed: &Parsed) -> Option<Self> {
        let is_same = parsed.functions.all.get(self.index)?.name == self.function().name;
        is_same.then(|| Self { functions: Arc::clone(&parsed.functions), ..self.clone() })
    }

    /// Whether the file has another function of this name, with as many parameters.
    pub fn has_twin(&self) -> bool {
        let Function { name, parameters, .. } = self.function();
        self.functions
            .named(name)
            .filter(|other| other.parameters.len() == parameters.len())
            .count()
            > 1
    }

    pub fn function(&self) -> &Function {
        &self.functions[self.index]
    }

    pub fn evaluator<'a>(&'a self, fuel: &'a Cell<u32>) -> Evaluator<'a> {
        Evaluator {
            functions: &self.functions,
            function: self.function(),
            roles: &self.roles,
            returns: &self.returns,
            assumed: None,
            fuel,
            known: Default::default(),
        }
    }

    /// Finds how many disks it solves: the small towers, and on while it takes the general case.
    pub fn with_reach(mut self) -> Self {
        let fuel = Cell::new(FUEL);
        for count in 0..=MAX_DISKS.into() {
            let evaluator = self.evaluator(&fuel);
            let is_general = |call: Invocation| evaluator.body(call).is_general_case(call);
            if count > PROVING_SIZE.into()
                && !Invocation::in_every_order(count).into_iter().all(is_general)
            {
                break;
            }
            let result = evaluator.body(Invocation::probe(count)).returns;
            self.returns.push(result);
        }
        self
    }

    /// The most disks that it is known to solve.
    pub fn reach(&self) -> usize {
        self.returns.len().saturating_sub(1)
    }

    pub fn run(&self, start: Position, to: PegId) -> Playthrough {
        Playthrough::new(&self.evaluator(&Cell::new(FUEL)), start, to, playthrough::MOST_STEPS)
    }

    /// The calls of a right function for a tower. `base` changes where its recursion stops.
    pub fn calls(&self, root: Call, base: Option<u8>) -> Calls {
        graph::calls(self.evaluator(&Cell::new(FUEL)), root, base)
    }
}
