//! Following a function: the calls and moves that it makes, and what had to be guessed.

pub mod evaluator;
mod graph;
pub mod guess;
pub mod mistake;
pub mod outside;
pub mod playthrough;
pub mod recursion;
pub mod roles;
pub mod solver;
pub mod step;
