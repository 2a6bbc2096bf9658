//! Cutting a line into numbers, words, arrows and punctuation.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::vocabulary::{self, Keyword, Name};

/// Something that may stand for a peg. A number may also be a disk, a step or a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Symbol {
    Number(u32),
    /// An ASCII letter on its own.
    Letter(u8),
    Name(Name),
    /// The index of one of the user's peg names.
    Given(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Token {
    Symbol(Symbol),
    /// Two digits or two letters, which may be a pair of pegs with no space.
    Twin([u8; 2]),
    Keyword(Keyword),
    /// Any other word, by its hash.
    Word(u32),
    Arrow,
    BackArrow,
    /// What ends a prompt or a label.
    Colon,
    /// What ends a cell or a clause.
    Comma,
    /// What ends a sentence or a step number.
    Stop,
    Open,
    Close,
}

impl Token {
    pub fn number(self) -> Option<u32> {
        match self {
            Self::Symbol(Symbol::Number(number)) => Some(number),
            Self::Twin([tens @ b'0'..=b'9', units]) => {
                Some(u32::from((tens - b'0') * 10 + units - b'0'))
            }
            _ => None,
        }
    }
}

pub(super) fn hash(value: impl Hash) -> u32 {
    FxBuildHasher.hash_one(value) as u32
}

/// The characters of a line without colour escapes, and with other controls as spaces.
pub(super) fn visible(line: &str) -> impl Iterator<Item = char> {
    let mut characters = line.chars();
    std::iter::from_fn(move || {
        loop {
            match characters.next()? {
                '\x1b' => _ = characters.find(char::is_ascii_alphabetic),
                control if control.is_control() && control != '\t' => return Some(' '),
                character => return Some(character),
            }
        }
    })
}

/// Full-width forms and other scripts' digits as ASCII.
fn plain(character: char) -> char {
    let shifted = |zero: u32, to: char| {
        char::from_u32(character as u32 - zero + to as u32).unwrap_or(character)
    };
    match character {
        '\0'..='\x7f' => character,
        '！'..='～' => shifted(0xff01, '!'),
        '٠'..='٩' => shifted(0x660, '0'),
        '۰'..='۹' => shifted(0x6f0, '0'),
        '०'..='९' => shifted(0x966, '0'),
        '–' | '—' | '−' | '─' => '-',
        '、' => ',',
        '。' => '.',
        '’' => '\'',
        _ => character,
    }
}

pub(super) struct Lexer {
    /// The user's peg names that are more than a number or a letter, longest first.
    given: Vec<(u8, Vec<char>)>,
    line: Vec<char>,
    tokens: Vec<Token>,
}

impl Lexer {
    pub fn new(peg_names: &[String]) -> Self {
        let is_symbol = |name: &str| {
            name.parse::<u32>().is_ok()
                || (name.len() == 1 && name.starts_with(char::is_alphabetic))
        };
        let words = (0..).zip(peg_names).filter(|(_, name)| !is_symbol(name));
        let mut given: Vec<(u8, Vec<char>)> = words
            .map(|(index, name)| (index, name.chars().map(plain).collect()))
            .collect();
        given.sort_by_key(|(_, name)| std::cmp::Reverse(name.len()));
        Self {
            given,
            line: Vec::new(),
            tokens: Vec::new(),
        }
    }

    pub fn tokenize(&mut self, line: &str) -> &[Token] {
        self.tokens.clear();
        self.line.clear();
        self.line.extend(visible(line).map(plain));
        let mut at = 0;
        while at < self.line.len() {
            let (before, rest) = self.line.split_at(at);
            let (token, length) = self
                .given_name(rest)
                .unwrap_or_else(|| next_token(before, rest));
            self.tokens.extend(token);
            at += length;
        }
        &self.tokens
    }

    fn given_name(&self, rest: &[char]) -> Option<(Option<Token>, usize)> {
        let begins = |name: &[char]| {
            let same = |(a, b): (&char, &char)| a.to_lowercase().eq(b.to_lowercase());
            let runs_on = rest
                .get(name.len())
                .is_some_and(|&next| is_cased(next) || next.is_ascii_digit());
            rest.len() >= name.len()
                && name.iter().zip(rest).all(same)
                && !(runs_on && is_cased(name[0]))
        };
        let (index, name) = self.given.iter().find(|(_, name)| begins(name))?;
        Some((Some(Token::Symbol(Symbol::Given(*index))), name.len()))
    }
}

/// The token at the start of `rest`, if it means anything, and its length.
fn next_token(before: &[char], rest: &[char]) -> (Option<Token>, usize) {
    let token = match rest {
        ['0'..='9', ..] => return number(before, rest),
        [first, ..] if first.is_alphabetic() => return word(before, rest),
        ['<', '-' | '=', ..] | ['←' | '⇐' | '⟵' | '⬅', ..] => Token::BackArrow,
        [
            '>' | '→' | '⇒' | '↦' | '⇨' | '⟶' | '⟹' | '➔' | '➜' | '➝' | '➞' | '➡' | '►' | '▶',
            ..,
        ] => Token::Arrow,
        [':' | '?', ..] => Token::Colon,
        [',' | ';' | '|' | '\t', ..] => Token::Comma,
        ['.', ..] => Token::Stop,
        ['/', ..] if before.last().is_some_and(char::is_ascii_digit) => Token::Keyword(Keyword::Of),
        ['^', ..] => Token::Keyword(Keyword::Power),
        ['(' | '[' | '{', ..] => Token::Open,
        [')' | ']' | '}', ..] => Token::Close,
        _ => return (None, 1),
    };
    (Some(token), 1)
}

fn number(before: &[char], rest: &[char]) -> (Option<Token>, usize) {
    let digits_at = |at: usize| {
        rest.iter()
            .skip(at)
            .take_while(|digit| digit.is_ascii_digit())
            .count()
    };
    let whole = digits_at(0);
    // "1,023" is one number, unless it is part of a longer row of cells.
    let mut length = whole;
    while whole <= 3
        && before.last() != Some(&',')
        && rest.get(length) == Some(&',')
        && digits_at(length + 1) == 3
    {
        length += 4;
    }
    let value = rest[..length].iter().filter_map(|digit| digit.to_digit(10));
    let value = value.fold(0_u32, |value, digit| {
        value.saturating_mul(10).saturating_add(digit)
    });

    let fraction = if rest.get(length) == Some(&'.') {
        &rest[length + 1..][..digits_at(length + 1)]
    } else {
        &[]
    };
    let negative = matches!(before, ['-'] | [.., ' ' | ',' | ';' | '(' | '[' | ':', '-']);
    let token = match *rest {
        // Neither is a peg or a disk. Spreadsheets may write whole numbers as "3.0".
        _ if negative || fraction.iter().any(|&digit| digit != '0') => {
            Token::Symbol(Symbol::Number(u32::MAX))
        }
        [tens, units, ..] if length == 2 => Token::Twin([tens as u8, units as u8]),
        _ => Token::Symbol(Symbol::Number(value)),
    };
    (
        Some(token),
        length + fraction.len() + usize::from(!fraction.is_empty()),
    )
}

/// Scripts without case often have no spaces, so a change of kind ends a word too.
fn is_cased(character: char) -> bool {
    character.is_lowercase() || character.is_uppercase()
}

fn word(before: &[char], rest: &[char]) -> (Option<Token>, usize) {
    let length = match is_cased(rest[0]) {
        true => rest.iter().take_while(|&&letter| is_cased(letter)).count(),
        false => 1,
    };
    let (word, next) = (&rest[..length], rest.get(length));
    let mut lowercase = [0; 12];
    for (byte, letter) in lowercase.iter_mut().zip(word) {
        *byte = u8::try_from(letter.to_ascii_lowercase()).unwrap_or(u8::MAX);
    }
    let lowercase = lowercase.get(..length).unwrap_or_default();
    let is_ending =
        matches!(before, [.., letter, '\''] if letter.is_alphabetic()) && word[0].is_lowercase();
    let token = match (lowercase, word) {
        // "D2" and "P1".
        ([b'd'], _) if next.is_some_and(char::is_ascii_digit) => Token::Keyword(Keyword::Disk),
        ([b'p' | b'r' | b't'], _) if next.is_some_and(char::is_ascii_digit) => {
            Token::Keyword(Keyword::Peg)
        }
        ([b'a'..=b'z'], &[letter]) if !is_ending => Token::Symbol(Symbol::Letter(letter as u8)),
        ([b'a'..=b'h', b'a'..=b'h'], &[a, b]) if a.is_lowercase() == b.is_lowercase() => {
            Token::Twin([a as u8, b as u8])
        }
        _ => match (vocabulary::keyword(lowercase), vocabulary::name(lowercase)) {
            (Some(keyword), _) => Token::Keyword(keyword),
            (_, Some(name)) => Token::Symbol(Symbol::Name(name)),
            _ => Token::Word(
                word.iter()
                    .fold(0, |sum, letter| hash((sum, letter.to_lowercase().next()))),
            ),
        },
    };
    (Some(token), length)
}
