//! Writing files without losing any: whole or not at all, and never over an input.

mod inputs;
pub mod seal;
mod whole_file;

pub use inputs::{open, protect};
pub use whole_file::{in_folder, resolve, write_whole};
