//! The solver's procedure as text, written from the steps that it really takes.

use crate::puzzle::{Activation, Call, Step};
use crate::{PegId, Rules, Trace};

pub(super) const HEADING: &str = "hanoi(n, start, end, temp):";

/// The procedure of one trace. Under other rules than classic it has a second body, for calls
/// between pegs that the rules do not connect.
pub(super) struct Listing {
    rules: Rules,
    pegs: u8,
    direct: Vec<String>,
    roundabout: Vec<String>,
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
        let lines = |connected: bool| {
            let ends = [(0, 1), (0, 2)].map(|(from, to)| (PegId::at(from), PegId::at(to)));
            let (from, to) = ends[usize::from(!connected)];
            let sample = Call::tower(9, from, to, pegs);
            let body = sample.body(rules).into_iter().enumerate();
            let lines = body.map(|(index, step)| line(sample, index, step));
            std::iter::once(String::clone(&base_case))
                .chain(lines)
                .collect()
        };
        Self {
            rules,
            pegs,
            direct: lines(true),
            roundabout: lines(false),
        }
    }

    /// The lines of the body that `call` runs.
    pub fn lines(&self, call: Call) -> &[String] {
        if self.rules.connect(call.from, call.to, self.pegs) {
            &self.direct
        } else {
            &self.roundabout
        }
    }

    pub fn all_lines(&self) -> impl Iterator<Item = &String> {
        self.direct.iter().chain(&self.roundabout)
    }

    pub fn most_lines(&self) -> usize {
        self.direct.len().max(self.roundabout.len())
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
