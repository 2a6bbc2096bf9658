//! Cutting the answer into records, each of which holds one move at most.

pub mod pieces;

use std::io;
use std::ops::ControlFlow;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::crash::Crash;
use super::source::{Source, too_large};
use super::tokens::{Kind, Lexer, ListToken, ListTokens};
use crate::puzzle::Position;

/// What records and their forms may cost, in bytes, here and in the later stages.
const MOST_HELD: usize = 360_000_000;
const RECORD_COST: usize = 8;
const FORM_COST: usize = 80;
const MOST_REMEMBERED_LINES: usize = 1 << 15;
const LONGEST_REMEMBERED_LINE: usize = 256;
const TALLEST_BRACKET: usize = 12;

#[derive(Default)]
pub struct Records {
    pub lexer: Lexer,
    /// The distinct records. A million moves have only a few thousand.
    pub forms: Vec<Rc<[ListToken]>>,
    /// The form of each record.
    pub order: Vec<u32>,
    /// How many lines each record comes after the one before.
    pub gaps: Vec<u8>,
    pub crash: Option<Crash>,
    pub has_bad_bytes: bool,
    /// Whether tags left a part of the text out.
    pub has_tags: bool,
}

impl Records {
    pub fn read(source: &mut Source, lexer: Lexer, start: Position) -> io::Result<Self> {
        let mut reader = Reader::default();
        reader.records.lexer = lexer;
        // The empty form fills a gap of more lines than a byte can count.
        reader.form(&[]);
        source.lines(|number, line| {
            reader.read(number, line, &start);
            if reader.is_full() {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        })?;
        reader.release(&start);
        if reader.is_full() {
            return Err(too_varied());
        }
        Ok(reader.records)
    }

    pub fn tokens(&self, record: usize) -> &[ListToken] {
        &self.forms[self.order[record] as usize]
    }

    pub fn line(&self, record: usize) -> u32 {
        self.gaps[..=record].iter().map(|&gap| u32::from(gap)).sum()
    }
}

pub fn too_varied() -> io::Error {
    too_large("the list has too many different lines to hold; print only the moves".into())
}

#[derive(Default)]
struct Reader {
    records: Records,
    ids: FxHashMap<Rc<[ListToken]>, u32>,
    cost_of_forms: usize,
    /// The forms of each line that has been seen, so that it is cut only once.
    known: FxHashMap<Vec<u8>, Vec<u32>>,
    key: Vec<u8>,
    last_line: u32,
    /// The lines so far of a bracket that may be one record.
    bracket: Vec<(u32, Vec<ListToken>)>,
    is_thinking: bool,
    has_answered: bool,
}

impl Reader {
    fn is_full(&self) -> bool {
        self.cost_of_forms + RECORD_COST * self.records.order.len() > MOST_HELD
    }

    fn read(&mut self, number: u32, line: &[u8], start: &Position) {
        let may_recur = self.bracket.is_empty() && line.len() <= LONGEST_REMEMBERED_LINE;
        if may_recur {
            write_key(line, &mut self.key);
            let known = std::mem::take(&mut self.known);
            let forms = known.get(&self.key);
            let is_known = forms.map(|forms| self.push(number, forms)).is_some();
            self.known = known;
            if is_known {
                return;
            }
        }
        let text = String::from_utf8_lossy(line);
        self.records.has_bad_bytes |= text.contains(['\u{fffd}', '\0']);
        let tokens = self.records.lexer.tokenize(&text);
        let Records { crash, order, .. } = &mut self.records;
        let is_crash = !self.is_thinking
            && !tokens.is_bare()
            && Crash::note(crash, number, order.len(), &text);
        let last = tokens.last().map(|last| last.kind);
        if may_recur && !tokens.has(&[Kind::Tag]) && last != Some(Kind::Open) {
            let forms = self.add(number, &tokens, start);
            if self.known.len() < MOST_REMEMBERED_LINES && !is_crash {
                self.known.insert(self.key.clone(), forms);
            }
            return;
        }
        for part in tokens.split_inclusive(|token| token.kind == Kind::Tag) {
            match part {
                [text @ .., tag] if tag.kind == Kind::Tag => {
                    self.join(number, text, start);
                    self.release(start);
                    self.obey(*tag);
                }
                [text @ .., open] if open.kind == Kind::Open => {
                    self.join(number, text, start);
                    self.release(start);
                    self.bracket.push((number, vec![*open]));
                }
                _ => self.join(number, part, start),
            }
        }
    }

    /// Drops what is in `<think>` tags, and all that is outside `<answer>` tags.
    fn obey(&mut self, tag: ListToken) {
        let name = self.records.lexer.spelling(tag).to_lowercase();
        let closes = name.starts_with("</");
        let starts_afresh = if name.contains("answer") {
            self.has_answered = if self.is_thinking { self.has_answered } else { closes };
            !self.is_thinking && !closes
        } else if name.contains("br") {
            return;
        } else {
            let was_thinking = std::mem::replace(&mut self.is_thinking, !closes);
            closes && !was_thinking
        };
        self.records.has_tags = true;
        if starts_afresh {
            self.records.order.clear();
            self.records.gaps.clear();
            self.records.crash = None;
            self.last_line = 0;
        }
    }

    /// Joins the lines of a bracket that has one value on each, as indented JSON does.
    fn join(&mut self, number: u32, tokens: &[ListToken], start: &Position) {
        let field = &tokens[tokens.find(&[Kind::Colon]).unwrap_or(0)..];
        let is_field = field.values() + field.count(Kind::Word) <= 1 && !tokens.has(&[Kind::Open]);
        let is_heading = tokens.last().is_some_and(|last| last.kind == Kind::Colon);
        if !is_field || is_heading || !(1..TALLEST_BRACKET).contains(&self.bracket.len()) {
            self.release(start);
            self.add(number, tokens, start);
        } else if tokens.has(&[Kind::Close]) {
            let first_line = self.bracket[0].0;
            let held = self.bracket.drain(..).flat_map(|(_, line)| line);
            let joined: Vec<ListToken> = held.chain(tokens.iter().copied()).collect();
            self.add(first_line, &joined, start);
        } else {
            self.bracket.push((number, tokens.into()));
        }
    }

    fn release(&mut self, start: &Position) {
        for (number, tokens) in std::mem::take(&mut self.bracket) {
            self.add(number, &tokens, start);
        }
    }

    fn add(&mut self, number: u32, tokens: &[ListToken], start: &Position) -> Vec<u32> {
        let mut forms = Vec::new();
        pieces::cut(tokens, start, &mut |piece| forms.push(self.form(piece)));
        self.push(number, &forms);
        forms
    }

    fn form(&mut self, piece: &[ListToken]) -> u32 {
        if let Some(&id) = self.ids.get(piece) {
            return id;
        }
        let id = self.records.forms.len() as u32;
        self.cost_of_forms += FORM_COST + size_of_val(piece);
        self.records.forms.push(piece.into());
        self.ids.insert(self.records.forms[id as usize].clone(), id);
        id
    }

    fn push(&mut self, number: u32, forms: &[u32]) {
        if self.is_thinking || self.has_answered {
            return;
        }
        for &form in forms {
            loop {
                let gap = u8::try_from(number - self.last_line).unwrap_or(u8::MAX);
                self.last_line += u32::from(gap);
                self.records.gaps.push(gap);
                if self.last_line == number {
                    break self.records.order.push(form);
                }
                self.records.order.push(0);
            }
        }
    }
}

/// The line with each number of four digits or more made the same, as its token would be.
fn write_key(line: &[u8], key: &mut Vec<u8>) {
    key.clear();
    let mut significant = 0;
    for &byte in line {
        significant = match byte {
            b'0' if significant == 0 => 0,
            b'0'..=b'9' => significant + 1,
            _ => 0,
        };
        if significant < 4 {
            key.push(byte);
        } else if significant == 4 {
            key.truncate(key.len() - 3);
            key.extend(b"1000");
        }
    }
}

#[cfg(test)]
impl Records {
    pub fn of(text: &str, start: Position) -> Self {
        let mut source = Source::read(text.as_bytes()).unwrap();
        Self::read(&mut source, Lexer::new(&[], 3), start).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::Records;

    /// The line and the values of each record.
    fn records(text: &str) -> Vec<String> {
        let records = Records::of(text, "2,1//".parse().unwrap());
        let describe = |record: usize| {
            let values = records.tokens(record).iter().filter(|token| token.is_value());
            let values: String = values.map(|&token| records.lexer.spelling(token)).collect();
            format!("{}:{values}", records.line(record))
        };
        (0..records.order.len()).map(describe).collect()
    }

    #[test]
    fn a_line_of_moves_is_cut_and_a_tall_bracket_is_joined() {
        assert_eq!(records("A->B, A->C, B->C"), ["1:AB", "1:AC", "1:BC"]);
        assert_eq!(records("[\n1,\n3\n]"), ["1:13"]);
    }

    #[test]
    fn thoughts_are_left_out() {
        assert_eq!(records("<think>\nA->C\n</think>\nA->B"), ["4:AB"]);
    }
}
