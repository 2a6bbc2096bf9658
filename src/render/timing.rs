//! The timing that was asked for, and the pace that follows for one puzzle in one format.

use std::time::Duration;

use crate::export::Format;
use crate::picture::{Appearance, Theme};
use crate::story::{
    Choice, Clock, FASTEST_SAFE_FPS, Length, Motion, Pace, SHORTEST_FRAME_MS, Script, Selection,
    Stepping, Timeline,
};
use crate::support::Error;

const MAX_FPS: u32 = 60;
const MAX_PAUSE_MS: u128 = 1_000_000;
const MAX_DURATION_MS: u128 = 36_000_000;

/// What all the moves take together when no time is given.
const USUAL_TOTAL_MS: u128 = 50_000;
/// The most that one of them then takes, and the least that the start is shown.
const SLOWEST_MS: u128 = 1000;
const READING_MS: u128 = 500;
const COURSE_PAUSE_MS: u128 = 500;
const HOLD_MS: u128 = 2000;
const USUAL_FPS: u32 = 25;
/// In less time, the eye can follow neither a flight nor a mark.
const FOLLOWABLE_MS: u128 = 200;
const MOST_FLIGHTS: u128 = 255;

#[derive(Clone, Debug, Default)]
pub(crate) struct Timing {
    pub pause: Option<Duration>,
    pub hold: Option<Duration>,
    pub duration: Option<Duration>,
    pub motion: Option<Motion>,
    pub fps: Option<u32>,
    pub choice: Choice,
    pub every: Option<u128>,
    /// Thins the pictures out evenly to meet a host's limit.
    pub most_pictures: Option<u128>,
}

impl Timing {
    /// Settles every default of time and motion.
    pub(super) fn timeline(
        &self,
        script: &Script,
        appearance: &Appearance,
        format: Format,
        clock: Clock,
    ) -> Result<Timeline, Error> {
        self.validate()?;
        let (every, most) = (self.every.unwrap_or(1), self.most_pictures.unwrap_or(u128::MAX));
        let selection = Selection::new(&self.choice, every, most, script.last)?;
        let is_course = appearance.theme == Theme::Classic;

        let (length, lead) = match (self.duration, self.pause) {
            (Some(duration), _) => (Length::Whole(duration.as_millis()), 0),
            (_, Some(pause)) => (Length::Each(pause.as_millis()), 0),
            _ if is_course => (Length::Each(COURSE_PAUSE_MS), 0),
            _ => {
                let pause = suitable_pause(script, appearance, &selection);
                (Length::Each(pause), SLOWEST_MS - pause)
            }
        };
        let hold = match (self.hold, length) {
            (Some(hold), _) => hold.as_millis(),
            (None, Length::Whole(whole)) => HOLD_MS.min(whole / 2),
            (None, Length::Each(_)) => HOLD_MS,
        };
        let timeline = |motion, usual_fps| {
            let pace = Pace { length, lead, hold, motion, fps: self.fps.unwrap_or(usual_fps) };
            Timeline::new(selection.clone(), &pace, clock)
        };

        // A video needs a frame for each position.
        let is_quick =
            matches!(length, Length::Each(pause) if pause * u128::from(USUAL_FPS) < 1000);
        let step_fps = if is_quick { FASTEST_SAFE_FPS } else { USUAL_FPS };
        if is_course || !clock.is_timed() || self.motion == Some(Motion::Step) {
            let fps = if clock.is_timed() { step_fps } else { USUAL_FPS };
            return timeline(self.motion.unwrap_or_default(), fps);
        }
        let flights = timeline(Motion::Smooth, FASTEST_SAFE_FPS)?;
        let [first, last] = [selection.beat(0), flights.last_beat()].map(|beat| script.beat(beat));
        let suits = flights.is_smooth()
            && !is_rushed(&flights)
            && last.moves_made - first.moves_made <= MOST_FLIGHTS
            && flights.frame_count() <= format.abilities().most_frames;
        if suits || self.motion.is_some() { Ok(flights) } else { timeline(Motion::Step, step_fps) }
    }

    fn validate(&self) -> Result<(), Error> {
        let times = [
            ("--pause", self.pause, 1, MAX_PAUSE_MS),
            ("--hold", self.hold, 0, MAX_PAUSE_MS),
            ("--duration", self.duration, 100, MAX_DURATION_MS),
        ];
        for (flag, time, least, most) in times {
            if let Some(ms) = time.map(|time| time.as_millis())
                && !(least..=most).contains(&ms)
            {
                let hint = format!("use {least} to {most} ms, written as 500ms or 0.5s");
                return Err(Error::new(format!("{flag} cannot be {ms} ms"), hint));
            }
        }
        if let Some(fps) = self.fps.filter(|fps| !(1..=MAX_FPS).contains(fps)) {
            return Err(Error::new(
                format!("--fps cannot be {fps}"),
                format!("use 1 to {MAX_FPS}"),
            ));
        }
        if self.every == Some(0) {
            return Err(Error::new("--every cannot be 0", "use 1 or more"));
        }
        Ok(())
    }
}

/// It is whole centiseconds, so that a GIF's delays are all alike.
fn suitable_pause(script: &Script, appearance: &Appearance, selection: &Selection) -> u128 {
    let is_read = !appearance.panels.is_empty()
        || script.trace.tallest_block() > 1
        || script.stepping == Stepping::Calls;
    let share = USUAL_TOTAL_MS.div_ceil((selection.count - 1).max(1)).next_multiple_of(10);
    share.clamp(if is_read { READING_MS } else { SHORTEST_FRAME_MS }, SLOWEST_MS)
}

/// Whether the pictures pass too quickly to follow one by one.
pub(super) fn is_rushed(timeline: &Timeline) -> bool {
    timeline.picture_count() > 1 && timeline.ms_per_picture() < FOLLOWABLE_MS
}
