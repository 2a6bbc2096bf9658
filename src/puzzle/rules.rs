//! Moves, and the one place that decides whether one is legal.

use std::fmt;
use std::ops::RangeInclusive;

use super::{PegId, Position};
use crate::words::choices;

choices! {
    /// Which pegs a disk may travel between.
    #[derive(Default)]
    pub enum Rules {
        /// From any peg to any other.
        #[default]
        Classic = "classic",
        /// Only to the next peg, and from the last to the first.
        Cyclic = "cyclic",
        /// Only between neighbouring pegs.
        Adjacent = "adjacent",
    }
}

impl Rules {
    pub(crate) fn connect(self, from: PegId, to: PegId, pegs: u8) -> bool {
        match self {
            Self::Classic => true,
            Self::Cyclic => to.number() == from.number() % pegs + 1,
            Self::Adjacent => from.number().abs_diff(to.number()) == 1,
        }
    }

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
        let to_each = move |from| {
            position
                .pegs()
                .filter_map(move |to| self.check(position, from, to).ok())
        };
        position.pegs().flat_map(to_each)
    }
}

/// A disk going from one peg to another. In a trace cut off by
/// [`Trace::to_depth`](super::Trace::to_depth), it may be a block of disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) smallest: u8,
    pub(super) largest: u8,
    pub(super) from: PegId,
    pub(super) to: PegId,
}

impl Move {
    pub(super) fn new(disk: u8, from: PegId, to: PegId) -> Self {
        Self {
            smallest: disk,
            largest: disk,
            from,
            to,
        }
    }

    /// The disk that moves, counted from 1 at the smallest; of a block, the largest.
    pub fn disk(self) -> u8 {
        self.largest
    }

    /// The peg that it leaves.
    pub fn from(self) -> PegId {
        self.from
    }

    /// The peg that it lands on.
    pub fn to(self) -> PegId {
        self.to
    }

    pub(crate) fn disks(self) -> RangeInclusive<u8> {
        self.smallest..=self.largest
    }

    pub(crate) fn is_block(self) -> bool {
        self.smallest != self.largest
    }

    pub(crate) fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            ..self
        }
    }

    /// "disk 3", or "disks 1-3 as one block".
    pub(crate) fn load(self) -> impl fmt::Display {
        Load(self)
    }
}

struct Load(Move);

impl fmt::Display for Load {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Move {
            smallest, largest, ..
        } = self.0;
        if self.0.is_block() {
            write!(f, "disks {smallest}-{largest} as one block")
        } else {
            write!(f, "disk {largest}")
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "Move {} from peg {} to peg {}",
            self.load(),
            self.from,
            self.to
        )
    }
}

/// The rule that a move would break. It displays as a short reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal(Fault);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Fault {
    NoSuchPeg(String),
    NoSuchDisk,
    EmptyPeg(PegId),
    SamePeg(Move),
    Unconnected(Move, Rules),
    OnSmaller { disk: u8, below: u8 },
    NotOnTop { named: u8, top: u8, peg: PegId },
}

impl Illegal {
    pub(crate) fn no_such_peg(name: String) -> Self {
        Self(Fault::NoSuchPeg(name))
    }

    pub(crate) fn no_such_disk() -> Self {
        Self(Fault::NoSuchDisk)
    }

    pub(crate) fn not_on_top(named: u8, top: u8, peg: PegId) -> Self {
        Self(Fault::NotOnTop { named, top, peg })
    }

    /// The disk that should not have moved.
    pub(crate) fn disk(&self) -> Option<u8> {
        match self.0 {
            Fault::SamePeg(wanted) | Fault::Unconnected(wanted, _) => Some(wanted.disk()),
            Fault::OnSmaller { disk, .. } | Fault::NotOnTop { named: disk, .. } => Some(disk),
            Fault::NoSuchPeg(_) | Fault::NoSuchDisk | Fault::EmptyPeg(_) => None,
        }
    }

    /// The peg that had no disk to give.
    pub(crate) fn empty_peg(&self) -> Option<PegId> {
        match self.0 {
            Fault::EmptyPeg(peg) => Some(peg),
            _ => None,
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
                format!(
                    "{rules} rules allow no move from {} to {}",
                    name(from),
                    name(to)
                )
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
