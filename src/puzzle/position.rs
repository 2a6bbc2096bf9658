//! Where every disk is, and the notation for it.

use std::fmt;
use std::str::FromStr;

use super::pile::Pile;
use super::{MAX_DISKS, MAX_PEGS, Move, PegId};
use crate::support::Error;

/// Where every disk is. Disks are numbered from 1, the smallest.
///
/// As text it lists each peg's disks bottom first, with `/` between pegs: `3,2,1//` is a tower on
/// the first of three.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    piles: [Pile; MAX_PEGS as usize],
    pegs: u8,
}

impl Position {
    /// 1 to 64 disks, all `on` one of 3 to 8 pegs.
    pub fn tower(disks: u8, pegs: u8, on: PegId) -> Result<Self, Error> {
        if !(1..=MAX_DISKS).contains(&disks) {
            let hint = format!("use 1 to {MAX_DISKS}");
            return Err(Error::new(format!("a puzzle cannot have {disks} disks"), hint));
        }
        if !(3..=MAX_PEGS).contains(&pegs) {
            let hint = format!("use 3 to {MAX_PEGS}");
            return Err(Error::new(format!("a puzzle cannot have {pegs} pegs"), hint));
        }
        if on.number() > pegs {
            let hint = format!("use 1 to {pegs}, or add pegs with --pegs");
            return Err(Error::new(format!("there is no peg {on} among {pegs}"), hint));
        }
        Ok(Self::of_pegs(pegs, (0..disks).map(|_| on)))
    }

    /// The position with each disk, from the smallest up, on the given peg.
    pub(crate) fn of_pegs(pegs: u8, peg_of_each_disk: impl IntoIterator<Item = PegId>) -> Self {
        let mut piles = [Pile::default(); MAX_PEGS as usize];
        for (disk, peg) in (1..).zip(peg_of_each_disk) {
            piles[peg.index()].push(Pile::tower(disk, disk));
        }
        Self { piles, pegs }
    }

    /// How many disks there are.
    pub fn disk_count(&self) -> u8 {
        self.piles.iter().map(|pile| pile.height()).sum()
    }

    /// How many pegs there are.
    pub fn peg_count(&self) -> u8 {
        self.pegs
    }

    /// The disks on a peg, bottom first.
    pub fn disks_on(&self, peg: PegId) -> impl Iterator<Item = u8> + use<> {
        self.piles[peg.index()].bottom_first()
    }

    /// The peg that holds all the disks, if one does.
    pub fn tower_peg(&self) -> Option<PegId> {
        let peg = self.peg_of(1)?;
        (self.piles[peg.index()].height() == self.disk_count()).then_some(peg)
    }

    pub(crate) fn pegs(&self) -> impl Iterator<Item = PegId> + Clone + use<> {
        (0..self.pegs).map(PegId::at)
    }

    pub(crate) fn top(&self, peg: PegId) -> Option<u8> {
        self.piles[peg.index()].top()
    }

    pub(crate) fn peg_of(&self, disk: u8) -> Option<PegId> {
        let exists = (1..=MAX_DISKS).contains(&disk);
        self.pegs().find(|peg| exists && self.piles[peg.index()].holds(disk))
    }

    /// Makes a move that is known to be legal.
    pub(crate) fn shift(&mut self, made: Move) {
        let disks = Pile::tower(made.smallest, made.largest);
        self.piles[made.from.index()].pop(disks);
        self.piles[made.to.index()].push(disks);
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pile = |peg| self.disks_on(peg).map(|disk| disk.to_string()).collect::<Vec<_>>();
        f.pad(&self.pegs().map(|peg| pile(peg).join(",")).collect::<Vec<_>>().join("/"))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let wrong = |cause: String| {
            let hint = "list each peg's disks bottom first, with / between pegs, as in 3,2//1";
            Err(Error::new(cause, hint))
        };
        let pegs = text.split('/').count();
        if !(3..=MAX_PEGS.into()).contains(&pegs) {
            return wrong(format!("a position has 3 to {MAX_PEGS} pegs, not {pegs}"));
        }
        let mut peg_of = [None; MAX_DISKS as usize];
        for (peg, pile) in (0..).map(PegId::at).zip(text.split('/')) {
            let mut below = None;
            for word in pile.split([',', ' ']).filter(|word| !word.is_empty()) {
                let Ok(disk @ 1..=MAX_DISKS) = word.parse() else {
                    return wrong(format!("`{word}` is not a disk from 1 to {MAX_DISKS}"));
                };
                if peg_of[usize::from(disk - 1)].replace(peg).is_some() {
                    return wrong(format!("disk {disk} appears twice"));
                }
                if let Some(smaller) = below.replace(disk).filter(|&below| below < disk) {
                    return wrong(format!("disk {disk} lies on the smaller disk {smaller}"));
                }
            }
        }
        let disks = peg_of.iter().take_while(|peg| peg.is_some()).count();
        if disks == 0 || peg_of[disks..].iter().any(Option::is_some) {
            return wrong(format!("disk {} is missing", disks + 1));
        }
        Ok(Self::of_pegs(pegs as u8, peg_of.into_iter().flatten()))
    }
}
