//! The solver's procedure as text, written from the steps that it really takes.

use crate::puzzle::{Activation, Call, Step};
use crate::{PegId, Rules, Trace};

pub(super) const HEADING: &str = "hanoi(n, start, end, temp):";

/// The procedure of one trace.
pub(super) struct Listing {
    rules: Rules,
    /// The textbook's three steps.
    usual: Vec<String>,
    /// The body for a call with more pegs, or between pegs that the rules do not connect.
    other: Vec<String>,
}

impl Listing {
    pub fn new(trace: &Trace) -> Self {
        let (rules, pegs) = (trace.puzzle().rules(), trace.puzzle().start().peg_count());
        let base_case = match (trace.tallest_block(), pegs, rules) {
            (1, _, Rules::Classic) => "if n = 1: move it to end; return".into(),
            (1, _, _) => "if n = 0: return".into(),
            (block, 3, _) => format!("if n = {block}: move the block; return"),
            _ => "if n = 1 or too deep: move; return".into(),
        };
        // Any tower of a few disks takes the same steps. All rules connect peg 1 to 2, and only classic to 3.
        let lines = |to: u8, pegs: u8| {
            let sample = Call::tower(9, PegId::at(0), PegId::at(to), pegs);
            let body = sample.body(rules).into_iter().enumerate();
            let lines = body.map(|(index, step)| line(sample, index, step));
            std::iter::once(String::clone(&base_case))
                .chain(lines)
                .collect()
        };
        Self {
            rules,
            usual: lines(1, 3),
            other: lines(2, pegs),
        }
    }

    /// The lines of the body that `call` runs.
    pub fn lines(&self, call: Call) -> &[String] {
        let is_usual = call.peg_count() == 3 && self.rules.connect(call.from, call.to, 3);
        if is_usual { &self.usual } else { &self.other }
    }

    pub fn all_lines(&self) -> impl Iterator<Item = &String> {
        self.usual.iter().chain(&self.other)
    }

    pub fn most_lines(&self) -> usize {
        self.other.len()
    }

    /// The index of the line that a call is at.
    pub fn line_of(&self, Activation { call, step }: Activation) -> usize {
        let base_case = call.is_block() || (call.count == 1 && self.rules == Rules::Classic);
        if base_case { 0 } else { step + 1 }
    }
}

fn line(caller: Call, index: usize, step: Step) -> String {
    let role = |peg: PegId| match peg {
        _ if peg == caller.from => "start",
        _ if peg == caller.to => "end",
        _ => "temp",
    };
    match step {
        Step::Move(made) => format!(
            "move disk n from {} to {}",
            role(made.from()),
            role(made.to())
        ),
        Step::Call(call) => {
            let (from, to) = (role(call.from), role(call.to));
            match (caller.peg_count(), index) {
                (3, _) => format!("hanoi(n−1, {from}, {to}, {})", role(call.temp())),
                (_, 1) => format!("hanoi(n−k, {from}, {to}, …)"),
                _ => format!("hanoi(k, {from}, {to}, …)"),
            }
        }
    }
}
