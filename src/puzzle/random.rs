//! Positions drawn from a seed. The same seed must give the same position in every release.

use super::{PegId, Position};
use crate::support::Error;

impl Position {
    /// A position that follows from the seed alone, on every machine and in every release.
    ///
    /// It is never `unlike`, so that a puzzle has something to solve, and of two disks or more it
    /// is never a tower.
    pub(crate) fn random(
        disks: u8,
        pegs: u8,
        seed: u64,
        unlike: Option<Self>,
    ) -> Result<Self, Error> {
        Self::tower(disks, pegs, PegId::at(0))?;
        let mut state = seed;
        loop {
            let drawn =
                (0..disks).map(|_| PegId::at((split_mix(&mut state) % u64::from(pegs)) as u8));
            let position = Self::of_pegs(pegs, drawn);
            if Some(position) != unlike && (disks == 1 || position.tower_peg().is_none()) {
                return Ok(position);
            }
        }
    }
}

/// The next number of Steele, Lea and Flood's SplitMix64.
fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mix = |value: u64, shift: u32, factor: u64| (value ^ value >> shift).wrapping_mul(factor);
    mix(mix(mix(*state, 30, 0xbf58_476d_1ce4_e5b9), 27, 0x94d0_49bb_1331_11eb), 31, 1)
}
