//! The pictures that are kept, in the tests and in the docs, are what the tool draws.

use std::io::Cursor;
use std::path::Path;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbaImage};

use crate::support::{Folder, ROOT};

/// One at a time, since a long animation would fill the memory.
fn decoded(name: &str, bytes: Vec<u8>) -> Box<dyn Iterator<Item = RgbaImage>> {
    if name.ends_with(".gif") {
        let frames = GifDecoder::new(Cursor::new(bytes)).unwrap().into_frames();
        Box::new(frames.map(|frame| frame.unwrap().into_buffer()))
    } else {
        Box::new(std::iter::once(image::load_from_memory(&bytes).unwrap().into()))
    }
}

fn is_within_one_level(kept: &RgbaImage, drawn: &RgbaImage) -> bool {
    let mut levels = kept.as_raw().iter().zip(drawn.as_raw());
    kept.dimensions() == drawn.dimensions() && levels.all(|(a, b)| a.abs_diff(*b) <= 1)
}

#[test]
fn each_kept_picture_is_drawn_within_one_colour_level() {
    for home in ["tests", "docs"] {
        let folder = Folder::checkout();
        folder.hanoi(&format!("batch {home}/pictures.toml")).ok();
        let (kept, names) =
            (Path::new(ROOT).join(home).join("pictures"), folder.list(&format!("{home}/pictures")));
        assert_eq!(names.len(), kept.read_dir().unwrap().count(), "{home}");
        let differs = |name: &&String| {
            let (old, new) = (
                std::fs::read(kept.join(name)).unwrap(),
                folder.read(&format!("{home}/pictures/{name}")),
            );
            if old == new {
                return false;
            }
            let (mut old, mut new) = (decoded(name, old), decoded(name, new));
            !old.all(|a| new.next().is_some_and(|b| is_within_one_level(&a, &b)))
                || new.next().is_some()
        };
        let changed: Vec<&String> = names.iter().filter(differs).collect();
        assert!(
            changed.is_empty(),
            "{changed:?} changed; if that is meant, run `hanoi batch {home}/pictures.toml`"
        );
    }
}
