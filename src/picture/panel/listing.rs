//! The procedure as lines of text, and which of them each call is at.

use crate::code::{Characters, Fold, Role, TokenKind};
use crate::language::Phrase;
use crate::puzzle::{Action, Call, CallNode, PegId, Rules};
use crate::story::{Activation, Narrator};

pub(super) struct Listing {
    /// Each with its number. The first is the heading.
    pub lines: Vec<(usize, Characters)>,
    /// `None` for somebody's own code, whose steps know their lines.
    procedure: Option<Procedure>,
    /// How many lines of a notebook are above the function's cell, which numbers its own.
    lines_above: usize,
}

/// The numbers of the lines in the built-in solver's procedure.
struct Procedure {
    rules: Rules,
    base: i32,
    /// The first of the textbook's three actions, and the first action of the other body.
    usual_at: usize,
    other_at: usize,
}

const BASE_CASE_AT: usize = 1;

impl Procedure {
    fn is_usual(&self, call: &CallNode) -> bool {
        let ends = call.pegs[0].zip(call.pegs[1]);
        call.open_pegs == 3 && ends.is_some_and(|(from, to)| self.rules.connect(from, to, 3))
    }
}

impl Listing {
    pub fn new(narrator: &Narrator, root: &CallNode, fold: Fold) -> Self {
        match &narrator.code {
            Some(code) => {
                let lines_above = code.excerpt.first_line - code.place.line;
                let lines = code.excerpt.folded(fold).into_iter();
                let lines = lines.map(|(number, line)| (number - lines_above, line)).collect();
                Self { lines, procedure: None, lines_above }
            }
            None => Self::in_words(narrator, root),
        }
    }

    pub fn is_code(&self) -> bool {
        self.procedure.is_none()
    }

    pub fn last_number(&self) -> usize {
        self.lines.last().map_or(0, |(number, _)| *number)
    }

    /// Writes the procedure from the actions that the solver really takes.
    fn in_words(narrator: &Narrator, root: &CallNode) -> Self {
        let Narrator { phrases, signature, script, .. } = narrator;
        let (rules, pegs) = (script.trace.puzzle().rules(), root.open_pegs);
        let [from, to] = [Role::From, Role::To].map(|role| signature.name_of(role));
        let base_case =
            phrases.say(if script.base == 1 { Phrase::IfOne } else { Phrase::IfNone }, &[to]);
        // Any tower of a few disks takes the same actions. All rules connect peg 1 to 2, and only
        // classic rules connect it to 3.
        let [usual, other] = [(1, 3), (2, pegs)].map(|(to, pegs)| {
            let sample = Call::tower(9, PegId::at(0), PegId::at(to), pegs);
            let actions = sample.body(rules).into_iter().enumerate();
            actions.map(|(index, action)| line(sample, index, action, narrator)).collect::<Vec<_>>()
        });
        let mut lines = vec![signature.spell(|name, _| name.into()) + ":", base_case];
        let mut procedure = Procedure {
            rules,
            base: script.base.into(),
            usual_at: lines.len(),
            other_at: lines.len(),
        };
        // Under adjacent rules, a call between the outer pegs makes only calls like itself.
        if usual == other || rules == Rules::Adjacent && !procedure.is_usual(root) {
            lines.extend(other);
        } else {
            let mut add_branch = |condition: String, actions: &[String]| {
                lines.push(condition);
                lines.extend(actions.iter().map(|action| format!("    {action}")));
                lines.len() - actions.len()
            };
            let condition = if pegs > 3 { Phrase::IfThreePegs } else { Phrase::IfAllowed };
            procedure.usual_at = add_branch(phrases.say(condition, &[from, to]), &usual);
            procedure.other_at = add_branch(phrases.word(Phrase::Else), &other);
        }
        let plain =
            |text: &String| text.chars().map(|character| (character, TokenKind::Name)).collect();
        Self {
            lines: lines.iter().map(plain).enumerate().collect(),
            procedure: Some(procedure),
            lines_above: 0,
        }
    }

    /// The number of the line that a call is at. A call that moves a block is not looked into.
    pub fn number_of(&self, Activation { call, step, .. }: Activation) -> Option<usize> {
        Some(match (step, &self.procedure) {
            (Some(_), _) if call.is_block => return None,
            (None, None) => call.entry_line.map_or(self.lines[0].0, |line| self.number(line)),
            (Some(index), None) => {
                self.number(call.steps.get(index).map(|step| step.line).or(call.return_line)?)
            }
            (None, Some(_)) if call.count > 0 => 0,
            (Some(index), Some(procedure)) if call.count > procedure.base => {
                index
                    + if procedure.is_usual(call) { procedure.usual_at } else { procedure.other_at }
            }
            (_, Some(_)) => BASE_CASE_AT,
        })
    }

    /// The number that a line of the source has here.
    pub fn number(&self, line: usize) -> usize {
        line.saturating_sub(self.lines_above)
    }

    /// The first line that had a byte that is not UTF-8.
    pub fn spoilt_line(&self) -> Option<usize> {
        let is_spoilt =
            |line: &Characters| line.iter().any(|pair| pair.0 == char::REPLACEMENT_CHARACTER);
        self.lines.iter().find(|(_, line)| is_spoilt(line)).map(|(number, _)| *number)
    }

    /// The index of the line with this number, or else of the one above it.
    pub fn index_of(&self, number: usize) -> usize {
        self.lines.partition_point(|(known, _)| *known <= number).saturating_sub(1)
    }
}

fn line(caller: Call, index: usize, action: Action, narrator: &Narrator) -> String {
    let signature = &narrator.signature;
    let name = |peg: PegId| match peg {
        _ if peg == caller.from => signature.name_of(Role::From),
        _ if peg == caller.to => signature.name_of(Role::To),
        _ => signature.name_of(Role::Spare),
    };
    match action {
        Action::Move(made) => {
            narrator.phrases.say(Phrase::MoveLine, &[name(made.from()), name(made.to())])
        }
        Action::Call(call) => signature.spell(|_, role| {
            let argument = match (role, caller.peg_count(), index) {
                (Role::Count, 3, _) => "n−1",
                (Role::Count, _, 1) => "n−k",
                (Role::Count, ..) => "k",
                (Role::From, ..) => name(call.from),
                (Role::To, ..) => name(call.to),
                (Role::Spare, 3, _) => name(call.temp()),
                (Role::Spare, ..) => "…",
            };
            argument.into()
        }),
    }
}
