//! Lines that have no move but matter.

use super::clause::{Clause, Role};
use super::token::{Symbol, Token};
use super::vocabulary::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    Total(u32),
    /// A number alone, or after a label in any language.
    Number {
        value: u32,
        labelled: bool,
    },
    /// Values that make no move.
    Stray {
        worded: bool,
    },
    /// It has the marks of a move, but cannot be read.
    Broken,
}

impl Remark {
    /// Whether the line has values and no words.
    pub fn is_bare(self) -> bool {
        match self {
            Self::Stray { worded } => !worded,
            Self::Number { labelled, .. } => !labelled,
            Self::Total(_) | Self::Broken => false,
        }
    }

    /// What there is to say of a clause that has no move.
    pub fn on(clause: &Clause, tokens: &[Token]) -> Option<Self> {
        let (worded, labelled) = (clause.unknown_words > 0, tokens.contains(&Token::Colon));
        let last_number = tokens.last().and_then(|token| token.number());
        match clause.values[..] {
            [] if clause.total.is_some() => None,
            _ if has_marks_of_a_move(clause, tokens) => Some(Self::Broken),
            _ if clause.has(Keyword::Time) => None,
            [] => None,
            [only] if only.role.is_some() => None,
            [_] if labelled => last_number.map(|value| Self::Number { value, labelled }),
            [_] if worded => None,
            [only] => match only.number() {
                Some(value) => Some(Self::Number { value, labelled }),
                None => (tokens.len() == 1).then_some(Self::Stray { worded }),
            },
            _ => Some(Self::Stray { worded }),
        }
    }
}

fn has_marks_of_a_move(clause: &Clause, tokens: &[Token]) -> bool {
    let has_role = |role| clause.values.iter().any(|value| value.role == Some(role));
    let names_a_peg = has_role(Role::From) || has_role(Role::To);
    let says_from_and_to = clause.has(Keyword::From) && clause.has(Keyword::To);
    let (says_move, says_disk) = (clause.has(Keyword::Move), clause.has(Keyword::Disk));
    let has_values = !clause.values.is_empty();
    let marks = [
        names_a_peg && (says_move || says_disk || says_from_and_to),
        says_move && has_role(Role::Disk),
        says_from_and_to && (says_move || says_disk) && (has_values || clause.unknown_words >= 2),
        clause.has_arrow && has_values && clause.unknown_words <= 1,
        matches!(tokens, [Token::Arrow, Token::Symbol(Symbol::Letter(_))]),
        clause.unknown_words == 2
            && matches!(tokens, [.., Token::Word(_), Token::Arrow, Token::Word(_)]),
    ];
    marks.contains(&true)
}
