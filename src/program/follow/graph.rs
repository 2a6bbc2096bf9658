//! The calls of a right function, each distinct one once, so that 64 disks take little room.

use rustc_hash::FxHashMap;

use super::evaluator::Evaluator;
use super::playthrough::{self, PROVING_SIZE};
use super::recursion::Recursion;
use super::step::{ASIDE, BACK_ON_TOP, Invocation, Step, StepKind};
use crate::puzzle::{Call, CallNode, CallStep, Calls, MAX_DISKS};

pub fn calls(recursion: Evaluator, root: Call, base: Option<u8>) -> Calls {
    // A return value that never changes is a status code, and is not shown.
    let shows_returns =
        matches!(recursion.returns, [_, _, two @ Some(_), three, ..] if two != three);
    let mut graph = Graph {
        recursion,
        shows_returns,
        base,
        calls: Calls::default(),
        known: FxHashMap::default(),
    };
    let count = root.count.into();
    let pegs = [root.from, root.to, root.temp()].map(|peg| peg.index() as i32);
    let root = graph.add(Invocation { count, pegs }, root.levels);
    graph.calls.begin_with(root);
    graph.calls
}

struct Graph<'a> {
    recursion: Evaluator<'a>,
    shows_returns: bool,
    base: Option<u8>,
    calls: Calls,
    known: FxHashMap<(Invocation, u8), usize>,
}

impl Graph<'_> {
    /// `levels` is how much deeper it may go before a tower moves as one block.
    fn add(&mut self, call: Invocation, levels: u8) -> usize {
        let key = (call, levels.min(call.count.clamp(0, MAX_DISKS.into()) as u8));
        if let Some(&index) = self.known.get(&key) {
            return index;
        }
        let body = self.recursion.body(call);
        let mut node = CallNode::new(call.count, call.pegs.map(playthrough::peg));
        node.returns = body.returns.filter(|_| self.shows_returns);
        if levels == 0 && call.count > 1 {
            node.make_block((1 << call.count) - 1);
        } else {
            for Step { kind, site, .. } in self.distinct_steps(call) {
                let callee = match kind {
                    StepKind::Call(inner) => Some(self.add(inner, levels.saturating_sub(1))),
                    StepKind::Move { .. } => None,
                };
                node.steps.push(CallStep { line: site.line, callee });
            }
            node.return_line =
                body.base_return().filter(|_| node.steps.iter().all(|step| step.callee.is_none()));
            node.entry_line = body.guard.filter(|_| node.steps.is_empty());
        }
        let index = self.calls.add(node);
        self.known.insert(key, index);
        index
    }

    fn distinct_steps(&self, call: Invocation) -> Vec<Step> {
        let mut steps = self.recursion.body(call).distinct_steps();
        match (self.base, call.count) {
            (Some(0), 0) => steps.clear(),
            (Some(base), 1) => {
                steps.retain(|step| step.call().is_none());
                let general =
                    self.recursion.body(Invocation { count: PROVING_SIZE.into(), ..call });
                if let (0, [first, .., last]) = (base, &general.calls().collect::<Vec<_>>()[..]) {
                    steps.insert(0, Step::new(StepKind::Call(call.inner(0, ASIDE)), first.site));
                    steps.push(Step::new(StepKind::Call(call.inner(0, BACK_ON_TOP)), last.site));
                }
            }
            _ => {}
        }
        steps
    }
}
