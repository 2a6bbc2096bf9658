//! How long each call is, so that a walk can pass over it without entering.

use std::ops::Add;

use rustc_hash::FxHashMap;

use super::{Action, Call, Rules};

/// What an action comes to, with all that it calls.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Length {
    pub moves: u128,
    /// The moves, with each block counted as all that it stands for.
    pub single_moves: u128,
    pub calls: u128,
    /// The calls for no disks, which are not among `calls`.
    pub empty_calls: u128,
}

impl Add for Length {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            moves: self.moves + other.moves,
            single_moves: self.single_moves + other.single_moves,
            calls: self.calls + other.calls,
            empty_calls: self.empty_calls + other.empty_calls,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Lengths {
    rules: Rules,
    by_shape: FxHashMap<[u8; 4], Length>,
}

impl Lengths {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            by_shape: FxHashMap::default(),
        }
    }

    /// Works out the length of an action and of every call inside it.
    pub fn learn(&mut self, action: Action) -> Length {
        if let Action::Call(call) = action
            && !self.by_shape.contains_key(&self.shape(call))
        {
            let itself = Length {
                calls: (call.count > 0).into(),
                empty_calls: (call.count == 0).into(),
                ..Length::default()
            };
            let body = call.body(self.rules).into_iter();
            let mut length = body.map(|inner| self.learn(inner)).fold(itself, Add::add);
            if call.is_block() {
                length.single_moves = self.learn(Action::Call(call.to_depth(u8::MAX))).moves;
            }
            self.by_shape.insert(self.shape(call), length);
        }
        self.of(action)
    }

    /// The length of an action that has been learnt.
    pub fn of(&self, action: Action) -> Length {
        match action {
            Action::Call(call) => self.by_shape[&self.shape(call)],
            Action::Move(_) => Length {
                moves: 1,
                single_moves: 1,
                ..Length::default()
            },
        }
    }

    /// The most disks that any learnt call moves at once.
    pub fn tallest_block(&self) -> u8 {
        let blocks = self.by_shape.keys().filter(|&&[_, levels, ..]| levels == 0);
        blocks.map(|&[count, ..]| count).fold(1, u8::max)
    }

    /// All that a call's length depends on.
    fn shape(&self, call: Call) -> [u8; 4] {
        let levels = call.levels.min(call.count);
        match self.rules {
            Rules::Classic => [call.count, levels, call.peg_count(), 0],
            _ => [call.count, levels, call.from.number(), call.to.number()],
        }
    }
}
