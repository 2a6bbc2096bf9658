//! Judging a function, and finding the fewest edits that make a wrong one right.

pub mod advice;
mod edit;
mod guard;
pub mod judgement;
pub mod rewrite;
mod search;
pub mod textbook;
