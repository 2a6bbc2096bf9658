//! Where the recursion stops.

use super::function::Function;
use super::roles::Roles;
use super::token::{Token, TokenKind};
use crate::support::Error;

/// The test that ends the recursion.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guard {
    /// The most disks for which no call is made.
    pub base: u8,
    /// The line that runs for that many.
    pub line: usize,
}

/// One test of the number of disks.
struct Test {
    base: i64,
    /// Whether it holds where the recursion stops, rather than where it goes on.
    stops: bool,
    /// Its index in the body.
    at: usize,
}

pub(super) fn find(function: &Function, roles: Roles) -> Result<Guard, Error> {
    let (count, before) = (function.parameters[roles.count], function.before_calls());
    let tests = (0..before.len()).filter_map(|at| test_at(before, at, count));
    let Some(test) = tests
        .filter(|test| test.base >= 0 && (test.stops || governs_calls(function, test)))
        .max_by_key(|test| test.base)
    else {
        let hint = format!(
            "make both calls only if `{count}` is more than 0 or 1, or give --base 0 or --base 1"
        );
        return Err(Error::new(
            format!("`{}` has no base case that can be read", function.name.text),
            hint,
        )
        .on_line(function.name.line));
    };
    let (line, branch) = (before[test.at].line, &before[test.at..]);
    let leaves = |token: &Token| ["return", "else", "=>", "?", "break"].contains(&token.text);
    let end = branch.iter().position(leaves);
    let base_case = &branch[..end.unwrap_or(0)];
    match (test.base, test.stops) {
        (2.., _) => Err(Error::new(
            format!("the recursion stops at {} disks", test.base),
            "make it stop at 0 or 1",
        )
        .on_line(line)),
        (_, true) if end.is_none() => Err(Error::new(
            "the base case does not end the call",
            "add a return, or put the calls under an else",
        )
        .on_line(line)),
        (0, true) if roles.move_line(function, base_case).is_ok() => Err(Error::new(
            "the base case moves a disk when there is none",
            "make it only return, or stop at 1 disk",
        )
        .on_line(line)),
        (0, _) => Ok(Guard { base: 0, line }),
        (_, true) => Ok(Guard {
            base: 1,
            line: roles.move_line(function, branch)?,
        }),
        // The single disk moves under an `else`, or else on the line that every disk does.
        (_, false) => {
            let after = &function.body[function.calls[1].end..];
            Ok(Guard {
                base: 1,
                line: roles.move_line(
                    function,
                    if guards_each_call(function) {
                        function.between_calls()
                    } else {
                        after
                    },
                )?,
            })
        }
    }
}

fn guards_each_call(function: &Function) -> bool {
    function
        .between_calls()
        .iter()
        .any(|token| token.text == "if")
}

/// Whether the calls are made only where a test holds.
fn governs_calls(function: &Function, test: &Test) -> bool {
    let is_if = |token: &Token| ["if", "elif"].contains(&token.text);
    let line = function.body[test.at].line;
    let on_line = |&at: &usize| function.body[at].line == line;
    let mut earlier = (0..test.at).rev().take_while(on_line);
    let Some(start) = earlier.find(|&at| is_if(&function.body[at])) else {
        return true;
    };
    let last_call = &function.calls[usize::from(!guards_each_call(function))];
    last_call.start < function.end_of_block(start)
}

fn test_at(tokens: &[Token], at: usize, count: &str) -> Option<Test> {
    let text = |offset: isize| {
        tokens
            .get(at.checked_add_signed(offset)?)
            .map(|token| token.text)
    };
    let number = |offset: isize| {
        tokens
            .get(at.checked_add_signed(offset)?)
            .filter(|token| token.kind == TokenKind::Number)?
            .number()
    };
    let test = |base, stops| Some(Test { base, stops, at });
    if text(-1) == Some("case") || text(1) == Some("=>") {
        return test(number(0)?, true);
    }
    if text(0) != Some(count) {
        return None;
    }
    let (sign, limit) = match (number(2), number(-2)) {
        (Some(limit), _) => (text(1)?.to_owned(), limit),
        (_, Some(limit)) if text(-1)?.starts_with('<') => (text(-1)?.replace('<', ">"), limit),
        (_, Some(limit)) => (text(-1)?.replace('>', "<"), limit),
        _ => {
            return match (text(-2), text(-1)?, text(1)?) {
                (_, "!" | "not", _) => test(0, true),
                (_, "if", ":") | (Some("if"), "(", ")") => test(0, false),
                _ => None,
            };
        }
    };
    // An assertion or a check of the input is no base case, though it compares.
    match sign.as_str() {
        _ if text(-1) == Some("assert")
            || text(-2) == Some("assert")
            || text(-3) == Some("assert") =>
        {
            None
        }
        "==" | "===" | "<=" => test(limit, true),
        "<" => test(limit - 1, true),
        "!=" | "!==" | ">" if limit < 2 => test(limit, false),
        ">=" if limit < 3 => test(limit - 1, false),
        _ => None,
    }
}
