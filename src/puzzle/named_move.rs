//! A move as a list or a function names it, before it is known to be legal.

use std::ops::RangeInclusive;

use super::{Fault, Illegal, Move, PegId, Position, Rules};

/// Its pegs and its disk may not exist. A disk that is named by its size is a range.
pub(crate) struct NamedMove {
    pub disk: Option<RangeInclusive<i32>>,
    pub from: Option<Result<PegId, String>>,
    pub to: Result<PegId, String>,
}

impl NamedMove {
    /// Whether it says this move, in as much as it says.
    pub fn is(&self, pegs: [PegId; 2], disk: i32) -> bool {
        self.goes(pegs) && self.disk.iter().all(|named| named.contains(&disk))
    }

    pub fn goes(&self, [from, to]: [PegId; 2]) -> bool {
        self.to == Ok(to) && self.from.iter().all(|named| *named == Ok(from))
    }

    /// Whether the puzzle has its pegs and its disk.
    pub fn fits(&self, position: &Position) -> bool {
        self.to.is_ok() && self.from.iter().all(Result::is_ok) && self.has_disk(position)
    }

    /// The peg that the move leaves, as far as it exists.
    pub fn source(&self, position: &Position) -> Option<PegId> {
        match &self.from {
            Some(from) => from.clone().ok(),
            None => position.peg_of((*self.disk.as_ref()?.end()).try_into().ok()?),
        }
    }

    /// The move that this makes, or the rule that it breaks.
    pub fn play(&self, position: &Position, rules: Rules) -> Result<Move, Illegal> {
        let peg = |named: &Result<PegId, String>| {
            named.clone().map_err(|name| Illegal(Fault::NoSuchPeg(name)))
        };
        if !self.has_disk(position) {
            return Err(Illegal(Fault::NoSuchDisk));
        }
        self.from.as_ref().map(peg).transpose()?;
        let from = self.source(position).ok_or(Illegal(Fault::NoSuchDisk))?;
        match (&self.disk, position.top(from)) {
            (Some(named), Some(top)) if !named.contains(&top.into()) => {
                Err(Illegal(Fault::NotOnTop { named: *named.end() as u8, top, peg: from }))
            }
            _ => rules.check(position, from, peg(&self.to)?),
        }
    }

    pub fn has_disk(&self, position: &Position) -> bool {
        let exists = |disk: &i32| (1..=position.disk_count().into()).contains(disk);
        self.disk.iter().all(|disks| exists(disks.start()))
    }
}
