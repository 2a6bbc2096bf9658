//! The person at the keyboard: signals, progress, and the canvas in colour and in time.

pub mod interrupt;
pub mod playback;
pub mod progress;
