//! The timing that was asked for, and its limits.

use std::time::Duration;

use super::Choice;
use crate::support::{Error, choices};

const MAX_FPS: u32 = 60;
const MAX_PAUSE_MS: u128 = 1_000_000;
const MAX_DURATION_MS: u128 = 36_000_000;

choices! {
    /// How a disk gets from one peg to the next.
    #[derive(Default)]
    pub enum Motion {
        /// One frame for each position.
        #[default]
        Step = "step",
        /// The disk lifts, travels and drops.
        Smooth = "smooth",
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Pace {
    pub pause: Duration,
    pub hold: Option<Duration>,
    pub duration: Option<Duration>,
    pub motion: Motion,
    pub fps: u32,
    pub choice: Choice,
    pub every: u128,
    /// Thins the pictures out evenly to meet a host's limit.
    pub most_pictures: u128,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            pause: Duration::from_millis(500),
            hold: None,
            duration: None,
            motion: Motion::Step,
            fps: 25,
            choice: Choice::Range(0, None),
            every: 1,
            most_pictures: u128::MAX,
        }
    }
}

impl Pace {
    pub(super) fn validate(&self) -> Result<(), Error> {
        let times = [
            ("--pause", Some(self.pause), 1, MAX_PAUSE_MS),
            ("--hold", self.hold, 0, MAX_PAUSE_MS),
            ("--duration", self.duration, 100, MAX_DURATION_MS),
        ];
        for (flag, time, least, most) in times {
            if let Some(ms) = time.map(|time| time.as_millis())
                && !(least..=most).contains(&ms)
            {
                let hint = format!("use {least} to {most} ms, written as 500, 500ms or 0.5s");
                return Err(Error::new(format!("{flag} cannot be {ms} ms"), hint));
            }
        }
        if !(1..=MAX_FPS).contains(&self.fps) {
            let hint = format!("use 1 to {MAX_FPS}");
            return Err(Error::new(format!("--fps cannot be {}", self.fps), hint));
        }
        if self.every == 0 {
            return Err(Error::new("--every cannot be 0", "use 1 or more"));
        }
        Ok(())
    }
}
