//! Which beats are shown.

use crate::support::Error;

/// The beats that were asked for.
#[derive(Clone, Debug, Default)]
pub(crate) enum Choice {
    #[default]
    All,
    /// From the first to the last, or else to the end.
    Range(u128, Option<u128>),
    /// Each of these, as a still of its own.
    Each(Vec<u128>),
    Last,
}

/// Every `stride`-th of the chosen beats and the last, thinned evenly to `count` of them.
#[derive(Clone, Debug)]
pub(crate) struct Selection {
    /// The chosen beats, unless they are a range.
    listed: Option<Vec<u128>>,
    first: u128,
    /// How many places the last chosen beat is after the first.
    span: u128,
    stride: u128,
    pub count: u128,
}

impl Selection {
    pub fn new(choice: &Choice, stride: u128, most: u128, end: u128) -> Result<Self, Error> {
        let (listed, first, span) = match *choice {
            Choice::All => (None, 0, end),
            Choice::Last => (None, end, 0),
            Choice::Range(first, last) => {
                let last = last.unwrap_or(end);
                check_range(first, last, end)?;
                (None, first, last - first)
            }
            Choice::Each(ref beats) => {
                let latest = beats.iter().max().ok_or_else(|| {
                    Error::new("--at names no position", "give a number, or several")
                })?;
                check_range(0, *latest, end)?;
                (Some(beats.clone()), beats[0], beats.len() as u128 - 1)
            }
        };
        Ok(Self { listed, first, span, stride, count: (span.div_ceil(stride) + 1).min(most) })
    }

    pub fn beat(&self, index: u128) -> u128 {
        let strides = self.span.div_ceil(self.stride);
        let gaps = (self.count - 1).max(1);
        // `index * strides / gaps`, rounded, in a form that cannot overflow.
        let taken = strides / gaps * index + (strides % gaps * index + gaps / 2) / gaps;
        let place = self.span.min(taken.saturating_mul(self.stride));
        match &self.listed {
            None => self.first + place,
            Some(beats) => beats[place as usize],
        }
    }

    /// Whether some of the chosen beats are left out.
    pub fn is_thinned(&self) -> bool {
        self.count <= self.span
    }

    /// Whether each beat that is shown follows the one before.
    pub fn is_unbroken(&self) -> bool {
        match &self.listed {
            _ if self.is_thinned() => false,
            None => true,
            Some(beats) => beats.windows(2).all(|pair| pair[0] + 1 == pair[1]),
        }
    }
}

/// Checks that the beats from `first` to `last` exist, where the last of all is `end`.
pub(crate) fn check_range(first: u128, last: u128, end: u128) -> Result<(), Error> {
    if first.max(last) > end {
        let cause = format!("there is no position {}, as the last is {end}", first.max(last));
        Err(Error::new(cause, format!("keep --at and --range within 0..{end}")))
    } else if first > last {
        let cause = format!("--range {first}..{last} runs backwards");
        Err(Error::new(cause, format!("write {last}..{first}")))
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn beats(choice: Choice, stride: u128, most: u128) -> Vec<u128> {
        let selection = Selection::new(&choice, stride, most, 15).unwrap();
        (0..selection.count).map(|index| selection.beat(index)).collect()
    }

    #[test]
    fn a_stride_keeps_the_last() {
        assert_eq!(beats(Choice::Range(0, None), 4, 99), [0, 4, 8, 12, 15]);
        assert_eq!(beats(Choice::Range(3, Some(5)), 99, 99), [3, 5]);
        assert_eq!(beats(Choice::Last, 4, 99), [15]);
    }

    #[test]
    fn thinning_is_even_and_keeps_both_ends() {
        assert_eq!(beats(Choice::Range(0, None), 1, 4), [0, 5, 10, 15]);
        let longest = Selection::new(&Choice::Range(0, None), 1, 3, u128::MAX - 1).unwrap();
        assert_eq!([1, 2].map(|index| longest.beat(index)), [u128::MAX / 2, u128::MAX - 1]);
    }

    #[test]
    fn a_list_keeps_its_order_and_is_unbroken_only_if_it_counts_up() {
        assert_eq!(beats(Choice::Each(vec![9, 3, 3]), 1, 99), [9, 3, 3]);
        let is_unbroken =
            |beats| Selection::new(&Choice::Each(beats), 1, 99, 15).unwrap().is_unbroken();
        assert!(is_unbroken(vec![3, 4, 5]) && !is_unbroken(vec![4, 3]));
    }

    #[test]
    fn a_beat_that_is_not_there_is_refused() {
        for choice in [
            Choice::Range(0, Some(16)),
            Choice::Range(5, Some(2)),
            Choice::Each(vec![]),
            Choice::Each(vec![16, 1]),
        ] {
            assert!(Selection::new(&choice, 1, 99, 15).is_err(), "{choice:?}");
        }
    }
}
