//! Outputs opened in the programs that users open them in: Chromium, poppler, qpdf and ffmpeg.
//! Run these with `cargo test --test consumers -- --ignored`.

#![cfg(unix)]

mod browser;
mod pdf;
#[path = "../support/mod.rs"]
mod support;
mod video;
mod web;

use image::RgbaImage;

/// The share of pixels that plainly differ. Renderers shade edges in their own ways.
fn difference(a: &RgbaImage, b: &RgbaImage) -> f64 {
    assert_eq!(a.dimensions(), b.dimensions());
    let differ = a.pixels().zip(b.pixels()).filter(|(a, b)| {
        (0..4).any(|channel| a[channel].abs_diff(b[channel]) > 110 && a[3].max(b[3]) > 110)
    });
    differ.count() as f64 / f64::from(a.width() * a.height())
}

/// The index of the frame that `seen` shows, if it shows one.
fn recognise(seen: &RgbaImage, frames: &[RgbaImage]) -> Option<usize> {
    let differences = frames
        .iter()
        .map(|frame| difference(seen, frame))
        .enumerate();
    differences
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .filter(|&(_, share)| share < 0.002)
        .map(|(index, _)| index)
}
