//! The values in a stretch of tokens, each with what the words around it say it is.

use super::token::{Symbol, Token, hash};
use super::vocabulary::{Keyword, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Role {
    From,
    To,
    Disk,
    Peg,
    /// A step number, or anything else that is no part of the move.
    Other,
}

impl Role {
    /// What a word says about the value after it, or about the column under it.
    pub fn of(token: Token) -> Option<Self> {
        match token {
            Token::Keyword(Keyword::From) | Token::Symbol(Symbol::Name(Name::Start)) => {
                Some(Self::From)
            }
            Token::Keyword(Keyword::To) | Token::Symbol(Symbol::Name(Name::Goal)) => Some(Self::To),
            Token::Keyword(Keyword::Disk) => Some(Self::Disk),
            Token::Keyword(Keyword::Step) | Token::Symbol(Symbol::Name(Name::Spare)) => {
                Some(Self::Other)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    pub symbol: Symbol,
    pub role: Option<Role>,
    /// The hash of the tokens since the previous value.
    pub gap: u32,
    /// How many commas come before it.
    pub cell: u16,
    pub after_arrow: bool,
    pub before_colon: bool,
}

impl Value {
    pub fn number(&self) -> Option<u32> {
        match self.symbol {
            Symbol::Number(number) => Some(number),
            _ => None,
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Clause {
    pub values: Vec<Value>,
    /// A stated number of moves, which is not among the values.
    pub total: Option<u32>,
    /// The hash of the words, by which lines of one kind are known.
    pub wording: u32,
    pub unknown_words: usize,
    pub has_arrow: bool,
    /// Whether pairs such as "13" were read as two pegs.
    pub packed: bool,
    /// Whether the values stand before a list of moves, as the puzzle does in JSON.
    introduces_list: bool,
    keywords: u16,
}

impl Clause {
    pub fn new(tokens: &[Token], pegs: u8) -> Self {
        let mut clause = Self::default();
        clause.read(tokens, pegs);
        clause
    }

    pub fn has(&self, keyword: Keyword) -> bool {
        self.keywords >> keyword as u16 & 1 == 1
    }

    pub fn is_title(&self) -> bool {
        self.has(Keyword::Title) || self.introduces_list
    }

    fn read(&mut self, tokens: &[Token], pegs: u8) {
        let packs = packs(tokens, pegs);
        let (mut role, mut gap, mut cell, mut total_from) = (None, 0, 0_u16, None);
        for (at, &token) in tokens.iter().enumerate() {
            let (previous, following) = (at.checked_sub(1).map(|at| tokens[at]), &tokens[at + 1..]);
            let before_colon = following.first() == Some(&Token::Colon);
            // With no line breaks, "A->B" and "A->C" come out as "A->BA->C".
            let run_together =
                previous == Some(Token::Arrow) && following.first() == Some(&Token::Arrow);
            let symbols = symbols(token, following, packs || run_together);
            if !symbols.is_empty() {
                self.packed |= symbols.len() == 2;
                for symbol in symbols {
                    self.values.push(Value {
                        symbol,
                        role: role.take(),
                        gap: std::mem::take(&mut gap),
                        cell,
                        after_arrow: self.has_arrow,
                        before_colon,
                    });
                    self.wording = hash((self.wording, std::mem::discriminant(&symbol)));
                }
                continue;
            }
            gap = hash((gap, token));
            let after_value = matches!(previous, Some(Token::Symbol(_) | Token::Twin(_)));
            role = self.role_after(token, previous, role);
            match token {
                Token::Keyword(Keyword::Total) if after_value && self.pop_total(following) => {}
                Token::Keyword(Keyword::Total) => {
                    total_from = Some(self.values.len());
                    self.introduces_list = matches!(following, [Token::Colon, Token::Open, ..])
                        && !self.values.is_empty();
                }
                Token::Comma => cell = cell.saturating_add(1),
                // What comes before the first value and a colon is a label, not the move's wording.
                Token::Colon if self.values.is_empty() => {
                    (self.wording, self.unknown_words) = (0, 0)
                }
                _ => {}
            }
        }
        if let Some(first) = total_from {
            self.take_total(first);
        }
    }

    /// Notes a token that is no value, and returns the role that the next value then has.
    fn role_after(
        &mut self,
        token: Token,
        previous: Option<Token>,
        role: Option<Role>,
    ) -> Option<Role> {
        if !matches!(
            token,
            Token::Colon | Token::Comma | Token::Stop | Token::Open | Token::Close
        ) {
            self.wording = hash((self.wording, token));
        }
        match token {
            Token::Keyword(keyword) => self.keywords |= 1 << keyword as u16,
            Token::Word(_) | Token::Twin(_) => self.unknown_words += 1,
            _ => {}
        }
        let names_peg = matches!(role, Some(Role::From | Role::To));
        match token {
            Token::Arrow | Token::BackArrow => {
                // With nothing before it, it is a bullet or a prompt.
                self.has_arrow |= previous.is_some();
                let role = if token == Token::Arrow {
                    Role::To
                } else {
                    Role::From
                };
                // After "step 1" it only leads on to the move.
                Some(role).filter(|_| {
                    self.values
                        .last()
                        .is_some_and(|last| last.role != Some(Role::Other))
                })
            }
            Token::Keyword(Keyword::Of) if names_peg => role,
            Token::Keyword(Keyword::Of) => {
                matches!(previous, Some(Token::Symbol(_) | Token::Twin(_))).then_some(Role::Other)
            }
            Token::Keyword(Keyword::Peg) if !names_peg => Some(Role::Peg),
            Token::Keyword(Keyword::Peg) | Token::Colon | Token::Open => role,
            // "from the stick 1" still means from.
            Token::Word(_) | Token::Symbol(_) if names_peg => role,
            _ => Role::of(token),
        }
    }

    /// Takes the total from "7 moves", but not from "disk 1 moves from".
    fn pop_total(&mut self, following: &[Token]) -> bool {
        let is_verb = matches!(
            following.first(),
            Some(Token::Keyword(Keyword::From | Keyword::To))
        );
        let is_total =
            |last: &mut Value| last.number().is_some() && last.role != Some(Role::Disk) && !is_verb;
        self.total = self
            .values
            .pop_if(is_total)
            .and_then(|last| last.number())
            .or(self.total);
        self.total.is_some()
    }

    /// Takes the total from "moves: 7" or "total is 2^3 - 1 = 7", but not from "moves: 1 3".
    fn take_total(&mut self, first: usize) {
        let after = self.values.get(first..).unwrap_or_default();
        let is_sum = after.iter().all(|value| value.role.is_none())
            && after.len() < 6
            && (self.unknown_words > 0 || self.has(Keyword::Power));
        if let Some(total) = after
            .last()
            .filter(|_| after.len() == 1 || is_sum)
            .and_then(Value::number)
            && (first == 0 || after[0].role.is_none())
        {
            self.total = Some(total);
            self.values.truncate(first);
        }
    }
}

/// Whether the twins here are pairs of pegs: there is little else, and the last value is one.
fn packs(tokens: &[Token], pegs: u8) -> bool {
    let last = tokens
        .iter()
        .rfind(|token| matches!(token, Token::Symbol(_) | Token::Twin(_)));
    let Some(&Token::Twin(twin)) = last else {
        return false;
    };
    let in_the_way = |token: &Token| match token {
        Token::Word(_) => !twin[0].is_ascii_uppercase(),
        Token::Keyword(Keyword::Total) => twin[0].is_ascii_digit() && tokens.len() < 5,
        Token::Arrow | Token::BackArrow | Token::Keyword(Keyword::From | Keyword::To) => true,
        Token::Symbol(symbol) => !matches!(symbol, Symbol::Number(_)),
        _ => false,
    };
    twin.iter()
        .all(|&sign| !sign.is_ascii_digit() || sign - b'0' <= pegs)
        && !tokens.iter().any(in_the_way)
}

/// The values that a token stands for.
fn symbols(token: Token, following: &[Token], packs: bool) -> arrayvec::ArrayVec<Symbol, 2> {
    let digit = |sign: u8| u32::from(sign - b'0');
    let is_step_number = matches!(
        following,
        [
            Token::Colon | Token::Stop | Token::Close,
            Token::Twin(_),
            ..
        ]
    );
    match token {
        Token::Twin(letters @ [b'A'..=b'h', _]) if packs => letters.map(Symbol::Letter).into(),
        Token::Twin([b'A'..=b'h', _]) => Default::default(),
        Token::Twin(digits) if packs && !is_step_number => {
            digits.map(|sign| Symbol::Number(digit(sign))).into()
        }
        Token::Twin(_) => token.number().map(Symbol::Number).into_iter().collect(),
        Token::Symbol(_) if Role::of(token).is_some() && labels_next(following) => {
            Default::default()
        }
        Token::Symbol(symbol) => [symbol].into_iter().collect(),
        _ => Default::default(),
    }
}

/// In "source A" the first word is a label; in "source to target" it is the peg.
fn labels_next(following: &[Token]) -> bool {
    let next = following
        .iter()
        .find(|token| !matches!(token, Token::Colon | Token::Keyword(Keyword::Peg)));
    matches!(next, Some(&token @ Token::Symbol(_)) if Role::of(token).is_none())
}

/// About how many values these tokens hold, without reading them.
pub(super) fn count_values(tokens: &[Token]) -> usize {
    let is_value = |token: &&Token| matches!(token, Token::Symbol(_)) || token.number().is_some();
    let is_label = |pair: &&[Token]| {
        matches!(pair, [Token::Symbol(_), Token::Colon]) && Role::of(pair[0]).is_some()
    };
    tokens.iter().filter(is_value).count() - tokens.windows(2).filter(is_label).count()
}
