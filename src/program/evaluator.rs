//! Working out what one call of a function does. Nothing is executed, and every step is counted.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::mention::{self, Mention};
use super::recorder::Recorder;
use super::recursion::{Body, Deed, FROM, Invocation, Recursion, SPARE, Step, TO};
use super::roles::{Roles, role_by_name};
use super::signature::Role;
use super::syntax::{Application, Expr, Function, Operator, Site, Slip};
use super::value::{Origin, Value, is_output, third};

/// The most expressions that are worked out for one file.
pub(super) const FUEL: u32 = 3_000_000;
/// A helper is entered, and so are its own helpers.
const DEEPEST_HELPER: usize = 2;

/// A function with a role for each parameter.
pub(super) struct Evaluator<'a> {
    pub functions: &'a [Function],
    pub function: &'a Function,
    pub roles: &'a Roles,
    /// What the function returns for each count from 0, as far as that is known.
    pub returns: &'a [Option<i128>],
    /// The slip to read as it was meant, to see what would run without it.
    pub pardoned: Option<Slip>,
    pub fuel: &'a Cell<u32>,
    pub known: RefCell<FxHashMap<Invocation, Rc<Body>>>,
}

impl Recursion for Evaluator<'_> {
    fn body(&self, call: Invocation) -> Rc<Body> {
        let mut known = self.known.borrow_mut();
        Rc::clone(
            known
                .entry(call)
                .or_insert_with(|| Rc::new(self.evaluate(call))),
        )
    }
}

impl Evaluator<'_> {
    pub fn pardoning(&self, slip: Slip) -> Self {
        Self {
            pardoned: Some(slip),
            known: RefCell::default(),
            ..*self
        }
    }

    fn evaluate(&self, call: Invocation) -> Body {
        let roles = self.roles;
        let mut frame = Frame::new(self, call, 0);
        frame.set(
            &roles.count,
            Value::number(call.count.into(), Origin::Count),
        );
        for (place, name) in roles.pegs.iter().enumerate() {
            frame.set(
                name,
                Value::peg(place, call.pegs[place], roles.first_peg, Site::default()),
            );
        }
        frame.recorder.this = frame
            .get(&self.function.receiver)
            .and_then(|this| this.pegs().pop());
        let result = frame.run(self.function);
        let mut body = frame.recorder.finish();
        body.returns = result.number;
        // A call for one disk that makes the move cannot know which disk that is.
        if roles.moves_by_calling {
            for step in &mut body.steps {
                if let Deed::Move { disk, .. } = &mut step.deed {
                    *disk = None;
                }
            }
        }
        body
    }
}

/// The function returns this, before its end.
struct Leaving(Value);

type Flow = Result<Value, Leaving>;

/// One call in progress, of the function or of a helper.
struct Frame<'a> {
    evaluator: &'a Evaluator<'a>,
    call: Invocation,
    depth: usize,
    variables: Vec<(&'a str, Value)>,
    /// The variables that this statement has read a whole move from.
    spent: Vec<usize>,
    is_testing: bool,
    recorder: Recorder,
}

impl<'a> Frame<'a> {
    fn new(evaluator: &'a Evaluator<'a>, call: Invocation, depth: usize) -> Self {
        let recorder = Recorder::new(evaluator.roles.takes_vague_moves);
        Self {
            evaluator,
            call,
            depth,
            variables: Vec::new(),
            spent: Vec::new(),
            is_testing: false,
            recorder,
        }
    }

    /// PHP writes `$` in a name, and its strings do too.
    fn slot(&self, name: &str) -> Option<usize> {
        let bare = |name| str::trim_start_matches(name, '$');
        self.variables
            .iter()
            .position(|(known, _)| bare(known) == bare(name))
    }

    fn get(&self, name: &str) -> Option<&Value> {
        self.slot(name).map(|slot| &self.variables[slot].1)
    }

    fn set(&mut self, name: &'a str, mut value: Value) {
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

    fn run(&mut self, function: &'a Function) -> Value {
        let (Ok(result) | Err(Leaving(result))) = function
            .body
            .as_ref()
            .map_or(Ok(Value::default()), |body| self.value(body));
        self.recorder.returned(&result.mentions);
        result
    }

    /// Takes a value as done: printed, stored or dropped.
    fn emit(&mut self, value: &Value) {
        self.recorder.statement(&value.mentions);
        for slot in std::mem::take(&mut self.spent) {
            self.variables[slot]
                .1
                .mentions
                .retain(|mention| matches!(mention, Mention::Result(..)));
        }
    }

    fn value(&mut self, expr: &'a Expr) -> Flow {
        let Evaluator {
            fuel,
            roles,
            function,
            ..
        } = self.evaluator;
        fuel.set(
            fuel.get()
                .checked_sub(1)
                .ok_or_else(|| self.lose(*function.lines.start()))?,
        );
        Ok(match expr {
            Expr::Nothing => Value::default(),
            Expr::Number(number) => Value::number(*number, Origin::Literal),
            Expr::Name(name, site) => self.read(name, *site),
            Expr::Text(text) => Value::mentioning(Mention::in_text(text), false),
            Expr::Hole(index) => Value::mentioning(vec![Mention::Hole(*index)], false),
            Expr::Row(parts) => Value::row(self.values(parts)?),
            Expr::Labelled(label, value) => {
                let cue = role_by_name(label)
                    .filter(|&role| role != Role::Count)
                    .map(Mention::Cue);
                Value::row(vec![
                    Value::mentioning(Vec::from_iter(cue), false),
                    self.value(value)?,
                ])
            }
            Expr::Not(value) => {
                let value = self.value(value)?;
                Value {
                    number: value.holds().map(|holds| i128::from(!holds)),
                    ..value
                }
            }
            Expr::Binary(operator @ (Operator::And | Operator::Or), sides) => {
                self.logic(*operator == Operator::Or, sides)?
            }
            Expr::Binary(Operator::Remainder, sides) if matches!(sides[0], Expr::Row(_)) => {
                let values = if let Expr::Row(tuple) = &sides[1] {
                    tuple
                } else {
                    &sides[1..]
                };
                Value::of_call(
                    "format",
                    None,
                    [self.values(&sides[..1])?, self.values(values)?].concat(),
                )
            }
            Expr::Binary(operator, sides) => {
                self.value(&sides[0])?
                    .operate(*operator, self.value(&sides[1])?, roles.first_peg)
            }
            Expr::Index(parts) => Value::row(self.values(&parts[..])?).without_numbers(),
            Expr::Call(call)
                if self.evaluator.function.answers(call) && !self.is_of_helper(call) =>
            {
                self.recurse(call)?
            }
            Expr::Call(call) => self.apply(call)?,
            Expr::Block(statements) => self.block(statements)?,
            Expr::If(parts, site) => self.choose(parts, *site)?,
            Expr::Loop(parts, site) => self.pass_over(parts, *site)?,
            Expr::Assign(pairs) => {
                let values: Result<Vec<Value>, Leaving> =
                    pairs.iter().map(|(_, value)| self.value(value)).collect();
                for ((name, source), value) in pairs.iter().zip(values?) {
                    self.assign(name, source, value);
                }
                Value::default()
            }
            Expr::Store(parts) => {
                let (target, value) = (self.value(&parts[0])?, self.value(&parts[1])?);
                self.store(target, value);
                Value::default()
            }
            Expr::Return(value, site) => self.leave(value, *site)?,
            Expr::Slip(slip, readings, line) => {
                let is_pardoned = self.note(*slip, *line);
                self.value(&readings[usize::from(is_pardoned)])?
            }
        })
    }

    /// Returns whether the slip is pardoned.
    fn note(&mut self, slip: Slip, line: usize) -> bool {
        self.recorder.body.slips.push((slip, line));
        self.evaluator.pardoned == Some(slip)
    }

    fn leave(&mut self, value: &'a Expr, site: Site) -> Flow {
        let result = self.value(value)?;
        if self.note(Slip::ReturnsEarly(site), site.line) {
            return Ok(result);
        }
        let is_lost =
            self.depth == 0 && self.evaluator.roles.drops_results && result.only_states_move();
        if is_lost && !self.note(Slip::ReturnsMove, site.line) {
            return Err(Leaving(Value::default()));
        }
        Err(Leaving(result))
    }

    fn values(&mut self, exprs: &'a [Expr]) -> Result<Vec<Value>, Leaving> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    fn lose(&mut self, line: usize) -> Leaving {
        self.recorder.body.lost_at.get_or_insert(line);
        Leaving(Value::default())
    }

    fn read(&mut self, name: &str, site: Site) -> Value {
        self.recorder.line = site.line;
        let Some(slot) = self.slot(name) else {
            return match name {
                "true" | "True" => Value::truth(Some(true), Origin::Literal),
                "false" | "False" => Value::truth(Some(false), Origin::Literal),
                _ => Value::mentioning(
                    vec![Mention::of_word(name).unwrap_or(Mention::Blank)],
                    false,
                ),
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
        for statement in statements {
            self.emit(&last);
            last = self.value(statement)?;
        }
        Ok(last)
    }

    /// `decider` is the truth that settles it: true for `or`.
    fn logic(&mut self, decider: bool, [left, right]: &'a [Expr; 2]) -> Flow {
        let left = self.value(left)?;
        if left.holds() == Some(decider) {
            return Ok(left);
        }
        let right = self.value(right)?;
        let holds = right
            .holds()
            .filter(|&holds| holds == decider || left.holds().is_some());
        let origin = if [left.origin, right.origin].contains(&Origin::Count) {
            Origin::Count
        } else {
            Origin::Literal
        };
        Ok(Value {
            number: holds.map(i128::from),
            origin,
            ..Value::row(vec![left, right])
        })
    }

    fn recurses(&self, expr: &Expr) -> bool {
        self.evaluator.fuel.update(|fuel| fuel.saturating_sub(1));
        expr.has(|part| matches!(part, Expr::Call(call) if self.evaluator.function.answers(call)))
    }

    fn names_peg(&self, expr: &Expr) -> bool {
        expr.has(|part| matches!(part, Expr::Name(name, _) if self.get(name).is_some_and(|value| !value.pegs().is_empty())))
    }

    fn choose(&mut self, [condition, then, otherwise]: &'a [Expr; 3], site: Site) -> Flow {
        let was_testing = std::mem::replace(&mut self.is_testing, true);
        let mut test = self.value(condition)?;
        self.is_testing = was_testing;
        // A test names pegs to ask about them, unless it is also where the work is done.
        if !self.recurses(condition) {
            test.mentions.retain(|mention| {
                matches!(mention, Mention::Made(_))
                    || mention.peg().is_some_and(|peg| peg.action.is_some())
            });
        }
        self.spent.clear();
        self.emit(&test);
        if test.origin == Origin::Count && test.number.is_some() {
            self.recorder.body.guard = Some(site.line);
        }
        let holds = test.holds().unwrap_or_else(|| {
            let leaves = |branch: &Expr| branch.has(|part| matches!(part, Expr::Return(..)));
            let promise = |branch: &Expr| {
                (
                    self.recurses(branch),
                    !leaves(branch),
                    self.names_peg(branch),
                )
            };
            let [first, second] = [then, otherwise].map(promise);
            self.recorder.body.is_guessed |= (first.0, first.1) != (second.0, second.1);
            first >= second
        });
        self.value(if holds { then } else { otherwise })
    }

    /// A loop may go over the result of a call, but must make none.
    fn pass_over(&mut self, [head, body]: &'a [Expr; 2], site: Site) -> Flow {
        if self.recurses(body) {
            return Err(self.lose(site.line));
        } else if self.names_peg(body) {
            self.recorder.near_move(false);
        }
        if self.recurses(head) {
            self.value(head)?;
        }
        Ok(Value::default())
    }

    fn assign(&mut self, name: &'a str, source: &Expr, mut value: Value) {
        let roles = self.evaluator.roles;
        let old = self
            .get(name)
            .filter(|old| old.origin == Origin::Peg)
            .cloned();
        if self.depth == 0 && roles.is_passed_as_peg(name) {
            let [from, to, _] = self.call.pegs;
            let index = value
                .as_peg(roles.first_peg)
                .filter(|_| value.number.is_some() || !value.pegs().is_empty());
            let place = value
                .pegs()
                .first()
                .filter(|_| value.pegs().len() == 1)
                .map_or(SPARE, |peg| peg.place);
            return self.set(
                name,
                Value::peg(
                    place,
                    index.unwrap_or(third(from, to)),
                    roles.first_peg,
                    Site::default(),
                ),
            );
        } else if let Some(target) = old.filter(|_| value.number.is_none()) {
            // A peg that is a list stays the same peg, whatever is put in it.
            return self.store(target, value);
        }
        let accumulates = source.has(|part| matches!(part, Expr::Name(other, _) if other == name));
        self.recorder.body.tallies |= accumulates && value.origin == Origin::Literal;
        if value.has_effect || accumulates && value.number.is_none() {
            self.emit(&value);
            value
                .mentions
                .retain(|mention| matches!(mention, Mention::Result(..)));
        } else if value.pegs().len() > 1 {
            self.recorder.near_move(false);
        }
        self.spent.clear();
        self.set(name, value);
    }

    fn store(&mut self, target: Value, value: Value) {
        self.recorder.body.tallies |= value.pegs().is_empty();
        let is_transfer = target.pegs().len() == 1
            && Value::row(vec![target.clone(), value.clone()]).pegs().len() == 2;
        let target = if is_transfer {
            target.acting(Role::To)
        } else {
            target
        };
        self.emit(&Value::row(vec![value, target.without_numbers()]));
    }

    /// A call with fewer arguments than the function has roles is of another function of its name.
    fn is_of_helper(&self, call: &Application) -> bool {
        let roles = self.evaluator.roles;
        let is_bound = |name: &String| {
            *name == self.evaluator.function.receiver
                || self
                    .evaluator
                    .function
                    .bind(call)
                    .any(|(bound, _)| bound == name)
        };
        let is_overloaded = || {
            self.evaluator.functions.iter().any(|other| {
                other.name == call.name && other.parameters.len() == call.arguments.len()
            })
        };
        !roles.pegs.iter().chain([&roles.count]).all(is_bound) && is_overloaded()
    }

    fn recurse(&mut self, call: &'a Application) -> Flow {
        let Evaluator {
            function,
            roles,
            returns,
            ..
        } = self.evaluator;
        let mut arguments = Vec::new();
        for (name, argument) in function.bind(call) {
            arguments.push((name, self.value(argument)?, argument));
        }
        let passed = |name: &str| arguments.iter().find(|(bound, ..)| *bound == name);
        let count = passed(&roles.count).and_then(|(_, value, _)| value.number?.try_into().ok());
        let peg = |place: usize| match passed(roles.pegs.get(place)?) {
            // A spare peg that a loop looks for can only be the third.
            Some((_, _, Expr::Name(name, _)))
                if self.get(name).is_none() && roles.is_passed_as_peg(name) =>
            {
                Some(third(self.call.pegs[FROM], self.call.pegs[TO]))
            }
            Some((_, value, _)) => value.as_peg(roles.first_peg),
            None => self
                .get(&roles.pegs[place])
                .filter(|_| roles.pegs[place] == function.receiver)?
                .as_peg(roles.first_peg),
        };
        let ends = peg(FROM).zip(peg(TO));
        let spare = if roles.pegs.len() == 3 {
            peg(SPARE)
        } else {
            ends.map(|(from, to)| third(from, to))
        };
        let (Some(count), Some((from, to)), Some(spare), 0) = (count, ends, spare, self.depth)
        else {
            return Err(self.lose(call.site.line));
        };
        // A list of moves that is handed on may be added to at either end.
        let is_move = |value: &Value| value.pegs().len() == 2 && value.number.is_none();
        let mut others = arguments
            .iter()
            .filter(|(name, ..)| !roles.pegs.iter().any(|peg| peg == name));
        if others.any(|(_, value, _)| is_move(value)) {
            return Err(self.lose(call.site.line));
        }
        let inner = Invocation {
            count,
            pegs: [from, to, spare],
        };
        let index = self.recorder.call(Step::new(Deed::Call(inner), call.site));
        let number = usize::try_from(count)
            .ok()
            .and_then(|count| *returns.get(count)?);
        Ok(Value {
            number,
            ..Value::mentioning(vec![Mention::Result(index, true)], false)
        })
    }

    /// A call of any other function.
    fn apply(&mut self, call: &'a Application) -> Flow {
        self.recorder.line = call.site.line;
        let receiver = call
            .receiver
            .as_ref()
            .map(|object| self.value(object))
            .transpose()?;
        let arguments = self.values(&call.arguments)?;
        let mut by_name = Value::of_call(&call.name, receiver.clone(), arguments.clone());
        let this = self.recorder.this.filter(|_| receiver.is_none());
        let pegs = by_name.pegs().len() + usize::from(this.is_some());
        let is_worth_entering = self.depth < DEEPEST_HELPER && (pegs > 1 || self.is_testing);
        let helper = self.evaluator.functions.iter().find(|other| {
            other.answers(call)
                || other.name == call.name
                    && call.arguments.len() == 2
                    && other.parameters.len() > 2
        });
        if let Some(helper) = helper.filter(|_| is_worth_entering) {
            let (result, moves) = self.enter(helper, call, receiver, arguments)?;
            let made = |step: &Step| {
                Mention::Made(Step {
                    site: call.site,
                    helper: step.helper.or(Some(step.site)),
                    ..*step
                })
            };
            by_name = match &moves[..] {
                [] if result.origin == Origin::Peg
                    || self.is_testing && result.origin == Origin::Count =>
                {
                    return Ok(result);
                }
                [] => Value {
                    number: result.number.filter(|_| by_name.pegs().len() == 2),
                    ..by_name.without_numbers()
                },
                _ => Value::mentioning(moves.iter().map(made).collect(), true),
            };
        }
        // What shows all three pegs moves nothing.
        if by_name.pegs().len() > 2
            && is_output(&call.name)
            && !by_name
                .mentions
                .iter()
                .any(|mention| matches!(mention, Mention::Cue(_)))
        {
            by_name.mentions.retain(|mention| mention.peg().is_none());
        }
        Ok(by_name)
    }

    /// What a helper returns, and the moves that it makes.
    fn enter(
        &mut self,
        helper: &'a Function,
        call: &'a Application,
        receiver: Option<Value>,
        arguments: Vec<Value>,
    ) -> Result<(Value, Vec<Step>), Leaving> {
        let mut frame = Frame::new(self.evaluator, self.call, self.depth + 1);
        if let Some(this) = self.get(&self.evaluator.function.receiver) {
            frame.set(&helper.receiver, this.clone());
        }
        for ((name, _), mut value) in helper.bind(call).zip(receiver.into_iter().chain(arguments)) {
            // Within the helper, its own words give the roles.
            if value.pegs().len() < 2 {
                value
                    .mentions
                    .retain(|mention| !matches!(mention, Mention::Cue(_)));
            }
            frame.set(name, value);
        }
        frame.recorder.this = frame
            .get(&helper.receiver)
            .and_then(|this| this.pegs().pop());
        let result = frame.run(helper);
        match frame.recorder.body.lost_at {
            Some(_) => Err(self.lose(call.site.line)),
            None => Ok((result, frame.recorder.finish_helper())),
        }
    }
}
