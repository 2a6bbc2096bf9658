//! Tests and loops. Where one cannot be worked out, both ways are tried to see if that matters.

use super::mention::Mention;
use super::scope::{Flow, Scope};
use super::value::{Origin, Value};
use crate::program::follow::guess::{Guess, Unknown};
use crate::program::follow::step::{Evidence, FROM, Step, StepKind};
use crate::program::read::syntax::{Expr, Operator, Site};

/// How things stand after one of two branches.
struct Trial<'a> {
    scope: Scope<'a>,
    flow: Flow,
    /// The calls and the likely moves so far.
    steps: Vec<Step>,
}

impl Trial<'_> {
    fn kinds(&self) -> Vec<StepKind> {
        self.steps.iter().map(|step| step.kind).collect()
    }

    fn throws(&self) -> bool {
        self.scope.recorder.body.is_lost()
    }

    /// The branch that does more of the work is the likelier.
    fn work_done(&self) -> impl Ord + use<> {
        let recorder = &self.scope.recorder;
        (recorder.body.calls().count(), self.flow.is_ok(), self.steps.len(), recorder.pieces.len())
    }

    fn value(&mut self) -> &mut Value {
        match &mut self.flow {
            Ok(value) => value,
            Err(leaving) => &mut leaving.0,
        }
    }
}

impl<'a> Scope<'a> {
    pub fn choose(&mut self, [condition, then, otherwise]: &'a [Expr; 3], site: Site) -> Flow {
        let was_testing = std::mem::replace(&mut self.is_testing, true);
        let mut test = self.truth(condition)?;
        self.is_testing = was_testing;
        // Pegs in a condition are no move, unless the condition also makes the recursive calls.
        if !self.recurses(condition) {
            if test.mentions.iter().any(|mention| mention.unknown_call().is_some()) {
                self.recorder.pass_over();
            }
            test.mentions.retain(|mention| {
                mention.made().is_some() || mention.peg().is_some_and(|peg| peg.action.is_some())
            });
        }
        self.spent.clear();
        self.emit(&test);
        if test.origin == Origin::Count && test.number.is_some() {
            self.recorder.body.guard = Some(site.line);
        }
        match test.holds() {
            Some(holds) => self.value(if holds { then } else { otherwise }),
            None => self.either([then, otherwise], Unknown::Test.on(site.line)),
        }
    }

    /// A loop may go over the result of a call, but must make none.
    pub fn repeat(&mut self, [head, body]: &'a [Expr; 2], site: Site) -> Flow {
        if self.recurses(body) {
            return Err(self.lose(site.line));
        } else if self.recurses(head) {
            self.value(head)?;
        }
        let guess = Unknown::Loop.on(site.line);
        self.either([body, &Expr::Nothing], guess).map(|last| self.emit(&last))?;
        Ok(Value::default())
    }

    fn either(&mut self, branches: [&'a Expr; 2], guess: Guess) -> Flow {
        let before = self.trial(&Expr::Nothing);
        let [mut taken, mut other] = branches.map(|branch| self.trial(branch));
        // A check that would stop the program is taken to pass. Only a run sees a crash.
        let is_check = |trial: &Trial, branch| trial.throws() && !self.recurses(branch);
        let checks = [is_check(&taken, branches[0]), is_check(&other, branches[1])];
        if checks[0] || !checks[1] && other.work_done() > taken.work_done() {
            std::mem::swap(&mut taken, &mut other);
        }
        if checks == [false; 2] {
            taken.doubt(&before, other, guess);
        }
        *self = taken.scope;
        taken.flow
    }

    fn trial(&self, branch: &'a Expr) -> Trial<'a> {
        let mut scope = self.clone();
        let flow = scope.value(branch);
        let mut recorder = scope.recorder.clone();
        recorder.statement(&flow.as_ref().unwrap_or_else(|leaving| &leaving.0).mentions);
        recorder.join_pieces();
        recorder.body.steps.retain(|step| step.evidence > Evidence::Vague);
        Trial { scope, flow, steps: recorder.body.steps }
    }

    /// The value of a condition.
    pub fn truth(&mut self, test: &'a Expr) -> Flow {
        let value = self.value(test)?;
        Ok(match self.says_source_has_disk(test).filter(|_| value.holds().is_none()) {
            Some(holds) => Value::truth(Some(holds), Origin::Literal),
            None => value,
        })
    }

    /// Evaluates `and` or `or`. `decider` is the value that ends it early: true for `or`.
    pub fn logic(&mut self, decider: bool, [left, right]: &'a [Expr; 2]) -> Flow {
        let left = self.truth(left)?;
        let right = match left.holds() {
            Some(holds) if holds == decider => return Ok(left),
            None if !self.is_testing => {
                self.either([right, &Expr::Nothing], Unknown::Test.on(self.recorder.line))?
            }
            _ => self.truth(right)?,
        };
        let holds = right.holds().filter(|&holds| holds == decider || left.holds().is_some());
        let is_of_count = [left.origin, right.origin].contains(&Origin::Count);
        let origin = if is_of_count { Origin::Count } else { Origin::Literal };
        Ok(Value { number: holds.map(i128::from), origin, ..Value::row(vec![left, right]) })
    }

    /// The result of a test that only asks whether the source has a disk, which it always has.
    fn says_source_has_disk(&self, test: &Expr) -> Option<bool> {
        match test {
            Expr::Name(name, _) => {
                let value = self.get(name).filter(|value| value.origin == Origin::Peg)?;
                matches!(value.pegs()[..], [only] if only.place == FROM).then_some(true)
            }
            Expr::Index(parts) => parts.iter().find_map(|part| self.says_source_has_disk(part)),
            Expr::Call(call) => {
                let holds =
                    self.says_source_has_disk(call.receiver.iter().chain(&call.arguments).next()?)?;
                match call.name.to_lowercase().replace('_', "").as_str() {
                    "len" | "length" | "size" | "count" => Some(holds),
                    "empty" | "isempty" => Some(!holds),
                    _ => None,
                }
            }
            Expr::Binary(operator, sides) if matches!(sides[1], Expr::Number(0)) => {
                match operator {
                    Operator::More | Operator::Unequal => self.says_source_has_disk(&sides[0]),
                    Operator::Equal => self.says_source_has_disk(&sides[0]).map(|holds| !holds),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn recurses(&self, expr: &Expr) -> bool {
        let function = self.evaluator.function;
        expr.has(|part| {
            self.evaluator.fuel.update(|fuel| fuel.saturating_sub(1));
            function.is_own_call(part)
        })
    }
}

impl Trial<'_> {
    /// Marks with the guess whatever the `other` branch would have done differently.
    fn doubt(&mut self, before: &Self, mut other: Self, guess: Guess) {
        if self.kinds() != other.kinds() {
            let added = &self.steps[before.steps.len().min(self.steps.len())..];
            let is_plain = added.iter().any(|step| step.evidence >= Evidence::Ordered);
            // A move under an unknown test may only repeat another, but one in a loop may run many
            // times.
            if other.kinds() != before.kinds() || is_plain && guess.reason == Unknown::Loop {
                self.scope.recorder.guess(guess);
            }
            if is_plain {
                let recorder = &mut self.scope.recorder;
                for step in
                    recorder.body.steps.iter_mut().skip(before.scope.recorder.body.steps.len())
                {
                    *step = step.under_guess(Some(guess));
                }
                recorder.pieces.push(Mention::Guess(guess));
                self.value().add_guess(guess);
            }
        }
        if self.value().number != other.value().number {
            self.value().number = None;
        }
        let recorder = &mut self.scope.recorder;
        recorder.guess(if other.throws() { Some(guess) } else { other.scope.recorder.body.guess });
        recorder.premise = recorder.premise.or(other.scope.recorder.premise);
        if self.flow.is_ok() == other.flow.is_ok() {
            self.scope.forget_differences(&other.scope, guess);
        } else if self.flow.is_ok() {
            recorder.premise.get_or_insert(guess);
        } else {
            recorder.guess(guess);
        }
    }
}
