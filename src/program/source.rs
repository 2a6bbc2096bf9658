//! From a file's text to the recursive function in it, and whether that is right.

use std::cell::Cell;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

use super::evaluator::FUEL;
use super::excerpt::Excerpt;
use super::mend::{self, Flaw, Mend};
use super::recursion::{Invocation, Recursion};
use super::roles::Roles;
use super::run::is_right;
use super::solver::Solver;
use super::syntax::{Expr, Function, MOST_TOKENS};
use super::token::{self, Dialect, Token, TokenKind};
use super::{Code, haskell, infix, lisp};
use crate::support::{Error, ErrorKind, grouped};

pub(crate) const MOST_BYTES: usize = 64 << 10;
const SHAPE: &str =
    "give a function like hanoi(n, src, dst, aux) that calls itself twice, with a move between";
const LANGUAGES: &str =
    "write it in a language with braces or indentation, in Scheme or Haskell, or as pseudocode";

/// What a recursive function comes to.
enum Outcome {
    Right(Roles),
    /// Each mend that is as likely as the first, with the roles under which it holds.
    Wrong(Vec<(Roles, Mend)>),
    Unknown(Error),
}

/// The function that is right, or else one that an edit would make right.
pub(crate) fn read(text: &str) -> Result<Code, Error> {
    if text.len() > MOST_BYTES {
        let cause = format!(
            "the code is larger than the limit of {} KiB",
            MOST_BYTES >> 10
        );
        return Err(
            Error::new(cause, "give a file with little more than the function")
                .of_kind(ErrorKind::TooLarge),
        );
    }
    let source: String = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .nfc()
        .collect();
    let dialect = Dialect::of(&source);
    let tokens = token::tokens(&source, dialect);
    let functions: Arc<[Function]> = functions(&tokens, dialect).into();
    let mut recursive: Vec<usize> = (0..functions.len())
        .filter(|&at| !functions[at].own_calls().is_empty())
        .collect();
    // Of several that fail, the one most like a solver is the one to speak of.
    recursive.sort_by_key(|&at| {
        (
            functions[at].parameters.len() < 3,
            functions[at].own_calls().len() < 2,
        )
    });

    let fuel = Cell::new(FUEL);
    let solver =
        |index: usize, roles: Roles| Solver::new(Arc::clone(&functions), index, roles, dialect);
    let mut outcomes: Vec<(usize, Outcome)> = recursive
        .iter()
        .map(|&at| (at, judge(|roles| solver(at, roles), &functions, at, &fuel)))
        .collect();
    outcomes.sort_by_key(|(_, outcome)| {
        (
            !matches!(outcome, Outcome::Right(_)),
            matches!(outcome, Outcome::Unknown(_)),
        )
    });
    let other_is_wrong = outcomes
        .iter()
        .skip(1)
        .find(|(_, outcome)| matches!(outcome, Outcome::Wrong(_)))
        .map(|(at, _)| &functions[*at]);
    let (index, outcome) = outcomes
        .drain(..)
        .next()
        .ok_or_else(|| none_found(&tokens, &functions))?;
    let (solver, mends) = match outcome {
        Outcome::Right(roles) => (solver(index, roles).proven(), Vec::new()),
        Outcome::Wrong(found) => {
            let advised =
                |(roles, mend): &(Roles, Mend)| solver(index, roles.clone()).advise(*mend);
            (
                solver(index, found[0].0.clone()),
                found.iter().map(advised).collect(),
            )
        }
        Outcome::Unknown(error) => return Err(error),
    };
    let doubts = [
        other_is_wrong.map(|other| {
            format!(
                "`{}` on line {} has a mistake, and was not judged",
                other.name,
                other.lines.start()
            )
        }),
        solver
            .roles
            .misnamed()
            .filter(|_| mends.is_empty())
            .map(|name| format!("`{name}` does not play the part that its name says")),
    ];
    Ok(Code {
        signature: solver.roles.signature(&functions[index]),
        excerpt: Excerpt::new(&source, &tokens, functions[index].lines.clone()),
        solver: Arc::new(solver),
        mends,
        doubts: doubts.into_iter().flatten().collect(),
    })
}

fn functions(tokens: &[Token], dialect: Dialect) -> Vec<Function> {
    let (tokens, mut found) = (token::nested(&without_line_numbers(tokens)), Vec::new());
    match dialect {
        Dialect::Infix | Dialect::Python => infix::functions(&tokens, &mut found),
        Dialect::Lisp => lisp::functions(&tokens, &mut found),
        Dialect::Haskell => haskell::functions(&tokens, &mut found),
    }
    found
}

/// A textbook numbers the lines of its pseudocode: `1`, `1.` or `1:`.
fn without_line_numbers<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let lines = || tokens.chunk_by(|_, next| !next.begins_line());
    let numbers: Vec<i128> = lines().filter_map(|line| line[0].number()).collect();
    if numbers.len() < 3 || !numbers.iter().copied().eq((1..).take(numbers.len())) {
        return tokens.to_vec();
    }
    let unnumbered = |line: &[Token<'a>]| {
        let label = line
            .iter()
            .take(2)
            .take_while(|token| {
                token.begins_line() && token.number().is_some()
                    || !token.begins_line() && token.is(". : )")
            })
            .count();
        let indent = line.get(label).map_or(0, |first| first.column);
        line[label..]
            .iter()
            .map(|token| Token {
                indent,
                ..token.clone()
            })
            .collect::<Vec<_>>()
    };
    lines().flat_map(unnumbered).collect()
}

fn judge(
    solver: impl Fn(Roles) -> Solver,
    functions: &[Function],
    index: usize,
    fuel: &Cell<u32>,
) -> Outcome {
    let function = &functions[index];
    let (name, heading) = (&function.name, *function.lines.start());
    let unknown = |line: usize, why: &str, hint: &str| {
        Outcome::Unknown(
            Error::new(format!("`{name}` calls itself, but {why}"), hint).on_line(line),
        )
    };
    let solvers: Vec<Solver> = if fuel.get() == 0 {
        Vec::new()
    } else {
        Roles::all(function).into_iter().map(solver).collect()
    };
    let evaluators: Vec<_> = solvers
        .iter()
        .map(|solver| solver.evaluator(fuel))
        .collect();
    if let Some(right) = evaluators.iter().find(|evaluator| is_right(*evaluator)) {
        return Outcome::Right(right.roles.clone());
    }
    // In some languages the base case is a definition of its own.
    let has_twin = functions
        .iter()
        .filter(|other| other.name == *name && other.parameters.len() == function.parameters.len())
        .count()
        > 1;
    let mut mends: Vec<(Roles, Mend)> = Vec::new();
    for (solver, evaluator) in solvers
        .iter()
        .zip(&evaluators)
        .filter(|(solver, _)| solver.roles.misnamed().is_none())
    {
        let roles = &solver.roles;
        if mends.first().is_some_and(|(first, _)| {
            (first.takes_vague_moves, first.agreement())
                != (roles.takes_vague_moves, roles.agreement())
        }) {
            break;
        }
        let mend = mend::find(evaluator).or_else(|| early_return(solver, fuel));
        let mend = mend.filter(|mend| {
            (!roles.takes_vague_moves || mend.is_of_calls())
                && !(has_twin && mend.flaw == Flaw::NoBaseCase)
        });
        if let Some(mend) =
            mend.filter(|mend| mends.iter().all(|(_, known)| known.line != mend.line))
        {
            mends.push((
                roles.clone(),
                if mend.line == 0 {
                    Mend::at(heading, mend.flaw)
                } else {
                    mend
                },
            ));
        }
    }
    // The source is likely to come before the target, and a slip to be in a call.
    mends.sort_by_key(|(roles, mend)| (!roles.has_source_first(function), !mend.is_of_calls()));
    mends.dedup_by_key(|(_, mend)| mend.line);
    let mut losses = evaluators
        .iter()
        .map(|evaluator| evaluator.body(Invocation::probe(3)).lost_at);
    match losses.clone().min() {
        _ if fuel.get() == 0 => unknown(
            heading,
            &format!(
                "following it takes more than the limit of {} steps",
                grouped(FUEL.into())
            ),
            SHAPE,
        ),
        _ if !mends.is_empty() => Outcome::Wrong(mends),
        None => unknown(
            heading,
            "does not take a number of disks and the pegs",
            SHAPE,
        ),
        Some(Some(_)) => unknown(
            losses.next().flatten().unwrap_or(heading),
            "cannot be followed past this line",
            SHAPE,
        ),
        Some(None) => unknown(
            heading,
            "cannot be followed to a solution, and no single edit would mend it",
            SHAPE,
        ),
    }
}

/// The `return` without which the rest would run as it should.
fn early_return(solver: &Solver, fuel: &Cell<u32>) -> Option<Mend> {
    let function = solver.function();
    let mut returns = Vec::new();
    function.body.as_ref()?.walk(&mut |part| {
        if let Expr::Return(value, site) = part {
            returns.push((
                *site,
                value.has(|inner| matches!(inner, Expr::Call(call) if function.answers(call))),
            ));
        }
    });
    let had_general_case = mend::has_general_case(&solver.evaluator(fuel));
    returns.into_iter().find_map(|(site, is_of_call)| {
        let mut evaluator = solver.evaluator(fuel);
        evaluator.ignored_return = Some(site);
        let is_mended = !had_general_case
            && !evaluator.body(Invocation::probe(3)).is_guessed
            && mend::has_general_case(&evaluator);
        is_mended.then(|| Mend::at(site.line, Flaw::EarlyReturn { is_of_call }))
    })
}

/// Says why there is nothing to follow, without denying a recursion that was only not understood.
fn none_found(tokens: &[Token], functions: &[Function]) -> Error {
    if let Some(long) = functions
        .iter()
        .find(|function| function.body.is_none() && function.parameters.len() >= 3)
    {
        let cause = format!(
            "`{}` is longer than the limit of {MOST_TOKENS} tokens",
            long.name
        );
        return Error::new(cause, SHAPE)
            .on_line(*long.lines.start())
            .of_kind(ErrorKind::TooLarge);
    }
    // In any language, a solver has a line with a `- 1` and at least four names.
    let is_like_a_call = |line: &&[Token]| {
        let names = line.iter().filter(|token| token.kind == TokenKind::Name);
        names.map(|name| name.text).collect::<FxHashSet<_>>().len() >= 4
            && line
                .windows(2)
                .any(|pair| pair[0].is("-") && pair[1].is("1"))
    };
    match tokens
        .chunk_by(|_, next| !next.begins_line())
        .find(is_like_a_call)
    {
        Some(line) => Error::new(
            "this may be a recursive call, but its function cannot be followed",
            LANGUAGES,
        )
        .on_line(line[0].line),
        None => Error::new(
            "no recursive function was recognised in it",
            format!("{SHAPE}; {LANGUAGES}"),
        ),
    }
}
