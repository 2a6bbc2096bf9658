//! Reading a move from what a statement mentions, and weighing the evidence for it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::mention::{self, Mention, NamedPeg};
use crate::code::Role;
use crate::program::follow::guess::Unknown;
use crate::program::follow::step::{Evidence, SPARE, Step, StepKind};
use crate::program::read::words::Word;

/// What shows which way a move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Direction {
    /// "From", "to" or an arrow.
    Words,
    /// A pop of one peg and a push on the other.
    PopAndPush,
    /// Only one of those two, as in `b.push(a.top())`.
    PopOrPush,
    Order,
}

pub(super) fn read(mentions: &[Mention]) -> Option<Step> {
    let site = mentions.iter().find_map(Mention::peg)?.site;
    let (from, to, direction) = ends(mentions)?;
    let is_vague = mention::pegs(mentions).len() > 2 || mentions.iter().any(|m| m.is(Word::Tower));
    let on_this_line = |about: Unknown| Some(about.on(site.line));
    let own_guess = match direction {
        _ if is_vague => on_this_line(Unknown::Move),
        Direction::Words | Direction::PopAndPush => None,
        Direction::PopOrPush => on_this_line(Unknown::Taking),
        Direction::Order if has_strange_words(mentions, to) => on_this_line(Unknown::Direction),
        Direction::Order => mentions.iter().find_map(Mention::unknown_call),
    };
    let guess = mentions.iter().find_map(Mention::guess).or(own_guess);
    let evidence = match direction {
        _ if is_vague => Evidence::Vague,
        _ if guess.is_some() => Evidence::Guessed,
        Direction::Order => Evidence::Ordered,
        _ => Evidence::Shown,
    };
    let kind = StepKind::Move { pegs: [from.index, to.index], disk: disk(mentions) };
    let handles_disk = matches!(direction, Direction::PopAndPush | Direction::PopOrPush);
    Some(Step { handles_disk, form: form(mentions), evidence, guess, ..Step::new(kind, site) })
}

fn form(mentions: &[Mention]) -> u64 {
    let part = |mention: &Mention| match *mention {
        Mention::Peg(peg) => Some((None, peg.action)),
        Mention::Count(_) | Mention::Word(Word::Number(_)) => Some((Some(Word::Number(0)), None)),
        Mention::Word(word) => Some((Some(word), None)),
        _ => None,
    };
    FxBuildHasher.hash_one(mentions.iter().filter_map(part).collect::<Vec<_>>())
}

/// Whether they say "from" or "to", as a move between pegs that are written out would.
pub(super) fn has_direction(mentions: &[Mention]) -> bool {
    let says = |role| mentions.iter().any(|mention| mention.is(Word::Cue(role)));
    says(Role::From) || says(Role::To)
}

fn ends(mentions: &[Mention]) -> Option<(NamedPeg, NamedPeg, Direction)> {
    let mut named = mention::pegs(mentions);
    if named.len() > 2 {
        named.retain(|peg| peg.place != SPARE);
    }
    let other = |peg: NamedPeg| named.iter().copied().find(|other| !other.is(peg));
    // Only in `print(a, "->", a)` are two mentions of one peg, and nothing else, a move.
    let written: Vec<NamedPeg> = mentions.iter().filter_map(Mention::peg).collect();
    let is_twice = matches!(written[..], [a, b] if a.site != b.site);
    let [from, to] = [Role::From, Role::To].map(|role| cued(mentions, role).find_map(Mention::peg));
    match (from, to, &named[..]) {
        (Some(from), to, _) => Some((from, to.or(other(from))?, Direction::Words)),
        (None, Some(to), _) => Some((other(to).or(is_twice.then_some(to))?, to, Direction::Words)),
        (.., &[a, b]) => Some(match (a.action, b.action) {
            (Some(Role::From), Some(Role::To)) => (a, b, Direction::PopAndPush),
            (Some(Role::To), Some(Role::From)) => (b, a, Direction::PopAndPush),
            (Some(Role::From), None) | (None, Some(Role::To)) => (a, b, Direction::PopOrPush),
            (Some(Role::To), None) | (None, Some(Role::From)) => (b, a, Direction::PopOrPush),
            _ => (a, b, Direction::Order),
        }),
        _ => None,
    }
}

/// What follows each word that gives this role.
fn cued(mentions: &[Mention], role: Role) -> impl Iterator<Item = &Mention> {
    let is_idle = |mention: &&Mention| {
        matches!(
            mention,
            Mention::Word(Word::Foreign | Word::Link(_)) | Mention::PassedToUnknown(_)
        )
    };
    let cues = (0..mentions.len()).filter(move |&at| mentions[at].is(Word::Cue(role)));
    cues.filter_map(move |at| mentions[at + 1..].iter().find(|next| !is_idle(next)))
}

fn disk(mentions: &[Mention]) -> Option<i32> {
    let named = cued(mentions, Role::Count).find_map(|mention| match *mention {
        Mention::Count(disk) | Mention::Word(Word::Number(disk)) => Some(disk),
        _ => None,
    });
    let counted = mentions.iter().find_map(|mention| match *mention {
        Mention::Count(disk) => Some(disk),
        _ => None,
    });
    named.or(counted)?.try_into().ok()
}

/// Whether it has words that are not known, and none for "to" just before the second peg.
fn has_strange_words(mentions: &[Mention], second: NamedPeg) -> bool {
    let is_link = |mention: &&Mention| matches!(mention, Mention::Word(Word::Link(_)));
    let is_second = |mention: &Mention| mention.peg().is_some_and(|peg| peg.is(second));
    let before = &mentions[..mentions.iter().position(is_second).unwrap_or(0)];
    let mut between = before.iter().rev().take_while(|mention| mention.peg().is_none());
    !between.find(is_link).is_some_and(|link| link.is(Word::Link(Role::To)))
        && mentions.iter().any(|mention| mention.is(Word::Foreign) || is_link(&mention))
}
