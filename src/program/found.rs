//! From a file's text to the recursive function in it, and whether that is right.

use std::cell::Cell;
use std::ops::RangeInclusive;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Code;
use crate::code::ShownCode;
use crate::program::fix::judgement::Judgement;
use crate::program::fix::rewrite;
use crate::program::follow::evaluator::FUEL;
use crate::program::follow::solver::Solver;
use crate::program::read::file::SourceFile;
use crate::program::read::function::Function;
use crate::program::read::parsed::Parsed;
use crate::program::read::syntax::{Expr, MOST_TOKENS};
use crate::program::read::token::{Token, TokenKind, find};
use crate::program::read::written_call::WrittenCall;
use crate::program::read::{excerpt, syntax_error};
use crate::support::{Doubt, Place};

/// No more of a file's recursive functions are followed.
const MOST_FUNCTIONS: usize = 32;

impl Parsed<'_> {
    /// Judges each recursive function that may be a solver. The nearest to right comes first.
    fn judgements(&self) -> Vec<(&Function, Judgement)> {
        let functions = self.functions.all.iter().enumerate();
        let mut recursive: Vec<_> =
            functions.filter(|(_, function)| !function.own_calls().is_empty()).collect();
        recursive.sort_by_cached_key(|(_, function)| {
            (
                function.parameters.len() < 3,
                function.own_calls().len() < 2,
                !function.is_like_a_solver(),
            )
        });
        let fuel = Cell::new(FUEL);
        let mut judgements = Vec::new();
        for (index, function) in recursive.into_iter().take(MOST_FUNCTIONS) {
            let solvers = if fuel.get() > 0 { Solver::all(self, index) } else { Vec::new() };
            match Judgement::of(&solvers, &fuel) {
                Judgement::Unfixed(_) | Judgement::Unknown(_) if !function.is_like_a_solver() => {}
                judgement => judgements.push((function, judgement)),
            }
        }
        judgements.sort_by_key(|(_, judgement)| match judgement {
            Judgement::Right(_, guess) => (0, guess.iter().count()),
            Judgement::Wrong(readings) => (1, readings[0].1.len()),
            Judgement::Unfixed(_) => (2, 0),
            Judgement::Unknown(_) => (3, 0),
        });
        judgements
    }

    /// Whether the file names a function outside its own lines.
    fn is_called(&self, function: &Function) -> bool {
        let calls = WrittenCall::all(function, &self.nested, self.dialect.family);
        calls.iter().any(|call| !function.lines.contains(&call.name.line) && !call.is_declaration())
    }

    /// Whether nothing has been written yet. A loop may solve the puzzle beside a stub.
    fn is_unwritten(&self) -> bool {
        let loops = |function: &Function| {
            function.body.iter().any(|body| body.has(|part| matches!(part, Expr::Loop(..))))
        };
        let functions = &self.functions.all;
        self.nested.is_empty()
            || functions.iter().any(Function::is_stub)
                && !functions
                    .iter()
                    .any(|function| function.has_a_solvers_heading() && loops(function))
    }
}

/// What a source file holds.
pub(crate) enum Found {
    Function(Box<Code>),
    /// No code, or only the solver at this place, which has not been written.
    Stub(Option<Place>),
    NoRecursion,
    /// It has a recursion that could not be judged.
    Unknown(Doubt),
    SyntaxError(Doubt),
}

/// Judges the function that would run: of those that are called, the one that is nearest to right.
pub(crate) fn find_solver(file: SourceFile) -> Found {
    let parsed = Parsed::new(&file.text, file.dialect);
    let mut judgements = parsed.judgements();
    let mut stubs: Vec<&Function> = parsed
        .functions
        .all
        .iter()
        .filter(|function| function.is_stub())
        .take(MOST_FUNCTIONS)
        .collect();
    let solvers = judgements
        .iter()
        .map(|&(function, _)| function)
        .filter(|function| function.parameters.len() >= 3);
    if solvers.chain(stubs.iter().copied()).any(|function| parsed.is_called(function)) {
        judgements.retain(|(function, _)| parsed.is_called(function));
        stubs.retain(|stub| parsed.is_called(stub));
    }
    let syntax_error =
        syntax_error::first(&file.text, &parsed.tokens, &parsed.functions.all, file.dialect)
            .map(|error| file.placed(error));
    let mut judgements = judgements.into_iter();
    let (function, judgement) = match (judgements.next(), &syntax_error) {
        // `--code` takes an excerpt, which may lack the end of its class.
        (Some(right @ (_, Judgement::Right(..))), _) | (Some(right), None) => right,
        (_, Some(error)) => return Found::SyntaxError(error.clone()),
        (None, None) if parsed.is_unwritten() => {
            let stub = parsed.functions.all.iter().find(|function| function.is_stub());
            return Found::Stub(stub.map(|stub| file.place(*stub.lines.start())));
        }
        (None, None) => {
            return unread_recursion(&parsed)
                .map_or(Found::NoRecursion, |doubt| Found::Unknown(file.placed(doubt)));
        }
    };
    let mut doubts = Vec::new();
    let (solver, repairs) = match judgement {
        Judgement::Right(solver, guess) => {
            doubts.extend(guess.map(|guess| Doubt::on(guess.line(), guess.reason.words())));
            doubts.extend(solver.outside.fault.clone());
            let mut rivals = judgements
                .filter(|(_, other)| matches!(other, Judgement::Wrong(_) | Judgement::Unfixed(_)));
            let rival = rivals
                .next()
                .map(|(other, _)| (other, "has a mistake"))
                .or(stubs.first().map(|&stub| (stub, "is a stub")));
            doubts.extend(rival.map(|(other, what)| {
                Doubt::on(
                    *other.lines.start(),
                    format!("`{}` {what}, and may be the answer", other.name),
                )
            }));
            (solver.with_reach(), Vec::new())
        }
        Judgement::Wrong(readings) => {
            let advised = |(solver, fixes): &(Solver, Vec<_>)| {
                solver.corrections(fixes, rewrite::lines(&parsed, solver, fixes), &file)
            };
            (readings[0].0.clone(), readings.iter().map(advised).collect())
        }
        Judgement::Unfixed(solver) => (solver, vec![Vec::new()]),
        Judgement::Unknown(doubt) => {
            let line = doubt.place.map_or(*function.lines.start(), |place| place.line);
            let reason = format!("`{}` calls itself, but {}", function.name, doubt.reason);
            return Found::Unknown(file.placed(Doubt::on(line, reason)));
        }
    };
    let doubts = doubts.into_iter().map(|doubt| file.placed(doubt)).collect();
    let shown = ShownCode {
        signature: solver.roles.signature(function),
        excerpt: excerpt::cut(&file.text, &parsed.tokens, function.lines.clone()),
        place: file.place(*function.lines.start()),
        is_right: repairs.is_empty(),
    };
    let (solver, file) = (Arc::new(solver), Arc::new(file));
    Found::Function(Box::new(Code { shown, solver, file, repairs, doubts, syntax_error }))
}

/// Where a function stands that looks like a solver. A trace of its calls has numbers for `n - 1`.
pub(crate) fn lines_of_solver(file: &SourceFile) -> Option<RangeInclusive<usize>> {
    let Parsed { functions, .. } = Parsed::new(&file.text, file.dialect);
    let is_solver = |function: &&Function| function.is_like_a_solver() && function.counts_down();
    functions.all.iter().find(is_solver).map(|function| function.lines.clone())
}

fn has_decrement(line: &[Token]) -> bool {
    line.windows(2).any(|pair| pair[0].is("-") && pair[1].is("1"))
}

/// Finds a recursion that could not be parsed, so that the file is not said to have none.
fn unread_recursion(parsed: &Parsed) -> Option<Doubt> {
    let (tokens, functions) = (&parsed.tokens, &parsed.functions.all);
    let is_unread =
        |function: &&Function| function.body.is_none() && function.parameters.len() >= 3;
    if let Some(long) = functions.iter().find(is_unread).filter(|long| may_recurse(long, tokens)) {
        let cause = format!("`{}` is longer than the limit of {MOST_TOKENS} tokens", long.name);
        return Some(Doubt::on(*long.lines.start(), cause));
    }
    let cause = "this may be a recursive call, but its function cannot be followed";
    unread_call(tokens).map(|line| Doubt::on(line, cause))
}

/// Whether a function's name stands in it again.
fn may_recurse(function: &Function, tokens: &[Token]) -> bool {
    let own = tokens.iter().filter(|token| function.lines.contains(&token.line));
    own.filter(|token| token.text == function.name).count() > 1
}

/// In any language, a solver has two lines that begin with one name, and go on with a `- 1` and
/// three more. Returns the first of them.
fn unread_call(tokens: &[Token]) -> Option<usize> {
    let mut first_lines = FxHashMap::default();
    let lines = tokens.chunk_by(|_, next| !next.begins_line());
    lines.filter(|line| has_decrement(line) && find(line, "= := <-").is_none()).find_map(|line| {
        let names =
            || line.iter().filter(|token| token.kind == TokenKind::Name).map(|name| name.text);
        let first = names().next().filter(|_| names().collect::<FxHashSet<_>>().len() >= 4)?;
        let is_call = line.iter().all(|token| !token.is("[ % & |"));
        first_lines.insert(first, line[0].line).filter(|_| is_call)
    })
}
