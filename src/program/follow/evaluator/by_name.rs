//! What a call does when its function is known only by its name: a pop, a push or a print.

use super::mention::{self, Mention, NamedPeg};
use super::value::{Origin, Value};
use crate::code::Role;
use crate::program::read::words::{Verb, Word, is_at_the_front};

pub(super) struct NamedCall<'a> {
    pub name: &'a str,
    pub line: usize,
    pub receiver: Option<Value>,
    pub arguments: Vec<Value>,
}

/// What a call does with the first peg that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Handling {
    /// `text.append(a)`: the peg is what is given, and not what takes it.
    Writes,
    /// `a.pop()` or `pop(a)`.
    Pops,
    /// `b.push(disk)` or `push(b, disk)`.
    Pushes,
    /// `b.push(a.pop())`, or `b.takeFrom(a)`.
    Receives,
    /// `b.f(g(a))`: in any language, something is taken from `a` and given to `b`.
    Transfers,
    /// Nothing that tells a direction.
    Passes,
}

impl NamedCall<'_> {
    /// Whether an argument is a disk that was taken from a peg, as in `put(b, a.pop())`.
    pub fn is_given_disk(&self) -> bool {
        let is_taken = |peg: &NamedPeg| peg.is_derived && peg.action.is_some();
        self.arguments.iter().any(|argument| argument.pegs().iter().any(is_taken))
    }

    pub fn parts(&self) -> impl Iterator<Item = &Value> {
        self.receiver.iter().chain(&self.arguments)
    }

    fn handling(&self) -> Handling {
        let (verb, name) = (Verb::of(self.name), self.name.to_lowercase());
        let named = Value::row(self.parts().cloned().collect()).pegs();
        let own = self.receiver.as_ref().map(Value::pegs);
        let is_method = own.as_ref().is_some_and(|own| own.len() == 1);
        let is_given_peg = matches!(&self.arguments[..], [only] if only.origin == Origin::Peg);
        let holders = self.parts().filter(|part| !part.pegs().is_empty()).count();
        match (own.as_deref(), &named[..]) {
            (Some([]), _) if verb == Verb::Give && is_given_peg => Handling::Writes,
            (Some(own @ [_, ..]), _) if own.iter().all(|peg| peg.is_written) => Handling::Writes,
            (_, [_]) if verb == Verb::Take => Handling::Pops,
            (_, [_]) if verb == Verb::Give => Handling::Pushes,
            (_, [_, _]) if is_method && name.ends_with("to") => Handling::Passes,
            (_, [_, _]) if is_method && (verb == Verb::Give || name.ends_with("from")) => {
                Handling::Receives
            }
            (_, [first, second]) if holders == 2 && !first.is_derived && second.is_derived => {
                let only_shows = matches!(verb, Verb::Show | Verb::Build) && !is_method;
                if only_shows { Handling::Passes } else { Handling::Transfers }
            }
            _ => Handling::Passes,
        }
    }

    /// Whether it may take or put a disk elsewhere than on top, as `pop(0)` does.
    pub fn may_miss_the_top(&self) -> bool {
        let has_index = || {
            self.arguments.iter().any(|argument| {
                argument.origin == Origin::Literal
                    && argument.number.is_some_and(|index| index >= 0)
            })
        };
        match self.handling() {
            Handling::Pops => is_at_the_front(self.name) || has_index(),
            Handling::Pushes | Handling::Receives => is_at_the_front(self.name),
            _ => false,
        }
    }

    pub fn value(mut self) -> Value {
        if let ("int" | "Number" | "parseInt", [count]) = (self.name, &self.arguments[..])
            && count.origin == Origin::Count
        {
            return count.clone();
        }
        let (verb, handling) = (Verb::of(self.name), self.handling());
        self.receiver.take_if(|object| matches!(object.mentions[..], [Mention::Blank]));
        let mut parts: Vec<Value> = self.receiver.into_iter().chain(self.arguments).collect();
        let role = match handling {
            Handling::Pops => Some(Role::From),
            Handling::Pushes | Handling::Receives | Handling::Transfers => Some(Role::To),
            Handling::Writes | Handling::Passes => None,
        };
        if let Some((role, holder)) =
            role.zip(parts.iter_mut().find(|part| !part.pegs().is_empty()))
        {
            *holder = std::mem::take(holder).acting(role);
        }
        let had_effect = parts.iter().any(|part| part.has_effect);
        let mut mentions =
            mention::formatted(parts.into_iter().map(|part| part.mentions).collect());
        let peg_count = mention::pegs(&mentions).len();
        let is_known = matches!(verb, Verb::Give | Verb::Show | Verb::Build);
        if !is_known && (peg_count > 1 || mentions.iter().any(Mention::is_result)) {
            mentions.push(Mention::PassedToUnknown(self.line));
        }
        // What shows all three pegs moves nothing.
        let is_cue = |mention: &Mention| matches!(mention, Mention::Word(Word::Cue(_)));
        if verb == Verb::Show && peg_count > 2 && !mentions.iter().any(is_cue) {
            mentions.retain(|mention| mention.peg().is_none());
        }
        let is_copy = verb == Verb::Build && peg_count == 1;
        mention::mark(&mut mentions, |peg| {
            peg.is_derived |= !is_copy;
            peg.is_written = handling == Handling::Writes;
        });
        // A class is written with a capital, and making one of it does nothing yet.
        let only_builds = verb == Verb::Build
            || verb == Verb::Unknown && self.name.starts_with(char::is_uppercase);
        Value::mentioning(mentions, had_effect || role.is_some() || peg_count > 1 && !only_builds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::read::syntax::Site;

    fn call<'a>(receiver: Option<&Value>, name: &'a str, arguments: &[&Value]) -> NamedCall<'a> {
        let arguments = arguments.iter().copied().cloned().collect();
        NamedCall { name, line: 1, receiver: receiver.cloned(), arguments }
    }

    #[test]
    fn each_way_to_handle_a_peg_is_told_apart() {
        let [a, b] = &[0, 1].map(|place| Value::peg(place, place as i32, 1, Site::default()));
        let (other, top) = (&Value::of(Mention::Blank), &call(Some(a), "top", &[]).value());
        for (call, handling) in [
            (call(Some(other), "append", &[a]), Handling::Writes),
            (call(None, "pop", &[a]), Handling::Pops),
            (call(Some(b), "push", &[other]), Handling::Pushes),
            (call(Some(b), "takeFrom", &[a]), Handling::Receives),
            (call(None, "empiler", &[b, top]), Handling::Transfers),
            (call(None, "print", &[b, top]), Handling::Passes),
            (call(Some(a), "pushTo", &[b]), Handling::Passes),
        ] {
            assert_eq!(call.handling(), handling, "{}", call.name);
        }
    }

    #[test]
    fn only_a_plain_pop_is_sure_to_take_the_top() {
        let a = &Value::peg(0, 0, 1, Site::default());
        let [first, last] = &[0, -1].map(|index| Value::number(index, Origin::Literal));
        let misses = |name, index: &[&Value]| call(Some(a), name, index).may_miss_the_top();
        assert!(misses("pop", &[first]) && misses("shift", &[]) && misses("removeFirst", &[]));
        assert!(!misses("pop", &[]) && !misses("pop", &[last]));
    }
}
