//! Marking a class: what arrived, whose it is, and one verdict for each student.

pub mod archive;
pub mod files;
pub mod mark;
pub mod site_name;
pub mod students;

type Result<T> = std::result::Result<T, crate::support::Error>;
