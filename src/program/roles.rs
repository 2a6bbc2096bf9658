//! What each parameter is for, and whether the function then solves the puzzle.

use std::ops::RangeInclusive;

use super::Role;
use super::function::{Function, split};
use super::token::{Token, TokenKind, is_in_word};
use crate::support::Error;

/// With more, trying every choice of roles would take too long.
pub(super) const MOST_PARAMETERS: usize = 12;

/// The index of the parameter in each role. A spare peg may be worked out instead.
#[derive(Clone, Copy)]
pub(super) struct Roles {
    pub count: usize,
    from: usize,
    to: usize,
    spare: Option<usize>,
}

/// What a call passes for a parameter.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Argument {
    Parameter(usize),
    OneLess(usize),
    /// The peg that is left over, as in `6 - from - to`.
    Third,
    Other,
}

impl Roles {
    /// The roles under which the function is a right solver, or else what is wrong under the likeliest.
    pub fn of<'a>(function: &'a Function<'a>) -> Result<Self, Error> {
        let calls = [0, 1].map(|index| arguments(function, index));
        let all = 0..function.parameters.len();
        let has_third = calls.iter().any(|call| call.contains(&Argument::Third));
        let mut candidates = Vec::new();
        for count in all.clone() {
            for (from, to) in all
                .clone()
                .flat_map(|from| all.clone().map(move |to| (from, to)))
            {
                let spares = all
                    .clone()
                    .map(Some)
                    .chain((has_third || all.len() == 3).then_some(None));
                candidates.extend(
                    spares
                        .map(|spare| Self {
                            count,
                            from,
                            to,
                            spare,
                        })
                        .filter(Self::are_distinct),
                );
            }
        }
        let likelihood = |roles: &Self| {
            let faults = roles.faults(function, &calls);
            let weights = faults
                .iter()
                .zip([2, 3, 2])
                .map(|(fault, weight)| if fault.is_none() { weight } else { 0 });
            let counts_down = calls
                .iter()
                .any(|call| call[roles.count] == Argument::OneLess(roles.count));
            let named = (0..)
                .zip(&function.parameters)
                .filter(|&(index, name)| roles.of_parameter(index) == role_by_name(name));
            (
                faults.iter().all(Option::is_none),
                counts_down,
                weights.sum::<usize>() + named.count(),
            )
        };
        let roles = candidates
            .into_iter()
            .rev()
            .max_by_key(likelihood)
            .expect("there are three parameters or more");
        roles
            .faults(function, &calls)
            .into_iter()
            .flatten()
            .next()
            .map_or(Ok(roles), Err)
    }

    fn are_distinct(&self) -> bool {
        let taken = [self.count, self.from, self.to];
        taken[0] != taken[1]
            && taken[0] != taken[2]
            && taken[1] != taken[2]
            && self.spare.is_none_or(|spare| !taken.contains(&spare))
    }

    pub fn of_parameter(&self, index: usize) -> Option<Role> {
        let places = [
            (Some(self.count), Role::Count),
            (Some(self.from), Role::From),
            (Some(self.to), Role::To),
            (self.spare, Role::Spare),
        ];
        places
            .into_iter()
            .find(|&(place, _)| place == Some(index))
            .map(|(_, role)| role)
    }

    /// What is wrong with the first call, the move and the second call.
    fn faults(&self, function: &Function, calls: &[Vec<Argument>; 2]) -> [Option<Error>; 3] {
        let [from, to] = [self.from, self.to].map(Argument::Parameter);
        let spare = self.spare.map_or(Argument::Third, Argument::Parameter);
        [
            self.check_call(function, 0, &calls[0], [from, spare, to])
                .err(),
            self.move_line(function, function.between_calls()).err(),
            self.check_call(function, 1, &calls[1], [spare, to, from])
                .err(),
        ]
    }

    /// `pegs` are what the call should pass to start from, to end on and to spare.
    fn check_call(
        &self,
        function: &Function,
        index: usize,
        passed: &[Argument],
        pegs: [Argument; 3],
    ) -> Result<(), Error> {
        let wanted = |parameter: usize| match self.of_parameter(parameter) {
            Some(Role::Count) => Argument::OneLess(parameter),
            Some(Role::From) => pegs[0],
            Some(Role::To) => pegs[1],
            Some(Role::Spare) => pegs[2],
            None => passed[parameter],
        };
        if (0..passed.len()).all(|parameter| passed[parameter] == wanted(parameter)) {
            return Ok(());
        }
        let names = &function.parameters;
        let spell = |parameter: usize| match wanted(parameter) {
            Argument::Parameter(peg) => names[peg].into(),
            Argument::OneLess(count) => format!("{} - 1", names[count]),
            Argument::Third => format!("6 - {} - {}", names[self.from], names[self.to]),
            Argument::Other => "…".into(),
        };
        let arguments: Vec<String> = (0..names.len()).map(spell).collect();
        let error = Error::new(
            format!(
                "the {} call does not pass what a right solver does",
                ["first", "second"][index]
            ),
            format!(
                "it should be {}({})",
                function.name.text,
                arguments.join(", ")
            ),
        );
        Err(error.on_line(function.body[function.calls[index].start].line))
    }

    /// The line among `tokens` that moves a disk from the start to the end.
    pub fn move_line(&self, function: &Function, tokens: &[Token]) -> Result<usize, Error> {
        let is_peg = |&index: &usize| {
            self.of_parameter(index)
                .is_some_and(|role| role != Role::Count)
        };
        let pegs = |line: &[Token]| -> Vec<usize> {
            mentions(line, function)
                .into_iter()
                .filter(is_peg)
                .collect()
        };
        let lines_naming = |count: RangeInclusive<usize>| -> Vec<Token> {
            let lines = tokens.chunk_by(|a, b| a.line == b.line);
            lines
                .filter(|line| count.contains(&pegs(line).len()))
                .flatten()
                .copied()
                .collect()
        };
        // A line with all three pegs shows them or traces the call, unless no other moves a disk.
        let mut statement = lines_naming(1..=2);
        if statement.is_empty() {
            statement = lines_naming(3..=3);
        }
        let mut named = pegs(&statement);
        if named.len() == 3
            && statement
                .iter()
                .all(|token| token.line == statement[0].line)
        {
            named.retain(|&peg| Some(peg) != self.spare);
        }
        let is_backwards = named == [self.to, self.from] && !may_name_the_end_first(&statement);
        match statement.first() {
            Some(first)
                if named == [self.from, self.to]
                    || named == [self.to, self.from] && !is_backwards =>
            {
                Ok(first.line)
            }
            first => {
                let [from, to] = [self.from, self.to].map(|index| function.parameters[index]);
                let (cause, near) = match first {
                    Some(first) => ("this is not the move that a right solver makes", first),
                    None => (
                        "no disk is moved here",
                        tokens.last().unwrap_or(&function.name),
                    ),
                };
                Err(Error::new(
                    cause,
                    format!("it should move a disk from `{from}` to `{to}`"),
                )
                .on_line(near.line))
            }
        }
    }
}

/// In the order of the parameters.
fn arguments<'a>(function: &'a Function<'a>, index: usize) -> Vec<Argument> {
    let call = &function.body[function.calls[index].clone()];
    let mut arguments = vec![Argument::Other; function.parameters.len()];
    for (place, tokens) in split(&call[2..call.len() - 1], false)
        .into_iter()
        .enumerate()
    {
        let (place, value) = match tokens {
            [name, sign, value @ ..] if ["=", ":"].contains(&sign.text) => {
                (function.parameter(name.text), value)
            }
            _ => (Some(place), tokens),
        };
        if let Some(argument) = place.and_then(|place| arguments.get_mut(place)) {
            *argument = argument_of(function.expanded(value), function);
        }
    }
    arguments
}

fn argument_of(tokens: &[Token], function: &Function) -> Argument {
    let is_arithmetic = |token: &&Token| {
        token.kind == TokenKind::Number || ["+", "-", "--", "++", "/", "%"].contains(&token.text)
    };
    let arithmetic: Vec<&Token> = tokens.iter().filter(is_arithmetic).collect();
    let is_first = |parameter: usize| {
        tokens
            .iter()
            .find(|token| token.kind != TokenKind::Sign)
            .is_some_and(|token| token.text == function.parameters[parameter])
    };
    match (&mentions(tokens, function)[..], &arithmetic[..]) {
        (&[only], []) => Argument::Parameter(only),
        (&[only], [minus, one])
            if is_first(only) && minus.text == "-" && one.number() == Some(1) =>
        {
            Argument::OneLess(only)
        }
        ([_, _], [sum, minus, sign])
            if matches!(sum.number(), Some(3 | 6))
                && minus.text == "-"
                && ["-", "+"].contains(&sign.text) =>
        {
            Argument::Third
        }
        _ => Argument::Other,
    }
}

/// The parameters that these tokens name, in order and once each. A string may name them in braces.
fn mentions(tokens: &[Token], function: &Function) -> Vec<usize> {
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let is_label = tokens.get(index + 1).is_some_and(|next| next.text == "=")
            && index > 0
            && ["(", ","].contains(&tokens[index - 1].text);
        let words: Vec<&str> = match token.kind {
            TokenKind::Name if !is_label => vec![token.text],
            TokenKind::String => {
                let braced = token
                    .text
                    .split('{')
                    .skip(1)
                    .filter_map(|rest| rest.split_once('}'));
                braced
                    .flat_map(|(inside, _)| inside.split(|sign| !is_in_word(sign)))
                    .collect()
            }
            _ => Vec::new(),
        };
        for parameter in words
            .into_iter()
            .filter_map(|word| function.parameter(word))
        {
            if !found.contains(&parameter) {
                found.push(parameter);
            }
        }
    }
    found
}

/// As in `b.push(a.pop())`, or "to B from A".
fn may_name_the_end_first(statement: &[Token]) -> bool {
    let is_transfer = |token: &Token| {
        let text = token.text.to_lowercase();
        text == "="
            || token.kind == TokenKind::Name
                && ["pop", "remove", "top", "back", "peek", "last"]
                    .iter()
                    .any(|verb| text.starts_with(verb))
    };
    let strings: String = statement
        .iter()
        .filter(|token| token.kind == TokenKind::String)
        .map(|token| token.text.to_lowercase())
        .collect();
    let says = |word: &str| {
        strings
            .match_indices(word)
            .find(|(at, _)| strings[..*at].ends_with([' ', '"', '\'', '`']))
            .map(|(at, _)| at)
    };
    let is_turned = matches!((says("to ").or(says("onto ")), says("from ")), (Some(to), Some(from)) if to < from);
    statement.iter().any(is_transfer)
        || is_turned
        || strings.contains("<-")
        || strings.contains('←')
}

/// This only helps to say which line of a wrong solver is the wrong one.
fn role_by_name(name: &str) -> Option<Role> {
    let name = name.to_lowercase();
    let beginnings: [(Role, &[&str]); 4] = [
        (Role::From, &["from", "src", "source", "start", "orig"]),
        (Role::To, &["to", "dst", "dest", "target", "end", "goal"]),
        (
            Role::Spare,
            &["aux", "via", "spare", "temp", "tmp", "help", "mid"],
        ),
        (Role::Count, &["n", "disk", "disc", "height"]),
    ];
    let fits = |(_, beginnings): &(Role, &[&str])| {
        beginnings
            .iter()
            .any(|beginning| name.starts_with(beginning))
    };
    beginnings.into_iter().find(fits).map(|(role, _)| role)
}
