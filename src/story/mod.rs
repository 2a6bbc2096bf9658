//! What happens, when, and what is said of it: beats, their times and their words.

mod narrator;
mod script;
mod timeline;

pub(crate) use narrator::{Brevity, CAPTION_PLACEHOLDERS, Feedback, Headline, Narrator, Wording};
pub use script::Stepping;
pub(crate) use script::{Activation, Beat, Ending, Event, Script};
pub use timeline::Motion;
pub(crate) use timeline::{
    Choice, Clock, FASTEST_SAFE_FPS, Frame, Length, Pace, SHORTEST_FRAME_MS, Selection, Timeline,
    check_range,
};
