//! Cutting a line into numbers, words, arrows and punctuation.

use std::hash::{BuildHasher, Hash};

use arrayvec::ArrayString;
use rustc_hash::FxBuildHasher;
use unicode_normalization::UnicodeNormalization;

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
            .map(|(index, name)| (index, name.nfc().map(plain).collect()))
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
        match line.is_ascii() {
            true => self.line.extend(visible(line)),
            false => self.line.extend(visible(line).nfc().map(plain)),
        }
        let mut at = 0;
        while at < self.line.len() {
            let (before, rest) = self.line.split_at(at);
            let (token, length) = self
                .given_name(rest)
                .unwrap_or_else(|| next_token(before, rest));
            self.tokens.extend(token);
            at += length;
        }
        settle_towers(&mut self.tokens);
        &self.tokens
    }

    fn given_name(&self, rest: &[char]) -> Option<(Option<Token>, usize)> {
        let begins = |name: &[char]| {
            // A single letter in the other case is more likely a small word.
            let same = |(a, b): (&char, &char)| {
                a == b || name.len() > 1 && a.to_lowercase().eq(b.to_lowercase())
            };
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

/// "Tower A" is a peg, but "the tower moved" sums the puzzle up, unless a disk is named too.
fn settle_towers(tokens: &mut [Token]) {
    let is_value = |token: Option<&Token>| {
        matches!(
            token,
            Some(Token::Symbol(_) | Token::Twin(_) | Token::Colon)
        )
    };
    for at in 0..tokens.len() {
        if tokens[at] == Token::Keyword(Keyword::Tower) {
            let nearby = &tokens[at.saturating_sub(8)..tokens.len().min(at + 8)];
            let is_peg = is_value(tokens.get(at + 1))
                || is_value(tokens[..at].last())
                || nearby.contains(&Token::Keyword(Keyword::Disk));
            tokens[at] = Token::Keyword(if is_peg { Keyword::Peg } else { Keyword::Title });
        }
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
    // Dates and times of day, as in the prefix of a log line.
    if let [first, _, _, second, ..] = rest[whole..]
        && first == second
        && "-/:.".contains(first)
        && digits_at(whole + 1) == 2
        && digits_at(whole + 4) >= 2
    {
        let end = whole + 4 + digits_at(whole + 4);
        let has_fraction =
            first == ':' && matches!(rest.get(end), Some('.' | ',')) && digits_at(end + 1) >= 3;
        return (
            None,
            if has_fraction {
                end + 1 + digits_at(end + 1)
            } else {
                end
            },
        );
    }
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

/// A capital begins a new word in "fromPeg", "TowerA" and "to CMove".
fn word_length(rest: &[char]) -> usize {
    let goes_on = |at: &usize| match rest[at - 1..] {
        [last, next, ..] if !is_cased(last) || !is_cased(next) => false,
        [last, next, ..] if last.is_lowercase() => next.is_lowercase(),
        [_, next, after, ..] => !(next.is_uppercase() && after.is_lowercase()),
        _ => true,
    };
    1 + (1..rest.len()).take_while(goes_on).count()
}

fn word(before: &[char], rest: &[char]) -> (Option<Token>, usize) {
    let length = word_length(rest);
    let before_digit = rest.get(length).is_some_and(char::is_ascii_digit);
    let is_ending = matches!(before, [.., letter, '\''] if letter.is_alphabetic());
    let letter = |letter: char| Token::Symbol(Symbol::Letter(letter as u8));
    let token = match rest[..length] {
        // "D2", "P1" and "0.25s".
        ['d' | 'D'] if before_digit => Token::Keyword(Keyword::Disk),
        ['p' | 'r' | 't' | 'P' | 'R' | 'T'] if before_digit => Token::Keyword(Keyword::Peg),
        ['s'] if ends_in_decimal(before) => Token::Keyword(Keyword::Time),
        [small @ 'a'..='z'] if !is_ending => letter(small),
        [capital @ 'A'..='Z'] => letter(capital),
        [cyrillic @ ('А' | 'Б' | 'В' | 'С')] => letter(latin_stand_in(cyrillic)),
        [a @ 'a'..='h', b @ 'a'..='h'] | [a @ 'A'..='H', b @ 'A'..='H'] => {
            Token::Twin([a as u8, b as u8])
        }
        ref word => look_up(word),
    };
    (Some(token), length)
}

fn ends_in_decimal(before: &[char]) -> bool {
    let mut backwards = before
        .iter()
        .rev()
        .take(24)
        .skip_while(|&&space| space == ' ')
        .peekable();
    backwards.peek().is_some_and(|digit| digit.is_ascii_digit())
        && backwards.find(|digit| !digit.is_ascii_digit()) == Some(&'.')
}

/// Cyrillic lists name their pegs А, В, С after the Latin letters, or else А, Б, В.
fn latin_stand_in(cyrillic: char) -> char {
    match cyrillic {
        'А' => 'A',
        'В' => 'B',
        'С' => 'C',
        _ => 'V',
    }
}

fn look_up(word: &[char]) -> Token {
    // No known word is longer, and the start of a long one is enough to tell it by.
    let mut lowercase = ArrayString::<24>::new();
    let _ = word
        .iter()
        .flat_map(|letter| letter.to_lowercase())
        .try_for_each(|letter| lowercase.try_push(letter));
    let name = || {
        vocabulary::name(&lowercase)
            .map(Symbol::Name)
            .map(Token::Symbol)
    };
    vocabulary::keyword(&lowercase)
        .map(Token::Keyword)
        .or_else(name)
        .unwrap_or_else(|| Token::Word(hash(lowercase)))
}
