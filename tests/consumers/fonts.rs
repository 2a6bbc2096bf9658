//! Shaping and installed fonts, held against HarfBuzz's own renderer.

use image::imageops::{FilterType, crop_imm, grayscale, resize};
use image::{GrayImage, RgbaImage};

use crate::support::{Folder, hanoi, still};

const NOTO: &str = "/usr/share/fonts/truetype/noto";
const INTER: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/src/drawing/font/Inter-SemiBold-subset.otf");

/// The first line of ink, at a common size, and its width over its height.
fn first_line(picture: &RgbaImage, rows: u32) -> (GrayImage, f64) {
    let grey = grayscale(&*crop_imm(picture, 0, 0, picture.width(), rows));
    let ink: Vec<_> = grey.enumerate_pixels().filter(|(.., pixel)| pixel[0] < 140).collect();
    let (xs, ys) = (ink.iter().map(|own| own.0), ink.iter().map(|own| own.1));
    let (left, top) = (xs.clone().min().unwrap(), ys.clone().min().unwrap());
    let (width, height) = (xs.max().unwrap() + 1 - left, ys.max().unwrap() + 1 - top);
    let line = crop_imm(&grey, left, top, width, height).to_image();
    (resize(&line, 160, 32, FilterType::Triangle), f64::from(width) / f64::from(height))
}

#[test]
#[ignore = "needs hb-view and the Noto fonts"]
fn a_title_is_shaped_as_harfbuzz_shapes_it() {
    for (font, text) in [
        (INTER.into(), "AVATAR To Way"),
        (format!("{NOTO}/NotoSansArabic-Bold.ttf"), "بُرج هانوي لا"),
        (format!("{NOTO}/NotoSansHebrew-Bold.ttf"), "מגדלי האנוי"),
        (format!("{NOTO}/NotoSansDevanagari-Bold.ttf"), "हिन्दी की स्थिति"),
    ] {
        let folder = Folder::new();
        folder.shell(&format!("hb-view --font-size=130 -o a.png '{font}' '{text}'")).ok();
        let theirs = folder.image("a.png");
        let ours = still(&format!(
            "--at 0 -n 1 --size 3840x2160 --theme mono --font '{font}' --title '{text}'"
        ));
        let ((ours, our_shape), (theirs, their_shape)) =
            (first_line(&ours, 340), first_line(&theirs, theirs.height()));
        let differ = ours.iter().zip(theirs.iter()).filter(|(a, b)| a.abs_diff(**b) > 110).count();
        assert!(
            (our_shape / their_shape - 1.0).abs() < 0.02 && differ < 50,
            "{text}: {our_shape} {their_shape} {differ}"
        );
    }
}

#[test]
#[ignore = "needs the Noto fonts"]
fn a_font_may_be_a_family_and_later_ones_are_fallbacks() {
    let title = |fonts: &str| still(&format!("--at 1 --title 'Tor מגדל' {fonts}"));
    let serif = "--font 'Noto Serif'";
    assert!(title(serif) == title(&format!("--font {NOTO}/NotoSerif-Bold.ttf")));
    assert!(title(serif) != title(""));
    assert!(title(serif) != title(&format!("{serif} --font 'Noto Serif Hebrew'")));
}

#[test]
#[ignore = "needs the DejaVu fonts"]
fn a_font_may_have_the_name_that_a_menu_shows() {
    let title = |font: &str| still(&format!("--at 1 --title Tower --font '{font}'"));
    let file = "/usr/share/fonts/truetype/dejavu/DejaVuSansCondensed-Bold.ttf";
    assert!(title("DejaVu Sans Condensed") == title(file));
    assert!(title("DejaVu Sans") != title(file));
}

#[test]
#[ignore = "needs the Noto fonts"]
fn a_collections_face_follows_the_language() {
    let collection = "--font /usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc";
    let title =
        |flags: String| still(&format!("--at 0 --no-caption --no-labels --title 直骨 {flags}"));
    let [chinese, japanese] = ["zh", "ja"].map(|lang| title(format!("{collection} --lang {lang}")));
    assert!(chinese != japanese);
    assert!(chinese == title("--font 'Noto Sans CJK SC'".into()));
    assert!(chinese == title("--lang zh".into()) && japanese == title("--lang ja".into()));
}

#[test]
#[ignore = "needs the Noto fonts"]
fn every_language_fits_with_panels() {
    for language in hanoi::Language::NAMES {
        for flags in [
            "-n 4 --panel stack,tree --at 5",
            "--panel binary,graph --at 7",
            "--moves 'AC AC' --at 2",
        ] {
            let run = hanoi(&format!("render --lang {language} {flags} --format png -o -")).ok();
            assert!(!run.stderr.contains("left out") && !run.bytes.is_empty(), "{}", run.stderr);
        }
    }
}
