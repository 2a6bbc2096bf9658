//! The small syntax tree that every language is parsed into.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::token::Token;
use super::words::Word;

/// A function of more tokens is not read, which bounds the time and the depth of reading it.
pub const MOST_TOKENS: usize = 1500;

/// Where something is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Site {
    pub line: usize,
    pub offset: usize,
    /// A hash of the statement's tokens, so that copies of one statement can be known.
    pub wording: u64,
}

impl Site {
    pub fn of(token: &Token, wording: u64) -> Self {
        Self { line: token.line, offset: token.start, wording }
    }
}

pub fn wording(tokens: &[Token]) -> u64 {
    let mut hasher = DefaultHasher::new();
    tokens.iter().for_each(|token| (token.text, wording(&token.inner)).hash(&mut hasher));
    hasher.finish()
}

pub fn size(tokens: &[Token]) -> usize {
    tokens.iter().map(|token| 1 + size(&token.inner)).sum()
}

#[derive(Clone, Debug, Default)]
pub enum Expr {
    #[default]
    Nothing,
    /// A token that the parser passed over.
    Unread(Site),
    /// The next statement lacks the semicolon that its language needs.
    NoSemicolon(Site),
    Number(i128),
    /// A string of one letter, which may be a peg.
    Letter(char),
    Name(String, Site),
    /// Words within a string.
    Text(Vec<Word>),
    /// A place in a format string, for the argument with this index or else the next.
    Hole(Option<usize>),
    /// Parts side by side: those of a list, a tuple, a string or a sentence.
    Row(Vec<Expr>),
    /// An argument or a field with its name.
    Labelled(String, Box<Expr>),
    Not(Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    /// A collection, and an index into it.
    Index(Box<[Expr; 2]>),
    Call(Box<Application>),
    /// The value is that of the last.
    Block(Vec<Expr>),
    /// The condition, and what is done if it holds and if not.
    If(Box<[Expr; 3]>, Site),
    /// Its head and its body.
    Loop(Box<[Expr; 2]>, Site),
    /// Each variable takes its value, all at once.
    Assign(Vec<(String, Expr)>, Site),
    /// A field or an element, and its new value.
    Store(Box<[Expr; 2]>),
    Return(Box<Expr>, Site),
    /// The function cannot be followed past this, as with an exception.
    Lost(Site),
    /// What may be a slip, and its line: the code as it is written, and as it may be meant.
    Suspect(Slip, usize, Box<[Expr; 2]>),
}

#[derive(Clone, Copy, Debug)]
pub enum Slip {
    AssignsInTest,
    StepsCount,
    UnfilledText,
}

/// A call, or a field of the receiver.
#[derive(Clone, Debug)]
pub struct Application {
    pub name: String,
    pub receiver: Option<Expr>,
    pub arguments: Vec<Expr>,
    pub site: Site,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
    Plus,
    Minus,
    Times,
    Over,
    Remainder,
    Xor,
}

impl Operator {
    pub fn of(text: &str) -> Option<Self> {
        Some(match text.to_ascii_lowercase().as_str() {
            "||" | "or" => Self::Or,
            "&&" | "and" => Self::And,
            "==" | "===" | "=" | "is" | "eq?" | "eqv?" | "equal?" | "eql" => Self::Equal,
            "!=" | "!==" | "/=" | "~=" | "<>" | "not=" => Self::Unequal,
            "<" => Self::Less,
            "<=" => Self::AtMost,
            ">" => Self::More,
            ">=" => Self::AtLeast,
            "+" => Self::Plus,
            "-" => Self::Minus,
            "*" => Self::Times,
            "/" | "//" => Self::Over,
            "%" => Self::Remainder,
            "^" => Self::Xor,
            _ => return None,
        })
    }

    pub fn apply(self, left: Expr, right: Expr) -> Expr {
        Expr::Binary(self, Box::new([left, right]))
    }
}

impl Expr {
    pub fn call(name: &str, receiver: Option<Self>, arguments: Vec<Self>, site: Site) -> Self {
        let name = name.into();
        Self::Call(Box::new(Application { name, receiver, arguments, site }))
    }

    pub fn text(text: &str) -> Self {
        let mut letters = text.trim_matches(['"', '\'']).chars();
        match (letters.next(), letters.next()) {
            (Some(letter), None) if letter.is_ascii_alphabetic() => Self::Letter(letter),
            (Some(digit @ '0'..='9'), None) => Self::Number(i128::from(digit as u8 - b'0')),
            _ => Self::Text(Word::meaningful_in(text)),
        }
    }

    pub fn assign(name: &str, value: Self, site: Site) -> Self {
        Self::Assign(vec![(name.into(), value)], site)
    }

    pub fn suspect(slip: Slip, written: Self, meant: Self, token: &Token) -> Self {
        Self::Suspect(slip, token.line, Box::new([written, meant]))
    }

    pub fn choice(condition: Self, then: Self, otherwise: Self, site: Site) -> Self {
        Self::If(Box::new([condition, then, otherwise]), site)
    }

    /// What the first case whose condition holds leads to. One with no condition always does,
    /// so it must be the last: a `default` before a `case` is not followed.
    pub fn cases(cases: Vec<(Option<Self>, Self, Site)>) -> Self {
        if let Some((.., site)) =
            cases.iter().rev().skip(1).find(|(condition, ..)| condition.is_none())
        {
            return Self::Lost(*site);
        }
        cases.into_iter().rfold(Self::Nothing, |otherwise, (condition, then, site)| match condition
        {
            Some(condition) => Self::choice(condition, then, otherwise, site),
            None => then,
        })
    }

    /// Stores this value in a temporary, and builds `cases` on that, so that it is evaluated once.
    pub fn named_in(self, site: Site, cases: impl FnOnce(&Self) -> Self) -> Self {
        if matches!(self, Self::Nothing | Self::Name(..)) {
            return cases(&self);
        }
        let name = format!("#{}", site.offset);
        let choice = cases(&Self::Name(name.clone(), site));
        Self::Block(vec![Self::assign(&name, self, site), choice])
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Name(name, _) => Some(name),
            _ => None,
        }
    }

    pub fn negated(self) -> Self {
        Self::Not(Box::new(self))
    }

    /// Shows `visit` this and all that is in it, in the order written.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        let mut each = |parts: &'a [Self]| parts.iter().for_each(|part| part.walk(visit));
        match self {
            Self::Nothing
            | Self::Unread(_)
            | Self::NoSemicolon(_)
            | Self::Number(_)
            | Self::Letter(_)
            | Self::Name(..)
            | Self::Text(_)
            | Self::Hole(_)
            | Self::Lost(_) => {}
            Self::Row(parts) | Self::Block(parts) => each(parts),
            Self::Labelled(_, part) | Self::Not(part) | Self::Return(part, _) => part.walk(visit),
            Self::Binary(_, parts)
            | Self::Index(parts)
            | Self::Loop(parts, _)
            | Self::Store(parts) => each(&parts[..]),
            Self::Suspect(.., readings) => readings[0].walk(visit),
            Self::If(parts, _) => each(&parts[..]),
            Self::Assign(pairs, _) => pairs.iter().for_each(|(_, value)| value.walk(visit)),
            Self::Call(call) => {
                each(call.receiver.as_slice());
                each(&call.arguments);
            }
        }
    }

    /// The first `Some` that `pick` returns for this expression or any within it.
    pub fn find<T>(&self, pick: impl Fn(&Self) -> Option<T>) -> Option<T> {
        let mut found = None;
        self.walk(&mut |part| found = found.take().or_else(|| pick(part)));
        found
    }

    pub fn has(&self, is_wanted: impl Fn(&Self) -> bool) -> bool {
        self.find(|part| is_wanted(part).then_some(())).is_some()
    }
}
