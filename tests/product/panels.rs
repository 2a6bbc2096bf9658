use image::RgbaImage;

use crate::support::{extent, hanoi, steps, still};

const ACCENT: [u8; 3] = [0x1d, 0x56, 0xd8];
const MARKER: [u8; 3] = [0xd0, 0x1f, 0x2e];
const DISKS: [[u8; 3]; 4] = [[255, 0, 255], [0, 255, 0], [255, 128, 0], [0, 255, 255]];
const COLORS: &str = "--colors #f0f,#0f0,#ff8000,#0ff";

fn animation(flags: &str) -> Vec<RgbaImage> {
    steps(&format!("{} {flags}", COLORS.replace('#', "\\#")))
}

#[test]
fn the_stack_dims_the_disks_outside_the_current_call_and_marks_its_line_and_depth() {
    let mut marks = std::collections::BTreeMap::new();
    for (number, frame) in (1_u32..).zip(animation("-n 4 --panel stack --range 1..14")) {
        let disk = number.trailing_zeros() as usize + 1;
        assert_eq!(DISKS.iter().filter(|&&color| extent(&frame, color).is_some()).count(), disk);
        let panel = image::imageops::crop_imm(&frame, 780, 0, 500, 720).to_image();
        let ([_, line, _, call], _) = extent(&panel, ACCENT).unwrap();
        assert_eq!(*marks.entry(disk).or_insert((line, call)), (line, call));
    }
    // Disk 1 moves in the base case, above the others' line, and in the deepest call.
    assert!(marks[&1].0 < marks[&2].0 && marks[&2].0 == marks[&4].0);
    assert!((1..4).all(|disk| marks[&disk].1 > marks[&(disk + 1)].1));
}

#[test]
fn the_binary_panel_fills_the_digits_of_the_move_number() {
    for (rules, base, disks) in [("classic", 2_usize, 4), ("adjacent", 3, 3)] {
        for (number, frame) in
            animation(&format!("-n {disks} --rules {rules} --panel binary")).iter().enumerate()
        {
            let panel = image::imageops::crop_imm(frame, 0, 0, 1280, 140).to_image();
            for (digit, &color) in (0..disks).zip(&DISKS) {
                let ([left, top, right, bottom], pixels) = extent(&panel, color).unwrap();
                let filled = 2 * pixels > (right - left) * (bottom - top);
                assert_eq!(
                    filled,
                    number / base.pow(digit) % base != 0,
                    "digit {digit} of {number}"
                );
            }
        }
    }
}

#[test]
fn the_shortest_path_is_the_graphs_bottom_edge_and_a_detour_leaves_it() {
    let marker = |frame: &RgbaImage| extent(frame, MARKER).unwrap().0;
    let straight: Vec<_> = animation("-n 4 --panel graph").iter().map(marker).collect();
    assert!(straight.windows(2).all(|pair| pair[0][0] < pair[1][0] && pair[0][1] == pair[1][1]));
    // Adjacent rules visit every position, by moves that are all edges of one length.
    let tour: Vec<_> =
        animation("-n 3 --rules adjacent --panel graph").iter().map(marker).collect();
    let lengths: Vec<f64> = tour
        .windows(2)
        .map(|pair| {
            f64::from(pair[0][0].abs_diff(pair[1][0])).hypot(pair[0][1].abs_diff(pair[1][1]).into())
        })
        .collect();
    assert_eq!(tour.iter().collect::<std::collections::HashSet<_>>().len(), 27);
    assert!(lengths.iter().all(|length| (length - lengths[0]).abs() < 2.0));
}

#[test]
fn the_trees_running_calls_reach_as_deep_as_the_moving_disk() {
    let depth = |frame: &RgbaImage| extent(frame, ACCENT).unwrap().0[3];
    let depths: Vec<u32> = animation("-n 3 --panel tree").iter().map(depth).collect();
    let (key_alone, depths) = depths.split_last().unwrap();
    let (root, middle, leaf) = (depths[4], depths[2], depths[1]);
    assert!(*key_alone < root && root < middle && middle < leaf);
    assert_eq!(depths, [root, leaf, middle, leaf, root, leaf, middle]);
}

#[test]
fn panels_show_the_middle_of_64_disks() {
    let flags = "-n 64 --size 1920x1080 --panel stack,tree,binary";
    let range = steps(&format!("{flags} --range 9223372036854775807..9223372036854775809"));
    assert!(range[1] == still(&format!("{flags} --at 9223372036854775808")));
    assert!(range[0] != range[1] && range[1] != range[2]);
}

#[test]
fn a_panel_without_meaning_or_room_is_refused() {
    for (flags, words) in [
        ("--panel binary --rules cyclic", "no meaning"),
        ("--panel binary --pegs 4", "no meaning"),
        ("--panel graph -n 8", "at most 7 disks"),
        ("--panel graph --pegs 4", "three pegs"),
        ("--panel stack --start 3/2/1", "one recursion"),
        ("--panel stack --size 200x120", "no room for"),
        ("--depth 1 --pegs 4 --rules cyclic", "searched"),
    ] {
        hanoi(&format!("render {flags} -o a.gif")).refused(words);
    }
}
