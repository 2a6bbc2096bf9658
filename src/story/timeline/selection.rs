//! Which beats are shown.

use crate::support::Error;

/// The beats that were asked for.
#[derive(Clone, Debug)]
pub(crate) enum Choice {
    /// From the first to the last, or else to the end.
    Range(u128, Option<u128>),
    /// Each of these, as a still of its own.
    Each(Vec<u128>),
}

/// Every `stride`-th of the chosen beats and the last, thinned evenly to `count` of them.
#[derive(Clone, Debug)]
pub(super) struct Selection {
    choice: Choice,
    /// How many places the last chosen beat is after the first.
    span: u128,
    stride: u128,
    pub count: u128,
}

impl Selection {
    pub fn new(choice: &Choice, stride: u128, most: u128, end: u128) -> Result<Self, Error> {
        let span = match *choice {
            Choice::Range(first, last) => {
                let last = last.unwrap_or(end);
                check_range(first, last, end)?;
                last - first
            }
            Choice::Each(ref beats) => {
                let latest = beats.iter().max().ok_or_else(|| {
                    Error::new("--at names no position", "give a number, or several")
                })?;
                check_range(0, *latest, end)?;
                beats.len() as u128 - 1
            }
        };
        Ok(Self {
            choice: choice.clone(),
            span,
            stride,
            count: (span.div_ceil(stride) + 1).min(most),
        })
    }

    pub fn beat(&self, index: u128) -> u128 {
        let strides = self.span.div_ceil(self.stride);
        let gaps = (self.count - 1).max(1);
        // `index * strides / gaps`, rounded, in a form that cannot overflow.
        let taken = strides / gaps * index + (strides % gaps * index + gaps / 2) / gaps;
        let place = self.span.min(taken.saturating_mul(self.stride));
        match &self.choice {
            Choice::Range(first, _) => first + place,
            Choice::Each(beats) => beats[place as usize],
        }
    }

    /// Whether some of the chosen beats are left out.
    pub fn is_thinned(&self) -> bool {
        self.count <= self.span
    }

    /// Whether each beat that is shown follows the one before.
    pub fn is_unbroken(&self) -> bool {
        match &self.choice {
            _ if self.is_thinned() => false,
            Choice::Range(..) => true,
            Choice::Each(beats) => beats.windows(2).all(|pair| pair[0] + 1 == pair[1]),
        }
    }
}

/// Checks that the beats from `first` to `last` exist, where the last of all is `end`.
pub(crate) fn check_range(first: u128, last: u128, end: u128) -> Result<(), Error> {
    if first.max(last) > end {
        let cause = format!(
            "there is no position {}, as the last is {end}",
            first.max(last)
        );
        Err(Error::new(
            cause,
            format!("keep --at and --range within 0..{end}"),
        ))
    } else if first > last {
        let cause = format!("--range {first}..{last} runs backwards");
        Err(Error::new(cause, format!("write {last}..{first}")))
    } else {
        Ok(())
    }
}
