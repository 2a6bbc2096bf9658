//! Evaluating a call: of the function itself, of a helper, or of something unknown.

use super::Evaluator;
use super::by_name::NamedCall;
use super::mention::Mention;
use super::scope::{Flow, Leaving, Scope};
use super::value::{Origin, Value};
use crate::program::follow::guess::Unknown;
use crate::program::follow::step::{FROM, Invocation, SPARE, Step, StepKind, TO};
use crate::program::read::function::Function;
use crate::program::read::syntax::{Application, Expr};
use crate::program::read::words::{Verb, Word, is_at_the_front};

/// A helper is entered, and so are its own helpers.
const DEEPEST_HELPER: usize = 2;

impl<'a> Scope<'a> {
    /// A call with fewer arguments than the function has roles may be of another of its name.
    pub fn is_own(&self, call: &Application) -> bool {
        let Evaluator { function, roles, .. } = self.evaluator;
        let is_bound = |name: &String| {
            *name == function.receiver || function.bind(call).any(|(bound, _)| bound == name)
        };
        function.is_called_by(call)
            && (roles.pegs.iter().chain([&roles.count]).all(is_bound)
                || self.evaluator.helper(call).is_none())
    }

    pub fn recurse(&mut self, call: &'a Application) -> Flow {
        let Evaluator { function, roles, returns, .. } = self.evaluator;
        let line = call.site.line;
        let mut arguments = Vec::new();
        for (name, argument) in function.bind(call) {
            arguments.push((name, self.value(argument)?));
        }
        arguments
            .extend(self.get(&function.receiver).map(|this| (&*function.receiver, this.clone())));
        let passed = |name: &str| Some(&arguments.iter().find(|(bound, _)| *bound == name)?.1);
        let count = passed(&roles.count).and_then(|count| count.number?.try_into().ok());
        let pegs: Option<Vec<i32>> =
            roles.pegs.iter().map(|name| self.as_peg(passed(name)?, line)).collect();
        let (Some(count), Some(pegs), 0) = (count, pegs, self.depth) else {
            return Err(self.lose(line));
        };
        for (name, value) in
            arguments.iter().filter(|(name, value)| value.has_move() && !roles.has(name))
        {
            // A chain of methods runs from the left, but a list may be added to at either end.
            if *name != function.receiver {
                return Err(self.lose(line));
            }
            self.emit(value);
        }
        let spare = pegs.get(SPARE).copied().unwrap_or(third(pegs[FROM], pegs[TO]));
        let inner = Invocation { count, pegs: [pegs[FROM], pegs[TO], spare] };
        let index = self.recorder.call(Step::new(StepKind::Call(inner), call.site));
        let number = usize::try_from(count).ok().and_then(|count| *returns.get(count)?);
        Ok(Value { number, ..Value::of(Mention::Result(index, true)) })
    }

    /// The peg that a value is. One that was not worked out is taken to be the spare, as a guess.
    fn as_peg(&mut self, value: &Value, line: usize) -> Option<i32> {
        self.recorder.guess(value.mentions.iter().find_map(Mention::guess));
        if let Some(number) = value.number {
            return i32::try_from(number).ok()?.checked_sub(self.evaluator.roles.first_peg);
        }
        let only = Some(value.pegs()).filter(|pegs| pegs.len() == 1).map(|pegs| pegs[0]);
        if only.is_none_or(|peg| peg.is_derived) {
            self.recorder.guess(Unknown::Peg.on(line));
        }
        Some(only.map_or(third(self.call.pegs[FROM], self.call.pegs[TO]), |peg| peg.index))
    }

    /// A call of any other function.
    pub fn apply(&mut self, call: &'a Application) -> Flow {
        let line = call.site.line;
        self.recorder.line = line;
        if let Some(text) = call.receiver.as_ref().filter(|_| call.name == "format") {
            if let Some(filled) = self.fill_by_labels(text, &call.arguments)? {
                return Ok(filled);
            }
        } else if call.name == "exit" {
            return Err(self.lose(line));
        }
        let mut receiver = call.receiver.as_ref().map(|object| self.value(object)).transpose()?;
        let arguments = self.values(&call.arguments)?;
        if let Some(record) = receiver
            .as_mut()
            .filter(|_| arguments.is_empty() && Verb::of(&call.name) == Verb::Unknown)
        {
            record.take_a_part(line);
        }
        if Value::row(arguments.clone()).has_move() && adds_at_the_front(call) {
            self.recorder.guess(Unknown::Joining.on(line));
        }
        let given = Value::row(receiver.iter().chain(&arguments).cloned().collect()).pegs();
        // A peg's own method that pops its list pops the peg.
        if let Some(this) =
            self.recorder.this.filter(|_| given.is_empty() && Verb::of(&call.name) == Verb::Take)
        {
            receiver = Some(Value::of(Mention::Peg(this)));
        }
        // What is given all three pegs may make moves that are not read.
        if given.len() > 2 {
            self.recorder.pass_over();
        }
        let peg_count =
            given.len() + usize::from(self.recorder.this.is_some() && receiver.is_none());
        let named = NamedCall { name: &call.name, line, receiver, arguments };
        let helper = self.evaluator.helper(call).filter(|helper| {
            peg_count > 1 && !named.is_given_disk()
                || self.is_testing
                || self.evaluator.function.encloses(helper)
        });
        match helper {
            Some(helper) if self.depth < DEEPEST_HELPER && helper.body.is_some() => {
                self.enter(helper, call, named)
            }
            _ => {
                self.recorder.guess(named.may_miss_the_top().then_some(Unknown::Taking.on(line)));
                self.recorder.guess(self.may_recurse(&named).then_some(Unknown::Helper.on(line)));
                Ok(named.value())
            }
        }
    }

    /// Whether an unknown function is given the arguments of a recursive call, as when its name is
    /// misspelt.
    fn may_recurse(&self, call: &NamedCall) -> bool {
        let is_one_fewer = |argument: &Value| {
            argument.origin == Origin::Count
                && argument.number == Some(i128::from(self.call.count) - 1)
        };
        let pegs = call.arguments.iter().filter(|argument| argument.origin == Origin::Peg);
        Verb::of(call.name) == Verb::Unknown
            && call.arguments.len() == self.evaluator.function.parameters.len()
            && call.arguments.iter().any(is_one_fewer)
            && pegs.count() > 2
    }

    /// `"{a} {b}".format(a=src, b=dst)`, if that is what it is.
    fn fill_by_labels(
        &mut self,
        text: &'a Expr,
        arguments: &'a [Expr],
    ) -> Result<Option<Value>, Leaving> {
        let mut fields = Vec::new();
        for argument in arguments {
            let Expr::Labelled(label, value) = argument else {
                return Ok(None);
            };
            fields.push((label.as_str(), self.value(value)?));
        }
        let outer = self.variables.len();
        self.variables.extend(fields);
        let filled = self.value(text);
        self.variables.truncate(outer);
        filled.map(Some)
    }

    /// The moves that a helper makes, or else what it returns.
    fn enter(&mut self, helper: &'a Function, call: &'a Application, named: NamedCall) -> Flow {
        let mut scope = self.scope_of(helper, call, &named);
        let result = scope.run(helper);
        let body = scope.recorder.finish_helper();
        if body.is_lost() {
            return Err(self.lose(call.site.line));
        }
        self.recorder.guess(body.guess);
        self.recorder.body.suspects.extend(body.suspects);
        let made = |step: &Step| {
            Mention::Made(Step {
                site: call.site,
                helper: step.helper.or(Some(step.site)),
                ..*step
            })
        };
        if !body.steps.is_empty() {
            return Ok(Value::mentioning(body.steps.iter().map(made).collect(), true));
        } else if result.number.is_some() && (self.is_testing || result.origin > Origin::Literal) {
            return Ok(result);
        }
        // It may yet move a disk in a way that was not seen, or choose the spare from a table.
        let mut value = named.value().without_numbers();
        if value.pegs().len() == 2 {
            value.mentions.push(Mention::PassedToUnknown(call.site.line));
            value.number = result.number;
        }
        Ok(value)
    }

    fn scope_of(&self, helper: &'a Function, call: &'a Application, named: &NamedCall) -> Self {
        let function = self.evaluator.function;
        let mut scope = Self::new(self.evaluator, self.call, self.depth + 1);
        if function.encloses(helper) {
            scope.variables.clone_from(&self.variables);
        } else if let Some(this) = self.get(&function.receiver) {
            scope.set(&helper.receiver, this.clone());
        }
        for ((name, _), mut value) in helper.bind(call).zip(named.parts().cloned()) {
            // Within the helper, its own words give the roles.
            if value.pegs().len() == 1 {
                value.mentions.retain(|mention| !matches!(mention, Mention::Word(Word::Cue(_))));
            }
            scope.set(name, value);
        }
        scope
    }
}

/// As `moves.insert(0, move)` and `moves.addFirst(move)` do.
fn adds_at_the_front(call: &Application) -> bool {
    let name = call.name.to_lowercase();
    let has_first_index = match &call.arguments[..] {
        [Expr::Call(place), _, ..] => place.name == "begin",
        [Expr::Number(0), _] => true,
        _ => false,
    };
    name == "prepend"
        || Verb::of(&name) == Verb::Give
            && (has_first_index || name != "insert" && is_at_the_front(&name))
}

fn third(a: i32, b: i32) -> i32 {
    3_i32.saturating_sub(a).saturating_sub(b)
}
