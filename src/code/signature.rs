//! What the recursive function and its parameters are called.

use crate::language::{Phrase, Phrases};
use crate::puzzle::{CallNode, PegId};

/// What a parameter is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Count,
    From,
    To,
    Spare,
}

impl Role {
    /// Its place among a call's pegs, if it is a peg's.
    pub fn place(self) -> Option<usize> {
        (self as usize).checked_sub(1)
    }

    /// The peg that a call has in this role, if it has one that exists.
    pub fn peg(self, call: &CallNode) -> Option<PegId> {
        call.pegs[self.place()?]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Signature {
    pub name: String,
    /// In the order that they are written.
    pub parameters: Vec<(String, Role)>,
}

impl Signature {
    /// `hanoi(n, start, end, temp)`.
    pub fn usual(phrases: &Phrases) -> Self {
        Self {
            name: phrases.word(Phrase::Function),
            parameters: vec![
                ("n".into(), Role::Count),
                (phrases.word(Phrase::RoleFrom), Role::From),
                (phrases.word(Phrase::RoleTo), Role::To),
                (phrases.word(Phrase::RoleSpare), Role::Spare),
            ],
        }
    }

    pub fn name_of(&self, wanted: Role) -> &str {
        let parameter = self.parameters.iter().find(|(_, role)| *role == wanted);
        parameter.map_or("", |(name, _)| name)
    }

    /// A call, with what `argument` gives for each parameter.
    pub fn spell(&self, argument: impl Fn(&str, Role) -> String) -> String {
        let arguments: Vec<String> =
            self.parameters.iter().map(|(name, role)| argument(name, *role)).collect();
        format!("{}({})", self.name, arguments.join(", "))
    }
}
