//! What the rest of a file tells of a function: how it is first called.

use super::playthrough::peg;
use super::roles::ParameterRoles;
use super::step::{FROM, TO};

use crate::code::Role;
use crate::program::read::token::{Token, TokenKind, Tokens};
use crate::program::read::words::role_by_name;
use crate::program::read::written_call::{WrittenCall, plain};
use crate::puzzle::PegId;
use crate::support::Doubt;

/// The code of the leftmost peg in each plain way to name three in a row.
const NUMBERINGS: [i32; 6] = [1, 0, 'A' as i32, 'a' as i32, 'X' as i32, 'x' as i32];

#[derive(Clone, Debug)]
pub struct Outside {
    /// Whether a call adds 1 to the count or takes 1 off, so that it may not be the number of
    /// disks.
    pub shifts_count: bool,
    /// The line of the first call and its pegs, in the order of their roles, if they are plain and
    /// every such call has the same.
    pub pegs: Option<(usize, Vec<i32>)>,
    /// What is wrong with the arguments of a call, whatever they are called.
    pub fault: Option<Doubt>,
}

/// The call that starts a function, where its pegs are plain letters or numbers.
#[derive(Clone, Debug)]
pub struct FirstCall {
    pub line: usize,
    pub from: PegId,
    pub to: PegId,
    /// What it calls each peg, from the left.
    pub peg_names: Vec<String>,
}

impl Outside {
    /// `calls` are those that stand outside the function. If it `needs_all` its arguments, a call
    /// that leaves out a peg is a fault.
    pub fn new(calls: &[WrittenCall], roles: &ParameterRoles, needs_all: bool) -> Self {
        let is_shift = |pair: &[Token]| pair[0].is("+ -") && pair[1].is("1");
        let shifts =
            |count: Tokens| count.windows(2).chain(count[0].inner.windows(2)).any(is_shift);
        let plain_pegs = |call: &WrittenCall| {
            let pegs: Vec<i32> =
                roles.pegs.iter().map(|name| plain(call.argument(name)?)).collect::<Option<_>>()?;
            NUMBERINGS.iter().any(|&first| fits(&pegs, first)).then_some((call.name.line, pegs))
        };
        let mut plain: Vec<_> = calls.iter().filter_map(plain_pegs).collect();
        plain.dedup_by(|later, earlier| later.1 == earlier.1);
        Self {
            shifts_count: calls.iter().filter_map(|call| call.argument(&roles.count)).any(shifts),
            fault: calls
                .iter()
                .find_map(|call| Some(Doubt::on(call.name.line, fault(call, roles, needs_all)?))),
            pegs: plain.pop().filter(|_| plain.is_empty()),
        }
    }

    /// `first` is the code of the leftmost peg.
    pub fn first_call(&self, first: i32) -> Option<FirstCall> {
        let (line, pegs) = self.pegs.as_ref()?;
        let name =
            |code: i32| if code < 10 { code.to_string() } else { char::from(code as u8).into() };
        Some(FirstCall {
            line: *line,
            from: peg(pegs[FROM] - first)?,
            to: peg(pegs[TO] - first)?,
            peg_names: (first..first + 3).map(name).collect(),
        })
    }

    /// What the leftmost peg may be. Without a first call, that is any letter that is written.
    pub fn numberings(&self, letters: &[i32]) -> impl Iterator<Item = i32> {
        NUMBERINGS.into_iter().filter(move |&first| match &self.pegs {
            Some((_, pegs)) => fits(pegs, first),
            None => first <= 1 || letters.iter().any(|&letter| fits(&[letter], first)),
        })
    }
}

fn fault(call: &WrittenCall, roles: &ParameterRoles, needs_all: bool) -> Option<&'static str> {
    let word = |name: &String| match call.argument(name)? {
        [only] if matches!(only.kind, TokenKind::Name | TokenKind::Number | TokenKind::String) => {
            Some(only)
        }
        _ => None,
    };
    let count = call.argument(&roles.count).filter(|_| !call.is_declaration())?;
    let pegs: Vec<&Token> = roles.pegs.iter().filter_map(word).collect();
    let is_count = |peg: &&Token| {
        peg.kind == TokenKind::Name
            && peg.text == roles.count
            && role_by_name(peg.text) == Some(Role::Count)
    };
    if needs_all && call.is_countable && roles.pegs.iter().any(|peg| call.argument(peg).is_none()) {
        Some("the first call leaves out a peg")
    } else if pegs.len() < roles.pegs.len() {
        None
    } else if matches!(count, [only] if only.kind == TokenKind::String && !only.text.contains(char::is_numeric))
        || pegs.iter().any(is_count)
    {
        Some("the first call has its number of disks in a peg's place")
    } else {
        let name = |peg: &Token<'_>| peg.text.trim_matches(['"', '\'']).to_owned();
        let is_repeat =
            |at: usize| pegs[..at].iter().any(|earlier| name(earlier) == name(pegs[at]));
        (1..pegs.len()).any(is_repeat).then_some("the first call names one peg twice")
    }
}

fn fits(pegs: &[i32], first: i32) -> bool {
    pegs.iter().all(|peg| (first..first + 3).contains(peg))
}
