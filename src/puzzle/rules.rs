//! Which pegs are joined.

use super::PegId;
use crate::support::choices;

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
}
