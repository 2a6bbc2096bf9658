//! Brackets regroup lines: one that is spread over lines is joined, and several on a line are parted.

use super::clause::count_values;
use super::token::Token;
use super::vocabulary::Keyword;

/// An indented JSON move is spread over no more lines than this.
const MOST_JOINED_LINES: u32 = 8;
/// A bracket with more values than this is a list of moves, not one.
const MOST_VALUES_OF_A_MOVE: usize = 5;

#[derive(Default)]
pub(super) struct Brackets {
    /// The lines since a bracket was left open, with their numbers.
    held: Vec<(u32, Vec<Token>)>,
}

impl Brackets {
    /// Takes the next line, and shows `read` each piece that is now whole, with its line's number.
    pub fn regroup(&mut self, number: u32, tokens: &[Token], read: &mut impl FnMut(u32, &[Token])) {
        if let Some(&(first, _)) = self.held.first() {
            if count_values(tokens) <= 1
                && !tokens.contains(&Token::Open)
                && number - first <= MOST_JOINED_LINES
            {
                self.held.push((number, tokens.to_vec()));
                if tokens.contains(&Token::Close) {
                    read(
                        first,
                        &self
                            .held
                            .drain(..)
                            .flat_map(|(_, held)| held)
                            .collect::<Vec<_>>(),
                    );
                }
                return;
            }
            self.release(read);
        }
        if tokens.last() == Some(&Token::Open) && count_values(tokens) == 0 {
            self.held.push((number, vec![Token::Open]));
        } else {
            part(tokens, |piece| read(number, piece));
        }
    }

    pub fn is_idle(&self) -> bool {
        self.held.is_empty()
    }

    /// Gives up on joining the lines that are held.
    pub fn release(&mut self, read: &mut impl FnMut(u32, &[Token])) {
        self.held
            .drain(..)
            .for_each(|(number, tokens)| read(number, &tokens));
    }
}

fn part(tokens: &[Token], mut read: impl FnMut(&[Token])) {
    let pieces = tokens.split_inclusive(|token| matches!(token, Token::Open | Token::Close));
    let is_group = |piece: &[Token]| piece.ends_with(&[Token::Close]);
    let mut sizes = pieces
        .clone()
        .filter(|piece| is_group(piece))
        .map(count_values)
        .filter(|&values| values >= 2);
    let has_several = sizes
        .next()
        .is_some_and(|values| values > MOST_VALUES_OF_A_MOVE || sizes.next().is_some());
    // After one move in words, the brackets are a picture of the pegs.
    let is_directed = |piece: &[Token]| {
        piece.contains(&Token::Arrow) || piece.contains(&Token::Keyword(Keyword::To))
    };
    let is_picture = || {
        pieces.clone().enumerate().all(|(at, piece)| {
            is_directed(piece) == (at == 0) && !piece.contains(&Token::Keyword(Keyword::Total))
        })
    };
    if !has_several || is_picture() {
        return read(tokens);
    }
    // A single value between two groups is a step number, unless it is called a total.
    let matters = |piece: &&[Token]| {
        is_group(piece)
            || count_values(piece) >= 2
            || piece.contains(&Token::Keyword(Keyword::Total))
    };
    pieces.filter(matters).for_each(read);
}
