//! Reading a teacher's own solver. It is never run.
//!
//! ```text
//! tokens -> functions that call themselves -> the roles of their parameters -> the guard
//! ```

mod function;
mod guard;
mod roles;
mod signature;
mod token;

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

pub(crate) use signature::{Role, Signature};
pub(crate) use token::TokenKind;

use crate::puzzle::{Rules, Trace};
use crate::support::{Error, ErrorKind};
use function::Function;
use guard::Guard;
use roles::{MOST_PARAMETERS, Roles};
use token::Token;

const MOST_KIB: usize = 64;
const MOST_LINES: usize = 80;
const TAB: usize = 4;
const SAMPLES: [&str; 6] = [
    include_str!("samples/hanoi.py"),
    include_str!("samples/Hanoi.java"),
    include_str!("samples/hanoi.c"),
    include_str!("samples/hanoi.cpp"),
    include_str!("samples/hanoi.js"),
    include_str!("samples/hanoi.rs"),
];

/// A recursive solver in Python, Java, C, C++, C#, JavaScript, Go or Rust. It parses from the text
/// of a source file of up to 64 KiB, and only if it is right.
///
/// ```
/// let code: hanoi::Code = "
/// def move(n, src, aux, dst):
///     if n > 0:
///         move(n - 1, src, dst, aux)
///         print(src, dst)
///         move(n - 1, aux, src, dst)
/// ".parse()?;
/// let options = hanoi::Options::default().code(code);
/// # Ok::<(), hanoi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Code {
    pub(crate) signature: Signature,
    /// The function as it was written, with the kind of token that each character is in.
    pub(crate) lines: Vec<Vec<(char, TokenKind)>>,
    /// The number in the file of the first line.
    pub(crate) first_line: usize,
    /// The numbers of the lines of the first call, the move and the second call.
    pub(crate) action_lines: [usize; 3],
    guard: Result<Guard, Error>,
}

impl Code {
    /// The names of the built-in solvers.
    pub const SAMPLES: &'static [&'static str] =
        &["python", "java", "c", "cpp", "javascript", "rust"];

    /// The source of the built-in solver with this name. It is a whole program, for three disks.
    pub fn sample(name: &str) -> Option<&'static str> {
        let index = Self::SAMPLES
            .iter()
            .position(|known| known.eq_ignore_ascii_case(name))?;
        Some(SAMPLES[index])
    }

    /// The base case, where this code is to be shown beside `trace`.
    pub(crate) fn base(&self, trace: &Trace, given: Option<u8>) -> Result<u8, Error> {
        let puzzle = trace.puzzle();
        if puzzle.rules() != Rules::Classic || puzzle.start().peg_count() != 3 {
            return Err(Error::new(
                "--code solves three pegs under classic rules, and this puzzle has others",
                "leave out --pegs and --rules, or use --panel stack, which shows the right recursion",
            ));
        }
        trace.recursion("--code")?;
        given.map_or_else(
            || {
                self.guard
                    .clone()
                    .map(|guard| guard.base)
                    .map_err(|error| error.within("--code"))
            },
            Ok,
        )
    }

    /// The number of the line that runs in the base case.
    pub(crate) fn base_line(&self, base: u8) -> usize {
        match self.guard {
            Ok(guard) if guard.base == base => guard.line,
            _ if base == 1 => self.action_lines[1],
            _ => self.first_line,
        }
    }

    fn of(function: &Function, source: &str, tokens: &[Token]) -> Result<Self, Error> {
        let name = function.name;
        let refuse = |cause: String, hint: &str| Err(Error::new(cause, hint).on_line(name.line));
        let last_line = function.body.last().map_or(name.line, |last| {
            last.line + last.text.matches('\n').count()
        });
        match function.calls.len() {
            2 => {}
            1 => {
                return refuse(
                    format!("`{}` calls itself only once", name.text),
                    SHAPE_HINT,
                );
            }
            _ => {
                let hint =
                    "keep the calls for one disk fewer, and make the move itself between them";
                return refuse(
                    format!("`{}` calls itself more than twice", name.text),
                    hint,
                );
            }
        }
        if !(3..=MOST_PARAMETERS).contains(&function.parameters.len())
            || function.calls[0].end > function.calls[1].start
        {
            return refuse(
                format!(
                    "`{}` does not take a number of disks and the pegs",
                    name.text
                ),
                SHAPE_HINT,
            );
        }
        if last_line - name.line >= MOST_LINES {
            return refuse(
                format!(
                    "`{}` is longer than the limit of {MOST_LINES} lines",
                    name.text
                ),
                "shorten its comments",
            );
        }
        if function.returns_first_call() {
            let error = Error::new("nothing runs after the first call", "remove its `return`");
            return Err(error.on_line(function.body[function.calls[0].start].line));
        }
        let roles = Roles::of(function)?;
        let parameter =
            |(index, name): (usize, &&str)| Some(((*name).into(), roles.of_parameter(index)?));
        let [first, second] = [0, 1].map(|index| function.body[function.calls[index].start].line);
        Ok(Self {
            signature: Signature {
                name: name.text.into(),
                parameters: function
                    .parameters
                    .iter()
                    .enumerate()
                    .filter_map(parameter)
                    .collect(),
            },
            lines: excerpt(source, tokens, name.line..last_line + 1),
            first_line: name.line,
            action_lines: [
                first,
                roles.move_line(function, function.between_calls())?,
                second,
            ],
            guard: guard::find(function, roles),
        })
    }
}

const SHAPE_HINT: &str =
    "give a function like hanoi(n, src, dst, aux) that calls itself twice, with a move between";

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > MOST_KIB << 10 {
            return Err(Error::new(
                format!("the code is larger than the limit of {MOST_KIB} KiB"),
                "give a file with little more than the function",
            )
            .of_kind(ErrorKind::TooLarge));
        }
        let source: String = text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .nfc()
            .collect();
        let is_python = token::is_python(&source);
        let all = token::tokens(&source, is_python);
        let tokens: Vec<Token> = all
            .iter()
            .copied()
            .filter(|token| token.kind != TokenKind::Comment)
            .collect();
        let mut functions = function::recursive(&tokens, is_python);
        // Of several that fail, the one most like a solver is the one to speak of.
        functions
            .sort_by_key(|function| (function.calls.len() != 2, function.parameters.len() < 3));
        let mut readings = functions
            .iter()
            .map(|function| Self::of(function, &source, &all));
        match readings.next() {
            Some(Err(first)) => readings.find(Result::is_ok).unwrap_or(Err(first)),
            Some(code) => code,
            None => Err(Error::new("no function in it calls itself", SHAPE_HINT)),
        }
    }
}

/// Some lines, with tabs as spaces and without the indent that they share.
fn excerpt(
    source: &str,
    tokens: &[Token],
    numbers: std::ops::Range<usize>,
) -> Vec<Vec<(char, TokenKind)>> {
    let kind_at = |offset: usize| {
        let begun = tokens.partition_point(|token| token.offset <= offset);
        tokens[..begun]
            .last()
            .map_or(TokenKind::Sign, |token| token.kind)
    };
    let (mut lines, mut start) = (Vec::new(), 0);
    for (number, text) in (1..numbers.end).zip(source.split('\n')) {
        if numbers.contains(&number) {
            let mut line = Vec::new();
            for (at, sign) in text.trim_end().char_indices() {
                let width = if sign == '\t' {
                    TAB - line.len() % TAB
                } else {
                    1
                };
                let shown = if sign.is_whitespace() || sign.is_control() {
                    ' '
                } else {
                    sign
                };
                line.extend(std::iter::repeat_n((shown, kind_at(start + at)), width));
            }
            lines.push(line);
        }
        start += text.len() + 1;
    }
    let indents = lines
        .iter()
        .filter_map(|line| line.iter().position(|&(sign, _)| sign != ' '));
    let shared = indents.min().unwrap_or(0);
    lines
        .into_iter()
        .map(|line| line.into_iter().skip(shared).collect())
        .collect()
}
