//! Output without pictures: the console lab's canvas and transcript, and move lists.

mod canvas;
mod move_list;
mod transcript;
mod unnumbered;

pub use canvas::canvas;
pub use move_list::{MoveFormat, MoveList};
pub(crate) use transcript::Transcript;
