//! The procedure as lines of text, and which of them each call is at.

use crate::language::Phrase;
use crate::program::{Role, TokenKind};
use crate::puzzle::{Action, Activation, Call, PegId, Rules};
use crate::story::Narrator;

pub(super) struct Listing {
    /// The first is the heading. Each character has the kind of token that it is in.
    pub lines: Vec<Vec<(char, TokenKind)>>,
    pub first_number: usize,
    /// Whether it is the teacher's code, and not a procedure in words.
    pub is_code: bool,
    rules: Rules,
    base: u8,
    /// The index of the base case's line, of each of the textbook's three actions, and of the
    /// first action of the other body.
    base_at: usize,
    usual_at: [usize; 3],
    other_at: usize,
}

impl Listing {
    pub fn new(narrator: &Narrator, root: Call) -> Self {
        let Some(code) = &narrator.code else {
            return Self::in_words(narrator, root);
        };
        let base = narrator.script.base;
        Self {
            lines: code.lines.clone(),
            first_number: code.first_line,
            is_code: true,
            rules: Rules::Classic,
            base,
            base_at: code.base_line(base) - code.first_line,
            usual_at: code.action_lines.map(|line| line - code.first_line),
            other_at: 0,
        }
    }

    /// Writes the procedure from the actions that the solver really takes.
    fn in_words(narrator: &Narrator, root: Call) -> Self {
        let Narrator {
            phrases,
            signature,
            script,
            ..
        } = narrator;
        let (rules, pegs) = (script.trace.puzzle().rules(), root.peg_count());
        let [from, to] = [Role::From, Role::To].map(|role| signature.name_of(role));
        let base_case = phrases.say(
            if script.base == 1 {
                Phrase::IfOne
            } else {
                Phrase::IfNone
            },
            &[to],
        );
        // Any tower of a few disks takes the same actions. All rules connect peg 1 to 2, and only
        // classic rules connect it to 3.
        let [usual, other] = [(1, 3), (2, pegs)].map(|(to, pegs)| {
            let sample = Call::tower(9, PegId::at(0), PegId::at(to), pegs);
            let actions = sample.body(rules).into_iter().enumerate();
            actions
                .map(|(index, action)| line(sample, index, action, narrator))
                .collect::<Vec<_>>()
        });
        let heading = signature.spell(|name, _| name.into()) + ":";
        let mut listing = Self {
            lines: vec![plain(&heading), plain(&base_case)],
            first_number: 0,
            is_code: false,
            base_at: 1,
            rules,
            base: script.base,
            usual_at: [2, 3, 4],
            other_at: 2,
        };
        // Under adjacent rules, a call between the outer pegs makes only calls like itself.
        if usual == other || rules == Rules::Adjacent && !listing.is_usual(root) {
            listing.lines.extend(other.iter().map(|line| plain(line)));
        } else {
            let condition = phrases.say(
                if pegs > 3 {
                    Phrase::IfThreePegs
                } else {
                    Phrase::IfAllowed
                },
                &[from, to],
            );
            let first = listing.add_branch(condition, &usual);
            listing.usual_at = [first, first + 1, first + 2];
            listing.other_at = listing.add_branch(phrases.word(Phrase::Else), &other);
        }
        listing
    }

    /// Returns the index of the branch's first action.
    fn add_branch(&mut self, condition: String, actions: &[String]) -> usize {
        self.lines.push(plain(&condition));
        self.lines
            .extend(actions.iter().map(|action| plain(&format!("    {action}"))));
        self.lines.len() - actions.len()
    }

    fn is_usual(&self, call: Call) -> bool {
        call.peg_count() == 3 && self.rules.connect(call.from, call.to, 3)
    }

    /// The index of the line that a call is at. A call that moves a block is not looked into.
    pub fn line_of(&self, Activation { call, action }: Activation) -> Option<usize> {
        match action {
            None if call.count == 0 => Some(self.base_at),
            None => Some(0),
            Some(_) if call.is_block() => None,
            Some(_) if call.count == self.base => Some(self.base_at),
            Some(index) if self.is_usual(call) => Some(self.usual_at[index]),
            Some(index) => Some(self.other_at + index),
        }
    }
}

fn plain(text: &str) -> Vec<(char, TokenKind)> {
    text.chars()
        .map(|character| (character, TokenKind::Name))
        .collect()
}

fn line(caller: Call, index: usize, action: Action, narrator: &Narrator) -> String {
    let signature = &narrator.signature;
    let name = |peg: PegId| {
        let role = [Role::From, Role::To]
            .into_iter()
            .find(|role| role.peg(caller) == Some(peg));
        signature.name_of(role.unwrap_or(Role::Spare))
    };
    match action {
        Action::Move(made) => narrator
            .phrases
            .say(Phrase::MoveLine, &[name(made.from()), name(made.to())]),
        Action::Call(call) => signature.spell(|_, role| {
            let argument = match (role.peg(call), caller.peg_count(), index) {
                (None, 3, _) => "n−1",
                (None, _, 1) => "n−k",
                (None, ..) => "k",
                (Some(_), 4.., _) if role == Role::Spare => "…",
                (Some(peg), ..) => name(peg),
            };
            argument.into()
        }),
    }
}
