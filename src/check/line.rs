//! What each line holds: moves, a total, a title, or something unreadable.

use super::clause::{Clause, Role, Value};
use super::statement::{self, Statement};
use super::token::{Lexer, Symbol, Token, hash};
use super::vocabulary::Keyword;
use crate::Position;

/// An indented JSON move is spread over no more lines than this.
const MOST_JOINED_LINES: u32 = 8;

/// How sure the line's own look makes it that this is a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// An arrow, or "from" and "to".
    Directed,
    /// Values alone.
    Bare,
    /// Two digits alone.
    Packed,
    /// Values among unknown words.
    Worded,
}

/// What came with the move on its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Company {
    /// A word such as "move" or "disk", or hardly any words.
    Plain,
    /// Several unknown words, which may make it a remark.
    Prose,
    /// A prompt before it.
    Prompt,
    /// The words of a title.
    Title,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub line: u32,
    pub statement: Statement,
    pub style: Style,
    pub company: Company,
    /// Equal for lines with the same words.
    pub wording: u16,
}

/// A line that has no move but matters.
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

pub(super) struct LineReader {
    pub entries: Vec<Entry>,
    pub remarks: Vec<(u32, Remark)>,
    disks: u32,
    pegs: u8,
    lexer: Lexer,
    clause: Clause,
    /// The role of each column, once a table's heading has been seen.
    columns: Vec<Role>,
    /// The lines since a bracket was left open, with their numbers.
    held: Vec<(u32, Vec<Token>)>,
    tokens: Vec<Token>,
}

impl LineReader {
    pub fn new(start: &Position, peg_names: &[String]) -> Self {
        Self {
            entries: Vec::new(),
            remarks: Vec::new(),
            disks: start.disk_count().into(),
            pegs: start.peg_count(),
            lexer: Lexer::new(peg_names),
            clause: Clause::default(),
            columns: Vec::new(),
            held: Vec::new(),
            tokens: Vec::new(),
        }
    }

    pub fn read(&mut self, number: u32, line: &str) {
        let mut tokens = std::mem::take(&mut self.tokens);
        tokens.clear();
        self.lexer.tokenize(line, &mut tokens);
        if !self.hold(number, &tokens) {
            self.read_tokens(number, &tokens);
        }
        self.tokens = tokens;
    }

    /// Joins the lines of a bracket that has one value on each, as indented JSON does.
    fn hold(&mut self, number: u32, tokens: &[Token]) -> bool {
        if let Some(&(first, _)) = self.held.first() {
            let is_part = count_values(tokens) <= 1
                && !tokens.contains(&Token::Open)
                && number - first <= MOST_JOINED_LINES;
            if is_part && tokens.contains(&Token::Close) {
                let joined: Vec<Token> = self
                    .held
                    .drain(..)
                    .flat_map(|(_, held)| held)
                    .chain(tokens.iter().copied())
                    .collect();
                self.read_tokens(first, &joined);
                return true;
            } else if is_part {
                self.held.push((number, tokens.to_vec()));
                return true;
            }
            self.finish();
        }
        let opens = tokens.last() == Some(&Token::Open) && count_values(tokens) == 0;
        if opens {
            self.held.push((number, vec![Token::Open]));
        }
        opens
    }

    /// Reads any lines that are still held.
    pub fn finish(&mut self) {
        for (number, tokens) in std::mem::take(&mut self.held) {
            self.read_tokens(number, &tokens);
        }
    }

    fn read_tokens(&mut self, line: u32, tokens: &[Token]) {
        if tokens.is_empty() || tokens.starts_with(&[Token::Keyword(Keyword::Hanoi), Token::Open]) {
            return;
        }
        let is_bracket = |token: &Token| matches!(token, Token::Open | Token::Close);
        let groups = tokens
            .split_inclusive(is_bracket)
            .filter(|group| group.ends_with(&[Token::Close]));
        let mut sizes = groups.map(count_values).filter(|&values| values >= 2);
        if sizes
            .next()
            .is_some_and(|values| values > 5 || sizes.next().is_some())
        {
            // What stands between two groups is at most a step number.
            let pieces = tokens.split_inclusive(is_bracket).filter(|piece| {
                count_values(piece) >= 2
                    || piece.contains(&Token::Keyword(Keyword::Total))
                    || piece.ends_with(&[Token::Close])
            });
            pieces.for_each(|piece| self.read_piece(line, piece));
        } else {
            self.read_piece(line, tokens);
        }
    }

    fn read_piece(&mut self, line: u32, tokens: &[Token]) {
        let (tokens, mut company) = self.without_prompt(tokens);
        if self.entries.is_empty()
            && let Some(columns) = heading(tokens)
        {
            (self.columns, company) = (columns, Some(Company::Prompt));
        }
        let mut clause = std::mem::take(&mut self.clause);
        clause.read(tokens, self.pegs);
        self.apply_columns(&mut clause);
        self.remarks
            .extend(clause.total.map(|total| (line, Remark::Total(total))));
        if clause.has(Keyword::Disks) || clause.has(Keyword::Hanoi) {
            company = Some(Company::Title);
        }
        if !self.read_moves(line, &clause, company) && company != Some(Company::Title) {
            self.remarks
                .extend(remark(&clause, tokens).map(|remark| (line, remark)));
        }
        self.clause = clause;
    }

    /// Takes off a prompt or title that ends in a colon, and the echo of the number of disks.
    fn without_prompt<'t>(&self, tokens: &'t [Token]) -> (&'t [Token], Option<Company>) {
        let Some(colon) = tokens.iter().position(|&token| token == Token::Colon) else {
            return (tokens, None);
        };
        let (prompt, rest) = (&tokens[..colon], &tokens[colon + 1..]);
        let is_title = prompt
            .iter()
            .any(|token| matches!(token, Token::Keyword(Keyword::Disks | Keyword::Hanoi)));
        self.clause_after_echo(prompt, rest, is_title)
            .map_or((tokens, None), |rest| {
                let states_puzzle = prompt
                    .iter()
                    .any(|&token| number(token) == Some(self.disks))
                    && !prompt.contains(&Token::Open);
                (
                    rest,
                    is_title.then_some(if states_puzzle {
                        Company::Title
                    } else {
                        Company::Prompt
                    }),
                )
            })
    }

    /// What follows a prompt, if it is one: known by its words, or by the echo after it.
    fn clause_after_echo<'t>(
        &self,
        prompt: &[Token],
        rest: &'t [Token],
        is_title: bool,
    ) -> Option<&'t [Token]> {
        let may_echo =
            self.entries.is_empty() && rest.first().copied().and_then(number) == Some(self.disks);
        let unknown_prompt = matches!(
            rest,
            [_, Token::Word(_) | Token::Keyword(Keyword::Move), ..]
        ) && count_values(prompt) == 0;
        if may_echo && count_values(rest) >= 3 && (is_title || unknown_prompt && self.disks > 1) {
            Some(&rest[1..])
        } else {
            is_title.then_some(rest)
        }
    }

    fn apply_columns(&self, clause: &mut Clause) {
        let last_cell = clause
            .values
            .last()
            .map_or(0, |value| usize::from(value.cell));
        let by_order = last_cell == 0 && clause.values.len() == self.columns.len();
        let by_cell = last_cell > 0 && last_cell < self.columns.len() && clause.values.len() >= 2;
        if (by_order || by_cell)
            && clause
                .values
                .iter()
                .all(|value| matches!(value.role, None | Some(Role::Peg | Role::Disk)))
        {
            for (index, value) in clause.values.iter_mut().enumerate() {
                value.role = Some(self.columns[if by_order { index } else { value.cell.into() }]);
            }
        }
    }

    /// Whether the clause is one move or several, and nothing else.
    fn read_moves(&mut self, line: u32, clause: &Clause, company: Option<Company>) -> bool {
        let (values, before) = (&clause.values[..], self.entries.len());
        if values.len() < 2 {
            return false;
        }
        if self.add(line, values, clause, company) {
            return true;
        }
        // One line may hold the count and then the moves, or the moves and then the count.
        let counted = [
            (values[0], &values[1..]),
            (values[values.len() - 1], &values[..values.len() - 1]),
        ];
        counted
            .into_iter()
            .filter(|_| values.len() > 6)
            .any(|(count, moves)| {
                let is_count = self.add(line, moves, clause, company)
                    && count.number() == Some((self.entries.len() - before) as u32);
                self.entries
                    .truncate(if is_count { usize::MAX } else { before });
                is_count
            })
    }

    fn add(
        &mut self,
        line: u32,
        values: &[Value],
        clause: &Clause,
        company: Option<Company>,
    ) -> bool {
        let groups = if values.len() < 4 {
            Vec::new()
        } else {
            statement::split(values, self.pegs)
        };
        let groups = if groups.is_empty() {
            &[values][..]
        } else {
            &groups
        };
        let before = self.entries.len();
        let is_prose =
            clause.unknown_words >= 2 && !clause.has(Keyword::Move) && !clause.has(Keyword::Disk);
        for group in groups {
            let statement = Statement::new(group)
                .filter(|statement| statement.from.is_some() || !clause.has(Keyword::From));
            let Some(statement) =
                statement.filter(|statement| statement.directed || !clause.has(Keyword::Time))
            else {
                self.entries.truncate(before);
                return false;
            };
            let style = match clause.unknown_words {
                _ if statement.directed => Style::Directed,
                0 if clause.packed && values[0].number().is_some() && groups.len() == 1 => {
                    Style::Packed
                }
                0 if group
                    .iter()
                    .filter(|value| value.number().is_none())
                    .count()
                    != 1 =>
                {
                    Style::Bare
                }
                _ => Style::Worded,
            };
            let (company, wording) = match groups.len() {
                1 => (
                    company.unwrap_or(if is_prose {
                        Company::Prose
                    } else {
                        Company::Plain
                    }),
                    clause.wording,
                ),
                _ => (
                    Company::Plain,
                    hash(
                        group[1..]
                            .iter()
                            .fold(0, |sum, value| hash((sum, value.gap))),
                    ),
                ),
            };
            self.entries.push(Entry {
                line,
                statement,
                style,
                company,
                wording: wording as u16,
            });
        }
        true
    }
}

/// What there is to say of a clause that has no move.
fn remark(clause: &Clause, tokens: &[Token]) -> Option<Remark> {
    let has_role = |role| clause.values.iter().any(|value| value.role == Some(role));
    let about_moving = clause.has(Keyword::Move) || clause.has(Keyword::Disk);
    let joins_words = matches!(tokens, [.., Token::Word(_), Token::Arrow, Token::Word(_)])
        && clause.unknown_words == 2;
    let is_broken = clause.has(Keyword::From)
        && clause.has(Keyword::To)
        && (about_moving && !clause.values.is_empty()
            || has_role(Role::From)
            || has_role(Role::To)
            || clause.has(Keyword::Move) && clause.unknown_words >= 2)
        || clause.has_arrow
            && (!clause.values.is_empty() && clause.unknown_words <= 1 || joins_words)
        || about_moving && (has_role(Role::From) || has_role(Role::To))
        || clause.has(Keyword::Move) && has_role(Role::Disk);
    let worded = clause.unknown_words > 0;
    match *clause.values {
        _ if clause.total.is_some() && clause.values.is_empty() => None,
        _ if is_broken => Some(Remark::Broken),
        _ if clause.has(Keyword::Time) => None,
        [] => None,
        [
            Value {
                symbol: Symbol::Number(value),
                role: None,
                before_colon: false,
                ..
            },
        ] => {
            let ends_line = tokens.last().copied().and_then(number).is_some();
            let labelled = tokens.contains(&Token::Colon);
            match (worded || labelled, ends_line && labelled) {
                (true, false) => {
                    (!matches!(tokens[0], Token::Word(_))).then_some(Remark::Stray { worded })
                }
                _ => Some(Remark::Number { value, labelled }),
            }
        }
        [_] if tokens.len() > 1 || clause.values[0].role.is_some() => None,
        _ => Some(Remark::Stray { worded }),
    }
}

/// The roles of a table's columns, if this is its heading.
fn heading(tokens: &[Token]) -> Option<Vec<Role>> {
    let is_data = |token: &Token| {
        matches!(token, Token::Arrow | Token::Symbol(_)) && Role::of(*token).is_none()
    };
    let is_filler = |token: &&Token| matches!(token, Token::Keyword(Keyword::Peg));
    if tokens.iter().any(is_data) {
        return None;
    }
    let role = |cell: &[Token]| {
        let role = cell.iter().find_map(|&token| Role::of(token));
        role.filter(|&role| {
            role == Role::Disk || !cell.iter().any(|token| matches!(token, Token::Word(_)))
        })
        .unwrap_or(Role::Other)
    };
    let columns: Vec<Role> = match tokens.contains(&Token::Comma) {
        true => tokens
            .split(|&token| token == Token::Comma)
            .map(role)
            .collect(),
        false => tokens
            .iter()
            .filter(|token| !is_filler(token))
            .map(|&token| role(&[token]))
            .collect(),
    };
    let once = |wanted| columns.iter().filter(|&&role| role == wanted).count() == 1;
    (once(Role::From) && once(Role::To)).then_some(columns)
}

fn count_values(tokens: &[Token]) -> usize {
    let is_label = |pair: &[Token]| {
        Role::of(pair[0]).is_some() && matches!(pair, [Token::Symbol(_), Token::Colon])
    };
    let values = tokens
        .iter()
        .filter(|token| matches!(token, Token::Symbol(_) | Token::Twin([b'0'..=b'9', _])));
    values.count() - tokens.windows(2).filter(|pair| is_label(pair)).count()
}

fn number(token: Token) -> Option<u32> {
    match token {
        Token::Symbol(Symbol::Number(number)) => Some(number),
        Token::Twin([tens @ b'0'..=b'9', units]) => {
            Some(u32::from((tens - b'0') * 10 + units - b'0'))
        }
        _ => None,
    }
}
