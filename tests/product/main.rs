//! The product's tests. They need only Rust; those that need other programs are in `consumers`.

mod animation;
mod batch;
mod check;
mod class;
mod docs;
mod downloads;
mod drawn_code;
mod exams;
mod figures;
mod files;
mod fit;
mod following;
mod guesses;
mod interactive;
mod language;
mod layers;
mod lecture;
mod legibility;
mod library;
mod marks;
mod model;
mod pace;
mod panels;
mod picture;
mod play;
mod reading;
mod references;
mod refusals;
mod saved_code;
mod scripts;
mod shortest;
mod stress;
#[path = "../support/mod.rs"]
mod support;
mod text;
mod vector;
