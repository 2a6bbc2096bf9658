//! One call in progress: its variables, and the value of each expression in it.

use super::Evaluator;
use super::by_name::NamedCall;
use super::mention::{self, Mention};
use super::recorder::Recorder;
use super::value::{Origin, Value};
use crate::code::Role;
use crate::program::follow::guess::{Guess, Unknown};
use crate::program::follow::mistake::{Fix, Mistake};
use crate::program::follow::step::Invocation;
use crate::program::read::function::Function;
use crate::program::read::syntax::{Expr, Operator, Site, Slip};
use crate::program::read::words::{Verb, Word, role_by_name};

/// An early `return`, with its value.
pub(super) struct Leaving(pub Value);

pub(super) type Flow = Result<Value, Leaving>;

/// One call in progress, of the function or of a helper.
#[derive(Clone)]
pub(super) struct Scope<'a> {
    pub evaluator: &'a Evaluator<'a>,
    pub call: Invocation,
    /// How many helpers deep it is.
    pub depth: usize,
    pub variables: Vec<(&'a str, Value)>,
    /// The variables from which this statement read a whole move. They are cleared after it.
    pub spent: Vec<usize>,
    pub is_testing: bool,
    pub recorder: Recorder,
}

impl<'a> Scope<'a> {
    pub fn new(evaluator: &'a Evaluator<'a>, call: Invocation, depth: usize) -> Self {
        let (variables, spent, recorder) = Default::default();
        Self { evaluator, call, depth, variables, spent, is_testing: false, recorder }
    }

    /// PHP writes `$` in a name, and its strings do too.
    fn slot(&self, name: &str) -> Option<usize> {
        let bare = |name| str::trim_start_matches(name, '$');
        self.variables.iter().rposition(|(known, _)| bare(known) == bare(name))
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.slot(name).map(|slot| &self.variables[slot].1)
    }

    pub fn set(&mut self, name: &'a str, mut value: Value) {
        value.has_effect = false;
        for mention in &mut value.mentions {
            if let Mention::Result(_, is_fresh) = mention {
                *is_fresh = false;
            }
        }
        match self.slot(name) {
            Some(slot) => self.variables[slot].1 = value,
            None => self.variables.push((name, value)),
        }
    }

    /// A variable that has another number in `other` is no longer known.
    pub fn forget_differences(&mut self, other: &Self, guess: Guess) {
        for (name, value) in &mut self.variables {
            if value.number == other.get(name).and_then(|value| value.number) {
                continue;
            } else if self.depth == 0 && self.evaluator.roles.has(name) {
                self.recorder.guess(guess);
            } else {
                value.number = None;
                if value.origin != Origin::Literal {
                    value.add_guess(guess);
                }
            }
        }
    }

    pub fn run(&mut self, function: &'a Function) -> Value {
        self.recorder.this = self.get(&function.receiver).and_then(|this| this.pegs().pop());
        let (Ok(mut result) | Err(Leaving(mut result))) =
            function.body.as_ref().map_or(Ok(Value::default()), |body| self.value(body));
        self.recorder.returned(&result.mentions);
        result.number.take_if(|_| self.recorder.premise.is_some());
        result
    }

    /// Records any move in a value that is printed, stored or dropped.
    pub fn emit(&mut self, value: &Value) {
        self.recorder.statement(&value.mentions);
        for slot in std::mem::take(&mut self.spent) {
            if let Some((_, value)) = self.variables.get_mut(slot) {
                value.mentions.retain(Mention::is_result);
            }
        }
    }

    pub fn lose(&mut self, line: usize) -> Leaving {
        self.recorder.body.lose(line);
        Leaving(Value::default())
    }

    pub fn value(&mut self, expr: &'a Expr) -> Flow {
        let Evaluator { fuel, roles, function, .. } = self.evaluator;
        fuel.set(fuel.get().checked_sub(1).ok_or_else(|| self.lose(*function.lines.start()))?);
        Ok(match expr {
            Expr::Nothing | Expr::NoSemicolon(_) => Value::default(),
            Expr::Unread(site) => Value::of(Mention::Guess(Unknown::Token.on(site.line))),
            Expr::Number(number) => Value::number(*number, Origin::Literal),
            Expr::Letter(letter) => Value::letter(*letter),
            Expr::Name(name, site) => self.read(name, *site),
            Expr::Text(words) => Value::text(words),
            Expr::Hole(index) => Value::of(Mention::Hole(*index)),
            Expr::Row(parts) => Value::list(self.values(parts)?),
            Expr::Labelled(label, value) => {
                let role = role_by_name(label).filter(|&role| role != Role::Count);
                let cue = role.map(|role| Value::of(Mention::Word(Word::Cue(role))));
                Value::row(cue.into_iter().chain([self.value(value)?]).collect())
            }
            Expr::Not(value) => {
                let value = self.truth(value)?;
                Value { number: value.holds().map(|holds| i128::from(!holds)), ..value }
            }
            Expr::Binary(operator @ (Operator::And | Operator::Or), sides) => {
                self.logic(*operator == Operator::Or, sides)?
            }
            Expr::Binary(Operator::Remainder, sides) if matches!(sides[0], Expr::Row(_)) => {
                let values = if let Expr::Row(tuple) = &sides[1] { tuple } else { &sides[1..] };
                let arguments = [self.values(&sides[..1])?, self.values(values)?].concat();
                NamedCall { name: "format", line: self.recorder.line, receiver: None, arguments }
                    .value()
            }
            Expr::Binary(operator, sides) => {
                self.value(&sides[0])?.operate(*operator, self.value(&sides[1])?, roles.first_peg)
            }
            Expr::Index(parts) => {
                let mut parts = self.values(&parts[..])?;
                parts[0].take_a_part(self.recorder.line);
                Value::row(parts).without_numbers()
            }
            Expr::Call(call) if self.is_own(call) => self.recurse(call)?,
            Expr::Call(call) => self.apply(call)?,
            Expr::Block(statements) => self.block(statements)?,
            Expr::If(parts, site) => self.choose(parts, *site)?,
            Expr::Loop(parts, site) => self.repeat(parts, *site)?,
            Expr::Assign(pairs, site) => self.assign_all(pairs, *site)?,
            Expr::Store(parts) => {
                let (target, value) = (self.value(&parts[0])?, self.value(&parts[1])?);
                self.store(target, value);
                Value::default()
            }
            Expr::Lost(site) => return Err(self.lose(site.line)),
            Expr::Return(value, site) => self.leave(value, *site)?,
            Expr::Suspect(slip, line, readings) => {
                let mistake = match slip {
                    Slip::AssignsInTest => Mistake::AssignsInTest,
                    Slip::StepsCount => Mistake::StepsCount(self.recorder.body.calls().count()),
                    Slip::UnfilledText => Mistake::UnfilledText,
                };
                let is_fixed = self.suspect(Fix::at(*line, mistake));
                self.value(&readings[usize::from(is_fixed)])?
            }
        })
    }

    pub fn values(&mut self, exprs: &'a [Expr]) -> Result<Vec<Value>, Leaving> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    /// Notes what may be a mistake, and returns whether to go on as if it were fixed.
    fn suspect(&mut self, fix: Fix) -> bool {
        self.recorder.body.suspects.push(fix);
        self.evaluator.assumed.is_some_and(|assumed| assumed.covers(fix))
    }

    fn leave(&mut self, value: &'a Expr, site: Site) -> Flow {
        let mut result = self.value(value)?;
        let Evaluator { function, roles, .. } = self.evaluator;
        if self.depth > 0 {
            return Err(Leaving(result));
        } else if self.suspect(Fix::at(site.line, Mistake::EarlyReturn(0))) {
            return Ok(result);
        } else if roles.ignores_results {
            // A list of this call's own lacks the moves of the calls that it made.
            if value.name().is_some_and(|name| function.begins_empty(name)) {
                return Err(self.lose(site.line));
            } else if result.only_states_move()
                && !self.suspect(Fix::at(site.line, Mistake::ReturnsMove))
            {
                result = Value::default();
            }
        }
        self.recorder.body.return_line = Some(site.line);
        Err(Leaving(result))
    }

    fn read(&mut self, name: &str, site: Site) -> Value {
        self.recorder.line = site.line;
        let Some(slot) = self.slot(name) else {
            return match name {
                "true" | "True" => Value::truth(Some(true), Origin::Literal),
                "false" | "False" => Value::truth(Some(false), Origin::Literal),
                // In pseudocode, the words of a move are names.
                _ => Value::of(match Word::of(name) {
                    word @ (Word::Cue(_) | Word::Tower) => Mention::Word(word),
                    _ => Mention::Blank,
                }),
            };
        };
        let mut value = self.variables[slot].1.clone();
        match value.pegs().len() {
            ..2 => mention::mark(&mut value.mentions, |peg| peg.site = site),
            _ => self.spent.push(slot),
        }
        value
    }

    fn block(&mut self, statements: &'a [Expr]) -> Flow {
        let mut last = Value::default();
        for (at, statement) in statements.iter().enumerate() {
            // A list that is built from a call's result, and not kept, loses that call's moves.
            if let [.., Expr::Call(call)] = &statements[..at]
                && Verb::of(&call.name) == Verb::Build
                && !last.has_effect
                && last.mentions.iter().any(Mention::is_result)
            {
                self.recorder.guess(Unknown::Joining.on(call.site.line));
            }
            self.emit(&last);
            // What the compiler may leave out could be anything that follows.
            if let Expr::Unread(site) = statement {
                self.recorder.guess(Unknown::Token.on(site.line));
            }
            last = self.value(statement)?;
        }
        Ok(last)
    }

    fn assign_all(&mut self, pairs: &'a [(String, Expr)], site: Site) -> Flow {
        let values: Result<Vec<Value>, Leaving> =
            pairs.iter().map(|(_, source)| self.value(source)).collect();
        for ((name, source), value) in pairs.iter().zip(values?) {
            let is_parameter = self.depth == 0 && self.evaluator.roles.has(name);
            let change = Mistake::ChangesParameter(self.recorder.body.calls().count());
            if !(is_parameter && self.suspect(Fix::at(site.line, change))) {
                self.assign(name, source, value, site);
            }
        }
        Ok(Value::default())
    }

    fn assign(&mut self, name: &'a str, source: &Expr, mut value: Value, site: Site) {
        let accumulates = source.has(|part| part.name() == Some(name));
        let held_moves = self
            .get(name)
            .is_some_and(|old| old.number.is_none() && old.mentions.iter().any(Mention::is_result));
        let is_prepended = value.has_move()
            && match source {
                Expr::Binary(Operator::Plus, sides) => sides[1].name() == Some(name),
                Expr::Row(parts) => {
                    matches!(&parts[..], [_, .., last] if last.name() == Some(name))
                }
                _ => false,
            };
        if is_prepended || held_moves && !accumulates && self.evaluator.function.returns(name) {
            self.recorder.guess(Unknown::Joining.on(site.line));
        }
        let old = self.get(name).filter(|old| old.origin == Origin::Peg && old.number.is_some());
        if let Some(peg) = old.filter(|_| value.number.is_none()).cloned() {
            // A peg that is a list stays the same peg, whatever is put in it.
            if !accumulates && self.depth == 0 {
                self.recorder.guess(Unknown::Peg.on(site.line));
            }
            return self.store(peg, value);
        } else if value.number.is_none() && (value.has_effect || accumulates) {
            self.emit(&value);
            value.mentions.retain(Mention::is_result);
        } else if value.has_effect || value.pegs().len() > 1 {
            self.recorder.pass_over();
        }
        self.spent.clear();
        self.set(name, value);
    }

    fn store(&mut self, target: Value, value: Value) {
        let is_transfer = target.pegs().len() == 1
            && Value::row(vec![target.clone(), value.clone()]).pegs().len() == 2;
        let target = if is_transfer { target.acting(Role::To) } else { target };
        self.emit(&Value::row(vec![value, target.without_numbers()]));
    }
}
