//! A function whose roles are settled: its calls for any tower, and its fix in its own names.

use std::cell::Cell;
use std::sync::Arc;

use super::advice::{Correction, Names};
use super::dialect::Family;
use super::evaluator::{Evaluator, FUEL};
use super::file::SourceFile;
use super::function::{Function, Functions};
use super::graph;
use super::mistake::{Fix, Mistake};
use super::outside::{FirstCall, Outside};
use super::playthrough::{self, PROVING_SIZE, Playthrough};
use super::recursion::{ASIDE, BACK_ON_TOP, FROM, Invocation, Recursion, SPARE, TO};
use super::roles::ParameterRoles;
use super::source::Parsed;
use super::written_call::WrittenCall;
use crate::language::{Message, Phrase};

use crate::puzzle::{Call, Calls, MAX_DISKS, PegId, Position};

#[derive(Clone, Debug)]
pub(super) struct Solver {
    functions: Arc<Functions>,
    index: usize,
    pub roles: ParameterRoles,
    pub outside: Outside,
    /// The line of a call whose result is named, but may never be worked out.
    pub lazy_call: Option<usize>,
    /// What it returns for each count from 0. It is right for as many counts as this has.
    returns: Vec<Option<i128>>,
}

impl Solver {
    /// One for each way to give roles to a function's parameters and to number its pegs.
    pub fn all(parsed: &Parsed, index: usize) -> Vec<Self> {
        let (function, dialect) = (&parsed.functions[index], parsed.dialect);
        let mut calls = WrittenCall::all(function, &parsed.nested, dialect.family);
        calls.retain(|call| !function.lines.contains(&call.name.line));
        let mut own_tokens =
            parsed.tokens.iter().filter(|token| function.lines.contains(&token.line));
        let is_lazy = dialect.family == Family::Haskell
            || own_tokens.any(|token| ["lazy", "delay"].contains(&token.text));
        let lazy_call = function.named_result().filter(|_| is_lazy);
        let mut all = Vec::new();
        for roles in ParameterRoles::all(function) {
            let outside = Outside::new(&calls, &roles);
            all.extend(outside.numberings(&parsed.letters).map(|first_peg| Self {
                functions: Arc::clone(&parsed.functions),
                index,
                roles: ParameterRoles { first_peg, ..roles.clone() },
                outside: outside.clone(),
                lazy_call,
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

    /// Goes on from the small towers that it solves, for as long as it takes the general case.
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

    /// Some fixes in the function's own names, each with its line as it should be, if that is known.
    pub fn corrections(
        &self,
        fixes: &[Fix],
        lines: Vec<Option<String>>,
        file: &SourceFile,
    ) -> Vec<Correction> {
        let name = |place| {
            self.roles.pegs.get(place).cloned().map_or(Phrase::SparePeg.into(), Message::Name)
        };
        let names = Names {
            count: Message::Name(self.roles.count.clone()),
            pegs: [FROM, TO, SPARE].map(name),
        };
        let lacks_second_call =
            fixes.iter().any(|fix| fix.mistake == Mistake::MissingCall(BACK_ON_TOP));
        let correction = |(fix, code): (&Fix, Option<String>)| {
            let place = file.place(fix.line);
            // A missing move is found at the last call that there is.
            let subject = match fix.mistake {
                Mistake::MissingCall(ASIDE) => Phrase::BeforeLine,
                Mistake::MissingMove if !lacks_second_call => Phrase::BeforeLine,
                Mistake::MissingMove
                | Mistake::MissingCall(_)
                | Mistake::NoBaseCase
                | Mistake::BaseGoesOn => Phrase::AfterLine,
                _ => Phrase::Faulty,
            };
            // An older file of phrases says "before line {line}" of every missing move.
            let line =
                place.line + usize::from(fix.mistake == Mistake::MissingMove && lacks_second_call);
            let mut advice = names.advice(fix.mistake, line.into(), code).at(subject, place);
            if subject == Phrase::Faulty {
                (advice.wrong_line, advice.quote) =
                    (Some(fix.own_line), Some(file.line(fix.line).trim().into()));
            }
            Correction { cause: fix.cause(), place, advice }
        };
        fixes.iter().zip(lines).map(correction).collect()
    }
}
