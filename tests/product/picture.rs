//! What a frame looks like.

use image::RgbaImage;
use proptest::prelude::*;

use crate::support::{Folder, extent, hanoi, pictures, seeded, still};

/// A colour of its own for each disk, that nothing else in a picture has.
fn color(disk: u8) -> [u8; 3] {
    [200, disk * 3, 255 - disk]
}

fn colors(disks: u8) -> String {
    let css = |[red, green, blue]: [u8; 3]| format!("rgb({red},{green},{blue})");
    format!("--colors '{}'", (1..=disks).map(|disk| css(color(disk))).collect::<Vec<_>>().join(","))
}

fn border_is_blank(picture: &RgbaImage) -> bool {
    let (right, bottom) = (picture.width() - 1, picture.height() - 1);
    let mut border = picture
        .enumerate_pixels()
        .filter(|&(x, y, _)| x == 0 || y == 0 || x == right || y == bottom);
    border.all(|(_, _, pixel)| *pixel == picture[(0, 0)])
}

#[test]
fn classic_has_exactly_its_colours_and_puts_each_disk_on_its_peg() {
    let picture = still(&format!("--theme classic -n 4 --at 5 {}", colors(4)));
    assert_eq!(picture.pixels().collect::<std::collections::HashSet<_>>().len(), 6);
    assert_eq!(hanoi("solve -n 4 --at 5").stdout, "4,1/3/2\n");
    for (disk, peg) in (1..).zip([0, 2, 1, 0]) {
        let ([left, top, right, bottom], pixels) = extent(&picture, color(disk)).unwrap();
        assert_eq!(pixels, (right - left) * (bottom - top), "a solid rectangle");
        assert_eq!((left + right) / 2 * 3 / picture.width(), peg);
    }
}

#[test]
fn one_side_alone_keeps_16_to_9() {
    assert_eq!(still("--at 0 --width 640").dimensions(), (640, 360));
    assert_eq!(still("--at 0 --height 90").dimensions(), (160, 90));
    assert_eq!(still("--at 0 --width 300 --height 500").dimensions(), (300, 500));
}

#[test]
fn each_look_flag_changes_the_picture() {
    let flags = [
        "",
        "--theme dark",
        "--theme mono",
        "--title Hi",
        "--peg-names A,B,C",
        "--no-caption",
        "--no-labels",
        "--background ivory",
        "--colors teal",
    ];
    let pictures: std::collections::HashSet<_> =
        flags.iter().map(|flags| still(&format!("--at 1 --width 320 {flags}"))).collect();
    assert_eq!(pictures.len(), flags.len());
}

#[test]
fn a_missing_character_points_to_the_font_flag() {
    hanoi("render --title \u{10fffd} -o a.gif").refused("U+10FFFD").says("--font");
    let folder = Folder::new();
    folder.write("bad.ttf", "not a font");
    folder.hanoi("render --font bad.ttf -o a.gif").refused("not a usable font");
    assert!(still("--at 0 --title Tu\u{308}rme") == still("--at 0 --title Türme"));
}

#[test]
fn a_given_font_sets_the_text() {
    let monospace =
        concat!(env!("CARGO_MANIFEST_DIR"), "/src/drawing/font/JetBrainsMono-SemiBold-subset.ttf");
    let title_width = |flags: &str| {
        let picture = still(&format!("--at 0 --no-caption --no-labels {flags}"));
        let ([left, _, right, _], _) = extent(&picture, [0x1b, 0x22, 0x30]).unwrap();
        right - left
    };
    let [narrow, wide] = ["iiiiiiiiii", "mmmmmmmmmm"].map(|title| {
        [
            title_width(&format!("--title {title}")),
            title_width(&format!("--title {title} --font '{monospace}'")),
        ]
    });
    assert!(2 * narrow[0] < wide[0] && narrow[1].abs_diff(wide[1]) < 8);
    hanoi("render --font 'No Such Family' -o a.gif")
        .refused("neither a file nor an installed family");
}

#[test]
fn a_fonts_line_height_does_not_matter() {
    let mut font = include_bytes!("../../src/drawing/font/Inter-SemiBold-subset.otf").to_vec();
    for (table, ascender) in [(b"hhea", 4), (b"OS/2", 68)] {
        let record = font.windows(4).position(|tag| tag == table).unwrap();
        let start = u32::from_be_bytes(font[record + 8..record + 12].try_into().unwrap());
        font[start as usize + ascender] = 0x80;
    }
    let folder = Folder::new();
    folder.write("bad.otf", font);
    folder.hanoi("render --font bad.otf --at 1 -o a.png").ok();
    assert!(folder.image("a.png") == still("--at 1"));
}

/// CIELAB of a colour as someone sees it whose vision is this matrix on linear RGB.
fn seen(pixel: image::Rgba<u8>, vision: [[f64; 3]; 3]) -> [f64; 3] {
    let apply = |matrix: [[f64; 3]; 3], v: [f64; 3]| {
        matrix.map(|row| (row[0] * v[0] + row[1] * v[1] + row[2] * v[2]).max(0.0))
    };
    let linear = [0, 1, 2].map(|channel| (f64::from(pixel[channel]) / 255.0).powf(2.2));
    let to_xyz = [[0.434, 0.376, 0.190], [0.2126, 0.7152, 0.0722], [0.018, 0.109, 0.873]];
    let [x, y, z] = apply(to_xyz, apply(vision, linear)).map(f64::cbrt);
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

/// The colour of each disk's side, from the smallest.
fn disk_colors(flags: &str, disks: u8) -> Vec<image::Rgba<u8>> {
    let flags = format!("-n {disks} --at 0 --no-labels {flags}");
    let (probe, picture) = (still(&format!("{flags} {}", colors(disks))), still(&flags));
    let side = |disk| {
        let ([left, _, right, bottom], _) = extent(&probe, color(disk)).unwrap();
        picture[((left + right) / 2, bottom - 4)]
    };
    (1..=disks).map(side).collect()
}

#[test]
fn each_disk_has_its_own_colour_and_keeps_it_up_to_eight_disks() {
    for theme in ["--theme light", "--theme dark", "--theme mono"] {
        let eight = disk_colors(theme, 8);
        assert!([1, 3, 7].iter().all(|&disks| eight.starts_with(&disk_colors(theme, disks))));
        for disks in [8, 9, 13, 20] {
            let distinct = std::collections::HashSet::<_>::from_iter(disk_colors(theme, disks));
            assert_eq!(distinct.len(), usize::from(disks), "{theme}");
        }
    }
}

#[test]
fn the_main_job_is_small_and_no_disk_jumps_an_eighth_of_the_width() {
    use image::AnimationDecoder;
    assert!(hanoi("render --disks 7 --from 1 --to 3 --format gif").ok().bytes.len() <= 1_500_000);
    // The largest disk has the longest way, and the small ones the highest.
    for (range, disk) in [("63..64", 7), ("126..127", 1), ("31..32", 6)] {
        let flags = format!("7 --range {range} --pause 400 {} --format gif", colors(7));
        let gif =
            image::codecs::gif::GifDecoder::new(std::io::Cursor::new(hanoi(&flags).ok().bytes));
        let place = |frame: image::Frame| extent(frame.buffer(), color(disk)).unwrap().0;
        let places: Vec<_> = gif.unwrap().into_frames().map(Result::unwrap).map(place).collect();
        let jump = |pair: &[[u32; 4]]| {
            f64::from(pair[0][0].abs_diff(pair[1][0])).hypot(pair[0][3].abs_diff(pair[1][3]).into())
        };
        assert!(places.windows(2).map(jump).all(|jump| jump <= 160.0), "{places:?}");
    }
}

#[test]
fn colour_blind_viewers_can_tell_neighbouring_disks_apart() {
    // Protanopia, deuteranopia and tritanopia after Machado, Oliveira and Fernandes (2009), and no colour.
    let visions = [
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
        [[0.2126, 0.7152, 0.0722]; 3],
    ];
    for (theme, count) in ["light", "dark", "mono"]
        .into_iter()
        .flat_map(|theme| [8, 9, 12, 20].map(|count| (theme, count)))
    {
        let disks = disk_colors(&format!("--theme {theme}"), count);
        for (pair, vision) in disks.windows(2).flat_map(|pair| visions.map(|vision| (pair, vision)))
        {
            let (a, b) = (seen(pair[0], vision), seen(pair[1], vision));
            let difference = (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f64>().sqrt();
            assert!(difference > 20.0, "{theme}: {pair:?} differ by {difference}");
        }
    }
}

#[test]
fn a_flying_disk_passes_through_nothing() {
    for (flags, disks) in [("-n 3", 3), ("-n 5 --depth 1", 5), ("-n 4 --pegs 5", 4)] {
        let command = format!(
            "render {flags} {} --theme classic --no-caption --size 480x270 --motion smooth --pause 1s --format gif -o -",
            colors(disks)
        );
        let frames = pictures(&hanoi(&command).ok().bytes);
        let ([.., base], _) = extent(&frames[0], [0, 0, 0]).unwrap();
        let is_furniture = |x, y| {
            frames[0][(x, y)].0 == [0, 0, 0, 255]
                || frames[frames.len() - 1][(x, y)].0 == [0, 0, 0, 255]
        };
        for (frame, disk) in
            frames.iter().flat_map(|frame| (1..=disks).map(move |disk| (frame, disk)))
        {
            let ([left, top, right, bottom], pixels) = extent(frame, color(disk)).unwrap();
            assert_eq!(
                pixels,
                extent(&frames[0], color(disk)).unwrap().1,
                "{flags}: disk {disk} is whole"
            );
            let on_rod: Vec<u32> = (left..right).filter(|&x| is_furniture(x, bottom - 1)).collect();
            let centred = on_rod
                .first()
                .zip(on_rod.last())
                .is_none_or(|(first, last)| first + last + 1 == left + right);
            assert!(centred && top > 0 && bottom < base, "{flags}: disk {disk} crosses a rod");
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn at_any_size_disks_are_distinct_and_unclipped_or_a_size_that_works_is_named(
        disks in 1..=64_u8, pegs in 3..=8_u8, width in 160..1000_u32, height in 90..700_u32, classic in any::<bool>(),
    ) {
        let theme = if classic { "classic" } else { "light" };
        let flags = format!("-n {disks} --pegs {pegs} --at 0 --theme {theme} {}", colors(disks));
        let mut size = format!("{width}x{height}");
        let run = hanoi(&format!("render {flags} --size {size} --format png -o -"));
        if run.code != Some(0) {
            let run = run.refused("no room");
            size = run.stderr.split("--size ").nth(1).unwrap().split(' ').next().unwrap().into();
        }
        let picture = still(&format!("{flags} --size {size}"));
        prop_assert!(border_is_blank(&picture));
        let boxes: Vec<_> = (1..=disks).map(|disk| extent(&picture, color(disk)).unwrap().0).collect();
        for pair in boxes.windows(2) {
            let ([left, _, right, bottom], [next_left, next_top, next_right, next_bottom]) = (pair[0], pair[1]);
            prop_assert!(next_left < left && right < next_right && bottom < next_bottom && (!classic || bottom <= next_top));
        }
        prop_assert!(boxes.last().unwrap()[2] * u32::from(pegs) < picture.width() * u32::from(pegs + 1) / 2);
    }
}
