//! A fix as a line of her own code. A line is given only if it has been tried.

use std::cell::Cell;
use std::mem::discriminant;
use std::ops::Range;

use super::search::{self, MOST_FIXES};
use crate::program::follow::evaluator::FUEL;
use crate::program::follow::mistake::{Fix, Mistake};
use crate::program::follow::playthrough::is_right;
use crate::program::follow::solver::Solver;
use crate::program::follow::step::{ASIDE, Order};
use crate::program::read::dialect::Family;
use crate::program::read::parsed::Parsed;
use crate::program::read::token::{TokenKind, Tokens};
use crate::program::read::written_call::WrittenCall;

/// No more ways to write one line are tried.
const MOST_TRIES: usize = 12;

/// For each fix, the line to write in place of its own, or to add beside that one.
pub fn lines(parsed: &Parsed, solver: &Solver, fixes: &[Fix]) -> Vec<Option<String>> {
    let (mut text, mut left) = (parsed.text.to_owned(), fixes.to_vec());
    let mut fixed_lines = vec![None; fixes.len()];
    // From the bottom up, so that a line that is added moves none that is still to be fixed.
    for (at, fix) in fixes.iter().enumerate().rev() {
        let mut others = left.clone();
        others.remove(at);
        let current = Parsed::new(&text, parsed.dialect);
        let mut tries = tries(&current, solver, fix).into_iter().take(MOST_TRIES);
        let works = |text: &str| needs_only(&Parsed::new(text, parsed.dialect), solver, &others);
        if let Some((fixed, line)) = tries.find(|(text, _)| works(text)) {
            fixed_lines[at] = Some(code_on(&Parsed::new(&fixed, parsed.dialect), line));
            (text, left) = (fixed, others);
        }
    }
    // Two calls on one line have one fixed line, which the first of them finished.
    for at in 1..fixes.len() {
        let are_calls =
            fixes[at - 1..=at].iter().all(|fix| matches!(fix.mistake, Mistake::Call(..)));
        if are_calls && fixes[at].line == fixes[at - 1].line && fixed_lines[at - 1].is_some() {
            fixed_lines[at] = fixed_lines[at - 1].clone();
        }
    }
    fixed_lines
}

/// Whether the function has just these kinds of mistake, so that a new line has made no new one.
fn needs_only(parsed: &Parsed, solver: &Solver, fixes: &[Fix]) -> bool {
    let Some(solver) = solver.within(parsed) else {
        return false;
    };
    let fuel = Cell::new(FUEL);
    let evaluator = solver.evaluator(&fuel);
    let kind = |fix: &Fix| discriminant(&fix.mistake);
    let are_those = |found: &[Fix]| {
        found.len() == fixes.len()
            && found.iter().all(|fix| fixes.iter().any(|known| kind(known) == kind(fix)))
    };
    if is_right(&evaluator) {
        fixes.is_empty()
    } else {
        search::find(&evaluator, MOST_FIXES).is_some_and(|repair| are_those(&repair.fixes))
    }
}

/// Each text that may have the fix, with the number of the line that is new.
fn tries(parsed: &Parsed, solver: &Solver, fix: &Fix) -> Vec<(String, usize)> {
    let order = match fix.mistake {
        Mistake::Call(order, _) | Mistake::MissingCall(order) => order,
        Mistake::UnfilledText => {
            return Vec::from_iter(with_templates(parsed).map(|text| (text, fix.line)));
        }
        _ => return Vec::new(),
    };
    let (function, text) = (solver.function(), parsed.text);
    let mut calls = WrittenCall::all(function, &parsed.nested, parsed.dialect.family);
    calls.retain(|call| function.own_calls().iter().any(|own| own.site.offset == call.name.start));
    let place = line_span(text, fix.line);
    let (above, own, below) = (&text[..place.start], &text[place.clone()], &text[place.end..]);
    let indent = &own[..own.len() - own.trim_start().len()];
    let mut tries = Vec::new();
    for call in &calls {
        for line in rewritten(parsed, solver, call, &calls, order) {
            let added = line.trim();
            tries.extend(match fix.mistake {
                Mistake::Call(..) => (call.name.line == fix.line)
                    .then(|| (format!("{above}{line}{below}"), fix.line)),
                _ if order == ASIDE => {
                    Some((format!("{above}{indent}{added}\n{own}{below}"), fix.line))
                }
                _ => Some((format!("{above}{own}\n{indent}{added}{below}"), fix.line + 1)),
            });
        }
    }
    tries
}

/// The text with a mark on each string that has a `{` and lacks one, since that is a habit.
fn with_templates(parsed: &Parsed) -> Option<String> {
    let (mark, mut text) = (parsed.dialect.template_mark?, parsed.text.to_owned());
    let strings = parsed.tokens.iter().filter(|token| token.text.starts_with(['"', '\'']));
    for string in strings.filter(|string| string.text.contains('{')).rev() {
        let marked = match mark {
            '`' => format!("`{}`", string.text.get(1..string.text.len() - 1)?),
            _ => format!("{mark}{}", string.text),
        };
        text.replace_range(string.start..string.end, &marked);
    }
    Some(text)
}

/// The line of a call, with each likely way to make it pass one disk fewer and these pegs.
fn rewritten(
    parsed: &Parsed,
    solver: &Solver,
    call: &WrittenCall,
    all: &[WrittenCall],
    order: Order,
) -> Vec<String> {
    let (roles, text) = (&solver.roles, parsed.text);
    let written_for = |parameters: &[String]| {
        let calls = [call].into_iter().chain(all);
        let arguments =
            calls.flat_map(|call| parameters.iter().filter_map(|name| call.argument(name)));
        let mut texts: Vec<&str> = Vec::new();
        for argument in arguments.map(|tokens| &text[span(tokens)]) {
            if !texts.contains(&argument) && !roles.pegs.iter().any(|peg| peg == argument) {
                texts.push(argument);
            }
        }
        texts
    };
    let one_fewer = match parsed.dialect.family {
        Family::Infix => format!("{} - 1", roles.count),
        Family::Lisp => format!("(- {} 1)", roles.count),
        Family::Haskell => format!("({} - 1)", roles.count),
    };
    let counts = [written_for(std::slice::from_ref(&roles.count)), vec![&one_fewer]].concat();
    // Without a parameter for the spare, one of the calls may show how to write it.
    let spares = roles.pegs.get(2).map_or_else(|| written_for(&roles.pegs), |name| vec![name]);
    let line = line_span(text, call.name.line);
    let with = |count: &str, spare: &str| {
        let pegs = roles
            .pegs
            .iter()
            .zip(order)
            .map(|(name, place)| (name, roles.pegs.get(place).map_or(spare, String::as_str)));
        let mut changes = Vec::new();
        for (parameter, new) in pegs.chain([(&roles.count, count)]) {
            let old = call.argument(parameter).map(span).filter(|old| old.end <= line.end);
            changes.push((old?, new));
        }
        changes.sort_by_key(|(old, _)| old.start);
        let mut fixed = text[line.clone()].to_owned();
        for (old, new) in changes.into_iter().rev() {
            fixed.replace_range(old.start - line.start..old.end - line.start, new);
        }
        Some(fixed)
    };
    counts.iter().flat_map(|count| spares.iter().filter_map(|spare| with(count, spare))).collect()
}

fn span(tokens: Tokens) -> Range<usize> {
    tokens[0].start..tokens[tokens.len() - 1].end
}

fn line_span(text: &str, number: usize) -> Range<usize> {
    let start: usize = text.split_inclusive('\n').take(number - 1).map(str::len).sum();
    start..text[start..].find('\n').map_or(text.len(), |length| start + length)
}

/// A line without its indent or its comment.
fn code_on(parsed: &Parsed, number: usize) -> String {
    let line = line_span(parsed.text, number);
    let code = parsed
        .tokens
        .iter()
        .rfind(|token| token.line == number && token.kind != TokenKind::Comment);
    parsed.text[line.start..code.map_or(line.end, |last| last.end.min(line.end))].trim().into()
}
