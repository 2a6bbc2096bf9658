//! What every other folder may use: the error, named enums, and small pieces of text handling.

pub(crate) mod braces;
mod choices;
mod counting;
mod decoding;
mod doubt;
mod error;
mod in_order;

pub(crate) use choices::choices;
pub(crate) use counting::{counted, grouped, grouped_by};
pub(crate) use decoding::decoded;
pub(crate) use doubt::{Doubt, Place};
pub use error::Error;
pub(crate) use in_order::{each_in_order, in_order};

/// Is told how many more frames are done. An error stops the work.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(u64) -> std::io::Result<()>;
