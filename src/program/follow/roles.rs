//! The ways in which a function's parameters may be the count and the pegs.

use std::cmp::Reverse;

use super::step::ORDERS;
use crate::code::{Role, Signature};
use crate::program::read::function::Function;
use crate::program::read::syntax::Expr;
use crate::program::read::words::role_by_name;

/// With more, trying every choice of roles would take too long.
const MOST_PARAMETERS: usize = 12;
const PEG_ROLES: [Role; 3] = [Role::From, Role::To, Role::Spare];

#[derive(Clone, Debug)]
pub struct ParameterRoles {
    pub count: String,
    /// The source, the target, and the spare unless the function works that out.
    pub pegs: Vec<String>,
    /// The number of the leftmost peg, or the code of its letter.
    pub first_peg: i32,
    /// Whether a third call makes the move.
    pub moves_by_calling: bool,
    pub ignores_results: bool,
}

impl ParameterRoles {
    /// The likeliest first.
    pub fn all(function: &Function) -> Vec<Self> {
        let calls = function.own_calls();
        let arguments: Vec<(&str, &Expr)> =
            calls.iter().flat_map(|call| function.bind(call)).collect();
        let mut names: Vec<&str> = function
            .parameters
            .iter()
            .take(MOST_PARAMETERS)
            .map(|parameter| parameter.name.as_str())
            .collect();
        // The object is a peg if it changes places with a parameter.
        let is_object = |&(place, argument): &(&str, &Expr)| match argument {
            Expr::Name(name, _) if place == function.receiver => names.contains(&name.as_str()),
            Expr::Name(name, _) => *name == function.receiver && names.contains(&place),
            _ => false,
        };
        if arguments.iter().any(is_object) {
            names.insert(0, &function.receiver);
        }
        // A parameter that is passed in another's place is surely a peg.
        let is_swapped = |name: &&str| {
            arguments.iter().any(|&(place, argument)| {
                place != *name && matches!(argument, Expr::Name(passed, _) if passed == name)
            })
        };
        let swapped: Vec<&str> = names.iter().copied().filter(is_swapped).collect();
        // Where the spare is worked out, a parameter that is only handed on is no peg.
        let is_parameter =
            |argument: &Expr| argument.name().is_some_and(|name| names.contains(&name));
        let computes_a_peg = |count: &str| {
            arguments.iter().any(|&(place, argument)| {
                swapped.is_empty() && place != count && !is_parameter(argument)
            })
        };
        let is_constant = |name: &str| {
            role_by_name(name).is_none()
                && arguments
                    .iter()
                    .all(|&(place, argument)| place != name || argument.name() == Some(name))
        };
        let ignores_results = function.ignores_results();
        let mut all = Vec::new();
        for &count in names.iter().filter(|name| !swapped.contains(name)) {
            let mut others: Vec<&str> =
                names.iter().copied().filter(|&name| name != count).collect();
            if computes_a_peg(count) && others.iter().filter(|name| !is_constant(name)).count() > 1
            {
                others.retain(|name| !is_constant(name));
            }
            for pegs in peg_choices(&others, &swapped) {
                let is_single = |&(place, argument): &(&str, &Expr)| {
                    place == count && matches!(argument, Expr::Number(1))
                };
                all.push(Self {
                    count: count.into(),
                    pegs: pegs.iter().map(|&name| name.into()).collect(),
                    first_peg: 1,
                    moves_by_calling: calls.len() > 2 && arguments.iter().any(is_single),
                    ignores_results,
                });
            }
        }
        all.sort_by_cached_key(|roles| Reverse(roles.agreement()));
        all
    }

    pub fn has(&self, name: &str) -> bool {
        self.named().any(|(known, _)| known == name)
    }

    /// Whether the source comes before the target, or else their names say which is which.
    pub fn is_plausible(&self, function: &Function) -> bool {
        let place =
            |peg: &String| function.parameters.iter().position(|parameter| parameter.name == *peg);
        place(&self.pegs[0]) < place(&self.pegs[1])
            || role_by_name(&self.pegs[0]) == Some(Role::From)
    }

    fn named(&self) -> impl Iterator<Item = (&String, Role)> {
        self.pegs.iter().zip(PEG_ROLES).chain([(&self.count, Role::Count)])
    }

    /// How many parameters are named for their roles, less those named for another role.
    pub fn agreement(&self) -> i32 {
        let score = |(name, role): (&String, Role)| {
            role_by_name(name).map_or(0, |said| if said == role { 1 } else { -1 })
        };
        self.named().map(score).sum()
    }

    /// A parameter whose name suggests another role than it has, as when `aux` is the target.
    pub fn misnamed(&self) -> Option<(&String, Role)> {
        let said: Vec<Option<Role>> = self.named().map(|(name, _)| role_by_name(name)).collect();
        let is_misnamed = |&(name, role): &(&String, Role)| {
            role_by_name(name).is_some_and(|other| {
                other != role && said.iter().filter(|&&known| known == Some(other)).count() == 1
            })
        };
        self.named().find(is_misnamed)
    }

    pub fn signature(&self, function: &Function) -> Signature {
        let written = [&function.receiver]
            .into_iter()
            .chain(function.parameters.iter().map(|parameter| &parameter.name));
        let with_role = |name: &String| {
            self.named().find(|(known, _)| *known == name).map(|(_, role)| (name.clone(), role))
        };
        Signature {
            name: function.name.clone(),
            parameters: written.filter_map(with_role).collect(),
        }
    }
}

/// Each order of three names, and then of two, that takes in as many swapped ones as it can.
fn peg_choices<'a>(names: &[&'a str], swapped: &[&str]) -> Vec<Vec<&'a str>> {
    let (mut triples, mut pairs) = (Vec::new(), Vec::new());
    for (i, &a) in names.iter().enumerate() {
        for (j, &b) in names.iter().enumerate().skip(i + 1) {
            pairs.extend([vec![a, b], vec![b, a]]);
            for &c in &names[j + 1..] {
                triples.extend(ORDERS.map(|order| order.map(|place| [a, b, c][place]).to_vec()));
            }
        }
    }
    triples.append(&mut pairs);
    triples.retain(|pegs| {
        pegs.iter().filter(|peg| swapped.contains(peg)).count() == swapped.len().min(3)
    });
    triples
}
