//! What stands before the moves: prompts, titles and the headings of tables.

use super::clause::{Role, Value, count_values};
use super::piece::Company;
use super::token::Token;
use super::vocabulary::Keyword;

/// Takes off a prompt or title that ends in a colon, and says which it was. Before the first move
/// it also takes off the echo of the number of disks, which gives a prompt away in any language.
pub(super) fn without_prompt(
    tokens: &[Token],
    disks: u32,
    before_moves: bool,
) -> (&[Token], Option<Company>) {
    let Some(colon) = tokens.iter().position(|&token| token == Token::Colon) else {
        return (tokens, None);
    };
    let (prompt, rest) = (&tokens[..colon], &tokens[colon + 1..]);
    let is_disks = |token: &Token| token.number() == Some(disks);
    let may_echo = before_moves && rest.first().is_some_and(is_disks) && count_values(rest) >= 3;

    if prompt.contains(&Token::Keyword(Keyword::Title)) {
        let states_puzzle = prompt.iter().any(is_disks) && !prompt.contains(&Token::Open);
        let company = if states_puzzle {
            Company::Title
        } else {
            Company::Prompt
        };
        return (&rest[usize::from(may_echo)..], Some(company));
    }
    let sentence_follows = matches!(
        rest,
        [_, Token::Word(_) | Token::Keyword(Keyword::Move), ..]
    );
    let echoes = may_echo && sentence_follows && disks > 1 && count_values(prompt) == 0;
    (if echoes { &rest[1..] } else { tokens }, None)
}

/// The role of each column of a table.
pub(super) struct Columns(Vec<Role>);

impl Columns {
    /// The columns, if these tokens are a heading with one "from" and one "to".
    pub fn of_heading(tokens: &[Token]) -> Option<Self> {
        let is_data = |&token: &Token| {
            matches!(token, Token::Arrow | Token::Symbol(_)) && Role::of(token).is_none()
        };
        if tokens.iter().any(is_data) {
            return None;
        }
        let role = |cell: &[Token]| {
            let is_sentence = cell.iter().any(|token| matches!(token, Token::Word(_)));
            let role = cell.iter().find_map(|&token| Role::of(token));
            role.filter(|&role| role == Role::Disk || !is_sentence)
                .unwrap_or(Role::Other)
        };
        let roles: Vec<Role> = match tokens.contains(&Token::Comma) {
            true => tokens
                .split(|&token| token == Token::Comma)
                .map(role)
                .collect(),
            false => tokens
                .chunks(1)
                .filter(|word| *word != [Token::Keyword(Keyword::Peg)])
                .map(role)
                .collect(),
        };
        let once = |wanted| roles.iter().filter(|&&role| role == wanted).count() == 1;
        (once(Role::From) && once(Role::To)).then_some(Self(roles))
    }

    /// Gives each value its column's role, if the values are a row of this table.
    pub fn label(&self, values: &mut [Value]) {
        let last_cell = values.last().map_or(0, |value| usize::from(value.cell));
        let by_order = last_cell == 0 && values.len() == self.0.len();
        let by_cell = (1..self.0.len()).contains(&last_cell) && values.len() >= 2;
        let unlabelled = |value: &Value| matches!(value.role, None | Some(Role::Peg | Role::Disk));
        if (by_order || by_cell) && values.iter().all(unlabelled) {
            for (index, value) in values.iter_mut().enumerate() {
                value.role = Some(self.0[if by_order { index } else { value.cell.into() }]);
            }
        }
    }
}
