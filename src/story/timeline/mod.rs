//! Which pictures are shown, and for how long.

mod selection;

pub(crate) use selection::{Choice, Selection, check_range};

use crate::support::{Error, choices, counted};

/// Browsers and ffmpeg play anything shorter as 100 ms.
pub(crate) const SHORTEST_FRAME_MS: u128 = 20;
pub(crate) const FASTEST_SAFE_FPS: u32 = 50;
/// A slower disk seems to float, so a longer pause only lengthens the rest.
const LONGEST_FLIGHT_MS: u128 = 1200;
/// The clock ticks this often in one frame at the frame rate, so that both frames and
/// milliseconds are whole numbers of ticks and nothing drifts.
const TICKS_PER_FRAME: u128 = 1000;

/// This leaves room for the hold, and for rounding up to a frame.
const MOST_TICKS: u128 = u128::MAX - u64::MAX as u128;

choices! {
    /// How a disk gets from one peg to the next.
    #[derive(Default)]
    pub enum Motion {
        /// One frame for each position.
        #[default]
        Step = "step",
        /// The disk lifts, crosses and settles.
        Smooth = "smooth",
    }
}

/// Times are in milliseconds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    pub length: Length,
    /// Added to the first picture, unless the whole length is given.
    pub lead: u128,
    /// Added to the last picture.
    pub hold: u128,
    pub motion: Motion,
    pub fps: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Length {
    /// Of each picture.
    Each(u128),
    /// Of all the pictures and the hold.
    Whole(u128),
}

/// What a format can do with time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clock {
    /// It shows positions only.
    Stills,
    /// Its frames have no delays, so smooth motion needs an even rate.
    Pages,
    /// Each frame has any delay.
    Exact,
    /// Each frame has a delay of 20 ms or more.
    Delays,
    /// It always has an even rate.
    Video,
}

impl Clock {
    /// Whether the file says how long each frame lasts.
    pub fn is_timed(self) -> bool {
        !matches!(self, Self::Stills | Self::Pages)
    }
}

/// What one frame shows, and when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    pub beat: u128,
    /// The share of the beat's flight time that has passed, unless it has landed.
    pub flight: Option<f32>,
    start: u128,
    end: u128,
    ticks_per_second: u128,
}

impl Frame {
    /// The start, in units of which `per_second` make a second.
    pub fn start(&self, per_second: u128) -> u128 {
        self.rounded(self.start, per_second)
    }

    /// The length in such units. Both ends are rounded, so that errors never add up.
    pub fn delay(&self, per_second: u128) -> u128 {
        self.rounded(self.end, per_second) - self.start(per_second)
    }

    fn rounded(&self, ticks: u128, per_second: u128) -> u128 {
        let second = self.ticks_per_second;
        ticks / second * per_second + (ticks % second * per_second + second / 2) / second
    }
}

/// Each picture has a slot of one pause: the in-between frames of its move, and then a rest. The
/// first picture only rests.
#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    selection: Selection,
    fps: u32,
    pause: u128,
    lead: u128,
    hold: u128,
    in_betweens: u128,
    even_rate: bool,
    /// Where the timeline differs from what was asked for.
    pub notes: Vec<String>,
}

impl Timeline {
    pub fn new(selection: Selection, pace: &Pace, clock: Clock) -> Result<Self, Error> {
        let mut timeline = Self {
            selection: selection.clone(),
            fps: pace.fps,
            pause: 0,
            lead: 0,
            hold: 0,
            in_betweens: 0,
            even_rate: clock == Clock::Video,
            notes: Vec::new(),
        };
        let smooth = pace.motion == Motion::Smooth && clock != Clock::Stills;
        if smooth && clock == Clock::Delays && pace.fps > FASTEST_SAFE_FPS {
            timeline.fps = FASTEST_SAFE_FPS;
            timeline
                .notes
                .push(format!("--fps becomes {FASTEST_SAFE_FPS}, the most that viewers play"));
        }
        match pace.length {
            Length::Whole(duration) => timeline.fill(duration, pace.hold)?,
            Length::Each(pause) => timeline.pace(pause, pace, clock),
        }
        let running = timeline.selection.count.checked_mul(timeline.pause);
        if running.is_none_or(|ticks| ticks > MOST_TICKS) {
            return Err(Error::new(
                "this would last too long to be timed",
                "narrow it with --range, --every or --duration, or use a shorter --pause",
            ));
        }
        if clock == Clock::Video && timeline.pause < TICKS_PER_FRAME {
            // No position may fall between two frames of the video.
            let fps = FASTEST_SAFE_FPS;
            timeline = Self::new(selection, &Pace { fps, ..*pace }, clock)?;
            timeline.notes.push(format!("--fps becomes {fps}, so that every position is seen"));
        } else if smooth && timeline.selection.count > 1 {
            timeline.add_in_betweens();
            timeline.even_rate |= clock == Clock::Pages && timeline.in_betweens > 0;
        }
        Ok(timeline)
    }

    fn ticks(&self, ms: u128) -> u128 {
        ms * u128::from(self.fps)
    }

    fn pace(&mut self, mut pause: u128, pace: &Pace, clock: Clock) {
        if pause < SHORTEST_FRAME_MS && matches!(clock, Clock::Delays | Clock::Video) {
            self.notes.push(format!(
                "a pause of {pause} ms becomes {SHORTEST_FRAME_MS} ms, the shortest that viewers play"
            ));
            pause = SHORTEST_FRAME_MS;
        }
        [self.pause, self.lead, self.hold] = [pause, pace.lead, pace.hold].map(|ms| self.ticks(ms));
    }

    /// Shares `duration` out among the pictures, or among as many as there is time for.
    fn fill(&mut self, duration: u128, hold: u128) -> Result<(), Error> {
        let running = self.ticks(duration.saturating_sub(hold));
        let shortest = self.ticks(SHORTEST_FRAME_MS);
        let wanted = self.selection.count;
        if running / shortest < wanted.min(2) {
            return Err(Error::new(
                format!("a hold of {hold} ms leaves no time for moves in {duration} ms"),
                "use a longer --duration or a shorter --hold",
            ));
        }
        if running / shortest < wanted {
            let count = (running / shortest.max(TICKS_PER_FRAME)).max(2);
            self.selection.count = count;
            self.notes.push(format!(
                "{} do not fit in --duration, so this is a time-lapse of {count} of them",
                counted(wanted, "position")
            ));
        }
        self.pause = running / self.selection.count;
        self.hold = self.ticks(duration) - self.pause * self.selection.count;
        Ok(())
    }

    fn add_in_betweens(&mut self) {
        let rest = (self.pause / 4 / TICKS_PER_FRAME).max(1) * TICKS_PER_FRAME;
        let flight = self.pause.saturating_sub(rest).min(self.ticks(LONGEST_FLIGHT_MS));
        let in_betweens = flight / TICKS_PER_FRAME;
        if !self.selection.is_unbroken() {
            self.notes.push("moves are skipped, so the motion is in steps".into());
        } else if in_betweens == 0 {
            self.notes.push("a move is too short for smooth motion at this --fps".into());
        } else {
            self.in_betweens = in_betweens;
        }
    }

    /// Shows the same pictures for the same time, at a rate that is no lower.
    pub fn speed_up_to(&mut self, fps: u32) {
        let scaled = |ticks: u128| ticks.saturating_mul(fps.into()) / u128::from(self.fps);
        let [total, pause, lead] = [self.total_ticks(), self.pause, self.lead].map(scaled);
        (self.fps, self.pause, self.lead) = (fps, pause, lead);
        self.hold = total.saturating_sub(lead + pause * self.selection.count);
        if self.is_smooth() {
            self.add_in_betweens();
        }
    }

    pub fn picture_count(&self) -> u128 {
        self.selection.count
    }

    pub fn frame_count(&self) -> u128 {
        if self.even_rate {
            self.total_ticks().div_ceil(TICKS_PER_FRAME)
        } else {
            (self.selection.count - 1) * (self.in_betweens + 1) + 1
        }
    }

    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        (0..self.frame_count()).map(|index| self.frame(index))
    }

    /// The beat of each picture.
    pub fn beats(&self) -> impl Iterator<Item = u128> {
        (0..self.selection.count).map(|index| self.selection.beat(index))
    }

    pub fn last_beat(&self) -> u128 {
        self.selection.beat(self.selection.count - 1)
    }

    /// The share of a picture's time that is left after its move has landed.
    pub fn share_at_rest(&self) -> f64 {
        1.0 - (self.in_betweens * TICKS_PER_FRAME) as f64 / self.pause as f64
    }

    pub fn fps(&self) -> u32 {
        self.fps
    }

    pub fn is_smooth(&self) -> bool {
        self.in_betweens > 0
    }

    pub fn skips_beats(&self) -> bool {
        self.selection.is_thinned()
    }

    pub fn seconds(&self) -> f64 {
        self.total_ticks() as f64 / self.ticks(1000) as f64
    }

    pub fn seconds_per_picture(&self) -> f64 {
        self.pause as f64 / self.ticks(1000) as f64
    }

    pub fn ms_per_picture(&self) -> u128 {
        self.pause / self.ticks(1)
    }

    fn total_ticks(&self) -> u128 {
        self.lead + self.selection.count * self.pause + self.hold
    }

    pub fn frame(&self, index: u128) -> Frame {
        if !self.even_rate {
            let (per_slot, index) = (self.in_betweens + 1, index + self.in_betweens);
            return self.frame_of_slot(index / per_slot, index % per_slot);
        }
        let start = index * TICKS_PER_FRAME;
        let slot = (start.saturating_sub(self.lead) / self.pause).min(self.selection.count - 1);
        let part = (start - self.start_of(slot)) / TICKS_PER_FRAME;
        Frame { start, end: start + TICKS_PER_FRAME, ..self.frame_of_slot(slot, part) }
    }

    fn start_of(&self, slot: u128) -> u128 {
        match slot {
            0 => 0,
            _ if slot == self.selection.count => self.total_ticks(),
            _ => self.lead + slot * self.pause,
        }
    }

    /// The parts of a slot are its in-between frames, and last its rest.
    fn frame_of_slot(&self, slot: u128, part: u128) -> Frame {
        let in_betweens = if slot == 0 { 0 } else { self.in_betweens };
        // Given frames enough, the first changes only the words, which makes a GIF smaller.
        let head_start = u128::from(in_betweens < 10);
        let flight = (part < in_betweens)
            .then(|| (part + head_start) as f32 / (in_betweens + head_start) as f32);
        let start = self.start_of(slot) + part.min(in_betweens) * TICKS_PER_FRAME;
        Frame {
            beat: self.selection.beat(slot),
            flight,
            start,
            end: if flight.is_some() { start + TICKS_PER_FRAME } else { self.start_of(slot + 1) },
            ticks_per_second: self.ticks(1000),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pace(pause: u128, motion: Motion) -> Pace {
        Pace { length: Length::Each(pause), lead: 0, hold: 0, motion, fps: 25 }
    }

    fn timeline(last_beat: u128, pace: &Pace, clock: Clock) -> Timeline {
        let selection = Selection::new(&Choice::default(), 1, u128::MAX, last_beat).unwrap();
        Timeline::new(selection, pace, clock).unwrap()
    }

    fn delays(last_beat: u128, pace: &Pace, clock: Clock, per_second: u128) -> Vec<u128> {
        let timeline = timeline(last_beat, pace, clock);
        timeline.frames().map(|frame| frame.delay(per_second)).collect()
    }

    #[test]
    fn rounded_delays_do_not_drift() {
        let centiseconds = delays(99, &pace(33, Motion::Step), Clock::Delays, 100);
        assert_eq!(centiseconds.iter().sum::<u128>(), 330);
        assert!(centiseconds.iter().all(|delay| (3..=4).contains(delay)));
    }

    #[test]
    fn the_start_has_a_whole_pause_and_a_flight_takes_no_extra_time() {
        assert_eq!(
            delays(1, &pace(200, Motion::Smooth), Clock::Exact, 1000),
            [200, 40, 40, 40, 40, 40]
        );
    }

    #[test]
    fn only_a_format_with_a_shortest_delay_lengthens_a_pause() {
        let quick = pace(5, Motion::Step);
        assert_eq!(delays(1, &quick, Clock::Delays, 1000), [20, 20]);
        assert_eq!(delays(1, &quick, Clock::Exact, 1000), [5, 5]);
    }

    #[test]
    fn no_position_falls_between_two_frames_of_a_video() {
        let timeline = timeline(7, &pace(25, Motion::Step), Clock::Video);
        let mut beats: Vec<u128> = timeline.frames().map(|frame| frame.beat).collect();
        beats.dedup();
        assert_eq!((timeline.fps(), beats), (50, Vec::from_iter(0..=7)));
    }

    #[test]
    fn a_duration_is_kept_exactly_by_a_time_lapse() {
        let lapse = Pace { length: Length::Whole(1000), ..pace(500, Motion::Step) };
        let timeline = timeline(1023, &lapse, Clock::Delays);
        assert_eq!(
            (timeline.seconds(), timeline.picture_count(), timeline.last_beat()),
            (1.0, 25, 1023)
        );
    }
}
