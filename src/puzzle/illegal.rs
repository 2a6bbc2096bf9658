//! The one place that decides whether a move is legal, and why not.

use std::fmt;

use super::{Move, PegId, Position, Rules};

impl Rules {
    /// The move of the top disk of `from` onto `to`, or the rule that it would break.
    #[inline]
    pub fn check(self, position: &Position, from: PegId, to: PegId) -> Result<Move, Illegal> {
        let pegs = position.peg_count();
        if let Some(peg) = [from, to].into_iter().find(|peg| peg.number() > pegs) {
            return Err(Illegal(Fault::NoSuchPeg(peg.to_string())));
        }
        let disk = position.top(from).ok_or(Illegal(Fault::EmptyPeg(from)))?;
        let wanted = Move::new(disk, from, to);
        match position.top(to) {
            _ if from == to => Err(Illegal(Fault::SamePeg(wanted))),
            _ if !self.connect(from, to, pegs) => Err(Illegal(Fault::Unconnected(wanted, self))),
            Some(below) if below < disk => Err(Illegal(Fault::OnSmaller { disk, below })),
            _ => Ok(wanted),
        }
    }

    /// Every move that these rules allow here.
    pub(crate) fn moves(self, position: &Position) -> impl Iterator<Item = Move> {
        let to_each =
            move |from| position.pegs().filter_map(move |to| self.check(position, from, to).ok());
        position.pegs().flat_map(to_each)
    }
}

/// The rule that a move would break. It displays as a short reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal(pub(crate) Fault);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NoSuchPeg(String),
    NoSuchDisk,
    EmptyPeg(PegId),
    SamePeg(Move),
    Unconnected(Move, Rules),
    OnSmaller { disk: u8, below: u8 },
    NotOnTop { named: u8, top: u8, peg: PegId },
}

impl Illegal {
    /// The disks that the reason names, the one that should not have moved first.
    pub(crate) fn disks(&self) -> Vec<u8> {
        match self.0 {
            Fault::SamePeg(tried) | Fault::Unconnected(tried, _) => vec![tried.disk()],
            Fault::OnSmaller { disk, below } => vec![disk, below],
            Fault::NotOnTop { named, top, .. } => vec![named, top],
            Fault::NoSuchPeg(_) | Fault::NoSuchDisk | Fault::EmptyPeg(_) => Vec::new(),
        }
    }

    /// The reason, with each peg called what `name` calls it.
    pub(crate) fn reason(&self, name: impl Fn(PegId) -> String) -> String {
        match self.0 {
            Fault::NoSuchPeg(ref written) => format!("there is no peg {written}"),
            Fault::NoSuchDisk => "there is no such disk".into(),
            Fault::EmptyPeg(peg) => format!("{} is empty", name(peg)),
            Fault::SamePeg(Move { largest, from, .. }) => {
                format!("disk {largest} is already on {}", name(from))
            }
            Fault::Unconnected(Move { from, to, .. }, rules) => {
                format!("{rules} rules allow no move from {} to {}", name(from), name(to))
            }
            Fault::OnSmaller { disk, below } => {
                format!("disk {disk} cannot go on the smaller disk {below}")
            }
            Fault::NotOnTop { named, top, peg } => {
                format!("the top of {} is disk {top}, not disk {named}", name(peg))
            }
        }
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.reason(|peg| format!("peg {peg}")))
    }
}

impl std::error::Error for Illegal {}

/// The illegal move that ends a replay.
#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    pub illegal: Illegal,
    /// The pegs of the move that was tried, as far as they exist.
    pub from: Option<PegId>,
    pub to: Option<PegId>,
    /// How many moves the whole list has, with this one and those after it.
    pub listed: u128,
}

impl Refusal {
    /// The move that was tried, if there was a disk to lift and another peg to take it to.
    pub fn attempt(&self) -> Option<Move> {
        match self.illegal.0 {
            Fault::Unconnected(tried, _) => Some(tried),
            Fault::OnSmaller { disk, .. } => Some(Move::new(disk, self.from?, self.to?)),
            _ => None,
        }
    }
}
