//! Splitting a line that holds a prompt, a position or several moves.

use std::ops::Range;

use crate::check::piles;
use crate::check::tokens::Kind::*;
use crate::check::tokens::{ListToken, ListTokens};
use crate::puzzle::Position;

/// How far into a line its moves may begin, and how long one may be.
const LONGEST_LEAD: usize = 64;
const LONGEST_MOVE: usize = 32;

pub fn cut(line: &[ListToken], start: &Position, keep: &mut dyn FnMut(&[ListToken])) {
    let mut keep = |piece: &[ListToken]| {
        let piece = trimmed(piece);
        if piece.iter().any(|token| !token.kind.is_sign()) || piece.has(&[Open]) {
            keep(piece);
        }
    };
    let (prompt, line) = line.split_at(prompt_length(line, start.disk_count()));
    keep(prompt);
    let mut taken = 0;
    if let Some(span) = piles::span(line, start) {
        let pieces = [&line[..span.start], &line[span.clone()], &line[span.end..]];
        return pieces
            .into_iter()
            .filter(|piece| piece.values() >= 2 || piece.len() == span.len())
            .for_each(keep);
    } else if let Some(unit) = first_move(line, start.peg_count().into()) {
        // The pattern is found only after any damaged move, so look for moves before it too.
        let is_item = |at: usize| {
            let before = line[..at].last().map(|token| token.kind);
            matches!(before, None | Some(Colon | Open)) && line.kind(at + unit.len()) == Some(Comma)
        };
        for at in (0..line.len()).filter(|&at| at >= unit.start || is_item(at)) {
            if at >= taken && line[at..].starts_like(&line[unit.clone()]) {
                keep(&line[taken..at]);
                taken = at + unit.len();
                keep(&line[at..taken]);
                taken += usize::from(line.kind(taken) == Some(Comma));
            }
        }
        return keep(&line[taken..]);
    }
    let mut depth = 0_usize;
    for (at, token) in line.iter().enumerate() {
        let before = &line[taken..at];
        let rest = &line[at..line.len().min(at + LONGEST_LEAD)];
        let opens_list = || rest.kind(1) == Some(Open) || !rest.has(&[Close]);
        let is_break = match token.kind {
            _ if depth > 0 || before.len() > LONGEST_LEAD => false,
            Open => before.values() == 0 && opens_list(),
            Stop | Comma => states_move(before) && states_move(rest),
            _ => false,
        };
        if is_break {
            keep(before);
            taken = at + 1;
        } else if token.kind == Open {
            depth += 1;
        } else if token.kind == Close {
            depth = depth.saturating_sub(1);
        }
    }
    keep(&line[taken..]);
}

fn states_move(clause: &[ListToken]) -> bool {
    let clause = &clause[..clause.find(&[Open]).unwrap_or(clause.len())];
    clause.values() >= 2 && clause.has(&[To, Arrow])
}

/// The length of a question for the number of disks, and of its echo, if moves follow it.
fn prompt_length(line: &[ListToken], disks: u8) -> usize {
    let (prompt, rest) = line.split_at(line.find(&[Colon]).map_or(0, |colon| colon + 1));
    let asks = prompt.has(&[Trace]) && prompt.has(&[Disks, Disk]);
    let is_echo = rest.values() < 2
        && rest.iter().all(|token| {
            !token.is_name()
                && token.kind != Word
                && (token.kind != Pair || token.id == u16::from(disks))
        });
    if !asks || prompt.values() > 0 || prompt.has(&[Call]) || is_echo {
        return 0;
    }
    prompt.len() + usize::from(rest.values() > 2 && rest[0].number() == Some(disks.into()))
}

/// The first move of a line that has several of one shape.
fn first_move(line: &[ListToken], pegs: u16) -> Option<Range<usize>> {
    (0..line.len().min(LONGEST_LEAD)).find_map(|at| {
        let rest = &line[at..];
        let length = match line[..at].last().map(|token| token.kind) {
            None | Some(Colon | Open) => in_row(rest, pegs).or_else(|| period(rest)),
            Some(Comma | Stop) => period(rest),
            Some(Number | Pair) if at == 1 => in_row(rest, pegs),
            _ => None,
        };
        length.map(|length| at..at + length)
    })
}

/// The length of a move among values that are evenly spaced, unless they are one row or one pile.
fn in_row(rest: &[ListToken], pegs: u16) -> Option<usize> {
    let row = trimmed(rest);
    let stride = 1 + usize::from(row.kind(1) == Some(Comma));
    if row.values() < 2 || !row.starts_like(&row[stride..]) {
        return None;
    }
    if row.iter().step_by(stride).all(|token| token.is_pair_of(pegs)) {
        return Some(1);
    }
    let is_move = |values: &[ListToken], width: usize| {
        let pegs_at = [width - 2, width - 1].map(|place| values.get(place * stride));
        matches!(pegs_at, [Some(from), Some(to)] if (from != to || to.is_name()) && to.number() <= Some(pegs))
    };
    // A move is two pegs, or a disk and two pegs.
    let (fewest, widest) = if row[0].number().is_some() { (6, 3) } else { (4, 2) };
    let fits = |&width: &usize| row.chunks(width * stride).all(|values| is_move(values, width));
    let width = (2..=widest).find(fits).filter(|_| row.values() >= fewest)?;
    Some((width - 1) * stride + 1)
}

/// The length of the move whose shape comes twice at the start.
fn period(rest: &[ListToken]) -> Option<usize> {
    (2..=LONGEST_MOVE.min(rest.len().div_ceil(2))).find_map(|length| {
        let unit = trimmed(&rest[..length]);
        let recurs_at = |at: usize| rest[at..].starts_like(unit);
        if unit.len() + 1 < length || !recurs_at(length) || (1..length).any(recurs_at) {
            return None;
        }
        // "A: 3" labels a value, and "A -> B ->" is a chain.
        let is_label = (unit.count(Colon) == 1 || unit[0].is_name()) && unit.has(&[Number, Pair]);
        let is_whole = unit.count(Open) <= unit.count(Close) && unit.last()?.kind != Arrow;
        (is_whole && unit.values() >= 2 + usize::from(is_label)).then_some(unit.len())
    })
}

/// A piece without the separators and brackets that belong to the list around it.
pub fn trimmed(mut piece: &[ListToken]) -> &[ListToken] {
    let mut surplus = piece.count(Close).saturating_sub(piece.count(Open));
    // The bracket of "1) A B" closes nothing.
    surplus -= usize::from(surplus > 0 && piece.kind(1) == Some(Close) && piece.len() > 2);
    while let [rest @ .., last] = piece {
        match last.kind {
            Close if surplus > 0 => surplus -= 1,
            Comma | Stop | Open => {}
            _ => break,
        }
        piece = rest;
    }
    piece
}
