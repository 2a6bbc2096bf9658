//! A file or folder for each command.

pub mod batch;
pub mod check;
pub mod manual;
pub mod play;
pub mod render;
pub mod solve;
