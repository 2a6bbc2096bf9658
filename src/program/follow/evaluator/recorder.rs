//! Putting together the body of one call, from what its statements mention.

use super::mention::{self, Mention, NamedPeg};
use super::moves;
use crate::code::Role;
use crate::program::follow::guess::{Guess, Unknown};
use crate::program::follow::recursion::Body;
use crate::program::follow::step::{Evidence, Step, StepKind};
use crate::program::read::words::Word;

#[derive(Clone, Default)]
pub(super) struct Recorder {
    pub body: Body,
    /// The object of a method, if it is a peg. A statement names it without a word.
    pub this: Option<NamedPeg>,
    /// The line that is being worked out.
    pub line: usize,
    /// A guess that all later steps depend on, because an earlier `return` may have run.
    pub premise: Option<Guess>,
    /// What statements with one peg each have mentioned since the last call. A pop and a push join.
    pub pieces: Vec<Mention>,
    /// The first line that speaks of pegs, but was not read as a move.
    unread: Option<Guess>,
}

impl Recorder {
    pub fn guess(&mut self, guess: impl Into<Option<Guess>>) {
        self.body.guess = self.body.guess.or(guess.into());
    }

    pub fn pass_over(&mut self) {
        self.unread.get_or_insert(Unknown::Move.on(self.line));
    }

    /// Returns the call's index among the calls.
    pub fn call(&mut self, step: Step) -> usize {
        self.join_pieces();
        self.body.steps.push(step.under_guess(self.premise));
        self.body.calls().count() - 1
    }

    /// A move that stands before a call in one expression is made before it.
    pub fn statement(&mut self, mentions: &[Mention]) {
        self.check_results(mentions);
        for part in mentions.split_inclusive(|mention| matches!(mention, Mention::Result(_, true)))
        {
            let moves = self.moves_in(part);
            let calls =
                (0..self.body.steps.len()).filter(|&at| self.body.steps[at].call().is_some());
            let at = match part.last() {
                Some(&Mention::Result(index, true)) => calls.take(index + 1).last(),
                _ => None,
            };
            let at = at.unwrap_or(self.body.steps.len());
            self.body.steps.splice(at..at, moves);
        }
    }

    /// Records a guess if the result of a call may be lazy, or joined out of order.
    fn check_results(&mut self, mentions: &[Mention]) {
        if mentions.iter().any(|mention| matches!(mention, Mention::Result(_, true))) {
            self.guess(
                mentions.iter().find_map(|mention| mention.guess().or(mention.unknown_call())),
            );
        }
        let ends_on_move = self.body.steps.last().is_some_and(|last| last.call().is_none());
        if ends_on_move
            && mentions.iter().any(|mention| matches!(mention, Mention::Result(1.., false)))
        {
            self.guess(Unknown::Joining.on(self.line));
        }
    }

    /// Handles a `return`. If it joins moves with the calls' results, that order is the moves'
    /// order.
    pub fn returned(&mut self, mentions: &[Mention]) {
        let has_move = mention::pegs(mentions).len() == 2
            || mentions.iter().any(|mention| mention.made().is_some());
        if !has_move || !mentions.iter().any(Mention::is_result) {
            return self.statement(mentions);
        }
        let calls: Vec<Step> = self.body.calls().copied().collect();
        self.body.steps.clear();
        self.check_results(mentions);
        for part in mentions.split_inclusive(Mention::is_result) {
            // A fourth mention may end a second move, or the first in other words.
            if let Some(fourth) = part.iter().filter_map(Mention::peg).nth(3) {
                self.body.lose(fourth.site.line);
            }
            let moves = self.moves_in(part);
            self.body.steps.extend(moves);
            if let Some(&Mention::Result(index, _)) = part.last() {
                self.body.steps.extend(calls.get(index));
            }
        }
    }

    fn moves_in(&mut self, mentions: &[Mention]) -> Vec<Step> {
        let guess = mentions.iter().find_map(Mention::guess);
        let made = mentions.iter().filter_map(Mention::made);
        let mut moves: Vec<Step> = made.map(|step| step.under_guess(guess)).collect();
        let peg_count = mention::pegs(mentions).len();
        match moves::read(mentions) {
            Some(step) => moves.push(step),
            None if peg_count > 1 => self.pass_over(),
            None => {
                if peg_count == 1 || moves::has_direction(mentions) {
                    self.pass_over();
                }
                let bears = |mention: &&Mention| peg_count == 1 || mention.guess().is_none();
                self.pieces.extend(mentions.iter().filter(bears));
            }
        }
        moves.into_iter().map(|step| step.under_guess(self.premise)).collect()
    }

    pub fn join_pieces(&mut self) {
        let mut pieces = std::mem::take(&mut self.pieces);
        let named = mention::pegs(&pieces);
        named
            .iter()
            .filter(|peg| peg.action == Some(Role::From))
            .for_each(|peg| self.popped(peg.index));
        let this = self.this.filter(|this| matches!(named[..], [only] if only.place != this.place));
        if let Some(this) = this {
            pieces.insert(0, Mention::Peg(NamedPeg { site: named[0].site, ..this }));
        }
        // Three statements that each show a peg move nothing, unless two are a pop and a push.
        if named.len() > 2 {
            pieces.retain(|piece| piece.peg().is_some_and(|peg| peg.action.is_some()));
        }
        if let Some(mut step) = moves::read(&pieces) {
            // Two separate statements are weak evidence of a move.
            if step.evidence == Evidence::Ordered
                && !pieces.iter().any(|piece| piece.is(Word::Link(Role::To)))
            {
                step = step.under_guess(Some(Unknown::Move.on(step.site.line)));
                step.evidence = Evidence::Vague;
            }
            self.body.steps.push(step.under_guess(self.premise));
        }
    }

    /// Settles the guess on a `b.push(a.top())`, once an `a.pop()` is seen beside it.
    fn popped(&mut self, peg: i32) {
        for step in self.body.steps.iter_mut().rev().take_while(|step| step.call().is_none()) {
            let leaves_it =
                matches!(step.kind, StepKind::Move { pegs: [from, _], .. } if from == peg);
            if leaves_it && step.guess.take_if(|guess| guess.reason == Unknown::Taking).is_some() {
                step.evidence = Evidence::Shown;
            }
        }
    }

    /// The body of the recursive function, whose call may have no move of its own to make.
    pub fn finish(mut self, needs_move: bool) -> Body {
        let least = if needs_move { Evidence::Vague } else { Evidence::Guessed };
        let mut dropped = self.keep_best_moves(least);
        dropped.retain(|step| step.evidence > Evidence::Vague);
        let doubt = |step: &Step| step.guess.unwrap_or(Unknown::Move.on(step.site.line));
        self.guess(dropped.first().map(doubt));
        self.guess(self.body.steps.iter().find_map(|step| step.guess));
        if needs_move && self.body.moves().next().is_none() {
            self.guess(self.unread);
        }
        self.body
    }

    /// A helper may do much else with its pegs, so a lesser move is dropped without a guess, unless
    /// it is lesser only by a test.
    pub fn finish_helper(mut self) -> Body {
        let dropped = self.keep_best_moves(Evidence::Guessed);
        let mut guesses = dropped.iter().filter_map(|step| step.guess);
        self.guess(guesses.find(|guess| guess.reason == Unknown::Test));
        self.body
    }

    /// Keeps the moves with the best evidence, and any repeat of one of those. Returns the rest.
    fn keep_best_moves(&mut self, least: Evidence) -> Vec<Step> {
        self.join_pieces();
        let best = self.body.moves().map(|step| step.evidence).fold(least, Evidence::max);
        let mut dropped = Vec::new();
        for stretch in
            std::mem::take(&mut self.body.steps).split_inclusive(|step| step.call().is_some())
        {
            for &step in stretch {
                let is_better =
                    |other: &&Step| other.evidence == best && other.pegs() == step.pegs();
                match stretch.iter().find(is_better) {
                    _ if step.call().is_some() || step.evidence == best => {
                        self.body.steps.push(step)
                    }
                    Some(same) if step.evidence > Evidence::Vague => {
                        self.body.steps.push(Step { evidence: best, guess: same.guess, ..step });
                    }
                    _ => dropped.push(step),
                }
            }
        }
        dropped
    }
}
