//! Outputs opened in the programs that users open them in: Chromium, LibreOffice, poppler, qpdf
//! and ffmpeg. Run these with `cargo test --test consumers -- --ignored`.

#![cfg(unix)]

mod browser;
mod compilers;
mod deck;
mod fonts;
mod game;
mod likeness;
mod pdf;
mod player;
#[path = "../support/mod.rs"]
mod support;
mod svg;
mod terminal;
mod video;
