//! What a picture says without its caption: marks, blocks, mistakes and endings.

use image::RgbaImage;

use crate::support::{extent, film, hanoi, slide_texts, steps, still};

const ALERT: [u8; 3] = [0xd0, 0x1f, 0x2e];
const DISKS: [[u8; 3]; 3] = [[255, 0, 255], [0, 255, 0], [255, 128, 0]];
const COLORS: &str = "--colors '#f0f,#0f0,#ff8000'";

fn peg_at(x: u32, pegs: u32) -> u32 {
    1 + x * pegs / 1280
}

fn differs_at_the_top(a: &RgbaImage, b: &RgbaImage) -> bool {
    a.rows().zip(b.rows()).take(110).any(|(a, b)| a.ne(b))
}

fn says(texts: &[String], words: &str) -> bool {
    texts.iter().any(|text| text.contains(words))
}

#[test]
fn an_arrow_joins_the_pegs_of_each_move_in_every_look_but_classic() {
    for (look, pegs) in [
        ("", 3),
        ("--theme dark", 3),
        ("--theme mono", 3),
        ("--background transparent", 3),
        ("-n 64 --pegs 8", 8),
    ] {
        let [marked, bare] =
            ["", "--no-marks"].map(|marks| still(&format!("{look} {marks} --at 1")));
        assert!(marked != bare, "{look}");
        let puzzle = if pegs == 8 { look } else { "" };
        let target = hanoi(&format!("solve {puzzle} --move 1 --format pairs")).ok().stdout;
        let changed: Vec<u32> = marked
            .enumerate_pixels()
            .filter(|&(x, y, pixel)| *pixel != bare[(x, y)])
            .map(|(x, ..)| x)
            .collect();
        let ends = [changed.iter().min(), changed.iter().max()].map(|x| peg_at(*x.unwrap(), pegs));
        assert_eq!(format!("{} {}\n", ends[0], ends[1]), target, "{look}");
    }
    assert!(still("--theme classic --at 1") == still("--theme classic --at 1 --no-marks"));
}

#[test]
fn marks_leave_nothing_behind_and_a_leap_has_no_arrow() {
    for (number, frame) in steps("-n 4 --width 640").iter().enumerate() {
        assert!(*frame == still(&format!("-n 4 --width 640 --at {number}")), "{number}");
    }
    let (leaps, steps) = (film("-n 4 --every 5"), steps("-n 4"));
    assert!(differs_at_the_top(&steps[0], &steps[5]));
    assert!(leaps.iter().all(|frame| !differs_at_the_top(&leaps[0], frame)));
}

#[test]
fn four_pictures_with_a_block_prove_the_count() {
    let slides = slide_texts("-n 6 --depth 1");
    assert_eq!(slides.len(), 4);
    assert!(slides.iter().all(|texts| says(texts, "n−1") && texts.contains(&"n".into())));
    assert!(slides[3].concat().replace(' ', "").contains("T(6)=31+1+31=63"), "{:?}", slides[3]);
    assert!(says(&slide_texts("-n 6 --depth 2 --at 1")[0], "n−2"));
    let block_call = slide_texts("-n 6 --depth 1 --panel stack --at 1").remove(0);
    let places = block_call.iter().filter(|text| text.starts_with("line ") || *text == "block");
    assert!(places.eq(["line 2", "block"]), "{block_call:?}");
    assert!(extent(&still(&format!("--depth 1 --at 1 {COLORS}")), DISKS[0]).is_none());
    assert!(
        extent(&still(&format!("--depth 1 --at 1 --theme classic {COLORS}")), DISKS[0]).is_some()
    );
}

#[test]
fn a_mistake_is_crossed_out_where_it_was_tried() {
    let frames = steps(&format!("--moves 'AC AC AB' --no-caption {COLORS}"));
    let [small, large] = [0, 1].map(|disk| extent(&frames[2], DISKS[disk]).unwrap().0);
    assert_eq!([small[0], large[0]].map(|x| peg_at(x, 3)), [3, 3]);
    assert!(large[1] < small[1] && large[3] < small[3] && extent(&frames[2], DISKS[2]).is_none());
    assert!(extent(&frames[1], ALERT).is_none() && extent(&frames[2], ALERT).is_some());

    let smooth = film(&format!("--moves 'AC AC' --pause 400 {COLORS}"));
    let over_the_middle = |frame: &RgbaImage| peg_at(extent(frame, DISKS[1]).unwrap().0[0], 3) == 2;
    assert!(smooth.iter().any(over_the_middle));
    let slides = slide_texts("--moves 'AC AC AB'");
    assert!(says(&slides[1], "Move 1 of 3") && says(&slides[2], "Move 2 is illegal"));
}

#[test]
fn the_last_picture_says_how_it_ended() {
    for (moves, ending) in
        [("AB AC BC", "Solved"), ("AB AC", "Unfinished"), ("AC AB CB", "On the wrong peg")]
    {
        let slides = slide_texts(&format!("-n 2 --moves '{moves}'"));
        let (last, earlier) = slides.split_last().unwrap();
        assert!(says(last, ending) && !says(&earlier.concat(), ending), "{last:?}");
    }
    let finished = still(&format!("--panel stack,tree --at 7 {COLORS}"));
    assert!(DISKS.iter().all(|&color| extent(&finished, color).is_some()));
    assert!(says(&slide_texts("--panel stack --at 7")[0], "every call has returned"));
}

#[test]
fn the_content_fills_the_frame_within_a_slides_margin() {
    for flags in ["--at 1", "--at 1 --panel stack", "-n 20 --at 1 --title Title"] {
        let [left, top, right, bottom] = ink(&still(flags), 0);
        assert!(
            (64..70).contains(&left) && (1210..1216).contains(&right),
            "{flags}: {left} {right}"
        );
        assert!(
            (36..120).contains(&top) && (660..684).contains(&bottom),
            "{flags}: {top} {bottom}"
        );
    }
}

/// The left, top, right and bottom of what is not white, from this row down.
fn ink(picture: &RgbaImage, from: u32) -> [u32; 4] {
    let inked = picture.enumerate_pixels().filter(|(_, y, pixel)| *y >= from && pixel[2] < 240);
    inked.fold([u32::MAX, u32::MAX, 0, 0], |[left, top, right, bottom], (x, y, _)| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    })
}

#[test]
fn the_caption_holds_still() {
    let frames = steps("-n 7");
    let crop = |frame: &RgbaImage, x| image::imageops::crop_imm(frame, x, 640, 60, 80).to_image();
    let [left, _, right, _] = ink(&frames[1], 640);
    for frame in &frames[2..] {
        assert!(crop(frame, left) == crop(&frames[1], left), "Move");
        assert!(crop(frame, right - 90) == crop(&frames[1], right - 90), "peg");
    }
}

#[test]
fn the_accent_stands_out_from_any_background() {
    let luminance = |hex: &str| {
        let linear = [0, 2, 4].map(|at| {
            let value = f64::from(u8::from_str_radix(&hex[at..at + 2], 16).unwrap()) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        });
        0.05 + 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    };
    for page in ["808080", "8b8b8b", "999999", "1d56d8", "7db4ff", "ff0000", "00a000", "000000"] {
        let html = hanoi(&format!("1 --background '#{page}' --format html")).ok().stdout;
        let [a, b] = [page, html.split_once("--accent: #").unwrap().1].map(luminance);
        assert!(a.max(b) / a.min(b) >= 3.0, "{page}");
    }
}

#[test]
fn pegs_are_lettered_as_typed_and_never_bare_numbers() {
    let names = |flags| slide_texts(&format!("--at 0 --no-caption {flags}")).remove(0);
    assert!(names("").contains(&"peg 2".into()) && names("--to C").contains(&"B".into()));
}

#[test]
fn text_scales_and_a_disk_in_the_backgrounds_colour_shows() {
    let dark =
        |flags| still(flags).pixels().filter(|pixel| pixel.0 == [0x1b, 0x22, 0x30, 255]).count();
    assert!(dark("--at 0 --text-scale 0.5") * 2 < dark("--at 0"));
    assert!(dark("--at 0") * 3 < dark("--at 0 --text-scale 1.5") * 2);
    let bare = "-n 1 --no-labels --no-caption --no-marks --colors white --at";
    let [before, after] = [0, 1].map(|at| still(&format!("{bare} {at}")));
    let beside_the_rod =
        |picture: &RgbaImage| (0..720).filter(|&y| picture[(190, y)][0] < 200).count();
    assert!(beside_the_rod(&before) > beside_the_rod(&after));
}
