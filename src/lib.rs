//! A headless Tower of Hanoi simulator and renderer.
//!
//! A [`Puzzle`] is solved into a lazy [`Trace`]. An [`Animation`] lays the trace out for one
//! [`Format`] with some [`Options`], and writes it to any [`std::io::Write`].
//!
//! ```
//! use hanoi::{Animation, Format, Options, Puzzle};
//!
//! let trace = Puzzle::classic(4)?.solve()?;
//! let options = Options::default().title("Four disks");
//! let mut gif = Vec::new();
//! Animation::new(&trace, Format::Gif, &options)?.write(&mut gif)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Animation::frame`] gives a frame as an [`image::RgbaImage`], [`write_moves`] and [`canvas`]
//! give text, a [`Checker`] judges anyone's move list, and a [`Game`] is one round of play.
//!
//! With `default-features = false`, the command line's dependencies are not built.

// Some of the library is there only for the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// The ground, marking, drawing, and what joins the two. Marking and drawing do not use each other.
mod code;
mod language;
mod puzzle;
mod support;

mod check;
#[cfg(feature = "cli")]
mod class;
mod program;

mod drawing;
mod export;
mod picture;
mod raster;
mod story;
mod text;

mod render;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use check::{Checker, DiskNumbers, Finding, Report, Verdict};
pub use drawing::{Color, FONT_NOTICES};
pub use export::{Format, Host};
pub use language::{Language, Phrases};
pub use picture::{Panel, Paper, Theme};
pub use program::{Cause, Code, Correction};
pub use puzzle::{Game, Illegal, Move, PegId, Position, Puzzle, Rules, Trace};
pub use render::{Animation, GamePage, Options, write_moves};
pub use story::{Motion, Stepping};
pub use support::Error;
pub use text::{MoveFormat, MoveList, canvas};
