//! Taking a list's lines through the stages, and each distinct line only once.

use rustc_hash::FxHashMap;

use super::brackets::Brackets;
use super::list::List;
use super::piece::{Entry, PieceReader};
use super::token::Lexer;
use crate::Position;

const MOST_REMEMBERED_LINES: usize = 1 << 14;
const LONGEST_REMEMBERED_LINE: usize = 256;

pub(super) struct Reader {
    start: Position,
    lexer: Lexer,
    brackets: Brackets,
    pieces: PieceReader,
    /// The one move, or nothing, that a line held. A million moves have only a few hundred forms.
    known: FxHashMap<Vec<u8>, Option<Entry>>,
    form: Vec<u8>,
}

impl Reader {
    pub fn new(start: Position, peg_names: &[String]) -> Self {
        Self {
            start,
            lexer: Lexer::new(peg_names),
            brackets: Brackets::default(),
            pieces: PieceReader::new(&start),
            known: FxHashMap::default(),
            form: Vec::new(),
        }
    }

    pub fn read(&mut self, number: u32, line: &[u8]) {
        // Before the first move, and inside a bracket, a line's meaning depends on those around it.
        let stands_alone = self.brackets.is_idle()
            && !self.pieces.entries.is_empty()
            && line.len() <= LONGEST_REMEMBERED_LINE;
        if stands_alone {
            write_form(line, &mut self.form);
            if let Some(known) = self.known.get(&self.form) {
                return self.pieces.entries.extend(known.map(|entry| Entry {
                    line: number,
                    ..entry
                }));
            }
        }
        let (entries, remarks) = (self.pieces.entries.len(), self.pieces.remarks.len());
        let line = String::from_utf8_lossy(line);
        if !is_own_remark(&line) {
            let tokens = self.lexer.tokenize(&line);
            self.brackets.regroup(number, tokens, &mut |number, piece| {
                self.pieces.read(number, piece)
            });
        }
        let found = &self.pieces.entries[entries..];
        let is_simple =
            found.len() <= 1 && self.pieces.remarks.len() == remarks && self.brackets.is_idle();
        if stands_alone && is_simple && self.known.len() < MOST_REMEMBERED_LINES {
            self.known.insert(self.form.clone(), found.first().copied());
        }
    }

    pub fn finish(mut self) -> List {
        self.brackets
            .release(&mut |number, piece| self.pieces.read(number, piece));
        List::new(self.pieces.entries, self.pieces.remarks, &self.start)
    }
}

/// The line with every number from 1000 up made the same. Such a number is no peg and no disk.
fn write_form(line: &[u8], form: &mut Vec<u8>) {
    form.clear();
    let mut significant = 0;
    for &byte in line {
        significant = match byte {
            b'0' if significant == 0 => 0,
            b'0'..=b'9' => significant + 1,
            _ => 0,
        };
        match significant {
            0..4 => form.push(byte),
            4 => {
                form.truncate(form.len() - 3);
                form.extend(b"1000");
            }
            _ => {}
        }
    }
}

/// The header of a recorded game, and a call in a call trace.
fn is_own_remark(line: &str) -> bool {
    line.starts_with("# hanoi --")
        || line.trim_start().starts_with("hanoi(n=") && line.ends_with(')')
}
